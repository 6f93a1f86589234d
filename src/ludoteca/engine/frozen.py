"""A base class for the small values that rules make and read at every move."""

from typing import TYPE_CHECKING, Self, dataclass_transform

import msgspec


@dataclass_transform(frozen_default=True)
class Frozen(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """Declared and stored like a named tuple, but about four times as quick to make.

    It cannot be unpacked or indexed, and must not hold anything that refers back to it.
    """

    if TYPE_CHECKING:

        def _replace(self, **changes: object) -> Self:
            """Return a copy with these fields changed."""
    else:
        _replace = msgspec.Struct.__replace__
