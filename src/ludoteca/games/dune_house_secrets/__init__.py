"""The system of Dune: House Secrets, by Portal Games, with stories of our own."""

import re
from os import PathLike
from pathlib import Path

from ludoteca.box import Box
from ludoteca.engine.options import Option
from ludoteca.files.stories import own_stories
from ludoteca.games.dune_house_secrets.checker import check_story
from ludoteca.games.dune_house_secrets.judgement import COACH, judge
from ludoteca.games.dune_house_secrets.library import FOLDERS, OURS, story_of
from ludoteca.games.dune_house_secrets.narration import StoryNarrator
from ludoteca.games.dune_house_secrets.observation import OBSERVATION
from ludoteca.games.dune_house_secrets.rules import HouseSecrets
from ludoteca.games.dune_house_secrets.scene import ReadingRoom
from ludoteca.games.dune_house_secrets.tutor import StoryTutor
from ludoteca.games.dune_house_secrets.usage import USAGE

_HERE = Path(__file__).parent

BOX = Box(
    HouseSecrets(),
    judge,
    StoryNarrator(_HERE / "words"),
    ReadingRoom(),
    _HERE / "guides",
    observation=OBSERVATION,
    usage=USAGE,
    tutor=StoryTutor(),
    coach=COACH,
    check_story=check_story,
)


def load_story(folder: str | PathLike[str]) -> str:
    """Put a story on offer, and return its value for the `story` option: its folder's name.

    Raises ValueError, with every fault, if it does not pass the checker.
    """
    path = Path(folder).absolute()
    if faults := check_story(path):
        raise ValueError("\n".join(map(str, faults)))
    story_id = re.sub(r"[\W_]+", "-", path.name.lower())
    FOLDERS[story_id] = path
    story_of.cache_clear()
    story_of(story_id)
    HouseSecrets.options = (Option("story", tuple(FOLDERS), OURS.name),)
    return story_id


for _folder in own_stories():
    if not check_story(_folder):
        load_story(_folder)
