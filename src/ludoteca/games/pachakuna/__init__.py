"""P'achakuna, by Stefan Kraft and Moreno Vogel."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.pachakuna.judgement import judge
from ludoteca.games.pachakuna.narration import PachakunaNarrator
from ludoteca.games.pachakuna.rules import Pachakuna
from ludoteca.games.pachakuna.scene import PachakunaPainter
from ludoteca.games.pachakuna.shortlist import shortlist

_HERE = Path(__file__).parent

BOX = Box(
    Pachakuna(),
    judge,
    PachakunaNarrator(_HERE / "words"),
    PachakunaPainter(),
    _HERE / "guides",
    thinking="wide",
    error=0.25,
    shortlist=shortlist,
)
