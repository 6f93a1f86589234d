import copy
import pickle
from collections import Counter

import numpy as np
import pytest

import ludoteca
from ludoteca.engine.chance import Chance, make_key
from ludoteca.engine.match import moment_of
from tests.engine.auction import Auction, auction
from tests.support import finished, play, refusal_of

ROBIN = "robin-of-locksley"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'. The games are .*lotr-duel"),
        ({"game": ROBIN, "players": 3}, "for 2 players, not 3"),
        ({"game": ROBIN, "players": "2"}, "for 2 players, not '2'"),
        ({"game": ROBIN, "seed": "x"}, "whole number, not 'x'"),
        ({"game": ROBIN, "trak": "long"}, "no option 'trak'. Its options are tiles, track"),
        ({"game": ROBIN, "track": "huge"}, "'short', 'standard', 'long', not 'huge'"),
        ({"game": ROBIN, "handicap": True}, "0, 1, 2, not True"),
        ({"game": ROBIN, "carry": {}}, "no campaign"),
    ],
)
def test_a_bad_start_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        ludoteca.start(**arguments)


def test_without_a_seed_every_deal_differs():
    assert ludoteca.start(ROBIN).view() != ludoteca.start(ROBIN).view()


def test_the_list_of_actions_is_the_callers_own():
    match = ludoteca.start(ROBIN, seed=1)
    match.actions(0).clear()
    assert len(match.actions(0)) == 4


@pytest.mark.parametrize("seat", [1, 2, -1])
def test_a_seat_that_is_not_due_has_no_actions(seat):
    match = ludoteca.start(ROBIN, seed=1)
    assert match.actions(seat) == []
    assert refusal_of(match, "corner a1", seat).rule == "your-turn"


@pytest.mark.parametrize("seat", [2, -1])
def test_no_seat_can_be_viewed_that_is_not_there(seat):
    with pytest.raises(ValueError, match="Seats count from 0 to 1"):
        ludoteca.start(ROBIN).view(seat)


def test_languages_are_taken_as_browsers_spell_them():
    match = ludoteca.start(ROBIN, seed=1)
    assert match.describe(0, "ES-mx") == match.describe(0, "es") != match.describe(0, "en")
    with pytest.raises(ValueError, match="speaks en and es, not 'fr'"):
        match.describe(0, "fr")


def test_numpy_values_play_and_save_like_plain_ones():
    match = ludoteca.start(ROBIN, np.int64(2), np.int64(1))
    match.play(np.int64(0), np.str_("corner a1"))
    assert match.to_json() == play(ludoteca.start(ROBIN, seed=1), "corner a1").to_json()


def test_a_match_and_a_refusal_can_be_copied_and_pickled():
    match = finished(ROBIN, 1)
    for twin in (copy.copy(match), copy.deepcopy(match), pickle.loads(pickle.dumps(match))):
        assert twin.to_json() == match.to_json()
    refused = pickle.loads(pickle.dumps(refusal_of(match, "end", 0)))
    assert (refused.rule, refused.explain("es")) == ("game-over", "La partida ha terminado.")


class TestUndo:
    def test_it_goes_back_several_actions_until_there_are_none(self):
        match = ludoteca.start(ROBIN, seed=1)
        before = match.to_json()
        play(match, "corner a1", "jump b3")
        match.undo(0)
        match.undo(0)
        assert match.to_json() == before
        with pytest.raises(ludoteca.IllegalAction, match="no move to take back"):
            match.undo(0)

    def test_it_stops_at_a_reveal_even_after_a_save(self):
        match = play(ludoteca.start(ROBIN, seed=1), "corner a1", "jump b3", "end")
        with pytest.raises(ludoteca.IllegalAction, match="showed something new"):
            ludoteca.from_json(match.to_json()).undo(0)

    def test_it_stops_at_another_seats_move(self):
        match = auction()
        match.play(0, "bid 1")
        match.play(1, "bid 2")
        with pytest.raises(ludoteca.IllegalAction, match="undo-not-yours"):
            match.undo(0)
        match.undo(1)
        assert match.to_move == (1, 2)


class TestTimeAndSealedChoices:
    def test_several_seats_are_due_and_hear_only_their_own_bids(self):
        match = auction()
        match.play(1, "bid 2")
        assert match.to_move == (0, 2)
        assert (match.log(1), match.log(0), match.log(None)) == (["bid {'amount': 2}"], [], [])
        assert match.resample(0, 1).log(1) == []

    def test_time_passes_only_when_asked_and_stops_at_each_event(self):
        match = auction()
        match.play(0, "bid 1")
        match.advance(400)
        assert (match.deadline, match.result) == (600, None)
        match.advance(10_000)
        assert (match.deadline, match.result.winners) == (None, (0,))

    def test_time_advances_by_itself_once_no_seat_is_due(self):
        assert play(auction(), "bid 1", "bid 3", "bid 2").result.winners == (1,)

    def test_an_untimed_game_ignores_time(self):
        match = ludoteca.start(ROBIN, seed=1)
        match.advance(500)
        assert (match.deadline, match.to_json()) == (None, ludoteca.start(ROBIN, seed=1).to_json())
        with pytest.raises(ValueError, match="not -1"):
            match.advance(-1)

    def test_a_carry_starts_the_next_sitting(self):
        first = play(auction(2), "bid 1", "bid 3").result
        assert play(auction(2, first.carry), "bid 1", "bid 1").result.carry == {"purse": 6}

    def test_search_plays_through_sealed_choices_and_time(self):
        assert ludoteca.bot("normal", seed=1).choose(auction(), 1) == "bid 3"


def test_a_rule_that_throws_leaves_the_match_as_it_was():
    class Faulty(Auction):
        def play(self, state, seat, action, referee):
            super().play(state, seat, action, referee)
            raise RuntimeError

    match = auction(rules=Faulty())
    before = match.to_json()
    with pytest.raises(RuntimeError):
        match.play(0, "bid 1")
    assert match.to_json() == before


def test_a_shuffle_makes_every_order_as_likely():
    chance = Chance(make_key(1))
    orders = Counter("".join(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_moment_cut_off_from_its_history_keeps_a_state_that_was_never_stored():
    match = ludoteca.start("lotr-duel", seed=1)
    for _ in range(5):
        match.play(match.to_move[0], match.actions(match.to_move[0])[0])
    past = moment_of(match).previous
    assert past.kept is None
    assert past.changed(previous=None).state == past.state
