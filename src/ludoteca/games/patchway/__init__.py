"""Patchway, a prototype from the Global Game Jam 2020."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.patchway.judgement import judge
from ludoteca.games.patchway.narration import PatchwayNarrator
from ludoteca.games.patchway.observation import OBSERVATION
from ludoteca.games.patchway.rules import Patchway
from ludoteca.games.patchway.scene import PatchwayPainter
from ludoteca.games.patchway.tutor import PatchwayTutor
from ludoteca.games.patchway.usage import USAGE

_HERE = Path(__file__).parent

BOX = Box(
    Patchway(),
    judge,
    PatchwayNarrator(_HERE / "words"),
    PatchwayPainter(),
    _HERE / "guides",
    observation=OBSERVATION,
    usage=USAGE,
    tutor=PatchwayTutor(),
    thinking="plan",
)
