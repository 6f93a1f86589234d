"""Two real servers on one real PostgreSQL."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import ludoteca
from ludoteca.engine.match import moment_of
from ludoteca.storage import database
from ludoteca.storage.backups import Backups
from ludoteca.storage.database import StoreError
from ludoteca.storage.schema import metadata
from ludoteca.tables.store import Store
from tests.players.browsers import Browser
from tests.postgres import Postgres
from tests.support import Server, command, wait_for
from tests.tables.test_faults import at_once, refuses_and_recovers
from tests.web.sockets import receive, watching


@pytest.fixture(scope="module")
def postgres():
    with closing(Postgres()) as running:
        yield running


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def servers(url, tmp_path_factory):
    """They start together on an empty database, so both try to migrate it."""
    folders = [tmp_path_factory.mktemp("server") for _ in range(2)]
    with ThreadPoolExecutor() as pool:
        both = list(pool.map(lambda data: Server(data, "--database", url, speed=20), folders))
    yield both
    for server in both:
        server.stop()


def split(servers, *arguments, **fields):
    table = servers[0].table(*arguments, **fields)
    return table, table.through(servers[1])


def history(table):
    record = table.server.http.get(f"/api/tables/{table.id}/record").text
    return moment_of(ludoteca.from_json(record)).history()


def test_the_migrations_make_the_schema(servers, url):
    with closing(Store(url)) as store, store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_game_split_between_two_servers_outlives_one_of_them(servers):
    sides, rng, made = list(split(servers, "lotr-duel")), random.Random(1), []

    def move():
        seat = sides[1].read()["to_move"][0]
        made.append((seat, rng.choice(sides[seat].read(seat)["actions"])))
        assert sides[seat].move(*made[-1]).json()["moves"] == len(made)

    with watching(sides[0], 0) as first, watching(sides[1], 1) as second:
        for _ in range(12):
            move()
            for page in (first, second):
                while receive(page)["last"] < len(made):
                    pass
        servers[0].kill()
    sides[0] = sides[1]
    while not sides[1].read()["result"]:
        move()
    servers[0].start()
    assert [(m.seat, m.action) for m in history(sides[1].through(servers[0]))[1:]] == made


def test_an_undo_and_another_move_replace_what_the_other_server_knew(servers):
    here, there = split(servers)
    here.move(0, "corner a1")
    assert there.read()["moves"] == 1
    here.post("undo", 0)
    here.move(0, "corner e1")
    assert there.read(0) == here.read(0)
    there.post("undo", 0)
    assert here.read(0)["actions"][0] == "corner a1"


def test_moves_sent_to_both_servers_at_once_each_land_once(servers):
    sides = split(servers, "patchway", ["human"] * 6)
    moves = [{"decision": sides[0].read(s)["decision"], "action": "ready"} for s in range(6)]
    sends = [lambda t=t, s=s: t.post("moves", s, **moves[s]) for t in sides for s in range(6)]
    assert at_once(*sends) == [200] * 6 + [409] * 6


def test_chat_pings_and_presence_cross_between_servers(servers):
    here, there = split(servers)
    with watching(here, 0) as first:
        assert "away" in str(receive(first)["seats"])
        with watching(there, 1) as second:
            while "away" in str(receive(first)["seats"]):
                pass
            second.send('{"type": "ping", "piece": "cell a1"}')
            while not receive(first).get("pings"):
                pass
            there.post("chat", 1, text="¡hola!")
            while "¡hola!" not in receive(first)["status"].get("chat", ""):
                pass


def test_bots_and_timers_fire_once_though_both_servers_have_the_table(servers):
    sides = split(servers, "patchway", ["human", "bot:random"])
    with watching(sides[0], 0), watching(sides[1], 0) as page:
        sides[0].move(0, "ready")
        # The first round begins and then ends, whether the bot clears it or the time runs out.
        for is_running in (True, False):
            while receive(page)["realTime"] != is_running:
                pass
    sides[0].post("resign", 0)
    played = history(sides[0])
    replay = played[0]
    for past in (past for past in played[1:] if past.action != "resign"):
        is_time = past.seat is None
        replay = (
            replay.advance(int(past.action[:-3]))
            if is_time
            else replay.play(past.seat, past.action)
        )
        assert (replay.number, replay.state) == (past.number, past.state)
    assert sorted(past.seat for past in played[1:3]) == [0, 1]
    assert {past.seat for past in played[3:-1]} == {1, None}


def test_the_bots_of_a_killed_server_are_taken_up_unasked(servers, url, tmp_path):
    slow = Server(tmp_path, "--database", url, pace=3600)
    table = slow.table("lotr-duel", ["bot:random"] * 2)
    slow.kill()
    with closing(Store(url)) as store:
        assert wait_for(lambda: store.load(table.id).moment.result)


def test_a_lost_database_refuses_the_move_and_both_servers_recover(servers, postgres):
    here, there = split(servers)
    with watching(there, 1) as page:
        refuses_and_recovers(here, postgres.stop, postgres.start)
        while not receive(page)["last"]:
            pass


def test_a_backup_of_postgresql_is_restored_under_live_servers(servers, url, tmp_path):
    here, there = split(servers)
    here.move(0, "corner a1")
    kept = here.read(0)
    assert command("backup", tmp_path / "kept", "--database", url).returncode == 0
    here.post("undo", 0)
    restored = command("restore", tmp_path / "kept", "--database", url, "--data", tmp_path)
    assert restored.returncode == 0, restored.stderr
    assert there.read(0)["view"] == here.read(0)["view"] == kept["view"]


def test_a_backup_never_migrates_the_database_under_its_servers(postgres, tmp_path):
    done = command("backup", tmp_path / "kept", "--database", postgres.new_database())
    assert "is empty" in done.stderr
    assert not list(tmp_path.iterdir())


def test_my_tables_lists_what_another_server_opened(servers):
    table = servers[0].table()
    device = Browser(servers[0]).hold((table, 0))
    assert table.id in device.at(servers[1]).page("/tables")


def test_a_sqlite_installation_moves_to_postgresql(serve, postgres, tmp_path):
    old, url = serve(), postgres.new_database()
    table = old.table(names=["Ána"], turn_seconds=60)
    table.move(0, "corner a1")
    table.post("chat", 0, text="see you there")
    before = table.read(0)
    old.stop()
    assert "Tables moved: 1." in command("move", url, "--data", tmp_path).stdout
    assert "already holds tables" in command("move", url, "--data", tmp_path).stderr
    moved = table.through(serve(env={"LUDOTECA_DATABASE": url}))
    assert moved.read(0) == before
    assert moved.post("chat", 0, text="here").json()["chat"][0]["text"] == "see you there"
    assert moved.move(0, before["actions"][0]).status_code == 200


def test_a_server_stalled_in_a_transaction_holds_up_the_others_only_briefly(servers, url):
    table, other = servers[0].table(), servers[0].table()
    with closing(Store(url)) as stalled, stalled.engine.connect() as connection:
        connection.exec_driver_sql("UPDATE tables SET finished = false WHERE id = %s", (table.id,))
        # So that it outlasts the first move and the check, however slow the machine is.
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        assert table.move(0, "corner a1").status_code == 503
        assert servers[0].http.get("/healthz").status_code == 503
        assert other.move(0, "corner a1").status_code == 200
        connection.rollback()
        connection.exec_driver_sql("UPDATE tables SET finished = false WHERE id = %s", (table.id,))
        wait_for(lambda: table.move(0, "corner a1").status_code == 200)
        connection.invalidate()
    assert servers[0].http.get("/healthz").status_code == 200


def test_a_read_only_database_is_refused_at_the_start(servers, url):
    with pytest.raises(StoreError, match="read-only"):
        Store(f"{url}?options=-c%20default_transaction_read_only%3Don")


def test_an_older_schema_is_backed_up_as_it_is_and_restored_into_an_empty_database(
    postgres, tmp_path
):
    old, empty = postgres.new_database(), postgres.new_database()
    engine = database.connect(old)
    with engine.begin() as connection:
        database._migrate(connection, "0004")
    engine.dispose()
    Backups(old, tmp_path, kept=1).take_before_upgrade()
    [file] = tmp_path.glob("before-upgrade-0004-*")
    assert database.older_revision(old) == database.older_revision(file) == "0004"
    assert command("restore", file, "--database", empty, "--data", tmp_path).returncode == 0
