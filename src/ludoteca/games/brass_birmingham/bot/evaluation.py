"""The score that each player can expect. `benchmarks/train_brass.py` fits it to bots' games."""

from functools import cached_property
from pathlib import Path

from ludoteca.games.brass_birmingham.bot import shortlist
from ludoteca.games.brass_birmingham.bot.features import GROUPS, extract_features, stage_of
from ludoteca.games.brass_birmingham.bot.model import Forecast
from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import WILDS
from ludoteca.games.brass_birmingham.rules.scoring import finish_looking
from ludoteca.games.brass_birmingham.rules.state import State
from ludoteca.games.brass_birmingham.rules.turn import CARD_ACTIONS
from ludoteca.kit import KEY_BYTES, SilentReferee
from ludoteca.kit.bots import softmax

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


def actions_left(state: State, seat: int) -> int:
    """Return the seat's actions left in this era, not counting one that it has begun."""
    later_rounds = 2 * (c.ROUNDS[len(state.players)] - state.round)
    if any(step.kind in ("round", "score-links") for step in state.steps):
        return later_rounds
    if seat == state.mover:
        return later_rounds + state.actions_left - (state.steps[-1].kind != "action")
    is_waiting = state.order.index(seat) > state.order.index(state.mover)
    return later_rounds + is_waiting * (1 if (state.era, state.round) == (c.CANAL, 1) else 2)


def model_inputs(state: State, seat: int) -> tuple[int, list[int], int, int]:
    """Return the seat's secured points, its active inputs, the stage and its actions left."""
    hand = list(state.players[seat].hand.cards)
    if seat == state.mover and state.steps[-1].kind == "card":
        hand.remove(shortlist.card_to_play(state))
        hand += WILDS if state.set_aside else ()
    left = actions_left(state, seat)
    return *extract_features(state, seat, hand, left), stage_of(state), left


class BrassPlanner:
    """The evaluation, shortlist and routine choices that the beam search uses."""

    def __init__(self, weights: Path = WEIGHTS_FILE) -> None:
        self._weights = weights

    @cached_property
    def forecast(self) -> Forecast:
        return Forecast(GROUPS, self._weights)

    def shortlist(self, state: State) -> list[str]:
        if state.steps[-1].kind == "set-aside":
            return [CARD_ACTIONS[shortlist.card_to_play(state)]]
        return shortlist.shortlist(state)

    def is_mid_move(self, state: State) -> bool:
        return state.steps[-1].kind != "card"

    def worth(self, state: State, seat: int) -> float:
        """Return the seat's expected final score."""
        sure, inputs, stage, left = model_inputs(state, seat)
        return sure + self.forecast.points(inputs, stage, left)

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

    def evaluate(self, state: State) -> list[float]:
        if state.looking:
            state = _after_scoring(state)
        seats = range(len(state.players))
        if not state.steps:
            return _win_chances([state.players[seat].vp for seat in seats], 1)
        to_come = c.ROUNDS[len(seats)] * (1 + state.last_era - state.era) - state.round
        return _win_chances([self.worth(state, seat) for seat in seats], 2 + 2 * to_come**0.5)


def _after_scoring(state: State) -> State:
    """Return a copy of the state in which every seat has moved on from the scoring."""
    state, referee = state.clone(), SilentReferee(bytes(KEY_BYTES))
    while state.looking:
        finish_looking(state, state.looking[0], referee)
    return state


def _win_chances(scores: list[float], spread: float) -> list[float]:
    """Return each seat's chance, where a lead of `spread` makes a win e times as likely."""
    return [0.01 + 0.96 * chance for chance in softmax(scores, spread)]
