"""What the arena's report counts."""

from ludoteca.kit.bots import Usage

USAGE = (
    Usage("Cars driven", "go", "line"),
    Usage("Cars rushed", "rush", "line"),
)
