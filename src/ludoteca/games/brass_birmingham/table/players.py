"""The viewer's mat, every player in turn order, and the state of the era."""

from functools import cache

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.table.choices import Context, Lit, viewer
from ludoteca.games.brass_birmingham.table.faces import draw_owned_tile
from ludoteca.games.brass_birmingham.table.hand import WIDTH
from ludoteca.games.brass_birmingham.table.icons import SEAT_COLOURS
from ludoteca.games.brass_birmingham.text import narrator
from ludoteca.memo import memo
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import (
    PLACEHOLDER,
    Layers,
    Part,
    fill_placeholder,
    keyed,
    outline,
    static_piece,
)
from ludoteca.scene.shapes import CHALK, GOLD, INK, MUTED, faded, icon, mat, rect, stroke, text, use
from ludoteca.text import Say

_MAT_HEIGHT, _ROW = 182, 50


@cache
def _draw_stack(seat: int, industry: int, used: int, era: str) -> str:
    x, top = 40.5 + 75 * industry, c.STACKS[industry][used]
    if top == c.NO_TILE:
        return faded(icon(c.INDUSTRIES[industry], x, 40, 44), 0.25)
    tile = c.TILES[top]
    body = draw_owned_tile(tile.id, seat, False, x, 40, 62)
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


def draw_mat(context: Context, lit: Lit, order: int) -> Part:
    seat = viewer(context)
    develops = {name: lit[name][0] for name in c.INDUSTRIES if name in lit}
    stacks = _draw_stacks(context, seat, used=context.view.players[seat].used, lit=develops)
    return Part("mat", WIDTH, _MAT_HEIGHT, stacks, order)


@cached_part
def _draw_stacks(
    context: Context, seat: int, *, used: dict[str, int], lit: dict[str, str]
) -> Layers:
    stacks = [
        context.piece(
            f"stack {seat} {name}",
            narrator.describe_stack(industry, used[name], context.say.common),
            keyed(
                f"stack-{seat}-{name}", _draw_stack(seat, industry, used[name], context.view.era)
            ),
            outline(5 + 75 * industry, 5, 71, _MAT_HEIGHT - 10),
            do=lit.get(name, ""),
        )
        for industry, name in enumerate(c.INDUSTRIES)
    ]
    return mat(WIDTH, _MAT_HEIGHT, SEAT_COLOURS[seat]), *stacks


@memo(1024)
def _draw_top_tiles(seat: int, used: tuple[int, ...], y: float, is_viewer: bool) -> str:
    body = ""
    for industry, name in enumerate(c.INDUSTRIES):
        top, x = c.STACKS[industry][used[industry]], 134 + 43 * industry
        if top != c.NO_TILE:
            tile = draw_owned_tile(c.TILE_IDS[top], seat, False, x, y, 40)
            body += tile if is_viewer else keyed(f"stack-{seat}-{name}", tile)
    return body


@memo(1024)
def _draw_row(
    seat: int,
    place: int,
    label: str,
    spent: int,
    total: int,
    is_moving: bool,
    is_viewer: bool,
    *used: int,
) -> Layers:
    y = 30 + _ROW * place
    middle, edge = y + _ROW / 2 - 2, stroke(SEAT_COLOURS[seat], 2) if is_moving else ""
    tops = _draw_top_tiles(seat, used, middle, is_viewer)
    body = rect(5, y, WIDTH - 10, _ROW - 4, "#ffffff0d", 8, edge)
    body += icon(f"seat-{seat}", 28, middle, 34)
    body += text(f"£{spent}", 78, middle, 18, CHALK, bold=True)
    body += PLACEHOLDER + text(total, 412, middle, 22, GOLD, bold=True)
    shape = outline(5, y, WIDTH - 10, _ROW - 4)
    row = static_piece(f"player {seat}", label, keyed(f"player-{seat}", body), shape)
    return fill_placeholder(row, tops)


@cache
def _draw_column_headings(height: int, say: Say) -> str:
    body = mat(WIDTH, height) + text(say("column-order"), 10, 17, 14, MUTED, anchor="start")
    return body + text(say("column-now"), WIDTH - 10, 17, 14, MUTED, anchor="end")


@memo(1024)
def _player_label(seat: int, spent: int, total: int, say: Say) -> str:
    return say("about-player", seat=say.name(seat), amount=spent, count=total)


def draw_players(context: Context, order: int) -> Part:
    view, say, own = context.view, context.say, viewer(context)
    height, mover = 32 + _ROW * len(view.order), view.mover if view.task else None
    body: list[Layers] = [_draw_column_headings(height, say.common)]
    for place, seat in enumerate(view.order):
        player = view.players[seat]
        spent, total = player.spent, player.vp + player.links_now + player.tiles_now
        label, used = _player_label(seat, spent, total, say), player.used.values()
        body.append(_draw_row(seat, place, label, spent, total, seat == mover, seat == own, *used))
    return Part("players", WIDTH, height, tuple(body), order)


@cache
def _draw_era_and_round(era: str, number: int, rounds: int, say: Say) -> str:
    name, round_ = say(f"era-{era}"), say("round", number=number, count=rounds)
    body = (
        icon(f"era-{era}", 30, 29, 42)
        + text(name, 58, 19, 17, CHALK, anchor="start", bold=True, serif=True)
        + text(round_, 58, 41, 15, MUTED, anchor="start")
    )
    return mat(WIDTH, 58) + static_piece("era", f"{name}. {round_}", body, outline(3, 3, 226, 52))


@cache
def _draw_deck(cards: int, say: Say) -> str:
    deck = keyed("deck", use("card-back", 238, 11, 29, 36))
    deck += text(cards, 272, 29, 18, CHALK, anchor="start", bold=True)
    return static_piece("deck", say("deck", count=cards), deck, outline(232, 3, 70, 52))


@cache
def _draw_market_price(industry: int, cubes: int, x: int, say: Say) -> str:
    name, label = c.INDUSTRIES[industry], narrator.describe_market(industry, cubes, say)
    price = icon(f"cube-{name}", x + 19, 29, 26)
    price += text(f"£{c.market_price(industry, cubes)}", x + 51, 29, 18, CHALK, bold=True)
    return static_piece(f"price {name}", label, price, outline(x, 3, 72, 52))


def draw_era(context: Context, order: int) -> Part:
    view, say = context.view, context.say.common
    body = (
        _draw_era_and_round(view.era, view.round, view.rounds, say),
        _draw_deck(view.deck, say),
        _draw_market_price(c.COAL, view.coal, 306, say),
        _draw_market_price(c.IRON, view.iron, 380, say),
    )
    return Part("era", WIDTH, 58, body, order)
