"""The state of a game. Clones share principalities, steps and piles.

So a pile is changed only through one of the `writable_` methods, which copy it first.
"""

from dataclasses import dataclass
from typing import NamedTuple

from ludoteca.games.rivals_for_catan.rules.components import ADVANTAGE_AT, HAND, NONE, SUPPLY
from ludoteca.games.rivals_for_catan.rules.principality import Realm, Survey, survey
from ludoteca.kit import AutoClone, Pile, SeatStep, Shared


def leader(first: int, second: int) -> int:
    """Return the seat that holds an advantage with these strength or commerce points, or NONE."""
    return NONE if first == second or max(first, second) < ADVANTAGE_AT else int(second > first)


class Memory(NamedTuple):
    """Cards that a seat knew in a stack, from the top, of which at most `gone` have left it."""

    seat: int
    stack: int
    cards: tuple[int, ...] = ()
    gone: int = 0


@dataclass(slots=True)
class State(AutoClone):
    mode: str
    goal: int
    realms: list[Realm]
    # Resources, by store.
    stock: list[int]
    hands: list[Shared[Pile]]
    stacks: list[Shared[Pile]]
    regions: Shared[Pile]
    steps: list[SeatStep]
    # The event deck as it was last built, from the top, and how many have come up since.
    events: tuple[str, ...] = ()
    events_drawn: int = 0
    # The events that the Duel leaves out.
    events_out: tuple[str, ...] = ()
    face_up: int = 0
    supply: tuple[int, ...] = SUPPLY
    discards: tuple[int, ...] = ()
    active: int = 0
    turn: int = 0
    # The last roll: its turn, both dice and the event card that it brought.
    rolled: int = 0
    number: int = 0
    face: str = ""
    event: str = ""
    # This turn's uses of cards that are limited to a turn.
    used: tuple[str, ...] = ()
    # A store for each resource gained since the roll, and the last place built on, by seat.
    gains: tuple[int, ...] = ()
    built: tuple[str, str] = ("", "")
    # "points" once the active seat has won, or "cap".
    ending: str = ""
    memories: tuple[Memory, ...] = ()

    def writable_hand(self, seat: int) -> Pile:
        """Return a seat's hand for changing, after copying it away from any clones."""
        hand = self.hands[seat] = self.hands[seat].clone()
        return hand

    def writable_stack(self, number: int) -> Pile:
        """Return a draw stack for changing, after copying it away from any clones."""
        stack = self.stacks[number] = self.stacks[number].clone()
        return stack

    def writable_regions(self) -> Pile:
        """Return the region stack for changing, after copying it away from any clones."""
        self.regions = self.regions.clone()
        return self.regions

    def land(self, seat: int) -> Survey:
        """Return the totals and free sites of a seat's principality."""
        return survey(self.realms[seat])

    def holdings(self, seat: int) -> list[int]:
        """Return how many of each resource a seat has."""
        return survey(self.realms[seat]).holdings(self.stock)

    def both(self) -> tuple[int, int]:
        """Return both seats, the active one first."""
        return self.active, 1 - self.active

    def strength_leader(self) -> int:
        """Return the seat that has the strength advantage, or NONE."""
        return self.leaders()[0]

    def trade_leader(self) -> int:
        """Return the seat that has the trade advantage, or NONE."""
        return self.leaders()[1]

    def leaders(self) -> tuple[int, int]:
        """Return who has the strength advantage and who the trade advantage."""
        first, second = map(survey, self.realms)
        return leader(first.strength, second.strength), leader(first.commerce, second.commerce)

    def points(self, seat: int) -> int:
        """Return a seat's victory points, with one for each advantage that it holds."""
        return self.land(seat).points + self.leaders().count(seat)

    def hand_limit(self, seat: int) -> int:
        return HAND + self.land(seat).progress
