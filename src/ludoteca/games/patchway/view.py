"""What the players see: everything but the order of the event cards."""

from dataclasses import dataclass

from ludoteca.games.patchway.components import DURATIONS, LINES, STAFF, STATIONS, TOKENS
from ludoteca.games.patchway.state import NO_CAR, NOBODY, NOWHERE, Phase, State
from ludoteca.games.patchway.tokens import load


@dataclass(frozen=True, slots=True)
class CarView:
    at: str
    heading: str | None
    # How long its present step takes in all, or 0 while it stands.
    step_time: int
    citizens: int
    thief: bool
    load: int
    # The seat that may not move it next.
    locked_for: int | None


@dataclass(frozen=True, slots=True)
class WorkerView:
    """`at` is the worker's station, in a car or not. `doing` is "board", "leave" or "walk"."""

    at: str
    car: str | None
    doing: str | None
    heading: str | None


@dataclass(frozen=True, slots=True)
class Hand:
    ready: bool
    busy: bool
    # The car that this player last dealt with.
    holding: str
    cleared: int
    rushes: int
    spills: int


@dataclass(frozen=True, slots=True)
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
    tokens: dict[str, list[str]]
    # Tokens on stations, and thieves in cars.
    to_clear: int
    players: list[Hand]


def busy_seats(state: State) -> frozenset[int]:
    return frozenset([job.seat for job in state.jobs if job.verb != "walk"])


def view_of(state: State) -> View:
    tokens: dict[str, list[str]] = {}
    for kind, station in sorted(state.tokens):
        tokens.setdefault(STATIONS[station], []).append(TOKENS[kind])
    busy, top = busy_seats(state), state.pile.known_to(None)[-1:]
    return View(
        phase=state.phase,
        round=state.round,
        timed=state.timed,
        left=state.left,
        full_round=state.full_round,
        tick=state.tick,
        cards=len(state.pile),
        next_card=next((STATIONS[card] for card in top if card is not None), None),
        cars={LINES[line]: _car(state, line) for line in range(len(state.cars))},
        staff={name: _worker(state, number) for number, name in enumerate(STAFF)},
        tokens=tokens,
        to_clear=len(state.tokens) + sum(car.thief for car in state.cars),
        players=[
            Hand(
                ready,
                seat in busy,
                state.in_hand[seat],
                state.cleared[seat],
                state.rushes[seat],
                state.spills[seat],
            )
            for seat, ready in enumerate(state.ready)
        ],
    )


def _car(state: State, line: int) -> CarView:
    car = state.cars[line]
    step = next((job for job in state.jobs if job.car == line and job.worker == NOBODY), None)
    is_locked = state.takes_turns_with_cars and car.last_mover != NOBODY
    return CarView(
        at=STATIONS[car.at],
        heading=None if car.heading == NOWHERE else STATIONS[car.heading],
        step_time=DURATIONS[step.verb] * state.tick if step else 0,
        citizens=car.citizens,
        thief=car.thief,
        load=load(state, line),
        locked_for=car.last_mover if is_locked else None,
    )


def _worker(state: State, number: int) -> WorkerView:
    worker = state.staff[number]
    job = next((job for job in state.jobs if job.worker == number), None)
    aboard = worker.car != NO_CAR
    return WorkerView(
        at=STATIONS[state.cars[worker.car].at if aboard else worker.at],
        car=LINES[worker.car] if aboard else None,
        doing=job.verb if job else None,
        heading=STATIONS[job.station] if job and job.verb == "walk" else None,
    )
