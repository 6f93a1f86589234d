"""Keeps Python's garbage collector from walking every move of every table, which takes a second.

What has survived for a moment is frozen. Counting references still frees it, and the few cycles
among it wait for a full pass once an hour.
"""

import asyncio
import gc
from itertools import count

_SECONDS, _TO_A_FULL_PASS = 0.2, 18_000


async def collect_gently() -> None:
    gc.freeze()
    for passes in count(1):
        await asyncio.sleep(_SECONDS)
        if passes % _TO_A_FULL_PASS == 0:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
