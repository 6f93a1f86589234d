"""What the players see: everything but the order of the event cards."""

from dataclasses import dataclass
from functools import lru_cache

from msgspec import Struct

from ludoteca.games.patchway.rules.components import DURATIONS, LINES, STAFF, STATIONS, TOKENS
from ludoteca.games.patchway.rules.state import (
    NO_CAR,
    NOBODY,
    NOWHERE,
    Car,
    Job,
    Phase,
    State,
    Worker,
)
from ludoteca.games.patchway.rules.tokens import crew, load
from ludoteca.kit.bitboards import cells_of


class CarView(Struct, frozen=True):
    at: str
    heading: str | None
    # How long its present step takes in all, or 0 while it stands.
    step_time: int
    citizens: int
    thief: bool
    load: int
    # The seat that may not move it next.
    locked_for: int | None


class WorkerView(Struct, frozen=True):
    """`at` is the worker's station, in a car or not. `doing` is "board", "leave" or "walk"."""

    at: str
    car: str | None
    doing: str | None
    heading: str | None


class PlayerView(Struct, frozen=True):
    ready: bool
    busy: bool
    # The car that this player last dealt with.
    holding: str
    cleared: int
    rushes: int
    spills: int


@dataclass(slots=True)
class View:
    phase: Phase
    round: int
    timed: bool
    # In milliseconds, or without the clock, in ticks.
    left: int
    full_round: int
    tick: int
    cards: int
    # The station on the back of the top card.
    next_card: str | None
    cars: dict[str, CarView]
    staff: dict[str, WorkerView]
    tokens: dict[str, tuple[str, ...]]
    # Tokens on stations, and thieves in cars.
    to_clear: int
    players: list[PlayerView]


# The seats in each bitmask of up to seven, which is the most players.
_SEATS_IN = [tuple(cells_of(mask)) for mask in range(1 << 7)]


def free_seats(state: State) -> tuple[int, ...]:
    """Return the seats with no job under way. A worker's walk does not keep its seat busy."""
    free = (1 << len(state.ready)) - 1
    for job in state.jobs:
        if job.verb != "walk":
            free &= ~(1 << job.seat)
    return _SEATS_IN[free]


def view_of(state: State, seat: int | None) -> View:
    cars, staff = tuple(state.cars), tuple(state.staff)
    locks = state.takes_turns_with_cars
    car_views, staff_views = _car_and_staff_views(cars, staff, state.jobs, state.tick, locks)
    free = free_seats(state)
    is_busy = (seat not in free for seat in range(len(state.ready)))
    tallies = state.cleared, state.rushes, state.spills
    [top] = state.pile.known_to(None)[-1:] or [None]
    return View(
        phase=state.phase,
        round=state.round,
        timed=state.timed,
        left=state.left,
        full_round=state.full_round,
        tick=state.tick,
        cards=len(state.pile),
        next_card=None if top is None else STATIONS[top],
        cars=dict(zip(LINES, car_views, strict=False)),
        staff=dict(zip(STAFF, staff_views, strict=True)),
        tokens=dict(_tokens_by_station(state.tokens)),
        to_clear=len(state.tokens) + sum([car.thief for car in cars]),
        players=list(map(PlayerView, state.ready, is_busy, state.in_hand, *tallies)),
    )


@lru_cache(512)
def _tokens_by_station(
    tokens: tuple[tuple[int, int], ...],
) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Pair the name of each station that has tokens with the names of those tokens."""
    kinds: dict[str, tuple[str, ...]] = {}
    for kind, station in sorted(tokens):
        kinds[STATIONS[station]] = (*kinds.get(STATIONS[station], ()), TOKENS[kind])
    return tuple(kinds.items())


@lru_cache(256)
def _car_and_staff_views(
    cars: tuple[Car, ...], staff: tuple[Worker, ...], jobs: tuple[Job, ...], tick: int, locks: bool
) -> tuple[tuple[CarView, ...], tuple[WorkerView, ...]]:
    """Return the cars and the workers as a view shows them, with the jobs under way."""
    steps = {job.car: DURATIONS[job.verb] * tick for job in jobs[::-1] if job.worker == NOBODY}
    working = {job.worker: job for job in jobs[::-1]}
    return (
        tuple(
            [_car_view(car, steps.get(n, 0), crew(staff, n), locks) for n, car in enumerate(cars)]
        ),
        tuple([_worker_view(worker, working.get(n), cars) for n, worker in enumerate(staff)]),
    )


def _car_view(car: Car, step_time: int, trades: int, locks: bool) -> CarView:
    """Return a car as a view shows it: where it is and is going, its load and any lock."""
    return CarView(
        at=STATIONS[car.at],
        heading=None if car.heading == NOWHERE else STATIONS[car.heading],
        step_time=step_time,
        citizens=car.citizens,
        thief=car.thief,
        load=load(car, trades),
        locked_for=car.last_mover if locks and car.last_mover != NOBODY else None,
    )


def _worker_view(worker: Worker, job: Job | None, cars: tuple[Car, ...]) -> WorkerView:
    """Return a worker as a view shows it: where it is, and what it is doing."""
    aboard = worker.car != NO_CAR
    return WorkerView(
        at=STATIONS[cars[worker.car].at if aboard else worker.at],
        car=LINES[worker.car] if aboard else None,
        doing=job.verb if job else None,
        heading=STATIONS[job.station] if job and job.verb == "walk" else None,
    )
