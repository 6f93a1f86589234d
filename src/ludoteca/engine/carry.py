"""What one sitting of a campaign hands to the next: JSON that names its game and version."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from ludoteca.engine.game import Json

T = TypeVar("T")


class BadCarry(ValueError):
    """The campaign cannot go on from this."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"This carry cannot be used: {cause}.")
        self.cause = cause


def write_carry(game: str, version: int, contents: object) -> Json:
    """`contents` is a dataclass of plain data."""
    return {"game": game, "version": version, **msgspec.json.decode(msgspec.json.encode(contents))}


def read_carry(
    carry: object,
    game: str,
    version: int,
    shape: type[T],
    upgrade: Callable[[int, Json], Json] = lambda _, older: older,
) -> T:
    """Check a carry's game, version and shape. The game checks that its values make sense."""
    if not isinstance(carry, dict):
        raise BadCarry(f"it is {type(carry).__name__}, not the object that a result gives")
    if carry.get("game") != game:
        raise BadCarry(f"its game is {carry.get('game')!r:.40}, not {game!r}")
    written = carry.get("version")
    if type(written) is not int or not 1 <= written <= version:
        raise BadCarry(f"its version is {written!r:.20}, and this Ludoteca reads up to {version}")
    for older in range(written, version):
        carry = upgrade(older, carry)
    try:
        return msgspec.convert(carry, shape)
    except msgspec.ValidationError as error:
        raise BadCarry(f"{error!s:.200}") from None
