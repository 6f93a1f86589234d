"""`ludoteca games`, which lists the games, writes a new one and checks one."""

import keyword
import sys
from pathlib import Path
from string import Template
from typing import Annotated

import typer
from rich.table import Table

from ludoteca.cli.common import GameFolders, err, exit_on_error, load_games, out, print_load_faults
from ludoteca.conformance.runner import DEFAULT_GAMES, check_game
from ludoteca.files.faults import Fault
from ludoteca.games import all_games, find_game, game_ids, is_built_in
from ludoteca.kit.declarations import ID_FORM, is_game_id
from ludoteca.kit.definition import GameDefinition
from ludoteca.loading import game_files, load_file

_TEMPLATES = Path(__file__).parent / "new_game"

app = typer.Typer(help="List the games, write a new one, or check one.")


@app.callback(invoke_without_command=True)
def games(context: typer.Context, folders: GameFolders = None) -> None:
    """List the games, with their player counts and options."""
    if context.invoked_subcommand:
        return
    load_games(folders)
    table = Table(box=None, pad_edge=False)
    table.add_column("Id", no_wrap=True)
    for heading in ("Title", "Players", "Options (default first)"):
        table.add_column(heading, overflow="fold")
    with exit_on_error():
        definitions = all_games()
    for game in definitions:
        options = (
            f"{option.name}={'|'.join(map(str, dict.fromkeys((option.default, *option.values))))}"
            for option in game.rules.options
        )
        counts = dict.fromkeys((game.rules.players[0], game.rules.players[-1]))
        title = game.narrator.translations.say("en")("title")
        table.add_row(game.id, title, "-".join(map(str, counts)), "\n".join(options))
    out.print(table, soft_wrap=False)
    print_load_faults()


@app.command()
def new(game: Annotated[str, typer.Argument(metavar="ID", help="Such as my-game.")]) -> None:
    """Write a small working game into the folder ./ID."""
    game = game.lower()
    folder, package = Path(game), game.replace("-", "_")
    with exit_on_error():
        if not is_game_id(game):
            raise ValueError(f"An id is {ID_FORM}, not {game!r}.")
        if game in game_ids():
            raise ValueError(f"There is already a game {game!r}.")
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise ValueError(f"{folder} already exists, and is left as it was.")
        if keyword.iskeyword(package) or package in {*sys.stdlib_module_names, "ludoteca"}:
            package += "_game"
        names = {"id": game, "package": package, "name": game.title().replace("-", "")}
        folder.mkdir(exist_ok=True)
        for template in _TEMPLATES.glob("*.template"):
            text = Template(template.read_text(encoding="utf-8")).substitute(names)
            (folder / template.stem).write_text(text, encoding="utf-8")
    out.print(f"Wrote a game into {folder}. Its rules are in {folder / 'game.py'}. Next:")
    out.print(f"  ludoteca serve --games {folder} --reload\n  ludoteca games check {folder}")


@app.command()
def check(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A game's folder, or one of them.")],
    plays: Annotated[int, typer.Option(min=1, help="Random games to play.")] = DEFAULT_GAMES,
    seed: Annotated[int, typer.Option(help="The first game's seed.")] = 0,
) -> None:
    """Look for leaks, dead ends and other faults. Exits with 1 if there is any."""
    load_games([folder])
    loaded = [load_file(file.resolve()) for file in game_files(folder.expanduser())]
    if not all([_check_one(game, plays, seed) for game in loaded]):  # noqa: C419
        raise typer.Exit(1)


def _check_one(game: GameDefinition | Fault, plays: int, seed: int) -> bool:
    """Print what is wrong with a game, and tell whether it passed."""
    # Imported here so that the other commands start quickly.
    from ludoteca.guides.collection import load_built_in

    if isinstance(game, Fault):
        out.print(str(game), style="red")
        return False
    if is_built_in(game.id) or find_game(game.id) is not game:
        out.print(f"{game.id}: another game already has this id.", style="red")
        return False
    with err.status(f"Checking {game.id}"):
        failures, faults = check_game(game.id, plays, seed), load_built_in(game).faults
    for failure in failures:
        out.print(f"{game.id}: {failure}\n")
    for fault in faults:
        out.print(str(fault))
    if count := len(failures) + sum(not fault.warning for fault in faults):
        out.print(f"{game.id}: {count} {'fault' if count == 1 else 'faults'}.", style="red")
    else:
        out.print(f"{game.id}: no faults found.", style="green")
    return not count
