"""Best-first search of one seat's own turn, which never plans on luck that it cannot know.

The seat's actions form a tree, which ends where another seat is to move. An action that draws a
random number, or shows the seat a card, also ends it. Such an action is worth the mean of several
tries, each with other dice and another deal of all that the seat has not seen.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from math import log, sqrt
from typing import Any

from ludoteca.bots.search import (
    EVERY_ACTION,
    NOT_SEARCHED,
    Shortlist,
    payoff_with_score,
    run_until_due,
)
from ludoteca.bots.strategy import evaluator_of
from ludoteca.engine.chance import Chance, derive_key
from ludoteca.engine.game import Result
from ludoteca.engine.moment import Moment
from ludoteca.engine.referee import SilentReferee

# About how far a position's chance may be from what a search of it would find.
_DOUBT = 0.008
# Each action on the way costs this much, so that the shorter of two equal plans is better.
_DELAY = 1e-7
# An action that depends on luck is tried at least and at most this often, if the work allows.
_FEWEST_TRIES, _MOST_TRIES = 8, 48
# It is tried no more once it is this many standard errors from the best other action.
_CLEAR_GAP = 3.5
# The random numbers of one try start this far from those of the last.
_DRAWS_PER_TRY = 1 << 16

# Gives a value that changes when a state is too far on to be worth planning for.
Horizon = Callable[[Any], Hashable]


class _SeatReferee(SilentReferee):
    """Notes only what is newly shown to one seat."""

    seat: int = 0

    def reveal(self, card: int, audience: int) -> None:
        self.revealed |= bool(audience >> self.seat & 1)


@dataclass(slots=True, eq=False, repr=False)
class _Node:
    """An action, and the state after its first try."""

    action: str
    state: Any
    # The evaluation of `state`, and the best estimate of the action so far.
    first_value: float
    value: float
    solved: bool = False
    is_lucky: bool = False
    shows_cards: bool = False
    visits: int = 1
    # For an action that depends on luck, the sum of its tries' squared errors.
    squares: float = _DOUBT**2
    children: list["_Node"] = field(default_factory=list)
    # Other deals of `state`, each with how much better it is for the seat before any action.
    deals: list[tuple[Any, float]] = field(default_factory=list)

    @property
    def error(self) -> float:
        """The standard error of `value`."""
        return sqrt(self.squares) / self.visits if self.is_lucky else _DOUBT / sqrt(self.visits)


class TurnTree:
    # Luck is already averaged here, so it is no reason to search another sample.
    met_chance = False

    def __init__(
        self,
        sample: Moment,
        seat: int,
        shortlist: Shortlist | None = None,
        horizon: Horizon | None = None,
        also: str = "",
    ) -> None:
        """Prepare a search. The first action `also` is searched even if not shortlisted."""
        self._rules, self._evaluate = sample.config.game.rules, evaluator_of(sample)
        self._seat, self._shortlist, self._horizon, self._also = seat, shortlist, horizon, also
        self._root_horizon = horizon(sample.state) if horizon else None
        self._referee = _SeatReferee(sample.config.key, seat=seat)
        self._dealer = Chance(derive_key(sample.config.key, b"deals"))
        value = self._evaluate(sample.state)[seat]
        self._root = _Node("", sample.state, value, value)
        self.work = 0

    def run(self, work: int) -> list[float]:
        """Evaluate about `work` positions, and return the seat's chance after each action."""
        root = self._root
        self._expand(root)
        self._back_up(root)
        while self.work < work and not root.solved and root.children[1:]:
            path = [root]
            while path[-1].children:
                path.append(self._select(path[-1]))
            if path[-1].is_lucky:
                lucky = path.pop()
                self._try_again(path[-1], lucky)
            else:
                self._expand(path[-1])
            for node in reversed(path):
                node.visits += 1
                self._back_up(node)
        found = {child.action: child.value for child in root.children}
        return [found.get(a, NOT_SEARCHED) for a in self._rules.actions(root.state, self._seat)]

    def plan(self, action: str) -> list[tuple[int, str]]:
        """After `run`, list the seat and each action of the best plan that starts with this one."""
        node = next(child for child in self._root.children if child.action == action)
        steps = [(self._seat, action)]
        while node.children:
            node = max(node.children, key=lambda child: child.value)
            steps.append((self._seat, node.action))
        return steps

    def _select(self, node: _Node) -> _Node:
        """Return the unsolved child that is best to search next, by an upper confidence bound."""
        reach = sqrt(log(node.visits + 1))
        unsolved = (child for child in node.children if not child.solved)
        return max(unsolved, key=lambda child: child.value + reach * child.error)

    def _back_up(self, node: _Node) -> None:
        """Give a node its best child's value, less a little, and mark it solved if all are."""
        node.value = max([child.value for child in node.children]) - _DELAY
        node.solved = all(child.solved for child in node.children)

    def _expand(self, node: _Node) -> None:
        """Try each candidate action once."""
        actions, also = self._rules.actions(node.state, self._seat), self._also
        if self._shortlist and not (node is self._root and also == EVERY_ACTION):
            actions = self._shortlist(node.state, actions)
            if also and node is self._root and also not in actions:
                actions = [*actions, also]
        referee = self._referee
        for action in actions:
            state, value, goes_on = self._play(node.state, action, 0)
            child = _Node(action, state, value, value, shows_cards=referee.revealed)
            child.is_lucky = referee.revealed or referee.draws > 0
            child.solved = not (goes_on or child.is_lucky)
            # With one try, the only sign of how much luck matters is how far the value moved.
            child.squares += (value - node.first_value) ** 2
            node.children.append(child)

    def _try_again(self, parent: _Node, node: _Node) -> None:
        """Add a try with other luck to an action's mean. Siblings get the same luck in turn."""
        state, head_start = parent.state, 0.0
        if node.shows_cards:
            while len(parent.deals) < node.visits:
                self._rules.redeal(dealt := state.clone(), self._seat, self._dealer)
                parent.deals.append((dealt, self._evaluate(dealt)[self._seat] - parent.first_value))
                self.work += 2
            state, head_start = parent.deals[node.visits - 1]
        value = self._play(state, node.action, node.visits)[1] - head_start
        node.visits += 1
        change = value - node.value
        node.value += change / node.visits
        node.squares += change * (value - node.value)
        if node.visits >= _FEWEST_TRIES:
            others = (child for child in parent.children if child is not node)
            rival = max(others, key=lambda child: child.value, default=node)
            is_clear = abs(node.value - rival.value) > _CLEAR_GAP * (node.error + rival.error)
            node.solved = is_clear or node.visits >= _MOST_TRIES

    def _play(self, state: Any, action: str, attempt: int) -> tuple[Any, float, bool]:
        """Return the state after an action, the seat's chance there and whether to plan on."""
        referee, seat, state = self._referee, self._seat, state.clone()
        referee.draws, referee.revealed = attempt * _DRAWS_PER_TRY, False
        self._rules.play(state, seat, action, referee)
        self.work += 1
        due = run_until_due(self._rules, state, referee)
        if isinstance(due, Result):
            return state, payoff_with_score(due, seat), False
        is_near = not self._horizon or self._horizon(state) == self._root_horizon
        return state, self._evaluate(state)[seat], due == seat and is_near
