"""An evaluation that `ludoteca train` can improve."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ludoteca.bots.explainer import Terms
from ludoteca.bots.features import FeatureSet, Inputs
from ludoteca.bots.probability import logistic, softmax

if TYPE_CHECKING:
    from ludoteca.bots.network import Network, Weights

NETWORK_FILE = "network.npz"
# Chances stop this far short of certainty in all, so that a win in hand is always better.
_DOUBT = 0.04
# Points are learned in tens, so that they are about as large as log odds.
_POINTS_UNIT = 10.0


@dataclass(frozen=True, kw_only=True, eq=False)
class LearnedEvaluation:
    """Gives each seat's chance of winning. Until a network is trained, only the bases count."""

    file: Path
    features: FeatureSet
    # Only amounts. Each is a span of the game with output weights of its own, such as an era.
    stages: FeatureSet
    # Describes a state for each seat in turn.
    inputs: Callable[[Any], Sequence[Inputs]]
    # With this, a seat's worth is its final score and not its log odds of winning. It gives the
    # lead in points that makes a win e times as likely in a state.
    spread: Callable[[Any], float] | None = None
    # Whether a seat's worth depends on its rivals' features too.
    compares_seats: bool = True
    # Whether the seats win or lose together.
    cooperative: bool = False
    # Picks the states to learn from, given the one before the last action. By default, all.
    is_learned_from: Callable[[Any, Any], bool] = lambda before, after: True
    # The most hidden units of a new network.
    hidden: int = 32
    # Lines of play for noisy self-play to try. Each lists how its actions begin, in order.
    plans: Sequence[Sequence[str]] = ()
    # Weights to use in place of the file's, while training.
    weights: "Weights | None" = None

    def __call__(self, state: Any, players: int = 0) -> list[float]:
        worths = self.worths(self.describe(state, players))
        if self.cooperative:
            log_odds = max(-30.0, sum(worths) / len(worths))
            return [_DOUBT / 2 + (1 - _DOUBT) * logistic(log_odds)] * len(worths)
        least = _DOUBT / len(worths)
        chances = softmax(worths, self.spread(state) if self.spread else 1.0)
        return [least + (1 - _DOUBT) * chance for chance in chances]

    def describe(self, state: Any, players: int) -> Sequence[Inputs]:
        """Return each seat's inputs."""
        return self.inputs(state)

    @property
    def unit(self) -> float:
        """The worth that an output of 1 stands for."""
        return _POINTS_UNIT if self.spread else 1.0

    def worths(self, seats: Sequence[Inputs]) -> list[float]:
        """Return each seat's log odds, or with a `spread` its expected score."""
        network = self._network
        return network.worths(seats, self.unit) if network else [seat.base for seat in seats]

    def terms(self, state: Any, seat: int, whose: Sequence[int] = ()) -> Terms:
        """Return by term how much of its lead the seat would lose without those features.

        They are taken from the seats in `whose`, or else from all.
        """
        seats, term_of = self.inputs(state), self.features.terms()

        def lead_without(term: str | None) -> float:
            kept = list(seats)
            for other in whose or range(len(seats)):
                active = [n for n in seats[other].active if term_of[n] != term]
                kept[other] = seats[other]._replace(active=active)
            worths = self.worths(kept)
            return worths[seat] - (sum(worths) - worths[seat]) / (len(worths) - 1)

        lead = lead_without(None)
        return {term: lead - lead_without(term) for term in dict.fromkeys(term_of) if term}

    def saved_weights(self) -> "Weights | None":
        """Return the file's weights, or None if there is no file. Raises ValueError if unfit."""
        if not self.file.exists():
            return None
        # Imported here, since NumPy is slow to load and many programs never use a bot.
        from ludoteca.bots.network import layout_checksum, read_weights

        return read_weights(self.file, layout_checksum(self.features, self.stages))

    @cached_property
    def _network(self) -> "Network | None":
        """The network with the given or saved weights, or None if there are none."""
        if not (weights := self.weights or self.saved_weights()):
            return None
        from ludoteca.bots.network import Network

        return Network(self.features, self.stages, weights)
