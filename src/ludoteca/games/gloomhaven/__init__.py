"""Gloomhaven, by Isaac Childres. `monster_turn` is public; the rest is private."""

from pathlib import Path

from ludoteca.box import Box
from ludoteca.drawing.aids import Aid
from ludoteca.engine.game import Coach
from ludoteca.games.gloomhaven.advice import advise, is_far, secrets_shown
from ludoteca.games.gloomhaven.cases import monster_turn
from ludoteca.games.gloomhaven.judgement import judge
from ludoteca.games.gloomhaven.listings import listings
from ludoteca.games.gloomhaven.narration import GloomNarrator
from ludoteca.games.gloomhaven.observation import OBSERVATION
from ludoteca.games.gloomhaven.room_page import draw_room
from ludoteca.games.gloomhaven.rules import Gloomhaven
from ludoteca.games.gloomhaven.scene import GloomPainter
from ludoteca.games.gloomhaven.tutor import GloomTutor
from ludoteca.games.gloomhaven.usage import USAGE

__all__ = ["BOX", "monster_turn"]

_HERE = Path(__file__).parent

BOX = Box(
    Gloomhaven(),
    judge,
    GloomNarrator(_HERE / "words"),
    GloomPainter(),
    _HERE / "guides",
    observation=OBSERVATION,
    usage=USAGE,
    tutor=GloomTutor(),
    coach=Coach(advise, secrets_shown, is_far),
    aids=(Aid("room", draw_room),),
    listings=listings,
)
