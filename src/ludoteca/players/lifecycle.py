"""Changes to all that a player has: renaming, handing over, merging, export and deletion."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec
import sqlalchemy as sa

from ludoteca.engine.game import Json
from ludoteca.players import accounts, clubs, holdings, notices, results
from ludoteca.storage import schema
from ludoteca.storage.database import insert_if_absent
from ludoteca.storage.schema import members, placings, players, tables
from ludoteca.tables import admin
from ludoteca.tables.edits import STAND_IN_LEVEL
from ludoteca.tables.errors import Conflict, Invalid
from ludoteca.tables.seats import Seat, clean_name
from ludoteca.tables.table import Note


def rename(connection: sa.Connection, player_id: str, typed: str) -> None:
    """Change a player's name, and their name in the games that they are playing now."""
    if not (name := clean_name(typed)):
        raise Invalid("no-name")
    accounts.update_player(connection, player_id, name=name)
    for held in holdings.own_seats(connection, player_id, only_open=True):
        admin.change_seat(
            connection, held.table_id, held.token_hash, lambda seat: replace(seat, name=name)
        )


def _move_results(connection: sa.Connection, club_id: str, old_id: str, new_id: str) -> None:
    """Credit one player's results in a club to another, but for games that both played in."""
    in_club = sa.select(schema.results.c.id).where(schema.results.c.club_id == club_id)
    other = placings.alias()
    shared = sa.select(other.c.result_id).where(other.c.player_id == new_id)
    theirs = placings.c.player_id == old_id, placings.c.result_id.in_(in_club)
    connection.execute(
        placings.update()
        .where(*theirs, placings.c.result_id.not_in(shared))
        .values(player_id=new_id)
    )
    results.forget_ratings(connection, club_id)


def hand_over(
    connection: sa.Connection, club_id: str, old_id: str, new_id: str, organiser: str
) -> dict[str, str]:
    """Give a member who has come back as a new player their old results and seats in one club.

    Nothing outside the club moves. The club and the old player are both told who did it, and the
    details of that notice are returned.
    """
    old, new = (clubs.member_name(connection, club_id, each) for each in (old_id, new_id))
    if old_id == new_id:
        raise Invalid("same-member")
    results.record_finished(connection, club_id)
    in_play = clubs.open_tables(connection, club_id)
    for held in holdings.own_seats(connection, old_id):
        if clubs.club_of_table(connection, held.table_id) != club_id:
            continue
        if new_id in holdings.owners_at(connection, held.table_id).values():
            if held.table_id in in_play:
                raise Conflict("same-table", old=old, new=new)
            continue
        token_hash = holdings.unlinked_hash()
        if (
            admin.change_seat(
                connection, held.table_id, held.token_hash, admin.with_token(token_hash)
            )
            is not None
        ):
            holdings.hold(connection, new_id, held.table_id, token_hash)
            if held.table_id in in_play:
                admin.change_seat(
                    connection, held.table_id, token_hash, lambda seat: replace(seat, name=new)
                )
        holdings.forget(connection, old_id, [held.table_id])
    _move_results(connection, club_id, old_id, new_id)
    clubs.remove_member(connection, club_id, old_id)
    details = {"organiser": organiser, "old": old, "new": new}
    for reader in (None, old_id):
        notices.post(connection, club_id, reader, "handed-over", **details)
    return details


def merge(connection: sa.Connection, old_id: str, new_id: str) -> None:
    """Make two players one, at the wish of someone who has shown that they are both."""
    results.record_finished(connection)
    theirs = sa.select(schema.holdings).where(schema.holdings.c.player_id == old_id)
    for row in connection.execute(theirs).mappings().all():
        is_own = (
            row["is_own"] and new_id not in holdings.owners_at(connection, row["table_id"]).values()
        )
        insert_if_absent(
            connection, schema.holdings, {**row, "player_id": new_id, "is_own": is_own}
        )
    for row in (
        connection.execute(sa.select(members).where(members.c.player_id == old_id)).mappings().all()
    ):
        insert_if_absent(connection, members, {**row, "player_id": new_id})
        if row["is_organiser"]:
            clubs.make_organiser(connection, row["club_id"], new_id)
        _move_results(connection, row["club_id"], old_id, new_id)
    kept = accounts.merge_settings(connection, new_id, {})
    settings = accounts.merge_settings(connection, old_id, {})
    accounts.merge_settings(
        connection,
        new_id,
        {k: v for k, v in settings.items() if k not in kept or k.startswith("lessons:")},
    )
    for part in (schema.devices, schema.notices):
        connection.execute(part.update().where(part.c.player_id == old_id).values(player_id=new_id))
    connection.execute(players.delete().where(players.c.id == old_id))


def export(connection: sa.Connection, player_id: str) -> Json:
    """Return all that the site keeps about a player, but for secrets."""
    row = connection.execute(sa.select(players).where(players.c.id == player_id)).one()
    theirs = (
        sa.select(placings, schema.results)
        .join(schema.results)
        .where(placings.c.player_id == player_id)
    )
    result_fields = "club_id", "game", "table_id", "played_at", "seat", "score", "has_won"
    return {
        "name": row.name,
        "language": row.lang,
        "created_at": row.created_at,
        "settings": msgspec.json.decode(row.settings),
        "devices": [
            {"label": each.label, "seen_at": each.seen_at, "gets_notifications": bool(each.push)}
            for each in accounts.devices_of(connection, player_id)
        ],
        "tables": [
            admin.summary(each) | {"title": each.title}
            for each in holdings.all_tables(connection, player_id)
        ],
        "clubs": [
            {"id": each.id, "name": each.name, "is_organiser": each.is_organiser}
            for each in clubs.clubs_of(connection, player_id)
        ],
        "results": [
            {name: each[name] for name in result_fields}
            for each in connection.execute(theirs).mappings()
        ],
    }


def delete(connection: sa.Connection, player_id: str) -> None:
    """Delete a player. Games with other people stay, without the player's name or words."""
    results.record_finished(connection)
    for held in holdings.own_seats(connection, player_id):
        _leave_table(
            connection,
            held.table_id,
            held.token_hash,
            holdings.hashes_at(connection, player_id, held.table_id),
        )
    connection.execute(placings.update().where(placings.c.player_id == player_id).values(name=""))
    for club in clubs.clubs_of(connection, player_id):
        clubs.remove_member(connection, club.id, player_id)
    notices.forget_player(connection, player_id)
    connection.execute(players.delete().where(players.c.id == player_id))


def _leave_table(
    connection: sa.Connection, table_id: str, token_hash: str, held: Sequence[str]
) -> None:
    """Give a deleted player's seat to a bot, or delete the table if nobody else sits there."""
    is_table = tables.c.id == table_id
    row = connection.execute(sa.select(tables).where(is_table).with_for_update()).one()
    people = {seat.token_hash for seat in admin.read_seats(row.seats) if seat.token_hash}
    others = set(holdings.owners_at(connection, table_id)) - {token_hash}
    if token_hash in people and people <= set(held) - others:
        admin.delete_tables(connection, [table_id])
        return
    nobodys = holdings.unlinked_hash(schema.VACATED)
    vacated = Seat(token_hash=nobodys, bot=STAND_IN_LEVEL, has_resigned=True)
    if (number := admin.change_seat(connection, table_id, token_hash, lambda _: vacated)) is None:
        return
    values: dict[str, object] = {"bots_due": not row.finished}
    for column in ("chat", "notes"):
        lines = msgspec.json.decode(getattr(row, column), type=list[Note])
        values[column] = msgspec.json.encode(
            [each for each in lines if each.seat != number]
        ).decode()
    connection.execute(tables.update().where(is_table).values(values))
