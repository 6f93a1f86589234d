"""Tobago, by Bruce Allen."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.tobago.judgement import judge
from ludoteca.games.tobago.narration import TobagoNarrator
from ludoteca.games.tobago.observation import OBSERVATION
from ludoteca.games.tobago.rules import Tobago
from ludoteca.games.tobago.scene import TobagoPainter
from ludoteca.games.tobago.shortlist import shortlist
from ludoteca.games.tobago.tutor import TobagoTutor
from ludoteca.games.tobago.usage import USAGE

_HERE = Path(__file__).parent

BOX = Box(
    Tobago(),
    judge,
    TobagoNarrator(_HERE / "words"),
    TobagoPainter(),
    _HERE / "guides",
    observation=OBSERVATION,
    usage=USAGE,
    tutor=TobagoTutor(),
    thinking="wide",
    shortlist=shortlist,
)
