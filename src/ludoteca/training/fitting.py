"""Fitting a network's weights to games, by TD(lambda) and AdamW."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ludoteca.bots.learned import LearnedEvaluation
from ludoteca.bots.network import Array, Weights, rival_means, stage_basis
from ludoteca.training.self_play import Episode, Settings

# At two bytes each, a network's file stays under 1 MB.
_MOST_WEIGHTS = 450_000
# The weights that play are a mean of those so far, in which about the last fifth counts.
_AVERAGING = 6


class FitState(NamedTuple):
    """All that the optimiser needs to go on. Each array is all the weights end to end."""

    steps: int
    weights: Array
    average: Array
    mean_slope: Array
    mean_square: Array


def initial_weights(evaluation: LearnedEvaluation, seed: int) -> Weights:
    """Return a random network whose output is 0, since its units cancel each other in pairs."""
    rows = sum(len(group.bends) or group.size for group in evaluation.features.groups)
    sides, basis = 1 + evaluation.compares_seats, stage_basis(evaluation.stages)
    if not (pairs := min(evaluation.hidden, _MOST_WEIGHTS // (rows * sides)) // 2):
        raise ValueError(f"{rows:,} features are too many for a network of 1 MB.")
    rng = np.random.default_rng(seed)
    first = np.hstack([np.tile(rng.normal(0, 0.03, (rows, pairs)), 2) for _ in range(sides)])
    is_constant = np.concatenate([[1, *[0] * len(g.bends)] for g in evaluation.stages.groups])
    heads = rng.normal(0, 0.1, (basis.shape[1], pairs))
    heads[is_constant == 1] = rng.normal(0, 0.2, pairs)
    heads *= min(1.0, 4 / np.sqrt(pairs))
    last = np.hstack([heads, -heads, np.zeros((len(heads), 2))])
    return Weights(first, np.full(2 * pairs, 0.2), last)


def td_targets(values: Array, outcome: Array, is_cut: Sequence[bool], lookahead: float) -> Array:
    """Return each position's TD(lambda) return. Before a random action it is the value itself."""
    targets, ahead = np.empty_like(values), outcome.tolist()
    for place, now in reversed(list(enumerate(values.tolist()))):
        targets[place] = target = now if is_cut[place] else ahead
        ahead = [v + lookahead * (t - v) for v, t in zip(now, target, strict=True)]
    return targets


def _later_regrets(episode: Episode, lookahead: float) -> Array:
    """Return the points that each position's target lacks because later moves were noisy."""
    regrets = np.array(episode.regrets)
    for place in reversed(range(len(regrets) - 1)):
        regrets[place] = (
            0 if episode.is_cut[place] else regrets[place] + lookahead * regrets[place + 1]
        )
    return regrets


class Fitter:
    def __init__(self, evaluation: LearnedEvaluation, start: Weights, settings: Settings) -> None:
        self._evaluation, self._lookahead = evaluation, settings.lookahead
        self._decay, self._rate, self._others = settings.decay, settings.rate, settings.others
        self._shapes = [array.shape for array in start]
        flat = np.concatenate([array.ravel() for array in start]).astype(np.float32)
        self.state = FitState(0, flat, flat.copy(), np.zeros_like(flat), np.zeros_like(flat))
        self._stage_basis = stage_basis(evaluation.stages).astype(np.float32)
        # Each flag and each amount is a variable. A feature adds a value to its variable, and each
        # row of `Weights.first` reads one variable, from a low end and over a stretch.
        sources, rows, count = list[tuple[int, int]](), list[tuple[int, float, float, float]](), 0
        for _, _, size, bends in evaluation.features.groups:
            if bends:
                sources += [(count, value) for value in range(size)]
                stretches = zip((0, *bends), bends, strict=False)
                rows += [(count, low, high, 1 / (high - low)) for low, high in stretches]
            else:
                sources += [(count + n, 1) for n in range(size)]
                rows += [(count + n, -np.inf, np.inf, 1.0) for n in range(size)]
            count += 1 if bends else size
        self._variables, (self._variable_of, self._value_of) = count, np.array(sources).T
        read, self._low, self._high, self._slope = np.array(rows, np.float32).T.copy()
        self._read, self._zero = read.astype(int), np.maximum(self._low, 0)

    @property
    def weights(self) -> Weights:
        """The weights to play with, as exact as a network's file keeps them."""
        return self._split(self.state.average.astype(np.float16))

    def step(self, episodes: Sequence[Episode]) -> None:
        """Move the weights one step towards these games' targets."""
        steps, weights, average, mean, square = self.state
        slope = np.zeros_like(weights)
        for episode in episodes:
            self._add_slope(episode, self._split(weights), self._split(slope))
        steps += 1
        mean += 0.1 * (slope - mean)
        square += max(0.002, 1 / steps) * (slope * slope - square)
        # Adding the mean size keeps a rare feature from moving as fast as a common one.
        size = np.sqrt(square)
        weights -= self._rate * (mean / (size + 0.3 * size.mean() + 1e-12) + self._decay * weights)
        average += _AVERAGING / (steps + _AVERAGING) * (weights - average)
        self.state = self.state._replace(steps=steps)

    def error(self, episodes: Sequence[Episode]) -> float:
        """Return the root mean square error of the forecasts of these games' outcomes."""
        weights = self._split(self.state.average)
        errors = [self._forward(e, weights)[-1] - self._outcome(e) for e in episodes if e.is_cut]
        squares = np.concatenate([error.ravel() for error in errors] or [np.zeros(1)]) ** 2
        return float(np.sqrt(squares.mean())) * self._evaluation.unit

    def _split(self, flat: Array) -> Weights:
        """Return a flat array as the network's three, which share its memory."""
        parts = np.split(flat, np.cumsum([np.prod(shape) for shape in self._shapes])[:-1])
        return Weights(*(p.reshape(shape) for p, shape in zip(parts, self._shapes, strict=True)))

    def _inputs(self, episode: Episode) -> Array:
        """Return a dense row of inputs for each seat in each position."""
        lengths, active = (np.frombuffer(b, np.int32) for b in (episode.lengths, episode.active))
        places = np.repeat(np.arange(len(lengths)) * self._variables, lengths)
        added = np.frombuffer(episode.amounts, np.float16) if episode.amounts else None
        totals = np.bincount(
            places + self._variable_of[active],
            self._value_of[active] if added is None else added,
            len(lengths) * self._variables,
        )
        inputs: Array = totals.astype(np.float32).reshape(len(lengths), -1).take(self._read, 1)
        np.minimum(np.maximum(inputs, self._low, out=inputs), self._high, out=inputs)
        inputs -= self._zero
        inputs *= self._slope
        return inputs

    def _outcome(self, episode: Episode) -> Array:
        """Return a game's outcome in the terms of the network's forecasts."""
        evaluation = self._evaluation
        outcome: Array = np.array(episode.outcome) / evaluation.unit
        is_lead = evaluation.spread and evaluation.compares_seats
        return outcome - float(outcome.mean()) if is_lead else outcome

    def _forward(self, episode: Episode, weights: Weights) -> tuple[Array, ...]:
        """Return each row's inputs, stage shares, units and output weights, and the forecasts."""
        evaluation, players, hidden = self._evaluation, len(episode.outcome), len(weights.bias)
        inputs = self._inputs(episode)
        sums = (inputs @ weights.first).reshape(-1, players, weights.first.shape[1])
        if evaluation.compares_seats:
            sums = sums[..., :hidden] + rival_means(players).astype(np.float32) @ sums[..., hidden:]
        bases = np.frombuffer(episode.bases, np.float32) / evaluation.unit
        units = np.ones((len(inputs), hidden + 2), np.float32)
        units[:, :-2], units[:, -2] = np.maximum(sums.reshape(-1, hidden) + weights.bias, 0), bases
        shares = self._stage_basis[np.frombuffer(episode.stages, np.int32)]
        heads = shares @ weights.last
        worths = (bases + (units * heads).sum(1)).reshape(-1, players)
        mean = worths.mean(1, keepdims=True)
        if evaluation.spread:
            forecasts = worths - mean if evaluation.compares_seats else worths
        elif evaluation.cooperative:
            forecasts = np.repeat(0.5 + 0.5 * np.tanh(mean / 2), players, 1)
        else:
            odds = np.exp(worths - worths.max(1, keepdims=True))
            forecasts = odds / odds.sum(1, keepdims=True)
        return inputs, shares, units, heads, forecasts

    def _add_slope(self, episode: Episode, weights: Weights, slopes: Weights) -> None:
        """Add one game's gradient: of the squared error for points, or else the cross-entropy."""
        if not episode.is_cut:
            return
        inputs, shares, units, heads, forecasts = self._forward(episode, weights)
        targets = td_targets(forecasts, self._outcome(episode), episode.is_cut, self._lookahead)
        if episode.regrets:
            targets += _later_regrets(episode, self._lookahead) / self._evaluation.unit
        errors = forecasts - targets
        if episode.movers:
            errors[np.array(episode.movers)[:, None] != np.arange(errors.shape[1])] *= self._others
        errors = errors.reshape(-1, 1)
        first, bias, last = slopes
        last += shares.T @ (errors * units)
        back = (errors * heads * (units > 0))[:, :-2]
        bias += back.sum(0)
        if self._evaluation.compares_seats:
            players = len(episode.outcome)
            theirs = rival_means(players).astype(np.float32) @ back.reshape(-1, players, len(bias))
            back = np.hstack([back, theirs.reshape(back.shape)])
        first += inputs.T @ back
