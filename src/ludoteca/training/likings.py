"""Exploring by a liking for some kinds of move that lasts a whole game.

A random move only shows a poor position. A lasting liking tries a whole strategy.
"""

from collections.abc import Mapping, Sequence
from random import Random

# The share of the seats that follow one of the game's plans, and how many times the noise its
# next action gains.
_PLANNERS, _PLAN_BONUS = 0.25, 4.0


class Likings:
    """One seat's likings, each of which is about `noise` points."""

    def __init__(self, rng: Random, noise: float, plans: Sequence[Sequence[str]]) -> None:
        self._rng, self._noise, self._by_kind = rng, noise, dict[str, float]()
        self._plan = list(rng.choice(plans)) if noise and plans and rng.random() < _PLANNERS else []

    def choose(self, scores: Mapping[str, float]) -> str:
        """Return the action with the best score, once the seat's likings are added."""
        action = max(scores, key=lambda each: scores[each] + self._noise * self._liking(each))
        if self._is_planned(action):
            del self._plan[0]
        return action

    def _liking(self, action: str) -> float:
        """Return the liking for an action, most of which is shared by all that begin like it."""
        kind = " ".join(action.partition("-")[0].split()[:2])
        if kind not in self._by_kind:
            self._by_kind[kind] = self._rng.gauss(0, 1)
        return (
            self._by_kind[kind] + self._rng.gauss(0, 0.5) + _PLAN_BONUS * self._is_planned(action)
        )

    def _is_planned(self, action: str) -> bool:
        """Tell whether an action is the next one of the seat's plan."""
        return bool(self._plan) and action.startswith(self._plan[0])
