"""Caching parts of a scene, so that only what a move has changed is drawn again.

A drawing is kept with all that was read to make it, and is used again only for a context in which
those reads give the same values. So it cannot show a seat anything that the seat may not see.
"""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from functools import wraps
from operator import itemgetter
from sys import intern
from typing import Any, NamedTuple, TypeVar, cast

from ludoteca.memo import memo
from ludoteca.scene.parts import Fingerprints, RenderContext, fingerprint
from ludoteca.text import Say

F = TypeVar("F", bound=Callable[..., Any])

# How many tables are remembered, counting each language apart, and how many drawings of each.
TABLES, DRAWINGS = 256, 160
_NONE: frozenset[str] = frozenset()


class _Drawing(NamedTuple):
    result: Any
    # Fingerprints of its arguments and of the fields that it read, and how to read those again.
    given: bytes
    fingerprints: object
    names: tuple[str, ...]
    read: Callable[[Fingerprints], object]
    # The actions that it asked about, and those of them that were legal.
    asked: tuple[str, ...]
    legal: frozenset[str]


@memo(TABLES)
def _table_cache(table: Hashable, say: Say) -> dict[Hashable, dict[Hashable, _Drawing]]:
    """Return the cache of one table in one language, which `cached_part` fills."""
    return {}


class _TrackedView:
    """Copies each field of a view when it is first read, so that `vars` lists those read."""

    __slots__ = ("__dict__", "_view")

    def __init__(self, view: object) -> None:
        self._view = view

    def __getattr__(self, name: str) -> object:
        value = self.__dict__[name] = getattr(self._view, name)
        return value


class _TrackedActions(Sequence[str]):
    """Stands in for the legal actions, and notes which of them are asked about."""

    def __init__(self, context: RenderContext[Any], names: set[str]) -> None:
        self._actions, self._legal, self._names = context.actions, context.legal, names
        self.asked: set[str] = set()

    def __contains__(self, action: Any) -> bool:
        self.asked.add(action)
        return action in self._legal

    def isdisjoint(self, actions: Collection[str]) -> bool:
        self.asked.update(actions)
        return self._legal.isdisjoint(actions)

    def _read_all(self) -> Sequence[str]:
        self._names.add(":actions")
        return self._actions

    def __getitem__(self, index: Any) -> Any:
        return self._read_all()[index]

    def __iter__(self) -> Iterator[str]:
        return iter(self._read_all())

    def __len__(self) -> int:
        return len(self._read_all())


class _TrackedContext(RenderContext[Any]):
    """Stands in for a context, and notes what is read from it."""

    real: RenderContext[Any]
    names: set[str]
    actions: _TrackedActions

    def __init__(self, real: RenderContext[Any]) -> None:
        names = {":picked", ":hinted"}
        actions, view = _TrackedActions(real, names), _TrackedView(real.view)
        vars(self).update(
            vars(real), real=real, names=names, view=view, actions=actions, legal=actions
        )

    @property
    def seat(self) -> int | None:
        self.names.add(":seat")
        return self.real.seat


def cached_part(draw: F) -> F:
    """Decorate `draw(context, *which, **given)` so that each table keeps its latest result.

    `which` tells one drawing from another, and must be hashable. It should include the seat if the
    drawing shows a hand, or the seats' drawings will keep replacing each other. `given` is any
    plain data, such as one player of the view, so that the drawing does not depend on the other
    players. Nobody may change what `draw` returns.
    """

    @wraps(draw)
    def cached_draw(context: RenderContext[Any], *which: Hashable, **given: object) -> Any:
        real = context.real if isinstance(context, _TrackedContext) else context
        if real.table is None:
            return draw(context, *which, **given)
        drawings = _table_cache(real.table, real.say)
        if (kept := drawings.get((draw, which))) is None:
            if len(drawings) >= DRAWINGS:
                drawings.clear()
            kept = drawings[draw, which] = {}
        fingerprints, legal = real.fingerprints, real.legal
        arguments = fingerprint(given) if given else b""
        for drawing in tuple(kept.values()):
            if (
                drawing.given == arguments
                and drawing.read(fingerprints) == drawing.fingerprints
                and drawing.legal == (legal and legal.intersection(drawing.asked))
            ):
                break
        else:
            tracked = _TrackedContext(real)
            result = draw(tracked, *which, **given)
            names = (*tracked.names, *vars(tracked.view))
            asked = tuple(map(intern, tracked.actions.asked))
            read, allowed = itemgetter(*names), legal.intersection(asked) or _NONE
            drawing = _Drawing(result, arguments, read(fingerprints), names, read, asked, allowed)
            # One for each seat if it is the seat's own; else one for the due and one for the rest.
            kept[(real.seat,) if ":seat" in names else bool(legal)] = drawing
        if isinstance(context, _TrackedContext):
            context.names.update(drawing.names)
            context.actions.asked.update(drawing.asked)
        return drawing.result

    return cast(F, cached_draw)
