"""What a `Rules` class declares about itself: its id, players, vocabulary, options and folder."""

import inspect
import re
from collections import Counter
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

from ludoteca.engine.game import Rules
from ludoteca.engine.options import Option

GAME_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
LONGEST_ID = 40
ID_FORM = f"up to {LONGEST_ID} lower-case letters, digits and hyphens, such as 'my-game'"
MOST_PLAYERS = 12
# `ludoteca.start` takes options as keywords, beside these.
_RESERVED_OPTIONS = ("game", "players", "seed", "carry")


def is_game_id(text: object) -> bool:
    return isinstance(text, str) and len(text) <= LONGEST_ID and bool(GAME_ID.fullmatch(text))


def folder_of(rules: Rules[Any, Any]) -> Path:
    """Return a game's folder: the one that holds its rules' file, or its `rules` package."""
    folder = Path(inspect.getfile(type(rules))).parent
    return folder.parent if folder.name == "rules" else folder


def check_declarations(rules: Rules[Any, Any]) -> None:
    """Raise ValueError, saying what to write, if a declaration is missing or malformed."""
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be an instance, such as MyRules(), not {rules!r:.60}")
    name, players = type(rules).__name__, getattr(rules, "players", None)
    if not is_game_id(getattr(rules, "id", None)):
        raise ValueError(f"{name}.id must be {ID_FORM}")
    if not (
        isinstance(players, range) and players and 0 < players[0] <= players[-1] <= MOST_PLAYERS
    ):
        raise ValueError(
            f"{name}.players must be a range within 1 to {MOST_PLAYERS}: range(2, 5) is 2 to 4"
        )
    if not is_dataclass(getattr(rules, "state_type", None)):
        raise ValueError(f"write `class {name}(Rules[State, View])`, where State is a dataclass")
    actions = getattr(rules, "vocabulary", None)
    if not (isinstance(actions, tuple | list) and {*map(type, actions)} == {str} and all(actions)):
        raise ValueError(f"{name}.vocabulary must be a tuple of every action, each a string")
    if repeated := [action for action, count in Counter(actions).items() if count > 1]:
        raise ValueError(f"{name}.vocabulary has {repeated[0]!r} more than once")
    if not (isinstance(rules.options, tuple | list) and {*map(type, rules.options)} <= {Option}):
        raise ValueError(f"{name}.options must be a tuple: (Option(...),) needs its comma")
    for option in rules.options:
        option.check(option.default)
        if not re.fullmatch(r"[a-z][a-z0-9_-]*", option.name) or option.name in _RESERVED_OPTIONS:
            raise ValueError(
                f"an option's name is one lower-case word other than"
                f" {', '.join(_RESERVED_OPTIONS)}, not {option.name!r}"
            )
