"""The position."""

from dataclasses import dataclass
from typing import Literal

from ludoteca.kit import AutoClone, Pile

EMPTY = -1
OFF_THE_GRID = -1

Phase = Literal["corner", "before-jump", "after-jump", "refill"]
Ending = Literal["ransom", "lapped", "limit"]


@dataclass(slots=True)
class State(AutoClone):
    # One lap, clockwise from the start tile.
    track: tuple[str, ...]
    # A colour or EMPTY for each cell. A Robin always stands on an empty one.
    grid: list[int]
    pile: Pile
    discards: Pile
    # The rest is by seat. Gold is loot turned over, and returns as loot once spent.
    gold: list[Pile]
    loot: list[list[int]]
    robins: list[int]
    came_from: list[int]
    bards: list[int]
    mover: int = 0
    phase: Phase = "corner"
    sold: bool = False
    turns: int = 0
    ending: Ending | None = None
