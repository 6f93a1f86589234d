"""Draws the dungeon: terrain, figures, what can be reached or hit, and a monster's forecast."""

from collections import Counter
from collections.abc import Mapping
from itertools import filterfalse, repeat
from operator import attrgetter
from typing import NamedTuple

from ludoteca.games.gloomhaven.rules.effects import ELEMENTS
from ludoteca.games.gloomhaven.rules.monster_plans import Forecast
from ludoteca.games.gloomhaven.rules.scenarios import SCENARIOS
from ludoteca.games.gloomhaven.rules.view import Dungeon, Hexes, Names, TrapView
from ludoteca.games.gloomhaven.table.faces import WIDTH, Context
from ludoteca.games.gloomhaven.table.terrain import (
    AXIAL,
    ROCK,
    Camera,
    draw_floor_and_walls,
    fit_camera,
)
from ludoteca.games.gloomhaven.table.tokens import (
    HOSTILE,
    draw_attack_preview,
    draw_forecast,
    draw_last_turn,
    figure_face,
)
from ludoteca.games.gloomhaven.text.narrator import describe_goal
from ludoteca.memo import memo
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import (
    Face,
    Layers,
    Part,
    backdrop,
    backdrop_layers,
    keyed,
    outline,
    static_piece,
)
from ludoteca.scene.shapes import (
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
    polyline,
    rect,
    stroke,
    text,
)
from ludoteca.text import Say

HEIGHT, _HEADER_HEIGHT = 790, 62
_HEX_VERBS = ("move", "place", "target")
_BACKGROUND = rect(1, 1, WIDTH - 2, HEIGHT - 2, ROCK, 12, stroke("#ffffff1c"))


class FloorContents(NamedTuple):
    """The fields of a dungeon that say what lies on its floor."""

    difficult: Hexes
    hazards: Hexes
    exits: Hexes
    closed_doors: Hexes
    locked_doors: Hexes
    obstacles: tuple[Hexes, ...]
    traps: tuple[TrapView, ...]
    chests: Hexes
    coins: Hexes


_FLOOR_CONTENTS = attrgetter(*FloorContents._fields)


def terrain_of(contents: Dungeon | FloorContents) -> Mapping[str, str]:
    """Map each hex to the topmost terrain or token on it."""
    layers = {
        "difficult": contents.difficult,
        "hazard": contents.hazards,
        "exit": contents.exits,
        "door": contents.closed_doors,
        "locked": contents.locked_doors,
        "obstacle": [at for obstacle in contents.obstacles for at in obstacle],
        "trap": [at for at, _, _ in contents.traps],
        "chest": contents.chests,
    }
    coins = dict.fromkeys(contents.coins, "coin")
    return coins | {at: kind for kind, places in layers.items() for at in places}


def terrain_symbol(terrain: str) -> str:
    return "snare" if terrain == "trap" else terrain


@memo(256)
def _draw_floor_contents(contents: FloorContents, camera: Camera) -> Layers:
    size, centres, body = camera.grid.size, camera.centres, ""
    wide = [obstacle for obstacle in contents.obstacles if len(obstacle) > 1]
    for at, kind in terrain_of(contents).items():
        if kind != "coin" and not any(at in obstacle for obstacle in wide):
            body += icon(terrain_symbol(kind), *centres[at], round(2 * size))
    for obstacle in wide:
        top = polyline(centres[at] for at in obstacle)
        body += line(top, "#26170a", size * 1.3) + line(top, "#8a5a2b", size * 1.12)
        body += line(top, "#6e4520", size * 0.44) + line(top, "#8a5a2b", size * 0.34)
    for at, damage, _ in contents.traps:
        if damage:
            body += badge(damage, centres[at][0] + size / 2, centres[at][1] - size / 2, 10)
    coins = ""
    for at, count in Counter(contents.coins).items():
        x, y = centres[at]
        coins += keyed(f"coin-{at}", icon("coin", x, y, round(size * 0.85)))
        coins += text(count, x, y, size * 0.55, INK, bold=True) if count > 1 else ""
    return backdrop_layers(body, coins)


@memo(256)
def _draw_round_and_goal(scenario: str, number: int, is_raised: bool, say: Say) -> str:
    aim = describe_goal(scenario, say)
    title = say("round-number", number=number) if number else say(f"scenario-{scenario}")
    words = text(title, 12, 17, 20, GOLD, anchor="start", serif=True, bold=True)
    if is_raised and number:
        words += text(say("monsters-raised"), 260, 18, 13, CHALK, anchor="end")
    words += paragraph(aim, 12, 44, 17 if len(aim) < 26 else 13, 250, CHALK, "start")
    shape = outline(2, 2, 262, _HEADER_HEIGHT - 4)
    return static_piece("scenario", f"{title}. {aim}", words, shape)


@cached_part
def _draw_elements(context: Context, *, strengths: list[str], infused: Names) -> Layers:
    say, orbs = context.say.common, []
    for element, strength in zip(ELEMENTS, strengths, strict=True):
        face = _element_face(element, strength, element in infused, say)
        orbs.append(context.piece(*face, do=f"consume {element}"))
    return tuple(orbs)


def _element_face(element: str, strength: str, is_infused: bool, say: Say) -> Face:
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
def _static_hex(at: str, terrain: str, camera: Camera, say: Say) -> str:
    return static_piece(f"hex {at}", f"{at}: {say(f'hex-{terrain}')}", "", camera.outlines[at])


def _draw_hex_pieces(
    context: Context,
    free: list[str],
    terrain: Mapping[str, str],
    offered: dict[str, str],
    camera: Camera,
) -> Layers:
    """Draw the hexes that can be touched. Bare floor is among them only while a hex is offered."""
    free = free if offered else [*filter(terrain.__contains__, free)]
    kinds = map(terrain.get, free, repeat("floor"))
    idle = map(_static_hex, free, kinds, repeat(camera), repeat(context.say.common))
    # A lit piece takes its action's label.
    lit = {}
    for at, action in offered.items():
        glow = path(camera.grid.shape(AXIAL[at], 0.86), "#ffe27a30", stroke(LIT, 2))
        lit[at] = context.piece(f"hex {at}", "", glow, camera.outlines[at], do=action, quiet=True)
    return tuple(map(lit.get, free, idle))


@cached_part
def draw_board(context: Context, order: int, *, heroes: int, forecast: Forecast | None) -> Part:
    view, say = context.view, context.say.common
    dungeon, task = view.dungeon, view.task
    assert dungeon
    scenario, contents = SCENARIOS[view.scenario], FloorContents._make(_FLOOR_CONTENTS(dungeon))
    shown = dungeon.floor + dungeon.closed_doors + dungeon.locked_doors
    camera = fit_camera(shown, _HEADER_HEIGHT, WIDTH, HEIGHT - _HEADER_HEIGHT)
    grid = camera.grid
    offered = {a[a.index(" ") + 1 :]: a for a in context.actions if a.startswith(_HEX_VERBS)}
    if forecast:
        under, over = draw_forecast(forecast, camera)
    else:
        under, over = draw_last_turn(dungeon.trail, dungeon.hits, camera)
    if task and (task.area or task.chosen or task.shots):
        area = "".join(grid.shape(AXIAL[at], 0.95) for at in task.area)
        under += path(area, "#e0402f77", stroke(HOSTILE, 2)) if area else ""
        for at in task.chosen:
            over += circle(*camera.centres[at], grid.size * 0.92, "none", stroke(HOSTILE, 5))
        over = "".join(draw_attack_preview(shot, camera) for shot in task.shots) + over
    free = [*filterfalse({piece.at for piece in dungeon.figures}.__contains__, shown)]
    acting = task.figure if task and task.figure else dungeon.turn
    is_aiming = task is not None and task.kind in ("aim", "more")
    figures = [
        context.piece(
            *figure_face(piece, camera, piece.name == acting, say),
            do=offered.get(piece.at, ""),
            inspectable=piece.id >= heroes and not is_aiming,
        )
        for piece in dungeon.figures
    ]
    strengths, used = list(map(dungeon.strength_of, ELEMENTS)), min(HEIGHT, camera.bottom)
    footnote = ""
    if used < HEIGHT - 90:
        words = say(f"scenario-{view.scenario}-intro") if view.round < 2 else say("study-help")
        middle = (used + HEIGHT) / 2
        footnote = backdrop(paragraph(words, WIDTH / 2, middle, 18, 540, MUTED, fine=True))
    body = (
        _BACKGROUND,
        backdrop_layers(draw_floor_and_walls(grid, shown, scenario.scenery, scenario.thin_walls)),
        _draw_floor_contents(contents, camera),
        backdrop(under),
        _draw_hex_pieces(context, free, terrain_of(contents), offered, camera),
        tuple(figures),
        backdrop(over),
        _draw_round_and_goal(view.scenario, view.round, view.monster_level > view.level, say),
        _draw_elements(context, strengths=strengths, infused=dungeon.infused),
        footnote,
    )
    return Part("board", WIDTH, HEIGHT, body, order, (WIDTH - 38, used - 38), used)
