"""What the arena's report counts."""

from ludoteca.kit.bots import Usage

USAGE = (
    Usage("Colours scored", "score", "dye"),
    Usage("Llamas bought, by dye", "buy", "dye"),
)
