"""What a monster does: its focus, where it goes and whom it attacks.

Enemies are numbered by their place in a list, and a group of them is a mask of those numbers.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from types import MappingProxyType
from typing import NamedTuple

from ludoteca.games.gloomhaven.rules.geometry import FAR, Board, Shape, orientations
from ludoteca.games.gloomhaven.rules.paths import Ground, Layer, best_paths
from ludoteca.kit import Frozen
from ludoteca.kit.bitboards import cells_of, mask_of


class Intent(Frozen):
    """A monster's move and attack from its two cards. Range 0 is melee; 0 targets is no attack."""

    move: int
    range: int = 0
    targets: int = 1
    area: Shape = ()
    muddled: bool = False


class Outcome(Frozen, order=True):
    to: int
    attacks: tuple[int, ...]
    focus: int
    # The hex that it wants to attack from, which may be out of reach.
    goal: int


class FocusRank(NamedTuple):
    """How an enemy ranks as a focus. The lowest is best."""

    negatives: int
    cost: int
    distance: int
    initiative: int
    at: int


class TiedGroups(NamedTuple):
    """Equally good groups of targets: all who are `sure`, and any `room` of the `tied`."""

    sure: int
    tied: list[int]
    room: int
    ranks: list[tuple[int, int]]


@lru_cache(maxsize=512)
def _area_coverage(
    board: Board, area: Shape, reach: int, enemies: tuple[int, ...]
) -> Mapping[int, int]:
    """Return each group of enemies that the area can cover, with the hexes to attack it from."""
    bits = {board.hex(cell): 1 << n for n, cell in enumerate(enemies)}
    anchors: dict[int, int] = {}
    board.expect(3 * len(enemies) * len(area) * (4 + len(area)))
    for form in orientations(area):
        for q, r in {(q - dq, r - dr) for q, r in bits for dq, dr in form}:
            placed = [(q + dq, r + dr) for dq, dr in form]
            group = sum(bits.get(at, 0) for at in placed)
            anchors[group] = anchors.get(group, 0) | board.mask(placed if reach else [(q, r)])
    coverage = {group: board.grown(mask & board.floor, reach) for group, mask in anchors.items()}
    return MappingProxyType(coverage)


class TurnSolver:
    """Works out one monster's turn. `enemies` maps each visible enemy's cell to its initiative."""

    def __init__(
        self, ground: Ground, start: int, intent: Intent, enemies: Mapping[int, int]
    ) -> None:
        self._attacks = intent.targets > 0
        intent = intent if self._attacks else Intent(intent.move)
        self._ground, self._start, self._intent = ground, start, intent
        self._board = board = ground.board
        self._cells = places = tuple(enemies)
        self._initiatives = enemies
        self._avoids_adjacent = intent.range > 0 and not intent.muddled
        self._singles = intent.targets - bool(intent.area)
        # For each enemy, the hexes to attack it from singly, and in any way, ignoring sight.
        reach = intent.range or 1
        self._near = [board.within(cell, reach) if self._singles else 0 for cell in places]
        self._zones = self._near
        self._covers: Mapping[int, int] = {}
        if intent.area:
            self._covers = _area_coverage(board, intent.area, intent.range, places)
            self._zones = self._near[:]
            for group, stands in self._covers.items():
                for n in cells_of(group):
                    self._zones[n] |= stands

    def _distance_and_initiative(self, n: int) -> tuple[int, int]:
        """Return an enemy's distance from the monster and its initiative, to break a tie."""
        cell = self._cells[n]
        return self._board.distance(self._start, cell), self._initiatives[cell]

    def focus_ranks(self) -> list[FocusRank]:
        """Return the rank of every enemy that the monster could ever attack, best first."""
        layers, found = list(best_paths(self._ground, self._start)), []
        for n, cell in enumerate(self._cells):
            zone = self._zones[n] & self._ground.free
            for negatives, cost, layer in layers:
                if self._board.seeing(cell, layer & zone):
                    distance, initiative = self._distance_and_initiative(n)
                    found.append(FocusRank(negatives, cost, distance, initiative, cell))
                    break
        return sorted(found)

    def outcomes(self, keep: int = -1) -> list[Outcome]:
        """Return every legal outcome, or none without a focus. `keep` is a focus already found."""
        seeing, free = self._board.seeing, self._ground.free
        places, zones = self._cells, self._zones
        rivals = [places.index(keep)] if keep in places else range(len(places))
        anywhere = 0
        for n in rivals:
            anywhere |= zones[n]
        layers: list[Layer] = []
        found: list[int] = []
        wanted, ahead = 0, 0
        # An ordinary attack is made from the cheapest hex, so the search can end early.
        is_simple = self._intent.targets == 1 and not self._intent.area
        for negatives, cost, layer in best_paths(self._ground, self._start):
            if found and (negatives > wanted or (is_simple and not ahead)):
                break
            layer &= free
            layers.append((negatives, cost, layer))
            if not found and layer & anywhere:
                found = [
                    n for n in rivals if layer & zones[n] and seeing(places[n], layer & zones[n])
                ]
                wanted, ahead = negatives, self._avoids_adjacent
        if len(found) > 1:
            best = min(map(self._distance_and_initiative, found))
            found = [n for n in found if self._distance_and_initiative(n) == best]
        unique: dict[tuple[int, tuple[int, ...]], Outcome] = {}
        for focus in found:
            for outcome in self._outcomes_for_focus(focus, wanted, layers):
                unique.setdefault((outcome.to, outcome.attacks), outcome)
        return sorted(unique.values())

    def _outcomes_for_focus(
        self, focus: int, negatives: int, layers: list[Layer]
    ) -> Iterator[Outcome]:
        """Yield each equally good way to attack this focus, or else to move towards it."""
        board, move, cell = self._board, self._intent.move, self._cells[focus]
        zone = self._zones[focus]
        stands = [(c, m & zone) for n, c, m in layers if n == negatives and m & zone]
        in_reach = [(c, seen) for c, m in stands if c <= move and (seen := board.seeing(cell, m))]
        shortlist = in_reach or [(c, seen) for c, m in stands if (seen := board.seeing(cell, m))]
        if self._avoids_adjacent:
            apart = ~board.around(cell)
            shortlist = [(c, m & apart) for c, m in shortlist if m & apart] or shortlist
        if self._intent.targets == 1 and not self._intent.area:
            options = [(stand, 1 << focus) for stand in cells_of(shortlist[0][1])]
        else:
            options = self._best_options(focus, shortlist)
        if in_reach:
            for stand, group in options:
                hit = sorted(self._cells[n] for n in cells_of(group)) if self._attacks else ()
                yield Outcome(stand, tuple(hit), cell, stand)
            return
        near = [layer for layer in layers if layer[1] <= move]
        for goal in dict(options):
            yield from (Outcome(to, (), cell, goal) for to in cells_of(self._approach(goal, near)))

    def _best_options(self, focus: int, shortlist: list[tuple[int, int]]) -> list[tuple[int, int]]:
        """Return the best pairs of a hex to attack from and a group of targets with the focus."""
        board, singles, bit = self._board, self._singles, 1 << focus
        whole = sum(mask for _, mask in shortlist)
        sights = [board.seeing(c, whole & z) for c, z in zip(self._cells, self._zones, strict=True)]
        # Each way to attack: its cost, stand, the group in the area, and who else is in range.
        ways = []
        board.expect(whole.bit_count() * (4 + len(self._cells) + len(self._covers)) // 2)
        for cost, mask in shortlist:
            for stand in cells_of(mask):
                seen = mask_of(n for n, sight in enumerate(sights) if sight >> stand & 1)
                near = mask_of(n for n in cells_of(seen) if self._near[n] >> stand & 1)
                areas = {0} | {g & seen for g, zone in self._covers.items() if zone >> stand & 1}
                ways += [(cost, stand, a, near & ~a) for a in areas if (a | near) & bit]
        sizes = [area.bit_count() + min(singles, rest.bit_count()) for _, _, area, rest in ways]
        size = max(sizes)
        ways = [way for way, each in zip(ways, sizes, strict=True) if each == size]
        ranks = [self._distance_and_initiative(n) for n in range(len(self._cells))]
        cheapest = {way[2:] for way in ways if way[0] == ways[0][0]}
        board.expect(len(cheapest) * len(ranks) // 2)
        fills = [_fill_group(area | bit, rest & ~bit, size, ranks) for area, rest in cheapest]
        best = min(fill.ranks for fill in fills)
        fills = [fill for fill in fills if fill.ranks == best]
        board.expect(0, ties=sum(comb(len(fill.tied), fill.room) for fill in fills))
        kept = {f.sure | mask_of(some) for f in fills for some in combinations(f.tied, f.room)}
        board.expect(len(kept) * (len(ways) * (1 + size * self._avoids_adjacent) // 4 + size))
        options = {
            (stand, group): (self._avoids_adjacent and self._count_adjacent(stand, group), cost)
            for cost, stand, area, rest in ways
            for group in kept
            if group & area == area and not group & ~(area | rest)
        }
        least = min(options.values())
        return [option for option, price in options.items() if price == least]

    def _count_adjacent(self, stand: int, group: int) -> int:
        """Count the enemies of a group, given as a bit mask, that are next to the hex `stand`."""
        around = self._board.around(stand)
        return sum(around >> self._cells[n] & 1 for n in cells_of(group))

    def _approach(self, goal: int, near: list[Layer]) -> int:
        """Return the hexes within this turn's move that get the monster closest to `goal`."""
        in_reach = sum(layer for _, _, layer in near)
        best, stands = (FAR, FAR, FAR), 0
        for ahead, left, layer in best_paths(self._ground, goal, backwards=True):
            if not layer & in_reach:
                continue
            behind, spent, reached = next(each for each in near if each[2] & layer)
            if (behind + ahead, left, spent) < best:
                best, stands = (behind + ahead, left, spent), reached & layer
            if not behind:
                break
        return stands


def _fill_group(group: int, rest: int, size: int, ranks: Sequence[tuple[int, int]]) -> TiedGroups:
    """Return the ways to bring `group` up to `size` with the best ranked of `rest`."""
    room = size - group.bit_count()
    others = sorted(cells_of(rest), key=ranks.__getitem__)
    ranked = sorted(ranks[n] for n in (*cells_of(group), *others[:room]))
    if not room:
        return TiedGroups(group, [], 0, ranked)
    last = ranks[others[room - 1]]
    sure = [n for n in others if ranks[n] < last]
    tied = [n for n in others if ranks[n] == last]
    return TiedGroups(group | mask_of(sure), tied, room - len(sure), ranked)
