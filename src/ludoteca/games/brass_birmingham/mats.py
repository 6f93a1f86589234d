"""The viewer's mat, every player in turn order, and the state of the era."""

from functools import cache

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Part, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    faded,
    icon,
    mat,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.games.brass_birmingham import components as c
from ludoteca.games.brass_birmingham import narration
from ludoteca.games.brass_birmingham.choices import Look, lit_actions, viewer
from ludoteca.games.brass_birmingham.faces import owned_tile
from ludoteca.games.brass_birmingham.hand import WIDTH
from ludoteca.games.brass_birmingham.icons import SEAT_COLOURS
from ludoteca.memo import memo

_MAT_HEIGHT, _ROW = 182, 50


@cache
def _stack(seat: int, industry: int, used: int, era: str) -> str:
    x, top = 40.5 + 75 * industry, c.STACKS[industry][used]
    if top == c.NO_TILE:
        return faded(icon(c.INDUSTRIES[industry], x, 40, 44), 0.25)
    tile = c.TILES[top]
    body = owned_tile(tile.id, seat, False, x, 40, 62)
    if tile.era == 1 - c.ERAS.index(era):
        body = faded(body, 0.55) + icon("barred", x, 40, 40)
    body += text(f"£{tile.cost}", x, 87, 18, CHALK, bold=True)
    needs = ["coal"] * tile.coal + ["iron"] * tile.iron + ["beer"] * tile.beer
    for n, resource in enumerate(needs):
        body += icon(f"cube-{resource}", x + 17 * (n - (len(needs) - 1) / 2), 109, 17)
    body += icon("vp", x - 17, 137, 30) + text(tile.vp, x - 17, 137, 15, GOLD, bold=True)
    body += icon("income", x + 17, 137, 27) + text(tile.income, x + 17, 139, 15, INK, bold=True)
    levels = [c.TILES[n].level for n in c.STACKS[industry][used:-1]]
    for n, level in enumerate(levels):
        shade = CHALK if level == tile.level else "#ffffff55"
        across = x + 6 * (n - len(levels) / 2)
        body += rect(across, 173 - 3 - 1.5 * level, 4.5, 3 + 1.5 * level, shade, 1)
    return body


def draw_mat(glance: Look, order: int) -> Part:
    seat, lit = viewer(glance), lit_actions(glance)
    stacks = _stacks(
        glance,
        seat,
        used=glance.view.players[seat].used,
        lit={name: lit[name][0] for name in c.INDUSTRIES if name in lit},
    )
    return Part("mat", WIDTH, _MAT_HEIGHT, stacks, order)


@recalled
def _stacks(glance: Look, seat: int, *, used: dict[str, int], lit: dict[str, str]) -> str:
    body = mat(WIDTH, _MAT_HEIGHT, SEAT_COLOURS[seat])
    for industry, name in enumerate(c.INDUSTRIES):
        body += glance.piece(
            f"stack {seat} {name}",
            narration.stack_in_words(industry, used[name], glance.say),
            keyed(f"stack-{seat}-{name}", _stack(seat, industry, used[name], glance.view.era)),
            outline(5 + 75 * industry, 5, 71, _MAT_HEIGHT - 10),
            do=lit.get(name, ""),
        )
    return body


@memo(2048)
def _tops(seat: int, used: tuple[int, ...], y: float, is_viewer: bool) -> str:
    body = ""
    for industry, name in enumerate(c.INDUSTRIES):
        top, x = c.STACKS[industry][used[industry]], 134 + 43 * industry
        if top != c.NO_TILE:
            tile = owned_tile(c.TILE_IDS[top], seat, False, x, y, 40)
            body += tile if is_viewer else keyed(f"stack-{seat}-{name}", tile)
    return body


def _row(glance: Look, seat: int, y: float) -> str:
    view, say, player = glance.view, glance.say, glance.view.players[seat]
    edge = stroke(SEAT_COLOURS[seat], 2) if seat == view.mover and view.task else ""
    body = rect(5, y, WIDTH - 10, _ROW - 4, "#ffffff0d", 8, edge)
    middle = y + _ROW / 2 - 2
    body += icon(f"seat-{seat}", 28, middle, 34)
    body += text(f"£{player.spent}", 78, middle, 18, CHALK, bold=True)
    body += _tops(seat, tuple(player.used.values()), middle, seat == viewer(glance))
    total = player.vp + player.links_now + player.tiles_now
    body += text(total, 412, middle, 22, GOLD, bold=True)
    label = say("about-player", seat=say.name(seat), amount=player.spent, count=total)
    shape = outline(5, y, WIDTH - 10, _ROW - 4)
    return glance.piece(f"player {seat}", label, keyed(f"player-{seat}", body), shape)


def draw_players(glance: Look, order: int) -> Part:
    view, say = glance.view, glance.say
    height = 32 + _ROW * len(view.order)
    body = mat(WIDTH, height) + text(say("column-order"), 10, 17, 14, MUTED, anchor="start")
    body += text(say("column-now"), WIDTH - 10, 17, 14, MUTED, anchor="end")
    body += "".join(_row(glance, seat, 30 + _ROW * n) for n, seat in enumerate(view.order))
    return Part("players", WIDTH, height, body, order)


@recalled
def draw_era(glance: Look, order: int) -> Part:
    view, say = glance.view, glance.say
    name, round_ = say(f"era-{view.era}"), say("round", number=view.round, count=view.rounds)
    era = (
        icon(f"era-{view.era}", 30, 29, 42)
        + text(name, 58, 19, 17, CHALK, anchor="start", bold=True, serif=True)
        + text(round_, 58, 41, 15, MUTED, anchor="start")
    )
    body = mat(WIDTH, 58) + glance.piece("era", f"{name}. {round_}", era, outline(3, 3, 226, 52))
    deck = keyed("deck", use("card-back", 238, 11, 29, 36))
    deck += text(view.deck, 272, 29, 18, CHALK, anchor="start", bold=True)
    body += glance.piece("deck", say("deck", count=view.deck), deck, outline(232, 3, 70, 52))
    for x, industry, cubes in ((306, c.COAL, view.coal), (380, c.IRON, view.iron)):
        price = icon(f"cube-{c.INDUSTRIES[industry]}", x + 19, 29, 26)
        price += text(f"£{c.market_price(industry, cubes)}", x + 51, 29, 18, CHALK, bold=True)
        label = narration.market_in_words(industry, cubes, say)
        body += glance.piece(f"price {c.INDUSTRIES[industry]}", label, price, outline(x, 3, 72, 52))
    return Part("era", WIDTH, 58, body, order)
