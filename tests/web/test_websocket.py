import json
import re
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed

import ludoteca
from ludoteca.engine.match import moment_of
from ludoteca.tables.room import Room
from ludoteca.tables.seats import Seat, hashed
from ludoteca.tables.table import Table
from ludoteca.web.scene_feed import MAX_BEHIND, SceneFeed
from ludoteca.web.session import Session
from tests.games.bot_games import bot_game
from tests.support import random_game
from tests.web.sockets import Page, receive, salvaging, sent, watching


def test_after_the_first_scene_only_what_changed_is_sent(server):
    table = server.table("lotr-duel")
    discard = next(a for a in table.read(0)["actions"] if a.startswith("discard"))
    with watching(table) as socket:
        first = receive(socket)
        table.move(0, discard)
        second = receive(socket)
    assert {"chapter", "map"} <= {zone["name"] for zone in first["zones"]}
    [beat] = second["beats"]
    changed = {change["name"] for change in beat["changes"]}
    assert "chapter" in changed
    assert "map" not in changed
    assert first["faces"].keys().isdisjoint(second.get("faces", ()))
    assert "seats" not in second["status"]
    assert "Sauron discards" in beat["steps"][0]["caption"]
    assert (second["log"][0], second["log"][1].count("<li")) == (1, 1)


def test_a_replay_goes_back_to_the_players_last_move_and_then_forward(server):
    table = server.table()
    for seat, turn in enumerate(("corner a1, jump b3, end", "jump d3, end")):
        for action in turn.split(", "):
            table.move(seat, action)
    with watching(table, 0) as socket:
        whole = receive(socket)
        replay = receive(socket, type="replay")
    captions = [step["caption"] for beat in replay["beats"] for step in beat.get("steps", ())]
    assert captions[0].startswith("Teal jumps to d3")
    assert (replay["isReplay"], replay["zones"]) == (True, whole["zones"])


def test_a_page_that_is_far_behind_gets_one_beat_to_the_latest():
    history, feed = bot_game("robin-of-locksley"), SceneFeed()
    counts = [len(sent(feed, history[n], 0)["beats"]) for n in (0, MAX_BEHIND, 2 * MAX_BEHIND + 1)]
    assert counts == [1, MAX_BEHIND, 1]


def test_secret_cards_reach_only_their_seat(server):
    table, state = salvaging(server)
    secrets = set(state["view"]["discards"]) - set(table.read()["view"]["discards"])
    assert len(secrets) == 3

    def shown(socket):
        heard = [
            receive(socket),
            receive(socket, type="text", wanted=True),
            receive(socket, type="inspect", node="discards"),
        ]
        return {
            card
            for card in secrets
            if f"card-{card}" in json.dumps(heard) or f"{card}," in json.dumps(heard)
        }

    for seats, expected in [
        ((state["seat"],), secrets),
        ((1 - state["seat"],), set()),
        ((), set()),
    ]:
        with watching(table, *seats) as socket:
            assert shown(socket) == expected


def test_a_shared_device_gets_a_curtain_before_secrets(server):
    table, state = salvaging(server)
    with watching(table, 0, 1) as socket:
        covered = receive(socket)
        # A late request to lift the last player's curtain leaves this one down.
        assert receive(socket, type="lift", seat=1 - state["seat"])["status"] == {}
        lifted = receive(socket, type="lift", seat=state["seat"])
    assert "Pass the device" in covered["curtain"]
    assert "salvage" not in str(covered["choices"])
    assert (lifted["curtain"], "salvage" in str(lifted["choices"])) == ("", True)


def test_a_shared_device_gets_a_curtain_before_a_private_log():
    """An empty hand hides nothing, but the log still names the cards that were in it."""
    moments = (
        moment_of(match)
        for seed in count(1)
        for match in random_game(ludoteca.start("here-to-slay", seed=seed), seed)
    )
    moment = next(
        m
        for m in moments
        if len(m.to_move) == 1
        and not m.holds_secrets(m.to_move[0])
        and m.log(m.to_move[0]) != m.log(None)
    )
    seats = (Seat("", hashed("token")),) * moment.config.setup.players
    room = Room(Table("0" * 16, 0, moment, seats, (0,) * len(seats), ""), None, 1)
    scene = Page().read(Session("en", [hashed("token")]).update(room))
    assert "Pass the device" in scene["status"]["curtain"]


def test_a_past_moment_offers_no_action(server):
    table = server.table()
    table.move(0, "corner a1")
    with watching(table, 0) as socket:
        assert receive(socket)["choices"]
        past = receive(socket, type="review", at=0)
    assert (past["at"], past["last"], past["undo"]) == (0, 1, None)
    assert past["choices"] == []


@pytest.mark.parametrize("piece", ["", "cell z9", "fame 99", "loot x y", "dragon"])
def test_a_piece_that_is_not_there_opens_as_nothing(server, piece):
    with watching(server.table(), 0) as socket:
        receive(socket)
        assert receive(socket, type="inspect", node=piece)["html"] == ""


def test_a_piece_with_too_many_words_opens_as_nothing(server):
    with watching(server.table("rivals-for-catan")) as socket:
        receive(socket)
        assert receive(socket, type="inspect", node="discards 9")["html"] == ""


@pytest.mark.parametrize(
    "message", ["{", '{"type": "cheat"}', '{"type": "review", "at": -1}', b"\x00"]
)
def test_a_malformed_message_closes_the_socket_with_a_reason(server, message):
    with watching(server.table()) as socket:
        receive(socket)
        socket.send(message)
        with pytest.raises(ConnectionClosed, match="Malformed message"):
            socket.recv(20)


def test_a_browser_that_offers_compression_gets_it(server):
    with watching(server.table()) as socket:
        assert [extension.name for extension in socket.protocol.extensions] == [
            "permessage-deflate"
        ]
        assert receive(socket)["zones"]
        assert receive(socket, type="heartbeat") == {"type": "heartbeat"}


def test_a_piece_whose_figures_are_ours_says_so(server):
    table = server.table("gang-rush-breakout", ["human"] * 3)
    with watching(table, 0) as socket:
        nodes = re.findall(r"'id': '((?:car|model) [^']*)'", str(receive(socket)["zones"]))
        sheet = receive(socket, type="inspect", node=nodes[0])["html"]
    assert "Our own design, not from the box" in sheet


def test_a_move_over_the_socket_is_made_once_and_only_for_a_seat_that_the_page_holds(server):
    table = server.table()
    move = {"type": "move", "seat": 0, "decision": table.read(0)["decision"], "action": "corner a1"}
    for seats in ((), (1,)):
        with watching(table, *seats) as socket:
            receive(socket)
            assert receive(socket, **move)["problem"]["error"] == "bad-token"
    with watching(table, 0) as socket:

        def answer(**changes):
            reply = receive(socket, **move | changes)
            while reply["type"] != "refused" and not reply["last"]:
                reply = receive(socket)
            return reply

        assert answer(action="corner b2")["problem"]["url"].startswith(
            "/en/games/robin-of-locksley"
        )
        assert answer()["last"] == 1
        assert answer()["problem"]["error"] == "stale"
    assert table.read()["moves"] == 1


def test_a_page_whose_link_was_replaced_can_move_no_more(server):
    table = server.table()
    with watching(table, 0) as socket:
        decision = receive(socket)["seat"]["decision"]
        table.post("token", 0)
        reply = receive(socket, type="move", seat=0, decision=decision, action="corner a1")
        while reply["type"] != "refused":
            reply = receive(socket)
    assert (reply["problem"]["error"], table.read()["moves"]) == ("bad-token", 0)
