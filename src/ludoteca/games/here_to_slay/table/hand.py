"""The viewer's hand, with the action points and the redraw button."""

from collections import Counter
from collections.abc import Mapping
from types import MappingProxyType

from ludoteca.games.here_to_slay.rules.components import BY_ID, CARDS, IDS, LEADERS, POINTS
from ludoteca.games.here_to_slay.rules.view import View
from ludoteca.games.here_to_slay.table.choices import hand_actions
from ludoteca.games.here_to_slay.table.faces import (
    PART,
    Appearance,
    Spot,
    card_face,
    desktop_mat,
    fit_cards,
)
from ludoteca.games.here_to_slay.text.narrator import effect_text, name_of
from ludoteca.memo import memo
from ludoteca.scene.parts import Layers, Part, RenderContext, keyed, outline, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    MUTED,
    badge,
    circle,
    icon,
    mat,
    paragraph,
    rect,
    stroke,
    text,
)
from ludoteca.text import Say

HAND_HEIGHT = 376


@memo(256)
def _draw_action_points(active: int, points: int, most: int, say: Say) -> str:
    body = icon(f"seat-{active}", 28, 33, 34)
    body += text(say("points-short"), 52, 33, 20, CHALK, anchor="start")
    for n in range(max(points, most)):
        x = 178 + 48 * n
        body += circle(x, 33, 20, "#00000040", stroke("#ffffff40"))
        if n < points:
            token = circle(x, 33, 20, "#5b35b0", stroke(GOLD, 3)) + icon("point", x, 33, 36)
            body += keyed(f"point-{n}", token)
    return static_piece("points", f"{say('points')}: {points}", body, outline(4, 2, 350, 62))


@memo(8)
def _draw_redraw_button(say: Say) -> Appearance:
    words = say("redraw")
    body = rect(412, 7, 180, 52, "#ffffff14", 10) + text(words, 422, 33, 20, CHALK, anchor="start")
    body += "".join(icon("point", 536 + 18 * n, 33, 30) for n in range(POINTS))
    return words, body, outline(412, 4, 180, 58, 10)


def _draw_leader_skills(say: Say) -> str:
    return "".join(
        icon(f"class-{CARDS[leader].role}", 36, 38 + 60 * n, 46)
        + paragraph(effect_text(IDS[leader], say), 72, 38 + 60 * n, 19, 515, CHALK, "start")
        for n, leader in enumerate(LEADERS)
    )


def _draw_hand_card(card: str, copies: int, spot: Spot, say: Say) -> Appearance:
    drawn = card_face(card, spot.width, say)
    if copies > 1:
        drawn += badge(f"×{copies}", 96, 104, 19)
    key = card if BY_ID[card].type == "hero" else f"held-{card}"
    return name_of(card, say), keyed(key, spot.place(drawn), kind=card, origin="deck"), spot.shape()


@memo(512)
def _lay_out_hand(
    hand: tuple[str, ...], picked: str, say: Say
) -> tuple[Mapping[str, Appearance], Layers, float]:
    """Return each card's appearance, the cards as static pieces, and the height they take."""
    held, looks = Counter(hand), {}
    spots, used = fit_cards(len(held), 68, HAND_HEIGHT, 141)
    for (card, copies), home in zip(held.items(), spots, strict=False):
        spot = home._replace(y=home.y - 8) if picked == f"hand {card}" else home
        looks[card] = _draw_hand_card(card, copies, spot, say)
    pieces = tuple([static_piece(f"hand {card}", *look) for card, look in looks.items()])
    return MappingProxyType(looks), pieces, used


def _playable_piece(context: RenderContext[View], card: str, look: Appearance) -> str:
    actions = hand_actions(context, card)
    if actions[0].startswith("equip"):
        return context.piece(f"hand {card}", *look, pick=actions)
    return context.piece(f"hand {card}", *look, ask=actions)


def draw_hand(context: RenderContext[View]) -> Part:
    view, say, is_seated = context.view, context.say.common, context.seat is not None
    if not view.turn:
        return Part(
            "hand", PART, HAND_HEIGHT, (mat(PART, HAND_HEIGHT), _draw_leader_skills(say)), order=2
        )
    looks, cards, used = _lay_out_hand(view.hand, context.picked, say)
    if not looks:
        cards = text(say("hand-empty" if is_seated else "hand-hidden"), 300, 110, 20, MUTED)
    elif not context.is_read_only:
        cards = tuple([_playable_piece(context, card, look) for card, look in looks.items()])
    height = max(HAND_HEIGHT, used)
    most = POINTS + ("mega-slime" in view.players[view.active].slain)
    points = _draw_action_points(view.active, view.points, most, say)
    redraw = context.piece("redraw", *_draw_redraw_button(say), ask=["redraw"]) if is_seated else ""
    body = desktop_mat(height), points, redraw, cards
    return Part("hand", PART, height, body, order=2, used=used if looks else 150)
