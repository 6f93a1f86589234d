"""Reaction windows: the pause, time to think, standing orders, and a shared device."""

from functools import cache
from itertools import count, pairwise

import pytest

import ludoteca
from ludoteca.engine.match import moment_of
from ludoteca.engine.refusals import IllegalAction
from ludoteca.tables import edits
from ludoteca.tables.creation import rematch
from ludoteca.tables.errors import Conflict
from ludoteca.tables.presence import Page
from ludoteca.tables.room import Room
from ludoteca.tables.seats import Seat, hashed
from ludoteca.tables.table import Table
from ludoteca.web.session import Session
from tests.support import finished, random_game, run_async
from tests.tables.registries import room_with, running_registry, until
from tests.web import test_websocket

TOKENS = ["ana", "beto", "cira"]


def table_at(moment, bots=()):
    seats = [
        Seat(bot="easy") if seat in bots else Seat(token.title(), hashed(token))
        for seat, token in enumerate(TOKENS)
    ]
    return Table("0" * 16, 0, moment, tuple(seats), (0,) * 3, "")


@cache
def history(seed):
    return moment_of(finished("here-to-slay", seed, players=3)).history()


def moments():
    return (moment for seed in count(1) for moment in history(seed))


def holders(moment):
    return [seat for seat in moment.to_move if len(moment.actions(seat)) > 1]


@cache
def roll():
    """A roll that all three may answer, and that only seat 0 can."""
    return next(
        moment
        for moment in moments()
        if len(moment.to_move) == 3
        and holders(moment) == [0]
        and moment.play(0, moment.actions(0)[1]).to_move == (0, 1, 2)
    )


def move(table, seat, action):
    return edits.play(table, seat, table.decision(seat), action)


def order(table, seat, kind):
    return edits.set_order(table, seat, table.decision(seat), kind)


def modified(table):
    return move(table, 0, table.moment.actions(0)[1])


def test_a_pass_outlasts_other_passes_but_not_a_modifier():
    table = table_at(roll())
    passed = move(table, 1, "pass")
    assert passed.decision(2) == table.decision(2)
    with pytest.raises(Conflict):
        edits.play(modified(passed), 2, table.decision(2), "pass")
    with pytest.raises(Conflict):
        edits.set_order(modified(passed), 2, table.decision(2), "change")
    assert 1 in modified(passed).moment.to_move


def test_a_modifier_ends_an_order_until_a_change_but_not_one_for_the_turn():
    table = modified(order(order(table_at(roll()), 1, "change"), 2, "turn"))
    assert [seat.order and seat.order[0] for seat in table.seats] == [None, None, "turn"]


def test_a_new_roll_ends_an_order_until_a_change():
    windows = [moment for moment in history(1) if moment.pass_option(0)]
    pairs = [
        (before, after)
        for before, after in pairwise(windows)
        if (before.state.turn, before.state.reactions) == (after.state.turn, after.state.reactions)
        and before.state.windows != after.state.windows
        and after.state.open_roll()
    ]
    assert pairs
    for before, after in pairs:
        assert order(table_at(before), 0, "change").with_moment(after, None).seats[0].order is None


def test_no_order_is_on_offer_outside_a_window_or_carried_to_a_rematch():
    table = order(table_at(roll()), 1, "turn")
    again = rematch(table.with_moment(table.moment.resign(0), 0), 1)
    assert [seat.order for seat in again.seats] == [None] * 3
    with pytest.raises(Conflict):
        order(again, 0, "turn")


def test_alone_with_bots_one_is_asked_only_with_something_to_play():
    asked = passed = 0
    for before, after in pairwise(history(1)):
        if after.seat and after.pass_option(0) and not before.pass_option(0):
            table = table_at(before, bots=(1, 2))
            table = edits.play_automatically(
                table, after.seat, table.decision(after.seat), after.action
            )
            if 0 in holders(after):
                asked += 1
                assert table.waits_for(0)
            else:
                passed += 1
                assert (table.moment.history()[after.number + 1].seat, table.must_pass(0)) == (
                    0,
                    False,
                )
    assert min(asked, passed) > 0


def test_the_servers_pass_cannot_be_taken_back_but_ones_own_can():
    table = table_at(roll())
    assert edits.undo(move(table, 1, "pass"), 1, None).moment is roll()
    with pytest.raises(IllegalAction):
        edits.undo(edits.play_automatically(table, 1, table.decision(1), "pass"), 1, None)


def page_of(*seats, **fields):
    return Page(frozenset(hashed(TOKENS[seat]) for seat in seats), **fields)


def after_the_pause(folder, pages, *edit):
    """The seats that the table still waits for, once the server has nothing more to do."""

    async def watch():
        async with running_registry(folder, clock_speed=20) as registry:
            room = await room_with(registry, table_at(roll()), pages)
            if edit:
                await room.change(*edit)
            window = roll().state.windows
            await until(
                lambda: room.table.moment.state.windows != window or not room.table.bots_due()
            )
            passes = room.table.moment.history()[roll().number + 1 :][:3]
            return {0, 1, 2} - {moment.seat for moment in passes if moment.action == "pass"}

    return run_async(watch())


def test_between_people_everyone_is_passed_for_after_the_pause_whatever_they_hold(tmp_path):
    assert after_the_pause(tmp_path, [page_of(0), page_of(1), page_of(2)]) == set()


@pytest.mark.parametrize("seat", [0, 1], ids=["holding a card", "bluffing"])
def test_anyone_can_claim_time_to_think(tmp_path, seat):
    claim = edits.set_order, seat, f"0.{seat}", "think"
    assert after_the_pause(tmp_path, [page_of(0), page_of(1), page_of(2)], *claim) == {seat}


def test_nobody_is_passed_for_who_could_not_see_the_pause(tmp_path):
    assert after_the_pause(tmp_path, [page_of(0, is_hidden=True), page_of(2)]) == {0, 1}


def test_seats_that_share_a_device_wait_for_the_tables_answer(tmp_path):
    assert after_the_pause(tmp_path, [page_of(0, 1), page_of(2)]) == {0, 1}


def shown(table, *seats):
    """A page that holds these seats, and a function that gives what it shows now."""
    session, page = Session("en", [hashed(TOKENS[seat]) for seat in seats]), test_websocket.Page()
    session.wants_text = True

    def look(table=table):
        scene = page.read(session.update(Room(table, None, 1)))
        return scene, page.status

    return session, look


def test_the_pause_asks_nothing_of_an_empty_handed_player_and_calls_nobody():
    table = table_at(roll())
    (holder, prompt), (other, no_prompt) = (shown(table, seat)[1]() for seat in (0, 1))
    assert "You can react now" in prompt["prompt"]
    assert "nothing to play" in no_prompt["prompt"]
    assert [choice["action"] for choice in no_prompt["choices"]] == []
    assert (holder["pause"], holder["due"]) == (other["pause"], other["due"]) == (4, False)


def test_a_shared_device_asks_the_table_once_and_shows_no_hand():
    table = table_at(roll())
    session, look = shown(table, 0, 1, 2)
    look()
    session.lift_curtain(0)
    scene, fragments = look()
    assert [turn["number"] for turn in scene["asked"]] == [0, 1, 2]
    assert (fragments["curtain"], fragments["orders"].count("data-react")) == ("", 3)
    assert (scene["zones"], scene["choices"]) == (shown(table)[1]()[0]["zones"], [])
    session.let_react(table, 1)
    assert "Pass the device: Beto" in look()[1]["curtain"]
    scene, _ = look(move(table, 1, "pass"))
    assert [turn["number"] for turn in scene["asked"]] == [0, 2]


@pytest.mark.parametrize("players", [(0, 1), (0, 1, 2)])
def test_resigning_on_a_shared_device_shows_nobodys_hand(players):
    moment = next(
        m for m in moments() if m.number > 9 and m.to_move == (0,) and not m.pass_option(0)
    )
    table = table_at(moment, bots={0, 1, 2} - set(players))
    session, look = shown(table, *players)
    look()
    session.lift_curtain(0)
    assert look()[1]["text"] != shown(table)[1]()[1]["text"]
    # The second resignation at a table of two people ends the game.
    for seat in players[:2]:
        table = edits.resign(table, seat)
        assert look(table)[1]["text"] == shown(table)[1]()[1]["text"]


def test_the_timer_passes_even_for_someone_who_has_claimed_time(tmp_path):
    match = ludoteca.start("here-to-slay", players=3, seed=4, timer=10)
    window = next(moment_of(now) for now in random_game(match, 1) if now.deadline)
    table = table_at(window)
    for seat in window.to_move:
        table = order(table, seat, "think")

    async def watch():
        async with running_registry(tmp_path, clock_speed=100) as registry:
            room = await room_with(registry, table, [page_of(0)])
            await until(lambda: room.table.moment.log(None)[len(window.log(None)) :])
            return room.table.moment.log(None)[len(window.log(None))].event

    assert run_async(watch()) == "time-up"
