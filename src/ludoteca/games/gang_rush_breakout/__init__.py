"""Gang Rush: Breakout, by Galladur and Henri Pym."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.gang_rush_breakout.advice import COACH
from ludoteca.games.gang_rush_breakout.judgement import judge
from ludoteca.games.gang_rush_breakout.narration import GangRushNarrator
from ludoteca.games.gang_rush_breakout.observation import OBSERVATION
from ludoteca.games.gang_rush_breakout.rules import GangRush
from ludoteca.games.gang_rush_breakout.scene import GangRushPainter
from ludoteca.games.gang_rush_breakout.tutor import GangRushTutor
from ludoteca.games.gang_rush_breakout.usage import USAGE

_HERE = Path(__file__).parent

BOX = Box(
    GangRush(),
    judge,
    GangRushNarrator(_HERE / "words"),
    GangRushPainter(),
    _HERE / "guides",
    observation=OBSERVATION,
    usage=USAGE,
    tutor=GangRushTutor(),
    coach=COACH,
)
