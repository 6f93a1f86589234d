from dataclasses import dataclass

from ludoteca.engine.piles import Pile
from ludoteca.kit.cloning import AutoClone, Shared


@dataclass(frozen=True)
class Map:
    name: str


@dataclass(slots=True)
class State(AutoClone):
    hands: list[Pile]
    rows: list[list[int]]
    coins: dict[str, int]
    stacks: list[Shared[Pile]]
    map: Map


def make_state():
    return State([Pile((1,), (0,))], [[1, 2]], {"red": 3}, [Pile()], Map("north"))


def test_changing_a_clone_leaves_the_original_as_it_was():
    state = make_state()
    clone = state.clone()
    assert clone == state
    clone.hands[0].add(2)
    clone.rows[0].pop()
    clone.coins["red"] = 0
    clone.stacks.clear()
    assert state == make_state()


def test_frozen_and_shared_values_are_not_copied():
    state = make_state()
    assert state.clone().map is state.map
    assert state.clone().stacks[0] is state.stacks[0]


def test_what_dicts_tuples_and_optional_fields_hold_is_copied():
    @dataclass
    class Nested(AutoClone):
        rows: dict[str, list[int]]
        pair: tuple[Pile, int]
        many: tuple[Pile, ...]
        maybe: Pile | None

    def make():
        return Nested({"a": [1]}, (Pile(), 1), (Pile(),), Pile())

    clone = (state := make()).clone()
    clone.rows["a"].clear()
    for pile in (clone.pair[0], clone.many[0], clone.maybe):
        pile.add(1)
    assert state == make()
