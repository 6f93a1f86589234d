"""What a seat may see."""

from dataclasses import dataclass

from ludoteca.engine.log import Details
from ludoteca.games.brass_birmingham import building, developing, linking, scoring
from ludoteca.games.brass_birmingham import components as c
from ludoteca.games.brass_birmingham.cards import CARDS, WILDS, as_set
from ludoteca.games.brass_birmingham.ledger import details_of
from ludoteca.games.brass_birmingham.midlands import (
    LOCATIONS,
    ROUTE_IDS,
    SLOT_IDS,
    SPACE_IDS,
    locations_in,
)
from ludoteca.games.brass_birmingham.state import NOBODY, State
from ludoteca.memo import memo


@dataclass(frozen=True, slots=True)
class Industry:
    tile: str
    owner: int
    cubes: int
    flipped: bool


@dataclass(frozen=True, slots=True)
class Merchant:
    buys: str
    barrel: bool


@dataclass(frozen=True, slots=True)
class Player:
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
    network: list[str]
    cards: int
    wilds: list[str]
    discards: list[str]


@dataclass(frozen=True, slots=True)
class Offer:
    """An action's price with the cubes that it must buy, and for a build, the cards that fit."""

    price: int
    cards: list[str]


@dataclass(frozen=True, slots=True)
class View:
    era: str
    last_era: str
    round: int
    rounds: int
    order: list[int]
    mover: int
    actions_left: int
    # The decision in hand, or "" at the end; and the slot being sold or the debt, if it has one.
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
    connected: list[list[str]]
    merchants: dict[str, Merchant]
    coal: int
    iron: int
    deck: int
    players: list[Player]
    hand: list[str]
    set_aside: list[str]
    offers: dict[str, Offer]


@memo(4096)
def _locations(bits: int) -> tuple[str, ...]:
    return tuple([LOCATIONS[location] for location in locations_in(bits)])


def _names(bits: int) -> list[str]:
    return list(_locations(bits))


def _players(state: State, task: str) -> list[Player]:
    nothing = [0] * len(state.players)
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
            network=_names(player.network),
            cards=len(player.hand),
            # Wilds are taken in the open.
            wilds=[CARDS[wild] for wild in WILDS if wild in player.hand.cards],
            discards=[CARDS[card] for card in player.discards],
        )
        for seat, player in enumerate(state.players)
    ]


def _offers(state: State, task: str) -> dict[str, Offer]:
    offers = {}
    if task == "action":
        hand = state.players[state.mover].hand.cards
        for industry, slot, price in building.builds(state):
            fitting = as_set(hand) & building.cards_that_build(state, industry, slot)
            cards = [CARDS[card] for card in sorted(set(hand)) if fitting >> card & 1]
            offers[building.ACTIONS[industry, slot]] = Offer(price, cards)
    if task in ("action", "second-rail"):
        for route, price in linking.links(state, second=task != "action"):
            offers[linking.ACTIONS[route]] = Offer(price, [])
    if task in ("action", "second-develop"):
        for action in developing.developments(state):
            offers[action] = Offer(developing.develop_price(state), [])
    return offers


def view_of(state: State, seat: int | None) -> View:
    step = state.steps[-1] if state.steps else None
    task, amount = (step.kind, step.amount) if step else ("", 0)
    hand = () if seat is None else state.players[seat].hand.cards
    is_mover = seat == state.mover
    merchants = zip(SPACE_IDS, state.merchants, state.barrels, strict=True)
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
        drafting=any(step.kind == "card" for step in state.steps),
        ledger=[(line.event, details_of(line)) for line in state.ledger],
        slots={
            SLOT_IDS[slot]: Industry(c.TILE_IDS[built.tile], *built[1:])
            for slot, built in enumerate(state.slots)
            if built
        },
        links={ROUTE_IDS[n]: owner for n, owner in enumerate(state.links) if owner != NOBODY},
        route_points=dict(zip(ROUTE_IDS, scoring.route_points(state), strict=True)),
        connected=[_names(bits) for bits in dict.fromkeys(state.connected) if bits.bit_count() > 1],
        merchants={space: Merchant(kind, barrel) for space, kind, barrel in merchants if kind},
        coal=state.coal,
        iron=state.iron,
        deck=len(state.deck),
        players=_players(state, task),
        hand=[CARDS[card] for card in sorted(hand)],
        set_aside=[CARDS[card] for card in state.set_aside.cards if is_mover],
        offers=_offers(state, task) if is_mover else {},
    )
