"""The dungeon: terrain, figures, what can be reached or hit, and what a monster has in mind."""

from collections import Counter
from collections.abc import Mapping
from itertools import filterfalse, repeat
from operator import attrgetter
from typing import NamedTuple

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import (
    Glance,
    Layers,
    Part,
    backdrop,
    backdrop_of,
    inert,
    keyed,
    outline,
)
from ludoteca.drawing.shapes import (
    CHALK,
    GOLD,
    INK,
    LIT,
    MUTED,
    badge,
    circle,
    faded,
    icon,
    line,
    paragraph,
    path,
    rect,
    stroke,
    text,
    through,
)
from ludoteca.games.gloomhaven.art import RANK_COLOURS, token_of
from ludoteca.games.gloomhaven.effects import ELEMENTS
from ludoteca.games.gloomhaven.faces import WIDTH, Face, width_of
from ludoteca.games.gloomhaven.forecast import Forecast
from ludoteca.games.gloomhaven.maps import NAMES
from ludoteca.games.gloomhaven.narration import goal_words, piece_words
from ludoteca.games.gloomhaven.scenarios import SCENARIOS
from ludoteca.games.gloomhaven.tiles import AXIAL, ROCK, Camera, arrow, camera_for, room_floor
from ludoteca.games.gloomhaven.view import Dungeon, Hexes, Hit, Names, Piece, Shot, Snare, View
from ludoteca.memo import memo
from ludoteca.words import Say

HEIGHT, _BAND = 790, 62
HOSTILE, FRIENDLY = "#ff7a66", "#9fd8ff"
_HEX_VERBS = ("move", "place", "target")
_ROCK_FACE = rect(1, 1, WIDTH - 2, HEIGHT - 2, ROCK, 12, stroke("#ffffff1c"))


class Litter(NamedTuple):
    """The fields of a dungeon that say what lies on its floor."""

    difficult: Hexes
    hazards: Hexes
    exits: Hexes
    closed_doors: Hexes
    locked_doors: Hexes
    obstacles: tuple[Hexes, ...]
    traps: tuple[Snare, ...]
    chests: Hexes
    coins: Hexes


_LITTER = attrgetter(*Litter._fields)


def terrain_of(dungeon: Dungeon) -> Mapping[str, str]:
    """By hex, the topmost thing that lies on it."""
    return _terrain(Litter._make(_LITTER(dungeon)))


@memo(256)
def _terrain(litter: Litter) -> Mapping[str, str]:
    layers = {
        "difficult": litter.difficult,
        "hazard": litter.hazards,
        "exit": litter.exits,
        "door": litter.closed_doors,
        "locked": litter.locked_doors,
        "obstacle": [at for obstacle in litter.obstacles for at in obstacle],
        "trap": [at for at, _, _ in litter.traps],
        "chest": litter.chests,
    }
    coins = dict.fromkeys(litter.coins, "coin")
    return coins | {at: kind for kind, places in layers.items() for at in places}


def symbol_of(terrain: str) -> str:
    return "snare" if terrain == "trap" else terrain


@memo(256)
def _things(litter: Litter, camera: Camera) -> Layers:
    size, centres, body = camera.grid.size, camera.centres, ""
    wide = [obstacle for obstacle in litter.obstacles if len(obstacle) > 1]
    for at, kind in _terrain(litter).items():
        if kind != "coin" and not any(at in obstacle for obstacle in wide):
            body += icon(symbol_of(kind), *centres[at], round(2 * size))
    for obstacle in wide:
        top = through(centres[at] for at in obstacle)
        body += line(top, "#26170a", size * 1.3) + line(top, "#8a5a2b", size * 1.12)
        body += line(top, "#6e4520", size * 0.44) + line(top, "#8a5a2b", size * 0.34)
    for at, damage, _ in litter.traps:
        body += (
            badge(damage, centres[at][0] + size / 2, centres[at][1] - size / 2, 10)
            if damage
            else ""
        )
    coins = ""
    for at, count in Counter(litter.coins).items():
        x, y = centres[at]
        coins += keyed(f"coin-{at}", icon("coin", x, y, round(size * 0.85)))
        coins += text(count, x, y, size * 0.55, INK, bold=True) if count > 1 else ""
    return backdrop_of(body, coins)


@memo(512)
def _figure(piece: Piece, camera: Camera, is_up: bool, say: Say) -> Face:
    (x, y), reach = camera.centres[piece.at], round(camera.grid.size * 0.9)
    drawn = keyed(f"figure-{piece.id}", _token(piece, camera, is_up))
    shape = f'<circle cx="{x:g}" cy="{y:g}" r="{reach}"/>'
    return f"figure {piece.id}", piece_words(piece, say), drawn, shape


def _token(piece: Piece, camera: Camera, is_up: bool) -> str:
    (x, y), size = camera.centres[piece.at], round(camera.grid.size)
    small = max(11, round(size * 0.3))
    body = circle(x, y, size * 0.98, "#fff3c055", stroke("#fff", 2.5)) if is_up else ""
    token = icon(token_of(piece.kind, piece.rank), x, y, size * 1.75)
    body += faded(token, 0.5) if "invisible" in piece.conditions else token
    top, width = y + size * 0.86 - 1.7 * small, 3.3 * small
    body += rect(x - width / 2, top, width, 1.7 * small, "#2b0f0d", 6, stroke(CHALK, 1.2))
    fill = "#2e8050" if piece.owner >= 0 else "#c2303a"
    body += rect(
        x - width / 2 + 1,
        top + 1,
        round((width - 2) * piece.health / piece.most),
        1.7 * small - 2,
        fill,
        5,
    )
    body += text(piece.health, x, top + 0.85 * small, 1.55 * small, "#fff", bold=True)
    if piece.number:
        body += badge(
            piece.number,
            x - size * 0.62,
            y - size * 0.55,
            small * 0.95,
            RANK_COLOURS[piece.rank],
            INK,
        )
    for n, (sign, value) in enumerate(
        pair for pair in (("shield", piece.shield), ("retaliate", piece.retaliate)) if pair[1]
    ):
        spot = x - size * 0.74, y + size * 0.08 + n * 1.7 * small
        body += icon(sign, *spot, 2 * small)
        body += text(
            value,
            *spot,
            1.3 * small,
            INK if sign == "shield" else "#fff",
            bold=True,
            outline="#fff" if sign == "shield" else INK,
        )
    step = min(1.7 * small, 1.3 * size / (len(piece.conditions) or 1))
    for n, name in enumerate(piece.conditions):
        body += icon(name, x + size * 0.68, round(y - size * 0.55 + n * step), 2.1 * small)
    return body


@memo(512)
def _tag(words: str, at: str, camera: Camera, fill: str) -> str:
    (x, y), width = camera.centres[at], round(width_of(words, 18)) + 8
    # Over the face, where it hides nobody's health.
    y -= camera.grid.size * 0.15
    return rect(x - width / 2, y - 12, width, 24, fill, 8, stroke(CHALK, 1.5)) + text(
        words, x, y, 18, "#fff", bold=True
    )


def _shot(shot: Shot, camera: Camera) -> str:
    edge = "▲" if shot.edge > 0 else "▼" if shot.edge else ""
    kill = f"·{shot.kill}%" if shot.kill else ""
    return _tag(f"{max(0, shot.value - shot.shield)}{edge}{kill}", shot.at, camera, "#2a2118")


def plan_marks(forecast: Forecast, camera: Camera) -> tuple[str, str]:
    """What goes under the figures, and what goes over them."""
    size, under, over = camera.grid.size, "", ""

    def centre(cell: int) -> tuple[float, float]:
        return camera.centres[NAMES[cell]]

    for outcome, trail in forecast.outcomes:
        under += path(
            camera.grid.shape(AXIAL[NAMES[outcome.to]], 0.9), "#ffffff55", stroke("#fff", 3)
        )
        if trail:
            under += arrow([centre(cell) for cell in (forecast.start, *trail)], "#fff", size * 0.12)
        for cell in outcome.attacks:
            over += arrow([centre(outcome.to), centre(cell)], HOSTILE, size * 0.12, size * 0.7)
    for cell in {outcome.focus for outcome, _ in forecast.outcomes}:
        over += circle(*centre(cell), size, "none", f'{stroke(HOSTILE, 5)} stroke-dasharray="9 9"')
    return under, over


@memo(256)
def _last_turn(trail: Hexes, hits: tuple[Hit, ...], camera: Camera) -> tuple[str, str]:
    size, centres, under, over = camera.grid.size, camera.centres, "", ""
    if len(set(trail)) > 1:
        under = arrow([centres[at] for at in trail], "#f6f0e2cc", size * 0.11, size * 0.9)
    for n, hit in enumerate(hits):
        under += arrow([centres[hit.start], centres[hit.at]], HOSTILE, size * 0.11, size * 0.85)
        over += keyed(
            f"hit-{hit.attacker}-{n}",
            _tag(f"−{hit.damage}" if hit.damage else "0", hit.at, camera, "#b3312a"),
        )
    return under, over


@memo(256)
def _heading(scenario: str, number: int, say: Say) -> str:
    aim = goal_words(scenario, say)
    title = say("round-number", number=number) if number else say(f"scenario-{scenario}")
    words = text(title, 12, 17, 20, GOLD, anchor="start", serif=True, bold=True)
    words += paragraph(aim, 12, 44, 17 if len(aim) < 26 else 13, 250, CHALK, "start")
    return inert("scenario", f"{title}. {aim}", words, outline(2, 2, 262, _BAND - 4))


@recalled
def _elements(glance: Glance[View], *, strengths: list[str], infused: Names) -> Layers:
    say, orbs = glance.say.common, []
    for element, strength in zip(ELEMENTS, strengths, strict=True):
        face = _orb(element, strength, element in infused, say)
        orbs.append(glance.piece(*face, do=f"consume {element}"))
    return tuple(orbs)


@memo(128)
def _orb(element: str, strength: str, is_infused: bool, say: Say) -> Face:
    x = 296 + 54 * ELEMENTS.index(element)
    orb = icon(element, x, 31, 44)
    if strength == "inert":
        orb = faded(orb, 0.22)
    elif strength == "waning":
        orb += path(f"M{x - 22} 31a22 22 0 0 1 44 0z", "#17140fbb")
    else:
        orb = circle(x, 31, 25, "#fff6d0") + orb
    orb += badge("+", x + 16, 14, 9, "#2e8050") if is_infused else ""
    label = f"{say(f'element-{element}')}: {say(strength)}"
    return f"element {element}", label, orb, outline(x - 26, 4, 52, 54, 26)


@memo(1024)
def _idle_hex(at: str, terrain: str, camera: Camera, say: Say) -> str:
    return inert(f"hex {at}", f"{at}: {say(f'hex-{terrain}')}", "", camera.outlines[at])


@memo(1024)
def _glow(at: str, camera: Camera) -> str:
    return path(camera.grid.shape(AXIAL[at], 0.86), "#ffe27a30", stroke(LIT, 2))


def _hexes(
    glance: Glance[View],
    free: list[str],
    terrain: Mapping[str, str],
    offered: dict[str, str],
    camera: Camera,
) -> Layers:
    """Bare floor can be touched only while some hex is on offer."""
    free = free if offered else [*filter(terrain.__contains__, free)]
    kinds = map(terrain.get, free, repeat("floor"))
    idle = map(_idle_hex, free, kinds, repeat(camera), repeat(glance.say.common))
    # A lit piece takes its action's label.
    lit = {
        at: glance.piece(
            f"hex {at}", "", _glow(at, camera), camera.outlines[at], do=action, quiet=True
        )
        for at, action in offered.items()
    }
    return tuple(map(lit.get, free, idle))


@recalled
def draw_board(glance: Glance[View], order: int, *, heroes: int, forecast: Forecast | None) -> Part:
    view, say, dungeon, task = glance.view, glance.say.common, glance.view.dungeon, glance.view.task
    assert dungeon
    scenario, litter = SCENARIOS[view.scenario], Litter._make(_LITTER(dungeon))
    shown = dungeon.floor + dungeon.closed_doors + dungeon.locked_doors
    camera = camera_for(shown, _BAND, WIDTH, HEIGHT - _BAND)
    grid = camera.grid
    offered = {a[a.index(" ") + 1 :]: a for a in glance.actions if a.startswith(_HEX_VERBS)}
    if forecast:
        under, over = plan_marks(forecast, camera)
    else:
        under, over = _last_turn(dungeon.trail, dungeon.hits, camera)
    if task and (task.area or task.chosen or task.shots):
        area = "".join(grid.shape(AXIAL[at], 0.95) for at in task.area)
        under += path(area, "#e0402f77", stroke(HOSTILE, 2)) if area else ""
        over += "".join(
            circle(*camera.centres[at], grid.size * 0.92, "none", stroke(HOSTILE, 5))
            for at in task.chosen
        )
        over = "".join(_shot(shot, camera) for shot in task.shots) + over
    free = [*filterfalse({piece.at for piece in dungeon.figures}.__contains__, shown)]
    acting = task.figure if task and task.figure else dungeon.turn
    is_aiming = task is not None and task.kind in ("aim", "more")
    figures = [
        glance.piece(
            *_figure(piece, camera, piece.name == acting, say),
            do=offered.get(piece.at, ""),
            study=piece.id >= heroes and not is_aiming,
        )
        for piece in dungeon.figures
    ]
    strengths, used = list(map(dungeon.strength_of, ELEMENTS)), min(HEIGHT, camera.bottom)
    footnote = ""
    if used < HEIGHT - 90:
        words = say(f"scenario-{view.scenario}-intro") if view.round < 2 else say("study-help")
        footnote = backdrop(
            paragraph(words, WIDTH / 2, (used + HEIGHT) / 2, 18, 540, MUTED, fine=True)
        )
    body = (
        _ROCK_FACE,
        backdrop_of(room_floor(grid, shown, scenario.scenery, scenario.thin_walls)),
        _things(litter, camera),
        backdrop(under),
        _hexes(glance, free, _terrain(litter), offered, camera),
        tuple(figures),
        backdrop(over),
        _heading(view.scenario, view.round, say),
        _elements(glance, strengths=strengths, infused=dungeon.infused),
        footnote,
    )
    return Part("board", WIDTH, HEIGHT, body, order, (WIDTH - 38, used - 38), used)
