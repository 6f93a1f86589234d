"""The detail sheet that opens for each piece."""

from ludoteca.games.gang_rush_breakout.rules.bonuses import tile_at_price
from ludoteca.games.gang_rush_breakout.rules.components import (
    AHEAD,
    BONUSES,
    CARS,
    FINISH,
    LANES,
    NAMES,
    SPACES,
)
from ludoteca.games.gang_rush_breakout.rules.driving import every_route
from ludoteca.games.gang_rush_breakout.rules.route_cost import dollars, route_end
from ludoteca.games.gang_rush_breakout.rules.state import State
from ludoteca.games.gang_rush_breakout.rules.view import View, state_from_view
from ludoteca.games.gang_rush_breakout.table.choices import Selection, bonus_actions, selection_of
from ludoteca.games.gang_rush_breakout.text.narrator import describe_car
from ludoteca.scene.parts import RenderContext, Sheet
from ludoteca.text import Say

_ROUTES = sorted(every_route(), key=lambda action: -action.count("s") / (len(action) - 6))


def open_piece(context: RenderContext[View], piece: str) -> Sheet:
    say, race = context.say, state_from_view(context.view)
    kind, _, which = piece.partition(" ")
    match kind:
        case "space":
            return _space_sheet(context, race, SPACES[which])
        case "route":
            return _space_sheet(context, race, route_end(race, which))
        case "go" | "ways":
            return _routes_sheet(say, selection_of(context))
        case "car":
            return _car_sheet(say, race, int(which))
        case "model":
            lines = [say(f"ability-{which}"), say("about-purse", cash=dollars(CARS[which]))]
            return Sheet(say(f"car-{which}"), f"car-{which}", lines, "cars", [f"car {which}"])
        case "hazard":
            lines, rule = [say(f"about-{which}")], "ramps" if which == "ramp" else "hazards"
            return Sheet(say(f"tile-{which}"), f"hazard-{which}", lines, rule)
        case "shop":
            return _bonus_sheet(say, tile_at_price(race, int(which)), [f"buy {which}"])
        case "bonus":
            actions = bonus_actions(context, which) or _sample_use(race, which, context.seat)
            return _bonus_sheet(say, which, actions)
        case "die":
            return Sheet(say(f"face-{which}"), f"die-{which}", [say(f"about-{which}")], "dice")
        case "shoot":
            return Sheet(say("face-shot"), "sight", [say("about-shot")], "shooting", [piece])
        case "dial" | "speed":
            actions = [piece] if which else []
            return Sheet(say("stat-speed"), "dial", [say("about-dial")], "speed", actions)
        case "repair":
            return Sheet(say("face-repair"), "die-repair", [say("about-repair")], "damage", [piece])
    actions = list(context.actions) if race.phase == "roll" and context.actions else ["roll"]
    return Sheet(say("board-dice"), "die-speed", [say("about-dice")], "dice", actions)


def _sample_use(race: State, tile: str, seat: int | None) -> list[str]:
    """Return an action that uses the tile, so that the rules can say why it is illegal."""
    if BONUSES[tile] == "gold":
        return []
    if BONUSES[tile] == "grey":
        return [f"use {tile} {int(not seat)}"]
    return ["set damage speed" if tile == "loaded" else f"use {tile}"]


def _bonus_sheet(say: Say, tile: str, actions: list[str]) -> Sheet:
    lines = [say(f"about-{tile}"), say(f"class-{BONUSES[tile]}")]
    return Sheet(say(f"tile-{tile}"), f"bonus-{tile}", lines, "bonuses", actions)


def _car_sheet(say: Say, race: State, seat: int) -> Sheet:
    car = race.cars[seat]
    if not car.model:
        return Sheet(say.name(seat), f"seat-{seat}", [describe_car(race, seat, say)], "cars")
    lines = [describe_car(race, seat, say), say(f"ability-{car.model}")]
    tiles = [(f"bonus-{tile}", say(f"tile-{tile}")) for tile in car.bonuses + car.penalties]
    return Sheet(say.name(seat), f"car-{car.model}-{seat}", lines, "cars", (), tiles)


def _routes_sheet(say: Say, chosen: Selection) -> Sheet:
    routes = chosen.routes.get(route_end(chosen.race, chosen.route), [])
    title, actions = say("tray-ways", count=len(routes)), [f"drive {route}" for route in routes]
    return Sheet(title, "die-steer", [say("about-steer")], "driving", actions)


def _space_sheet(context: RenderContext[View], race: State, space: int) -> Sheet:
    say, name = context.say, NAMES[space]
    sheet = Sheet(name, "die-steer", [say("about-space")], "driving")
    if space >= FINISH:
        sheet = Sheet(name, "flag", [say("about-finish")], "ending")
    if tile := race.road.get(space):
        rule = "ramps" if tile == "ramp" else "hazards"
        title = f"{say(f'tile-{tile}')} · {name}"
        sheet = Sheet(title, f"hazard-{tile}", [say(f"about-{tile}")], rule)
    for seat, car in enumerate(race.cars):
        if car.space == space:
            sheet = _car_sheet(say, race, seat)
    lines = list(sheet.lines)
    if cash := race.money.get(space):
        lines.append(say("about-money", cash=dollars(cash)))
    return sheet._replace(lines=lines, actions=_intended_actions(context, race, space))


def _intended_actions(context: RenderContext[View], race: State, space: int) -> list[str]:
    """Return the actions, legal or not, that a player who touches this space most likely means."""
    if not context.actions:
        return []
    if race.phase == "start" and space < AHEAD:
        return [f"start {LANES[space % 5]}"]
    if race.phase in ("place", "ready") and AHEAD <= space < FINISH:
        tile = selection_of(context).tile
        return [f"place {tile} {NAMES[space]}" if race.phase == "place" else f"ramp {NAMES[space]}"]
    if race.phase == "crane" and space < FINISH:
        return [f"crane {NAMES[space]}"]
    if race.phase == "drive":
        ways = [action for action in _ROUTES if route_end(race, action[6:]) == space]
        return [action for action in ways if action in context.actions] or ways[:1]
    return []
