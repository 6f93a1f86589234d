"""The industry tiles, for anyone to look up."""

from collections.abc import Iterator

from ludoteca.box import Listing
from ludoteca.games.brass_birmingham.components import TILES
from ludoteca.games.brass_birmingham.narration import tile_in_full, tile_name
from ludoteca.words import Say


def listings(say: Say) -> Iterator[Listing]:
    tiles = [(tile_name(tile.id, say), tile_in_full(tile, say)) for tile in TILES]
    yield Listing(say("listed-tiles"), tiles)
