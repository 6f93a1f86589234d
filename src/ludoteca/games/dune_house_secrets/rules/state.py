"""A chapter in play, and what the campaign remembers. Cards appear only by their ids."""

from dataclasses import dataclass
from typing import Literal

from ludoteca.kit import AutoClone, Frozen, Pile

Phase = Literal[
    "cast", "leads", "flip", "caution", "questions", "proposals", "debrief", "closed", "reset"
]
NOBODY = -1


@dataclass(frozen=True, slots=True)
class Save:
    """The campaign at the start of a chapter."""

    # Each character's seat, or ADVOCATE.
    cast: tuple[int, ...]
    pool: tuple[int, ...]
    experience: int
    # Such as "water supply".
    skills: tuple[str, ...]
    flags: tuple[str, ...]
    # Every card read, in order.
    read: tuple[str, ...]
    leads: tuple[int, ...]
    # The letters answered in each report.
    answers: tuple[str, ...]


class Pending(Frozen):
    """An instruction still to be followed, and the card that gave it."""

    verb: str
    what: str
    source: str


class Vote(Frozen):
    """How far the group has got with the decision in hand."""

    proposal: str = ""
    # The proposer first.
    backers: tuple[int, ...] = ()
    proposers: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    # The seat that must settle a dispute.
    arbiter: int = NOBODY


@dataclass(slots=True)
class State(AutoClone):
    story: str
    players: int
    # One for each chapter so far, the present one last. Empty until the cast is chosen.
    saves: tuple[Save, ...]
    phase: Phase
    cast: tuple[int, ...]
    pool: list[int]
    experience: int
    skills: tuple[str, ...]
    flags: tuple[str, ...]
    read: tuple[str, ...]
    leads: tuple[int, ...]
    answers: tuple[str, ...]
    bag: Pile
    time: int = 0
    consequences: int = 0
    # The skills used in this chapter.
    used: tuple[str, ...] = ()
    pending: tuple[Pending, ...] = ()
    # Which card of this chapter led to which.
    threads: tuple[tuple[str, str], ...] = ()
    # What has happened since the last encounter was opened: a verb and its object.
    events: tuple[tuple[str, str], ...] = ()
    vote: Vote = Vote()  # noqa: RUF009 (a tuple)
    decisions: int = 0

    @property
    def chapter(self) -> int:
        """The number of the chapter being played, from 0."""
        return max(len(self.saves) - 1, 0)

    def saved(self) -> Save:
        """Return what the campaign carries from one chapter to the next, as it stands now."""
        pool = tuple(self.pool)
        progress = self.flags, self.read, self.leads, self.answers
        return Save(self.cast, pool, self.experience, self.skills, *progress)
