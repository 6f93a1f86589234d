"""The Build action."""

from collections.abc import Iterator
from operator import getitem

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules import supplies
from ludoteca.games.brass_birmingham.rules.cards import CARD_FOR, WILD_INDUSTRY, WILD_LOCATION
from ludoteca.games.brass_birmingham.rules.map import (
    EVERYWHERE,
    LOCATION_OF,
    MERCHANT_BITS,
    SLOT_IDS,
    SLOTS,
    SLOTS_FOR,
    SLOTS_IN,
    TOWN_BITS,
    TOWNS,
)
from ludoteca.games.brass_birmingham.rules.network import recompute_networks
from ludoteca.games.brass_birmingham.rules.script import SCRIPT
from ludoteca.games.brass_birmingham.rules.state import Built, Line, Player, State
from ludoteca.kit import Referee, Step, push
from ludoteca.kit.bitboards import cells_of, mask_of

ACTIONS = {
    (industry, slot): f"build {name} {SLOT_IDS[slot]}"
    for industry, name in enumerate(c.INDUSTRIES)
    for slot in SLOTS_FOR[industry]
}
# For a shared slot, the slots of its town that show the industry alone and so must fill first.
FILLED_FIRST = {
    (industry, slot): tuple(
        other
        for other in SLOTS_IN[LOCATION_OF[slot]]
        if len(SLOTS[slot].takes) > 1 and SLOTS[other].takes == (industry,)
    )
    for industry, slot in ACTIONS
}


# By industry and location: each slot for it, and the slots that must fill first.
_PLACES = [
    [[(n, FILLED_FIRST[industry, n]) for n in slots if n in its] for slots in SLOTS_IN]
    for industry, its in enumerate(SLOTS_FOR)
]
_TOWNS_FOR = [mask_of(LOCATION_OF[slot] for slot in slots) for slots in SLOTS_FOR]


def cards_that_build(state: State, industry: int, slot: int) -> int:
    """Return the bitmask of the cards with which the mover could build this industry here."""
    location, network = LOCATION_OF[slot], state.players[state.mover].network
    cards = 1 << location | 1 << WILD_LOCATION if location in TOWNS else 0
    if network >> location & 1 or not (network or state.slots[slot]):
        cards |= 1 << CARD_FOR[industry] | 1 << WILD_INDUSTRY
    return cards


def has_run_out(state: State, industry: int) -> bool:
    """Return whether the industry's cubes are all gone, so rivals' tiles can be overbuilt."""
    in_market = {c.COAL: state.coal, c.IRON: state.iron}.get(industry, 1)
    return not in_market and not supplies.stocked(state, industry)


def towns_full(state: State) -> int:
    """Return the bitmask of the locations where the mover has their one Canal Era tile."""
    bits, seat = 0, state.mover
    if state.era == c.CANAL:
        for slot, built in enumerate(state.slots):
            if built and built.owner == seat:
                bits |= 1 << LOCATION_OF[slot]
    return bits


def _buildable_tops(state: State, player: Player) -> list[int]:
    """List the top tiles of a player's mat that suit the era and cost no more than they have."""
    tops = []
    for top in map(getitem, c.STACKS, player.used):
        tile = c.TILES[top]
        if top != c.NO_TILE and tile.era != 1 - state.era and tile.cost <= player.money:
            tops.append(top)
    return tops


def builds(state: State) -> Iterator[tuple[int, int, int]]:
    """Yield the industry, slot and total price of every build that the mover can make."""
    player, slots, connected = state.players[state.mover], state.slots, state.connected
    if not (tops := _buildable_tops(state, player)):
        return
    hand, money, network = mask_of(player.hand.cards), player.money, player.network
    named = TOWN_BITS if hand >> WILD_LOCATION & 1 else hand & TOWN_BITS
    mines, works = supplies.stocked(state, c.COAL), supplies.stocked(state, c.IRON)
    full = towns_full(state)
    has_coal = supplies.reach_of(state, mines) | supplies.reach_of_market(state)
    for top in tops:
        tile = c.TILES[top]
        industry = tile.industry
        price = tile.cost + (tile.iron and supplies.iron_price(state, works, tile.iron))
        if price > money:
            continue
        has_card = hand & (1 << CARD_FOR[industry] | 1 << WILD_INDUSTRY)
        allowed = (named | (network or EVERYWHERE) if has_card else named) & _TOWNS_FOR[industry]
        for location in cells_of(allowed & has_coal if tile.coal else allowed):
            coal = tile.coal and supplies.coal_price(state, mines, connected[location], tile.coal)
            for slot, first in _PLACES[industry][location] if price + coal <= money else ():
                if slots[slot]:
                    fits = _can_overbuild(state, top, slot, hand, full)
                else:
                    fits = not (
                        full >> location & 1 or (first and not all(slots[n] for n in first))
                    )
                if fits:
                    yield industry, slot, price + coal


def _can_overbuild(state: State, top: int, slot: int, hand: int, full: int) -> bool:
    """Tell whether the mover may replace a slot's tile, given their hand and `towns_full`."""
    old, industry = state.slots[slot], c.TILES[top].industry
    if not old or old.tile >= top or c.TILES[old.tile].industry != industry:
        return False
    return old.owner == state.mover or bool(
        not full >> LOCATION_OF[slot] & 1
        and has_run_out(state, industry)
        and hand & cards_that_build(state, industry, slot)
    )


def build(state: State, industry: int, slot: int) -> None:
    """Place and pay for the mover's top tile, and queue its coal, iron and card."""
    player, location = state.players[state.mover], LOCATION_OF[slot]
    push(state, Step("card", cards_that_build(state, industry, slot)))
    top = player.take_top(industry)
    tile = c.TILES[top]
    state.note("build", top, slot, tile.cost)
    if old := state.slots[slot]:
        state.boxed += (old.tile,)
        state.ledger += (Line("overbuilt", old.owner, old.tile, slot),)
    state.slots[slot] = Built(top, state.mover, c.stock_of(tile, state.era))
    player.pay(tile.cost)
    player.network |= 1 << location
    if old and old.owner != state.mover:
        recompute_networks(state)
    if industry == c.IRON or (industry == c.COAL and state.connected[location] & MERCHANT_BITS):
        push(state, Step("market", slot))
    push(state, *[Step("coal", 1 << location)] * tile.coal, *[Step("iron")] * tile.iron)


def market_sale(industry: int, in_market: int, cubes: int) -> tuple[int, int]:
    """Return how many of a new tile's cubes go to the market, and what they earn."""
    sold = min(cubes, c.MARKET_SPACES[industry] - in_market)
    return sold, sum([c.market_price(industry, in_market + n + 1) for n in range(sold)])


@SCRIPT.effect("market")
def _sell_cubes_to_market(state: State, step: Step, referee: Referee) -> None:
    """Sell as many of a new mine's or ironworks' cubes as the market has room for."""
    slot = step.amount
    built = state.slots[slot]
    assert built
    industry = c.TILES[built.tile].industry
    sold, earned = market_sale(
        industry, state.coal if industry == c.COAL else state.iron, built.cubes
    )
    if not sold:
        return
    if industry == c.COAL:
        state.coal += sold
    else:
        state.iron += sold
    state.players[state.mover].money += earned
    state.note("market", built.tile, sold, earned)
    supplies.remove_cubes(state, slot, sold)
