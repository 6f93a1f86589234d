"""Everything that a request can do to a table. Each takes the latest table and gives the next."""

import secrets
import time
from dataclasses import replace

from ludoteca.tables.errors import Conflict, Forbidden, Invalid
from ludoteca.tables.seats import Device, Seat, clean_name, hashed, one_line
from ludoteca.tables.table import Note, Table

# Who plays for someone who has left, or resigned from a game that others can finish.
STAND_IN = "normal"
MAX_TEXT, MAX_NOTES, KEPT_CHAT, MAX_DEVICES = 500, 300, 200, 4


def _check(table: Table, seat: int, decision: str | None) -> None:
    if decision != table.decision(seat):
        raise Conflict("stale")


def pass_time(table: Table) -> Table:
    """Every change first adds the time that has passed, so this need do nothing more."""
    return table


def play(table: Table, seat: int, decision: str, action: str) -> Table:
    """A person's move, which takes their seat back from a stand-in."""
    _check(table, seat, decision)
    table = table.played(seat, action, by_person=True)
    if table.expires and not table.lesson:
        table = replace(table, expires=False)
    if table.seats[seat].covered_from is not None:
        table = table.with_seat(seat, replace(table.seats[seat], covered_from=None))
    return take_back(table, seat)


def answer(table: Table, seat: int, decision: str, action: str) -> Table:
    """The server's move, for a bot, a standing order or a lesson."""
    _check(table, seat, decision)
    if seat not in table.bots_due():
        raise Conflict("stale")
    held = table.seats[seat]
    if held.token_hash and held.covered_from is None:
        table = table.with_seat(seat, replace(held, covered_from=table.moment.number + 1))
    return table.played(seat, action, by_person=False)


def undo(table: Table, seat: int, decision: str | None) -> Table:
    if decision is not None:
        _check(table, seat, decision)
    if table.lesson:
        raise Conflict("in-lesson")
    return table.at(table.moment.undo(seat), seat)


def set_order(table: Table, seat: int, decision: str | None, kind: str | None) -> Table:
    """Give a standing order, which is an answer and can be stale; or with None withdraw it."""
    waiver, order = table.moment.waiver(seat), None
    if kind is not None:
        _check(table, seat, decision)
        if not waiver or kind not in waiver.orders:
            raise Conflict("no-order")
        order = kind, waiver.orders[kind]
    return table.with_seat(seat, replace(table.seats[seat], order=order))


def resign(table: Table, seat: int) -> Table:
    goes_on = len(table.seats) > 2 or table.moment.sitting.game.rules.cooperative
    if goes_on and not table.moment.result and set(table.people) - {seat}:
        return table.with_seat(seat, Seat(bot=STAND_IN))
    return replace(table.at(table.moment.resign(seat), seat), expires=bool(table.lesson))


def hand_over(table: Table, seat: int, asker: int, away_for: float) -> Table:
    """Have a bot stand in: for oneself, or for someone who has left or run out of time."""
    table.check_seat(seat)
    wait = 0 if seat == asker else table.until_hand_over(seat, away_for)
    stays = any(each.token_hash and not each.bot for n, each in enumerate(table.seats) if n != seat)
    if wait is None or wait > 0 or not stays or table.moment.result:
        raise Conflict("no-hand-over")
    return _restart_clocks(table, seat, replace(table.seats[seat], bot=STAND_IN, order=None))


def take_back(table: Table, seat: int) -> Table:
    if not table.seats[seat].has_stand_in:
        return table
    return table.with_seat(seat, replace(table.seats[seat], bot=None, due_since=int(time.time())))


def _restart_clocks(table: Table, number: int, seat: Seat) -> Table:
    """Nobody's time runs while a seat is open, so filling one starts it."""
    was_open, table = table.seats[number].is_open, table.with_seat(number, seat)
    restarted = tuple(replace(each, due_since=int(time.time())) for each in table.seats)
    return replace(table, seats=restarted) if was_open else table


def join(table: Table, invite: str, seat: int, name: str, token: str) -> Table:
    if hashed(invite) != table.invite_hash:
        raise Forbidden("bad-invite")
    table.check_seat(seat)
    if not table.seats[seat].is_open:
        raise Conflict("seat-taken")
    return _restart_clocks(table, seat, Seat(clean_name(name), hashed(token)))


def replace_token(table: Table, old: str, new: str) -> Table:
    """The old token stops working, and whoever had it is notified no more."""
    seat = table.seat_of(old)
    return table.with_seat(seat, replace(table.seats[seat], token_hash=hashed(new), devices=()))


def set_device(table: Table, seat: int, endpoint: str, device: Device | None) -> Table:
    """Notify a device of the seat's turns, or with None stop."""
    before = table.seats[seat].devices
    devices = [known for known in before if known.endpoint != endpoint] + (
        [device] if device else []
    )
    if set(devices) == set(before):
        return table
    return table.with_seat(seat, replace(table.seats[seat], devices=tuple(devices[-MAX_DEVICES:])))


def _line(seat: int, text: str, error: str) -> Note:
    text = one_line(text)
    if not 0 < len(text) <= MAX_TEXT:
        raise Invalid(error, limit=MAX_TEXT)
    return Note(secrets.token_hex(6), seat, text)


def say(table: Table, seat: int, text: str) -> Table:
    chat = (*table.chat, _line(seat, text, "chat-length"))[-KEPT_CHAT:]
    return replace(table, version=table.version + 1, chat=chat)


def add_note(table: Table, seat: int, text: str) -> Table:
    note = _line(seat, text, "note-length")
    if len(table.notes) >= MAX_NOTES:
        raise Invalid("many-notes", limit=MAX_NOTES)
    return replace(table, version=table.version + 1, notes=(*table.notes, note))


def remove_note(table: Table, note_id: str) -> Table:
    kept = tuple(note for note in table.notes if note.id != note_id)
    return replace(table, version=table.version + 1, notes=kept)


def link_rematch(table: Table, table_id: str) -> Table:
    """Of two who ask at once, the first to get here decides which table it is."""
    return table if table.rematch else replace(table, version=table.version + 1, rematch=table_id)
