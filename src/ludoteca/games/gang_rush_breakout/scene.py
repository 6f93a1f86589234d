"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.drawing.art import Art
from ludoteca.drawing.scene import Glance, Painter, Scene, Sheet, Standings, Stat
from ludoteca.games.gang_rush_breakout import art, bridge, dashboard, sheets, tray
from ludoteca.games.gang_rush_breakout.components import RAMP_VALUE
from ludoteca.games.gang_rush_breakout.driving import bounty_of
from ludoteca.games.gang_rush_breakout.forecast import dollars
from ludoteca.games.gang_rush_breakout.handling import handling
from ludoteca.games.gang_rush_breakout.harm import AIMS
from ludoteca.games.gang_rush_breakout.view import View, race_of
from ludoteca.words import Say


class GangRushPainter(Painter[View]):
    cloth = "#171a22"
    seat_colours = art.SEAT_COLOURS
    aspect = 1.4

    def draw_art(self, canvas: Art) -> None:
        art.draw_art(canvas)

    def scene(self, glance: Glance[View]) -> Scene:
        hand, say = handling(glance), glance.say
        race = hand.race
        shop = [] if race.learning else [dashboard.draw_shop(glance, race)]
        columns = [
            [bridge.draw_bridge(glance, hand)],
            [tray.draw_tray(glance, hand), bridge.draw_road(glance, hand)],
            [dashboard.draw_dashboard(glance, race), *shop, dashboard.draw_order(glance, race)],
        ]
        stats = [
            [
                Stat("banknote", dollars(car.cash), say("stat-cash")),
                Stat("die-speed", 10 * car.speed, say("stat-speed")),
                Stat("die-repair", car.durability, say("stat-durability")),
            ]
            for car in race.cars
        ]
        buttons = ["u-turn", *AIMS, "end"]
        task = say("do-lay-ramp") if hand.tile == "ramp" else say("do-go") if hand.route else ""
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
