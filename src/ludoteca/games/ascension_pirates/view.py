"""What a seat may see. Cards go by their ids, and spaces by their names."""

from collections.abc import Iterable
from dataclasses import dataclass

from ludoteca.games.ascension_pirates.components import ABYSS, CARDS, IDS, NONE, SPACES
from ludoteca.games.ascension_pirates.state import Captain, State
from ludoteca.games.ascension_pirates.turn import owes_toll


@dataclass(frozen=True, slots=True)
class Player:
    # Empty until the ship is launched.
    space: str
    crew: int
    tokens: int
    card_honor: int
    treasure_honor: int
    score: int
    deck: int
    hand: int
    # The deck and the hand together, in no telling order.
    unplayed: list[str]
    discards: list[str]
    played: list[str]
    artifacts: list[str]
    treasures: list[str]
    # Artifacts, treasures with an effect, and Thukal.
    lasting: list[str]


@dataclass(frozen=True, slots=True)
class Task:
    kind: str
    seat: int
    amount: int
    source: str


@dataclass(frozen=True, slots=True)
class View:
    players: list[Player]
    hand: list[str]
    row: list[str]
    hoards: list[list[str]]
    thukal_hoard: list[str]
    slayer: int | None
    centre: int
    void: list[str]
    piles: dict[str, int]
    pool: int
    round: int
    fresh: int | None
    active: int
    runes: int
    power: int
    moves: int
    raids: int
    ready: list[str]
    waiting: list[str]
    owes_toll: bool
    sailed: bool
    task: Task | None
    ending: str


def _names(cards: Iterable[int]) -> list[str]:
    return [IDS[card] for card in cards]


def _player(captain: Captain, lasting: Iterable[int]) -> Player:
    score, loot = captain.score(), sum(CARDS[card].honor for card in captain.treasures)
    return Player(
        space="" if captain.space == NONE else SPACES[captain.space],
        crew=captain.crew,
        tokens=captain.honor,
        card_honor=score - loot - captain.honor,
        treasure_honor=loot,
        score=score,
        deck=len(captain.deck),
        hand=len(captain.hand),
        unplayed=_names(sorted(captain.deck.cards + captain.hand.cards)),
        discards=_names(captain.discards),
        played=_names(captain.played),
        artifacts=_names(captain.artifacts),
        treasures=_names(sorted(captain.treasures)),
        lasting=_names(lasting),
    )


def view_of(state: State, seat: int | None) -> View:
    turn, task = state.turn, None
    if state.steps:
        step = state.steps[-1]
        task = Task(step.kind, step.seat, step.amount, IDS[step.source] * (step.source != NONE))
    return View(
        players=[_player(each, state.lasting(n)) for n, each in enumerate(state.captains)],
        hand=[] if seat is None else _names(sorted(state.captains[seat].hand.cards)),
        row=_names(state.row),
        hoards=[_names(hoard) for hoard in state.hoards[:ABYSS]],
        thukal_hoard=_names(state.hoards[ABYSS]),
        slayer=None if state.slayer == NONE else state.slayer,
        centre=len(state.centre),
        void=_names(state.void),
        piles=dict(zip(("mystic", "infantry"), state.piles, strict=True)),
        pool=state.pool,
        round=state.round,
        fresh=None if state.fresh == NONE else state.fresh,
        active=state.active,
        runes=turn.runes,
        power=turn.power,
        moves=turn.moves,
        raids=turn.raids,
        ready=_names(turn.ready),
        waiting=_names(turn.waiting),
        owes_toll=owes_toll(state),
        sailed=turn.sailed,
        task=task,
        ending=state.ending,
    )
