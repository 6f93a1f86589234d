"""The ways in which a table comes to be: new, a rematch, a lesson, or from an old game."""

import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ludoteca.engine.carry import BadCarry
from ludoteca.engine.chance import make_key
from ludoteca.engine.game import Json
from ludoteca.engine.moment import Moment, begin
from ludoteca.games import find_box
from ludoteca.guides.lessons import Lesson
from ludoteca.tables.errors import Conflict, Invalid
from ludoteca.tables.seats import BOT_PREFIX, Seat, hashed, new_seat, new_secret
from ludoteca.tables.table import Coaching, Table

# Each seat with its token.
_Seated = Sequence[tuple[Seat, str | None]]


class Opened(NamedTuple):
    """A new table, with the secrets that are never seen again."""

    table: Table
    tokens: list[str | None]
    invite: str


def new_game(
    game_id: str,
    kinds: Sequence[str],
    names: Sequence[str],
    options: Mapping[str, object],
    carry: Json | None,
    coaching: Coaching,
    turn_seconds: int | None,
) -> Opened:
    if len(names) > len(kinds):
        raise Invalid("names")
    named = [*names, *[""] * (len(kinds) - len(names))]
    seated = [new_seat(kind, name) for kind, name in zip(kinds, named, strict=True)]
    moment = _set_up(game_id, len(seated), options, carry)
    # A carry may be the only copy of a campaign.
    expires = carry is None and not all(seat.bot for seat, _ in seated)
    return _open(moment, seated, coaching=coaching, turn_seconds=turn_seconds, expires=expires)


def lesson_table(lesson: Lesson) -> Opened:
    seated = _one_among_bots(lesson.opening, lesson.plan.seat, "", "easy")
    return _open(lesson.opening, seated, coaching=Coaching(lesson=lesson.plan.id), expires=True)


def play_on(old: Table, number: int, seat: int, level: str) -> Opened:
    """From a moment of a finished game, against bots.

    Its record is public, so the luck to come and all that the seat had not seen are new.
    """
    if not old.moment.result:
        raise Conflict("not-over")
    if not old.is_vouched:
        raise Conflict("not-vouched")
    old.check_seat(seat)
    if number not in range(old.moment.number):
        raise Invalid("no-moment", last=old.moment.number - 1)
    past = old.moment.history()[number]
    moment = past.sample(seat, make_key(None), past.log(seat))
    return _open(moment, _one_among_bots(moment, seat, old.seats[seat].name, level), expires=True)


def rematch(old: Table) -> Table:
    """The same people and options, whose tokens work at the new table.

    A campaign goes on with everyone in place. Otherwise each moves one seat on.
    """
    if not old.moment.result:
        raise Conflict("not-over")
    if old.lesson:
        raise Conflict("in-lesson")
    sitting, carry = old.moment.sitting, old.moment.result.carry
    people = old.seats if carry else (*old.seats[1:], old.seats[0])
    seats = [
        replace(seat, order=None, covered_from=None, bot=None if seat.token_hash else seat.bot)
        for seat in people
    ]
    moment = _set_up(sitting.game.id, len(seats), sitting.setup.options, carry)
    return _table_at(
        moment,
        seats,
        old.invite_hash,
        notes=old.notes if carry else (),
        chat=old.chat if carry else (),
        coaching=Coaching(hints=old.coaching.hints),
        turn_seconds=old.turn_seconds,
    )


def exhibit(moment: Moment, *, is_vouched: bool) -> Opened:
    """A finished game from a file. Its seats are held by tokens that nobody is given."""
    seated = [(new_seat("human", "")[0], None) for _ in range(moment.sitting.setup.players)]
    return _open(moment, seated, expires=True, is_vouched=is_vouched)._replace(invite="")


def _set_up(game: str, players: int, options: Mapping[str, object], carry: Json | None) -> Moment:
    try:
        return begin(find_box(game), players, make_key(None), options, carry)
    except BadCarry as error:
        raise Invalid("carry", cause=error.cause) from None
    except ValueError as error:
        raise Invalid("setup", cause=str(error)) from None


def _one_among_bots(moment: Moment, seat: int, name: str, level: str) -> _Seated:
    seats = range(moment.sitting.setup.players)
    return [new_seat("human" if number == seat else BOT_PREFIX + level, name) for number in seats]


def _open(moment: Moment, seated: _Seated, **fields: Any) -> Opened:
    invite = new_secret()
    table = _table_at(moment, [seat for seat, _ in seated], hashed(invite), **fields)
    return Opened(table, [token for _, token in seated], invite)


def _table_at(moment: Moment, seats: Sequence[Seat], invite_hash: str, **fields: Any) -> Table:
    timed = tuple(replace(seat, due_since=int(time.time())) for seat in seats)
    return Table(secrets.token_hex(8), 0, moment, timed, (0,) * len(seats), invite_hash, **fields)
