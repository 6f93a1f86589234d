"""Ascension: Pirates of the Abyss, published by Stone Blade Entertainment."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.ascension_pirates.coach import COACH
from ludoteca.games.ascension_pirates.judgement import judge
from ludoteca.games.ascension_pirates.narration import PiratesNarrator
from ludoteca.games.ascension_pirates.observation import OBSERVATION
from ludoteca.games.ascension_pirates.rules import AscensionPirates
from ludoteca.games.ascension_pirates.scene import PiratesPainter
from ludoteca.games.ascension_pirates.tutor import PiratesTutor
from ludoteca.games.ascension_pirates.usage import USAGE

_HERE = Path(__file__).parent

BOX = Box(
    AscensionPirates(),
    judge,
    PiratesNarrator(_HERE / "words"),
    PiratesPainter(),
    _HERE / "guides",
    observation=OBSERVATION,
    usage=USAGE,
    tutor=PiratesTutor(),
    coach=COACH,
)
