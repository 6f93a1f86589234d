"""Tobago, by Bruce Allen."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.tobago.judgement import judge
from ludoteca.games.tobago.narration import TobagoNarrator
from ludoteca.games.tobago.rules import Tobago
from ludoteca.games.tobago.scene import TobagoPainter
from ludoteca.games.tobago.shortlist import shortlist
from ludoteca.games.tobago.tutor import TobagoTutor

_HERE = Path(__file__).parent

BOX = Box(
    Tobago(),
    judge,
    TobagoNarrator(_HERE / "words"),
    TobagoPainter(),
    _HERE / "guides",
    tutor=TobagoTutor(),
    thinking="wide",
    shortlist=shortlist,
)
