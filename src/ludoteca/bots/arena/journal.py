"""A run's games as JSON Lines, one a line and in order, from which the run can be resumed."""

import codecs
import os
import sys
from pathlib import Path
from typing import Any

import msgspec

from ludoteca.bots.arena.contest import Contest, Forfeit, Played, Uses, is_guest
from ludoteca.engine.game import Json, Outcome, Result
from ludoteca.games import find_box

_FORMAT = 1


class _Start(msgspec.Struct):
    # Every line names its run, so that the file is one table with no header.
    run: Json


class _Line(_Start):
    number: int
    bots: list[str]
    entrants: tuple[int, ...]
    outcome: Outcome
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    moves: int
    ending: str
    forfeit: Forfeit | None
    uses: Uses
    record: msgspec.Raw


def _run_of(contest: Contest) -> Json:
    """All that decides how the games go."""
    return {
        "format": _FORMAT,
        "game": contest.game,
        "rules": find_box(contest.game).rules.version,
        "bots": list(contest.bots),
        "options": dict(sorted(contest.options.items())),
        "seed": contest.seed,
        "effort": float(max(contest.efforts)),
        "timeout": float(contest.timeout) if any(map(is_guest, contest.bots)) else None,
    }


class Journal:
    """Opening one reads the games already played. It raises ValueError for any other file."""

    def __init__(self, path: Path, contest: Contest) -> None:
        self._path, self._bots, self._run = path, contest.bots, _run_of(contest)
        if path.exists() and not path.is_file():
            raise ValueError(f"{path} is not a file.")
        self._file = path.open("a+b")
        self.played: list[Played] = []
        try:
            self._file.seek(0)
            self._lock()
            self._read()
        except BaseException:
            self._file.close()
            raise
        self._count = len(self.played)

    def add(self, game: Played) -> None:
        result, record = game.result, msgspec.Raw(game.record or "null")
        bots = [self._bots[entrant] for entrant in game.entrants]
        line = _Line(
            self._run, self._count, bots, game.entrants, result.outcome, result.winners,
            result.scores, game.moves, game.ending, game.forfeit, game.uses, record,
        )  # fmt: skip
        self._file.write(msgspec.json.encode(line) + b"\n")
        self._file.flush()
        self._count += 1

    def close(self) -> None:
        self._file.close()

    def _lock(self) -> None:
        if sys.platform != "win32":
            # Unlike flock, this is not handed down to workers, so it goes when the arena does.
            try:
                os.lockf(self._file.fileno(), os.F_TLOCK, 0)
            except (BlockingIOError, PermissionError):
                raise ValueError(f"Another arena is writing to {self._path}.") from None

    def _read(self) -> None:
        opening = msgspec.json.encode(_Start(self._run))[:-1]
        whole = 0
        for number, raw in enumerate(self._file, 1):
            text = raw.removeprefix(codecs.BOM_UTF8).strip(b"\0 \t\r\n")
            if not raw.endswith(b"\n") and opening.startswith(text[: len(opening)]):
                # Ours, and cut short as it was written: that game is played again.
                self._file.truncate(whole)
                return
            if text:
                self.played.append(self._game(text, number))
            whole += len(raw)
            if not raw.endswith(b"\n"):
                self._file.write(b"\n")
                return

    def _game(self, text: bytes, number: int) -> Played:
        def refusal(cause: str) -> ValueError:
            return ValueError(f"{self._path}, line {number}: {cause}. The file is left as it was.")

        try:
            run: dict[str, Any] = msgspec.json.decode(text, type=_Start).run
            for key, wanted in self._run.items():
                if run.get(key) != wanted:
                    raise refusal(
                        f"this is another run, with {key} {run.get(key)!r} and not {wanted!r}"
                    )
            line = msgspec.json.decode(text, type=_Line)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise refusal(f"this is not a game of an arena ({error})") from None
        if line.number != len(self.played):
            raise refusal(f"game {len(self.played)} should come here, not game {line.number}")
        seats = list(range(len(self._bots)))
        named = {*line.winners, *([line.forfeit.seat] if line.forfeit else [])}
        by_seat = [line.scores, *(row for table in line.uses.values() for row in table.values())]
        if (
            sorted(line.entrants) != seats
            or named - {*seats}
            or {*map(len, by_seat)} != {len(seats)}
        ):
            raise refusal(f"this is not a game for {len(seats)} seats")
        result = Result(line.outcome, line.winners, line.scores)
        return Played(line.entrants, result, line.moves, line.ending, line.forfeit, line.uses)
