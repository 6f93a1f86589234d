"""Many live tables on one real server, on loopback: latency, moves per CPU-second and memory.

Every seat has a page open, which moves and sends heartbeats as a browser does. Needs Linux.
"""

import argparse
import asyncio
import json
import os
import random
import re
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import aiohttp
import msgspec
import uvloop
from serving import serving
from speed import catan, rates

import ludoteca
from ludoteca.engine.match import moment_of
from ludoteca.tables.seats import Seat, hashed
from ludoteca.tables.store import Store
from ludoteca.tables.table import Table

# A script cannot replay a game against the clock, or one where the server passes for players.
GAMES = [entry for entry in ludoteca.catalogue() if entry.id not in ("patchway", "here-to-slay")]
WARMING_SECONDS = 5
# As in `connection.js`.
CHECK_SECONDS, QUIET_SECONDS = 2, 3


@dataclass
class Script:
    """A table in the middle of a random game, and the moves that remain."""

    table: Table
    moves: list[tuple[int, str]]


class Turn(msgspec.Struct):
    decision: str


class Status(msgspec.Struct):
    """Each field is None if it has not changed."""

    last: int | None = None
    due: bool | None = None
    seat: Turn | None = None


class Update(msgspec.Struct, tag="update"):
    status: Status


class Scene(NamedTuple):
    last: int = -1
    due: bool = False
    decision: str = ""

    def after(self, status: Status) -> "Scene":
        return Scene(
            self.last if status.last is None else status.last,
            self.due if status.due is None else status.due,
            status.seat.decision if status.seat else self.decision,
        )


class Heartbeat(msgspec.Struct, tag="heartbeat"):
    pass


@dataclass
class LiveTable:
    script: Script
    scenes: dict[int, Scene] = field(default_factory=dict)
    sockets: dict[int, Any] = field(default_factory=dict)
    heard: asyncio.Event = field(default_factory=asyncio.Event)

    async def wait_until(self, seat: int | None, beyond: int = -1) -> None:
        """Wait until every page is past the moment `beyond` and the seat's page says it is due."""
        while not (
            len(self.scenes) == len(self.script.table.seats)
            and all(scene.last > beyond for scene in self.scenes.values())
            and (seat is None or self.scenes[seat].due)
        ):
            self.heard.clear()
            await self.heard.wait()


def script(number: int, needed: int, most: int) -> Script:
    """Prepare table `number`, cycling through the games, with from two to `most` players."""
    rng, entry = random.Random(number), GAMES[number % len(GAMES)]
    players = rng.choice([n for n in entry.players if 2 <= n <= most] or entry.players[:1])
    match = ludoteca.start(entry.id, players, seed=number)
    moments, moves = [], []
    while match.to_move:
        seat = rng.choice(match.to_move)
        moments.append(moment_of(match))
        moves.append((seat, rng.choice(match.actions(seat))))
        match.play(*moves[-1])
    start = rng.randrange(max(1, len(moves) - needed))
    seats = tuple(Seat(f"Player {number}.{n}", hashed(f"token{n}")) for n in range(players))
    table = Table(f"{number:016x}", 0, moments[start], seats, (0,) * players, "")
    return Script(table, moves[start:])


def fill_database(folder: Path, live: int, stored: int, needed: int, most: int) -> list[Script]:
    """Write the live tables, and copies up to `stored` in all. Return the live ones' scripts."""
    scripts = [script(number, needed, most) for number in range(live)]
    with closing(Store(folder / "ludoteca.sqlite3")) as store:
        for each in scripts:
            store.create(each.table)
        # The rest are copies of those, made by the database itself.
        with store.engine.begin() as connection:
            run = connection.exec_driver_sql
            for name, key in (("tables", "id"), ("frames", "table_id")):
                run(f"CREATE TEMP TABLE copy AS SELECT * FROM {name}")
                for number in range(1, -(-stored // live)):
                    run(f"UPDATE copy SET {key} = '{number:08x}' || substr({key}, 9)")
                    run(f"INSERT INTO {name} SELECT * FROM copy")
                run("DROP TABLE copy")
    return scripts


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def stolen_seconds() -> float:
    """Return the CPU time that a virtual machine's host has withheld from it."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


class Clients:
    def __init__(self, http: aiohttp.ClientSession, gap: float) -> None:
        self._http, self._gap = http, gap
        self.latencies: list[float] = []
        self.bytes = 0

    async def watch(self, live: LiveTable, seat: int) -> None:
        """Keep one seat's page connected, and note each scene that arrives."""
        address = f"/en/tables/{live.script.table.id}/live"
        decode, heard = msgspec.json.Decoder(Update | Heartbeat).decode, 0.0

        async def send_heartbeats() -> None:
            while True:
                await asyncio.sleep(CHECK_SECONDS)
                if time.perf_counter() - heard >= QUIET_SECONDS:
                    await socket.send_str('{"type":"heartbeat"}')

        async with (
            self._http.ws_connect(address, compress=15, max_msg_size=0) as socket,
            asyncio.TaskGroup() as group,
        ):
            await socket.send_json({"type": "hello", "tokens": [f"token{seat}"]})
            live.sockets[seat] = socket
            group.create_task(send_heartbeats())
            async for message in socket:
                self.bytes, heard = self.bytes + len(message.data), time.perf_counter()
                if isinstance(update := decode(message.data), Update):
                    live.scenes[seat] = live.scenes.get(seat, Scene()).after(update.status)
                    live.heard.set()
            raise ConnectionError(f"The server closed {address}.")

    async def play(self, live: LiveTable) -> None:
        """Send a table's moves at random times. One that is late does not delay the later ones."""
        rng, due = random.Random(live.script.table.id), time.perf_counter()
        for seat, action in live.script.moves:
            due += rng.expovariate(1 / self._gap)
            await asyncio.sleep(due - time.perf_counter())
            await live.wait_until(seat)
            before, began = live.scenes[seat], time.perf_counter()
            move = {"type": "move", "seat": seat, "decision": before.decision, "action": action}
            await live.sockets[seat].send_json(move)
            await live.wait_until(None, before.last)
            self.latencies.append(1000 * (time.perf_counter() - began))


async def moves_at(http: aiohttp.ClientSession, tables: list[str]) -> int:
    """Return the total number of moves made at these tables."""
    return sum([(await (await http.get(f"/api/tables/{id}")).json())["moves"] for id in tables])


async def measure(
    url: str, pid: int, scripts: list[Script], asked: argparse.Namespace
) -> dict[str, float]:
    async with AsyncExitStack() as stack:
        connector = aiohttp.TCPConnector(limit=0)
        http = await stack.enter_async_context(aiohttp.ClientSession(url, connector=connector))
        group = await stack.enter_async_context(asyncio.TaskGroup())
        clients, tables = (
            Clients(http, len(scripts) / asked.rate),
            list(map(LiveTable, scripts)),
        )
        tasks = []
        for live in tables:
            seats = range(len(live.script.table.seats))
            tasks += [group.create_task(clients.watch(live, seat)) for seat in seats]
            await live.wait_until(None)
        pages = len(tasks)
        duel = {"game": "lotr-duel", "seats": ["bot:hard"] * 2}
        opened = [await http.post("/api/tables", json=duel) for _ in range(asked.bots)]
        duels = [(await answer.json())["id"] for answer in opened]
        tasks += [group.create_task(clients.play(live)) for live in tables]
        await asyncio.sleep(WARMING_SECONDS)
        by_bots = await moves_at(http, duels)
        clients.latencies, clients.bytes, cpu, stolen = [], 0, cpu_seconds(pid), stolen_seconds()
        await asyncio.sleep(asked.seconds)
        cpu, latencies = cpu_seconds(pid) - cpu, clients.latencies[:]
        stolen = stolen_seconds() - stolen
        by_bots = await moves_at(http, duels) - by_bots
        for task in tasks:
            task.cancel()
    return {
        "pages": pages,
        "moves a second": len(latencies) / asked.seconds,
        "median ms": statistics.median(latencies),
        "p99 ms": statistics.quantiles(latencies, n=100)[98],
        "moves per CPU-second": len(latencies) / cpu,
        "KB a move, uncompressed": clients.bytes / len(latencies) / 1024,
        "bots' moves": by_bots,
        "peak MB": peak_megabytes(pid),
        "% of the cores stolen": 100 * stolen / asked.seconds / (os.cpu_count() or 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200, help="live tables")
    parser.add_argument("--rate", type=float, default=200, help="moves a second, over all tables")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--players", type=int, default=4, help="the most at a table")
    parser.add_argument("--stored", type=int, default=0, help="tables in the database, in all")
    parser.add_argument("--bots", type=int, default=0, help="more tables, with a hard bot thinking")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        needed = round(2 * (asked.seconds + WARMING_SECONDS) * asked.rate / asked.tables)
        scripts = fill_database(Path(folder), asked.tables, asked.stored, needed, asked.players)
        # Writes left over from filling the database would hold up the server's own.
        os.sync()
        began = time.perf_counter()
        with serving(folder) as (url, pid):
            figures = {"start-up s": time.perf_counter() - began}
            figures |= uvloop.run(measure(url, pid, scripts, asked))
    # A shared machine's speed can change by the minute.
    figures["catanatron steps a second"] = rates(catan, 3, count())[0]
    print(json.dumps({name: round(figure, 1) for name, figure in figures.items()}, indent=1))


if __name__ == "__main__":
    main()
