"""The default bot, in a game that a search which knows its sample gets wrong."""

from dataclasses import dataclass

from ludoteca import bot, kit
from ludoteca.bots.hints import hint
from ludoteca.bots.review import review
from ludoteca.engine.chance import make_key
from ludoteca.engine.match import Match, moment_of
from ludoteca.engine.moment import begin
from ludoteca.kit.bots import DeepSearch


@dataclass
class State:
    cups: kit.Pile
    # What seat 0 has been told: that the pea is not under this cup.
    empty: int | None = None
    is_guessing: bool = False
    winner: int | None = None


class Cups(kit.Rules[State, dict]):
    """Seat 0 may settle for a draw, or guess which of three cups hides the pea, or look first."""

    id = "cups"
    players = range(2, 3)
    vocabulary = ("settle", "gamble", "look", "guess 0", "guess 1", "guess 2")

    def __init__(self, first):
        self.first = first

    def set_up(self, setup, referee):
        return State(kit.Pile.shuffled([0, 0, 1], referee))

    def to_move(self, state):
        return (0,)

    def actions(self, state, seat):
        return list(self.vocabulary[3:] if state.is_guessing else self.first)

    def play(self, state, seat, action, referee):
        state.is_guessing = True
        if action == "look":
            state.cups.show_all(kit.only(0), referee)
        elif action == "settle":
            state.winner = -1
        elif action != "gamble":
            state.winner = 1 - state.cups.take(int(action[-1]), referee)

    def view(self, state, seat):
        return {"cups": state.cups.known_to(seat), "empty": state.empty}

    def is_possible(self, state, seat):
        return state.empty is None or not state.cups.cards[state.empty]

    def result(self, state):
        if state.winner is None:
            return None
        return kit.best_rank_wins([state.winner == 0, state.winner == 1], (0, 0))


def cups(*first, **parts):
    return Match(begin(kit.GameDefinition(rules=Cups(first), **parts), 2, make_key(1), {}))


def choices(match):
    return {bot("normal", seed, effort=0.3).choose(match, 0) for seed in range(5)}


def test_it_does_not_count_on_knowing_what_is_hidden():
    assert choices(cups("settle", "gamble")) == {"settle"}
    knowing = cups("settle", "gamble", strategy=DeepSearch(), evaluate=lambda state: [0.5, 0.5])
    assert choices(knowing) == {"gamble"}


def test_it_values_information_and_then_uses_it():
    match = cups("settle", "gamble", "look")
    assert choices(match) == {"look"}
    match.play(0, "look")
    assert choices(match) == {f"guess {match.view(0)['cups'].index(1)}"}


def test_samples_fit_the_clues():
    match = cups("gamble")
    state = moment_of(match).state
    state.empty = state.cups.cards.index(0)
    peas = {moment_of(match.resample(0, seed)).state.cups.cards.index(1) for seed in range(30)}
    assert peas == {0, 1, 2} - {state.empty}


def test_hints_and_reviews_need_no_evaluation():
    match = cups("settle", "look")
    found = hint(moment_of(match), 0, effort=0.1)
    assert (found.action, found.reasons[0].name) == ("look", "simulations")
    match.play(0, "settle")
    (point,) = review(moment_of(match), [0], effort=0.1).turning_points
    assert point.better.action == "look"
