"""The island with everything on it: sites, amulets, vehicles, and where a drive can end."""

from functools import lru_cache

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, backdrop, inert, keyed
from ludoteca.drawing.shapes import (
    INK,
    LIT,
    circle,
    faded,
    group,
    icon,
    line,
    path,
    stroke,
    text,
    through,
)
from ludoteca.engine.hexes import Hex, flood, neighbours
from ludoteca.games.tobago.art import DENIAL, SEAT_COLOURS
from ludoteca.games.tobago.components import FACINGS, MARKERS
from ludoteca.games.tobago.figures import MARKER_SHAPES
from ludoteca.games.tobago.island import CELL_AT, CELL_OF, CELLS, HEXES, Chart, chart_of
from ludoteca.games.tobago.landscape import (
    CENTRES,
    GRID,
    HEIGHT,
    SHAPES,
    WIDTH,
    dots,
    landscape,
    natural_border,
    tint,
)
from ludoteca.games.tobago.reading import kept_by, mask_named, picked_clue
from ludoteca.games.tobago.view import View
from ludoteca.memo import memo
from ludoteca.words import Say

# Each map has its own place in a hex.
_PLACES = {"grey": (-20, 4), "brown": (-9, 18), "black": (9, 18), "white": (20, 4)}
_PARKING = (((0, 0),), ((-9, -8), (9, 9)), ((-12, -9), (12, -5), (0, 12)))
_CROWDED = ((-12, -11), (12, -9), (-12, 11), (12, 13))
_BADGE = -17
# Where a vehicle came from, and where it is.
Drive = tuple[str | None, str | None]


def cell_actions(view: View, cell: str) -> list[str]:
    """What touching a hex might mean."""
    if view.phase == "start":
        return [f"start {cell}"]
    marked = [each for each in view.maps if cell in each.sites]
    if view.power == "remove":
        return [f"remove {each.colour} {cell}" for each in marked or view.maps[:1]]
    is_here = view.players[view.mover].vehicle == cell
    found = [f"raise {each.colour}" for each in marked if len(each.sites) == 1]
    chart = chart_of(view.island)
    stuck = [each.colour for each in marked if chart.is_stuck(mask_named(each.sites))]
    found = [*found, "end"] if is_here else [f"drive {cell}"]
    return found + [f"remove {colour} {cell}" for colour in stuck]


def draw_island(glance: Glance[View]) -> Part:
    view = glance.view
    drives = [(player.came_from, player.vehicle) for player in view.players]
    body = _ground(glance) + _things(glance, drives=drives)
    # While a card is in hand, the island is for looking at.
    is_open = glance.actions and not picked_clue(glance.picked)
    body += _hexes(glance) if is_open else _idle_hexes(glance)
    return Part("island", WIDTH, HEIGHT, body, order=1, zoom=(WIDTH - 52, HEIGHT - 52))


@recalled
def _ground(glance: Glance[View]) -> str:
    return backdrop(landscape(chart_of(glance.view.island)))


@recalled
def _things(glance: Glance[View], *, drives: list[Drive]) -> str:
    view, chart = glance.view, chart_of(glance.view.island)
    clue = picked_clue(glance.picked)
    shown = kept_by(view, clue) if clue else chart.land
    under = backdrop(_spotlight(chart.land, shown) + _statues(view) + _tracks(chart, drives))
    parked = [vehicle for _, vehicle in drives]
    return under + backdrop(_amulets(view) + _vehicles(parked) + _sites(view, parked, shown))


def _spotlight(land: int, shown: int) -> str:
    if shown == land:
        return ""
    return path(tint(land & ~shown), "#0a1c2aa6") + line(natural_border(shown), "#fff", 3)


def _statues(view: View) -> str:
    body = ""
    for n, statue in enumerate(view.statues):
        (x, y), angle = CENTRES[CELL_OF[statue.cell]], 30 + 60 * FACINGS.index(statue.facing)
        arrow = path("M17-3H28L26-9 41 0 26 9 28 3H17z", "#0aa08d", stroke("#fff", 2))
        body += keyed(f"gaze-{n}", group(arrow, f'transform="translate({x} {y}) rotate({angle})"'))
        if statue.gaze not in view.amulets:
            gx, gy = CENTRES[CELL_OF[statue.gaze]]
            ring = circle(gx, gy, 13, "#0b4f4766", f'{stroke("#fff", 2)} stroke-dasharray="3 5"')
            body += ring + faded(icon("amulet", gx, gy, 19), 0.55)
    return body


def _tracks(chart: Chart, drives: list[Drive]) -> str:
    """Each vehicle's last drive."""
    body = ""
    for seat, (start, end) in enumerate(drives):
        if start and end:
            d = _route(chart, CELL_OF[start], CELL_OF[end])
            dashes = 'stroke-dasharray="1 11"'
            body += line(d, INK, 7, dashes) + line(d, SEAT_COLOURS[seat], 4.5, dashes)
    return body


@lru_cache(maxsize=2048)
def _route(chart: Chart, start: int, end: int) -> str:
    """Path data for the fewest hexes that take no more legs than need be."""
    legs = chart.legs_from(end)

    def is_on_the_way(here: Hex, there: Hex) -> bool:
        a, b = CELL_AT[here], CELL_AT[there]
        return legs[b] < legs[a] or (legs[b] == legs[a] and bool(chart.region_at[a] >> b & 1))

    steps = flood([HEXES[start]], {HEXES[cell] for cell in legs}, is_on_the_way)
    route = [HEXES[end]]
    while left := steps[route[-1]]:
        before = (at for at in neighbours(route[-1]) if steps.get(at) == left - 1)
        route.append(next(at for at in before if is_on_the_way(at, route[-1])))
    return through(map(GRID.centre, route))


def _amulets(view: View) -> str:
    body, landmarks = "", view.island.huts + view.island.palms
    for cell in view.amulets:
        x, y = CENTRES[CELL_OF[cell]]
        # Low in the hex, clear of the number of legs.
        place = (x - 16, y + 6, 28) if cell in landmarks else (x, y + 9, 34)
        amulet = icon("amulet", *place)
        body += keyed(f"amulet-{cell}", amulet, kind="amulet")
    return body


def _vehicles(parked: list[str | None]) -> str:
    body = ""
    for seat, cell in enumerate(parked):
        if cell:
            here = [n for n, other in enumerate(parked) if other == cell]
            dx, dy = (*_PARKING, _CROWDED)[len(here) - 1][here.index(seat)]
            x, y = CENTRES[CELL_OF[cell]]
            size = 50 if len(here) == 1 else 38
            body += keyed(f"vehicle-{seat}", icon(f"seat-{seat}", x + dx, y + dy - 3, size))
    return body


def _sites(view: View, parked: list[str | None], surviving: int) -> str:
    """Markers once they suffice, and until then a pip on each site."""
    body = ""
    # Chests go down first, so that they hide no marker.
    for each in sorted(view.maps, key=lambda each: len(each.sites)):
        colour, (dx, dy) = each.colour, _PLACES[each.colour]
        if len(each.sites) > MARKERS:
            _, fill, edge = MARKER_SHAPES[colour]
            pips = dots(mask_named(each.sites), dx, dy) if each.clues else ""
            body += line(pips, edge, 9) + line(pips, fill, 6.5) if pips else ""
            continue
        for cell in each.sites:
            x, y = CENTRES[CELL_OF[cell]]
            if len(each.sites) == 1:
                # It makes room for a vehicle.
                shift, size = (1.2, 28) if cell in parked else (0.6, 40)
                x, y = x + dx * shift, y + dy * shift
                marker = circle(x, y, size / 2 + 1, "#ffe27acc")
                marker += icon(f"chest-{colour}", x, y, size)
            else:
                marker = icon(f"marker-{colour}", x + dx, y + dy, 20)
                if not surviving >> CELL_OF[cell] & 1:
                    marker += line(f"M{x + dx - 8} {y + dy + 8}l16-16", DENIAL, 4)
            body += keyed(f"site-{colour}-{cell}", marker)
    return body


def _label(cell: int, terrain: str, say: Say) -> str:
    return f"{CELLS[cell]}: {say(f'terrain-{terrain}')}"


@memo(2048)
def _idle_hex(cell: int, terrain: str, say: Say) -> str:
    return inert(f"hex {CELLS[cell]}", _label(cell, terrain, say), *_face(cell, "", 0))


@recalled
def _idle_hexes(glance: Glance[View]) -> str:
    chart, say = chart_of(glance.view.island), glance.say.common
    return "".join([_idle_hex(cell, terrain, say) for cell, terrain in chart.terrain.items()])


def _hexes(glance: Glance[View]) -> str:
    view, say, chart = glance.view, glance.say.common, chart_of(glance.view.island)
    by_cell: dict[str, list[str]] = {}
    here = view.players[view.mover].vehicle
    for action in glance.actions:
        verb, last = action.partition(" ")[0], action.rpartition(" ")[2]
        if verb in ("start", "drive", "remove"):
            by_cell.setdefault(last, []).append(action)
        elif verb == "raise" or (verb == "end" and not view.acted):
            by_cell.setdefault(str(here), []).append(action)
    legs, pieces = chart.legs_from(CELL_OF[here]) if here else {}, []
    for cell, terrain in chart.terrain.items():
        name = CELLS[cell]
        if not (choices := by_cell.get(name)):
            pieces.append(_idle_hex(cell, terrain, say))
            continue
        verb = choices[0].partition(" ")[0]
        badge, shape = _face(cell, verb, legs[cell] if verb == "drive" else 0)
        label, piece = _label(cell, terrain, say), f"hex {name}"
        if len(choices) == 1 and (view.power or verb not in ("remove", "end")):
            pieces.append(glance.piece(piece, label, badge, shape, do=choices[0]))
        else:
            pieces.append(glance.piece(piece, label, badge, shape, ask=choices))
    return "".join(pieces)


@lru_cache(maxsize=2048)
def _face(cell: int, verb: str, legs: int) -> tuple[str, str]:
    """What a hex shows, and its shape. Seventy lit hexes would glare, so a drive lights a disc."""
    x, y = CENTRES[cell]
    whole = f'<path d="{SHAPES[cell]}" stroke="none"/>'
    if verb == "drive":
        disc = f'<circle cx="{x}" cy="{y + _BADGE:g}" r="11" stroke-width="1.6"/>'
        number = circle(x, y + _BADGE, 11, "#1d1a12cc") + text(
            legs, x, y + _BADGE, 18, LIT, bold=True
        )
        return number, whole + disc
    thin = ' stroke-width="1.2"' if verb == "start" else ""
    # Gold alone would not show on sand.
    edge = line(GRID.shape(HEXES[cell], 0.9), INK, 7) if verb in ("remove", "raise") else ""
    return edge, whole + GRID.outline(HEXES[cell], 0.9).replace("/>", f"{thin}/>")
