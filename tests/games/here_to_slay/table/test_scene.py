"""What the table shows of a roll, and a reaction window over HTTP."""

from tests.games.here_to_slay.positions import GAME, do, loaded, position, seat
from tests.games.scenes import Shown
from tests.support import play


def test_the_stage_shows_the_odds_then_the_dice_and_who_changed_them():
    rival = seat(hand="minus-4 hook", leader="cloaked-sage")
    match = play(loaded(position(seat(hand="peanut"), rival, timer=5), 9), "play peanut", "pass")
    assert "Needs 7+ · 58% chance" in Shown(match, 0).markup("backdrop")
    assert Shown(match, 0).scene.clock is None
    shown = Shown(play(match, "roll peanut", "modify -4"), None)
    assert [node.motion for node in shown.nodes["backdrop"].children].count("roll") == 2
    assert "total 5. −4: Teal · Modifier −4 For now: failure" in " ".join(
        shown.sheet("throw 0").lines
    )
    assert shown.scene.clock == (5000, 5000)


def test_only_the_parties_that_a_theft_concerns_come_to_the_stage():
    def on_stage():
        zones = Shown(match, 0).zones
        return [n for n in range(4) if zones[f"party-{n}"].role == "stage"]

    match = position(seat("kit-napper"), seat("peanut", "hook"), seat("hopper"), seat())
    assert on_stage() == [0]
    play(match, "roll kit-napper")
    assert on_stage() == [0, 1, 2]
    play(match, "target hopper")
    assert on_stage() == [0, 2]


def test_a_reaction_is_made_with_the_card_and_passing_is_the_only_button():
    match = position(seat(hand="peanut hook"), seat(hand="challenge plus-4"))
    shown = Shown(play(match, "play peanut"), 1)
    assert {c.action: c.touches for c in shown.choices} == {
        "challenge": ("hand challenge",),
        "pass": (),
    }
    shown = Shown(play(match, "challenge"), 1)
    assert shown.choice("modify +4 challenger").touches == ("hand plus-4", "throw 0")
    assert not any(choice.is_forced for choice in shown.choices)


def test_the_thief_pulls_by_touching_the_leader_and_a_seat_and_the_card_travels():
    match = position(seat(), seat(hand="hook"))
    assert Shown(match, 0).choice("pull 1").touches == ("card shadow-claw", "seat 1")
    travel = Shown(do(match, "pull 1"), None).steps[0].effects[0]
    assert (travel.source, travel.node) == ("seat 1", "seat 0")


def test_a_pass_sent_before_a_modifier_landed_is_stale(server):
    def can_modify_with_others_waiting(state):
        modifies = any(action.startswith("modify") for action in state["actions"])
        return modifies and len(state["to_move"]) >= 3

    found = None
    while not found:
        table = server.table(GAME, ["human"] * 4)
        found = table.play_until(can_modify_with_others_waiting)
    first, late = [due for due in found["to_move"] if due != found["seat"]][:2]
    asked = table.read(late)["decision"]
    assert table.move(first, "pass").status_code == 200
    assert table.read(late)["decision"] == asked
    assert table.move(found["seat"], found["actions"][1]).status_code == 200
    assert table.post("moves", late, decision=asked, action="pass").status_code == 409


def test_a_finished_roll_shrinks_to_a_line_for_the_player_who_must_act():
    match = play(loaded(position(seat("peanut"), seat()), 3), "roll peanut")
    assert "Peanut · 3 · failure" in Shown(match, 0).markup("backdrop")
    assert Shown(match, 0).zones["stage"].size[1] < Shown(match, 1).zones["stage"].size[1]
