"""Beside the island: the hand, the four treasure maps, the amulets and the decks."""

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, keyed, outline
from ludoteca.drawing.shapes import (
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
from ludoteca.games.tobago import landscape
from ludoteca.games.tobago.art import DENIAL
from ludoteca.games.tobago.components import MAPS
from ludoteca.games.tobago.island import chart_of
from ludoteca.games.tobago.reading import left_by, mask_named, picked_clue, verdict
from ludoteca.games.tobago.view import TreasureMap, View

WIDTH = 420
_CARD_W, _MAP_W, _MAP_H = 204, 207, 208
_SCALE = 0.15
POWERS = {"clue": "clue-by-hut", "drive": "seat-0", "remove": "marker-white", "exchange": "swap"}


@recalled
def draw_hand(glance: Glance[View], seat: int | None) -> Part:
    view, say, height = glance.view, glance.say, 190
    body, pitch = mat(WIDTH, height), 60 if len(view.hand) > 4 else 90
    is_choosing = "exchange" in glance.actions or view.power == "clue"
    if not view.hand:
        words = say("hand-watching" if seat is None else "hand-later")
        body += "".join(use("clue-back", 130 + 32 * n, 22, 64, 90) for n in range(4))
        body += paragraph(words, WIDTH / 2, 148, 16, 390, MUTED)
    for n, clue in enumerate(view.hand):
        x, y, h = 5 + n % 2 * (_CARD_W + 2), 6 + n // 2 * pitch, pitch - 3
        is_up, words = glance.picked == f"card {clue}", say(f"clue-{clue}")
        card = rect(x + 1, y, _CARD_W - 2, h, GOLD if is_up else PAPER, 8, stroke(INK, 1.5))
        card += rect(x + 4, y + 3, _CARD_W - 8, h - 6, "none", 6, stroke("#b08d4a", 1))
        size = min(h - 6, 68)
        card += icon(f"clue-{clue}", x + 7 + size / 2, y + h / 2, size)
        type_size = 15 if pitch > 60 else 13
        card += paragraph(
            words, x + size + 11, y + h / 2, type_size, _CARD_W - size - 20, INK, "start"
        )
        plays = [f"clue {clue} {colour}" for colour in MAPS]
        if is_choosing and not is_up and not any(play in glance.actions for play in plays):
            card += rect(x + 1, y, _CARD_W - 2, h, "#0f263055", 8)
        body += glance.piece(
            f"card {clue}",
            words,
            keyed(f"card-{clue}", card, origin="clue-deck"),
            outline(x + 1, y, _CARD_W - 2, h),
            pick=plays,
            study=True,
        )
    return Part("hand", WIDTH, height, body, order=2)


@recalled
def draw_maps(glance: Glance[View]) -> Part:
    body = "".join(
        _map(glance, each, n % 2 * (_MAP_W + 6), n // 2 * (_MAP_H + 6))
        for n, each in enumerate(glance.view.maps)
    )
    return Part("maps", WIDTH, 2 * _MAP_H + 6, body, order=3)


def _map(glance: Glance[View], each: TreasureMap, x: float, y: float) -> str:
    view, say, colour = glance.view, glance.say, each.colour
    clue, sites = picked_clue(glance.picked), mask_named(each.sites)
    left = left_by(view, clue, colour) if clue else sites
    fits = 0 != left != sites
    title = say(f"title-{colour}")
    body = rect(x + 1, y + 1, _MAP_W - 2, _MAP_H - 2, "#e9d8ac", 9, stroke("#8a6a34", 2))
    body += icon(f"marker-{colour}", x + 19, y + 19, 22)
    body += text(title, x + 36, y + 18, 17, INK, anchor="start", bold=True, serif=True)
    small = path(
        landscape.natural_border(chart_of(view.island).land), "#c9b27a", stroke("#8a6a34", 8)
    )
    if clue:
        small += line(landscape.dots(sites & ~left), "#ffffffaa", 30)
    small += line(landscape.dots(left), "#8c1d10", 84 if left.bit_count() == 1 else 44)
    body += group(small, f'transform="translate({x + 2} {y + 28}) scale({_SCALE})"')
    if clue:
        words = verdict(view, clue, colour, say)
        figure = f"{len(each.sites)}→{left.bit_count()}"
        body += text(figure, x + 160, y + 52, 19, "#1c6b2c" if fits else DENIAL, bold=True)
    else:
        count = len(each.sites)
        words = say("map-sites", count=count)
        figure = each.sites[0] if count == 1 else str(count)
        body += text(figure, x + 160, y + 52, 30, INK, bold=True, serif=True)
    body += paragraph(words, x + 160, y + 94, 13, 90, INK) + _trail(each, x, y + 136)
    if not each.clues:
        body += text(say("map-empty"), x + _MAP_W / 2, y + 168, 14, "#6d5628")
    name, label = f"map {colour}", f"{title}: {say('map-count', count=len(each.sites))}"
    action = f"clue {clue} {colour}" if clue else f"raise {colour}"
    return glance.piece(name, label, body, outline(x + 1, y + 1, _MAP_W - 2, _MAP_H - 2), do=action)


def _trail(each: TreasureMap, x: float, y: float) -> str:
    """The clues from oldest to newest, each over its rose."""
    body, pitch = "", min(48, 150 / max(1, len(each.clues) - 1))
    for n, (clue, seat) in enumerate(zip(each.clues, each.roses, strict=True)):
        across = x + 29 + n * pitch
        body += keyed(f"card-{clue}", icon(f"clue-{clue}", across, y + 24, 46))
        if seat is not None:
            body += icon(f"rose-{seat}", across, y + 55, 23)
    return body


@recalled
def draw_amulets(glance: Glance[View], seat: int | None, *, held: int) -> Part:
    say, height = glance.say, 104
    purse = icon("amulet", 38, 52, 54)
    purse = (purse if held else faded(purse)) + badge(held, 56, 76, 13)
    body = mat(WIDTH, height)
    body += glance.piece("amulets", f"{say('stat-amulets')}: {held}", purse, outline(5, 6, 68, 92))
    for n, (power, picture) in enumerate(POWERS.items()):
        x, words, action = 77 + 85 * n, say(f"power-{power}"), f"amulet {power}"
        is_open = action in glance.actions or (power == glance.view.power)
        figure = icon(f"seat-{seat or 0}" if power == "drive" else picture, x + 41, 33, 42)
        if power == "remove":
            figure = icon(picture, x + 41, 33, 32) + line(f"M{x + 25} 49l32-32", DENIAL, 5)
        fill = GOLD if power == glance.view.power else PAPER if is_open else "#ffffff10"
        tile = rect(x, 7, 81, 90, fill, 9) + (figure if is_open else faded(figure, 0.45))
        tile += paragraph(words, x + 41, 75, 13, 80, INK if is_open else MUTED)
        body += glance.piece(f"power {power}", words, tile, outline(x, 7, 81, 90), do=action)
    return Part("amulets", WIDTH, height, body, order=4)


@recalled
def draw_decks(glance: Glance[View], seat: int | None, *, gold: tuple[int, ...] | None) -> Part:
    view, say, height = glance.view, glance.say, 86
    piles = [
        ("clues", keyed("clue-deck", use("clue-back", 12, 13, 43, 60)), view.clue_deck),
        ("treasure", use("treasure-back", 150, 13, 43, 60), view.treasure_deck),
    ]
    if gold is not None:
        piles.append(("gold", keyed("purse", icon("coin", 310, 43, 46)), sum(gold)))
    body = mat(WIDTH, height)
    for n, (name, picture, count) in enumerate(piles):
        x, words = 5 + 138 * n, say(f"pile-{name}")
        if name == "clues" and "exchange" in glance.actions:
            words = say("pile-exchange")
        picture += text(count, x + 93, 30, 25, GOLD if name == "gold" else CHALK, bold=True)
        picture += paragraph(words, x + 93, 61, 13, 80, MUTED)
        body += glance.piece(
            f"pile {name}",
            f"{words}: {count}",
            picture,
            outline(x, 6, 134, 74),
            ask=["exchange"] if name == "clues" else (),
        )
    return Part("decks", WIDTH, height, body, order=5)
