"""`ludoteca serve`."""

import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from ludoteca.cli.common import (
    DATA,
    SQLITE_FILE,
    Data,
    Database,
    err,
    fail,
    out,
    plain_errors,
    setting,
)
from ludoteca.cli.stories import faults_of
from ludoteca.files.stories import STORIES_VARIABLE, own_stories

_EVERYWHERE = "0.0.0.0"
_NO_CONTACT = "mailto:nobody@example.org"


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"


class LogFormat(StrEnum):
    JSON = "json"
    TEXT = "text"


def serve(
    host: Annotated[str | None, setting("host", "Where to listen; 127.0.0.1 by default.")] = None,
    port: Annotated[int, setting("port", "0 picks a free one.", min=0, max=65535)] = 8000,
    lan: Annotated[bool, setting("lan", "Let other devices on this network in.")] = False,
    data: Data = DATA,
    database: Database = None,
    guides: Annotated[Path | None, setting("guides", "Your own guides.", metavar="DIR")] = None,
    stories: Annotated[Path | None, setting("stories", "Your own stories.", metavar="DIR")] = None,
    password: Annotated[str | None, setting("password", "Needed to start a table.")] = None,
    proxies: Annotated[
        str, setting("proxies", "Addresses whose X-Forwarded headers are believed.")
    ] = "127.0.0.1,::1",
    limits: Annotated[
        float, setting("limits", "Multiplies the limits on rates and connections.", min=0.001)
    ] = 1.0,
    max_tables: Annotated[int, setting("max-tables", "The most to store.", min=1)] = 200_000,
    expire_days: Annotated[
        float, setting("expire-days", "How long a table that was never started is kept.", min=0)
    ] = 30,
    contact: Annotated[
        str, setting("contact", "A mailto: or https: address, for the push services.")
    ] = _NO_CONTACT,
    push_service: Annotated[
        list[str] | None, setting("push-service", "One more to trust.", metavar="ORIGIN")
    ] = None,
    log_level: Annotated[
        LogLevel, setting("log-level", "debug adds every request.", case_sensitive=False)
    ] = LogLevel.INFO,
    log_format: Annotated[
        LogFormat | None,
        setting("log-format", "text on a terminal, else json.", case_sensitive=False),
    ] = None,
) -> None:
    """Run the site."""
    # Imported here so that the other commands start quickly.
    import segno

    from ludoteca.guides.shelf import Shelf
    from ludoteca.tables.database import StoreError
    from ludoteca.tables.hall import Hall
    from ludoteca.tables.settings import Settings
    from ludoteca.tables.store import Store
    from ludoteca.web import server
    from ludoteca.web.app import create_app
    from ludoteca.web.limits import Limits
    from ludoteca.web.logs import start_logging
    from ludoteca.web.site import Site

    start_logging(
        log_level, as_json=log_format == "json" if log_format else not sys.stderr.isatty()
    )
    host = host or (_EVERYWHERE if lan else "127.0.0.1")
    try:
        listener = server.listen(host, port)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        fail(f"Cannot listen on {host} port {port}: {cause}. Try another --host or --port.")
    port = listener.getsockname()[1]
    with plain_errors():
        settings = Settings(
            faults=data / "faults",
            bot_pace=_number("LUDOTECA_BOT_PACE", 0.9, least=0),
            clock_speed=_number("LUDOTECA_CLOCK_SPEED", 1, least=0.001),
            max_tables=max_tables,
            expire_days=expire_days,
            contact=contact,
            push_services=tuple(origin.rstrip("/").lower() for origin in push_service or ()),
        )
        if not contact.startswith(("mailto:", "https://")):
            raise ValueError(f"--contact begins with mailto: or https://, unlike {contact!r}.")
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
        store = Store(database or data / SQLITE_FILE)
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

    site = Site(shelf, Hall(store, settings), Limits(limits, password), lan_origin)
    server.run(create_app(site), listener, proxies, announce)


def _number(variable: str, default: float, least: float) -> float:
    text = os.environ.get(variable, default)
    try:
        if float(text) >= least:
            return float(text)
    except ValueError:
        pass
    raise ValueError(f"{variable} is a number from {least} up, not {text!r}.")
