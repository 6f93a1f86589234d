"""Sets of a board's cells, each held as a mask: an int with bit n set for cell n."""

from collections.abc import Iterable
from itertools import compress, count
from typing import TypeVar

T = TypeVar("T")

# Masks with more bits than this set are quicker to read all at once.
_SPARSE = 12
_DIGITS_AS_BYTES = bytes.maketrans(b"01", b"\0\1")


def mask_of(cells: Iterable[int]) -> int:
    """Return the mask with a bit set for each of these cells."""
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


def cells_of(mask: int) -> list[int]:
    """Return the cells of a mask in ascending order."""
    if mask.bit_count() > _SPARSE:
        return pick(count(), mask)
    cells = []
    while mask:
        cells.append(highest := mask.bit_length() - 1)
        mask ^= 1 << highest
    cells.reverse()
    return cells


def pick(things: Iterable[T], mask: int) -> list[T]:
    """List the things whose places are in a mask, in order."""
    return list(compress(things, bin(mask)[:1:-1].encode().translate(_DIGITS_AS_BYTES)))
