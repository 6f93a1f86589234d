"""A player's position, as the features from which a network predicts their final score."""

from functools import lru_cache

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import (
    CARD_FOR,
    CARDS,
    WILD_INDUSTRY,
    WILD_LOCATION,
)
from ludoteca.games.brass_birmingham.rules.map import (
    LOCATION_OF,
    LOCATIONS,
    MERCHANT_BITS,
    ROUTES,
    ROUTES_OF_ERA,
    SLOTS,
    SLOTS_IN,
    SPACES,
    TOWN_BITS,
)
from ludoteca.games.brass_birmingham.rules.scoring import BARE_LINK_POINTS
from ludoteca.games.brass_birmingham.rules.state import NOBODY, State
from ludoteca.kit.bitboards import mask_of
from ludoteca.kit.bots import FeatureSet

FEATURES = FeatureSet()
_flags, _amount = FEATURES.flags, FEATURES.amount

_PLAYERS = _flags("players", 5)
_ACTIONS = [_amount(f"actions left {stage}", 1, 2, 3, 4, 7, 12, 20) for stage in range(3)]
_MONEY = _amount("money", 3, 5, 8, 12, 15, 19, 24, 31, 40, 55, 90)
_NEXT_MONEY = _amount("money next turn", 3, 7, 11, 16, 22, 30, 45)
_INCOME = _amount("income space", 3, 6, 10, 16, 24, 34, 50, 80)
_WEALTH = _amount("money for each action", 2, 4, 6, 8, 10, 13, 17, 24)
_ONE_MORE = _flags("acts again", 1)
_SPENT = _amount("spent", 4, 10, 20, 40)
_PLACE = _flags("next place in the order", 4)
_COAL_MARKET = _amount("coal market", 2, 6, 9, 12, 14)
_IRON_MARKET = _amount("iron market", 1, 3, 5, 6, 8, 10)
_USED = [
    _amount(f"{name} used", *range(1, len(stack)))
    for name, stack in zip(c.INDUSTRIES, c.STACKS, strict=True)
]
_STOCK = [
    [_amount(f"{whose} {name}", 1, 2, 4, 8) for name in c.RESOURCES.values()]
    for whose in ("rivals'", "own")
]
_NEAR_COAL = _amount("coal at hand", 1, 2, 4, 8)
_NEAR_BEER = _amount("rivals' beer at hand", 1, 2, 4)
_UNFLIPPED = _flags("unflipped", len(c.TILES))
_CUBES = _flags("cubes left", 3 * 7)
_LONE_MINE = _flags("unlinked mine", 1)
_SAFE_BREWERY = _flags("unlinked brewery", 1)
_OUTLOOKS = ("barrel", "buyer", "one link away", "far")
_GOODS = [_amount(f"goods: {outlook}", 1, 2, 4) for outlook in _OUTLOOKS]
_GOODS_VP = [_amount(f"goods' points: {outlook}", 10, 24, 60) for outlook in _OUTLOOKS]
_BEER_SHORT = _amount("beer short", 1, 2, 4)
_MARKETS = _flags("buyer in network", 6)
_LASTING = _flags("lasting tile in", len(LOCATIONS))
_LINKS = _amount("links", 4, 10, 12, 14)
_COMING = _amount("link points coming", 4, 12, 40)
_ROOM = _amount("room beside links", 10, 30, 90)
_FREE_ROUTES = _amount("free routes", 1, 2, 5, 12)
_BEST_ROUTES = [_amount(f"free route {rank}", 12, 24, 48) for rank in range(3)]
_ALL_ROUTES = _amount("routes left", 4, 10, 20, 38)
_OPEN = [_amount(f"towns open to {name}", 1, 3, 9) for name in c.INDUSTRIES]
_PLAYABLE = [_amount(f"towns for {name}", 1, 2, 4) for name in c.INDUSTRIES]
_READY = _flags("can build at once", len(c.INDUSTRIES))
_IN_NETWORK = _flags("room in network", len(c.INDUSTRIES))
_CARDS = _flags("cards", len(CARDS))

_ERA_ROUTES = [
    [(n, r.bits, r.ends[0], r.ends[1], r.ends[2:]) for n, r in enumerate(ROUTES) if era in r.eras]
    for era in (c.CANAL, c.RAIL)
]


@lru_cache(maxsize=4096)
def vacancies(taken: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Return the locations with room for each industry, and a score for each location's room.

    `taken` is the bitmask of the filled slots.
    """
    towns, room = [0] * len(c.INDUSTRIES), [0] * len(SLOTS_IN)
    for n, slot in enumerate(SLOTS):
        if not taken >> n & 1:
            room[slot.location] += 3 if c.BREWERY in slot.takes else 1 + (slot.takes[-1] >= c.COAL)
            for industry in slot.takes:
                towns[industry] |= 1 << slot.location
    return tuple(towns), tuple(room)


@lru_cache(maxsize=1024)
def _buyer_locations(
    merchants: tuple[str, ...], barrels: tuple[bool, ...]
) -> tuple[tuple[int, ...], ...]:
    """Return for each kind of goods two bitmasks: its buyers with a barrel, and all of them."""
    found = [[0, 0] for _ in c.GOODS]
    for space, kind, barrel in zip(SPACES, merchants, barrels, strict=True):
        for industry in c.BUYERS.get(kind, ()):
            found[industry][0] |= barrel << space.location
            found[industry][1] |= 1 << space.location
    return tuple(map(tuple, found))


@lru_cache(maxsize=4096)
def _within_one_link(connected: int, era: int) -> int:
    """Widen a bit mask of locations by those that one more route of this era would reach."""
    beyond = connected
    for route in ROUTES_OF_ERA[era]:
        if ROUTES[route].bits & connected:
            beyond |= ROUTES[route].bits
    return beyond


def stage_of(state: State) -> int:
    """Return 0 in the Canal Era, 1 in the Rail Era and 2 in the introductory game."""
    return 2 if state.last_era == c.CANAL else state.era


def extract_features(state: State, seat: int, hand: list[int], left: int) -> tuple[int, list[int]]:
    """Return the secured points and active inputs of a seat with this hand and `left` actions."""
    player, era, connected = state.players[seat], state.era, state.connected
    sure, inputs, network = player.vp, [_CARDS + card for card in hand], player.network
    points, coming = list(BARE_LINK_POINTS), [0] * len(LOCATIONS)
    stock, goods, goods_vp = [[0, 0, 0], [0, 0, 0]], [0, 0, 0, 0], [0, 0, 0, 0]
    taken = full = reach = near_coal = near_beer = beer_needed = 0
    buyers, has_coal = _buyer_locations(state.merchants, state.barrels), 0
    for bits in connected:
        if bits & network:
            reach |= bits
        if bits & MERCHANT_BITS:
            has_coal |= bits

    for slot, built in enumerate(state.slots):
        if built is None:
            continue
        number, owner, cubes, flipped = built.tile, built.owner, built.cubes, built.flipped
        tile, location = c.TILES[number], LOCATION_OF[slot]
        taken |= 1 << slot
        (points if flipped else coming)[location] += tile.link
        industry = tile.industry
        if cubes:
            stock[owner == seat][industry - c.COAL] += cubes
            if industry == c.COAL:
                has_coal |= connected[location]
                near_coal += cubes * (reach >> location & 1)
            elif industry == c.BREWERY and owner != seat:
                near_beer += cubes * (reach >> location & 1)
        if owner != seat:
            continue
        lasts = era == c.CANAL and tile.level > 1
        if era == c.CANAL:
            full |= 1 << location
        if lasts:
            inputs.append(_LASTING + location)
        if flipped:
            sure += tile.vp * (1 + lasts)
            continue
        inputs.append(_UNFLIPPED + number)
        joined = connected[location]
        if cubes:
            inputs.append(_CUBES + 7 * (industry - c.COAL) + cubes)
            if joined == 1 << location and industry != c.IRON:
                inputs.append(_LONE_MINE if industry == c.COAL else _SAFE_BREWERY)
            continue
        with_barrel, buying = buyers[industry]
        if joined & buying:
            outlook = 0 if joined & with_barrel else 1
        else:
            near = _within_one_link(joined, era)
            outlook = 2 if any(bits & near and bits & buying for bits in connected) else 3
        goods[outlook] += 1
        goods_vp[outlook] += tile.vp * (1 + lasts)
        beer_needed += tile.beer

    open_to, room = vacancies(taken)
    links = due = space = routes = 0
    free, owners = [], state.links
    for route, bits, a, b, third in _ERA_ROUTES[era]:
        owner = owners[route]
        routes += owner == NOBODY
        if owner != seat and (owner != NOBODY or not bits & network):
            continue
        now, soon, later = points[a] + points[b], coming[a] + coming[b], room[a] + room[b]
        for end in third:
            now, soon, later = now + points[end], soon + coming[end], later + room[end]
        if owner == seat:
            links, sure, due, space = links + 1, sure + now, due + soon, space + later
        else:
            free.append(4 * now + 3 * soon + later)
    free.sort(reverse=True)
    inputs += [best[value] for best, value in zip(_BEST_ROUTES, free, strict=False)]

    cards = mask_of(hand)
    named = TOWN_BITS if cards >> WILD_LOCATION & 1 else cards & TOWN_BITS
    for industry, used in enumerate(player.used):
        towns, top = open_to[industry] & ~full, c.STACKS[industry][used]
        has_card = cards >> CARD_FOR[industry] & 1 or cards >> WILD_INDUSTRY & 1
        playable = towns & (named | (network or -1) if has_card else named)
        inputs += (
            _USED[industry][used],
            _OPEN[industry][towns.bit_count()],
            _PLAYABLE[industry][playable.bit_count()],
        )
        if towns & network:
            inputs.append(_IN_NETWORK + industry)
        tile = c.TILES[top]
        if top != c.NO_TILE and tile.era != 1 - era and playable & (has_coal if tile.coal else -1):
            inputs.append(_READY + industry)
    for industry, (with_barrel, buying) in enumerate(buyers):
        if reach & buying:
            inputs.append(_MARKETS + 2 * industry + bool(reach & with_barrel))

    money, income, count = player.money, c.LEVELS[player.space], len(state.players)
    to_come = left + 2 * c.ROUNDS[count] * (state.last_era - era)
    wealth = max(money + income * ((to_come + 1) // 2), 0) // (to_come + 1)
    inputs += (
        _PLAYERS + count,
        _ACTIONS[stage_of(state)][left],
        _MONEY[money],
        _NEXT_MONEY[money + (0 if left % 2 else income)],
        _INCOME[player.space],
        _WEALTH[wealth],
        _SPENT[player.spent],
        _PLACE + _next_turn_position(state, seat),
        _COAL_MARKET[state.coal],
        _IRON_MARKET[state.iron],
        _NEAR_COAL[near_coal],
        _NEAR_BEER[near_beer],
        _BEER_SHORT[beer_needed - stock[1][2] - goods[0]],
        _LINKS[links],
        _COMING[due],
        _ROOM[space],
        _FREE_ROUTES[len(free)],
        _ALL_ROUTES[routes],
    )
    if left % 2:
        inputs.append(_ONE_MORE)
    for whose, amounts in zip(_STOCK, stock, strict=True):
        inputs += (whose[0][amounts[0]], whose[1][amounts[1]], whose[2][amounts[2]])
    for outlook, tiles in enumerate(goods):
        inputs += (_GOODS[outlook][tiles], _GOODS_VP[outlook][goods_vp[outlook]])
    return sure, inputs


def _next_turn_position(state: State, seat: int) -> int:
    """Estimate the seat's place in the next round, if those yet to move spend a typical sum."""
    spent, ahead, has_moved = state.players[seat].spent, 0, True
    for other in state.order:
        if other == seat:
            has_moved = False
        elif has_moved:
            ahead += state.players[other].spent <= spent
        else:
            ahead += spent > 10 + 8 * state.era
    return ahead
