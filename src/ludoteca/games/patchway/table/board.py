"""The map: lines, stations, tokens, cars and staff."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import repeat
from types import MappingProxyType

from ludoteca.games.patchway.rules.components import (
    DURATIONS,
    FOOTPATHS,
    LINES,
    LINES_AT,
    ROUTES,
    STATIONS,
)
from ludoteca.games.patchway.rules.view import CarView, View, WorkerView
from ludoteca.games.patchway.table.art import (
    HEIGHT,
    LINE_COLOURS,
    MAP_PAPER,
    SPOTS,
    WIDTH,
    track_path,
)
from ludoteca.games.patchway.text.narrator import car_label, staff_aboard, station_name
from ludoteca.memo import memo
from ludoteca.scene.parts import (
    Layers,
    Part,
    RenderContext,
    backdrop,
    backdrop_layers,
    keyed,
    outline,
    static_piece,
)
from ludoteca.scene.shapes import INK, badge, circle, icon, line, rect, stroke, text, use
from ludoteca.text import Say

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


def held_piece(context: RenderContext[View]) -> str:
    """Return the piece that touching a station would move: "car green" or "staff police-1"."""
    view = context.view
    if context.seat is None or view.phase != "running":
        return ""
    lone = f"car {LINES[0]}" if len(view.cars) == 1 else ""
    return context.picked or view.players[context.seat].holding or lone


def station_action(context: RenderContext[View], station: str) -> str:
    """Return the action that sends the held piece to a station, or "" if none is held."""
    return _move_action(held_piece(context), station)


@memo(1024)
def _move_action(held: str, station: str) -> str:
    kind, _, name = held.partition(" ")
    return f"{'go' if kind == 'car' else 'walk'} {name} {station}" if name else ""


@memo(64)
def _destinations(held: str) -> Mapping[str, str]:
    """Return the station that each of the held piece's moves leads to, by action."""
    return MappingProxyType({action: at for at in STATIONS if (action := _move_action(held, at))})


def car_stations(view: View) -> tuple[str, ...]:
    return tuple([car.at for car in view.cars.values()])


@memo(1024)
def worker_drops(name: str, worker: WorkerView, stops: tuple[str, ...]) -> Mapping[str, str]:
    """Return the action made by dropping a worker on each possible piece, by piece name."""
    if worker.car:
        return MappingProxyType({f"station {worker.at}": f"leave {name}"})
    near = FOOTPATHS[len(stops)][STATIONS.index(worker.at)]
    drops = {f"station {STATIONS[s]}": f"walk {name} {STATIONS[s]}" for s in near}
    drops |= {f"car {LINES[n]}": f"board {name}" for n, at in enumerate(stops) if at == worker.at}
    return MappingProxyType(drops)


@cache
def _draw_tracks(opened: int) -> str:
    closed = "".join(
        line(track_path(name), "#d9d4c7", 5, 'stroke-dasharray="2 11"') for name in LINES[opened:]
    )
    running = (
        line(track_path(name), MAP_PAPER, 17) + line(track_path(name), LINE_COLOURS[name], 11)
        for name in LINES[:opened]
    )
    return backdrop(use("city", 0, 0, WIDTH, HEIGHT) + closed + "".join(running))


def _draw_marker(station: str) -> str:
    (x, y), lines = SPOTS[station], LINES_AT[STATIONS.index(station)]
    if station == "h":
        return icon("central", x, y, 54)
    if len(lines) > 1:
        return circle(x, y, 19, "#fff", stroke(INK, 5)) + text(station.upper(), x, y, 22, bold=True)
    ring = circle(x, y, 20, "#fff", stroke(LINE_COLOURS[LINES[lines[0]]], 4))
    return ring + text(station.upper(), x, y, 19, bold=True)


def _station_face(
    station: str, is_lit: bool, kinds: tuple[str, ...], say: Say
) -> tuple[str, str, str, str]:
    """Return the piece name, label, markup and outline of a station."""
    (x, y), label, body = SPOTS[station], station_name(station, say), _draw_marker(station)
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
def _draw_unlit_station(station: str, kinds: tuple[str, ...], say: Say) -> str:
    return static_piece(*_station_face(station, False, kinds, say))


@cache
def _open_stations(opened: int) -> tuple[str, ...]:
    return tuple([at for at, lines in zip(STATIONS, LINES_AT, strict=True) if lines[0] < opened])


def _draw_stations(context: RenderContext[View], destinations: Mapping[str, str]) -> Layers:
    tokens, say = context.view.tokens, context.say.common
    stations, lit = _open_stations(len(context.view.cars)), {}
    for action in context.legal.intersection(destinations):
        station = destinations[action]
        lit[station] = context.piece(
            *_station_face(station, True, tokens.get(station, ()), say), do=action
        )
    idle = map(_draw_unlit_station, stations, map(tokens.get, stations, repeat(())), repeat(say))
    return tuple(map(lit.get, stations, idle))


@memo(1024)
def _draw_tokens(station: str, kinds: tuple[str, ...], has_car: bool) -> str:
    """Draw a station's tokens: large, or small and to one side if a car is there."""
    (x, y), counts, tokens = SPOTS[station], Counter(kinds), ""
    size, y = (36, y + (34 if y < 60 else -34)) if has_car else (54 if len(counts) == 1 else 42, y)
    for n, (kind, count) in enumerate(counts.items()):
        across = x + (n - (len(counts) - 1) / 2) * size * 0.62
        body = icon(kind, across, y, size)
        if count > 1:
            body += badge(count, across + size / 2, y - size / 2 + 6, 15)
        tokens += keyed(f"{kind}-{station}", body)
    return tokens


@memo(2048)
def _draw_car(name: str, car: CarView, staff: tuple[str, ...], is_locked: bool) -> str:
    aboard = staff + ("thief",) * car.thief
    (x, y), (width, height) = SPOTS[car.heading or car.at], _CAR
    body = use(f"car-{name}", x - width / 2, y - height / 2, width, height)
    step = 24 if len(aboard) < 3 else 15
    body += "".join(
        icon(who, x + 10 + (n - (len(aboard) - 1) / 2) * step, y - 6, 29)
        for n, who in enumerate(aboard)
    )
    body += "".join(circle(x - 6 + n * 11, y + 15, 3.6, "#fff") for n in range(car.citizens))
    if is_locked:
        body += circle(x - 26, y + 13, 13, "#fff", stroke(INK, 2)) + icon(
            "padlock", x - 26, y + 13, 25
        )
    return backdrop(keyed(f"car-{name}", body, ms=car.step_time))


@cache
def _car_drops(name: str) -> Mapping[str, str]:
    """Return the action made by dropping a car on each station, by piece name."""
    stops = (STATIONS[station] for station in ROUTES[LINES.index(name)])
    return MappingProxyType({f"station {stop}": f"go {name} {stop}" for stop in stops})


@cache
def _rush_actions(name: str) -> frozenset[str]:
    return frozenset(f"rush {name} {STATIONS[station]}" for station in ROUTES[LINES.index(name)])


def _draw_car_handle(
    context: RenderContext[View], name: str, car: CarView, label: str, held: str
) -> str:
    """Draw a car's touch area, which is separate because its picture may be moving."""
    piece, (x, y) = f"car {name}", SPOTS[car.heading or car.at]
    drops, frame, pick = _car_drops(name), "", []
    if piece == held:
        frame = "" if car.heading else rect(x - 47, y - 34, 94, 66, "none", 17, stroke(INK, 5))
    # In the last tick a car can still rush, though it can be dropped nowhere.
    elif context.hinted in _rush_actions(name) or context.legal.isdisjoint(drops.values()):
        pick = [*filter(_rush_actions(name).__contains__, context.actions)]
    shape = outline(x - 43, y - 30, 86, 58, 14)
    running = context.view.phase == "running"
    return context.piece(piece, label, frame, shape, pick=pick, drops=drops if running else None)


@memo(1024)
def _draw_worker(name: str, worker: WorkerView, tick: int) -> str:
    if worker.car:
        return ""
    (x, y), (across, down) = SPOTS[worker.heading or worker.at], _PLATFORM[name]
    stem = f"M{x + across / 2.5:g} {y + down / 2.5:g}l{across / 2:g} {down / 2:g}"
    x, y = min(max(x + across, 22), WIDTH - 22), min(max(y + down, 22), HEIGHT - 22)
    ms = DURATIONS["walk"] * tick if worker.heading else 0
    figure = backdrop(keyed(f"staff-{name}", icon(name, x, y, 42), ms=ms))
    return figure if worker.heading else backdrop(line(stem, INK, 4)) + figure


def draw_map(context: RenderContext[View], held: str) -> Part:
    view, seat, say, destinations = (
        context.view,
        context.seat,
        context.say.common,
        _destinations(held),
    )
    cars: list[str] = []
    under: list[str] = []
    over: list[str] = []
    for name, car in view.cars.items():
        staff = staff_aboard(view, name)
        cars.append(_draw_car(name, car, staff, seat is not None and car.locked_for == seat))
        # A lit station takes the touch from a car that stands on it.
        handles = under if _move_action(held, car.heading or car.at) in context.legal else over
        handles.append(_draw_car_handle(context, name, car, car_label(name, car, staff, say), held))
    has_car = map(car_stations(view).__contains__, view.tokens)
    layers = (
        _draw_tracks(len(cars)),
        *under,
        _draw_stations(context, destinations),
        tuple(map(_draw_worker, view.staff, view.staff.values(), repeat(view.tick))),
        tuple(cars),
        backdrop_layers(*map(_draw_tokens, view.tokens, view.tokens.values(), has_car)),
        *over,
    )
    return Part("map", WIDTH, HEIGHT, layers, zoom=(WIDTH - 56, 56))
