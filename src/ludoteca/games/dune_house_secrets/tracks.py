"""The board: time, consequences and the pool; and the four characters."""

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Part, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    badge,
    circle,
    faded,
    icon,
    mat,
    rect,
    stroke,
    text,
)
from ludoteca.games.dune_house_secrets import narration, telling
from ludoteca.games.dune_house_secrets.art import SEAT_COLOURS
from ludoteca.games.dune_house_secrets.components import DELIBERATION, EXPOSED, SKILLS
from ludoteca.games.dune_house_secrets.reading import Look

WIDTH = 600


def _time(glance: Look) -> str:
    view, say, total = glance.view, glance.say, telling.chapter_of(glance.view).time
    step, left = 476 / total, total if view.phase == "cast" else view.time
    body = text(say("track-time"), 12, 18, 18, MUTED, anchor="start")
    for space in range(1, total + 1):
        x, shade = 516 - step * space + step / 2, "#c98a3a" if space <= left else "#ffffff14"
        edge = stroke(CHALK, 2.5) if space == DELIBERATION else ""
        body += rect(x - step / 2 - 26, 36, step - 4, 40, shade, 6, edge)
        body += text(space, x - 28, 56, 18, INK if space <= left else MUTED, bold=True)
    marker = icon("time", 488 - step * left + step / 2 if left else 506, 56, 42)
    label = say("about-time-left", count=left)
    track = glance.piece("time", label, body + keyed("time", marker), outline(6, 6, 494, 76))
    report = icon("report", 548, 46, 62)
    shape = outline(514, 12, 68, 68, 34)
    return track + glance.piece("report", say("report"), report, shape, ask=["report"], quiet=True)


def _consequences(glance: Look) -> str:
    view, say = glance.view, glance.say
    body = text(say("track-consequences"), 12, 102, 18, MUTED, anchor="start")
    for space in range(EXPOSED + 1):
        x = 14 + 80 * space
        body += rect(x, 118, 75, 44, f"#c2402f{40 + 38 * space:02x}", 6)
        body += text(f"{EXPOSED - space}★", x + 56, 140, 18, CHALK, bold=True)
    body += keyed("consequences", icon("consequence", 32 + 80 * view.consequences, 140, 40))
    label = say("about-consequences", count=view.consequences, amount=EXPOSED - view.consequences)
    track = glance.piece("consequences", label, body, outline(6, 90, 494, 78))
    resets = [action for action in glance.actions if action.startswith("reset")]
    again, shape = faded(icon("reset", 548, 134, 44), 0.7), outline(516, 102, 64, 64, 32)
    return track + glance.piece("reset", say("reset"), again, shape, ask=resets, quiet=True)


def exchanges_for(glance: Look, resource: str) -> list[str]:
    return [action for action in glance.actions if action.endswith(f"for {resource}")]


def _pool(glance: Look) -> str:
    view, say, body = glance.view, glance.say, ""
    for n, (name, count) in enumerate((*view.pool.items(), ("experience", view.experience))):
        x, label = 52 + 99 * n, say(f"resource-{name}")
        token = icon(name, x, 210, 56)
        token = (token if count else faded(token)) + badge(count, x + 25, 226, 15)
        token += text(label, x, 256, 16, MUTED)
        shape, ask = outline(x - 47, 178, 94, 92), exchanges_for(glance, name)
        body += glance.piece(f"pool {name}", f"{label}: {count}", token, shape, ask=ask, quiet=True)
    return body


@recalled
def draw_tracks(glance: Look, order: int) -> Part:
    body = mat(WIDTH, 276) + _time(glance) + _consequences(glance) + _pool(glance)
    return Part("tracks", WIDTH, 276, body, order)


@recalled
def draw_crew(glance: Look, order: int) -> Part:
    view, say, body = glance.view, glance.say, ""
    for n, (name, seat) in enumerate(view.cast.items()):
        x = 2 + 150 * n
        edge = stroke("#ffffff22" if seat is None else SEAT_COLOURS[seat], 2.5)
        card = rect(x, 2, 146, 92, "#00000038", 10, edge) + icon(name, x + 28, 32, 42)
        who = telling.character_of(view.story, name).name
        card += text(who[:9], x + 54, 32, 21, CHALK, anchor="start", bold=True, serif=True)
        role = say("advocate") * (view.phase != "cast") if seat is None else say.name(seat)
        card += text(role[:13], x + 73, 67, 17, MUTED)
        for k, skill in enumerate(SKILLS if seat is not None else ()):
            fill = GOLD if f"{name} {skill}" in view.skills else "#ffffff22"
            card += circle(x + 49 + 16 * k, 84, 4.5, fill)
        label = narration.character_in_words(view, name, say)
        body += glance.piece(
            f"character {name}", label, card, outline(x, 2, 146, 92), do=f"take {name}"
        )
    return Part("crew", WIDTH, 96, body, order)
