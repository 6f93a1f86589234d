"""The viewer's hand, with the turn's resources and buttons, the deck and the discards."""

from collections import Counter

from ludoteca.games.ascension_pirates.rules.components import BY_ID
from ludoteca.games.ascension_pirates.rules.view import Names, View
from ludoteca.games.ascension_pirates.table import choices
from ludoteca.games.ascension_pirates.table.card_art import draw_amount
from ludoteca.games.ascension_pirates.table.faces import (
    PART,
    Appearance,
    Spot,
    card_face,
    draw_count,
)
from ludoteca.games.ascension_pirates.table.icons import SEAT_COLOURS
from ludoteca.games.ascension_pirates.text.narrator import name_of
from ludoteca.memo import memo
from ludoteca.scene.layout import fan_step
from ludoteca.scene.parts import Layers, Part, RenderContext, keyed, outline, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    badge,
    faded,
    icon,
    mat,
    paragraph,
    rect,
    shortened,
    stroke,
    text,
    use,
)
from ludoteca.text import Say

HAND_HEIGHT = 250


@memo(256)
def _draw_gauge(n: int, kind: str, count: int, say: Say) -> str:
    drawn, shape = draw_amount(kind, count, 38 + 64 * n, 38, 60), outline(6 + 64 * n, 6, 64, 64)
    label = say(f"some-{kind}", count=count)
    return static_piece(f"gauge {kind}", label, drawn if count else faded(drawn, 0.5), shape)


@memo(64)
def _draw_moves(moves: int, can_raid: bool, say: Say) -> str:
    drawn = icon("move", 228, 36, 50) + badge(moves, 246, 54, 14)
    drawn = drawn if moves else faded(drawn, 0.5)
    if can_raid:
        drawn += rect(198, 6, 28, 28, CHALK, 14) + icon("raid", 212, 20, 24)
    return static_piece("gauge move", say("some-move", count=moves), drawn, outline(198, 6, 64, 64))


@memo(32)
def _button_face(action: str, x: float, next_up: bool, is_legal: bool, say: Say) -> Appearance:
    label = say(f"do-{action}")
    fill, ink = (GOLD, INK) if next_up else ("#1d4560", CHALK)
    body = rect(x, 7, 156, 62, fill, 12) + paragraph(label, x + 78, 38, 20, 140, ink)
    return label, body if is_legal else faded(body, 0.4), outline(x, 7, 156, 62, 12)


def _draw_button(context: RenderContext[View], action: str, x: float, *, ask: bool) -> str:
    is_legal = action in context.legal
    next_up = is_legal and not ask
    look = _button_face(action, x, next_up, is_legal, context.say.common)
    return context.piece(action, *look, do="" if ask else action, ask=[action], quiet=not next_up)


@memo(256)
def _draw_deck(seat: int, count: int, say: Say) -> str:
    drawn = keyed("deck", use("back", 532, 78, 58, 81)) + draw_count(count, 561, 119, 14)
    return static_piece(f"deck {seat}", say("deck"), drawn, Spot(532, 78, 58).shape())


@memo(256)
def _draw_discards(seat: int, top: str, count: int, say: Say) -> str:
    spot, drawn = Spot(532, 164, 58), rect(532, 164, 58, 81, "#00000055", 5, stroke("#ffffff44"))
    if top:
        drawn += card_face(top, name_of(top, say), spot)
    drawn += draw_count(count, 561, 205, 14)
    return static_piece(f"discards {seat}", say("discards"), drawn, spot.shape())


def draw_hand(context: RenderContext[View]) -> Part:
    view, say = context.view, context.say.common
    if context.seat == view.active:
        is_undone = bool(choices.left_undone(context))
        play_all = _draw_button(context, "all", 272, ask=False)
        turn: Layers = play_all, _draw_button(context, "end", 436, ask=is_undone)
    else:
        whose = say("turn-of", seat=shortened(context.say.name(view.active), 19, 200))
        turn = text(whose, 276, 38, 19, SEAT_COLOURS[view.active], anchor="start")
    seat = view.active if context.seat is None else context.seat
    player = view.players[seat]
    body = (
        mat(PART, HAND_HEIGHT),
        _draw_gauge(0, "runes", view.runes, say),
        _draw_gauge(1, "power", view.power, say),
        _draw_gauge(2, "crew", view.players[view.active].crew, say),
        _draw_moves(view.moves, view.raids > 0, say),
        turn,
        _draw_cards(context),
        _draw_deck(seat, player.deck, say),
        _draw_discards(
            seat, player.discards[-1] if player.discards else "", len(player.discards), say
        ),
    )
    return Part("hand", PART, HAND_HEIGHT, body, order=2)


@memo(384)
def _lay_out_hand(hand: Names, say: Say) -> tuple[Layers, tuple[tuple[str, Appearance], ...]]:
    """Return a hand as static pieces, and each card's appearance. Over five, copies are stacked."""
    cards = [(card, 1) for card in hand] if len(hand) <= 5 else Counter(hand).items()
    width, looks = 116 if len(cards) < 5 else 100, []
    step = fan_step(len(cards), 518 - width, width + 4)
    for n, (card, copies) in enumerate(cards):
        spot = Spot(round(8 + n * step), round(162 - width * 0.7), width)
        nth = hand[: n + 1].count(card) if len(hand) <= 5 else 1
        name, key = name_of(card, say), f"hand-{card}-{nth}"
        drawn = keyed(key, card_face(card, name, spot, copies), kind=card, origin="deck")
        looks.append((card, (name, drawn, spot.shape())))
    static = [static_piece(f"hand {card} {n}", *look) for n, (card, look) in enumerate(looks)]
    return tuple(static), tuple(looks)


def _draw_cards(context: RenderContext[View]) -> Layers:
    static, looks = _lay_out_hand(context.view.hand, context.say.common)
    if context.is_read_only:
        return static
    pieces, asked = [], choices.question(context)
    for n, (card, look) in enumerate(looks):
        action = choices.for_hand(context, card)
        # A card whose signs may be new to its player opens first, with its meaning.
        do = action if asked or not BY_ID[card].faction else ""
        pieces.append(context.piece(f"hand {card} {n}", *look, do=do, ask=[action]))
    return tuple(pieces)
