"""The figures on the board, and the marks of what they have done and are about to do."""

from ludoteca.games.gloomhaven.rules.focus import Outcome
from ludoteca.games.gloomhaven.rules.map import NAMES
from ludoteca.games.gloomhaven.rules.view import Hexes, Piece
from ludoteca.games.gloomhaven.table.art import RANK_COLOURS, token_symbol
from ludoteca.games.gloomhaven.table.terrain import AXIAL, centres_of, draw_arrow
from ludoteca.games.gloomhaven.text.narrator import describe_figure
from ludoteca.kit.hex_grid import Grid
from ludoteca.scene.face import Drawing, centred, face
from ludoteca.scene.shapes import CHALK, INK, circle, faded, icon, path, rect, stroke, text
from ludoteca.text import Say

_HOSTILE = "#ff7a66"
_DISC = "M-43 0a43 43 0 1 0 86 0a43 43 0 1 0-86 0z"
# A figure is this wide on a hex 100 wide, and its numbers are 12 pixels high when it is 40 wide.
FIGURE_WIDTH, NUMBER_SIZE = 86, 26


def anywhere(*parts: str) -> Drawing:
    """Return a drawing in its zone's own coordinates, for a node that is left at (0, 0)."""
    return centred(1, 1, *parts)


@face
def figure(piece: Piece, is_acting: bool, say: Say) -> Drawing:
    body = circle(0, 0, 49, "#fff3c055", stroke("#fff", 3)) if is_acting else ""
    token = icon(token_symbol(piece.kind, piece.rank), 0, 0, 88)
    body += faded(token, 0.5) if "invisible" in piece.conditions else token
    fill = "#2e8050" if piece.owner >= 0 else "#c2303a"
    body += rect(-26, 17, 52, 27, "#2b0f0d", 6, stroke(CHALK, 1.2))
    body += rect(-25, 18, round(50 * piece.health / piece.most), 25, fill, 5)
    body += text(piece.health, 0, 30, NUMBER_SIZE, "#fff", bold=True)
    if piece.number:
        body += circle(-30, -27, 15, RANK_COLOURS[piece.rank], stroke(INK, 2))
        body += text(piece.number, -30, -27, NUMBER_SIZE, INK, bold=True)
    defences = ("shield", piece.shield, INK, "#fff"), ("retaliate", piece.retaliate, "#fff", INK)
    for n, (sign, value, ink, halo) in enumerate(each for each in defences if each[1]):
        body += icon(sign, -38, 4 + 27 * n, 34)
        body += text(value, -38, 4 + 27 * n, NUMBER_SIZE, ink, bold=True, outline=halo)
    step = min(26, 65 / (len(piece.conditions) or 1))
    body += "".join(icon(name, 34, n * step - 27, 32) for n, name in enumerate(piece.conditions))
    return centred(
        FIGURE_WIDTH, FIGURE_WIDTH, body, label=describe_figure(piece, say), outline=_DISC
    )


@face
def trail(grid: Grid, hexes: Hexes, short_by: float) -> Drawing:
    """Draw an arrow through hexes, which ends this many hex sizes before the last one's centre."""
    points = centres_of(grid, hexes)
    return anywhere(draw_arrow(points, "#f6f0e2cc", grid.size * 0.11, grid.size * short_by))


@face
def strike(grid: Grid, start: str, end: str) -> Drawing:
    points = centres_of(grid, (start, end))
    return anywhere(draw_arrow(points, _HOSTILE, grid.size * 0.11, grid.size * 0.85))


@face
def area(grid: Grid, hexes: Hexes, chosen: Hexes) -> Drawing:
    """Draw the hexes that an attack would cover, and more strongly those of its targets."""
    covered, hit = ("".join(grid.shape(AXIAL[at], 0.95) for at in each) for each in (hexes, chosen))
    return anywhere(path(covered, "#e0402f77"), path(hit, "#e0402f99", stroke(_HOSTILE, 4)))


@face
def forecast(grid: Grid, start: int, ways: tuple[tuple[Outcome, tuple[int, ...]], ...]) -> Drawing:
    """Draw each move and attack that a monster could make, and a ring around its focus."""
    size, body = grid.size, ""

    def centres(*cells: int) -> list[tuple[float, float]]:
        return centres_of(grid, map(NAMES.__getitem__, cells))

    for outcome, steps in ways:
        if steps:
            body += path(grid.shape(AXIAL[NAMES[outcome.to]], 0.9), "#ffffff55", stroke("#fff", 3))
            body += draw_arrow(centres(start, *steps), "#fff", size * 0.12)
        for cell in outcome.attacks:
            body += draw_arrow(centres(outcome.to, cell), _HOSTILE, size * 0.12, size * 0.7)
    for x, y in centres(*sorted({outcome.focus for outcome, _ in ways})):
        body += circle(x, y, size, "none", f'{stroke(_HOSTILE, 5)} stroke-dasharray="9 9"')
    return anywhere(body)
