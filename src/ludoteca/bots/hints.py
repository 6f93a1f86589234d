"""A good move and why: the bot's choice, and the terms of its judgement that speak for it."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from ludoteca.bots.appraisal import Appraisal, appraise, luck_of
from ludoteca.bots.beam import Beam
from ludoteca.bots.search import Search, payoffs
from ludoteca.engine.chance import KEY_BYTES
from ludoteca.engine.moment import Moment
from ludoteca.engine.tutor import Case, Hint, Reason, Terms, Verdict, because

__all__ = ["Hint", "hint"]

# The next best actions that a choice is compared with, and the samples that average out its dice.
_RIVALS, _SAMPLES = 3, 8
_LONGEST_MOVE = 16
# What a term's rise from the present position counts for, beside its lead over the rivals.
_RISE = 0.5
# A term is worth naming if it counts for this share of the weightiest.
_NOTABLE = 0.15
# Chances above and below which a search has seen the game end.
_WON, _LOST = 0.99, 0.01


class Line(NamedTuple):
    actions: tuple[str, ...]
    end: Moment


def hint(moment: Moment, seat: int, effort: float = 1.0) -> Hint:
    """From only what the seat knows. Raises ValueError if the seat is not due."""
    if not moment.actions(seat):
        raise ValueError(f"Seat {seat!r} has no move to make now.")
    if len(moment.actions(seat)) == 1:
        return Hint(moment.actions(seat)[0], verdict="only")
    luck = luck_of(moment, seat)
    return explain(appraise(moment, seat, luck, effort), seat, luck)


def ranked(found: Appraisal) -> list[str]:
    """The actions that could be a hint, best first."""
    tutor, state = found.sample.sitting.game.tutor, found.sample.state
    useful = [action for action in found.scores if not tutor.is_idle(state, action)]
    return sorted(useful or found.scores, key=lambda action: -found.scores[action])


def explain(found: Appraisal, seat: int, luck: Random, against: str = "") -> Hint:
    """The best action, as compared with the next best or else with the action `against`."""
    sample, scores, (best, *others) = found.sample, found.scores, ranked(found)
    game = sample.sitting.game
    if game.tutor.is_blind(sample.state, best):
        return Hint(best, verdict="blind")
    if game.planner and not others:
        # A beam keeps only the actions that are still in the running.
        others = [action for action in _first_moves(sample, seat) if action != best]
    compared = [best, *([against] if against else others[:_RIVALS])]
    lines = [_follow(sample, seat, action, found.plan(action)) for action in compared]
    threats = (
        (a for mover, a in found.plan(compared[1]) if mover != seat) if lines[1:] else iter(())
    )
    case = Case(
        seat=seat,
        before=sample.state,
        line=lines[0].actions,
        after=lines[0].end.state,
        rival=compared[1] if lines[1:] else "",
        instead=lines[1].end.state if lines[1:] else sample.state,
        threat=next(threats, ""),
        leading=_leading(sample, seat, lines, luck),
        scores=scores,
    )
    decisive = _decisive(found, case, lines[0].end)
    reasons = decisive if lines[0].end.result and decisive else decisive + _grounds(sample, case)
    if found.advice and any(
        found.advice[a] - found.advice[best] > game.tutor.trifle for a in others
    ):
        reasons[1:] = [because("played-out")]
    is_even = not decisive and _is_even(found, seat, best)
    verdict: Verdict = "even" if is_even else "best"
    return Hint(best, tuple(reasons[: 1 if is_even else 2]), verdict)


def _is_even(found: Appraisal, seat: int, best: str) -> bool:
    """An action that was not even worth weighing is no equal of the best."""
    tutor, state = found.sample.sitting.game.tutor, found.sample.state
    others = [a for a in found.sample.actions(seat) if a != best and not tutor.is_idle(state, a)]
    floor = found.scores[best] - tutor.trifle
    return bool(others) and all(found.scores.get(action, floor) > floor for action in others)


def _grounds(sample: Moment, case: Case[Any]) -> list[Reason]:
    found = sample.sitting.game.tutor.reasons(case)
    return list({reason.name: reason for reason in found}.values())


def _decisive(found: Appraisal, case: Case[Any], end: Moment) -> list[Reason]:
    """A search that has seen the game end needs no other reason."""
    game, best = end.sitting.game, found.scores[case.action]
    if game.planner or game.coach or game.tutor.judges_progress:
        return []
    if best > _WON:
        is_now = end.result and payoffs(end.result)[case.seat] == 1
        return [because("wins-now" if is_now else "wins-soon")]
    losing = sum(score < _LOST for score in found.scores.values())
    is_narrow = 2 * losing >= len(found.scores) and best > 3 * _LOST
    return [because("staves-off")] if is_narrow and game.thinking == "deep" else []


def _first_moves(sample: Moment, seat: int) -> list[str]:
    worths = Beam(sample, seat).run(1, 1)
    return sorted(worths, key=lambda action: -worths[action])


def _follow(sample: Moment, seat: int, action: str, plan: Sequence[tuple[int, str]] = ()) -> Line:
    """To the end of the whole move: as planned, and then one action ahead at a time."""
    tutor, actions, now = sample.sitting.game.tutor, [action], sample.play(seat, action)
    while (
        len(actions) < _LONGEST_MOVE
        and seat in now.to_move
        and tutor.is_midway(sample.state, now.state, seat)
    ):
        actions.append(plan[len(actions)][1] if len(actions) < len(plan) else _next(now, seat))
        now = now.play(seat, actions[-1])
    return Line(tuple(actions), now)


def _next(sample: Moment, seat: int) -> str:
    if sample.sitting.game.planner:
        return _first_moves(sample, seat)[0]
    chances = Search(sample, seat).run(0)
    return sample.actions(seat)[chances.index(max(chances))]


def _leading(sample: Moment, seat: int, lines: list[Line], luck: Random) -> tuple[str, ...]:
    game = sample.sitting.game
    if game.coach:
        return ()
    trials = [(sample, lines)]
    if game.thinking == "wide" and game.rules.hides:
        for _ in range(_SAMPLES - 1):
            other = sample.sample(seat, luck.randbytes(KEY_BYTES))
            trials.append((other, [_follow(other, seat, line.actions[0]) for line in lines]))
    leads: Counter[str] = Counter()
    rises: Counter[str] = Counter()
    for start, (chosen, *rivals) in trials:
        now = game.tutor.terms(start.state, seat)
        ours = _terms(chosen, seat, now)
        rises.update(_less(ours, now))
        for rival in rivals:
            lead = _less(ours, _terms(rival, seat, now))
            leads.update({term: by / len(rivals) for term, by in lead.items()})
    weights = {term: leads[term] + _RISE * max(0.0, rises[term]) for term in rises | leads}
    floor = max(_NOTABLE * max(weights.values(), default=0), 1e-9)
    return tuple(sorted((t for t in weights if weights[t] >= floor), key=lambda t: -weights[t]))


def _terms(line: Line, seat: int, now: Terms) -> Terms:
    """A finished game is not judged."""
    return now if line.end.result else line.end.sitting.game.tutor.terms(line.end.state, seat)


def _less(ours: Terms, theirs: Terms) -> Terms:
    return {term: ours.get(term, 0) - theirs.get(term, 0) for term in ours | theirs}
