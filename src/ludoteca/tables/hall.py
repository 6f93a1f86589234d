"""All the tables of one server: opening them and finding them."""

import asyncio
import logging
import re
import secrets
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakValueDictionary

from ludoteca.engine.carry import BadCarry
from ludoteca.engine.chance import make_key
from ludoteca.engine.game import Game, Json
from ludoteca.engine.moment import begin
from ludoteca.games import find_box
from ludoteca.tables.croupier import Croupier
from ludoteca.tables.errors import Conflict, Invalid, NotFound
from ludoteca.tables.room import Room
from ludoteca.tables.store import Store
from ludoteca.tables.table import Seat, Table, hashed, new_seat, new_secret

logger = logging.getLogger(__name__)

_RECENT_LOOKUPS = 300
_TABLE_ID = re.compile(r"[0-9a-f]{16}")


class Opened(NamedTuple):
    """A new table, with the secrets that are never seen again."""

    room: Room
    tokens: list[str | None]
    invite: str


class Hall:
    def __init__(self, store: Store, croupier: Croupier) -> None:
        self._store = store
        self._croupier = croupier
        # A room lives while a request, a watcher or a bot holds it, or while it is recent.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: deque[Room] = deque(maxlen=_RECENT_LOOKUPS)

    async def wake(self) -> None:
        """Take up the tables whose bots were due when the server last stopped."""
        for table_id in await asyncio.to_thread(self._store.waiting_for_bots):
            try:
                await self.find(table_id)
            except ValueError:
                logger.exception("Table %s cannot be opened", table_id)

    async def close(self) -> None:
        await self._croupier.close()
        self._store.close()

    async def find(self, table_id: str) -> Room:
        room = self._rooms.get(table_id)
        if room is None:
            if not _TABLE_ID.fullmatch(table_id):
                raise NotFound("no-table")
            table = await asyncio.to_thread(self._store.load, table_id)
            if table is None:
                raise NotFound("no-table")
            room = self._rooms.get(table_id) or self._admit(table)
        self._recent.append(room)
        return room

    async def open(
        self,
        game_id: str,
        kinds: Sequence[str],
        names: Sequence[str],
        options: Mapping[str, object],
        carry: Json | None = None,
    ) -> Opened:
        if len(names) > len(kinds):
            raise Invalid("names")
        named = [*names, *[""] * (len(kinds) - len(names))]
        seated = [new_seat(kind, name) for kind, name in zip(kinds, named, strict=True)]
        invite, seats = new_secret(), tuple(seat for seat, _ in seated)
        try:
            table = _new_table(find_box(game_id), seats, options, hashed(invite), carry)
        except BadCarry as error:
            raise Invalid("carry", cause=error.cause) from None
        except ValueError as error:
            raise Invalid("setup", cause=str(error)) from None
        await asyncio.to_thread(self._store.create, table)
        return Opened(self._admit(table), [token for _, token in seated], invite)

    async def rematch(self, room: Room) -> str:
        """The same people and options, whose tokens work at the new table.

        A campaign goes on with everyone in place. Otherwise each moves one seat on.
        """
        old = room.table
        if not old.moment.result:
            raise Conflict("not-over")
        if old.rematch:
            return old.rematch
        sitting, carry = old.moment.sitting, old.moment.result.carry
        people = old.seats if carry else (*old.seats[1:], old.seats[0])
        seats = tuple(replace(seat, order=None) for seat in people)
        new = _new_table(sitting.game, seats, sitting.setup.options, old.invite_hash, carry)
        new = replace(new, notes=old.notes if carry else ())
        await asyncio.to_thread(self._store.create, new)
        # Of two who ask at once, the first to get here decides which table it is.
        table = await room.change(
            lambda t: replace(t, version=t.version + 1, rematch=t.rematch or new.id)
        )
        assert table.rematch
        await self.find(table.rematch)
        return table.rematch

    def _admit(self, table: Table) -> Room:
        room = Room(table, self._store, self._croupier.attend, self._croupier.speed)
        self._rooms[table.id] = room
        self._recent.append(room)
        self._croupier.attend(room)
        return room


def _new_table(
    game: Game,
    seats: tuple[Seat, ...],
    options: Mapping[str, object],
    invite_hash: str,
    carry: Json | None,
) -> Table:
    moment = begin(game, len(seats), make_key(None), options, carry)
    return Table(secrets.token_hex(8), 0, moment, seats, (0,) * len(seats), invite_hash)
