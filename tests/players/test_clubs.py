"""Clubs: who can see one, its open seats, and what organisers can do."""

import json
import re

import http_ece
import pytest

from tests.players.browsers import ROBIN, Browser, Club, seated
from tests.tables.test_people import AUTH, KEY, KEYS


@pytest.fixture
def club(server):
    return Club(server, "Ana", "Beto", "Cira")


def test_nothing_of_a_club_shows_to_someone_outside_it(server, club):
    ana = club.people[0]
    table_id, member = club.table(ana), ana.player_id
    for outsider in (Browser(server), Club(server, "Dani", title="Other").people[0]):
        front = outsider.page(club.path)
        assert [each for each in ("Meeples", "Ana", table_id) if each in front] == []
        for page in ("members", f"members/{member}", "results", "results.csv", "leagues"):
            assert outsider.http.get(f"/en{club.path}/{page}").status_code == 404
        for route in (f"tables/{table_id}/sit", "results", "leagues", f"members/{member}/remove"):
            assert outsider.error(f"{club.path}/{route}") == "no-club"
        assert outsider.error("/tables", game=ROBIN, seats=["open"] * 2, club=club.id) == "no-club"
        assert outsider.error(f"{club.path}/join", invite="ñ", name="Eli") == "bad-club-invite"


def test_a_repeated_request_makes_one_club(server):
    device, _ = seated(server)
    headers = {"Idempotency-Key": "k" * 32}
    assert len({device.post("/clubs", title="Once", headers=headers)["url"] for _ in range(2)}) == 1
    assert device.text("/clubs").count("Once") == 1


@pytest.mark.parametrize(
    ("body", "error"),
    [
        ({"title": " ", "name": "Ana"}, "title"),
        ({"title": "x" * 61, "name": "Ana"}, "title"),
        ({"title": "Meeples"}, "no-name"),
    ],
)
def test_a_club_and_its_founder_need_names(server, body, error):
    assert Browser(server).error("/clubs", **body) == error


def test_an_open_seat_is_taken_with_one_request_and_the_game_can_then_be_watched(club):
    ana, beto, cira = club.people
    sit = f"{club.path}/tables/{(table_id := club.table(ana))}/sit"
    assert sit in beto.page(club.path)
    assert sit not in ana.page(club.path)
    for each in (ana, beto, beto):
        each.post(sit)
    assert beto.as_seat(table_id, 1).json()["names"] == ["Ana", "Beto"]
    assert cira.send(sit).status_code == 409
    assert cira.table_ids() == set()
    assert f"/tables/{table_id}#watch" in cira.page(club.path)


def test_only_the_clubs_own_tables_can_be_joined_through_it(server, club):
    private = server.table(seats=["human", "open"])
    assert club.people[0].error(f"{club.path}/tables/{private.id}/sit") == "no-table"


def test_an_invited_member_is_notified_once_until_they_sit_down(push_server, service):
    club = Club(push_server, "Ana", "Beto")
    ana, beto = club.people
    beto.post("/me/push", endpoint=f"{service.origin}/201/beto", keys=KEYS)
    table = f"{club.path}/tables/{club.table(ana)}"
    assert ana.error(f"{table}/invite", members=[seated(push_server)[0].player_id]) == "no-member"
    for _ in range(2):
        ana.post(f"{table}/invite", members=[beto.player_id])
    words = "Ana invites you to play Robin of Locksley in Meeples."
    pushed = http_ece.decrypt(service.heard.get(timeout=30)[2], private_key=KEY, auth_secret=AUTH)
    assert json.loads(pushed)["body"] == words
    assert beto.text("/tables").count(words) == 1
    beto.post(f"{table}/sit")
    assert words not in beto.text("/tables")


def test_only_an_organiser_manages_the_club(club):
    ana, beto, cira = club.people
    club.enter((ana, 1), (beto, 2))
    result, member = f"results/{club.result_ids()[0]}", f"members/{cira.player_id}"
    routes = ["title", "invitation", result, f"{result}/delete"]
    for route in routes + [f"{member}/{verb}" for verb in ("remove", "promote", "hand-over")]:
        assert beto.error(f"{club.path}/{route}") == "not-organiser"
    ana.post(f"{club.path}/members/{beto.player_id}/promote")
    beto.post(f"{club.path}/title", title="Cubes")
    assert "Cubes" in cira.text("/clubs")


def test_a_removed_member_cannot_come_back_with_the_invitation_that_they_had(club):
    (ana, beto, _), invite = club.people, club.invite
    ana.post(f"{club.path}/members/{beto.player_id}/remove")
    assert "Meeples" not in beto.page(club.path)
    assert beto.error(f"{club.path}/join", invite=invite) == "bad-club-invite"
    invite = club.invite
    ana.post(f"{club.path}/invitation", is_wanted=False)
    for each in (invite, ""):
        assert beto.error(f"{club.path}/join", invite=each) == "bad-club-invite"


def test_a_club_whose_organiser_leaves_gets_another(club):
    ana, beto, _ = club.people
    ana.post("/me/delete")
    assert beto.text(f"{club.path}/members").count("Organiser") == 1


def test_helping_someone_back_is_announced_and_reaches_nothing_outside_the_club(server, club):
    ana, lost, cira = club.people
    table_id = club.table(lost, cira)
    club.enter((lost, 9), (cira, 3))
    lost.hold((private := server.table(), 0))
    Club(server, "Dani", title="Other").join("", lost)
    new, route = club.join("Beto again"), f"{club.path}/members/{lost.player_id}/hand-over"
    assert ana.error(route, member=ana.player_id) == "hand-over-to-self"
    assert ana.error(route, member=cira.player_id) == "same-table"
    ana.post(route, member=new.player_id)
    assert (new.table_ids(), lost.table_ids()) == ({table_id}, {private.id})
    assert [each.as_seat(table_id, 0).status_code for each in (new, lost, ana)] == [200, 403, 403]
    assert "Other" not in new.text("/clubs")
    assert "Cira 1 0 0" in new.text(f"{club.path}/members/{new.player_id}")
    notice = "Ana gave the results and seats of Beto in Meeples to the member Beto again."
    assert notice in cira.text(club.path)
    assert notice in lost.text("/tables")


@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_page_renders_with_names_as_text(server, lang):
    name = "<i>'\"&{$x}"
    club = Club(server, name, "Beto", title=name)
    ana, beto = club.people
    club.enter((ana, 2), (beto, 1), (name, 0))
    league = ana.post(
        f"{club.path}/leagues", game=ROBIN, title=name, members=[ana.player_id, beto.player_id]
    )["url"][3:]
    parts = ["members", f"members/{ana.player_id}", "leagues", f"tables/{club.table(ana)}"]
    parts += [f"results?game={ROBIN}&page=²", "results/new", f"results/{club.result_ids()[0]}"]
    for path in (
        "/me",
        "/tables",
        "/clubs",
        club.path,
        league,
        *(f"{club.path}/{p}" for p in parts),
    ):
        response = ana.http.get(f"/{lang}{path}")
        assert (response.status_code, response.headers["cache-control"]) == (200, "no-store"), path
        assert "<i>" not in response.text
        assert "&lt;i&gt;" in response.text


def test_an_invitation_goes_once_its_table_is_full(server):
    club = Club(server, "Ana", "Beto", "Cira")
    ana, beto, cira = club.people
    table = f"{club.path}/tables/{club.table(ana)}"
    ana.post(f"{table}/invite", members=[beto.player_id, cira.player_id])
    assert "invites you" in cira.text("/tables")
    beto.post(f"{table}/sit")
    assert "invites you" not in cira.text("/tables")
    assert re.findall("Ana|Beto|Cira", ana.text(table)) == ["Cira"]


def test_a_member_who_joins_again_is_told_apart_and_renames_the_seats_handed_over(server):
    club = Club(server, "Ana", "Beto", "beto")
    ana, old, new = club.people
    table_id = club.table(ana, old)
    assert ana.text(f"{club.path}/members").count("Newest with this name") == 1
    ana.post(f"{club.path}/members/{old.player_id}/hand-over", member=new.player_id)
    assert [(each["id"], each["names"]) for each in new.me()["tables"]] == [
        (table_id, ["Ana", "beto"])
    ]
