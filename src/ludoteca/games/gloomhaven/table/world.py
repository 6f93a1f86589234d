"""The map of the campaign."""

from itertools import pairwise

from ludoteca.games.gloomhaven.rules.view import View
from ludoteca.kit.shapes import (
    INK,
    PAPER,
    circle,
    faded,
    icon,
    jagged_line,
    line,
    path,
    peak,
    polyline,
    rect,
    stroke,
    text,
    use,
    wood,
)
from ludoteca.kit.table import Drawing, Node, Zone, boxed, centred, face
from ludoteca.kit.text import Say

MAP_SIZE = _WIDTH, _HEIGHT = 600, 470
# Names are this high, which is 12 pixels when the map is as wide as a phone.
_NAME_SIZE = 21
_CITY = (470, 392)
# Each place, and the places whose roads lead to it.
_PLACES = {
    "black-barrow": ((290, 350), [_CITY]),
    "rat-warren": ((96, 392), [(290, 350)]),
    "toll-bridge": ((150, 250), [(290, 350)]),
    "drowned-crypt": ((430, 245), [(290, 350)]),
    "war-camp": ((104, 112), [(150, 250)]),
    "last-vigil": ((486, 112), [(430, 245)]),
    "broken-keep": ((296, 62), [(104, 112), (486, 112)]),
}


def draw_landscape() -> str:
    body = rect(1, 1, _WIDTH - 2, _HEIGHT - 2, "#d9c79a", 12, stroke("#5c4726", 3))
    coast = jagged_line((597, 290), (520, 380)) + jagged_line((520, 380), (370, 467))
    body += path(f"{polyline(coast)}H590q7 0 7-7z", "#7fa3a8", stroke("#4f7278", 2))
    bends = (4, 215), (150, 250), (330, 215), (570, 325)
    river = [point for start, end in pairwise(bends) for point in jagged_line(start, end)]
    body += line(polyline(river), "#7fa3a8", 7)
    for x, y, h in (
        (190, 60, 40),
        (225, 130, 44),
        (275, 170, 52),
        (330, 160, 40),
        (385, 62, 44),
        (40, 60, 36),
    ):
        body += peak(x, y, h, "#c2b08a", "#8a7854")
    for n, box in enumerate(
        ((24, 300, 90, 40), (170, 420, 170, 34), (520, 190, 60, 60), (215, 262, 110, 20))
    ):
        body += wood(box, 9, 26, "#66773f", n)
    ends = ((start, at) for at, starts in _PLACES.values() for start in starts)
    roads = "".join(polyline(jagged_line(start, at, 2)) for start, at in ends)
    body += line(roads, "#6b4a22", 3, 'stroke-dasharray="2 8"')
    return body + icon("seal-city", *_CITY, 92)


@face
def _landscape(say: Say) -> Drawing:
    city = _draw_name(say("the-city"), _CITY[0], _CITY[1] + 56)
    return boxed(*MAP_SIZE, use("landscape", 0, 0, *MAP_SIZE), city)


def _draw_name(words: str, x: float, y: float) -> str:
    return text(words, x, y, _NAME_SIZE, INK, serif=True, bold=True, outline=PAPER)


@face
def _place(name: str, is_known: bool, is_won: bool, say: Say) -> Drawing:
    title, seal = say(f"scenario-{name}"), icon(f"seal-{name}", 0, 0, 68)
    seal = seal + _draw_name(title, 0, 47) if is_known else faded(seal, 0.4)
    return centred(72, 72, seal, icon("tick", 26, -24, 28) * is_won, label=title)


@face
def _party_marker() -> Drawing:
    return centred(34, 34, circle(0, 0, 17, INK, stroke(PAPER, 2)), icon("move", 0, 0, 30))


def world_zone(view: View, say: Say) -> Zone:
    party, title = view.party, say("part-world")
    places = [
        Node(
            f"place {name}",
            _place(name, name in party.open + party.won, name in party.won, say),
            *at,
        )
        for name, (at, _) in _PLACES.items()
    ]
    x, y = _PLACES[view.scenario][0] if view.scenario else _CITY
    marker = Node("marker", _party_marker(), x - 40, y - 26)
    nodes = [Node("land", _landscape(say), _WIDTH / 2, _HEIGHT / 2), *places, marker]
    return Zone("world", title, "stage", nodes, "free", MAP_SIZE, zoom=12 / _NAME_SIZE)
