"""Strategies that score each action by its chance of winning, averaged over samples."""

from dataclasses import dataclass
from math import ceil, sqrt
from random import Random
from typing import ClassVar, NamedTuple

from ludoteca.bots.search import (
    EVERY_ACTION,
    NOT_SEARCHED,
    Horizon,
    Search,
    Shortlist,
    next_chances,
)
from ludoteca.bots.strategy import ActionScores, Strategy, new_sample
from ludoteca.engine.chance import KEY_BYTES, Chance
from ludoteca.engine.moment import Moment

# After this many samples, an action that led all of them by this much needs no more thought.
_SAMPLES_TO_BE_SURE, _CLEAR_LEAD = 3, 0.12
# The least noise, which only breaks ties.
_TIE_BREAK = 1e-9


class Budget(NamedTuple):
    samples: int
    # Positions to evaluate over all samples. With none, the search looks one action ahead.
    work: int
    # The standard deviation of the noise added to each action's chance.
    noise: float = 0.0


@dataclass(frozen=True, kw_only=True)
class DeepSearch(Strategy):
    """Searches every seat's moves, best first, in a few samples."""

    scores_are_chances = True
    sees_replies = True
    budgets: ClassVar[dict[str, Budget]] = {
        "easy": Budget(1, 0, 0.04),
        "normal": Budget(4, 600),
        "hard": Budget(12, 20_000),
    }
    # Within a horizon each action is a small one, and so is the noise.
    _HORIZON_NOISE: ClassVar[dict[str, float]] = {"easy": 0.008, "normal": 0.005, "hard": 0.0}

    shortlist: Shortlist | None = None
    # For long turns between rolls. The search then plans only the seat's own actions: it stops at
    # chance, at another seat's move, and wherever this gives a new value.
    horizon: Horizon | None = None
    # Scales the noise, for a game where one turn moves the chances very little.
    noise_scale: float = 1.0

    def search(self, sample: Moment, seat: int, also: str = "") -> Search:
        return Search(sample, seat, self.shortlist, self.horizon, also)

    def choose(self, moment: Moment, seat: int, rng: Random, level: str, effort: float) -> str:
        chances = self._chances(moment, seat, rng, self.budgets[level], effort)
        noise = self._noise(moment, seat, level) * self.noise_scale
        noisy = [chance + rng.gauss(0, noise) for chance in chances]
        return moment.actions(seat)[noisy.index(max(noisy))]

    def score(
        self, moment: Moment, seat: int, rng: Random, effort: float, also: str = ""
    ) -> ActionScores:
        sample, (samples, work) = new_sample(moment, seat, rng), self._hint_budget(effort)
        first = self.search(sample, seat, also)
        found = [first.run(work)]
        if first.met_chance or not _sees_everything(moment, seat):
            others = (new_sample(moment, seat, rng) for _ in range(samples - 1))
            found += [self.search(other, seat, also).run(work) for other in others]
        columns = zip(moment.actions(seat), zip(*found, strict=True), strict=True)
        scores = {a: sum(each) / len(each) for a, each in columns if NOT_SEARCHED not in each}
        return ActionScores(scores, sample, first.plan)

    def values(
        self, moment: Moment, seat: int, rng: Random, level: str, effort: float
    ) -> dict[str, float]:
        chances = self._chances(moment, seat, rng, self.budgets[level], effort, EVERY_ACTION)
        return dict(zip(moment.actions(seat), chances, strict=True))

    def rank_quickly(self, sample: Moment, seat: int) -> list[str]:
        return self.search(sample, seat).ranked()

    def _hint_budget(self, effort: float) -> tuple[int, int]:
        """Return the number of samples for a hint, and the positions to evaluate in each."""
        samples = ceil(6 * sqrt(effort))
        return samples, round(7000 * effort / samples)

    def _noise(self, moment: Moment, seat: int, level: str) -> float:
        """Return the standard deviation of the noise that a level adds to each chance."""
        noise = self._HORIZON_NOISE[level] if self.horizon else self.budgets[level].noise
        return noise or _TIE_BREAK

    def _chances(
        self, moment: Moment, seat: int, rng: Random, budget: Budget, effort: float, also: str = ""
    ) -> list[float]:
        """Return the seat's chance after each of its actions, averaged over samples."""
        samples = max(1, round(budget.samples * sqrt(effort))) if budget.samples > 1 else 1
        lead = 0.0 if self.horizon else _CLEAR_LEAD
        found: list[list[float]] = []
        for _ in range(samples):
            search = self.search(new_sample(moment, seat, rng), seat, also)
            found.append(search.run(round(budget.work * effort / samples)))
            # With nothing hidden and nothing left to chance, more samples would say the same.
            if len(found) == 1 and not search.met_chance and _sees_everything(moment, seat):
                break
            if budget.work and len(found) >= _SAMPLES_TO_BE_SURE and _has_clear_winner(found, lead):
                break
        return [sum(chances) / len(found) for chances in zip(*found, strict=True)]


class WideSearch(DeepSearch):
    """Looks one action ahead in many samples. A deep search would plan around unknown dice."""

    sees_replies = False
    samples_for_terms = 8
    budgets: ClassVar[dict[str, Budget]] = {
        "easy": Budget(1, 0, 0.04),
        "normal": Budget(12, 0),
        "hard": Budget(400, 0),
    }

    def _hint_budget(self, effort: float) -> tuple[int, int]:
        return ceil(200 * effort), 0

    def _noise(self, moment: Moment, seat: int, level: str) -> float:
        # More samples alone hardly make a better player, so `normal` errs in its own moves.
        errs = level == "normal" and not moment.pass_option(seat)
        return super()._noise(moment, seat, level) + errs * 0.04 / moment.config.setup.players


class Greedy(Strategy):
    """Looks one action ahead in one sample, for a game whose evaluation is itself a plan."""

    scores_are_chances = True
    # By level: how often one of the next best actions is taken by mistake.
    _MISTAKES: ClassVar[dict[str, float]] = {"easy": 0.15, "normal": 0.05, "hard": 0.01}

    def choose(self, moment: Moment, seat: int, rng: Random, level: str, effort: float) -> str:
        chances = next_chances(new_sample(moment, seat, rng), seat)
        ranked = sorted(range(len(chances)), key=lambda n: (-chances[n], rng.random()))
        errs = rng.random() < self._MISTAKES[level]
        return moment.actions(seat)[rng.choice(ranked[1:3]) if errs else ranked[0]]

    def score(
        self, moment: Moment, seat: int, rng: Random, effort: float, also: str = ""
    ) -> ActionScores:
        sample = new_sample(moment, seat, rng)
        chances = zip(moment.actions(seat), next_chances(sample, seat), strict=True)
        return ActionScores(dict(chances), sample)

    def rank_quickly(self, sample: Moment, seat: int) -> list[str]:
        return Search(sample, seat).ranked()


def _sees_everything(moment: Moment, seat: int) -> bool:
    """Tell whether nothing in the state is hidden from the seat."""
    chance = Chance(bytes(KEY_BYTES))
    moment.config.game.rules.redeal(moment.state.clone(), seat, chance)
    return not chance.draws


def _has_clear_winner(found: list[list[float]], lead: float) -> bool:
    """Tell whether one action wins, or leads by this much, in every sample."""
    best = found[0].index(max(found[0]))
    return len(found[0]) == 1 or all(
        chances[best] > 0.99 or chances[best] - sorted(chances)[-2] > lead for chances in found
    )
