"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.games.gang_rush_breakout.rules.components import RAMP_VALUE
from ludoteca.games.gang_rush_breakout.rules.damage import AIMS
from ludoteca.games.gang_rush_breakout.rules.driving import bounty_of
from ludoteca.games.gang_rush_breakout.rules.route_cost import dollars
from ludoteca.games.gang_rush_breakout.rules.state import State
from ludoteca.games.gang_rush_breakout.rules.view import View, state_from_view
from ludoteca.games.gang_rush_breakout.table import art, board, players, sheets, tray
from ludoteca.games.gang_rush_breakout.table.choices import selection_of
from ludoteca.memo import memo
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Part, RenderContext, Renderer, Scene, Standings, Stat
from ludoteca.text import Say

_BUTTONS = ("u-turn", *AIMS, "end")


def _draw_race(context: RenderContext[View]) -> tuple[Part, Part, Part, list[Part], str]:
    """Return the bridge, the tray, the road, the shop if any, and the selection's prompt."""
    chosen, say = selection_of(context), context.say
    task = say("do-lay-ramp") if chosen.tile == "ramp" else say("do-go") if chosen.route else ""
    whole, road = board.draw_bridge(context, chosen), board.draw_road(context, chosen)
    shop = [] if chosen.race.learning else [players.draw_shop(context, chosen.race.shop)]
    return whole, tray.draw_tray(context, chosen), road, shop, task


@cached_part
def _draw_read_only_race(
    context: RenderContext[View], *, view: View
) -> tuple[Part, Part, Part, list[Part], str]:
    """Draw the race once for all waiting seats. Passing `view` makes it the cache's key."""
    return _draw_race(RenderContext(view, None, (), context.say, context.narrator))


@cached_part
def _shared_parts(
    context: RenderContext[View], *, view: View
) -> tuple[State, Part, list[tuple[Stat, ...]]]:
    """Return the state, the running order and the seats' stats, which all seats share."""
    race, say = state_from_view(view), context.say
    stats = [_seat_stats(car.cash, car.speed, car.durability, say.common) for car in race.cars]
    return race, players.draw_running_order(race, say), stats


@memo(512)
def _seat_stats(cash: int, speed: int, durability: int, say: Say) -> tuple[Stat, ...]:
    return (
        Stat("banknote", dollars(cash), say("stat-cash")),
        Stat("die-speed", 10 * speed, say("stat-speed")),
        Stat("die-repair", durability, say("stat-durability")),
    )


class GangRushRenderer(Renderer[View]):
    cloth = "#171a22"
    seat_colours = art.SEAT_COLOURS
    aspect = 1.4
    draw_art = staticmethod(art.draw_art)
    sheet = staticmethod(sheets.open_piece)  # type: ignore[assignment]

    def parts(self, context: RenderContext[View]) -> Scene:
        view = context.view
        race, order, stats = _shared_parts(context, view=view)
        is_waiting = context.is_read_only and not context.picked
        driving = _draw_read_only_race(context, view=view) if is_waiting else _draw_race(context)
        whole, decision, road, shop, task = driving
        seat = race.mover if context.seat is None else context.seat
        own = players.draw_dashboard(context, seat, race.cars[seat])
        return Scene([[whole], [decision, road], [own, *shop, order]], stats, _BUTTONS, task=task)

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
