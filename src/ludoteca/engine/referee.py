"""What the rules use during a move to draw random numbers and to write the log."""

from msgspec import field

from ludoteca.engine.chance import Chance
from ludoteca.engine.log import EVERYONE, Entry


class Referee(Chance):
    """Supplies random numbers, collects log entries, and notes when a move reveals something."""

    entries: list[Entry] = field(default_factory=list)
    revealed: bool = False

    def reveal(self, card: int, audience: int) -> None:
        """Note that a pile has shown a card to an audience that had not seen it."""
        self.revealed = True

    def tell(self, event: str, audience: int = EVERYONE, /, **details: int | str) -> None:
        """Add an entry to the log, for this audience."""
        self.entries.append(Entry(event, details, audience))


class SilentReferee(Referee):
    """A referee that keeps no log, for search."""

    def tell(self, event: str, audience: int = EVERYONE, /, **details: int | str) -> None:
        pass
