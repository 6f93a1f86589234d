"""Prices, touches and effects on the table."""

from ludoteca.games.lotr_duel.rules.cards import CARDS
from ludoteca.games.lotr_duel.text.narrator import card_name
from tests.games.lotr_duel.positions import position
from tests.games.scenes import Shown
from tests.support import play


def first_card(colour):
    return next(card.id for card in CARDS if card.face.colour == colour)


def test_each_side_sees_its_own_price_on_a_card():
    card = next(card for card in CARDS if sum(card.skills) == 1 and not card.coins)
    grey = next(each.id for each in CARDS if each.face.gives == card.skills)
    match = position(card.id, cards=[grey])
    assert ">0<" in Shown(match, 0).markup(f"price {card.id}")
    assert ">1<" in Shown(match, 1).markup(f"price {card.id}")
    assert Shown(match, 0).choice(f"play {card.id}").label == "Play for free"


def test_a_hint_names_the_card_that_its_button_need_not():
    for lang in ("en", "es"):
        shown = Shown(position("1-09"), 0, lang)
        name = card_name("1-09", shown.context.say)
        for action in ("play 1-09", "discard 1-09"):
            assert name in shown.context.label(action)
            assert name not in shown.choice(action).label


def test_placing_units_warns_of_a_conflict_and_shows_it_on_the_map():
    card = first_card("red")
    quiet = play(position(card), f"play {card}")
    region = quiet.actions(0)[0].split()[1]
    match = play(position(card, enemy={"units": {region: 1}}), f"play {card}")
    assert "each side loses 1" in Shown(match, 0).choice(f"place {region}").note
    assert f"region {region}" in Shown(match, 1).scene.focus
    steps = Shown(play(match, f"place {region}"), 1).steps
    figures = [(effect.node, effect.text) for step in steps for effect in step.effects]
    assert figures == [(f"region {region}", "+1"), (f"region {region}", "−1")]


def test_a_played_card_keeps_its_node_and_the_runner_advances():
    card = first_card("blue")
    match = position(card)
    before, after = Shown(match, 1), Shown(play(match, f"play {card}"), 1)
    assert before.nodes[f"card {card}"] in before.zones["chapter"].nodes
    assert after.nodes[f"card {card}"] in after.zones["cards-0"].nodes
    assert after.nodes["runner 0"].x > before.nodes["runner 0"].x


def test_only_the_button_discards_a_card_that_cannot_be_paid_for():
    card = max(CARDS, key=lambda card: sum(card.skills)).id
    shown = Shown(position(card, coins=0), 0)
    assert [
        (c.action, c.is_unordered) for c in shown.choices if c.touches == (f"card {card}",)
    ] == [(f"discard {card}", True)]
