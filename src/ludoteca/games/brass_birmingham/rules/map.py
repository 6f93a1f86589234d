"""The map: its locations, the slots and merchant spaces in them, and the routes between them."""

from typing import NamedTuple

from ludoteca.games.brass_birmingham.rules.components import (
    BREWERY,
    CANAL,
    COAL,
    COTTON,
    IRON,
    MANUFACTURER,
    POTTERY,
    RAIL,
)
from ludoteca.kit import Frozen
from ludoteca.kit.bitboards import mask_of

_LETTERS = {"c": COTTON, "m": MANUFACTURER, "p": POTTERY, "k": COAL, "i": IRON, "b": BREWERY}
# A word for each slot, with a letter for each industry that it takes.
_TOWNS = {
    "belper": "cm k p",
    "derby": "cb cm i",
    "leek": "cm ck",
    "stoke": "cm pi m",
    "stone": "cb mk",
    "uttoxeter": "mb cb",
    "stafford": "mb p",
    "burton": "mk b",
    "cannock": "mk k",
    "tamworth": "ck ck",
    "walsall": "im mb",
    "coalbrookdale": "ib i k",
    "wolverhampton": "m mk",
    "dudley": "k i",
    "kidderminster": "ck c",
    "worcester": "c c",
    "birmingham": "cm m i m",
    "coventry": "p mk im",
    "nuneaton": "mb ck",
    "redditch": "mk i",
}
_FARMS = {"northfarm": "b", "southfarm": "b"}


class Merchant(NamedTuple):
    spaces: int
    # The fewest players with whom it gets tiles.
    players: int
    bonus: str
    amount: int


MERCHANTS = {
    "shrewsbury": Merchant(1, 2, "vp", 4),
    "gloucester": Merchant(2, 2, "develop", 1),
    "oxford": Merchant(2, 2, "income", 2),
    "warrington": Merchant(2, 3, "money", 5),
    "nottingham": Merchant(2, 4, "vp", 3),
}
MERCHANT_LINK_POINTS = 2

LOCATIONS = (*_TOWNS, *_FARMS, *MERCHANTS)
TOWNS = range(len(_TOWNS))
# A set of locations is a bit for each.
TOWN_BITS = (1 << len(_TOWNS)) - 1
MERCHANT_BITS = sum(1 << LOCATIONS.index(name) for name in MERCHANTS)
EVERYWHERE = (1 << len(LOCATIONS)) - 1


class Slot(NamedTuple):
    id: str
    location: int
    takes: tuple[int, ...]


SLOTS = tuple(
    Slot(f"{name}-{number}", LOCATIONS.index(name), tuple(_LETTERS[letter] for letter in word))
    for name, words in (_TOWNS | _FARMS).items()
    for number, word in enumerate(words.split(), 1)
)
SLOT_IDS = tuple(slot.id for slot in SLOTS)
LOCATION_OF = tuple(slot.location for slot in SLOTS)
SLOTS_IN = tuple(
    tuple(n for n, slot in enumerate(SLOTS) if slot.location == location)
    for location in range(len(LOCATIONS))
)
SLOTS_FOR = tuple(
    tuple(n for n, slot in enumerate(SLOTS) if industry in slot.takes)
    for industry in range(len(_LETTERS))
)


class Space(Frozen):
    """A place for a merchant tile and its barrel."""

    id: str
    location: int
    merchant: Merchant


SPACES = tuple(
    Space(f"{name}-{number}", LOCATIONS.index(name), merchant)
    for name, merchant in MERCHANTS.items()
    for number in range(1, merchant.spaces + 1)
)
SPACE_IDS = tuple(space.id for space in SPACES)


class Route(Frozen, order=True):
    id: str
    ends: tuple[int, ...]
    bits: int
    eras: tuple[int, ...]


_ROUTES = {
    (CANAL, RAIL): """
        belper-derby birmingham-coventry birmingham-dudley birmingham-oxford birmingham-tamworth
        birmingham-walsall birmingham-worcester burton-derby burton-stone burton-tamworth
        cannock-northfarm cannock-stafford cannock-walsall cannock-wolverhampton
        coalbrookdale-kidderminster coalbrookdale-shrewsbury coalbrookdale-wolverhampton
        derby-nottingham dudley-kidderminster dudley-wolverhampton gloucester-redditch
        gloucester-worcester kidderminster-worcester leek-stoke nuneaton-tamworth oxford-redditch
        stafford-stone stoke-stone stoke-warrington walsall-wolverhampton
    """,
    (RAIL,): """
        belper-leek birmingham-nuneaton birmingham-redditch burton-cannock coventry-nuneaton
        derby-uttoxeter stone-uttoxeter tamworth-walsall
    """,
    (CANAL,): "burton-walsall",
}


def _parse_route(name: str, eras: tuple[int, ...]) -> Route:
    """Make a route from a name of the form `town-town`."""
    third = ["southfarm"] if name == "kidderminster-worcester" else []
    ends = tuple(map(LOCATIONS.index, name.split("-") + third))
    return Route(name, ends, mask_of(ends), eras)


ROUTES = tuple(
    sorted(_parse_route(n, eras) for eras, names in _ROUTES.items() for n in names.split())
)
ROUTE_IDS = tuple(route.id for route in ROUTES)
ROUTES_OF_ERA = tuple(
    tuple(n for n, route in enumerate(ROUTES) if era in route.eras) for era in (CANAL, RAIL)
)


_NAMES = {"stoke": "Stoke-on-Trent", "burton": "Burton-on-Trent"}


def printed_name(location: str) -> str:
    """Return a location's name as the board spells it."""
    return _NAMES.get(location, location.title())
