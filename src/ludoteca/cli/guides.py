"""`ludoteca guides`."""

from pathlib import Path
from typing import Annotated

import typer

from ludoteca.cli.common import out

app = typer.Typer(help="Work with guides.", no_args_is_help=True)


@app.command()
def check(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Guides, or folders of them.")
    ],
) -> None:
    """Name the file, line and cause of every fault. Exits with 1 if any is an error."""
    # Imported here so that the other commands start quickly.
    from ludoteca.guides.shelf import check_guides

    checked, faults = check_guides(paths)
    for fault in faults:
        out.print(str(fault), style="yellow" if fault.warning else "red")
    errors = sum(not fault.warning for fault in faults)
    out.print(f"Guides checked: {checked}. Errors: {errors}. Warnings: {len(faults) - errors}.")
    raise typer.Exit(1 if errors else 0)
