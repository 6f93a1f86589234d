"""Where a llama can walk."""

from collections.abc import Container, Sequence

from ludoteca.games.pachakuna.rules.components import BORDERS, OPEN_EDGES, VILLAGE_AT, with_facing

# For a cell and a set of its edges: the cell beyond each, and its own edge there as a bit.
_EXITS = [
    [
        tuple([(1 << facing, there) for edge, facing, there in borders if edges >> edge & 1])
        for edges in range(64)
    ]
    for borders in BORDERS
]


def walks(
    tiles: Sequence[int], seat: int, start: int, llamas: Container[int], goal: int = -1
) -> dict[int, int]:
    """Map each cell where a move could end to the cell before it. `llamas` are occupied cells.

    With a `goal`, the search stops once it has found that cell.
    """
    edges, before, frontier = OPEN_EDGES[seat], {start: start}, [start]
    for here in frontier:
        for facing, there in _EXITS[here][edges[tiles[here]]]:
            if there not in before and edges[tiles[there]] & facing:
                if there in VILLAGE_AT:
                    before[there] = here
                elif there not in llamas:
                    before[there] = here
                    frontier.append(there)
        if goal in before:
            break
    del before[start]
    return before


def can_walk(tiles: Sequence[int], seat: int, start: int, llamas: Container[int]) -> bool:
    """Tell whether a llama has anywhere to walk to, which its first step decides."""
    edges = OPEN_EDGES[seat]
    for facing, there in _EXITS[start][edges[tiles[start]]]:
        if edges[tiles[there]] & facing and (there in VILLAGE_AT or there not in llamas):
            return True
    return False


def tiles_to_turn(
    tiles: Sequence[int], seat: int, start: int, village: int, most: int
) -> int | None:
    """Return the fewest tiles to turn for a way to the village's cell, or None if over `most`.

    Other llamas and rocks are ignored, since they move on. The tile at `start` is not turned.
    """
    edges = OPEN_EDGES[seat]

    def leads_there(here: int, exits: int, passed: frozenset[int], spare: int) -> bool:
        for entry, there in _EXITS[here][exits]:
            if there == village:
                return True
            if there in passed or there in VILLAGE_AT:
                continue
            as_laid, onward = edges[tiles[there]], passed | {there}
            if as_laid & entry and leads_there(there, as_laid, onward, spare):
                return True
            turned = 0
            for facing in range(6 if spare else 0):
                if (each := edges[with_facing(tiles[there], facing)]) & entry:
                    turned |= each
            if leads_there(there, turned, onward, spare - 1):
                return True
        return False

    first = start, edges[tiles[start]], frozenset({start})
    return next((count for count in range(most + 1) if leads_there(*first, count)), None)
