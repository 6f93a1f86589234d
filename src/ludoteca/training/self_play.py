"""The games that a network learns from, and those in which it is tried against the old bot."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

import msgspec
import numpy as np

from ludoteca.arena.play import play_match
from ludoteca.bots.features import Inputs
from ludoteca.bots.learned import LearnedEvaluation
from ludoteca.bots.network import Weights
from ludoteca.bots.search import payoffs
from ludoteca.engine.chance import derive_key, make_key
from ludoteca.engine.match import Match, moment_of
from ludoteca.engine.moment import Moment, begin
from ludoteca.engine.options import Value
from ludoteca.games import find_game
from ludoteca.kit.definition import GameDefinition
from ludoteca.training.likings import Likings

# A worker gets this many games or deals at a time, so that sending the weights costs little.
BATCH = 10


@dataclass(frozen=True)
class Settings:
    """All that decides which games are played, and what is learned from them."""

    game: str
    # The counts that the games have in turn.
    players: tuple[int, ...]
    options: dict[str, Value]
    seed: int
    round_games: int
    level: str
    effort: float
    # The share of the decisions that are made at random, so that poor moves are learned too.
    explore: float
    # How much of a position's target comes from beyond the next position: the lambda of TD(lambda).
    lookahead: float
    # How many times a game is learned from on average, and how hard weights are pulled towards 0.
    reuse: int = 12
    decay: float = 0.1
    # The size of a step of fitting, and the games that it learns from.
    rate: float = 0.0015
    batch: int = 4
    # In points: how far each seat's likings move the scores of its actions.
    noise: float = 0.0
    # How much a position counts for each seat but the one whose move led to it.
    others: float = 1.0

    def command(self, **more: object) -> str:
        """Return the command that has these settings, and these further flags."""
        flags = vars(self) | {"players": ",".join(map(str, self.players))} | more
        del flags["game"], flags["options"]
        words = ["ludoteca", "train", self.game]
        words += [f"--option={name}={value}" for name, value in self.options.items()]
        return shlex.join(words + [f"--{name.replace('_', '-')}={v}" for name, v in flags.items()])


class Episode(msgspec.Struct):
    """One game's positions, each with a row for every seat. The bytes are arrays."""

    # By row: how many features are active (int32), the stage (int32) and the base (float32).
    lengths: bytes
    stages: bytes
    bases: bytes
    # The rows' active features end to end (int32), and their amounts if there are any (float16).
    active: bytes
    amounts: bytes
    # By position, whether a random action came next, so that the rest says nothing of its worth.
    is_cut: list[bool]
    # By seat: the share of the win, or the score if the network learns points.
    outcome: list[float]
    # By position: the seat whose move led to it, or None for time passing.
    movers: list[int | None] = []
    # By position and seat, if play was noisy: the points given up before the next position.
    regrets: list[list[float]] = []


def with_weights(game: GameDefinition, weights: Weights) -> GameDefinition:
    """Return the game with its bots using these weights."""
    evaluation, strategy = game.learner()
    return replace(game, evaluate=replace(evaluation, weights=weights), strategy=strategy)


def play_episodes(settings: Settings, weights: Weights, round_: int, batch: int) -> list[Episode]:
    """Play one batch of a round's games. Each depends only on the weights, seed and its number."""
    game = with_weights(find_game(settings.game), weights)
    numbers = range(BATCH * batch, min(BATCH * (batch + 1), settings.round_games))
    return [_play_episode(game, settings, round_ * settings.round_games + n) for n in numbers]


def _play_episode(game: GameDefinition, settings: Settings, number: int) -> Episode:
    """Play one numbered game of self-play, and return its positions and outcome to train on."""
    key = derive_key(make_key(settings.seed), b"self-play %d" % number)
    players, rng = settings.players[number % len(settings.players)], Random(key)
    match, explored = Match(begin(game, players, key, settings.options).until_due()), set[int]()

    evaluation, regrets = game.learner()[0], dict[int, tuple[int, float]]()
    likings = [Likings(rng, settings.noise, evaluation.plans) for _ in range(players)]

    def choose(match: Match, seat: int) -> str:
        moment = moment_of(match)
        if len(actions := match.actions(seat)) > 1 and rng.random() < settings.explore:
            explored.add(moment.number)
            return rng.choice(actions)
        if len(actions) == 1 or not settings.noise:
            return _choose(game, settings.level, settings.effort, rng, match, seat)
        scores = game.strategy.score(_played_by(game, moment), seat, rng, settings.effort).scores
        action = likings[seat].choose(scores)
        regrets[moment.number] = seat, max(scores.values()) - scores[action]
        return action

    play_match(match, [choose] * players, [settings.level] * players, rng)
    rows, is_cut, lost, movers = list[Inputs](), list[bool](), list[list[float]](), []
    for moment in moment_of(match).history()[:-1]:
        before = moment.previous
        if moment.to_move and before and evaluation.is_learned_from(before.state, moment.state):
            rows += evaluation.describe(moment.state, players)
            is_cut.append(False)
            movers.append(moment.seat)
            lost.append([0.0] * players)
        if is_cut and moment.number in explored:
            is_cut[-1] = True
        if lost and moment.number in regrets:
            seat, regret = regrets[moment.number]
            lost[-1][seat] += regret
    assert match.result
    scores = list(map(float, match.result.scores))
    episode = make_episode(rows, is_cut, scores if evaluation.spread else _wins(evaluation, match))
    episode.movers, episode.regrets = movers, lost if settings.noise else []
    return episode


def make_episode(rows: Sequence[Inputs], is_cut: list[bool], outcome: list[float]) -> Episode:
    """Pack a game's inputs, which are listed position by position and seat by seat."""
    return Episode(
        np.array([len(row.active) for row in rows], np.int32).tobytes(),
        np.array([row.stage for row in rows], np.int32).tobytes(),
        np.array([row.base for row in rows], np.float32).tobytes(),
        np.array([n for row in rows for n in row.active], np.int32).tobytes(),
        np.array([amount for row in rows for amount in row.amounts], np.float16).tobytes(),
        is_cut,
        outcome,
    )


def _wins(evaluation: LearnedEvaluation, match: Match) -> list[float]:
    """Return each seat's share of the win in a finished match. A team's seats each have it all."""
    result = match.result
    assert result
    if evaluation.cooperative:
        return [float(result.outcome in ("won", "completed"))] * match.players
    return payoffs(result)


def _choose(
    game: GameDefinition, level: str, effort: float, rng: Random, match: Match, seat: int
) -> str:
    """Return the action of a bot that has this definition's evaluation and strategy."""
    moment = moment_of(match)
    if len(actions := moment.actions(seat)) == 1:
        return actions[0]
    return game.strategy.choose(_played_by(game, moment), seat, rng, level, effort)


def _played_by(game: GameDefinition, moment: Moment) -> Moment:
    """Return the moment as one of this definition, so that a search uses its evaluation."""
    if moment.config.game is game:
        return moment
    return moment.changed(config=replace(moment.config, game=game))


@dataclass(frozen=True)
class TrialDeal:
    """The new network's wins on one deal, and those that the old bot would have in its place."""

    games: int
    wins: float
    par: float


def play_trial_deals(
    settings: Settings, weights: Weights, deals: int, effort: float, round_: int, batch: int
) -> list[TrialDeal]:
    """Play one batch of a trial's deals, with `hard` bots.

    The new network plays each deal from every seat, against the old. A team plays it with each.
    """
    old = find_game(settings.game)
    new, found = with_weights(old, weights), []
    evaluation = new.learner()[0]

    def wins(key: bytes, bots: Sequence[GameDefinition]) -> list[float]:
        match, rng = Match(begin(old, len(bots), key, settings.options).until_due()), Random(key)
        choosers = [partial(_choose, bot, "hard", effort, rng) for bot in bots]
        play_match(match, choosers, ["hard"] * len(bots), rng)
        return _wins(evaluation, match)

    for number in range(BATCH * batch, min(BATCH * (batch + 1), deals)):
        key = derive_key(make_key(settings.seed), b"trial %d %d" % (round_, number))
        seats = range(settings.players[number % len(settings.players)])
        if evaluation.cooperative:
            ours, theirs = (wins(key, [bot for _ in seats])[0] for bot in (new, old))
            found.append(TrialDeal(1, ours, theirs))
        else:
            shares = [wins(key, [new if n == seat else old for n in seats])[seat] for seat in seats]
            found.append(TrialDeal(len(seats), sum(shares), 1.0))
    return found
