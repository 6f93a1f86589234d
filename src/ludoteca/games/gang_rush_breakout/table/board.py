"""The bridge: the whole of it, and the stretch where the action is."""

from collections.abc import Sequence

from ludoteca.games.gang_rush_breakout.rules.components import AHEAD, LANES, NAMES, START_MONEY
from ludoteca.games.gang_rush_breakout.rules.damage import AIMS, shot_target
from ludoteca.games.gang_rush_breakout.rules.state import Mark, State
from ludoteca.games.gang_rush_breakout.rules.view import View
from ludoteca.games.gang_rush_breakout.table.art import FAR, NEAR, SEAT_COLOURS, Scale
from ludoteca.games.gang_rush_breakout.table.choices import Selection
from ludoteca.games.gang_rush_breakout.table.spaces import draw_spaces
from ludoteca.memo import memo
from ludoteca.scene.parts import (
    Layers,
    Part,
    RenderContext,
    backdrop,
    backdrop_layers,
    keyed,
    outline,
)
from ludoteca.scene.shapes import (
    CHALK,
    INK,
    LIT,
    circle,
    faded,
    group,
    icon,
    line,
    stroke,
    text,
    use,
)

HEIGHT = 10 * NEAR.row
_LETTERS = backdrop(
    "".join(
        text(letter, NEAR.centre(lane)[0], 13, 16, CHALK, outline=INK)
        for lane, letter in enumerate(LANES)
    )
)


def _focus_space(race: State) -> int:
    """Return the space that the close-up starts from, which stays fixed while a car drives."""
    if race.phase in ("car", "start"):
        return 0
    if race.phase in ("place", "over"):
        return max(car.space for car in race.cars) - AHEAD
    is_far_on = race.car.space - race.origin > AHEAD * (6 - race.moves)
    return race.car.space if is_far_on else race.origin


@memo(256)
def _viewport(focus: int) -> tuple[str, str, tuple[int, ...]]:
    """Return the close-up's opening SVG tag, a key for its pieces and the spaces in sight."""
    top = max(0, min(NEAR.height - HEIGHT, NEAR.centre(focus)[1] - 6.9 * NEAR.row))
    box = f"0 {top:g} {NEAR.width} {HEIGHT:g}"
    shown = [space for space in NAMES if top + 8 < NEAR.centre(space)[1] < top + HEIGHT - 8]
    return f'<svg width="{NEAR.width}" height="{HEIGHT:g}" viewBox="{box}">', f"{top:g}", (*shown,)


def draw_road(context: RenderContext[View], chosen: Selection) -> Part:
    window, key, shown = _viewport(max(0, _focus_space(chosen.race)))
    stretch = _draw_stretch(context, chosen, NEAR, shown, key)
    sights = _draw_crosshairs(context, chosen.race, shown)
    return Part("road", NEAR.width, HEIGHT, (window, stretch, sights, "</svg>", _LETTERS), order=2)


def draw_bridge(context: RenderContext[View], chosen: Selection) -> Part:
    race = chosen.race
    busy = {*race.road, *race.money, *chosen.placings, *[car.space for car in race.cars]}
    body = _draw_stretch(context, chosen, FAR, sorted(busy & NAMES.keys()), "far")
    return Part("bridge", FAR.width, round(FAR.height), body, order=3 if chosen.tile else 7)


def _draw_stretch(
    context: RenderContext[View], chosen: Selection, scale: Scale, spaces: Sequence[int], key: str
) -> Layers:
    race, traffic = chosen.race, chosen.race.traffic()
    mover = None if race.phase == "over" else race.mover
    tiled = tuple(filter(race.road.__contains__, spaces))
    tiles = tuple(map(race.road.__getitem__, tiled))
    cars = [
        _draw_car(scale, key, seat, car.model, car.space, car.spun, car.sunk, seat == mover)
        for seat, car in enumerate(race.cars)
        if car.space in spaces
    ]
    notes = [
        _draw_banknote(scale, space, race.money[space], space in traffic)
        for space in sorted(race.money.keys() & spaces)
    ]
    tracks, blows = _draw_marks(scale, race.marks)
    scenery = backdrop_layers(
        use(f"bridge-{scale.name}", 0, 0, scale.width, round(scale.height)),
        tracks,
        _draw_hazards(scale, key, tiled, tiles),
        _draw_start_money(scale, spaces) if race.phase in ("car", "start") else "",
        tuple(cars),
        tuple(notes),
        blows,
        _draw_traced_route(chosen, scale) if chosen.route else "",
    )
    return scenery, draw_spaces(context, chosen, scale, spaces)


def _piece_size(scale: Scale) -> float:
    return min(scale.lane - 6, scale.row * 1.2)


@memo(256)
def _draw_hazards(
    scale: Scale, key: str, spaces: tuple[int, ...], tiles: tuple[str, ...]
) -> Layers:
    size = _piece_size(scale) * 0.94
    return tuple(
        keyed(f"{key}-{tile}-{space}", icon(f"road-{tile}", *scale.centre(space), size))
        for space, tile in zip(spaces, tiles, strict=True)
    )


def _draw_start_money(scale: Scale, spaces: Sequence[int]) -> str:
    size = _piece_size(scale) * 0.32
    return "".join(
        text(f"${START_MONEY[space % 5]}", *scale.centre(space), size, CHALK, bold=True)
        for space in spaces
        if space < AHEAD
    )


@memo(512)
def _draw_banknote(scale: Scale, space: int, cash: int, is_under_car: bool) -> str:
    (x, y), size = scale.centre(space), _piece_size(scale)
    # A note under a car lies to one side, so that both show.
    x -= size * 0.36 * is_under_car
    note = icon("banknote", x, y, size * (0.45 if is_under_car else 0.66))
    if scale is NEAR:
        note += text(cash, x, y + 17, 15, CHALK, bold=True, outline=INK)
    return note


@memo(512)
def _draw_car(
    scale: Scale, key: str, seat: int, model: str, space: int, spun: bool, sunk: bool, is_due: bool
) -> str:
    (x, y), size = scale.centre(space), _piece_size(scale)
    under, angle = "", 160 * spun
    if sunk:
        x, angle = scale.bank * 0.42 if space % 5 == 0 else scale.width - scale.bank * 0.42, 40
        under = circle(x, y, size * 0.45, "#bfe0ee55", stroke("#dff3fa", 2))
    elif is_due:
        under = circle(x, y, size * 0.52, f"{SEAT_COLOURS[seat]}44", stroke(SEAT_COLOURS[seat], 2))
    figure = icon(f"car-{model}-{seat}", x, y, size * (1.02 if scale is NEAR else 1.15))
    figure = group(figure, f'transform="rotate({angle} {x:g} {y:g})"')
    if scale is NEAR:
        figure += circle(x + 22, y - 19, 10, SEAT_COLOURS[seat], stroke(INK, 1.5))
        figure += text(seat + 1, x + 22, y - 19, 15, INK, bold=True)
    return keyed(f"{key}-car-{seat}", under + figure, angle=angle)


@memo(256)
def _draw_marks(scale: Scale, marks: tuple[Mark, ...]) -> tuple[Layers, Layers]:
    """Draw the latest turn's tyre tracks (under the pieces) and other marks (over them)."""
    tracks = [_draw_mark(scale, mark, "#16151a99") for mark in marks if mark[0] == "drive"]
    blows = [_draw_mark(scale, mark, CHALK) for mark in marks if mark[0] != "drive"]
    return tuple(tracks), tuple(blows)


def _draw_traced_route(chosen: Selection, scale: Scale) -> Layers:
    race = chosen.race
    traced = next(f for route, f in chosen.suggested.values() if route == chosen.route)
    figure = f"car-{race.car.model}-{race.mover}"
    ghost = icon(figure, *scale.centre(traced.space), _piece_size(scale))
    return *[_draw_mark(scale, mark, LIT) for mark in traced.marks], faded(ghost, 0.65)


def _draw_mark(scale: Scale, mark: Mark, colour: str) -> str:
    (kind, start, end), width = mark, scale.lane / 14
    (x0, y0), (x1, y1) = scale.centre(start), scale.centre(end)
    straight, dotted = f"M{x0:g} {y0:g}L{x1:g} {y1:g}", f'stroke-dasharray="1 {2 * width:.0f}"'
    if kind == "drive":
        return line(straight, colour, width)
    if kind == "jump":
        arc = f"M{x0:g} {y0:g}Q{x0 + scale.lane:g} {(y0 + y1) / 2:g} {x1:g} {y1:g}"
        return line(arc, colour, width, dotted)
    if kind == "shot":
        hit = icon("sign-damage", x1, y1, 5 * width)
        return line(straight, "#ffb347", width * 0.8, dotted) + hit
    if kind == "crash":
        return icon("sign-damage", (x0 + x1) / 2, (y0 + y1) / 2, 8 * width)
    return circle(x1 - scale.lane * 0.4, y1 - scale.row * 0.33, width, colour, stroke(INK, 1))


def _draw_crosshairs(context: RenderContext[View], race: State, shown: Sequence[int]) -> str:
    body = ""
    for aim in AIMS:
        if aim in context.legal and (space := shot_target(race, aim)) in shown:
            x, y = NEAR.centre(space)
            sight, shape = icon("sight", x - 26, y + 20, 32), outline(x - 43, y + 3, 34, 34, 17)
            body += context.piece(aim, "", sight, shape, do=aim)
    return body
