"""What is drawn over the map to explain it: networks, connections, scores and the last action."""

from collections.abc import Sequence

from ludoteca.games.brass_birmingham.rules.components import TILE_OF
from ludoteca.games.brass_birmingham.rules.map import LOCATIONS
from ludoteca.games.brass_birmingham.rules.view import View
from ludoteca.games.brass_birmingham.table import positions
from ludoteca.games.brass_birmingham.table.choices import Context, viewer
from ludoteca.games.brass_birmingham.table.icons import SEAT_COLOURS
from ludoteca.games.brass_birmingham.table.positions import RIM, SIDE, SPOTS
from ludoteca.memo import memo
from ludoteca.scene.parts import Layers
from ludoteca.scene.shapes import CHALK, GOLD, INK, Point, faded, icon, line, rect, stroke, text

_CONNECTED = "#e8f6ff"


def connected_to(view: View, location: str) -> Sequence[str]:
    """Return the locations connected to this one, including itself."""
    return next((group for group in view.connected if location in group), [location])


def _draw_highlight(locations: Sequence[str], routes: list[str], colour: str) -> str:
    boxes = (positions.bounds(location) for location in locations)
    return "".join(line(positions.PATHS[route], colour, 30) for route in routes) + "".join(
        rect(x - 10, y - 10, width + 20, height + 20, colour, 18) for x, y, width, height in boxes
    )


def draw_connections(context: Context) -> str:
    """Highlight the network or the connections that the player has asked to see."""
    view, (kind, _, which) = context.view, context.picked.partition(" ")
    if context.picked == "lens network":
        seat = viewer(context)
        routes = [route for route, owner in view.links.items() if owner == seat]
        glow = _draw_highlight(view.players[seat].network, routes, SEAT_COLOURS[seat])
    elif context.picked == "lens connected":
        linked = [location for group in view.connected for location in group]
        glow = _draw_highlight(linked, [*view.links], _CONNECTED)
    elif kind == "town" and which in LOCATIONS:
        group = connected_to(view, which)
        routes = [route for route in view.links if route.partition("-")[0] in group]
        glow = _draw_highlight(group, routes, _CONNECTED) + _draw_highlight([which], [], GOLD)
    else:
        return ""
    highlight = faded(glow, 0.85)
    return faded(rect(RIM, RIM, SIDE - 2 * RIM, SIDE - 2 * RIM, "#15110d"), 0.62) + highlight


@memo(1024)
def _draw_points(points: int, owner: int, spot: Point) -> str:
    x, y = spot
    disc = rect(x - 22, y - 17, 44, 34, INK, 12, stroke(SEAT_COLOURS[owner], 4))
    return disc + text(f"+{points}", x, y, 21 if points < 10 else 17, CHALK, bold=True)


def _draw_scores(view: View, *, links: bool, tiles: bool) -> Layers:
    for_links = (
        _draw_points(view.route_points[route], owner, positions.LINK_SPOTS[route])
        for route, owner in view.links.items()
        if links
    )
    for_tiles = (
        _draw_points(TILE_OF[built.tile].vp, built.owner, (SPOTS[slot][0], SPOTS[slot][1] - 7))
        for slot, built in view.slots.items()
        if tiles and built.flipped
    )
    return (*for_links, *for_tiles)


@memo(512)
def _draw_resource_path(resource: str, start: Point, end: Point) -> str:
    course = positions.arc(start, end)
    cube = icon(f"cube-{resource}", start[0] + 12, start[1] + 12, 24)
    return line(course, INK, 7) + line(course, "#fff", 3.5, 'stroke-dasharray="1 8"') + cube


def _draw_ring(spot: Point, width: float, height: float) -> str:
    box = (spot[0] - width / 2, spot[1] - height / 2, width, height)
    return rect(*box, "none", 11, stroke(INK, 7)) + rect(*box, "none", 11, stroke("#fff", 3.5))


def _draw_last_action(view: View) -> Layers:
    """Draw rings round what the action placed or sold, and the paths of its cubes and barrels."""
    journeys: list[str] = []
    rings: list[str] = []
    target = None
    for event, details in view.ledger:
        place = str(details.get("slot") or details.get("route") or details.get("space"))
        resource = str(details.get("resource") or event.partition("-")[2])
        if event in ("canal", "rail"):
            target = positions.LINK_SPOTS[place]
            rings.append(_draw_ring(target, 56, 38))
        elif event in ("build", "sell"):
            target = SPOTS[place]
            rings.append(_draw_ring(target, 60, 60))
        elif event == "take" and target:
            journeys.append(_draw_resource_path(resource, SPOTS[place], target))
        elif event.startswith("bonus") and target:
            journeys.append(_draw_resource_path("beer", SPOTS[place], target))
        elif resource in positions.MARKETS and event != "take" and target:
            market = (positions.MARKETS[resource][0] + 32, positions.MARKETS[resource][1] + 19)
            ends = (target, market) if event == "market" else (market, target)
            journeys.append(_draw_resource_path(resource, *ends))
    return tuple(journeys * view.drafting + rings)


def draw_annotations(context: Context) -> Layers:
    """Draw the scores if they are asked for or being counted, or else the last action."""
    view = context.view
    if context.picked == "lens score" or not view.task:
        return _draw_scores(view, links=True, tiles=bool(view.task))
    if view.task.endswith("-scored"):
        return _draw_scores(
            view, links=view.task == "links-scored", tiles=view.task == "tiles-scored"
        )
    return _draw_last_action(view)
