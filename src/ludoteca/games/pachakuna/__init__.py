"""P'achakuna, by Stefan Kraft and Moreno Vogel."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.pachakuna.judgement import judge
from ludoteca.games.pachakuna.narration import PachakunaNarrator
from ludoteca.games.pachakuna.observation import OBSERVATION
from ludoteca.games.pachakuna.rules import Pachakuna
from ludoteca.games.pachakuna.scene import PachakunaPainter
from ludoteca.games.pachakuna.shortlist import shortlist
from ludoteca.games.pachakuna.tutor import PachakunaTutor
from ludoteca.games.pachakuna.usage import USAGE

_HERE = Path(__file__).parent

BOX = Box(
    Pachakuna(),
    judge,
    PachakunaNarrator(_HERE / "words"),
    PachakunaPainter(),
    _HERE / "guides",
    observation=OBSERVATION,
    usage=USAGE,
    tutor=PachakunaTutor(),
    thinking="wide",
    error=0.25,
    shortlist=shortlist,
)
