"""Beside the road: a dashboard with its needle, the shop and the running order."""

from collections.abc import Sequence

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, keyed, outline
from ludoteca.drawing.shapes import (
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
    stroke,
    text,
    use,
)
from ludoteca.games.gang_rush_breakout.art import SEAT_COLOURS, dial_angle, on_dial
from ludoteca.games.gang_rush_breakout.bonuses import price_of
from ludoteca.games.gang_rush_breakout.components import BOUNTIES, TOP_SPEED
from ludoteca.games.gang_rush_breakout.dice import free_steers
from ludoteca.games.gang_rush_breakout.forecast import dollars
from ludoteca.games.gang_rush_breakout.state import Car, State
from ludoteca.games.gang_rush_breakout.view import View

WIDTH = 420


def _lamps(car: Car, x: float, y: float, pitch: float) -> str:
    lit = "#5fd070" if car.durability > 1 else "#ff7a5c"
    return "".join(
        circle(
            x + n * pitch,
            y,
            pitch * 0.38,
            lit if n < car.durability else "#17130f",
            stroke("#c9a24e", 1.5),
        )
        for n in range(car.sturdiness)
    )


@recalled
def draw_dashboard(glance: Glance[View], seat: int, *, car: Car) -> Part:
    say, held = glance.say, list(dict.fromkeys(car.bonuses))
    height = 258 + 68 * -(-len(held) // 6)
    body = rect(1, 1, WIDTH - 2, height - 2, "#4a2a1a", 26, stroke(SEAT_COLOURS[seat], 2))
    dial = use("dial", 8, 9, 240) + _needle(car.speed, seat)
    dial += icon("sign-steer", 112, 204, 30) + text(
        free_steers(car, car.speed), 140, 204, 24, bold=True
    )
    body += glance.piece("dial", f"{10 * car.speed} mph", dial, outline(8, 9, 240, 240, 120))
    for speed in range(TOP_SPEED + 1):
        action = f"speed {10 * speed}"
        if action in glance.actions and glance.view.phase in ("speed", "gearbox"):
            x, y = on_dial(speed, 76)
            body += glance.piece(action, "", "", outline(105 + x, 106 + y, 46, 46, 23), do=action)
    name = say(f"car-{car.model}") if car.model else say.name(seat)
    plate = text(name[:14], 332, 28, 21, GOLD, bold=True, serif=True)
    if car.model:
        plate += paragraph(say(f"ability-{car.model}"), 332, 92, 14, 165, CHALK)
    plate += text(say("stat-durability"), 332, 160, 15, MUTED)
    pitch = min(34, 150 / car.sturdiness)
    plate += _lamps(car, 332 - pitch * (car.sturdiness - 1) / 2, 186, pitch)
    plate += icon("banknote", 280, 227, 40) + text(
        dollars(car.cash), 354, 227, 25, CHALK, bold=True
    )
    body += glance.piece(f"car {seat}", name, plate, outline(252, 9, 160, 240))
    for n, tile in enumerate(held):
        x, y = 42 + 67 * (n % 6), 286 + 68 * (n // 6)
        face = icon(f"bonus-{tile}", x, y, 60)
        if car.bonuses.count(tile) > 1:
            face += text("×2", x + 16, y + 18, 19, CHALK, bold=True, outline=INK)
        uses, shape = uses_of(glance, tile), outline(x - 30, y - 30, 60, 60)
        body += glance.piece(f"bonus {tile}", say(f"tile-{tile}"), face, shape, ask=uses)
    return Part("dashboard", WIDTH, height, body, order=4)


def uses_of(glance: Glance[View], tile: str) -> list[str]:
    start = "set " if tile == "loaded" else f"use {tile}"
    return [action for action in glance.actions if action.startswith(start)]


def _needle(speed: int, seat: int) -> str:
    # The clear disc centres the piece on the hub, so that it is seen to swing about it.
    needle = circle(128, 129, 62, "transparent") + path("M123 142L128 68L133 142Z", "#c62f24")
    needle = group(needle, f'transform="rotate({dial_angle(speed)} 128 129)"')
    return keyed(f"needle-{seat}", needle, angle=dial_angle(speed)) + circle(128, 129, 9, INK)


def draw_shop(glance: Glance[View], race: State) -> Part:
    say = glance.say
    body = mat(WIDTH, 164) + text(say("part-shop"), 14, 19, 18, GOLD, anchor="start", serif=True)
    body += text(say("shop-note"), WIDTH - 12, 19, 14, MUTED, anchor="end")
    for slot, tile in enumerate(race.shop):
        x, price = 46 + 82 * (slot + 5 - len(race.shop)), price_of(race, slot)
        name, key = say(f"tile-{tile}"), f"shop-{tile}-{race.shop[slot:].count(tile)}"
        face = keyed(key, icon(f"bonus-{tile}", x, 72, 68)) + text(name, x, 118, 13, CHALK)
        face += rect(x - 31, 131, 62, 24, "#e9d9a8", 5) + text(f"${price}", x, 143, 17, bold=True)
        shape = outline(x - 39, 34, 78, 125)
        body += glance.piece(f"shop {price}", name, face, shape, ask=[f"buy {price}"])
    return Part("shop", WIDTH, 164, body, order=5)


@recalled
def draw_order(glance: Glance[View], *, cars: Sequence[Car], order: Sequence[int]) -> Part:
    say, round_ = glance.say, glance.view.round
    height = 40 + 54 * len(order)
    bounties = " · ".join(f"${cash}" for cash in BOUNTIES[len(order)])
    body = mat(WIDTH, height) + icon("flag", WIDTH - 22, 19, 22)
    body += text(
        say("board-round", number=max(1, round_)), 14, 19, 18, GOLD, anchor="start", serif=True
    )
    body += text(bounties, WIDTH - 40, 19, 15, MUTED, anchor="end")
    for place, seat in enumerate(order):
        car, y, name = cars[seat], 62 + 54 * place, say.name(seat)
        is_last = seat == order[-1] and round_ > 0
        row = rect(6, y - 25, WIDTH - 12, 50, "#d43c3238" if is_last else "#ffffff0e", 8)
        row += icon(f"car-{car.model}-{seat}" if car.model else f"seat-{seat}", 30, y, 46)
        row += text(name[:13], 56, y - 11, 16, SEAT_COLOURS[seat], anchor="start", bold=True)
        row += _lamps(car, 62, y + 12, 14) + text(f"{10 * car.speed} mph", 240, y - 11, 16, CHALK)
        tiles = [*["hazard-ramp"] * car.ramps, *(f"bonus-{tile}" for tile in car.bonuses)]
        pitch = min(22, 100 / max(1, len(tiles)))
        row += "".join(
            icon(tile, 196 + round(pitch * n), y + 12, 21) for n, tile in enumerate(tiles)
        )
        row += "".join(
            faded(icon(f"bonus-{t}", 292 + 14 * n, y - 11, 21), 0.9)
            for n, t in enumerate(car.penalties)
        )
        row += text(dollars(car.cash), WIDTH - 14, y - 10, 19, CHALK, anchor="end", bold=True)
        status = "sunk" if car.sunk else "spun" if car.spun else "last" if is_last else ""
        if status:
            row += text(say(f"board-{status}"), WIDTH - 14, y + 13, 14, "#ffc1b8", anchor="end")
        piece = glance.piece(f"car {seat}", name, row, outline(6, y - 25, WIDTH - 12, 50))
        body += keyed(f"order-{seat}", piece)
    return Part("order", WIDTH, height, body, order=6)
