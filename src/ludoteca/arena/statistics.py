"""Intervals and ratings."""

from collections import Counter
from collections.abc import Mapping
from math import log, sqrt
from typing import NamedTuple

_Z_95 = 1.96
_ELO = 400 / log(10)
_MOST_STEPS = 200


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval of a win rate."""
    rate, z2 = wins / games, _Z_95**2 / games
    spread = sqrt(z2 * rate * (1 - rate) + z2**2 / 4)
    low, high = ((rate + z2 / 2 + way) / (1 + z2) for way in (-spread, spread))
    return max(0.0, low), min(1.0, high)


class Rating(NamedTuple):
    elo: float
    low: float
    high: float


class Tally(NamedTuple):
    """The games of one table: each bot's wins, and how many seats it had."""

    wins: Mapping[str, float]
    seats: Mapping[str, int]


def ratings(*tables: Tally) -> dict[str, Rating]:
    """Return Plackett-Luce strengths on the Elo scale around 0, with 95% intervals.

    A seat wins in proportion to its bot's strength, which for two is Bradley-Terry. Half a win
    more for each bot (Jeffreys' prior), spread over its tables, keeps a clean sweep finite.
    """
    # Imported here, since every command loads this module and NumPy is slow to load.
    import numpy as np

    bots = Counter(bot for table in tables for bot in table.seats)
    seats = np.array([[table.seats.get(bot, 0) for bot in bots] for table in tables])
    wins = np.array([[table.wins.get(bot, 0) for bot in bots] for table in tables])
    wins = wins + (seats > 0) * 0.5 / np.array(list(bots.values()))
    games, logs = wins.sum(axis=1, keepdims=True), np.zeros(len(bots))
    # Newton's method. Only differences matter, so the pseudo-inverse keeps the mean at 0.
    for _ in range(_MOST_STEPS):
        chances = seats * np.exp(logs)
        chances /= chances.sum(axis=1, keepdims=True)
        expected = games * chances
        information = np.diag(expected.sum(axis=0)) - chances.T @ expected
        covariance = np.linalg.pinv(information, 1e-10, hermitian=True)
        step = covariance @ (wins - expected).sum(axis=0)
        # A long step could overshoot.
        logs += step / max(1, 2 * abs(step).max())
        if abs(step).max() < 1e-9:
            break
    elos, margins = _ELO * logs, _ELO * _Z_95 * np.sqrt(np.diag(covariance))
    return {
        bot: Rating(elo, elo - margin, elo + margin)
        for bot, elo, margin in zip(bots, elos.tolist(), margins.tolist(), strict=True)
    }
