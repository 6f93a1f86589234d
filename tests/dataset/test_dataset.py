"""`ludoteca dataset`, and reading what it writes."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

import ludoteca
from ludoteca.cli import app
from tests.sizes import long_except
from tests.support import SAMPLES, finished


def run(line, status=0):
    ran = CliRunner().invoke(app, line.split(), catch_exceptions=False)
    assert ran.exit_code == status, ran.output
    return ran.output


@pytest.fixture(scope="module")
def arena_lines(tmp_path_factory):
    file = tmp_path_factory.mktemp("arena") / "games"
    run(f"arena lotr-duel --bots easy,random --games 2 --jobs 1 --records {file}")
    return file.read_bytes()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, arena_lines):
    monkeypatch.chdir(tmp_path)
    Path("games").write_bytes(arena_lines)


def rows_of(records):
    run(f"dataset {records} --out out.parquet")
    return pq.read_table("out.parquet").to_pylist()


def test_each_decision_is_a_row_that_a_sample_would_give_too(arena_lines, monkeypatch):
    monkeypatch.setattr("ludoteca.dataset.parquet._VALUES_IN_A_GROUP", 50_000)
    rows = iter(rows_of("games"))
    for game in map(json.loads, arena_lines.splitlines()):
        match = ludoteca.from_json(json.dumps(game["record"]))
        for move, (before, seat, action) in enumerate(match.history()):
            sample, won = before.resample(seat), seat in game["winners"]
            arrays = sample.observe(seat).values()
            assert next(rows) == {
                "game": game["number"],
                "move": move,
                "seat": seat,
                "bot": game["bots"][seat],
                "observation": np.concatenate([array.ravel() for array in arrays]).tolist(),
                "legal_actions": sorted(map(match.vocabulary.index, sample.actions(seat))),
                "action": match.vocabulary.index(action),
                "action_name": action,
                "outcome": "won",
                "won": won,
                "reward": 1 if won else -1,
                "score": game["scores"][seat],
                "resigned": False,
            }
    assert next(rows, None) is None
    file = pq.ParquetFile("out.parquet")
    assert file.num_row_groups > 2
    about = json.loads(file.schema_arrow.metadata[b"ludoteca"])
    assert list(about) == ["game", "version", "players", "vocabulary", "fields"]
    assert about["vocabulary"] == list(match.vocabulary)


def test_pandas_polars_and_duckdb_read_it():
    import duckdb
    import pandas as pd
    import polars as pl

    first = rows_of("games")[0]
    theirs = pd.read_parquet("out.parquet").iloc[0]
    assert (theirs.action, list(theirs.observation)) == (first["action"], first["observation"])
    assert pl.read_parquet("out.parquet").row(0, named=True) == first
    assert duckdb.sql("from 'out.parquet' limit 1").fetchall() == [tuple(first.values())]


def test_downloaded_games_join_an_arenas_however_they_were_saved():
    record, unfinished = finished("lotr-duel", 1).to_json(), ludoteca.start("lotr-duel")
    unfinished.play(seat := unfinished.to_move[0], unfinished.actions(seat)[0])
    Path("saved").mkdir()
    Path("saved/a.JSON").write_text(record, "utf-8-sig")
    Path("saved/b.json").write_text(
        json.dumps(json.loads(record), indent=1), "utf-16", None, "\r\n"
    )
    Path("saved/c.json").write_text(unfinished.to_json())
    Path("saved/notes.txt").write_text("not a game")
    rows = rows_of("games saved")
    plain, windows = ([row | {"game": 0} for row in rows if row["game"] == n] for n in (2, 3))
    assert plain == windows != []
    assert [rows[-1][key] for key in ("game", "bot", "outcome")] == [4, None, None]


OLD = sorted(file.name for file in SAMPLES.glob("*.rules-*.json"))


@long_except("name", OLD, "robin-of-locksley.rules-1.json")
def test_a_stored_record_of_any_rules_gives_its_legal_moves(name):
    said = run(f"dataset {SAMPLES / name} --out out.parquet")
    rows = pq.read_table("out.parquet", columns=["action", "legal_actions"]).to_pylist()
    assert all(row["action"] in row["legal_actions"] for row in rows)
    moves = len(list(ludoteca.from_json((SAMPLES / name).read_bytes()).history()))
    assert len(rows) == moves or f"Left out {moves - len(rows)} " in said
    assert len(rows) > moves / 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: b"", "games is empty"),
        (lambda text: b"my notes", "line 1: this is not a record"),
        (lambda text: b"PAR1\xff\xfe", "not JSON text"),
        (lambda text: text[:-50], "line 2: this game is cut short"),
        (lambda text: text.replace(b'"draws":', b'"draws":1', 1), "line 1: The record is damaged"),
        (lambda text: text + b'{"record": null}', "line 3: this game has no moves"),
        (lambda text: text + ludoteca.start("tobago").to_json().encode(), "is tobago for 2, but"),
    ],
)
def test_a_bad_file_is_named_and_the_last_data_set_is_kept(arena_lines, change, cause):
    run("dataset games --out out.parquet")
    kept = Path("out.parquet").read_bytes()
    Path("games").write_bytes(change(arena_lines))
    assert cause in run("dataset games --out out.parquet", 2)
    assert Path("out.parquet").read_bytes() == kept
    assert sorted(file.name for file in Path().iterdir()) == ["games", "out.parquet"]


def test_a_bad_path_is_named_and_no_other_file_is_replaced(arena_lines):
    assert "no file absent" in run("dataset absent --out out.parquet", 2)
    assert "absent/out: No such file" in run("dataset games --out absent/out", 2)
    assert "would be replaced" in run("dataset games --out games", 2)
    assert Path("games").read_bytes() == arena_lines


@pytest.mark.parametrize(
    ("module", "library", "extra"),
    [
        ("dataset.parquet", "pyarrow", "dataset"),
        ("adapters.openspiel", "pyspiel", "openspiel"),
        ("adapters.gymnasium", "gymnasium", "rl"),
    ],
)
def test_a_missing_library_names_its_extra(monkeypatch, module, library, extra):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"ludoteca.{module}", raising=False)
    with pytest.raises(ModuleNotFoundError, match=rf"needs {library}.*'\.\[{extra}\]'"):
        __import__(f"ludoteca.{module}")


@pytest.mark.long
def test_memory_is_flat_at_ten_times_the_games(arena_lines):
    script = (
        "import atexit, resource; from ludoteca.cli import main\n"
        "atexit.register(lambda: print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)); main()"
    )
    peaks = []
    for copies in (50, 500):
        Path("games").write_bytes(arena_lines * copies)
        line = [sys.executable, "-c", script, "dataset", "games", "--out", "out.parquet"]
        peaks.append(int(subprocess.check_output(line).split()[-1]))
    assert peaks[1] < 1.2 * peaks[0]
