"""A principality's layout, and all that follows from it."""

from collections.abc import Sequence
from functools import lru_cache
from types import MappingProxyType

from ludoteca.games.rivals_for_catan.rules import components as c
from ludoteca.games.rivals_for_catan.rules.cards import BOOSTS, CARD, CARDS, CARRIES, Card
from ludoteca.kit import Frozen


class Realm(Frozen, cache_hash=True):
    # Regions from left to right: one more in each row than there are towns.
    upper: tuple[int, ...]
    lower: tuple[int, ...]
    # 1 for a settlement and 2 for a city, from the town at `west`.
    towns: tuple[int, ...] = (1, 1)
    west: int = c.FIRST_TOWN
    # Whether a road with an open end leaves each side.
    roads: tuple[bool, bool] = (False, False)
    # Pairs of site and card, in order. A Town Hall stands for the Parish Hall beneath it too.
    cards: tuple[tuple[int, int], ...] = ()
    # The region that the Gold Cache lies beside.
    cache: int = c.NONE

    def regions_beside(self, site: int) -> tuple[int, ...]:
        """Return the two regions next to a building site."""
        at = site // 4 - self.west
        return (self.lower if site & 1 else self.upper)[at : at + 2]

    def regions_around(self, town: int) -> tuple[int, ...]:
        """Return the four regions at a town's corners."""
        return self.regions_beside(4 * town) + self.regions_beside(4 * town + 1)

    def is_city(self, town: int) -> bool:
        return self.towns[town - self.west] == 2

    def card_at(self, site: int) -> int:
        return dict(self.cards)[site]

    def sites_of(self, name: str) -> list[int]:
        """List the sites that hold a card of this name."""
        return [site for site, card in self.cards if CARDS[card].name == name]

    def with_card(self, site: int, card: int) -> "Realm":
        """Return a copy with this card on the site, or with the site cleared for NONE."""
        cards = [pair for pair in self.cards if pair[0] != site]
        return self._replace(cards=tuple(sorted(cards + [(site, card)] * (card != c.NONE))))

    def without_card(self, site: int) -> "Realm":
        """Return the realm without a site's card. A lost Town Hall leaves its Parish Hall."""
        is_hall = self.card_at(site) == CARD["town-hall"]
        return self.with_card(site, CARD["parish-hall"] if is_hall else c.NONE)

    def with_road(self, side: int, is_open: bool = True) -> "Realm":
        """Return the realm with an open road at one end, or without if `is_open` is false."""
        return self._replace(roads=(self.roads[0], is_open) if side else (is_open, self.roads[1]))

    def with_city(self, town: int) -> "Realm":
        """Return the realm with one settlement made into a city."""
        at = town - self.west
        return self._replace(towns=(*self.towns[:at], 2, *self.towns[at + 1 :]))

    def with_settlement(self, side: int, upper: int, lower: int) -> "Realm":
        """Return the realm with a settlement and its two regions added at one end."""
        if side:
            rows = (*self.upper, upper), (*self.lower, lower), (*self.towns, 1), self.west
        else:
            rows = (upper, *self.upper), (lower, *self.lower), (1, *self.towns), self.west - 1
        return Realm(*rows, self.with_road(side, False).roads, self.cards, self.cache)

    def with_swapped(self, one: int, other: int) -> "Realm":
        """Return the realm with two regions in each other's places."""
        swap = {one: other, other: one}
        upper, lower = (tuple(swap.get(r, r) for r in row) for row in (self.upper, self.lower))
        return self._replace(upper=upper, lower=lower)


def first_realm(seat: int) -> Realm:
    """Return a seat's starting principality."""
    rows = (c.LUMBER, c.GOLD, c.GRAIN), (c.BRICK, c.WOOL, c.ORE)
    upper, lower = (tuple(4 * resource + seat for resource in row) for row in rows)
    return Realm(upper, lower)


class Survey:
    """The points, rates and free sites that follow from a layout. Cached, so never changed."""

    def __init__(self, realm: Realm) -> None:
        self.regions = tuple(sorted(realm.upper + realm.lower))
        self.stores = self.regions + (c.CACHE,) * (realm.cache != c.NONE)
        stores_of: list[list[int]] = [[] for _ in c.ANY]
        numbered: list[list[int]] = [[] for _ in range(7)]
        for store in self.stores:
            stores_of[c.MAKES[store]].append(store)
            numbered[c.NUMBER[store]].append(store)
        self.stores_of, self.numbered = tuple(map(tuple, stores_of)), tuple(map(tuple, numbered))
        self.cities = realm.towns.count(2)
        self.points = sum(realm.towns)
        self.strength = self.commerce = self.skill = self.progress = self.ships = self.heroes = 0
        self.rates: tuple[int, ...] = (3,) * 6
        # Regions beside their booster, beside a Storehouse and beside a Large Trade Ship.
        self.doubled = self.sheltered = frozenset[int]()
        self.docks: tuple[int, ...] = ()
        # Copies of each card, and 1 for each other requirement that the layout meets.
        has: dict[str, int] = {}
        self.has = MappingProxyType(has)
        for site, card in realm.cards:
            self._add_card(realm, site, CARDS[card], has)
        self._add_combinations(has)

        taken = dict(realm.cards)
        towns = enumerate(realm.towns, realm.west)
        sites = [site for town, size in towns for site in range(4 * town, 4 * town + 2 * size)]
        self.free = tuple([site for site in sites if site not in taken])
        self.free_in_cities = tuple([site for site in self.free if realm.is_city(site // 4)])
        self.demolitions = tuple([f"demolish {c.SITES[site]}" for site in taken])

    def _add_card(self, realm: Realm, site: int, card: Card, has: dict[str, int]) -> None:
        """Add a built card's points and abilities to the totals."""
        name = card.name
        has[name] = has.get(name, 0) + 1
        self.points += card.points
        self.strength += card.strength
        self.commerce += card.commerce
        self.skill += card.skill
        self.progress += card.progress
        if card.kind == "hero":
            self.heroes += 1
            if card.strength:
                has["strong-hero"] = 1
        elif name in CARRIES:
            self.ships += 1
            self.rates = tuple([2 if n == CARRIES[name] else r for n, r in enumerate(self.rates)])
        elif card.kind == "ship":
            self.ships += 1
            self.docks = tuple(sorted({*self.docks, *realm.regions_beside(site)}))
        elif name in BOOSTS:
            self.doubled |= {r for r in realm.regions_beside(site) if c.MAKES[r] == BOOSTS[name]}
        elif name == "storehouse":
            self.sheltered |= set(realm.regions_beside(site))
        elif name == "parish-hall" and realm.is_city(site // 4):
            has["parish-hall-in-city"] = 1

    def _add_combinations(self, has: dict[str, int]) -> None:
        """Add the points and requirements that come from holding several cards together."""
        if "harbor" in has and self.ships >= 3:
            self.points += 1
        if "trading-base" in has:
            self.commerce += ("marketplace" in has) + ("harbor" in has)
        if "salt-silo" in has:
            self.commerce += self.ships
        if "abbey" in has or "library" in has:
            has["abbey-or-library"] = 1
        if self.progress >= 2:
            has["two-progress"] = 1
        if self.cities or self.commerce >= 3:
            has["commerce-or-city"] = 1
        self.search_price = 0 if "town-hall" in has else 1 if "parish-hall" in has else 2

    def holdings(self, stock: Sequence[int]) -> list[int]:
        """Return the principality's total of each resource."""
        have = [0, 0, 0, 0, 0, 0]
        for store in self.stores:
            have[c.MAKES[store]] += stock[store]
        return have

    def exposed(self, stock: Sequence[int]) -> int:
        """Return the number of resources that a Brigand Attack counts."""
        return sum([stock[region] for region in self.regions if region not in self.sheltered])


survey = lru_cache(maxsize=4096)(Survey)
