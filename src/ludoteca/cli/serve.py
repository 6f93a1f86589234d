"""`ludoteca serve`."""

import logging
import os
from pathlib import Path
from typing import Annotated

import typer

from ludoteca.cli.common import err, fail, out, plain_errors
from ludoteca.cli.stories import faults_of
from ludoteca.files.stories import STORIES_VARIABLE, own_stories

_EVERYWHERE = "0.0.0.0"


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on; 127.0.0.1 by default.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on this network in.")
    ] = False,
    data: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the SQLite file is kept.")
    ] = Path("ludoteca-data"),
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="A database to use instead.")
    ] = None,
    guides: Annotated[Path | None, typer.Option(metavar="DIR", help="Your own guides.")] = None,
    stories: Annotated[Path | None, typer.Option(metavar="DIR", help="Your own stories.")] = None,
) -> None:
    """Run the site."""
    # Imported here so that the other commands start quickly.
    import segno

    from ludoteca.guides.shelf import Shelf
    from ludoteca.tables.croupier import BOT_PACE, Croupier
    from ludoteca.tables.hall import Hall
    from ludoteca.tables.store import Store, StoreError
    from ludoteca.web import server
    from ludoteca.web.app import create_app
    from ludoteca.web.site import Site

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    host = host or (_EVERYWHERE if lan else "127.0.0.1")
    try:
        listener = server.listen(host, port)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        fail(f"Cannot listen on {host} port {port}: {cause}. Try another --host or --port.")
    port = listener.getsockname()[1]
    with plain_errors():
        pace = float(os.environ.get("LUDOTECA_BOT_PACE", BOT_PACE))
        speed = float(os.environ.get("LUDOTECA_CLOCK_SPEED", 1))
        if not speed > 0:
            raise ValueError(f"LUDOTECA_CLOCK_SPEED is a number above 0, not {speed}.")
        if stories:
            # Set before any game is loaded, and passed on to the bots' processes.
            os.environ[STORIES_VARIABLE] = str(stories.absolute())
        story_faults = [fault for folder in own_stories() for fault in faults_of(folder)]
        shelf = Shelf(guides)
        if database is None:
            data.mkdir(parents=True, exist_ok=True)
    for fault in shelf.faults + story_faults:
        err.print(str(fault), style="yellow")
    try:
        store = Store(database or data / "ludoteca.sqlite3")
    except StoreError as error:
        fail(error)

    lan_host = server.lan_address() if host == _EVERYWHERE else host if lan else None
    lan_origin = server.origin(lan_host, port) if lan_host else ""

    def announce() -> None:
        here = server.origin("127.0.0.1" if host == _EVERYWHERE else host, port)
        out.print(f"Ludoteca is at {here}/ (Ctrl-C stops it)", style="bold")
        if lan_origin:
            out.print(f"On this network: {lan_origin}/")
            if out.is_terminal:
                segno.make(lan_origin, micro=False).terminal(compact=True)
        elif lan:
            err.print("This machine has no address on a network, so no other device can reach it.")

    server.run(
        create_app(Site(shelf, Hall(store, Croupier(pace, speed)), lan_origin)), listener, announce
    )
