"""Limits, origins, the host's password, and files that are opened again."""

import json
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from ludoteca.engine import record
from ludoteca.web.limits import MAX_RECORD, TokenBucket
from tests.sizes import every_game_long_except
from tests.support import SAMPLES, Server, Table, finished, wait_for
from tests.web.sockets import receive, watching

NEW = {"game": "robin-of-locksley", "seats": ["human", "human"]}
ELSEWHERE = "https://elsewhere.invalid"


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """A hundredth of the usual limits."""
    running = Server(tmp_path_factory.mktemp("strict"), "--limits", 0.01)
    running.first = running.table()
    yield running
    running.stop()


def first_refusal(send, most):
    answer = next(answer for _ in range(most) if (answer := send()).status_code != 200)
    assert (answer.status_code, answer.json()["error"]) == (429, "too-fast")
    return int(answer.headers["retry-after"])


def test_too_many_pages_at_a_table_are_refused_until_one_closes(strict):
    with ExitStack() as pages:
        for _ in range(2):
            receive(pages.enter_context(watching(strict.first)))
        with pytest.raises(InvalidStatus, match="429"), watching(strict.first):
            pass

    def gets_in():
        """The server may take a moment to notice that the others have gone."""
        with suppress(InvalidStatus), watching(strict.first) as page:
            return receive(page)

    assert wait_for(gets_in)["type"] == "update"


def test_chat_tables_and_requests_each_have_a_rate(strict):
    assert first_refusal(lambda: strict.first.post("chat", 0, text="hi"), 5) > 1
    assert first_refusal(lambda: strict.http.post("/api/tables", json=NEW), 10) > 1
    assert first_refusal(lambda: strict.http.get(f"/api/tables/{strict.first.id}"), 2000) == 1
    # Behind a trusted proxy, another address has an allowance of its own.
    other = strict.http.post("/api/tables", json=NEW, headers={"x-forwarded-for": "192.0.2.7"})
    assert other.status_code == 200


def test_an_allowance_refills_with_time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("ludoteca.web.limits.monotonic", lambda: now[0])
    allowance = TokenBucket(2, 0.5)
    assert [allowance.try_spend("me") for _ in range(3)] == [0, 0, 2]
    now[0] = 100
    assert [allowance.try_spend("me") for _ in range(3)] == [0, 0, 2]


def test_a_password_and_a_cap_guard_new_tables_and_nothing_else(serve):
    server = serve("--password", "añil 7", "--max-tables", 2)

    def start(password=None, route=""):
        headers = {"x-ludoteca-password": password} if password else {}
        return server.http.post(f"/api/tables{route}", json=NEW, headers=headers).json()

    assert start("wrong")["error"] == "bad-password"
    table = Table(server, start("a%C3%B1il%207"))
    for route in ("", "/lessons", "/from-record", f"/{table.id}/play-on"):
        assert start(route=route)["error"] == "no-password"
    assert table.move(0, "corner a1").status_code == 200
    assert [start("a%C3%B1il 7").get("error") for _ in range(2)] == [None, "many-tables"]
    assert "too-fast" in [start(f"guess {n}")["error"] for n in range(30)]
    assert start("a%C3%B1il 7")["error"] == "too-fast"


@pytest.mark.parametrize("origin", [ELSEWHERE, "null", "http://127.0.0.1:1"])
def test_another_sites_page_can_neither_post_nor_listen(server, origin):
    answer = server.http.post("/api/tables", json=NEW, headers={"origin": origin})
    assert (answer.status_code, answer.json()["error"]) == (403, "origin")
    address = f"ws://127.0.0.1:{server.port}/en/tables/{server.table().id}/live"
    with pytest.raises(InvalidStatus, match="403"):
        connect(address, origin=origin, proxy=None)
    assert server.http.post("/api/tables", json=NEW, headers={"origin": server.url}).is_success


def test_an_oversized_message_closes_its_socket(server):
    with watching(server.table()) as page:
        receive(page)
        with pytest.raises(ConnectionClosed, match="1009"):
            receive(page, type="inspect", node="x" * 20_000)


def test_brackets_in_text_are_not_nesting(server):
    assert server.table().post("chat", 0, text='\\"' + "[{" * 100).status_code == 200


def reopen(server, content):
    return server.http.post("/api/tables/from-record", content=content)


@every_game_long_except("robin-of-locksley", "gloomhaven")
def test_a_kept_record_opens_as_a_table_and_downloads_the_same(server, game):
    text = (SAMPLES / f"{game}.rules-1.json").read_text(encoding="utf-8")
    table = Table(server, reopen(server, text.encode("utf-16")).json())
    assert not any(table.tokens)
    with watching(table) as page:
        assert "data-result" in receive(page)["status"]["standings"]
    again = server.http.get(f"/api/tables/{table.id}/record").json()
    assert again["frames"][-1]["result"] == json.loads(text)["frames"][-1]["result"]


def forged(change, game="robin-of-locksley"):
    data = json.loads(finished(game, 1).to_json())
    change(data)
    return json.dumps(data | {"checksum": record._checksum(data["head"], data["frames"])})


def test_only_a_record_that_our_rules_reproduce_can_be_played_on(server):
    true = Table(server, reopen(server, forged(lambda data: None)).json())
    other = Table(server, reopen(server, forged(lambda d: d["head"].update(seed="0" * 32))).json())
    assert true.post("play-on", None, at=3, seat=0).status_code == 200
    assert other.post("play-on", None, at=3, seat=0).json()["error"] == "not-vouched"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a whole Ludoteca record"),
        (b"[" * 100_000, "not a whole Ludoteca record"),
        (forged(lambda data: data["frames"].pop()), "Only a finished game"),
        (
            forged(lambda data: data["frames"][0]["state"].update(robins=[99, 99])),
            "cannot be drawn",
        ),
        (b" " * (MAX_RECORD + 1), "too large"),
    ],
    ids=["empty", "deep", "unfinished", "nonsense", "huge"],
)
def test_a_bad_record_is_refused_with_its_cause(server, content, cause):
    answer = reopen(server, content)
    assert answer.status_code in (413, 422)
    assert cause in answer.json()["message"]


def test_a_small_record_that_would_be_huge_to_store_is_refused(server):
    """A file holds what each move changed, and the database holds each position whole."""

    def pad(data):
        data["frames"][0]["state"]["last"] = "discard 1-20" + " " * 400_000
        data["frames"][1:1] = [data["frames"][1] | {"state": {}}] * 100

    content = forged(pad, "lotr-duel")
    assert len(content) < 2**20
    assert "positions are too large" in reopen(server, content).json()["message"]
