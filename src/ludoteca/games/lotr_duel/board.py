"""The map with its armies, and the quest track."""

from math import atan2, degrees, hypot

from ludoteca.drawing.scene import Glance, Part, backdrop, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    INK,
    LIT,
    badge,
    circle,
    faded,
    icon,
    line,
    mat,
    stroke,
    text,
    use,
)
from ludoteca.games.lotr_duel.components import FELLOWSHIP, QUEST_BONUSES, QUEST_LENGTH, SAURON
from ludoteca.games.lotr_duel.icons import SEAT_COLOURS
from ludoteca.games.lotr_duel.land import CENTRES, HEIGHT, OUTLINES, WIDTH, along
from ludoteca.games.lotr_duel.narration import region_in_words
from ludoteca.games.lotr_duel.view import View

_FIGURES_SHOWN = 4
BONUS_SYMBOLS = {"coins": "coin", "units": "unit", "again": "again", "raze": "raze"}


def region_action(view: View, region: str) -> str:
    """What touching a region would do at this decision."""
    kind = view.pending.kind if view.pending else ""
    verb = {"raze": "raze", "manoeuvre": "kill", "ents": "kill"}.get(kind, "place")
    return f"{verb} {region}"


def draw_map(glance: Glance[View], order: int) -> Part:
    view = glance.view
    regions, pieces = [], []
    for region, (x, y) in CENTRES.items():
        action = region_action(view, region)
        name = text(glance.say(f"region-{region}"), x, y - 27, 20, INK, serif=True, bold=True)
        shape = f'<path d="{OUTLINES[region]}"/>'
        label = region_in_words(view, region, glance.say)
        piece = glance.piece(f"region {region}", label, name, shape, do=action)
        pieces.append(_fortress(view, region, x, y) + _army(view, region, x, y))
        # Lit regions go last, so that no neighbour's border hides their halo.
        if action in glance.actions:
            regions.append(piece)
            pieces.append(_forecast(view, action, x, y))
        else:
            regions.insert(0, piece)
    arrows = "".join(
        _arrow(glance, action) for action in glance.actions if action.startswith("move")
    )
    body = use("map", 0, 0, WIDTH, HEIGHT) + "".join(regions) + backdrop("".join(pieces)) + arrows
    return Part("map", WIDTH, HEIGHT, body, order, zoom=True)


def _fortress(view: View, region: str, x: float, y: float) -> str:
    owner = view.regions[region].fortress
    if owner is None:
        return faded(icon("fortress", x - 35, y + 13, 30), 0.22)
    tower = icon(f"fortress-{owner}", x - 35, y + 11, 48)
    return keyed(f"fortress-{owner}-{region}", tower, origin=f"supply-{owner}")


def _army(view: View, region: str, x: float, y: float) -> str:
    body = ""
    for seat, count in enumerate(view.regions[region].units):
        shown = min(count, _FIGURES_SHOWN)
        for n in range(shown):
            figure = icon(f"unit-{seat}", x + 20 + (n - (shown - 1) / 2) * 14, y + 11, 42)
            body += keyed(
                f"unit-{seat}-{region}-{n}", figure, kind=f"unit-{seat}", origin=f"supply-{seat}"
            )
        if count > 1:
            body += badge(count, x + 48, y + 30, 14)
    return body


def _forecast(view: View, action: str, x: float, y: float) -> str:
    """What touching a lit region would do: its sign, and for a placement the conflict to come."""
    verb, region = action.split()
    if verb != "place":
        return circle(x, y + 52, 20, LIT, stroke(INK)) + icon(verb, x, y + 52, 30)
    assert view.pending
    count, enemies = view.pending.amount, view.regions[region].units[1 - view.mover]
    body = badge(f"+{count}", x - (20 if enemies else 0), y + 52, 18, LIT, INK)
    return body + (
        badge(f"−{min(count, enemies)}", x + 20, y + 52, 18, "#8f1d18") if enemies else ""
    )


def _arrow(glance: Glance[View], action: str) -> str:
    _, region, other = action.split()
    (x0, y0), (x1, y1) = CENTRES[region], CENTRES[other]
    length = hypot(x1 - x0, y1 - y0)
    x, y = along(region, other, 0.5)
    if f"move {other} {region}" in glance.actions:
        # Two arrows share the road, each keeping to its right.
        x, y = round(x - (y1 - y0) / length * 25), round(y + (x1 - x0) / length * 25)
    turn = f'transform="rotate({degrees(atan2(y1 - y0, x1 - x0)):.0f} {x} {y})"'
    body = circle(x, y, 23, "#3a2c1a") + f"<g {turn}>{icon('move', x, y, 32)}</g>"
    return glance.piece(action, "", body, outline(x - 25, y - 25, 50, 50, 25), do=action)


def draw_quest(glance: Glance[View], order: int) -> Part:
    """One lane for each side's own steps: the Nazgûl's ends at the hobbits, theirs at Mount Doom."""
    body = mat(WIDTH, 124)
    for seat, y, runner, end in (
        (FELLOWSHIP, 33, "seat-1", "volcano"),
        (SAURON, 91, "nazgul", "seat-1"),
    ):
        steps = glance.view.players[seat].quest
        xs = [30 + step * 38.4 for step in range(QUEST_LENGTH + 1)]
        lane = line(f"M30 {y}H{xs[-1]:g}", "#ffffff30", 5) + line(
            f"M30 {y}H{xs[steps]:g}", SEAT_COLOURS[seat], 5
        )
        for step, x in enumerate(xs[:-1]):
            if bonus := QUEST_BONUSES.get(step):
                space = circle(x, y, 18, "#3d5f8a", stroke("#9db9dd", 1.5)) + icon(
                    BONUS_SYMBOLS[bonus.kind], x, y, 26
                )
                lane += faded(space, 0.45) if step <= steps else space
            else:
                lane += circle(x, y, 7, SEAT_COLOURS[seat] if step <= steps else "#77708a")
        lane += circle(xs[-1], y, 25, "#d9b48a" if seat else "#3d5f8a") + icon(
            end, xs[-1], y, 44 if seat else 36
        )
        lane += keyed(
            f"runner-{seat}",
            icon(runner, xs[steps], y, 46) + badge(steps, xs[steps] + 17, y + 15, 12, INK, CHALK),
        )
        label = glance.say(f"quest-{seat}", count=QUEST_LENGTH - steps)
        body += glance.piece(f"quest {seat}", label, lane, outline(4, y - 29, 592, 58))
    return Part("quest", WIDTH, 124, body, order)
