"""Here to Slay, published by Unstable Games."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.here_to_slay.judgement import judge
from ludoteca.games.here_to_slay.narration import SlayNarrator
from ludoteca.games.here_to_slay.observation import OBSERVATION
from ludoteca.games.here_to_slay.rules import HereToSlay
from ludoteca.games.here_to_slay.scene import SlayPainter
from ludoteca.games.here_to_slay.tutor import SlayTutor
from ludoteca.games.here_to_slay.usage import USAGE

_HERE = Path(__file__).parent

BOX = Box(
    HereToSlay(),
    judge,
    SlayNarrator(_HERE / "words"),
    SlayPainter(),
    _HERE / "guides",
    observation=OBSERVATION,
    usage=USAGE,
    tutor=SlayTutor(),
    thinking="wide",
)
