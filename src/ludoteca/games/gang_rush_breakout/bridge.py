"""The bridge: the whole of it, and the stretch where the action is."""

from collections.abc import Iterable, Sequence

from ludoteca.drawing.scene import Glance, Part, backdrop, inert, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    INK,
    LIT,
    circle,
    faded,
    group,
    icon,
    line,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.games.gang_rush_breakout.art import FAR, NEAR, SEAT_COLOURS, Scale
from ludoteca.games.gang_rush_breakout.components import AHEAD, LANES, NAMES, START_MONEY
from ludoteca.games.gang_rush_breakout.forecast import signed
from ludoteca.games.gang_rush_breakout.handling import Handling
from ludoteca.games.gang_rush_breakout.harm import AIMS, target
from ludoteca.games.gang_rush_breakout.state import Mark, State
from ludoteca.games.gang_rush_breakout.view import View
from ludoteca.memo import memo
from ludoteca.words import Say

HEIGHT = 10 * NEAR.row


def _focus(race: State) -> int:
    """The space beyond which six rows are in sight. It holds still while a car drives."""
    if race.phase in ("car", "start"):
        return 0
    if race.phase in ("place", "over"):
        return max(car.space for car in race.cars) - AHEAD
    is_far_on = race.car.space - race.origin > AHEAD * (6 - race.moves)
    return race.car.space if is_far_on else race.origin


@memo(256)
def _in_sight(top: float) -> Sequence[int]:
    return [space for space in NAMES if top + 8 < NEAR.centre(space)[1] < top + HEIGHT - 8]


def draw_road(glance: Glance[View], hand: Handling) -> Part:
    top = NEAR.centre(max(0, _focus(hand.race)))[1] - 6.9 * NEAR.row
    top = max(0, min(NEAR.height - HEIGHT, top))
    shown = _in_sight(top)
    body = _stretch(glance, hand, NEAR, shown, f"{top:g}") + _sights(glance, hand.race, shown)
    box = f"0 {top:g} {NEAR.width} {HEIGHT:g}"
    window = f'<svg width="{NEAR.width}" height="{HEIGHT:g}" viewBox="{box}">'
    letters = "".join(
        text(letter, NEAR.centre(lane)[0], 13, 16, CHALK, outline=INK)
        for lane, letter in enumerate(LANES)
    )
    return Part("road", NEAR.width, HEIGHT, f"{window}{body}</svg>{backdrop(letters)}", order=2)


def draw_bridge(glance: Glance[View], hand: Handling) -> Part:
    race = hand.race
    busy = {*race.road, *race.money, *hand.placings, *(car.space for car in race.cars)}
    body = _stretch(glance, hand, FAR, sorted(busy & NAMES.keys()), "far")
    return Part("bridge", FAR.width, round(FAR.height), body, order=3 if hand.tile else 7)


def _stretch(
    glance: Glance[View], hand: Handling, scale: Scale, spaces: Sequence[int], key: str
) -> str:
    race, size = hand.race, min(scale.lane - 6, scale.row * 1.2)
    body = use(f"bridge-{scale.name}", 0, 0, scale.width, round(scale.height))
    body += _marks((mark for mark in race.marks if mark[0] == "drive"), scale, "#16151a99")
    for space in spaces:
        if tile := race.road.get(space):
            hazard = icon(f"road-{tile}", *scale.centre(space), size * 0.94)
            body += keyed(f"{key}-{tile}-{space}", hazard)
        if space < AHEAD and race.phase in ("car", "start"):
            money = f"${START_MONEY[space % 5]}"
            body += text(money, *scale.centre(space), size * 0.32, CHALK, bold=True)
    for seat, car in enumerate(race.cars):
        if car.space in spaces:
            body += _car(race, seat, scale, size, key)
    traffic = race.traffic()
    for space in sorted(race.money.keys() & spaces):
        x, y = scale.centre(space)
        # A note under a car lies to one side, so that both show.
        x -= size * 0.36 * (space in traffic)
        body += icon("banknote", x, y, size * (0.45 if space in traffic else 0.66))
        if scale is NEAR:
            body += text(race.money[space], x, y + 17, 15, CHALK, bold=True, outline=INK)
    body += _marks((mark for mark in race.marks if mark[0] != "drive"), scale, CHALK)
    if hand.route:
        traced = next(f for route, f in hand.suggested.values() if route == hand.route)
        ghost = icon(f"car-{race.car.model}-{race.mover}", *scale.centre(traced.space), size)
        body += _marks(traced.marks, scale, LIT) + faded(ghost, 0.65)
    return backdrop(body) + "".join(_space(glance, hand, scale, space) for space in spaces)


def _car(race: State, seat: int, scale: Scale, size: float, key: str) -> str:
    car, (x, y) = race.cars[seat], scale.centre(race.cars[seat].space)
    under, angle = "", 160 * car.spun
    if car.sunk:
        x, angle = scale.bank * 0.42 if car.space % 5 == 0 else scale.width - scale.bank * 0.42, 40
        under = circle(x, y, size * 0.45, "#bfe0ee55", stroke("#dff3fa", 2))
    elif seat == race.mover and race.phase != "over":
        under = circle(x, y, size * 0.52, f"{SEAT_COLOURS[seat]}44", stroke(SEAT_COLOURS[seat], 2))
    figure = icon(f"car-{car.model}-{seat}", x, y, size * (1.02 if scale is NEAR else 1.15))
    figure = group(figure, f'transform="rotate({angle} {x:g} {y:g})"')
    if scale is NEAR:
        figure += circle(x + 22, y - 19, 10, SEAT_COLOURS[seat], stroke(INK, 1.5))
        figure += text(seat + 1, x + 22, y - 19, 15, INK, bold=True)
    return keyed(f"{key}-car-{seat}", under + figure, angle=angle)


def _marks(marks: Iterable[Mark], scale: Scale, colour: str) -> str:
    body, width = "", scale.lane / 14
    for kind, start, end in marks:
        (x0, y0), (x1, y1) = scale.centre(start), scale.centre(end)
        straight, dotted = f"M{x0:g} {y0:g}L{x1:g} {y1:g}", f'stroke-dasharray="1 {2 * width:.0f}"'
        if kind == "drive":
            body += line(straight, colour, width)
        elif kind == "jump":
            arc = f"M{x0:g} {y0:g}Q{x0 + scale.lane:g} {(y0 + y1) / 2:g} {x1:g} {y1:g}"
            body += line(arc, colour, width, dotted)
        elif kind == "shot":
            body += line(straight, "#ffb347", width * 0.8, dotted) + icon(
                "sign-damage", x1, y1, 5 * width
            )
        elif kind == "crash":
            body += icon("sign-damage", (x0 + x1) / 2, (y0 + y1) / 2, 8 * width)
        else:
            body += circle(
                x1 - scale.lane * 0.4, y1 - scale.row * 0.33, width, colour, stroke(INK, 1)
            )
    return body


def _box(scale: Scale, space: int) -> tuple[float, float, float, float]:
    x, y = scale.centre(space)
    return x - scale.lane / 2 + 2, y - scale.row / 2 + 2, scale.lane - 4, scale.row - 4


@memo(4096)
def _idle(scale: Scale, space: int, tile: str | None, say: Say) -> str:
    name = NAMES[space]
    return inert(f"space {name}", _label(name, tile, say), "", outline(*_box(scale, space), 6))


def _label(name: str, tile: str | None, say: Say) -> str:
    return f"{name} {say(f'tile-{tile}')}" if tile else name


def _space(glance: Glance[View], hand: Handling, scale: Scale, space: int) -> str:
    if action := hand.placings.get(space):
        # With a hundred spaces open, full lights would drown the road.
        name, spot = NAMES[space], circle(*scale.centre(space), scale.lane / 16, LIT)
        shape = outline(*_box(scale, space), 6)
        return glance.piece(f"space {name}", name, spot, shape, do=action, quiet=True)
    if scale is NEAR and space in hand.suggested:
        return _destination(glance, hand, space, _box(scale, space))
    tile = hand.race.road.get(space)
    if hand.race.phase == "start" and space < AHEAD:
        name, shape = NAMES[space], outline(*_box(scale, space), 6)
        label = _label(name, tile, glance.say)
        return glance.piece(f"space {name}", label, "", shape, do=f"start {name[0]}")
    return _idle(scale, space, tile, glance.say.common)


def _destination(
    glance: Glance[View], hand: Handling, space: int, box: tuple[float, float, float, float]
) -> str:
    """A first touch traces the route, and a second drives it."""
    (route, outcome), (x, y) = hand.suggested[space], NEAR.centre(space)
    action, is_whole = f"drive {route}", not outcome.moves
    glow = rect(*box, "#ffe27a22", 6, stroke(LIT, 3)) if is_whole else circle(x, y, 5, LIT)
    if is_whole and outcome.net:
        ink = "#b9f5b0" if outcome.net > 0 else "#ffc1b8"
        glow += text(signed(outcome.net), x, y - 17, 16, ink, bold=True, outline=INK)
    do = action if route == hand.route else ""
    shape, label = outline(*box, 6), glance.say("piece-route", space=NAMES[space])
    return glance.piece(f"route {route}", label, glow, shape, do=do, pick=[action], quiet=not do)


def _sights(glance: Glance[View], race: State, shown: Sequence[int]) -> str:
    body = ""
    for aim in AIMS:
        if (
            race.phase == "drive"
            and aim in glance.actions
            and (space := target(race, aim)) in shown
        ):
            x, y = NEAR.centre(space)
            sight, shape = icon("sight", x - 26, y + 20, 32), outline(x - 43, y + 3, 34, 34, 17)
            body += glance.piece(aim, "", sight, shape, do=aim)
    return body
