"""A principality as a landscape of cards, which shrink as it grows sideways."""

from typing import NamedTuple

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Part, backdrop, inert, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    INK,
    icon,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.games.rivals_for_catan import pieces, plots
from ludoteca.games.rivals_for_catan.figures import SEAT_COLOURS
from ludoteca.games.rivals_for_catan.narration import resource_of
from ludoteca.games.rivals_for_catan.pieces import Look
from ludoteca.games.rivals_for_catan.plots import Plot
from ludoteca.games.rivals_for_catan.view import Player
from ludoteca.memo import memo

WIDTH, HEIGHT = 1000, 496
_MARGIN, _LARGEST = 8, 132
# The middle row is lower than it is wide.
_MIDDLE = 0.8
# A phone shows at least this many cards across, and enlarges the part beyond the second figure.
_FEWEST_ACROSS, _MOST_ACROSS = 6.2, 8.2


def would_overflow(player: Player, region: str) -> bool:
    return player.stock[region] + (region in player.doubled) >= 3


class _News(NamedTuple):
    """What the decision in hand and the last roll mean for one principality."""

    marked: tuple[str, ...]
    proposal: list[str]
    gains: list[str]
    # Whether the viewer is choosing one of its sites, as its owner's rival.
    is_target: bool


@memo(4096)
def _plot(left: int, middle: int, row: int, size: int) -> Plot:
    """Row 0 is the middle one, and those above it are negative."""
    drop = round((row - (1 - _MIDDLE) * (row > 0)) * size)
    return Plot(left + 1, middle + drop + 1, size - 2, (size if row else round(_MIDDLE * size)) - 2)


class _Drawing:
    def __init__(self, glance: Look, seat: int, player: Player, news: _News) -> None:
        self.glance, self.seat, self.say = glance, seat, glance.say
        self.player, self.news = player, news
        self.is_own = seat == glance.seat
        self.can_act = self.is_own and not glance.is_idle
        self.columns = 2 * len(player.towns) + 1
        rows = _MIDDLE + (4 if player.cache or "city" in player.towns.values() else 2)
        self.size = size = int(min(_LARGEST, (WIDTH - 2 * _MARGIN) / self.columns, 436 / rows))
        self.seen = min(WIDTH, size * max(self.columns, _FEWEST_ACROSS) + 2 * _MARGIN)
        self.left = (WIDTH - size * self.columns) // 2
        # A long row of small cards needs less height, which a phone is short of.
        self.height = HEIGHT if self.columns <= _MOST_ACROSS else round(rows * size) + 76
        self.height = min(HEIGHT, self.height)
        self.middle = (self.height + 44 - round(_MIDDLE * size)) // 2

    def plot(self, column: int, row: int) -> Plot:
        return _plot(self.left + column * self.size, self.middle, row, self.size)

    def marks(self, place: str, plot: Plot) -> str:
        if place in self.news.marked:
            return plots.marked(plot)
        return plots.just_built(plot) if place == self.player.last_built else ""

    def store(self, store: str, plot: Plot) -> str:
        glance, held, news = self.glance, self.player.stock[store], self.news
        is_brimming = store != "cache" and would_overflow(self.player, store)
        label, body, shape = plots.store(store, held, is_brimming, plot, self.say.common)
        if due := news.proposal.count(store):
            body += plots.tag(f"−{due}", plot, "#b3261e")
        elif gained := news.gains.count(store):
            roll, chip = glance.view.rolled, plots.tag(f"+{gained}", plot, "#17692f")
            body += keyed(f"gain-{store}-{roll}-{gained}", chip, origin=f"die-{roll}")
        name, body = f"store {self.seat} {store}", body + self.marks(store, plot)
        if not self.can_act:
            return inert(name, label, body, shape)
        can_trade = held and pieces.due(glance) == "act"
        ask = pieces.trades(glance, resource_of(store)) if can_trade else ()
        return glance.piece(name, label, body, shape, do=pieces.store_touch(glance, store), ask=ask)

    def region(self, region: str, column: int, row: int) -> str:
        drawn = self.store(region, self.plot(column, row))
        if region == self.player.cache:
            drawn += self.store("cache", self.plot(column, 2 * row))
        return drawn

    def site(self, site: str, column: int, row: int) -> str:
        glance, plot, card = self.glance, self.plot(column, row), self.player.sites.get(site)
        label, body, shape = plots.site(self.seat, site, card, plot, self.say.common)
        name, body = f"site {self.seat} {site}", body + self.marks(site, plot)
        if not (self.can_act or self.news.is_target):
            return inert(name, label, body, shape)
        touch = pieces.site_touch(glance, self.seat, site)
        # Losing a card is confirmed on its sheet. Demolishing is there too, but is not urged.
        is_grave = touch.startswith(("lose", "target"))
        can_demolish = self.is_own and f"demolish {site}" in glance.legal
        return glance.piece(
            name,
            label,
            body,
            shape,
            do="" if is_grave else touch,
            ask=[f"demolish {site}"] if can_demolish else [touch],
            quiet=can_demolish,
        )

    def centre(self, piece: str, symbol: str, column: int, ask: list[str], key: str = "") -> str:
        plot, ask = self.plot(column, 0), ask if self.can_act else []
        offer = ask[0].split()[0] if ask and not self.glance.legal.isdisjoint(ask) else ""
        label, body, shape = plots.centre(self.seat, symbol, key, offer, plot, self.say.common)
        body += self.marks(piece.split()[-1], plot) if key else ""
        return self.glance.piece(piece, label, body, shape, ask=ask)

    def towns(self) -> str:
        body, player, seat = "", self.player, self.seat
        for n, (town, size) in enumerate(player.towns.items()):
            column = 2 * n + 1
            ask = [f"city {town}"]
            body += self.centre(f"town {seat} {town}", f"{size}-{seat}", column, ask, town)
            if n:
                body += self.centre(f"road {seat} {town}-", "road", column - 1, [], town)
            rows = (-1, 1, -2, 2) if size == "city" else (-1, 1)
            body += "".join(self.site(f"{town}{s}", column, row) for s, row in enumerate(rows, 1))
            x, y, _, _ = self.plot(column, 0)
            letter = (x + self.size * 0.1, y + self.size * 0.66, self.size * 0.17)
            body += backdrop(text(town, *letter, CHALK, bold=True, outline=INK))
        for side, column in (("left", 0), ("right", self.columns - 1)):
            if side in player.open_roads:
                ask = pieces.foundings(self.glance, side) if self.can_act else []
                body += self.centre(f"road {seat} {side}", "road", column, ask, side)
            elif self.glance.view.supply["road"]:
                body += self.centre(f"road {seat} {side}", "road", column, [f"road {side}"])
        return body

    def heading(self) -> str:
        """The name, the advantages and the backs of the hand, about the middle."""
        glance, say, player, seat = self.glance, self.say, self.player, self.seat
        name, left = say.name(seat), WIDTH // 2 - 250
        body = icon(f"seat-{seat}", left + 20, 28, 40)
        name = name if len(name) < 12 else f"{name[:10]}…"
        body += text(name, left + 46, 27, 27, CHALK, anchor="start", bold=True, serif=True)
        for n, token in enumerate(player.advantages):
            x = left + 240 + 48 * n
            disc = keyed(f"token-{token}", icon(f"token-{token}", x, 28, 44))
            body += glance.piece(
                f"token {token}", say(f"token-{token}"), disc, outline(x - 24, 4, 48, 48)
            )
        step = min(30, 110 // max(1, len(player.backs)))
        backs = "".join(
            use(f"back-{deck}", left + 330 + step * n, 9, 38) for n, deck in enumerate(player.backs)
        )
        label = say("piece-hand", seat=say.name(seat))
        return body + glance.piece(f"hand-of {seat}", label, backs, outline(left + 324, 4, 136, 48))


def draw_principality(glance: Look, seat: int, order: int) -> Part:
    view, task, player = glance.view, glance.view.task, glance.view.players[seat]
    news = _News(
        marked=task.marked if task and (task.seat != seat) == (task.kind == "name") else (),
        proposal=[store for store in task.proposal if store in player.stock] if task else [],
        gains=[store for store in view.gains if store in player.stock],
        is_target=seat != glance.seat and pieces.due(glance) in ("burn", "name"),
    )
    return _principality(glance, seat, order, player=player, news=news)


@recalled
def _principality(glance: Look, seat: int, order: int, *, player: Player, news: _News) -> Part:
    drawing, colour = _Drawing(glance, seat, player, news), SEAT_COLOURS[seat]
    seen = max(drawing.seen, 560)
    height, valley = drawing.height, use("valley", 0, 0, WIDTH, HEIGHT)
    body = f'<svg width="{WIDTH}" height="{height - 4}">{valley}</svg>' + drawing.heading()
    body += rect(1, 1, WIDTH - 2, height - 2, "none", 12, stroke(colour, 3))
    body += drawing.towns()
    for row, regions in ((-1, player.upper), (1, player.lower)):
        body += "".join(drawing.region(region, 2 * n, row) for n, region in enumerate(regions))
    is_wide = drawing.columns > _MOST_ACROSS
    # Cropped to the cards in use, since a phone shows `used` as an aspect and slices the rest.
    used = WIDTH * height / seen
    return Part(
        f"realm-{seat}",
        WIDTH,
        height,
        body,
        order,
        zoom=(WIDTH - 60, 36) if is_wide else None,
        used=used,
        close_up=round(drawing.columns / _MOST_ACROSS, 2)
        if drawing.is_own and drawing.columns > 9
        else 0,
    )
