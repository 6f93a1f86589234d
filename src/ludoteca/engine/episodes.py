"""A match as learning libraries see it: one seat at a time, and a reward at the end."""

from collections.abc import Sequence

from ludoteca.engine.game import Result


def next_seat(due: Sequence[int], last: int) -> int:
    """Return the first due seat after the one that acted last, so that none is kept waiting."""
    return min(due, key=lambda seat: (seat <= last, seat))


def rewards(result: Result, *, cooperative: bool) -> list[float]:
    """Return each seat's final reward. Those of rivals add up to 0."""
    players = len(result.scores)
    if cooperative or players == 1:
        # A chapter of a story is neither won nor lost, only scored.
        by_outcome = {"won": 1, "lost": -1, "completed": result.scores[0]}
        return [float(by_outcome.get(result.outcome, 0))] * players
    if not result.winners:
        return [0.0] * players
    shares = ((seat in result.winners) / len(result.winners) for seat in range(players))
    return [(players * share - 1) / (players - 1) for share in shares]
