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
from ludoteca.games.gang_rush_breakout.state import State
from ludoteca.games.gang_rush_breakout.view import View, race_of
from ludoteca.memo import memo
from ludoteca.words import Say

_BUTTONS = ("u-turn", *AIMS, "end")


def _driving(glance: Glance[View]) -> tuple[Part, Part, Part, list[Part], str]:
    """The bridge, the tray, the road, the shop if any, and what to do with whatever is in hand."""
    hand, say = handling(glance), glance.say
    task = say("do-lay-ramp") if hand.tile == "ramp" else say("do-go") if hand.route else ""
    whole, road = bridge.draw_bridge(glance, hand), bridge.draw_road(glance, hand)
    shop = [] if hand.race.learning else [dashboard.draw_shop(glance, hand.race.shop)]
    return whole, tray.draw_tray(glance, hand), road, shop, task


@recalled
def _waiting(glance: Glance[View], *, view: View) -> tuple[Part, Part, Part, list[Part], str]:
    """Drawn once for all who wait. Being handed the view, it is not watched field by field."""
    return _driving(Glance(view, None, (), glance.say, glance.narrator))


@recalled
def _field(glance: Glance[View], *, view: View) -> tuple[State, Part, list[tuple[Stat, ...]]]:
    """What is the same for everyone: the race, its running order and the panels."""
    race, say = race_of(view), glance.say
    stats = [_stats(car.cash, car.speed, car.durability, say.common) for car in race.cars]
    return race, dashboard.draw_order(race, say), stats


@memo(512)
def _stats(cash: int, speed: int, durability: int, say: Say) -> tuple[Stat, ...]:
    return (
        Stat("banknote", dollars(cash), say("stat-cash")),
        Stat("die-speed", 10 * speed, say("stat-speed")),
        Stat("die-repair", durability, say("stat-durability")),
    )


class GangRushPainter(Painter[View]):
    cloth = "#171a22"
    seat_colours = art.SEAT_COLOURS
    aspect = 1.4

    def draw_art(self, canvas: Art) -> None:
        art.draw_art(canvas)

    def scene(self, glance: Glance[View]) -> Scene:
        view = glance.view
        race, order, stats = _field(glance, view=view)
        is_waiting = glance.is_idle and not glance.picked
        driving = _waiting(glance, view=view) if is_waiting else _driving(glance)
        whole, decision, road, shop, task = driving
        seat = race.mover if glance.seat is None else glance.seat
        own = dashboard.draw_dashboard(glance, seat, race.cars[seat])
        return Scene([[whole], [decision, road], [own, *shop, order]], stats, _BUTTONS, task=task)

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
