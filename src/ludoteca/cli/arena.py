"""`ludoteca arena`."""

import json
import os
from typing import Annotated

import typer
from rich.progress import track
from rich.table import Table

from ludoteca.bots.arena import Contest, check, play_all, summarise
from ludoteca.cli.common import GameId, TableOptions, err, listed, out, plain_errors, table_options
from ludoteca.engine.game import Json
from ludoteca.games import find_box


def arena(
    game: GameId,
    bots: Annotated[
        str, typer.Option(help="One level for each seat: hard,easy.")
    ] = "normal,random",
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 100,
    effort: Annotated[float, typer.Option(help="Scales the bots' work.")] = 1.0,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes; one a core by default.")
    ] = None,
    option: TableOptions = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")] = False,
) -> None:
    """Play bots against each other, rotating seats."""
    with plain_errors():
        box = find_box(game.lower())
        levels = tuple(listed(bots))
        contest = Contest(box.id, levels, table_options(box, option), (effort,) * len(levels), seed)
        check(contest)
    playing = play_all(contest, games, min(games, jobs or os.cpu_count() or 1))
    played = list(
        track(playing, "Playing", games, console=err, disable=as_json and not err.is_terminal)
    )
    summary = summarise(contest, played)
    if as_json:
        print(json.dumps(summary, indent=2))
    else:
        _print(summary)


def _print(summary: Json) -> None:
    outcomes = ", ".join(f"{count} {outcome}" for outcome, count in summary["outcomes"].items())
    length = f"{summary['mean_moves']} moves on average"
    out.print(f"{summary['game']}: {summary['games']} games ({outcomes}), {length}")
    table = Table("", "Wins", "Win rate", "95% interval", "Mean score", box=None, pad_edge=False)
    for row in summary["bots"] + summary["seats"]:
        name, (low, high) = row.get("bot") or f"seat {row['seat']}", row["interval"]
        table.add_row(
            name,
            f"{row['wins']:g}",
            f"{row['win_rate']:.1%}",
            f"{low:.1%} to {high:.1%}",
            str(row["mean_score"]),
        )
    out.print(table)
