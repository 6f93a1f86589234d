"""The search of a seat's own turn, and the mistakes of the lower levels."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import ludoteca
from ludoteca.bots.oversights import best_noticed
from ludoteca.bots.turn_search import TurnTree
from ludoteca.engine.match import moment_of
from ludoteca.kit.bots import TurnSearch
from tests.bots.cups import cups
from tests.support import play


def test_it_averages_over_hidden_cards_and_does_not_plan_on_its_sample():
    match = cups("settle", "gamble", strategy=TurnSearch(), evaluate=lambda state: [0.5, 0.5])
    values = ludoteca.bot("hard", 1).values(match, 0)
    assert values["settle"] == pytest.approx(0.5, abs=0.001)
    assert 0.25 < values["gamble"] < 0.48


def test_it_plans_only_the_seats_own_turn_and_stops_at_a_horizon():
    match = play(ludoteca.start("robin-of-locksley", seed=1), "corner a1")
    sample = moment_of(match).sample(0, bytes(16))
    game, movers = sample.config.game, set()

    class Watched(type(game.rules)):
        def actions(self, state, seat):
            movers.add(seat)
            return super().actions(state, seat)

    def longest_plan(horizon):
        config = replace(sample.config, game=replace(game, rules=Watched()))
        tree = TurnTree(sample.changed(config=config), 0, horizon=horizon)
        tree.run(100)
        return max(len(tree.plan(action)) for action in match.actions(0))

    assert longest_plan(None) > 1 == longest_plan(repr)
    assert movers == {0}


def test_an_oversight_takes_the_next_best_action_but_never_an_absurd_one():
    scores, rng = {"best": 3.0, "fair": 2.5, "poor": 2.1, "absurd": 0.0}, Random(1)
    chosen = Counter(best_noticed(scores, rng, 0.5, 1.0) for _ in range(800))
    assert chosen["best"] > chosen["fair"] > chosen["poor"] > chosen["absurd"] == 0
    assert {best_noticed(scores, rng, 0.0, 1.0) for _ in range(20)} == {"best"}
