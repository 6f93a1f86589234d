"""Why an action is illegal."""

from ludoteca.games.gang_rush_breakout.rules.components import (
    LANE_CHANGE,
    PRICES,
    SHOT,
    SPACES,
    STEPS,
    U_TURN,
)
from ludoteca.games.gang_rush_breakout.rules.rounds import too_close
from ludoteca.games.gang_rush_breakout.rules.state import State
from ludoteca.kit import Refusal, refusal

# Each verb's rule, and the phases that it belongs to.
_VERBS = {
    "car": ("setup", "car"),
    "start": ("setup", "start"),
    "place": ("placing", "place"),
    "ramp": ("ramps", "ready"),
    "roll": ("dice", "ready"),
    "keep": ("dice", "roll"),
    "reroll": ("dice", "roll"),
    "set": ("bonuses", "roll"),
    "repair": ("damage", "repair"),
    "speed": ("speed", "speed", "gearbox"),
    "u-turn": ("spins", "drive"),
    "drive": ("driving", "drive"),
    "shoot": ("shooting", "drive"),
    "use": ("bonuses", "drive"),
    "buy": ("shop", "drive"),
    "end": ("selling", "drive"),
    "crane": ("river", "crane"),
}


def refuse(state: State, action: str) -> Refusal:
    """Say why an action that is not on offer is illegal."""
    verb, *words = action.split()
    (rule, *phases), car = _VERBS[verb], state.car
    if state.phase not in phases:
        return refusal(rule, "not-now", phase=state.phase)
    if car.spun and verb in ("drive", "shoot"):
        return refusal("spins", "spun")
    if verb in ("buy", "end") and state.moves and not car.spun:
        return refusal("driving", "must-move", count=state.moves)
    match verb:
        case "car" | "start":
            reason = "taken"
        case "place" if words[0] not in state.revealed:
            reason = "not-revealed"
        case "place" if too_close(state, words[0]) >> SPACES[words[1]] & 1:
            reason = "same-type"
        case "ramp" if not car.ramps:
            reason = "no-ramp"
        case "place" | "ramp":
            is_behind = all(SPACES[words[-1]] // 5 <= other.space // 5 for other in state.cars)
            reason = "behind" if is_behind else "not-empty"
        case "reroll" if not state.rerolls:
            reason = "no-rerolls"
        case "set" if "loaded" not in car.bonuses:
            reason = "not-held"
        case "reroll" | "set":
            reason = "not-rolled"
        case "u-turn" if not car.spun:
            reason = "not-spun"
        case "u-turn" if state.stopped:
            reason = "just-spun"
        case "u-turn":
            return refusal(rule, "steers", needed=U_TURN, count=state.steers)
        case "drive":
            return _refuse_route(state, words[0])
        case "shoot":
            reason = "no-target" if state.free_shots or state.unused[SHOT] else "no-shots"
        case "use":
            reason = "no-use" if words[0] in car.bonuses else "not-held"
        case "buy":
            is_stocked = len(PRICES) - PRICES.index(int(words[0])) <= len(state.shop)
            reason = "no-credit" if is_stocked else "not-on-sale"
        case _:
            reason = verb
    return refusal(rule, reason)


def _refuse_route(state: State, route: str) -> Refusal:
    """Say why the mover cannot drive a route."""
    if len(route) > state.moves:
        return refusal("driving", "too-far", count=state.moves)
    if (needed := LANE_CHANGE * (len(route) - route.count("s"))) > state.steers:
        return refusal("driving", "steers", needed=needed, count=state.steers)
    space = state.car.space
    for step in route:
        lane, space = space % 5, space + STEPS[step]
        if abs(space % 5 - lane) > 1:
            return refusal("driving", "edge")
        if step != "s" and state.road.get(space) == "ramp":
            return refusal("ramps", "ramp-side")
    return refusal("driving", "blocked")
