"""Samples, waiting for a turn, and `ludoteca join`."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import ludoteca
from tests.sizes import every_game_long_except
from tests.support import command, wait_for

BOTS = """
class First:
    def __init__(self, place=0):
        self.place = place

    def choose(self, match, seat):
        return match.actions(seat)[self.place]

class Cheat:
    def choose(self, match, seat):
        return "win"
"""


def sample_of(table, seat):
    return table.server.http.get(f"/api/tables/{table.id}/sample", headers=table.headers(seat))


def wait_at(table, seat, seconds=8):
    headers = table.headers(seat) | {"Prefer": f"wait={seconds}"}
    return table.server.http.get(f"/api/tables/{table.id}", headers=headers)


def first_move(table):
    table.move(0, "corner a1")
    while actions := table.read(0)["actions"]:
        table.move(0, actions[0])


@pytest.fixture
def join(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return lambda link, bot, *flags: command("join", link, "--bot", bot, *flags, cwd=tmp_path)


def test_each_sample_is_a_new_deal_that_looks_the_same_to_the_seat(server):
    table = server.table("here-to-slay")
    table.play_until(lambda state: state["moves"] > 4)
    answers = [sample_of(table, 1) for _ in range(2)]
    one, two = (ludoteca.from_json(answer.text) for answer in answers)
    assert one.view(1) == two.view(1) == table.read(1)["view"]
    assert len({str(view) for view in (one.view(0), two.view(0), table.read(0)["view"])}) == 3
    table.post("resign", 0)
    true_seed = server.http.get(f"/api/tables/{table.id}/record").json()["head"]["seed"]
    assert len({true_seed, *(answer.json()["head"]["seed"] for answer in answers)}) == 3


def test_a_sample_needs_a_token_of_that_table_and_its_rate_is_limited(server):
    table, other = server.table(), server.table()
    assert sample_of(table, None).status_code == 401
    other.tokens = table.tokens
    assert sample_of(other, 0).status_code == 403
    refused = next(a for _ in range(300) if (a := sample_of(table, 0)).status_code != 200)
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
    assert sample_of(table, 1).status_code == 200


def test_a_waiting_seat_is_answered_when_its_turn_comes_or_its_time_is_up(server):
    table = server.table()
    assert wait_at(table, 1, 0).json()["actions"] == []
    assert wait_at(table, None).status_code == 401
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(wait_at, table, 1)
        time.sleep(0.2)
        assert not waiting.done()
        first_move(table)
        assert waiting.result(5).json()["actions"]


def test_a_token_that_is_replaced_while_it_waits_sees_nothing(server):
    table = server.table()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(wait_at, table, 1)
        time.sleep(0.2)
        table.post("token", 1)
        first_move(table)
        assert waiting.result().status_code == 403


@every_game_long_except("lotr-duel")
def test_a_bot_takes_an_invitation_and_plays_to_the_end(server, join, game):
    players = max(2, next(e for e in ludoteca.catalogue() if e.id == game).players[0])
    table = server.table(game, ["bot:easy"] * (players - 1) + ["open"])
    ran = join(table.opened["invite"], "easy(effort=0.1)")
    assert ran.stdout.startswith(f"Seat {players - 1}: "), ran.stderr
    assert (table.read()["names"][-1], bool(table.read()["result"])) == ("easy", True)
    assert "Every seat at this table is taken" in join(table.opened["invite"], "easy").stderr
    assert join(ran.stderr.splitlines()[1], "mine:First").stdout == ran.stdout


@pytest.mark.parametrize("how", ["stop", pytest.param("kill", marks=pytest.mark.long)])
def test_a_bot_waits_out_a_restart(serve, join, how):
    server = serve()
    table = server.table()
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(join, table.link(1), "mine:First(place=-1)", "--patience", 60)
        first_move(table)
        wait_for(lambda: table.read(0)["actions"] or playing.done())
        time.sleep(0.2)
        getattr(server, how)()
        # Longer than the pause that the bot takes after a wait that was cut short.
        time.sleep(2)
        server.start()
        moves = table.read()["moves"]
        table.play_until(lambda state: state["moves"] > moves + 6)
        table.post("resign", 0)
        ran = playing.result()
    assert ran.stdout.startswith("Seat 1: won"), ran.stderr
    assert "The site is back." in ran.stderr
    assert table.tokens[1] not in ran.stderr
    assert server.logged_errors() == []


@pytest.mark.parametrize(
    ("change", "bot", "cause"),
    [
        (lambda link: "tobago", "easy", "A link is written like"),
        (lambda link: link.partition("#")[0], "easy", "only watches"),
        (lambda link: link + "x", "easy", "The site refused"),
        (lambda link: link + "%0A", "easy", "is damaged"),
        (lambda link: link.replace("/tables/", "/en/tables/"), "easy", "does not answer as"),
        (str, "mine:Absent", "cannot be loaded. AttributeError"),
        (str, "mine:First(place=99)", "crashed. IndexError: list index out of range (mine.py"),
        (str, "mine:Cheat", "chose 'win', which is not a legal action"),
    ],
)
def test_a_bad_link_or_bot_is_named_and_the_table_is_untouched(server, join, change, bot, cause):
    table = server.table()
    ran = join(change(table.link(0)), bot)
    assert (ran.returncode, cause in ran.stderr) == (2, True), ran.stderr
    assert table.tokens[0] not in ran.stderr
    assert table.read()["moves"] == 0
