"""The map: lines, stations, tokens, cars and staff."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, backdrop, inert, keyed, outline
from ludoteca.drawing.shapes import INK, badge, circle, icon, line, rect, stroke, text, use
from ludoteca.games.patchway.art import HEIGHT, LINE_COLOURS, MAP_PAPER, SPOTS, WIDTH, track
from ludoteca.games.patchway.components import (
    DURATIONS,
    FOOTPATHS,
    LINES,
    LINES_AT,
    ROUTES,
    STATIONS,
)
from ludoteca.games.patchway.narration import car_in_words, station_name
from ludoteca.games.patchway.view import CarView, View
from ludoteca.memo import memo
from ludoteca.words import Say

_CAR = (82, 55)
# Where each interchange's name fits, from its centre.
_NAME_AT = {
    "a": (48, 0, "start"),
    "b": (26, 42, "start"),
    "c": (-26, 42, "end"),
    "d": (26, 42, "start"),
    "e": (48, 0, "start"),
    "f": (0, -56, "middle"),
}
# Each member of staff has a place of their own on a platform, above or below the car.
_PLATFORM = {
    "maintenance-1": (-38, -42),
    "maintenance-2": (-38, 42),
    "police-1": (38, -42),
    "police-2": (38, 42),
}


def in_hand(glance: Glance[View]) -> str:
    """The piece that a touch on a station would send there: "car green" or "staff police-1"."""
    view = glance.view
    if glance.seat is None or view.phase != "running":
        return ""
    lone = f"car {LINES[0]}" if len(view.cars) == 1 else ""
    return glance.picked or view.players[glance.seat].holding or lone


def station_action(glance: Glance[View], station: str) -> str:
    return _sending(in_hand(glance), station)


@memo(1024)
def _sending(held: str, station: str) -> str:
    kind, _, name = held.partition(" ")
    return f"{'go' if kind == 'car' else 'walk'} {name} {station}" if name else ""


def staff_drops(view: View, name: str) -> dict[str, str]:
    worker = view.staff[name]
    if worker.car:
        return {f"station {worker.at}": f"leave {name}"}
    near = FOOTPATHS[len(view.cars)][STATIONS.index(worker.at)]
    drops = {f"station {STATIONS[s]}": f"walk {name} {STATIONS[s]}" for s in near}
    return drops | {
        f"car {line}": f"board {name}" for line, car in view.cars.items() if car.at == worker.at
    }


@cache
def _tracks(opened: int) -> str:
    closed = "".join(
        line(track(name), "#d9d4c7", 5, 'stroke-dasharray="2 11"') for name in LINES[opened:]
    )
    running = (
        line(track(name), MAP_PAPER, 17) + line(track(name), LINE_COLOURS[name], 11)
        for name in LINES[:opened]
    )
    return backdrop(use("city", 0, 0, WIDTH, HEIGHT) + closed + "".join(running))


@cache
def _marker(station: str) -> str:
    (x, y), lines = SPOTS[station], LINES_AT[STATIONS.index(station)]
    if station == "h":
        return icon("central", x, y, 54)
    if len(lines) > 1:
        return circle(x, y, 19, "#fff", stroke(INK, 5)) + text(station.upper(), x, y, 22, bold=True)
    ring = circle(x, y, 20, "#fff", stroke(LINE_COLOURS[LINES[lines[0]]], 4))
    return ring + text(station.upper(), x, y, 19, bold=True)


@memo(2048)
def _station(
    station: str, is_lit: bool, kinds: tuple[str, ...], say: Say
) -> tuple[str, str, str, str]:
    """Its piece's name, label, body and shape."""
    (x, y), label, body = SPOTS[station], station_name(station, say), _marker(station)
    if is_lit:
        body = circle(x, y, 32, "#ffd23f", stroke(INK, 3)) + body
    if station in _NAME_AT:
        across, down, anchor = _NAME_AT[station]
        body += text(
            label, x + across, y + down, 15, anchor=anchor, bold=True, outline=MAP_PAPER, fine=True
        )
    if kinds:
        label += ": " + say.all_of(say(f"token-{kind}") for kind in kinds)
    return f"station {station}", label, body, outline(x - 34, y - 34, 68, 68, 34)


@memo(2048)
def _idle(station: str, kinds: tuple[str, ...], say: Say) -> str:
    return inert(*_station(station, False, kinds, say))


def _stations(glance: Glance[View], opened: int, held: str) -> str:
    tokens, say, pieces = glance.view.tokens, glance.say.common, []
    for station, lines in zip(STATIONS, LINES_AT, strict=True):
        if lines[0] < opened:
            action, kinds = _sending(held, station), tuple(tokens.get(station, ()))
            if (is_lit := action in glance.legal) or glance.hinted:
                pieces.append(glance.piece(*_station(station, is_lit, kinds, say), do=action))
            else:
                pieces.append(_idle(station, kinds, say))
    return "".join(pieces)


@recalled
def _tokens(glance: Glance[View]) -> str:
    """Large on an empty station, and beside it under a car."""
    view = glance.view
    taken, tokens = {car.at for car in view.cars.values()}, []
    for station, kinds in view.tokens.items():
        (x, y), counts = SPOTS[station], Counter(kinds)
        size, y = (
            (36, y + (34 if y < 60 else -34))
            if station in taken
            else (54 if len(counts) == 1 else 42, y)
        )
        for n, (kind, count) in enumerate(counts.items()):
            across = x + (n - (len(counts) - 1) / 2) * size * 0.62
            body = icon(kind, across, y, size) + (
                badge(count, across + size / 2, y - size / 2 + 6, 15) if count > 1 else ""
            )
            tokens.append(keyed(f"{kind}-{station}", body))
    return "".join(tokens)


@memo(2048)
def _car(name: str, car: CarView, riders: tuple[str, ...], is_locked: bool) -> str:
    (x, y), (width, height) = SPOTS[car.heading or car.at], _CAR
    body = use(f"car-{name}", x - width / 2, y - height / 2, width, height)
    step = 24 if len(riders) < 3 else 15
    body += "".join(
        icon(who, x + 10 + (n - (len(riders) - 1) / 2) * step, y - 6, 29)
        for n, who in enumerate(riders)
    )
    body += "".join(circle(x - 6 + n * 11, y + 15, 3.6, "#fff") for n in range(car.citizens))
    if is_locked:
        body += circle(x - 26, y + 13, 13, "#fff", stroke(INK, 2)) + icon(
            "padlock", x - 26, y + 13, 25
        )
    return backdrop(keyed(f"car-{name}", body, ms=car.step_time))


def _cars(glance: Glance[View]) -> str:
    view, cars = glance.view, []
    for name, car in view.cars.items():
        riders = tuple([who for who, worker in view.staff.items() if worker.car == name])
        is_locked = glance.seat is not None and car.locked_for == glance.seat
        cars.append(_car(name, car, riders + ("thief",) * car.thief, is_locked))
    return "".join(cars)


@recalled
def _labels(glance: Glance[View]) -> Mapping[str, str]:
    return {name: car_in_words(glance.view, name, glance.say) for name in glance.view.cars}


@cache
def _car_drops(name: str) -> Mapping[str, str]:
    stops = (STATIONS[station] for station in ROUTES[LINES.index(name)])
    return {f"station {stop}": f"go {name} {stop}" for stop in stops}


def _handle(glance: Glance[View], name: str, label: str) -> str:
    """What a finger holds a car by. It is apart from the drawing, which may be in mid-glide."""
    car, piece = glance.view.cars[name], f"car {name}"
    x, y = SPOTS[car.heading or car.at]
    drops, is_held = _car_drops(name), piece == in_hand(glance)
    frame = (
        rect(x - 47, y - 34, 94, 66, "none", 17, stroke(INK, 5))
        if is_held and not car.heading
        else ""
    )
    rush = f"rush {name}"
    rushes = [action for action in glance.actions if action.startswith(rush)]
    # In the last tick a car can still rush, though it can be dropped nowhere.
    can_drop = not glance.legal.isdisjoint(drops.values())
    pick = rushes if not is_held and (glance.hinted in rushes or not can_drop) else []
    shape = outline(x - 43, y - 30, 86, 58, 14)
    running = glance.view.phase == "running"
    return glance.piece(piece, label, frame, shape, pick=pick, drops=drops if running else None)


@recalled
def _staff(glance: Glance[View]) -> str:
    view, figures = glance.view, []
    for name, worker in view.staff.items():
        if worker.car is None:
            (x, y), (across, down) = SPOTS[worker.heading or worker.at], _PLATFORM[name]
            if not worker.heading:
                figures.append(
                    backdrop(
                        line(
                            f"M{x + across / 2.5:g} {y + down / 2.5:g}l{across / 2:g} {down / 2:g}",
                            INK,
                            4,
                        )
                    )
                )
            x, y = min(max(x + across, 22), WIDTH - 22), min(max(y + down, 22), HEIGHT - 22)
            ms = DURATIONS["walk"] * view.tick if worker.heading else 0
            figures.append(backdrop(keyed(f"staff-{name}", icon(name, x, y, 42), ms=ms)))
    return "".join(figures)


def draw_map(glance: Glance[View]) -> Part:
    view, opened = glance.view, len(glance.view.cars)
    labels, held = _labels(glance), in_hand(glance)
    # A lit station takes the touch from a car that stands on it.
    yielding = [
        name
        for name, car in view.cars.items()
        if _sending(held, car.heading or car.at) in glance.legal
    ]
    layers = (
        _tracks(opened),
        *(_handle(glance, name, labels[name]) for name in yielding),
        _stations(glance, opened, held),
        _staff(glance),
        _cars(glance),
        backdrop(_tokens(glance)),
        *(_handle(glance, name, labels[name]) for name in view.cars if name not in yielding),
    )
    return Part("map", WIDTH, HEIGHT, "".join(layers), zoom=(WIDTH - 56, 56))
