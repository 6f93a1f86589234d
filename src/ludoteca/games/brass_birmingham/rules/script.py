"""The steps of a game. Each module of the rules adds its own."""

from ludoteca.games.brass_birmingham.rules.state import State
from ludoteca.kit import Script

SCRIPT: Script[State] = Script()
