"""Checks that the rules offer sound moves, repeat from a seed, and can be saved."""

from collections.abc import Mapping
from copy import deepcopy
from random import Random

import msgspec

from ludoteca.conformance.failures import Move, Problem, difference
from ludoteca.engine.game import Result
from ludoteca.engine.moment import Moment, begin
from ludoteca.engine.record import BadRecord, read_record, write_record

OUTSIDE_CHANCE = "Chance from outside the engine"
_USE_THE_REFEREE = (
    "Take chance only from `referee.below` and `referee.shuffled`, read no clock, and keep nothing"
    " that changes outside the state."
)


def check_moves(moment: Moment) -> None:
    """Check that the game has a sound result, or that somebody has a sound list of actions."""
    rules, seats = moment.config.game.rules, range(moment.config.setup.players)
    if result := moment.result:
        if not isinstance(result, Result) or len(result.scores) != len(seats):
            raise Problem("A bad result", f"{result!r} is not a Result with a score for each seat.")
        if {*result.winners} - {*seats} or (result.outcome == "won" and not result.winners):
            raise Problem("A bad result", f"The winners of {result!r} are not seats.")
        return
    if not moment.to_move:
        raise Problem("A dead end", "The game has no result, and `to_move` gives no seat.")
    if not isinstance(moment.to_move, tuple | list) or {*moment.to_move} - {*seats}:
        raise Problem("A bad seat", f"`to_move` gave {moment.to_move!r}, not a tuple of seats.")
    for seat in moment.to_move:
        actions = moment.actions(seat)
        if not isinstance(actions, list):
            raise Problem("A bad action", f"`actions` gave {actions!r:.60}, not a list.")
        if not actions:
            raise Problem(
                "A dead end",
                f"Seat {seat} is due, but has no action. Offer one such as 'pass', skip the seat,"
                " or end the game.",
            )
        if unknown := set(actions).difference(rules.vocabulary):
            raise Problem("A bad action", f"{min(unknown)!r} is offered, but not in `vocabulary`.")
        if twice := [action for action in actions if actions.count(action) > 1]:
            raise Problem("A bad action", f"{twice[0]!r} is offered twice.")


def check_set_up_repeats(moment: Moment) -> None:
    """Check the set-up's log, and that the same seed gives the same position again."""
    config = moment.config
    for entry in moment.entries:
        _check_details(entry.event, entry.details)
    for _ in range(3):
        again = begin(config.game, config.setup.players, config.key, config.setup.options)
        _check_same(moment, again.until_due(), "The same seed was set up twice")


def play_checked(moment: Moment, move: Move) -> Moment:
    """Play a move twice, check that it is the same and changes no earlier state, and return it."""
    kept, rules = deepcopy(moment.state), moment.config.game.rules
    after = moment.play(*move).until_due()
    if moment.state != kept:
        raise Problem(
            "A move changes an earlier state",
            f"{difference(kept, moment.state, 'state')}, before and after its clone was played on."
            " Give that field an exact type, such as list[list[int]], so that `clone` copies it.",
        )
    for entry in after.entries:
        _check_details(entry.event, entry.details)
    _check_same(after, moment.play(*move).until_due(), "The last move was played twice")
    before, now = rules.count_components(moment.state), rules.count_components(after.state)
    if before != now:
        changes = f"lost {dict(before - now)} and gained {dict(now - before)}"
        raise Problem("Components are not conserved", f"The last move {changes}.")
    return after


def _check_details(event: str, details: Mapping[str, object]) -> None:
    """Raise unless each detail of a log entry is of a type that a record can hold."""
    for name, value in details.items():
        if type(value) not in (int, str):
            raise Problem(
                "A bad log entry",
                f"`referee.tell({event!r}, {name}={value!r:.60})` could not be loaded again. A"
                " detail is a whole number or a string: tell each item apart, or join them.",
            )


def _check_same(one: Moment, other: Moment, what: str) -> None:
    """Raise unless two moments have the same state, log and actions."""
    if one.state != other.state:
        found = difference(one.state, other.state, "state")
    elif list(one.entries) != list(other.entries):
        found = difference(one.entries, other.entries, "log")
    elif (actions := [[m.actions(s) for s in m.to_move] for m in (one, other)])[0] != actions[1]:
        found = difference(actions[0], actions[1], "actions")
    else:
        return
    raise Problem(OUTSIDE_CHANCE, f"{what}, and {found}. {_USE_THE_REFEREE}")


def check_saving(moment: Moment, rng: Random) -> None:
    """Check that the state comes back from a record as it was, and that views are plain data."""
    game = moment.config.game
    advice = "Use numbers, strings, lists, tuples, dicts and dataclasses, with exact type hints."
    try:
        msgspec.json.encode([moment.view(seat) for seat in (None, *moment.to_move)])
        alone = Moment(
            moment.config, None, 0, 0, None, "", moment.state, 0, (), False, moment.result, ()
        )
        loaded = read_record(write_record(alone), lambda _: game)
    except (BadRecord, TypeError) as error:
        raise Problem("The game cannot be saved", f"{error} {advice}") from None
    for name in moment.state.__dataclass_fields__:
        if (ours := getattr(moment.state, name)) != (theirs := getattr(loaded.state, name)):
            cause = f"state.{name} is {ours!r:.80}, and comes back as {theirs!r:.80}. {advice}"
            raise Problem("The game cannot be saved", cause)


def check_looking(moment: Moment, rng: Random) -> None:
    """Check that the methods that only read a state leave it as it was."""
    rules, state = moment.config.game.rules, deepcopy(moment.state)
    rules.result(state)
    rules.view(state, None)
    for seat in moment.to_move:
        rules.view(state, seat)
        rules.actions(state, seat)
    if state != moment.state:
        found = difference(moment.state, state, "state")
        cause = (
            f"{found}, before and after `result`, `view` and `actions`. Only `play` may change it."
        )
        raise Problem("Looking changes the state", cause)
