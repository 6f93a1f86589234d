"""The rules of the sea and of the row, case by case."""

import pytest

import ludoteca
from ludoteca.games.ascension_pirates.rules.components import MOST_ROUNDS
from tests.games.ascension_pirates.positions import GAME, numbers, player, position, purse, seat
from tests.support import play, rearranged, refusal_of


@pytest.mark.parametrize("players", [2, 3, 4])
def test_setting_up(players):
    view = ludoteca.start(GAME, players, seed=5).view(0)
    assert (view["pool"], len(view["row"]), len(view["hand"])) == (30 * players, 6, 5)
    for n, captain in enumerate(view["players"]):
        assert (captain["crew"], captain["deck"], captain["space"]) == (n, 5, "")
        assert captain["unplayed"] == ["apprentice"] * 7 + ["militia"] * 2 + ["buccaneer"]


def test_each_ship_is_launched_anywhere_in_its_first_turn_and_keeps_its_move():
    match = ludoteca.start(GAME, seed=1)
    assert len(match.actions(0)) == 7
    assert refusal_of(match, "all").rule == "sailing"
    play(match, "sail 3", "sail 4", "end", "sail abyss")
    assert [player(match, n)["space"] for n in (0, 1)] == ["4", "abyss"]


def test_runes_and_power_reach_anywhere_but_crew_only_the_adjacent_card():
    assert player(play(position(seat(space="4"), runes=4), "buy 1"))["discards"] == ["reaver"]
    assert player(play(position(power=6), "defeat 2"))["tokens"] == 4
    assert refusal_of(position(seat(space="4", crew=4)), "buy 1 crew 4").rule == "crew"
    assert purse(play(position(seat(crew=4)), "buy 1 crew 4")) == (0, 0, 0)


def test_the_player_chooses_how_much_of_a_price_the_crew_pays():
    match = position(seat(crew=3), runes=3)
    ways = [action for action in match.actions(0) if action.startswith("buy 1")]
    assert ways == ["buy 1 crew 1", "buy 1 crew 2", "buy 1 crew 3"]
    assert purse(play(match, "buy 1 crew 2")) == (1, 0, 1)


def test_crew_cannot_pay_for_the_cards_that_are_always_available():
    match = position(seat(crew=9))
    assert not {"buy mystic", "buy infantry", "defeat cultist"} & set(match.actions(0))


def test_runes_and_power_lapse_and_crew_carries_over():
    assert purse(play(position(seat(crew=3), runes=2, power=1), "end", "end")) == (0, 0, 3)


def test_the_dial_stops_at_ten():
    assert purse(play(position(seat("bosun", crew=9)), "all")) == (0, 0, 10)


def test_anchor_happens_on_taking_an_adjacent_card_and_never_when_it_is_played():
    match = play(position(seat(deck=""), row="diver", runes=1), "buy 1")
    assert purse(match) == (0, 0, 1)
    assert purse(play(match, "end", "end", "play diver")) == (1, 0, 1)


def test_sailing_up_after_the_purchase_is_too_late_to_anchor():
    match = position(seat(space="2"), row="diver", runes=1)
    assert purse(play(match, "buy 1", "sail 1")) == (0, 0, 0)


def test_crew_can_be_spent_on_both_sides_of_the_move_and_a_second_move_needs_a_card():
    match = play(position(seat("lookout", crew=10)), "buy 1 crew 4", "sail 2", "defeat 2 crew 6")
    assert refusal_of(match, "sail 3").rule == "sailing"
    assert player(play(match, "play lookout", "sail 3"))["space"] == "3"


def test_a_ship_sails_only_along_a_route():
    sails = [action for action in position().actions(0) if action.startswith("sail")]
    assert sails == ["sail 2", "sail 6", "sail abyss"]


def test_treasures_pile_up_under_the_next_card_and_go_with_it_even_from_afar():
    match = position(seat(space="4"), centre="doubloon ruby shark", runes=4, power=4)
    view = play(match, "buy 1").view(0)
    assert (view["row"][0], view["hoards"][0]) == ("shark", ["doubloon", "ruby"])
    assert player(play(match, "defeat 1"))["treasures"] == ["doubloon", "ruby"]


def test_the_slot_is_refilled_before_the_reward_and_banishing_gives_nothing():
    match = position(row="jelly", centre="ruby shark", power=3)
    view = play(match, "defeat 1", "scuttle 1").view(0)
    assert view["void"] == ["jelly", "shark"]
    assert (view["row"][0], view["hoards"][0]) == ("cutlass", ["ruby"])
    assert (player(match)["tokens"], player(match)["crew"]) == (2, 0)


def test_the_cultist_can_be_defeated_again_and_again():
    match = play(position(power=7), *["defeat cultist"] * 3)
    assert (player(match)["tokens"], purse(match)) == (3, (0, 1, 0))


def test_a_pile_can_run_out():
    match = play(position(runes=63), *["buy mystic"] * 20)
    assert refusal_of(match, "buy mystic").rule == "harbour"


def test_honor_is_paid_in_full_when_the_pool_is_short():
    match = play(position(pool=2, power=6), "defeat 2")
    assert (player(match)["tokens"], match.view(0)["pool"]) == (4, 0)


def test_the_round_is_finished_once_the_pool_is_empty():
    match = position(seat(), seat("infantry"), seat(), pool=1)
    play(match, "end", "all", "defeat cultist", "end")
    assert match.to_move == (2,)
    assert play(match, "end").result.outcome == "won"


def test_the_score_is_tokens_cards_and_treasures_and_a_tie_goes_to_the_later_seat():
    first = seat("mystic", honor=3, discards="reaver", artifacts="capstan", treasures="ruby")
    result = play(position(first, seat(honor=13), seat(honor=12), pool=0), *["end"] * 3).result
    assert (result.scores, result.winners) == ((13, 13, 12), (1,))


def test_a_game_in_which_nobody_takes_honor_stops_at_the_cap():
    assert play(position(), *["end"] * 2 * MOST_ROUNDS).result.outcome == "truncated"


def test_printed_honor_leaves_the_pool_alone_and_an_artifact_must_be_drawn_first():
    match = play(position(row="foundry", runes=6), "buy 1")
    assert (match.view(0)["pool"], player(match)["score"], match.view(0)["ready"]) == (60, 6, [])


def test_a_card_just_bought_is_in_the_reshuffle_and_a_card_just_played_is_not():
    match = play(position(seat("admiral", deck=""), runes=3), "buy mystic", "play admiral")
    assert match.view(0)["hand"] == ["mystic"]


def test_an_empty_centre_deck_is_made_anew_from_the_void():
    def exhaust(state):
        state.centre.cards = state.centre.seen = ()
        state.void = numbers("shark")

    view = play(rearranged(position(runes=4), exhaust), "buy 1").view(0)
    assert (view["row"][0], view["void"]) == ("shark", [])


def test_an_artifact_works_once_in_every_turn_from_the_one_in_which_it_is_played():
    match = play(position(seat("cutlass")), "play cutlass", "use cutlass")
    assert refusal_of(match, "use cutlass").rule == "artifacts"
    assert purse(play(match, "end", "end", "use cutlass")) == (0, 1, 0)


def test_play_all_leaves_whatever_needs_a_decision_and_whatever_it_draws():
    me = seat("apprentice rat dolphin cutlass shrine", treasures="rum")
    match = play(position(me), "all")
    assert (purse(match), match.view(0)["hand"]) == ((2, 1, 1), ["militia", "rat"])
    assert match.view(0)["ready"] == ["shrine"]


def test_boarding_costs_two_crew_once_a_turn_and_the_victim_chooses():
    match = play(position(seat(crew=5), seat(treasures="ruby rum")), "board 1")
    assert match.actions(1) == ["surrender ruby", "surrender rum"]
    play(match, "surrender rum", "use rum")
    assert (player(match)["treasures"], player(match)["crew"]) == (["rum"], 4)
    assert refusal_of(match, "board 1").cause.reason == "board-again"


@pytest.mark.parametrize(
    ("crew", "rival", "reason"),
    [
        (2, seat(space="2", treasures="ruby"), "board-far"),
        (2, seat(), "board-empty"),
        (1, seat(treasures="ruby"), "crew-short"),
    ],
)
def test_boarding_needs_the_same_space_a_treasure_and_the_crew(crew, rival, reason):
    assert refusal_of(position(seat(crew=crew), rival), "board 1").cause.reason == reason


@pytest.mark.parametrize(
    ("start", "moves", "paid"),
    [
        ("1", ["sail abyss", "end"], 1),
        ("1", ["sail abyss", "sail 4"], 1),
        ("1", ["sail abyss", "sail 4", "sail abyss", "end"], 1),
        ("abyss", ["end"], 1),
        ("abyss", ["sail 4", "end"], 0),
    ],
)
def test_thukal_takes_one_toll_a_turn_for_passing_through_or_staying(start, moves, paid):
    match = play(position(seat(space=start, treasures="ruby ruby"), moves=3), *moves)
    assert match.view(0)["thukal_hoard"] == ["ruby"] * paid


def test_a_treasure_that_is_given_up_can_no_longer_be_used():
    match = play(position(seat(treasures="rum"), moves=2), "sail abyss", "sail 4")
    assert "use rum" not in match.actions(0)


def test_thukal_falls_to_power_from_anywhere_or_to_crew_from_the_abyss():
    assert "defeat thukal" in position(power=10).actions(0)
    assert refusal_of(position(seat(crew=10)), "defeat thukal crew 10").rule == "crew"
    match = position(seat(space="abyss", crew=6), under={"abyss": "crown"}, power=4)
    play(match, "defeat thukal crew 6", "use thukal")
    assert (player(match)["tokens"], purse(match)) == (6, (0, 1, 1))
    assert refusal_of(match, "defeat thukal").rule == "thukal"
    assert player(play(match, "end"))["treasures"] == ["crown"]
    assert "use thukal" in play(match, "end").actions(0)


def test_a_rival_sees_which_cards_are_unplayed_but_not_which_are_in_hand():
    match = position(seat("whale rat"))
    samples = {tuple(match.resample(1, seed).view(0)["hand"]) for seed in range(20)}
    assert len(samples) > 1
    assert {card for hand in samples for card in hand} <= {"whale", "rat", "militia"}


@pytest.mark.parametrize(
    ("options", "crews"), [({}, [0, 1, 2, 3]), ({"crew": "even"}, [0, 1, 1, 2])]
)
def test_later_seats_start_with_more_crew(options, crews):
    match = ludoteca.start("ascension-pirates", 4, seed=1, **options)
    assert [player(match, n)["crew"] for n in range(4)] == crews
