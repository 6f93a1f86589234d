"""What the table shows, and the shared promises in the games that the shared suites see least."""

import pytest

import ludoteca
from ludoteca.engine.log import Entry
from ludoteca.engine.match import moment_of
from ludoteca.games import find_game
from ludoteca.games.rivals_for_catan.rules.components import MODES
from ludoteca.scene.model import Figure
from tests.games.rivals_for_catan.positions import FULL, position, roll, side
from tests.games.scenes import Shown
from tests.support import play, random_game, state_of

DEFINITION = find_game("rivals-for-catan")
SAY = DEFINITION.narrator.translations.say("en")


def stock_of(match, region):
    return Shown(match, 0).markup(f"stock 0 {region}")


def test_a_region_warns_before_it_overflows():
    match = position(side("forest-2=2 hills-3=2 fields-6=3", "f1=lumber-camp"))
    regions = ("forest-2", "hills-3", "fields-6")
    assert ["#warning" in stock_of(match, r) for r in regions] == [True, False, True]


def test_production_and_the_proposed_payment_are_marked_on_their_regions():
    assert ">+2<" in stock_of(roll(2, "trade", side(built="f1=lumber-camp")), "forest-2")
    red = side("forest-2=1 hills-3=1 hills-1=3", more="forest-4 hills-1")
    match = play(position(red), "road left")
    assert ">−2<" in stock_of(match, "hills-1")
    assert "−" not in stock_of(match, "hills-3")


def test_a_region_turns_as_its_product_arrives_from_the_dice():
    shown = Shown(roll(2, "trade", side("forest-2=1")), 1)
    assert shown.nodes["store 0 forest-2"].angle == -180
    produced = Entry("produce", {"seat": 0, "goods": "lumber"})
    (travel,) = DEFINITION.renderer.effects(produced, shown.context.view)
    assert (travel.source, travel.node) == ("dice", "store 0 forest-2")


@pytest.mark.parametrize("card", ["abbey", "harbor"])
def test_a_card_leads_to_exactly_the_sites_that_the_rules_offer(card):
    match = position(side(FULL, "f1=candamir", hand=card, cities="f"))
    ways = {c.then[0] for c in Shown(match, 0).choices if c.action == f"build {card}"}
    assert ways == set(play(match, f"build {card}").actions(0))


def test_a_trade_can_be_made_in_one_go():
    choices = Shown(position(side("forest-2=3")), 0).choices
    trade = next(c for c in choices if c.touches == ("bank 0 lumber", "store 0 hills-3"))
    assert (trade.label, trade.then) == ("Trade 3 lumber for 1 brick", ("pay", "gain hills-3"))


def test_the_end_screen_adds_up():
    red = side(FULL, "f1=parliament g1=candamir", cities="f")
    _, rows = DEFINITION.renderer.standings(moment_of(position(red)).view(None), SAY)
    assert [figures[0] for _, figures in rows] == [1, 2, 2, 1, 0, 6]


@pytest.mark.parametrize("mode", MODES)
def test_every_kind_of_decision_can_be_sampled_saved_touched_and_played_by_a_bot(mode):
    met = set()
    for match in random_game(ludoteca.start(DEFINITION.id, seed=7, mode=mode), 7):
        if match.result or (kind := state_of(match).steps[-1].kind) in met:
            continue
        met.add(kind)
        seat, bot = match.to_move[0], ludoteca.bot("normal", 1, 0.05)
        sample = match.resample(seat, 1)
        assert (sample.view(seat), sample.actions(seat)) == (match.view(seat), match.actions(seat))
        assert match.resample(1 - seat, 1).view(1 - seat) == match.view(1 - seat)
        assert state_of(ludoteca.from_json(sample.to_json())) == state_of(sample)
        shown = Shown(match, seat)
        assert {choice.action for choice in shown.choices} == set(match.actions(seat))
        assert all(shown.sheet(node) for choice in shown.choices for node in choice.touches)
        assert all(shown.label(node) for choice in shown.choices for node in choice.touches)
        assert sum(not choice.touches for choice in shown.choices) <= 3
        assert bot.choose(match, seat) == bot.choose(sample, seat)
    assert len(met) >= 10


def test_a_payment_is_seen_to_leave_its_regions():
    shown = Shown(play(position(side("forest-2=1 hills-3=2")), "road left"), 1)
    figures = [(e.node, e.text) for e in shown.steps[-1].effects if isinstance(e, Figure)]
    assert figures == [("store 0 forest-2", "−1"), ("store 0 hills-3", "−2")]


def test_a_card_whose_site_is_still_open_goes_to_the_principality():
    match = play(position(side(FULL, hand="abbey")), "build abbey")
    (travel,) = Shown(match, 1).steps[-1].effects
    assert travel.node == "valley 0"
