"""Words in the reader's language, from Fluent files."""

from ludoteca.words.lexicon import LANGUAGES, Lexicon, Say
from ludoteca.words.narrator import Narrator, Topic

__all__ = ["LANGUAGES", "Lexicon", "Narrator", "Say", "Topic"]
