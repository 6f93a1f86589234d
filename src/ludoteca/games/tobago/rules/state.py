"""The state of a game."""

from dataclasses import dataclass
from typing import Literal

from ludoteca.games.tobago.rules.components import LEFT_OUT, ROSES
from ludoteca.games.tobago.rules.island import Chart, Island
from ludoteca.kit import AutoClone, Frozen, Pile

NO_ROSE = -1
AT_SEA = -1

Phase = Literal["start", "turn", "reveal", "offer", "curse", "reopen"]
# An amulet that has been spent, and whose effect is still to be chosen.
Power = Literal["clue", "drive", "remove"]
Ending = Literal["deck", "limit"]
SHARING_PHASES = ("reveal", "offer", "curse")


class Trail(Frozen):
    """One treasure map: its clues from oldest to newest, and whose rose is on each."""

    clues: tuple[int, ...] = ()
    roses: tuple[int, ...] = ()
    # Sites ruled out one by one.
    removed: tuple[int, ...] = ()

    def sites(self, chart: Chart) -> int:
        """Return the mask of the hexes where this map's treasure may still be."""
        sites, keeps = chart.land, chart.keeps
        for card in self.clues:
            sites &= keeps[card]
        for cell in self.removed:
            sites &= ~(1 << cell)
        return sites


class Sharing(Frozen):
    """A raised treasure. It is kept once shared, as a record of who got what."""

    trail: int
    # Whose each rose is, in the order of offers, and the gold that it has taken.
    roses: tuple[int, ...]
    shares: tuple[int, ...]
    # The card seen for each rose, and then the one that nobody saw. Empty once all are shown.
    dealt: tuple[int, ...]
    # How many of the first came from the deck's safe top, and how many of the last from discards.
    safe: int
    borrowed: int
    turned: tuple[int, ...] = ()
    # The rose that the last card turned is offered to.
    offer: int = 0
    refused: tuple[int, ...] = ()
    leftover: tuple[int, ...] = ()
    # The seats that a curse has yet to be paid by, and what the others paid: gold, or 0 for an
    # amulet.
    victims: tuple[int, ...] = ()
    losses: tuple[tuple[int, int], ...] = ()
    # The last seat to take a card, or else the raiser.
    opener: int = 0

    def face_down(self) -> list[int]:
        """List the treasure's cards that have not been turned up, sorted."""
        cards = sorted(self.dealt)
        for card in self.turned if cards else ():
            cards.remove(card)
        return cards

    def waiting(self) -> list[int]:
        """Return the indexes of the roses that have no card yet."""
        return [rose for rose, share in enumerate(self.shares) if not share]


@dataclass(slots=True)
class State(AutoClone):
    island: Island
    facings: tuple[int, ...]
    hand_size: int
    # Whether the game opens every map, and not one for each player.
    opens_all: bool
    trails: list[Trail]
    deck: Pile
    discards: tuple[int, ...]
    # Treasure cards, from the top down.
    treasure: tuple[int, ...]
    spent_gold: tuple[int, ...]
    spent_curses: int
    # Where amulets lie, and how many are in the supply.
    washed_up: tuple[int, ...]
    supply: int
    # By seat.
    hands: list[Pile]
    gold: list[tuple[int, ...]]
    amulets: list[int]
    vehicles: list[int]
    came_from: list[int]
    mover: int = 0
    phase: Phase = "start"
    acted: bool = False
    # What is left of a drive that has stopped for an amulet.
    legs: int = 0
    power: Power | None = None
    sharing: Sharing | None = None
    turns: int = 0
    ending: Ending | None = None
    # The one clue that is not in this game's deck.
    left_out: int = LEFT_OUT

    @property
    def due(self) -> int:
        """The seat that must act now."""
        sharing = self.sharing
        if sharing is None or self.phase in ("turn", "reveal"):
            return self.mover
        if self.phase == "offer":
            return sharing.roses[sharing.offer]
        return sharing.victims[0] if self.phase == "curse" else sharing.opener

    def roses_left(self, seat: int) -> int:
        """Return how many of a seat's compass roses are not on a map."""
        left = ROSES
        for trail in self.trails:
            left -= trail.roses.count(seat)
        return left
