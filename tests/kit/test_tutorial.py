"""The tutorial is followed block by block, and the kit's names are all documented."""

import re
import shlex
from importlib import import_module

import pytest

import ludoteca
from tests.support import ROOT, Server, command

MANUAL = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
BLOCKS = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
MODULES = ["", ".table", ".shapes", ".text", ".bots", ".observations", ".tool_pages", ".files"]


def apply_diff(file, diff):
    lines, text = diff.splitlines(keepends=True), file.read_text(encoding="utf-8")
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    assert text.count(old) == 1, old
    file.write_text(text.replace(old, new), encoding="utf-8")


def run_line(line, folder):
    arguments = shlex.split(line, comments=True)[1:]
    if arguments[0] == "serve":
        # The last is started by the test, on loopback.
        return
    # Fewer games than a reader plays.
    arguments += {"check": ["--plays", 6], "zoo": ["--games", 4, "--jobs", 1]}.get(arguments[1], [])
    done = command(*arguments, cwd=folder)
    assert done.returncode == ("finds a fault" in line), done.stdout + done.stderr
    assert ("A leak through the log" in done.stdout) == ("finds a fault" in line)


def test_the_tutorial_leads_from_an_empty_folder_to_a_table_for_friends(tmp_path, own_games):
    for kind, body in BLOCKS.findall(MANUAL.partition("\n## Reference")[0]):
        if kind == "sh":
            for line in body.splitlines():
                run_line(line, tmp_path)
        elif kind == "diff":
            apply_diff(tmp_path / "zoo" / "game.py", body)
        else:
            file = tmp_path / body.splitlines()[0].removeprefix("# ")
            file.parent.mkdir()
            file.write_text(body, encoding="utf-8")
    assert "hand_limit=5" in (tmp_path / "zoo.html").read_text(encoding="utf-8")

    server = Server(tmp_path, "--games", "zoo")
    try:
        for lang in ("en", "es"):
            for page in ("", "games/zoo", "games/zoo/rules"):
                assert "Pocket Zoo" in server.http.get(f"/{lang}/{page}").text
        invite = server.table("zoo", ["human", "open"]).opened["invite"]
        assert "Pocket Zoo" in server.http.get(invite, follow_redirects=True).text
        table = server.table("zoo", ["human", "human", "bot:easy"])
        table.play_until(lambda state: False)
        assert table.read()["result"]
    finally:
        server.stop()
    assert server.logged_errors() == []


@pytest.mark.parametrize("page", ["adding-a-game", "kit"])
def test_the_reference_s_table_can_be_pasted_into_the_new_game(page, tmp_path, own_games):
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    (code,) = (body for _, body in BLOCKS.findall(text) if "class Table" in body)
    command("games", "new", "zoo", cwd=tmp_path)
    with (tmp_path / "zoo" / "game.py").open("a", encoding="utf-8") as file:
        file.write(
            f"{code}\nDEFINITION = kit.GameDefinition(rules=(R := ZooRules()), renderer=Table(R))"
        )
    ludoteca.add_games(tmp_path)
    assert ("#2b1d3a" if "cloth" in code else 'width="64"') in ludoteca.start("zoo").to_svg(0)


@pytest.mark.parametrize("module", MODULES)
def test_every_name_of_the_kit_is_documented(module):
    documented = re.findall(r"`(\w+)", (ROOT / "docs" / "kit.md").read_text(encoding="utf-8"))
    assert set(import_module(f"ludoteca.kit{module}").__all__) - set(documented) == set()
