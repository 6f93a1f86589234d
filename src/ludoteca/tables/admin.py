"""Changes made straight to a table's row, by the host or for a player.

They need no game code, so they work on a table that cannot be opened. Each raises the table's
version, and so any server that has it loaded reads it again.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

import msgspec
import sqlalchemy as sa

from ludoteca.engine.game import Json
from ludoteca.engine.record import Head
from ludoteca.storage.schema import archives, frames, tables
from ludoteca.tables.seats import Seat


def read_seats(text: str) -> tuple[Seat, ...]:
    """Return a row's seats, or none if they are damaged."""
    try:
        return msgspec.json.decode(text.encode(errors="replace"), type=tuple[Seat, ...])
    except msgspec.DecodeError:
        return ()


def change_seat(
    connection: sa.Connection, table_id: str, token_hash: str, change: Callable[[Seat], Seat]
) -> int | None:
    """Change the seat that a token holds. Return its number, or None if there is no such seat."""
    is_table = tables.c.id == table_id
    # An update first, since it takes the lock that a server's next move must wait for.
    bump = tables.update().where(is_table).values(version=tables.c.version + 1)
    seats = list(read_seats(connection.scalar(bump.returning(tables.c.seats)) or ""))
    for number, seat in enumerate(seats):
        if seat.token_hash == token_hash:
            seats[number] = change(seat)
            text = msgspec.json.encode(seats).decode()
            connection.execute(tables.update().where(is_table).values(seats=text))
            return number
    return None


def with_token(token_hash: str) -> Callable[[Seat], Seat]:
    """Return the change that gives a seat a new token, and stops notifications to its devices."""
    return lambda seat: replace(seat, token_hash=token_hash, devices=(), receipt=None)


def delete_tables(connection: sa.Connection, ids: Collection[str]) -> int:
    """Delete tables, and return how many there were. Their clubs keep the results."""
    for part in (frames, archives):
        connection.execute(part.delete().where(part.c.table_id.in_(ids)))
    return connection.execute(tables.delete().where(tables.c.id.in_(ids))).rowcount


def summary(row: sa.Row[Any]) -> Json:
    """Return what a list says of a table. It holds none of the game's secrets."""
    try:
        game = msgspec.json.decode(row.head.encode(errors="replace"), type=Head).game
    except msgspec.DecodeError:
        game = ""
    names = [seat.name for seat in read_seats(row.seats)]
    return {
        "id": row.id,
        "game": game,
        "names": names,
        "finished": row.finished,
        "updated_at": row.updated_at,
    }
