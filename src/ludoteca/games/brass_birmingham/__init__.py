"""Brass: Birmingham, by Gavan Brown, Matt Tolman and Martin Wallace."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.brass_birmingham.judgement import Industrialist
from ludoteca.games.brass_birmingham.listings import listings
from ludoteca.games.brass_birmingham.narration import BrassNarrator
from ludoteca.games.brass_birmingham.observation import OBSERVATION
from ludoteca.games.brass_birmingham.rules import BrassBirmingham
from ludoteca.games.brass_birmingham.scene import BrassPainter
from ludoteca.games.brass_birmingham.tutor import BrassTutor
from ludoteca.games.brass_birmingham.usage import USAGE

_HERE = Path(__file__).parent
_PLANNER = Industrialist()

BOX = Box(
    BrassBirmingham(),
    _PLANNER.judge,
    BrassNarrator(_HERE / "words"),
    BrassPainter(),
    _HERE / "guides",
    observation=OBSERVATION,
    usage=USAGE,
    tutor=BrassTutor(_PLANNER),
    planner=_PLANNER,
    listings=listings,
)
