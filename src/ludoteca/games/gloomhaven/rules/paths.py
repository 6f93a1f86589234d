"""How one figure gets about: best paths, what is in reach, and the route to a hex."""

from collections.abc import Iterator

from ludoteca.games.gloomhaven.rules.geometry import Board
from ludoteca.kit import Frozen
from ludoteca.kit.bitboards import cells_of, mask_of

# Hexes whose best path has so many negative hexes and such a cost.
Layer = tuple[int, int, int]


class Ground(Frozen):
    """The board as it is for one mover."""

    board: Board
    passable: int
    # Where it may stop.
    free: int
    negative: int
    difficult: int
    # In the air, only the last hex's terrain counts.
    airborne: bool


def ground_for(
    board: Board,
    *,
    obstacles: int,
    negative: int,
    difficult: int,
    enemies: int,
    allies: int,
    jumping: bool = False,
    flying: bool = False,
) -> Ground:
    """Return where a figure may pass and stop, given the terrain and how it moves."""
    floor = board.floor
    if flying:
        return Ground(board, floor, floor & ~(enemies | allies), 0, 0, True)
    passable = floor & ~(obstacles | enemies)
    crossable = floor if jumping else passable
    return Ground(board, crossable, passable & ~allies, negative, difficult, jumping)


def _layers_by_distance(board: Board, start: int) -> Iterator[Layer]:
    """Yield each ring of hexes round `start`, nearest first, ignoring all terrain but walls."""
    inner, steps = 0, 0
    while ring := board.within(start, steps) ^ inner:
        yield 0, steps, ring
        inner, steps = inner | ring, steps + 1


def _airborne_layers(ground: Ground, start: int) -> Iterator[Layer]:
    """Yield the layers of `best_paths` for a figure that jumps or flies."""
    negative, difficult, late = ground.negative, ground.difficult, 0
    rings = list(_layers_by_distance(ground.board, start))
    yield rings[0]
    for _, steps, ring in rings[1:]:
        yield 0, steps, ring & ~(negative | difficult) | late
        late = ring & difficult & ~negative
    yield 0, len(rings), late
    yield from ((1, steps, ring & negative) for _, steps, ring in rings[1:] if ring & negative)


def best_paths(ground: Ground, start: int, *, backwards: bool = False) -> Iterator[Layer]:
    """Yield layers of hexes by their best path from `start`, or to it if `backwards`, best first.

    Backwards and in the air, the landing is the same from everywhere and is left out.
    """
    if ground.airborne:
        if backwards:
            return _layers_by_distance(ground.board, start)
        return _airborne_layers(ground, start)
    return _walking_layers(ground, start, backwards)


def _walking_layers(ground: Ground, start: int, backwards: bool) -> Iterator[Layer]:
    """Yield the layers of `best_paths` for a figure that walks."""
    spread, negative, difficult = ground.board.spread, ground.negative, ground.difficult
    rough, left = negative | difficult, ground.passable | 1 << start
    negatives, waiting = 0, {0: 1 << start}
    while waiting:
        later: dict[int, int] = {}
        while waiting:
            cost = min(waiting)
            if not (layer := waiting.pop(cost) & left):
                continue
            left ^= layer
            yield negatives, cost, layer
            if backwards and layer & rough:
                plain, slow = spread(layer & ~rough), spread(layer & difficult)
                harmful = spread(layer & negative)
            elif backwards:
                plain, slow, harmful = spread(layer), 0, 0
            else:
                step = spread(layer) & left
                plain, slow, harmful = step & ~rough, step & difficult, step & negative
            waiting[cost + 1] = waiting.get(cost + 1, 0) | plain
            if slow:
                waiting[cost + 2] = waiting.get(cost + 2, 0) | slow
            if harmful:
                later[cost + 1] = harmful
        negatives, waiting = negatives + 1, later


def reachable(ground: Ground, start: int, points: int, *, safely: bool = False) -> int:
    """Return the hexes where a move of `points` can end; if `safely`, past no negative hex."""
    board, difficult = ground.board, ground.difficult
    allowed = ~ground.negative if safely else -1
    if ground.airborne:
        nearer = board.within(start, points - 1) if points else 0
        landings = board.within(start, points) & ~difficult | nearer
        return landings & ground.free & allowed | 1 << start
    passable, reached, slow = ground.passable & allowed, 1 << start, 0
    for _ in range(points):
        step = board.spread(reached) & passable
        reached, slow = reached | step & ~difficult | slow, step & difficult
    return reached & ground.free


def route(ground: Ground, start: int, end: int, points: int) -> tuple[int, ...]:
    """Return the hexes entered on the way to `end`: fewest negative hexes, then cheapest."""
    board = ground.board
    if board.around(start) >> end & 1:
        return (end,)
    if ground.airborne:
        trail = [end]
        for steps in range(board.distance(start, end) - 1, 0, -1):
            trail.append((board.around(trail[-1]) & board.within(start, steps)).bit_length() - 1)
        return tuple(trail[::-1]) if end != start else ()
    negative, difficult = ground.negative & ground.passable, ground.difficult & ground.passable
    plain = ground.passable & ~(negative | difficult)
    # By negatives allowed and points spent: the hexes reached, and those one step on.
    reached: list[list[int]] = []
    onward: list[list[int]] = []
    for negatives in range(points + 1):
        row, beyond = [1 << start], list[int]()
        reached.append(row)
        while len(row) <= points and not row[-1] >> end & 1:
            spent = len(beyond)
            beyond.append(board.spread(row[-1]))
            more = beyond[spent] & plain | (beyond[spent - 1] & difficult if spent else 0)
            row.append(row[-1] | more | (onward[-1][spent] & negative if negatives else 0))
        onward.append(beyond)
        if row[-1] >> end & 1:
            break
    trail, spent = [], len(row) - 1
    while end != start:
        trail.append(end)
        negatives -= negative >> end & 1
        spent -= 1 + (difficult >> end & 1)
        before = board.around(end) & reached[negatives][spent]
        end = start if before >> start & 1 else before.bit_length() - 1
    return tuple(trail[::-1])


def first_hazards_on_routes(ground: Ground, start: int, end: int, points: int) -> list[int]:
    """Return the first trap or hazard on each of the routes to `end` that cross the fewest."""

    def crossed(trail: tuple[int, ...]) -> int:
        return (mask_of(trail[:-1]) & ground.negative).bit_count()

    if ground.airborne or not ground.negative:
        return []
    if not (fewest := crossed(route(ground, start, end, points))):
        return []
    found = []
    for at in cells_of(
        reachable(ground, start, points) & ground.negative & ~(1 << start | 1 << end)
    ):
        lead = route(ground, start, at, points)
        left = points - route_cost(ground, lead)
        is_on_the_way = not crossed(lead) and reachable(ground, at, left) >> end & 1
        if is_on_the_way and crossed(route(ground, at, end, left)) < fewest:
            found.append(at)
    return found


def route_cost(ground: Ground, trail: tuple[int, ...]) -> int:
    """Return the movement points that it takes to enter these hexes in turn."""
    slowed = trail[-1:] if ground.airborne else trail
    return len(trail) + sum(ground.difficult >> cell & 1 for cell in slowed)
