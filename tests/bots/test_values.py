"""A built-in bot's value for each action."""

from itertools import islice

import pytest

import ludoteca
from tests.games.random_games import decisions
from tests.sizes import short_and_full
from tests.support import GAMES, finished


@pytest.mark.parametrize("game", GAMES)
@short_and_full("positions", 4, 40)
def test_every_legal_action_has_a_value_that_depends_only_on_the_view(game, positions):
    bot, differed = ludoteca.bot("normal", 1, 0.05), 0
    for match in islice(decisions(game, range(2), stride=5), positions):
        for seat in match.to_move[:1]:
            values = bot.values(match, seat)
            assert sorted(values) == sorted(match.actions(seat))
            assert list(values.values()) == sorted(values.values(), reverse=True)
            assert bot.values(match.resample(seat, 1), seat) == values
            differed += len(set(values.values())) > 1
    assert differed


def test_a_winning_move_is_worth_a_certain_win():
    match, bot = ludoteca.start("robin-of-locksley", seed=1), ludoteca.bot("easy", 1)
    while match.result is None:
        match.play(match.to_move[0], bot.choose(match, match.to_move[0]))
    *_, (before, seat, action) = match.history()
    assert bot.values(before, seat)[action] == pytest.approx(1, abs=0.001)


def test_a_seat_that_is_not_due_has_no_values():
    with pytest.raises(ValueError, match="no move to make"):
        ludoteca.bot().values(finished("lotr-duel", 1), 0)
