"""`ludoteca backup`, `restore` and `move`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from ludoteca.cli.common import DATA, SQLITE_FILE, Data, Database, fail, out, plain_errors

File = Annotated[Path, typer.Argument(metavar="FILE")]


@contextmanager
def _plainly() -> Iterator[None]:
    from ludoteca.tables.database import StoreError

    with plain_errors():
        try:
            yield
        except StoreError as error:
            fail(error)


def backup(file: File, data: Data = DATA, database: Database = None) -> None:
    """Copy every table to one new file, while the site runs."""
    from ludoteca.tables import copying

    with _plainly():
        count = copying.back_up(database or data / SQLITE_FILE, file)
    out.print(f"Tables backed up to {file}: {count}.")


def restore(file: File, data: Data = DATA, database: Database = None) -> None:
    """Put a backup's tables back as they were, while the site runs. Newer tables stay."""
    from ludoteca.tables import copying
    from ludoteca.tables.database import StoreError

    where = database or data / SQLITE_FILE
    with _plainly():
        copying.check(file)
        data.mkdir(parents=True, exist_ok=True)
        if database or (data / SQLITE_FILE).exists():
            before = data / f"before-restore-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.sqlite3"
            try:
                copying.back_up(where, before)
            except StoreError as error:
                remedy = f" If it is damaged, move {SQLITE_FILE}* elsewhere and restore again."
                fail(
                    f"The present tables could not be saved first. {error}{remedy * (not database)}"
                )
            out.print(f"The tables as they were until now are in {before}.")
        count = copying.restore(file, where)
    out.print(f"Tables restored from {file}: {count}.")


def move(
    to: Annotated[str, typer.Argument(metavar="URL", help="An empty PostgreSQL database.")],
    data: Data = DATA,
) -> None:
    """Copy a stopped SQLite installation to PostgreSQL. The SQLite file stays as it is."""
    from ludoteca.tables import copying

    with _plainly():
        count = copying.restore(data / SQLITE_FILE, to, into_empty=True)
    out.print(f"Tables moved: {count}. Start the site with --database and that URL.")
