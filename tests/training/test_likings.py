from collections import Counter
from random import Random

from ludoteca.training.likings import Likings

EVEN = {"build mill a-1": 0.0, "build mine a-1": 0.0, "loan": 0.0}


def test_a_seat_keeps_its_likings_and_seats_differ():
    seats = [Likings(Random(seed), 1.0, ()) for seed in range(60)]
    usual = [Counter(seat.choose(EVEN) for _ in range(50)).most_common(1)[0] for seat in seats]
    assert {action for action, _ in usual} == set(EVEN)
    assert sum(count for _, count in usual) > 0.7 * 50 * len(seats)


def test_a_liking_never_outweighs_a_far_better_move():
    assert {Likings(Random(n), 0.5, ()).choose(EVEN | {"sell": 9}) for n in range(200)} == {"sell"}


def test_about_a_quarter_of_the_seats_follow_a_plan_in_order():
    plan, scores = ("loan", "build mill", "build mine"), EVEN | {"pass": 1.0}
    seats = [Likings(Random(seed), 1.0, [plan]) for seed in range(400)]
    lines = [[seat.choose(scores) for _ in plan] for seat in seats]
    assert 60 < lines.count(["loan", "build mill a-1", "build mine a-1"]) < 120
