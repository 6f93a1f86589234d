"""What each action is worth to a seat, by the game's own way of thinking and with no error."""

from collections.abc import Callable, Mapping
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

import msgspec

from ludoteca.bots.beam import Beam
from ludoteca.bots.playouts import POINT, TRUST, checked
from ludoteca.bots.search import UNWEIGHED, Search, next_chances
from ludoteca.bots.weighing import sees_everything
from ludoteca.engine.chance import KEY_BYTES, derive_key
from ludoteca.engine.moment import Moment

# At effort 1: a deep search's samples and positions, a wide one's samples, and a beam's size.
_DEEP_SAMPLES, _WORK, _WIDE_SAMPLES, _DEPTH, _WIDTH = 6, 7000, 200, 5, 24
# The actions taken in a coach's playouts, and the least effort at which there are any.
_PLAYOUTS, _EARNEST = 600, 0.05


class Appraisal(NamedTuple):
    # By action, for those that were weighed.
    scores: dict[str, float]
    sample: Moment
    # The seats and actions that the search expects in that sample, from a first action on.
    plan: Callable[[str], list[tuple[int, str]]] = lambda action: []
    # A coach's scores before any playouts.
    advice: Mapping[str, float] | None = None


def luck_of(moment: Moment, seat: int) -> Random:
    """The same for the same view, so that asking again tells nothing new."""
    return Random(derive_key(bytes(KEY_BYTES), msgspec.json.encode([seat, moment.view(seat)])))


def appraise(moment: Moment, seat: int, luck: Random, effort: float, also: str = "") -> Appraisal:
    """The action `also` is weighed even if the game's shortlist leaves it out."""
    game, actions = moment.sitting.game, moment.actions(seat)
    sample = moment.sample(seat, luck.randbytes(KEY_BYTES))
    if game.planner:
        width = ceil(_WIDTH * effort)
        return Appraisal(Beam(sample, seat).run(min(_DEPTH, width), width), sample)
    if game.coach:
        return _advised(sample, seat, luck, round(_PLAYOUTS * effort) * (effort >= _EARNEST))
    if game.thinking == "plan":
        return Appraisal(dict(zip(actions, next_chances(sample, seat), strict=True)), sample)
    is_wide = game.thinking == "wide"
    samples = ceil(_WIDE_SAMPLES * effort if is_wide else _DEEP_SAMPLES * sqrt(effort))
    work = 0 if is_wide else round(_WORK * effort / samples)
    first = Search(sample, seat, also)
    found = [first.run(work)]
    if first.met_chance or not sees_everything(moment, seat):
        others = (moment.sample(seat, luck.randbytes(KEY_BYTES)) for _ in range(samples - 1))
        found += [Search(other, seat, also).run(work) for other in others]
    columns = zip(actions, zip(*found, strict=True), strict=True)
    scores = {action: sum(each) / len(each) for action, each in columns if UNWEIGHED not in each}
    return Appraisal(scores, sample, first.plan)


def _advised(sample: Moment, seat: int, luck: Random, trials: int) -> Appraisal:
    game, actions = sample.sitting.game, sample.actions(seat)
    assert game.coach
    advice = dict(zip(actions, game.coach.advise(sample.state, seat, actions), strict=True))
    useful = {a: score for a, score in advice.items() if not game.tutor.is_idle(sample.state, a)}
    totals = checked(sample, seat, luck, useful or advice, trials)
    # In points of advice: how much better each close rival played out than the worst of them.
    gains = {action: total / (TRUST * POINT) - advice[action] for action, total in totals.items()}
    least = min(gains.values())
    scores = {a: score + round(gains.get(a, least) - least, 9) for a, score in advice.items()}
    return Appraisal(scores, sample, advice=advice)
