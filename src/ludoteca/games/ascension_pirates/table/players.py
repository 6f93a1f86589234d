"""Each captain's ship and treasures, and the cards in play."""

from collections import Counter
from math import ceil

from ludoteca.games.ascension_pirates.rules.view import Names, View
from ludoteca.games.ascension_pirates.table import choices
from ludoteca.games.ascension_pirates.table.card_art import draw_amount
from ludoteca.games.ascension_pirates.table.faces import PART, Appearance, card_face, fit_cards
from ludoteca.games.ascension_pirates.table.icons import SEAT_COLOURS
from ludoteca.games.ascension_pirates.text.narrator import name_and_count, name_of
from ludoteca.memo import memo
from ludoteca.scene.layout import fan_step
from ludoteca.scene.parts import Layers, Part, RenderContext, keyed, outline, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    badge,
    faded,
    group,
    icon,
    mat,
    rect,
    shortened,
    stroke,
    text,
)
from ludoteca.text import Say

_FLEET = (296, 90)


@memo(512)
def _draw_fleet(
    seat: int, name: str, is_active: bool, crew: int, score: int, treasures: Names, lasting: Names
) -> Appearance:
    width, height = _FLEET
    x, y = seat % 2 * (width + 6) + 1, seat // 2 * (height + 6) + 1
    cloth = SEAT_COLOURS[seat] + "30" if is_active else "#00000044"
    body = (
        rect(x, y, width, height, cloth, 12, stroke("#ffffff22"))
        + keyed(f"fleet-{seat}", icon(f"seat-{seat}", x + 27, y + 24, 40))
        + text(name[:10], x + 52, y + 25, 18, SEAT_COLOURS[seat], anchor="start", bold=True)
        + draw_amount("crew", crew, x + width - 100, y + 25, 42)
        + icon("honor", x + width - 62, y + 24, 26)
        + text(score, x + width - 26, y + 25, 21, CHALK, bold=True)
    )
    others = [card for card in lasting if card not in treasures]
    held = Counter([*treasures, *others])
    step = fan_step(len(held), width - 48, 40)
    for n, (card, copies) in enumerate(held.items()):
        at, tint = round(x + 24 + n * step), "#cfdde6" if card in others else "#ffe9a3"
        body += rect(at - 17, y + 50, 34, 34, tint, 6 if card in others else 17, stroke(INK, 1))
        body += icon(f"picture-{card}", at, y + 67, 32)
        body += badge(copies, at + 11, y + 78, 10) if copies > 1 else ""
    return name, body, outline(x, y, width, height, 12)


def draw_fleets(context: RenderContext[View]) -> Part:
    view, name, fleets = context.view, context.say.name, []
    for seat, p in enumerate(view.players):
        is_active = seat == view.active
        look = _draw_fleet(seat, name(seat), is_active, p.crew, p.score, p.treasures, p.lasting)
        fleets.append(context.piece(f"fleet {seat}", *look, ask=[f"board {seat}"]))
    height = ceil(len(fleets) / 2) * (_FLEET[1] + 6) - 4
    return Part("fleets", PART, height, tuple(fleets), order=6)


def _draw_answers(
    context: RenderContext[View], cards: dict[str, str], room: float
) -> tuple[Layers, float]:
    title = context.say(f"choose-{choices.question(context)}")
    body = [text(title, 12, 18, 18, GOLD, anchor="start", bold=True)]
    spots, bottom = fit_cards(len(cards), 34, room - 36, 140)
    for (card, action), spot in zip(cards.items(), spots, strict=True):
        name = name_of(card, context.say)
        drawn = card_face(card, name, spot)
        body.append(context.piece(f"choice {card}", name, drawn, spot.shape(), do=action))
    return tuple(body), bottom


@memo(256)
def _lay_out_played(
    seat: int, lasting: Names, played: Names, ready: Names, room: float, say: Say
) -> tuple[tuple[str, ...], tuple[Appearance, ...], float]:
    """Return the cards in play as static pieces, each one's appearance, and where they end."""
    cards, static, looks = Counter(lasting + played), [], []
    if not cards:
        return (text(say("nothing-played"), PART / 2, min(room, 150) / 2 + 14, 18, MUTED),), (), 110
    spots, bottom = fit_cards(len(cards), 34, room - 36, 140)
    for (card, copies), spot in zip(cards.items(), spots, strict=False):
        drawn, lasts = card_face(card, name_of(card, say), spot, copies), card in lasting
        drawn = faded(drawn, 0.55) if lasts and card not in ready else drawn
        drawn = keyed(f"play-{seat}-{card}", drawn, kind=card, origin=f"fleet-{seat}")
        looks.append((name_and_count(card, copies, say), drawn, spot.shape()))
        static.append(static_piece(f"{'lasting' if lasts else 'card'} {card}", *looks[-1]))
    return tuple(static), tuple(looks), bottom


def _draw_in_play(context: RenderContext[View], room: float) -> tuple[Layers, float]:
    view, say, seat = context.view, context.say, context.view.active
    lasting, played = view.players[seat].lasting, view.players[seat].played
    static, looks, bottom = _lay_out_played(seat, lasting, played, view.ready, room, say.common)
    title, pieces = say("in-play", seat=shortened(say.name(seat), 18, 400)), list(static)
    if not context.is_read_only:
        # Those that last come first, and only they can be used.
        for n, card in enumerate(dict.fromkeys(lasting)):
            pieces[n] = context.piece(f"lasting {card}", *looks[n], do=f"use {card}")
    return (text(title, 12, 18, 18, SEAT_COLOURS[seat], anchor="start"), *pieces), bottom


def draw_play(context: RenderContext[View], room: float) -> Part:
    asked = choices.question(context)
    cards = choices.card_answers(context) if asked else {}
    body, bottom = _draw_answers(context, cards, room) if cards else _draw_in_play(context, room)
    height = max(room, bottom + 2)
    # On a phone, a question comes to the top or next to the hand, so that it is not missed.
    order = {"destroy": 0, "surrender": 0, "banish": 3}.get(asked, 5)
    cloth = group(mat(PART, height), 'class="fine"')
    return Part("play", PART, height, (cloth, body), order, used=min(height, bottom + 2))
