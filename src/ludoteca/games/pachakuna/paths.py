"""Where a llama can walk."""

from collections.abc import Container, Sequence

from ludoteca.games.pachakuna.components import BORDERS, OPEN_EDGES, VILLAGE_AT


def walks(tiles: Sequence[int], seat: int, start: int, llamas: Container[int]) -> dict[int, int]:
    """Each cell where a move could end, and the cell before it. `llamas` are cells with any."""
    edges, before, frontier = OPEN_EDGES[seat], {start: start}, [start]
    for here in frontier:
        exits = edges[tiles[here]]
        for edge, facing, there in BORDERS[here]:
            if exits >> edge & 1 and edges[tiles[there]] >> facing & 1 and there not in before:
                if there in VILLAGE_AT:
                    before[there] = here
                elif there not in llamas:
                    before[there] = here
                    frontier.append(there)
    del before[start]
    return before
