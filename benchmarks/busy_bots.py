"""How long bots take over a decision when many tables of them share one server."""

import argparse
import asyncio
import statistics
import time
from contextlib import closing, suppress
from itertools import cycle, islice

import ludoteca
from ludoteca.engine.match import moment_of
from ludoteca.tables.worker_pool import WorkerPool

# The scheduler's pause between two moves of one turn.
PAUSE_SECONDS = 0.18


async def play(pool: WorkerPool, game: str, level: str, seed: int, waits: list[float]) -> None:
    """Play a game between bots, noting each wait. Only a table of `easy` bots has a watcher."""
    match = ludoteca.start(game, seed=seed)
    while match.to_move:
        seat, began, table = match.to_move[0], time.monotonic(), f"{game} {seed}"
        moment = moment_of(match)
        action = await pool.choose(table, moment, seat, level, 1, is_urgent=level == "easy")
        waits.append(time.monotonic() - began)
        match.play(seat, action)
        await asyncio.sleep(began + PAUSE_SECONDS - time.monotonic())


async def measure(tables: int, seconds: float, *, has_watcher: bool) -> None:
    games = islice(cycle(entry.id for entry in ludoteca.catalogue()), tables)
    waits: dict[str, list[float]] = {"hard": [], "easy": []}
    with closing(WorkerPool(workers=1)) as pool:
        # So that starting the worker is not counted.
        await pool.run(ludoteca.catalogue)
        playing = [play(pool, game, "hard", n, waits["hard"]) for n, game in enumerate(games)]
        if has_watcher:
            playing.append(play(pool, "tobago", "easy", tables, waits["easy"]))
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*playing), seconds)
    for level, each in waits.items():
        if each:
            cuts = statistics.quantiles(each, n=20)
            print(f"{level}: {len(each)} decisions, median {cuts[9]:.2f} s, 95% {cuts[18]:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--watcher", action="store_true", help="add a watched table of easy bots")
    asked = parser.parse_args()
    asyncio.run(measure(asked.tables, asked.seconds, has_watcher=asked.watcher))
