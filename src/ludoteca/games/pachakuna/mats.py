"""Each player's track and supply, and what the villages want."""

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    GOLD,
    MUTED,
    badge,
    circle,
    faded,
    icon,
    line,
    mat,
    rect,
    stroke,
    text,
)
from ludoteca.games.pachakuna.art import SEAT_COLOURS
from ludoteca.games.pachakuna.components import COLOURS, HIGH_DEMAND, LOW_DEMAND
from ludoteca.games.pachakuna.tray import WIDTH
from ludoteca.games.pachakuna.view import View


def draw_mat(glance: Glance[View], seat: int, order: int) -> Part:
    player = glance.view.players[seat]
    return _mat(glance, seat, order, scored=player.track, supply=player.supply)


@recalled
def _mat(
    glance: Glance[View], seat: int, order: int, *, scored: tuple[str, ...], supply: dict[str, int]
) -> Part:
    view, say, height = glance.view, glance.say, 190
    body = mat(WIDTH, height, SEAT_COLOURS[seat]) + icon(f"seat-{seat}", 26, 25, 34)
    body += text(say.name(seat), 50, 24, 17, CHALK, anchor="start", bold=True)
    track = rect(6, 48, 360, 56, "#6e2038", 8)
    track += line("M12 53H360M12 99H360", GOLD, 2, 'stroke-dasharray="2 7"')
    for n, colour in enumerate(COLOURS):
        x, dye = 32 + 51 * n, f"dye-{colour}"
        if colour in scored:
            track += keyed(f"track-{seat}-{colour}", icon(dye, x, 76, 44), origin=f"mat-{seat}")
        else:
            track += circle(x, 76, 18, "#3d0f1e") + faded(icon(dye, x, 76, 24), 0.45)
    figure = f"{len(scored)}/{len(COLOURS)}"
    track += text(figure, 392, 76, 20, GOLD, bold=True)
    label = f"{say('stat-track')}: {figure}"
    body += glance.piece(f"track {seat}", label, track, outline(6, 48, 408, 56))
    body += keyed(f"mat-{seat}", text(say("stat-supply"), 12, 119, 14, MUTED, anchor="start"))
    for n, (colour, count) in enumerate(supply.items()):
        x, dye = 32 + 51 * n, f"dye-{colour}"
        heap = circle(x, 156, 17, "none", stroke("#ffffff1c"))
        if count:
            heap = keyed(f"supply-{seat}-{colour}", icon(dye, x, 156, 40)) + badge(
                count, x + 14, 171, 10
            )
        action = f"{'pay' if view.owed else 'score'} {colour}" if seat == glance.seat else ""
        label = f"{say(dye)}: {count}"
        shape = outline(x - 24, 130, 49, 54)
        body += glance.piece(f"supply {seat} {colour}", label, heap, shape, do=action)
    return Part(f"mat-{seat}", WIDTH, height, body, order)


def draw_demands(glance: Glance[View]) -> Part:
    """A column for each village. A ring marks the dyes that the reader has yet to score."""
    return _demands(
        glance, COLOURS if glance.seat is None else glance.view.players[glance.seat].track
    )


@recalled
def _demands(glance: Glance[View], scored: tuple[str, ...]) -> Part:
    view, say, height = glance.view, glance.say, 196
    body = mat(WIDTH, height) + text(
        say("demands-title"), 12, 19, 15, CHALK, anchor="start", bold=True
    )
    body += text(f"+{HIGH_DEMAND}", 24, 118, 18, GOLD, bold=True)
    body += text(f"+{LOW_DEMAND}", 24, 164, 18, GOLD, bold=True)
    for n, village in enumerate(view.villages):
        x = 71 + 53 * n
        column = rect(x - 25, 36, 50, 154, "#ffffff0e", 9) + icon("house", x, 58, 40)
        column += icon(f"dye-{village.colour}", x + 9, 73, 26)
        for y, colour in ((118, village.high), (164, village.low)):
            column += icon(f"dye-{colour}", x, y, 36)
            if colour not in scored:
                column += circle(x, y, 20, "none", stroke("#fff", 2))
        label = say(f"title-{village.colour}")
        body += glance.piece(f"cell {village.cell}", label, column, outline(x - 25, 36, 50, 154))
    return Part("demands", WIDTH, height, body, order=4)
