"""Robin of Locksley, by Uwe Rosenberg."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.games.robin_of_locksley.judgement import judge
from ludoteca.games.robin_of_locksley.narration import RobinNarrator
from ludoteca.games.robin_of_locksley.observation import OBSERVATION
from ludoteca.games.robin_of_locksley.rules import RobinOfLocksley
from ludoteca.games.robin_of_locksley.scene import RobinPainter
from ludoteca.games.robin_of_locksley.tutor import RobinTutor
from ludoteca.games.robin_of_locksley.usage import USAGE

_HERE = Path(__file__).parent

BOX = Box(
    RobinOfLocksley(),
    judge,
    RobinNarrator(_HERE / "words"),
    RobinPainter(),
    _HERE / "guides",
    observation=OBSERVATION,
    usage=USAGE,
    tutor=RobinTutor(),
)
