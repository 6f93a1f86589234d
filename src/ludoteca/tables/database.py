"""Opening the database: a SQLite file or PostgreSQL, with its schema brought up to date."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError

# Servers that start together take turns to migrate.
_MIGRATION_LOCK = 0x4C55444F


class StoreError(Exception):
    """The database cannot be opened or used."""


def address_of(where: str | Path) -> sa.URL:
    if isinstance(where, Path):
        return sa.URL.create("sqlite", database=str(where))
    try:
        address = sa.make_url(where)
    except (sa.exc.ArgumentError, ValueError):
        raise StoreError("Cannot open the database: write postgresql://USER@HOST/NAME.") from None
    if address.drivername in ("postgres", "postgresql"):
        return address.set(drivername="postgresql+psycopg")
    return address


def file_of(address: sa.URL) -> Path | None:
    is_file = address.get_backend_name() == "sqlite" and address.database not in (
        None,
        "",
        ":memory:",
    )
    return Path(address.database or "") if is_file else None


def cause_of(error: Exception) -> str:
    """The driver's first line, which holds no statement and so no secret."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def open_database(where: str | Path, *, migrate: bool = True) -> sa.Engine:
    """Without `migrate`, one of another version is refused and left as it is."""
    config = Config()
    scripts = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    try:
        engine = _connect(address_of(where))
        with engine.begin() as connection:
            if engine.name == "postgresql":
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            found = MigrationContext.configure(connection).get_current_revision()
            if not migrate and found != ScriptDirectory.from_config(config).get_current_head():
                raise StoreError(
                    "The database is empty, or belongs to another version of Ludoteca."
                )
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except CommandError:
        raise StoreError("The database was written by a newer Ludoteca.") from None
    except ImportError as error:
        raise StoreError(
            f"{error.name} is missing. For PostgreSQL, install the extra 'postgres'."
        ) from None
    except (sa.exc.SQLAlchemyError, ValueError) as error:
        raise StoreError(f"Cannot open the database: {cause_of(error)}") from None
    return engine


# A database that has silently gone is given up on within about ten seconds.
PATIENCE = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 5}


def _connect(address: sa.URL) -> sa.Engine:
    # A statement's parameters hold the seed and hidden cards, so they stay out of error messages.
    if address.get_backend_name() != "sqlite":
        return sa.create_engine(
            address, hide_parameters=True, pool_pre_ping=True, connect_args=PATIENCE
        )
    # It holds every game's secrets. SQLite gives its other files the same mode.
    if (file := file_of(address)) and not file.exists():
        with suppress(OSError):
            file.touch(0o600)
    # One connection: SQLite has one writer, and waiting here is fairer than its busy loop.
    engine = sa.create_engine(
        address,
        hide_parameters=True,
        poolclass=sa.QueuePool,
        pool_size=1,
        max_overflow=0,
        connect_args={"check_same_thread": False, "isolation_level": None},
    )

    @sa.event.listens_for(engine, "connect")
    def make_durable(connection: Any, _: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    # Python's driver would leave a migration's DDL outside the transaction.
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine
