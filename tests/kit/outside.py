"""Games from outside the package, written into a test's folder."""

from pathlib import Path
from string import Template

import ludoteca
from ludoteca.cli import games

EXAMPLES = Path(__file__).parent.parent.parent / "examples"
_TEMPLATE = Path(games.__file__).parent / "new_game" / "game.py.template"


def write_game(parent, game="zoo", *edits):
    """Write the game of `ludoteca games new`, with pairs of old and new text, and return it."""
    text = Template(_TEMPLATE.read_text(encoding="utf-8")).substitute(id=game, name="Zoo")
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    (folder := parent / game).mkdir(parents=True)
    (folder / "game.py").write_text(text, encoding="utf-8")
    return folder


def add_game(parent, *edits):
    ludoteca.add_games(folder := write_game(parent, "zoo", *edits))
    return folder


def line_of(file, text):
    lines = file.read_text(encoding="utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)
