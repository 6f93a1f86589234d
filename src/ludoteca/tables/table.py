"""A table as a value: a match, its seats, and the questions that they have been asked."""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass, replace

from ludoteca.bots import LEVELS
from ludoteca.engine.moment import Moment
from ludoteca.guides.lessons import Lesson, lessons_of
from ludoteca.tables.errors import Conflict, Forbidden, Invalid, WrongTry

MAX_NAME = 24
MAX_NOTE, MAX_NOTES = 500, 300
BOT_PREFIX = "bot:"


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def hashed(secret: str) -> str:
    """Secrets are long and random, so a plain hash keeps a stolen database from giving seats."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _one_line(text: str) -> str:
    # Control and direction characters would disturb the text around it.
    return "".join(
        c for c in " ".join(text.split()) if unicodedata.category(c)[0] != "C" or c == "\u200d"
    )


def clean_name(name: str) -> str:
    name = _one_line(name)
    if len(name) > MAX_NAME:
        raise Invalid("long-name", limit=MAX_NAME)
    return name


@dataclass(frozen=True, slots=True)
class Seat:
    """Held by a token, played by a bot, or with neither, open to whoever has the invitation."""

    name: str = ""
    token_hash: str | None = None
    bot: str | None = None
    # A standing order to decline reactions: its kind, and what it hangs on. Private to the seat.
    order: tuple[str, str] | None = None

    @property
    def is_open(self) -> bool:
        return not (self.token_hash or self.bot)


@dataclass(frozen=True, slots=True)
class Note:
    id: str
    seat: int
    text: str


def new_note(seat: int, text: str) -> Note:
    text = _one_line(text)
    if not 0 < len(text) <= MAX_NOTE:
        raise Invalid("note-length", limit=MAX_NOTE)
    return Note(secrets.token_hex(6), seat, text)


def new_seat(kind: str, name: str) -> tuple[Seat, str | None]:
    """A seat of a kind that the HTTP API names, and its token if it has one."""
    if kind == "human":
        token = new_secret()
        return Seat(clean_name(name), hashed(token)), token
    if kind == "open":
        return Seat(), None
    if kind.startswith(BOT_PREFIX) and (level := kind.removeprefix(BOT_PREFIX)) in LEVELS:
        return Seat(bot=level), None
    kinds = ", ".join(["human", "open", *(BOT_PREFIX + level for level in LEVELS)])
    raise Invalid("seat-kind", given=f"{kind!r:.40}", kinds=kinds)


@dataclass(frozen=True, slots=True)
class Coaching:
    hints: bool = False
    # Each kind of decision is explained when it first comes up.
    first_game: bool = False
    lesson: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    # Goes up with every change, undo included.
    version: int
    moment: Moment
    seats: tuple[Seat, ...]
    # By seat: the version at which its present question was asked.
    asked: tuple[int, ...]
    invite_hash: str
    rematch: str | None = None
    notes: tuple[Note, ...] = ()
    coaching: Coaching = Coaching()

    @property
    def lesson(self) -> Lesson | None:
        """A table whose lesson has since been withdrawn plays on as an ordinary game."""
        name = self.coaching.lesson
        return lessons_of(self.moment.sitting.game.id).get(name) if name else None

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that are, or will be, a person's."""
        return tuple(n for n, seat in enumerate(self.seats) if seat.token_hash or not seat.bot)

    @property
    def has_hints(self) -> bool:
        return self.coaching.hints or len(self.people) == 1

    @property
    def is_timed(self) -> bool:
        """Whether time passes. A lesson waits for its learner."""
        return self.moment.deadline is not None and not (self.moment.to_move and self.lesson)

    def may_move(self, seat: int | None) -> bool:
        """For a person: in a lesson, only when the script is waiting for them."""
        if lesson := self.lesson:
            beat = lesson.beat(self.moment)
            return bool(beat and not beat.is_reply and seat in self.moment.to_move)
        return seat in self.moment.to_move

    def seat_of(self, token: str) -> int:
        token_hash = hashed(token)
        for number, seat in enumerate(self.seats):
            if seat.token_hash and secrets.compare_digest(seat.token_hash, token_hash):
                return number
        raise Forbidden("bad-token")

    def decision(self, seat: int) -> str:
        return f"{self.asked[seat]}.{seat}"

    def with_seat(self, number: int, seat: Seat) -> "Table":
        seats = (*self.seats[:number], seat, *self.seats[number + 1 :])
        return replace(self, version=self.version + 1, seats=seats)

    def at(self, moment: Moment, actor: int | None) -> "Table":
        """The table after a seat has moved or taken a move back, or time has passed."""
        version = self.version + 1
        asked = tuple(
            since if seat != actor and _same_question(self.moment, moment, seat) else version
            for seat, since in enumerate(self.asked)
        )
        seats = tuple(
            replace(seat, order=None) if _has_lapsed(seat, moment, number) else seat
            for number, seat in enumerate(self.seats)
        )
        return replace(self, version=version, moment=moment, seats=seats, asked=asked)

    def after(self, ms: int) -> "Table":
        moment, lesson = self.moment, self.lesson
        while lesson and ms > 0 and not moment.to_move and (deadline := moment.deadline):
            moment, ms = moment.advance(min(ms, deadline)), ms - deadline
        if not lesson:
            moment = moment.advance(ms)
        return self if moment is self.moment else self.at(moment, None)

    def played(self, seat: int, action: str, *, by_person: bool) -> "Table":
        moment, lesson = self.moment.play(seat, action), self.lesson
        if not lesson:
            return self.at(moment, seat)
        beat = lesson.beat(self.moment)
        if not beat or beat.is_reply == by_person:
            raise Conflict("in-lesson")
        if action not in beat.choices(self.moment):
            raise WrongTry(lesson.why_not(beat, action) or lesson.step(beat).say)
        return self.at(moment.advance(beat.wait), seat)

    def bots_due(self) -> list[int]:
        """The due seats that the server answers for: bots', and those with a standing order."""
        if lesson := self.lesson:
            beat = lesson.beat(self.moment)
            return [beat.seat] if beat and beat.is_reply and beat.choices(self.moment) else []
        return [
            seat
            for seat in self.moment.to_move
            if self.seats[seat].bot or (self.seats[seat].order and self.moment.waiver(seat))
        ]


def _has_lapsed(seat: Seat, moment: Moment, number: int) -> bool:
    if seat.order is None:
        return False
    waiver = moment.waiver(number)
    return waiver is not None and seat.order not in waiver.orders.items()


def _same_question(before: Moment, after: Moment, seat: int) -> bool:
    if seat not in before.to_move or seat not in after.to_move:
        return False
    rules = after.sitting.game.rules
    question = rules.question(after.state, seat)
    return question is not None and question == rules.question(before.state, seat)
