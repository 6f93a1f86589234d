"""The captains' side of the table: their ships, the cards in play and the viewer's hand."""

from collections import Counter
from math import ceil

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, inert, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    badge,
    faded,
    group,
    icon,
    mat,
    paragraph,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.games.ascension_pirates import offers
from ludoteca.games.ascension_pirates.cards import PART, Spot, face, pill, spread
from ludoteca.games.ascension_pirates.components import BY_ID
from ludoteca.games.ascension_pirates.faces import amount
from ludoteca.games.ascension_pirates.figures import SEAT_COLOURS
from ludoteca.games.ascension_pirates.narration import counted, name_of
from ludoteca.games.ascension_pirates.view import Player, View

HAND_HEIGHT = 250
_FLEET = (296, 90)


@recalled
def _fleet(glance: Glance[View], seat: int, *, player: Player) -> str:
    view, (width, height) = glance.view, _FLEET
    x, y, name = seat % 2 * (width + 6) + 1, seat // 2 * (height + 6) + 1, glance.say.name(seat)
    cloth = SEAT_COLOURS[seat] + "30" if seat == view.active else "#00000044"
    body = (
        rect(x, y, width, height, cloth, 12, stroke("#ffffff22"))
        + keyed(f"fleet-{seat}", icon(f"seat-{seat}", x + 27, y + 24, 40))
        + text(name[:10], x + 52, y + 25, 18, SEAT_COLOURS[seat], anchor="start", bold=True)
        + amount("crew", player.crew, x + width - 100, y + 25, 42)
        + icon("honor", x + width - 62, y + 24, 26)
        + text(player.score, x + width - 26, y + 25, 21, CHALK, bold=True)
    )
    others = [card for card in player.lasting if card not in player.treasures]
    held = Counter(player.treasures + others)
    step = min(40, (width - 48) / max(1, len(held) - 1))
    for n, (card, copies) in enumerate(held.items()):
        at, tint = round(x + 24 + n * step), "#cfdde6" if card in others else "#ffe9a3"
        body += rect(at - 17, y + 50, 34, 34, tint, 6 if card in others else 17, stroke(INK, 1))
        body += icon(f"picture-{card}", at, y + 67, 32)
        body += badge(copies, at + 11, y + 78, 10) if copies > 1 else ""
    shape = outline(x, y, width, height, 12)
    return glance.piece(f"fleet {seat}", name, body, shape, ask=[f"board {seat}"])


@recalled
def draw_fleets(glance: Glance[View]) -> Part:
    fleets = [_fleet(glance, seat, player=each) for seat, each in enumerate(glance.view.players)]
    height = ceil(len(fleets) / 2) * (_FLEET[1] + 6) - 4
    return Part("fleets", PART, height, "".join(fleets), order=6)


def _choices(glance: Glance[View], room: float) -> tuple[str, float]:
    cards, body = offers.choices(glance), ""
    spots, bottom = spread(len(cards), 34, room - 36, 140)
    for (card, action), spot in zip(cards.items(), spots, strict=True):
        name = name_of(card, glance.say)
        body += glance.piece(
            f"choice {card}", name, face(card, name, spot), spot.shape(), do=action
        )
    title = glance.say(f"choose-{offers.asked(glance)}")
    return text(title, 12, 18, 18, GOLD, anchor="start", bold=True) + body, bottom


def _in_play(glance: Glance[View], room: float) -> tuple[str, float]:
    view, say = glance.view, glance.say
    player = view.players[view.active]
    cards = Counter(player.lasting + player.played)
    spots, bottom = spread(len(cards), 34, room - 36, 140)
    title = say("in-play", seat=say.name(view.active)[:24])
    body = text(title, 12, 18, 18, SEAT_COLOURS[view.active], anchor="start")
    for (card, copies), spot in zip(cards.items(), spots, strict=False):
        drawn, lasts = face(card, name_of(card, say), spot, copies), card in player.lasting
        if lasts and card not in view.ready:
            drawn = faded(drawn, 0.55)
        drawn = keyed(f"play-{view.active}-{card}", drawn, kind=card, origin=f"fleet-{view.active}")
        piece, label = f"{'lasting' if lasts else 'card'} {card}", counted(card, copies, say)
        body += glance.piece(piece, label, drawn, spot.shape(), do=f"use {card}")
    if not cards:
        body += text(say("nothing-played"), PART / 2, min(room, 150) / 2 + 14, 18, MUTED)
    return body, bottom if cards else 110


@recalled
def draw_play(glance: Glance[View], room: float) -> Part:
    body, bottom = (_choices if offers.choices(glance) else _in_play)(glance, room)
    height = max(room, bottom + 2)
    cloth = group(mat(PART, height), 'class="fine"')
    # On a phone, a question comes to the top or next to the hand, so that it is not missed.
    order = {"destroy": 0, "surrender": 0, "banish": 3}.get(offers.asked(glance), 5)
    return Part("play", PART, height, cloth + body, order=order, used=min(height, bottom + 2))


@recalled
def _gauges(glance: Glance[View]) -> str:
    view, body = glance.view, ""
    crew = view.players[view.active].crew
    for n, (kind, count) in enumerate(
        (("runes", view.runes), ("power", view.power), ("crew", crew))
    ):
        drawn, shape = amount(kind, count, 38 + 64 * n, 38, 60), outline(6 + 64 * n, 6, 64, 64)
        label = glance.say(f"some-{kind}", count=count)
        body += glance.piece(f"gauge {kind}", label, drawn if count else faded(drawn, 0.5), shape)
    drawn = icon("move", 228, 36, 50) + badge(view.moves, 246, 54, 14)
    drawn = drawn if view.moves else faded(drawn, 0.5)
    if view.raids:
        drawn += rect(198, 6, 28, 28, CHALK, 14) + icon("raid", 212, 20, 24)
    label = glance.say("some-move", count=view.moves)
    return body + glance.piece("gauge move", label, drawn, outline(198, 6, 64, 64))


def _button(glance: Glance[View], action: str, x: float, *, next_up: bool, ask: bool) -> str:
    label = glance.say(f"do-{action}")
    fill, ink = (GOLD, INK) if next_up else ("#1d4560", CHALK)
    body = rect(x, 7, 156, 62, fill, 12) + paragraph(label, x + 78, 38, 20, 140, ink)
    body = body if action in glance.actions else faded(body, 0.4)
    shape, do = outline(x, 7, 156, 62, 12), "" if ask else action
    return glance.piece(action, label, body, shape, do=do, ask=[action], quiet=not next_up)


@recalled
def _piles(glance: Glance[View], seat: int, *, sizes: tuple[int, int], top: str) -> str:
    say, (undrawn, discarded) = glance.say, sizes
    deck, pile = Spot(532, 78, 58), Spot(532, 164, 58)
    drawn = keyed("deck", use("back", 532, 78, 58, 81)) + pill(undrawn, 561, 119, 14)
    body = glance.piece(f"deck {seat}", say("deck"), drawn, deck.shape())
    drawn = rect(532, 164, 58, 81, "#00000055", 5, stroke("#ffffff44"))
    if top:
        drawn += face(top, name_of(top, say), pile)
    drawn += pill(discarded, 561, 205, 14)
    return body + glance.piece(f"discards {seat}", say("discards"), drawn, pile.shape())


def draw_hand(glance: Glance[View]) -> Part:
    view, say, body = glance.view, glance.say, _gauges(glance)
    if glance.seat == view.active:
        undone = bool(offers.left_undone(glance))
        body += _button(glance, "all", 272, next_up="all" in glance.actions, ask=False)
        body += _button(
            glance, "end", 436, next_up="end" in glance.actions and not undone, ask=undone
        )
    else:
        whose = say("turn-of", seat=say.name(view.active)[:14])
        body += text(whose, 276, 38, 19, SEAT_COLOURS[view.active], anchor="start")
    seat = view.active if glance.seat is None else glance.seat
    player = view.players[seat]
    top = player.discards[-1] if player.discards else ""
    body += _cards(glance, seat) + _piles(
        glance, seat, sizes=(player.deck, len(player.discards)), top=top
    )
    return Part("hand", PART, HAND_HEIGHT, mat(PART, HAND_HEIGHT) + body, order=2)


@recalled
def _cards(glance: Glance[View], seat: int) -> str:
    """Up to five of the seat's cards lie singly. In a larger hand, copies are stacked."""
    view, say, body = glance.view, glance.say, ""
    cards = [(card, 1) for card in view.hand] if len(view.hand) <= 5 else Counter(view.hand).items()
    width = 116 if len(cards) < 5 else 100
    step, seen = min(width + 4, (518 - width) / max(1, len(cards) - 1)), Counter[str]()
    for n, (card, copies) in enumerate(cards):
        spot, name = Spot(round(8 + n * step), round(162 - width * 0.7), width), name_of(card, say)
        seen[card] += 1
        drawn = keyed(
            f"hand-{card}-{seen[card]}", face(card, name, spot, copies), kind=card, origin="deck"
        )
        piece = f"hand {card} {n}"
        if glance.is_idle:
            body += inert(piece, name, drawn, spot.shape())
            continue
        action = offers.for_hand(glance, card)
        # A card whose signs may be new to its player opens first, with its meaning.
        do = action if not BY_ID[card].faction or offers.asked(glance) else ""
        body += glance.piece(piece, name, drawn, spot.shape(), do=do, ask=[action])
    return body
