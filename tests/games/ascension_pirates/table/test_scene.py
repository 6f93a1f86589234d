"""What the table lights, and what it warns of."""

from itertools import combinations

import pytest

from ludoteca.games import find_game
from ludoteca.games.ascension_pirates.rules import components as c
from ludoteca.games.ascension_pirates.text.narrator import name_of, rules_text
from tests.games.ascension_pirates.positions import GAME, position, seat
from tests.games.scenes import Shown
from tests.support import LANGUAGES, play

DEFINITION = find_game(GAME)


def test_what_can_be_afforded_is_lit():
    choices = Shown(position(seat(space="3", crew=3), runes=2), 0).choices
    lit = {choice.touches for choice in choices if choice.action.startswith(("buy", "defeat"))}
    assert lit == {("slot 3",), ("fixed infantry",)}


@pytest.mark.parametrize(
    ("match", "warning"),
    [
        (position(seat("apprentice")), "left to play"),
        (position(seat(artifacts="capstan")), "left to use"),
        (position(runes=2), "acquire"),
        (position(power=2), "defeat"),
        (position(seat(crew=4), pool=0), "acquire"),
        (play(position(seat("pilot")), "all"), "bonus"),
        (position(seat(space="abyss", treasures="ruby")), "costs you a treasure"),
    ],
)
def test_ending_a_turn_with_something_useful_left_says_so(match, warning):
    assert warning in Shown(match, 0).choice("end").note


def test_saving_crew_or_a_stray_rune_is_no_reason_to_warn():
    assert not Shown(position(seat(crew=4), runes=1), 0).choice("end").note


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_has_a_name_of_its_own_and_a_meaning(lang):
    say = DEFINITION.narrator.translations.say(lang)
    assert len({name_of(card, say) for card in c.IDS}) == len(c.IDS)
    assert all(rules_text(card, say) for card in c.IDS)


def test_twelve_different_cards_in_play_stay_within_their_zone():
    crowd = " ".join(c.IDS[card] for card in c.of_type("artifact")[:12])
    zone = Shown(play(position(seat(artifacts=crowd)), "all"), 1).zones["play"]
    assert all(0 < node.x < zone.size[0] for node in zone.nodes)


def test_banishing_offers_the_discards_and_takes_more_than_one_touch():
    match = position(seat("apprentice ferryman", discards="militia"))
    shown = Shown(play(match, "play ferryman"), 0)
    assert shown.choice("banish discards militia").touches == ("choice militia",)
    assert not any(choice.is_instant for choice in shown.choices)


def test_a_rival_sees_a_bought_card_leave_its_slot_and_what_it_cost():
    bought = Shown(play(position(row="dolphin", runes=9), "buy 1"), 1).steps[0]
    assert f"(cost {c.BY_ID['dolphin'].cost})" in bought.caption
    assert (bought.effects[0].source, bought.effects[0].node) == ("slot 1", "gained 0")


def test_many_cards_in_play_do_not_cover_each_other():
    cards = ["apprentice", "militia", "mystic", "infantry", "buccaneer", "bosun"]
    match = play(position(seat(" ".join(cards))), *(f"play {card}" for card in cards))
    nodes = [Shown(match, 1).nodes[f"played 0 {card}"] for card in cards]
    assert all(max(abs(a.x - b.x), abs(a.y - b.y)) >= 40 for a, b in combinations(nodes, 2))
