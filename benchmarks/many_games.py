"""What years of games cost: the disk for each, the memory of open ones, and the pages' speed."""

import argparse
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
import psutil
import sqlalchemy as sa
from serving import serving
from touches import bots_game

import ludoteca
from ludoteca.engine.moment import Moment
from ludoteca.players import accounts, clubs, holdings
from ludoteca.storage import schema
from ludoteca.tables.rows import insert_table, new_rows
from ludoteca.tables.seats import Seat, hashed
from ludoteca.tables.store import Store
from ludoteca.tables.table import Table

DATABASE, CLUB, SECRET = "ludoteca.sqlite3", "c" * 30, "secret"


def table_at(number: int, moment: Moment) -> Table:
    count = moment.config.setup.players
    seats = tuple(Seat(f"Player {n + 1}", hashed(f"token{n}")) for n in range(count))
    return Table(f"{number:016x}", 0, moment, seats, (0,) * count, "")


def store_finished(folder: Path, moment: Moment, copies: int) -> None:
    with closing(Store(folder / DATABASE)) as store:
        for number in range(copies):
            store.create(table_at(number, moment))
            store.archive_one()


def disk(folder: Path) -> None:
    print("| Game | Moves | In play, KB | Finished, KB | Times smaller |")
    for entry in ludoteca.catalogue():
        moment = bots_game(entry.id, 1, entry.players[-1])[-1]
        before = sum(len(str(row["frame"]).encode()) for row in new_rows(table_at(0, moment))[1])
        (place := folder / entry.id).mkdir()
        store_finished(place, moment, 1)
        with closing(Store(place / DATABASE)) as store, store.transaction() as connection:
            parts = (
                schema.archives.c.frames,
                schema.frames.c.frame,
                *schema.tables.c["head", "seats"],
            )
            after = sum(len(connection.scalar(sa.select(part)) or "") for part in parts)
        sizes = f"{before / 1000:,.0f} | {after / 1000:.0f} | {before / after:.0f}"
        print(f"| `{entry.id}` | {moment.number} | {sizes} |")


def memory(folder: Path) -> None:
    store_finished(folder, bots_game("gloomhaven", 1, 4)[-1], 60)
    with serving(folder, "--backups", "0") as (url, pid):
        for number in range(60):
            httpx.get(f"{url}/api/tables/{number:016x}", trust_env=False).raise_for_status()
            if number in (0, 29, 59):
                size = psutil.Process(pid).memory_info().rss / 1e6
                print(f"After opening {number + 1} finished Gloomhaven tables: {size:.0f} MB")


def fill_club(connection: sa.Connection, history: list[Moment], members: int, games: int) -> None:
    """Make one club. Its first member played in a tenth of its games, and has ten in play."""
    ids = [
        accounts.create_player(connection, SECRET + "x" * n, "", "en").id for n in range(members)
    ]
    clubs.create(connection, CLUB, "Meeples", ids[0])
    invite = clubs.replace_invite(connection, CLUB) or ""
    for number, player_id in enumerate(ids):
        accounts.update_player(connection, player_id, name=f"Member {number}")
        clubs.join(connection, CLUB, invite, player_id)
    for number in range(games, games + 10):
        insert_table(connection, table := table_at(number, history[20]))
        clubs.add_table(connection, CLUB, table.id)
        holdings.hold(connection, ids[0], table.id, hashed("token0"))
    # No list reads an archive, so each game has only its last frame.
    row, frames = new_rows(table_at(0, history[-1]))
    rows: dict[str, list[dict[str, object]]] = {
        name: [] for name in ("tables", "frames", "results", "holdings", "placings")
    }
    for number in range(games):
        key, at = f"{number:016x}", int(time.time()) - 600 * number
        rows["tables"].append(row | {"id": key, "updated_at": at, "is_archived": True})
        rows["frames"].append(frames[-1] | {"table_id": key})
        result = {"id": key, "table_id": key, "club_id": CLUB, "played_at": at}
        rows["results"].append(result | {"game": history[0].config.game.id})
        others = [ids[1 + (number + n) % (members - 1)] for n in range(2)]
        for seat, player_id in enumerate([ids[0], others[0]] if number % 10 == 0 else others):
            held = {"table_id": key, "token_hash": hashed(f"token{seat}"), "closed_at": at}
            rows["holdings"].append(held | {"player_id": player_id, "is_own": True})
            placing = {"result_id": key, "seat": seat, "name": "", "has_won": not seat}
            rows["placings"].append(placing | {"player_id": player_id})
    for name, each in rows.items():
        connection.execute(schema.metadata.tables[name].insert(), each)


def pages(folder: Path) -> None:
    history, clients = bots_game("robin-of-locksley", 1), []
    with ExitStack() as stack:
        for members, games in ((20, 100), (1000, 100_000)):
            (place := folder / str(games)).mkdir()
            with closing(Store(place / DATABASE)) as store, store.transaction() as connection:
                fill_club(connection, history, members, games)
            url, _ = stack.enter_context(serving(place, "--backups", "0"))
            clients.append(
                httpx.Client(base_url=url, cookies={"ludoteca_": SECRET}, trust_env=False)
            )
        print("| Page | 100 games, ms | 100,000 games, ms | Ratio |")
        for path in ("/en/tables", f"/en/clubs/{CLUB}"):
            rounds = [[client.get(path) for client in clients] for _ in range(60)]
            assert all("Your turn" in each.text or "Waiting" in each.text for each in rounds[-1])
            few, many = (
                statistics.median(1000 * each.elapsed.total_seconds() for each in responses)
                for responses in zip(*rounds, strict=True)
            )
            print(f"| {path} | {few:.1f} | {many:.1f} | {many / few:.2f} |")


def main() -> None:
    parts = {"disk": disk, "memory": memory, "pages": pages}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    with tempfile.TemporaryDirectory() as folder:
        parts[parser.parse_args().part](Path(folder))


if __name__ == "__main__":
    main()
