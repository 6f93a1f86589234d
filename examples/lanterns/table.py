"""The default table, with faces of the game's own."""

from typing import ClassVar

from ludoteca.kit import Cell
from ludoteca.kit.shapes import INK, circle, faded, icon, line, path, rect, stroke
from ludoteca.kit.table import DefaultRenderer, Drawing, Face, Grid, centred, face
from ludoteca.kit.text import Say

from .rules import View

OUTLINE = Grid(30).shape((0, 0), 0.96)
NIGHT = "#27304d"


@face
def ground(seat: int | None, colour: str) -> Drawing:
    """Draw a hex. A lit one has its seat's symbol too, so that nothing rests on colour alone."""
    body = path(OUTLINE, NIGHT)
    if seat is not None:
        body += faded(path(OUTLINE, colour), 0.75) + faded(icon(f"seat-{seat}", 0, 0, 16), 0.55)
    return centred(60, 52, body, outline=OUTLINE)


@face
def rock() -> Drawing:
    stone = path("M-18 13-13-7-2-16 12-10 19 13Z", "#8b8f9c", stroke(INK, 1.5))
    crack = line("M-2-16 1 0-6 13M1 0 12-10", "#5c606c", 1.5)
    return centred(60, 52, path(OUTLINE, "#171c2e"), stone, crack, outline=OUTLINE)


@face
def lantern(seat: int, colour: str) -> Drawing:
    return centred(
        44,
        44,
        faded(circle(0, 0, 23, colour), 0.3),
        line("M-6-14Q0-26 6-14", "#f6f0e2", 2),
        rect(-12, -12, 24, 26, colour, 9, stroke("#f6f0e2", 2)),
        rect(-8, -16, 16, 5, "#f6f0e2", 2),
        rect(-8, 13, 16, 5, "#f6f0e2", 2),
        icon(f"seat-{seat}", 0, 1, 19),
    )


class Table(DefaultRenderer[View]):
    cloth = "#0f1322"
    pictures: ClassVar = {"lit": "⭐", "lanterns": "🏮"}

    def cell_face(self, cell: Cell, is_hex: bool, say: Say) -> Face:
        if cell.terrain == "rock":
            return rock()
        if cell.seat is None or cell.piece:
            return ground(None, "")
        return ground(cell.seat, self.seat_colours[cell.seat])

    def piece_face(self, cell: Cell, say: Say) -> Face | None:
        if cell.seat is None or not cell.piece:
            return None
        return lantern(cell.seat, self.seat_colours[cell.seat])
