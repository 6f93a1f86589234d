"""Card faces with their translated captions, and their layout in rows."""

import textwrap
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ludoteca.games.here_to_slay.rules.components import BY_ID, Card
from ludoteca.games.here_to_slay.rules.targets import DESTROYS, PULLS
from ludoteca.games.here_to_slay.table.art import HEIGHT, WIDTH, colours_of
from ludoteca.games.here_to_slay.text.narrator import name_of
from ludoteca.scene.layout import CardRows
from ludoteca.scene.parts import outline
from ludoteca.scene.shapes import CHALK, INK, group, mat, rect, text, use
from ludoteca.text import Say

# The label, body and shape of a piece.
Appearance = tuple[str, str, str]

PART = 600
ASPECT = HEIGHT / WIDTH
_GAP = 6
# Narrower than this, a card is too small for a finger.
_SMALLEST = 58
_MOST_IN_A_ROW = 12

_GISTS = {
    **dict.fromkeys(("draw", "draw-play", "draw-show"), "draw"),
    **dict.fromkeys((*PULLS, "class-pull"), "pull"),
    **dict.fromkeys(("steal", "steal-pull", "steal-roll"), "steal"),
    **dict.fromkeys(DESTROYS, "destroy"),
    **dict.fromkeys(("trade-places", "exchange", "swap-hands"), "swap"),
    **dict.fromkeys(("class-discard", "force-discard", "all-discard"), "discard"),
    **dict.fromkeys(("force-sacrifice", "all-sacrifice"), "sacrifice"),
    **dict.fromkeys(("peek", "rob", "scout"), "look"),
    **dict.fromkeys(("lift-curse", "unequip", "unequip-all"), "unequip"),
    "all-give": "tribute",
    "must-play": "equip",
}


class Spot(NamedTuple):
    x: float
    y: float
    width: float

    def shape(self) -> str:
        """Return the outline of a card at this spot."""
        return outline(self.x, self.y, self.width, round(self.width * ASPECT))

    def place(self, body: str) -> str:
        """Move and scale a full-size card drawing to this spot."""
        scale = f"scale({self.width / WIDTH:.3f})"
        return group(body, f'transform="translate({self.x:g} {self.y:g}) {scale}"')


_ROWS = CardRows(8, PART - 16, _GAP, ASPECT, _SMALLEST, _MOST_IN_A_ROW)


@lru_cache(maxsize=512)
def fit_cards(count: int, top: float, room: float, widest: float) -> tuple[Sequence[Spot], float]:
    """Return spots for the largest cards that fit from `top` down to `room`, and where they end."""
    places, bottom = _ROWS.fit(count, top, room - top, widest)
    return tuple(Spot(*place) for place in places), bottom


def _effect_summary(card: Card, say: Say) -> str:
    if card.type not in ("hero", "magic"):
        return ""
    kind, count = next((effect for effect in card.effects if effect[0] != "pay"), ("nap", 0))
    return say(f"gist-{_GISTS.get(kind, kind)}", count=count)


@lru_cache(maxsize=2048)
def _draw_captioned_card(card: str, small: bool, say: Say) -> str:
    face = BY_ID[card]
    name = say("type-modifier") if face.type == "modifier" else name_of(card, say)
    body = use(f"card-{card}", 0, 0, WIDTH, HEIGHT)
    # A monster's totals are along its foot, so its name stands above them.
    top = 103 if face.type == "monster" else 127
    lines = textwrap.wrap(name.removeprefix("The "), 12)
    size = 17 if max(map(len, lines)) <= 10 else 14
    plate = rect(7, top, 106, 34, "#fffaf0", 4) + "".join(
        text(line, 60, top + 17 + 15.5 * (n - (len(lines) - 1) / 2), size, INK, serif=True)
        for n, line in enumerate(lines)
    )
    if gist := _effect_summary(face, say):
        plate += rect(7, top - 21, 106, 22, colours_of(face)[0], 4)
        plate += text(gist, 60, top - 10, 17, CHALK, bold=True)
    return body + (group(plate, 'class="fine"') if small else plate)


def card_face(card: str, width: float, say: Say) -> str:
    """Draw a card at full size, to be shown `width` wide. Phones hide a small card's words."""
    return _draw_captioned_card(card, width < 84, say.common)


def desktop_mat(height: float, edge: str = "#ffffff22") -> str:
    """Draw a part's background mat, which phones hide because they crop the part."""
    return group(mat(PART, height, edge), 'class="fine"')
