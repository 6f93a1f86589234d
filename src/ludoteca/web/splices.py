"""A picture as a splice of the one before it: most of a board is the same after a move."""

from itertools import count

# `patch.js` cuts at the same places.
CUT = "<g"


def splice(old: str, new: str) -> list[int | str]:
    """Each stretch of the new markup: its place in the old, or else its text."""
    before, after = old.split(CUT), new.split(CUT)
    if len(before) == len(after):
        # Comparing in place is far cheaper than hashing.
        return [n if was == now else now for n, was, now in zip(count(), before, after)]
    places: dict[str, int | str] = dict(zip(before, count()))
    return list(map(places.get, after, after))
