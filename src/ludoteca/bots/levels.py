"""The four levels: how many samples each searches, how hard, and how carelessly it chooses."""

from dataclasses import dataclass
from math import ceil, isfinite, sqrt
from random import Random

import msgspec

from ludoteca.bots.beam import Beam
from ludoteca.bots.playouts import coached
from ludoteca.bots.search import Search, next_chances
from ludoteca.engine.chance import KEY_BYTES, Chance, derive_key, make_key
from ludoteca.engine.match import Match, moment_of
from ludoteca.engine.moment import Moment


@dataclass(frozen=True, slots=True)
class Level:
    samples: int
    # Positions judged for one decision, over all samples.
    work: int
    # The spread of the error added to each action's chance of winning.
    blur: float = 0.0
    # Against a clock: the mean seconds between being free to act and acting.
    reaction: float = 0.0
    # Following a plan: how often it takes one of the next best actions by mistake.
    slips: float = 0.0
    # Thinking wide: how many samples it judges, each one action ahead.
    glances: int = 1
    # And the error added to its own moves, since more samples alone hardly make a better player.
    haze: float = 0.0
    # Within a horizon, where each action is a small one: the error in place of `blur`.
    wobble: float = 0.0
    # Planning ahead: how many of its own moves, the plans kept at each, and its error in points.
    depth: int = 1
    width: int = 1
    doubt: float = 0.0
    # With a coach: the error added to its advice, and the actions taken in playouts.
    whim: float = 0.0
    trials: int = 0


_LEVELS = {
    "random": Level(samples=0, work=0, reaction=2.0),
    "easy": Level(
        samples=1, work=0, blur=0.04, reaction=3.0, slips=0.15, wobble=0.008, doubt=4, whim=0.7
    ),
    "normal": Level(
        samples=4,
        work=600,
        reaction=2.0,
        slips=0.05,
        glances=12,
        haze=0.04,
        wobble=0.005,
        doubt=1.5,
        whim=0.1,
    ),
    "hard": Level(
        samples=12,
        work=20_000,
        reaction=1.2,
        slips=0.01,
        glances=400,
        depth=5,
        width=48,
        trials=1500,
    ),
}
LEVELS = tuple(_LEVELS)

# After this many samples, an action that led all of them by this much needs no more thought.
_SAMPLES_TO_BE_SURE = 3
_CLEAR_LEAD = 0.12


class Bot:
    """Chooses from what its seat knows. The same seed and view always give the same action."""

    def __init__(self, level: str, seed: int | None, effort: float) -> None:
        if level not in LEVELS:
            raise ValueError(f"There is no bot {level!r:.60}. The bots are {', '.join(LEVELS)}.")
        if not isinstance(effort, int | float) or not isfinite(effort) or effort <= 0:
            raise ValueError(f"Effort is a number above 0, not {effort!r}.")
        self._name = level
        self._level = _LEVELS[level]
        self._key = make_key(seed)
        self._effort = effort

    def choose(self, match: Match, seat: int) -> str:
        """One of `match.actions(seat)`. Raises ValueError if the seat is not due."""
        moment = moment_of(match)
        actions = moment.actions(seat)
        if not actions:
            raise ValueError(f"Seat {seat!r} has no move to make now.")
        if len(actions) == 1:
            return actions[0]
        known = msgspec.json.encode([seat, moment.view(seat)])
        luck = Random(derive_key(self._key, known))
        if self._level.samples and moment.sitting.game.planner:
            return self._plan_ahead(moment, seat, luck)
        if self._level.samples and moment.sitting.game.coach:
            trials = round(self._level.trials * self._effort)
            return coached(moment, seat, luck, self._level.whim, trials)
        if self._level.samples and moment.sitting.game.thinking == "plan":
            return actions[self._follow_the_plan(moment, seat, luck)]
        chances = self._weigh(moment, seat, luck)
        # The smallest blur breaks ties, which for the random bot is every choice.
        blur = (self._level.wobble if moment.sitting.game.horizon else self._level.blur) or 1e-9
        if moment.sitting.game.thinking == "wide" and not moment.waiver(seat):
            blur += self._level.haze / match.players
        blur *= moment.sitting.game.error
        blurred = [chance + luck.gauss(0, blur) for chance in chances]
        return actions[blurred.index(max(blurred))]

    def _plan_ahead(self, moment: Moment, seat: int, luck: Random) -> str:
        level, sample = self._level, moment.sample(seat, luck.randbytes(KEY_BYTES))
        width = ceil(level.width * self._effort)
        worths = Beam(sample, seat).run(min(level.depth, width), width)
        return max(worths, key=lambda action: worths[action] + luck.gauss(0, level.doubt))

    def _follow_the_plan(self, moment: Moment, seat: int, luck: Random) -> int:
        chances = next_chances(moment.sample(seat, luck.randbytes(KEY_BYTES)), seat)
        ranked = sorted(range(len(chances)), key=lambda n: (-chances[n], luck.random()))
        return luck.choice(ranked[1:3]) if luck.random() < self._level.slips else ranked[0]

    def _weigh(self, moment: Moment, seat: int, luck: Random) -> list[float]:
        """The seat's chance after each action, averaged over samples of what it has not seen."""
        level = self._level
        if not level.samples:
            return [0.0] * len(moment.actions(seat))
        is_wide = moment.sitting.game.thinking == "wide"
        wanted = level.glances if is_wide else level.samples
        samples = max(1, round(wanted * sqrt(self._effort))) if level.work else 1
        work = 0 if is_wide else round(level.work * self._effort / samples)
        lead = 0.0 if moment.sitting.game.horizon else _CLEAR_LEAD
        found: list[list[float]] = []
        for _ in range(samples):
            search = Search(moment.sample(seat, luck.randbytes(KEY_BYTES)), seat)
            found.append(search.run(work))
            # With nothing hidden and nothing left to chance, more samples would say the same.
            if len(found) == 1 and not search.met_chance and _sees_everything(moment, seat):
                break
            if not is_wide and len(found) >= _SAMPLES_TO_BE_SURE and _is_clear(found, lead):
                break
        return [sum(chances) / len(found) for chances in zip(*found, strict=True)]

    def __repr__(self) -> str:
        return f"<Bot {self._name}>"


def reaction_ms(level: str, luck: Random) -> int:
    """How long a bot takes over one move against a clock: about as long as a person would."""
    return round(1000 * _LEVELS[level].reaction * luck.uniform(0.6, 1.4))


def _sees_everything(moment: Moment, seat: int) -> bool:
    chance = Chance(bytes(KEY_BYTES))
    moment.sitting.game.rules.redeal(moment.state.clone(), seat, chance)
    return not chance.draws


def _is_clear(found: list[list[float]], lead: float) -> bool:
    best = found[0].index(max(found[0]))
    return all(
        chances[best] > 0.99 or chances[best] - sorted(chances)[-2] > lead for chances in found
    )


def bot(level: str = "normal", seed: int | None = None, effort: float = 1.0) -> Bot:
    """A bot of level "random", "easy", "normal" or "hard".

    Effort scales the work that it does, which is counted in positions and never in seconds.
    """
    return Bot(level, seed, effort)
