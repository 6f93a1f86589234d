"""The landscape, the villages, the llamas and the ways open to them."""

from functools import lru_cache
from itertools import pairwise

from ludoteca.drawing.hexes import Grid
from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, backdrop, inert, keyed, outline
from ludoteca.drawing.scenery import crags
from ludoteca.drawing.shapes import (
    INK,
    LIT,
    MUTED,
    PAPER,
    Point,
    badge,
    circle,
    icon,
    line,
    path,
    rect,
    stroke,
    text,
    through,
)
from ludoteca.games.pachakuna.art import CLIFF, heart
from ludoteca.games.pachakuna.components import (
    BLACK,
    BORDERS,
    CELL_OF,
    CELLS,
    HEXES,
    OPEN_EDGES,
    TERRAIN,
    TILES,
    VILLAGE_AT,
)
from ludoteca.games.pachakuna.figures import COATS, DYES
from ludoteca.games.pachakuna.handling import Handling, handling
from ludoteca.games.pachakuna.reading import facing_shown, offer, reach, tiles_of, village_on
from ludoteca.games.pachakuna.view import Animal, View, Village
from ludoteca.memo import memo
from ludoteca.words import Say

WIDTH, HEIGHT, SIZE = 820, 760, 50
GRID = Grid(SIZE, (WIDTH / 2, HEIGHT / 2), flat_topped=False)
CENTRES = tuple(map(GRID.centre, HEXES))
_SHAPES = tuple(map(GRID.shape, HEXES))
_RIM = through(GRID.borders(set(HEXES))[0]) + "Z"
_SEAMS = "".join(_SHAPES[cell] for cell in TERRAIN)
# Each border between two tiles, once.
_JOINS = [
    (cell, edge, near, facing, through(GRID.edge(HEXES[cell], edge)))
    for cell in TERRAIN
    for edge, facing, near in BORDERS[cell]
    if edge < 3 and near not in VILLAGE_AT
]


def _frame() -> str:
    body = rect(0, 0, WIDTH, HEIGHT, "url(#sky)", 14) + circle(748, 74, 30, "#f6e7b8")
    stars = ((40, 50), (96, 96), (132, 34), (52, 168), (690, 30), (786, 150), (730, 170), (26, 250))
    body += line("".join(f"M{x} {y}h0" for x, y in stars), "#f6e7b8aa", 4)
    body += crags(WIDTH, 640, HEIGHT, 70, "#2c3558", 1) + crags(
        WIDTH, 720, HEIGHT, 60, "#3a4068", 6
    )
    body += line(_RIM, "#3a2415", 26)
    body += line(_RIM, DYES["red"][0], 19) + path(
        _RIM, "none", 'stroke="#f7d934" stroke-width="19" stroke-dasharray="4 8.5"'
    )
    body += line(_RIM, "#3a2415", 7)
    firsts = [(name[0], CENTRES[cell]) for cell, name in enumerate(CELLS) if name[1] == "1"]
    return body + "".join(text(row, x - 74, y, 20, MUTED) for row, (x, y) in firsts if x > 80)


_FRAME = backdrop(_frame())


def draw_board(glance: Glance[View]) -> Part:
    view, choices = glance.view, handling(glance)
    facing = facing_shown(view, glance.picked) if view.lifted else None
    tiles = tiles_of(view, facing)
    body = _FRAME + backdrop(_landscape(glance, tiles=tiles))
    body += backdrop("".join(map(_village, view.villages))) + _trails(glance, tiles=tiles)
    body += _cells(glance, choices.llama, facing)
    body += _llamas(glance, choices, tiles)
    return Part("board", WIDTH, HEIGHT, body, order=1, zoom=(WIDTH - 56, HEIGHT - 56))


@recalled
def _landscape(glance: Glance[View], *, tiles: list[int]) -> str:
    """Like terrain runs on from tile to tile, and a cliff stands wherever it does not."""
    body = "".join([_tile(cell, tiles[cell]) for cell in TERRAIN])
    rock = OPEN_EDGES[BLACK]
    cliffs = "".join(
        [
            d
            for a, edge, b, facing, d in _JOINS
            if (rock[tiles[a]] >> edge ^ rock[tiles[b]] >> facing) & 1
        ]
    )
    return body + line(_SEAMS, "#2a211824", 1) + line(cliffs, CLIFF, 3.4)


@lru_cache(maxsize=1024)
def _tile(cell: int, tile: int) -> str:
    return icon(f"tile-{TILES[tile]}", *CENTRES[cell], 2 * SIZE)


@lru_cache(maxsize=512)
def _village(village: Village) -> str:
    """Its demand is what it pays: two of the high colour, or one of the low."""
    x, y = CENTRES[CELL_OF[village.cell]]
    tag = rect(x - 44, y + 4, 88, 33, PAPER, 16, stroke(INK, 2))
    tag += icon(f"dye-{village.high}", x - 27, y + 20.5, 29)
    tag += icon(f"dye-{village.high}", x - 10, y + 20.5, 29) + line(
        f"M{x + 9:g} {y + 9:g}v23", INK, 1.5
    )
    tag += icon(f"dye-{village.low}", x + 27, y + 20.5, 29)
    key = f"demand-{village.high}-{village.low}"
    return icon(f"village-{village.colour}", x, y, 2 * SIZE) + keyed(key, tag)


@lru_cache(maxsize=4096)
def _footing(cell: int, tile: int, seat: int) -> Point:
    (x, y), (dx, dy) = CENTRES[cell], heart(tile, seat)
    return round(x + dx * SIZE), round(y + dy * SIZE)


@lru_cache(maxsize=8192)
def _stride(start: int, start_tile: int, end: int, end_tile: int, seat: int) -> str:
    """Path data from one tile to the next, over the middle of their border."""
    (x0, y0), (x1, y1) = CENTRES[start], CENTRES[end]
    border = (x0 + x1) / 2, (y0 + y1) / 2
    first = [] if start in VILLAGE_AT else [_footing(start, start_tile, seat)]
    last = [border] if end in VILLAGE_AT else [_footing(end, end_tile, seat)]
    return through([*first, border, *last])


def _ways(view: View, tiles: list[int]) -> str:
    """Everywhere that each side could walk to, as a trail in its colour."""
    body, width = "", 5.5 if view.lifted else 3.5
    for seat, (coat, edge) in enumerate(COATS):
        steps = {step: None for each in reach(view, tiles, seat) for step in each.items()}
        trail = "".join([_stride(a, tiles[a], b, tiles[b], seat) for b, a in steps])
        stops = "".join(
            [
                "M{} {}h0".format(*_footing(b, tiles[b], seat))
                for b, _ in steps
                if b not in VILLAGE_AT
            ]
        )
        body += line(trail, edge, width + 2.5) + line(stops, edge, 3 * width + 2.5)
        body += line(trail, coat, width) + line(stops, coat, 3 * width)
    return body


def _last_walk(view: View, tiles: list[int]) -> str:
    """Hoofprints where the latest llamas to move have been."""
    seat = view.mover if view.phase != "rotate" else 1 - view.mover
    trail = ""
    for llama in view.players[seat].llamas:
        cells = [CELL_OF[cell] for cell in llama.walk] if llama.moved or seat != view.mover else []
        trail += "".join(_stride(a, tiles[a], b, tiles[b], seat) for a, b in pairwise(cells))
    return line(trail, "#d6336c88", 17)


def _rocks(view: View) -> str:
    body = ""
    for seat, player in enumerate(view.players):
        for cell in player.rocks:
            x, y = CENTRES[CELL_OF[cell]]
            rim = line(
                GRID.shape(HEXES[CELL_OF[cell]], 0.95), COATS[seat][0], 3, 'stroke-dasharray="7 7"'
            )
            body += rim + keyed(f"rock-{cell}", icon("rock", x, y - 2, 32), kind=f"rock-{seat}")
    return body


@recalled
def _trails(glance: Glance[View], *, tiles: list[int]) -> str:
    view = glance.view
    return backdrop(_last_walk(view, tiles) + _ways(view, tiles) + _rocks(view))


def _cells(glance: Glance[View], llama: int, facing: int | None) -> str:
    view, say, pieces = glance.view, glance.say.common, []
    verb, width = (f"move {llama}", 3) if llama else ("lift", 1)
    for cell, (name, tile) in enumerate(view.tiles.items()):
        if cell in VILLAGE_AT or name == view.lifted:
            pieces.append(_landmark(glance, llama, cell, facing))
        elif glance.hinted or f"{verb} {name}" in glance.legal:
            face = f"cell {name}", _label(name, tile[0], say), "", _outline(cell, width)
            pieces.append(glance.piece(*face, do=f"{verb} {name}"))
        else:
            pieces.append(_idle(cell, tile[0], width, say))
    return "".join(pieces)


def _label(name: str, kind: str, say: Say) -> str:
    return f"{name}: {say(f'kind-{kind}')}"


@memo(2048)
def _idle(cell: int, kind: str, width: int, say: Say) -> str:
    return inert(f"cell {CELLS[cell]}", _label(CELLS[cell], kind, say), "", _outline(cell, width))


def _landmark(glance: Glance[View], llama: int, cell: int, facing: int | None) -> str:
    """A village, or the tile that is lifted."""
    view, say, name = glance.view, glance.say, CELLS[cell]
    village, (x, y) = village_on(view, name), CENTRES[cell]
    label = say(f"title-{village.colour}") if village else _label(name, view.tiles[name][0], say)
    if name == view.lifted and facing is not None:
        mark = line(GRID.shape(HEXES[cell], 1.04), INK, 9) + line(
            GRID.shape(HEXES[cell], 1.04), LIT, 5
        )
        mark += icon("turn", x + 38, y - 40, 38)
        onward = f"face {(facing + 1) % 6}"
        return glance.piece(onward, say("turn-further"), mark, _outline(cell, 0), pick=[onward])
    if not llama:
        action = f"lift {name}"
        return glance.piece(f"cell {name}", label, "", _outline(cell, 1), do=action)
    action, mark = f"move {llama} {name}", ""
    if village and action in glance.actions:
        count = offer(village, view.players[view.mover].llamas[llama - 1].cargo)
        mark = badge(f"+{count}", x + 34, y - 38, 18, "#1c6b2c") if count else ""
    return glance.piece(f"cell {name}", label, mark, _outline(cell, 3), do=action)


@lru_cache(maxsize=256)
def _outline(cell: int, width: int) -> str:
    """Nearly every tile can be turned, and to light them all brightly would hide the land."""
    faint = ' stroke-opacity="0.55"' if width == 1 else ""
    return f'<path d="{GRID.shape(HEXES[cell], 0.94)}" stroke-width="{width}"{faint}/>'


def _llamas(glance: Glance[View], choices: Handling, tiles: list[int]) -> str:
    view, body = glance.view, ""
    herds = [(s, n, each) for s in range(2) for n, each in enumerate(view.players[s].llamas, 1)]
    for seat, number, llama in herds:
        cell, size = CELL_OF[llama.cell], 62.0
        x, y = _footing(cell, tiles[cell], seat)
        if cell in VILLAGE_AT:
            here = [(s, n) for s, n, other in herds if other.cell == llama.cell]
            size = 54 if len(here) < 3 else 44
            spread = min(52, 84 / max(1, len(here) - 1)) * (
                here.index((seat, number)) - (len(here) - 1) / 2
            )
            x, y = x + (spread if len(here) > 1 else -24), y - 14
        is_own = seat == view.mover
        glow = circle(x, y - 6, size * 0.58, "#ffe27a88") * (is_own and number == choices.llama)
        figure = draw_llama(seat, llama, x, y - 8, size)
        if len(view.players[seat].llamas) > 1:
            figure += badge(number, x - size * 0.36, y + size * 0.2, 10)
        figure = glow + keyed(f"llama-{seat}-{number}", figure)
        moves = choices.moves.get(number, ()) if is_own and number != choices.llama else ()
        if moves and not (choices.llama and cell in VILLAGE_AT):
            shape = outline(x - size / 2, y - 8 - size / 2, size, size, 16)
            label = glance.say("piece-llama", seat=glance.say.name(seat), llama=number)
            body += glance.piece(f"llama {seat} {number}", label, figure, shape, pick=moves)
        else:
            body += backdrop(figure)
    return body


def draw_llama(seat: int, llama: Animal, x: float, y: float, size: float) -> str:
    cargo = icon(f"dye-{llama.cargo}", x - size * 0.12, y - size * 0.12, size * 0.44)
    return icon(f"llama-{seat}", x, y, size) + cargo
