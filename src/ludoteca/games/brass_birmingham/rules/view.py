"""What a seat may see."""

from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType

from msgspec import Struct

from ludoteca.games.brass_birmingham.rules import building, developing, linking, scoring
from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import CARDS, WILDS
from ludoteca.games.brass_birmingham.rules.ledger import details_of
from ludoteca.games.brass_birmingham.rules.map import LOCATIONS, ROUTE_IDS, SLOT_IDS, SPACE_IDS
from ludoteca.games.brass_birmingham.rules.state import NOBODY, Slots, State
from ludoteca.kit import Details
from ludoteca.kit.bitboards import cells_of, mask_of

Names = tuple[str, ...]


class Industry(Struct, frozen=True):
    tile: str
    owner: int
    cubes: int
    flipped: bool


class Merchant(Struct, frozen=True):
    buys: str
    barrel: bool


class Player(Struct, frozen=True):
    money: int
    spent: int
    space: int
    income: int
    vp: int
    points: dict[str, int]
    # What is still to be scored for links and for tiles, if the era ended now.
    links_now: int
    tiles_now: int
    link_tiles: int
    # How many tiles have left each industry's stack.
    used: dict[str, int]
    network: Names
    cards: int
    wilds: Names
    discards: Names


class Offer(Struct, frozen=True):
    """An action's price with the cubes that it must buy, and for a build, the cards that fit."""

    price: int
    cards: Names


@dataclass(slots=True)
class View:
    era: str
    last_era: str
    round: int
    rounds: int
    order: list[int]
    mover: int
    actions_left: int
    # The current decision, or "" at the end; and the slot being sold or the debt, if it has one.
    task: str
    selling: str | None
    debt: int
    # Whether `ledger` is an action still to be confirmed with a card, or the last one done.
    drafting: bool
    ledger: list[tuple[str, Details]]
    slots: dict[str, Industry]
    links: dict[str, int]
    # What a link would score on each route.
    route_points: dict[str, int]
    # Groups of two or more connected locations.
    connected: tuple[Names, ...]
    merchants: dict[str, Merchant]
    coal: int
    iron: int
    deck: int
    players: list[Player]
    hand: Names
    set_aside: Names
    offers: dict[str, Offer]


@lru_cache(4096)
def _location_names(bits: int) -> Names:
    """Return the names of the locations in a bit mask."""
    return tuple([LOCATIONS[location] for location in cells_of(bits)])


@lru_cache(2048)
def _card_names(cards: tuple[int, ...]) -> Names:
    return tuple(map(CARDS.__getitem__, cards))


@lru_cache(1024)
def _card_names_in_mask(bits: int) -> Names:
    return tuple([name for card, name in enumerate(CARDS) if bits >> card & 1])


@lru_cache(1024)
def _wild_card_names(hand: tuple[int, ...]) -> Names:
    return _card_names(tuple(filter(hand.__contains__, WILDS)))


@lru_cache(512)
def _connected_groups(connected: tuple[int, ...]) -> tuple[Names, ...]:
    """Return the names of the locations in each group that links join."""
    return tuple(
        [_location_names(bits) for bits in dict.fromkeys(connected) if bits.bit_count() > 1]
    )


@lru_cache(512)
def _industry_views(slots: Slots) -> MappingProxyType[str, Industry]:
    """Return the built tiles as a view shows them, by slot id."""
    tiles = zip(SLOT_IDS, slots, strict=True)
    return MappingProxyType(
        {slot: Industry(c.TILE_IDS[b.tile], b.owner, b.cubes, b.flipped) for slot, b in tiles if b}
    )


@lru_cache(512)
def _merchant_views(kinds: Names, barrels: tuple[bool, ...]) -> MappingProxyType[str, Merchant]:
    """Return each merchant tile and whether it has beer, by space id."""
    spaces = zip(SPACE_IDS, kinds, barrels, strict=True)
    return MappingProxyType({name: Merchant(kind, beer) for name, kind, beer in spaces if kind})


def _player_views(state: State, task: str) -> list[Player]:
    """Return what everyone sees of each player, with the points still to be scored."""
    nothing = (0,) * len(state.players)
    links = nothing if state.looking or not task else scoring.link_scores(state)
    tiles = nothing if task in ("tiles-scored", "") else scoring.tile_scores(state)
    return [
        Player(
            money=player.money,
            spent=player.spent,
            space=player.space,
            income=c.LEVELS[player.space],
            vp=player.vp,
            points=dict(player.points),
            links_now=links[seat],
            tiles_now=tiles[seat],
            link_tiles=c.LINK_TILES - state.links.count(seat),
            used=dict(zip(c.INDUSTRIES, player.used, strict=True)),
            network=_location_names(player.network),
            cards=len(player.hand.cards),
            # Wilds are taken in the open.
            wilds=_wild_card_names(player.hand.cards),
            discards=_card_names(player.discards),
        )
        for seat, player in enumerate(state.players)
    ]


def _offers(state: State, task: str) -> dict[str, Offer]:
    """Return the price of each build, link and develop that the mover can make now."""
    offers = {}
    if task == "action":
        hand = mask_of(state.players[state.mover].hand.cards)
        for industry, slot, price in building.builds(state):
            fitting = hand & building.cards_that_build(state, industry, slot)
            offers[building.ACTIONS[industry, slot]] = Offer(price, _card_names_in_mask(fitting))
    if task in ("action", "second-rail"):
        for route, price in linking.links(state, second=task != "action"):
            offers[linking.ACTIONS[route]] = Offer(price, ())
    if task in ("action", "second-develop"):
        offer = Offer(developing.develop_price(state), ())
        offers |= dict.fromkeys(developing.affordable_develops(state), offer)
    return offers


def view_of(state: State, seat: int | None) -> View:
    step = state.steps[-1] if state.steps else None
    task, amount = (step.kind, step.amount) if step else ("", 0)
    hand = () if seat is None else state.players[seat].hand.cards
    is_mover, slots = seat == state.mover, tuple(state.slots)
    return View(
        era=c.ERAS[state.era],
        last_era=c.ERAS[state.last_era],
        round=state.round,
        rounds=c.ROUNDS[len(state.players)],
        order=list(state.order),
        mover=state.mover,
        actions_left=state.actions_left,
        task=task,
        selling=SLOT_IDS[amount] if task in ("merchant", "beer") else None,
        debt=amount if task == "shortfall" else 0,
        drafting="card" in [step.kind for step in state.steps],
        ledger=[(line.event, details_of(line)) for line in state.ledger],
        slots=_industry_views(slots).copy(),
        links={ROUTE_IDS[n]: owner for n, owner in enumerate(state.links) if owner != NOBODY},
        route_points=dict(zip(ROUTE_IDS, scoring.route_points(slots), strict=True)),
        connected=_connected_groups(state.connected),
        merchants=_merchant_views(state.merchants, state.barrels).copy(),
        coal=state.coal,
        iron=state.iron,
        deck=len(state.deck),
        players=_player_views(state, task),
        hand=_card_names(tuple(sorted(hand))),
        set_aside=_card_names(state.set_aside.cards) if is_mover else (),
        offers=_offers(state, task) if is_mover else {},
    )
