"""The map: towns, merchants, links, the markets and the income track."""

from functools import cache

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.map import (
    LOCATIONS,
    MERCHANTS,
    ROUTES,
    SLOTS,
    SPACE_IDS,
    Slot,
)
from ludoteca.games.brass_birmingham.rules.view import Industry, View
from ludoteca.games.brass_birmingham.table import overlays
from ludoteca.games.brass_birmingham.table.choices import Context, Lit
from ludoteca.games.brass_birmingham.table.faces import draw_owned_tile, slot_symbol
from ludoteca.games.brass_birmingham.table.icons import SEAT_COLOURS
from ludoteca.games.brass_birmingham.table.positions import (
    BANNERS,
    LINK_SPOTS,
    MARKETS,
    PATHS,
    PLATES,
    SIDE,
    SPOTS,
    TILE,
    plate_width,
    track_spot,
)
from ludoteca.games.brass_birmingham.text import narrator
from ludoteca.memo import memo
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Layers, Part, backdrop_layers, keyed, outline, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    LIT,
    Point,
    circle,
    faded,
    icon,
    line,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.text import Say

_ON_THE_MAP = frozenset((*SPOTS, *LINK_SPOTS))


def _tile_outline(spot: Point, radius: float = 6) -> str:
    return outline(spot[0] - TILE / 2, spot[1] - TILE / 2, TILE, TILE, radius)


def _draw_price_tag(label: str, x: float, y: float) -> str:
    width = 10 + 11.5 * len(label)
    tag = rect(x - width / 2, y - 11, width, 22, LIT, 11, stroke(INK, 2))
    return tag + text(label, x, y, 17, bold=True)


def _draw_cubes(resource: str, cubes: int, x: float, y: float) -> str:
    step = min(17, 36 / max(cubes - 1, 1))
    row = "".join(icon(f"cube-{resource}", x - 17 + step * n, y + 17, 18) for n in range(cubes))
    return (
        row if cubes < 4 else row + text(cubes, x + 17, y + 16, 17, "#fff", bold=True, outline=INK)
    )


def _draw_empty_slot(slot: Slot, light: str) -> str:
    x, y = SPOTS[slot.id]
    body = icon(slot_symbol(slot.takes), x, y, TILE)
    if light == "lit":
        return rect(x - 31, y - 31, 62, 62, "#ffe27a99", 11) + body
    return body + rect(x - 24, y - 24, 48, 48, "#15110d66", 4) if light else body


@memo(4096)
def _slot_face(slot: Slot, built: Industry | None, light: str) -> tuple[str, str]:
    """Return the markup and outline of a slot, whose `light` is "lit", "dim" or ""."""
    x, y = SPOTS[slot.id]
    if not built:
        return _draw_empty_slot(slot, light), _tile_outline((x, y))
    body = draw_owned_tile(built.tile, built.owner, built.flipped, x, y, TILE)
    key = f"{slot.id}-{built.owner}-{built.tile}"
    body = keyed(key, body, origin=f"stack-{built.owner}-{built.tile.partition('-')[0]}")
    if built.cubes:
        body += _draw_cubes(c.RESOURCES[c.TILE_OF[built.tile].industry], built.cubes, x, y)
    return body, _tile_outline((x, y))


@cached_part
def _draw_slots(context: Context, *, lit: Lit) -> Layers:
    view, unlit, pieces = context.view, "dim" if lit else "", []
    for slot in SLOTS:
        actions, label = lit.get(slot.id, ()), narrator.describe_slot(view, slot, context.say)
        body, shape = _slot_face(slot, view.slots.get(slot.id), "lit" if actions else unlit)
        do = actions[0] if len(actions) == 1 else ""
        pieces.append(context.piece(f"slot {slot.id}", label, body, shape, do=do, ask=actions))
    return tuple(pieces)


@cache
def _draw_link_tile(route: str, era: str, owner: int) -> str:
    x, y = LINK_SPOTS[route]
    body = (
        rect(x - 24, y - 13, 48, 29, "#000000a0", 9)
        + rect(x - 24, y - 15, 48, 28, SEAT_COLOURS[owner], 9, stroke(INK, 2))
        + icon(era, x - 6, y - 1, 28)
        + icon(f"emblem-{owner}", x + 15, y - 1, 11)
    )
    return keyed(f"{era}-{route}", body, origin=f"player-{owner}")


@cache
def _empty_route_face(route: str) -> tuple[str, str]:
    """Return the markup and outline of the place for a route's link tile."""
    x, y = LINK_SPOTS[route]
    dot = circle(x, y, 7, "#f4ead2", stroke("#3a3226", 2.5))
    return dot, outline(x - 25, y - 17, 50, 34, 12)


def _draw_route(context: Context, route: str, lit: Lit) -> str:
    view, (dot, shape) = context.view, _empty_route_face(route)
    owner, action = view.links.get(route), lit.get(route, [""])[0]
    body = dot if owner is None else _draw_link_tile(route, view.era, owner)
    if action:
        x, y = LINK_SPOTS[route]
        body = rect(x - 25, y - 17, 50, 34, "#2a2118", 12)
        body += text(f"£{view.offers[action].price}", x, y, 19, LIT, bold=True)
    label = narrator.describe_route(view, route, context.say)
    return context.piece(f"route {route}", label, body, shape, do=action)


@cached_part
def _draw_routes(context: Context, *, lit: Lit) -> Layers:
    era = c.ERAS.index(context.view.era)
    return tuple([_draw_route(context, route.id, lit) for route in ROUTES if era in route.eras])


def _plate_face(location: str, name: str) -> tuple[str, str]:
    """Return the markup and outline of a location's name, with any merchant's bonus."""
    (x, y), width = PLATES[location], plate_width(location)
    box = (x - width / 2, y - 11, width, 23)
    colour = BANNERS.get(location, "#2d2925" if location in MERCHANTS else "#4b5a2c")
    body = rect(*box, colour, 5, stroke(GOLD if location in MERCHANTS else "#15110d", 1.5))
    body += text(name, x, y, 17, CHALK, bold=True, serif=True)
    if merchant := MERCHANTS.get(location):
        symbol = {"money": "coin", "develop": "action-develop"}.get(merchant.bonus, merchant.bonus)
        body += icon("link-point", x - 44, y + 25, 18) + icon("link-point", x - 27, y + 25, 18)
        body += icon("cube-beer", x + 3, y + 25, 17) + text("=", x + 18, y + 24, 14, bold=True)
        body += icon(symbol, x + 38, y + 26, 26)
        if merchant.bonus != "develop":
            ink = GOLD if merchant.bonus == "vp" else INK
            body += text(merchant.amount, x + 38, y + 27, 16, ink, bold=True)
    return body, outline(*box, 5)


def _draw_location(context: Context, location: str) -> str:
    say = context.say
    name = say("farm") if "farm" in location else location.title()
    label = say("show-connected", location=narrator.location_name(location, say))
    return context.piece(f"town {location}", label, *_plate_face(location, name), inspectable=True)


@cached_part
def _draw_locations(context: Context) -> Layers:
    return tuple([_draw_location(context, location) for location in LOCATIONS])


def _draw_merchant_space(context: Context, space: str, lit: Lit) -> str:
    (x, y), merchant = SPOTS[space], context.view.merchants.get(space)
    body = icon(f"merchant-{merchant.buys if merchant else 'closed'}", x, y, TILE)
    if merchant and merchant.barrel:
        body += keyed(f"barrel-{space}", icon("cube-beer", x + 17, y + 16, 22))
    label = narrator.describe_merchant_space(context.view, space, context.say)
    action = lit.get(space, [""])[0]
    return context.piece(f"space {space}", label, body, _tile_outline((x, y), 16), do=action)


@cached_part
def _draw_merchant_spaces(context: Context, *, lit: Lit) -> Layers:
    return tuple([_draw_merchant_space(context, space, lit) for space in SPACE_IDS])


@cache
def _draw_market(industry: int, cubes: int, say: Say) -> str:
    name, rows = c.INDUSTRIES[industry], c.MARKET_SPACES[industry] // 2
    x, y = MARKETS[name]
    box = (x - 2, y, 68, 62 + 24 * rows)
    body = rect(*box, "#2d2925", 8, stroke("#b98a2e", 2)) + icon(name, x + 32, y + 19, 28)
    body += text(f"£{rows + 1} ∞", x + 32, y + 47, 14, GOLD)
    for space in range(2 * rows):
        across, down = x + 29 + 22 * (space % 2), y + 70 + 24 * (space // 2)
        if space % 2 == 0:
            body += text(rows - space // 2, x + 9, down, 15, GOLD, bold=True)
        body += rect(across - 9, down - 9, 18, 18, "#5c5445", 3)
        if space < cubes:
            body += keyed(f"{name}-{space}", icon(f"cube-{name}", across, down, 21))
    label = narrator.describe_market(industry, cubes, say)
    return static_piece(f"market {name}", label, body, outline(*box))


@cached_part
def _draw_map_pieces(context: Context, *, lit: Lit) -> Layers:
    slots, spaces = _draw_slots(context, lit=lit), _draw_merchant_spaces(context, lit=lit)
    return slots, spaces, _draw_locations(context), _draw_routes(context, lit=lit)


@memo(1024)
def _draw_income_markers(*spaces: int) -> Layers:
    markers = []
    for seat, space in enumerate(spaces):
        x, y = track_spot(space)
        # Markers on one space stand side by side, from the edge inwards.
        shift = 20 * spaces[:seat].count(space)
        across, down = ((1, 0), (0, 1), (-1, 0), (0, -1))[space // 25]
        marker = icon(f"seat-{seat}", x + across * shift, y + down * shift, 30)
        markers.append(keyed(f"income-{seat}", marker))
    return tuple(markers)


def _draw_build_prices(view: View, lit: Lit) -> str:
    tags = ""
    for place, actions in lit.items():
        if place in SPOTS and actions[0] in view.offers:
            (x, y), prices = SPOTS[place], sorted({view.offers[a].price for a in actions})
            tags += _draw_price_tag(f"£{prices[0]}{'+' * (len(prices) > 1)}", x, y + 18)
    return tags


@cache
def _draw_built_route(route: str, owner: int) -> str:
    return line(PATHS[route], INK, 13) + line(PATHS[route], SEAT_COLOURS[owner], 8)


@cache
def _draw_background(era: str, is_dimmed: bool) -> str:
    """Draw the countryside and its routes, dimmed if lit pieces must stand out."""
    veil = faded(rect(34, 34, SIDE - 68, SIDE - 68, "#15110d"), 0.42)
    return use("land", 0, 0, SIDE) + use(f"ways-{era}", 0, 0, SIDE) + veil * is_dimmed


def draw_map(context: Context, lit: Lit, order: int) -> Part:
    view, say = context.view, context.say.common
    lit = {place: actions for place, actions in lit.items() if place in _ON_THE_MAP}
    markers = _draw_income_markers(*[player.space for player in view.players])
    layers = (
        backdrop_layers(_draw_background(view.era, bool(lit)), overlays.draw_connections(context)),
        backdrop_layers(*map(_draw_built_route, view.links, view.links.values())),
        _draw_map_pieces(context, lit=lit),
        _draw_market(c.COAL, view.coal, say),
        _draw_market(c.IRON, view.iron, say),
        backdrop_layers(markers, overlays.draw_annotations(context), _draw_build_prices(view, lit)),
    )
    return Part("map", SIDE, SIDE, layers, order, zoom=(110, 215))
