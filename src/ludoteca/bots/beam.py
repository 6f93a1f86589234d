"""Beam search over one seat's own moves in a sample, while the other seats do nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from random import Random
from statistics import fmean
from typing import Any, NamedTuple, Protocol, TypeVar

from ludoteca.bots.features import Inputs
from ludoteca.bots.learned import LearnedEvaluation
from ludoteca.bots.oversights import best_noticed
from ludoteca.bots.strategy import ActionScores, Strategy, game_of, new_sample
from ludoteca.engine.moment import Moment
from ludoteca.engine.referee import SilentReferee

# The weight of each further move. The other seats will really act, so an early gain counts for
# more.
DISCOUNT = 0.6
# How much of what a first move gives the average rival, or takes from it, counts against the move.
# It is divided by the number of rivals: among several, holding one back helps the others too.
RIVALRY = 0.6
# By level: the depth in moves, the beam's width, the share of the actions that are overlooked,
# and the most points that an oversight may cost.
_LEVELS = {"easy": (1, 1, 0.7, 8.0), "normal": (1, 1, 0.25, 3.0), "hard": (5, 24, 0.0, 0.0)}
_HINT_DEPTH, _HINT_WIDTH = 5, 24

S = TypeVar("S", contravariant=True)


class Planner(Protocol[S]):
    """What a game supplies to a beam search."""

    def shortlist(self, state: S) -> list[str]:
        """List the mover's actions that are worth searching."""

    def is_mid_move(self, state: S) -> bool:
        """Tell whether the mover must choose more before the move's worth can be known."""

    def inputs(self, state: S, seat: int) -> Inputs:
        """Describe one seat's position to the game's evaluation."""

    def routine(self, state: S, seat: int) -> str | None:
        """Return an action for the first seat due, or None if `seat` has a real choice."""


@dataclass(frozen=True)
class BeamSearch(Strategy):
    """Plans the seat's next few moves as if the other seats did nothing.

    The game's evaluation must be a `LearnedEvaluation` of points that does not compare seats.
    """

    planner: Planner[Any]

    def choose(self, moment: Moment, seat: int, rng: Random, level: str, effort: float) -> str:
        depth, width, overlooked, obvious = _LEVELS[level]
        sample, width = new_sample(moment, seat, rng), ceil(width * effort)
        worths = Beam(sample, seat, self.planner).run(min(depth, width), width)
        return best_noticed(worths, rng, overlooked, obvious)

    def score(
        self, moment: Moment, seat: int, rng: Random, effort: float, also: str = ""
    ) -> ActionScores:
        sample, width = new_sample(moment, seat, rng), ceil(_HINT_WIDTH * effort)
        worths = Beam(sample, seat, self.planner).run(min(_HINT_DEPTH, width), width)
        return ActionScores(worths, sample)

    def values(
        self, moment: Moment, seat: int, rng: Random, level: str, effort: float
    ) -> dict[str, float]:
        (depth, width, *_), actions = _LEVELS[level], moment.actions(seat)
        sample = new_sample(moment, seat, rng)
        if routine := self.planner.routine(sample.state, seat):
            return {action: float(action == routine) for action in actions}
        beam = Beam(sample, seat, self.planner)
        # Each action has a beam of its own, and together they are about as wide as the level's.
        width = ceil(width * effort / len(actions))
        return {action: beam.value_of(action, depth, width) for action in actions}

    def rank_quickly(self, sample: Moment, seat: int) -> list[str]:
        worths = Beam(sample, seat, self.planner).run(1, 1)
        return sorted(worths, key=lambda action: -worths[action])

    def runners_up(self, found: ActionScores, seat: int, ranked: list[str]) -> list[str]:
        # A beam keeps only the actions that can still be the best, which may be just one.
        return ranked[1:] or [a for a in self.rank_quickly(found.sample, seat) if a != ranked[0]]

    def loss(
        self,
        faced: Moment,
        seat: int,
        found: ActionScores,
        played: str,
        better: str,
        rng: Random,
        effort: float,
    ) -> float:
        game, sample = game_of(faced), found.sample
        if self.planner.routine(sample.state, seat):
            return 0.0
        beam = Beam(sample, seat, self.planner)
        (ours, end), (theirs, other) = beam.complete_move(better), beam.complete_move(played)
        is_worse = ours - theirs > game.explainer.tolerance
        return game.evaluate(end)[seat] - game.evaluate(other)[seat] if is_worse else 0.0


class Plan(NamedTuple):
    value: float
    # The worth after its last move.
    worth: float
    first: str
    state: Any


class Beam:
    def __init__(self, sample: Moment, seat: int, planner: Planner[Any]) -> None:
        self._rules, self._planner = sample.config.game.rules, planner
        self._referee = SilentReferee(sample.config.key)
        self._state, self._seat = sample.state, seat
        self._rivals = [other for other in range(sample.config.setup.players) if other != seat]
        evaluation = game_of(sample).evaluate
        assert isinstance(evaluation, LearnedEvaluation)
        self._worths = evaluation.worths

    def run(self, depth: int, width: int) -> dict[str, float]:
        """Return the value of the best plan for each first action that is still in the beam."""
        planner, seat = self._planner, self._seat
        if action := planner.routine(self._state, seat):
            return {action: 0.0}
        plans = [Plan(w, w, first, state) for first, state, w in self.moves(self._state)]
        if depth > 1:
            plans = self._count_rivals(_best_plans(plans, 3 * width))
        for ahead in range(1, depth):
            kept = _best_plans(plans, width)
            if len({plan.first for plan in kept}) == 1:
                break
            plans = [longer for plan in kept for longer in self._extend(plan, DISCOUNT**ahead)]
        return {plan.first: plan.value for plan in sorted(plans, key=lambda plan: plan.value)}

    def value_of(self, action: str, depth: int, width: int) -> float:
        """Return the value of the best plan that starts with this action."""
        worth, state = self.complete_move(action)
        plans = [Plan(worth, worth, action, state)]
        for ahead in range(1, depth):
            kept = _best_plans(plans, width)
            plans = [longer for plan in kept for longer in self._extend(plan, DISCOUNT**ahead)]
        return max(plan.value for plan in plans)

    def moves(self, state: Any) -> Iterator[tuple[str, Any, float]]:
        """Yield each shortlisted whole move as its first action, the state after, and its worth."""
        for action in self._planner.shortlist(state):
            after = state.clone()
            self._rules.play(after, self._seat, action, self._referee)
            if self._planner.is_mid_move(after):
                yield from ((action, end, worth) for _, end, worth in self.moves(after))
            else:
                yield action, after, self._worth(after)

    def complete_move(self, action: str) -> tuple[float, Any]:
        """Return the worth of the best whole move that starts with `action`, and its end state."""
        after = self._state.clone()
        self._rules.play(after, self._seat, action, self._referee)
        if self._planner.is_mid_move(after):
            _, after, _ = max(self.moves(after), key=lambda move: move[2])
        return self._worth(after), after

    def _worth(self, state: Any) -> float:
        """Return the score that the seat can expect."""
        return self._worths([self._planner.inputs(state, self._seat)])[0]

    def _count_rivals(self, plans: list[Plan]) -> list[Plan]:
        """Return the plans, each valued less by what it leaves the rivals beyond the least."""
        inputs = self._planner.inputs
        theirs = [fmean(self._worths([inputs(p.state, n) for n in self._rivals])) for p in plans]
        costs = [RIVALRY / len(self._rivals) * (worth - min(theirs)) for worth in theirs]
        return [p._replace(value=p.value - cost) for p, cost in zip(plans, costs, strict=True)]

    def _extend(self, plan: Plan, weight: float) -> list[Plan]:
        """Return each way to add one whole move to a plan, or the plan itself if the game ends."""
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


def _best_plans(plans: list[Plan], width: int) -> list[Plan]:
    """Return the best `width` plans. Of plans with equal worth, which are reorderings, keep one."""
    ranked = sorted(plans, key=lambda plan: -plan.value)
    distinct: dict[float, Plan] = {}
    for plan in ranked:
        distinct.setdefault(plan.worth, plan)
        if len(distinct) == width:
            break
    return list(distinct.values())
