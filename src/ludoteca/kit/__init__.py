"""The names that a game's rules need. `docs/kit.md` lists them.

The modules `table`, `shapes`, `text`, `bots`, `observations`, `hexes`, `bitboards`, `tool_pages`
and `files` are public too. A game imports nothing else from Ludoteca.
"""

from ludoteca.engine.carry import BadCarry, read_carry, write_carry
from ludoteca.engine.chance import KEY_BYTES, Chance
from ludoteca.engine.frozen import Frozen
from ludoteca.engine.game import Json, Outcome, PassOption, Result, Rules, Setup, best_rank_wins
from ludoteca.engine.log import EVERYONE, Details, Entry, includes, only
from ludoteca.engine.options import Option
from ludoteca.engine.piles import GAP, TOP, Pile, redeal, without
from ludoteca.engine.referee import Referee, SilentReferee
from ludoteca.engine.refusals import Refusal, refusal
from ludoteca.engine.steps import (
    Answer,
    BaseScript,
    Offer,
    Script,
    SeatScript,
    SeatStep,
    Step,
    push,
)
from ludoteca.kit.cloning import AutoClone, Shared
from ludoteca.kit.definition import GameDefinition
from ludoteca.kit.view_values import Board, Cards, Cell, Dice, Seat, Stack, cell_name

__all__ = [
    "EVERYONE",
    "GAP",
    "KEY_BYTES",
    "TOP",
    "Answer",
    "AutoClone",
    "BadCarry",
    "BaseScript",
    "Board",
    "Cards",
    "Cell",
    "Chance",
    "Details",
    "Dice",
    "Entry",
    "Frozen",
    "GameDefinition",
    "Json",
    "Offer",
    "Option",
    "Outcome",
    "PassOption",
    "Pile",
    "Referee",
    "Refusal",
    "Result",
    "Rules",
    "Script",
    "Seat",
    "SeatScript",
    "SeatStep",
    "Setup",
    "Shared",
    "SilentReferee",
    "Stack",
    "Step",
    "best_rank_wins",
    "cell_name",
    "includes",
    "only",
    "push",
    "read_carry",
    "redeal",
    "refusal",
    "without",
    "write_carry",
]
