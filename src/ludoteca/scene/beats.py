"""What a page is sent after its first scene: what changed at each move, and how to show it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ludoteca.scene.model import Effect, Node, Stat, Value, Zone


class Step(Value, frozen=True):
    """One log entry, as it is shown on the table. `seat` is whoever it is about."""

    caption: str
    seat: int | None = None
    effects: Sequence[Effect] = ()


class ZoneChange(Value, frozen=True):
    name: str
    # The nodes that are new or have changed.
    nodes: Sequence[Node] = ()
    # Each of these is None if it is as it was: the ids of all its nodes, and the zone without them.
    order: Sequence[str] | None = None
    head: Zone | None = None


class Beat(Value, frozen=True):
    """The difference between two scenes of one seat, and the steps that explain it."""

    changes: Sequence[ZoneChange] = ()
    # Each of these is None if it is as it was: the names of all the zones, and the seats' figures.
    order: Sequence[str] | None = None
    stats: Sequence[Sequence[Stat]] | None = None
    steps: Sequence[Step] = ()
    # Who moved, if anyone did.
    seat: int | None = None


def zone_changes(before: Mapping[str, Zone], after: Sequence[Zone]) -> list[ZoneChange]:
    """Return a change for each zone of `after` that is new or different."""
    return [_zone_change(old, zone) for zone in after if (old := before.get(zone.name)) != zone]


def _zone_change(old: Zone | None, new: Zone) -> ZoneChange:
    head, order = replace(new, nodes=()), [node.id for node in new.nodes]
    if not old:
        return ZoneChange(new.name, new.nodes, order, head)
    known = {node.id: node for node in old.nodes}
    return ZoneChange(
        new.name,
        [node for node in new.nodes if known.get(node.id) != node],
        None if order == list(known) else order,
        None if head == replace(old, nodes=()) else head,
    )
