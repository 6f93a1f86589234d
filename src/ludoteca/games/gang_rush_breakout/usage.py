"""What the arena's report counts."""

from ludoteca.games.gang_rush_breakout.bonuses import on_sale
from ludoteca.games.gang_rush_breakout.view import View, race_of
from ludoteca.study.usage import Usage
from ludoteca.words import Say


def _bought(view: View, words: list[str], say: Say) -> list[str]:
    return [say(f"tile-{on_sale(race_of(view), int(words[1]))}")]


USAGE = (
    Usage("Cars", "car", "car"),
    Usage("Bonus tiles bought", "buy", _bought),
    Usage("Bonus tiles used", "use", "tile"),
    Usage("Hazards placed", "place", "tile"),
)
