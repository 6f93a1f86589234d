"""The Network action."""

from collections.abc import Iterator

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules import supplies
from ludoteca.games.brass_birmingham.rules.cards import ANY_CARD
from ludoteca.games.brass_birmingham.rules.map import (
    EVERYWHERE,
    ROUTE_IDS,
    ROUTES,
    ROUTES_OF_ERA,
    SLOT_IDS,
)
from ludoteca.games.brass_birmingham.rules.network import connected_by, place_link
from ludoteca.games.brass_birmingham.rules.script import SCRIPT
from ludoteca.games.brass_birmingham.rules.state import NOBODY, State
from ludoteca.kit import Referee, Step, push

ACTIONS = tuple(f"link {name}" for name in ROUTE_IDS)
_ROUTES = [[(route, ROUTES[route].bits) for route in routes] for routes in ROUTES_OF_ERA]


def link_cost(state: State, *, second: bool) -> int:
    """Return the price of a canal, a rail or a second rail, without coal or beer."""
    return c.CANAL_COST if state.era == c.CANAL else c.SECOND_RAIL_COST if second else c.RAIL_COST


def links(state: State, *, second: bool = False) -> Iterator[tuple[int, int]]:
    """Yield every route that the mover can link, with its total price."""
    seat, owners, cost = state.mover, state.links, link_cost(state, second=second)
    player = state.players[seat]
    if cost > player.money or owners.count(seat) == c.LINK_TILES:
        return
    network, spare = player.network or EVERYWHERE, player.money - cost
    free, sold, beer = EVERYWHERE, 0, EVERYWHERE
    if state.era == c.RAIL:
        free = supplies.reach_of(state, supplies.stocked(state, c.COAL))
        sold = supplies.reach_of_market(state)
    if second:
        breweries = supplies.stocked(state, c.BREWERY)
        is_own = any(built.owner == seat for _, built in breweries)
        beer = EVERYWHERE if is_own else supplies.reach_of(state, breweries)
    coal = c.market_price(c.COAL, state.coal)
    for route, bits in _ROUTES[state.era]:
        if bits & network and owners[route] == NOBODY and bits & beer:
            if bits & free:
                yield route, cost
            elif bits & sold and coal <= spare:
                yield route, cost + coal


def link(state: State, route: int, *, second: bool = False) -> None:
    """Place and pay for the mover's link, and queue its coal, beer and card."""
    cost = link_cost(state, second=second)
    place_link(state, route, state.mover)
    state.players[state.mover].pay(cost)
    state.note(c.ERAS[state.era], place=route, amount=cost)
    if not second:
        push(state, Step("card", ANY_CARD))
    if state.era == c.RAIL:
        then = Step("rail-beer", route) if second else Step("second-rail")
        push(state, Step("coal", ROUTES[route].bits), then)


def _second_rail_actions(state: State, step: Step) -> list[str]:
    """Offer each route where a second rail can be laid, or to stop."""
    return [*[ACTIONS[route] for route, _ in links(state, second=True)], "done"]


@SCRIPT.decision("second-rail", _second_rail_actions)
def _lay_second_rail(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Lay a second rail on the chosen route, unless the mover is done."""
    if words[0] == "link":
        link(state, ROUTE_IDS.index(words[1]), second=True)


def _rail_beer_actions(state: State, step: Step) -> list[str]:
    """Offer each brewery that can supply the beer for a second rail."""
    connected = connected_by(state, step.amount)
    sources = supplies.beer_within(supplies.stocked(state, c.BREWERY), state.mover, connected)
    return [f"beer {SLOT_IDS[slot]}" for slot, _ in sources]


@SCRIPT.decision("rail-beer", _rail_beer_actions)
def _take_rail_beer(state: State, step: Step, words: list[str], referee: Referee) -> None:
    supplies.take_from_slot(state, words[1])
