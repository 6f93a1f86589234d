"""Beside the map: the round, the four members of staff, and the held car's controls."""

from functools import cache

from ludoteca.games.patchway.rules.components import LINES, STAFF, STATIONS, next_stations
from ludoteca.games.patchway.rules.view import View, WorkerView
from ludoteca.games.patchway.table.art import LINE_COLOURS, line_letter
from ludoteca.games.patchway.table.board import car_stations, worker_drops
from ludoteca.games.patchway.text.narrator import (
    describe_location,
    format_duration,
    spill_percent,
    station_name,
)
from ludoteca.memo import memo
from ludoteca.scene.parts import Face, Part, RenderContext, outline, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    circle,
    icon,
    mat,
    paragraph,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.text import Say

WIDTH = 400


def _button_face(
    piece: str, lines: list[str], box: tuple[int, int, int, int], is_open: bool
) -> Face:
    x, y, width, height = box
    fill, ink = (GOLD, INK) if is_open else ("#ffffff14", MUTED)
    top = y + height / 2 - 9 * (len(lines) - 1)
    words = "".join(
        text(words, x + width / 2, top + 18 * n, 13 if n else 15, ink, bold=not n)
        for n, words in enumerate(lines)
    )
    return piece, " ".join(lines), rect(*box, fill, 9) + words, outline(*box, 9)


@memo(1024)
def _worker_card_face(name: str, worker: WorkerView, is_held: bool, say: Say) -> Face:
    x, place = STAFF.index(name) * 100, worker.heading or worker.at
    edge = stroke(CHALK, 3) if is_held else stroke("#ffffff22")
    card = rect(x + 2, 2, 96, 106, "#00000038", 11, edge) + icon(name, x + 29, 30, 46)
    if worker.car:
        card += use(f"car-{worker.car}", x + 54, 17, 40, 27)
    else:
        card += text("→" * bool(worker.heading) + place.upper(), x + 74, 30, 15, CHALK, bold=True)
    label = f"{say(f'title-{name}')}: {describe_location(worker, say)}"
    return f"staff {name}", label, card, outline(x + 4, 4, 92, 52, 9)


@cache
def _board_or_leave_button(name: str, verb: str, is_open: bool, say: Say) -> Face:
    box = (STAFF.index(name) * 100 + 6, 60, 88, 44)
    return _button_face(f"door {name}", [say(f"button-{verb}")], box, is_open)


def draw_staff(context: RenderContext[View], held: str, order: int) -> Part:
    view, say, stops, body = context.view, context.say.common, car_stations(context.view), []
    for name, worker in view.staff.items():
        verb = "leave" if worker.car else "board"
        action = f"{verb} {name}"
        drops = worker_drops(name, worker, stops) if view.phase == "running" else None
        body += [
            context.piece(
                *_worker_card_face(name, worker, held == f"staff {name}", say), drops=drops
            ),
            context.piece(
                *_board_or_leave_button(name, verb, action in context.legal, say), do=action
            ),
        ]
    return Part("staff", WIDTH, 110, tuple(body), order)


@memo(1024)
def _rush_button(action: str, slot: int, spill_percent: int, is_open: bool, say: Say) -> Face:
    station = action.rpartition(" ")[2].upper()
    lines = [say("button-rush", station=station), say("button-risk", chance=spill_percent)]
    return _button_face(action, lines, (82 + slot * 158, 7, 152, 50), is_open)


@cache
def _rush_actions_from(name: str, station: str) -> tuple[str, ...]:
    ways = next_stations(LINES.index(name), STATIONS.index(station))
    return tuple([f"rush {name} {STATIONS[way]}" for way in ways])


def draw_car_controls(context: RenderContext[View], held: str, order: int) -> Part:
    view, say, (kind, _, name) = context.view, context.say.common, held.partition(" ")
    body = [mat(WIDTH, 64)]
    if kind == "car" and (car := view.cars.get(name)):
        body.append(use(f"car-{name}", 8, 10, 66, 44))
        for n, action in enumerate(_rush_actions_from(name, car.heading or car.at)):
            face = _rush_button(action, n, spill_percent(car), action in context.legal, say)
            body.append(context.piece(*face, do=action))
    else:
        hint = say("hint-pick")
        if kind == "staff":
            hint = say("hint-walk", time=format_duration("walk", view.timed, view.tick, say))
        body.append(paragraph(hint, WIDTH / 2, 32, 15, 380, CHALK))
    return Part("cab", WIDTH, 64, tuple(body), order)


def _draw_round_title(number: int, say: Say) -> str:
    words = say("round-of", number=number, rounds=len(LINES))
    return mat(WIDTH, 132) + text(words, 14, 26, 22, CHALK, anchor="start", serif=True)


def _wait_button(say: Say) -> Face:
    """Return a small Wait button, since against the clock people wait by doing nothing."""
    words = say("action-wait")
    return "wait", words, text(words, 348, 24, 14, MUTED), outline(304, 6, 88, 36)


@cache
def _draw_line_badges(opened: int, say: Say) -> str:
    body = ""
    for n, name in enumerate(LINES):
        x, colour, is_open = 32 + n * 42, LINE_COLOURS[name], n < opened
        body += circle(x, 72, 17, colour if is_open else "none", stroke(colour, 3))
        body += text(line_letter(name), x, 72, 18, "#fff" if is_open else MUTED, bold=True)
    return static_piece("lines", say("piece-lines"), body, outline(8, 48, 302, 48))


@memo(512)
def _draw_event_pile(cards: int, next_card: str | None, say: Say) -> str:
    top = text((next_card or "").upper(), 340, 72, 12.5, bold=True)
    pile = icon("card", 340, 72, 52) + top + text(cards, 377, 72, 18, CHALK, bold=True)
    station = station_name(next_card, say) if next_card else say("none")
    label = say("piece-pile", count=cards, station=station)
    return static_piece("pile", label, pile, outline(314, 44, 80, 56))


@memo(128)
def _draw_durations(timed: bool, tick: int, say: Say) -> str:
    times = {verb: format_duration(verb, timed, tick, say) for verb in ("go", "rush", "walk")}
    return text(say("round-times", **times), 200, 114, 13, MUTED)


def draw_round(context: RenderContext[View], order: int) -> Part:
    view, say = context.view, context.say.common
    if view.timed:
        corner = context.piece(*_wait_button(say), do="wait")
    else:
        corner = text(say("ticks", count=view.left), 386, 26, 22, GOLD, anchor="end", bold=True)
    body = (
        _draw_round_title(view.round, say),
        corner,
        _draw_line_badges(len(view.cars), say),
        _draw_event_pile(view.cards, view.next_card, say),
        _draw_durations(view.timed, view.tick, say),
    )
    return Part("round", WIDTH, 132, body, order)


@cache
def draw_legend(say: Say, order: int) -> Part:
    body = mat(WIDTH, 204)
    for n, kind in enumerate(("flood", "wild", "thief")):
        y, about = 6 + n * 64, say(f"about-{kind}")
        row = icon(kind, 36, y + 32, 46) + paragraph(about, 70, y + 32, 14, 322, CHALK, "start")
        body += static_piece(f"key {kind}", about, row, outline(6, y, 388, 62))
    return Part("key", WIDTH, 204, body, order)
