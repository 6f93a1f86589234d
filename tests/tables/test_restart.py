"""Real processes, really killed."""

import random
import sqlite3
import threading
import time
from contextlib import closing, suppress

import httpx


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_every_acknowledged_move_outlives_kill_9(serve):
    server = serve()
    tables = [server.table(game) for game in ("robin-of-locksley", "lotr-duel")]
    acknowledged = {}

    def keep_playing(table):
        luck = random.Random(1)
        with suppress(httpx.TransportError):
            while due := table.read()["to_move"]:
                state = table.read(due[0])
                answer = table.post(
                    "moves",
                    due[0],
                    decision=state["decision"],
                    action=luck.choice(state["actions"]),
                )
                acknowledged[table.id] = answer.json()

    for goal in (8, 16, 24):
        players = [threading.Thread(target=keep_playing, args=[table]) for table in tables]
        for player in players:
            player.start()
        wait_for(
            lambda goal=goal: all(
                acknowledged.get(t.id, {}).get("moves", 0) >= goal for t in tables
            )
        )
        server.kill()
        for player in players:
            player.join()
        server.start()
        for table in tables:
            last = acknowledged[table.id]
            now = table.read(last["seat"])
            # A move may also have reached the disk just before its answer would have left.
            assert now == last or now["moves"] == last["moves"] + 1


def test_bots_play_on_after_kill_9_without_being_asked(serve, tmp_path):
    server = serve(pace=3600)
    table = server.table("lotr-duel", ["bot:random", "bot:random"])
    server.kill()
    server = serve()

    def finished_on_disk():
        with closing(sqlite3.connect(tmp_path / "ludoteca.sqlite3")) as database:
            return database.execute("SELECT finished FROM tables").fetchone()[0]

    wait_for(finished_on_disk)
    assert server.http.get(f"/api/tables/{table.id}").json()["result"]


def test_no_token_is_stored_or_logged(serve, tmp_path):
    server = serve()
    table = server.table(seats=["human", "open"])
    table.move(0, "corner a1")
    server.kill()
    kept = (
        b"".join(file.read_bytes() for file in tmp_path.iterdir()) + "".join(server.output).encode()
    )
    assert table.id.encode() in kept
    assert table.tokens[0].encode() not in kept
    assert table.opened["invite"].partition("=")[2].encode() not in kept
