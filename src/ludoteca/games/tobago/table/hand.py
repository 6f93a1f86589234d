"""Beside the island: the hand, the four treasure maps, the amulets and the decks."""

from ludoteca.games.tobago.rules.clues import PLAYS
from ludoteca.games.tobago.rules.components import CARD_OF, MAPS
from ludoteca.games.tobago.rules.island import chart_of
from ludoteca.games.tobago.rules.view import TreasureMap, View
from ludoteca.games.tobago.table import terrain
from ludoteca.games.tobago.table.art import DENIAL
from ludoteca.games.tobago.text.queries import clue_preview, mask_of_names, picked_clue, sites_left
from ludoteca.memo import memo
from ludoteca.scene.layout import fan_step, grid_position
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Part, RenderContext, keyed, outline, split_layers, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    PAPER,
    badge,
    faded,
    group,
    icon,
    line,
    mat,
    paragraph,
    path,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.text import Say

WIDTH = 420
_CARD_W, _MAP_W, _MAP_H = 204, 207, 208
_SCALE = 0.15
POWERS = {"clue": "clue-by-hut", "drive": "seat-0", "remove": "marker-white", "exchange": "swap"}
_PILES = (
    keyed("clue-deck", use("clue-back", 12, 13, 43, 60)),
    use("treasure-back", 150, 13, 43, 60),
    keyed("purse", icon("coin", 310, 43, 46)),
)
# A piece's label, body and shape.
Appearance = tuple[str, str, str]


@cached_part
def draw_hand(context: RenderContext[View], seat: int | None) -> Part:
    view, say, height = context.view, context.say.common, 190
    body, pitch = [mat(WIDTH, height)], 60 if len(view.hand) > 4 else 90
    is_choosing = "exchange" in context.legal or view.power == "clue"
    if not view.hand:
        words = say("hand-watching" if seat is None else "hand-later")
        backs = "".join(use("clue-back", 130 + 32 * n, 22, 64, 90) for n in range(4))
        body.append(backs + paragraph(words, WIDTH / 2, 148, 16, 390, MUTED))
    for n, clue in enumerate(view.hand):
        name, plays = f"card {clue}", PLAYS[CARD_OF[clue]]
        is_up = context.picked == name
        is_dim = is_choosing and not is_up and context.legal.isdisjoint(plays)
        face = _draw_card(clue, n, pitch, is_up, is_dim, say)
        body += split_layers(context.piece(name, *face, pick=plays, inspectable=True), face[1])
    return Part("hand", WIDTH, height, tuple(body), order=2)


@memo(512)
def _draw_card(clue: str, n: int, pitch: int, is_up: bool, is_dim: bool, say: Say) -> Appearance:
    (x, y), h = grid_position(n, 2, (_CARD_W + 2, pitch), (5, 6)), pitch - 3
    words, size = say(f"clue-{clue}"), min(h - 6, 68)
    card = rect(x + 1, y, _CARD_W - 2, h, GOLD if is_up else PAPER, 8, stroke(INK, 1.5))
    card += rect(x + 4, y + 3, _CARD_W - 8, h - 6, "none", 6, stroke("#b08d4a", 1))
    card += icon(f"clue-{clue}", x + 7 + size / 2, y + h / 2, size)
    type_size = 15 if pitch > 60 else 13
    card += paragraph(words, x + size + 11, y + h / 2, type_size, _CARD_W - size - 20, INK, "start")
    if is_dim:
        card += rect(x + 1, y, _CARD_W - 2, h, "#0f263055", 8)
    return words, keyed(f"card-{clue}", card, origin="clue-deck"), outline(x + 1, y, _CARD_W - 2, h)


@cached_part
def draw_maps(context: RenderContext[View]) -> Part:
    view, say, clue = context.view, context.say.common, picked_clue(context.picked)
    coast, body = _draw_coast(chart_of(view.island).land), []
    for each in view.maps:
        colour, action = each.colour, f"raise {each.colour}"
        if clue:
            action = f"clue {clue} {colour}"
            ruling = clue_preview(view, clue, colour, say)
            face = _draw_map(each, coast, say, sites_left(view, clue, colour), ruling)
        else:
            face = _draw_map(each, coast, say)
        body.append(split_layers(context.piece(f"map {colour}", *face, do=action), coast))
    return Part("maps", WIDTH, 2 * _MAP_H + 6, tuple(body), order=3)


def _draw_coast(land: int) -> str:
    return path(terrain.jagged_border(land), "#c9b27a", stroke("#8a6a34", 8))


@memo(128)
def _draw_map(
    each: TreasureMap, coast: str, say: Say, left: int = 0, ruling: str = ""
) -> Appearance:
    """Draw a map. With a clue picked, `left` is the sites it would leave and `ruling` says so."""
    colour, sites, count = each.colour, mask_of_names(each.sites), len(each.sites)
    row, column = divmod(MAPS.index(colour), 2)
    x, y, title = column * (_MAP_W + 6), row * (_MAP_H + 6), say(f"title-{colour}")
    body = rect(x + 1, y + 1, _MAP_W - 2, _MAP_H - 2, "#e9d8ac", 9, stroke("#8a6a34", 2))
    body += icon(f"marker-{colour}", x + 19, y + 19, 22)
    body += text(title, x + 36, y + 18, 17, INK, anchor="start", bold=True, serif=True)
    if ruling:
        small = coast + line(terrain.dots_path(sites & ~left), "#ffffffaa", 30)
        words, ink = ruling, "#1c6b2c" if 0 != left != sites else DENIAL
        figure = text(f"{count}→{left.bit_count()}", x + 160, y + 52, 19, ink, bold=True)
    else:
        small, left, words = coast, sites, say("map-sites", count=count)
        figure = each.sites[0] if count == 1 else str(count)
        figure = text(figure, x + 160, y + 52, 30, INK, bold=True, serif=True)
    small += line(terrain.dots_path(left), "#8c1d10", 84 if left.bit_count() == 1 else 44)
    body += group(small, f'transform="translate({x + 2} {y + 28}) scale({_SCALE})"') + figure
    body += paragraph(words, x + 160, y + 94, 13, 90, INK) + _draw_clues(each, x, y + 136)
    if not each.clues:
        body += text(say("map-empty"), x + _MAP_W / 2, y + 168, 14, "#6d5628")
    label = f"{title}: {say('map-count', count=count)}"
    return label, body, outline(x + 1, y + 1, _MAP_W - 2, _MAP_H - 2)


def _draw_clues(each: TreasureMap, x: float, y: float) -> str:
    """Draw a map's clues from oldest to newest, each above its rose."""
    body, pitch = "", fan_step(len(each.clues), 150, 48)
    for n, (clue, seat) in enumerate(zip(each.clues, each.roses, strict=True)):
        across = x + 29 + n * pitch
        body += keyed(f"card-{clue}", icon(f"clue-{clue}", across, y + 24, 46))
        if seat is not None:
            body += icon(f"rose-{seat}", across, y + 55, 23)
    return body


@cached_part
def draw_amulets(context: RenderContext[View], seat: int | None, *, held: int) -> Part:
    say, height, in_use = context.say.common, 104, context.view.power
    body = [mat(WIDTH, height), _draw_amulet_count(held, say)]
    for power in POWERS:
        action = f"amulet {power}"
        face = _draw_power(power, seat or 0, power == in_use, action in context.legal, say)
        body.append(context.piece(f"power {power}", *face, do=action))
    return Part("amulets", WIDTH, height, tuple(body), order=4)


def _draw_amulet_count(held: int, say: Say) -> str:
    purse = icon("amulet", 38, 52, 54)
    purse = (purse if held else faded(purse)) + badge(held, 56, 76, 13)
    return static_piece("amulets", f"{say('stat-amulets')}: {held}", purse, outline(5, 6, 68, 92))


def _draw_power(power: str, seat: int, is_in_use: bool, is_legal: bool, say: Say) -> Appearance:
    x, words, picture = 77 + 85 * [*POWERS].index(power), say(f"power-{power}"), POWERS[power]
    is_open = is_legal or is_in_use
    figure = icon(f"seat-{seat}" if power == "drive" else picture, x + 41, 33, 42)
    if power == "remove":
        figure = icon(picture, x + 41, 33, 32) + line(f"M{x + 25} 49l32-32", DENIAL, 5)
    fill = GOLD if is_in_use else PAPER if is_open else "#ffffff10"
    tile = rect(x, 7, 81, 90, fill, 9) + (figure if is_open else faded(figure, 0.45))
    tile += paragraph(words, x + 41, 75, 13, 80, INK if is_open else MUTED)
    return words, tile, outline(x, 7, 81, 90)


def draw_decks(context: RenderContext[View], gold: tuple[int, ...] | None) -> Part:
    view, say, height = context.view, context.say.common, 86
    caption = "exchange" if "exchange" in context.legal else "clues"
    clues = _draw_pile(0, caption, view.clue_deck, say)
    body = (
        mat(WIDTH, height),
        context.piece("pile clues", *clues, ask=("exchange",)),
        static_piece("pile treasure", *_draw_pile(1, "treasure", view.treasure_deck, say)),
        "" if gold is None else static_piece("pile gold", *_draw_pile(2, "gold", sum(gold), say)),
    )
    return Part("decks", WIDTH, height, body, order=5)


@memo(512)
def _draw_pile(n: int, caption: str, count: int, say: Say) -> Appearance:
    x, words = 5 + 138 * n, say(f"pile-{caption}")
    figure = text(count, x + 93, 30, 25, GOLD if caption == "gold" else CHALK, bold=True)
    picture = _PILES[n] + figure + paragraph(words, x + 93, 61, 13, 80, MUTED)
    return f"{words}: {count}", picture, outline(x, 6, 134, 74)
