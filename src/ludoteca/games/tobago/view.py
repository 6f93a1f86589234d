"""What a player sees: the table, their own hand and gold, and the treasure cards they peeked at."""

from dataclasses import dataclass

from ludoteca.games.tobago.components import CLUE_IDS, CURSE, CURSES, FACINGS, MAPS
from ludoteca.games.tobago.island import CELL_OF, CELLS, Island, cells_of, chart_of
from ludoteca.games.tobago.sharing import safe_cards
from ludoteca.games.tobago.state import AT_SEA, NO_ROSE, Ending, Phase, Power, Sharing, State


@dataclass(frozen=True, slots=True)
class Hunter:
    vehicle: str | None
    came_from: str | None
    amulets: int
    roses: int
    clues: int
    gold_cards: int
    # Gold lies face down until the end, so this is None for a rival.
    gold: tuple[int, ...] | None


@dataclass(frozen=True, slots=True)
class TreasureMap:
    colour: str
    clues: tuple[str, ...]
    roses: tuple[int | None, ...]
    sites: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Statue:
    cell: str
    facing: str
    # Where it will put its next amulet.
    gaze: str


@dataclass(frozen=True, slots=True)
class Haul:
    """The sharing in progress, or else the last one. A card is its gold, and a curse is 0."""

    colour: str
    roses: tuple[int, ...]
    shares: tuple[int, ...]
    offer: int
    turned: tuple[int, ...]
    face_down: int
    peeked: tuple[int, ...]
    # Whether a card that this seat has not seen could be a curse.
    risky: bool
    refused: tuple[int, ...]
    leftover: tuple[int, ...]
    victims: tuple[int, ...]
    losses: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class View:
    island: Island
    statues: tuple[Statue, ...]
    amulets: tuple[str, ...]
    supply: int
    maps: tuple[TreasureMap, ...]
    players: tuple[Hunter, ...]
    hand: tuple[str, ...]
    clue_deck: int
    clue_discards: tuple[str, ...]
    treasure_deck: int
    safe_cards: int
    curses_gone: int
    sharing: Haul | None
    mover: int
    phase: Phase
    acted: bool
    legs: int
    power: Power | None
    turns: int
    ending: Ending | None


def view_of(state: State, seat: int | None) -> View:
    chart = chart_of(state.island)
    return View(
        island=state.island,
        statues=tuple(
            Statue(cell, FACINGS[facing], CELLS[chart.shore(CELL_OF[cell], facing)])
            for cell, facing in zip(state.island.statues, state.facings, strict=True)
        ),
        amulets=tuple(CELLS[cell] for cell in state.washed_up),
        supply=state.supply,
        maps=tuple(
            TreasureMap(
                colour,
                tuple(CLUE_IDS[card] for card in trail.clues),
                tuple(None if rose == NO_ROSE else rose for rose in trail.roses),
                tuple(CELLS[cell] for cell in cells_of(trail.sites(chart))),
            )
            for colour, trail in zip(MAPS, state.trails, strict=True)
        ),
        players=tuple(_hunter(state, each, seat) for each in range(len(state.hands))),
        hand=() if seat is None else tuple(CLUE_IDS[card] for card in state.hands[seat].cards),
        clue_deck=len(state.deck),
        clue_discards=tuple(CLUE_IDS[card] for card in state.discards),
        treasure_deck=len(state.treasure),
        safe_cards=safe_cards(len(state.treasure)),
        curses_gone=state.spent_curses,
        sharing=_haul(state.sharing, seat, state.spent_curses) if state.sharing else None,
        mover=state.mover,
        phase=state.phase,
        acted=state.acted,
        legs=state.legs,
        power=state.power,
        turns=state.turns,
        ending=state.ending,
    )


def _hunter(state: State, seat: int, viewer: int | None) -> Hunter:
    vehicle, came_from, gold = state.vehicles[seat], state.came_from[seat], state.gold[seat]
    is_shown = seat == viewer or state.ending or not gold
    return Hunter(
        vehicle=None if vehicle == AT_SEA else CELLS[vehicle],
        came_from=None if came_from == AT_SEA else CELLS[came_from],
        amulets=state.amulets[seat],
        roses=state.roses_left(seat),
        clues=len(state.hands[seat]),
        gold_cards=len(gold),
        gold=tuple(sorted(gold, reverse=True)) if is_shown else None,
    )


def _haul(sharing: Sharing, seat: int | None, curses_gone: int) -> Haul:
    roses, dealt = sharing.roses, sharing.dealt
    own = [n for n, rose in enumerate(roses[: len(dealt)]) if rose == seat]
    peeked = tuple(dealt[n] for n in own)
    doubtful = set(range(sharing.safe, len(dealt) - sharing.borrowed)) - set(own)
    return Haul(
        colour=MAPS[sharing.trail],
        roses=roses,
        shares=sharing.shares,
        offer=sharing.offer,
        turned=sharing.turned,
        face_down=len(sharing.face_down()),
        peeked=peeked,
        risky=bool(doubtful) and curses_gone + peeked.count(CURSE) < CURSES,
        refused=sharing.refused,
        leftover=sharing.leftover,
        victims=sharing.victims,
        losses=sharing.losses,
    )
