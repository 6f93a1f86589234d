"""Beside the board: each player's loot and gold, and the tiles just ahead of a Bard."""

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
_STASH_HEIGHT = 176
_TILES_AHEAD = 3


def draw_stash(glance: Glance[View], seat: int, order: int) -> Part:
    say, player = glance.say, glance.view.players[seat]
    body = mat(WIDTH, _STASH_HEIGHT, SEAT_COLOURS[seat]) + icon(f"seat-{seat}", 27, 27, 34)
    body += text(say.name(seat), 52, 26, 17, CHALK, anchor="start", bold=True)
    coins = "".join(
        keyed(f"gold-{seat}-{n}", icon("coin", 342 - n * 10, 27, 32), origin=f"robin-{seat}")
        for n in reversed(range(min(player.gold, 6)))
    )
    purse = (coins or faded(icon("coin", 342, 27, 32))) + text(
        player.gold, 376, 26, 24, GOLD, bold=True
    )
    label = say("stat-gold") + f": {player.gold}"
    body += glance.piece(f"gold {seat}", label, purse, outline(272, 4, 122, 46))
    for column, (colour, count) in enumerate(player.loot.items()):
        body += _collection(glance, seat, colour, count, 8 + column * 64.5)
    return Part(f"stash-{seat}", WIDTH, _STASH_HEIGHT, body, order)


def _collection(glance: Glance[View], seat: int, colour: str, count: int, x: float) -> str:
    say, fan = glance.say, min(12.0, 30 / max(1, count - 1))
    body = faded(use(f"loot-{colour}", x + 4, 56, 54), 0.16)
    for n in range(count):
        tile = use(f"loot-{colour}", x + 4, 56 + n * fan, 54)
        body += keyed(f"loot-{seat}-{colour}-{n}", tile, kind=colour)
    if count:
        body += badge(count, x + 49, 63, 11)
    action = f"sell {colour}" if seat == glance.seat else ""
    if count >= SMALLEST_SALE:
        fill, ink = (GOLD, INK) if action in glance.actions else ("#00000066", MUTED)
        words = say("sell-for", gold=count - LOST_IN_A_SALE)
        body += rect(x + 1, 143, 60, 23, fill, 7) + text(words, x + 31, 154, 12.5, ink, bold=True)
    label = f"{say(f'colour-{colour}')}: {count}"
    return glance.piece(f"loot {seat} {colour}", label, body, outline(x, 50, 62, 118), do=action)


def draw_road(glance: Glance[View], seat: int, order: int, *, own: bool) -> Part:
    """The next tiles in words: three for the reader's own Bard and one for the other."""
    view, say = glance.view, glance.say
    progress, lap = view.players[seat].bard, len(view.track)
    steps = range(progress, min(progress + (_TILES_AHEAD if own else 1), race_length(view)))
    height = 40 + 76 * (_TILES_AHEAD if own else 1) + (48 if own else 0)
    body = mat(WIDTH, height) + icon(f"bard-{seat}", 24, 21, 26)
    body += text(say("road-title"), 44, 20, 15, CHALK, anchor="start", bold=True)
    body += text(
        say("road-progress", step=progress, steps=race_length(view)),
        388,
        20,
        14,
        MUTED,
        anchor="end",
    )
    y = 38
    for step in steps:
        tile = tile_ahead(view.track, step)
        piece = "goal" if tile == GOAL else f"fame {step % lap}"
        row = _road_tile(glance, seat, tile, y)
        body += glance.piece(piece, say(f"fame-{tile}"), row, outline(6, y, 388, 72))
        y += 76
        if own and step == progress:
            body += _ways_on(glance, seat, y)
            y += 48
    return Part(f"road-{seat}", WIDTH, height, body, order)


def _road_tile(glance: Glance[View], seat: int, tile: str, y: float) -> str:
    body = use(f"fame-{tile}", 10, y + 3, 66)
    body += paragraph(glance.say(f"task-{tile}"), 86, y + 36, 16, 264, CHALK, "start")
    if tile in glance.view.players[seat].meets:
        return body + circle(372, y + 36, 14, "#58c06a") + line(f"M365 {y + 36}l5 6 9-12", INK, 3)
    return body + circle(372, y + 36, 13, "none", stroke("#ffffff44"))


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
