"""The values that a table is described with. They are sent to the page as they are."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from ludoteca.scene.face import Face
from ludoteca.scene.shapes import Point

Role = Literal["stage", "supply", "hand", "own", "aside"]
Arrangement = Literal["free", "row", "grid", "text"]


class Value(Struct, frozen=True, omit_defaults=True, rename="camel", gc=False):
    """Immutable data that compares by its fields."""


class Node(Value, frozen=True):
    """A piece, a place or a decoration. It can be touched if it or its face has a label."""

    # Unique in the scene, and the same for as long as the seat can follow the piece.
    id: str
    face: Face
    # Its centre, in a free zone or in its parent's face.
    x: float = 0
    y: float = 0
    # Replaces the face's label.
    label: str = ""
    children: "tuple[Node, ...]" = ()
    # The width to draw it at, if not the face's own.
    width: float = 0
    angle: float = 0
    is_dim: bool = False
    # A place, such as a hex. While it is lit, selecting it does not show it enlarged.
    is_space: bool = False
    # The node that it comes from when it appears, and the one that it goes to when it disappears.
    origin: str = ""
    exit: str = ""
    # A new node comes from where another of its kind has just disappeared, if any has.
    kind: str = ""
    # "roll" tumbles in when it is new. "flip" turns over when it is new or its face changes.
    motion: Literal["", "roll", "flip"] = ""
    # If set, it moves at a steady speed for this many milliseconds, and nothing waits for it.
    ms: int = 0


class Zone(Value, frozen=True):
    """A group of nodes, which the page places by its role. See `docs/scenes.md`."""

    name: str
    title: str
    role: Role
    nodes: Sequence[Node]
    arrangement: Arrangement = "grid"
    # The width and height of a free zone. For any other, the least that it takes even when empty.
    size: tuple[float, float] = (0, 0)
    # Whose things these are.
    seat: int | None = None
    # The symbol on the button that opens a zone that is aside and has no seat.
    icon: str = ""
    # Whether to write the title above the nodes.
    has_heading: bool = False
    # On the stage: the pixels to a unit at which its words can be read.
    zoom: float = 1


class Choice(Value, frozen=True):
    """One way to make a legal action. With nothing to touch, it is a button."""

    action: str
    label: str
    # The ids of the nodes to touch, in order.
    touches: tuple[str, ...] = ()
    # The price, sources or odds, shown before the player commits.
    note: str = ""
    # A few characters, such as a price, shown on the last node to touch while that is lit.
    tag: str = ""
    # What to do next, shown between the first touch and the last. The first that is given is used.
    prompt: str = ""
    # While it is selected, these nodes are marked, and this line is drawn in the last node's zone.
    marks: tuple[str, ...] = ()
    path: tuple[Point, ...] = ()
    # Any one of these, such as the card that pays, is touched before `touches`.
    first_of: tuple[str, ...] = ()
    # Its first node stays picked up, until a later question of the same turn has a use for it.
    keeps_first: bool = False
    # A piece that need not be touched, but that can be picked up or dragged to the first node.
    piece: str = ""
    # The actions that follow without another touch, for as long as they are legal.
    then: tuple[str, ...] = ()
    # The nodes can be touched in any order, a second touch takes one out, and the button commits.
    is_unordered: bool = False
    # Its button stands out although nodes are lit too.
    is_main: bool = False
    # It is seldom wanted, so its first node is not lit.
    is_quiet: bool = False
    # The last touch commits. Only for a step that can be undone, or against a clock.
    is_instant: bool = False
    # The page makes it unasked. Only for the one legal action, when there is nothing to read first.
    is_forced: bool = False


class Highlight(Value, frozen=True, tag="highlight"):
    """Draws the eye and the camera to a node."""

    node: str


class Figure(Value, frozen=True, tag="figure"):
    """A few characters, such as "+3", that rise from a node."""

    node: str
    text: str
    is_bad: bool = False


class Walk(Value, frozen=True, tag="walk"):
    """A node passes through these points of its zone on the way to its new place."""

    node: str
    points: tuple[Point, ...]


class Travel(Value, frozen=True, tag="travel"):
    """Copies of a face, such as cubes or coins, fly from `source` to `node`."""

    node: str
    source: str
    # Without one, it is the face of `source`, or of `node` if the seat cannot see that.
    face: Face | None = None
    count: int = 1
    # On its way it rests in the middle of the stage for long enough to be read, as a played card.
    pauses: bool = False


Effect = Highlight | Figure | Walk | Travel


def seat_node(seat: int) -> str:
    """Return the id of a seat's panel, which choices, effects and origins can use as a node's."""
    return f"seat {seat}"


class Stat(NamedTuple):
    """A number, with its icon, in a seat's panel."""

    icon: str
    value: int | str
    label: str


class Clock(NamedTuple):
    """The time that is left in this view. The page counts it down."""

    left_ms: int
    total_ms: int


class Scene(NamedTuple):
    zones: Sequence[Zone]
    # By seat, the most important first. A phone shows as many as fit.
    stats: Sequence[Sequence[Stat]]
    # The nodes that the camera keeps in sight, such as the figure whose turn it is.
    focus: Sequence[str] = ()
    clock: Clock | None = None


class Sheet(NamedTuple):
    """A node's full meaning, shown with the reason against each of `actions` that is illegal."""

    title: str
    # A symbol of the game's art, or "" to show the node's own face.
    art: str
    lines: Sequence[str]
    rule: str
    actions: Sequence[str] = ()
    # Pairs of symbol and caption, for a pile.
    contents: Sequence[tuple[str, str]] = ()
    # Decorations that are drawn over a free zone while the node is selected, after the zone's name.
    overlay: tuple[str, Sequence[Node]] | None = None


class Standings(NamedTuple):
    """The end screen: how the game was decided, and rows of a label and a figure by seat."""

    reason: str
    rows: Sequence[tuple[str, Sequence[int | str]]]
