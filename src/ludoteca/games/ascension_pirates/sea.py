"""The chart, with the row along its shores, and the harbour beside it."""

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, backdrop, inert, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    GOLD,
    MUTED,
    Point,
    circle,
    faded,
    icon,
    mat,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.games.ascension_pirates import offers
from ludoteca.games.ascension_pirates.art import BERTH, BERTHS, CARD, CHART, SHORES
from ludoteca.games.ascension_pirates.cards import PART, TALL, Spot, face, pill
from ludoteca.games.ascension_pirates.components import ABYSS, BY_ID, HONOR_EACH, SLOTS, SPACES
from ludoteca.games.ascension_pirates.faces import NAVY, amount
from ludoteca.games.ascension_pirates.figures import SEAT_COLOURS
from ludoteca.games.ascension_pirates.narration import name_of, place_of
from ludoteca.games.ascension_pirates.view import View
from ludoteca.memo import memo

HARBOUR_HEIGHT = 146
# Where ships lie in a space, by how many share it.
_MOORINGS = (
    ((0, -4),),
    ((-19, -6), (19, 2)),
    ((0, -20), (-24, 10), (24, 10)),
    ((-21, -20), (21, -20), (-21, 16), (21, 16)),
)


@memo(64)
def _disc(x: float, y: float, r: float) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{r:g}"/>'


def _hoard(cards: list[str], x: float, y: float) -> str:
    """The treasures under a card, in a tag that is centred on x."""
    if not cards:
        return ""
    shown, worth = cards[:3], sum(BY_ID[card].honor for card in cards)
    left = x - 16 * len(shown) - 20
    return (
        rect(left, y - 18, 32 * len(shown) + 40, 36, "#fff3c4", 18, stroke("#7a520c", 2))
        + "".join(
            icon(f"picture-{name}", left + 20 + 31 * n, y, 34) for n, name in enumerate(shown)
        )
        + amount("honor", worth, left + 32 * len(shown) + 19, y - 1, 33)
    )


def _slot(glance: Glance[View], slot: int) -> str:
    view, (x, y) = glance.view, SHORES[slot]
    card, spot = view.row[slot], Spot(x, y, CARD)
    name, body = name_of(card, glance.say), ""
    if view.hoards[slot]:
        body = rect(x + 9, y - 7, CARD, CARD * TALL, "#a9791c", 12, stroke("#4a2c12", 2))
    body += keyed(f"slot-{slot}-{card}", face(card, name, spot), origin="centre")
    if view.fresh == slot:
        body += circle(x + CARD / 2, y + 2, 7, CHALK, stroke(NAVY, 3))
    ask = offers.for_target(glance, SPACES[slot])
    piece = glance.piece(f"slot {slot + 1}", f"{slot + 1}: {name}", body, spot.shape(), ask=ask)
    down = y + CARD * TALL + 9 if slot < 3 else y - 11
    return piece + backdrop(_hoard(view.hoards[slot], x + CARD / 2, down))


def _berth(view: View, place: int) -> Point:
    """With Thukal gone, ships have the middle of the Abyss to themselves."""
    return (300, 410) if place == ABYSS and view.slayer is not None else BERTHS[place]


def _space(glance: Glance[View], place: int, ships: list[str]) -> str:
    view, space, (x, y) = glance.view, SPACES[place], _berth(glance.view, place)
    body = icon("abyss", x, y, 2 * BERTH) if place == ABYSS else ""
    if ships[view.active] == space:
        body += circle(x, y, BERTH - 3, SEAT_COLOURS[view.active] + "88")
    elif place != ABYSS and space not in ships:
        body = text(space, x, y, 30, "#bfe6ea", serif=True)
    name, shape = place_of(space, glance.say), _disc(x, y, BERTH)
    if glance.is_idle:
        return inert(f"space {space}", name, body, shape)
    actions = offers.for_space(glance, space)
    # Where a treasure is at stake, the sheet says so first.
    is_safe = not view.owes_toll and (place != ABYSS or view.slayer is not None)
    do = f"sail {space}" if is_safe else ""
    return glance.piece(f"space {space}", name, body, shape, do=do, ask=actions)


@recalled
def _spaces(glance: Glance[View], *, ships: list[str]) -> str:
    return "".join([_space(glance, place, ships) for place in range(len(SPACES))])


@recalled
def _ships(glance: Glance[View], *, spaces: list[str]) -> str:
    ships = ""
    for place, space in enumerate(SPACES):
        x, y = _berth(glance.view, place)
        seats = [seat for seat, where in enumerate(spaces) if where == space]
        for seat, (across, down) in zip(seats, _MOORINGS[len(seats) - 1], strict=False):
            ship = icon(f"seat-{seat}", x + across, y + down, 70 - 6 * len(seats))
            ships += keyed(f"ship-{seat}", ship, origin=f"fleet-{seat}")
    return backdrop(ships)


def _thukal(glance: Glance[View]) -> str:
    if glance.view.slayer is not None:
        return ""
    card = BY_ID["thukal"]
    body = circle(348, 410, 48, "#c9b3f2", stroke("#b79cf0", 2.5)) + icon(
        "picture-thukal", 348, 410, 98
    )
    ask, name = offers.for_target(glance, "thukal"), name_of("thukal", glance.say)
    figures = amount("power", card.cost, 392, 380, 36) + amount("honor", card.honor, 402, 418, 36)
    piece = glance.piece("fixed thukal", name, body, _disc(348, 410, 48), ask=ask)
    return piece + backdrop(figures + _hoard(glance.view.thukal_hoard, 356, 462))


@recalled
def _targets(glance: Glance[View]) -> str:
    return _thukal(glance) + "".join(_slot(glance, slot) for slot in SLOTS)


def draw_chart(glance: Glance[View]) -> Part:
    body = backdrop(use("sea-chart", 0, 0, *CHART))
    ships = [player.space for player in glance.view.players]
    body += _spaces(glance, ships=ships) + _targets(glance) + _ships(glance, spaces=ships)
    return Part("chart", *CHART, body, order=1)


def _pool(glance: Glance[View], players: int) -> str:
    view, say = glance.view, glance.say
    share = view.pool / (HONOR_EACH * players)
    body = (
        icon("honor", 541, 50, 92)
        + text(view.pool, 541, 54, 30, bold=True)
        + text(say("pool-short" if view.pool else "pool-empty"), 541, 110, 18, CHALK)
        + rect(494, 126, 94, 8, "#00000066", 4)
        + rect(494, 126, round(94 * share), 8, GOLD, 4)
    )
    return glance.piece("pool", say("pool"), body, outline(488, 6, 106, 134))


@recalled
def draw_harbour(glance: Glance[View], players: int) -> Part:
    view, say, body = glance.view, glance.say, mat(PART, HARBOUR_HEIGHT)
    for n, card in enumerate(("mystic", "infantry", "cultist")):
        spot, name = Spot(8 + 101 * n, 7, 94), name_of(card, say)
        drawn = face(card, name, spot)
        drawn = faded(drawn) if view.piles.get(card) == 0 else drawn
        do = offers.for_target(glance, card)[0]
        body += glance.piece(f"fixed {card}", name, drawn, spot.shape(), do=do)
    deck, void = Spot(322, 10, 72), Spot(406, 10, 72)
    drawn = keyed("centre", use("back", 322, 10, 72, 101)) + pill(view.centre, 358, 96, 14)
    drawn += text(say("centre-short"), 358, 127, 18, MUTED)
    body += glance.piece("centre", say("centre"), drawn, deck.shape())
    drawn = rect(406, 10, 72, 101, "#00000055", 6, stroke("#ffffff44"))
    if view.void:
        drawn += faded(face(view.void[-1], name_of(view.void[-1], say), void), 0.55)
    drawn += pill(len(view.void), 442, 96, 14) + text(say("void"), 442, 127, 18, MUTED)
    body += glance.piece("void", say("void"), drawn, void.shape())
    return Part("harbour", PART, HARBOUR_HEIGHT, body + _pool(glance, players), order=4)
