"""Resigning, open seats, rematches and playing on: nobody loses a seat or a name."""

import pytest

from tests.players.browsers import Browser
from tests.support import Table, finished
from tests.web.sockets import receive, watching
from tests.web.test_campaigns import every_campaign

NAMES = ["Ana", "Beto", "Cira"]


def test_someone_who_resigns_keeps_their_name_and_the_others_are_told(serve):
    table = serve(pace=3600).table("tobago", ["human"] * 3, names=NAMES)
    table.post("chat", 0, text="bye")
    state = table.post("resign", 0).json()
    assert (state["result"], state["names"], state["actions"]) == (None, NAMES, [])
    with watching(table, 1) as page:
        shown = receive(page)["status"]
    assert "Ana has resigned" in shown["seat_notices"]
    assert "Ana" in shown["chat"]
    for route, body in (
        ("take-back", {}),
        ("moves", {"decision": state["decision"], "action": "end"}),
        ("hand-over", {"seat": 1}),
    ):
        assert table.post(route, 0, **body).json()["error"] == "resigned"


@every_campaign
def test_resigning_one_sitting_keeps_the_seat_for_the_next(server, game):
    carry = finished(game, 1, players=2).result.carry
    table = server.table(game, names=NAMES[:2], carry=carry)
    table.post("resign", 0)
    table.post("resign", 1)
    state = table.rematch(1).read(0)
    assert (state["seat"], state["names"], state["seats"][0]["bot"]) == (0, NAMES[:2], None)
    assert not state["seats"][0]["resigned"]


@every_campaign
def test_a_full_site_lets_a_campaign_go_on_but_starts_no_other_game(serve, game):
    server = serve("--max-tables", "2")
    campaign = server.table(game, carry=finished(game, 1, players=2).result.carry)
    duel = server.table()
    for table in (campaign, duel):
        for seat in (0, 1):
            table.post("resign", seat)
    assert campaign.post("rematch", 0).status_code == 200
    assert duel.post("rematch", 0).json()["error"] == "many-tables"


def test_a_seat_given_to_a_bot_can_be_opened_again(server):
    table = server.table(seats=["human", "open"])
    assert table.post("hand-over", 0, seat=1).json()["seats"][1]["bot"] == "normal"
    assert table.post("join", None, invite=table.invite, seat=1).status_code == 409
    table.post("reopen", 0, seat=1)
    assert table.post("join", None, invite=table.invite, seat=1).status_code == 200
    assert table.post("reopen", 0, seat=1).json()["error"] == "seat-taken"
    against_a_bot = server.table(seats=["human", "bot:easy"])
    assert against_a_bot.post("reopen", 0, seat=1).json()["error"] == "seat-taken"


def test_a_rematch_is_in_everyones_list_and_a_clock_waits_until_its_player_comes(server):
    table = server.table(turn_seconds=60)
    table.post("resign", 0)
    again = table.rematch(0)
    assert f'href="/en/tables/{again.id}"' in Browser(server).hold((table, 1)).page("/tables")
    with watching(again, 0) as page:
        assert receive(page)["timers"][0]["turn"] is None
        assert again.read(1)["seat"] == 0
        while (left := receive(page)["timers"][0]["turn"]) is None:
            pass
    assert left > 50


@pytest.mark.parametrize(("asked", "level"), [({}, "easy"), ({"level": "hard"}, "hard")])
def test_playing_on_keeps_the_bots_level_unless_another_is_asked_for(server, asked, level):
    table = server.table(seats=["human", "bot:easy"])
    table.post("resign", 0)
    for seat in (0, 1):
        new = Table(server, table.post("play-on", None, at=0, seat=seat, **asked).json())
        assert new.read()["seats"][1 - seat]["bot"] == level


def test_a_download_keeps_the_names(server):
    table = server.table(names=NAMES[:2])
    table.post("resign", 0)
    record = server.http.get(f"/api/tables/{table.id}/record").content
    opened = server.http.post("/api/tables/from-record", content=record).json()
    assert Table(server, opened).read()["names"] == NAMES[:2]


@pytest.mark.parametrize(
    ("path", "body", "names"),
    [
        ("", {"game": "tobago"}, "seats"),
        ("", {"game": "tobago", "seats": 2}, "seats"),
        ("", {"game": "chess", "seats": ["human"]}, "ese juego"),
        ("", {"game": "tobago", "seats": ["human"]}, "número de jugadores"),
        ("", {"game": "tobago", "seats": ["human"] * 2, "options": {"x": 1}}, "opciones"),
        ("", {"game": "gloomhaven", "seats": ["human"], "carry": {}}, "otro juego"),
        ("/from-record", {"format": 1}, "partida"),
    ],
)
def test_a_spanish_error_names_its_cause_in_spanish(server, path, body, names):
    headers = {"accept-language": "es"}
    problem = server.http.post(f"/api/tables{path}", json=body, headers=headers).json()
    assert names in problem["message"]
    assert not {"the", "is", "not", "Expected", "missing"} & set(problem["message"].split())
    assert problem["detail"]
