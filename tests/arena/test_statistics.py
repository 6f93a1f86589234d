"""Ratings, and the report for designers."""

import random
import re
from collections import Counter
from math import isfinite, log10

import pytest

from ludoteca.arena import Contest, PlayedGame, play_all, summarise, wilson
from ludoteca.arena.report import histogram, report, uses
from ludoteca.arena.statistics import Tally, ratings
from ludoteca.engine.game import Result
from ludoteca.games import find_game
from tests.support import GAMES


def test_three_wins_to_one_is_191_points():
    rated = ratings(Tally({"a": 7500, "b": 2500}, {"a": 1, "b": 1}))
    assert rated["a"].elo - rated["b"].elo == pytest.approx(190.8, abs=0.2)
    assert rated["a"].elo == pytest.approx(-rated["b"].elo)


def test_a_clean_sweep_has_finite_ratings_that_tell_the_bots_apart():
    rated = ratings(Tally({"a": 20, "b": 0}, {"a": 1, "b": 1}))
    assert all(map(isfinite, rated["a"] + rated["b"]))
    assert rated["a"].low > rated["b"].high


def test_the_intervals_hold_the_true_ratings_95_times_in_100():
    rng, strengths, table = random.Random(1), {"a": 4, "b": 1, "c": 2}, ["a", "b", "b", "c"]
    truth = {bot: 400 * log10(strength / 2) for bot, strength in strengths.items()}
    held = Counter()
    for _ in range(1500):
        wins = Counter(rng.choices(table, [strengths[bot] for bot in table], k=100))
        for bot, rating in ratings(Tally(wins, Counter(table))).items():
            held[bot] += rating.low <= truth[bot] <= rating.high
    assert all(0.93 < held[bot] / 1500 < 0.97 for bot in truth)


def test_bots_that_never_met_are_rated_through_one_that_met_both():
    first = Tally({"a": 7500, "b": 2500}, {"a": 1, "b": 1})
    rated = ratings(first, Tally({"b": 6000, "c": 4000}, {"b": 1, "c": 2}))
    assert [rated[bot].elo for bot in "abc"] == pytest.approx([190.8, 0, -190.8], abs=0.2)


def test_a_bot_in_several_seats_has_one_rating():
    contest = Contest("tobago", ("hard", "easy", "easy"), {}, (1.0,) * 3, 0)
    played = [PlayedGame((0, 1, 2), Result("won", (n % 3,), (0, 0, 0)), 1) for n in range(3000)]
    rows = summarise(contest, played)["ratings"]
    assert [(row["bot"], row["rating"]) for row in rows] == [("hard", 0), ("easy", 0)]


def test_a_card_wins_as_often_as_the_seats_that_used_it():
    def game(winners, counts):
        return PlayedGame(
            (0, 1), Result("won", winners, (0, 0)), 1, uses={"Cards": {"Axe": counts}}
        )

    played = [game((0,), [3, 0]), game((0,), [0, 1]), game((0, 1), [0, 2]), game((1,), [0, 0])]
    (axe,) = uses(played, "Cards", together=False)
    assert (axe.a_game, axe.users, axe.reach, axe.wins.value) == (1.5, 3, 3 / 8, 0.5)
    (axe,) = uses([game((0, 1), [1, 1]), game((), [0, 1])], "Cards", together=True)
    assert (axe.users, axe.reach, axe.wins.value) == (2, 1, 0.5)


def test_a_histogram_has_round_bins_and_loses_nothing():
    bins = histogram([(n, n > 90) for n in range(-7, 100)]).bins
    assert (bins[0], bins[-1]) == ((-10, -6, 2, 0), (95, 99, 5, 5))
    assert sum(each.total for each in bins) == 107


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_report_in_words_that_loads_nothing(game):
    definition = find_game(game)
    players = definition.rules.players[0]
    contest = Contest(game, ("random",) * players, {}, (1.0,) * players, 1, counts_uses=True)
    played = list(play_all(contest, 1, jobs=1))
    page = report(contest, played)
    assert not re.search(r"https?:|//|<script|src=|url\(|@import", page)
    assert page.count("<svg") == 2
    assert played[0].ending.split()[0] in page
    assert "Player 1" not in played[0].ending
    # A name that is still an id has found no message.
    ids = {word for action in definition.rules.vocabulary for word in action.split() if "-" in word}
    names = {name.lower() for table in played[0].uses.values() for name in table}
    assert not names & ids - {name.lower() for name in played[0].uses["Actions"]}
    for usage in definition.usage:
        assert set(usage.verbs.split()) <= {
            action.split()[0] for action in definition.rules.vocabulary
        }


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (10, 10, (0.7225, 1.0)), (0, 20, (0.0, 0.1611))],
)
def test_wilson_intervals(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)
