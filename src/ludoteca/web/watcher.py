"""One open page of a table: whose eyes it has, and what it has been sent so far."""

from ludoteca.box import box_of
from ludoteca.engine.game import Json
from ludoteca.engine.log import EVERYONE
from ludoteca.engine.moment import Moment
from ludoteca.tables.room import Room
from ludoteca.tables.seats import hashed
from ludoteca.tables.table import Table
from ludoteca.web.counsel import Counsel
from ludoteca.web.fragments import Portrait
from ludoteca.web.splices import splice

_WORTH_SPLICING = 1000


def _has_a_private_log(now: Moment, seat: int) -> bool:
    return any(entry.audience != EVERYONE for past in now.back() for entry in past.heard_by(seat))


class Watcher:
    def __init__(self, lang: str, tokens: list[str]) -> None:
        self._lang = lang
        self.hashes = list(map(hashed, tokens))
        # The number of the past moment being reviewed.
        self.reviewing: int | None = None
        self.wants_text = False
        self.counsel = Counsel()
        self.seat: int | None = None
        self._curtain_lifted = False
        self._picked: tuple[Moment, str] | None = None
        self._sent: dict[str, str] = {}
        self._company: object = None
        self._logged: list[Moment] = []
        self._log_seat: int | None = None
        self._log_names: list[str] = []

    def lift_curtain(self) -> None:
        self._curtain_lifted = True

    def pick(self, table: Table, piece: str) -> None:
        """Pick a piece up, or put it down."""
        self._picked = (table.moment, "" if piece == self._in_hand(table) else piece)

    def _in_hand(self, table: Table) -> str:
        """A piece stays picked until this device moves or undoes, unless the game keeps it."""
        if self._picked:
            since, piece = self._picked
            held = self._held(table)
            first = next(
                past
                for past in table.moment.back()
                if past is since or past.seat in held or not past.previous
            )
            painter = box_of(table.moment).painter
            stays = first is since or painter.stays_in_hand(table.moment.view(self.seat), piece)
            self._picked = (table.moment, piece) if stays else None
        return self._picked[1] if self._picked else ""

    def _portrait(self, table: Table, moment: Moment, seat: int | None) -> Portrait:
        advice = self.counsel.advice(table, moment, seat)
        return Portrait(table, moment, seat, self._lang, self._in_hand(table), advice)

    def seats_to_review(self, table: Table) -> tuple[int, ...]:
        return tuple(sorted(self._held(table))) or table.people or tuple(range(len(table.seats)))

    def _held(self, table: Table) -> dict[int, int]:
        """For each seat held, the place of its token among those that the page sent."""
        return {
            number: self.hashes.index(seat.token_hash)
            for number, seat in enumerate(table.seats)
            if seat.token_hash in self.hashes
        }

    def _eyes(self, table: Table, held: dict[int, int]) -> tuple[Moment, int | None]:
        """A shared device follows whichever of its seats is due, and hides that seat's secrets."""
        due = [seat for seat in table.moment.to_move if seat in held]
        if self.seat not in (due or held):
            self.seat, self._curtain_lifted = min(due or held, default=None), False
        moment = table.moment
        if self.reviewing is not None:
            moment = next(past for past in moment.back() if past.number <= self.reviewing)
        if point := self.counsel.turning_point(moment):
            return moment, point.seat
        hidden = (
            self.seat is not None
            and not table.moment.result
            and len(held) > 1
            and not self._curtain_lifted
            and (moment.holds_secrets(self.seat) or _has_a_private_log(table.moment, self.seat))
        )
        return moment, None if hidden else self.seat

    def sheet(self, table: Table, piece: str) -> str:
        return self._portrait(table, *self._eyes(table, self._held(table))).sheet(piece)

    def update(self, room: Room) -> Json:
        """What has changed since the last update; everything, the first time."""
        table, clock, presence = room.table, room.clock, room.presence
        held, now = self._held(table), table.moment
        if not self._sent:
            self.counsel.arrive(now)
        if not now.result:
            # A restore can reopen a game, and a review looks through any seat's eyes.
            self.counsel.forget_the_review()
        moment, seat = self._eyes(table, held)
        portrait = self._portrait(table, moment, seat)
        seats = range(len(table.seats))
        away = [n for n in table.people if not table.seats[n].is_open and presence.away_for(n)]
        fragments, columns, countdown = portrait.draw(held, () if now.result else away)
        people = [(each.name, each.token_hash, each.bot) for each in table.seats]
        if (company := (people, held, table.notes, table.chat, now.result)) != self._company:
            self._company = company
            fragments |= portrait.company(held)
        fragments["curtain"] = (
            portrait.curtain(self.seat) if self.seat is not None and seat is None else ""
        )
        fragments["text"] = portrait.text() if self.wants_text else ""
        changed = {name: html for name, html in fragments.items() if self._sent.get(name) != html}
        splices = {
            name: splice(self._sent[name], html)
            for name, html in changed.items()
            if len(self._sent.get(name, "")) > _WORTH_SPLICING and name.startswith("part-")
        }
        self._sent |= changed
        log_from, unlogged = self._catch_up_log(table, seat)

        # While a clock runs, time has always passed since the last move.
        may_undo = moment is now and now.deadline is None and not table.lesson

        def turn_of(who: int | None) -> Json | None:
            return (
                None
                if who is None
                else {"number": who, "token": held[who], "decision": table.decision(who)}
            )

        return {
            "type": "scene",
            "fragments": {name: html for name, html in changed.items() if name not in splices},
            "splices": splices,
            "columns": columns,
            "logFrom": log_from,
            "log": portrait.log(unlogged),
            "at": moment.number,
            "last": now.number,
            "seat": turn_of(self.seat),
            # Against a clock, whichever of the device's seats has a hand free makes the next move.
            "spare": [turn_of(s) for s in now.to_move if now.is_hurried and s in held],
            "hurried": now.is_hurried,
            "clock": countdown
            and {
                "left": countdown.left_ms - (clock.unspent if moment is now else 0),
                "total": countdown.total_ms,
                "speed": clock.speed if moment is now and clock.is_running else 0,
            },
            "undo": turn_of(next((s for s in held if may_undo and not now.undo_refusal(s)), None)),
            "due": any(map(table.waits_for, held)),
            "mayHint": moment is now
            and table.has_hints
            and table.may_move(seat)
            and not table.lesson,
            "marked": portrait.advice.marked,
            "veiled": portrait.advice.is_veiled,
            "over": now.result is not None,
            "openSeats": [n for n in seats if table.seats[n].is_open],
            "waits": [
                (table.time_left(n), table.until_hand_over(n, presence.away_for(n))) for n in seats
            ],
            "hasStandIn": self.seat is not None and table.seats[self.seat].has_stand_in,
        }

    def _catch_up_log(self, table: Table, seat: int | None) -> tuple[int, list[Moment]]:
        """Where the page's log stops being right, and the moments from there on."""
        names, logged = [each.name for each in table.seats], self._logged
        # The log is the same for every seat until one of them has been told something in private.
        differs = seat != self._log_seat and any(
            entry.audience != EVERYONE for moment in logged for entry in moment.entries
        )
        if differs or names != self._log_names:
            logged.clear()
        self._log_seat, self._log_names = seat, names
        unlogged = []
        for moment in table.moment.back():
            if moment.number < len(logged) and logged[moment.number] is moment:
                break
            unlogged.append(moment)
        start = table.moment.number + 1 - len(unlogged)
        logged[start:] = unlogged[::-1]
        return start, logged[start:]
