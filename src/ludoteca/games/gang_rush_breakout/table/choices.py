"""What the player has selected, and so what touching a space, a die or a tile would do."""

from dataclasses import dataclass, field
from itertools import compress

from ludoteca.games.gang_rush_breakout.rules.dice import face_names
from ludoteca.games.gang_rush_breakout.rules.rounds import PLACINGS
from ludoteca.games.gang_rush_breakout.rules.route_cost import RouteCost, cost_of_route, route_end
from ludoteca.games.gang_rush_breakout.rules.state import State
from ludoteca.games.gang_rush_breakout.rules.turn import RAMPS
from ludoteca.games.gang_rush_breakout.rules.view import View, state_from_view
from ludoteca.scene.parts import RenderContext

# The action that puts each tile on each space.
PLACE_ACTIONS = {**PLACINGS, "ramp": RAMPS}


@dataclass(slots=True)
class Selection:
    race: State
    # The hazard or ramp in hand, and the action that puts it on each space.
    tile: str = ""
    placings: dict[int, str] = field(default_factory=dict)
    # The route traced so far, every route by the space it aims at, and the one that a touch traces.
    route: str = ""
    routes: dict[int, list[str]] = field(default_factory=dict)
    suggested: dict[int, tuple[str, RouteCost]] = field(default_factory=dict)
    kept: tuple[bool, ...] = ()

    @property
    def reroll(self) -> str:
        loose = sorted(
            face for face, kept in zip(self.race.dice, self.kept, strict=True) if not kept
        )
        return f"reroll {face_names(tuple(loose))}"


def selection_of(context: RenderContext[View]) -> Selection:
    race, (kind, _, which) = state_from_view(context.view), context.picked.partition(" ")
    chosen, count = Selection(race), len(race.dice)
    chosen.kept = tuple([n < count - race.fresh for n in range(count)])
    if kind == "keep" and len(which) == count:
        chosen.kept = tuple(mark == "1" for mark in which)
    if not context.actions:
        return chosen
    if race.phase == "place":
        first = context.actions[0].split()[1]
        chosen.tile = which if kind == "hazard" and which in race.revealed else first
        chosen.placings = legal_placings(context, chosen.tile)
    elif race.phase == "ready" and context.picked == "hazard ramp":
        chosen.tile, chosen.placings = "ramp", legal_placings(context, "ramp")
    elif race.phase == "drive":
        chosen.route = which if kind == "route" and f"drive {which}" in context.actions else ""
        for action in context.actions:
            if action.startswith("drive"):
                chosen.routes.setdefault(route_end(race, action[6:]), []).append(action[6:])
        chosen.suggested = {
            space: _cheapest_route(chosen, routes) for space, routes in chosen.routes.items()
        }
        if context.hinted.startswith("drive") and context.hinted in context.actions:
            route = context.hinted[6:]
            space = route_end(race, route)
            # A route that has been traced keeps its space; the tray offers the other ways there.
            if chosen.route not in chosen.routes[space]:
                chosen.suggested[space] = route, cost_of_route(race, route)
    return chosen


def legal_placings(context: RenderContext[View], tile: str) -> dict[int, str]:
    every = PLACE_ACTIONS[tile]
    return dict(compress(every.items(), map(context.legal.__contains__, every.values())))


def _cheapest_route(chosen: Selection, routes: list[str]) -> tuple[str, RouteCost]:
    """Return the cheapest of the routes, preferring those that continue the traced one."""
    onward = [route for route in routes if route.startswith(chosen.route)] or routes
    tried = ((route, cost_of_route(chosen.race, route)) for route in onward)
    return max(tried, key=lambda pair: (pair[1].net, pair[1].durability, pair[1].space))


def die_piece_name(kept: tuple[bool, ...], die: int) -> str:
    """Return a die's piece name, which encodes the dice that are kept once it is touched."""
    return "keep " + "".join("01"[is_kept != (n == die)] for n, is_kept in enumerate(kept))


def bonus_actions(context: RenderContext[View], tile: str) -> list[str]:
    start = "set " if tile == "loaded" else f"use {tile}"
    return [action for action in context.actions if action.startswith(start)]
