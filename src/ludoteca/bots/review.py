"""After a game: how the chances swung, and the moves that cost the most."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from random import Random
from typing import NamedTuple

from ludoteca.bots.appraisal import Appraisal, appraise, luck_of
from ludoteca.bots.beam import Beam
from ludoteca.bots.hints import Hint, explain, ranked
from ludoteca.bots.playouts import POINT, TRUST, play_out
from ludoteca.bots.search import payoffs
from ludoteca.engine.chance import KEY_BYTES
from ludoteca.engine.moment import Moment

_POINTS, _TURNING_POINTS = 200, 3
# How many choices get a glance, with what effort, and how many of those are studied as for a hint.
# So a review never faults a move that was the hint.
_GLANCED, _GLANCE, _STUDIED = 400, 0.01, 7
# Turning points are at least this share of the seats' choices apart.
_APART = 0.06
# A coach's advice beyond this gap only means "never", and the actions in playouts that check it.
_WIDEST_GAP, _PLAYOUTS = 8.0, 300


@dataclass(frozen=True, slots=True)
class TurningPoint:
    # Of the moment at which the choice was faced.
    number: int
    seat: int
    played: str
    better: Hint
    # How much of the seat's chance the move gave up, as far as the seat could know.
    loss: float


@dataclass(frozen=True, slots=True)
class Review:
    # A moment's number and each seat's chance there. The last is the result.
    chances: list[tuple[int, tuple[float, ...]]]
    turning_points: list[TurningPoint]
    # Whether chances and losses measure progress towards the goal, and not the odds of a win.
    is_progress: bool = False


class Choice(NamedTuple):
    place: int
    seat: int
    faced: Moment
    made: Moment


def review(moment: Moment, seats: Sequence[int], effort: float = 1.0) -> Review:
    """Raises ValueError unless the game is over."""
    if not moment.result:
        raise ValueError("Only a finished game can be reviewed.")
    history = moment.history()
    shown = history[: -1 : ceil(len(history) / (_POINTS - 1))]
    return Review(
        [(each.number, _chances(each)) for each in (*shown, moment)],
        _turning_points(_choices(history, seats), effort),
        moment.sitting.game.tutor.judges_progress,
    )


def _chances(moment: Moment) -> tuple[float, ...]:
    result = moment.result
    if result and moment.sitting.game.rules.cooperative:
        return (float(result.outcome in ("won", "completed")),) * len(result.scores)
    return tuple(payoffs(result) if result else moment.sitting.game.judge(moment.state))


def _choices(history: list[Moment], seats: Sequence[int]) -> list[Choice]:
    found: list[Choice] = []
    for faced, made in pairwise(history):
        if made.seat is None or made.seat not in seats:
            continue
        # A resignation is not among the actions, nor a move that a later ruling forbids.
        actions = faced.actions(made.seat)
        if len(actions) > 1 and made.action in actions:
            found.append(Choice(len(found), made.seat, faced, made))
    return found


def _turning_points(choices: list[Choice], effort: float) -> list[TurningPoint]:
    gap, most = max(2, round(_APART * len(choices))), ceil(_GLANCED * min(1.0, 4 * effort))
    if len(choices) > most:
        # Hindsight only chooses where to look. What a move cost is then judged without it.
        choices = sorted(choices, key=_swing)[:most]
    glances = [(_loss(c, *_appraised(c, _GLANCE), 0), c) for c in choices]
    studies = []
    for choice in _well_apart(glances, gap // 2 + 1, _STUDIED):
        found, luck = _appraised(choice, effort)
        loss = _loss(choice, found, luck, round(_PLAYOUTS * effort))
        studies.append((loss, choice, found, luck))
    kept = _well_apart([study[:2] for study in studies], gap, _TURNING_POINTS)
    points = [
        TurningPoint(
            c.faced.number, c.seat, c.made.action, explain(found, c.seat, luck, c.made.action), loss
        )
        for loss, c, found, luck in studies
        if c in kept
    ]
    return sorted(points, key=lambda point: point.number)


def _swing(choice: Choice) -> float:
    return _chances(choice.made)[choice.seat] - _chances(choice.faced)[choice.seat]


def _well_apart(losses: list[tuple[float, Choice]], gap: int, count: int) -> list[Choice]:
    kept: list[Choice] = []
    for loss, choice in sorted(losses, key=lambda pair: -pair[0]):
        if loss > 0 and all(abs(choice.place - other.place) >= gap for other in kept):
            kept.append(choice)
    return kept[:count]


def _appraised(choice: Choice, effort: float) -> tuple[Appraisal, Random]:
    luck = luck_of(choice.faced, choice.seat)
    return appraise(choice.faced, choice.seat, luck, effort, choice.made.action), luck


def _loss(choice: Choice, found: Appraisal, luck: Random, playouts: int) -> float:
    """Nothing, if the move was about as good as the best."""
    game, sample, seat = found.sample.sitting.game, found.sample, choice.seat
    played, better = choice.made.action, ranked(found)[0]
    if played == better or game.tutor.is_blind(sample.state, better):
        return 0.0
    if game.planner:
        if game.planner.routine(sample.state, seat):
            return 0.0
        (ours, end), (theirs, other) = (Beam(sample, seat).whole(a) for a in (better, played))
        is_worse = ours - theirs > game.tutor.trifle
        return game.judge(end)[seat] - game.judge(other)[seat] if is_worse else 0.0
    gap = found.scores[better] - found.scores[played]
    if not found.advice:
        return gap if gap > game.tutor.trifle else 0.0
    gap = min(gap, found.advice[better] - found.advice[played])
    gap = min(game.tutor.regret(played, better, gap), _WIDEST_GAP)
    return _played_out(choice, better, gap, luck, playouts) if gap > game.tutor.trifle else 0.0


def _played_out(choice: Choice, better: str, gap: float, luck: Random, budget: int) -> float:
    """The advice, checked as the hard bot checks it: both actions meet the same luck."""
    moment, seat, total, count = choice.faced, choice.seat, TRUST * POINT * gap, TRUST
    coach = moment.sitting.game.coach
    while budget > 0 and coach and not coach.is_far(moment.state, moment.state):
        sample = moment.sample(seat, luck.randbytes(KEY_BYTES))
        (ours, taken), (theirs, more) = (
            play_out(sample, seat, action) for action in (better, choice.made.action)
        )
        if ours is None or theirs is None:
            break
        total, count, budget = total + ours - theirs, count + 1, budget - taken - more
    return total / count
