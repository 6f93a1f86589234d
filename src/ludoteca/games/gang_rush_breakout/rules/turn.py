"""The mover's legal actions in each phase, and their effects."""

from itertools import combinations_with_replacement, permutations

from ludoteca.games.gang_rush_breakout.rules import bonuses, damage, dice, driving, rounds
from ludoteca.games.gang_rush_breakout.rules.components import (
    CARS,
    CLASSES,
    COURIER_SPEED,
    DICE,
    FACES,
    FINISH,
    GEARBOX,
    LANES,
    NAMES,
    NOTE,
    PRICES,
    ROAD,
    SHOT,
    SPACES,
    SPEED,
    START_MONEY,
    TOP_SPEED,
    U_TURN,
    space_at,
)
from ludoteca.games.gang_rush_breakout.rules.state import State
from ludoteca.kit import Referee
from ludoteca.kit.bitboards import pick

RAMPS = {space: f"ramp {NAMES[space]}" for space in ROAD}
_RAMPS_BY_SPACE = [RAMPS.get(space, "") for space in range(FINISH)]
VOCABULARY = (
    *(f"car {model}" for model in CARS),
    *(f"start {lane}" for lane in LANES),
    *(action for names in rounds.PLACINGS.values() for action in names.values()),
    *RAMPS.values(),
    "roll",
    "keep",
    *(
        f"reroll {' '.join(faces)}"
        for count in range(DICE)
        for faces in combinations_with_replacement(FACES, count + 1)
    ),
    *(f"set {old} {new}" for old, new in permutations(FACES, 2)),
    *(f"repair {count}" for count in range(DICE + 1)),
    *(f"speed {10 * speed}" for speed in range(TOP_SPEED + 1)),
    "u-turn",
    *driving.every_route(),
    *damage.AIMS,
    *(f"use {tile}" for tile in CLASSES["blue"] if tile != "loaded"),
    *(f"use {tile} {seat}" for tile in CLASSES["grey"] for seat in range(len(CARS))),
    *(f"buy {price}" for price in PRICES),
    "end",
    *(f"crane {name}" for space, name in NAMES.items() if space < FINISH),
)


def legal_actions(state: State) -> list[str]:
    """List what the mover may do in the current phase."""
    phase = state.phase
    if phase == "drive":
        return _driving_actions(state)
    if phase == "roll":
        return dice.roll_actions(state)
    if phase == "place":
        return rounds.place_actions(state)
    car = state.car
    if phase == "ready":
        return ["roll", *pick(_RAMPS_BY_SPACE, car.ramps and rounds.empty_spaces(state))]
    if phase == "repair":
        return [f"repair {count}" for count in range(dice.most_repairs(state) + 1)]
    if phase in ("speed", "gearbox"):
        change = GEARBOX if phase == "gearbox" else state.unused[SPEED]
        return [f"speed {10 * speed}" for speed in dice.speeds_within(car.speed, change)]
    if phase == "crane":
        return [f"crane {NAMES[space]}" for space in rounds.landings(state, car.space)]
    if phase == "car":
        return [f"car {model}" for model in CARS if all(c.model != model for c in state.cars)]
    taken = state.traffic()
    return [f"start {letter}" for n, letter in enumerate(LANES) if space_at(n, 0) not in taken]


def _driving_actions(state: State) -> list[str]:
    """List what the mover may do while driving: move, turn round, shoot, use, buy or end."""
    car, found = state.car, []
    if car.spun:
        if not state.stopped and state.steers >= U_TURN:
            found.append("u-turn")
    else:
        if state.moves:
            found += driving.routes(state)
        if car.on_road and (state.free_shots or state.unused[SHOT]):
            aims = damage.AIMS if car.model == "gunner" else ("shoot",)
            found += [aim for aim in aims if damage.shot_target(state, aim) >= 0]
    if car.bonuses:
        found += bonuses.use_actions(state)
    if car.spun or not state.moves:
        found += [*bonuses.buy_actions(state), "end"]
    return found


def play(state: State, action: str, referee: Referee) -> None:
    """Carry out one of the mover's legal actions."""
    verb, *words = action.split()
    car, seat = state.car, state.mover
    match verb:
        case "drive":
            driving.drive(state, words[0], referee)
        case "reroll":
            dice.reroll(state, words, referee)
        case "place":
            rounds.place_hazard(state, words[0], words[1], referee)
        case "roll":
            dice.roll(state, referee)
        case "keep":
            dice.keep_dice(state, referee)
        case "speed" if state.phase == "gearbox":
            car.speed = int(words[0]) // 10
            referee.tell("speed", seat=seat, mph=10 * car.speed)
            _end_turn(state, referee)
        case "speed":
            dice.set_speed(state, int(words[0]) // 10, referee)
        case "repair":
            dice.repair(state, int(words[0]), referee)
        case "set":
            dice.set_die(state, words[0], words[1], referee)
        case "shoot":
            damage.shoot(state, action, referee)
        case "u-turn":
            driving.spend_steers(state, U_TURN)
            car.spun, car.durability = False, max(1, car.durability)
            referee.tell("u-turn", seat=seat)
        case "use":
            bonuses.use_bonus(state, words[0], int(words[1]) if words[1:] else None, referee)
        case "buy":
            bonuses.buy(state, int(words[0]), referee)
            if state.phase != "gearbox":
                _end_turn(state, referee)
        case "end":
            _end_turn(state, referee)
        case "ramp":
            car.ramps -= 1
            state.road[SPACES[words[0]]] = "ramp"
            referee.tell("place", seat=seat, tile="ramp", space=words[0])
        case "crane":
            rounds.land(state, SPACES[words[0]], referee)
        case "car":
            car.model, car.cash, state.phase = words[0], CARS[words[0]], "start"
        case _:
            _take_start_space(state, LANES.index(words[0]), referee)


def _take_start_space(state: State, lane: int, referee: Referee) -> None:
    """Put the mover's car on a lane's start, with that lane's money, and pass to the next seat."""
    car = state.car
    car.space, car.cash = space_at(lane, 0), car.cash + START_MONEY[lane]
    referee.tell("start", seat=state.mover, car=car.model, space=NAMES[car.space], cash=car.cash)
    state.queue, state.phase = state.queue[1:], "car"
    if not state.queue:
        rounds.begin_round(state, referee)


def _end_turn(state: State, referee: Referee) -> None:
    """Pay the mover for unused dice and any income, clear the turn, and pass the dice on."""
    car, sold = state.car, sum(state.unused)
    if sold:
        car.cash, car.sales = car.cash + NOTE * sold, car.sales + NOTE * sold
        referee.tell("sell", seat=state.mover, count=sold, cash=NOTE * sold)
    if car.spun:
        car.speed = 0
    if car.model == "courier" and car.speed >= COURIER_SPEED:
        car.cash += NOTE
        referee.tell("income", seat=state.mover, cash=NOTE)
    state.discards, car.penalties = state.discards + car.penalties, ()
    state.dice, state.unused = (), [0] * len(FACES)
    state.moves = state.free_steers = state.free_shots = 0
    rounds.pass_the_dice(state, referee)
