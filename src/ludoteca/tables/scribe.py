"""Writes changes to the store. Those that arrive during one write share the next, and its flush."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from ludoteca.tables.rows import Change, change_of
from ludoteca.tables.store import Store
from ludoteca.tables.table import Table

# Their ids must fit in one of PostgreSQL's notifications.
_MOST_AT_ONCE = 200


class Scribe:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[Change, asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None
        # Its own, so that no write waits behind the loading of long games.
        self._thread = ThreadPoolExecutor(1)

    async def save(self, before: Table, after: Table) -> bool:
        """Once it is durable; False if `before` is no longer what is stored."""
        landed: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change_of(before, after), landed))
        self._writing = self._writing or asyncio.create_task(self._write())
        return await landed

    async def _write(self) -> None:
        run = asyncio.get_running_loop().run_in_executor
        while batch := self._waiting[:_MOST_AT_ONCE]:
            del self._waiting[:_MOST_AT_ONCE]
            try:
                landed = await run(self._thread, self._store.save_all, [c for c, _ in batch])
            except Exception as error:
                for _, future in batch:
                    if not future.done():
                        future.set_exception(error)
            else:
                for change, future in batch:
                    if not future.done():
                        future.set_result(change.table_id in landed)
        self._writing = None

    async def close(self) -> None:
        if self._writing:
            await self._writing
        self._thread.shutdown()
