"""Six-sided dice."""

from ludoteca.scene.art import Art
from ludoteca.scene.shapes import INK, circle, rect, stroke

# Each face's pips, as places in a 3 by 3 square.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def draw_dice(art: Art) -> None:
    """Add the symbols `die-1` to `die-6`."""
    cube = rect(5, 9, 90, 88, "#b9ad94", 18) + rect(5, 4, 90, 88, "#fffaf0", 18, stroke(INK, 3))
    for value, pips in enumerate(_PIPS, 1):
        spots = "".join(circle(27 + pip % 3 * 23, 25 + pip // 3 * 23, 8.5, INK) for pip in pips)
        art.add(f"die-{value}", cube + spots)
