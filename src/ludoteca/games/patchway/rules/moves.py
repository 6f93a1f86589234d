"""What a player may start, and what happens when it is done."""

from ludoteca.games.patchway.rules import rounds
from ludoteca.games.patchway.rules.components import (
    DURATIONS,
    FOOTPATHS,
    LINES,
    PLACES,
    ROUTES,
    SPILL_ODDS,
    SPILL_PENALTY,
    STAFF,
    STATIONS,
    TRADES,
    WILD,
)
from ludoteca.games.patchway.rules.state import (
    NO_CAR,
    NOBODY,
    NOWHERE,
    Car,
    Job,
    State,
    Worker,
    tally,
)
from ludoteca.games.patchway.rules.tokens import blocker, crew, load, resolve_station, tokens_left
from ludoteca.kit import Referee

GO = [{s: f"go {name} {STATIONS[s]}" for s in range(len(STATIONS))} for name in LINES]
RUSH = [{s: f"rush {name} {STATIONS[s]}" for s in ROUTES[line]} for line, name in enumerate(LINES)]
WALK = [[f"walk {name} {station}" for station in STATIONS] for name in STAFF]
BOARD = [f"board {name}" for name in STAFF]
LEAVE = [f"leave {name}" for name in STAFF]
# By line and station: the stations in each direction, nearest first.
_WAYS = [
    {station: (route[:n][::-1], route[n + 1 :]) for n, station in enumerate(route)}
    for route in ROUTES
]
# By the number of open lines, worker and station.
_WALKS = [
    [[[actions[near] for near in ends] for ends in paths] for actions in WALK]
    for paths in FOOTPATHS
]
VOCABULARY = (
    *("ready", "wait", *BOARD, *LEAVE),
    *(action for table in (*GO, *RUSH) for action in table.values()),
    *(action for actions in WALK for action in actions),
)


def is_locked(state: State, line: int, seat: int) -> bool:
    """Return whether `seat` moved this car last, and so must leave it to someone else."""
    return state.takes_turns_with_cars and state.cars[line].last_mover == seat


def holders(state: State) -> dict[int, int]:
    """Return the line of the car that is at or heading for each occupied station."""
    held = {}
    for line, car in enumerate(state.cars):
        held[car.at] = held[car.heading] = line
    return held


def legal_actions(state: State, seat: int) -> list[str]:
    """List what a seat may do in the time left: move a car or a worker, or wait."""
    if state.phase == "ready":
        return ["ready"]
    if not (spare := state.left // state.tick):
        return ["wait"]
    actions: list[str] = []
    held, busy_cars, busy_staff = holders(state), [], []
    for job in state.jobs:
        busy_cars.append(job.car)
        busy_staff.append(job.worker)
    # With nobody to hand a car to, it can be sent several stations at once.
    takes_turns, goes = state.takes_turns_with_cars, spare // DURATIONS["go"]
    reach = 1 if takes_turns else max(1, goes)
    with_tokens = [at for _, at in state.tokens]
    for line, car in enumerate(state.cars):
        if line in busy_cars or (takes_turns and car.last_mover == seat):
            continue
        for way in _WAYS[line][car.at]:
            for station in way[:reach]:
                if station in held or (station in with_tokens and is_blocked(state, station, line)):
                    break
                if goes:
                    actions.append(GO[line][station])
                if station == way[0]:
                    actions.append(RUSH[line][station])
    walks = _WALKS[len(state.cars)] if spare >= DURATIONS["walk"] else None
    for number, worker in enumerate(state.staff):
        if number in busy_staff:
            continue
        if worker.car != NO_CAR:
            if worker.car not in busy_cars:
                actions.append(LEAVE[number])
            continue
        if worker.at in held:
            line = held[worker.at]
            if line not in busy_cars and not crew(state.staff, line) & TRADES[number]:
                actions.append(BOARD[number])
        if walks:
            actions += walks[number][worker.at]
    actions.append("wait")
    return actions


def is_blocked(state: State, station: int, line: int) -> bool:
    """Tell whether a token that its crew cannot clear keeps a line's car out of a station."""
    return blocker(state, station, crew(state.staff, line)) is not None


def play(state: State, seat: int, action: str, referee: Referee) -> None:
    """Carry out a seat's legal action. In an untimed game, also finish it and pass the turn."""
    verb, *words = action.split()
    if verb == "ready":
        state.ready = (*state.ready[:seat], True, *state.ready[seat + 1 :])
        if all(state.ready):
            state.phase = "running"
            referee.tell("start", number=state.round)
        return
    if verb in ("go", "rush"):
        line = LINES.index(words[0])
        _set_held_piece(state, seat, f"car {words[0]}")
        if verb == "rush":
            state.rushes = tally(state.rushes, seat)
        _start_car(state, verb, seat, line, STATIONS.index(words[1]), referee)
    elif words:
        _send_staff(state, verb, seat, words, referee)
    if verb in ("wait", "walk"):
        # Walkers go on by themselves, so the player is free again after a moment.
        _start_job(state, "wait", seat)
    if not state.timed:
        state.turn = (seat + 1) % len(state.ready)
        while state.jobs:
            pass_time(state, state.left - max(job.done_at for job in state.jobs), referee)


def _set_held_piece(state: State, seat: int, piece: str) -> None:
    """Record which piece a seat last handled."""
    state.in_hand = (*state.in_hand[:seat], piece, *state.in_hand[seat + 1 :])


def _start_job(state: State, verb: str, seat: int, *where: int) -> None:
    """Start a timed job for a seat. `where` is its car, worker, station and goal."""
    state.jobs += (Job(max(0, state.left - DURATIONS[verb] * state.tick), verb, seat, *where),)


def _next_station(state: State, line: int, goal: int) -> int:
    """Return the next station on the way from a line's car to `goal`."""
    place = PLACES[line][state.cars[line].at]
    return ROUTES[line][place + (1 if PLACES[line][goal] > place else -1)]


def _start_car(state: State, verb: str, seat: int, line: int, goal: int, referee: Referee) -> None:
    """Set a line's car moving one station towards `goal`."""
    car, station = state.cars[line], _next_station(state, line, goal)
    state.cars[line] = Car(car.at, station, car.citizens, car.thief, seat)
    _start_job(state, verb, seat, line, NOBODY, station, goal)
    referee.tell(verb, seat=seat, line=LINES[line], station=STATIONS[station])


def _send_staff(state: State, verb: str, seat: int, words: list[str], referee: Referee) -> None:
    """Start a worker walking to a station, boarding a car or leaving one."""
    number = STAFF.index(words[0])
    worker = state.staff[number]
    if verb == "walk":
        line, station = NO_CAR, STATIONS.index(words[1])
        referee.tell(verb, seat=seat, staff=words[0], station=words[1])
    else:
        line = worker.car if verb == "leave" else holders(state)[worker.at]
        station = state.cars[line].at
        _set_held_piece(state, seat, f"car {LINES[line]}")
        referee.tell(verb, seat=seat, staff=words[0], line=LINES[line])
    _start_job(state, verb, seat, line, number, station)


def pass_time(state: State, ms: int, referee: Referee) -> None:
    """Advance the clock, and finish the jobs that are due in the order in which they began."""
    state.left -= ms
    while job := _pop_finished_job(state):
        if job.verb != "wait":
            _finish_job(state, job, referee)
    rounds.end_if_late(state, referee)


def _pop_finished_job(state: State) -> Job | None:
    """Remove and return the first job whose time has come, or return None."""
    for n, job in enumerate(jobs := state.jobs):
        if job.done_at >= state.left:
            state.jobs = jobs[:n] + jobs[n + 1 :]
            return job
    return None


def _finish_job(state: State, job: Job, referee: Referee) -> None:
    """Bring a car or worker to its station, resolve what is there, and drive on if it can."""
    if job.worker == NOBODY:
        car = state.cars[job.car]
        state.cars[job.car] = Car(job.station, NOWHERE, car.citizens, car.thief, car.last_mover)
        if job.verb == "rush" and _roll_for_spill(state, job.car, referee):
            _spill(state, job.seat, car.at, referee)
    else:
        state.staff[job.worker] = (
            Worker(NOWHERE, job.car) if job.verb == "board" else Worker(job.station)
        )
    resolve_station(state, job.station, job.seat, referee)
    rounds.end_if_clear(state, referee)
    has_further_to_go = state.phase == "running" and job.goal not in (NOWHERE, job.station)
    if has_further_to_go and DURATIONS["go"] * state.tick <= state.left:
        ahead = _next_station(state, job.car, job.goal)
        if ahead not in holders(state) and not is_blocked(state, ahead, job.car):
            _start_car(state, "go", job.seat, job.car, job.goal, referee)


def _spill(state: State, seat: int, station: int, referee: Referee) -> None:
    """Leave a wild at the station, or take time off the round if no wild is left."""
    state.spills = tally(state.spills, seat)
    if tokens_left(state, WILD):
        state.tokens += ((WILD, station),)
        referee.tell("spill", seat=seat, station=STATIONS[station])
        return
    # Work under way takes no less time for it, so some of it may now end too late.
    lost = SPILL_PENALTY * state.tick
    state.left -= lost
    state.jobs = tuple(j._replace(done_at=j.done_at - lost) for j in state.jobs if state.left > 0)
    referee.tell("spill-delay", seat=seat)


def _roll_for_spill(state: State, line: int, referee: Referee) -> bool:
    """Return whether a rushed car spills, which is likelier the fuller it is."""
    return referee.below(SPILL_ODDS) < load(state.cars[line], crew(state.staff, line))
