"""Tables on disk. Every method blocks until its transaction is durable."""

import time
from itertools import takewhile
from pathlib import Path
from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from ludoteca.engine.moment import Moment
from ludoteca.engine.record import Frame, Head, frame_of, head_of, restore
from ludoteca.games import find_box
from ludoteca.tables.errors import Conflict
from ludoteca.tables.schema import frames, tables
from ludoteca.tables.table import Coaching, Note, Seat, Table


class StoreError(Exception):
    """The database cannot be opened."""


def _json(data: object) -> str:
    return msgspec.json.encode(data).decode()


def _connect(where: str | Path) -> sa.Engine:
    address = (
        sa.URL.create("sqlite", database=str(where))
        if isinstance(where, Path)
        else sa.make_url(where)
    )
    if address.drivername in ("postgres", "postgresql"):
        address = address.set(drivername="postgresql+psycopg")
    # A statement's parameters hold the seed and hidden cards, so they stay out of error messages.
    if address.get_backend_name() != "sqlite":
        return sa.create_engine(address, hide_parameters=True, pool_pre_ping=True)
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


class Store:
    def __init__(self, where: str | Path) -> None:
        """Open a database, by its URL or its SQLite file, and bring its schema up to date."""
        config = Config()
        config.set_main_option(
            "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
        )
        try:
            self._engine = _connect(where)
            with self._engine.begin() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except CommandError:
            raise StoreError("The database was written by a newer Ludoteca.") from None
        except ImportError as error:
            raise StoreError(
                f"{error.name} is missing. For PostgreSQL, install the extra 'postgres'."
            ) from None
        except (sa.exc.SQLAlchemyError, ValueError) as error:
            raise StoreError(f"Cannot open the database: {getattr(error, 'orig', error)}") from None

    def close(self) -> None:
        self._engine.dispose()

    def create(self, table: Table) -> None:
        with self._engine.begin() as connection:
            fixed = {
                "id": table.id,
                "head": _json(head_of(table.moment)),
                "invite_hash": table.invite_hash,
                "coaching": _json(table.coaching),
            }
            connection.execute(tables.insert(), fixed | _changing(table))
            _add_frames(connection, table.id, table.moment.history())

    def save(self, before: Table, after: Table) -> None:
        """Compare-and-swap: unless `before` is what is stored, raises Conflict."""
        with self._engine.begin() as connection:
            unchanged = (tables.c.id == before.id) & (tables.c.version == before.version)
            if not connection.execute(tables.update().where(unchanged), _changing(after)).rowcount:
                raise Conflict("stale")
            if after.moment.number < before.moment.number:
                undone = (frames.c.table_id == after.id) & (frames.c.number > after.moment.number)
                connection.execute(frames.delete().where(undone))
            new = takewhile(
                lambda moment: moment.number > before.moment.number, after.moment.back()
            )
            _add_frames(connection, after.id, list(new))

    def load(self, table_id: str) -> Table | None:
        # One statement, so that the row and its frames are of one version.
        query = sa.select(tables, frames.c.frame).join(frames).where(tables.c.id == table_id)
        with self._engine.connect() as connection:
            rows = connection.execute(query.order_by(frames.c.number)).all()
        if not rows:
            return None
        row, decode = rows[0], msgspec.json.decode
        head = decode(row.head, type=Head)
        return Table(
            id=row.id,
            version=row.version,
            moment=restore(find_box(head.game), head, (decode(r.frame, type=Frame) for r in rows)),
            seats=decode(row.seats, type=tuple[Seat, ...]),
            asked=decode(row.asked, type=tuple[int, ...]),
            invite_hash=row.invite_hash,
            rematch=row.rematch,
            notes=decode(row.notes, type=tuple[Note, ...]),
            coaching=decode(row.coaching, type=Coaching),
        )

    def waiting_for_bots(self) -> list[str]:
        with self._engine.connect() as connection:
            return list(connection.scalars(sa.select(tables.c.id).where(tables.c.bots_due)))


def _changing(table: Table) -> dict[str, object]:
    only_bots = all(seat.bot for seat in table.seats)
    return {
        "version": table.version,
        "seats": _json(table.seats),
        "asked": _json(table.asked),
        "rematch": table.rematch,
        "notes": _json(table.notes),
        "bots_due": bool(table.bots_due()) or (only_bots and not table.moment.result),
        "finished": table.moment.result is not None,
        "updated_at": int(time.time()),
    }


def _add_frames(connection: sa.Connection, table_id: str, moments: list[Moment]) -> None:
    # Whole states, so that a table can go on across a change of rules version.
    rows = [
        {"table_id": table_id, "number": m.number, "frame": _json(frame_of(m, whole=True))}
        for m in moments
    ]
    if rows:
        connection.execute(frames.insert(), rows)
