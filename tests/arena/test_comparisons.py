"""Entrants' arguments, round robins, budgets of CPU time and the sequential test."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest
from distributed import LocalCluster

from ludoteca.arena import Contest, PlayedGame, play_all, summarise
from ludoteca.arena.sequential import SequentialTest
from ludoteca.bots.entrants import read_entrant, split_at_commas
from ludoteca.engine.game import Result

THREE = "lotr-duel --round-robin --bots random,easy,easy(effort=2) --json"


def test_arguments_are_literals_or_else_text_and_have_one_spelling():
    text = r"""HARD(Effort=.5), a.b:C( z=[1, 2], path=C:\it's.npz, q="x,)", on=true ),easy()"""
    entrants = list(map(read_entrant, split_at_commas(text)))
    assert entrants == [
        ("hard", {"effort": 0.5}),
        ("a.b:C", {"z": [1, 2], "path": r"C:\it's.npz", "q": "x,)", "on": True}),
        ("easy", {}),
    ]
    assert str(entrants[0]) == "hard(effort=0.5)"
    assert [read_entrant(str(entrant)) for entrant in entrants] == entrants


def test_a_bot_of_your_own_gets_its_arguments(arena):
    ran = arena("lotr-duel --bots custom_bots:Picky(place=-1,note=a/b.npz),random --games 1 --json")
    summary = json.loads(ran.stdout)
    assert summary["bots"][0]["bot"] == "custom_bots:Picky(note='a/b.npz', place=-1)"
    assert (summary["forfeits"], Path("note").read_text()) == ([], "'a/b.npz'")


def test_each_entrant_has_its_own_effort(arena):
    def moves(bots, effort):
        arena(f"lotr-duel --bots {bots} --effort {effort} --games 1 --records {bots}")
        return json.loads(Path(bots).read_text())["record"]

    assert moves("normal(effort=0.01),random", 1) == moves("normal,random", 0.01)
    assert moves("normal(effort=0.3),random", 0.01) != moves("normal,random", 0.01)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bots hard(effort=1,easy", "brackets do not match"),
        ("--bots hard(0.5),easy", "KEY=VALUE, not '0.5'"),
        ("--bots hard(depth=2),easy", "takes only effort"),
        ("--bots hard(effort=lots),easy", "hard's effort is a number"),
        ("--bots hard(effort=0),easy", "above 0"),
        ("--bots custom_bots:Picky(plaice=1),easy", "unexpected keyword argument 'plaice'"),
        ("--bots easy,hard,random", "--round-robin compares"),
        ("--round-robin --bots easy,easy,hard", "easy comes 2 times"),
        ("--round-robin --bots easy", "at least two"),
        ("--round-robin --players 3", "for 2 players, not 3"),
        ("--cpu-time nan", "--cpu-time is a number"),
        ("--cpu-time 1 --bots hard(effort=2),easy", "cannot be given one"),
        ("--until-clear --bots easy,easy", "two different bots"),
        ("--until-clear --margin 0", "--margin is a number"),
    ],
)
def test_a_bad_flag_is_named(arena, flags, cause):
    assert cause in arena(f"lotr-duel {flags}", status=2).stderr


def test_a_round_robin_seats_every_pair_both_ways_and_can_be_resumed(arena):
    arena(f"{THREE} --games 1 --records games")
    resumed = arena(f"{THREE} --games 2 --records games --report page").stdout
    assert resumed == arena(f"{THREE} --games 2").stdout
    games = [json.loads(line) for line in Path("games").read_text().splitlines()]
    assert len({tuple(game["bots"]) for game in games}) == len(games) == 6
    assert len({game["record"]["head"]["seed"] for game in games}) == 1
    summary = json.loads(resumed)
    assert [row["games"] for row in summary["bots"]] == [4, 4, 4]
    assert min(summary["ratings"], key=lambda row: row["rating"])["bot"] == "random"
    assert len(summary["ratings"]) == len(summary["tables"]) == 3
    assert "easy(effort=2)" in Path("page").read_text()


def test_too_few_bots_fill_the_seats_by_turns_and_a_team_is_one_bots():
    def contest(game):
        return Contest(game, ("random", "easy"), {}, (1, 1), 0, round_robin=3)

    assert contest("tobago").tables == [(0, 1, 0), (0, 1, 1)]
    teams = contest("dune-house-secrets")
    played = list(play_all(teams, 2, jobs=1))
    assert [game.entrants for game in played] == [(0, 0, 0), (1, 1, 1)]
    assert [row["games"] for row in summarise(teams, played)["bots"]] == [1, 1]


def test_bots_on_a_budget_use_about_the_same_time(arena):
    ran = arena("lotr-duel --bots hard,custom_bots:Busy --cpu-time 0.01 --games 2 --json")
    summary = json.loads(ran.stdout)
    assert summary["forfeits"] == []
    for row in summary["bots"]:
        assert 0.005 < row["cpu_seconds_per_decision"] < 0.015


def test_a_bot_that_ignores_its_budget_forfeits(arena, monkeypatch):
    monkeypatch.setattr("ludoteca.arena.cpu_time._GRACE_SECONDS", 0.02)
    said = arena("lotr-duel --bots easy,custom_bots:Busy(times=50) --cpu-time 0.001 --games 1")
    assert "forfeited 1 game (overtime)" in said.stdout
    assert "CPU seconds" in said.stdout


def verdicts(strengths, runs):
    """Count how the test ends for two bots, with seats that win in proportion to `strengths`."""
    bots = ("a", *["b"] * (len(strengths) - 1))
    contest, rng, found = Contest("tobago", bots, {}, (1,) * len(bots), 0), random.Random(1), []
    seats = tuple(range(len(bots)))
    games = [PlayedGame(seats, Result("won", (seat,), seats), 1) for seat in seats]
    for _ in range(runs):
        test = SequentialTest(contest, 150)
        while not test.is_clear:
            test.add(rng.choices(games, strengths)[0])
        found.append(test.summary()["pairs"][0]["verdict"])
    return Counter(found)


@pytest.mark.parametrize("rivals", [1, 2])
def test_the_sequential_test_errs_about_once_in_twenty_at_most(rivals):
    gap = 10 ** (150 / 400)
    assert verdicts([1, *[1] * rivals], 300)["close"] > 280
    assert verdicts([gap, *[1] * rivals], 300)["stronger"] > 280
    assert verdicts([1, *[gap] * rivals], 300)["weaker"] > 280


def test_a_run_stops_once_it_is_clear_and_at_the_same_game_when_read_again(arena):
    line = "lotr-duel --bots random,easy --until-clear --margin 300 --games 500 --records games"
    said = arena(f"{line} --results-only").stdout
    assert "easy is stronger than random." in said
    assert len(Path("games").read_text().splitlines()) in range(4, 30, 2)
    assert arena(line).stdout == said
    assert "not clear yet" in arena(f"{line} --games 2").stdout


@pytest.mark.long
def test_processes_and_a_cluster_run_all_of_it(arena, folder):
    bots = "random,easy(effort=2),custom_bots:Picky(place=0)"
    line = f"lotr-duel --round-robin --bots {bots} --until-clear --margin 800 --json"
    settings = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": folder / "dask"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster:
        there = f"--scheduler {cluster.scheduler_address}"
        spread = arena(f"{line} {there}").stdout
        timed = arena(f"lotr-duel --bots hard,normal --cpu-time 0.02 --games 2 --json {there}")
    assert spread == arena(line).stdout == arena(f"{line} --jobs 2").stdout
    assert json.loads(spread)["test"]["clear"]
    assert all(row["cpu_seconds"] > 0.1 for row in json.loads(timed.stdout)["bots"])
