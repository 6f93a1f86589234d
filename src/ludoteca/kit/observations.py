"""What declares a view as named arrays, for learning."""

from ludoteca.kit.observation_fields import (
    SEAT,
    Axis,
    amounts,
    board,
    counts,
    each,
    first_positions,
    flag,
    marks,
    number,
    one_of,
    own_part,
    part,
)
from ludoteca.kit.observation_layout import Observation

__all__ = [
    "SEAT",
    "Axis",
    "Observation",
    "amounts",
    "board",
    "counts",
    "each",
    "first_positions",
    "flag",
    "marks",
    "number",
    "one_of",
    "own_part",
    "part",
]
