"""Patchway, a prototype from the Global Game Jam 2020."""

from pathlib import Path

from ludoteca.games.patchway.bot.evaluation import evaluate
from ludoteca.games.patchway.bot.hint_reasons import PatchwayExplainer
from ludoteca.games.patchway.bot.observation import OBSERVATION
from ludoteca.games.patchway.bot.usage import USAGE
from ludoteca.games.patchway.rules.game import Patchway
from ludoteca.games.patchway.table.scene import PatchwayRenderer
from ludoteca.games.patchway.text.narrator import PatchwayNarrator
from ludoteca.kit import GameDefinition
from ludoteca.kit.bots import Greedy

_HERE = Path(__file__).parent

DEFINITION = GameDefinition(
    rules=Patchway(),
    evaluate=evaluate,
    strategy=Greedy(),
    explainer=PatchwayExplainer(),
    observation=OBSERVATION,
    usage=USAGE,
    renderer=PatchwayRenderer(),
    narrator=PatchwayNarrator(_HERE / "text"),
    guides=_HERE / "guides",
)
