"""The sharing of a treasure: a scene that takes the island's place, and its record afterwards."""

from collections import Counter

from ludoteca.games.tobago.rules.components import CURSE, TERRAINS
from ludoteca.games.tobago.rules.view import Haul, View
from ludoteca.games.tobago.table.art import DENIAL, SEAT_COLOURS
from ludoteca.games.tobago.table.terrain import HEIGHT, WIDTH
from ludoteca.games.tobago.text.queries import card_name
from ludoteca.memo import memo
from ludoteca.scene.layout import fan_step
from ludoteca.scene.parts import (
    Layers,
    Part,
    RenderContext,
    backdrop,
    backdrop_layers,
    keyed,
    outline,
    static_piece,
)
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    LIT,
    MUTED,
    badge,
    circle,
    faded,
    group,
    icon,
    line,
    mat,
    paragraph,
    path,
    rect,
    shortened,
    stroke,
    text,
    use,
)
from ludoteca.text import Say

_MIDDLE = WIDTH / 2
_ALARM = "#ff9c8c"


def draw_sharing(context: RenderContext[View], haul: Haul) -> Part:
    is_cursed = context.view.phase == "curse"
    body = (
        _draw_background(haul.colour, is_cursed, context.say.common),
        _draw_face_down(context, haul),
        _draw_face_up(context, haul),
        _draw_curse_choices(context) if is_cursed else _draw_peeks(haul, context.say.common),
        _draw_queue(haul.roses, haul.shares, haul.offer, context.view.phase, context.say),
    )
    return Part("sharing", WIDTH, HEIGHT, body, order=1)


def _draw_background(colour: str, is_cursed: bool, say: Say) -> str:
    body = rect(0, 0, WIDTH, HEIGHT, "url(#torchlight)", 14)
    if is_cursed:
        body += rect(0, 0, WIDTH, HEIGHT, "#8a0f2455", 14)
    for x in (52, WIDTH - 52):
        body += circle(x, 74, 50, "#ffb84a1c") + path(f"M{x - 9} 96h18l-5 90h-8z", "#5a3818")
        body += icon("flame", x, 72, 76)
    title = say("dig-cursed") if is_cursed else say(f"dig-{colour}")
    return backdrop(body + text(title, _MIDDLE, 44, 34, GOLD, bold=True, serif=True))


def _draw_face_down(context: RenderContext[View], haul: Haul) -> str:
    say, count = context.say, haul.face_down
    pile = "".join(use("treasure-back", 118 + 3 * n, 140 - 3 * n, 120, 168) for n in range(count))
    pile = keyed("chest", pile or icon(f"chest-{haul.colour}", 185, 220, 130))
    words = say("dig-face-down", count=count)
    pile += text(words, 185, 330, 23, CHALK) if count else ""
    return context.piece("chest", words, pile, outline(106, 100, 164, 216, 12), do="reveal")


def _draw_face_up(context: RenderContext[View], haul: Haul) -> str:
    say, x, y = context.say, _MIDDLE - 85, 88
    if not haul.turned:
        slot = rect(x, y, 170, 238, "#00000033", 15, f'{stroke(MUTED)} stroke-dasharray="8 9"')
        return backdrop(slot + text("?", _MIDDLE, y + 116, 110, "#ffffff30", serif=True))
    card = haul.turned[-1]
    glow = circle(_MIDDLE, y + 119, 140, "#ff3b2a30" if card == CURSE else "#ffd25a26")
    face = use(f"treasure-{card}", x, y, 170, 238)
    face = group(face, f'data-key="turned-{len(haul.turned)}" data-tumbles=""')
    body = backdrop(glow) + context.piece(
        f"treasure {card}", card_name(card, say), face, outline(x, y, 170, 238, 15), do="take"
    )
    spare = haul.leftover if card == CURSE else haul.refused
    if spare:
        pitch = fan_step(len(spare), 110, 56)
        cards = (use(f"treasure-{c}", 530 + n * pitch, 170, 76, 106) for n, c in enumerate(spare))
        words = say("dig-lost" if card == CURSE else "dig-refused")
        body += backdrop(faded("".join(cards), 0.7) + text(words, 610, 300, 23, MUTED))
    return body


@memo(64)
def _draw_queue(
    roses: tuple[int, ...], shares: tuple[int, ...], offer: int, phase: str, say: Say
) -> Layers:
    """Draw the roses in the order of offers, each above the card that it has taken."""
    count = len(roses)
    pitch = min(112, (WIDTH - 40) / count)
    size, left = min(56, pitch - 6), _MIDDLE - pitch * (count - 1) / 2
    body = line(f"M{left} 410H{WIDTH - left}", "#c9a25a", 3, 'stroke-dasharray="2 9"')
    body += text(say("dig-queue"), _MIDDLE, 360, 22, MUTED)
    layers = [body]
    for n, (seat, share) in enumerate(zip(roses, shares, strict=True)):
        x, has_passed = left + n * pitch, phase == "offer" and n < offer and not share
        if phase == "offer" and n == offer:
            layers.append(keyed("offer", circle(x, 410, size / 2 + 8, "#ffe27a44", stroke(LIT, 4))))
        rose = icon(f"rose-{seat}", x, 410, size)
        body = faded(rose, 0.4) if share or has_passed else rose
        name = shortened(say.name(seat), 21, pitch)
        body += text(name, x, 458, 21, SEAT_COLOURS[seat], bold=True)
        if share:
            card = use(f"treasure-{share}", x - size / 2, 474, size, size * 1.4)
            body += keyed(f"share-{n}", card, origin="chest")
        elif phase == "curse":
            body += icon("skull", x, 508, size)
        elif has_passed and pitch > 80:
            body += text(say("dig-passed"), x, 492, 22, MUTED)
        layers.append(body)
    return backdrop_layers(*layers)


def _draw_peeks(haul: Haul, say: Say) -> str:
    """Draw the cards that this seat peeked at, fading those that have since turned up."""
    turned = Counter(haul.turned)
    body = rect(16, 566, WIDTH - 32, 138, "#00000055", 12)
    pitch = fan_step(len(haul.peeked), 290, 74)
    for n, card in enumerate(haul.peeked):
        face = use(f"treasure-{card}", 30 + n * pitch, 602, 66, 92)
        body += faded(face, 0.3) if turned[card] > 0 else face
        turned[card] -= 1
    heading = say("dig-peeked" if haul.peeked else "dig-no-peek")
    body += text(heading, 30, 584, 22, CHALK, anchor="start", bold=True)
    if CURSE in haul.peeked:
        chance = round(100 * haul.peeked.count(CURSE) / max(1, haul.face_down))
        risk, ink = say("omen-seen", percent=chance), _ALARM
    else:
        risk, ink = say("omen-maybe" if haul.risky else "omen-safe"), CHALK
    body += paragraph(risk, 578, 642, 23, 330, ink)
    return static_piece("peeks", f"{heading} {risk}", body, outline(16, 566, WIDTH - 32, 138, 12))


def _draw_curse_choices(context: RenderContext[View]) -> str:
    say, seat = context.say, context.seat
    if seat is None or not context.actions:
        return backdrop(paragraph(say("about-curse"), _MIDDLE, 636, 23, 680, CHALK))
    player, body = context.view.players[seat], ""
    best = max(player.gold or (0,))
    for x, price in ((16, "amulet"), (_MIDDLE + 6, "gold")):
        if price == "amulet":
            picture = icon("amulet", x + 62, 635, 84) + badge(player.amulets, x + 94, 668, 16)
        else:
            picture = use(f"treasure-{best or 'back'}", x + 24, 582, 76, 106)
        action = f"lose {price}"
        words = context.label(action) if action in context.actions else say(f"refused-no-{price}")
        tile = rect(x, 566, 363, 138, "#00000066", 12) + picture
        tile += paragraph(words, x + 236, 635, 23, 230, CHALK)
        tile = tile if action in context.actions else faded(tile, 0.5)
        body += context.piece(f"price {price}", words, tile, outline(x, 566, 363, 138), do=action)
    return body


@memo(512)
def draw_record(haul: Haul | None, say: Say) -> Part:
    """Draw who got what from the last treasure or, until there is one, a key to the terrain."""
    height = 96
    body = mat(WIDTH, height)
    if haul is None:
        for n, name in enumerate((*TERRAINS.values(), "crown")):
            x, words = 57 + n * 109, say(f"terrain-{name}")
            entry = icon(name, x, 36, 36 if name == "crown" else 52) + text(words, x, 76, 20, CHALK)
            body += static_piece(f"key {name}", words, entry, outline(x - 52, 6, 104, 84))
        return Part("record", WIDTH, height, body, order=6)
    outcomes = [
        (f"treasure-{share}", seat, False)
        for seat, share in zip(haul.roses, haul.shares, strict=True)
        if share
    ]
    outcomes += [(f"treasure-{CURSE}", -1, False)] * (CURSE in haul.turned)
    outcomes += [(f"treasure-{gold}" if gold else "amulet", s, True) for s, gold in haul.losses]
    words, pitch = say("record-title"), fan_step(len(outcomes), 500, 66)
    body += icon(f"chest-{haul.colour}", 42, 48, 56) + paragraph(words, 136, 48, 22, 120, CHALK)
    for n, (picture, seat, is_lost) in enumerate(outcomes):
        x = round(204 + n * pitch)
        body += use(picture, x, 10, 50, 70)
        body += line(f"M{x + 2} 72l46-56", DENIAL, 6) if is_lost else ""
        body += icon(f"rose-{seat}", x + 42, 76, 28) if seat >= 0 else ""
    body = static_piece("record", words, body, outline(2, 2, WIDTH - 4, height - 4))
    return Part("record", WIDTH, height, body, order=6)
