"""What the commands share: their output, their errors and the --option flag."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from rich.console import Console

from ludoteca.box import Box
from ludoteca.engine.options import Value, read_options

# File names and guides' text are printed as they are, never read as markup.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)

GameId = Annotated[str, typer.Argument(metavar="ID", help="A game's id: see 'ludoteca games'.")]
TableOptions = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="NAME=VALUE", help="A table option. Repeatable."),
]
Language = Annotated[str, typer.Option(help="en or es.")]


def setting(name: str, help: str, **more: Any) -> Any:
    """A flag that an environment variable can set too."""
    variable = f"LUDOTECA_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=help, **more)


DATA, SQLITE_FILE = Path("ludoteca-data"), "ludoteca.sqlite3"
Data = Annotated[Path, setting("data", "Where the SQLite file is kept.", metavar="DIR")]
Database = Annotated[str | None, setting("database", "A database to use instead.", metavar="URL")]


def fail(cause: object) -> NoReturn:
    err.print(f"Error: {cause}", style="red")
    raise typer.Exit(2)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Bad input ends the command with its cause, not a traceback."""
    try:
        yield
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else error)
    except ValueError as error:
        fail(error)


def table_options(box: Box, typed: list[str] | None) -> dict[str, Value]:
    pairs = [text.partition("=") for text in typed or []]
    for name, equals, _ in pairs:
        if not equals:
            raise ValueError(f"An option is written NAME=VALUE, not {name!r}.")
    return read_options(box.rules.options, {name.strip().lower(): text for name, _, text in pairs})


def listed(text: str) -> list[str]:
    return [word.strip().lower() for word in text.split(",")]
