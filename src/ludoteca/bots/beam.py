"""Beam search over one seat's own moves in a sample, while the other seats stand by."""

from collections.abc import Iterator
from math import ceil
from random import Random
from typing import Any, NamedTuple

from ludoteca.engine.chance import KEY_BYTES
from ludoteca.engine.moment import Moment
from ludoteca.engine.referee import SilentReferee

# The weight of each further move. Rivals will not really stand by, so what is gained early counts
# for more.
TRUST = 0.6
# By level: how many of its own moves it plans, the plans kept at each, and its error in points.
_LEVELS = {"easy": (1, 1, 4.0), "normal": (1, 1, 1.5), "hard": (5, 48, 0.0)}


def plan_ahead(moment: Moment, seat: int, luck: Random, level: str, effort: float) -> str:
    depth, width, error = _LEVELS[level]
    sample, width = moment.sample(seat, luck.randbytes(KEY_BYTES)), ceil(width * effort)
    worths = Beam(sample, seat).run(min(depth, width), width)
    return max(worths, key=lambda action: worths[action] + luck.gauss(0, error))


class Plan(NamedTuple):
    value: float
    # The worth after its last move.
    worth: float
    first: str
    state: Any


class Beam:
    def __init__(self, sample: Moment, seat: int) -> None:
        game = sample.sitting.game
        assert game.planner
        self._rules, self._planner = game.rules, game.planner
        self._referee = SilentReferee(sample.sitting.key)
        self._state, self._seat = sample.state, seat

    def run(self, depth: int, width: int) -> dict[str, float]:
        """The value of the best plan that begins with each action still in the running."""
        planner, seat = self._planner, self._seat
        if action := planner.routine(self._state, seat):
            return {action: 0.0}
        plans = [Plan(w, w, first, state) for first, state, w in self.moves(self._state)]
        for ahead in range(1, depth):
            kept = _best(plans, width)
            if len({plan.first for plan in kept}) == 1:
                break
            plans = [longer for plan in kept for longer in self._extend(plan, TRUST**ahead)]
        return {plan.first: plan.value for plan in sorted(plans, key=lambda plan: plan.value)}

    def moves(self, state: Any) -> Iterator[tuple[str, Any, float]]:
        """Each whole move worth a look: its first action, the state after it, and its worth."""
        for action in self._planner.shortlist(state):
            after = state.clone()
            self._rules.play(after, self._seat, action, self._referee)
            if self._planner.is_midway(after):
                yield from ((action, end, worth) for _, end, worth in self.moves(after))
            else:
                yield action, after, self._planner.worth(after, self._seat)

    def whole(self, action: str) -> tuple[float, Any]:
        """The worth of the best whole move that begins with any action, and the state after it."""
        after = self._state.clone()
        self._rules.play(after, self._seat, action, self._referee)
        if self._planner.is_midway(after):
            _, after, _ = max(self.moves(after), key=lambda move: move[2])
        return self._planner.worth(after, self._seat), after

    def _extend(self, plan: Plan, weight: float) -> list[Plan]:
        rules, state = self._rules, plan.state
        while not rules.result(state):
            action = self._planner.routine(state, self._seat)
            if action is None:
                return [
                    Plan(plan.value + weight * (worth - plan.worth), worth, plan.first, after)
                    for _, after, worth in self.moves(state)
                ]
            rules.play(state, rules.to_move(state)[0], action, self._referee)
        return [plan]


def _best(plans: list[Plan], width: int) -> list[Plan]:
    """Plans that end at the very same worth are the same moves in another order: one is kept."""
    ranked = sorted(plans, key=lambda plan: -plan.value)
    distinct: dict[float, Plan] = {}
    for plan in ranked:
        distinct.setdefault(plan.worth, plan)
        if len(distinct) == width:
            break
    return list(distinct.values())
