"""Backing up, restoring and moving a database."""

import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from ludoteca.storage import copying
from ludoteca.storage.database import StoreError
from ludoteca.tables.store import Store
from tests.support import SAMPLES, command, wait_for
from tests.tables.stored_tables import restored
from tests.web.sockets import receive, wait_for_coach_panel, watching


def test_a_live_server_is_backed_up_and_restored(serve, tmp_path):
    server, file = serve(), tmp_path / "kept.sqlite3"
    table = server.table()
    table.move(0, "corner a1")
    kept = table.read(0)
    assert command("backup", file, "--data", tmp_path).stdout.endswith(": 1.\n")
    assert "exists already" in command("backup", file, "--data", tmp_path).stderr
    table.play_until(lambda state: state["moves"] == 6)
    newer = server.table()
    with watching(table) as page:
        assert receive(page)["last"] == 6
        assert command("restore", file, "--data", tmp_path).returncode == 0
        while receive(page)["last"] != 1:
            pass
    now = table.read(0)
    assert (now["view"], now["moves"]) == (kept["view"], 1)
    stale = table.post("moves", 0, decision=kept["decision"], action=kept["actions"][0])
    assert stale.status_code == 409
    assert table.move(0, kept["actions"][0]).status_code == 200
    assert newer.move(0, "corner a1").status_code == 200

    # A restore can itself be undone.
    [before] = tmp_path.glob("before-restore-*")
    assert command("restore", before, "--data", tmp_path).returncode == 0
    wait_for(lambda: table.read()["moves"] == 6)


def test_a_deleted_database_is_refused_until_a_backup_is_put_in_its_place(serve, tmp_path):
    table, kept = serve().table(), tmp_path / "kept"
    command("backup", kept, "--data", tmp_path)
    table.move(0, "corner a1")
    with watching(table) as page:
        receive(page)
        for file in tmp_path.glob("ludoteca.sqlite3*"):
            file.unlink()
        assert table.post("undo", 0).json()["error"] == "storage"
        kept.rename(tmp_path / "ludoteca.sqlite3")
        with pytest.raises(ConnectionClosed, match="1013"):
            wait_for(lambda: not receive(page))
    assert table.move(0, "corner e1").json()["moves"] == 1
    table.server.kill()
    table.server.start()
    assert table.read()["moves"] == 1


def test_an_old_backup_restores_into_a_new_folder_and_is_left_as_it_was(tmp_path):
    file, ids = restored(tmp_path, SAMPLES / "database-0004.sql")
    before = file.read_bytes()
    done = command("restore", file, "--data", tmp_path / "new")
    assert done.stdout.endswith(f": {len(ids)}.\n")
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "There is no database"),
        (lambda file: file.write_text("my notes " * 100), "not a database"),
        (lambda file: file.write_bytes(b""), "not a whole Ludoteca database"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "malformed"),
    ],
    ids=["missing", "text", "empty", "cut"],
)
def test_a_bad_backup_is_refused_before_anything_is_touched(tmp_path, spoil, cause):
    file, _ = restored(tmp_path, SAMPLES / "database-0004.sql")
    spoil(file)
    done = command("restore", file, "--data", tmp_path / "new")
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert not (tmp_path / "new").exists()


def test_a_bot_moves_at_a_table_that_was_replaced_while_it_paused(serve, tmp_path):
    table, kept = serve(pace=4).table(seats=["bot:random", "human"]), tmp_path / "kept"
    copying.back_up(tmp_path / "ludoteca.sqlite3", kept)
    for _ in range(20):
        table.post("chat", 1, text="hello?")
    with watching(table) as page:
        receive(page)
        for file in tmp_path.glob("ludoteca.sqlite3*"):
            file.unlink()
        kept.rename(tmp_path / "ludoteca.sqlite3")
        with pytest.raises(ConnectionClosed, match="1013"):
            wait_for(lambda: not receive(page))
    # A spectator's calls, since an arrival would wake the bot anyway.
    wait_for(lambda: table.read()["moves"], 30)


def test_a_restored_game_is_not_shown_the_review_of_its_old_ending(serve, tmp_path):
    table, kept = serve().table(), tmp_path / "kept"
    copying.back_up(tmp_path / "ludoteca.sqlite3", kept)

    def review(page, moves):
        table.play_until(lambda state: state["moves"] == moves)
        table.post("resign", 0)
        wait_for(lambda: receive(page)["over"])
        return wait_for_coach_panel(page, "<svg", type="analyse")["status"]["coach"]

    with watching(table, 0) as page:
        first = review(page, 8)
        copying.restore(kept, tmp_path / "ludoteca.sqlite3")
        wait_for(lambda: not receive(page)["over"])
        assert "<svg" not in page.page.status["coach"]
        assert review(page, 1).count(",") < first.count(",")


def test_a_restore_over_a_damaged_database_says_what_to_do(tmp_path):
    file, _ = restored(tmp_path, SAMPLES / "database-0004.sql")
    (data := tmp_path / "data").mkdir()
    (data / "ludoteca.sqlite3").write_text("damaged " * 100)
    done = command("restore", file, "--data", data)
    assert (done.returncode, "elsewhere" in done.stderr) == (2, True), done.stderr
    assert (data / "ludoteca.sqlite3").read_text() == "damaged " * 100


def test_a_move_that_fails_halfway_can_be_made_again(tmp_path):
    file, ids = restored(tmp_path, SAMPLES / "database-0004.sql")
    Store(new := tmp_path / "new").close()
    with closing(sqlite3.connect(new)) as database:
        database.execute(
            "CREATE TRIGGER full BEFORE INSERT ON frames WHEN (SELECT count(*) FROM frames)"
            " BEGIN SELECT RAISE(ABORT, 'no room'); END"
        )
        with pytest.raises(StoreError, match="no room"):
            copying.move(file, new)
        database.execute("DROP TRIGGER full")
    assert copying.move(file, new) == len(ids)
