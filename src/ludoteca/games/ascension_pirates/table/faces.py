"""Card faces with their translated names, and their layout in rows."""

import textwrap
from functools import lru_cache
from typing import NamedTuple

from ludoteca.games.ascension_pirates.rules.components import BY_ID
from ludoteca.games.ascension_pirates.table.card_art import HEIGHT, WIDTH, colour_family
from ludoteca.games.ascension_pirates.table.icons import COLOURS
from ludoteca.scene.layout import CardRows
from ludoteca.scene.parts import outline
from ludoteca.scene.shapes import CHALK, INK, group, rect, stroke, text, use

# The label, body and shape of a piece.
Appearance = tuple[str, str, str]

PART = 600
ASPECT = HEIGHT / WIDTH
_GAP = 6
# Narrower than this, a card is too small for a finger.
_SMALLEST = 62


class Spot(NamedTuple):
    x: float
    y: float
    width: float

    def shape(self) -> str:
        return outline(self.x, self.y, self.width, round(self.width * ASPECT))


def draw_count(words: str | int, x: float, y: float, r: float) -> str:
    """Draw a pile's count on a badge as wide as its digits."""
    half = r * (0.55 + 0.45 * len(str(words)))
    plate = rect(x - half, y - r, 2 * half, 2 * r, INK, r, stroke(CHALK, 1.5))
    return plate + text(words, x, y, r * 1.35, CHALK, bold=True)


@lru_cache(maxsize=4096)
def card_face(card: str, name: str, spot: Spot, copies: int = 1) -> str:
    lines = textwrap.wrap(name, 14)
    size = 10.5 if lines[1:] else min(16, 172 / len(name))
    band = rect(6, 90, 108, 18, COLOURS[colour_family(BY_ID[card])][0])
    body = use(f"card-{card}", 0, 0, WIDTH, HEIGHT) + band
    body += "".join(
        text(part, 60, 98.5 + 10 * n - 5 * (len(lines) - 1), size, CHALK, serif=True, bold=True)
        for n, part in enumerate(lines)
    )
    if copies > 1:
        body += draw_count(f"×{copies}", 60, 74, 13)
    scale = f"scale({spot.width / WIDTH:.3f})"
    return group(body, f'transform="translate({spot.x:g} {spot.y:g}) {scale}"')


_ROWS = CardRows(8, PART - 16, _GAP, ASPECT, _SMALLEST, most_in_a_row=12)


@lru_cache(maxsize=512)
def fit_cards(count: int, top: float, room: float, widest: float) -> tuple[tuple[Spot, ...], float]:
    """Return spots for the largest cards that fit in `room` below `top`, and where they end."""
    places, bottom = _ROWS.fit(count, top, room, widest)
    return tuple(Spot(*place) for place in places), bottom
