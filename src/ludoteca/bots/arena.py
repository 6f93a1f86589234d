"""Bots against bots, with seats rotated."""

import signal
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import sqrt
from random import Random

from ludoteca.bots.levels import bot, reaction_ms
from ludoteca.engine.chance import derive_key, make_key
from ludoteca.engine.game import Json, Result
from ludoteca.engine.match import Match, moment_of
from ludoteca.engine.moment import begin
from ludoteca.engine.options import Value
from ludoteca.games import find_box

_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Contest:
    game: str
    bots: tuple[str, ...]
    options: dict[str, Value]
    # For each of `bots`.
    efforts: tuple[float, ...]
    seed: int


@dataclass(frozen=True, slots=True)
class Played:
    # For each seat, the place in `Contest.bots` of the bot that sat there.
    entrants: tuple[int, ...]
    result: Result
    moves: int


def play_one(contest: Contest, number: int) -> Played:
    """Each deal is played once in every rotation, which takes much of its luck out of the rates."""
    players = len(contest.bots)
    deal, turn = divmod(number, players)
    if find_box(contest.game).rules.cooperative:
        # A team that met one deal in every rotation would count its luck several times over.
        deal = number
    key = derive_key(make_key(contest.seed), b"deal %d" % deal)
    match = Match(begin(find_box(contest.game), players, key, contest.options).until_due())
    entrants = tuple((seat + turn) % players for seat in range(players))
    seeds = (derive_key(key, b"bot %d %d" % (turn, seat)) for seat in range(players))
    seated = [
        bot(contest.bots[entrant], int.from_bytes(seed, "little"), contest.efforts[entrant])
        for entrant, seed in zip(entrants, seeds, strict=True)
    ]
    luck, acts_at, now = Random(key + bytes([turn])), dict[int, int](), 0
    while match.result is None:
        seat = match.to_move[0]
        if moment_of(match).is_hurried:
            # Time passes while bots react, as it would at a table.
            acts_at = {
                due: acts_at.get(due) or now + reaction_ms(contest.bots[entrants[due]], luck)
                for due in match.to_move
            }
            seat = min(acts_at, key=acts_at.__getitem__)
            if wait := min(acts_at[seat] - now, match.deadline or 0):
                now += wait
                match.advance(wait)
                continue
            del acts_at[seat]
        match.play(seat, seated[seat].choose(match, seat))
    return Played(entrants, match.result, moment_of(match).moves)


def check(contest: Contest) -> None:
    """Raises ValueError, naming the cause, if the contest cannot be played."""
    for level, effort in zip(contest.bots, contest.efforts, strict=True):
        bot(level, 0, effort)
    begin(find_box(contest.game), len(contest.bots), make_key(0), contest.options)


def play_all(contest: Contest, games: int, jobs: int) -> Iterator[Played]:
    """The same games in the same order, however many jobs share them."""
    play = partial(play_one, contest)
    if jobs == 1:
        yield from map(play, range(games))
        return
    # Ctrl-C is for the parent, which then drops the games not yet begun.
    pool = ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(play, range(games))
    finally:
        pool.shutdown(cancel_futures=True)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a win rate."""
    rate, z2 = wins / games, _Z_95**2 / games
    spread = sqrt(z2 * rate * (1 - rate) + z2**2 / 4)
    return max(0.0, (rate + z2 / 2 - spread) / (1 + z2)), min(
        1.0, (rate + z2 / 2 + spread) / (1 + z2)
    )


def summarise(contest: Contest, played: Sequence[Played]) -> Json:
    """Win rates by bot and by seat. Rivals who share a win get a share of it each."""
    together = find_box(contest.game).rules.cooperative
    by_bot, by_seat = [0.0] * len(contest.bots), [0.0] * len(contest.bots)
    for game in played:
        for seat in game.result.winners:
            share = 1 if together else 1 / len(game.result.winners)
            by_bot[game.entrants[seat]] += share
            by_seat[seat] += share

    def mean_score(scores: Iterable[int]) -> Json:
        return {"mean_score": round(sum(scores) / len(played), 1)}

    def rate(wins: float) -> Json:
        interval = [round(end, 4) for end in wilson(wins, len(played))]
        return {"wins": wins, "win_rate": round(wins / len(played), 4), "interval": interval}

    return {
        "game": contest.game,
        "games": len(played),
        "seed": contest.seed,
        "effort": max(contest.efforts),
        "options": contest.options,
        "bots": [
            {"bot": name, **rate(by_bot[entrant])}
            | mean_score(game.result.scores[game.entrants.index(entrant)] for game in played)
            for entrant, name in enumerate(contest.bots)
        ],
        "seats": [
            {"seat": seat, **rate(wins)} | mean_score(game.result.scores[seat] for game in played)
            for seat, wins in enumerate(by_seat)
        ],
        "outcomes": dict(sorted(Counter(game.result.outcome for game in played).items())),
        "mean_moves": round(sum(game.moves for game in played) / len(played), 1),
    }
