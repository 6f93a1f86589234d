"""A principality as a landscape of cards, which shrink as it grows sideways."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from ludoteca.games.rivals_for_catan.rules.view import Player
from ludoteca.games.rivals_for_catan.table import choices, faces
from ludoteca.games.rivals_for_catan.table.choices import Context
from ludoteca.games.rivals_for_catan.table.faces import Face, Plot
from ludoteca.games.rivals_for_catan.table.icons import SEAT_COLOURS
from ludoteca.games.rivals_for_catan.text.narrator import resource_of
from ludoteca.memo import memo
from ludoteca.scene.parts import Layers, Part, backdrop, keyed, outline, static_piece
from ludoteca.scene.shapes import CHALK, INK, icon, rect, shortened, stroke, text, use
from ludoteca.text import Say

WIDTH, HEIGHT = 1000, 496
_MARGIN, _LARGEST = 8, 132
# The middle row is lower than it is wide.
_MIDDLE = 0.8
# A phone shows at least this many cards across, and enlarges the part beyond the second figure.
_FEWEST_ACROSS, _MOST_ACROSS = 6.2, 8.2


def would_overflow(player: Player, region: str) -> bool:
    return _is_nearly_full(region, player.stock[region], player.doubled)


def _is_nearly_full(store: str, held: int, doubled: tuple[str, ...]) -> bool:
    return store != "cache" and held + (store in doubled) >= 3


class _Grid(NamedTuple):
    columns: int
    size: int
    height: int

    @memo(4096)
    def plot(self, column: int, row: int) -> Plot:
        """Return the box of a card. Row 0 is the middle one, and those above it are negative."""
        columns, size, height = self
        left = (WIDTH - size * columns) // 2 + column * size
        top = (height + 44 - round(_MIDDLE * size)) // 2
        top += round((row - (1 - _MIDDLE) * (row > 0)) * size)
        return Plot(left + 1, top + 1, size - 2, (size if row else round(_MIDDLE * size)) - 2)


@memo(64)
def _fit_grid(towns: int, is_tall: bool) -> _Grid:
    columns, rows = 2 * towns + 1, _MIDDLE + (4 if is_tall else 2)
    size = int(min(_LARGEST, (WIDTH - 2 * _MARGIN) / columns, 436 / rows))
    # A long row of small cards needs less height, which a phone is short of.
    height = HEIGHT if columns <= _MOST_ACROSS else round(rows * size) + 76
    return _Grid(columns, size, min(HEIGHT, height))


class _Style(NamedTuple):
    """What all the cards of one principality are drawn with."""

    seat: int
    grid: _Grid
    marked: tuple[str, ...]
    last_built: str
    say: Say

    def draw_highlight(self, place: str, plot: Plot) -> str:
        if place in self.marked:
            return faces.draw_selected(plot)
        return faces.draw_just_built(plot) if place == self.last_built else ""


class _Centre(NamedTuple):
    """A town or a road, or without a key the place for one."""

    piece: str
    symbol: str
    column: int
    key: str


class _Buildings(NamedTuple):
    # By name, as they are when nothing can be touched.
    static: MappingProxyType[str, str]
    sites: Mapping[str, Face]
    # Those that can be built on.
    centres: tuple[_Centre, ...]


def _centre_face(style: _Style, centre: _Centre, offer: str = "") -> Face:
    plot = style.grid.plot(centre.column, 0)
    label, body, shape = faces.centre_face(
        style.seat, centre.symbol, centre.key, offer, plot, style.say
    )
    highlight = style.draw_highlight(centre.piece.split()[-1], plot) if centre.key else ""
    return label, body + highlight, shape


@memo(192)
def _static_buildings(
    style: _Style,
    towns: tuple[tuple[str, str], ...],
    built: tuple[tuple[str, str], ...],
    open_roads: tuple[str, ...],
    has_roads: bool,
) -> _Buildings:
    seat, grid, cards = style.seat, style.grid, dict(built)
    static, sites, centres = {}, {}, []
    for n, (town, size) in enumerate(towns):
        column = 2 * n + 1
        centres.append(_Centre(f"town {seat} {town}", f"{size}-{seat}", column, town))
        road = _Centre(f"road {seat} {town}-", "road", column - 1, town)
        for each in (centres[-1], road) if n else centres:
            static[each.piece] = static_piece(each.piece, *_centre_face(style, each))
        for number, row in enumerate((-1, 1, -2, 2) if size == "city" else (-1, 1), 1):
            site, plot = f"{town}{number}", grid.plot(column, row)
            label, body, shape = faces.site_face(seat, site, cards.get(site), plot, style.say)
            sites[site] = label, body + style.draw_highlight(site, plot), shape
            static[site] = static_piece(f"site {seat} {site}", *sites[site])
        x, y, _, _ = grid.plot(column, 0)
        letter = (x + grid.size * 0.1, y + grid.size * 0.66, grid.size * 0.17)
        static[town] = backdrop(text(town, *letter, CHALK, bold=True, outline=INK))
    for side, column in (("left", 0), ("right", grid.columns - 1)):
        if side in open_roads or has_roads:
            end = _Centre(f"road {seat} {side}", "road", column, side * (side in open_roads))
            centres.append(end)
            static[end.piece] = static_piece(end.piece, *_centre_face(style, end))
    return _Buildings(MappingProxyType(static), MappingProxyType(sites), tuple(centres))


def _site_pieces(
    context: Context, seat: int, sites: Mapping[str, Face]
) -> Iterator[tuple[str, str]]:
    is_own, is_asked = seat == context.seat, bool(choices.site_action(context, seat, ""))
    for site in sites if is_asked else context.view.players[seat].sites if is_own else ():
        touch = choices.site_action(context, seat, site) if is_asked else ""
        # Losing a card is confirmed on its sheet. Demolishing is there too, but is not urged.
        do = "" if touch.startswith(("lose", "target")) else touch
        can_demolish = is_own and f"demolish {site}" in context.legal
        ask, name = [f"demolish {site}" if can_demolish else touch], f"site {seat} {site}"
        yield site, context.piece(name, *sites[site], do=do, ask=ask, quiet=can_demolish)


def _centre_pieces(
    context: Context, style: _Style, centres: tuple[_Centre, ...]
) -> Iterator[tuple[str, str]]:
    for centre in centres:
        if centre.symbol != "road":
            ask = [f"city {centre.key}"]
        elif centre.key:
            ask = choices.settle_actions(context, centre.key)
        else:
            ask = [f"road {centre.piece.split()[-1]}"]
        offer = "" if context.legal.isdisjoint(ask) else ask[0].split()[0]
        if offer or context.hinted:
            face = _centre_face(style, centre, offer)
            yield centre.piece, context.piece(centre.piece, *face, ask=ask)


def _draw_buildings(context: Context, style: _Style, player: Player) -> Layers:
    towns, built = tuple(player.towns.items()), tuple(player.sites.items())
    has_roads = context.view.supply["road"] > 0
    static, sites, centres = _static_buildings(style, towns, built, player.open_roads, has_roads)
    if context.is_read_only:
        return tuple(static.values())
    drawn = static.copy()
    drawn.update(_site_pieces(context, style.seat, sites))
    if style.seat == context.seat:
        drawn.update(_centre_pieces(context, style, centres))
    return tuple(drawn.values())


@memo(256)
def _store_plots(
    grid: _Grid, upper: tuple[str, ...], lower: tuple[str, ...], cache: str
) -> Mapping[str, Plot]:
    found = {}
    for row, regions in ((-1, upper), (1, lower)):
        for n, region in enumerate(regions):
            found[region] = grid.plot(2 * n, row)
            if region == cache:
                found["cache"] = grid.plot(2 * n, 2 * row)
    return MappingProxyType(found)


@memo(192)
def _static_stores(
    style: _Style,
    layout: tuple[tuple[str, ...], tuple[str, ...], str],
    stock: tuple[tuple[str, int], ...],
    doubled: tuple[str, ...],
    proposal: tuple[str, ...],
    gains: tuple[str, ...],
    roll: int,
) -> tuple[Layers, Mapping[str, Face]]:
    """Return the regions and the Gold Cache as untouchable pieces, and the face of each."""
    static, by_store, held, say = [], {}, dict(stock), style.say
    for store, plot in _store_plots(style.grid, *layout).items():
        is_nearly_full = _is_nearly_full(store, held[store], doubled)
        label, body, shape = faces.store_face(store, held[store], is_nearly_full, plot, say)
        if store in proposal:
            body += faces.draw_change(f"−{proposal.count(store)}", plot, "#b3261e")
        elif gained := gains.count(store):
            chip = faces.draw_change(f"+{gained}", plot, "#17692f")
            body += keyed(f"gain-{store}-{roll}-{gained}", chip, origin=f"die-{roll}")
        by_store[store] = face = label, body + style.draw_highlight(store, plot), shape
        static.append(static_piece(f"store {style.seat} {store}", *face))
    return tuple(static), MappingProxyType(by_store)


def _draw_stores(context: Context, style: _Style, player: Player) -> Layers:
    view, stock = context.view, player.stock
    proposal = tuple(filter(stock.__contains__, view.task.proposal)) if view.task else ()
    gains = tuple(filter(stock.__contains__, view.gains))
    layout, roll = (player.upper, player.lower, player.cache), view.rolled if gains else 0
    static, by_store = _static_stores(
        style, layout, tuple(stock.items()), player.doubled, proposal, gains, roll
    )
    if style.seat != context.seat or context.is_read_only:
        return static
    can_trade, drawn = choices.viewer_task(context) == "act", []
    for store, face in by_store.items():
        do = "" if can_trade else choices.store_action(context, store)
        ask = choices.trades_of(context, resource_of(store)) if can_trade and stock[store] else ()
        drawn.append(context.piece(f"store {style.seat} {store}", *face, do=do, ask=ask))
    return tuple(drawn)


@memo(512)
def _draw_background(
    seat: int, name: str, height: int, advantages: tuple[str, ...], backs: tuple[str, ...], say: Say
) -> Layers:
    """Draw the valley, with the player's name, advantages and the backs of their hand."""
    left, valley = WIDTH // 2 - 250, use("valley", 0, 0, WIDTH, HEIGHT)
    short = shortened(name, 27, 175)
    body = f'<svg width="{WIDTH}" height="{height - 4}">{valley}</svg>'
    body += icon(f"seat-{seat}", left + 20, 28, 40)
    body += text(short, left + 46, 27, 27, CHALK, anchor="start", bold=True, serif=True)
    for n, token in enumerate(advantages):
        x = left + 240 + 48 * n
        disc = keyed(f"token-{token}", icon(f"token-{token}", x, 28, 44))
        body += static_piece(
            f"token {token}", say(f"token-{token}"), disc, outline(x - 24, 4, 48, 48)
        )
    step = min(30, 110 // max(1, len(backs)))
    fan = "".join(use(f"back-{deck}", left + 330 + step * n, 9, 38) for n, deck in enumerate(backs))
    label, shape = say("piece-hand", seat=name), outline(left + 324, 4, 136, 48)
    edge = rect(1, 1, WIDTH - 2, height - 2, "none", 12, stroke(SEAT_COLOURS[seat], 3))
    return body, static_piece(f"hand-of {seat}", label, fan, shape), edge


def draw_principality(context: Context, seat: int, order: int) -> Part:
    task, player, say = context.view.task, context.view.players[seat], context.say.common
    grid = _fit_grid(len(player.towns), bool(player.cache) or "city" in player.towns.values())
    marked = task.marked if task and (task.seat != seat) == (task.kind == "name") else ()
    style, (columns, size, height) = _Style(seat, grid, marked, player.last_built, say), grid
    ground = _draw_background(
        seat, context.say.name(seat), height, player.advantages, player.backs, say
    )
    seen = min(WIDTH, size * max(columns, _FEWEST_ACROSS) + 2 * _MARGIN)
    return Part(
        f"realm-{seat}",
        WIDTH,
        height,
        (ground, _draw_buildings(context, style, player), _draw_stores(context, style, player)),
        order,
        zoom=(WIDTH - 60, 36) if columns > _MOST_ACROSS else None,
        # Cropped to the cards in use, since a phone shows `used` as an aspect and slices the rest.
        used=WIDTH * height / max(seen, 560),
        close_up=round(columns / _MOST_ACROSS, 2) if seat == context.seat and columns > 9 else 0,
    )
