"""Modern board games behind one API. The names exported here are public; the rest is private."""

from ludoteca.bots import Bot, bot
from ludoteca.engine.game import Result
from ludoteca.engine.match import Match
from ludoteca.engine.options import Option
from ludoteca.engine.record import BadRecord
from ludoteca.engine.refusals import IllegalAction
from ludoteca.games import add_games
from ludoteca.guides.answers import Answer, ask
from ludoteca.matches import CatalogueEntry, catalogue, from_json, start

__all__ = [
    "Answer",
    "BadRecord",
    "Bot",
    "CatalogueEntry",
    "IllegalAction",
    "Match",
    "Option",
    "Result",
    "add_games",
    "ask",
    "bot",
    "catalogue",
    "from_json",
    "start",
]
