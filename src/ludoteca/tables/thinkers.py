"""A bounded pool of processes in which bots think, so that they never hold up people."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from ludoteca.bots import bot
from ludoteca.engine.chance import make_key
from ludoteca.engine.match import Match
from ludoteca.engine.moment import Moment
from ludoteca.engine.record import read_record, write_record
from ludoteca.games import find_box
from ludoteca.tables.queueing import Queue

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def sample_for(moment: Moment, seat: int) -> str:
    """Only this leaves the server's process, never the true state."""
    return write_record(moment.sample(seat, make_key(None)))


def _think(sample: str, seat: int, level: str, effort: float) -> str:
    return bot(level, effort=effort).choose(Match(read_record(sample, find_box)), seat)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    """A server that is killed outright cannot stop its workers."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)


class Thinkers:
    """A seat asks one thing at a time, so tables take turns."""

    def __init__(self, workers: int | None = None) -> None:
        self._workers = workers or min(8, max(1, (os.cpu_count() or 2) - 1))
        self._queue = Queue(self._workers)
        self._pool: ProcessPoolExecutor | None = None

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._workers, multiprocessing.get_context("spawn"), _settle_in)

    async def choose(
        self, moment: Moment, seat: int, level: str, effort: float, *, is_urgent: bool
    ) -> str:
        sample = sample_for(moment, seat)
        async with self._queue.place(is_urgent=is_urgent):
            return await self.run(_think, sample, seat, level, effort)

    async def run(self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        pool = self._pool = self._pool or self._new_pool()
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
