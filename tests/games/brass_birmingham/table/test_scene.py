"""What the table shows."""

import ludoteca
from ludoteca.games.brass_birmingham.table.ledger import deliveries
from ludoteca.games.brass_birmingham.table.positions import LINK_SPOTS, TILE, bounds
from ludoteca.games.brass_birmingham.table.sources import sources_for
from ludoteca.scene.model import Travel
from tests.games.random_games import random_history
from tests.games.scenes import Shown

SEED = 16
OPENING = (
    *("build coal dudley-1", "card dudley", "link birmingham-oxford", "card wolverhampton"),
    *("build cotton birmingham-1", "card birmingham", "sell birmingham-1", "card cannock"),
    *("link birmingham-dudley", "card stafford"),
)


def test_shrewsburys_link_leaves_its_name_and_bonus_in_sight():
    left, _, width, _ = bounds("shrewsbury")
    assert LINK_SPOTS["coalbrookdale-shrewsbury"][0] - TILE / 2 >= left + width


def played(*moves):
    match = ludoteca.start("brass-birmingham", 2, SEED)
    for move in moves:
        match.play(match.to_move[0], move)
    return match


def test_a_card_lights_the_slots_that_it_builds_on_and_stays_selected():
    choice = Shown(played(), 0).choice("build coal dudley-1")
    assert {"action build", "card dudley 0"} <= set(choice.first_of)
    assert "card birmingham 0" not in choice.first_of
    assert (choice.touches, choice.tag, choice.keeps_first) == (("slot dudley-1",), "£5", True)
    confirm = Shown(played("build coal dudley-1"), 0).choice("card dudley")
    assert (confirm.touches, confirm.is_instant) == (("card dudley 0",), False)


def test_any_card_leads_to_a_link_by_way_of_its_button():
    shown = Shown(played(), 0)
    plain, paid = (c for c in shown.choices if c.action == "link birmingham-oxford")
    assert plain.touches == paid.touches == ("action link", "route birmingham-oxford")
    assert paid.first_of == tuple(node.id for node in shown.zones["hand"].nodes)
    assert paid.keeps_first


def test_the_source_of_coal_is_shown_before_a_build_and_its_cube_travels():
    before = Shown(played(*OPENING), 0).choice("build iron birmingham-3")
    assert (before.note, before.marks) == ("Coal: Dudley.", ("slot dudley-1",))
    steps = Shown(played(*OPENING, "build iron birmingham-3", "card iron"), 1).steps
    journeys = [(e.source, e.node) for s in steps for e in s.effects if isinstance(e, Travel)]
    assert journeys[:2] == [
        ("slot dudley-1", "slot birmingham-3"),
        ("slot birmingham-3", "market iron"),
    ]


def test_the_sources_shown_are_those_that_the_rules_use():
    checked = 0
    for moment in random_history("brass-birmingham", 1)[:-1]:
        seat = moment.to_move[0]
        view = moment.view(seat)
        for action in list(view.offers)[::4] if view.task == "action" else ():
            shown = {node for nodes in sources_for(view, action).values() for node in nodes}
            after = moment.play(seat, action).view(seat)
            used = {d.start for d in deliveries(after) if d.line[0] != "market"}
            assert used <= shown if after.task in ("coal", "iron") else used == shown
            checked += bool(used)
    assert checked


def test_a_watcher_keeps_the_receipt_and_the_mover_gets_the_actions():
    match = played("build coal dudley-1", "card dudley")
    assert "Coal mine I in Dudley (−£5)" in Shown(match, 0).markup("receipt")
    assert "receipt" not in Shown(match, 1).nodes
    assert Shown(match, 1).nodes["action sell"].is_dim


def test_a_sale_shows_its_beer_before_it_is_made():
    sale = Shown(played(*OPENING[:6]), 1).choice("sell birmingham-1")
    assert (sale.note, sale.marks) == ("Beer: Oxford.", ("space oxford-1",))
