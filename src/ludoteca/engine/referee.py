"""What the rules use during a move to draw random numbers and to write the log."""

from ludoteca.engine.chance import Chance
from ludoteca.engine.log import EVERYONE, Entry


class Referee(Chance):
    """Supplies random numbers, collects log entries, and notes when a move reveals something."""

    __slots__ = ("entries", "revealed")

    def __init__(self, key: bytes, draws: int = 0) -> None:
        self.key = key
        self.draws = draws
        self.entries: list[Entry] = []
        self.revealed = False

    def reveal(self, card: int, audience: int) -> None:
        """Note that a pile has shown a card to an audience that had not seen it."""
        self.revealed = True

    def tell(self, event: str, audience: int = EVERYONE, /, **details: int | str) -> None:
        """Add an entry to the log, for this audience."""
        # Twice as quick as calling `Entry`, and most moves tell something.
        self.entries.append(tuple.__new__(Entry, (event, details, audience)))


class SilentReferee(Referee):
    """A referee that keeps no log, for search."""

    __slots__ = ()

    def tell(self, event: str, audience: int = EVERYONE, /, **details: int | str) -> None:
        pass
