"""The board: the grid of loot, the fame track around it, and the piles above."""

from functools import cache

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, backdrop, keyed, outline
from ludoteca.drawing.scenery import oak, pine
from ludoteca.drawing.shapes import (
    CHALK,
    INK,
    badge,
    circle,
    faded,
    icon,
    line,
    paragraph,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.games.robin_of_locksley.art import DAY, NIGHT, SEAT_COLOURS
from ludoteca.games.robin_of_locksley.components import CELLS, CORNERS, FAME_TILES, GOAL, LAPS, SIDE
from ludoteca.games.robin_of_locksley.view import View
from ludoteca.memo import memo
from ludoteca.words import Say

WIDTH, HEIGHT = 760, 856
_TOP, _RING, _CELL = 96, 112, 104
_INNER = WIDTH - 2 * _RING
_MARGIN = (_INNER - SIDE * _CELL) / 2

Box = tuple[float, float, float, float]

_GOAL_BOX = (0, 0, 216, 88)
_CAMP_BOX = (226, 0, 220, 88)
_AT_NIGHT = {tile.id for tile in FAME_TILES if tile.night}
_CELL_AT = {
    cell: (_RING + _MARGIN + n % SIDE * _CELL, _TOP + _RING + _MARGIN + (4 - n // SIDE) * _CELL)
    for n, cell in enumerate(CELLS)
}


@cache
def _track_boxes(lap: int) -> list[Box]:
    """Clockwise from the top left corner."""
    small = lap // 4 - 1
    length, far = _INNER / small, _RING + _INNER
    along = [_RING + n * length for n in range(small)]
    boxes: list[Box] = [
        (0, 0, _RING, _RING),
        *((x, 0, length, _RING) for x in along),
        (far, 0, _RING, _RING),
        *((far, y, _RING, length) for y in along),
        (far, far, _RING, _RING),
        *((x, far, length, _RING) for x in reversed(along)),
        (0, far, _RING, _RING),
        *((0, y, _RING, length) for y in reversed(along)),
    ]
    return [(x, y + _TOP, w, h) for x, y, w, h in boxes]


@cache
def _arrows(lap: int) -> str:
    """A chevron on each seam of the track, pointing the way."""
    arrows = []
    for n, (x, y, w, h) in enumerate(_track_boxes(lap)):
        side = n // (lap // 4)
        cx, cy = ((x + w, y + h / 2), (x + w / 2, y + h), (x, y + h / 2), (x + w / 2, y))[side]
        turn = f'transform="rotate({side * 90} {cx:g} {cy:g})"'
        arrows.append(
            circle(cx, cy, 9, "#5b3d1e") + line(f"M{cx - 2:g} {cy - 4:g}l4 4-4 4", DAY, 2.5, turn)
        )
    return backdrop("".join(arrows))


@cache
def _ground(box: Box, night: bool) -> str:
    """A stretch of Sherwood, by day or by night."""
    x, y, w, h = box
    sky, land = (NIGHT, "#a3abdb") if night else (DAY, "#dfdcb2")
    trees = pine(x + 16, y + h - 8, 40, land) + oak(x + w - 22, y + h - 8, 34, land)
    return (
        rect(x + 3, y + 3, w - 6, h - 6, sky, 9)
        + trees
        + rect(x + 3, y + h - 25, w - 6, 22, land, 9)
    )


def next_place(view: View, seat: int) -> int | None:
    """The place on the track that a Bard enters next, or None for the goal."""
    lap, progress = len(view.track), view.players[seat].bard
    return None if progress >= LAPS * lap else progress % lap


def draw_board(glance: Glance[View]) -> Part:
    view = glance.view
    frame = rect(0, _TOP, WIDTH, WIDTH, "#5b3d1e", 14)
    glade = rect(_RING + 1, _TOP + _RING + 1, _INNER - 2, _INNER - 2, "url(#glade)", 8)
    ahead = None if glance.seat is None else next_place(view, glance.seat)
    track = _track(glance, glance.seat, ahead=ahead)
    layers = (
        *(frame, glade, _piles(glance), _goal(glance), track, _arrows(len(view.track))),
        *(_grid(glance), backdrop(_last_jumps(view) + _pawns(view))),
    )
    return Part("board", WIDTH, HEIGHT, "".join(layers), zoom=(336, 44))


@recalled
def _piles(glance: Glance[View]) -> str:
    view, say = glance.view, glance.say
    body = rect(*_CAMP_BOX, "#00000038", 12) + icon("camp", 336, 42, 56)
    piles = (("pile", "loot-back", 456, view.pile), ("discards", "heap", 613, view.discards))
    for name, symbol, x, count in piles:
        stack = keyed(name, use(symbol if count else "gap", x + 8, 12, 64))
        caption = text(say(f"piece-{name}"), x + 109, 68, 14, CHALK, fine=True)
        drawn = rect(x, 0, 147, 88, "#00000038", 12) + stack + caption
        drawn += text(count, x + 109, 38, 32, CHALK, bold=True)
        body += glance.piece(
            name, f"{say(f'piece-{name}')}: {count}", drawn, outline(x, 0, 147, 88, 12)
        )
    return body


def _goal(glance: Glance[View]) -> str:
    say, seat = glance.say, glance.seat
    plaque = rect(2, 2, 212, 84, "#7a2a3a", 12, stroke("#4a1822", 3)) + icon(
        f"task-{GOAL}", 52, 44, 76
    )
    plaque += paragraph(say("fame-goal"), 152, 44, 22, 120, CHALK)
    is_next = seat is not None and next_place(glance.view, seat) is None
    shape = outline(2, 2, 212, 84, 12)
    return glance.piece("goal", say("fame-goal"), plaque, shape, do="ransom" if is_next else "")


@recalled
def _track(glance: Glance[View], seat: int | None, *, ahead: int | None) -> str:
    """`ahead` is where the seat's Bard goes next."""
    view, say = glance.view, glance.say
    tiles = []
    for place, (x, y, w, h) in enumerate(_track_boxes(len(view.track))):
        tile = view.track[place]
        name, cx, cy = say(f"fame-{tile}"), x + w / 2, y + h / 2
        body = _ground((x, y, w, h), tile in _AT_NIGHT)
        size, caption = (88, cy + 44) if h > _RING else (70, cy + 36)
        body += icon(f"task-{tile}", cx, cy - 15, size)
        body += paragraph(name, cx, caption, 13, w - 4, fine=True)
        if tile in _AT_NIGHT:
            body += icon("moon", x + w - 15, y + 15, 20)
        do, ask = ("step", ["bribe"]) if place == ahead else ("", [])
        shape = outline(x + 1, y + 1, w - 2, h - 2, 10)
        tiles.append(glance.piece(f"fame {place}", name, body, shape, do=do, ask=ask))
    return "".join(tiles)


def cell_action(view: View, cell: str) -> str:
    """What touching a cell would do."""
    if view.phase == "corner" and CELLS.index(cell) in CORNERS:
        return f"corner {cell}"
    return f"fill {cell}" if view.phase == "refill" else f"jump {cell}"


@recalled
def _grid(glance: Glance[View]) -> str:
    view, say, cells = glance.view, glance.say.common, []
    actions = {cell: cell_action(view, cell) for cell in CELLS}
    choosing = not glance.legal.isdisjoint(actions.values())
    for cell, colour in view.grid.items():
        face = _cell(cell, colour, choosing and actions[cell] not in glance.legal, say)
        cells.append(glance.piece(*face, do=actions[cell]))
    return "".join(cells)


@memo(1024)
def _cell(cell: str, colour: str | None, is_dim: bool, say: Say) -> tuple[str, str, str, str]:
    """Its piece's name, label, body and shape."""
    x, y = _CELL_AT[cell]
    body = use("gap", x + 3, y + 3, _CELL - 6)
    if colour:
        tile = use(f"loot-{colour}", x + 3, y + 3, _CELL - 6)
        body += keyed(f"{cell}-{colour}", tile, kind=colour, origin="pile")
    if is_dim:
        body += rect(x + 5, y + 4, _CELL - 10, _CELL - 8, "#10200f47", 12)
    if colour:
        body += text(cell, x + 23, y + 19, 19, CHALK, outline="#00000099")
    label = f"{cell}: {say(f'loot-{colour}' if colour else 'loot-none')}"
    return f"cell {cell}", label, body, outline(x + 4, y + 3, _CELL - 8, _CELL - 6, 13)


def _centre(cell: str) -> tuple[float, float]:
    x, y = _CELL_AT[cell]
    return x + _CELL / 2, y + _CELL / 2


def _last_jumps(view: View) -> str:
    """A dotted trail behind the Robin that jumped last."""
    seat = 1 - view.mover if view.phase == "before-jump" else view.mover
    player = view.players[seat]
    if not (player.robin and player.came_from):
        return ""
    (x0, y0), (x1, y1) = _centre(player.came_from), _centre(player.robin)
    bend = f"H{x1:g}V{y1:g}" if abs(x1 - x0) > abs(y1 - y0) else f"V{y1:g}H{x1:g}"
    trail, dots = f"M{x0:g} {y0:g}{bend}", 'stroke-dasharray="0.1 17"'
    start = circle(x0, y0, 11, SEAT_COLOURS[seat], stroke(INK, 3))
    return faded(line(trail, INK, 12, dots) + line(trail, SEAT_COLOURS[seat], 8, dots) + start, 0.9)


def _pawns(view: View) -> str:
    lap, pawns = len(view.track), []
    for seat, player in enumerate(view.players):
        if player.robin:
            pawns.append(keyed(f"robin-{seat}", icon(f"seat-{seat}", *_centre(player.robin), 96)))
        box: Box = _track_boxes(lap)[(player.bard - 1) % lap] if player.bard else _CAMP_BOX
        x, y, w, _ = _GOAL_BOX if player.bard > LAPS * lap else box
        cx, cy = x + (w - 26 if seat else 26), y + (26 if player.bard else 44)
        bard = icon(f"bard-{seat}", cx, cy, 52)
        if player.bard > lap:
            bard += badge(2, cx + (-22 if seat else 22), cy + 16, 14)
        pawns.append(keyed(f"bard-{seat}", bard))
    return "".join(pawns)
