"""Beside the board: each player's loot and gold, and the tiles just ahead of a Bard."""

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    badge,
    circle,
    faded,
    icon,
    line,
    mat,
    paragraph,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.games.robin_of_locksley.art import SEAT_COLOURS
from ludoteca.games.robin_of_locksley.board import next_place
from ludoteca.games.robin_of_locksley.components import (
    GOAL,
    LOST_IN_A_SALE,
    SMALLEST_SALE,
    tile_ahead,
)
from ludoteca.games.robin_of_locksley.narration import race_length
from ludoteca.games.robin_of_locksley.view import View

WIDTH = 400
_STASH_HEIGHT, _HEADING, _ROW = 134, 32, 64
_LATER_TILES = 3


def draw_stash(glance: Glance[View], seat: int, order: int) -> Part:
    player = glance.view.players[seat]
    return _stash(glance, seat, order, gold=player.gold, loot=player.loot)


@recalled
def _stash(glance: Glance[View], seat: int, order: int, *, gold: int, loot: dict[str, int]) -> Part:
    say = glance.say
    body = mat(WIDTH, _STASH_HEIGHT, SEAT_COLOURS[seat]) + icon(f"seat-{seat}", 27, 27, 34)
    body += text(say.name(seat), 52, 26, 17, CHALK, anchor="start", bold=True)
    coins = "".join(
        keyed(f"gold-{seat}-{n}", icon("coin", 342 - n * 10, 27, 32), origin=f"robin-{seat}")
        for n in reversed(range(min(gold, 6)))
    )
    purse = (coins or faded(icon("coin", 342, 27, 32))) + text(gold, 376, 26, 24, GOLD, bold=True)
    label = say("stat-gold") + f": {gold}"
    body += glance.piece(f"gold {seat}", label, purse, outline(272, 4, 122, 46))
    for column, (colour, count) in enumerate(loot.items()):
        body += _collection(glance, seat, colour, count, 8 + column * 64.5)
    return Part(f"stash-{seat}", WIDTH, _STASH_HEIGHT, body, order)


def _collection(glance: Glance[View], seat: int, colour: str, count: int, x: float) -> str:
    say, fan = glance.say, min(8.0, 16 / max(1, count - 1))
    body = faded(use(f"loot-{colour}", x + 4, 54, 54), 0.16)
    for n in range(count):
        tile = use(f"loot-{colour}", x + 4, 54 + n * fan, 54)
        body += keyed(f"loot-{seat}-{colour}-{n}", tile, kind=colour)
    if count:
        body += badge(count, x + 49, 61, 11)
    action = f"sell {colour}" if seat == glance.seat else ""
    if count >= SMALLEST_SALE:
        fill, ink = (GOLD, INK) if action in glance.actions else (INK, MUTED)
        words = say("sell-for", gold=count - LOST_IN_A_SALE)
        body += rect(x, 108, 62, 20, fill, 7) + text(words, x + 31, 118, 12, ink, bold=True)
    label = f"{say(f'colour-{colour}')}: {count}"
    return glance.piece(f"loot {seat} {colour}", label, body, outline(x, 48, 62, 81), do=action)


def draw_next(glance: Glance[View], seat: int, order: int, *, own: bool) -> Part:
    """The tile just ahead of a Bard, in words, and for the reader's own the ways to enter it."""
    say, progress = glance.say, glance.view.players[seat].bard
    height = _HEADING + _ROW + (50 if own else 4)
    body = mat(WIDTH, height) + icon(f"bard-{seat}", 22, 18, 22)
    body += text(say("next-title"), 40, 17, 15, CHALK, anchor="start", bold=True)
    where = say("next-progress", step=progress, steps=race_length(glance.view))
    body += text(where, 388, 17, 14, MUTED, anchor="end") + _tile_row(
        glance, seat, progress, _HEADING
    )
    return Part(
        f"next-{seat}",
        WIDTH,
        height,
        body + (_ways_on(glance, seat, _HEADING + _ROW) if own else ""),
        order,
    )


def draw_later(glance: Glance[View], seat: int, order: int) -> Part:
    """The tiles after the next, for planning."""
    height, first = _HEADING + _LATER_TILES * _ROW + 4, glance.view.players[seat].bard + 1
    body = mat(WIDTH, height) + text(
        glance.say("later-title"), 12, 17, 15, MUTED, anchor="start", bold=True
    )
    for n, step in enumerate(range(first, race_length(glance.view))[:_LATER_TILES]):
        body += _tile_row(glance, seat, step, _HEADING + n * _ROW)
    return Part(f"later-{seat}", WIDTH, height, body, order)


def _tile_row(glance: Glance[View], seat: int, step: int, y: float) -> str:
    view, say, middle = glance.view, glance.say, y + 30
    tile = tile_ahead(view.track, step)
    body = use(f"fame-{tile}", 10, y + 1, 58) + paragraph(
        say(f"task-{tile}"), 78, middle, 15, 276, CHALK, "start"
    )
    if tile in view.players[seat].meets:
        body += circle(374, middle, 14, "#58c06a") + line(f"M367 {middle}l5 6 9-12", INK, 3)
    else:
        body += circle(374, middle, 13, "none", stroke("#ffffff44"))
    piece = "goal" if tile == GOAL else f"fame {step % len(view.track)}"
    return glance.piece(piece, say(f"task-{tile}"), body, outline(6, y, 388, 60))


def _ways_on(glance: Glance[View], seat: int, y: float) -> str:
    """The ways to enter the next tile, each with its price."""
    ways = ["ransom"] if next_place(glance.view, seat) is None else ["step", "bribe"]
    body, width = "", 388 / len(ways)
    for n, way in enumerate(ways):
        x, words = 10 + n * width, glance.say(f"way-{way}")
        is_open = seat == glance.seat and way in glance.actions
        fill, ink = (
            (GOLD if way == "step" else "#f4ead2", INK) if is_open else ("#ffffff12", "#a9b0a3")
        )
        button = rect(x, y, width - 8, 42, fill, 10) + text(
            words, x + width / 2 - 4, y + 21, 15, ink, bold=True
        )
        shape = outline(x, y, width - 8, 42, 10)
        body += glance.piece(f"way {seat} {way}", words, button, shape, do=way if is_open else "")
    return body
