"""Ability cards, modifier cards, and lines of icons and words."""

import re
from collections.abc import Sequence

from ludoteca.games.gloomhaven.rules.cards import CARDS, HALVES, IDS
from ludoteca.games.gloomhaven.rules.components import modifier
from ludoteca.games.gloomhaven.rules.effects import names_in
from ludoteca.games.gloomhaven.rules.view import View
from ludoteca.games.gloomhaven.table.art import ROLE_COLOURS
from ludoteca.games.gloomhaven.text.effect_text import Phrase, action_lines, modifier_sign
from ludoteca.games.gloomhaven.text.narrator import card_name
from ludoteca.scene.face import Drawing, boxed, centred, face
from ludoteca.scene.renderer import RenderContext
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    faded,
    icon,
    line,
    rect,
    shortened,
    stroke,
    text,
    text_width,
    use,
)
from ludoteca.text import Say

Context = RenderContext[View]
Box = tuple[float, float, float, float]
# An icon, and the word after it. Either may be "".
Token = tuple[str, str]

WIDTH = 352
# The card that is played, its heading, and the default action beside each half.
LARGE_WIDTH, LARGE_HEIGHT, HEAD, PLAIN_WIDTH = 174, 140, 22, 40
HALF_WIDTH, HALF_HEIGHT = LARGE_WIDTH - PLAIN_WIDTH - 6, (LARGE_HEIGHT - HEAD - 4) / 2
_PAPERS = "#f6edd6", "#e0d0a8"
_SMALLEST, _LEADING = 12, 1.16
# `text_width` allows for the widest bold fonts, which would leave small cards half empty.
_SNUG = 0.86
_LOOSE_NUMBER = re.compile(r" (?=[+−]?[\dX]+$|[PX]{2})")


def title(words: str, x: float, y: float, size: float, room: float, fill: str = CHALK) -> str:
    """Draw a name from `x` on, at a smaller size if it is long, and cut if it is still too long."""
    size = max(_SMALLEST, min(size, int(room / (_SNUG * text_width(words, 1)))))
    words = shortened(words, size * _SNUG, room)
    return text(words, x, y, size, fill, anchor="start", serif=True, bold=True)


def _split_into_tokens(phrases: Sequence[Phrase], in_full: bool) -> list[Token]:
    found: list[Token] = []
    for n, phrase in enumerate(phrases):
        words = phrase.full[:1].upper() + phrase.full[1:] if phrase.icon or not n else phrase.full
        # A number stays on the line of the word before it.
        words = _LOOSE_NUMBER.sub("\u00a0", words) if in_full else phrase.brief
        words = (
            words.replace(" ", "\u00a0") if in_full and phrase.icon and len(words) < 16 else words
        )
        first, *rest = words.split(" ")
        found += [(phrase.icon, first)] * bool(phrase.icon or first) + [("", word) for word in rest]
    return found


def _icon_width(sign: str) -> float:
    return (1.8 if sign.startswith("area") else 1.2) if sign else 0


def _token_width(token: Token) -> float:
    """Return a token's width with the space after it, in font sizes."""
    sign, word = token
    return _icon_width(sign) + text_width(word, _SNUG) + (0.32 if word else 0.1)


def _wrap_tokens(rows: Sequence[list[Token]], room: float) -> list[list[Token]]:
    found: list[list[Token]] = []
    for row in rows:
        used = room + 1
        for token in row:
            if (used := used + _token_width(token)) > room + 0.3:
                found.append([])
                used = _token_width(token)
            found[-1].append(token)
    return found


def _fit(rows: Sequence[Sequence[Phrase]], box: Box, largest: int) -> tuple[list[list[Token]], int]:
    """Return lines and their size: in whole words if they fit, else in brief, else cut short."""
    *_, width, height = box
    for in_full in (True, False) if height > 3 * _SMALLEST else (False,):
        apart = [_split_into_tokens(row, in_full) for row in rows]
        joined = [token for row in apart for token in row]
        # Short of room, the last line joins the one before it, and then all run on.
        for way in (apart, [*apart[:-2], [t for row in apart[-2:] for t in row]], [joined]):
            for size in range(largest, _SMALLEST - 1, -1):
                lines = _wrap_tokens(way, width / size)
                widest = max(map(_token_width, joined), default=0) - 0.3
                if len(lines) * size * _LEADING <= height and widest * size <= width:
                    return lines, size
    # The icons at the end say whether the card is lost, so they stay.
    last = [token for token in joined[-1:] if token[0]]
    while len(lines) * _SMALLEST * _LEADING > height:
        joined.pop()
        lines = _wrap_tokens([[*joined, ("", "…"), *last]], width / _SMALLEST)
    return lines, _SMALLEST


def _join_words(row: list[Token]) -> list[Token]:
    """Make one token of words that follow one another, so that the reader's font spaces them."""
    joined: list[Token] = []
    for sign, word in row:
        if sign or not joined or not joined[-1][1]:
            joined.append((sign, word))
        else:
            joined[-1] = joined[-1][0], f"{joined[-1][1]} {word}"
    return joined


def typeset(rows: Sequence[Sequence[Phrase]], box: Box, largest: int, fill: str = INK) -> str:
    """Draw lines of icons and words, centred in a box."""
    (x, y, width, height), (lines, size) = box, _fit(rows, box, largest)
    leading, body = min(size * 1.4, height / (len(lines) or 1)), ""
    for n, row in enumerate(lines):
        middle = round(y + height / 2 + (n - (len(lines) - 1) / 2) * leading, 1)
        left = x + (width - size * (sum(map(_token_width, row)) - 0.3)) / 2
        for sign, word in _join_words(row):
            across = size * _icon_width(sign)
            if sign:
                top = round(middle - size * 0.58, 1)
                body += use(sign, round(left, 1), top, round(across * 0.96), round(size * 1.16))
            if word:
                centre = round(left + across + text_width(word, size * _SNUG) / 2, 1)
                body += text(word, centre, middle, size, fill, bold=bool(sign) and len(word) < 3)
            left += size * _token_width((sign, word))
    return body


def _draw_frame(card: int, width: float, height: float, head: int, say: Say) -> str:
    printed = CARDS[card]
    body = rect(0.5, 0.5, width - 1, height - 1, ROLE_COLOURS[printed.role], 6, stroke(INK, 1))
    body += rect(2, 2, head, head - 3, INK, 4)
    body += text(f"{printed.initiative:02}", 2 + head / 2, head / 2, head * 0.7, GOLD, bold=True)
    return body + title(card_name(card, say), head + 4, head / 2, head - 7, width - head - 6)


@face
def card(number: int, width: int, height: int, say: Say) -> Drawing:
    """Draw a card with both its halves, as fully as its size allows."""
    head = HEAD if height > 100 else 18
    half = (height - head - 2) / 2
    body = _draw_frame(number, width, height, head, say)
    body += "".join(rect(2, head + n * half, width - 4, half, _PAPERS[n], 3) for n in (0, 1))
    body += faded(icon(f"picture-{IDS[number]}", width / 2, head + half, 1.9 * half), 0.12)
    body += line(f"M3 {head + half:g}h{width - 6}", "#8a7a58", 1)
    for n, action in enumerate(CARDS[number].halves):
        body += typeset(action_lines(action, say), (3, head + n * half, width - 6, half), 15)
    return boxed(width, height, body, label=card_name(number, say))


@face
def played_card(number: int, say: Say) -> Drawing:
    """Draw the frame of a card whose halves are nodes of their own."""
    body = _draw_frame(number, LARGE_WIDTH, LARGE_HEIGHT, HEAD, say)
    return boxed(LARGE_WIDTH, LARGE_HEIGHT, body, label=card_name(number, say))


@face
def card_half(number: int, half: int, is_plain: bool, is_in_use: bool, say: Say) -> Drawing:
    width, height = PLAIN_WIDTH if is_plain else HALF_WIDTH, HALF_HEIGHT - 1
    edge = stroke("#ff8a3c", 3) if is_in_use else ""
    body = rect(0, 0, width, height, "#cdbf9f" if is_plain else _PAPERS[half], 4, edge)
    if is_plain:
        body += icon(("attack", "move")[half], 20, 19, 19) + text(2, 20, 40, 15, bold=True)
    else:
        body += typeset(
            action_lines(CARDS[number].halves[half], say), (2, 0, width - 4, height), 14
        )
    label = say(f"do-{HALVES[half]}{'-plain' * is_plain}", name=card_name(number, say))
    return boxed(width, height, body, label=label)


def draw_modifier(name: str, x: float, y: float) -> str:
    """Draw a modifier card, 54 by 40, centred on (x, y)."""
    does = modifier(name)
    is_good, is_bad = does.value > 0 or "double" in does.tags, does.value < 0 or "null" in does.tags
    usual = "#2e8050" if is_good else "#a3231c" if is_bad else "#6b5f4c"
    colour = {"bless": "#b8891a", "curse": "#6b2f8f"}.get(name, usual)
    signs = names_in(does.conditions) + [does.element] * bool(does.element)
    signs += [sign for sign in ("push", "pull", "pierce", "heal", "shield") if getattr(does, sign)]
    signs += ["targets"] * does.more_targets + ["round"] * ("rolling" in does.tags)
    body = rect(x - 27, y - 20, 54, 40, colour, 7, stroke(CHALK, 2))
    body += text(modifier_sign(name), x, y, 27, CHALK, bold=True)
    return body + "".join(icon(sign, x + 22 - 44 * n, y - 18, 22) for n, sign in enumerate(signs))


@face
def modifiers(drawn: tuple[str, ...], used: tuple[str, ...]) -> Drawing:
    """Draw the cards drawn for an attack in a row, with those that did not count faded."""
    body, left = "", list(used)
    for n, name in enumerate(drawn):
        picture = draw_modifier(name, 58 * n - 29 * (len(drawn) - 1), 0)
        body += picture if name in left else faded(picture, 0.5)
        if name in left:
            left.remove(name)
    return centred(58 * len(drawn), 44, body)
