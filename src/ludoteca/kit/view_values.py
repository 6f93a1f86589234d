"""The values that a view is made of, so that the default table knows how to lay it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Annotated

from ludoteca.engine.piles import Pile

# Marks a field of a view that holds a seat's number, which is then shown as the player's name.
Seat = Annotated[int, "seat"]


@dataclass(frozen=True, slots=True)
class Cards:
    """Cards side by side, by name. None is a card that is face down."""

    names: tuple[str | None, ...] = ()

    @classmethod
    def of(cls, pile: Pile, seat: int | None, names: Sequence[str]) -> "Cards":
        """Return a pile as the seat knows it. `names` gives each card's name by its number."""
        return cls(tuple([None if card is None else names[card] for card in pile.known_to(seat)]))


@dataclass(frozen=True, slots=True)
class Stack:
    """Cards on top of each other: how many, and the top one's name if it is face up."""

    size: int
    top: str | None = None

    @classmethod
    def of(cls, pile: Pile, seat: int | None, names: Sequence[str]) -> "Stack":
        """Return a pile as the seat knows it. `names` gives each card's name by its number."""
        top = pile.known_to(seat)[-1] if pile else None
        return cls(len(pile), None if top is None else names[top])


@dataclass(frozen=True, slots=True)
class Cell:
    """One place of a board. `name` is the word by which actions refer to it."""

    name: str
    # The column and the row from the top, or for a hex, q and r.
    x: int
    y: int
    # What stands here, whose it is, and a number to show with it.
    piece: str = ""
    seat: int | None = None
    count: int | None = None
    terrain: str = ""


@dataclass(frozen=True, slots=True)
class Board:
    """A grid of squares, or of flat-topped hexes."""

    cells: Sequence[Cell]
    is_hex: bool = False


def cell_name(column: int, row: int) -> str:
    """Return a name such as "a1" for a column and a row, both counted from 0."""
    return f"{ascii_lowercase[column]}{row + 1}"
