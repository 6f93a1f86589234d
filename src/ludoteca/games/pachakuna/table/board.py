"""The landscape, the villages, and the llamas."""

from collections.abc import Mapping
from functools import lru_cache
from operator import itemgetter
from types import MappingProxyType

from ludoteca.games.pachakuna.rules.components import (
    BLACK,
    BORDERS,
    CELL_OF,
    CELLS,
    COLOURS,
    HEXES,
    OPEN_EDGES,
    TERRAIN,
    TILES,
    VILLAGE_AT,
)
from ludoteca.games.pachakuna.rules.view import View, Village
from ludoteca.games.pachakuna.table.art import CLIFF
from ludoteca.games.pachakuna.table.choices import LIFTS, Selection
from ludoteca.games.pachakuna.table.icons import DYES
from ludoteca.games.pachakuna.table.overlays import draw_trails, llama_point
from ludoteca.games.pachakuna.table.positions import CENTRES, GRID, HEIGHT, SIZE, WIDTH
from ludoteca.games.pachakuna.text.narrator import lift_label
from ludoteca.games.pachakuna.text.queries import facing_shown, payment_for, tiles_of, village_on
from ludoteca.memo import memo
from ludoteca.scene.layout import fan_step
from ludoteca.scene.parts import (
    Layers,
    Part,
    RenderContext,
    action_piece,
    backdrop,
    backdrop_layers,
    keyed,
    outline,
    static_piece,
)
from ludoteca.scene.scenery import crags
from ludoteca.scene.shapes import (
    INK,
    LIT,
    MUTED,
    PAPER,
    badge,
    circle,
    icon,
    line,
    path,
    polyline,
    rect,
    stroke,
    text,
)
from ludoteca.text import Say

_SHAPES = tuple(map(GRID.shape, HEXES))
_RIM = polyline(GRID.borders(set(HEXES))[0]) + "Z"
_SEAMS = line("".join(_SHAPES[cell] for cell in TERRAIN), "#2a211824", 1)
# The land goes in strips, so that turning a tile sends only one of them.
_STRIPS = [TERRAIN[start : start + 9] for start in range(0, len(TERRAIN), 9)]
# Each border between two tiles, once.
_JOINS = [
    (cell, edge, near, facing, polyline(GRID.edge(HEXES[cell], edge)))
    for cell in TERRAIN
    for edge, facing, near in BORDERS[cell]
    if edge < 3 and near not in VILLAGE_AT
]


def _draw_frame() -> str:
    body = rect(0, 0, WIDTH, HEIGHT, "url(#sky)", 14) + circle(748, 74, 30, "#f6e7b8")
    stars = ((40, 50), (96, 96), (132, 34), (52, 168), (690, 30), (786, 150), (730, 170), (26, 250))
    body += line("".join(f"M{x} {y}h0" for x, y in stars), "#f6e7b8aa", 4)
    body += crags(WIDTH, 640, HEIGHT, 70, "#2c3558", 1)
    body += crags(WIDTH, 720, HEIGHT, 60, "#3a4068", 6)
    body += line(_RIM, "#3a2415", 26)
    body += line(_RIM, DYES["red"][0], 19)
    body += path(_RIM, "none", 'stroke="#f7d934" stroke-width="19" stroke-dasharray="4 8.5"')
    body += line(_RIM, "#3a2415", 7)
    firsts = [(name[0], CENTRES[cell]) for cell, name in enumerate(CELLS) if name[1] == "1"]
    return body + "".join(text(row, x - 74, y, 20, MUTED) for row, (x, y) in firsts if x > 80)


_FRAME = backdrop(_draw_frame())


def draw_board(context: RenderContext[View], choices: Selection) -> Part:
    view = context.view
    facing = facing_shown(view, context.picked) if view.lifted else None
    tiles = tiles_of(view, facing)
    body = (
        _FRAME,
        _draw_landscape(tiles),
        _draw_villages(view.villages),
        draw_trails(view, tiles),
        _cell_pieces(context, choices, facing),
        _llama_pieces(context, choices, tiles),
    )
    return Part("board", WIDTH, HEIGHT, body, order=1, zoom=(WIDTH - 56, HEIGHT - 56))


@memo(256)
def _draw_landscape(tiles: bytes) -> Layers:
    """Draw the tiles, with a cliff wherever valley meets mountain at a border."""
    rock = [*map(OPEN_EDGES[BLACK].__getitem__, tiles)]
    cliffs = [d for a, edge, b, facing, d in _JOINS if (rock[a] >> edge ^ rock[b] >> facing) & 1]
    land = ["".join(map(_draw_tile, cells, map(tiles.__getitem__, cells))) for cells in _STRIPS]
    return backdrop_layers(*land, _SEAMS, line("".join(cliffs), CLIFF, 3.4))


@lru_cache(maxsize=1024)
def _draw_tile(cell: int, tile: int) -> str:
    return icon(f"tile-{TILES[tile]}", *CENTRES[cell], 2 * SIZE)


@memo(256)
def _draw_villages(villages: tuple[Village, ...]) -> Layers:
    return backdrop_layers(*map(_draw_village, villages))


def _draw_village(village: Village) -> str:
    """Draw a village with what it pays: two of the high colour, or one of the low."""
    x, y = CENTRES[CELL_OF[village.cell]]
    tag = rect(x - 44, y + 4, 88, 33, PAPER, 16, stroke(INK, 2))
    tag += icon(f"dye-{village.high}", x - 27, y + 20.5, 29)
    tag += icon(f"dye-{village.high}", x - 10, y + 20.5, 29)
    tag += line(f"M{x + 9:g} {y + 9:g}v23", INK, 1.5)
    tag += icon(f"dye-{village.low}", x + 27, y + 20.5, 29)
    key = f"demand-{village.high}-{village.low}"
    return icon(f"village-{village.colour}", x, y, 2 * SIZE) + keyed(key, tag)


def _cell_pieces(context: RenderContext[View], choices: Selection, facing: int | None) -> Layers:
    view, say, llama = context.view, context.say.common, choices.llama
    static = _static_cells("".join(map(itemgetter(0), view.tiles.values())), 3 if llama else 1, say)
    if context.is_read_only and not view.lifted:
        return static
    pieces = dict(enumerate(static))
    if llama:
        actions = choices.moves[llama]
    else:
        lit = _liftable_cells(bool(view.players[view.mover].rocks), say)
        pieces.update(map(lit.__getitem__, choices.lifts))
        actions = [context.hinted] if context.hinted in LIFTS else []
    for action in actions:
        name = action.rpartition(" ")[2]
        pieces[CELL_OF[name]] = _action_cell(context, llama, name, action)
    if view.lifted and facing is not None:
        pieces[CELL_OF[view.lifted]] = _lifted_cell(context, CELL_OF[view.lifted], facing)
    return tuple(pieces.values())


def _cell_label(cell: int, kind: str, say: Say) -> str:
    if cell in VILLAGE_AT:
        return say(f"title-{COLOURS[VILLAGE_AT[cell]]}")
    return f"{CELLS[cell]}: {say(f'kind-{kind}')}"


@memo(512)
def _static_cells(kinds: str, width: int, say: Say) -> tuple[str, ...]:
    return tuple(
        static_piece(f"cell {CELLS[cell]}", _cell_label(cell, kind, say), "", _outline(cell, width))
        for cell, kind in enumerate(kinds)
    )


@memo(8)
def _liftable_cells(is_paid: bool, say: Say) -> Mapping[str, tuple[int, str]]:
    """Map each lift action to its cell, and to the piece shown while the action is legal."""
    pieces = {}
    for action, cell in LIFTS.items():
        label = lift_label(CELLS[cell], is_paid, say)
        piece = action_piece(f"cell {CELLS[cell]}", label, "", _outline(cell, 1), action)
        pieces[action] = cell, piece
    return MappingProxyType(pieces)


def _action_cell(context: RenderContext[View], llama: int, name: str, action: str) -> str:
    """Return the piece for a cell that `llama` can walk to or, if it is 0, a tile to lift."""
    view, cell, mark = context.view, CELL_OF[name], ""
    if llama and (village := village_on(view, name)):
        x, y = CENTRES[cell]
        count = payment_for(village, view.players[view.mover].llamas[llama - 1].cargo)
        mark = badge(f"+{count}", x + 34, y - 38, 18, "#1c6b2c") if count else ""
    label = "" if action in context.legal else _cell_label(cell, view.tiles[name][0], context.say)
    return context.piece(f"cell {name}", label, mark, _outline(cell, 3 if llama else 1), do=action)


def _lifted_cell(context: RenderContext[View], cell: int, facing: int) -> str:
    onward, label = f"face {(facing + 1) % 6}", context.say("turn-further")
    return context.piece(onward, label, _draw_turn_handle(cell), _outline(cell, 0), pick=[onward])


@memo(64)
def _draw_turn_handle(cell: int) -> str:
    (x, y), rim = CENTRES[cell], GRID.shape(HEXES[cell], 1.04)
    return line(rim, INK, 9) + line(rim, LIT, 5) + icon("turn", x + 38, y - 40, 38)


@lru_cache(maxsize=256)
def _outline(cell: int, width: int) -> str:
    """Return a cell's outline. Width 1 is faint, since nearly every tile can be turned."""
    faint = ' stroke-opacity="0.55"' if width == 1 else ""
    return f'<path d="{GRID.shape(HEXES[cell], 0.94)}" stroke-width="{width}"{faint}/>'


def _llama_pieces(context: RenderContext[View], choices: Selection, tiles: bytes) -> Layers:
    view, say, body = context.view, context.say, list[str]()
    cells = [llama.cell for player in view.players for llama in player.llamas]
    for seat, player in enumerate(view.players):
        is_own, is_numbered = seat == view.mover, len(player.llamas) > 1
        for number, llama in enumerate(player.llamas, 1):
            cell, is_chosen = CELL_OF[llama.cell], is_own and number == choices.llama
            crowd = cells[: len(body)].count(llama.cell), cells.count(llama.cell)
            figure, shape, backdrop_figure = _place_llama(
                seat, number, is_numbered, llama.cargo, cell, tiles[cell], crowd, is_chosen
            )
            moves = choices.moves.get(number) if is_own and not is_chosen else None
            if moves and not (choices.llama and cell in VILLAGE_AT):
                label = say("piece-llama", seat=say.name(seat), llama=number)
                name = f"llama {seat} {number}"
                body.append(context.piece(name, label, figure, shape, pick=moves))
            else:
                body.append(backdrop_figure)
    return tuple(body)


@memo(1024)
def _place_llama(
    seat: int,
    number: int,
    is_numbered: bool,
    cargo: str,
    cell: int,
    tile: int,
    crowd: tuple[int, int],
    is_chosen: bool,
) -> tuple[str, str, str]:
    """Return a llama's figure, shape and backdrop. `crowd` is (its index, llamas on the cell)."""
    (x, y), size, (place, count) = llama_point(cell, tile, seat), 62.0, crowd
    if cell in VILLAGE_AT:
        size = 54 if count < 3 else 44
        spread = fan_step(count, 84, 52) * (place - (count - 1) / 2)
        x, y = x + (spread if count > 1 else -24), y - 14
    figure = draw_llama(seat, cargo, x, y - 8, size)
    if is_numbered:
        figure += badge(number, x - size * 0.36, y + size * 0.2, 10)
    glow = circle(x, y - 6, size * 0.58, "#ffe27a88") * is_chosen
    figure = glow + keyed(f"llama-{seat}-{number}", figure)
    return figure, outline(x - size / 2, y - 8 - size / 2, size, size, 16), backdrop(figure)


def draw_llama(seat: int, cargo: str, x: float, y: float, size: float) -> str:
    load = icon(f"dye-{cargo}", x - size * 0.12, y - size * 0.12, size * 0.44)
    return icon(f"llama-{seat}", x, y, size) + load
