"""The position."""

from dataclasses import dataclass
from typing import Literal

from ludoteca.kit import AutoClone, Frozen, Pile, Shared

NOWHERE = NO_CAR = NOBODY = -1

Phase = Literal["ready", "running", "won", "lost"]


class Car(Frozen):
    at: int
    # The station that it is on its way to. Until it arrives, it holds both.
    heading: int = NOWHERE
    citizens: int = 0
    thief: bool = False
    last_mover: int = NOBODY


class Worker(Frozen):
    """On a platform, or with `at` NOWHERE, in a car."""

    at: int
    car: int = NO_CAR


class Job(Frozen):
    """An action under way. Its effect comes when it is done."""

    # What will be left of the round then, so that passing time changes no job.
    done_at: int
    verb: str
    seat: int
    # Either may be missing: a worker walks with no car, and a car goes with no worker.
    car: int = NO_CAR
    worker: int = NOBODY
    station: int = NOWHERE
    # Where a car that was sent several stations is to stop.
    goal: int = NOWHERE


@dataclass(slots=True)
class State(AutoClone):
    timed: bool
    # Whether a player must leave a car to someone else after moving it.
    takes_turns_with_cars: bool
    # The length of a tick and of a round: in milliseconds, or without the clock, in ticks.
    tick: int
    full_round: int
    # Cards show their stations. Each line's fronts are drawn as its cards come up.
    pile: Shared[Pile]
    fronts: tuple[Pile, ...]
    # One car for each open line.
    cars: list[Car]
    staff: list[Worker]
    # Pairs of a kind and a station.
    tokens: tuple[tuple[int, int], ...]
    jobs: tuple[Job, ...]
    # By seat.
    ready: tuple[bool, ...]
    in_hand: tuple[str, ...]
    cleared: tuple[int, ...]
    rushes: tuple[int, ...]
    spills: tuple[int, ...]
    left: int = 0
    round: int = 0
    phase: Phase = "ready"
    # Without the clock, the seat whose turn it is.
    turn: int = 0

    def unshare_piles(self) -> None:
        """Copy the piles, which clones share, so that they can be changed."""
        self.pile, self.fronts = self.pile.clone(), tuple(pile.clone() for pile in self.fronts)


def tally(counts: tuple[int, ...], seat: int, more: int = 1) -> tuple[int, ...]:
    """Return `counts` with `more` added for one seat."""
    return (*counts[:seat], counts[seat] + more, *counts[seat + 1 :])
