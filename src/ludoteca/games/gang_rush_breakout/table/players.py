"""Beside the road: a dashboard with its needle, the shop and the running order."""

from collections.abc import Iterator
from math import ceil

from ludoteca.games.gang_rush_breakout.rules.components import BOUNTIES, PRICES, TOP_SPEED
from ludoteca.games.gang_rush_breakout.rules.dice import free_steers
from ludoteca.games.gang_rush_breakout.rules.route_cost import dollars
from ludoteca.games.gang_rush_breakout.rules.state import Car, State
from ludoteca.games.gang_rush_breakout.rules.view import View
from ludoteca.games.gang_rush_breakout.table.art import SEAT_COLOURS, dial_angle, dial_offset
from ludoteca.games.gang_rush_breakout.table.choices import bonus_actions
from ludoteca.memo import memo
from ludoteca.scene.parts import Part, RenderContext, keyed, outline, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    circle,
    faded,
    group,
    icon,
    mat,
    paragraph,
    path,
    rect,
    shortened,
    stroke,
    text,
    use,
)
from ludoteca.text import Say

WIDTH = 420


@memo(512)
def _draw_lamps(durability: int, most: int, x: float, y: float, pitch: float) -> str:
    lit = "#5fd070" if durability > 1 else "#ff7a5c"
    fills = [lit if n < durability else "#17130f" for n in range(most)]
    rim = stroke("#c9a24e", 1.5)
    return "".join(circle(x + n * pitch, y, pitch * 0.38, f, rim) for n, f in enumerate(fills))


def draw_dashboard(context: RenderContext[View], seat: int, car: Car) -> Part:
    say, held = context.say, dict.fromkeys(car.bonuses)
    height = 258 + 68 * ceil(len(held) / 6)
    name = say(f"car-{car.model}") if car.model else say.name(seat)
    body = [
        rect(1, 1, WIDTH - 2, height - 2, "#4a2a1a", 26, stroke(SEAT_COLOURS[seat], 2)),
        _draw_dial(seat, car.speed, free_steers(car, car.speed)),
        *(_speed_pieces(context) if context.view.phase in ("speed", "gearbox") else ()),
        _draw_info(seat, name, car.model, car.durability, car.max_durability, car.cash, say.common),
    ]
    for n, tile in enumerate(held):
        look = _draw_bonus(tile, n, car.bonuses.count(tile), say.common)
        body.append(context.piece(f"bonus {tile}", *look, ask=bonus_actions(context, tile)))
    return Part("dashboard", WIDTH, height, tuple(body), order=4)


@memo(256)
def _draw_dial(seat: int, speed: int, steers: int) -> str:
    dial = use("dial", 8, 9, 240) + _draw_needle(speed, seat)
    dial += icon("sign-steer", 112, 204, 30) + text(steers, 140, 204, 24, bold=True)
    return static_piece("dial", f"{10 * speed} mph", dial, outline(8, 9, 240, 240, 120))


def _speed_pieces(context: RenderContext[View]) -> Iterator[str]:
    for speed in range(TOP_SPEED + 1):
        if (action := f"speed {10 * speed}") in context.legal:
            x, y = dial_offset(speed, 76)
            yield context.piece(action, "", "", outline(105 + x, 106 + y, 46, 46, 23), do=action)


@memo(256)
def _draw_info(
    seat: int, name: str, model: str, durability: int, most: int, cash: int, say: Say
) -> str:
    title = name[:14] if model else shortened(name, 21, 160)
    plate = text(title, 332, 28, 21, GOLD, bold=True, serif=True)
    if model:
        plate += paragraph(say(f"ability-{model}"), 332, 92, 14, 165, CHALK)
    plate += text(say("stat-durability"), 332, 160, 15, MUTED)
    pitch = min(34, 150 / most)
    plate += _draw_lamps(durability, most, 332 - pitch * (most - 1) / 2, 186, pitch)
    plate += icon("banknote", 280, 227, 40) + text(dollars(cash), 354, 227, 25, CHALK, bold=True)
    return static_piece(f"car {seat}", name, plate, outline(252, 9, 160, 240))


@memo(512)
def _draw_bonus(tile: str, place: int, copies: int, say: Say) -> tuple[str, str, str]:
    x, y = 42 + 67 * (place % 6), 286 + 68 * (place // 6)
    face = icon(f"bonus-{tile}", x, y, 60)
    if copies > 1:
        face += text("×2", x + 16, y + 18, 19, CHALK, bold=True, outline=INK)
    return say(f"tile-{tile}"), face, outline(x - 30, y - 30, 60, 60)


def _draw_needle(speed: int, seat: int) -> str:
    # The clear disc centres the piece on the hub, so that it is seen to swing about it.
    needle = circle(128, 129, 62, "transparent") + path("M123 142L128 68L133 142Z", "#c62f24")
    needle = group(needle, f'transform="rotate({dial_angle(speed)} 128 129)"')
    return keyed(f"needle-{seat}", needle, angle=dial_angle(speed)) + circle(128, 129, 9, INK)


def draw_shop(context: RenderContext[View], shop: tuple[str, ...]) -> Part:
    heading, wares = _draw_shop_items(shop, context.say.common)
    pieces = [context.piece(f"shop {price}", *look, ask=[f"buy {price}"]) for price, look in wares]
    return Part("shop", WIDTH, 164, (heading, *pieces), order=5)


@memo(64)
def _draw_shop_items(
    shop: tuple[str, ...], say: Say
) -> tuple[str, tuple[tuple[int, tuple[str, str, str]], ...]]:
    """Return the shop's heading, and each tile's price with its label, body and shape."""
    heading = mat(WIDTH, 164) + text(say("part-shop"), 14, 19, 18, GOLD, anchor="start", serif=True)
    heading += text(say("shop-note"), WIDTH - 12, 19, 14, MUTED, anchor="end")
    wares = []
    for slot, tile in enumerate(shop):
        place = slot + len(PRICES) - len(shop)
        x, price = 46 + 82 * place, PRICES[place]
        name, key = say(f"tile-{tile}"), f"shop-{tile}-{shop[slot:].count(tile)}"
        face = keyed(key, icon(f"bonus-{tile}", x, 72, 68)) + text(name, x, 118, 13, CHALK)
        face += rect(x - 31, 131, 62, 24, "#e9d9a8", 5) + text(f"${price}", x, 143, 17, bold=True)
        wares.append((price, (name, face, outline(x - 39, 34, 78, 125))))
    return heading, tuple(wares)


def draw_running_order(race: State, say: Say) -> Part:
    order = race.standings()
    height, rows = 40 + 54 * len(order), []
    for place, seat in enumerate(order):
        car, is_last = race.cars[seat], seat == order[-1] and race.round > 0
        status = "sunk" if car.sunk else "spun" if car.spun else "last" if is_last else ""
        status = status and say(f"board-{status}")
        rows.append(
            _draw_order_row(
                seat, say.name(seat), place, is_last, status, car.model,
                (car.durability, car.max_durability), car.speed, car.ramps, car.bonuses,
                car.penalties, car.cash,
            )
        )  # fmt: skip
    heading = _draw_order_heading(len(order), height, race.round, say.common)
    return Part("order", WIDTH, height, (heading, *rows), order=6)


@memo(256)
def _draw_order_heading(cars: int, height: int, round_: int, say: Say) -> str:
    title = say("board-round", number=max(1, round_))
    bounties = " · ".join(f"${cash}" for cash in BOUNTIES[cars])
    return (
        mat(WIDTH, height)
        + icon("flag", WIDTH - 22, 19, 22)
        + text(title, 14, 19, 18, GOLD, anchor="start", serif=True)
        + text(bounties, WIDTH - 40, 19, 15, MUTED, anchor="end")
    )


@memo(512)
def _draw_order_row(
    seat: int,
    name: str,
    place: int,
    is_last: bool,
    status: str,
    model: str,
    lamps: tuple[int, int],
    speed: int,
    ramps: int,
    bonuses: tuple[str, ...],
    penalties: tuple[str, ...],
    cash: int,
) -> str:
    y = 62 + 54 * place
    row = rect(6, y - 25, WIDTH - 12, 50, "#d43c3238" if is_last else "#ffffff0e", 8)
    row += icon(f"car-{model}-{seat}" if model else f"seat-{seat}", 30, y, 46)
    short = shortened(name, 16, 145)
    row += text(short, 56, y - 11, 16, SEAT_COLOURS[seat], anchor="start", bold=True)
    row += _draw_lamps(*lamps, 62, y + 12, 14) + text(f"{10 * speed} mph", 240, y - 11, 16, CHALK)
    tiles = [*["hazard-ramp"] * ramps, *(f"bonus-{tile}" for tile in bonuses)]
    pitch = min(22, 100 / max(1, len(tiles)))
    row += "".join(icon(tile, 196 + round(pitch * n), y + 12, 21) for n, tile in enumerate(tiles))
    row += "".join(
        faded(icon(f"bonus-{t}", 292 + 14 * n, y - 11, 21), 0.9) for n, t in enumerate(penalties)
    )
    row += text(dollars(cash), WIDTH - 14, y - 10, 19, CHALK, anchor="end", bold=True)
    if status:
        row += text(status, WIDTH - 14, y + 13, 14, "#ffc1b8", anchor="end")
    piece = static_piece(f"car {seat}", name, row, outline(6, y - 25, WIDTH - 12, 50))
    return keyed(f"order-{seat}", piece)
