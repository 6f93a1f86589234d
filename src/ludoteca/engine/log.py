"""Log entries are data with an audience; words come later, in the reader's language."""

from ludoteca.engine.frozen import Frozen

Details = dict[str, int | str]

# An audience is a bit for each seat. Only EVERYONE includes spectators.
EVERYONE = -1
NOBODY = 0


def only(seat: int) -> int:
    """Return the audience that is just this seat."""
    return 1 << seat


def includes(audience: int, seat: int | None) -> bool:
    """Tell whether a seat, or a spectator for None, is in an audience."""
    return audience == EVERYONE if seat is None else bool(audience >> seat & 1)


class Entry(Frozen):
    event: str
    details: Details
    audience: int = EVERYONE
