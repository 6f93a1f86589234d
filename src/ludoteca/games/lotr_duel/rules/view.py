"""What a seat may see."""

from functools import lru_cache

from msgspec import Struct

from ludoteca.games.lotr_duel.rules import components as c
from ludoteca.games.lotr_duel.rules.cards import CARDS
from ludoteca.games.lotr_duel.rules.prices import (
    Means,
    card_price,
    discard_value,
    landmark_price,
    means_of,
    surcharge,
)
from ludoteca.games.lotr_duel.rules.state import NO_FORTRESS, Ending, State
from ludoteca.kit import GAP, Pile

Names = tuple[str, ...]
Numbers = tuple[int, ...]


class Laid(Struct, frozen=True):
    """A card in the layout. `card` is None while it is face down; `prices` is by seat."""

    slot: int
    row: int
    x: int
    card: str | None
    uncovered: bool
    prices: tuple[int, ...]


class Region(Struct, frozen=True):
    units: tuple[int, ...]
    fortress: int | None


class Player(Struct, frozen=True):
    coins: int
    quest: int
    supply: int
    regions: int
    race_symbols: int
    surcharge: int
    discard_value: int
    skills: dict[str, int]
    skill_choices: tuple[Names, ...]
    chains: Names
    races: dict[str, int]
    cards: Names
    tokens: Names
    landmarks: Names


class Pending(Struct, frozen=True):
    """The current decision: its kind, how many units, moves or picks, and any kills owed."""

    kind: str
    amount: int
    kills: int
    tokens: Names


class View(Struct, frozen=True):
    chapter: int
    mover: int
    pending: Pending | None
    again: bool
    layout: tuple[Laid, ...]
    # Each face-up landmark's price, by seat.
    landmarks: dict[str, tuple[int, ...]]
    landmark_stack: int
    # Bottom to top, with None for what nobody has seen.
    token_stacks: dict[str, tuple[str | None, ...]]
    discards: tuple[str | None, ...]
    reserve: int
    regions: dict[str, Region]
    players: tuple[Player, ...]
    last: str
    last_slot: int | None
    last_regions: Names
    ending: Ending | None


def view_of(state: State, seat: int | None) -> View:
    pending = _pending_view(state)
    # The discards may be looked through only while salvaging from them.
    salvaging = pending is not None and pending.kind == "salvage-pick"
    searcher = seat if salvaging and seat == state.mover else None
    first, second = state.sides
    means, layout, discards = (means_of(first), means_of(second)), state.layout, state.discards
    players = _player_view(state, 0, means[0]), _player_view(state, 1, means[1])
    stacks = [_known_tokens(stack.cards, stack.seen) for stack in state.token_stacks]
    regions = map(_region_view, first.units, second.units, state.fortresses)
    return View(
        chapter=state.chapter,
        mover=state.mover,
        pending=pending,
        again=state.again,
        layout=_layout_view(state.chapter, layout.cards, layout.seen, state.uncovered, means),
        landmarks=dict(
            _landmark_prices(state.on_offer, means, (players[0].surcharge, players[1].surcharge))
        ),
        landmark_stack=len(state.landmark_stack),
        token_stacks=dict(zip(c.RACES, stacks, strict=True)),
        discards=_known_discards(discards.cards, discards.seen, searcher),
        reserve=state.reserve,
        regions=dict(zip(c.REGIONS, regions, strict=True)),
        players=players,
        last=state.last,
        last_slot=None if state.last_slot < 0 else state.last_slot,
        last_regions=tuple(map(c.REGIONS.__getitem__, sorted(set(state.last_regions)))),
        ending=state.ending,
    )


def _pending_view(state: State) -> Pending | None:
    """Return the pending step as a view shows it, or None if there is none."""
    if not state.steps:
        return None
    step = state.steps[-1]
    kind, amount, among = step.kind, step.amount, step.among
    if kind == "units":
        amount = min(amount, state.sides[state.mover].supply)
    tokens = tuple(c.TOKENS[token] for token in among) if kind == "keep" else ()
    kills = min(among[0], sum(state.sides[1 - state.mover].units)) if kind == "manoeuvre" else 0
    return Pending(kind, amount, kills, tokens)


@lru_cache(256)
def _layout_view(
    chapter: int, cards: Numbers, seen: Numbers, uncovered: Numbers, means: tuple[Means, Means]
) -> tuple[Laid, ...]:
    """Return the cards still in the layout, with each seat's price for those face up."""
    laid, (first, second) = [], means
    for number, card in enumerate(Pile(cards, seen).known_to(None)):
        if card != GAP:
            prices = () if card is None else (card_price(first, card), card_price(second, card))
            slot, name = c.LAYOUTS[chapter][number], None if card is None else CARDS[card].id
            laid.append(Laid(number, slot.row, slot.x, name, number in uncovered, prices))
    return tuple(laid)


@lru_cache(256)
def _landmark_prices(
    landmarks: Numbers, means: tuple[Means, Means], surcharges: Numbers
) -> tuple[tuple[str, Numbers], ...]:
    """Pair each landmark's id with what it costs each seat."""
    prices = [tuple(map(landmark_price, means, (n, n), surcharges)) for n in landmarks]
    return tuple(zip([c.LANDMARKS[n].id for n in landmarks], prices, strict=True))


@lru_cache(512)
def _known_tokens(tokens: Numbers, seen: Numbers) -> tuple[str | None, ...]:
    """Return the ids of a stack's tokens, with None for each that is not public."""
    known = Pile(tokens, seen).known_to(None)
    return tuple([None if token is None else c.TOKENS[token] for token in known])


@lru_cache(256)
def _known_discards(cards: Numbers, seen: Numbers, seat: int | None) -> tuple[str | None, ...]:
    """Return the ids of the discards, with None for each that the seat has not seen."""
    known = Pile(cards, seen).known_to(seat)
    return tuple([None if card is None else CARDS[card].id for card in known])


@lru_cache(256)
def _region_view(first: int, second: int, owner: int) -> Region:
    """Return a region as a view shows it, from each seat's units and its fortress's owner."""
    return Region((first, second), None if owner == NO_FORTRESS else owner)


@lru_cache(256)
def _holding_names(
    means: Means, cards: Numbers, tokens: Numbers, landmarks: Numbers
) -> tuple[tuple[Names, ...], Names, Names, Names, Names]:
    """Return the names of a side's skill choices, chains, cards, tokens and landmarks."""
    return (
        tuple([tuple([c.SKILLS[skill] for skill in choice]) for choice in means.choices]),
        tuple(sorted(means.chains)),
        tuple([CARDS[card].id for card in cards]),
        tuple([c.TOKENS[token] for token in tokens]),
        tuple([c.LANDMARKS[number].id for number in landmarks]),
    )


def _player_view(state: State, seat: int, means: Means) -> Player:
    """Return what everyone sees of one side: its coins, quest, skills, cards and tokens."""
    side = state.sides[seat]
    choices, chains, cards, tokens, landmarks = _holding_names(
        means, side.cards, side.tokens, side.landmarks
    )
    return Player(
        coins=side.coins,
        quest=side.quest,
        supply=side.supply,
        regions=state.presence(seat),
        race_symbols=side.race_symbols,
        surcharge=surcharge(state, seat),
        discard_value=discard_value(state, seat),
        skills=dict(zip(c.SKILLS, means.skills, strict=True)),
        skill_choices=choices,
        chains=chains,
        races=dict(zip(c.RACES, side.races, strict=True)),
        cards=cards,
        tokens=tokens,
        landmarks=landmarks,
    )
