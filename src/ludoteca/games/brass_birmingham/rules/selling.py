"""The Sell action."""

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules import supplies
from ludoteca.games.brass_birmingham.rules.cards import ANY_CARD
from ludoteca.games.brass_birmingham.rules.map import (
    LOCATION_OF,
    SLOT_IDS,
    SLOTS,
    SPACE_IDS,
    SPACES,
)
from ludoteca.games.brass_birmingham.rules.script import SCRIPT
from ludoteca.games.brass_birmingham.rules.state import State
from ludoteca.kit import Referee, Step, push

GOODS_SLOTS = tuple(n for n, slot in enumerate(SLOTS) if set(slot.takes) & set(c.GOODS))
VOCABULARY = (
    *(f"sell {SLOT_IDS[slot]}" for slot in GOODS_SLOTS),
    *(f"{verb} {space}" for verb in ("to", "beer") for space in SPACE_IDS),
)


def buyers(state: State, slot: int) -> list[int]:
    """Return the connected merchant spaces whose tile buys what is in the slot."""
    built, connected = state.slots[slot], state.connected[LOCATION_OF[slot]]
    assert built
    industry = c.TILES[built.tile].industry
    return [
        space
        for space, kind in enumerate(state.merchants)
        if connected >> SPACES[space].location & 1 and kind and industry in c.BUYERS[kind]
    ]


def barrels_for(state: State, slot: int) -> int:
    """Return how many breweries' barrels its owner could use to sell from this slot."""
    goods, connected = state.slots[slot], state.connected[LOCATION_OF[slot]]
    assert goods
    sources = supplies.beer_within(supplies.stocked(state, c.BREWERY), goods.owner, connected)
    return sum([built.cubes for _, built in sources])


def buyers_with_enough_beer(state: State, slot: int) -> list[int]:
    """List the merchant spaces to which a tile can be sold with the beer in reach."""
    built, spaces = state.slots[slot], buyers(state, slot)
    assert built
    short = c.TILES[built.tile].beer - barrels_for(state, slot) if spaces else 0
    return [space for space in spaces if state.barrels[space] >= short]


def sell_actions(state: State) -> list[str]:
    """Offer to sell each of the mover's goods that has a buyer and enough beer."""
    seat, slots = state.mover, state.slots
    return [
        f"sell {SLOT_IDS[slot]}"
        for slot in GOODS_SLOTS
        if (built := slots[slot])
        and built.owner == seat
        and not (built.flipped or built.cubes)
        and buyers_with_enough_beer(state, slot)
    ]


def sell(state: State, slot: int) -> None:
    """Start selling a tile: ask for the merchant, any further sales, and then a card."""
    push(state, Step("merchant", slot), Step("another-sale"), Step("card", ANY_CARD))


@SCRIPT.decision("another-sale", lambda state, _: [*sell_actions(state), "done"])
def _sell_another_tile(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Start selling the chosen tile and then ask again, unless the mover is done."""
    if words[0] == "sell":
        push(state, Step("merchant", SLOT_IDS.index(words[1])), step)


def _merchant_actions(state: State, step: Step) -> list[str]:
    """Offer each merchant to whom the tile can be sold."""
    return [f"to {SPACE_IDS[space]}" for space in buyers_with_enough_beer(state, step.amount)]


@SCRIPT.decision("merchant", _merchant_actions)
def _sell_to_merchant(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Record the sale, ask for each beer that it needs, and then flip the tile."""
    slot, space = step.amount, SPACE_IDS.index(words[1])
    built = state.slots[slot]
    assert built
    state.note("sell", built.tile, slot, space)
    push(state, *[Step("beer", slot, (space,))] * c.TILES[built.tile].beer, Step("sold", slot))


def _beer_actions(state: State, step: Step) -> list[str]:
    """Offer each source of beer for a sale: the merchant's barrel and breweries in reach."""
    space, connected = step.among[0], state.connected[LOCATION_OF[step.amount]]
    breweries = supplies.beer_within(supplies.stocked(state, c.BREWERY), state.mover, connected)
    merchants = [f"beer {SPACE_IDS[space]}"] if state.barrels[space] else []
    return merchants + [f"beer {SLOT_IDS[slot]}" for slot, _ in breweries]


@SCRIPT.decision("beer", _beer_actions)
def _take_beer(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Use a barrel for a sale, and give the merchant's bonus if it is the merchant's."""
    space = step.among[0]
    if words[1] != SPACE_IDS[space]:
        supplies.take_from_slot(state, words[1])
        return
    state.barrels = (*state.barrels[:space], False, *state.barrels[space + 1 :])
    merchant, player = SPACES[space].merchant, state.players[state.mover]
    state.note(f"bonus-{merchant.bonus}", place=space, amount=merchant.amount)
    if merchant.bonus == "vp":
        player.score("merchants", merchant.amount)
    elif merchant.bonus == "money":
        player.money += merchant.amount
    elif merchant.bonus == "income":
        supplies.raise_income(state, state.mover, merchant.amount)
    else:
        push(state, Step("free-develop"))


@SCRIPT.effect("sold")
def _flip_sold_tile(state: State, step: Step, referee: Referee) -> None:
    supplies.flip(state, step.amount)
