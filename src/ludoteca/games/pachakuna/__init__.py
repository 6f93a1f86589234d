"""P'achakuna, by Stefan Kraft and Moreno Vogel."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.pachakuna.judgement import judge
from ludoteca.games.pachakuna.narration import PachakunaNarrator
from ludoteca.games.pachakuna.rules import Pachakuna
from ludoteca.games.pachakuna.scene import PachakunaPainter
from ludoteca.games.pachakuna.shortlist import shortlist
from ludoteca.games.pachakuna.tutor import PachakunaTutor

_HERE = Path(__file__).parent

BOX = Box(
    Pachakuna(),
    judge,
    PachakunaNarrator(_HERE / "words"),
    PachakunaPainter(),
    _HERE / "guides",
    tutor=PachakunaTutor(),
    thinking="wide",
    error=0.25,
    shortlist=shortlist,
)
