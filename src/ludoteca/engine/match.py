"""`Match`, through which the public API plays a game."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from ludoteca.engine.chance import make_key
from ludoteca.engine.game import Json, Result
from ludoteca.engine.moment import Moment
from ludoteca.engine.record import json_copy, write_record

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# One state in this many is always kept, so that undo has few moves to replay.
KEPT_EVERY = 64


class Match:
    """One play of a game. Make one with `ludoteca.start` or `ludoteca.from_json`.

    Seats count from 0. Where a seat may be None, that is a spectator.
    """

    __slots__ = ("_draft", "_moment", "_offered")

    def __init__(self, moment: Moment) -> None:
        self._moment = moment
        # The current state while no other object refers to it, and its legal actions.
        # Moves change it in place, which saves a playout a clone at each move.
        self._draft: Any = None
        self._offered: dict[int, list[str]] = {}

    @property
    def _now(self) -> Moment:
        """Return the current moment, first handing it the draft state, which then never changes."""
        if self._draft is not None:
            self._moment.keep(self._draft, self._offered)
            self._draft = None
        return self._moment

    @_now.setter
    def _now(self, moment: Moment) -> None:
        self._moment, self._draft, self._offered = moment, None, {}

    @property
    def game(self) -> str:
        """Return the game's id."""
        return self._moment.config.game.id

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._moment.config.setup.players

    @property
    def vocabulary(self) -> tuple[str, ...]:
        """Return every action of the game. An action's place here is its number."""
        return self._moment.config.game.rules.vocabulary

    @property
    def to_move(self) -> tuple[int, ...]:
        """Return the seats that may act now. There are none only once the match is over."""
        return self._moment.to_move

    @property
    def result(self) -> Result | None:
        """Return how the match ended, or None while it goes on."""
        return self._moment.result

    @property
    def deadline(self) -> int | None:
        """Return the milliseconds until the next timed event, or None if there is none."""
        return self._now.deadline

    def actions(self, seat: int) -> list[str]:
        """List the seat's legal actions in a stable order. There are none if it is not due."""
        moment = self._moment
        if self._draft is None or seat not in moment.to_move:
            return moment.actions(seat)[:]
        if seat not in self._offered:
            self._offered[seat] = moment.config.game.rules.actions(self._draft, seat)
        return self._offered[seat][:]

    def play(self, seat: int, action: str) -> None:
        """Take an action, or raise IllegalAction and change nothing."""
        moment = self._moment
        if seat not in moment.to_move or action not in (
            self._offered.get(seat) or self.actions(seat)
        ):
            self._now.refuse(seat, action)
        state = self._draft
        if state is None or not moment.number % KEPT_EVERY:
            state = self._now.state.clone()
        # Should a rule throw, the half-changed draft is dropped and the state is worked out anew.
        self._draft = None
        # NumPy's numbers and strings are accepted, but a record holds plain ones.
        moment = moment.follow(int(seat), str(action), state)
        while not (moment.to_move or moment.result):
            if not (deadline := moment.config.game.rules.deadline(state)):
                break
            moment = moment.follow(None, f"{deadline} ms", state)
        self._moment, self._draft, self._offered = moment, state, {}

    def undo(self, seat: int) -> None:
        """Take back the seat's last action, or raise IllegalAction.

        Undo stops at chance, at anything newly shown to anyone, and at another seat's move.
        """
        self._now = self._now.undo(seat)

    def advance(self, ms: int) -> None:
        """Let time pass. Nothing happens in a game without timed events."""
        if not isinstance(ms, int) or ms < 0:
            raise ValueError(f"Time advances by a whole number of milliseconds, not {ms!r}.")
        self._now = self._now.advance(ms).until_due()

    def view(self, seat: int | None = None) -> Json:
        """Return all that the seat may see, as data that is ready for JSON."""
        view: Json = json_copy(self._now.view(self._check_seat(seat)))
        return view

    def observe(self, seat: int) -> "dict[str, NDArray[np.float32]]":
        """Return the seat's view as named arrays. Laid end to end, they are PettingZoo's vector."""
        if self._check_seat(seat) is None:
            raise ValueError("A match is observed by a seat, not by a spectator.")
        return self._now.config.game.observe(self._now.view(seat), int(seat), self.players)

    def describe(self, seat: int | None = None, lang: str = "en") -> str:
        """Return the table as text, as the seat sees it."""
        now, seat = self._now, self._check_seat(seat)
        return now.config.game.narrator.describe(now.view(seat), now.to_move, seat, lang)

    def to_svg(self, seat: int | None = None, lang: str = "en") -> str:
        """Return the table as an SVG file, as the seat sees it."""
        return self._now.config.game.picture(self._now, self._check_seat(seat), lang)

    def log(self, seat: int | None = None, lang: str = "en") -> list[str]:
        """List what has happened, as far as the seat knows."""
        narrator = self._now.config.game.narrator
        return [narrator.tell(entry, lang) for entry in self._now.log(self._check_seat(seat))]

    def history(self) -> Iterator[tuple["Match", int, str]]:
        """Yield each move so far as the match just before it, the seat and the action.

        Time passing and a resignation are not moves.
        """
        return (
            (Match(before), after.seat, after.action)
            for before, after in pairwise(self._now.history())
            if after.seat is not None and after.moves > before.moves
        )

    def clone(self) -> "Match":
        """Return an independent copy, with the same secrets and the same random draws to come."""
        return Match(self._now)

    def resample(self, seat: int, seed: int | None = None) -> "Match":
        """Return a match that looks the same to the seat, with all it has not seen dealt anew."""
        if self._check_seat(seat) is None:
            raise ValueError("A match is resampled for a seat, not for a spectator.")
        return Match(self._now.sample(seat, make_key(seed), self._now.log(seat)))

    def to_json(self) -> str:
        """Return the whole record, secrets included, for `ludoteca.from_json`."""
        return write_record(self._now)

    def _check_seat(self, seat: int | None) -> int | None:
        """Return the seat, or raise ValueError if the match has no such seat."""
        if seat is not None and (isinstance(seat, float) or seat not in range(self.players)):
            raise ValueError(f"Seats count from 0 to {self.players - 1}; there is no {seat!r}.")
        return seat

    def __copy__(self) -> "Match":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Match":
        return self.clone()

    def _repr_svg_(self) -> str:
        """Return the picture that a notebook shows, which is a spectator's."""
        return self.to_svg()

    def __str__(self) -> str:
        return self.describe()

    def __repr__(self) -> str:
        status = self.result.outcome if self.result else f"to move: {list(self.to_move)}"
        return f"<Match {self.game}, {self._now.moves} moves, {status}>"


def moment_of(match: Match) -> Moment:
    """Return a match's current moment. It is not part of the public API."""
    return match._now
