"""Half-finished moves as a stack of plain steps, so that any decision can be saved or searched."""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from ludoteca.engine.frozen import Frozen
from ludoteca.engine.referee import Referee


class Step(Frozen):
    kind: str
    amount: int = 1
    among: tuple[int, ...] = ()


class SeatStep(Frozen):
    """A step that may fall to any seat, whoever's turn it is."""

    kind: str
    seat: int
    amount: int = 1
    # The card that caused it, and the card or seat that it is aimed at.
    source: int = -1
    target: int = -1
    among: tuple[int, ...] = ()


class HasKind(Protocol):
    @property
    def kind(self) -> str: ...


T = TypeVar("T", bound=HasKind)


class HasSteps(Protocol[T]):
    steps: list[T]


S = TypeVar("S", bound=HasSteps[Any])

Effect = Callable[[S, T, Referee], None]
Offer = Callable[[S, T], list[str]]
Answer = Callable[[S, T, list[str], Referee], None]
Predicate = Callable[[S, T], bool]


def push(state: HasSteps[T], *steps: T) -> None:
    """Add steps to happen next, in the order given."""
    state.steps += steps[::-1]


class BaseScript(Generic[S, T]):
    """A game's kinds of step and their handlers. Use it directly for steps with other fields."""

    def __init__(self) -> None:
        self._effects: dict[str, Effect[S, T]] = {}
        self._decisions: dict[str, tuple[Offer[S, T], Answer[S, T], bool | Predicate[S, T]]] = {}
        self._windows: set[str] = set()

    def questions(self) -> list[str]:
        """List every kind of step that can wait for a seat."""
        return sorted({*self._decisions, *self._windows})

    def effect(self, kind: str) -> Callable[[Effect[S, T]], Effect[S, T]]:
        """Return a decorator that registers the handler for a step that needs no choice."""

        def register(effect: Effect[S, T]) -> Effect[S, T]:
            self._effects[kind] = effect
            return effect

        return register

    def decision(
        self, kind: str, offer: Offer[S, T], *, always_ask: bool | Predicate[S, T] = False
    ) -> Callable[[Answer[S, T]], Answer[S, T]]:
        """Return a decorator that registers the handler for a choice among what `offer` lists.

        A decision with no choice is skipped, and one with a single choice is made at once. Use
        `always_ask` where not asking would show a hand, or would play a whole turn. It may be a
        test of public facts, such as the size of a hand.
        """

        def register(answer: Answer[S, T]) -> Answer[S, T]:
            self._decisions[kind] = (offer, answer, always_ask)
            return answer

        return register

    def window(self, kind: str) -> None:
        """Register a step that several seats answer at once. It waits until the game pops it."""
        self._windows.add(kind)

    def actions(self, state: S) -> list[str]:
        """List the choices of the pending decision."""
        step = state.steps[-1]
        return self._decisions[step.kind][0](state, step)

    def answer(self, state: S, action: str, referee: Referee) -> None:
        """Answer the pending decision with an action, and run the steps that follow."""
        step = state.steps.pop()
        self._decisions[step.kind][1](state, step, action.split(), referee)
        self.run(state, referee)

    def run(self, state: S, referee: Referee) -> None:
        """Run steps until one needs a seat, or none is left."""
        while state.steps:
            step = state.steps[-1]
            if effect := self._effects.get(kind := step.kind):
                effect(state, state.steps.pop(), referee)
                continue
            if kind in self._windows:
                return
            offer, answer, always_ask = self._decisions[kind]
            if always_ask is True or (always_ask and always_ask(state, step)):
                return
            if len(choices := offer(state, step)) > 1:
                return
            state.steps.pop()
            if choices:
                answer(state, step, choices[0].split(), referee)


class Script(BaseScript[S, Step]):
    """A game's kinds of step: effects that just happen, and decisions that wait for a seat."""


class SeatScript(BaseScript[S, SeatStep]):
    """A script for a game whose steps name their seat."""
