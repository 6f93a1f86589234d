"""The chart, with the row along its shores, and the harbour beside it."""

from typing import NamedTuple

from ludoteca.games.ascension_pirates.rules.components import (
    ABYSS,
    BY_ID,
    HONOR_EACH,
    SLOTS,
    SPACES,
)
from ludoteca.games.ascension_pirates.rules.view import Names, View
from ludoteca.games.ascension_pirates.table import choices
from ludoteca.games.ascension_pirates.table.art import BERTH, BERTHS, CARD, CHART, SHORES
from ludoteca.games.ascension_pirates.table.card_art import NAVY, draw_amount
from ludoteca.games.ascension_pirates.table.faces import (
    ASPECT,
    PART,
    Appearance,
    Spot,
    card_face,
    draw_count,
)
from ludoteca.games.ascension_pirates.table.icons import SEAT_COLOURS
from ludoteca.games.ascension_pirates.text.narrator import name_of, space_name
from ludoteca.memo import memo
from ludoteca.scene.parts import Layers, Part, RenderContext, backdrop, keyed, outline, static_piece
from ludoteca.scene.shapes import (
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
from ludoteca.text import Say

HARBOUR_HEIGHT = 146
_SEA = backdrop(use("sea-chart", 0, 0, *CHART))
# Where ships lie in a space, by how many share it.
_SHIP_OFFSETS = (
    ((0, -4),),
    ((-19, -6), (19, 2)),
    ((0, -20), (-24, 10), (24, 10)),
    ((-21, -20), (21, -20), (-21, 16), (21, 16)),
)


def _round_outline(x: float, y: float, r: float) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{r:g}"/>'


def _draw_hoard(cards: Names, x: float, y: float) -> str:
    """Draw the treasures under a card as a tag centred on `x`."""
    if not cards:
        return ""
    shown, worth = cards[:3], sum(BY_ID[card].honor for card in cards)
    left = x - 16 * len(shown) - 20
    return (
        rect(left, y - 18, 32 * len(shown) + 40, 36, "#fff3c4", 18, stroke("#7a520c", 2))
        + "".join(
            icon(f"picture-{name}", left + 20 + 31 * n, y, 34) for n, name in enumerate(shown)
        )
        + draw_amount("honor", worth, left + 32 * len(shown) + 19, y - 1, 33)
    )


@memo(384)
def _draw_slot(
    slot: int, card: str, hoard: Names, is_fresh: bool, say: Say
) -> tuple[Appearance, str]:
    """Return the appearance of a card in the row, and the tag that shows its treasures."""
    x, y = SHORES[slot]
    name, spot, body = name_of(card, say), Spot(x, y, CARD), ""
    if hoard:
        body = rect(x + 9, y - 7, CARD, CARD * ASPECT, "#a9791c", 12, stroke("#4a2c12", 2))
    body += keyed(f"slot-{slot}-{card}", card_face(card, name, spot), origin="centre")
    if is_fresh:
        body += circle(x + CARD / 2, y + 2, 7, CHALK, stroke(NAVY, 3))
    down = y + CARD * ASPECT + 9 if slot < 3 else y - 11
    tag = backdrop(_draw_hoard(hoard, x + CARD / 2, down))
    return (f"{slot + 1}: {name}", body, spot.shape()), tag


def _draw_thukal(hoard: Names, say: Say) -> tuple[Appearance, str]:
    card = BY_ID["thukal"]
    body = circle(348, 410, 48, "#c9b3f2", stroke("#b79cf0", 2.5))
    body += icon("picture-thukal", 348, 410, 98)
    figures = draw_amount("power", card.cost, 392, 380, 36)
    figures += draw_amount("honor", card.honor, 402, 418, 36)
    look = name_of("thukal", say), body, _round_outline(348, 410, 48)
    return look, backdrop(figures + _draw_hoard(hoard, 356, 462))


class _Target(NamedTuple):
    piece: str
    # As actions name it.
    word: str
    look: Appearance
    tag: str


@memo(192)
def _lay_out_targets(
    row: Names, hoards: tuple[Names, ...], thukal: Names | None, fresh: int | None, say: Say
) -> tuple[Layers, tuple[_Target, ...]]:
    """Return Thukal (unless `thukal` is None) and the row, as static layers and as targets."""
    targets, static = [], list[str]()
    if thukal is not None:
        targets.append(_Target("fixed thukal", "thukal", *_draw_thukal(thukal, say)))
    for n in SLOTS:
        look, tag = _draw_slot(n, row[n], hoards[n], n == fresh, say)
        targets.append(_Target(f"slot {n + 1}", SPACES[n], look, tag))
    for piece, _, look, tag in targets:
        static += static_piece(piece, *look), tag
    return tuple(static), tuple(targets)


def _draw_targets(context: RenderContext[View]) -> Layers:
    view, say, layers = context.view, context.say.common, list[str]()
    thukal = view.thukal_hoard if view.slayer is None else None
    static, targets = _lay_out_targets(view.row, view.hoards, thukal, view.fresh, say)
    if context.is_read_only:
        return static
    for piece, word, look, tag in targets:
        layers += context.piece(piece, *look, ask=choices.for_target(context, word)), tag
    return tuple(layers)


def _space_centre(place: int, is_slain: bool) -> Point:
    """Return the centre of a ship space. The Abyss's moves to the middle once Thukal is gone."""
    return (300, 410) if place == ABYSS and is_slain else BERTHS[place]


@memo(256)
def _draw_space(
    place: int, is_slain: bool, is_empty: bool, active: int | None, say: Say
) -> Appearance:
    """Draw a ship space. `active` is the seat whose turn it is, if its ship is here."""
    space, (x, y) = SPACES[place], _space_centre(place, is_slain)
    body = icon("abyss", x, y, 2 * BERTH) if place == ABYSS else ""
    if active is not None:
        body += circle(x, y, BERTH - 3, SEAT_COLOURS[active] + "88")
    elif place != ABYSS and is_empty:
        body = text(space, x, y, 30, "#bfe6ea", serif=True)
    return space_name(space, say), body, _round_outline(x, y, BERTH)


@memo(256)
def _lay_out_spaces(
    ships: Names, active: int, is_slain: bool, say: Say
) -> tuple[Layers, tuple[Appearance, ...]]:
    """Return the ship spaces as static pieces, and each one's appearance."""
    looks = {}
    for n, space in enumerate(SPACES):
        mover = active if ships[active] == space else None
        looks[space] = _draw_space(n, is_slain, space not in ships, mover, say)
    static = [static_piece(f"space {space}", *look) for space, look in looks.items()]
    return tuple(static), tuple(looks.values())


def _draw_spaces(context: RenderContext[View], ships: Names) -> Layers:
    view, is_slain, pieces = context.view, context.view.slayer is not None, []
    static, looks = _lay_out_spaces(ships, view.active, is_slain, context.say.common)
    if context.is_read_only:
        return static
    for place, (space, look) in enumerate(zip(SPACES, looks, strict=True)):
        # Where a treasure is at stake, the sheet says so first.
        is_safe = not view.owes_toll and (place != ABYSS or is_slain)
        do, ask = f"sail {space}" if is_safe else "", choices.for_space(context, space)
        pieces.append(context.piece(f"space {space}", *look, do=do, ask=ask))
    return tuple(pieces)


@memo(256)
def _draw_ships(spaces: Names, is_slain: bool) -> str:
    ships = ""
    for place, space in enumerate(SPACES):
        x, y = _space_centre(place, is_slain)
        seats = [seat for seat, where in enumerate(spaces) if where == space]
        for seat, (across, down) in zip(seats, _SHIP_OFFSETS[len(seats) - 1], strict=False):
            ship = icon(f"seat-{seat}", x + across, y + down, 70 - 6 * len(seats))
            ships += keyed(f"ship-{seat}", ship, origin=f"fleet-{seat}")
    return backdrop(ships)


def draw_chart(context: RenderContext[View]) -> Part:
    spaces = tuple([player.space for player in context.view.players])
    ships = _draw_ships(spaces, context.view.slayer is not None)
    body = _SEA, _draw_spaces(context, spaces), _draw_targets(context), ships
    return Part("chart", *CHART, body, order=1)


@memo(256)
def _draw_honor_pool(pool: int, players: int, say: Say) -> str:
    share = pool / (HONOR_EACH * players)
    body = (
        icon("honor", 541, 50, 92)
        + text(pool, 541, 54, 30, bold=True)
        + text(say("pool-short" if pool else "pool-empty"), 541, 110, 18, CHALK)
        + rect(494, 126, 94, 8, "#00000066", 4)
        + rect(494, 126, round(94 * share), 8, GOLD, 4)
    )
    return static_piece("pool", say("pool"), body, outline(488, 6, 106, 134))


@memo(32)
def _draw_fixed_card(card: str, n: int, is_sold_out: bool, say: Say) -> Appearance:
    spot, name = Spot(8 + 101 * n, 7, 94), name_of(card, say)
    drawn = card_face(card, name, spot)
    return name, faded(drawn) if is_sold_out else drawn, spot.shape()


@memo(256)
def _draw_centre_deck(count: int, say: Say) -> str:
    drawn = keyed("centre", use("back", 322, 10, 72, 101)) + draw_count(count, 358, 96, 14)
    drawn += text(say("centre-short"), 358, 127, 18, MUTED)
    return static_piece("centre", say("centre"), drawn, Spot(322, 10, 72).shape())


@memo(256)
def _draw_void(top: str, count: int, say: Say) -> str:
    spot, drawn = Spot(406, 10, 72), rect(406, 10, 72, 101, "#00000055", 6, stroke("#ffffff44"))
    if top:
        drawn += faded(card_face(top, name_of(top, say), spot), 0.55)
    drawn += draw_count(count, 442, 96, 14) + text(say("void"), 442, 127, 18, MUTED)
    return static_piece("void", say("void"), drawn, spot.shape())


def draw_harbour(context: RenderContext[View]) -> Part:
    view, say = context.view, context.say.common
    body = [mat(PART, HARBOUR_HEIGHT)]
    for n, card in enumerate(("mystic", "infantry", "cultist")):
        name, look = f"fixed {card}", _draw_fixed_card(card, n, view.piles.get(card) == 0, say)
        if context.is_read_only:
            body.append(static_piece(name, *look))
        else:
            body.append(context.piece(name, *look, do=choices.for_target(context, card)[0]))
    void = _draw_void(view.void[-1] if view.void else "", len(view.void), say)
    body += _draw_centre_deck(view.centre, say), void
    body.append(_draw_honor_pool(view.pool, len(view.players), say))
    return Part("harbour", PART, HARBOUR_HEIGHT, tuple(body), order=4)
