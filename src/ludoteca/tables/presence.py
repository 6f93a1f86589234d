"""Who is at a table: its open pages, callers of the API, and those on other servers."""

import asyncio
from dataclasses import dataclass, field
from time import monotonic

from ludoteca.tables.table import Table

# Seconds for which a call to the HTTP API, or another server's word, counts as being here.
LINGER = 10.0
# Stands among the seats for any open page, a spectator's too.
WATCHING = -1
# Added to a seat that has a page in sight, and is not only calling the API.
LOOKING = 100


@dataclass(eq=False, slots=True)
class Page:
    """An open page of the table."""

    token_hashes: frozenset[str]
    # Behind another tab, or on a phone that has been put away.
    is_hidden: bool = False
    # Set whenever there is something new for it.
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    # Pieces that players have pointed at, each with the seat that did.
    pings: tuple[tuple[int, str], ...] = ()


class Presence:
    def __init__(self) -> None:
        self.pages: set[Page] = set()
        self.here: frozenset[int] = frozenset()
        self.everywhere: frozenset[int] = frozenset()
        self._calls: dict[int, float] = {}
        self._elsewhere: dict[str, tuple[float, frozenset[int]]] = {}
        # Nobody has been away for longer than this server has had the table.
        self._opened = monotonic()
        self._left: dict[int, float] = {}

    def called(self, seat: int) -> None:
        self._calls[seat] = monotonic()

    def heard(self, server: str, seats: frozenset[int]) -> None:
        self._elsewhere[server] = monotonic(), seats

    def count(self, table: Table) -> bool:
        """Work out who is here now. Returns whether that has changed."""
        now, tokens = monotonic(), {token for page in self.pages for token in page.token_hashes}
        here = {number for number, seat in enumerate(table.seats) if seat.token_hash in tokens}
        seen = {token for page in self.pages if not page.is_hidden for token in page.token_hashes}
        here.update([seat + LOOKING for seat in here if table.seats[seat].token_hash in seen])
        here.update(seat for seat, at in self._calls.items() if now - at < LINGER)
        self.here = frozenset(here | {WATCHING} if self.pages else here)
        before = self.everywhere
        self.everywhere = self.here.union(
            *(seats for at, seats in self._elsewhere.values() if now - at < LINGER)
        )
        self._left.update(dict.fromkeys(before - self.everywhere, now))
        return before != self.everywhere

    @property
    def is_watched(self) -> bool:
        return WATCHING in self.everywhere

    @property
    def has_a_player(self) -> bool:
        return bool(self.everywhere - {WATCHING})

    def is_looking(self, seat: int) -> bool:
        """Whether the seat has a page in sight. Someone may pocket their phone after a move."""
        return seat + LOOKING in self.everywhere

    def away_for(self, seat: int) -> float:
        """Seconds, and 0 for someone who is here."""
        return 0 if seat in self.everywhere else monotonic() - self._left.get(seat, self._opened)
