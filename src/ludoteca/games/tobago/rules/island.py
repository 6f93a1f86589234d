"""An island, and what follows from its shape: regions, legs and the hexes that each clue keeps.

A set of hexes is a mask: an int with one bit for each cell.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from ludoteca.games.tobago.rules.components import CLUES, LEGS, OCEAN, TERRAINS, Clue
from ludoteca.kit import Frozen
from ludoteca.kit.bitboards import cells_of, mask_of
from ludoteca.kit.hexes import from_offset, neighbours, step

COLUMNS, ROWS = 14, 13
CELLS = tuple(
    f"{chr(ord('a') + column)}{row + 1}" for row in range(ROWS) for column in range(COLUMNS)
)
CELL_OF = {name: cell for cell, name in enumerate(CELLS)}
HEXES = tuple(from_offset(column, row) for row in range(ROWS) for column in range(COLUMNS))
CELL_AT = {at: cell for cell, at in enumerate(HEXES)}
AROUND = tuple(tuple(CELL_AT[near] for near in neighbours(at) if near in CELL_AT) for at in HEXES)


NEAR = tuple(map(mask_of, AROUND))
_EVERYWHERE = mask_of(range(len(CELLS)))
_RIM = mask_of(cell for cell, around in enumerate(AROUND) if len(around) < 6)
# Each gap between the numbers of neighbours, and the cells that have one so far above them.
_STRIDES = [
    (gap, mask_of(cell for cell, around in enumerate(AROUND) if cell + gap in around))
    for gap in (1, COLUMNS - 1, COLUMNS, COLUMNS + 1)
]


def with_neighbours(mask: int) -> int:
    """Return a bit mask of hexes, widened by every hex next to one of them."""
    wider = mask
    for gap, lower in _STRIDES:
        wider |= (mask & lower) << gap | mask >> gap & lower
    return wider


def by_neighbours(mask: int) -> list[int]:
    """Return the hexes of a mask that have at least 0, 1, 2… 7 neighbours in it."""
    at_least = [mask, 0, 0, 0, 0, 0, 0, 0]
    for gap, lower in _STRIDES:
        for beside in ((mask & lower) << gap, mask >> gap & lower):
            for count in (6, 5, 4, 3, 2, 1):
                at_least[count] |= at_least[count - 1] & beside
    return at_least


def coast_of(land: int) -> int:
    """Return the bit mask of the land hexes that touch the sea."""
    return land & (_RIM | with_neighbours(_EVERYWHERE ^ land))


def regions_of(mask: int) -> list[int]:
    """Return the connected groups among these hexes, largest first."""
    regions = []
    while mask:
        region = mask & -mask
        while (wider := with_neighbours(region) & mask) != region:
            region = wider
        regions.append(region)
        mask ^= region
    return sorted(regions, key=int.bit_count, reverse=True)


def narrows(sites: int, kept: int) -> bool:
    """Return whether a clue that keeps `kept` is legal: it removes a site and leaves a site."""
    return 0 != sites & kept != sites


class Island(Frozen, array_like=False, cache_hash=True):
    # A letter of TERRAINS, or OCEAN, for each cell. Columns b, d, f… sit half a hex lower.
    rows: tuple[str, ...]
    huts: tuple[str, ...]
    palms: tuple[str, ...]
    statues: tuple[str, ...]


class Chart:
    """Everything about an island that play never changes."""

    def __init__(self, island: Island) -> None:
        letters = "".join(island.rows)
        self.terrain = {n: TERRAINS[each] for n, each in enumerate(letters) if each != OCEAN}
        self.land = mask_of(self.terrain)
        self.coast = coast_of(self.land)
        self.regions = {
            terrain: regions_of(mask_of(n for n, each in self.terrain.items() if each == terrain))
            for terrain in TERRAINS.values()
        }
        self.region_at = {
            cell: region
            for regions in self.regions.values()
            for region in regions
            for cell in cells_of(region)
        }
        objects = {"hut": island.huts, "palm": island.palms, "statue": island.statues}
        self.objects = {kind: mask_of(map(CELL_OF.__getitem__, at)) for kind, at in objects.items()}
        self.keeps = tuple(map(self._kept_by, CLUES))
        self._legs: dict[int, dict[int, int]] = {}
        self._reaches: dict[int, list[int]] = {}
        self._all_regions = [region for regions in self.regions.values() for region in regions]

    def _kept_by(self, clue: Clue) -> int:
        """Return the mask of the land hexes that the clue is true of."""
        if clue.target == "ocean":
            target, beside = 0, self.coast
        else:
            regions = self.regions.get(clue.target) or [self.objects[clue.target]]
            target = regions[0] if clue.largest else sum(regions)
            beside = with_neighbours(target)
        if clue.relation == "in":
            kept = target
        else:
            kept = (beside if clue.relation == "by" else with_neighbours(beside)) & ~target
        return self.land & (~kept if clue.denied else kept)

    def reaches(self, start: int) -> Sequence[int]:
        """Return the masks of the hexes within 0, 1, 2 and 3 legs of `start`."""
        reaches = self._reaches.get(start)
        if reaches is None:
            reaches = self._reaches[start] = [1 << start]
            for _ in range(LEGS):
                wider = with_neighbours(reached := reaches[-1]) & self.land
                for region in self._all_regions:
                    if region & reached:
                        wider |= region
                reaches.append(wider)
        return reaches

    def legs_within(self, start: int) -> dict[int, int]:
        """Return the fewest legs to each hex that one drive reaches."""
        legs = {start: 0}
        for count, (nearer, reached) in enumerate(pairwise(self.reaches(start)), 1):
            legs |= dict.fromkeys(cells_of(reached ^ nearer), count)
        return legs

    def legs_from(self, start: int) -> Mapping[int, int]:
        """Return the fewest legs to each hex of the island, nearest first."""
        legs = self._legs.get(start)
        if legs is None:
            legs = self._legs[start] = {start: 0}
            frontier, unseen = [start], self.land & ~(1 << start)
            for here in frontier:
                if fresh := (NEAR[here] | self.region_at[here]) & unseen:
                    unseen ^= fresh
                    for there in cells_of(fresh):
                        legs[there] = legs[here] + 1
                        frontier.append(there)
        return legs

    def shore(self, cell: int, facing: int) -> int:
        """Return the last land hex before the ocean, in a straight line from `cell`."""
        while (ahead := CELL_AT.get(step(HEXES[cell], facing), -1)) in self.terrain:
            cell = ahead
        return cell

    def is_stuck(self, sites: int, left_out: int) -> bool:
        """Return whether several sites remain and no clue in the game can tell them apart."""
        in_game = (kept for card, kept in enumerate(self.keeps) if card != left_out)
        return sites.bit_count() > 1 and not any(narrows(sites, kept) for kept in in_game)


chart_of = lru_cache(maxsize=256)(Chart)
