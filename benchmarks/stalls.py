"""How long one heavy request makes everyone else wait, on a real server that has just started.

A probe asks a trivial question every few milliseconds. Its slowest answer during each kind of
request is the stall.
"""

import json
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import httpx
from serving import serving
from websockets.sync.client import connect

import ludoteca
from ludoteca.engine.match import moment_of
from ludoteca.guides.lessons import lessons_of
from ludoteca.tables.edits import MAX_CHAT_LINES, MAX_NOTES, MAX_TEXT
from ludoteca.tables.seats import Seat, hashed
from ludoteca.tables.store import Store
from ludoteca.tables.table import Coaching, Note, Table

SECTIONS = ("", "/learn", "/components", "/rules", "/faq", "/search.json", "/offline.json")
GAMES = [entry.id for entry in ludoteca.catalogue()]


def long_tables(number: int, game: str) -> tuple[Table, Table]:
    """Make two tables of one random game, just before its end and at it, with a full chat."""
    match, rng = ludoteca.start(game, seed=number), random.Random(number)
    while match.to_move:
        before, seat = moment_of(match), rng.choice(match.to_move)
        match.play(seat, rng.choice(match.actions(seat)))
    seats = tuple(Seat(f"Player {n}", hashed(f"token{n}")) for n in range(match.players))
    line = Note("id", 0, "x" * MAX_TEXT)
    table = partial(
        Table,
        version=0,
        seats=seats,
        asked=(0,) * len(seats),
        invite_hash="",
        notes=(line,) * MAX_NOTES,
        chat=(line,) * MAX_CHAT_LINES,
        coaching=Coaching(first_game=True),
    )
    return table(f"a{number:015x}", moment=before), table(
        f"b{number:015x}", moment=moment_of(match)
    )


def requests(
    http: httpx.Client, tables: list[tuple[Table, Table]]
) -> Iterator[tuple[str, Callable[[], object]]]:
    """Yield each kind of request by name, with a function that makes it."""

    def open_page(table: Table) -> None:
        http.get(f"/es/tables/{table.id}")
        address = f"ws://{http.base_url.netloc.decode()}/es/tables/{table.id}/live"
        with connect(address, proxy=None, max_size=None) as socket:
            tokens = [f"token{seat}" for seat in table.moment.to_move[:1]]
            socket.send(json.dumps({"type": "hello", "tokens": tokens}))
            socket.recv()

    def reopen(table: Table) -> None:
        record = http.get(f"/api/tables/{table.id}/record").content
        http.post("/api/tables/from-record", content=record).raise_for_status()

    yield "The catalogue", partial(http.get, "/en/")
    for playing, over in tables:
        game, last = over.moment.config.game.id, {"at": playing.moment.number, "seat": 0}
        yield "Opening a long table", partial(open_page, playing)
        yield "Downloading a record and opening it", partial(reopen, over)
        yield "Playing on", partial(http.post, f"/api/tables/{over.id}/play-on", json=last)
        for lesson in list(lessons_of(game))[-1:]:
            asked = {"game": game, "lesson": lesson}
            yield "Starting a lesson", partial(http.post, "/api/tables/lessons", json=asked)
        for section in SECTIONS:
            yield "A guide", partial(http.get, f"/en/games/{game}{section}")
    held = [{"id": table.id, "tokens": ["token0"]} for pair in tables for table in pair]
    yield "My tables", partial(http.post, "/api/me/sync", json={"tables": held})
    yield "My tables", partial(http.get, "/en/tables")
    yield "An unknown picture", partial(http.get, "/pictures/unknown.svg")
    yield "The API's description", partial(http.get, "/openapi.json")


def stall_during(request: Callable[[], object], probe: httpx.Client) -> float:
    """Give the probe's slowest answer while a request is under way, in seconds."""
    slowest = 0.0
    with ThreadPoolExecutor(1) as pool:
        done = pool.submit(request)
        while not done.done():
            began = time.perf_counter()
            probe.get("/api/tables/none")
            slowest = max(slowest, time.perf_counter() - began)
            time.sleep(0.003)
        done.result()
    return slowest


def main() -> None:
    tables = [long_tables(number, game) for number, game in enumerate(GAMES)]
    with tempfile.TemporaryDirectory() as folder:
        with closing(Store(Path(folder) / "ludoteca.sqlite3")) as store:
            for playing, over in tables:
                store.create(playing)
                store.create(over)
        with serving(folder, "--backups", "0") as (url, _):
            http, probe = (httpx.Client(base_url=url, timeout=120, trust_env=False) for _ in "12")
            probe.get("/api/tables/none")
            stalls: dict[str, float] = {}
            for name, request in requests(http, tables):
                stalls[name] = max(stalls.get(name, 0), stall_during(request, probe))
    for name, seconds in stalls.items():
        print(f"| {name} | {1000 * seconds:.0f} ms |")


if __name__ == "__main__":
    main()
