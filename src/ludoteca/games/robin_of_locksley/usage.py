"""What the arena's report counts."""

from ludoteca.games.robin_of_locksley.components import tile_ahead
from ludoteca.games.robin_of_locksley.view import View
from ludoteca.study.usage import Usage
from ludoteca.words import Say


def _entered(view: View, _: list[str], say: Say) -> list[str]:
    return [say(f"fame-{tile_ahead(view.track, view.players[view.mover].bard)}")]


USAGE = (
    Usage("Fame tiles met", "step", _entered),
    Usage("Fame tiles bribed past", "bribe", _entered),
    Usage("Collections sold", "sell", "colour"),
)
