"""OpenSpiel's own tests and bots, run on the games unchanged."""

import pickle
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

import ludoteca
from ludoteca.adapters.openspiel import ISMCTS, MCTS, load, state_of
from tests.sizes import long_except
from tests.support import GAMES

FITTING = [game for game in GAMES if game != "dune-house-secrets"]


def loaded(game):
    return load(game, timed=False) if game == "patchway" else load(game)


def after(game, moves, seed=0):
    """Return the state after the deal and this many random moves, or the last before the end."""
    state, rng = game.new_initial_state(), np.random.RandomState(seed)
    for _ in range(4 + moves):
        if (child := state.child(rng.choice(state.legal_actions()))).is_terminal():
            break
        state = child
    return state


@long_except("game", FITTING, "lotr-duel")
def test_openspiels_random_sim_test_passes(game):
    pyspiel.random_sim_test(loaded(game), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("game", FITTING)
def test_both_searches_choose_a_legal_action(game):
    game, rng = loaded(game), np.random.RandomState(0)
    state, evaluator = after(game, 12), mcts.RandomRolloutEvaluator(1, rng, max_length=5)
    while len(state.legal_actions()) == 1:
        state.apply_action(state.legal_actions()[0])
    before = state.serialize()
    for bot in (mcts.MCTSBot(game, 2, 8, evaluator), ismcts.ISMCTSBot(game, evaluator, 2, 8)):
        assert bot.step(state) in state.legal_actions()
    assert state.serialize() == before


def test_mcts_plays_a_game_to_its_end():
    game, rng = load("lotr-duel"), np.random.RandomState(0)
    search = mcts.MCTSBot(game, 2, 3, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state = after(game, 40)
    returns = evaluate_bots.evaluate_bots(state, [search, UniformRandomBot(1, rng)], rng)
    assert state.match.result
    assert returns in ([1, -1], [-1, 1], [0, 0])


def test_the_chance_nodes_are_the_bytes_of_a_seed():
    state, match = load("tobago", 3).new_initial_state(), ludoteca.start("tobago", 3, 263)
    for byte in (0, 0, 1, 7):
        state.apply_action(byte)
    assert state.match.to_json() == match.to_json()
    seat = state.current_player()
    assert {state.action_to_string(n) for n in state.legal_actions()} == {*match.actions(seat)}
    vector = np.concatenate([array.ravel() for array in match.observe(1).values()])
    assert state.observation_tensor(1) == vector.tolist()


def test_a_resampled_state_differs_only_for_the_other_seats():
    state = after(load("tobago"), 20)
    sample = state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(1, 0.0, 1.0))
    assert sample.information_state_string(0) == state.information_state_string(0)
    assert sample.observation_string(1) != state.observation_string(1)
    assert (sample.history(), sample.seed, sample.moves_of(1)) == ([], b"", "")


def test_a_game_keeps_its_options_through_its_name_and_pickle():
    game = load("gloomhaven", 2, scenario_level=3, open_hands=True)
    for copy in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert (copy.num_players(), copy.options["scenario_level"]) == (2, 3)
        assert after(copy, 3).match.view(0) == after(game, 3).match.view(0)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("patchway", {}, "in real time.*timed=False"),
        ("dune-house-secrets", {}, "written story"),
        ("chess", {}, "no game 'chess'"),
        ("tobago", {"players": 9}, "2 to 4 players"),
        ("tobago", {"hand": "seven"}, "Option 'hand'"),
    ],
)
def test_what_does_not_fit_is_refused_with_its_cause(game, options, cause):
    with pytest.raises(ValueError, match=cause):
        load(game, **options)


def test_any_due_seat_can_be_the_current_player():
    match = ludoteca.start("patchway", 3, 1, timed=False)
    assert len(match.to_move) > 1
    assert [state_of(match, seat).current_player() for seat in match.to_move] == [*match.to_move]


@pytest.mark.parametrize("search", [MCTS, ISMCTS])
def test_a_seeded_search_repeats_its_choice(search):
    match = after(load("lotr-duel"), 30).match
    seat = match.to_move[0]
    first, again = ([search(seed, 4).choose(match, seat) for seed in range(3)] for _ in range(2))
    assert first == again
    assert set(first) <= set(match.actions(seat))


@pytest.mark.long
def test_an_openspiel_bot_enters_the_arena():
    line = "arena lotr-duel --games 2 --bots ludoteca.adapters.openspiel:ISMCTS(simulations=4),easy"
    printed = subprocess.check_output([sys.executable, "-m", "ludoteca", *line.split()], text=True)
    assert "2 games" in printed
    assert "forfeited" not in printed
