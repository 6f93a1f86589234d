"""What the table shows, and that bots find their way."""

import pytest

import ludoteca
from ludoteca.scene.model import Walk
from tests.games.pachakuna.positions import ROAD, WHITE, held, position
from tests.games.scenes import Shown
from tests.support import play


def test_a_lifted_tile_can_be_tried_each_way_round_before_it_is_confirmed():
    match = play(position(tiles=ROAD | {"e8": "V0"}), "lift e8")
    shown = Shown(match, WHITE)
    assert [(c.touches, c.is_instant) for c in shown.choices] == [
        ((f"face {n}",), False) for n in range(6)
    ]
    tried = {node.id: node.face for node in shown.sheet("face 4").overlay[1]}
    turned = Shown(play(match.clone(), "face 4"), WHITE).nodes
    assert all(
        tried[f"tried {n}"] == turned[n].face != shown.nodes[n].face for n in ("cell e8", "reach")
    )
    ways = [line for line in match.describe(WHITE).splitlines() if line.startswith("face")]
    assert ["the red village" in line for line in ways] == [False, True, False, False, True, False]
    assert [line.partition(": ")[2] for line in ways] == [
        shown.label(f"face {n}") for n in range(6)
    ]


def test_a_paid_rotation_is_never_a_slip_of_the_finger():
    match = play(position(supply="red red"), "lift a2", "face 0")
    lift = Shown(match, WHITE).choice("lift e6")
    assert (lift.touches, lift.label) == (("rotate", "cell e6"), "Rotate e6 for 2 resources")


def test_a_llama_walks_the_way_that_was_shown():
    match = position(tiles=ROAD)
    move = Shown(match, WHITE).choice("move 1 e8")
    assert (move.first_of, move.touches) == (("herd 0 1", "llama 0 1"), ("cell e8",))
    (walk,) = Shown(play(match, "move 1 e8"), None).steps[0].effects
    assert walk == Walk("llama 0 1", tuple((x, y - 8) for x, y in move.path))


def test_a_new_colour_is_the_first_button():
    match = play(position("e6:green", tiles=ROAD), "move 1 e9")
    buttons = [choice.action for choice in Shown(match, WHITE).choices if not choice.touches]
    assert buttons == ["score green", "end"]


def one_turn(match, level):
    bot = ludoteca.bot(level, 1, 0.01)
    while match.to_move == (WHITE,):
        match.play(WHITE, bot.choose(match, WHITE))
    return match


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_opens_a_road_delivers_and_scores(level):
    match = one_turn(position("e6:green", tiles=ROAD | {"e8": "V0"}), level)
    assert (match.view()["players"][WHITE]["track"], held(match)) == (["green"], {"green": 1})


def test_a_bot_pays_for_a_second_rotation_to_win():
    six, tiles = "white red orange yellow blue purple", {"e7": "V0", "e8": "V0"}
    match = one_turn(position("e6:green", tiles=tiles, track=six, supply="red red"), "hard")
    assert match.result.winners == (WHITE,)
