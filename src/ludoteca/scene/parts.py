"""What a game draws, and how it marks the things that can be touched."""

import json
from abc import abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Generic, NamedTuple, TypeAlias, TypeVar

import msgspec

from ludoteca.memo import memo
from ludoteca.scene import model, renderer
from ludoteca.scene.face import Drawing
from ludoteca.scene.face import Face as RawFace
from ludoteca.scene.model import Clock as Clock
from ludoteca.scene.model import Sheet as Sheet
from ludoteca.scene.model import Standings as Standings
from ludoteca.scene.model import Stat as Stat
from ludoteca.scene.shapes import LIT, Point
from ludoteca.text import Narrator, Say

V = TypeVar("V")
# Markup, or a tuple of it in order. A page is sent each string and each tuple only once, so a large
# picture should come in the pieces that stay the same from move to move.
Layers: TypeAlias = "str | tuple[Layers, ...]"
# A piece's name, label, body and shape.
Face = tuple[str, str, str, str]
# Marks the place in a piece's body for layers that change less often than the rest.
PLACEHOLDER = "<hole/>"


def join_layers(layers: Layers) -> str:
    return layers if isinstance(layers, str) else "".join(map(join_layers, layers))


def fill_placeholder(markup: str, *layers: Layers) -> Layers:
    """Return the markup as layers, with `layers` in place of its `PLACEHOLDER`."""
    before, _, after = markup.partition(PLACEHOLDER)
    return before, *layers, after


@memo(512)
def split_layers(markup: str, steady: str) -> tuple[str, str, str]:
    """Split markup around `steady`, so that this part is not sent again when the rest changes."""
    before, found, after = markup.partition(steady)
    return before, found and steady, after


class Part(NamedTuple):
    """One picture of the table. Parts are sent to the browser only when they change."""

    name: str
    width: float
    height: float
    body: Layers
    # Its place on a phone, where all parts stand in one column.
    order: int = 0
    # For a part that a phone can enlarge: a free spot for the button.
    zoom: Point | None = None
    # How much of its height is in use; a phone shows no more. Above `height`, it crops the sides.
    used: float | None = None
    # For a part too wide for fingers: a phone starts with it enlarged, this many times.
    close_up: float = 0
    # On a phone, it stays at the top of the screen while the rest scrolls.
    pinned: bool = False
    # The body is HTML to be read, as tall as it needs, with the classes of `prose.css`.
    prose: bool = False

    @property
    def markup(self) -> str:
        return join_layers(self.body)


class Scene(NamedTuple):
    columns: Sequence[Sequence[Part]]
    # By seat.
    stats: Sequence[Sequence[Stat]]
    # Actions with no piece to touch, such as ending the turn. Illegal ones are left out.
    buttons: Sequence[str] = ()
    clock: Clock | None = None
    # What to do with the piece that has been picked up, in place of the narrator's task.
    task: str = ""


# Equal only for data that is equal and in the same order, and much quicker to compare and to keep.
fingerprint = msgspec.msgpack.Encoder().encode


class Fingerprints(dict[str, object]):
    """The fingerprint of each field of a view by name, computed when first needed."""

    def __init__(self, view: object, known: Mapping[str, object]) -> None:
        super().__init__(known)
        self._view = view

    def __missing__(self, name: str) -> bytes:
        taken = self[name] = fingerprint(getattr(self._view, name))
        return taken


@dataclass(frozen=True)
class RenderContext(Generic[V]):
    """All that a scene is made from: one seat's view and choices, and the reader's words."""

    view: V
    seat: int | None
    actions: Sequence[str]
    say: Say
    narrator: Narrator[V]
    # The piece that the player has picked up, as the first half of an action.
    picked: str = ""
    # The action that a hint suggests. The pieces that lead to it are marked.
    hinted: str = ""
    # Chooses the cache that `cached_part` uses. It affects only speed.
    table: Hashable = None
    legal: frozenset[str] = field(init=False, repr=False, compare=False)
    fingerprints: Fingerprints = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        own = {":seat": self.seat, ":picked": self.picked, ":hinted": self.hinted}
        fingerprints = Fingerprints(self.view, {**own, ":actions": "\n".join(self.actions)})
        vars(self).update(legal=frozenset(self.actions), fingerprints=fingerprints)

    @property
    def is_read_only(self) -> bool:
        """Tell whether no piece can be lit or marked, so that pieces need not name actions."""
        return not (self.hinted or self.actions)

    def label(self, action: str) -> str:
        assert self.seat is not None
        return self.narrator.label(self.view, self.seat, action, self.say)

    def piece(
        self,
        name: str,
        label: str,
        body: str,
        shape: str,
        *,
        do: str = "",
        ask: Sequence[str] = (),
        pick: Sequence[str] = (),
        drops: Mapping[str, str] | None = None,
        quiet: bool = False,
        inspectable: bool = False,
    ) -> str:
        """Return the markup of a piece that can be touched within `shape` (made by `outline`).

        It is lit if it can be used. Touching it then takes the action `do`, or opens its sheet to
        choose among `ask`, or picks it up for a second touch to choose among `pick`. Touching an
        unlit piece opens its sheet, which says why not.

        A piece with `drops`, the action for each piece that it can be dropped on, can be picked up
        at any time, and also dragged. Anyone can pick an `inspectable` one while it has no other
        use, so that the scene can show more about it.
        """
        if not (inspectable or self.hinted) and drops is None:
            if do and do in self.legal:
                return action_piece(name, self.label(do), body, shape, do, quiet)
            if not (ask or pick) or self.legal.isdisjoint((*ask, *pick)):
                return static_piece(name, label, body, shape)
        action, attributes = "", ""
        picking = _PICKING[name == self.picked]
        if do in self.legal:
            action, label = do, self.label(do)
        elif ask and (action := self._first_legal(ask)):
            attributes = ' data-sheet="" aria-haspopup="dialog"'
        elif pick and (choice := self._first_legal(pick)):
            action, attributes = "" if self.picked else choice, picking
        elif drops is not None and self.seat is not None:
            legal = {target: drop for target, drop in drops.items() if drop in self.legal}
            action = "" if name == self.picked else next(iter(legal.values()), "")
            attributes = picking + _drops_attribute(tuple(legal.items()))
        elif inspectable:
            attributes = picking
        if action:
            attributes += f' data-action="{action}"'
        if self.hinted and self.hinted in (do, *ask, *pick, *(drops or {}).values()):
            attributes += ' data-hinted=""'
        is_lit = bool(action) and not quiet
        return _cached_piece_markup(name, label, body, shape, attributes, is_lit)

    def _first_legal(self, actions: Sequence[str]) -> str:
        return next(filter(self.legal.__contains__, actions), "")


_LIT = f' stroke="{LIT}" stroke-width="4" stroke-linejoin="round"'
_PICKING = (' data-pick="" aria-pressed="false"', ' data-pick="" aria-pressed="true"')


def _piece_markup(
    name: str, label: str, body: str, shape: str, attributes: str, is_lit: bool
) -> str:
    return (
        f'<g data-piece="{name}" role="button" tabindex="{0 if attributes else -1}"'
        f' aria-label="{escape(label)}"{attributes}>{body}'
        f'<g class="halo" fill="transparent"{_LIT * is_lit}>{shape}</g></g>'
    )


_cached_piece_markup = memo(4096)(_piece_markup)


@memo(8192)
def static_piece(name: str, label: str, body: str, shape: str) -> str:
    """Return a piece that only opens its sheet. It needs no context, so it can be cached."""
    return _piece_markup(name, label, body, shape, "", False)


@memo(8192)
def action_piece(
    name: str, label: str, body: str, shape: str, action: str, quiet: bool = False
) -> str:
    """Return a piece that takes a legal action, when nothing is hinted. `quiet` is unlit."""
    return _piece_markup(name, label, body, shape, f' data-action="{action}"', not quiet)


@memo(1024)
def _drops_attribute(legal: tuple[tuple[str, str], ...]) -> str:
    return f' data-drops="{escape(json.dumps(dict(legal)))}"'


@memo(4096)
def outline(x: float, y: float, w: float, h: float, r: float = 8) -> str:
    """Return a rounded rectangle for the area in which a piece can be touched."""
    return f'<rect x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}" rx="{r:g}"/>'


def keyed(
    key: str, body: str, *, kind: str = "", origin: str = "", ms: int = 0, angle: int | None = None
) -> str:
    """Wrap a drawing in a key, so that the page animates it when it moves.

    A new one comes from where another of its `kind` has just gone missing, or else from the piece
    whose key is `origin`. With `ms`, the journey takes that long, at a steady speed. A piece
    drawn turned by `angle` degrees is seen to turn when that changes.
    """
    style = f' data-kind="{kind}"' if kind else ""
    if origin:
        style += f' data-origin="{origin}"'
    if ms:
        style += f' data-ms="{ms}"'
    if angle is not None:
        style += f' data-angle="{angle}"'
    return f'<g data-key="{key}"{style}>{body}</g>'


def backdrop(body: str) -> str:
    """Wrap a drawing so that touches pass through it."""
    return f'<g pointer-events="none">{body}</g>'


def backdrop_layers(*layers: Layers) -> Layers:
    """Like `backdrop`, but keep the layers separate."""
    return '<g pointer-events="none">', *layers, "</g>"


class Renderer(renderer.Renderer[V]):
    """Carries a game that still draws parts: each is one raw node, and each action a button."""

    aspect: float
    narrator: Narrator[V]

    @abstractmethod
    def parts(self, context: RenderContext[V]) -> Scene: ...

    def stays_picked(self, view: V, piece: str) -> bool:
        return False

    def _zones(self, scene: Scene) -> list[model.Zone]:
        return [raw_zone(part) for column in scene.columns for part in column]

    def scene(self, view: V, say: Say) -> model.Scene:
        scene = self.parts(RenderContext(view, None, (), say, self.narrator))
        return model.Scene(self._zones(scene), scene.stats, (), scene.clock)

    def private_zones(self, context: renderer.RenderContext[V], seat: int) -> list[model.Zone]:
        old = RenderContext(context.view, seat, context.actions, context.say, context.narrator)
        return self._zones(self.parts(old))

    def choices(self, context: renderer.RenderContext[V], seat: int) -> list[model.Choice]:
        return []


def raw_zone(part: Part) -> model.Zone:
    drawing = Drawing(part.markup, 0, 0, part.width, part.height)
    node = model.Node(part.name, RawFace(drawing), part.width / 2, part.height / 2)
    arrangement: model.Arrangement = "text" if part.prose else "free"
    return model.Zone(part.name, part.name, "stage", [node], arrangement, (part.width, part.height))
