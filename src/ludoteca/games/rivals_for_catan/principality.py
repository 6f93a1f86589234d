"""A principality as a landscape of cards, which shrink as it grows sideways."""

from collections import Counter

from ludoteca.drawing.scene import Part, backdrop, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    INK,
    LIT,
    badge,
    faded,
    group,
    icon,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.games.rivals_for_catan import pieces
from ludoteca.games.rivals_for_catan.art import WARNING
from ludoteca.games.rivals_for_catan.figures import SEAT_COLOURS
from ludoteca.games.rivals_for_catan.narration import card_name, resource_of, store_name
from ludoteca.games.rivals_for_catan.pieces import Look
from ludoteca.games.rivals_for_catan.view import Player

WIDTH, HEIGHT = 1000, 496
_MARGIN, _LARGEST = 8, 132
# The middle row is lower than it is wide.
_MIDDLE = 0.8
# A phone shows at least this many cards across, and enlarges the part beyond the second figure.
_FEWEST_ACROSS, _MOST_ACROSS = 6.2, 8.2
_DASHED = f'{stroke("#ffffff4d", 2)} stroke-dasharray="7 7"'


def would_overflow(player: Player, region: str) -> bool:
    return player.stock[region] + (region in player.doubled) >= 3


class _Drawing:
    def __init__(self, glance: Look, seat: int) -> None:
        self.glance, self.seat, self.say = glance, seat, glance.say
        self.player = player = glance.view.players[seat]
        self.is_own = seat == glance.seat
        self.columns = 2 * len(player.towns) + 1
        rows = _MIDDLE + (4 if player.cache or "city" in player.towns.values() else 2)
        self.size = size = int(min(_LARGEST, (WIDTH - 2 * _MARGIN) / self.columns, 436 / rows))
        self.seen = min(WIDTH, size * max(self.columns, _FEWEST_ACROSS) + 2 * _MARGIN)
        self.left = (WIDTH - size * self.columns) // 2
        # A long row of small cards needs less height, which a phone is short of.
        self.height = HEIGHT if self.columns <= _MOST_ACROSS else round(rows * size) + 76
        self.height = min(HEIGHT, self.height)
        self.middle = (self.height + 44 - round(_MIDDLE * size)) // 2
        task = glance.view.task
        self.proposal = Counter(task.proposal if task else ())
        is_marking = task and (task.seat != seat) == (task.kind == "name")
        self.marked = task.marked if task and is_marking else ()

    def corner(self, column: int, row: int) -> tuple[int, int]:
        """Row 0 is the middle one, and those above it are negative."""
        drop = round((row - (1 - _MIDDLE) * (row > 0)) * self.size)
        return self.left + column * self.size + 1, self.middle + drop + 1

    def marks(self, place: str, x: float, y: float, height: float) -> str:
        side = self.size - 2
        if place in self.marked:
            return rect(x + 3, y + 3, side - 6, height - 6, "#ffffff55", 6, stroke("#fff", 6))
        if place == self.player.last_built:
            return rect(
                x, y, side, height, "none", 6, f'{stroke("#fff", 3)} stroke-dasharray="2 7"'
            )
        return ""

    def stock(self, store: str, x: int, y: int) -> str:
        """The count, with what the store has just gained or is about to pay."""
        side, view = self.size - 2, self.glance.view
        held, resource, foot = self.player.stock[store], resource_of(store), round(side * 0.3)
        is_brimming = store != "cache" and would_overflow(self.player, store)
        fill = WARNING if is_brimming else "#fffaf0" if held else "#6f6a5c"
        body = rect(x + 1, y + side - foot, side - 2, foot - 1, fill, 6, stroke(INK, 1.5))
        level = y + side - foot / 2
        body += text(held, x + side * 0.14, level, foot * 0.92, INK if held else CHALK, bold=True)
        for n in range(held):
            body += icon(resource, x + side * (0.38 + 0.23 * n), level, foot * 0.98)
        if not held:
            body += faded(icon(f"chip-{resource}", x + side * 0.84, level, foot * 0.8), 0.6)
        if is_brimming:
            body += icon("warning", x + side * 0.82, y + side * 0.56, side * 0.3)
        spot, radius = (x + side * 0.8, y + side * 0.2), side * 0.17
        if due := self.proposal[store]:
            return body + _tag(f"−{due}", *spot, radius, "#b3261e")
        if gained := view.gains.count(store):
            key = f"gain-{store}-{view.rolled}-{gained}"
            chip = _tag(f"+{gained}", *spot, radius, "#17692f")
            body += keyed(key, chip, origin=f"die-{view.rolled}")
        return body

    def store(self, store: str, body: str, x: int, y: int) -> str:
        glance, side, resource = self.glance, self.size - 2, resource_of(store)
        label = self.say(
            "piece-region",
            place=store_name(store, self.say),
            count=self.player.stock[store],
            resource=self.say(f"resource-{resource}"),
        )
        can_trade = self.is_own and self.player.stock[store]
        return glance.piece(
            f"store {self.seat} {store}",
            label,
            body + self.stock(store, x, y) + self.marks(store, x, y, side),
            outline(x, y, side, side, 6),
            do=pieces.store_touch(glance, store) if self.is_own else "",
            ask=pieces.trades(glance, resource)
            if can_trade and pieces.due(glance) == "act"
            else (),
        )

    def region(self, region: str, column: int, row: int) -> str:
        (x, y), side = self.corner(column, row), self.size - 2
        terrain, number = region.split("-")
        angle = -90 * self.player.stock[region]
        turn = f'transform="rotate({angle} {x + side / 2:g} {y + side / 2:g})"'
        frame = group(use(f"frame-{terrain}", x, y, side), turn)
        face = use(f"land-{terrain}", x, y, side)
        face += icon(f"die-{number}", x + side * 0.23, y + side * 0.23, side * 0.4)
        body = keyed(f"frame-{region}", frame, angle=angle) + keyed(region, face, origin="regions")
        drawn = self.store(region, body, x, y)
        if region == self.player.cache:
            x, y = self.corner(column, 2 * row)
            drawn += self.store("cache", keyed("cache", use("card-gold-cache", x, y, side)), x, y)
        return drawn

    def site(self, site: str, column: int, row: int) -> str:
        (x, y), side, glance = self.corner(column, row), self.size - 2, self.glance
        if card := self.player.sites.get(site):
            label = card_name(card, self.say)
            body = keyed(f"{self.seat}-{site}-{card}", use(f"card-{card}", x, y, side), kind=card)
        else:
            label = self.say("piece-site", site=site)
            body = rect(x + 4, y + 4, side - 8, side - 8, "#00000022", 6, _DASHED)
        touch = pieces.site_touch(glance, self.seat, site)
        # Losing a card is confirmed on its sheet. Demolishing is there too, but is not urged.
        is_grave = touch.startswith(("lose", "target"))
        can_demolish = self.is_own and f"demolish {site}" in glance.actions
        return glance.piece(
            f"site {self.seat} {site}",
            label,
            body + self.marks(site, x, y, side),
            outline(x, y, side, side, 6),
            do="" if is_grave else touch,
            ask=[f"demolish {site}"] if can_demolish else [touch],
            quiet=can_demolish,
        )

    def centre(self, piece: str, symbol: str, column: int, ask: list[str], key: str = "") -> str:
        (x, y), side = self.corner(column, 0), self.size - 2
        height, what = round(_MIDDLE * self.size) - 2, symbol.partition("-")[0]
        ask = ask if self.is_own else []
        body = use(symbol, x, y, side, height)
        is_lit = any(action in self.glance.actions for action in ask)
        if key:
            body = keyed(f"{what}-{self.seat}-{key}", body, origin=f"supply-{what}")
        else:
            body = faded(body, 0.6 if is_lit else 0.13)
            body += rect(x + 4, y + 4, side - 8, height - 8, "none", 6, _DASHED)
        if is_lit:
            # What a touch would build here.
            built = f"{ask[0].split()[0]}-{self.seat}"
            body += use(built, x + side * 0.4, y + 4, side * 0.56, side * 0.45) * bool(key)
            body += badge("+", x + side * 0.4, y + height / 2, side * 0.15, INK, LIT)
        body += self.marks(piece.split()[-1], x, y, height) if key else ""
        shape = outline(x, y, side, height, 6)
        return self.glance.piece(piece, self.say(f"centre-{what}"), body, shape, ask=ask)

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
            x, y = self.corner(column, 0)
            letter = (x + self.size * 0.1, y + self.size * 0.66, self.size * 0.17)
            body += backdrop(text(town, *letter, CHALK, bold=True, outline=INK))
        for side, column in (("left", 0), ("right", self.columns - 1)):
            if side in player.open_roads:
                ask = pieces.foundings(self.glance, side)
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


def _tag(words: str, x: float, y: float, radius: float, fill: str) -> str:
    pill = rect(
        x - radius * 1.1,
        y - radius,
        radius * 2.1,
        radius * 1.7,
        fill,
        radius * 0.6,
        stroke(CHALK, 2),
    )
    return pill + text(words, x - radius * 0.05, y - radius * 0.15, radius * 1.25, CHALK, bold=True)


def draw_principality(glance: Look, seat: int, order: int) -> Part:
    drawing, colour = _Drawing(glance, seat), SEAT_COLOURS[seat]
    player, seen = drawing.player, max(drawing.seen, 560)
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
