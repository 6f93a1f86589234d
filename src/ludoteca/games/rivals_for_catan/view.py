"""What a seat may see. Cards, regions and sites go by their names in the notation."""

from collections.abc import Iterable
from dataclasses import dataclass

from ludoteca.games.rivals_for_catan import components as c
from ludoteca.games.rivals_for_catan.cards import CARDS, IDS
from ludoteca.games.rivals_for_catan.hands import recoverable
from ludoteca.games.rivals_for_catan.memory import recall
from ludoteca.games.rivals_for_catan.plays import defences
from ludoteca.games.rivals_for_catan.state import State
from ludoteca.games.rivals_for_catan.stores import proposal


@dataclass(frozen=True, slots=True)
class Player:
    upper: tuple[str, ...]
    lower: tuple[str, ...]
    # "settlement" or "city", by letter from left to right.
    towns: dict[str, str]
    open_roads: tuple[str, ...]
    sites: dict[str, str]
    # The region beside the Gold Cache.
    cache: str
    stock: dict[str, int]
    doubled: tuple[str, ...]
    sheltered: tuple[str, ...]
    docks: tuple[str, ...]
    resources: dict[str, int]
    rates: dict[str, int]
    # The resources that a Brigand Attack would count.
    exposed: int
    points: int
    strength: int
    commerce: int
    skill: int
    progress: int
    advantages: tuple[str, ...]
    defences: tuple[int, ...]
    search_price: int
    hand_limit: int
    backs: tuple[str, ...]
    # Cards known to be in this hand. For the viewer's own, those that everyone knows.
    known: tuple[str, ...]
    last_built: str


@dataclass(frozen=True, slots=True)
class Stack:
    deck: str
    # From the top, with None for each card that the viewer has not seen.
    cards: tuple[str | None, ...]
    # What the viewer knew before the rival searched it, from the top, and how many may have left.
    recalled: tuple[str, ...]
    gone: int


@dataclass(frozen=True, slots=True)
class Task:
    """The decision that the game is waiting for."""

    kind: str
    seat: int
    amount: int
    card: str
    # The cards on offer, if the viewer may see them.
    cards: tuple[str, ...]
    # The regions on offer for a new settlement.
    regions: tuple[str, ...]
    # Sites or regions already picked.
    marked: tuple[str, ...]
    # What is to be paid, if not any resources; and the store proposed for each.
    cost: tuple[str, ...]
    proposal: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class View:
    mode: str
    goal: int
    players: tuple[Player, ...]
    hand: tuple[str, ...]
    stacks: tuple[Stack, ...]
    discards: tuple[str, ...]
    supply: dict[str, int]
    face_up: int
    regions_left: tuple[str, ...]
    events_drawn: tuple[str, ...]
    events_before_yule: int
    active: int
    turn: int
    rolled: int
    number: int
    face: str
    event: str
    used: tuple[str, ...]
    gains: tuple[str, ...]
    task: Task | None
    ending: str


def _ids(cards: Iterable[int]) -> tuple[str, ...]:
    return tuple([IDS[card] for card in cards])


def _stores(stores: Iterable[int]) -> tuple[str, ...]:
    return tuple([c.STORES[store] for store in stores])


def _player(state: State, seat: int, viewer: int | None) -> Player:
    realm, land, hand = state.realms[seat], state.land(seat), state.hands[seat]
    holders = {"strength": state.strongest(), "trade": state.richest()}
    seen = hand.known_to(None if viewer == seat else viewer)
    return Player(
        upper=_stores(realm.upper),
        lower=_stores(realm.lower),
        towns={c.TOWNS[n]: c.CENTRE[size] for n, size in enumerate(realm.towns, realm.west)},
        open_roads=tuple(side for n, side in enumerate(c.SIDES) if realm.roads[n]),
        sites={c.SITES[site]: IDS[card] for site, card in realm.cards},
        cache="" if realm.cache == c.NONE else c.STORES[realm.cache],
        stock={c.STORES[store]: state.stock[store] for store in land.stores},
        doubled=_stores(sorted(land.doubled)),
        sheltered=_stores(sorted(land.sheltered)),
        docks=_stores(land.docks),
        resources=dict(zip(c.RESOURCES, land.holdings(state.stock), strict=True)),
        rates=dict(zip(c.RESOURCES, land.rates, strict=True)),
        exposed=land.exposed(state.stock),
        points=state.points(seat),
        strength=land.strength,
        commerce=land.commerce,
        skill=land.skill,
        progress=land.progress,
        advantages=tuple(token for token, holder in holders.items() if holder == seat),
        defences=tuple(defences(land)),
        search_price=land.search_price,
        hand_limit=state.hand_limit(seat),
        backs=tuple(c.DECKS[deck] for deck in sorted(CARDS[card].deck for card in hand.cards)),
        known=_ids(sorted(card for card in seen if card is not None)),
        last_built=state.built[seat],
    )


def _task(state: State, viewer: int | None) -> Task:
    step = state.steps[-1]
    kind, is_ours = step.kind, step.seat == viewer
    cards: Iterable[int] = ()
    regions: Iterable[int] = ()
    marked: tuple[str, ...] = ()
    match kind:
        case "keep" if is_ours:
            cards = reversed(state.stacks[step.target].cards)
        case "purge" | "betray" if is_ours:
            cards = sorted(state.hands[1 - step.seat].cards)
        case "recover":
            cards = sorted(set(recoverable(state, step.source)))
        case "settle":
            regions = step.among
        case "scout":
            regions, marked = sorted(state.regions.cards), _stores(step.among)
        case "name" | "lose":
            marked = tuple(c.SITES[site] for site in step.among)
        case "swap-site":
            marked = (c.SITES[step.target],)
        case "swap-region":
            marked = (c.STORES[step.target],)
    due = step.among if kind == "pay" else ()
    return Task(
        kind=kind,
        seat=step.seat,
        amount=step.amount,
        card="" if step.source == c.NONE else IDS[step.source],
        cards=_ids(cards),
        regions=_stores(regions),
        marked=marked,
        cost=tuple(c.RESOURCES[k] for k, count in enumerate(due) for _ in range(count)),
        proposal=_stores(sorted(proposal(state, step))) if kind == "pay" else (),
    )


def _stack(state: State, number: int, viewer: int | None) -> Stack:
    known, memory = state.stacks[number].known_to(viewer), recall(state, viewer, number)
    return Stack(
        c.DECKS[c.MODES[state.mode].stacks[number]],
        tuple([None if card is None else IDS[card] for card in reversed(known)]),
        _ids(memory.cards),
        memory.gone,
    )


def view_of(state: State, seat: int | None) -> View:
    return View(
        mode=state.mode,
        goal=state.goal,
        players=(_player(state, 0, seat), _player(state, 1, seat)),
        hand=() if seat is None else _ids(sorted(state.hands[seat].cards)),
        stacks=tuple([_stack(state, number, seat) for number in range(len(state.stacks))]),
        discards=_ids(state.discards),
        supply=dict(zip(c.CENTRE, state.supply, strict=True)),
        face_up=state.face_up,
        regions_left=_stores(sorted(state.regions.cards)),
        events_drawn=state.events[: state.events_drawn],
        events_before_yule=state.events.index("yule") - state.events_drawn,
        active=state.active,
        turn=state.turn,
        rolled=state.rolled,
        number=state.number,
        face=state.face,
        event=state.event,
        used=state.used,
        gains=_stores(state.gains),
        task=_task(state, seat) if state.steps else None,
        ending=state.ending,
    )
