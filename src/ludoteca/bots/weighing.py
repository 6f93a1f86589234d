"""Choosing by each action's chance of winning, averaged over samples of what is hidden."""

from math import sqrt
from random import Random
from typing import NamedTuple

from ludoteca.bots.search import Search, next_chances
from ludoteca.engine.chance import KEY_BYTES, Chance
from ludoteca.engine.moment import Moment


class Care(NamedTuple):
    samples: int
    # Positions judged over all samples. With none, it looks one action ahead.
    work: int
    # The spread of the error added to each action's chance.
    error: float = 0.0


_DEEP = {"easy": Care(1, 0, 0.04), "normal": Care(4, 600), "hard": Care(12, 20_000)}
_WIDE = {"easy": Care(1, 0, 0.04), "normal": Care(12, 0), "hard": Care(400, 0)}
# Within a horizon each action is a small one, and so is the error.
_NEAR_ERRORS = {"easy": 0.008, "normal": 0.005, "hard": 0.0}
# Thinking wide, more samples alone hardly make a better player, so normal errs in its own moves.
_WIDE_ERROR = 0.04
# Following a plan: how often one of the next best actions is taken by mistake.
_SLIPS = {"easy": 0.15, "normal": 0.05, "hard": 0.01}
# After this many samples, an action that led all of them by this much needs no more thought.
_SAMPLES_TO_BE_SURE, _CLEAR_LEAD = 3, 0.12


def weigh(moment: Moment, seat: int, luck: Random, level: str, effort: float) -> str:
    game = moment.sitting.game
    is_wide = game.thinking == "wide"
    care = (_WIDE if is_wide else _DEEP)[level]
    chances = _chances(moment, seat, luck, care, effort)
    # The smallest error only breaks ties.
    error = (_NEAR_ERRORS[level] if game.horizon else care.error) or 1e-9
    if is_wide and level == "normal" and not moment.waiver(seat):
        error += _WIDE_ERROR / moment.sitting.setup.players
    blurred = [chance + luck.gauss(0, error * game.error) for chance in chances]
    return moment.actions(seat)[blurred.index(max(blurred))]


def follow_the_plan(moment: Moment, seat: int, luck: Random, level: str, effort: float) -> str:
    chances = next_chances(moment.sample(seat, luck.randbytes(KEY_BYTES)), seat)
    ranked = sorted(range(len(chances)), key=lambda n: (-chances[n], luck.random()))
    slips = luck.random() < _SLIPS[level]
    return moment.actions(seat)[luck.choice(ranked[1:3]) if slips else ranked[0]]


def _chances(moment: Moment, seat: int, luck: Random, care: Care, effort: float) -> list[float]:
    samples = max(1, round(care.samples * sqrt(effort))) if care.samples > 1 else 1
    lead = 0.0 if moment.sitting.game.horizon else _CLEAR_LEAD
    found: list[list[float]] = []
    for _ in range(samples):
        search = Search(moment.sample(seat, luck.randbytes(KEY_BYTES)), seat)
        found.append(search.run(round(care.work * effort / samples)))
        # With nothing hidden and nothing left to chance, more samples would say the same.
        if len(found) == 1 and not search.met_chance and sees_everything(moment, seat):
            break
        if care.work and len(found) >= _SAMPLES_TO_BE_SURE and _is_clear(found, lead):
            break
    return [sum(chances) / len(found) for chances in zip(*found, strict=True)]


def sees_everything(moment: Moment, seat: int) -> bool:
    chance = Chance(bytes(KEY_BYTES))
    moment.sitting.game.rules.redeal(moment.state.clone(), seat, chance)
    return not chance.draws


def _is_clear(found: list[list[float]], lead: float) -> bool:
    best = found[0].index(max(found[0]))
    return all(
        chances[best] > 0.99 or chances[best] - sorted(chances)[-2] > lead for chances in found
    )
