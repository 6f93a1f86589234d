"""The Develop action, and Gloucester's bonus."""

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import ANY_CARD
from ludoteca.games.brass_birmingham.rules.script import SCRIPT
from ludoteca.games.brass_birmingham.rules.state import State
from ludoteca.games.brass_birmingham.rules.supplies import iron_price, stocked
from ludoteca.kit import Referee, Step, push

ACTIONS = tuple(f"develop {name}" for name in c.INDUSTRIES)


def develop_price(state: State) -> int:
    return iron_price(state, stocked(state, c.IRON), 1)


def _develop_actions(state: State, step: Step | None = None) -> list[str]:
    used = state.players[state.mover].used
    return [
        action
        for action, stack, gone in zip(ACTIONS, c.STACKS, used, strict=True)
        if stack[gone] != c.NO_TILE and c.TILES[stack[gone]].developable
    ]


def affordable_develops(state: State) -> list[str]:
    can_pay = develop_price(state) <= state.players[state.mover].money
    return _develop_actions(state) if can_pay else []


def _remove_top_tile(state: State, industry: str) -> None:
    tile = state.players[state.mover].take_top(c.INDUSTRIES.index(industry))
    state.boxed += (tile,)
    state.note("develop", tile)


def develop(state: State, industry: str) -> None:
    _remove_top_tile(state, industry)
    push(state, Step("iron"), Step("second-develop"), Step("card", ANY_CARD))


@SCRIPT.decision("second-develop", lambda state, _: [*affordable_develops(state), "done"])
def _develop_second_tile(state: State, step: Step, words: list[str], referee: Referee) -> None:
    if words[0] == "develop":
        _remove_top_tile(state, words[1])
        push(state, Step("iron"))


@SCRIPT.decision("free-develop", _develop_actions)
def _develop_for_free(state: State, step: Step, words: list[str], referee: Referee) -> None:
    _remove_top_tile(state, words[1])
