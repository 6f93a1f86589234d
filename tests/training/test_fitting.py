"""That training computes what play computes, and moves the weights the right way."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from msgspec import structs

from ludoteca.bots.features import FeatureSet, Inputs
from ludoteca.bots.learned import LearnedEvaluation
from ludoteca.bots.network import Weights
from ludoteca.training.fitting import Fitter, initial_weights, td_targets
from ludoteca.training.run import Trial
from ludoteca.training.self_play import Settings, TrialDeal, make_episode

FEATURES, STAGES = FeatureSet(), FeatureSet()
CARDS, COINS = FEATURES.flags("cards", 3), FEATURES.amount("coins", 2, 7)
TURN = STAGES.amount("turn", 4, 9)
SEATS = [
    Inputs([CARDS, CARDS, COINS[5]], TURN[6], 0.3),
    Inputs([CARDS + 2, COINS[99]], TURN[6], -0.2),
    Inputs([COINS[-1]], TURN[6], 0.1),
]
RIVALS = LearnedEvaluation(file=Path("none"), features=FEATURES, stages=STAGES, inputs=list)
SETTINGS = Settings("game", (3,), {}, 0, 1, "hard", 1.0, 0.0, 0.8, 1, 0.0)
KINDS = [
    (RIVALS, [0, 1, 0]),
    (replace(RIVALS, cooperative=True), [1, 1, 1]),
    (replace(RIVALS, spread=lambda _: 5.0), [-4, 9, -5]),
    (replace(RIVALS, spread=lambda _: 5.0, compares_seats=False), [4, 9, 6]),
]


def forecasts(evaluation, weights):
    """Return what the bots make of SEATS: points, leads, or chances with no margin of doubt."""
    playing = replace(evaluation, weights=weights)
    if evaluation.spread:
        worths = np.array(playing.worths(SEATS))
        return worths - worths.mean() * evaluation.compares_seats
    return (np.array(playing(SEATS)) - 0.04 / (2 if evaluation.cooperative else 3)) / 0.96


def test_an_amount_out_of_range_counts_as_the_nearest_end():
    assert (COINS[-1], COINS[99]) == (COINS[0], COINS[7])


def test_a_new_network_leaves_the_bases_as_they_are():
    playing = replace(RIVALS, weights=initial_weights(RIVALS, 1))
    assert playing.worths(SEATS) == pytest.approx([0.3, -0.2, 0.1])


@pytest.mark.parametrize(("evaluation", "outcome"), KINDS)
def test_fitting_sees_the_network_that_plays_and_teaches_it_the_outcome(evaluation, outcome):
    rng = np.random.default_rng(1)
    start = Weights(*(rng.normal(0, 0.2, w.shape) for w in initial_weights(evaluation, 1)))
    fitter, episode = Fitter(evaluation, start, SETTINGS), make_episode(SEATS, [False], outcome)
    error = np.sqrt(np.mean((forecasts(evaluation, start) - outcome) ** 2))
    assert fitter.error([episode]) == pytest.approx(error, rel=1e-3)
    for _ in range(150):
        fitter.step([episode])
    assert forecasts(evaluation, fitter.weights) == pytest.approx(outcome, abs=error / 4)


def learned_from_two_positions(settings, **more):
    """Return the forecasts for SEATS after a game that went from them to one more position."""
    evaluation, later = KINDS[-1][0], [Inputs([CARDS + 1], TURN[0])] * 3
    episode = structs.replace(make_episode(SEATS + later, [False] * 2, [4, 4, 4]), **more)
    fitter = Fitter(evaluation, initial_weights(evaluation, 1), settings)
    for _ in range(600):
        fitter.step([episode])
    return forecasts(evaluation, fitter.weights)


def test_what_a_noisy_move_gave_up_is_not_held_against_the_position_before_it():
    found = learned_from_two_positions(SETTINGS, regrets=[[3, 0, 0], [0, 5, 0]])
    # The seats look alike in the second position, so each is given their mean there.
    later = 0.2 * (4 + 5 / 3)
    assert found == pytest.approx([3 + 0.8 * 4 + later, 0.8 * 9 + later, 0.8 * 4 + later], abs=0.1)


def test_a_position_can_count_for_its_mover_alone():
    settings = replace(SETTINGS, others=0.0, lookahead=1.0)
    found = [
        learned_from_two_positions(settings, movers=[0, 0], regrets=[[0, rivals, 0], [0, 0, 0]])
        for rivals in (0, 50)
    ]
    assert found[0] == pytest.approx(found[1])
    assert found[0][0] == pytest.approx(4, abs=0.3)


def test_a_target_blends_later_values_and_stops_at_a_random_action():
    values, won = np.array([[0.1], [0.2], [0.4], [0.8]]), np.array([1.0])
    targets = td_targets(values, won, [False, True, False, False], 0.5)
    assert targets.ravel() == pytest.approx([0.2, 0.2, 0.9, 1.0])


@pytest.mark.parametrize(
    ("swept", "lost", "is_won"), [(30, 10, True), (24, 16, False), (2, 0, False)]
)
def test_a_trial_is_won_only_by_more_than_luck(swept, lost, is_won):
    deals = [TrialDeal(2, wins, 1) for wins in [2] * swept + [0] * lost + [1] * 50]
    assert Trial(deals).is_won == is_won
