"""Games from folders and entry points, and those that fail to load."""

import os
import signal
import subprocess
import sys

import httpx
import pytest

import ludoteca
from ludoteca.games import game_ids, load_faults
from ludoteca.guides.collection import GuideCollection
from tests.kit.outside import EXAMPLES, add_game, line_of, write_game
from tests.support import command, wait_for

pytestmark = pytest.mark.usefixtures("own_games")

BROKEN = {
    "syntax": ("MARKET = 3", "MARKET = = 3", "= = 3", "SyntaxError"),
    "import": ("MARKET = 3", "import no_such_module", "no_such", "no_such_module"),
    "exit": ("MARKET = 3", "raise SystemExit(3)", "raise", "SystemExit"),
    "set-up": ("[0] * setup.players", "1 / 0", "1 / 0", "ZeroDivisionError"),
    "method": ("def to_move", "def to_mvoe", "class Zoo", "to_move"),
    "players": ("range(2, 5)", "4", "class Zoo", "players must be a range"),
    "taken": ('id = "bad"', 'id = "tobago"', "class Zoo", "already has the id"),
}


@pytest.mark.parametrize(("old", "new", "at", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_broken_game_is_named_and_the_rest_load(old, new, at, cause, tmp_path):
    file = write_game(tmp_path, "bad", (old, new)) / "game.py"
    write_game(tmp_path, "good")
    ludoteca.add_games(tmp_path)
    (fault,) = load_faults()
    assert fault[:2] == (file, line_of(file, at))
    assert cause in fault.cause
    with pytest.warns(UserWarning, match="game.py"):
        assert {"good", "tobago"} <= {entry.id for entry in ludoteca.catalogue()}


def test_a_broken_message_is_named_and_windows_files_are_read(tmp_path):
    for game, messages in (("bad", "title = A\nlog-draw { $seat }"), ("good", "title = Día\r\n")):
        (text := write_game(tmp_path, game) / "text").mkdir()
        (text / "ES.ftl").write_bytes(messages.encode("utf-8-sig"))
    ludoteca.add_games(tmp_path)
    assert [fault[:2] for fault in load_faults()] == [(tmp_path / "bad/text/ES.ftl", 2)]
    assert GuideCollection().titles["good"].in_language("en").guide.title == "Día"


def test_a_broken_guide_gives_way_to_the_default_one(tmp_path):
    (guides := add_game(tmp_path) / "guides").mkdir()
    (guides / "guide.en.md").write_text("---\ntitle: Zoo\n---\n")
    collection = GuideCollection()
    assert {fault.file.name for fault in collection.faults} == {"guide.en.md"}
    assert collection.titles["zoo"].in_language("es").guide.summary.startswith("Collect animals")


def test_a_folder_with_no_game_is_refused(tmp_path):
    with pytest.raises(ValueError, match=r"no game\.py"):
        ludoteca.add_games(tmp_path)
    assert "zoo" not in game_ids()


def test_an_entry_point_adds_a_game(tmp_path):
    write_game(tmp_path, "zoo")
    (info := tmp_path / "zoo-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: zoo\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[ludoteca.games]\nzoo = zoo.game\nlost = lost.game\n")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    done = command("play", "zoo", "--seats", "random,random", env=os.environ | {"PYTHONPATH": path})
    assert done.returncode == 0, done.stderr


def test_new_writes_a_short_game_and_never_over_another(tmp_path):
    assert command("games", "new", "My-Game", cwd=tmp_path).returncode == 0
    files = {file.name: file.read_text() for file in (tmp_path / "my-game").iterdir()}
    assert files.keys() == {"game.py", "test_game.py", "pyproject.toml"}
    assert sum(text.count("\n") for text in files.values()) < 150
    assert "My game" in command("games", "--games", tmp_path).stdout
    for refused in ("my-game", "tobago", "../up", "two words"):
        assert command("games", "new", refused, cwd=tmp_path).returncode == 2


def test_the_arena_s_workers_find_the_game():
    flags = ("--games", EXAMPLES, "--games", 2, "--jobs", 2, "--bots", "random,random")
    assert "lanterns: 2 games" in command("arena", "lanterns", *flags).stdout


def test_a_table_whose_game_is_absent_says_so_and_is_kept(serve, tmp_path):
    file = write_game(tmp_path / "games") / "game.py"
    server, rules = serve("--games", file.parent), file.read_text()
    table = server.table("zoo")
    table.move(0, "draw deck")
    server.stop()
    file.write_text("broken(")
    server.start()
    assert server.http.get("/en/").is_success
    assert any(f"{file}:1: error" in line for line in server.output)
    assert "“zoo”, which is not installed" in server.http.get(f"/en/tables/{table.id}").text
    server.stop()
    file.write_text(rules)
    server.start()
    assert table.read()["to_move"] == [1]


@pytest.mark.long
def test_reload_picks_up_an_edit(tmp_path):
    file = write_game(tmp_path) / "game.py"
    line = [sys.executable, "-m", "ludoteca", "serve", "--games", "zoo", "--reload", "--port", "0"]
    with subprocess.Popen(line, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[3]
            file.write_text(file.read_text().replace("Collect animals", "Gather beasts"))
            assert address in process.stdout.readline()
            wait_for(lambda: "Gather beasts" in httpx.get(f"{address}en/", trust_env=False).text)
        finally:
            process.send_signal(signal.SIGTERM)
    with pytest.raises(httpx.ConnectError):
        httpx.get(address, trust_env=False)
