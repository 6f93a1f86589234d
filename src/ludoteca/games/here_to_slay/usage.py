"""What the arena's report counts."""

from ludoteca.games.here_to_slay.components import CLASSES, IDS, LEADERS
from ludoteca.games.here_to_slay.narration import name_of
from ludoteca.games.here_to_slay.view import View
from ludoteca.study.usage import Usage
from ludoteca.words import Say


def _leader(_: View, words: list[str], say: Say) -> list[str]:
    return [name_of(IDS[LEADERS[CLASSES.index(words[1])]], say)]


USAGE = (
    Usage("Leaders", "leader", _leader),
    Usage("Heroes and magic played", "play", "card"),
    Usage("Items equipped", "equip", "card"),
    Usage("Heroes rolled for", "roll", "card"),
    Usage("Monsters attacked", "attack", "card"),
)
