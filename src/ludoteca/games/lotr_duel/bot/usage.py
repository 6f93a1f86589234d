"""What the arena's report counts."""

from ludoteca.games.lotr_duel.rules.view import View
from ludoteca.games.lotr_duel.text.narrator import card_name
from ludoteca.kit.bots import Usage
from ludoteca.kit.text import Say


def _card_label(_: View, words: list[str], say: Say) -> list[str]:
    """Return a card's description and id, since several cards do the same."""
    return [f"{card_name(words[1], say)}, {words[1]}"]


USAGE = (
    Usage("Cards played", "play salvage", _card_label),
    Usage("Landmarks", "landmark", "landmark"),
    Usage("Alliance tokens", "keep", "token"),
)
