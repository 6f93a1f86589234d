"""Half-finished moves as a stack of plain steps, so that any decision can be saved or searched."""

from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, TypeVar

from ludoteca.engine.referee import Referee


class Step(NamedTuple):
    kind: str
    amount: int = 1
    among: tuple[int, ...] = ()


class Stacked(Protocol):
    steps: list[Step]


S = TypeVar("S", bound=Stacked)

Effect = Callable[[S, Step, Referee], None]
Offer = Callable[[S, Step], list[str]]
Answer = Callable[[S, Step, list[str], Referee], None]


def push(state: Stacked, *steps: Step) -> None:
    """Have these steps happen next, in the order given."""
    state.steps.extend(reversed(steps))


class Script(Generic[S]):
    """A game's kinds of step: effects that just happen, and decisions that wait for a seat."""

    def __init__(self) -> None:
        self._effects: dict[str, Effect[S]] = {}
        self._decisions: dict[str, tuple[Offer[S], Answer[S], bool]] = {}

    def effect(self, kind: str) -> Callable[[Effect[S]], Effect[S]]:
        def register(effect: Effect[S]) -> Effect[S]:
            self._effects[kind] = effect
            return effect

        return register

    def decision(
        self, kind: str, offer: Offer[S], *, always_ask: bool = False
    ) -> Callable[[Answer[S]], Answer[S]]:
        """A decision with no choice is skipped and one with a single choice is made at once.

        Use `always_ask` where not asking would show a hand, or would play a whole turn.
        """

        def register(answer: Answer[S]) -> Answer[S]:
            self._decisions[kind] = (offer, answer, always_ask)
            return answer

        return register

    def actions(self, state: S) -> list[str]:
        step = state.steps[-1]
        return self._decisions[step.kind][0](state, step)

    def answer(self, state: S, action: str, referee: Referee) -> None:
        step = state.steps.pop()
        self._decisions[step.kind][1](state, step, action.split(), referee)
        self.settle(state, referee)

    def settle(self, state: S, referee: Referee) -> None:
        """Run steps until one needs a seat, or none is left."""
        while state.steps:
            step = state.steps[-1]
            effect = self._effects.get(step.kind)
            if effect:
                effect(state, state.steps.pop(), referee)
                continue
            offer, answer, always_ask = self._decisions[step.kind]
            if always_ask or len(choices := offer(state, step)) > 1:
                return
            state.steps.pop()
            if choices:
                answer(state, step, choices[0].split(), referee)
