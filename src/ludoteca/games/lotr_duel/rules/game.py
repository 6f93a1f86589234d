"""The implementation of the engine's `Rules` for Duel for Middle-earth."""

from collections import Counter

from ludoteca.games.lotr_duel.rules import alliances, refusals, turn, war
from ludoteca.games.lotr_duel.rules import components as c
from ludoteca.games.lotr_duel.rules.cards import CARDS
from ludoteca.games.lotr_duel.rules.script import SCRIPT
from ludoteca.games.lotr_duel.rules.state import NO_FORTRESS, Side, State
from ludoteca.games.lotr_duel.rules.view import View, view_of
from ludoteca.kit import (
    GAP,
    Chance,
    Pile,
    Referee,
    Refusal,
    Result,
    Rules,
    Setup,
    Step,
    best_rank_wins,
    redeal,
)

_TOKENS_BY_RACE = [
    [token for token in range(len(c.TOKENS)) if c.race_of(token) == race]
    for race in range(len(c.RACES))
]


class DuelForMiddleEarth(Rules[State, View]):
    id = "lotr-duel"
    players = range(2, 3)
    state_type = State
    version = 2
    vocabulary = (*turn.VOCABULARY, *war.VOCABULARY, *alliances.VOCABULARY)
    view = staticmethod(view_of)

    def set_up(self, setup: Setup, referee: Referee) -> State:
        sides = [_starting_side(coins=2, home=c.MORDOR), _starting_side(coins=3, home=c.ARNOR)]
        state = State(
            sides=sides,
            reserve=c.COINS - sum(side.coins for side in sides),
            fortresses=[NO_FORTRESS] * len(c.REGIONS),
            layout=Pile(),
            discards=Pile(),
            landmark_stack=Pile.shuffled(range(len(c.LANDMARKS)), referee),
            token_stacks=[Pile.shuffled(tokens, referee) for tokens in _TOKENS_BY_RACE],
            steps=[Step("turn")],
            mover=c.SAURON,
        )
        turn.begin_chapter(state, referee)
        return state

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.mover,)

    def actions(self, state: State, seat: int) -> list[str]:
        return SCRIPT.actions(state)

    def play(self, state: State, seat: int, action: str, referee: Referee) -> None:
        SCRIPT.answer(state, action, referee)

    def refuse(self, state: State, seat: int, action: str) -> Refusal:
        return refusals.refuse(view_of(state, seat), action)

    def redeal(self, state: State, seat: int, chance: Chance) -> None:
        redeal([state.layout, state.discards], seat, chance, lambda card: CARDS[card].chapter)
        redeal(map(state.token_stack, range(len(c.RACES))), seat, chance, c.race_of)
        redeal([state.landmark_stack], seat, chance)

    def result(self, state: State) -> Result | None:
        if not state.ending:
            return None
        scores = self.scores(state)
        if state.ending != "count":
            return Result("won", (state.mover,), scores)
        return best_rank_wins(scores, scores)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.presence(0), state.presence(1)

    def count_components(self, state: State) -> Counter[str]:
        cards = [card for card in state.layout.cards if card != GAP] + list(state.discards.cards)
        cards += [number for number, card in enumerate(CARDS) if card.chapter > state.chapter]
        tokens = [token for stack in state.token_stacks for token in stack.cards]
        landmarks = [*state.landmark_stack.cards, *state.on_offer]
        counted = Counter({"coin": state.reserve})
        for seat, side in enumerate(state.sides):
            cards += side.cards
            tokens += side.tokens
            landmarks += side.landmarks
            counted["coin"] += side.coins
            counted[f"unit of seat {seat}"] = side.supply + sum(side.units)
        counted.update(CARDS[card].id for card in cards)
        counted.update(c.TOKENS[token] for token in tokens)
        counted.update(c.LANDMARKS[landmark].id for landmark in landmarks)
        return counted


def _starting_side(coins: int, home: int) -> Side:
    """Return a side at set-up, with two units in its home region."""
    units = [2 if region == home else 0 for region in c.ANYWHERE]
    return Side(coins=coins, quest=0, units=units, supply=c.UNITS - sum(units))
