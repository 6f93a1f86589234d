"""Draws ability cards at three sizes, and lays out lines of icons and words."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape

from ludoteca.games.gloomhaven.rules.cards import CARDS, IDS
from ludoteca.games.gloomhaven.rules.components import modifier
from ludoteca.games.gloomhaven.rules.effects import Action, names_in
from ludoteca.games.gloomhaven.rules.view import View
from ludoteca.games.gloomhaven.table.art import ROLE_COLOURS
from ludoteca.games.gloomhaven.text.effect_text import Phrase, action_lines, modifier_sign
from ludoteca.games.gloomhaven.text.narrator import card_lines, card_name
from ludoteca.memo import memo
from ludoteca.scene.parts import RenderContext
from ludoteca.scene.shapes import CHALK, INK, circle, icon, line, path, rect, stroke, text, use
from ludoteca.text import Say

Context = RenderContext[View]

WIDTH = 600
CARD = (196, 172)
STRIP = (196, 60)
LARGE = (296, 310)
HEAD = 42
TOP, BOTTOM = "#f6edd6", "#e4d6b4"
# The server cannot measure the reader's font, so letters are measured generously.
_NARROW = frozenset("iljtfr.,:;'’ \u00a0I()")
_LOOSE_NUMBER = re.compile(r" (?=[+−]?[\dX]+$|[PX]{2})")


@memo(2048)
def text_width(words: str, size: float) -> float:
    return size * sum(0.36 if c in _NARROW else 0.9 if c in "mwMW+−×%" else 0.63 for c in words)


@memo(2048)
def fit_text(
    words: str, x: float, y: float, size: float, room: float, fill: str, anchor: str = "middle"
) -> str:
    """Draw one line of serif text, shrunk if need be to fit the width `room`."""
    size = min(size, size * room / (0.94 * text_width(words, size) or 1))
    return text(words, x, y, round(size, 1), fill, anchor=anchor, serif=True, bold=True)


Token = tuple[str, str]


def _split_into_tokens(phrases: Sequence[Phrase], in_full: bool) -> list[Token]:
    found: list[Token] = []
    for n, phrase in enumerate(phrases):
        words = phrase.full[:1].upper() + phrase.full[1:] if phrase.icon or not n else phrase.full
        # A number stays on the line of the word before it.
        words = _LOOSE_NUMBER.sub("\u00a0", words) if in_full else phrase.brief
        first, *rest = words.split(" ")
        found += [(phrase.icon, first)] * bool(phrase.icon or first) + [("", word) for word in rest]
    return found


def _icon_width(sign: str, size: float) -> float:
    return size * (1.95 if sign.startswith("area") else 1.3) if sign else 0


def _token_width(token: Token, size: float) -> float:
    sign, word = token
    return _icon_width(sign, size) + text_width(word, size) + size * (0.34 if word else 0.16)


def _wrap_tokens(rows: Sequence[list[Token]], size: float, room: float) -> list[list[Token]]:
    found: list[list[Token]] = []
    for row in rows:
        used = room
        for token in row:
            if used + (span := _token_width(token, size)) > room + size * 0.3 or used == room:
                found.append([])
                used = 0
            found[-1].append(token)
            used += span
    return found


def typeset(
    rows: Sequence[Sequence[Phrase]],
    box: tuple[float, float, float, float],
    largest: float,
    fill: str = INK,
    *,
    in_full: bool = False,
) -> str:
    """Draw lines of icons and words, centred in a box at the largest size that fits."""
    x, y, width, height = box
    apart = [_split_into_tokens(row, in_full) for row in rows]
    joined = [token for row in apart for token in row]
    # Short of room, the last line joins the one before it, and then all run on.
    ways = [apart, [*apart[:-2], [t for row in apart[-2:] for t in row]], [joined]]
    for size, way in (
        (largest - n, way) for n in range(int(largest) - 9) for way in ways[: 1 + n // 2]
    ):
        lines = _wrap_tokens(way, size, width)
        if len(lines) * size * 1.3 <= height:
            break
    leading, body = min(size * 1.45, height / len(lines)), ""
    for n, row in enumerate(lines):
        middle = round(y + height / 2 + (n - (len(lines) - 1) / 2) * leading)
        left = x + (width - sum(_token_width(token, size) for token in row) + size * 0.3) / 2
        for sign, word in row:
            across = _icon_width(sign, size)
            if sign:
                top = round(middle - size * 0.62)
                body += use(sign, round(left), top, round(across * 0.95), round(size * 1.24))
            if word:
                centre = round(left + across + text_width(word, size) / 2)
                is_value = bool(sign) and word[-1].isdigit() and len(word) < 3
                body += text(word, centre, middle, size, fill, bold=is_value)
            left += _token_width((sign, word), size)
    return body


def _draw_card_frame(card: int, size: tuple[int, int], head: int, say: Say) -> str:
    (width, height), face = size, CARDS[card]
    tip = escape("\n".join([card_name(card, say), *card_lines(card, say)]))
    return (
        f"<title>{tip}</title>"
        + rect(1, 1, width - 2, height - 2, ROLE_COLOURS[face.role], 9, stroke("#0e0c09", 2))
        + circle(head / 2 + 2, head / 2 + 1, head * 0.44, INK, stroke(CHALK, 1.5))
        + text(f"{face.initiative:02}", head / 2 + 2, head / 2 + 1, head * 0.52, CHALK, bold=True)
    )


def _draw_half_backgrounds(size: tuple[int, int], head: int) -> str:
    width, half = size[0], (size[1] - head - 5) / 2
    return (
        rect(5, head, width - 10, 2 * half, TOP, 6)
        + path(f"M5 {head + half:g}h{width - 10}v{half - 6:g}q0 6-6 6H11q-6 0-6-6z", BOTTOM)
        + line(f"M5 {head + half:g}h{width - 10}", "#8a7a58", 1.5)
    )


@lru_cache(maxsize=512)
def draw_card(card: int, say: Say) -> str:
    (width, height), head = CARD, 36
    half = (height - head - 5) / 2
    body = _draw_card_frame(card, CARD, head, say) + _draw_half_backgrounds(CARD, head)
    body += fit_text(card_name(card, say), (width + head) / 2, 19, 20, width - head - 12, CHALK)
    body += f'<g opacity=".1">{icon(f"picture-{IDS[card]}", width / 2, head + half, 112)}</g>'
    for n, action in enumerate(CARDS[card].halves):
        box = 8, head + n * half + 1, width - 16, half - 2
        body += typeset(action_lines(action, say), box, 23)
    return body


@lru_cache(maxsize=512)
def draw_card_strip(card: int, say: Say) -> str:
    width = STRIP[0]
    body = _draw_card_frame(card, STRIP, 36, say) + icon(f"picture-{IDS[card]}", width - 22, 20, 32)
    first_lines = [row for action in CARDS[card].halves for row in action_lines(action, say)[:1]]
    gist = [row[0] for row in first_lines if row[0].icon]
    body += typeset([gist], (40, 5, width - 84, 30), 19, CHALK) if gist else ""
    return body + fit_text(card_name(card, say), width / 2, 46, 19, width - 14, CHALK)


def half_box(half: int) -> tuple[float, float, float, float]:
    height = (LARGE[1] - HEAD - 5) / 2
    return 70, HEAD + half * height, LARGE[0] - 75, height


@memo(512)
def draw_large_card(card: int, say: Say) -> str:
    body = _draw_card_frame(card, LARGE, HEAD, say) + _draw_half_backgrounds(LARGE, HEAD)
    body += icon(f"picture-{IDS[card]}", LARGE[0] - 24, HEAD / 2 + 1, 36)
    return body + fit_text(card_name(card, say), LARGE[0] / 2, 22, 23, LARGE[0] - 96, CHALK)


@lru_cache(maxsize=1024)
def draw_action_text(
    action: Action, box: tuple[float, float, float, float], fill: str, say: Say
) -> str:
    x, y, width, height = box
    inside = x + 3, y + 3, width - 6, height - 6
    return typeset(action_lines(action, say), inside, 22, fill, in_full=True)


def draw_modifier_card(card: str, x: float, y: float) -> str:
    """Draw a modifier card centred on (x, y)."""
    does = modifier(card)
    is_good, is_bad = does.value > 0 or "double" in does.tags, does.value < 0 or "null" in does.tags
    usual = "#2e8050" if is_good else "#a3231c" if is_bad else "#6b5f4c"
    colour = {"bless": "#b8891a", "curse": "#6b2f8f"}.get(card, usual)
    signs = names_in(does.conditions) + [does.element] * bool(does.element)
    signs += [sign for sign in ("push", "pull", "pierce", "heal", "shield") if getattr(does, sign)]
    signs += ["targets"] * does.more_targets + ["round"] * ("rolling" in does.tags)
    body = rect(x - 27, y - 20, 54, 40, colour, 7, stroke(CHALK, 2))
    body += text(modifier_sign(card), x, y, 24, CHALK, bold=True)
    return body + "".join(icon(sign, x + 22 - 44 * n, y - 18, 22) for n, sign in enumerate(signs))


def translate(x: float, y: float, body: str) -> str:
    return f'<g transform="translate({x:g} {y:g})">{body}</g>'
