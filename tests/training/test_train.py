"""`ludoteca train`, as a user runs it."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest
from distributed import LocalCluster
from filelock import FileLock
from typer.testing import CliRunner

from ludoteca.bots.learned import LearnedEvaluation
from ludoteca.cli import app
from ludoteca.games import all_games, find_game
from tests.support import GAMES, command

TINY = "--round-games 2 --reuse 2 --effort 0.0001 --trial 0"


@pytest.fixture
def train(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        words = ["train", "--jobs", "1", *line.split()]
        ran = CliRunner().invoke(app, words, catch_exceptions=False)
        assert ran.exit_code == status, ran.output
        return ran.output

    return run


def test_a_kit_game_learns_to_win_and_its_bots_then_use_the_network(tmp_path):
    (folder := tmp_path / "nim").mkdir()
    shutil.copy(Path(__file__).with_name("nim.py"), folder / "game.py")
    sizes = "--rounds 4 --round-games 20 --reuse 40 --effort 0.002 --trial 15 --trial-effort 0.005"
    ran = command("train", "nim", "--games", folder, *sizes.split(), "--jobs", 1, cwd=tmp_path)
    assert "The new network is better" in ran.stdout, ran.stdout + ran.stderr
    assert "Round 4 of 4" in ran.stderr
    assert (folder / "network.txt").read_text().startswith("ludoteca train nim --players=2 ")

    arena = ["arena", "nim", "--games", folder, "--games", 10, "--jobs", 1, "--json"]
    played = command(*arena, "--bots", "normal(effort=0.1),random", cwd=tmp_path)
    assert json.loads(played.stdout)["bots"][0]["wins"] == 10

    source = (folder / "game.py").read_text()
    (folder / "game.py").write_text(source.replace("left in range(4)", "left in range(3)"))
    assert "was trained before the game's view" in command(*arena, cwd=tmp_path).stderr
    (folder / "network.npz").write_bytes(b"PK\x03\x04 cut short")
    assert "network.npz is not a whole network" in command(*arena, cwd=tmp_path).stderr


def test_a_run_that_is_resumed_or_shared_out_learns_the_same(train, tmp_path):
    train(f"lotr-duel {TINY} --rounds 3 --folder whole")
    train(f"lotr-duel {TINY} --rounds 1 --folder parts")
    assert "Going on after round 1" in train(f"lotr-duel {TINY} --rounds 3 --folder parts")
    train(f"lotr-duel {TINY} --rounds 3 --folder other --seed 1")
    whole, parts, other = (
        (tmp_path / name / "checkpoint").read_bytes() for name in ("whole", "parts", "other")
    )
    assert whole == parts
    assert whole[-1000:] != other[-1000:]


@pytest.mark.long
def test_processes_and_a_cluster_learn_the_same(train, tmp_path):
    line = f"lotr-duel {TINY} --round-games 25 --rounds 2 --folder"
    train(f"{line} alone")
    train(f"{line} shared --jobs 2")
    settings = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "local_directory": tmp_path / "dask",
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster:
        train(f"{line} cluster --scheduler {cluster.scheduler_address}")
    assert len({file.read_bytes() for file in tmp_path.glob("*/checkpoint")}) == 1


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_trained(train, game):
    fewest = max(2, find_game(game).rules.players[0])
    line = f"{game} {TINY} --round-games 1 --rounds 1 --players {fewest} --trial 1"
    assert "not clearly better" in train(f"{line} --trial-effort 0.0001")


def test_noisy_self_play_records_what_each_seats_moves_gave_up(train, tmp_path):
    flags = "--players 2 --round-games 1 --rounds 1 --trial 0 --explore 0 --noise 1 --others 0.1"
    train(f"brass-birmingham {flags} --reuse 1 --folder run")
    (game,) = msgspec.msgpack.decode((tmp_path / "run" / "games-1").read_bytes())
    assert min(map(min, game["regrets"])) == 0 < max(map(max, game["regrets"]))
    for next_mover, regrets in zip(game["movers"][1:], game["regrets"], strict=False):
        assert regrets[1 - next_mover] == 0


def test_a_network_that_is_not_shown_to_be_better_is_not_kept(train):
    file = find_game("lotr-duel").evaluate.file
    before = file.read_bytes()
    assert "not kept" in train(f"lotr-duel {TINY} --rounds 1 --trial 2 --trial-effort 0.0001")
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess", "no game 'chess'"),
        ("lotr-duel --players 3", "is for 2 players"),
        ("lotr-duel --players two", "a list of counts"),
        ("lotr-duel --level random", "--level is one of"),
        ("lotr-duel --explore 2", "--explore is a number from 0 to 1"),
        ("lotr-duel --effort nan", "--effort is a number"),
        ("lotr-duel --noise 1", "--noise needs a `BeamSearch`"),
        ("lotr-duel --rate 0", "--rate is a number"),
        ("lotr-duel -o track=long", "track"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(train, tmp_path, line, cause):
    assert cause in train(line, status=2)
    assert not list(tmp_path.iterdir())


def test_a_folder_that_is_not_this_runs_is_refused_and_left_alone(train, tmp_path):
    train(f"lotr-duel {TINY} --rounds 1 --folder run")
    with FileLock(tmp_path / "run" / "lock"):
        assert "Another run is using" in train("lotr-duel --folder run", status=2)
    assert "holds a run for lotr-duel" in train("robin-of-locksley --folder run", status=2)
    (tmp_path / "run" / "games-1").write_bytes(b"cut short")
    assert "is damaged" in train("lotr-duel --folder run", status=2)
    assert (tmp_path / "run" / "games-1").read_bytes() == b"cut short"


def test_each_built_in_network_is_small_and_has_its_command_beside_it():
    learned = [g for g in all_games() if isinstance(g.evaluate, LearnedEvaluation)]
    assert learned
    for game in learned:
        assert game.evaluate.saved_weights()
        assert game.evaluate.file.stat().st_size < 1_000_000
        assert f"ludoteca train {game.id}" in game.evaluate.file.with_suffix(".txt").read_text()
