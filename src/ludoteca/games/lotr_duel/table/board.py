"""The map with its armies, and the quest track."""

from math import atan2, degrees

from ludoteca.games.lotr_duel.rules.components import (
    FELLOWSHIP,
    QUEST_BONUSES,
    QUEST_LENGTH,
    SAURON,
)
from ludoteca.games.lotr_duel.rules.view import Names, Region, View
from ludoteca.games.lotr_duel.table.icons import SEAT_COLOURS
from ludoteca.games.lotr_duel.table.terrain import CENTRES, HEIGHT, OUTLINES, WIDTH
from ludoteca.games.lotr_duel.text.narrator import describe_region
from ludoteca.memo import memo
from ludoteca.scene.parts import (
    Layers,
    Part,
    RenderContext,
    backdrop_layers,
    keyed,
    outline,
    static_piece,
)
from ludoteca.scene.shapes import (
    CHALK,
    INK,
    LIT,
    badge,
    circle,
    faded,
    group,
    icon,
    line,
    mat,
    path,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.text import Say

_FIGURES_SHOWN = 4
_MAP = use("map", 0, 0, WIDTH, HEIGHT)
_SHAPES = {region: f'<path d="{d}"/>' for region, d in OUTLINES.items()}
_SHADES = {region: path(d, "#14101c66") for region, d in OUTLINES.items()}
BONUS_SYMBOLS = dict(zip(QUEST_BONUSES, ("coin", "unit", "again", "raze"), strict=True))


def _move_origin(context: RenderContext[View]) -> str:
    """Return the region that a unit would move from: the one picked, or the only choice."""
    if context.picked:
        return context.picked.removeprefix("region ")
    origins = {
        action.split()[1] for action in context.actions if action.startswith(("move", "kill"))
    }
    return origins.pop() if len(origins) == 1 else ""


def region_action(context: RenderContext[View], region: str) -> str:
    """Return the action, legal or not, that touching a region would make now."""
    return _action_for_region(context.view, _move_origin(context), region)


def _action_for_region(view: View, origin: str, region: str) -> str:
    pending = view.pending
    if not pending or pending.kind not in ("manoeuvre", "ents"):
        return f"{'raze' if pending and pending.kind.endswith('raze') else 'place'} {region}"
    return f"move {origin} {region}" if origin not in ("", region) else f"kill {region}"


def draw_map(context: RenderContext[View], order: int) -> Part:
    view = context.view
    if view.pending and not context.is_read_only:
        body = _draw_interactive_map(context)
    else:
        body = _draw_read_only_map(tuple(view.regions.items()), view.last_regions, context.say)
    return Part("map", WIDTH, HEIGHT, body, order, zoom=(46, 420))


@memo(192)
def _draw_read_only_map(
    regions: tuple[tuple[str, Region], ...], changed: Names, say: Say
) -> Layers:
    held = dict(regions)
    lands = [
        static_piece(f"region {r}", *_region_face(r, held[r], r in changed, say)) for r in CENTRES
    ]
    return (
        _MAP,
        *lands,
        backdrop_layers(*[_draw_forces(region, held[region]) for region in CENTRES]),
    )


def _draw_interactive_map(context: RenderContext[View]) -> Layers:
    view, say, origin = context.view, context.say, _move_origin(context)
    unlit, shade, lit, forces, signs = [], [], [], [], []
    every_move = [action for action in context.actions if action.startswith("move")]
    for region, (x, y) in CENTRES.items():
        action, held = _action_for_region(view, origin, region), view.regions[region]
        moves = [move for move in every_move if move.startswith(f"move {region}")]
        label, name, shape = _region_face(region, held, region in view.last_regions, say)
        if moves:
            label = say("action-pick", region=say(f"region-{region}"))
        pick = moves if context.picked or not origin else []
        piece = context.piece(f"region {region}", label, name, shape, do=action, pick=pick)
        forces.append(_draw_forces(region, held))
        if action in context.legal:
            signs.append(_draw_preview(view, action, x, y))
        elif moves and not origin:
            signs.append(_draw_action_sign("move", x, y + 52))
        # Lit regions go last, so that no neighbour's border hides their halo.
        if action in context.legal or (moves and origin in ("", region)):
            lit.append(piece)
        else:
            unlit.append(piece)
            shade.append(_SHADES[region])
    return _MAP, *(shade if lit else []), *unlit, *lit, backdrop_layers(*forces, *signs)


@memo(768)
def _region_face(region: str, held: Region, has_changed: bool, say: Say) -> tuple[str, str, str]:
    """Return the label, markup and outline of a region."""
    x, y = CENTRES[region]
    name = text(say(f"region-{region}"), x, y - 27, 20, INK, serif=True, bold=True)
    if has_changed:
        dashed = stroke("#fff", 3) + ' stroke-dasharray="7 7"'
        name += rect(x - 62, y - 44, 124, 90, "none", 31, dashed)
    return describe_region(region, held, say), name, _SHAPES[region]


@memo(512)
def _draw_forces(region: str, held: Region) -> str:
    x, y = CENTRES[region]
    return _draw_fortress(held.fortress, region, x, y) + _draw_units(held.units, region, x, y)


def _draw_fortress(owner: int | None, region: str, x: float, y: float) -> str:
    if owner is None:
        return faded(icon("fortress", x - 35, y + 13, 30), 0.22)
    tower = icon(f"fortress-{owner}", x - 35, y + 11, 48)
    return keyed(f"fortress-{owner}-{region}", tower, origin=f"supply-{owner}")


def _draw_units(units: tuple[int, ...], region: str, x: float, y: float) -> str:
    body = ""
    for seat, count in enumerate(units):
        shown = min(count, _FIGURES_SHOWN)
        for n in range(shown):
            figure = icon(f"unit-{seat}", x + 20 + (n - (shown - 1) / 2) * 14, y + 11, 42)
            body += keyed(
                f"unit-{seat}-{region}-{n}", figure, kind=f"unit-{seat}", origin=f"supply-{seat}"
            )
        if count > 1:
            body += badge(count, x + 48, y + 30, 14)
    return body


def _draw_action_sign(symbol: str, x: float, y: float) -> str:
    return circle(x, y, 20, LIT, stroke(INK)) + icon(symbol, x, y, 30)


def _draw_preview(view: View, action: str, x: float, y: float) -> str:
    """Draw what touching a lit region would do, with the losses of any conflict."""
    verb, *origin, region = action.split()
    if verb in ("kill", "raze"):
        return _draw_action_sign(verb, x, y + 52)
    assert view.pending
    count = 1 if origin else view.pending.amount
    losses = min(count, view.regions[region].units[1 - view.mover])
    body = badge(f"+{count}", x - (20 if losses else 0), y + 52, 18, LIT, INK)
    if losses:
        body += badge(f"−{losses}", x + 20, y + 52, 18, "#8f1d18")
    return body + (_draw_arrow(origin[0], region) if origin else "")


def _draw_arrow(region: str, other: str) -> str:
    (x0, y0), (x1, y1) = CENTRES[region], CENTRES[other]
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    turn = f'transform="rotate({degrees(atan2(y1 - y0, x1 - x0)):.0f} {x} {y})"'
    return group(icon("move", x, y, 44), turn)


def draw_quest(context: RenderContext[View], order: int) -> Part:
    """Draw the quest track, with one lane for each side."""
    players, say = context.view.players, context.say.common
    lanes = [_draw_quest_lane(seat, players[seat].quest, say) for seat in (FELLOWSHIP, SAURON)]
    return Part("quest", WIDTH, 124, (mat(WIDTH, 124), *lanes), order)


@memo(128)
def _draw_quest_lane(seat: int, steps: int, say: Say) -> str:
    y, runner, end = (91, "nazgul", "seat-1") if seat == SAURON else (33, "seat-1", "volcano")
    xs = [30 + step * 38.4 for step in range(QUEST_LENGTH + 1)]
    lane = line(f"M30 {y}H{xs[-1]:g}", "#ffffff30", 5)
    lane += line(f"M30 {y}H{xs[steps]:g}", SEAT_COLOURS[seat], 5)
    for step, x in enumerate(xs[:-1]):
        if step in QUEST_BONUSES:
            space = circle(x, y, 18, "#3d5f8a", stroke("#9db9dd", 1.5))
            space += icon(BONUS_SYMBOLS[step], x, y, 26)
            lane += faded(space, 0.45) if step <= steps else space
        else:
            lane += circle(x, y, 7, SEAT_COLOURS[seat] if step <= steps else "#77708a")
    lane += circle(xs[-1], y, 25, "#d9b48a" if seat else "#3d5f8a")
    lane += icon(end, xs[-1], y, 44 if seat else 36)
    lane += keyed(
        f"runner-{seat}",
        icon(runner, xs[steps], y, 46) + badge(steps, xs[steps] + 17, y + 15, 12, INK, CHALK),
    )
    label = say(f"quest-{seat}", count=QUEST_LENGTH - steps)
    return static_piece(f"quest {seat}", label, lane, outline(4, y - 29, 592, 58))
