"""What a seat may see."""

from dataclasses import dataclass

from ludoteca.engine.piles import GAP, Pile
from ludoteca.games.lotr_duel.cards import CARDS
from ludoteca.games.lotr_duel.components import (
    LANDMARKS,
    LAYOUTS,
    RACES,
    REGIONS,
    SKILLS,
    TOKENS,
)
from ludoteca.games.lotr_duel.prices import (
    card_price,
    discard_value,
    landmark_price,
    means_of,
    surcharge,
)
from ludoteca.games.lotr_duel.state import NO_FORTRESS, Ending, State


@dataclass(frozen=True, slots=True)
class Laid:
    """A card in the layout. `card` is None while it is face down; `prices` is by seat."""

    slot: int
    row: int
    x: int
    card: str | None
    uncovered: bool
    prices: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Region:
    units: tuple[int, ...]
    fortress: int | None


@dataclass(frozen=True, slots=True)
class Player:
    coins: int
    quest: int
    supply: int
    regions: int
    race_symbols: int
    surcharge: int
    discard_value: int
    skills: dict[str, int]
    skill_choices: list[list[str]]
    chains: list[str]
    races: dict[str, int]
    cards: list[str]
    tokens: list[str]
    landmarks: list[str]


@dataclass(frozen=True, slots=True)
class Pending:
    """The decision in hand: its kind, how many units, moves or picks, and any kills owed."""

    kind: str
    amount: int
    kills: int
    tokens: list[str]


@dataclass(frozen=True, slots=True)
class View:
    chapter: int
    mover: int
    pending: Pending | None
    again: bool
    layout: list[Laid]
    # Each face-up landmark's price, by seat.
    landmarks: dict[str, tuple[int, ...]]
    landmark_stack: int
    # Bottom to top, with None for what nobody has seen.
    token_stacks: dict[str, list[str | None]]
    discards: list[str | None]
    reserve: int
    regions: dict[str, Region]
    players: tuple[Player, ...]
    last: str
    last_slot: int | None
    last_regions: list[str]
    ending: Ending | None


def view_of(state: State, seat: int | None) -> View:
    pending = _pending(state)
    # The discards may be looked through only while salvaging from them.
    salvaging = pending is not None and pending.kind == "salvage-pick"
    discards = state.discards.known_to(seat if salvaging and seat == state.mover else None)
    both = [(means_of(side), surcharge(state, n)) for n, side in enumerate(state.sides)]
    return View(
        chapter=state.chapter,
        mover=state.mover,
        pending=pending,
        again=state.again,
        layout=_layout(state),
        landmarks={
            LANDMARKS[n].id: tuple(landmark_price(means, n, extra) for means, extra in both)
            for n in state.on_offer
        },
        landmark_stack=len(state.landmark_stack),
        token_stacks=dict(zip(RACES, map(_tokens, state.token_stacks), strict=True)),
        discards=[None if card is None else CARDS[card].id for card in discards],
        reserve=state.reserve,
        regions={name: _region(state, number) for number, name in enumerate(REGIONS)},
        players=(_player(state, 0), _player(state, 1)),
        last=state.last,
        last_slot=None if state.last_slot < 0 else state.last_slot,
        last_regions=[REGIONS[region] for region in sorted(set(state.last_regions))],
        ending=state.ending,
    )


def _pending(state: State) -> Pending | None:
    if not state.steps:
        return None
    kind, amount, among = state.steps[-1]
    if kind == "units":
        amount = min(amount, state.sides[state.mover].supply)
    tokens = [TOKENS[token] for token in among] if kind == "keep" else []
    kills = min(among[0], sum(state.sides[1 - state.mover].units)) if kind == "manoeuvre" else 0
    return Pending(kind, amount, kills, tokens)


def _layout(state: State) -> list[Laid]:
    both = [means_of(side) for side in state.sides]
    laid = zip(LAYOUTS[state.chapter], state.layout.known_to(None), strict=True)
    return [
        Laid(
            slot=number,
            row=slot.row,
            x=slot.x,
            card=None if card is None else CARDS[card].id,
            uncovered=number in state.uncovered,
            prices=() if card is None else tuple(card_price(means, card) for means in both),
        )
        for number, (slot, card) in enumerate(laid)
        if card != GAP
    ]


def _tokens(stack: Pile) -> list[str | None]:
    return [None if token is None else TOKENS[token] for token in stack.known_to(None)]


def _region(state: State, number: int) -> Region:
    owner = state.fortresses[number]
    units = tuple(side.units[number] for side in state.sides)
    return Region(units, None if owner == NO_FORTRESS else owner)


def _player(state: State, seat: int) -> Player:
    side = state.sides[seat]
    means = means_of(side)
    return Player(
        coins=side.coins,
        quest=side.quest,
        supply=side.supply,
        regions=state.presence(seat),
        race_symbols=side.race_symbols,
        surcharge=surcharge(state, seat),
        discard_value=discard_value(state, seat),
        skills=dict(zip(SKILLS, means.skills, strict=True)),
        skill_choices=[[SKILLS[skill] for skill in choice] for choice in means.choices],
        chains=sorted(means.chains),
        races=dict(zip(RACES, side.races, strict=True)),
        cards=[CARDS[card].id for card in side.cards],
        tokens=[TOKENS[token] for token in side.tokens],
        landmarks=[LANDMARKS[number].id for number in side.landmarks],
    )
