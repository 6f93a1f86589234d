"""A training run: rounds of self-play and fitting that are kept in a folder, and then a trial."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil, sqrt
from pathlib import Path
from random import Random

import msgspec
import numpy as np

from ludoteca.arena.workers import map_on_workers
from ludoteca.bots.network import encode_weights, layout_checksum
from ludoteca.engine.chance import derive_key, make_key
from ludoteca.files.writing import make_folder, write_atomically
from ludoteca.games import find_game
from ludoteca.training.fitting import FitState, Fitter, initial_weights
from ludoteca.training.self_play import (
    BATCH,
    Episode,
    Settings,
    TrialDeal,
    play_episodes,
    play_trial_deals,
)

# A network that is no better than the old one passes about 1 trial in 20.
_LEAST_Z = 1.645
# In rounds, so that a long run does not fill the memory and the disk.
_MOST_REMEMBERED = 50


class Checkpoint(msgspec.Struct):
    settings: Settings
    # The version of the rules, and the checksum of the features.
    inputs: tuple[int, int]
    # The commands that made the network up to the first round with these settings.
    notes: str
    rounds: int
    steps: int
    # The other arrays of the `FitState`, as one in NumPy's format.
    arrays: bytes


@dataclass(frozen=True)
class Trial:
    deals: list[TrialDeal]

    @property
    def games(self) -> int:
        """The number of games played in all the deals."""
        return sum(deal.games for deal in self.deals)

    @property
    def is_won(self) -> bool:
        """Whether the new network won more than luck would explain."""
        gains = [deal.wins - deal.par for deal in self.deals]
        return sum(gains) > _LEAST_Z * sqrt(sum(gain * gain for gain in gains)) + 1e-9

    def __str__(self) -> str:
        wins, par = sum(deal.wins for deal in self.deals), sum(deal.par for deal in self.deals)
        return (
            f"It won {wins / self.games:.1%} of {self.games:,} games,"
            f" where the bot before it would win {par / self.games:.1%}."
        )


class TrainingRun:
    """Starts from the game's network, or from the folder's last whole round if it has one."""

    def __init__(self, settings: Settings, folder: Path, jobs: int, scheduler: str | None) -> None:
        game = find_game(settings.game)
        self._settings, self._folder, self.evaluation = settings, folder, game.learner()[0]
        self._map = partial(map_on_workers, jobs=jobs, scheduler=scheduler)
        self._checksum = layout_checksum(self.evaluation.features, self.evaluation.stages)
        self._inputs = game.rules.version, self._checksum
        self._rng_key = make_key(settings.seed)
        saved, self._notes_file = self.evaluation.saved_weights(), self._file.with_suffix(".txt")
        start = saved or initial_weights(self.evaluation, int.from_bytes(self._rng_key, "little"))
        self._fitter = Fitter(self.evaluation, start, settings)
        has_notes = saved and self._notes_file.exists()
        self._notes = self._notes_file.read_text(encoding="utf-8-sig") if has_notes else ""
        self._last_settings = settings
        self.rounds, self._memory = 0, dict[int, list[Episode]]()
        if (folder / "checkpoint").exists():
            self._resume()

    @property
    def _file(self) -> Path:
        """The file that holds the game's trained network."""
        return self.evaluation.file

    def play_round(self, on_games: Callable[[int], object]) -> float:
        """Play, fit and save one round. Return the error of the forecasts of its new games."""
        settings, fitter, played = self._settings, self._fitter, list[Episode]()
        if settings != self._last_settings:
            self._notes += self._last_settings.command(rounds=self.rounds, trial=0) + "\n"
            self._last_settings = settings
        play = partial(play_episodes, settings, fitter.weights, self.rounds)
        for batch in self._map(play, range(ceil(settings.round_games / BATCH))):
            played += batch
            on_games(len(batch))
        error = fitter.error(played)
        write_atomically(self._games_file(self.rounds), msgspec.msgpack.encode(played))
        self._memory[self.rounds] = played
        self.rounds += 1
        forgotten = [number for number in self._memory if number not in self._remembered()]
        episodes = [episode for number in self._remembered() for episode in self._memory[number]]
        rng = Random(derive_key(self._rng_key, b"fit %d" % self.rounds))
        lessons = played + rng.choices(episodes, k=(settings.reuse - 1) * len(played))
        rng.shuffle(lessons)
        for first in range(0, len(lessons), settings.batch):
            fitter.step(lessons[first : first + settings.batch])
        self._save_checkpoint()
        for number in forgotten:
            del self._memory[number]
            self._games_file(number).unlink()
        return error

    def trial_deals(self, deals: int, effort: float) -> Iterator[TrialDeal]:
        """Play the network as it is now against the game's present bot, on fresh deals."""
        weights = self._fitter.weights
        play = partial(play_trial_deals, self._settings, weights, deals, effort, self.rounds)
        for batch in self._map(play, range(ceil(deals / BATCH))):
            yield from batch

    def install(self, trial: Trial, effort: float) -> None:
        """Make the network the game's own, with the commands that made it in a file beside it."""
        flags = {"rounds": self.rounds, "trial": len(trial.deals), "trial_effort": effort}
        command = self._last_settings.command(**flags)
        write_atomically(self._file, encode_weights(self._fitter.weights, self._checksum))
        write_atomically(self._notes_file, f"{self._notes}{command}\n# {trial}\n".encode())

    def _remembered(self) -> range:
        """Return the rounds whose games are still learned from: the latest two thirds at most."""
        return range(max(self.rounds // 3, self.rounds - _MOST_REMEMBERED), self.rounds)

    def _games_file(self, round_: int) -> Path:
        """Return the path for a round's self-play games, making its folder if need be."""
        make_folder(self._folder)
        return self._folder / f"games-{round_ + 1}"

    def _save_checkpoint(self) -> None:
        """Save the fitter's state and the rounds so far, so that the run can be resumed."""
        (steps, *arrays), stream = self._fitter.state, io.BytesIO()
        np.save(stream, np.array(arrays))
        checkpoint = Checkpoint(
            self._settings, self._inputs, self._notes, self.rounds, steps, stream.getvalue()
        )
        write_atomically(self._folder / "checkpoint", msgspec.msgpack.encode(checkpoint))

    def _resume(self) -> None:
        """Load the folder's last whole round. Raises ValueError if it is not this run's."""
        folder, decode = self._folder, msgspec.msgpack.decode
        advice = "Give another --folder, or delete this one to start again."
        try:
            saved = decode((folder / "checkpoint").read_bytes(), type=Checkpoint)
            self.rounds, self._notes, self._last_settings = (
                saved.rounds,
                saved.notes,
                saved.settings,
            )
            for number in self._remembered():
                games = self._games_file(number).read_bytes()
                self._memory[number] = decode(games, type=list[Episode])
            state = FitState(saved.steps, *np.load(io.BytesIO(saved.arrays)))
        except (msgspec.MsgspecError, FileNotFoundError, ValueError, EOFError):
            raise ValueError(f"The run in {folder} is damaged. {advice}") from None
        if saved.settings.game != self._settings.game:
            raise ValueError(f"{folder} holds a run for {saved.settings.game}. {advice}")
        if saved.inputs != self._inputs or state.weights.shape != self._fitter.state.weights.shape:
            raise ValueError(f"The game has changed since the run in {folder} began. {advice}")
        self._fitter.state = state
