"""Finds what a player has missed since their last move."""

from itertools import islice, takewhile

from ludoteca.engine.moment import Moment
from ludoteca.tables.table import Table

# The most moments that are replayed, and how many for a spectator, who has no last move.
_MOST, _FOR_A_SPECTATOR = 120, 12


def missed_moments(table: Table, seat: int | None) -> list[Moment]:
    """Return the moments since the seat's player last moved, oldest first.

    Neither declining a reaction nor a stand-in's move counts as the player's.
    """
    now = table.moment
    covered = (seat is not None and table.seats[seat].covered_from) or now.number + 1

    def is_missed(past: Moment) -> bool:
        if seat is None or past.seat != seat or past.number >= covered or not past.previous:
            return past.previous is not None
        declined = past.previous.pass_option(seat)
        return declined is not None and declined.action == past.action

    most = _FOR_A_SPECTATOR if seat is None else _MOST
    return list(islice(takewhile(is_missed, now.newest_first()), most))[::-1]
