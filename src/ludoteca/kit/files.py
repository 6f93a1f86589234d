"""What reads and checks the stories that a game loads from people's files."""

from ludoteca.files.faults import Fault, UnreadableFile
from ludoteca.files.source import Place, Source, normalise_key, read_yaml
from ludoteca.files.stories import custom_story_folders

__all__ = [
    "Fault",
    "Place",
    "Source",
    "UnreadableFile",
    "custom_story_folders",
    "normalise_key",
    "read_yaml",
]
