"""The island with everything on it: sites, amulets, vehicles, and where a drive can end."""

from functools import lru_cache, reduce
from itertools import filterfalse, repeat
from operator import or_

from ludoteca.games.tobago.rules.components import FACINGS, MARKERS
from ludoteca.games.tobago.rules.island import AROUND, CELL_OF, CELLS, HEXES, NEAR, Chart, chart_of
from ludoteca.games.tobago.rules.view import Statue, TreasureMap, View
from ludoteca.games.tobago.table.art import DENIAL, SEAT_COLOURS
from ludoteca.games.tobago.table.icons import MARKER_SHAPES
from ludoteca.games.tobago.table.terrain import (
    CENTRES,
    GRID,
    HEIGHT,
    SHAPES,
    WIDTH,
    dots_path,
    draw_terrain,
    hexes_path,
    jagged_border,
)
from ludoteca.games.tobago.text.narrator import drive_label
from ludoteca.games.tobago.text.queries import kept_by, mask_of_names, picked_clue
from ludoteca.kit.bitboards import cells_of
from ludoteca.memo import memo
from ludoteca.scene.parts import (
    Layers,
    Part,
    RenderContext,
    action_piece,
    backdrop_layers,
    keyed,
    static_piece,
)
from ludoteca.scene.shapes import (
    INK,
    LIT,
    circle,
    faded,
    group,
    icon,
    line,
    path,
    polyline,
    stroke,
    text,
)
from ludoteca.text import Say

# Each map has its own place in a hex.
_PLACES = {"grey": (-20, 4), "brown": (-9, 18), "black": (9, 18), "white": (20, 4)}
_PARKING = (((0, 0),), ((-9, -8), (9, 9)), ((-12, -9), (12, -5), (0, 12)))
_CROWDED = ((-12, -11), (12, -9), (-12, 11), (12, 13))
_BADGE = -17
_DRIVEN_TO = {f"drive {name}": cell for name, cell in CELL_OF.items()}
Cells = tuple[str | None, ...]


def draw_island(context: RenderContext[View]) -> Part:
    view, chart = context.view, chart_of(context.view.island)
    clue = picked_clue(context.picked)
    shown = kept_by(view, clue) if clue else chart.land
    parked = tuple([player.vehicle for player in view.players])
    came_from = tuple([player.came_from for player in view.players])
    under = backdrop_layers(
        _dim_other_hexes(chart.land, shown),
        _draw_statues(view.statues, view.amulets),
        _draw_last_drives(chart, came_from, parked),
    )
    over = backdrop_layers(
        _draw_amulets(view.amulets, view.island.huts + view.island.palms),
        _draw_vehicles(parked),
        _draw_all_sites(view.maps, parked, shown),
    )
    # While a card is in hand, the island is for looking at.
    is_open = context.actions and not clue
    say = context.say.common
    hexes = _interactive_hexes(context, chart) if is_open else _static_hexes(chart, say)
    body = backdrop_layers(draw_terrain(chart)), under, over, hexes
    return Part("island", WIDTH, HEIGHT, body, order=1, zoom=(WIDTH - 52, HEIGHT - 52))


def _dim_other_hexes(land: int, shown: int) -> str:
    if shown == land:
        return ""
    return path(hexes_path(land & ~shown), "#0a1c2aa6") + line(jagged_border(shown), "#fff", 3)


@memo(256)
def _draw_statues(statues: tuple[Statue, ...], amulets: tuple[str, ...]) -> Layers:
    return tuple([_draw_statue(n, each, each.gaze in amulets) for n, each in enumerate(statues)])


def _draw_statue(n: int, statue: Statue, has_given: bool) -> str:
    (x, y), angle = CENTRES[CELL_OF[statue.cell]], 30 + 60 * FACINGS.index(statue.facing)
    arrow = path("M17-3H28L26-9 41 0 26 9 28 3H17z", "#0aa08d", stroke("#fff", 2))
    body = keyed(f"gaze-{n}", group(arrow, f'transform="translate({x} {y}) rotate({angle})"'))
    if has_given:
        return body
    gx, gy = CENTRES[CELL_OF[statue.gaze]]
    ring = circle(gx, gy, 13, "#0b4f4766", f'{stroke("#fff", 2)} stroke-dasharray="3 5"')
    return body + ring + faded(icon("amulet", gx, gy, 19), 0.55)


@memo(256)
def _draw_last_drives(chart: Chart, came_from: Cells, parked: Cells) -> Layers:
    return tuple(map(_draw_drive, repeat(chart), SEAT_COLOURS, came_from, parked))


@memo(1024)
def _draw_drive(chart: Chart, colour: str, start: str | None, end: str | None) -> str:
    if not (start and end):
        return ""
    d, dashes = _route_path(chart, CELL_OF[start], CELL_OF[end]), 'stroke-dasharray="1 11"'
    return line(d, INK, 7, dashes) + line(d, colour, 4.5, dashes)


def _route_path(chart: Chart, start: int, end: int) -> str:
    """Return SVG path data for the shortest route among those that take the fewest legs."""
    reaches = chart.reaches(end)

    def onward(cell: int) -> int:
        legs = next(count for count, reached in enumerate(reaches) if reached >> cell & 1)
        nearer = reaches[legs - 1] if legs else 0
        return NEAR[cell] & (nearer | reaches[legs] & chart.region_at[cell])

    # For each number of steps, the hexes first reached by it, and where they lead.
    waves: list[dict[int, int]] = []
    seen = wave = 1 << start
    while not wave >> end & 1:
        waves.append({cell: onward(cell) for cell in cells_of(wave)})
        wave = reduce(or_, waves[-1].values()) & ~seen
        seen |= wave
    route = [end]
    for leads in reversed(waves):
        route.append(next(at for at in AROUND[route[-1]] if leads.get(at, 0) >> route[-1] & 1))
    return polyline(map(CENTRES.__getitem__, route))


@memo(256)
def _draw_amulets(amulets: tuple[str, ...], landmarks: tuple[str, ...]) -> Layers:
    layers = []
    for cell in amulets:
        x, y = CENTRES[CELL_OF[cell]]
        # Low in the hex, clear of the number of legs.
        place = (x - 16, y + 6, 28) if cell in landmarks else (x, y + 9, 34)
        layers.append(keyed(f"amulet-{cell}", icon("amulet", *place), kind="amulet"))
    return tuple(layers)


@memo(256)
def _draw_vehicles(parked: Cells) -> Layers:
    vehicles = []
    for seat, cell in enumerate(parked):
        if cell:
            count = parked.count(cell)
            dx, dy = (*_PARKING, _CROWDED)[count - 1][parked[:seat].count(cell)]
            x, y = CENTRES[CELL_OF[cell]]
            vehicle = icon(f"seat-{seat}", x + dx, y + dy - 3, 50 if count == 1 else 38)
            vehicles.append(keyed(f"vehicle-{seat}", vehicle))
    return tuple(vehicles)


@memo(256)
def _draw_all_sites(maps: tuple[TreasureMap, ...], parked: Cells, surviving: int) -> Layers:
    # Chests go down first, so that they hide no marker.
    ordered = sorted(maps, key=lambda each: len(each.sites))
    return tuple(
        _draw_chest(each.colour, each.sites[0], each.sites[0] in parked)
        if len(each.sites) == 1
        else _draw_sites(each, surviving)
        for each in ordered
    )


@memo(256)
def _draw_chest(colour: str, cell: str, is_crowded: bool) -> str:
    (x, y), (dx, dy) = CENTRES[CELL_OF[cell]], _PLACES[colour]
    # It makes room for a vehicle.
    shift, size = (1.2, 28) if is_crowded else (0.6, 40)
    x, y = x + dx * shift, y + dy * shift
    chest = circle(x, y, size / 2 + 1, "#ffe27acc") + icon(f"chest-{colour}", x, y, size)
    return keyed(f"site-{colour}-{cell}", chest)


@memo(256)
def _draw_sites(each: TreasureMap, surviving: int) -> Layers:
    """Draw a map's sites as markers or, while there are too many for that, as dots."""
    colour, sites = each.colour, mask_of_names(each.sites)
    if len(each.sites) <= MARKERS:
        return tuple([_draw_marker(colour, c, not surviving >> c & 1) for c in cells_of(sites)])
    if not each.clues:
        return ""
    (_, fill, edge), pips = MARKER_SHAPES[colour], dots_path(sites, *_PLACES[colour])
    return line(pips, edge, 9) + line(pips, fill, 6.5)


def _draw_marker(colour: str, cell: int, is_struck: bool) -> str:
    (x, y), (dx, dy) = CENTRES[cell], _PLACES[colour]
    marker = icon(f"marker-{colour}", x + dx, y + dy, 20)
    if is_struck:
        marker += line(f"M{x + dx - 8} {y + dy + 8}l16-16", DENIAL, 4)
    return keyed(f"site-{colour}-{CELLS[cell]}", marker)


def _hex_label(cell: int, terrain: str, say: Say) -> str:
    return f"{CELLS[cell]}: {say(f'terrain-{terrain}')}"


@memo(256)
def _static_hexes(chart: Chart, say: Say) -> tuple[str, ...]:
    pieces = []
    for cell, terrain in chart.terrain.items():
        label = _hex_label(cell, terrain, say)
        pieces.append(static_piece(f"hex {CELLS[cell]}", label, *_hex_highlight(cell, "", 0)))
    return tuple(pieces)


@memo(2048)
def _drivable_hex(cell: int, legs: int, say: Say) -> str:
    name = CELLS[cell]
    label = drive_label(name, legs, say)
    return action_piece(f"hex {name}", label, *_hex_highlight(cell, "drive", legs), f"drive {name}")


def _interactive_hexes(context: RenderContext[View], chart: Chart) -> Layers:
    view, say = context.view, context.say.common
    here = view.players[view.mover].vehicle
    pieces = dict(zip(chart.terrain, _static_hexes(chart, say), strict=True))
    drives = [*map(_DRIVEN_TO.__getitem__, _DRIVEN_TO.keys() & context.legal)]
    legs = chart.legs_within(CELL_OF[here]) if here and drives else {}
    lit = map(_drivable_hex, drives, map(legs.__getitem__, drives), repeat(say))
    pieces.update(zip(drives, lit, strict=True))
    for name, choices in _special_actions(context, here).items():
        cell, verb = CELL_OF[name], choices[0].partition(" ")[0]
        badge, shape = _hex_highlight(cell, verb, legs[cell] if verb == "drive" else 0)
        label, piece = _hex_label(cell, chart.terrain[cell], say), f"hex {name}"
        if len(choices) == 1 and (view.power or verb not in ("remove", "end")):
            pieces[cell] = context.piece(piece, label, badge, shape, do=choices[0])
        else:
            pieces[cell] = context.piece(piece, label, badge, shape, ask=choices)
    return tuple(pieces.values())


def _special_actions(context: RenderContext[View], here: str | None) -> dict[str, list[str]]:
    """Return the actions, by cell name, for each hex that offers more than a plain drive."""
    by_cell: dict[str, list[str]] = {}
    if context.hinted in _DRIVEN_TO and context.hinted in context.legal:
        by_cell[CELLS[_DRIVEN_TO[context.hinted]]] = [context.hinted]
    for action in filterfalse(_DRIVEN_TO.__contains__, context.actions):
        verb, last = action.partition(" ")[0], action.rpartition(" ")[2]
        if verb in ("start", "remove"):
            drive = f"drive {last}"
            by_cell.setdefault(last, [drive] * (drive in context.legal)).append(action)
        elif verb == "raise" or (verb == "end" and not context.view.acted):
            by_cell.setdefault(str(here), []).append(action)
    return by_cell


@lru_cache(maxsize=2048)
def _hex_highlight(cell: int, verb: str, legs: int) -> tuple[str, str]:
    """Return a hex's body and shape. A drive lights only a disc, as 70 lit hexes would glare."""
    x, y = CENTRES[cell]
    whole = f'<path d="{SHAPES[cell]}" stroke="none"/>'
    if verb == "drive":
        disc = f'<circle cx="{x}" cy="{y + _BADGE:g}" r="11" stroke-width="1.6"/>'
        number = text(legs, x, y + _BADGE, 18, LIT, bold=True)
        return circle(x, y + _BADGE, 11, "#1d1a12cc") + number, whole + disc
    thin = ' stroke-width="1.2"' if verb == "start" else ""
    # Gold alone would not show on sand.
    edge = line(GRID.shape(HEXES[cell], 0.9), INK, 7) if verb in ("remove", "raise") else ""
    return edge, whole + GRID.outline(HEXES[cell], 0.9).replace("/>", f"{thin}/>")
