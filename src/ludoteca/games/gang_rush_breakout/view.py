"""What the players see, which is everything, with spaces and faces by name."""

from dataclasses import dataclass

from ludoteca.games.gang_rush_breakout.components import FACES, NAMES, SPACES
from ludoteca.games.gang_rush_breakout.state import NOWHERE, Car, Phase, State


@dataclass(frozen=True, slots=True)
class Driver:
    car: str
    space: str
    cash: int
    mph: int
    durability: int
    ramps: int
    spun: bool
    sunk: bool
    dented: bool
    bonuses: tuple[str, ...]
    penalties: tuple[str, ...]
    sales: int


@dataclass(frozen=True, slots=True)
class View:
    drivers: tuple[Driver, ...]
    queue: tuple[int, ...]
    learning: bool
    quick_crane: bool
    hazard_pile: tuple[str, ...]
    bonus_pile: tuple[str, ...]
    shop: tuple[str, ...]
    revealed: tuple[str, ...]
    discards: tuple[str, ...]
    road: dict[str, str]
    money: dict[str, int]
    phase: Phase
    round: int
    finishers: tuple[int, ...]
    dice: tuple[str, ...]
    fresh: int
    rerolls: int
    unused: dict[str, int]
    moves: int
    free_steers: int
    free_shots: int
    stopped: bool
    origin: str
    marks: tuple[tuple[str, str, str], ...]


def view_of(state: State) -> View:
    drivers = tuple(
        Driver(
            c.model, NAMES.get(c.space, ""), c.cash, 10 * c.speed, c.durability, c.ramps,
            c.spun, c.sunk, c.dented, c.bonuses, c.penalties, c.sales,
        )
        for c in state.cars
    )  # fmt: skip
    return View(
        drivers=drivers,
        queue=state.queue,
        learning=state.learning,
        quick_crane=state.quick_crane,
        hazard_pile=state.hazard_pile,
        bonus_pile=state.bonus_pile,
        shop=state.shop,
        revealed=state.revealed,
        discards=state.discards,
        road={NAMES[space]: tile for space, tile in sorted(state.road.items())},
        money={NAMES[space]: cash for space, cash in sorted(state.money.items())},
        phase=state.phase,
        round=state.round,
        finishers=state.finishers,
        dice=tuple(FACES[face] for face in state.dice),
        fresh=state.fresh,
        rerolls=state.rerolls,
        unused=dict(zip(FACES, state.unused, strict=True)),
        moves=state.moves,
        free_steers=state.free_steers,
        free_shots=state.free_shots,
        stopped=state.stopped,
        origin=NAMES.get(state.origin, ""),
        marks=tuple((kind, NAMES[start], NAMES[end]) for kind, start, end in state.marks),
    )


def race_of(view: View) -> State:
    """The race that a view shows, so that the table can try a move with the rules themselves."""
    cars = [
        Car(
            d.car, SPACES.get(d.space, NOWHERE), d.cash, d.mph // 10, d.durability, d.ramps,
            d.spun, d.sunk, d.dented, d.bonuses, d.penalties, d.sales,
        )
        for d in view.drivers
    ]  # fmt: skip
    return State(
        cars=cars,
        queue=view.queue,
        learning=view.learning,
        quick_crane=view.quick_crane,
        hazard_pile=view.hazard_pile,
        bonus_pile=view.bonus_pile,
        shop=view.shop,
        revealed=view.revealed,
        discards=view.discards,
        road={SPACES[name]: tile for name, tile in view.road.items()},
        money={SPACES[name]: cash for name, cash in view.money.items()},
        phase=view.phase,
        round=view.round,
        finishers=view.finishers,
        dice=tuple(map(FACES.index, view.dice)),
        fresh=view.fresh,
        rerolls=view.rerolls,
        unused=[view.unused[face] for face in FACES],
        moves=view.moves,
        free_steers=view.free_steers,
        free_shots=view.free_shots,
        stopped=view.stopped,
        origin=SPACES.get(view.origin, NOWHERE),
        marks=tuple((kind, SPACES[start], SPACES[end]) for kind, start, end in view.marks),
    )
