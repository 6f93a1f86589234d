"""A character's cards: the hand to pick from, the two being played, and the piles."""

from collections.abc import Sequence
from dataclasses import replace

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, backdrop, keyed, outline
from ludoteca.drawing.shapes import (
    GOLD,
    INK,
    MUTED,
    faded,
    icon,
    paragraph,
    rect,
    stroke,
    text,
)
from ludoteca.games.gloomhaven import faces
from ludoteca.games.gloomhaven.campaign import pool_of
from ludoteca.games.gloomhaven.cards import CARDS, HALVES, IDS
from ludoteca.games.gloomhaven.faces import CARD, LARGE, STRIP, WIDTH, at
from ludoteca.games.gloomhaven.narration import card_name
from ludoteca.games.gloomhaven.rounds import PAIRS
from ludoteca.games.gloomhaven.script import card_of, half_of
from ludoteca.games.gloomhaven.view import Character, View
from ludoteca.games.gloomhaven.wording import Speaker

_VERBS = ("lose", "take", "leave", "bring", "learn", "dismiss")


def by_initiative(cards: Sequence[int]) -> list[int]:
    return sorted(cards, key=lambda card: CARDS[card].initiative)


def card_actions(glance: Glance[View], card: int) -> list[str]:
    return [action for verb in _VERBS if (action := f"{verb} {IDS[card]}") in glance.actions]


def card_grid(glance: Glance[View], cards: Sequence[int], top: int = 0) -> tuple[str, int]:
    """Cards that can be read at a glance. To pick two, touch the leading one and then the other."""
    kind, _, held = glance.picked.partition(" ")
    lead = next((card for card in cards if kind == "card" and IDS[card] == held), None)
    glance = glance if lead else replace(glance, picked="")
    say, body, speaker = glance.say, "", Speaker(glance.say)
    is_choosing = any(action.startswith("cards") for action in glance.actions[:1])
    for n, card in enumerate(cards):
        x, y = n % 3 * (CARD[0] + 6), top + n // 3 * (CARD[1] + 5)
        face = at(x, y, faces.card_face(card, speaker))
        if card == lead:
            face += rect(x + 1, y + 1, CARD[0] - 2, CARD[1] - 2, "none", 9, stroke("#fff", 6))
            face += rect(x + 40, y + 4, CARD[0] - 46, 29, GOLD, 7)
            face += text(say("leads"), x + 115, y + 18, 20, INK, bold=True)
        body += glance.piece(
            f"card {IDS[card]}",
            card_name(card, say),
            keyed(f"card-{card}", face),
            outline(x + 1, y + 1, CARD[0] - 2, CARD[1] - 2, 9),
            do=PAIRS[lead].get(card, "") if lead else "",
            ask=() if is_choosing else card_actions(glance, card),
            pick=[PAIRS[card][other] for other in cards if is_choosing and other != card],
        )
    return body, top + -(-len(cards) // 3) * (CARD[1] + 5)


def draw_hand(glance: Glance[View], each: Character, order: int) -> Part:
    body, height = card_grid(glance, by_initiative(each.hand))
    spare = -len(each.hand) % 3
    if each.asked == "choose" and spare:
        room = spare * CARD[0] - 10
        spot = WIDTH - room / 2 - 4, height - CARD[1] / 2
        body += backdrop(paragraph(glance.say("choose-help"), *spot, 14 + 2 * spare, room, MUTED))
    return Part("cards", WIDTH, max(1, height), body, order)


def _half(glance: Glance[View], each: Character, card: int, half: int, left: int) -> str:
    speaker, (x, y, width, height) = Speaker(glance.say), faces.half_box(half)
    name, is_used = f"{HALVES[half]} {IDS[card]}", each.halves >> half & 1
    words = faces.action_text(CARDS[card].halves[half], (x, y, width, height), INK, speaker)
    middle = y + height / 2
    plain = rect(10, middle - 32, 56, 64, "#00000018", 10, stroke("#8a7a58", 1.5))
    plain += icon(("attack", "move")[half], 38, middle - 12, 30) + text(
        2, 38, middle + 17, 21, INK, bold=True
    )
    task = glance.view.task
    if is_used and not (task and (card_of(task.ref), half_of(task.ref)) == (card, half)):
        words, plain = faded(words, 0.3), faded(plain, 0.3)
    label = card_name(card, glance.say)
    shape, small = (
        outline(left + x, y + 3, width - 2, height - 6),
        outline(left + 8, middle - 34, 60, 68, 10),
    )
    return glance.piece(f"half {name}", label, at(left, 0, words), shape, do=name) + glance.piece(
        f"half {name} plain",
        glance.say("plain-help"),
        at(left, 0, plain),
        small,
        do=f"{name} plain",
    )


@recalled
def draw_played(glance: Glance[View], order: int, *, each: Character) -> Part:
    """This round's cards, each half beside its default action."""
    body, speaker = "", Speaker(glance.say)
    for n, card in enumerate(each.cards):
        left = n * (LARGE[0] + 8) if len(each.cards) > 1 else (WIDTH - LARGE[0]) // 2
        body += keyed(f"card-{card}", at(left, 0, faces.large_card(card, speaker)))
        body += _half(glance, each, card, 0, left) + _half(glance, each, card, 1, left)
    return Part("cards", WIDTH, LARGE[1], body, order)


def piles_for(
    glance: Glance[View], each: Character, *, with_hand: bool
) -> dict[str, Sequence[int]]:
    """The piles worth laying out: those that can be chosen from, or else the hand."""
    if each.asked in ("pack", "leave"):
        return {"reserve": [card for card in pool_of(each.sheet) if card not in each.hand]}
    piles = {"hand": each.hand, "discard": each.discard, "lost": each.lost}
    wanted = {a[-3:] for a in glance.actions if a.startswith(("lose", "take", "leave"))}
    live = {name: cards for name, cards in piles.items() if any(IDS[c] in wanted for c in cards)}
    if task := glance.view.task:
        live = {"discard": (task.amount,)} if task.kind == "short-rest" and live else live
    return dict(live) or (
        {"hand": [c for c in each.hand if c not in each.cards]}
        if with_hand
        else {"discard": each.discard}
    )


def draw_piles(glance: Glance[View], piles: dict[str, Sequence[int]], order: int) -> Part:
    return _piles(glance, glance.seat, piles=piles)._replace(order=order)


@recalled
def _piles(glance: Glance[View], seat: int | None, *, piles: dict[str, Sequence[int]]) -> Part:
    say, body, top, speaker = glance.say, "", 0, Speaker(glance.say)
    for name, cards in piles.items():
        if not cards:
            continue
        body += text(say(f"pile-{name}"), 4, top + 11, 18, MUTED, anchor="start")
        for n, card in enumerate(by_initiative(cards)):
            x, y = n % 3 * (STRIP[0] + 6), top + 24 + n // 3 * (STRIP[1] + 4)
            face = keyed(f"card-{card}", at(x, y, faces.card_strip(card, speaker)))
            shape = outline(x + 1, y + 1, STRIP[0] - 2, STRIP[1] - 2, 9)
            actions = card_actions(glance, card)
            body += glance.piece(
                f"card {IDS[card]}", card_name(card, say), face, shape, ask=actions
            )
        top += 26 + -(-len(cards) // 3) * (STRIP[1] + 4)
    return Part("piles", WIDTH, max(1, top), body)
