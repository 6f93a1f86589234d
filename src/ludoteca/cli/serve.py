"""`ludoteca serve`."""

import inspect
import os
import socket
import sys
from contextlib import ExitStack
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from ludoteca.cli import values
from ludoteca.cli.common import (
    DATA,
    Data,
    Database,
    GameFolders,
    database_of,
    err,
    exit_on_store_error,
    load_games,
    out,
    setting,
)
from ludoteca.cli.reloading import serve_and_reload
from ludoteca.cli.stories import check_story_folder
from ludoteca.files.stories import STORIES_VARIABLE, custom_story_folders
from ludoteca.files.writing import make_folder
from ludoteca.games import load_faults

_ALL_INTERFACES = "0.0.0.0"
_LOOPBACK = "127.0.0.1,::1"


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
    games: GameFolders = None,
    reload: Annotated[bool, setting("reload", "Start again when a game is edited.")] = False,
    password: Annotated[str | None, setting("password", "Needed to start a table.")] = None,
    proxies: Annotated[
        str, setting("proxies", "Addresses whose X-Forwarded headers are believed.")
    ] = _LOOPBACK,
    metrics_from: Annotated[
        str, setting("metrics-from", "Addresses that may read /metrics.", metavar="LIST")
    ] = _LOOPBACK,
    limits: Annotated[
        float, setting("limits", "Multiplies the limits on rates and connections.")
    ] = 1.0,
    max_tables: Annotated[int, setting("max-tables", "The most to store.", min=1)] = 200_000,
    expire_days: Annotated[
        float, setting("expire-days", "How long an unstarted table is kept; 0 is for ever.")
    ] = 30,
    backups: Annotated[int, setting("backups", "Daily backups to keep; 0 takes none.", min=0)] = 7,
    contact: Annotated[
        str, setting("contact", "A mailto: or https: address, for the push services.")
    ] = "",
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
    load_games(games)
    if reload:
        # The port is tried now, and kept, so that open pages find each new server.
        with exit_on_store_error(), _listen(host or "127.0.0.1", port) as probe:
            port = probe.getsockname()[1]
        serve_and_reload(port, [folder for folder in (guides, stories) if folder])
        return
    # Imported here so that the other commands start quickly.
    import segno

    from ludoteca.guides.collection import GuideCollection
    from ludoteca.players.hosting import note_address
    from ludoteca.storage.backups import Backups
    from ludoteca.storage.locks import locked
    from ludoteca.tables.registry import TableRegistry
    from ludoteca.tables.settings import Settings
    from ludoteca.tables.store import Store
    from ludoteca.web import server
    from ludoteca.web.app import create_app
    from ludoteca.web.lan import lan_address
    from ludoteca.web.limits import Limits
    from ludoteca.web.logs import start_logging
    from ludoteca.web.site import Site

    as_json = log_format == "json" if log_format else not sys.stderr.isatty()
    start_logging(log_level, as_json=as_json)
    known = [*map(str.upper, inspect.signature(serve).parameters), "BOT_PACE", "CLOCK_SPEED", "URL"]
    for warning in values.misspelt_variables(known):
        err.print(warning, style="yellow")
    with exit_on_store_error():
        values.not_blank("--host", host)
        values.not_blank("--password", password)
        where, file = database_of(data, database)
        trusted = [str(network) for network in values.parse_networks("--proxies", proxies)]
        metrics_readers = values.parse_networks("--metrics-from", metrics_from)
        rate_limits = Limits(values.parse_number("--limits", limits, 0.001, 1e9), password)
        settings = Settings(
            faults=data / "faults",
            bot_pace=values.number_from_env("LUDOTECA_BOT_PACE", 0.9, 0, 86_400),
            clock_speed=values.number_from_env("LUDOTECA_CLOCK_SPEED", 1, 0.001, 1e6),
            max_tables=max_tables,
            expire_days=values.parse_number("--expire-days", expire_days, 0, 1e6),
            contact=_checked_contact(contact),
            push_services=tuple(
                values.parse_origin("--push-service", o) for o in push_service or ()
            ),
        )
        host = host or (_ALL_INTERFACES if lan else "127.0.0.1")
        listener = _listen(host, port)
    port = listener.getsockname()[1]
    lan_host = lan_address() if host == _ALL_INTERFACES else host if lan else None
    lan_origin = server.origin(lan_host, port) if lan_host else ""
    here = server.origin("127.0.0.1" if host == _ALL_INTERFACES else host, port)

    def print_addresses() -> None:
        """Print the site's addresses, with a QR code for phones on this network."""
        out.print(f"Ludoteca is at {here}/ (Ctrl-C stops it)", style="bold")
        if lan_origin:
            out.print(f"On this network: {lan_origin}/")
            if out.is_terminal:
                segno.make(lan_origin, micro=False).terminal(compact=True)
        elif lan:
            err.print(
                "This machine has no address that phones are likely to reach: a VPN's or WSL's"
                " does not count. If you know of one, give it as --host."
            )

    with ExitStack() as stack:
        with exit_on_store_error():
            if stories:
                # Set before any game is loaded, and passed on to the bots' processes.
                os.environ[STORIES_VARIABLE] = str(stories.absolute())
            story_faults = [
                fault for folder in custom_story_folders() for fault in check_story_folder(folder)
            ]
            collection = GuideCollection(guides)
            for fault in load_faults() + collection.faults + story_faults:
                err.print(str(fault), style="yellow")
            backup_schedule = Backups(where, data / "backups", backups)
            if file:
                make_folder(file.parent)
                stack.enter_context(locked(file))
            backup_schedule.take_before_upgrade()
            store = Store(where)
            if store.is_empty():
                backup_schedule.preserve_existing()
            with store.transaction() as connection:
                note_address(connection, lan_origin or here)
        site = Site(collection, TableRegistry(store, settings), rate_limits, lan_origin)
        app = create_app(site, backup_schedule, metrics_readers)
        server.run(app, listener, trusted, print_addresses, site.stopping.set)


def _listen(host: str, port: int) -> socket.socket:
    """Return a listening socket, or raise ValueError with the cause."""
    from ludoteca.web import server

    try:
        return server.listen(host, port)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
    except (TypeError, ValueError):
        cause = "it is not a host's name"
    raise ValueError(f"Cannot listen on {host} port {port}: {cause}. Try another --host or --port.")


def _checked_contact(contact: str) -> str:
    """Return `--contact` if it is well formed, warning if its host is not public."""
    from ludoteca.tables.push_contact import is_contact, is_public

    if contact and not is_contact(contact):
        raise ValueError(f"--contact is mailto:NAME@HOST or https://HOST, not {contact!r}.")
    if contact and not is_public(contact):
        err.print(
            f"--contact {contact} is not on the internet, so Apple may refuse notifications."
            " Give a real address, or leave it out.",
            style="yellow",
        )
    return contact
