"""What bots do without a search: which card to give up, and which choices deserve a look."""

from functools import lru_cache, partial

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import CARD_FOR, WILDS
from ludoteca.games.brass_birmingham.rules.map import (
    LOCATION_OF,
    ROUTE_IDS,
    ROUTES,
    SLOT_IDS,
    SLOTS,
    SLOTS_FOR,
    SLOTS_IN,
    SPACE_IDS,
    SPACES,
    TOWNS,
)
from ludoteca.games.brass_birmingham.rules.scoring import BARE_LINK_POINTS
from ludoteca.games.brass_birmingham.rules.script import SCRIPT
from ludoteca.games.brass_birmingham.rules.state import State

# How much the chance to build each industry is worth keeping in hand.
_APPEAL = (1.0, 0.9, 1.3, 1.8, 3.0, 3.0)
_SECOND_RAILS = 3
_SALES_SEARCHED = 2
_BUILT_BY = {card: [n for n, its in enumerate(CARD_FOR) if its == card] for card in CARD_FOR}
_ROUTE_OF = {f"link {name}": route for name, route in zip(ROUTE_IDS, ROUTES, strict=True)}
_SLOT_OF = {name: n for n, name in enumerate(SLOT_IDS)}


@lru_cache(maxsize=4096)
def _industry_values(used: tuple[int, ...]) -> tuple[float, ...]:
    """Return how much the player wants to build each industry; developed goods count for more."""
    return tuple(
        0 if stack[gone] == c.NO_TILE else base + 0.4 * min(gone, 5) * (industry in c.GOODS)
        for industry, (base, stack, gone) in enumerate(zip(_APPEAL, c.STACKS, used, strict=True))
    )


def _card_value(state: State, card: int, appeal: tuple[float, ...]) -> float:
    """Return how useful a card would be to the mover for building later."""
    slots, seat, best = state.slots, state.mover, 0.0
    if card in WILDS:
        return 9
    if card < len(TOWNS):
        spare = 0.0
        for slot in SLOTS_IN[card]:
            if built := slots[slot]:
                if built.owner == seat and state.era == c.CANAL:
                    return 0
                continue
            for industry in SLOTS[slot].takes:
                best, spare = max(best, appeal[industry]), spare + 0.15 * appeal[industry]
        return best + spare
    network = state.players[seat].network
    for industry in _BUILT_BY[card]:
        room = 0.1
        for slot in SLOTS_FOR[industry]:
            if not slots[slot]:
                room = 1.1 if network >> LOCATION_OF[slot] & 1 else 0.8
                if room > 1:
                    break
        best = max(best, room * appeal[industry])
    return best


def card_to_play(state: State) -> int:
    """Return the least useful of the mover's cards that can pay for the current action."""
    player, fitting = state.players[state.mover], state.steps[-1].amount
    hand, appeal = player.hand.cards, _industry_values(player.used)
    cards = [card for card in hand if fitting >> card & 1]
    if len(cards) == 1:
        return cards[0]
    return min([(_card_value(state, n, appeal) / (0.3 + 0.7 * hand.count(n)), n) for n in cards])[1]


def tile_to_give_up(state: State) -> str:
    """Return the `remove` action that loses the fewest points for the money that it raises."""

    def loss(action: str) -> float:
        built = state.slots[_SLOT_OF[action.split()[1]]]
        assert built
        tile = c.TILES[built.tile]
        return tile.vp * (1 + built.flipped) / (1 + min(tile.cost // 2, state.steps[-1].amount))

    return min(SCRIPT.actions(state), key=loss)


def _best_links(state: State, actions: list[str], count: int) -> list[str]:
    """Return the `count` link actions whose ends promise the most points."""
    points = [4 * bare for bare in BARE_LINK_POINTS]
    for slot, built in enumerate(state.slots):
        points[LOCATION_OF[slot]] += c.TILES[built.tile].link * (3 + built.flipped) if built else 2
    return sorted(actions, key=lambda a: -sum([points[end] for end in _ROUTE_OF[a].ends]))[:count]


def _best_sources(state: State, actions: list[str]) -> list[str]:
    """Keep the actions for a merchant's barrel, the mover's emptiest tile and a rival's fullest."""
    found: dict[str, tuple[int, str]] = {}
    for action in actions:
        slot = _SLOT_OF.get(action.split()[1])
        built = None if slot is None else state.slots[slot]
        whose = "merchant" if not built else "own" if built.owner == state.mover else "rival"
        rank = (built.cubes * (1 if whose == "own" else -1) if built else 0), action
        found[whose] = min(found.get(whose, rank), rank)
    if "own" in found and not actions[0].startswith("beer"):
        return [found["own"][1]]
    return [found[whose][1] for whose in ("merchant", "own", "rival") if whose in found]


def _best_merchants(state: State, actions: list[str]) -> list[str]:
    """Keep one merchant with a barrel at each location, or else the first merchant."""
    found: dict[int, str] = {}
    for action in actions:
        if state.barrels[space := SPACE_IDS.index(action.split()[1])]:
            found.setdefault(SPACES[space].location, action)
    return list(found.values()) or actions[:1]


def _points_of_sale(state: State, action: str) -> int:
    """Return the points of the tile that a `sell` action names."""
    built = state.slots[_SLOT_OF[action.split()[1]]]
    assert built
    return c.TILES[built.tile].vp


def shortlist(state: State) -> list[str]:
    """Return the legal actions that are worth searching."""
    actions, kind = SCRIPT.actions(state), state.steps[-1].kind
    if kind == "action":
        # Of two empty slots in one town that take the same industries, one will do.
        distinct: dict[object, str] = {}
        for action in actions[:-1]:
            verb, *words = action.split()
            slot = _SLOT_OF[words[1]] if verb == "build" else None
            twin = slot is not None and (words[0], SLOTS[slot][1:], state.slots[slot])
            distinct.setdefault(twin or action, action)
        return [*distinct.values(), actions[-1]]
    if kind == "second-rail":
        return [*_best_links(state, actions[:-1], _SECOND_RAILS), "done"]
    if kind in ("merchant", "beer"):
        best = _best_sources(state, actions) if kind == "beer" else _best_merchants(state, actions)
        # Every way of making many sales at once would be too many to search.
        sales = sum(line.event == "sell" for line in state.ledger) + (kind == "merchant")
        return best[:1] if sales > _SALES_SEARCHED else best
    if kind in ("coal", "iron", "rail-beer"):
        return _best_sources(state, actions)
    if kind == "second-develop":
        # The other order gives the same pair.
        first = c.TILES[state.ledger[0].tile].industry
        return [a for a in actions if a == "done" or c.INDUSTRIES.index(a.split()[1]) >= first]
    if kind == "another-sale":
        return [max(actions[:-1], key=partial(_points_of_sale, state)), "done"]
    return actions
