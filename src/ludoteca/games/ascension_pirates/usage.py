"""What the arena's report counts."""

from ludoteca.games.ascension_pirates.narration import card_at, name_of
from ludoteca.games.ascension_pirates.view import View
from ludoteca.study.usage import Usage
from ludoteca.words import Say


def _taken(view: View, words: list[str], say: Say) -> list[str]:
    return [name_of(card_at(view, words[1]), say)]


USAGE = (
    Usage("Cards acquired", "buy", _taken),
    Usage("Monsters defeated", "defeat", _taken),
)
