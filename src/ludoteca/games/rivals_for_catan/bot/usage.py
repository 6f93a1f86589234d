"""What the arena's report counts."""

from ludoteca.kit.bots import Usage

USAGE = (
    Usage("Expansions built", "build", "card"),
    Usage("Action cards played", "play", "card"),
)
