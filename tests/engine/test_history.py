"""Walking a match's moves, and observing any match."""

import numpy as np
import pytest

import ludoteca
from ludoteca.adapters.pettingzoo import env
from ludoteca.engine.match import Match, moment_of
from tests.support import GAMES, finished


@pytest.mark.parametrize("game", ["lotr-duel", "patchway"])
def test_playing_a_history_again_gives_the_same_match(game):
    match, again = finished(game, 1), ludoteca.start(game, seed=1)
    for before, seat, action in ludoteca.from_json(match.to_json()).history():
        assert before.view(seat) == again.view(seat)
        again.play(seat, action)
    assert again.to_json() == match.to_json()


def test_a_walk_plays_each_move_once_at_most(monkeypatch):
    match = finished("robin-of-locksley", 1)
    rules, played = type(moment_of(match).config.game.rules), []
    play = moment_of(match).config.game.rules.play
    monkeypatch.setattr(rules, "play", lambda _, *move: played.append(play(*move)))
    views = [before.view(seat) for before, seat, _ in match.history()]
    assert 100 < len(played) <= len(views)


def test_a_resignation_is_no_move_and_an_earlier_match_is_independent():
    match = ludoteca.start("robin-of-locksley", seed=1)
    match.play(0, "corner a1")
    ((before, seat, action),) = Match(moment_of(match).resign(1)).history()
    before.play(0, "corner e5")
    assert [move[1:] for move in match.history()] == [(seat, action)] == [(0, "corner a1")]


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_observed_as_in_pettingzoo(game):
    table = env(game)
    table.reset(seed=1)
    for _ in range(10):
        table.step(table.observe(table.agent_selection)["action_mask"].argmax())
    assert table.match.vocabulary == table.action_names
    for seat, agent in enumerate(table.possible_agents):
        theirs, ours = table.observe(agent)["observation"], table.match.observe(seat)
        assert {name: array.shape for name, array in ours.items()} == {
            name: field.shape for name, field in table.fields.items()
        }
        assert np.array_equal(np.concatenate([array.ravel() for array in ours.values()]), theirs)


@pytest.mark.parametrize("seat", [None, 2, -1])
def test_only_a_seat_observes(seat):
    with pytest.raises(ValueError, match=r"spectator|Seats count"):
        ludoteca.start("lotr-duel").observe(seat)
