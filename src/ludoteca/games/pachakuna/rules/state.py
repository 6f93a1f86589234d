"""The state of a game."""

from dataclasses import dataclass
from typing import Literal

from ludoteca.kit import AutoClone, Frozen

NOWHERE = -1

# The parts of a turn, in order. Each begins with its first action, or when nothing else is left.
Phase = Literal["rotate", "move", "trade"]
Ending = Literal["colours", "limit"]


class Llama(Frozen):
    cell: int
    cargo: int
    # The cells of its last walk, from where it began.
    walk: tuple[int, ...] = ()
    # This turn.
    moved: bool = False
    must_trade: bool = False


@dataclass(slots=True)
class State(AutoClone):
    tiles: tuple[int, ...]
    # By village.
    demands: tuple[tuple[int, int], ...]
    # By seat.
    herds: list[tuple[Llama, ...]]
    supplies: list[tuple[int, ...]]
    tracks: list[tuple[int, ...]]
    rocks: list[tuple[int, ...]]
    visits: list[int]
    mover: int = 0
    phase: Phase = "rotate"
    # The tile that is waiting to be put back.
    lifted: int = NOWHERE
    # Resources still to be chosen, for a tile that was turned or a llama that was bought.
    owed: int = 0
    turns: int = 0
    ending: Ending | None = None

    def occupied(self) -> list[int]:
        """List the cells where either seat's llamas stand."""
        return [llama.cell for llama in self.herds[0] + self.herds[1]]

    def set_llama(self, number: int, llama: Llama) -> None:
        """Replace one of the mover's llamas."""
        herd = self.herds[self.mover]
        self.herds[self.mover] = (*herd[:number], llama, *herd[number + 1 :])
