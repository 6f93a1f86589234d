"""What the players see, which is everything."""

from dataclasses import dataclass

from ludoteca.games.pachakuna.components import CELLS, COLOURS, RESOURCES, TILES, VILLAGES
from ludoteca.games.pachakuna.state import NOWHERE, Ending, Llama, Phase, State


@dataclass(frozen=True, slots=True)
class Village:
    colour: str
    cell: str
    high: str
    low: str


@dataclass(frozen=True, slots=True)
class Animal:
    cell: str
    cargo: str
    walk: tuple[str, ...]
    moved: bool
    must_trade: bool


@dataclass(frozen=True, slots=True)
class Trader:
    llamas: tuple[Animal, ...]
    supply: dict[str, int]
    track: tuple[str, ...]
    rocks: tuple[str, ...]
    visits: int


@dataclass(frozen=True, slots=True)
class View:
    tiles: dict[str, str]
    villages: tuple[Village, ...]
    players: tuple[Trader, ...]
    mover: int
    phase: Phase
    lifted: str | None
    owed: int
    turns: int
    ending: Ending | None


def view_of(state: State) -> View:
    return View(
        tiles={cell: TILES[tile] for cell, tile in zip(CELLS, state.tiles, strict=True)},
        villages=tuple(
            Village(COLOURS[n], CELLS[VILLAGES[n]], COLOURS[high], COLOURS[low])
            for n, (high, low) in enumerate(state.demands)
        ),
        players=tuple(
            Trader(
                llamas=tuple(map(_animal, state.herds[seat])),
                supply=dict(zip(RESOURCES, state.supplies[seat], strict=True)),
                track=tuple(COLOURS[colour] for colour in state.tracks[seat]),
                rocks=tuple(CELLS[cell] for cell in state.rocks[seat]),
                visits=state.visits[seat],
            )
            for seat in range(2)
        ),
        mover=state.mover,
        phase=state.phase,
        lifted=None if state.lifted == NOWHERE else CELLS[state.lifted],
        owed=state.owed,
        turns=state.turns,
        ending=state.ending,
    )


def _animal(llama: Llama) -> Animal:
    walk = tuple(CELLS[cell] for cell in llama.walk)
    return Animal(CELLS[llama.cell], COLOURS[llama.cargo], walk, llama.moved, llama.must_trade)
