"""A round: hazards from last to first, turns from first to last, then police and crane."""

from ludoteca.games.gang_rush_breakout.rules.components import (
    ADJACENT,
    CRANE,
    FINISH,
    HAZARDS,
    HAZARDS_A_ROUND,
    NAMES,
    ROAD,
    ROUND_CAP,
    SPACES,
)
from ludoteca.games.gang_rush_breakout.rules.damage import discard_road_tile, police_fire
from ludoteca.games.gang_rush_breakout.rules.state import State
from ludoteca.kit import Referee, without
from ludoteca.kit.bitboards import mask_of, pick

PLACINGS = {tile: {space: f"place {tile} {NAMES[space]}" for space in ROAD} for tile in HAZARDS}
_BY_SPACE = {tile: [names.get(n, "") for n in range(FINISH)] for tile, names in PLACINGS.items()}
_BESIDE = {space: mask_of(ADJACENT[space]) for space in ROAD}
_AHEAD_OF = [mask_of(space for space in ROAD if space // 5 > y) for y in range(max(NAMES) // 5 + 1)]


def empty_spaces(state: State) -> int:
    """Return the mask of the spaces ahead of the last car that hold no car, tile or money."""
    cars = [car.space for car in state.cars]
    return _AHEAD_OF[min(cars) // 5] & ~mask_of((*cars, *state.road, *state.money))


def too_close(state: State, tile: str) -> int:
    """Return the mask of the spaces next to a hazard of the same type, where `tile` may not go."""
    mask = 0
    for space, other in state.road.items():
        if other == tile:
            mask |= _BESIDE[space]
    return mask


def place_actions(state: State) -> list[str]:
    """Offer each revealed hazard on each space where it may go."""
    empty, found = empty_spaces(state), []
    for tile in dict.fromkeys(state.revealed):
        found += pick(_BY_SPACE[tile], empty & ~too_close(state, tile))
    return found


def begin_round(state: State, referee: Referee) -> None:
    """Draw the round's hazards, and let the seats place them, the last car first."""
    state.round += 1
    referee.tell("round", number=state.round)
    for car in state.cars:
        car.dented = False
    players = len(state.cars)
    count = players if state.learning else HAZARDS_A_ROUND
    drawn = _draw_hazards(state, count, referee)
    if len(drawn) < count:
        last = min(car.space for car in state.cars) // 5
        for space in [s for s, tile in state.road.items() if tile in HAZARDS and s // 5 < last]:
            discard_road_tile(state, space)
        state.hazard_pile = tuple(tile for tile in state.discards if tile in HAZARDS)
        state.discards = tuple(tile for tile in state.discards if tile not in HAZARDS)
        drawn += _draw_hazards(state, count - len(drawn), referee)
    state.revealed, state.phase = tuple(sorted(drawn)), "place"
    state.queue = (state.standings()[::-1] * 2)[: len(drawn)]
    _end_placing_if_done(state)


def _draw_hazards(state: State, count: int, referee: Referee) -> list[str]:
    """Take up to `count` random tiles from the hazard pile."""
    pile = referee.shuffled(state.hazard_pile)
    state.hazard_pile = tuple(sorted(pile[count:]))
    return pile[:count]


def place_hazard(state: State, tile: str, name: str, referee: Referee) -> None:
    """Put a revealed hazard on the named space, and pass to the next seat."""
    state.road[SPACES[name]] = tile
    state.marks += (("place", SPACES[name], SPACES[name]),)
    referee.tell("place", seat=state.mover, tile=tile, space=name)
    state.revealed, state.queue = without(state.revealed, tile), state.queue[1:]
    _end_placing_if_done(state)


def _end_placing_if_done(state: State) -> None:
    """Start the round's first turn if no revealed hazard is left that can be placed."""
    for tile in state.revealed:
        if empty_spaces(state) & ~too_close(state, tile):
            return
    state.discards, state.revealed = state.discards + state.revealed, ()
    state.queue = state.standings()
    _begin_turn(state)


def _begin_turn(state: State) -> None:
    state.phase, state.origin = "ready", state.car.space


def pass_the_dice(state: State, referee: Referee) -> None:
    """Begin the next car's turn, or after the last one let the police fire and end the round."""
    if state.quick_crane and not _lift_sunk_cars(state, referee):
        return
    if waiting := tuple(seat for seat in state.queue[1:] if not state.cars[seat].sunk):
        state.queue = waiting
        _begin_turn(state)
        return
    police_fire(state, referee)
    _end_round(state, referee)


def _end_round(state: State, referee: Referee) -> None:
    """Lift sunk cars back, then end the game or begin the next round."""
    if not _lift_sunk_cars(state, referee):
        return
    if state.finishers or state.round == ROUND_CAP:
        state.phase = "over"
    else:
        begin_round(state, referee)


def landings(state: State, space: int) -> list[int]:
    """Return where the crane may put a car: its old space, a free one beside it, or one behind."""
    traffic = state.traffic()
    if space not in traffic:
        return [space]
    taken = {*traffic, *state.road}
    beside = [near for near in ADJACENT[space] if near not in taken]
    behind = sorted((other for other in NAMES if other < space), reverse=True)
    return beside or [next(other for other in (*behind, *ROAD) if other not in taken)]


def _lift_sunk_cars(state: State, referee: Referee) -> bool:
    """Lift cars from the river. Return False if a driver must first choose a space."""
    for seat, car in enumerate(state.cars):
        if car.sunk:
            first, *others = landings(state, car.space)
            if others:
                state.phase, state.origin, state.queue = "crane", car.space, (seat, *state.queue)
                return False
            _lift_car(state, seat, first, referee)
    return True


def land(state: State, space: int, referee: Referee) -> None:
    """Put the mover's car on the space that it chose, and go on with the round."""
    _lift_car(state, state.mover, space, referee)
    state.queue = state.queue[1:]
    (pass_the_dice if state.quick_crane else _end_round)(state, referee)


def _lift_car(state: State, seat: int, space: int, referee: Referee) -> None:
    """Put a sunk car back on a space, and charge it for the crane."""
    car = state.cars[seat]
    car.space, car.sunk, car.cash = space, False, car.cash - CRANE
    referee.tell("crane", seat=seat, space=NAMES[space], cash=CRANE)
