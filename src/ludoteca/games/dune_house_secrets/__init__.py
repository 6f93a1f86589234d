"""The system of Dune: House Secrets, by Portal Games, with stories of our own."""

import re
from os import PathLike
from pathlib import Path

from ludoteca.games.dune_house_secrets.bot.evaluation import evaluate
from ludoteca.games.dune_house_secrets.bot.hint_reasons import StoryExplainer
from ludoteca.games.dune_house_secrets.bot.observation import OBSERVATION
from ludoteca.games.dune_house_secrets.bot.policy import POLICY
from ludoteca.games.dune_house_secrets.bot.usage import USAGE
from ludoteca.games.dune_house_secrets.rules.game import HouseSecrets
from ludoteca.games.dune_house_secrets.rules.library import BUILT_IN, FOLDERS, story_of
from ludoteca.games.dune_house_secrets.story_checker import check_story
from ludoteca.games.dune_house_secrets.table.scene import StoryRenderer
from ludoteca.games.dune_house_secrets.text.narrator import StoryNarrator
from ludoteca.kit import GameDefinition, Option
from ludoteca.kit.files import custom_story_folders

_HERE = Path(__file__).parent

DEFINITION = GameDefinition(
    rules=HouseSecrets(),
    evaluate=evaluate,
    strategy=POLICY,
    explainer=StoryExplainer(),
    observation=OBSERVATION,
    usage=USAGE,
    renderer=StoryRenderer(),
    narrator=StoryNarrator(_HERE / "text"),
    guides=_HERE / "guides",
    check_story=check_story,
)


def load_story(folder: str | PathLike[str]) -> str:
    """Register a story, and return its value for the `story` option: its folder's name.

    Raises ValueError, with every fault, if it does not pass the checker.
    """
    path = Path(folder).absolute()
    if faults := check_story(path):
        raise ValueError("\n".join(map(str, faults)))
    story_id = re.sub(r"[\W_]+", "-", path.name.lower())
    FOLDERS[story_id] = path
    story_of.cache_clear()
    story_of(story_id)
    HouseSecrets.options = (Option("story", tuple(FOLDERS), BUILT_IN.name),)
    return story_id


for _folder in custom_story_folders():
    if not check_story(_folder):
        load_story(_folder)
