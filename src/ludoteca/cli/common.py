"""What the commands share: their output, their errors and the --option flag."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, NoReturn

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
