"""Counter-based random numbers: a secret key and a count of draws, so copying them is free."""

import secrets
import struct
from collections.abc import Iterable
from hashlib import shake_128
from typing import TypeVar

import msgspec

T = TypeVar("T")

KEY_BYTES = 16


def make_key(seed: int | None) -> bytes:
    """Return the 128-bit key for a seed, or a secret random key for None."""
    if seed is None:
        return secrets.token_bytes(KEY_BYTES)
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise ValueError(f"A seed is a whole number, not {seed!r}.")
    return derive_key(b"seed", f"{int(seed):x}".encode())


def derive_key(key: bytes, purpose: bytes) -> bytes:
    """Return an independent key for one purpose, from which `key` cannot be found."""
    return shake_128(key + b"/" + purpose).digest(KEY_BYTES)


class Chance(msgspec.Struct, eq=False):
    """Draw number n is SHAKE-128 of the key and n, on every platform and Python version."""

    key: bytes
    draws: int = 0

    def __repr__(self) -> str:
        # The key is a secret.
        return f"<{type(self).__name__} after {self.draws} draws>"

    def _draw(self, size: int) -> bytes:
        """Return the next draw, as this many random bytes."""
        block = shake_128(self.key + self.draws.to_bytes(8, "little")).digest(size)
        self.draws += 1
        return block

    def below(self, bound: int) -> int:
        """Return a random whole number from 0 up to, but not including, `bound`."""
        return int.from_bytes(self._draw(8), "little") % bound

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """Return the things in a random order, using one draw."""
        order = list(things)
        numbers = struct.unpack(f"<{len(order)}Q", self._draw(8 * len(order)))
        for i, number in enumerate(numbers):
            j = number % (i + 1)
            order[i], order[j] = order[j], order[i]
        return order
