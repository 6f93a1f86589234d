"""A site that the first release, d38cbd9, wrote: every table opens and goes on.

`site-d38cbd9.json` has the tokens that its players were given.
"""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

import ludoteca
from tests.players.browsers import Browser
from tests.support import GAMES, SAMPLES, Server, Table, wait_for

KEPT = json.loads((SAMPLES / "site-d38cbd9.json").read_text())


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with closing(sqlite3.connect(folder / "ludoteca.sqlite3")) as database:
        database.executescript(
            gzip.decompress((SAMPLES / "site-d38cbd9.sql.gz").read_bytes()).decode()
        )
    running = Server(folder)
    yield running
    running.stop()
    assert running.logged_errors() == []


def table_at(site, table_id, tokens=()):
    return Table(site, {"id": table_id, "seats": [{"token": token} for token in tokens]})


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_progress_opens_whole_and_goes_on(site, game):
    [(table_id, kept)] = [each for each in KEPT["playing"].items() if each[1]["game"] == game]
    table = table_at(site, table_id, kept["tokens"])
    state = table.read(0)
    assert (state["moves"], state["names"][:2]) == (kept["moves"], ["Ána", "Beto"])
    for route, text in (("chat", "¡Hola!"), ("notes", "A note")):
        lines = site.http.get(f"/api/tables/{table_id}/{route}", headers=table.headers(0)).json()
        assert [line["text"] for line in lines[route]] == [text]
    table.play_until(lambda state: state["moves"] > kept["moves"] + 2)
    assert table.read()["moves"] > kept["moves"]


def test_a_finished_game_keeps_its_result_and_its_rematch(site):
    kept = KEPT["finished"]
    table = table_at(site, kept["id"], kept["tokens"])
    assert table.read()["result"]["winners"] == [0]
    again = table.rematch(1)
    assert (again.id, again.read(1)["seat"]) == (kept["rematch"], 0)


def test_an_invitation_still_gives_a_seat(site):
    table = table_at(site, KEPT["inviting"]["id"])
    assert table.post("join", None, invite=KEPT["inviting"]["invite"], seat=1).status_code == 200


def test_the_seats_that_a_browser_held_are_adopted_with_their_rematches(site):
    held = [{"id": key, "tokens": each["tokens"][:1]} for key, each in KEPT["playing"].items()]
    held.append({"id": KEPT["finished"]["id"], "tokens": KEPT["finished"]["tokens"][:1]})
    browser = Browser(site)
    browser.post("/me/sync", tables=held)
    assert browser.me()["name"] == "Ána"
    assert browser.table_ids() == {KEPT["finished"]["rematch"], *(each["id"] for each in held)}


def test_a_finished_game_is_archived_and_its_record_is_still_whole(site):
    with closing(sqlite3.connect(site.data / "ludoteca.sqlite3")) as database:
        query, table_id = "SELECT 1 FROM archives WHERE table_id = ?", KEPT["finished"]["id"]
        wait_for(lambda: database.execute(query, [table_id]).fetchall())
    site.stop()
    site.start()
    record = site.http.get(f"/api/tables/{table_id}/record").text
    assert ludoteca.from_json(record).result.winners == (0,)
