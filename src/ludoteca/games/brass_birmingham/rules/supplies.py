"""Coal, iron and beer: where each comes from, what it costs, and the tiles that it flips."""

from functools import cache

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.map import (
    LOCATION_OF,
    MERCHANT_BITS,
    MERCHANTS,
    SLOT_IDS,
    SLOTS_FOR,
)
from ludoteca.games.brass_birmingham.rules.network import locations_by_distance
from ludoteca.games.brass_birmingham.rules.script import SCRIPT
from ludoteca.games.brass_birmingham.rules.state import Built, Line, State
from ludoteca.kit import Referee, Step

# The price of coal that cannot be had, which nobody can afford.
OUT_OF_REACH = 1 << 20
VOCABULARY = tuple(
    f"{resource} {source}"
    for industry, resource in c.RESOURCES.items()
    for source in (SLOT_IDS[slot] for slot in SLOTS_FOR[industry])
)
_INDUSTRY_OF = tuple(tile.industry for tile in c.TILES)

Stock = list[tuple[int, Built]]


def stocked(state: State, industry: int) -> Stock:
    """Return the slots and tiles of an industry that still have cubes or barrels."""
    slots = state.slots
    return [
        (slot, built)
        for slot in SLOTS_FOR[industry]
        if (built := slots[slot]) and built.cubes and _INDUSTRY_OF[built.tile] == industry
    ]


def reach_of(state: State, stock: Stock) -> int:
    """Return the bitmask of the locations connected to any of these tiles."""
    reach = 0
    for slot, _ in stock:
        reach |= state.connected[LOCATION_OF[slot]]
    return reach


def reach_of_market(state: State) -> int:
    """Return the bitmask of the locations connected to a merchant, and so to the coal market."""
    reach = 0
    for bits in state.connected[-len(MERCHANTS) :]:
        reach |= bits
    return reach


@cache
def market_cost(industry: int, in_market: int, cubes: int) -> int:
    """Return the price of buying `cubes` from a market that holds `in_market`."""
    return sum([c.market_price(industry, in_market - n) for n in range(cubes)])


def coal_price(state: State, mines: Stock, connected: int, cubes: int) -> int:
    """Return what `cubes` of coal cost at a place that is connected to `connected`."""
    for slot, mine in mines:
        if connected >> LOCATION_OF[slot] & 1:
            cubes -= mine.cubes
    if cubes <= 0:
        return 0
    return market_cost(c.COAL, state.coal, cubes) if connected & MERCHANT_BITS else OUT_OF_REACH


def iron_price(state: State, works: Stock, cubes: int) -> int:
    """Return the price of iron cubes, taking free ones from `works` before the market's."""
    for _, built in works:
        cubes -= built.cubes
    return market_cost(c.IRON, state.iron, cubes) if cubes > 0 else 0


def beer_within(breweries: Stock, seat: int, connected: int) -> Stock:
    """Return the breweries that `seat` may use: its own, and rivals' within `connected`."""
    return [
        (slot, built)
        for slot, built in breweries
        if built.owner == seat or connected >> LOCATION_OF[slot] & 1
    ]


def raise_income(state: State, seat: int, spaces: int) -> None:
    player = state.players[seat]
    player.space = min(player.space + spaces, c.TOP_SPACE)


def flip(state: State, slot: int) -> None:
    """Flip a slot's tile, and raise its owner's income."""
    built = state.slots[slot]
    assert built
    state.slots[slot] = Built(built.tile, built.owner, 0, True)
    spaces = c.TILES[built.tile].income
    raise_income(state, built.owner, spaces)
    state.ledger += (Line("flip", built.owner, built.tile, slot, spaces),)


def remove_cubes(state: State, slot: int, cubes: int) -> None:
    """Take cubes from a slot's tile, and flip it if they are its last."""
    built = state.slots[slot]
    assert built
    if built.cubes == cubes:
        flip(state, slot)
    else:
        state.slots[slot] = Built(built.tile, built.owner, built.cubes - cubes)


def take_from_slot(state: State, source: str) -> None:
    """Take one cube or barrel from the tile in the named slot, and note it in the ledger."""
    slot = SLOT_IDS.index(source)
    built = state.slots[slot]
    assert built
    state.ledger += (Line("take", built.owner, built.tile, slot),)
    remove_cubes(state, slot, 1)


def nearest_mines(state: State, locations: int) -> list[int]:
    """List the slots of the closest connected mines with coal. `locations` is a bit mask."""
    connected = state.connected
    mines = [slot for slot, _ in stocked(state, c.COAL) if connected[LOCATION_OF[slot]] & locations]
    if len(mines) > 1:
        for ring in locations_by_distance(state, locations):
            if nearest := [slot for slot in mines if ring >> LOCATION_OF[slot] & 1]:
                return nearest
    return mines


def _coal_actions(state: State, step: Step) -> list[str]:
    """Offer the nearest connected mines, or the market if there is none."""
    mines = nearest_mines(state, step.amount)
    return [f"coal {SLOT_IDS[slot]}" for slot in mines] or ["coal market"]


def _iron_actions(state: State, step: Step) -> list[str]:
    """Offer each ironworks that has iron, or the market if there is none."""
    return [f"iron {SLOT_IDS[slot]}" for slot, _ in stocked(state, c.IRON)] or ["iron market"]


@SCRIPT.decision("coal", _coal_actions)
@SCRIPT.decision("iron", _iron_actions)
def _take_cube(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Take one coal or iron from the chosen tile, or buy it from the market."""
    resource, source = words
    if source != "market":
        take_from_slot(state, source)
        return
    if resource == "coal":
        price = c.market_price(c.COAL, state.coal)
        state.coal = max(state.coal - 1, 0)
    else:
        price = c.market_price(c.IRON, state.iron)
        state.iron = max(state.iron - 1, 0)
    state.players[state.mover].pay(price)
    state.note(f"buy-{resource}", amount=price)
