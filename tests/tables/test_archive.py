"""A finished game is stored as one compressed record, and opens as it was."""

import gc
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from ludoteca.engine.moment import Moment
from ludoteca.storage import copying
from ludoteca.tables import registry
from ludoteca.tables.errors import Damaged
from ludoteca.tables.store import Store
from tests.games.bot_games import bot_game
from tests.support import GAMES, run_async
from tests.tables.registries import running_registry
from tests.tables.stored_tables import resigned_duel, table_at


def query(file, sql):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(sql).fetchall()


def stored_bytes(file):
    parts = ("length(cast(frame AS blob)) FROM frames", "length(frames) FROM archives")
    return sum(size for part in parts for [size] in query(file, f"SELECT {part}"))


def seen(store):
    moments = store.load("0" * 16).moment.history()
    return [(each.view(0), each.to_move, each.result) for each in moments], moments[-1].log(0)


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "site")) as opened:
        yield opened


@pytest.mark.parametrize(
    "game",
    [g if g == "brass-birmingham" else pytest.param(g, marks=pytest.mark.long) for g in GAMES],
)
def test_an_archived_game_is_small_and_opens_whole_without_playing_a_move(
    store, tmp_path, game, monkeypatch
):
    store.create(table_at(bot_game(game, 1)[-1]))
    before, size = seen(store), stored_bytes(tmp_path / "site")
    assert (store.archive_one(), store.archive_one()) == (True, False)
    share = 20 if game in ("brass-birmingham", "gloomhaven") else 4
    assert stored_bytes(tmp_path / "site") <= size / share
    monkeypatch.delattr(Moment, "play")
    assert seen(store) == before


def test_a_game_in_play_is_not_archived(store):
    store.create(table_at(resigned_duel(5).history()[-2]))
    assert not store.archive_one()


def test_damaged_frames_are_left_as_they_are_and_a_damaged_archive_is_named(store, tmp_path):
    file = tmp_path / "site"
    store.create(table_at(resigned_duel(9)))
    query(file, "UPDATE frames SET checksum = checksum + 1 WHERE number = 2")
    size = stored_bytes(file)
    assert (store.archive_one(), store.archive_one(), stored_bytes(file)) == (True, False, size)
    query(file, "UPDATE frames SET checksum = checksum - 1 WHERE number = 2")
    query(file, "UPDATE tables SET is_archived = false")
    store.archive_one()
    query(file, "UPDATE archives SET frames = substr(frames, 1, 200)")
    with pytest.raises(Damaged):
        seen(store)


@pytest.mark.parametrize("backup_is_archived", [False, True])
def test_a_restore_works_whichever_side_is_archived(store, tmp_path, backup_is_archived):
    store.create(table_at(resigned_duel(9)))
    before = seen(store)
    if backup_is_archived:
        store.archive_one()
    copying.back_up(tmp_path / "site", tmp_path / "kept")
    store.archive_one()
    for target in ("site", "new"):
        copying.restore(tmp_path / "kept", tmp_path / target)
        with closing(Store(tmp_path / target)) as restored:
            assert seen(restored) == before
            restored.archive_one()
            assert seen(restored) == before
            assert query(tmp_path / target, "SELECT count(*) FROM frames") == [(1,)]


@pytest.mark.parametrize("limit", ["_FINISHED_MOMENTS", "_PLAYING_MOMENTS"])
def test_idle_tables_leave_memory_once_they_have_too_many_moments(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(registry, limit, 150)
    moment = resigned_duel(70).history()[-1 if limit == "_FINISHED_MOMENTS" else -2]

    async def count_loaded():
        async with running_registry(tmp_path) as running:
            for number in range(6):
                await running.add(replace(table_at(moment), id=f"{number:016x}"))
            gc.collect()
            return len(running._rooms), (await running.find("0" * 16)).table.moment.number

    assert run_async(count_loaded()) == (2, moment.number)
