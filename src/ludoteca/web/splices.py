"""A picture as a splice of the one before it: most of a board is the same after a move."""

from itertools import count

# `patch.js` cuts at the same places.
CUT = "<g"


def splice(old: str, new: str) -> list[int | str]:
    """Each stretch of the new markup: its place in the old, or else its text."""
    places: dict[str, int | str] = dict(zip(old.split(CUT), count()))
    stretches = new.split(CUT)
    return list(map(places.get, stretches, stretches))
