"""Where the llamas have been, where they could go, and the rocks in their way."""

from functools import lru_cache
from itertools import pairwise

from ludoteca.games.pachakuna.rules.components import CELL_OF, HEXES, VILLAGE_AT
from ludoteca.games.pachakuna.rules.view import View
from ludoteca.games.pachakuna.table.art import terrain_centre
from ludoteca.games.pachakuna.table.icons import COATS
from ludoteca.games.pachakuna.table.positions import CENTRES, GRID, SIZE
from ludoteca.games.pachakuna.text.queries import Herds, herd_walks, herds_of
from ludoteca.memo import memo
from ludoteca.scene.parts import Layers, backdrop_layers, keyed
from ludoteca.scene.shapes import Point, icon, line, polyline


@lru_cache(maxsize=4096)
def llama_point(cell: int, tile: int, seat: int) -> Point:
    """Return the point on a tile where one side's llama stands."""
    (x, y), (dx, dy) = CENTRES[cell], terrain_centre(tile, seat)
    return round(x + dx * SIZE), round(y + dy * SIZE)


@lru_cache(maxsize=8192)
def _step_path(start: int, start_tile: int, end: int, end_tile: int, seat: int) -> str:
    """Return SVG path data from one tile to the next, over the middle of their border."""
    (x0, y0), (x1, y1) = CENTRES[start], CENTRES[end]
    border = (x0 + x1) / 2, (y0 + y1) / 2
    first = [] if start in VILLAGE_AT else [llama_point(start, start_tile, seat)]
    last = [border] if end in VILLAGE_AT else [llama_point(end, end_tile, seat)]
    return polyline([*first, border, *last])


@memo(256)
def _draw_reach(herds: Herds, tiles: bytes, width: float) -> Layers:
    """Draw everywhere that each side could walk to, as a trail in its colour."""
    body = []
    for seat, (coat, edge) in enumerate(COATS):
        steps = {step: None for each in herd_walks(herds, tiles, seat) for step in each.items()}
        trail = "".join([_step_path(a, tiles[a], b, tiles[b], seat) for b, a in steps])
        points = [llama_point(b, tiles[b], seat) for b, _ in steps if b not in VILLAGE_AT]
        stops = "".join([f"M{x} {y}h0" for x, y in points])
        under = line(trail, edge, width + 2.5) + line(stops, edge, 3 * width + 2.5)
        body.append(under + line(trail, coat, width) + line(stops, coat, 3 * width))
    return tuple(body)


def _draw_last_walks(walks: tuple[tuple[str, ...], ...], tiles: bytes, seat: int) -> str:
    steps = [step for walk in walks for step in pairwise(map(CELL_OF.__getitem__, walk))]
    trail = "".join([_step_path(a, tiles[a], b, tiles[b], seat) for a, b in steps])
    return line(trail, "#d6336c88", 17)


@memo(128)
def _draw_rock(cell: str, seat: int) -> str:
    x, y = CENTRES[CELL_OF[cell]]
    rim = line(GRID.shape(HEXES[CELL_OF[cell]], 0.95), COATS[seat][0], 3, 'stroke-dasharray="7 7"')
    return rim + keyed(f"rock-{cell}", icon("rock", x, y - 2, 32), kind=f"rock-{seat}")


def draw_trails(view: View, tiles: bytes) -> Layers:
    """Draw the latest walks, everywhere that the llamas could go, and the rocks."""
    latest = view.mover if view.phase != "rotate" else 1 - view.mover
    llamas = view.players[latest].llamas
    walks = [llama.walk for llama in llamas if llama.moved or latest != view.mover]
    return backdrop_layers(
        _draw_last_walks(tuple(walks), tiles, latest),
        _draw_reach(herds_of(view), tiles, 5.5 if view.lifted else 3.5),
        *[_draw_rock(cell, seat) for seat, p in enumerate(view.players) for cell in p.rocks],
    )
