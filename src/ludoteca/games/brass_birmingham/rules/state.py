"""A game of Brass, as plain data."""

from dataclasses import dataclass

from ludoteca.games.brass_birmingham.rules.components import STACKS
from ludoteca.kit import AutoClone, Frozen, Pile, Shared, Step

NOBODY = -1


class Built(Frozen):
    """An industry tile on the map."""

    tile: int
    owner: int
    cubes: int
    flipped: bool = False


Slots = tuple[Built | None, ...]


class Line(Frozen):
    """One thing that an action did. `place` is a slot, a route or a merchant's space."""

    event: str
    seat: int
    tile: int = -1
    place: int = -1
    amount: int = 0


@dataclass(slots=True)
class Player(AutoClone):
    hand: Pile
    money: int
    # On the income track.
    space: int
    # Points, by where they came from. Never changed in place.
    points: Shared[dict[str, int]]
    vp: int = 0
    spent: int = 0
    # How many tiles have left each industry's stack.
    used: tuple[int, ...] = (0,) * len(STACKS)
    discards: tuple[int, ...] = ()
    # The locations of their network. `network.recompute_networks` works it out.
    network: int = 0

    def top_tile(self, industry: int) -> int:
        """Return the next tile of an industry on the mat, or NO_TILE if none is left."""
        return STACKS[industry][self.used[industry]]

    def take_top(self, industry: int) -> int:
        """Remove the next tile of an industry from the mat, and return it."""
        tile, used = self.top_tile(industry), list(self.used)
        used[industry] += 1
        self.used = tuple(used)
        return tile

    def pay(self, pounds: int) -> None:
        """Pay money, and count it as spent for the next round's turn order."""
        self.money -= pounds
        self.spent += pounds

    def score(self, source: str, points: int) -> int:
        """Add points, stopping at a score of 0, and return how many counted."""
        points = max(points, -self.vp)
        self.vp += points
        self.points = self.points | {source: self.points.get(source, 0) + points}
        return points


@dataclass(slots=True)
class State(AutoClone):
    players: list[Player]
    order: tuple[int, ...]
    mover: int
    deck: Pile
    # The cards that begin the discard piles in the Canal Era, which nobody sees.
    face_down: Pile
    # The cards chosen so far to pay for scouting.
    set_aside: Pile
    slots: list[Built | None]
    # Each route's owner.
    links: tuple[int, ...]
    # For each location, the locations connected to it. `network.place_link` keeps it so.
    connected: tuple[int, ...]
    # Each merchant space's tile, or "" where this many players have none.
    merchants: tuple[str, ...]
    barrels: tuple[bool, ...]
    coal: int
    iron: int
    steps: list[Step]
    last_era: int
    era: int = 0
    round: int = 1
    actions_left: int = 1
    # What the current action has done so far, or else what the last one did.
    ledger: tuple[Line, ...] = ()
    # Tiles that have left the game.
    boxed: tuple[int, ...] = ()
    # The seats that have not yet answered `next` at a scoring.
    looking: tuple[int, ...] = ()

    def note(self, event: str, tile: int = -1, place: int = -1, amount: int = 0) -> None:
        """Add a line to the ledger of the mover's current action."""
        self.ledger += (Line(event, self.mover, tile, place, amount),)
