"""Lanterns, a game on a hex board. It replaces two defaults: the faces and the evaluation."""

from ludoteca.kit import GameDefinition
from ludoteca.kit.bots import softmax

from .rules import Lanterns, State
from .table import Table

RULES = Lanterns()


def evaluate(state: State) -> list[float]:
    """Return each seat's chance, counting a lantern in hand as five hexes."""
    lit = RULES.scores(state)
    return softmax([each + 5 * left for each, left in zip(lit, state.lanterns, strict=True)], 4)


DEFINITION = GameDefinition(rules=RULES, renderer=Table(RULES), evaluate=evaluate)
