"""The layout of the table, the players' panels and the end screen."""

from collections.abc import Iterator

from ludoteca.games.gang_rush_breakout.rules.components import RAMP_VALUE
from ludoteca.games.gang_rush_breakout.rules.driving import bounty_of
from ludoteca.games.gang_rush_breakout.rules.route_cost import dollars
from ludoteca.games.gang_rush_breakout.rules.view import View, state_from_view
from ludoteca.games.gang_rush_breakout.table import (
    art,
    board,
    choices,
    effects,
    players,
    sheets,
    tray,
)
from ludoteca.kit.table import RenderContext, Renderer, Scene, Standings, Stat, Zone
from ludoteca.kit.text import Say


class GangRushRenderer(Renderer[View]):
    cloth = "#171a22"
    seat_colours = art.SEAT_COLOURS
    former_parts = (("road", "track"), ("dashboard", "order"))
    draw_art = staticmethod(art.draw_art)
    choices = staticmethod(choices.choices)
    effects = staticmethod(effects.effects)
    sheet = staticmethod(sheets.sheet)

    def scene(self, view: View, say: Say) -> Scene:
        race, common = state_from_view(view), say.common
        zones = [
            board.track_zone(race, common),
            players.bridge_zone(race, common),
            tray.tray_zone(race, common),
            players.shop_zone(race, common),
            players.order_zone(race, say),
        ]
        stats = []
        for seat, car in enumerate(race.cars):
            nodes = list(players.car_nodes(race, seat, common))
            zones.append(Zone(f"car-{seat}", say("part-car"), "aside", nodes, seat=seat))
            stats.append(
                (
                    Stat("banknote", car.cash, say("stat-cash")),
                    Stat("die-speed", 10 * car.speed, say("stat-speed")),
                    Stat("die-repair", car.durability, say("stat-durability")),
                )
            )
        return Scene(zones, stats, board.focus(race))

    def private_zones(self, context: RenderContext[View], seat: int) -> Iterator[Zone]:
        race, say = state_from_view(context.view), context.say.common
        yield Zone(f"car-{seat}", say("part-car"), "aside", (), seat=seat)
        yield players.dashboard_zone(race, seat, say)

    def zones_to_open(self, context: RenderContext[View], seat: int) -> list[str]:
        return ["shop"] if any(action.startswith("buy") for action in context.actions) else []

    def standings(self, view: View, say: Say) -> Standings:
        race = state_from_view(view)
        order, cars = race.standings(), list(enumerate(race.cars))
        money = {
            "bounty": [bounty_of(race, seat) for seat, _ in cars],
            "sales": [car.sales for _, car in cars],
            "ramps": [RAMP_VALUE * car.ramps for _, car in cars],
            "rest": [car.cash - car.sales - bounty_of(race, seat) for seat, car in cars],
            "total": [car.cash + RAMP_VALUE * car.ramps for _, car in cars],
        }
        places = [say("stat-out") if n == order[-1] else str(order.index(n) + 1) for n, _ in cars]
        rows = [(say(f"stat-{name}"), [*map(dollars, sums)]) for name, sums in money.items()]
        reason = say("ending", seat=say.name(order[-1])) if view.phase == "over" else ""
        return Standings(reason, [(say("stat-place"), places), *rows])
