"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.drawing.art import Art
from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Painter, Part, Scene, Sheet, Standings, Stat
from ludoteca.games.gang_rush_breakout import art, bridge, dashboard, sheets, tray
from ludoteca.games.gang_rush_breakout.components import RAMP_VALUE
from ludoteca.games.gang_rush_breakout.driving import bounty_of
from ludoteca.games.gang_rush_breakout.forecast import dollars
from ludoteca.games.gang_rush_breakout.handling import handling
from ludoteca.games.gang_rush_breakout.harm import AIMS
from ludoteca.games.gang_rush_breakout.view import View, race_of
from ludoteca.words import Say


@recalled
def _driving(glance: Glance[View]) -> tuple[Part, Part, Part, str]:
    """The bridge, the tray and the road, and what to do with whatever is in hand."""
    hand, say = handling(glance), glance.say
    task = say("do-lay-ramp") if hand.tile == "ramp" else say("do-go") if hand.route else ""
    whole, road = bridge.draw_bridge(glance, hand), bridge.draw_road(glance, hand)
    return whole, tray.draw_tray(glance, hand), road, task


class GangRushPainter(Painter[View]):
    cloth = "#171a22"
    seat_colours = art.SEAT_COLOURS
    aspect = 1.4

    def draw_art(self, canvas: Art) -> None:
        art.draw_art(canvas)

    def scene(self, glance: Glance[View]) -> Scene:
        view, say = glance.view, glance.say
        race, (whole, decision, road, task) = race_of(view), _driving(glance)
        seat = race.mover if glance.seat is None else glance.seat
        shop = [] if race.learning else [dashboard.draw_shop(glance, race)]
        own = dashboard.draw_dashboard(glance, seat, car=race.cars[seat])
        order = dashboard.draw_order(glance, cars=race.cars, order=race.standings())
        columns = [[whole], [decision, road], [own, *shop, order]]
        stats = [
            [
                Stat("banknote", dollars(car.cash), say("stat-cash")),
                Stat("die-speed", 10 * car.speed, say("stat-speed")),
                Stat("die-repair", car.durability, say("stat-durability")),
            ]
            for car in race.cars
        ]
        buttons = ["u-turn", *AIMS, "end"]
        return Scene(columns, stats, buttons, task=task)

    def sheet(self, glance: Glance[View], piece: str) -> Sheet:
        return sheets.open_piece(glance, piece)

    def standings(self, view: View, say: Say) -> Standings:
        race = race_of(view)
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
