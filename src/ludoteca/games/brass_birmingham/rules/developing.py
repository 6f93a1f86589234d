"""The Develop action, and Gloucester's bonus."""

from operator import getitem

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import ANY_CARD
from ludoteca.games.brass_birmingham.rules.script import SCRIPT
from ludoteca.games.brass_birmingham.rules.state import State
from ludoteca.games.brass_birmingham.rules.supplies import iron_price, stocked
from ludoteca.kit import Referee, Step, push

ACTIONS = tuple(f"develop {name}" for name in c.INDUSTRIES)
_ACTION_FOR = {n: ACTIONS[tile.industry] for n, tile in enumerate(c.TILES) if tile.developable}
_DEAREST_IRON = c.market_price(c.IRON, 0)


def develop_price(state: State) -> int:
    """Return what the iron to develop one tile costs now."""
    return iron_price(state, stocked(state, c.IRON), 1)


def _develop_actions(state: State, step: Step | None = None) -> list[str]:
    """Offer to develop each industry whose top tile allows it, whatever the price."""
    tops = map(getitem, c.STACKS, state.players[state.mover].used)
    return [_ACTION_FOR[top] for top in tops if top in _ACTION_FOR]


def affordable_develops(state: State) -> list[str]:
    """List the develop actions, or none if the mover cannot pay for the iron."""
    money = state.players[state.mover].money
    can_pay = money >= _DEAREST_IRON or money >= develop_price(state)
    return _develop_actions(state) if can_pay else []


def _remove_top_tile(state: State, industry: str) -> None:
    """Move the mover's next tile of an industry from their mat to the box."""
    tile = state.players[state.mover].take_top(c.INDUSTRIES.index(industry))
    state.boxed += (tile,)
    state.note("develop", tile)


def develop(state: State, industry: str) -> None:
    """Remove an industry's top tile, then ask for iron, a second tile and a card."""
    _remove_top_tile(state, industry)
    push(state, Step("iron"), Step("second-develop"), Step("card", ANY_CARD))


@SCRIPT.decision("second-develop", lambda state, _: [*affordable_develops(state), "done"])
def _develop_second_tile(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Develop a second tile and ask for its iron, unless the mover is done."""
    if words[0] == "develop":
        _remove_top_tile(state, words[1])
        push(state, Step("iron"))


@SCRIPT.decision("free-develop", _develop_actions)
def _develop_for_free(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Remove the chosen top tile without using iron, as a merchant's bonus."""
    _remove_top_tile(state, words[1])
