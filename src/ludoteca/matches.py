"""Starting and opening matches by a game's id."""

import copyreg
import warnings
from collections.abc import Mapping
from dataclasses import dataclass

from ludoteca.engine.chance import make_key
from ludoteca.engine.game import Json
from ludoteca.engine.match import Match
from ludoteca.engine.moment import begin
from ludoteca.engine.options import Option, Value
from ludoteca.engine.record import read_record
from ludoteca.games import all_games, find_game, load_faults


@dataclass(frozen=True, slots=True)
class CatalogueEntry:
    """A game that can be started. `options` maps each option's name to its values and default."""

    id: str
    title: str
    players: range
    cooperative: bool
    options: Mapping[str, Option]


def catalogue() -> list[CatalogueEntry]:
    """List every game, in order of id. A game that failed to load is left out, with a warning."""
    for fault in load_faults():
        warnings.warn(str(fault), stacklevel=2)
    return [
        CatalogueEntry(
            definition.id,
            definition.narrator.translations.say("en")("title"),
            definition.rules.players,
            definition.rules.cooperative,
            {option.name: option for option in definition.rules.options},
        )
        for definition in all_games()
    ]


def start(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    *,
    carry: Json | None = None,
    **options: Value,
) -> Match:
    """Set up a match, by default for the fewest players and from a secret seed.

    Raises ValueError for an unknown game, player count or option.
    """
    return Match(begin(find_game(game), players, make_key(seed), options, carry).until_due())


def from_json(record: str | bytes) -> Match:
    """Open what `Match.to_json` wrote. Raises BadRecord if it is damaged."""
    return Match(read_record(record, find_game))


# Pickle would recurse through the whole history; the record is flat.
copyreg.pickle(Match, lambda match: (from_json, (match.to_json(),)))
