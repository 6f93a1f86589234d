"""What the table shows, and that bots see what matters."""

from dataclasses import replace

import pytest

import ludoteca
from ludoteca.games.tobago.rules.components import CURSE
from ludoteca.games.tobago.rules.island import CELLS, chart_of
from ludoteca.games.tobago.rules.view import TreasureMap
from ludoteca.games.tobago.table.maps import row_zone
from ludoteca.games.tobago.table.terrain import CENTRE_OF, veil
from ludoteca.games.tobago.text.queries import routes_from, sites_left
from ludoteca.scene.model import Walk
from tests.games.scenes import Shown
from tests.games.tobago.positions import FOUND, LAKE, A, B, C, position, raised, trail
from tests.support import play


def with_a_clue():
    return position(trail("in-largest-lake"), trail("in-mountain"), FOUND, hand="by-mountain")


@pytest.mark.parametrize("seat", [A, B])
def test_a_clue_in_hand_shows_its_effect_on_each_map_even_out_of_turn(seat):
    shown = Shown(with_a_clue(), seat)
    assert shown.sheet("card by-mountain").lines[-4:] == [
        "Grey map: would leave 2",
        "Brown map: no: leaves no site",
        "Black map: no: rules nothing out",
        "White map: would leave 31",
    ]
    tags = [choice.tag for choice in shown.choices if choice.action.startswith("clue")]
    assert tags == (["→ 2", "→ 31"] if seat == A else [])


def test_a_clue_and_a_map_show_the_sites_that_would_remain():
    shown = Shown(with_a_clue(), A)
    shown.context = replace(shown.context, picked="card by-mountain")
    view = shown.context.view
    _, (node,) = shown.sheet("map grey").overlay
    assert node.face == veil(chart_of(view.island).land, sites_left(view, "by-mountain", "grey"))


def test_a_long_map_shows_its_latest_clues_at_full_size_and_every_rose():
    shown = Shown(position(), A)
    clues = ("in-beach", "by-hut", "by-palm", "by-lake", "by-river", "by-statue")
    long = TreasureMap("grey", clues, (0, 1, 1, 0, 2, 2), ("f6",))
    (node,) = row_zone(replace(shown.context.view, maps=(long,)), shown.context.say).nodes
    markup = node.face.drawing.markup
    assert [clue for clue in clues if f"clue-{clue}" in markup] == list(clues[-3:])
    assert [markup.count(f"rose-{seat}") for seat in range(3)] == [2, 2, 2]


def test_hexes_in_reach_show_their_legs_and_the_way_there():
    shown = Shown(position(), A)
    drive = shown.choice("drive f6")
    assert drive.label == "Drive to f6: 3 legs"
    assert drive.path[-1] == pytest.approx(CENTRE_OF["f6"], abs=0.5)
    assert "drive g6" not in [choice.action for choice in shown.choices]
    assert Shown(play(position(), "drive f6"), B).steps[0].effects == (
        Walk("vehicle 0", drive.path[1:-1]),
    )


def test_every_hex_in_reach_has_a_route():
    chart = chart_of(Shown(position(), A).context.view.island)
    for cell in chart.terrain:
        assert routes_from(chart, CELLS[cell]).keys() == chart.legs_within(cell).keys()


def test_only_the_player_who_saw_the_curse_is_warned():
    match = raised((2, CURSE, 3, 3, 3), (2,))
    omens = [Shown(match, seat).label("peeks") for seat in (A, B, None)]
    assert ["saw a curse" in omen for omen in omens] == [True, False, False]
    assert "25%" in omens[0]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_races_to_a_treasure_and_takes_a_six(level):
    bot = ludoteca.bot(level, 1, 0.1)
    assert bot.choose(position(FOUND, trail(LAKE), hand="in-beach"), A) == "drive f6"
    assert bot.choose(raised((2, 3, 6, 3, 3), (6,)), C) == "take"
