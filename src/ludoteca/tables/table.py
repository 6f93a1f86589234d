"""A table as a value: a match, its seats, and the questions that they have been asked."""

import secrets
import time
from dataclasses import dataclass, replace

from ludoteca.engine.moment import Moment
from ludoteca.guides.lessons import Lesson, lessons_of
from ludoteca.tables.errors import Conflict, Forbidden, Invalid, WrongTry
from ludoteca.tables.seats import Seat, hashed

# Seconds for which someone must have been both due and away before they count as having left.
AWAY = 120
# With more than this for a turn, being away is how the game is played.
_SLOW_GAME = 3600


@dataclass(frozen=True, slots=True)
class Note:
    """A shared note, or a line of chat."""

    id: str
    seat: int
    text: str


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
    chat: tuple[Note, ...] = ()
    coaching: Coaching = Coaching()
    turn_seconds: int | None = None
    # Deleted if it lies untouched: a lesson, an opened file, or a game that nobody has begun.
    expires: bool = False
    # False for an opened file that today's rules do not reproduce. It is only ever shown.
    is_vouched: bool = True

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

    def waits_for(self, seat: int) -> bool:
        """Whether a person must answer, and not a stand-in or a standing order."""
        return self.may_move(seat) and seat not in self.bots_due()

    def time_left(self, seat: int) -> float | None:
        """Seconds on a person's turn clock, or None if theirs is not running."""
        if not self.turn_seconds or not self._is_awaited(seat):
            return None
        return self.seats[seat].due_since + self.turn_seconds - time.time()

    def until_hand_over(self, seat: int, away_for: float) -> float | None:
        """Seconds until the others may give the seat to a bot, or None if that is not coming."""
        if self.seats[seat].is_open:
            return 0
        waits = [] if (left := self.time_left(seat)) is None else [left]
        if away_for and self._is_awaited(seat) and (self.turn_seconds or 0) <= _SLOW_GAME:
            waits.append(AWAY - min(away_for, time.time() - self.seats[seat].due_since))
        return min(waits, default=None)

    def _is_awaited(self, seat: int) -> bool:
        is_full = not any(each.is_open for each in self.seats)
        return is_full and seat in self.moment.to_move and not self.seats[seat].bot

    def check_seat(self, seat: int) -> None:
        if seat not in range(len(self.seats)):
            raise Invalid("no-seat", last=len(self.seats) - 1)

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
        seats = list(self.seats)
        # Moves that can be taken back are all one turn, so that undoing them buys no time.
        is_final = moment.number > self.moment.number and not moment.undoable
        for number in moment.to_move:
            if _has_lapsed(seats[number], moment, number):
                seats[number] = replace(seats[number], order=None)
            if is_final if number == actor else number not in self.moment.to_move:
                seats[number] = replace(seats[number], due_since=int(time.time()))
        return replace(self, version=version, moment=moment, seats=tuple(seats), asked=asked)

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
