"""What a touch on the board means: turning a tile, or walking one of the llamas."""

from itertools import filterfalse
from typing import NamedTuple

from ludoteca.games.pachakuna.rules.components import CELL_OF
from ludoteca.games.pachakuna.rules.view import View
from ludoteca.scene.parts import RenderContext

# The cell that each action would lift.
LIFTS = {f"lift {name}": cell for name, cell in CELL_OF.items()}


class Selection(NamedTuple):
    lifts: list[str]
    # By the llama's number.
    moves: dict[int, list[str]]
    # The llama that a touch would move, or 0 if it would lift a tile.
    llama: int


def selection_of(context: RenderContext[View]) -> Selection:
    """Return what a touch means: lifting while the rotation is free or chosen, else walking."""
    lifts, moves = list(filter(LIFTS.__contains__, context.actions)), dict[int, list[str]]()
    for action in filterfalse(LIFTS.__contains__, context.actions):
        if action.startswith("move"):
            moves.setdefault(int(action.split()[1]), []).append(action)
    view = context.view
    chosen = next((n for n in moves if context.picked == f"llama {view.mover} {n}"), 0)
    is_free = not view.players[view.mover].rocks
    if chosen or (lifts and (is_free or context.picked == "rotate")):
        return Selection(lifts, moves, chosen)
    return Selection(lifts, moves, min(moves, default=0))
