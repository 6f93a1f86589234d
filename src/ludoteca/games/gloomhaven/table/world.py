"""Between scenarios: the map of the campaign, and the party sheet."""

from functools import cache
from itertools import pairwise

from ludoteca.games.gloomhaven.rules.components import XP_FOR_LEVEL
from ludoteca.games.gloomhaven.rules.events import QUESTS
from ludoteca.games.gloomhaven.rules.state import Sheet
from ludoteca.games.gloomhaven.table.art import SEAT_COLOURS
from ludoteca.games.gloomhaven.table.faces import WIDTH, Context, fit_text
from ludoteca.games.gloomhaven.text.effect_text import figure_name
from ludoteca.memo import memo
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Part, backdrop, backdrop_layers, keyed, outline, static_piece
from ludoteca.scene.scenery import jagged_line, peak, wood
from ludoteca.scene.shapes import (
    INK,
    PAPER,
    circle,
    faded,
    icon,
    line,
    path,
    polyline,
    rect,
    stroke,
    text,
)
from ludoteca.text import Say

_HEIGHT, _ROW = 470, 84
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


@cache
def _draw_landscape() -> str:
    body = rect(1, 1, WIDTH - 2, _HEIGHT - 2, "#d9c79a", 12, stroke("#5c4726", 3))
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


def _draw_place_name(words: str, x: float, y: float) -> str:
    return text(words, x, y, 19, INK, serif=True, bold=True, outline=PAPER)


@cached_part
def draw_campaign_map(context: Context, order: int) -> Part:
    view, say = context.view, context.say
    city = _draw_place_name(say("the-city"), _CITY[0], _CITY[1] + 56)
    body = [backdrop_layers(_draw_landscape(), city)]
    for name, ((x, y), _) in _PLACES.items():
        is_known = name in view.party.open + view.party.won
        title, seal = say(f"scenario-{name}"), icon(f"seal-{name}", x, y, 68)
        seal = seal + _draw_place_name(title, x, y + 47) if is_known else faded(seal, 0.4)
        seal += icon("tick", x + 26, y - 24, 28) if name in view.party.won else ""
        shape = outline(x - 36, y - 36, 72, 72, 36)
        body.append(context.piece(f"place {name}", title, seal, shape, ask=[f"travel {name}"]))
    x, y = _PLACES[view.scenario][0] if view.scenario else _CITY
    marker = circle(x - 40, y - 26, 17, INK, stroke(PAPER, 2)) + icon("move", x - 40, y - 26, 30)
    return Part("world", WIDTH, _HEIGHT, (*body, backdrop(keyed("party", marker))), order)


@memo(256)
def _draw_character_row(n: int, seat: int, sheet: Sheet, say: Say) -> str:
    y = 46 + n * _ROW
    ahead = [f"/{xp}" for xp in XP_FOR_LEVEL if xp > sheet.xp][:1]
    title = f"{figure_name(sheet.role, say)} · {say('level-number', number=sheet.level)}"
    body = line(f"M10 {y}H590", "#8a7a5866", 1.5) + rect(8, y + 10, 6, 64, SEAT_COLOURS[seat], 3)
    body += icon(f"token-{sheet.role}", 52, y + 42, 68)
    body += fit_text(title, 94, y + 22, 21, 222, INK, "start")
    experience = f"{sheet.xp}{''.join(ahead)}"
    figures = ("xp", experience, 340), ("coin", sheet.gold, 448), ("tick", sheet.checks, 536)
    for sign, value, x in figures:
        body += icon(sign, x, y + 22, 26)
        body += text(value, x + 17, y + 22, 20, INK, anchor="start", bold=True)
    if sheet.quest:
        quest = f"{say(f'quest-{sheet.quest}')} {sheet.progress}/{QUESTS[sheet.quest][1]}"
        body += icon("place-quest", 106, y + 59, 30)
        body += text(quest, 124, y + 59, 18, INK, anchor="start")
    step = min(42, 200 / (len(sheet.items) or 1))
    for m, name in enumerate(sheet.items):
        body += icon(f"gear-{name}", round(570 - m * step), y + 60, 40)
    label, shape = figure_name(sheet.role, say), outline(4, y, 592, _ROW)
    return static_piece(f"hero {n}", label, keyed(f"hero-{n}", body), shape)


@memo(128)
def _draw_party_sheet_heading(height: int, reputation: int, say: Say) -> str:
    body = rect(1, 1, WIDTH - 2, height - 2, PAPER, 12, stroke("#5c4726", 3))
    body += text(say("part-ledger"), 16, 24, 23, INK, anchor="start", serif=True, bold=True)
    fame = say("reputation", count=reputation)
    words = text(fame, 584, 24, 19, INK, anchor="end")
    return body + static_piece("reputation", fame, words, outline(400, 4, 194, 40))


def draw_party_sheet(context: Context, order: int) -> Part:
    view, say = context.view, context.say.common
    height = 48 + _ROW * len(view.characters)
    rows = [_draw_character_row(n, c.seat, c.sheet, say) for n, c in enumerate(view.characters)]
    heading = _draw_party_sheet_heading(height, view.party.reputation, say)
    return Part("ledger", WIDTH, height, (heading, *rows), order)
