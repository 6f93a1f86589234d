"""The score that each player can expect, which a network has learned."""

from math import sqrt
from pathlib import Path

from ludoteca.games.brass_birmingham.bot import shortlist
from ludoteca.games.brass_birmingham.bot.feature_set import FEATURES
from ludoteca.games.brass_birmingham.bot.features import Position, stage_of
from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import WILDS
from ludoteca.games.brass_birmingham.rules.scoring import finish_looking
from ludoteca.games.brass_birmingham.rules.state import State
from ludoteca.games.brass_birmingham.rules.turn import CARD_ACTIONS
from ludoteca.kit import KEY_BYTES, SilentReferee
from ludoteca.kit.bots import FeatureSet, Inputs, LearnedEvaluation

_STAGES = FeatureSet()
_ACTIONS_LEFT = [_STAGES.amount(f"actions left {stage}", 2, 6, 12, 20) for stage in range(3)]


def actions_left(state: State, seat: int) -> int:
    """Return the seat's actions left in this era, not counting one that it has begun."""
    later_rounds = 2 * (c.ROUNDS[len(state.players)] - state.round)
    if any(step.kind in ("round", "score-links") for step in state.steps):
        return later_rounds
    if seat == state.mover:
        return later_rounds + state.actions_left - (state.steps[-1].kind != "action")
    is_waiting = state.order.index(seat) > state.order.index(state.mover)
    return later_rounds + is_waiting * (1 if (state.era, state.round) == (c.CANAL, 1) else 2)


def seat_inputs(state: State, seat: int) -> Inputs:
    """Describe a seat's position. Its base is the points that it has secured."""
    hand = list(state.players[seat].hand.cards)
    if seat == state.mover and state.steps[-1].kind == "card":
        hand.remove(shortlist.card_to_play(state))
        hand += WILDS if state.set_aside else ()
    left = actions_left(state, seat)
    position = Position(state, seat, hand, left)
    return Inputs(position.active, _ACTIONS_LEFT[stage_of(state)][left], position.sure)


class BrassPlanner:
    """The inputs, shortlist and routine choices that the beam search uses."""

    def shortlist(self, state: State) -> list[str]:
        """List the actions that are worth searching."""
        if state.steps[-1].kind == "set-aside":
            return [CARD_ACTIONS[shortlist.card_to_play(state)]]
        return shortlist.shortlist(state)

    def is_mid_move(self, state: State) -> bool:
        """Return whether an action is unfinished, which it is until only its card is left."""
        return state.steps[-1].kind != "card"

    def inputs(self, state: State, seat: int) -> Inputs:
        """Return the network's inputs for one seat."""
        return seat_inputs(state, seat)

    def routine(self, state: State, seat: int) -> str | None:
        """Return the action to take without a search, or None if this decision needs one."""
        kind = state.steps[-1].kind
        if state.looking:
            return "next"
        if kind in ("card", "set-aside"):
            return CARD_ACTIONS[shortlist.card_to_play(state)]
        if kind == "shortfall":
            return shortlist.tile_to_give_up(state)
        return None if state.mover == seat else "pass"


def _after_scoring(state: State) -> State:
    """Return a copy of the state in which every seat has moved on from the scoring."""
    state, referee = state.clone(), SilentReferee(bytes(KEY_BYTES))
    while state.looking:
        finish_looking(state, state.looking[0], referee)
    return state


def _inputs(state: State) -> list[Inputs]:
    """Return the network's inputs for each seat, as they will be after any scoring."""
    state = _after_scoring(state) if state.looking else state
    if not state.steps:
        # With the same features, only the final scores set the seats apart.
        return [Inputs([], 0, player.vp) for player in state.players]
    return [seat_inputs(state, seat) for seat in range(len(state.players))]


def _spread(state: State) -> float:
    """Return the lead in points that makes a win e times as likely."""
    rounds = c.ROUNDS[len(state.players)] * (1 + state.last_era - state.era) - state.round
    return 2 + 2 * sqrt(max(0, rounds))


def _plan(industry: str, developed: int) -> tuple[str, ...]:
    """Return the actions that develop so many of an industry's tiles and build the rest."""
    tiles = len(c.STACKS[c.INDUSTRIES.index(industry)]) - 1
    return (f"develop {industry}",) * developed + (f"build {industry}",) * (tiles - developed)


# These pay only once they are well under way, so self-play would not find them a move at a time.
_PLANS = (
    *[_plan("cotton", n) for n in (3, 5, 5, 5)],
    _plan("manufacturer", 5),
    _plan("pottery", 0),
)

EVALUATION = LearnedEvaluation(
    file=Path(__file__).with_name("network.npz"),
    features=FEATURES,
    stages=_STAGES,
    inputs=_inputs,
    spread=_spread,
    compares_seats=False,
    hidden=128,
    plans=_PLANS,
    is_learned_from=lambda before, after: bool(after.steps) and after.steps[-1].kind == "card",
)
