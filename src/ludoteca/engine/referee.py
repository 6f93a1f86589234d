"""The rules' only way to the outside while they carry out a move."""

from ludoteca.engine.chance import Chance
from ludoteca.engine.log import EVERYONE, Entry


class Referee(Chance):
    """Supplies chance, takes the log, and notices what would make a take-back unfair."""

    __slots__ = ("entries", "revealed")

    def __init__(self, key: bytes, draws: int = 0) -> None:
        self.key = key
        self.draws = draws
        self.entries: list[Entry] = []
        self.revealed = False

    def tell(self, event: str, audience: int = EVERYONE, /, **details: int | str) -> None:
        # Twice as quick as calling `Entry`, and most moves tell something.
        self.entries.append(tuple.__new__(Entry, (event, details, audience)))


class SilentReferee(Referee):
    """For search, where nobody reads the log."""

    __slots__ = ()

    def tell(self, event: str, audience: int = EVERYONE, /, **details: int | str) -> None:
        pass
