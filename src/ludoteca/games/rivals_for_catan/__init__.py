"""Rivals for Catan, by Klaus Teuber."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.rivals_for_catan.judgement import horizon, judge, shortlist
from ludoteca.games.rivals_for_catan.narration import RivalsNarrator
from ludoteca.games.rivals_for_catan.observation import OBSERVATION
from ludoteca.games.rivals_for_catan.rules import RivalsForCatan
from ludoteca.games.rivals_for_catan.scene import RivalsPainter
from ludoteca.games.rivals_for_catan.tutor import RivalsTutor
from ludoteca.games.rivals_for_catan.usage import USAGE

_HERE = Path(__file__).parent

BOX = Box(
    RivalsForCatan(),
    judge,
    RivalsNarrator(_HERE / "words"),
    RivalsPainter(),
    _HERE / "guides",
    observation=OBSERVATION,
    usage=USAGE,
    tutor=RivalsTutor(),
    shortlist=shortlist,
    horizon=horizon,
)
