"""`ludoteca train`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from filelock import FileLock, Timeout
from rich.progress import Progress

from ludoteca.bots.beam import BeamSearch
from ludoteca.bots.cores import usable_cores
from ludoteca.cli import common
from ludoteca.cli.values import not_blank, parse_number
from ludoteca.engine.chance import make_key
from ludoteca.engine.moment import begin
from ludoteca.files.writing import make_folder
from ludoteca.games import find_game
from ludoteca.kit.definition import GameDefinition

if TYPE_CHECKING:
    from ludoteca.training.run import TrainingRun, Trial
    from ludoteca.training.self_play import Settings

_INTERRUPTED_EXIT_CODE = 130
_LEVELS = ("easy", "normal", "hard")


def train(
    game: common.GameId,
    rounds: Annotated[int, typer.Option(min=1, help="Rounds of self-play and fitting.")] = 20,
    round_games: Annotated[int, typer.Option(min=1, help="Games in each round.")] = 100,
    trial: Annotated[
        int, typer.Option(min=0, metavar="DEALS", help="Deals to play against the present bot.")
    ] = 100,
    players: Annotated[
        str | None, typer.Option(metavar="2,3", help="Player counts to take in turn; all of them.")
    ] = None,
    option: common.TableOptions = None,
    level: Annotated[str, typer.Option(help="The bot that plays itself.")] = "hard",
    effort: Annotated[float, typer.Option(help="Scales its work.")] = 0.005,
    trial_effort: Annotated[float, typer.Option(help="The effort of `hard` in the trial.")] = 0.01,
    explore: Annotated[float, typer.Option(help="The share of moves made at random.")] = 0.03,
    noise: Annotated[float, typer.Option(help="Points by which a seat likes some moves.")] = 0.0,
    lookahead: Annotated[float, typer.Option(help="The lambda of TD(lambda).")] = 0.8,
    reuse: Annotated[int, typer.Option(min=1, help="How often a game is learned from.")] = 8,
    decay: Annotated[float, typer.Option(help="The weight decay, against overfitting.")] = 0.7,
    rate: Annotated[float, typer.Option(help="The learning rate.")] = 0.0015,
    batch: Annotated[int, typer.Option(min=1, help="Games in each step of fitting.")] = 4,
    others: Annotated[float, typer.Option(help="The weight of seats that did not move.")] = 1.0,
    seed: Annotated[int, typer.Option(help="The same seed gives the same network.")] = 0,
    folder: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Holds the run, to resume it; ludoteca-training/ID."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes; one a core by default.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    games: common.GameFolders = None,
) -> None:
    """Improve a game's bots by self-play, and keep the new network if it beats the old."""
    # Imported here so that the other commands start quickly.
    from ludoteca.training.run import TrainingRun
    from ludoteca.training.self_play import Settings

    common.load_games(games)
    with common.exit_on_error():
        not_blank("--scheduler", scheduler)
        definition = find_game(game.lower())
        if level.lower() not in _LEVELS:
            raise ValueError(f"--level is one of {', '.join(_LEVELS)}, not {level!r:.40}.")
        for flag, share in (
            ("--explore", explore),
            ("--lookahead", lookahead),
            ("--others", others),
        ):
            parse_number(flag, share, 0, 1)
        for flag, amount in (("--effort", effort), ("--trial-effort", trial_effort)):
            parse_number(flag, amount, 1e-6, 1e6)
        for flag, amount in (("--decay", decay), ("--noise", noise)):
            parse_number(flag, amount, 0, 100)
        parse_number("--rate", rate, 1e-6, 1)
        if noise and not isinstance(definition.learner()[1], BeamSearch):
            raise ValueError(f"--noise needs a `BeamSearch`, which {definition.id} does not use.")
        options, counts = common.table_options(definition, option), _counts(definition, players)
        for count in counts:
            begin(definition, count, make_key(0), options)
        how = level.lower(), effort, explore, lookahead, reuse, decay, rate, batch, noise, others
        settings = Settings(definition.id, counts, options, seed, round_games, *how)
        file = definition.learner()[0].file
        if trial and not os.access(file.parent, os.W_OK):
            raise ValueError(f"The network belongs in {file.parent}, which you cannot write to.")
        make_folder(folder := folder or Path("ludoteca-training", definition.id))
        try:
            with FileLock(folder / "lock", timeout=0):
                run = TrainingRun(settings, folder, jobs or usable_cores(), scheduler)
                result = _run_with_progress(run, settings, rounds, trial, trial_effort)
                if result.is_won:
                    run.install(result, trial_effort)
        except Timeout:
            raise ValueError(f"Another run is using {folder}.") from None
        except KeyboardInterrupt:
            common.err.print("Stopped. The same command goes on from the last whole round.")
            raise typer.Exit(_INTERRUPTED_EXIT_CODE) from None
    if result.is_won:
        common.out.print(f"The new network is better. {result} It is now {file}.")
    elif trial:
        common.out.print(f"The new network is not clearly better, so it is not kept. {result}")
        common.out.print("To go on, run the same command with more --rounds.")
    else:
        common.out.print("There was no trial, so the game's bots are as they were.")


def _counts(definition: GameDefinition, typed: str | None) -> tuple[int, ...]:
    """Parse `--players`. By default rivals play at every count from two up, and a team at all."""
    if typed is None:
        rules = definition.rules
        return tuple(n for n in rules.players if n > 1 or rules.cooperative) or (1,)
    if not all(word.isdecimal() for word in common.split_list(typed)):
        raise ValueError(f"--players is a list of counts, such as 2,3, not {typed!r:.40}.")
    return tuple(map(int, common.split_list(typed)))


def _run_with_progress(
    run: "TrainingRun", settings: "Settings", rounds: int, deals: int, effort: float
) -> "Trial":
    """Play the rounds that are left and then the trial, with a line for each round."""
    from ludoteca.training.run import Trial

    err, size = common.err, settings.round_games
    if run.rounds:
        err.print(f"Going on after round {run.rounds}.")
    with Progress(console=err, transient=True, disable=not err.is_terminal) as progress:
        task = progress.add_task("Self-play", total=rounds * size, completed=run.rounds * size)
        while run.rounds < rounds:
            error = run.play_round(lambda count: progress.advance(task, count))
            err.print(f"Round {run.rounds} of {rounds}: its forecasts were out by {error:.3f}.")
        played = run.trial_deals(deals, effort)
        return Trial(list(progress.track(played, total=deals, description="Trial")))
