"""What the arena's report counts."""

from ludoteca.kit.bots import Usage

USAGE = (
    Usage("Clues played", "clue", "clue"),
    Usage("Amulets spent", "amulet", "power"),
)
