"""`ludoteca games`, `play` and `replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from ludoteca.bots import Bot, bot
from ludoteca.box import box_of
from ludoteca.cli.common import (
    GameId,
    Language,
    TableOptions,
    err,
    listed,
    out,
    plain_errors,
    table_options,
)
from ludoteca.engine.carry import BadCarry
from ludoteca.engine.game import Json
from ludoteca.engine.match import Match, moment_of
from ludoteca.engine.moment import Moment
from ludoteca.engine.refusals import IllegalAction
from ludoteca.games import find_box
from ludoteca.library import catalogue, from_json, start
from ludoteca.words import Say


def games() -> None:
    """List the games, with their player counts and options."""
    table = Table(box=None, pad_edge=False)
    table.add_column("Id", no_wrap=True)
    for heading in ("Title", "Players", "Options (default first)"):
        table.add_column(heading, overflow="fold")
    for entry in catalogue():
        options = (
            f"{name}={'|'.join(map(str, dict.fromkeys((option.default, *option.values))))}"
            for name, option in entry.options.items()
        )
        players = "-".join(map(str, dict.fromkeys((entry.players[0], entry.players[-1]))))
        table.add_row(entry.id, entry.title, players, "\n".join(options))
    out.print(table, soft_wrap=False)


def play(
    game: GameId,
    seats: Annotated[
        str | None, typer.Option(help="'human' or a bot level for each seat: human,hard.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat a deal.")] = None,
    option: TableOptions = None,
    lang: Language = "en",
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the record here.")] = None,
    carry: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Go on with a campaign, from a finished record or a carry."
        ),
    ] = None,
) -> None:
    """Play in the terminal, by default against normal bots."""
    with plain_errors():
        box = find_box(game.lower())
        say = box.voice.lexicon.say(lang)
        kinds = listed(seats) if seats else ["human", *["normal"] * (box.rules.players[0] - 1)]
        bots = [None if kind == "human" else bot(kind.removeprefix("bot:"), seed) for kind in kinds]
        match = start(box.id, len(bots), seed, carry=_carried(carry), **table_options(box, option))
        _keep(match, save)
    humans = [seat for seat, player in enumerate(bots) if player is None]
    reader = humans[0] if len(humans) == 1 else None
    _print_log(moment_of(match), reader, say)
    while match.result is None:
        before = moment_of(match)
        if not _take_turn(match, bots, say):
            return
        for moment in moment_of(match).history()[before.number + 1 :]:
            _print_log(moment, reader, say)
        with plain_errors():
            _keep(match, save)
    _print_table(moment_of(match), reader, say)
    if save and match.result.carry:
        out.print(say("terminal-go-on", file=str(save)))


def _carried(file: Path | None) -> Json | None:
    if file is None:
        return None
    text = file.read_bytes()
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise BadCarry(f"{file} does not hold a JSON object")
    if "frames" not in data:
        return data
    result = from_json(text).result
    if not result or not result.carry:
        raise BadCarry(f"the game in {file} {'hands nothing on' if result else 'is not over'}")
    return result.carry


def _keep(match: Match, file: Path | None) -> None:
    if file:
        # Written beside it and then renamed, so that an interruption leaves a whole record.
        draft = file.with_name(f"{file.name}.part")
        draft.write_text(match.to_json(), encoding="utf-8")
        draft.replace(file)


def _take_turn(match: Match, bots: list[Bot | None], say: Say) -> bool:
    """One action by a bot or a person; False if the person leaves."""
    seat, moment = match.to_move[0], moment_of(match)
    if player := bots[seat]:
        match.play(seat, player.choose(match, seat))
        return True
    actions, glance = match.actions(seat), box_of(moment).glance(moment, seat, say)
    _print_table(moment, seat, say)
    for number, action in enumerate(actions, 1):
        out.print(f"{number:>3}. {action:<26} {glance.label(action)}")
    while True:
        try:
            typed = " ".join(out.input(f"{say('terminal-prompt')} ", markup=False).lower().split())
        except EOFError:
            return False
        if typed in ("quit", "q"):
            return False
        try:
            if typed == "undo":
                last = moment.seat
                match.undo(seat if last is None or bots[last] else last)
            else:
                match.play(seat, {str(n): a for n, a in enumerate(actions, 1)}.get(typed, typed))
        except IllegalAction as refused:
            err.print(refused.explain(say.lang), style="red")
        else:
            return True


def _print_log(moment: Moment, seat: int | None, say: Say) -> None:
    for entry in moment.heard_by(seat):
        out.print(f"{moment.number:>4}  {box_of(moment).voice.line(entry, say)}", style="cyan")


def _print_table(moment: Moment, seat: int | None, say: Say) -> None:
    out.print(f"\n{Match(moment).describe(seat, say.lang)}")
    if result := moment.result:
        scores = ", ".join(f"{say.name(seat)} {score}" for seat, score in enumerate(result.scores))
        out.print(f"{box_of(moment).voice.headline(result, say)} ({scores})", style="bold")


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, as saved or downloaded.")],
    seat: Annotated[
        int | None, typer.Option(help="See it as this seat did; a spectator by default.")
    ] = None,
    lang: Language = "en",
    boards: Annotated[
        bool, typer.Option("--boards", help="Show the table after every move.")
    ] = False,
) -> None:
    """Tell a recorded game, move by move."""
    with plain_errors():
        match = from_json(file.read_bytes())
        match.view(seat)
        last = moment_of(match)
        say = box_of(last).voice.lexicon.say(lang)
    for moment in last.history():
        _print_log(moment, seat, say)
        if boards or moment is last:
            _print_table(moment, seat, say)
