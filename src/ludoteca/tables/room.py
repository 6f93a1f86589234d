"""One table in memory: the single way to change it, and those who wait to hear of changes."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ludoteca.engine.moment import Moment
from ludoteca.tables.clock import Clock
from ludoteca.tables.errors import Conflict, Forbidden, Invalid
from ludoteca.tables.store import Store
from ludoteca.tables.table import MAX_NOTES, Seat, Table, clean_name, hashed, new_note, new_secret

# Who takes over when a player resigns from a game that others can finish.
STAND_IN = "normal"
# Seconds for which a seat that plays through the HTTP API keeps the clock running.
PRESENT_AFTER_A_CALL = 10.0


@dataclass(eq=False, slots=True)
class Page:
    """An open page of the table."""

    token_hashes: frozenset[str]
    # Set whenever there is something new for it.
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    # Pieces that players have pointed at, each with the seat that did.
    pings: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=8))


class Room:
    def __init__(
        self, table: Table, store: Store, on_change: Callable[["Room"], None], speed: float
    ) -> None:
        self.table = table
        self.clock = Clock(speed)
        self.pages: set[Page] = set()
        self._store = store
        self._on_change = on_change
        self._turn = asyncio.Lock()
        self._last_call: asyncio.TimerHandle | None = None
        self._run_clock()

    def enter(self, page: Page) -> None:
        self.pages.add(page)
        self._announce()

    def leave(self, page: Page) -> None:
        self.pages.discard(page)
        self._announce()

    def called(self) -> None:
        """A seat has used the HTTP API, and counts as present for a while."""
        was_away, loop = self._last_call is None, asyncio.get_running_loop()
        if self._last_call:
            self._last_call.cancel()
        self._last_call = loop.call_later(PRESENT_AFTER_A_CALL, self._caller_left)
        if was_away and self._run_clock():
            self._announce()

    def _caller_left(self) -> None:
        self._last_call = None
        if self._run_clock():
            self._announce()

    def _run_clock(self) -> bool:
        """Time passes while a person with a seat is here. Returns whether that changed."""
        hashes = {seat.token_hash for seat in self.table.seats}
        here = self._last_call is not None or any(p.token_hashes & hashes for p in self.pages)
        attended = (
            here or self.table.moment.is_pausing or all(seat.bot for seat in self.table.seats)
        )
        return self.clock.run(attended and self.table.is_timed)

    @property
    def present(self) -> Moment:
        """The latest moment with the time since, short of any event, which needs a change."""
        moment = self.table.moment
        return moment.advance(min(self.clock.unspent, (moment.deadline or 0) - 1))

    async def change(self, edit: Callable[[Table], Table]) -> Table:
        """Apply an edit to the latest table. It is on disk before anyone hears of it."""
        # Shielded, so that memory follows the disk even if the caller goes away in between.
        return await asyncio.shield(self._change(edit))

    async def _change(self, edit: Callable[[Table], Table]) -> Table:
        async with self._turn:
            before, passed = self.table, self.clock.unspent
            after = edit(before.after(passed))
            while not self.pages and after.moment.is_pausing and after.is_timed:
                after = after.after(after.moment.deadline or 0)
            try:
                await asyncio.to_thread(self._store.save, before, after)
            except Conflict:
                stored = await asyncio.to_thread(self._store.load, before.id)
                self.table = stored or before
                # Whoever wrote first has counted the time that passed.
                self.clock.spend(self.clock.unspent)
                self._announce()
                raise
            self.clock.spend(passed if after.is_timed else self.clock.unspent)
            self.table = after
            self._announce()
            return after

    def _announce(self) -> None:
        self._run_clock()
        for page in self.pages:
            page.changed.set()
        self._on_change(self)

    async def set_order(self, seat: int, decision: str | None, kind: str | None) -> Table:
        """Give a standing order, which is an answer and can be stale; or with None withdraw it."""

        def edit(table: Table) -> Table:
            waiver, order = table.moment.waiver(seat), None
            if kind is not None:
                if decision != table.decision(seat):
                    raise Conflict("stale")
                if not waiver or kind not in waiver.orders:
                    raise Conflict("no-order")
                order = kind, waiver.orders[kind]
            return table.with_seat(seat, replace(table.seats[seat], order=order))

        return await self.change(edit)

    async def play(self, seat: int, decision: str, action: str, *, by_person: bool = True) -> Table:
        def edit(table: Table) -> Table:
            if decision != table.decision(seat):
                raise Conflict("stale")
            return table.played(seat, action, by_person=by_person)

        return await self.change(edit)

    async def undo(self, seat: int, decision: str | None = None) -> Table:
        def edit(table: Table) -> Table:
            if decision not in (None, table.decision(seat)):
                raise Conflict("stale")
            if table.lesson:
                raise Conflict("in-lesson")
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

    async def add_note(self, seat: int, text: str) -> Table:
        note = new_note(seat, text)

        def edit(table: Table) -> Table:
            if len(table.notes) >= MAX_NOTES:
                raise Invalid("many-notes", limit=MAX_NOTES)
            return replace(table, version=table.version + 1, notes=(*table.notes, note))

        return await self.change(edit)

    async def remove_note(self, note_id: str) -> Table:
        def edit(table: Table) -> Table:
            kept = tuple(note for note in table.notes if note.id != note_id)
            return replace(table, version=table.version + 1, notes=kept)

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
