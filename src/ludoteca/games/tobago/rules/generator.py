"""Makes islands: a coast with bays, then lakes, rivers and beaches, then the land between."""

from ludoteca.games.tobago.rules.components import HUTS, OCEAN, PALMS, SPACING, STATUES
from ludoteca.games.tobago.rules.island import (
    AROUND,
    CELLS,
    COLUMNS,
    HEXES,
    NEAR,
    ROWS,
    Island,
    by_neighbours,
    chart_of,
    coast_of,
    narrows,
    regions_of,
    with_neighbours,
)
from ludoteca.kit import Chance
from ludoteca.kit.bitboards import cells_of, mask_of
from ludoteca.kit.hexes import distance

SMALLEST, LARGEST = 94, 104
LONGEST_COAST = 45
REGION_SIZES = range(2, 11)
REGION_COUNTS = range(3, 6)
_LAKES = ((6, 4, 2), (5, 4, 3), (6, 3, 3), (5, 3, 2))
_RIVERS = ((5, 3, 2), (4, 3, 2), (5, 3, 3), (4, 3, 3))
_BEACHES = ((6, 4, 3, 2), (5, 4, 3, 2, 2), (5, 4, 4, 3), (6, 4, 3, 3))
_DRY = "JSM"


class _StuckError(Exception):
    """This attempt at an island failed, and another must be made."""


def _largest_island() -> int:
    """Return the mask of all possible land: the first 11 rows, less their corners."""

    def is_inside(cell: int) -> bool:
        row, column = divmod(cell, COLUMNS)
        across, down = abs(2 * column - 13), abs(4 * row + 2 * (column % 2) - 21)
        return row < 11 and (across * 23) ** 3 + (down * 14) ** 3 < (14 * 23) ** 3

    return mask_of(filter(is_inside, range(len(CELLS))))


_OVAL = _largest_island()


def make_island(chance: Chance) -> Island:
    """Generate random islands until one suits every clue, and return it."""
    while True:
        try:
            land = _make_land(chance)
            rows = _make_terrain(land, chance)
            island = Island(rows, *_place_objects(rows, chance))
        except _StuckError:
            continue
        # So that any card can open a map.
        if all(narrows(land, kept) for kept in chart_of(island).keeps):
            return island


def _random_cell(mask: int, chance: Chance) -> int:
    """Return a random cell of a bit mask, or raise _StuckError if it is empty."""
    if not mask:
        raise _StuckError
    return cells_of(mask)[chance.below(mask.bit_count())]


def _spits(land: int) -> int:
    """Return the coast hexes that have fewer than two land neighbours."""
    return land & ~by_neighbours(land)[2]


def _make_land(chance: Chance) -> int:
    """Return the bit mask of a random island's outline, or raise _StuckError if it is unfit."""
    land, wanted = _OVAL, SMALLEST + 3 + chance.below(LARGEST - SMALLEST - 2)
    while land.bit_count() > wanted:
        coast = coast_of(land)
        bay = _grow_patch(_random_cell(coast, chance), 2 + chance.below(4), coast, chance)
        land &= ~bay
        while spits := _spits(land):
            land ^= spits
    is_ragged = coast_of(land).bit_count() > LONGEST_COAST
    if land.bit_count() < SMALLEST or is_ragged or len(regions_of(land)) > 1:
        raise _StuckError
    return land


def _grow_patch(start: int, size: int, room: int, chance: Chance) -> int:
    """Return a roundish patch of up to `size` hexes of `room`, grown from `start`."""
    patch = 1 << start
    while patch.bit_count() < size:
        # A hex is listed once for each side that it shares with the patch.
        room &= ~patch
        edge = [n for cell in cells_of(patch) for n in AROUND[cell] if room >> n & 1]
        if not edge:
            break
        patch |= 1 << edge[chance.below(len(edge))]
    return patch


def _grow_river(mouth: int, size: int, room: int, chance: Chance) -> int:
    """Return a line of hexes that winds inland from `mouth` and never touches itself."""
    river, head = 1 << mouth, mouth
    while river.bit_count() < size and (ahead := NEAR[head] & room):
        room &= ~NEAR[head]
        head = _random_cell(ahead, chance)
        river |= 1 << head
    return river


def _make_terrain(land: int, chance: Chance) -> tuple[str, ...]:
    """Cover the land with random regions, and return a row of terrain letters for each map row."""
    coast, free, letters = coast_of(land), land, [OCEAN] * len(CELLS)
    inland = land & ~coast
    for letter, plans, starts, body, grow in (
        ("L", _LAKES, inland, inland, _grow_patch),
        ("R", _RIVERS, coast, inland, _grow_river),
        ("B", _BEACHES, coast, coast, _grow_patch),
    ):
        room = free
        for size in plans[chance.below(len(plans))]:
            for start in chance.shuffled(cells_of(starts & room)):
                region = grow(start, size, body & room, chance)
                if region.bit_count() == size and not _isolates_a_hex(region, free):
                    break
            else:
                raise _StuckError
            free, room = free & ~region, room & ~with_neighbours(region)
            for cell in cells_of(region):
                letters[cell] = letter
    for letter, region in _divide_dry_land(free, chance):
        for cell in cells_of(region):
            letters[cell] = letter
    return tuple("".join(letters[row * COLUMNS : (row + 1) * COLUMNS]) for row in range(ROWS))


def _isolates_a_hex(region: int, free: int) -> bool:
    """Return whether taking this region would leave a free hex with no free neighbour."""
    free &= ~region
    return any(not NEAR[cell] & free for cell in cells_of(with_neighbours(region) & free))


def _divide_dry_land(free: int, chance: Chance) -> list[tuple[str, int]]:
    """Split the remaining hexes into regions, and return each with its terrain's letter."""
    regions = []
    while free:
        # Beginning in the tightest nook leaves the fewest scraps.
        nooks = next(free ^ roomy for roomy in by_neighbours(free) if roomy != free)
        nook = cells_of(nooks)[0]
        region = _grow_patch(nook, 4 + chance.below(6), free, chance)
        free &= ~region
        scraps = free & ~by_neighbours(free)[1]
        regions.append(region | scraps)
        free ^= scraps
    if any(region.bit_count() not in REGION_SIZES for region in regions):
        raise _StuckError
    borders = [(region, with_neighbours(region)) for region in regions]
    for _ in range(12):
        if named := _assign_terrains(chance.shuffled(borders)):
            return named
    raise _StuckError


def _assign_terrains(borders: list[tuple[int, int]]) -> list[tuple[str, int]]:
    """Give each region a dry terrain unlike its neighbours'. Return [] on failure."""
    taken, named = dict.fromkeys(_DRY, 0), []
    for region, border in borders:
        allowed = [letter for letter in _DRY if not taken[letter] & border]
        if not allowed:
            return []
        letter = min(allowed, key=lambda each: taken[each].bit_count())
        taken[letter] |= region
        named.append((letter, region))
    for letter in _DRY:
        sizes = sorted(region.bit_count() for each, region in named if each == letter)
        if len(sizes) not in REGION_COUNTS or sizes[-1] == sizes[-2] or sizes[-1] < 6:
            return []
    return named


def _place_objects(rows: tuple[str, ...], chance: Chance) -> tuple[tuple[str, ...], ...]:
    """Return cells for the huts, palms and statues, all on dry land for the sake of looks."""
    letters = list(enumerate("".join(rows)))
    land = mask_of(cell for cell, letter in letters if letter != OCEAN)
    water = mask_of(cell for cell, letter in letters if letter in "LR")
    free, placed = land & ~water, []
    for count, room in ((STATUES, land & ~coast_of(land)), (PALMS, land), (HUTS, land)):
        cells: list[int] = []
        for cell in chance.shuffled(cells_of(room & free)):
            if all(distance(HEXES[cell], HEXES[other]) >= SPACING for other in cells):
                cells.append(cell)
                if len(cells) == count:
                    break
        else:
            raise _StuckError
        free &= ~mask_of(cells)
        placed.append(tuple(CELLS[cell] for cell in sorted(cells)))
    return tuple(placed[::-1])
