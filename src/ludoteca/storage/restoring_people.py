"""Restores players and clubs: what has gone comes back, and what is there stays as it is."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import sqlalchemy as sa

from ludoteca.storage import schema
from ludoteca.storage.database import insert_if_absent

_BATCH_ROWS = 200


def restore_people(reading: sa.Connection, live: sa.Engine) -> None:
    """Bring back a backup's players, clubs and results. Its tables must have been restored first.

    A device that has been signed out, or a member who has been removed, stays so.
    """

    def add(table: sa.Table, is_wanted: Callable[[Mapping[str, Any]], bool] = bool) -> set[str]:
        return _add_missing(reading, live, table, is_wanted)

    players, clubs = add(schema.players), add(schema.clubs)
    add(schema.devices, lambda row: row["player_id"] in players)
    add(schema.holdings)
    for table in (schema.members, schema.notices):
        add(table, lambda row: row["player_id"] in players or row["club_id"] in clubs)
    add(schema.leagues)
    add(schema.club_tables)
    results = add(schema.results)
    add(schema.placings, lambda row: row["result_id"] in results)
    with live.begin() as writing:
        _relink(reading, writing, players)
        _reseat(reading, writing, players)
        _reopen_unfinished(writing)
        writing.execute(schema.ratings.delete())


def _add_missing(
    reading: sa.Connection,
    live: sa.Engine,
    table: sa.Table,
    is_wanted: Callable[[Mapping[str, Any]], bool],
) -> set[str]:
    """Insert the wanted rows that clash with no row of today's. Return the ids of those added."""
    added = set()
    for batch in reading.execute(sa.select(table)).mappings().partitions(_BATCH_ROWS):
        with live.begin() as writing:
            for row in filter(is_wanted, map(dict, batch)):
                if insert_if_absent(writing, table, row):
                    added.add(row.get("id", ""))
    return added


def _relink(reading: sa.Connection, writing: sa.Connection, players: set[str]) -> None:
    """Give results back the players and tables that were deleted, and have come back."""
    placings, results = schema.placings, schema.results
    for player_id in players:
        for row in reading.execute(sa.select(placings).filter_by(player_id=player_id)):
            nobody = placings.update().filter_by(
                result_id=row.result_id, seat=row.seat, player_id=None
            )
            writing.execute(nobody.values(player_id=player_id, name=row.name))
    unlinked = sa.select(results.c.id).where(results.c.table_id.is_(None), ~results.c.is_from_box)
    for result_id in writing.scalars(unlinked).all():
        table_id = reading.scalar(sa.select(results.c.table_id).filter_by(id=result_id))
        writing.execute(results.update().filter_by(id=result_id).values(table_id=table_id))


def _reseat(reading: sa.Connection, writing: sa.Connection, players: set[str]) -> None:
    """Give players who have come back the seats that they left when they were deleted."""
    tables, holdings = schema.tables, schema.holdings
    theirs = sa.select(tables.c.id, tables.c.seats, holdings.c.token_hash).join(holdings)
    for player_id in players:
        for row in reading.execute(theirs.filter_by(player_id=player_id, is_own=True)):
            change = tables.update().where(tables.c.id == row.id)
            bump = change.values(version=tables.c.version + 1).returning(tables.c.seats)
            seats = json.loads(writing.scalar(bump))
            for seat, old in zip(seats, json.loads(row.seats), strict=True):
                is_vacated = (seat.get("token_hash") or "").startswith(schema.VACATED)
                if is_vacated and old.get("token_hash") == row.token_hash:
                    seat.update(name=old.get("name", ""), token_hash=row.token_hash)
            writing.execute(change.values(seats=json.dumps(seats, ensure_ascii=False)))


def _reopen_unfinished(writing: sa.Connection) -> None:
    """List each game that has gone back to before its end as in play, and drop its result."""
    results, holdings = schema.results, schema.holdings
    unfinished = sa.select(schema.tables.c.id).where(~schema.tables.c.finished)
    is_undone = results.c.table_id.in_(unfinished)
    for row in (
        writing.execute(sa.select(*results.c["table_id", "club_id", "league_id"]).where(is_undone))
        .mappings()
        .all()
    ):
        insert_if_absent(writing, schema.club_tables, dict(row))
    writing.execute(results.delete().where(is_undone))
    writing.execute(
        holdings.update().where(holdings.c.table_id.in_(unfinished)).values(closed_at=None)
    )
