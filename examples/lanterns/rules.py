"""The rules of Lanterns."""

from dataclasses import dataclass

from ludoteca import kit
from ludoteca.kit import hexes

RADIUS = 3
HEXES = hexes.within((0, 0), RADIUS)
NAMES = [kit.cell_name(q + RADIUS, r + RADIUS) for q, r in HEXES]
LANTERNS = 4
# What a hex holds, if it is not a seat's lantern.
OPEN, ROCK = -1, -2


def _ray(start: hexes.Hex, direction: int) -> list[int]:
    """List the hexes in a straight line from `start` to the edge."""
    ahead = hexes.step(start, direction)
    return [HEXES.index(ahead), *_ray(ahead, direction)] if ahead in HEXES else []


RAYS = [[_ray(at, direction) for direction in range(6)] for at in HEXES]


@dataclass
class State(kit.AutoClone):
    ground: list[int]
    lanterns: list[int]
    mover: int = 0


@dataclass
class Player:
    lit: int
    lanterns: int


@dataclass
class View:
    valley: kit.Board
    players: list[Player]


def owners(state: State) -> dict[int, int]:
    """Return, for each open hex, the seat that shines more beams on it than any other."""
    beams: dict[int, list[int]] = {}
    for place, seat in enumerate(state.ground):
        for ray in RAYS[place] if seat >= 0 else ():
            for lit in ray:
                if state.ground[lit] != OPEN:
                    break
                beams.setdefault(lit, [0] * len(state.lanterns))[seat] += 1
    return {place: by.index(max(by)) for place, by in beams.items() if by.count(max(by)) == 1}


class Lanterns(kit.Rules[State, View]):
    """Light more of the valley than anyone else.

    On your turn, put a lantern on an open hex. It shines in six straight lines, as far as a rock,
    another lantern or the edge. A hex is lit by whoever shines the most beams on it, and by nobody
    in a tie. When each player has placed four lanterns, whoever lights the most hexes wins.
    """

    id = "lanterns"
    players = range(2, 4)
    has_hidden_info = False
    options = (kit.Option("rocks", (3, 5, 8), default=5),)
    vocabulary = tuple(f"place {name}" for name in NAMES)

    def set_up(self, setup: kit.Setup, referee: kit.Referee) -> State:
        rocks = int(setup.options["rocks"])
        ground = referee.shuffled([ROCK] * rocks + [OPEN] * (len(HEXES) - rocks))
        return State(ground, [LANTERNS] * setup.players)

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.mover,)

    def actions(self, state: State, seat: int) -> list[str]:
        return [self.vocabulary[place] for place, held in enumerate(state.ground) if held == OPEN]

    def play(self, state: State, seat: int, action: str, referee: kit.Referee) -> None:
        place = self.vocabulary.index(action)
        state.ground[place] = seat
        state.lanterns[seat] -= 1
        state.mover = (seat + 1) % len(state.lanterns)
        referee.tell("place", seat=seat, hex=NAMES[place])

    def refuse(self, state: State, seat: int, action: str) -> kit.Refusal:
        is_rock = state.ground[self.vocabulary.index(action)] == ROCK
        return kit.refusal("how-to-play", "rock" if is_rock else "taken")

    def view(self, state: State, seat: int | None) -> View:
        lit, cells = owners(state), []
        for place, (name, (q, r), held) in enumerate(zip(NAMES, HEXES, state.ground, strict=True)):
            if held >= 0:
                cells.append(kit.Cell(name, q, r, piece="lantern", seat=held))
            else:
                terrain = "rock" if held == ROCK else "light" if place in lit else ""
                cells.append(kit.Cell(name, q, r, seat=lit.get(place), terrain=terrain))
        players = [Player(*each) for each in zip(self.scores(state), state.lanterns, strict=True)]
        return View(kit.Board(cells, is_hex=True), players)

    def scores(self, state: State) -> tuple[int, ...]:
        lit = list(owners(state).values())
        return tuple(lit.count(seat) for seat in range(len(state.lanterns)))

    def result(self, state: State) -> kit.Result | None:
        if any(state.lanterns):
            return None
        scores = self.scores(state)
        return kit.best_rank_wins(scores, scores)
