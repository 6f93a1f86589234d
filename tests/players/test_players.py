"""A player keeps their seats on every device, and never gets anyone else's."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.players.browsers import Browser, seated
from tests.support import wait_for
from tests.tables.test_people import KEYS, round_to
from tests.web.sockets import receive


def live_socket(device, table, **options):
    cookies = "; ".join(f"{name}={value}" for name, value in device.http.cookies.items())
    address = f"ws://127.0.0.1:{table.server.port}/en/tables/{table.id}/live"
    return connect(address, proxy=None, additional_headers={"Cookie": cookies}, **options)


def test_sitting_down_makes_a_player_whose_cookie_scripts_cannot_read(server):
    visitor = Browser(server)
    assert "player" not in visitor.post("/me/sync", settings={"theme": "dark"})
    assert visitor.me() == {"name": "", "tables": []}
    device, table = seated(server, "Ána")
    response = device.http.get("/api/me")
    assert (response.json()["name"], device.table_ids()) == ("Ána", {table.id})
    assert {"HttpOnly", "SameSite=lax", "Max-Age=34560000"} <= {
        *response.headers["set-cookie"].split("; ")
    }


def test_the_cookie_alone_holds_the_players_seat_and_no_other(server):
    device, table = seated(server)
    decision = device.as_seat(table.id, 0).json()["decision"]
    moved = device.as_seat(table.id, 0, "moves", decision=decision, action="corner a1")
    assert moved.json()["moves"] == 1
    assert device.as_seat(table.id, 1).status_code == 403
    assert Browser(server).as_seat(table.id, 0).status_code == 403
    assert seated(server)[0].as_seat(table.id, 0).status_code == 403
    for watches in (False, True):
        with live_socket(device, table) as socket:
            first = receive(socket, type="hello", tokens=[], watches=watches)
        assert bool(first["choices"]) != watches


def test_my_tables_has_no_cap(server):
    tables = [server.table() for _ in range(105)]
    device = Browser(server)
    for start in range(0, len(tables), 35):
        device.hold(*((table, 0) for table in tables[start : start + 35]), keep=True)
    page = device.page("/tables")
    assert [table.id for table in tables if table.id not in page] == []


def test_a_table_can_be_renamed_or_hidden_for_one_player_only(server):
    device, table = seated(server)
    rival = Browser(server).hold((table, 1))
    assert "Your turn" in device.text("/tables")
    assert "Waiting for Ana" in rival.text("/tables")
    device.post(f"/me/tables/{table.id}", title="<b>Tuesday</b>")
    assert "&lt;b&gt;Tuesday" in device.page("/tables")
    device.post(f"/me/tables/{table.id}", is_hidden=True)
    assert table.id not in device.page("/tables")
    assert table.id in device.page("/tables?list=hidden")
    assert table.id in rival.page("/tables")
    assert "Tuesday" not in rival.page("/tables")
    assert seated(server)[0].error(f"/me/tables/{table.id}", title="Mine") == "no-table"


def test_a_finished_table_moves_down_the_list_and_its_rematch_belongs_to_both(server):
    device, table = seated(server)
    rival = Browser(server).hold((table, 1))
    table.post("resign", 0)
    again = table.rematch(0)
    for each in (device, rival):
        page = each.page("/tables")
        assert page.index(again.id) < page.index("Finished") < page.index(table.id)
    assert rival.as_seat(again.id, 0).json()["names"][0] == "Rival"


def test_opening_someones_seat_link_takes_nothing_of_theirs(server):
    ana, table = seated(server)
    ana.hold((other := server.table(), 0))
    beto, his = seated(server, "Beto")
    for device in (beto, Browser(server)):
        assert device.hold((table, 0)).adopted == {table.id: "other"}
    assert (beto.me()["name"], beto.table_ids()) == ("Beto", {his.id})
    beto.hold((table, 0), keep=True)
    assert (beto.me()["name"], beto.table_ids()) == ("Beto", {his.id, table.id})
    assert (ana.me()["name"], ana.table_ids()) == ("Ana", {table.id, other.id})
    beto.post("/me/delete")
    assert table.read(0)["names"][0] == "Ana"


def test_a_shared_device_does_not_own_its_guests_seat(server):
    table = server.table(names=["Ana", "Beto"])
    ana = Browser(server)
    ana.post("/me/sync", tables=[{"id": table.id, "tokens": table.tokens, "keep": True}])
    beto = Browser(server).hold((table, 1))
    assert (ana.me()["name"], beto.me()["name"]) == ("Ana", "Beto")
    ana.post("/me/name", name="Anita")
    assert table.read()["names"] == ["Anita", "Beto"]
    assert beto.as_seat(table.id, 0).status_code == 403


def test_a_seat_taken_for_someone_else_never_becomes_the_devices_own(server):
    (ana, _), table = seated(server), server.table(names=["Kid", "Rival"])
    held = {"id": table.id, "tokens": table.tokens[:1], "is_for_others": True}
    ana.post("/me/sync", tables=[held])
    ana.hold((table, 0)).post("/me/name", name="Anita")
    assert table.id in ana.table_ids()
    assert table.read()["names"] == ["Kid", "Rival"]
    assert Browser(server).hold((table, 0)).me()["name"] == "Kid"


def test_two_tabs_that_sit_down_at_once_make_one_player(server):
    tables, device = [server.table() for _ in range(4)], Browser(server)
    device.page(f"/tables/{tables[0].id}")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda table: device.at(server).hold((table, 0)), tables))
    assert device.table_ids() == {table.id for table in tables}


def test_two_installations_on_one_host_have_their_own_cookies(server, serve):
    here, table = seated(server)
    there = here.at(other := serve())
    assert there.me()["tables"] == []
    there.hold((theirs := other.table(names=["Beto"]), 0))
    assert (here.table_ids(), there.table_ids()) == ({table.id}, {theirs.id})
    assert len(here.http.cookies) == 2


def test_settings_follow_the_player_and_lessons_done_anywhere_stay_done(server):
    phone, _ = seated(server)
    phone.post("/me/sync", settings={"lang": "es", "lessons:tobago": ["clue"], "tables": [1]})
    laptop = Browser(server).sign_in(code=phone.post("/me/code")["code"])
    settings = laptop.post("/me/sync", settings={"lessons:tobago": ["drive"]})["settings"]
    assert settings == {"lang": "es", "lessons:tobago": ["clue", "drive"]}
    assert laptop.http.cookies["lang"] == "es"


def test_a_code_adds_one_device_however_it_is_typed(server):
    phone, table = seated(server)
    code, laptop = phone.post("/me/code")["code"], Browser(server)
    assert laptop.post("/me/sign-in", how="ask", code=code) == {"name": "Ana"}
    assert laptop.table_ids() == set()
    laptop.sign_in(code=f" {code.lower().replace('-', ' ').replace('0', 'o')}\n")
    assert laptop.table_ids() == {table.id}
    assert Browser(server).error("/me/sign-in", how="switch", code=code) == "bad-code"


def test_a_bad_code_or_link_is_told_why_and_guessing_is_soon_stopped(serve, tmp_path):
    server = serve()
    phone, _ = seated(server)
    replaced, secret = phone.recovery_secret(), phone.recovery_secret()
    for _ in range(25):
        Browser(server).post("/me/sign-in", how="ask", recovery=secret)
    code, guest = phone.post("/me/code")["code"], Browser(server)
    with closing(sqlite3.connect(tmp_path / "ludoteca.sqlite3")) as database, database:
        database.execute("UPDATE players SET code_expires_at = code_expires_at - 601")
        stored = "".join(database.iterdump())
    for each in (secret, code.replace("-", ""), *phone.http.cookies.values()):
        assert each not in stored
    tries = [{"code": code}, {"code": "hello"}, {"recovery": replaced}]
    errors = [guest.error("/me/sign-in", how="switch", **each) for each in tries]
    assert errors == ["old-code", "code-shape", "bad-recovery"]
    errors = [guest.error("/me/sign-in", how="ask", code=f"{n:08}") for n in range(20)]
    assert (errors[0], errors[-1]) == ("bad-code", "too-fast")


def test_a_recovery_link_is_offered_and_brings_the_player_back(server):
    lost, table = seated(server)
    assert "#recovery-link" in lost.page("/tables")
    new = Browser(server).sign_in(recovery=lost.recovery_secret())
    assert new.as_seat(table.id, 0).json()["seat"] == 0
    assert "#recovery-link" not in new.page("/tables")


@pytest.mark.parametrize("how", ["switch", "merge"])
def test_a_device_that_has_a_player_already_joins_them_only_if_asked(server, how):
    (ana, hers), (beto, his) = seated(server), seated(server, "Beto")
    his_other = Browser(server).sign_in(recovery=beto.recovery_secret())
    beto.sign_in(how, code=ana.post("/me/code")["code"])
    wanted = {hers.id, his.id} if how == "merge" else {hers.id}
    assert beto.table_ids() == ana.table_ids() == wanted
    assert his_other.table_ids() == (wanted if how == "merge" else {his.id})


def test_signing_a_lost_device_out_cancels_its_cookie_and_its_seat_links(server):
    lost, table = seated(server)
    new = Browser(server).sign_in(recovery=lost.recovery_secret())
    rival = Browser(server).hold((table, 1))
    address = re.search(r'/me/devices/[^"]+', lost.page("/me").partition("This device")[2])[0]
    assert rival.error(address) == "no-device"
    new.post(address)
    assert lost.me()["tables"] == []
    assert server.http.get(f"/api/tables/{table.id}", headers=table.headers(0)).status_code == 403
    assert (new.as_seat(table.id, 0).json()["seat"], table.read(1)["seat"]) == (0, 1)


def test_a_player_downloads_their_data_and_deletes_themselves(server):
    device, table = seated(server, "Zoraida")
    device.hold((solo := server.table(seats=["human", "bot:easy"]), 0))
    table.post("chat", 0, text="my address is")
    secret = device.recovery_secret()
    data = device.http.get("/api/me/data").json()
    assert (data["name"], {each["id"] for each in data["tables"]}) == (
        "Zoraida",
        {table.id, solo.id},
    )
    assert "hash" not in json.dumps(data)
    device.post("/me/delete")
    assert device.me() == {"name": "", "tables": []}
    assert device.error("/me/sign-in", how="ask", recovery=secret) == "bad-recovery"
    assert server.http.get(f"/api/tables/{solo.id}").status_code == 404
    assert table.read(1)["names"] == ["", "Rival"]
    chat = server.http.get(f"/api/tables/{table.id}/chat", headers=table.headers(1)).json()
    assert chat["chat"] == []
    wait_for(lambda: table.read(1)["actions"])


def test_another_site_cannot_act_with_the_cookie(server):
    device, table = seated(server)
    for origin in ("http://127.0.0.1:1", "null"):
        for path in ("/me/delete", "/me/code", "/clubs", f"/tables/{table.id}/resign"):
            headers = {"Origin": origin, "Authorization": "Bearer seat:0"}
            assert device.error(path, headers=headers) == "origin"
        with pytest.raises(InvalidStatus), live_socket(device, table, origin=origin):
            pass
    assert "access-control-allow-origin" not in device.http.get("/api/me").headers
    assert (device.table_ids(), table.read()["result"]) == ({table.id}, None)


def test_notifications_follow_the_player_to_a_table_that_the_device_never_opened(
    push_server, service
):
    phone, _ = seated(push_server)
    phone.post("/me/push", endpoint=f"{service.origin}/201/phone", keys=KEYS)
    laptop = Browser(push_server).sign_in(code=phone.post("/me/code")["code"])
    laptop.hold((table := push_server.table(), 1))
    round_to(table, 1)
    assert service.heard.get(timeout=30)[0] == "/201/phone"


def test_a_downloaded_record_has_the_names(server):
    _, table = seated(server, "Ána")
    table.post("resign", 0)
    assert server.http.get(f"/api/tables/{table.id}/record").json()["names"] == ["Ána", "Rival"]


def test_a_table_whose_game_is_absent_stays_in_the_list(server):
    device, table = seated(server)
    with closing(sqlite3.connect(server.data / "ludoteca.sqlite3")) as database, database:
        change = "UPDATE tables SET head = json_set(head, '$.game', 'absent') WHERE id = ?"
        database.execute(change, [table.id])
    assert "cannot be opened just now" in device.text("/tables")
    assert table.id in device.page("/tables")
