"""The rules of Tobago, behind the engine's interface."""

from collections import Counter

from ludoteca.games.tobago.rules import refusals, turn
from ludoteca.games.tobago.rules.components import (
    AMULETS,
    CLUE_IDS,
    CURSE,
    CURSES,
    DECK,
    GOLD,
    LEFT_OUT_IN_VERSION_1,
    MAPS,
    SAFE_CARDS,
)
from ludoteca.games.tobago.rules.generator import make_island
from ludoteca.games.tobago.rules.redeal import redeal_treasure
from ludoteca.games.tobago.rules.state import AT_SEA, State, Trail
from ludoteca.games.tobago.rules.view import View, view_of
from ludoteca.kit import (
    Chance,
    Json,
    Option,
    Pile,
    Referee,
    Result,
    Rules,
    Setup,
    best_rank_wins,
    redeal,
)


class Tobago(Rules[State, View]):
    id = "tobago"
    players = range(2, 5)
    state_type = State
    version = 2
    vocabulary = turn.VOCABULARY
    options = (
        Option("hand", ("standard", "six"), "standard"),
        Option("opening", ("standard", "four"), "standard"),
    )
    play = staticmethod(turn.play)
    refuse = staticmethod(refusals.refuse)
    view = staticmethod(view_of)

    def set_up(self, setup: Setup, referee: Referee) -> State:
        players, island, gold = setup.players, make_island(referee), referee.shuffled(GOLD)
        lower = referee.shuffled(gold[SAFE_CARDS:] + [CURSE] * CURSES)
        return State(
            island=island,
            facings=tuple(referee.below(6) for _ in island.statues),
            hand_size=6 if players == 2 or setup.options["hand"] == "six" else 4,
            opens_all=setup.options["opening"] == "four",
            trails=[Trail() for _ in MAPS],
            deck=Pile.shuffled(DECK, referee),
            discards=(),
            treasure=(*gold[:SAFE_CARDS], *lower),
            spent_gold=(),
            spent_curses=0,
            washed_up=(),
            supply=AMULETS,
            hands=[Pile() for _ in range(players)],
            gold=[()] * players,
            amulets=[0] * players,
            vehicles=[AT_SEA] * players,
            came_from=[AT_SEA] * players,
        )

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.due,)

    def actions(self, state: State, seat: int) -> list[str]:
        return turn.legal_actions(state)

    def redeal(self, state: State, seat: int, chance: Chance) -> None:
        redeal([state.deck, *state.hands], seat, chance)
        redeal_treasure(state, seat, chance)

    def result(self, state: State) -> Result | None:
        if not state.ending:
            return None
        scores = self.scores(state)
        if state.ending == "limit":
            return Result("truncated", (), scores)
        return best_rank_wins(scores, scores)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(sum, state.gold))

    def count_components(self, state: State) -> Counter[str]:
        clues = [*state.deck.cards, *state.discards]
        clues += [card for hand in state.hands for card in hand.cards]
        clues += [card for trail in state.trails for card in trail.clues]
        treasure = [*state.treasure, *state.spent_gold, *[CURSE] * state.spent_curses]
        treasure += [card for cards in state.gold for card in cards]
        if state.sharing:
            treasure += state.sharing.face_down()
            treasure += state.sharing.turned[-1:] if state.phase == "offer" else ()
        counts = Counter([CLUE_IDS[card] for card in clues] + [str(card) for card in treasure])
        counts["amulet"] = state.supply + len(state.washed_up) + sum(state.amulets)
        return counts

    def upgrade(self, version: int, snapshot: Json) -> Json:
        """Upgrade a version 1 snapshot, whose game keeps the clue deck that it began with."""
        return snapshot | {"left_out": LEFT_OUT_IN_VERSION_1}
