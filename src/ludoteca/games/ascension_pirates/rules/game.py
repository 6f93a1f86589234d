"""The rules of Ascension: Pirates of the Abyss, behind the engine's interface."""

from collections import Counter

from ludoteca.games.ascension_pirates.rules import components as c
from ludoteca.games.ascension_pirates.rules import refusals, row, turn
from ludoteca.games.ascension_pirates.rules.effects import SCRIPT, actions_for, draw
from ludoteca.games.ascension_pirates.rules.state import Captain, State, Turn
from ludoteca.games.ascension_pirates.rules.view import View, view_of
from ludoteca.kit import (
    Chance,
    Option,
    Pile,
    Referee,
    Refusal,
    Result,
    Rules,
    SeatStep,
    Setup,
    redeal,
)

_FROM_HAND = ("play", "discard", "banish hand", "banish discards")


class AscensionPirates(Rules[State, View]):
    id = "ascension-pirates"
    players = range(2, 5)
    state_type = State
    version = 2
    options = (Option("crew", tuple(c.STARTING_CREW), "printed"),)
    vocabulary = (
        *("all", "end", "skip", "gain runes", "gain power"),
        *("buy mystic", "buy infantry", "defeat cultist"),
        *(action for ways in turn.BUYS + turn.DEFEATS for action in ways),
        *(f"sail {space}" for space in c.SPACES),
        *(f"scuttle {slot + 1}" for slot in c.SLOTS),
        *(f"board {seat}" for seat in range(4)),
        *(action for verb in _FROM_HAND for action in actions_for(verb, c.PLAYABLE)),
        *actions_for("use", c.LASTING),
        *actions_for("destroy", c.of_type("artifact")),
        *actions_for("surrender", c.of_type("treasure")),
    )
    view = staticmethod(view_of)

    def set_up(self, setup: Setup, referee: Referee) -> State:
        seats, crew = range(setup.players), c.STARTING_CREW[str(setup.options["crew"])]
        state = State(
            captains=[
                Captain(Pile.shuffled(c.STARTING_DECK, referee), Pile(), crew[n]) for n in seats
            ],
            centre=Pile.shuffled(c.CENTRE_DECK, referee),
            row=[c.NONE for _ in c.SLOTS],
            hoards=[() for _ in c.SPACES],
            pool=c.HONOR_EACH * setup.players,
            turn=Turn(),
            steps=[],
        )
        for seat in seats:
            draw(state, seat, c.HAND, referee)
        for slot in c.SLOTS:
            row.reveal(state, slot, referee)
            row.queue_fate(state, slot)
        SCRIPT.run(state, referee)
        state.steps.append(SeatStep("launch", 0))
        return state

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.steps[-1].seat if state.steps else state.active,)

    def actions(self, state: State, seat: int) -> list[str]:
        return SCRIPT.actions(state) if state.steps else turn.actions(state)

    def play(self, state: State, seat: int, action: str, referee: Referee) -> None:
        if state.steps:
            SCRIPT.answer(state, action, referee)
        else:
            turn.play_action(state, action, referee)
        if state.turn.waiting and not state.steps:
            turn.pay_bonuses(state, referee)

    def refuse(self, state: State, seat: int, action: str) -> Refusal:
        return refusals.refuse(state, action)

    def conceal(self, state: State, seat: int) -> None:
        for captain in state.captains:
            captain.hand.sort_for(seat)

    def redeal(self, state: State, seat: int, chance: Chance) -> None:
        redeal([state.centre], seat, chance)
        # Everyone knows which cards a captain owns, so these only trade places with each other.
        for captain in state.captains:
            redeal([captain.deck, captain.hand], seat, chance)

    def result(self, state: State) -> Result | None:
        if not state.ending:
            return None
        scores = self.scores(state)
        if state.ending == "cap":
            return Result("truncated", (), scores)
        return Result("won", (max(range(len(scores)), key=lambda n: (scores[n], n)),), scores)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(captain.score() for captain in state.captains)

    def count_components(self, state: State) -> Counter[str]:
        cards = [*state.centre.cards, *state.row, *state.void, *state.aside]
        cards += [card for hoard in state.hoards for card in hoard]
        for card, left in zip(c.PILES, state.piles, strict=True):
            cards += [card] * left
        for captain in state.captains:
            cards += captain.deck_cards() + captain.artifacts + captain.treasures
        return Counter([c.IDS[card] for card in cards])
