"""Draws the time and consequence tracks, the pool and the four characters."""

from functools import cache

from ludoteca.games.dune_house_secrets.rules.components import DELIBERATION, EXPOSED, SKILLS
from ludoteca.games.dune_house_secrets.rules.pool import EXCHANGES
from ludoteca.games.dune_house_secrets.table.art import SEAT_COLOURS
from ludoteca.games.dune_house_secrets.table.reading import Context
from ludoteca.games.dune_house_secrets.text import narrator, story_text
from ludoteca.memo import memo
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import (
    PLACEHOLDER,
    Face,
    Layers,
    Part,
    fill_placeholder,
    keyed,
    outline,
    static_piece,
)
from ludoteca.scene.shapes import (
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
    shortened,
    stroke,
    text,
)
from ludoteca.text import Say

WIDTH = 600
_REPORT = icon("report", 548, 46, 62), outline(514, 12, 68, 68, 34)
_RESET = faded(icon("reset", 548, 134, 44), 0.7), outline(516, 102, 64, 64, 32)


def _track_piece(name: str, label: str, spaces: list[str], marker: str, shape: str) -> Layers:
    piece = static_piece(name, label, PLACEHOLDER + keyed(name, marker), shape)
    return fill_placeholder(piece, *spaces)


def _draw_time_space(space: int, total: int, is_left: bool) -> str:
    step = 476 / total
    x, edge = 516 - step * space + step / 2, stroke(CHALK, 2.5) if space == DELIBERATION else ""
    body = rect(x - step / 2 - 26, 36, step - 4, 40, "#c98a3a" if is_left else "#ffffff14", 6, edge)
    return body + text(space, x - 28, 56, 18, INK if is_left else MUTED, bold=True)


@memo(256)
def _draw_time_track(left: int, total: int, say: Say) -> Layers:
    step, title = 476 / total, text(say("track-time"), 12, 18, 18, MUTED, anchor="start")
    spaces = [title, *(_draw_time_space(n, total, n <= left) for n in range(1, total + 1))]
    marker = icon("time", 488 - step * left + step / 2 if left else 506, 56, 42)
    label = say("about-time-left", count=left)
    return _track_piece("time", label, spaces, marker, outline(6, 6, 494, 76))


@cache
def _draw_consequence_track(count: int, say: Say) -> Layers:
    body = text(say("track-consequences"), 12, 102, 18, MUTED, anchor="start")
    for space in range(EXPOSED + 1):
        x = 14 + 80 * space
        body += rect(x, 118, 75, 44, f"#c2402f{40 + 38 * space:02x}", 6)
        body += text(f"{EXPOSED - space}★", x + 56, 140, 18, CHALK, bold=True)
    marker = icon("consequence", 32 + 80 * count, 140, 40)
    label = say("about-consequences", count=count, amount=EXPOSED - count)
    return _track_piece("consequences", label, [body], marker, outline(6, 90, 494, 78))


@cache
def _exchanges_giving(resource: str) -> frozenset[str]:
    return frozenset(action for action in EXCHANGES if action.endswith(f"for {resource}"))


def exchanges_for(context: Context, resource: str) -> list[str]:
    return [*filter(_exchanges_giving(resource).__contains__, context.actions)]


@memo(256)
def _pool_token_face(n: int, name: str, count: int, say: Say) -> Face:
    x, label = 52 + 99 * n, say(f"resource-{name}")
    token = icon(name, x, 210, 56)
    token = (token if count else faded(token)) + badge(count, x + 25, 226, 15)
    token += text(label, x, 256, 16, MUTED)
    return f"pool {name}", f"{label}: {count}", token, outline(x - 47, 178, 94, 92)


@cached_part
def draw_tracks(context: Context, order: int) -> Part:
    view, say, total = context.view, context.say.common, story_text.chapter_of(context.view).time
    resets = [action for action in context.actions if action.startswith("reset")]
    pool = [
        context.piece(
            *_pool_token_face(n, name, count, say), ask=exchanges_for(context, name), quiet=True
        )
        for n, (name, count) in enumerate((*view.pool.items(), ("experience", view.experience)))
    ]
    body = (
        mat(WIDTH, 276),
        _draw_time_track(total if view.phase == "cast" else view.time, total, say),
        context.piece("report", say("report"), *_REPORT, ask=["report"], quiet=True),
        _draw_consequence_track(view.consequences, say),
        context.piece("reset", say("reset"), *_RESET, ask=resets, quiet=True),
        tuple(pool),
    )
    return Part("tracks", WIDTH, 276, body, order)


@cached_part
def draw_characters(context: Context, order: int) -> Part:
    view, say, body = context.view, context.say, []
    for n, (name, seat) in enumerate(view.cast.items()):
        x = 2 + 150 * n
        edge = stroke("#ffffff22" if seat is None else SEAT_COLOURS[seat], 2.5)
        card = rect(x, 2, 146, 92, "#00000038", 10, edge) + icon(name, x + 28, 32, 42)
        who = story_text.character_of(view.story, name).name
        card += text(who[:9], x + 54, 32, 21, CHALK, anchor="start", bold=True, serif=True)
        role = say("advocate") * (view.phase != "cast") if seat is None else say.name(seat)
        card += text(shortened(role, 17, 144), x + 73, 67, 17, MUTED)
        for k, skill in enumerate(SKILLS if seat is not None else ()):
            fill = GOLD if f"{name} {skill}" in view.skills else "#ffffff22"
            card += circle(x + 49 + 16 * k, 84, 4.5, fill)
        label = narrator.describe_character(view, name, say)
        shape = outline(x, 2, 146, 92)
        body.append(context.piece(f"character {name}", label, card, shape, do=f"take {name}"))
    return Part("crew", WIDTH, 96, tuple(body), order)
