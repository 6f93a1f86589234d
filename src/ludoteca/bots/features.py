"""How a game describes one seat's position to a network."""

from collections.abc import Sequence
from typing import NamedTuple


class Inputs(NamedTuple):
    """One seat's position."""

    # The indexes of the features that hold. A flag that is listed twice counts twice.
    active: list[int]
    # The index of how far the game has got, which chooses the network's output weights.
    stage: int = 0
    # A first estimate of the seat's worth, which the network corrects.
    base: float = 0.0
    # A factor for each of `active`, if they are not all 1. Only flags may have another.
    amounts: Sequence[float] = ()


class Group(NamedTuple):
    name: str
    # What a hint calls the part of the position that these features describe.
    term: str
    size: int
    # For an amount, the values at which its effect may change slope. Flags have none.
    bends: tuple[int, ...]


class Amount(dict[int, int]):
    """Maps a whole number to its feature's index. One out of range counts as the nearest end."""

    def __missing__(self, value: int) -> int:
        return self[0 if value < 0 else len(self) - 1]


class FeatureSet:
    """Numbers a game's features in the order in which they are declared."""

    def __init__(self) -> None:
        self.groups: list[Group] = []
        self.size = 0

    def flags(self, name: str, count: int = 1, *, term: str = "") -> int:
        """Declare `count` features that each hold or not, and return the index of the first."""
        self.groups.append(Group(name, term, count, ()))
        self.size += count
        return self.size - count

    def amount(self, name: str, *bends: int, term: str = "") -> Amount:
        """Declare a number from 0 to the last of `bends`, whose effect is linear between them."""
        first, count = self.size, bends[-1] + 1
        self.groups.append(Group(name, term, count, bends))
        self.size += count
        return Amount({value: first + value for value in range(count)})

    def repeat(self) -> int:
        """Declare every feature so far once more, and return how much later each copy comes."""
        offset = self.size
        self.groups, self.size = self.groups * 2, 2 * offset
        return offset

    def terms(self) -> list[str]:
        """List the term of each feature, by its index."""
        return [group.term for group in self.groups for _ in range(group.size)]
