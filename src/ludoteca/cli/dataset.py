"""`ludoteca dataset`."""

from itertools import chain
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track

from ludoteca.cli import common
from ludoteca.dataset.sources import files_in, games_in


def dataset(
    records: Annotated[
        list[Path],
        typer.Argument(metavar="RECORDS", help="An arena's --records, games, or folders."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The Parquet file to write.")],
    games: common.GameFolders = None,
) -> None:
    """Turn records into a Parquet table with a row for each decision."""
    try:
        from ludoteca.dataset.parquet import write_dataset
    except ModuleNotFoundError as missing:
        common.fail(missing)
    common.load_games(games)
    with common.exit_on_error():
        stored = chain.from_iterable(map(games_in, files_in(records)))
        is_hidden = not common.err.is_terminal
        shown = track(stored, "Reading", console=common.err, transient=True, disable=is_hidden)
        totals = write_dataset(shown, out)
    count = "1 game" if totals.games == 1 else f"{totals.games:,} games"
    common.out.print(f"Wrote {totals.rows:,} decisions of {count} to {out}.")
    if totals.left_out:
        common.err.print(
            f"Left out {totals.left_out:,} moves of older rules that today's rules do not offer."
        )
