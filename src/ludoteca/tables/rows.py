"""A table as rows of the database, and back."""

import time
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sa

from ludoteca.engine.moment import Moment
from ludoteca.engine.record import Frame, Head, frame_of, head_of, restore
from ludoteca.games import find_box
from ludoteca.tables.seats import Seat
from ludoteca.tables.table import Coaching, Note, Table

Row = dict[str, object]


class Change(NamedTuple):
    """What to write, if the table is still at `version`."""

    table_id: str
    version: int
    row: Row
    # After an undo, the number of the last frame that stays.
    cut: int | None
    frames: list[Row]


def _json(data: object) -> str:
    return msgspec.json.encode(data).decode()


def new_rows(table: Table) -> tuple[Row, list[Row]]:
    row = _changing(table) | {
        "bots_due": _bots_due(table),
        "expires": table.expires,
        "id": table.id,
        "head": _json(head_of(table.moment)),
        "invite_hash": table.invite_hash,
        "coaching": _json(table.coaching),
        "turn_seconds": table.turn_seconds,
        "is_vouched": table.is_vouched,
        "notes": _json(table.notes),
        "chat": _json(table.chat),
    }
    return row, _frames(table, table.moment.history())


def change_of(before: Table, after: Table) -> Change:
    row, number = _changing(after), before.moment.number
    # These have indexes, which a write would dirty even if it changed nothing.
    if (due := _bots_due(after)) or _bots_due(before):
        row["bots_due"] = due
    if after.expires != before.expires:
        row["expires"] = after.expires
    if after.notes is not before.notes:
        row["notes"] = _json(after.notes)
    if after.chat is not before.chat:
        row["chat"] = _json(after.chat)
    cut = after.moment.number if after.moment.number < number else None
    new = takewhile(lambda moment: moment.number > number, after.moment.back())
    return Change(before.id, before.version, row, cut, _frames(after, list(new)))


def _bots_due(table: Table) -> bool:
    only_bots = all(seat.bot for seat in table.seats)
    return (
        bool(table.bots_due()) or (only_bots and not table.moment.result) or table.moment.is_pausing
    )


def _changing(table: Table) -> Row:
    return {
        "version": table.version,
        "seats": _json(table.seats),
        "asked": _json(table.asked),
        "rematch": table.rematch,
        "finished": table.moment.result is not None,
        "updated_at": int(time.time()),
    }


def _frames(table: Table, moments: list[Moment]) -> list[Row]:
    # Whole states, so that a table can go on across a change of rules version.
    return [
        {
            "table_id": table.id,
            "number": moment.number,
            "version": table.version,
            "frame": _json(frame_of(moment, whole=True)),
        }
        for moment in moments
    ]


def table_of(rows: Sequence[sa.Row[Any]], known: Table | None) -> Table:
    """From the table's row joined to its frames: all of them, or those newer than `known`."""
    row, decode = rows[0], msgspec.json.decode
    head, frames = decode(row.head, type=Head), [r.frame for r in rows if r.frame is not None]
    kept = row.last - len(frames)
    moment = next((m for m in known.moment.back() if m.number == kept), None) if known else None
    if frames or not moment:
        decoded = (decode(frame, type=Frame) for frame in frames)
        moment = restore(find_box(head.game), head, decoded, onto=moment)
    return Table(
        id=row.id,
        version=row.version,
        moment=moment,
        seats=decode(row.seats, type=tuple[Seat, ...]),
        asked=decode(row.asked, type=tuple[int, ...]),
        invite_hash=row.invite_hash,
        rematch=row.rematch,
        notes=decode(row.notes, type=tuple[Note, ...]),
        chat=decode(row.chat, type=tuple[Note, ...]),
        coaching=decode(row.coaching, type=Coaching),
        turn_seconds=row.turn_seconds,
        expires=row.expires,
        is_vouched=row.is_vouched,
    )
