"""Chat, turn clocks, stand-ins and Web Push."""

import base64
import json
from dataclasses import replace
from itertools import islice

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

import ludoteca
from ludoteca.tables import edits
from ludoteca.tables.errors import Conflict
from ludoteca.tables.presence import Presence
from ludoteca.tables.push import events_to_push, is_known_service
from ludoteca.tables.seats import Device, Seat
from tests.players.browsers import Browser
from tests.support import Table, random_game, wait_for
from tests.tables.stored_tables import after, table_of
from tests.web.sockets import receive, watching

DAY = 86_400


def test_chat_reaches_the_seats_as_text_and_no_spectator(server):
    table = server.table(names=["<i>Ana</i>"])
    assert table.post("chat", 0, text=" <b>hi</b>\n there\u202e ").json()["chat"][0] | {
        "id": ""
    } == {
        "id": "",
        "seat": 0,
        "text": "<b>hi</b> there",
    }
    with watching(table, 1) as rival, watching(table) as spectator:
        chat = receive(rival)["status"]["chat"]
        assert "hi" not in receive(spectator)["status"]["chat"]
    assert "&lt;b&gt;hi" in chat
    assert "<i>" not in chat
    assert server.http.get(f"/api/tables/{table.id}/chat").status_code == 401
    assert table.post("chat", 0, text="x" * 501).json()["error"] == "chat-length"


def waiting(seconds, clock, game="robin-of-locksley"):
    """A duel in which seat 0 has been due for so long."""
    table = replace(table_of(ludoteca.start(game, seed=1)), turn_seconds=clock)
    table = edits.take_back(table.with_seat(0, replace(table.seats[0], bot="easy")), 0)
    return table.with_seat(0, replace(table.seats[0], due_since=table.seats[0].due_since - seconds))


def may_hand_over(table):
    try:
        return edits.hand_over(table, 0, 1).seats[0].has_stand_in
    except Conflict:
        return False


def later(table, seconds):
    """The table once its clocks have run on."""
    return replace(table, downtime=table.downtime - seconds)


@pytest.mark.parametrize("is_live", [False, True])
@pytest.mark.parametrize(
    ("due_for", "clock", "may"),
    [
        (50, 60, False),
        (70, 60, True),
        (DAY, None, False),
        (130, 900, False),
        (DAY / 2, DAY, False),
        (DAY + 1, DAY, True),
    ],
)
def test_without_a_warning_a_seat_is_handed_over_only_when_its_clock_has_run_out(
    due_for, clock, may, is_live
):
    table = replace(waiting(due_for, clock), is_live=is_live)
    assert may_hand_over(table) == may
    with pytest.raises(Conflict):
        edits.hand_over(table, 1, 0)


def test_at_a_live_table_a_seat_is_handed_over_once_a_warning_goes_unanswered():
    warned = edits.warn(replace(waiting(70, None), is_live=True), 0, 1)
    assert not may_hand_over(later(warned, 50))
    assert may_hand_over(later(warned, 70))
    # Asking again does not start the minute again.
    assert may_hand_over(later(edits.warn(later(warned, 50), 0, 1), 20))


@pytest.mark.parametrize(
    "answer",
    [
        lambda table: edits.take_back(table, 0),
        lambda table: edits.add_chat_line(table, 0, "thinking"),
        lambda table: edits.play(table, 0, table.decision(0), "corner a1"),
    ],
    ids=["I am here", "chat", "move"],
)
def test_an_answer_to_a_warning_keeps_the_seat_and_earns_a_quiet_minute(answer):
    answered = answer(edits.warn(replace(waiting(70, None), is_live=True), 0, 1))
    assert not may_hand_over(later(answered, DAY))
    with pytest.raises(Conflict):
        edits.warn(later(answered, 50), 0, 1)
    assert edits.warn(later(answered, 70), 0, 1).time_to_answer(0) > 50


@pytest.mark.parametrize(
    ("due_for", "is_live", "seat"), [(DAY, False, 0), (30, True, 0), (DAY, True, 1)]
)
def test_only_someone_long_due_at_a_live_table_can_be_warned(due_for, is_live, seat):
    with pytest.raises(Conflict):
        edits.warn(replace(waiting(due_for, None), is_live=is_live), seat, 1 - seat)


def test_moving_and_undoing_buys_no_time_and_the_next_player_has_all_theirs():
    table = after(waiting(50, 60), 0, "corner a1")
    table = edits.undo(table, 0, None)
    assert table.time_left(0) < 11
    while table.moment.to_move == (0,):
        table = after(table, 0, table.moment.actions(0)[-1])
    assert (table.time_left(0), table.time_left(1) > 50) == (None, True)


def test_a_bot_stands_in_when_time_runs_out_until_the_seat_is_taken_back(server):
    table = server.table("lotr-duel", turn_seconds=1)
    wait_for(lambda: table.post("hand-over", 1, seat=0).status_code == 200)
    assert table.play_until(lambda state: state["seat"] == 1, choose=lambda _: "")["moves"] > 0
    assert table.post("hand-over", 1, seat=1).json()["error"] == "no-hand-over"
    with watching(table, 0) as page:
        assert "A bot is playing for you" in receive(page)["status"]["seat_notices"]
        table.post("take-back", 0)
        assert "A bot" not in receive(page)["status"]["seat_notices"]
    assert table.post("hand-over", 1, seat=1).status_code == 200


def test_no_clock_runs_while_a_seat_is_open_and_it_can_go_to_a_bot(server):
    table = server.table(seats=["human", "open"], turn_seconds=600)
    with watching(table, 0) as page:
        assert receive(page)["timers"][0]["turn"] is None
        table.post("hand-over", 0, seat=1)
        assert receive(page)["timers"][0]["turn"] > 500


def test_someone_who_comes_back_is_told_what_they_missed(server):
    table = server.table(names=["Ana", "Beto"])
    table.play_until(lambda state: state["seat"] == 1)
    with watching(table, 0) as stayed:
        receive(stayed)
        table.play_until(lambda state: state["seat"] == 0)
        assert "Since" not in receive(stayed)["status"].get("coach", "")
    with watching(table, 0) as back:
        told = receive(back)["status"]["coach"]
    assert "Since your last move" in told
    assert ">Beto " in told


def test_my_tables_puts_the_most_pressing_first(server):
    theirs, slow, quick = (server.table(turn_seconds=clock) for clock in (60, DAY, 600))
    seats = [(theirs, 1), (slow, 0), (quick, 0)]
    held = [{"id": table.id, "tokens": ["replaced", table.tokens[seat]]} for table, seat in seats]
    device = Browser(server)
    device.post("/me/sync", tables=held)
    page = device.page("/tables")
    assert page.index(quick.id) < page.index(slow.id) < page.index(theirs.id)


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


KEY, AUTH = ec.generate_private_key(ec.SECP256R1()), b"sixteen bytes..."
KEYS = {
    "p256dh": encoded(KEY.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)),
    "auth": encoded(AUTH),
}


def round_to(table, seat):
    table.play_until(lambda state: state["seat"] != seat)
    table.play_until(lambda state: state["seat"] == seat)


def pushes(server, outcome):
    start = f'ludoteca_pushes_total{{outcome="{outcome}"}} '
    lines = server.http.get("/metrics").text.splitlines()
    return sum(float(line.removeprefix(start)) for line in lines if line.startswith(start))


def test_a_turn_is_pushed_encrypted_and_signed_unless_the_page_is_open(push_server, service):
    table = push_server.table()
    key = push_server.http.get("/api/me/push").json()["key"]
    table.post("push", 1, endpoint=f"{service.origin}/201/beto", keys=KEYS)
    with watching(table, 1) as page:
        receive(page)
        round_to(table, 1)
        table.play_until(lambda state: state["seat"] == 0)
    table.post("push", 1, endpoint=f"{service.origin}/201/beto")
    table.post("push", 1, endpoint=f"{service.origin}/201/later", keys=KEYS)
    round_to(table, 1)
    path, headers, body = service.heard.get(timeout=30)
    assert path == "/201/later"
    assert json.loads(http_ece.decrypt(body, private_key=KEY, auth_secret=AUTH)) == {
        "title": "Robin of Locksley",
        "body": "It is your turn.",
        "url": f"/en/tables/{table.id}",
    }
    assert headers["urgency"] == "high"
    assert headers["authorization"].endswith(f"k={key}")
    assert Vapid.verify(headers["authorization"])


def test_a_device_that_has_gone_is_forgotten_and_a_redirect_is_not_followed(push_server, service):
    table = push_server.table()
    for path in ("410/gone", "307/moved"):
        table.post("push", 1, endpoint=f"{service.origin}/{path}", keys=KEYS)
    for count in (1, 2):
        round_to(table, 1)
        wait_for(lambda count=count: pushes(push_server, "failed") == count)
    paths = [service.heard.get(timeout=30)[0] for _ in range(3)]
    assert sorted(paths) == ["/307/moved", "/307/moved", "/410/gone"]
    assert service.heard.empty()


def test_only_known_push_services_are_accepted(server, service):
    """This server has not been told to trust the stand-in."""
    answer = server.table().post("push", 0, endpoint=f"{service.origin}/201/x", keys=KEYS)
    assert (answer.status_code, answer.json()["error"]) == (422, "push-service")


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://jmt17.google.com/fcm/send/a:b-c", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:444/a", False),
        ("https://fcm.googleapis.com.example.invalid/a", False),
        ("https://fcm.googleapis.com@example.invalid/a", False),
        ("https://example.invalid\\@fcm.googleapis.com/a", False),
        ("https://example.invalid/.push.apple.com/", False),
    ],
)
def test_a_push_service_is_known_by_its_whole_origin(endpoint, is_known):
    """A question about text: nothing is sent."""
    assert is_known_service(endpoint, ()) == is_known


def test_ending_a_turn_and_taking_that_back_buys_no_time():
    table = after(waiting(50, 60, "lotr-duel"), 0, "discard 1-20")
    assert table.moment.to_move == (1,)
    assert edits.undo(table, 0, None).time_left(0) < 11


def test_someone_who_comes_back_is_told_what_their_stand_in_did(server):
    table = server.table("lotr-duel", names=["Ana", "Beto"])
    table.play_until(lambda state: state["seat"] == 1)
    left_at = table.read()["moves"]
    table.post("hand-over", 0, seat=0)
    with watching(table, 0) as page:
        while table.read()["moves"] < left_at + 6:
            if actions := table.read(1)["actions"]:
                table.move(1, actions[-1])
        # While the bot plays, it is never the owner's turn.
        while (scene := receive(page))["last"] < left_at + 6:
            assert not scene["due"]
    table.post("take-back", 0)

    def told():
        with watching(table, 0) as back:
            return receive(back)["status"]["coach"]

    def replayed():
        with watching(table, 0) as back:
            last = receive(back)["last"]
            return last + 1 - len(receive(back, type="replay").get("beats", [None]))

    assert replayed() == left_at
    assert ">Ana " in told()
    table.play_until(lambda state: state["moves"] > left_at + 12)
    assert replayed() > left_at


def test_a_page_that_is_out_of_sight_does_not_hold_back_a_push(push_server, service):
    """A phone in a pocket keeps its socket for a while."""
    table = push_server.table()
    table.post("push", 1, endpoint=f"{service.origin}/201/pocket", keys=KEYS)
    with watching(table, 1) as page:
        receive(page)
        page.send('{"type": "visibility", "hidden": true}')
        page.send('{"type": "heartbeat"}')
        wait_for(lambda: receive(page)["type"] == "heartbeat")
        round_to(table, 1)
        assert service.heard.get(timeout=30)[0] == "/201/pocket"


def test_a_turn_that_follows_the_servers_pass_is_pushed():
    match = ludoteca.start("here-to-slay", players=3, seed=1)
    called = []
    for _ in islice(random_game(match, 1), 300):
        before = table_of(match)
        for seat in match.to_move:
            if pass_option := before.moment.pass_option(seat):
                order, phone = next(iter(pass_option.orders.items())), Device("", "", "", "en")
                ordered = before.with_seat(seat, Seat("", "hash", order=order, devices=(phone,)))
                table = edits.play_automatically(
                    ordered, seat, ordered.decision(seat), pass_option.action
                )
                if seat in table.moment.to_move and not table.moment.pass_option(seat):
                    called.append(events_to_push(table, ordered, Presence()) == {seat: "your-turn"})
    assert called
    assert all(called)


def test_a_replaced_token_stops_working_at_the_rematch_too(server):
    table = server.table()
    table.post("resign", 0)
    again = Table(server, table.opened | table.post("rematch", 0).json())
    new = table.post("token", 0).json()["token"]
    assert again.read(0)["error"] == "bad-token"
    again.tokens[0] = new
    assert again.read(0)["seat"] == 1


def test_a_busy_push_service_is_tried_again_after_the_wait_that_it_names(push_server, service):
    table = push_server.table()
    table.post("push", 1, endpoint=f"{service.origin}/429/busy", keys=KEYS)
    failed = pushes(push_server, "failed")
    round_to(table, 1)
    wait_for(lambda: pushes(push_server, "failed") > failed)
    assert [service.heard.get(timeout=30)[0] for _ in range(4)] == ["/429/busy"] * 4
    assert service.heard.empty()


def test_a_start_an_end_a_rematch_a_warning_and_a_stand_in_are_all_pushed():
    live = replace(waiting(70, 60), is_live=True)
    for seat in (0, 1):
        live = live.change_seat(seat, devices=(Device("", "", "", "en"),))
    over = edits.resign(live, 1)

    def news(before, after):
        return events_to_push(after, before, Presence())

    assert news(live.with_seat(1, Seat()), live) == {0: "started-your-turn", 1: "started"}
    assert news(live, edits.warn(live, 0, 1)) == {0: "warned"}
    assert news(live, edits.hand_over(live, 0, 1)) == {0: "handed-over"}
    assert news(live, over) == {0: "game-over", 1: "game-over"}
    assert news(over, edits.link_rematch(over, "next")) == {0: "rematch", 1: "rematch"}
    assert news(live, edits.add_chat_line(live, 0, "hello")) == {}


@pytest.mark.parametrize(
    "name",
    [
        "Ana \U0001fa77",
        "\U0001f469\u200d\U0001f680",
        "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
    ],
    ids=["a new emoji", "joined emoji", "a flag", "a non-joiner"],
)
def test_a_name_keeps_whatever_people_write_names_with(server, name):
    assert server.table(names=[f"\u202e{name}\x00"]).read()["names"] == [name, ""]
