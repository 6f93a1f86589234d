"""Each example runs as its docstring says, and a match shows itself in a notebook."""

import json
import os
import re
import runpy
import subprocess
import sys
from itertools import islice
from xml.etree import ElementTree

import pytest
from threadpoolctl import threadpool_limits

import ludoteca
from tests.support import GAMES, ROOT, command, finished, random_game

EXAMPLES = ROOT / "examples"


def run(name, *arguments):
    line = [sys.executable, EXAMPLES / name, *map(str, arguments)]
    settings = os.environ | {"no_proxy": "*", "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.run(line, capture_output=True, text=True, timeout=300, env=settings)


def test_every_example_is_tested_here():
    assert {file.stem for file in EXAMPLES.glob("*.py")} == {"my_bot", "remote_bot", "train_policy"}


def test_the_training_examples_policy_learns_the_moves_of_one_game(tmp_path):
    example, match = runpy.run_path(EXAMPLES / "train_policy.py"), finished("lotr-duel", 1)
    (tmp_path / "game").write_text(match.to_json())
    assert command("dataset", "game", "--out", "table", cwd=tmp_path).returncode == 0
    with threadpool_limits(1):
        example["train"](tmp_path / "table", tmp_path / "model", 25)
        policy = example["Policy"](tmp_path / "model")
        moves = [move for move in match.history() if move[1] in match.result.winners]
        copied = sum(policy.choose(before, seat) == action for before, seat, action in moves)
    assert copied > 0.8 * len(moves) > 0


@pytest.mark.long
def test_the_training_example_goes_from_games_to_a_live_seat(server, tmp_path):
    table = server.table("lotr-duel", ["bot:random", "open"])
    sizes = "--games", 1, "--epochs", 1, "--test-games", 1
    ran = run("train_policy.py", *sizes, "--folder", tmp_path, "--link", table.opened["invite"])
    assert ran.stdout.splitlines()[-1].startswith("Seat 1: "), ran.stderr
    assert "forfeited" not in ran.stdout
    assert (table.read()["names"][1], bool(table.read()["result"])) == ("Policy", True)


@pytest.mark.long
def test_a_little_training_already_beats_random(tmp_path):
    ran = run("train_policy.py", "--games", 200, "--test-games", 40, "--folder", tmp_path)
    ratings = dict(re.findall(r"^(train_policy|random)\S* +([+-]\d+) ", ran.stdout, re.MULTILINE))
    assert int(ratings["train_policy"]) > int(ratings["random"]) + 150


def test_my_bot_plays_a_whole_game(tmp_path):
    (tmp_path / "quick.py").write_text(
        "from my_bot import Playouts\nclass Bot(Playouts): playouts = 2"
    )
    path = os.pathsep.join([str(EXAMPLES), *sys.path])
    flags = ["arena", "lotr-duel", "--bots", "quick:Bot,random", "--games", 1, "--json"]
    summary = json.loads(
        command(*flags, cwd=tmp_path, env=os.environ | {"PYTHONPATH": path}).stdout
    )
    assert summary["forfeits"] == []
    assert summary["mean_moves"] > 30


def test_the_remote_bot_starts_a_table_or_takes_a_seat_by_its_link(server):
    started = run("remote_bot.py", server.url, "--against", "bot:random")
    assert '"outcome"' in started.stdout, started.stderr
    table = server.table("lotr-duel", ["bot:random", "human"])
    assert run("remote_bot.py", table.link(1)).stdout.startswith("Seat 1 finished")
    assert table.read()["result"]
    assert "no game 'chess'" in run("remote_bot.py", server.url, "--game", "chess").stderr


@pytest.mark.parametrize("game", GAMES)
def test_a_notebook_shows_the_table_as_a_spectator_sees_it(game):
    match = ludoteca.start(game, seed=1)
    pictures = [now._repr_svg_() for now in islice(random_game(match, 1), 0, 41, 20)]
    assert len(set(pictures)) == len(pictures)
    for picture in pictures:
        ids = {element.get("id") for element in ElementTree.fromstring(picture).iter()}
        assert set(re.findall(r'href="#([^"]+)"', picture)) <= ids
    assert match.resample(0, seed=2).to_svg(0, "es") == match.to_svg(0, "es")
    assert match._repr_svg_() == match.to_svg(None)
