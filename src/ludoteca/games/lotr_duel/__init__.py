"""The Lord of the Rings: Duel for Middle-earth, by Antoine Bauza and Bruno Cathala."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.lotr_duel.judgement import judge
from ludoteca.games.lotr_duel.narration import DuelNarrator
from ludoteca.games.lotr_duel.observation import OBSERVATION
from ludoteca.games.lotr_duel.rules import DuelForMiddleEarth
from ludoteca.games.lotr_duel.scene import DuelPainter
from ludoteca.games.lotr_duel.tutor import DuelTutor
from ludoteca.games.lotr_duel.usage import USAGE

_HERE = Path(__file__).parent

BOX = Box(
    DuelForMiddleEarth(),
    judge,
    DuelNarrator(_HERE / "words"),
    DuelPainter(),
    _HERE / "guides",
    observation=OBSERVATION,
    usage=USAGE,
    tutor=DuelTutor(),
)
