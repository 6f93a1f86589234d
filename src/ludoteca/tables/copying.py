"""Backups, and moving an installation: copying every table from one database to another."""

import json
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from ludoteca.tables.database import StoreError, address_of, cause_of, file_of, open_database
from ludoteca.tables.schema import frames, keys, tables

# A restored table jumps this many versions, past any decision that was asked since the backup.
_LEAP = 100_000


@contextmanager
def _opened(where: str | Path, *, migrate: bool = True) -> Iterator[sa.Engine]:
    engine = open_database(where, migrate=migrate)
    try:
        yield engine
    except sa.exc.SQLAlchemyError as error:
        raise StoreError(cause_of(error)) from None
    finally:
        engine.dispose()


def _snapshot(source: Path, copy: Path) -> None:
    """A consistent copy of a SQLite file that may be in use. The source is only read."""
    if not source.is_file():
        raise StoreError(f"There is no database at {source}.")
    try:
        with (
            closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=ro", uri=True)) as live,
            closing(sqlite3.connect(copy)) as kept,
        ):
            live.backup(kept)
            names = {name for (name,) in kept.execute("SELECT name FROM sqlite_master")}
            verdict = kept.execute("PRAGMA quick_check").fetchone()[0]
    except sqlite3.Error as error:
        raise StoreError(f"Cannot read {source}: {error}.") from None
    if not names >= {"alembic_version", "tables", "frames"} or verdict != "ok":
        raise StoreError(f"{source} is not a whole Ludoteca database.")


def check(file: Path) -> None:
    """Raises StoreError unless this version could restore the file."""
    with _backup(file):
        pass


@contextmanager
def _backup(file: Path) -> Iterator[sa.Engine]:
    with tempfile.TemporaryDirectory() as folder:
        # Opening migrates, and the file itself must not change.
        _snapshot(file, copy := Path(folder) / "backup")
        with _opened(copy) as kept:
            yield kept


def back_up(where: str | Path, file: Path) -> int:
    """Write one SQLite file, whatever the database is. Returns the number of tables."""
    if file.exists():
        raise StoreError(f"{file} exists already. Choose a new name.")
    if not file.parent.is_dir():
        raise StoreError(f"There is no folder {file.parent}.")
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        copy = Path(folder) / "backup"
        if source := file_of(address_of(where)):
            _snapshot(source, copy)
        else:
            with _opened(where, migrate=False) as live, _opened(copy) as kept:
                _copy(live.execution_options(isolation_level="REPEATABLE READ"), kept, leap=0)
        with closing(sqlite3.connect(copy)) as connection:
            connection.execute("PRAGMA journal_mode=DELETE")
            count: int = connection.execute("SELECT count(*) FROM tables").fetchone()[0]
        copy.chmod(0o600)
        shutil.move(copy, file)
    return count


def restore(file: Path, where: str | Path, *, into_empty: bool = False) -> int:
    """Put every table of a SQLite file back as it was there. Other tables stay as they are."""
    with _backup(file) as kept, _opened(where) as live:
        with live.connect() as connection:
            if into_empty and connection.scalar(sa.select(tables.c.id).limit(1)):
                raise StoreError("The new database already holds tables.")
        return _copy(kept, live, leap=0 if into_empty else _LEAP)


def _copy(source: sa.Engine, target: sa.Engine, leap: int) -> int:
    """All or nothing, but with a leap a table at a time, so that a live server's moves go on."""
    with source.begin() as reading, target.connect() as writing:
        for key in reading.execute(sa.select(keys)).mappings().all():
            writing.execute(keys.delete().where(keys.c.name == key["name"]))
            writing.execute(keys.insert(), dict(key))
        ids = reading.scalars(sa.select(tables.c.id)).all()
        for table_id in ids:
            row = reading.execute(sa.select(tables).where(tables.c.id == table_id)).mappings().one()
            played = reading.execute(sa.select(frames).where(frames.c.table_id == table_id))
            _replace(writing, dict(row), list(map(dict, played.mappings())), leap)
            if leap:
                writing.commit()
        writing.commit()
    return len(ids)


def _replace(
    writing: sa.Connection, row: dict[str, Any], played: list[dict[str, Any]], leap: int
) -> None:
    # An update first, since it takes the lock that a server's next move must wait for.
    bump = tables.update().where(tables.c.id == row["id"]).values(version=tables.c.version + 1)
    present = writing.scalar(bump.returning(tables.c.version))
    if leap:
        version = max(present or 0, row["version"] + leap)
        asked = json.dumps([version for _ in json.loads(row["asked"])])
        row |= {"version": version, "asked": asked}
        played = [frame | {"version": version} for frame in played]
    writing.execute(frames.delete().where(frames.c.table_id == row["id"]))
    writing.execute(
        tables.insert() if present is None else tables.update().where(tables.c.id == row["id"]), row
    )
    writing.execute(frames.insert(), played)
