"""Faces that any game can use. Their sizes are in a phone's pixels."""

from ludoteca.scene.face import Drawing, boxed, centred, face
from ludoteca.scene.shapes import (
    CHALK,
    INK,
    badge,
    icon,
    paragraph,
    rect,
    stroke,
    text,
    text_width,
    use,
    wrap,
)


@face
def symbol(name: str, width: float, height: float = 0, label: str = "") -> Drawing:
    """Draw one symbol of the game's art, square unless it has a `height`."""
    return boxed(width, height or width, use(name, 0, 0, width, height), label=label)


@face
def space(width: float, height: float, label: str, outline: str = "") -> Drawing:
    """Draw nothing, so that a place in the board's own picture can be touched."""
    return centred(width, height, label=label, outline=outline)


@face
def pile(top: str, count: int, width: float, height: float, label: str) -> Drawing:
    """Draw a pile of cards, with the symbol `top` on top and the number of cards."""
    empty = rect(1, 1, width - 2, height - 2, "#00000030", 6, stroke("#ffffff40"))
    cards = use(top, 0, 0, width, height) if count else empty
    number = badge(count, width - 12, height - 12, 12)
    if count > 99:
        number = rect(width - 36, height - 24, 36, 24, INK, 12, stroke(CHALK, 1.3))
        number += text(count, width - 18, height - 12, 14, CHALK, bold=True)
    return boxed(width, height, cards, number, label=f"{label}: {count}")


@face
def counter(name: str, value: int | str, label: str) -> Drawing:
    """Draw a symbol with a figure beside it."""
    width = 40 + text_width(str(value), 18)
    return boxed(
        width,
        40,
        rect(0, 0, width, 40, "#00000040", 10),
        icon(name, 18, 20, 26),
        text(value, 33, 20, 18, CHALK, anchor="start", bold=True),
        label=f"{label}: {value}",
    )


@face
def count_badge(count: int | str) -> Drawing:
    """Draw a figure in a disc, as a child of the card or token that it counts."""
    return centred(22, 22, badge(count, 0, 0, 11))


@face
def button(name: str, words: str, width: float = 64) -> Drawing:
    """Draw a symbol over a word, for an action that has no piece to touch."""
    return boxed(
        width,
        48,
        rect(0, 0, width, 48, "#ffffff1c", 9),
        icon(name, width / 2, 17, 26),
        text(words, width / 2, 39, 12, CHALK, bold=True),
        label=words,
    )


@face
def note(words: str, width: float = 340, size: float = 14, ink: str = CHALK) -> Drawing:
    """Draw a few wrapped lines of text."""
    height = 1.2 * size * len(wrap(words, size, width)) + 4
    return boxed(width, height, paragraph(words, width / 2, height / 2, size, width, ink))


@face
def plate(words: str, size: float = 13, fill: str = INK, ink: str = CHALK) -> Drawing:
    """Draw a word or two on a rounded plate, such as a price or a place's name."""
    width, height = text_width(words, size) + size * 0.7, size * 1.45
    back = rect(-width / 2, -height / 2, width, height, fill, height / 2, stroke(ink, size / 12))
    return centred(width, height, back, text(words, 0, 0, size, ink, bold=True))
