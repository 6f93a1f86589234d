"""A view taken apart into the named values that the default table and text board show."""

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, NamedTuple, get_args, get_type_hints

from ludoteca.kit.view_values import Board, Cards, Dice, Seat, Stack

# The field of a view that holds a value for each seat, and the field that goes in the dock.
PLAYERS, HAND = "players", "hand"


class Part(NamedTuple):
    """One value of a view: cards, dice, a stack, a board, or something to write."""

    # The names of the fields that lead to it, and its place from 1 in any list.
    path: tuple[str, ...]
    value: Any
    # Whose it is, if it is under `players`.
    seat: int | None = None
    # Whether its numbers are seats.
    names_seat: bool = False

    @property
    def id(self) -> str:
        """The dotted path to the value, with the seat's number if it belongs to one."""
        return ".".join(self.path if self.seat is None else (PLAYERS, str(self.seat), *self.path))

    @property
    def is_pieces(self) -> bool:
        """Whether the value is cards, dice, a stack or a board."""
        return isinstance(self.value, Cards | Dice | Stack | Board)

    @property
    def is_number(self) -> bool:
        """Whether the value is a number, other than a seat's."""
        return type(self.value) in (int, float) and not self.names_seat


def fields_of(value: Any) -> dict[str, Any]:
    """Return the fields of a dataclass, named tuple, `Frozen` or dict. Others have none."""
    if isinstance(value, Mapping):
        return {str(key): item for key, item in value.items()}
    names = getattr(value, "_fields", ()) or getattr(value, "__struct_fields__", ())
    names = value.__dataclass_fields__ if is_dataclass(value) else names
    return {name: getattr(value, name) for name in names}


@cache
def seat_fields(kind: type) -> frozenset[str]:
    """Return the names of a class's fields whose type is or holds `Seat`."""

    def holds_seat(hint: object) -> bool:
        return hint == Seat or any(map(holds_seat, get_args(hint)))

    hints = get_type_hints(kind, include_extras=True)
    return frozenset(name for name, hint in hints.items() if holds_seat(hint))


def parts_of(view: object) -> list[Part]:
    """List a view's values in the order of its fields. Those that are None are left out."""
    return list(_parts(Part((), view)))


def _parts(part: Part) -> Iterator[Part]:
    """Yield the pieces and plain values within a part, however deep they lie."""
    path, value, seat, _ = part
    if part.is_pieces:
        yield part._replace(path=path or (HAND if isinstance(value, Cards) else PLAYERS,))
    elif fields := fields_of(value):
        for name, item in fields.items():
            names_seat = part.names_seat or name in seat_fields(value.__class__)
            yield from _parts(Part((*path, name), item, seat, names_seat))
    elif isinstance(value, list | tuple) and not all(isinstance(x, str | int) for x in value):
        is_by_seat = path == (PLAYERS,) and seat is None
        for number, item in enumerate(value):
            place = Part((*path, str(number + 1)), item, seat, part.names_seat)
            yield from _parts(Part((), item, number) if is_by_seat else place)
    elif value not in (None, "", (), [], {}):
        yield part._replace(path=path or (PLAYERS,))
