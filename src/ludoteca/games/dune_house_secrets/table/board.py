"""The map of the town, with the open leads pinned on it."""

from functools import partial
from math import dist
from random import Random

from ludoteca.games.dune_house_secrets.rules.library import story_of
from ludoteca.games.dune_house_secrets.rules.story import Place
from ludoteca.games.dune_house_secrets.table.players import WIDTH
from ludoteca.games.dune_house_secrets.table.reading import Context
from ludoteca.games.dune_house_secrets.text import story_text
from ludoteca.memo import memo
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Face, Part, backdrop, backdrop_layers, keyed, outline
from ludoteca.scene.shapes import (
    INK,
    Point,
    badge,
    circle,
    icon,
    line,
    path,
    polyline,
    rect,
    stroke,
    text,
)

HEIGHT = 440
_WALL = [
    *((8, 40), (150, 8), (400, 22), (470, 110), (560, 170)),
    *((532, 330), (470, 432), (150, 426), (10, 400)),
]


def _position_of(place: Place) -> Point:
    return 6 * place.x, 12 + 4 * place.y


@memo(8)
def _draw_background(story: str) -> str:
    places, town = story_of(story).outline.places, story_of(story).outline.town
    rng, spots = Random(1), [_position_of(place) for place in places if place.building != "dunes"]
    starts = [(rng.randint(0, WIDTH - 40), rng.randint(14, HEIGHT - 6)) for _ in range(70)]
    ripples = "".join(f"M{x} {y}q10-8 20 0t20 0" for x, y in starts)
    # Each place has a street to its three nearest neighbours.
    streets = ""
    for here in spots:
        nearest = sorted(spots, key=partial(dist, here))[1:4]
        streets += "".join(polyline([here, there]) for there in nearest)
    return backdrop(
        rect(0, 0, WIDTH, HEIGHT, "#dba35c", 12)
        + line(ripples, "#c48a45", 2)
        + path(polyline(_WALL) + "Z", "#d9bc8a", stroke("#7a5230", 7))
        + line(streets, "#c5a570", 11)
        + text(town, WIDTH - 10, HEIGHT - 16, 20, "#5a3a22", anchor="end", serif=True, bold=True)
    )


@memo(256)
def _building_face(place: Place, leads: int, lang: str) -> Face:
    x, y = _position_of(place)
    picture = icon(f"building-{place.building}", x, y - 4, 70 if place.building == "dome" else 54)
    picture += badge(leads, x + 25, y - 22, 13, "#a3341f") * bool(leads)
    shape = outline(x - 33, y - 33, 66, 58, 12)
    return f"place {place.id}", place.name.text_in(lang), picture, shape


@memo(128)
def _draw_place_name(place: Place, is_visited: bool, lang: str) -> str:
    x, y = _position_of(place)
    words = place.name.text_in(lang)
    name = text(words, x, y + 33, 17, INK, bold=True, serif=True, outline="#ecd9b0")
    group = keyed("group", circle(x - 27, y + 8, 14, INK) + icon("lead", x - 27, y + 8, 27))
    return name + group * is_visited


@cached_part
def draw_town(context: Context, order: int) -> Part:
    view, lang, story = context.view, context.say.lang, story_of(context.view.story)
    last = next(filter(str.isdigit, reversed(story_text.read_in_chapter(view))), None)
    here = last and story.encounters[int(last)].place
    leads: dict[str, list[str]] = {}
    for lead in view.leads:
        leads.setdefault(lead.place, []).append(f"open {lead.number}")
    buildings, signs = [], []
    for place in story.outline.places:
        ask = leads.get(place.id, ())
        buildings.append(context.piece(*_building_face(place, len(ask), lang), ask=ask))
        signs.append(_draw_place_name(place, place.id == here, lang))
    body = _draw_background(view.story), tuple(buildings), backdrop_layers(*signs)
    return Part("town", WIDTH, HEIGHT, body, order)
