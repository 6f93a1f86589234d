"""A player's position, as the features from which a network predicts their final score."""

from functools import lru_cache

from ludoteca.games.brass_birmingham.bot import feature_set as f
from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import CARD_FOR, WILD_INDUSTRY, WILD_LOCATION
from ludoteca.games.brass_birmingham.rules.map import (
    LOCATION_OF,
    LOCATIONS,
    MERCHANTS,
    ROUTES,
    ROUTES_OF_ERA,
    SLOTS,
    SLOTS_IN,
    SPACES,
    TOWN_BITS,
)
from ludoteca.games.brass_birmingham.rules.scoring import BARE_LINK_POINTS
from ludoteca.games.brass_birmingham.rules.selling import buyers_with_enough_beer
from ludoteca.games.brass_birmingham.rules.state import NOBODY, Built, State
from ludoteca.games.brass_birmingham.rules.supplies import market_cost, reach_of_market
from ludoteca.kit import Frozen
from ludoteca.kit.bitboards import cells_of, mask_of

_ERA_ROUTES = [[(n, ROUTES[n].bits, ROUTES[n].ends) for n in routes] for routes in ROUTES_OF_ERA]
_FIRST_MERCHANT = len(LOCATIONS) - len(MERCHANTS)


class _Buyers(Frozen):
    """The merchants who buy one kind of goods."""

    # Their locations as a bitmask, and those where one has a barrel.
    locations: int
    with_barrel: int
    features: tuple[int, ...]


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
def _buyers(merchants: tuple[str, ...], barrels: tuple[bool, ...]) -> tuple[_Buyers, ...]:
    """Return the buyers of each kind of goods."""
    found = []
    for industry in c.GOODS:
        spaces = [n for n, kind in enumerate(merchants) if industry in c.BUYERS.get(kind, ())]
        full = [SPACES[n].location for n in spaces if barrels[n]]
        locations, first = {SPACES[n].location for n in spaces}, 2 * len(MERCHANTS) * industry
        flags = [f.BUYER + first + 2 * (at - _FIRST_MERCHANT) + (at in full) for at in locations]
        features = *flags, f.BARRELS[industry][len(full)]
        found.append(_Buyers(mask_of(locations), mask_of(full), features))
    return tuple(found)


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


class Position:
    """Works out the features of a seat that has this hand, and `left` actions in this era."""

    def __init__(self, state: State, seat: int, hand: list[int], left: int) -> None:
        self._state, self._seat, self._player = state, seat, state.players[seat]
        self._rivals = state.players[:seat] + state.players[seat + 1 :]
        self._buyers = _buyers(state.merchants, state.barrels)
        self._next_money = self._player.money + (0 if left % 2 else c.LEVELS[self._player.space])
        # The points that the seat has secured, and the features that hold.
        self.sure, self.active = self._player.vp, [f.HELD + card for card in hand]
        self._find_reach()
        self._add_tiles()
        self._add_links()
        self._add_industries(mask_of(hand))
        self._add_means(left)
        self._add_rivals()
        if state.era == c.RAIL:
            self.active = [feature + f.RAIL_OFFSET for feature in self.active]

    def _find_reach(self) -> None:
        """Find the locations connected to the seat's network and to each kind of buyer."""
        connected, network = self._state.connected, self._player.network
        reach = self._rivals_networks = 0
        for bits in set(connected):
            if bits & network:
                reach |= bits
        for rival in self._rivals:
            self._rivals_networks |= rival.network
        markets = set(connected[_FIRST_MERCHANT:])
        self._served = [sum([m for m in markets if m & each.locations]) for each in self._buyers]
        self._reach, self._has_coal = reach, reach_of_market(self._state)
        self.active += [f.NETWORK + location for location in cells_of(network)]

    def _add_tiles(self) -> None:
        """Add the tiles on the map and what is on them."""
        state, seat, active, reach = self._state, self._seat, self.active, self._reach
        # By location: the link points of the flipped tiles, and of the others.
        points, coming = list(BARE_LINK_POINTS), [0] * len(LOCATIONS)
        stock, unflipped, is_canal = [[0, 0, 0], [0, 0, 0]], [], state.era == c.CANAL
        filled = own_towns = near_coal = near_beer = thirst = 0
        for slot, built in enumerate(state.slots):
            if built is None:
                continue
            tile, location, is_own = c.TILES[built.tile], LOCATION_OF[slot], built.owner == seat
            filled |= 1 << slot
            active.append(f.FILLED + slot)
            (points if built.flipped else coming)[location] += tile.link
            if cubes := built.cubes:
                stock[is_own][tile.industry - c.COAL] += cubes
                if tile.industry == c.COAL:
                    self._has_coal |= state.connected[location]
                    near_coal += cubes * (reach >> location & 1)
                elif tile.industry == c.BREWERY and not is_own:
                    near_beer += cubes * (reach >> location & 1)
            elif not (is_own or built.flipped):
                thirst += tile.beer
            if is_own:
                own_towns |= is_canal << location
                if lasts := is_canal and tile.level > 1:
                    active.append(f.LASTING + location)
                if built.flipped:
                    self.sure += tile.vp * (1 + lasts)
                else:
                    unflipped.append((slot, built, tile.vp * (1 + lasts)))
        for whose, amounts in zip(f.STOCK, stock, strict=True):
            active += (whose[0][amounts[0]], whose[1][amounts[1]], whose[2][amounts[2]])
        active += (f.NEAR_COAL[near_coal], f.NEAR_BEER[near_beer], f.RIVALS_THIRST[thirst])
        self._points, self._coming, self._own_towns = points, coming, own_towns
        self._open_to, self._room = vacancies(filled)
        self._near_coal, self._iron = near_coal, stock[0][1] + stock[1][1]
        self._has_beer = bool(stock[1][2] or near_beer)
        self._add_unflipped(unflipped, stock[1][2])

    def _add_unflipped(self, tiles: list[tuple[int, Built, int]], own_beer: int) -> None:
        """Add how near the seat's tiles are to flipping, given each with its slot and points."""
        state, active = self._state, self.active
        goods, goods_vp, stock_vp = [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0]
        beer_needed = exposed = saleable = 0
        for slot, built, worth in tiles:
            industry, location = c.TILES[built.tile].industry, LOCATION_OF[slot]
            joined = state.connected[location]
            active += (f.UNFLIPPED + built.tile, f.UNFLIPPED_IN + location)
            if built.cubes:
                active.append(f.CUBES + 7 * (industry - c.COAL) + built.cubes)
                stock_vp[industry - c.COAL] += worth
                if joined == 1 << location and industry != c.IRON:
                    active.append(f.LONE_MINE if industry == c.COAL else f.SAFE_BREWERY)
                elif industry == c.BREWERY and joined & self._rivals_networks:
                    exposed += built.cubes
                continue
            if joined & self._buyers[industry].locations:
                outlook = 0 if joined & self._buyers[industry].with_barrel else 1
                saleable += worth * bool(buyers_with_enough_beer(state, slot))
            else:
                outlook = 2 if _within_one_link(joined, state.era) & self._served[industry] else 3
            goods[outlook] += 1
            goods_vp[outlook] += worth
            beer_needed += c.TILES[built.tile].beer
        for outlook, count in enumerate(goods):
            active += (f.GOODS[outlook][count], f.GOODS_VP[outlook][goods_vp[outlook]])
        active += (
            f.STOCK_VP[0][stock_vp[0]],
            f.STOCK_VP[1][stock_vp[1]],
            f.STOCK_VP[2][stock_vp[2]],
        )
        active += (f.EXPOSED[exposed], f.SALEABLE[saleable])
        active.append(f.BEER_SHORT[beer_needed - own_beer - goods[0]])

    def _add_links(self) -> None:
        """Add the links on the map, and the routes that the seat could take next."""
        state, active, network = self._state, self.active, self._player.network
        points, coming, room = self._points, self._coming, self._room
        links = due = space = routes = uncontested = once = twice = thrice = 0
        free = []
        for route, bits, ends in _ERA_ROUTES[state.era]:
            owner = state.links[route]
            if owner == self._seat:
                active.append(f.OWN_LINK + route)
                links += 1
                once, twice, thrice = once | bits, twice | once & bits, thrice | twice & bits
                for end in ends:
                    self.sure += points[end]
                    due, space = due + coming[end], space + room[end]
            elif owner != NOBODY:
                active.append(f.RIVAL_LINK + route)
            else:
                routes += 1
                if bits & network:
                    promise = 0
                    for end in ends:
                        promise += 4 * points[end] + 3 * coming[end] + room[end]
                    free.append(promise)
                    uncontested += not bits & self._rivals_networks
        free.sort(reverse=True)
        active += [best[promise] for best, promise in zip(f.BEST_ROUTES, free, strict=False)]
        active += (f.LINKS[links], f.COMING[due], f.ROOM[space], f.FREE_ROUTES[len(free)])
        active += (f.ALL_ROUTES[routes], f.UNCONTESTED[uncontested])
        if state.era == c.RAIL and free and self._has_beer:
            price = c.RAIL_COST + c.SECOND_RAIL_COST + self._coal_price(2)
            active.append(f.TWO_RAILS + (price <= self._next_money))
        # The locations where at least one, two and three of the seat's links end.
        self._link_ends = once, twice, thrice

    def _coal_price(self, cubes: int) -> int:
        """Estimate the price of coal for the seat, wherever it is used."""
        return market_cost(c.COAL, self._state.coal, cubes - self._near_coal)

    def _add_industries(self, cards: int) -> None:
        """Add what the seat could build of each industry, given the bitmask of its cards."""
        state, active, network = self._state, self.active, self._player.network
        named = TOWN_BITS if cards >> WILD_LOCATION & 1 else cards & TOWN_BITS
        once, twice, thrice = self._link_ends
        for industry, used in enumerate(self._player.used):
            room, top = self._open_to[industry], c.STACKS[industry][used]
            towns, tile = room & ~self._own_towns, c.TILES[top]
            has_card = cards >> CARD_FOR[industry] & 1 or cards >> WILD_INDUSTRY & 1
            playable = towns & (named | (network or -1) if has_card else named)
            beside = (room & once).bit_count() + (room & twice).bit_count()
            active += (
                f.USED[industry][used],
                f.OPEN[industry][towns.bit_count()],
                f.PLAYABLE[industry][playable.bit_count()],
                f.BESIDE[industry][beside + (room & thrice).bit_count()],
            )
            if towns & network:
                active.append(f.IN_NETWORK + industry)
            sites = playable & self._has_coal if tile.coal else playable
            if sites and top != c.NO_TILE and tile.era != 1 - state.era:
                price = tile.cost + market_cost(c.IRON, state.iron, tile.iron - self._iron)
                is_affordable = price + self._coal_price(tile.coal) <= self._next_money
                links = 3 if sites & thrice else 2 if sites & twice else 1 if sites & once else 0
                active += (f.READY + industry, f.OWN_LINKS_AT[industry][links])
                active.append((f.AFFORDABLE if is_affordable else f.TOO_DEAR) + top)
            if industry in c.GOODS:
                buyers, served = self._buyers[industry], playable & self._served[industry]
                active += (*buyers.features, f.SERVED[industry][served.bit_count()])
                if self._reach & buyers.locations:
                    active.append(f.MARKETS + 2 * industry + bool(self._reach & buyers.with_barrel))

    def _add_means(self, left: int) -> None:
        """Add the seat's actions and money, and the markets."""
        state, player, count = self._state, self._player, len(self._state.players)
        to_come = left + 2 * c.ROUNDS[count] * (state.last_era - state.era)
        wealth = player.money + c.LEVELS[player.space] * ((to_come + 1) // 2)
        self.active += (
            f.PLAYERS + count,
            f.ACTIONS[stage_of(state)][left],
            f.MONEY[player.money],
            f.NEXT_MONEY[self._next_money],
            f.INCOME[player.space],
            f.WEALTH[max(wealth, 0) // (to_come + 1)],
            f.SPENT[player.spent],
            f.COAL_MARKET[state.coal],
            f.IRON_MARKET[state.iron],
        )
        if left % 2:
            self.active.append(f.ONE_MORE)

    def _add_rivals(self) -> None:
        """Add the rivals' mean money and mats, and how long the seat must wait for them."""
        state, rivals = self._state, self._rivals
        mats = zip(*[rival.used for rival in rivals], strict=True)
        self.active += [f.RIVALS_USED[n][sum(used) // len(rivals)] for n, used in enumerate(mats)]
        place = _next_turn_position(state, self._seat)
        ours, movers = state.order.index(self._seat), state.order.index(state.mover)
        is_mid_turn = state.actions_left > (state.steps[-1].kind != "action")
        if ours > movers:
            wait = ours - movers - 1 + is_mid_turn
        else:
            wait = (
                0 if ours == movers and is_mid_turn else len(rivals) - movers + is_mid_turn + place
            )
        money = sum([rival.money for rival in rivals]) // len(rivals)
        self.active += (f.RIVALS_MONEY[money], f.PLACE + place, f.WAIT[wait])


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
