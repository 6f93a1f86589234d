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
from ludoteca.engine.moment import Moment, begin
from ludoteca.games import find_box
from ludoteca.guides.lessons import Lesson
from ludoteca.tables.adviser import Adviser
from ludoteca.tables.croupier import Croupier
from ludoteca.tables.errors import Conflict, Invalid, NotFound
from ludoteca.tables.room import Room
from ludoteca.tables.store import Store
from ludoteca.tables.table import BOT_PREFIX, Coaching, Seat, Table, hashed, new_seat, new_secret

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
        self.adviser = Adviser()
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
        await asyncio.to_thread(self.adviser.close)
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
        carry: Json | None,
        coaching: Coaching,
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
        table = replace(table, coaching=coaching)
        await asyncio.to_thread(self._store.create, table)
        return Opened(self._admit(table), [token for _, token in seated], invite)

    async def open_lesson(self, lesson: Lesson) -> Opened:
        opening = await asyncio.to_thread(lambda: lesson.opening)
        coaching = Coaching(lesson=lesson.plan.id)
        return await self._open_for_one(opening, lesson.plan.seat, "", "easy", coaching)

    async def play_on(self, old: Table, number: int, seat: int, level: str) -> Opened:
        """From a moment of a finished game, against bots.

        Its record is public, so the luck to come and all that the seat had not seen are new.
        """
        if not old.moment.result:
            raise Conflict("not-over")
        if seat not in range(len(old.seats)):
            raise Invalid("no-seat", last=len(old.seats) - 1)
        if number not in range(old.moment.number):
            raise Invalid("no-moment", last=old.moment.number - 1)
        past = old.moment.history()[number]
        moment = past.sample(seat, make_key(None), past.log(seat))
        return await self._open_for_one(moment, seat, old.seats[seat].name, level, Coaching())

    async def _open_for_one(
        self, moment: Moment, seat: int, name: str, level: str, coaching: Coaching
    ) -> Opened:
        seated = [
            new_seat("human" if number == seat else BOT_PREFIX + level, name)
            for number in range(moment.sitting.setup.players)
        ]
        invite = new_secret()
        table = _table_at(moment, tuple(seat for seat, _ in seated), hashed(invite))
        table = replace(table, coaching=coaching)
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
        coaching = Coaching(hints=old.coaching.hints)
        new = replace(new, notes=old.notes if carry else (), coaching=coaching)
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
    return _table_at(begin(game, len(seats), make_key(None), options, carry), seats, invite_hash)


def _table_at(moment: Moment, seats: tuple[Seat, ...], invite_hash: str) -> Table:
    return Table(secrets.token_hex(8), 0, moment, seats, (0,) * len(seats), invite_hash)
