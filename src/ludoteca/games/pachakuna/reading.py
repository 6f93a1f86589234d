"""What the scene, the sheets and the narrator all work out from a view."""

from ludoteca.games.pachakuna.components import (
    CELL_OF,
    COLOURS,
    TILES,
    VILLAGE_AT,
    earnings,
    faced,
)
from ludoteca.games.pachakuna.paths import walks
from ludoteca.games.pachakuna.view import View, Village
from ludoteca.memo import memo

_TILE_OF = {name: tile for tile, name in enumerate(TILES)}


def facing_shown(view: View, picked: str) -> int:
    """How the lifted tile is being tried."""
    assert view.lifted
    tried = picked.removeprefix("face ")
    return int(tried if tried in tuple("012345") else view.tiles[view.lifted][1])


def tiles_of(view: View, facing: int | None = None) -> list[int]:
    """The board, with the lifted tile put back this way round."""
    tiles = [_TILE_OF[name] for name in view.tiles.values()]
    if view.lifted and facing is not None:
        tiles[CELL_OF[view.lifted]] = faced(tiles[CELL_OF[view.lifted]], facing)
    return tiles


def reach(view: View, tiles: list[int], seat: int) -> list[dict[int, int]]:
    """For each of a side's llamas, its `walks`. Callers must not change them."""
    herds = [tuple([CELL_OF[llama.cell] for llama in player.llamas]) for player in view.players]
    return _reach(bytes(tiles), seat, herds[seat], herds[1 - seat])


# The board, the tray and the labels all ask, for both seats.
@memo(256)
def _reach(
    tiles: bytes, seat: int, herd: tuple[int, ...], others: tuple[int, ...]
) -> list[dict[int, int]]:
    return [walks(tiles, seat, cell, herd + others) for cell in herd]


def outlook(view: View, tiles: list[int], seat: int) -> tuple[int, list[str]]:
    """How many tiles a side could reach, and which villages."""
    cells = {cell for each in reach(view, tiles, seat) for cell in each}
    villages = [COLOURS[colour] for cell, colour in VILLAGE_AT.items() if cell in cells]
    return len(cells) - len(villages), villages


def village_on(view: View, cell: str) -> Village | None:
    colour = VILLAGE_AT.get(CELL_OF[cell])
    return None if colour is None else view.villages[colour]


def offer(village: Village, cargo: str) -> int:
    demand = COLOURS.index(village.high), COLOURS.index(village.low)
    return earnings(demand, COLOURS.index(cargo))
