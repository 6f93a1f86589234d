"""The one-agent environment, alone and in Gymnasium's vector environments."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import ludoteca
from ludoteca.adapters.gymnasium import env
from tests.sizes import every_game_long_except, long_except


def play_out(game, seed):
    seen, _ = game.reset(seed=seed)
    game.action_space.seed(seed)
    while True:
        assert game.action_masks().sum() == len(game.match.actions(game.seat)) > 0
        seen, reward, ended, cut, info = game.step(game.action_space.sample(seen["action_mask"]))
        if ended or cut:
            return reward, info
        assert reward == 0


@every_game_long_except("lotr-duel", "patchway")
def test_gymnasiums_checker_passes_and_a_game_ends(game):
    check_env(env(game, opponents="random"))
    table = env(game, opponents="random")
    _, info = play_out(table, 1)
    result = table.match.result
    assert info == {"outcome": result.outcome, "score": result.scores[table.seat]}


def test_the_reward_is_the_agents_and_a_seed_repeats_the_game():
    game = env("lotr-duel", seat=1, opponents="easy")
    assert play_out(game, 3)[0] == -1
    assert game.match.result.winners == (0,)
    record = game.match.to_json()
    play_out(game, 3)
    assert game.match.to_json() == record


def test_the_agent_gets_every_seat_and_sees_what_a_match_shows_it():
    game, seats = env("tobago", opponents=["random", "random"]), set()
    for seed in range(12):
        seen, info = game.reset(seed=seed)
        seats.add(info["seat"])
        arrays = game.match.observe(info["seat"]).values()
        assert np.array_equal(seen["observation"], np.concatenate([a.ravel() for a in arrays]))
    assert seats == {0, 1, 2}


def test_an_illegal_action_loses_or_else_raises():
    lenient, strict = env("lotr-duel"), env("lotr-duel", strict=True)
    illegal = lenient.reset(seed=1)[0]["action_mask"].argmin()
    _, reward, ended, _, info = lenient.step(illegal)
    assert (reward, ended, list(info)) == (-1, True, ["illegal"])
    with pytest.raises(gymnasium.error.ResetNeeded):
        lenient.step(0)
    strict.reset(seed=1)
    with pytest.raises(ludoteca.IllegalAction):
        strict.step(illegal)


@long_except("mode", ["sync", "async"], "sync")
def test_vector_environments_go_on_to_new_games(mode):
    name = env("lotr-duel").spec.id
    games = gymnasium.make_vec(name, 2, vectorization_mode=mode, opponents="random", strict=True)
    seen, _ = games.reset(seed=1)
    endings = np.zeros(2)
    for _ in range(150):
        seen, _, ended, _, _ = games.step(seen["action_mask"].argmax(axis=1))
        endings += ended
    games.close()
    assert endings.min() >= 2


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"opponents": "best"}, "no bot 'best'"),
        ({"players": 2, "opponents": ["easy", "easy"]}, "need 1 opponents"),
        ({"seat": 2}, "there is no 2"),
        ({"hand": "seven"}, "Option 'hand'"),
    ],
)
def test_a_bad_setting_is_named(settings, cause):
    with pytest.raises(ValueError, match=cause):
        env("tobago", **settings)
