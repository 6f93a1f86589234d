"""`ludoteca join`."""

import secrets
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from ludoteca.bots import bot as built_in_bot
from ludoteca.bots.entrants import Entrant, describe_error, import_bot_class, make_bot, read_entrant
from ludoteca.cli.common import GameFolders, err, exit_on_error, load_games, out
from ludoteca.cli.values import parse_number
from ludoteca.engine.match import Match

_LONGEST_NAME = 24


def join(
    link: Annotated[
        str,
        typer.Argument(
            metavar="LINK", envvar="LUDOTECA_LINK", help="A seat's link, or an invitation."
        ),
    ],
    bot: Annotated[str, typer.Option(help="A class of yours or a level: 'mine:Bot(depth=3)'.")],
    name: Annotated[str | None, typer.Option(help="Its name, with an invitation.")] = None,
    seat: Annotated[
        int | None, typer.Option(min=0, help="The open seat to take, counted from 0.")
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, help="The bot's own seed.")] = None,
    patience: Annotated[
        float, typer.Option(metavar="SECONDS", help="How long the site may be down.")
    ] = 3600.0,
    games: GameFolders = None,
) -> None:
    """Seat a bot at a live table, and play until the game ends."""
    # Imported here so that the other commands start quickly.
    from ludoteca.remote.client import TableClient, read_link
    from ludoteca.remote.seat import accept_invitation, play_seat

    load_games(games)
    with exit_on_error():
        parse_number("--patience", patience, 0, 1e9)
        client, entrant = TableClient(read_link(link), patience, err.print), read_entrant(bot)
        # First, so that a bot that cannot be made takes nobody's seat.
        choose = _load(entrant, secrets.randbits(32) if seed is None else seed)
        if not client.link.token:
            own_name = entrant.name.rpartition(":")[2][:_LONGEST_NAME]
            accept_invitation(client, name or own_name, seat)
            err.print("To go on after a stop, give this link. Whoever has it holds the seat:")
            err.print(f"{client.link.page}#seat={client.link.token}")
        held = client.call()["seat"]
        if seat not in (None, held):
            raise ValueError(f"This link is for seat {held}, not seat {seat}.")
        err.print(f"Playing seat {held} at {client.link.page}")
        result = play_seat(client, choose)["result"]
    ending = result["outcome"]
    if ending in ("won", "drawn") and result["winners"] and held not in result["winners"]:
        ending = "lost"
    out.print(f"Seat {held}: {ending}. Scores: {', '.join(map(str, result['scores']))}.")


def _load(entrant: Entrant, seed: int) -> Callable[[Match, int], object]:
    """Make the bot, and return a `choose` that turns its exceptions into ValueError."""
    if not entrant.is_custom:
        return built_in_bot(entrant.name, seed, **entrant.arguments).choose
    # Last, so that none of the user's files can hide a module that Ludoteca has yet to import.
    sys.path.append(str(Path.cwd()))
    try:
        made = make_bot(import_bot_class(entrant.name), entrant.arguments, seed)
    except Exception as error:
        cause = describe_error(error)
        raise ValueError(f"The bot {entrant.name!r} cannot be loaded. {cause}") from None

    def choose(match: Match, seat: int) -> object:
        try:
            return made.choose(match, seat)
        except Exception as error:
            raise ValueError(f"The bot crashed. {describe_error(error)}") from None

    return choose
