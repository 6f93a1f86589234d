import json

import pytest

from ludoteca.arena import Contest, PlayedGame
from ludoteca.arena.variants import Variant, compare, difference_of, mean_of
from ludoteca.engine.game import Result
from tests.kit.outside import EXAMPLES
from tests.support import command


def test_the_intervals_match_worked_examples():
    # 56 of 70 against 48 of 80, and ten values whose t interval is 5.5 give or take 2.166.
    gap = difference_of([1] * 56 + [0] * 14, [1] * 48 + [0] * 32)
    assert gap[:3] == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert mean_of(range(1, 11))[:3] == pytest.approx((5.5, 3.334, 7.666), abs=0.01)


def test_each_measure_is_worked_out_from_the_games():
    def game(winner, scores, halfway, moves, used):
        result = Result("won", (winner,), scores)
        return PlayedGame((0, 1), result, moves, uses={"Cards": {"Ace": used}}, halfway=halfway)

    played = [
        game(0, (9, 4), (1, 3), 10, [1, 0]),
        game(0, (6, 5), (2, 2), 20, [2, 0]),
        game(0, (7, 4), (5, 0), 30, [0, 0]),
        game(1, (1, 8), (0, 4), 60, [0, 0]),
    ]
    tables = compare([Variant(Contest("lotr-duel", ("easy", "easy"), {}, (1, 1), 0), played)])
    assert {row.name: row.estimates[0].value for rows in tables.values() for row in rows} == {
        "Length in actions": 30,
        "Seat 0 wins": 0.75,
        "Seat 1 wins": 0.25,
        "Winning margin": 4,
        "Comebacks": 0.25,
        "Ace": pytest.approx(1 - 2 / 6),
    }


def test_variants_are_played_side_by_side_and_resumed(tmp_path):
    line = ["arena", "customs", "--games", EXAMPLES, "--games", 30, "--jobs", 1, "--json"]
    line += ["--bots", "random,random", "-o", "fine=1,5", "--records", "r.jsonl", "--results-only"]
    first = command(*line, cwd=tmp_path)
    found = json.loads(first.stdout)
    assert [each["options"] for each in found["variants"]] == [{"fine": 1}, {"fine": 5}]
    small, large = found["comparison"]["Balance"]["Winning margin"]
    assert small["high"] < large["low"]
    again = command(*line, "--report", "r.html", cwd=tmp_path)
    assert again.stdout == first.stdout
    assert "r.fine-5.jsonl already has 30" in again.stderr
    assert "Effect on winning: Ship" in (tmp_path / "r.html").read_text(encoding="utf-8")
    assert command(*line, "-o", "fine=1,4", cwd=tmp_path).returncode == 2
