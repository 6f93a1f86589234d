"""One table in memory: the single way to change it, and those who wait to hear of changes."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from ludoteca.tables.errors import Conflict, Forbidden, Invalid
from ludoteca.tables.store import Store
from ludoteca.tables.table import Seat, Table, clean_name, hashed, new_secret

# Who takes over when a player resigns from a game that others can finish.
STAND_IN = "normal"


class Room:
    def __init__(self, table: Table, store: Store, on_change: Callable[["Room"], None]) -> None:
        self.table = table
        # Each is set whenever the table changes.
        self.watchers: set[asyncio.Event] = set()
        self._store = store
        self._on_change = on_change
        self._turn = asyncio.Lock()

    async def change(self, edit: Callable[[Table], Table]) -> Table:
        """Apply an edit to the latest table. It is on disk before anyone hears of it."""
        # Shielded, so that memory follows the disk even if the caller goes away in between.
        return await asyncio.shield(self._change(edit))

    async def _change(self, edit: Callable[[Table], Table]) -> Table:
        async with self._turn:
            before = self.table
            after = edit(before)
            try:
                await asyncio.to_thread(self._store.save, before, after)
            except Conflict:
                stored = await asyncio.to_thread(self._store.load, before.id)
                self._publish(stored or before)
                raise
            self._publish(after)
            return after

    def _publish(self, table: Table) -> None:
        self.table = table
        for watcher in self.watchers:
            watcher.set()
        self._on_change(self)

    async def play(self, seat: int, decision: str, action: str) -> Table:
        def edit(table: Table) -> Table:
            if decision != table.decision(seat):
                raise Conflict("stale")
            return table.at(table.moment.play(seat, action), seat)

        return await self.change(edit)

    async def undo(self, seat: int, decision: str | None = None) -> Table:
        def edit(table: Table) -> Table:
            if decision not in (None, table.decision(seat)):
                raise Conflict("stale")
            return table.at(table.moment.undo(seat), seat)

        return await self.change(edit)

    async def resign(self, seat: int) -> Table:
        def edit(table: Table) -> Table:
            others = [other for number, other in enumerate(table.seats) if number != seat]
            goes_on = len(others) > 1 or table.moment.sitting.game.rules.cooperative
            if goes_on and not table.moment.result and any(not other.bot for other in others):
                return table.with_seat(seat, Seat(bot=STAND_IN))
            return table.at(table.moment.resign(seat), seat)

        return await self.change(edit)

    async def join(self, invite: str, seat: int, name: str) -> str:
        """Take an open seat; returns its token."""
        token = new_secret()

        def edit(table: Table) -> Table:
            if hashed(invite) != table.invite_hash:
                raise Forbidden("bad-invite")
            if seat not in range(len(table.seats)):
                raise Invalid("no-seat", last=len(table.seats) - 1)
            if not table.seats[seat].is_open:
                raise Conflict("seat-taken")
            return table.with_seat(seat, Seat(clean_name(name), hashed(token)))

        await self.change(edit)
        return token

    async def replace_token(self, old: str) -> str:
        """Give a seat a new token; the old one stops working."""
        token = new_secret()

        def edit(table: Table) -> Table:
            seat = table.seat_of(old)
            return table.with_seat(seat, replace(table.seats[seat], token_hash=hashed(token)))

        await self.change(edit)
        return token
