"""The host's commands and backups, on both databases, while the site runs."""

import json
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from tests.players.browsers import ROBIN, Browser, Club, seated
from tests.postgres import Postgres
from tests.support import Server, command, wait_for


@pytest.fixture(scope="module")
def postgres():
    with closing(Postgres()) as running:
        yield running


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def site(request, tmp_path_factory):
    is_sqlite = request.param == "sqlite"
    flags = () if is_sqlite else ("--database", request.getfixturevalue("postgres").new_database())
    running = Server(tmp_path_factory.mktemp("site"), *flags)
    running.host = lambda *line, **more: command(*line, "--data", running.data, *flags, **more)
    yield running
    running.stop()
    assert running.logged_errors() == []


def listed(site, kind):
    return {each["id"]: each for each in json.loads(site.host(kind, "list", "--json").stdout)}


def secret_in(done):
    return urlsplit(done.stdout.strip()).fragment.partition("=")[2]


def test_a_table_is_listed_and_deleted_only_after_a_yes(site):
    device, table = seated(site, "[b]Ána")
    assert listed(site, "tables")[table.id]["names"] == ["[b]Ána", "Rival"]
    assert "[b]Ána, Rival" in site.host("tables", "list").stdout
    assert site.host("tables", "delete", table.id, typed="n\n").returncode == 1
    assert table.move(0, "corner a1").status_code == 200
    assert site.host("tables", "delete", table.id, "--yes").returncode == 0
    assert site.http.get(f"/api/tables/{table.id}").status_code == 404
    assert device.table_ids() == set()
    assert "There is no table" in site.host("tables", "delete", table.id, "--yes").stderr


def test_a_reissued_seat_leaves_its_old_link_and_player_at_once(site):
    lost, table = seated(site)
    done, old = site.host("tables", "reissue", table.id, "0"), table.headers(0)
    assert done.stdout.startswith(f"{site.url}/tables/{table.id}#seat=")
    assert site.http.get(f"/api/tables/{table.id}", headers=old).status_code == 403
    assert (lost.as_seat(table.id, 0).status_code, lost.table_ids()) == (403, set())
    table.tokens[0] = secret_in(done)
    assert table.move(0, "corner a1").status_code == 200
    assert Browser(site).hold((table, 0)).me()["name"] == "Ana"
    assert "seats are 0 to 1" in site.host("tables", "reissue", table.id, "2").stderr


def test_a_player_gets_a_recovery_link_and_can_be_deleted(site):
    lost, table = seated(site)
    player_id = lost.player_id
    assert listed(site, "players")[player_id]["name"] == "Ana"
    new = Browser(site).sign_in(recovery=secret_in(site.host("players", "reissue", player_id)))
    assert new.table_ids() == {table.id}
    assert site.host("players", "delete", player_id, typed="y\n").returncode == 0
    assert (new.me()["name"], table.read()["names"]) == ("", ["", "Rival"])


def test_a_club_gets_a_new_invitation_and_can_be_deleted(site):
    club = Club(site, "Ana", "Beto")
    table_id, old = club.table(*club.people), club.invite
    assert listed(site, "clubs")[club.id]["members"] == 2
    assert secret_in(site.host("clubs", "reissue", club.id)) == club.invite != old
    assert site.host("clubs", "delete", club.id, "--yes").returncode == 0
    assert "Meeples" not in club.people[0].text("/clubs")
    assert club.people[0].table_ids() == {table_id}


def busy_club(server):
    """Return a club with a league, an invitation, a box result and an archived game."""
    club = Club(server, "Ana", "Beto")
    ana, beto = club.people
    ana.post(f"{club.path}/leagues", game=ROBIN, members=[ana.player_id, beto.player_id])
    club.enter((ana, 1), (beto, 2), day="2024-01-01")
    club.ended = club.table(ana, beto)
    decision = ana.as_seat(club.ended, 0).json()["decision"]
    ana.as_seat(club.ended, 0, "moves", decision=decision, action="corner a1")
    ana.as_seat(club.ended, 0, "resign")
    ana.post("/me/sync", settings={"theme": "dark"})
    return club


def all_of(club, server):
    """Return all that the club's members can download, and what its pages say."""
    ana, beto = (each.at(server) for each in club.people)
    pages = [f"{club.path}/{part}" for part in ("leagues", "members", f"results?game={ROBIN}")]
    texts = [ana.text(path) for path in pages]
    data = [each.http.get("/api/me/data").json() for each in (ana, beto)]
    for table in (table for each in data for table in each["tables"]):
        del table["updated_at"]
    tables = [sorted(each.pop("tables"), key=str) for each in data]
    record = ana.http.get(f"/api/tables/{club.ended}/record").json()
    return texts, data, tables, record, "in a league" in beto.text("/tables")


def test_a_restore_brings_back_a_deleted_club_player_and_game(site, tmp_path):
    club = busy_club(site)
    before = all_of(club, site)
    assert site.host("backup", tmp_path / "kept").returncode == 0
    deleted = {"tables": club.ended, "players": club.people[1].player_id, "clubs": club.id}
    for kind, each in deleted.items():
        assert site.host(kind, "delete", each, "--yes").returncode == 0
    done = site.host("restore", tmp_path / "kept")
    assert done.returncode == 0, done.stderr
    wait_for(lambda: site.http.get(f"/api/tables/{club.ended}").status_code == 200)
    assert all_of(club, site) == before


def test_players_and_clubs_move_to_postgresql(serve, postgres, tmp_path):
    old, url = serve(), postgres.new_database()
    club = busy_club(old)
    before = all_of(club, old)
    old.stop()
    assert command("move", url, "--data", tmp_path).returncode == 0
    assert all_of(club, serve("--database", url)) == before
