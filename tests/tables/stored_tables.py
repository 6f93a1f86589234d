"""Tables and databases made without a server."""

import secrets
import sqlite3
from contextlib import closing
from itertools import cycle, islice

import ludoteca
from ludoteca.engine.match import moment_of
from ludoteca.tables.rows import change_of
from ludoteca.tables.seats import Seat, hashed
from ludoteca.tables.store import Store
from ludoteca.tables.table import Table
from tests import support


def table_of(match):
    return table_at(moment_of(match))


def table_at(moment):
    count = moment.config.setup.players
    return Table("0" * 16, 0, moment, (Seat("Ana", "hash"),) * count, (0,) * count, "invite")


def after(table, seat, action):
    return table.with_moment(table.moment.play(seat, action), seat)


def save(store, before, after):
    assert store.save_all([change_of(before, after)])


def restored(tmp_path, dump, then=""):
    with closing(sqlite3.connect(file := tmp_path / "kept.sqlite3")) as database:
        database.executescript(dump.read_text(encoding="utf-8") + then)
        return file, [row[0] for row in database.execute("SELECT id FROM tables")]


def table_on(server, moment, names=("Ana", "Beto"), bots=()):
    """Put a table at `moment` into a server's database, since no route takes a seed."""
    tokens = [secrets.token_hex(12) for _ in range(moment.config.setup.players)]
    people = (Seat(name, hashed(token)) for name, token in zip(cycle(names), tokens))
    seats = tuple(Seat(bot="random") if n in bots else seat for n, seat in enumerate(people))
    table = Table(secrets.token_hex(8), 0, moment, seats, (0,) * len(seats), hashed("in"))
    with closing(Store(server.data / "ludoteca.sqlite3")) as store:
        store.create(table)
    url = f"{server.url}/en/tables/{table.id}"
    links = [{"token": token, "url": f"{url}#seat={token}"} for token in tokens]
    return support.Table(server, {"id": table.id, "url": url, "seats": links})


def resigned_duel(moves):
    """Return the end of a random Duel, which seat 0 resigns if it lasts for `moves`."""
    *_, match = islice(support.random_game(ludoteca.start("lotr-duel", seed=1), 1), moves)
    return moment_of(match) if match.result else moment_of(match).resign(0)
