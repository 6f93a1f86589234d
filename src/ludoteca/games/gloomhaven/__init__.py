"""Gloomhaven, by Isaac Childres. `monster_turn` is public; the rest is private."""

from pathlib import Path

from ludoteca.games.gloomhaven.bot.evaluation import evaluate
from ludoteca.games.gloomhaven.bot.hint_reasons import GloomExplainer
from ludoteca.games.gloomhaven.bot.observation import OBSERVATION
from ludoteca.games.gloomhaven.bot.policy import advise, is_past_horizon, secrets_shown
from ludoteca.games.gloomhaven.bot.usage import USAGE
from ludoteca.games.gloomhaven.rules.game import Gloomhaven
from ludoteca.games.gloomhaven.rules.monster_cases import monster_turn
from ludoteca.games.gloomhaven.table.room_page import draw_room
from ludoteca.games.gloomhaven.table.scene import GloomRenderer
from ludoteca.games.gloomhaven.text.listings import listings
from ludoteca.games.gloomhaven.text.narrator import GloomNarrator
from ludoteca.kit import GameDefinition
from ludoteca.kit.bots import HeuristicPolicy
from ludoteca.kit.tool_pages import ToolPage

__all__ = ["DEFINITION", "monster_turn"]

_HERE = Path(__file__).parent

DEFINITION = GameDefinition(
    rules=Gloomhaven(),
    evaluate=evaluate,
    strategy=HeuristicPolicy(advise, secrets_shown, is_past_horizon),
    explainer=GloomExplainer(),
    observation=OBSERVATION,
    usage=USAGE,
    renderer=GloomRenderer(),
    narrator=GloomNarrator(_HERE / "text"),
    guides=_HERE / "guides",
    tool_pages=(ToolPage("room", draw_room),),
    listings=listings,
)
