"""Beside the map: the round, the four members of staff, and the cab of the car in hand."""

from collections.abc import Mapping, Sequence

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, outline
from ludoteca.drawing.shapes import (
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
from ludoteca.games.patchway.art import LINE_COLOURS, letter
from ludoteca.games.patchway.components import LINES, STATIONS, beside
from ludoteca.games.patchway.metro import in_hand, staff_drops
from ludoteca.games.patchway.narration import duration, spill_chance, station_name, whereabouts
from ludoteca.games.patchway.view import View
from ludoteca.memo import memo

WIDTH = 400


def _button(
    glance: Glance[View],
    piece: str,
    action: str,
    lines: list[str],
    box: tuple[float, float, float, float],
) -> str:
    face = _button_face(tuple(lines), box, action in glance.legal)
    return glance.piece(piece, " ".join(lines), face, outline(*box, 9), do=action)


@memo(1024)
def _button_face(
    lines: tuple[str, ...], box: tuple[float, float, float, float], is_open: bool
) -> str:
    x, y, width, height = box
    fill, ink = (GOLD, INK) if is_open else ("#ffffff14", MUTED)
    top = y + height / 2 - 9 * (len(lines) - 1)
    words = "".join(
        text(words, x + width / 2, top + 18 * n, 13 if n else 15, ink, bold=not n)
        for n, words in enumerate(lines)
    )
    return rect(*box, fill, 9) + words


@recalled
def _cards(glance: Glance[View]) -> Sequence[tuple[str, str, Mapping[str, str] | None]]:
    """For each member of staff: a label, what their card shows, and where they can be dropped."""
    view, say, cards = glance.view, glance.say, []
    for n, (name, worker) in enumerate(view.staff.items()):
        x = n * 100
        place = worker.heading or worker.at
        where = (
            use(f"car-{worker.car}", x + 54, 17, 40, 27)
            if worker.car
            else text("→" * bool(worker.heading) + place.upper(), x + 74, 30, 15, CHALK, bold=True)
        )
        label = f"{say(f'title-{name}')}: {whereabouts(view, name, say)}"
        drops = staff_drops(view, name) if view.phase == "running" else None
        cards.append((label, icon(name, x + 29, 30, 46) + where, drops))
    return cards


def draw_staff(glance: Glance[View], order: int) -> Part:
    say, body, held, cards = glance.say, "", in_hand(glance), _cards(glance)
    for n, (name, worker) in enumerate(glance.view.staff.items()):
        x, piece, (label, face, drops) = n * 100, f"staff {name}", cards[n]
        edge = stroke(CHALK, 3) if piece == held else stroke("#ffffff22")
        card = rect(x + 2, 2, 96, 106, "#00000038", 11, edge) + face
        body += glance.piece(piece, label, card, outline(x + 4, 4, 92, 52, 9), drops=drops)
        verb = "leave" if worker.car else "board"
        body += _button(
            glance, f"door {name}", f"{verb} {name}", [say(f"button-{verb}")], (x + 6, 60, 88, 44)
        )
    return Part("staff", WIDTH, 110, body, order)


def draw_cab(glance: Glance[View], order: int) -> Part:
    view, say = glance.view, glance.say
    kind, _, name = in_hand(glance).partition(" ")
    body = mat(WIDTH, 64)
    if kind != "car" or name not in view.cars:
        hint = (
            say("hint-walk", time=duration(view, "walk", say))
            if kind == "staff"
            else say("hint-pick")
        )
        return Part("cab", WIDTH, 64, body + paragraph(hint, WIDTH / 2, 32, 15, 380, CHALK), order)
    car = view.cars[name]
    body += use(f"car-{name}", 8, 10, 66, 44)
    ways = beside(LINES.index(name), STATIONS.index(car.heading or car.at))
    for n, station in enumerate(STATIONS[way] for way in ways):
        lines = [
            say("button-rush", station=station.upper()),
            say("button-risk", chance=spill_chance(car)),
        ]
        body += _button(
            glance,
            f"rush {name} {station}",
            f"rush {name} {station}",
            lines,
            (82 + n * 158, 7, 152, 50),
        )
    return Part("cab", WIDTH, 64, body, order)


@recalled
def draw_round(glance: Glance[View], order: int) -> Part:
    view, say = glance.view, glance.say
    body = mat(WIDTH, 132) + text(
        say("round-of", number=view.round, rounds=len(LINES)),
        14,
        26,
        22,
        CHALK,
        anchor="start",
        serif=True,
    )
    if view.timed:
        # Against the clock, people wait by doing nothing, so this stays out of the way.
        wait = text(say("action-wait"), 348, 24, 14, MUTED)
        body += glance.piece("wait", say("action-wait"), wait, outline(304, 6, 88, 36), do="wait")
    else:
        body += text(say("ticks", count=view.left), 386, 26, 22, GOLD, anchor="end", bold=True)
    lines = ""
    for n, name in enumerate(LINES):
        is_open = name in view.cars
        lines += circle(
            32 + n * 42,
            72,
            17,
            LINE_COLOURS[name] if is_open else "none",
            stroke(LINE_COLOURS[name], 3),
        )
        lines += text(letter(name), 32 + n * 42, 72, 18, "#fff" if is_open else MUTED, bold=True)
    body += glance.piece("lines", say("piece-lines"), lines, outline(8, 48, 302, 48))
    top = text((view.next_card or "").upper(), 340, 72, 12.5, bold=True)
    pile = icon("card", 340, 72, 52) + top + text(view.cards, 377, 72, 18, CHALK, bold=True)
    next_card = station_name(view.next_card, say) if view.next_card else say("none")
    body += glance.piece(
        "pile",
        say("piece-pile", count=view.cards, station=next_card),
        pile,
        outline(314, 44, 80, 56),
    )
    times = {verb: duration(view, verb, say) for verb in ("go", "rush", "walk")}
    return Part(
        "round", WIDTH, 132, body + text(say("round-times", **times), 200, 114, 13, MUTED), order
    )


@recalled
def draw_key(glance: Glance[View], order: int) -> Part:
    body = mat(WIDTH, 204)
    for n, kind in enumerate(("flood", "wild", "thief")):
        y, about = 6 + n * 64, glance.say(f"about-{kind}")
        row = icon(kind, 36, y + 32, 46) + paragraph(about, 70, y + 32, 14, 322, CHALK, "start")
        body += glance.piece(f"key {kind}", about, row, outline(6, y, 388, 62))
    return Part("key", WIDTH, 204, body, order)
