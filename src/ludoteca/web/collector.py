"""Keeps Python's garbage collector from walking every move of every table, which takes a second.

What has survived for a moment is frozen. Counting references still frees it, and the few cycles
among it wait for a full pass once an hour.
"""

import asyncio
import gc
from itertools import count
from time import thread_time

_SECONDS, _TO_A_FULL_PASS = 0.2, 18_000
# Moves make no cycles, so a busy server that has just found none skips most of its looks.
_TO_THE_NEXT_LOOK = 25


async def collect_gently() -> None:
    gc.freeze()
    found, spent = 0, thread_time()
    for passes in count(1):
        await asyncio.sleep(_SECONDS)
        if passes % _TO_A_FULL_PASS == 0:
            gc.unfreeze()
        is_busy, spent = thread_time() - spent > _SECONDS / 4, thread_time()
        if found or not is_busy or passes % _TO_THE_NEXT_LOOK == 0:
            found = gc.collect()
        gc.freeze()
