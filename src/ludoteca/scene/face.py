"""What a node looks like. A face is drawn once, and sent to each page once."""

from collections.abc import Callable
from functools import lru_cache, wraps
from hashlib import blake2b
from typing import NamedTuple, ParamSpec, cast

from markupsafe import Markup

P = ParamSpec("P")

# How many faces each function keeps.
_KEPT = 1024


class Drawing(NamedTuple):
    """Markup, and the box that it takes up and can be touched in. It may draw outside the box."""

    markup: str
    left: float
    top: float
    width: float
    height: float
    label: str = ""
    # Path data for a piece that is not a rectangle.
    outline: str = ""


def boxed(width: float, height: float, *parts: str, label: str = "", outline: str = "") -> Drawing:
    """Return a drawing that has (0, 0) at its top left corner."""
    return Drawing("".join(parts), 0, 0, width, height, label, outline)


def centred(
    width: float, height: float, *parts: str, label: str = "", outline: str = ""
) -> Drawing:
    """Return a drawing that has (0, 0) at its centre."""
    return Drawing("".join(parts), -width / 2, -height / 2, width, height, label, outline)


def prose(html: Markup, label: str = "") -> Drawing:
    """Return HTML for a zone whose arrangement is "text". With a label, it is a button."""
    return Drawing(str(html), 0, 0, 0, 0, label)


class Face:
    """A drawing, with the short key that stands for it once a page has it."""

    __slots__ = ("drawing", "key")

    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.key = blake2b(repr(drawing).encode(), digest_size=6).hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Face) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Face({self.key}, {self.drawing.label!r})"


def face(draw: Callable[P, Drawing]) -> Callable[P, Face]:
    """Make a pure function of hashable arguments return faces, drawing each only once."""

    @wraps(draw)
    def draw_face(*args: P.args, **kwargs: P.kwargs) -> Face:
        return Face(draw(*args, **kwargs))

    return cast(Callable[P, Face], lru_cache(_KEPT, typed=True)(draw_face))
