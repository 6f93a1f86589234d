"""Each player's track and supply, and what the villages want."""

from ludoteca.games.pachakuna.rules.components import COLOURS, HIGH_DEMAND, LOW_DEMAND, RESOURCES
from ludoteca.games.pachakuna.rules.view import View, Village
from ludoteca.games.pachakuna.table.art import SEAT_COLOURS
from ludoteca.games.pachakuna.table.tray import WIDTH
from ludoteca.memo import memo
from ludoteca.scene.parts import Layers, Part, RenderContext, keyed, outline, static_piece
from ludoteca.scene.shapes import (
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
    shortened,
    stroke,
    text,
)
from ludoteca.text import Say

_MAT_HEIGHT = 190


def draw_mat(context: RenderContext[View], seat: int, order: int) -> Part:
    player, say = context.view.players[seat], context.say.common
    heaps = _static_supply(seat, tuple(player.supply.values()), say)
    if seat == context.seat and not context.is_read_only:
        verb = "pay" if context.view.owed else "score"
        heaps = tuple(
            context.piece(*_supply_piece(seat, colour, count, say), do=f"{verb} {colour}")
            for colour, count in player.supply.items()
        )
    background = _draw_background(seat, context.say.name(seat))
    body = background, _draw_track(seat, player.track, say), heaps
    return Part(f"mat-{seat}", WIDTH, _MAT_HEIGHT, body, order)


@memo(512)
def _draw_background(seat: int, name: str) -> str:
    body = mat(WIDTH, _MAT_HEIGHT, SEAT_COLOURS[seat]) + icon(f"seat-{seat}", 26, 25, 34)
    name = shortened(name, 17, WIDTH - 60)
    return body + text(name, 50, 24, 17, CHALK, anchor="start", bold=True)


@memo(256)
def _draw_track(seat: int, scored: tuple[str, ...], say: Say) -> str:
    """Draw the scoring track, and the heading of the supply below it."""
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
    piece = static_piece(f"track {seat}", label, track, outline(6, 48, 408, 56))
    heading = text(say("stat-supply"), 12, 119, 14, MUTED, anchor="start")
    return piece + keyed(f"mat-{seat}", heading)


@memo(512)
def _static_supply(seat: int, supply: tuple[int, ...], say: Say) -> Layers:
    counts = zip(RESOURCES, supply, strict=True)
    return tuple([static_piece(*_supply_piece(seat, colour, n, say)) for colour, n in counts])


@memo(512)
def _supply_piece(seat: int, colour: str, count: int, say: Say) -> tuple[str, str, str, str]:
    """Return the name, label, body and shape of one resource in a supply."""
    x, dye = 32 + 51 * RESOURCES.index(colour), f"dye-{colour}"
    heap = circle(x, 156, 17, "none", stroke("#ffffff1c"))
    if count:
        heap = keyed(f"supply-{seat}-{colour}", icon(dye, x, 156, 40))
        heap += badge(count, x + 14, 171, 10)
    return f"supply {seat} {colour}", f"{say(dye)}: {count}", heap, outline(x - 24, 130, 49, 54)


def draw_demands(context: RenderContext[View]) -> Part:
    """Draw each village's demand, with a ring on the dyes that the viewer has yet to score."""
    scored = COLOURS if context.seat is None else context.view.players[context.seat].track
    return _demands_part(context.view.villages, scored, context.say.common)


@memo(512)
def _demands_part(villages: tuple[Village, ...], scored: tuple[str, ...], say: Say) -> Part:
    height = 196
    body = mat(WIDTH, height)
    body += text(say("demands-title"), 12, 19, 15, CHALK, anchor="start", bold=True)
    body += text(f"+{HIGH_DEMAND}", 24, 118, 18, GOLD, bold=True)
    body += text(f"+{LOW_DEMAND}", 24, 164, 18, GOLD, bold=True)
    columns = [
        _draw_demand(n, village, village.high in scored, village.low in scored, say)
        for n, village in enumerate(villages)
    ]
    return Part("demands", WIDTH, height, (body, *columns), order=4)


def _draw_demand(n: int, village: Village, has_high: bool, has_low: bool, say: Say) -> str:
    x = 71 + 53 * n
    column = rect(x - 25, 36, 50, 154, "#ffffff0e", 9) + icon("house", x, 58, 40)
    column += icon(f"dye-{village.colour}", x + 9, 73, 26)
    for y, colour, is_scored in ((118, village.high, has_high), (164, village.low, has_low)):
        column += icon(f"dye-{colour}", x, y, 36)
        if not is_scored:
            column += circle(x, y, 20, "none", stroke("#fff", 2))
    label = say(f"title-{village.colour}")
    return static_piece(f"cell {village.cell}", label, column, outline(x - 25, 36, 50, 154))
