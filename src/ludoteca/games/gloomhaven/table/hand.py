"""A character's cards: the hand to pick from, the two being played, and the piles."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse
from math import ceil

from ludoteca.games.gloomhaven.rules.campaign import card_pool
from ludoteca.games.gloomhaven.rules.cards import CARDS, HALVES, IDS
from ludoteca.games.gloomhaven.rules.rounds import PAIRS
from ludoteca.games.gloomhaven.rules.script import card_of, half_of
from ludoteca.games.gloomhaven.rules.view import Character
from ludoteca.games.gloomhaven.table import faces
from ludoteca.games.gloomhaven.table.faces import CARD, LARGE, STRIP, WIDTH, Context, translate
from ludoteca.games.gloomhaven.text.narrator import card_name
from ludoteca.memo import memo
from ludoteca.scene.layout import grid_position
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Face, Layers, Part, backdrop, keyed, outline, split_layers
from ludoteca.scene.shapes import GOLD, INK, MUTED, faded, icon, paragraph, rect, stroke, text
from ludoteca.text import Say

_VERBS = ("lose", "take", "leave", "bring", "learn", "dismiss")


def sort_by_initiative(cards: Sequence[int]) -> list[int]:
    return sorted(cards, key=lambda card: CARDS[card].initiative)


@memo(256)
def _possible_actions(card: int) -> tuple[str, ...]:
    return tuple([f"{verb} {IDS[card]}" for verb in _VERBS])


def card_actions(context: Context, card: int) -> list[str]:
    return [*filter(context.legal.__contains__, _possible_actions(card))]


def draw_card_grid(context: Context, cards: Sequence[int]) -> tuple[Layers, int]:
    """Draw cards three to a row, and return them with their height. A pair is picked lead first."""
    kind, _, held = context.picked.partition(" ")
    lead = next((card for card in cards if IDS[card] == held), None) if kind == "card" else None
    context = replace(context, picked="") if context.picked and not lead else context
    height = ceil(len(cards) / 3) * (CARD[1] + 5)
    return _draw_grid_cards(context, context.seat, cards=cards, lead=lead), height


@cached_part
def _draw_grid_cards(
    context: Context, seat: int | None, *, cards: Sequence[int], lead: int | None
) -> Layers:
    say, body = context.say.common, []
    is_choosing = any(action.startswith("cards") for action in context.actions[:1])
    for n, card in enumerate(cards):
        piece = context.piece(
            *_grid_card_face(card, n, card == lead, say),
            do=PAIRS[lead].get(card, "") if lead else "",
            ask=() if is_choosing else _possible_actions(card),
            pick=[PAIRS[card][other] for other in cards if other != card] if is_choosing else (),
        )
        body.append(split_layers(piece, faces.draw_card(card, say)))
    return tuple(body)


@memo(256)
def _grid_card_face(card: int, n: int, leads: bool, say: Say) -> Face:
    x, y = grid_position(n, 3, (CARD[0] + 6, CARD[1] + 5))
    box = x + 1, y + 1, CARD[0] - 2, CARD[1] - 2
    face = translate(x, y, faces.draw_card(card, say))
    if leads:
        face += rect(*box, "none", 9, stroke("#fff", 6))
        face += rect(x + 40, y + 4, CARD[0] - 46, 29, GOLD, 7)
        face += text(say("leads"), x + 115, y + 18, 20, INK, bold=True)
    return f"card {IDS[card]}", card_name(card, say), keyed(f"card-{card}", face), outline(*box, 9)


def draw_hand(context: Context, each: Character, order: int) -> Part:
    body, height = draw_card_grid(context, sort_by_initiative(each.hand))
    spare = -len(each.hand) % 3
    if each.asked == "choose" and spare:
        room = spare * CARD[0] - 10
        spot = WIDTH - room / 2 - 4, height - CARD[1] / 2
        help_ = paragraph(context.say("choose-help"), *spot, 14 + 2 * spare, room, MUTED)
        body = body, backdrop(help_)
    return Part("cards", WIDTH, max(1, height), body, order)


@memo(256)
def _half_faces(card: int, half: int, left: int, is_spent: bool, say: Say) -> tuple[Face, Face]:
    """Return the faces of a card half's printed action and of its default action."""
    x, y, width, height = box = faces.half_box(half)
    name, middle = f"half {HALVES[half]} {IDS[card]}", y + height / 2
    words = faces.draw_action_text(CARDS[card].halves[half], box, INK, say)
    plain = rect(10, middle - 32, 56, 64, "#00000018", 10, stroke("#8a7a58", 1.5))
    plain += icon(("attack", "move")[half], 38, middle - 12, 30)
    plain += text(2, 38, middle + 17, 21, INK, bold=True)
    if is_spent:
        words, plain = faded(words, 0.3), faded(plain, 0.3)
    shape = outline(left + x, y + 3, width - 2, height - 6)
    small = outline(left + 8, middle - 34, 60, 68, 10)
    printed = name, card_name(card, say), translate(left, 0, words), shape
    return printed, (f"{name} plain", say("plain-help"), translate(left, 0, plain), small)


def _draw_large_card_at(card: int, left: int, say: Say) -> Layers:
    face = faces.draw_large_card(card, say)
    return split_layers(keyed(f"card-{card}", translate(left, 0, face)), face)


def draw_played(context: Context, each: Character, order: int) -> Part:
    """Draw this round's cards, with each half beside its default action."""
    task = context.view.task
    in_use = (card_of(task.ref), half_of(task.ref)) if task and each.halves else None
    body = _draw_played_cards(context, cards=each.cards, halves=each.halves, in_use=in_use)
    return Part("cards", WIDTH, LARGE[1], body, order)


@cached_part
def _draw_played_cards(
    context: Context, *, cards: Sequence[int], halves: int, in_use: tuple[int, int] | None
) -> Layers:
    say, body = context.say.common, []
    for n, card in enumerate(cards):
        left = n * (LARGE[0] + 8) if len(cards) > 1 else (WIDTH - LARGE[0]) // 2
        body.append(_draw_large_card_at(card, left, say))
        for half in (0, 1):
            is_spent = bool(halves >> half & 1) and in_use != (card, half)
            for face in _half_faces(card, half, left, is_spent, say):
                piece = context.piece(*face, do=face[0].removeprefix("half "))
                body.append(split_layers(piece, face[2]))
    return tuple(body)


def piles_to_show(
    context: Context, each: Character, *, with_hand: bool
) -> dict[str, Sequence[int]]:
    """Return the piles that can be chosen from now, or else the hand or the discards."""
    if each.asked in ("pack", "leave"):
        return {"reserve": [card for card in card_pool(each.sheet) if card not in each.hand]}
    piles = each.piles
    wanted = {a[-3:] for a in context.actions if a.startswith(("lose", "take", "leave"))}
    if wanted and (live := {n: cs for n, cs in piles.items() if any(IDS[c] in wanted for c in cs)}):
        task = context.view.task
        return {"discard": (task.amount,)} if task and task.kind == "short-rest" else dict(live)
    if with_hand:
        return {"hand": [*filterfalse(each.cards.__contains__, each.hand)]}
    return {"discard": each.discard}


def draw_piles(context: Context, piles: dict[str, Sequence[int]], order: int) -> Part:
    body, height = _draw_pile_strips(context, context.seat, piles=piles)
    return Part("piles", WIDTH, max(1, height), body, order)


@cached_part
def _draw_pile_strips(
    context: Context, seat: int | None, *, piles: dict[str, Sequence[int]]
) -> tuple[Layers, int]:
    say, top = context.say.common, 0
    body: list[Layers] = []
    for name, cards in piles.items():
        if not cards:
            continue
        body.append(text(say(f"pile-{name}"), 4, top + 11, 18, MUTED, anchor="start"))
        for n, card in enumerate(sort_by_initiative(cards)):
            piece = context.piece(*_strip_face(card, n, top, say), ask=_possible_actions(card))
            body.append(split_layers(piece, faces.draw_card_strip(card, say)))
        top += 26 + ceil(len(cards) / 3) * (STRIP[1] + 4)
    return tuple(body), top


@memo(256)
def _strip_face(card: int, n: int, top: int, say: Say) -> Face:
    x, y = grid_position(n, 3, (STRIP[0] + 6, STRIP[1] + 4), (0, top + 24))
    face = keyed(f"card-{card}", translate(x, y, faces.draw_card_strip(card, say)))
    shape = outline(x + 1, y + 1, STRIP[0] - 2, STRIP[1] - 2, 9)
    return f"card {IDS[card]}", card_name(card, say), face, shape
