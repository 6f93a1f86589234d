"""The server's clock, on a real server."""

import time

from tests.support import wait_for
from tests.web.sockets import receive, watching


def running(server, players=2):
    table = server.table("patchway", ["human"] * players)
    for seat in range(players):
        table.move(seat, "ready")
    return table


def left(table, seat=None):
    return table.read(seat)["view"]["left"]


def test_moves_at_once_do_not_stale_each_other_and_one_car_has_one_driver(serve):
    table = running(serve(), 3)
    decisions = [table.read(seat)["decision"] for seat in range(3)]
    answers = [
        table.post("moves", seat, decision=decisions[seat], action=action)
        for seat, action in enumerate(["go green a", "go pink b", "go green a"])
    ]
    assert [answer.status_code for answer in answers] == [200, 200, 422]
    assert answers[2].json()["rule"] in ("at-once", "cars")
    assert table.post("moves", 0, decision=decisions[0], action="wait").status_code == 409
    wait_for(lambda: table.read(0)["view"]["cars"]["green"]["at"] == "a")


def test_time_runs_out_by_itself(serve):
    table = running(serve(speed=200))
    with watching(table, 0) as socket:
        while not receive(socket)["over"]:
            pass
    assert table.read()["result"]["outcome"] == "lost"


def test_time_stands_still_over_a_restart_and_until_a_player_is_back(serve):
    server = serve(speed=10)
    table = running(server)
    wait_for(lambda: left(table, 0) < 105_000)
    before = left(table, 0)
    server.kill()
    server.start()
    paused = left(table)
    assert before - 30_000 < paused < 120_000
    with watching(table) as spectator:
        assert receive(spectator)["clock"]["speed"] == 0
        time.sleep(0.3)
        assert left(table) == paused
        with watching(table, 1):
            assert receive(spectator)["clock"]["speed"] == 10
            wait_for(lambda: left(table) < paused)
        while receive(spectator)["clock"]["speed"]:
            pass
        stopped = left(table)
        time.sleep(0.3)
        assert left(table) == stopped


def test_bots_get_ready_and_play_against_the_clock(serve):
    table = serve(speed=4).table("patchway", ["bot:hard"] * 2)
    wait_for(lambda: table.read()["view"]["round"] > 1)


def test_a_ping_reaches_everyone_but_only_from_a_seat(server):
    table = server.table("patchway", ["human"] * 2)
    with watching(table, 0) as player, watching(table) as spectator:
        receive(player), receive(spectator)
        assert "pings" not in receive(spectator, type="ping", piece="station a")
        receive(player, type="ping", piece="station h")
        assert [piece for _, piece in receive(spectator)["pings"]] == ["station h"]
