"""Where a llama can walk."""

from collections.abc import Container, Sequence

from ludoteca.games.pachakuna.components import BORDERS, OPEN_EDGES, VILLAGE_AT

# For a cell and a set of its edges: the cell beyond each, and its own edge there as a bit.
_EXITS = [
    [
        tuple([(1 << facing, there) for edge, facing, there in borders if edges >> edge & 1])
        for edges in range(64)
    ]
    for borders in BORDERS
]


def walks(tiles: Sequence[int], seat: int, start: int, llamas: Container[int]) -> dict[int, int]:
    """Each cell where a move could end, and the cell before it. `llamas` are cells with any."""
    edges, before, frontier = OPEN_EDGES[seat], {start: start}, [start]
    for here in frontier:
        for facing, there in _EXITS[here][edges[tiles[here]]]:
            if there not in before and edges[tiles[there]] & facing:
                if there in VILLAGE_AT:
                    before[there] = here
                elif there not in llamas:
                    before[there] = here
                    frontier.append(there)
    del before[start]
    return before
