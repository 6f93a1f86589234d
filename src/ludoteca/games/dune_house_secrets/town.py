"""The map of the town, with the open leads pinned on it."""

from functools import lru_cache
from random import Random

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Part, backdrop, keyed, outline
from ludoteca.drawing.shapes import (
    INK,
    Point,
    badge,
    circle,
    icon,
    line,
    path,
    rect,
    stroke,
    text,
    through,
)
from ludoteca.games.dune_house_secrets import telling
from ludoteca.games.dune_house_secrets.library import story_of
from ludoteca.games.dune_house_secrets.reading import Look
from ludoteca.games.dune_house_secrets.story import Place
from ludoteca.games.dune_house_secrets.tracks import WIDTH

HEIGHT = 440
_WALL = [
    (8, 40),
    (150, 8),
    (400, 22),
    (470, 110),
    (560, 170),
    (532, 330),
    (470, 432),
    (150, 426),
    (10, 400),
]


def _spot(place: Place) -> Point:
    return 6 * place.x, 12 + 4 * place.y


@lru_cache(maxsize=8)
def _ground(places: tuple[Place, ...], town: str) -> str:
    luck, spots = Random(1), [_spot(place) for place in places if place.building != "dunes"]
    ripples = "".join(
        f"M{luck.randint(0, WIDTH - 40)} {luck.randint(14, HEIGHT - 6)}q10-8 20 0t20 0"
        for _ in range(70)
    )
    # Each place has a street to its three nearest neighbours.
    streets = "".join(
        through([here, there])
        for here in spots
        for there in sorted(spots, key=lambda at: (at[0] - here[0]) ** 2 + (at[1] - here[1]) ** 2)[
            1:4
        ]
    )
    return backdrop(
        rect(0, 0, WIDTH, HEIGHT, "#dba35c", 12)
        + line(ripples, "#c48a45", 2)
        + path(through(_WALL) + "Z", "#d9bc8a", stroke("#7a5230", 7))
        + line(streets, "#c5a570", 11)
        + text(town, WIDTH - 10, HEIGHT - 16, 20, "#5a3a22", anchor="end", serif=True, bold=True)
    )


@recalled
def draw_town(glance: Look, order: int) -> Part:
    view, say, story = glance.view, glance.say, story_of(glance.view.story)
    visits = [
        story.encounters[int(card)].place for card in telling.this_chapter(view) if card.isdigit()
    ]
    body, names = _ground(story.outline.places, story.outline.town), ""
    for place in story.outline.places:
        (x, y), name = _spot(place), place.name.in_(say.lang)
        leads = [f"open {lead.number}" for lead in view.leads if lead.place == place.id]
        picture = icon(
            f"building-{place.building}", x, y - 4, 70 if place.building == "dome" else 54
        )
        picture += badge(len(leads), x + 25, y - 22, 13, "#a3341f") * bool(leads)
        names += text(name, x, y + 33, 17, INK, bold=True, serif=True, outline="#ecd9b0")
        shape = outline(x - 33, y - 33, 66, 58, 12)
        body += glance.piece(f"place {place.id}", name, picture, shape, ask=leads)
        if visits and visits[-1] == place.id:
            names += keyed(
                "group", circle(x - 27, y + 8, 14, INK) + icon("lead", x - 27, y + 8, 27)
            )
    return Part("town", WIDTH, HEIGHT, body + backdrop(names), order)
