"""A server's tables inside the test's own process, with no HTTP."""

import asyncio
from contextlib import asynccontextmanager

from ludoteca.tables.registry import TableRegistry
from ludoteca.tables.settings import Settings
from ludoteca.tables.store import Store


@asynccontextmanager
async def running_registry(folder, **changes):
    usual = {
        "faults": folder / "faults",
        "bot_pace": 0,
        "clock_speed": 1,
        "max_tables": 100,
        "expire_days": 30,
        "contact": "",
        "push_services": (),
    }
    registry = TableRegistry(Store(folder / "ludoteca.sqlite3"), Settings(**usual | changes))
    registry.open()
    try:
        yield registry
    finally:
        await registry.close()


async def room_with(registry, table, pages):
    """The pages are at the table before the server first looks at it."""
    await registry.add(table)
    room = registry._rooms[table.id]
    for page in pages:
        room.add_page(page)
    return room


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)
