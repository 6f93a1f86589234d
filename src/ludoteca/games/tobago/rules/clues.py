"""Clue cards: drawing them, playing them and changing them."""

from ludoteca.games.tobago.rules.components import CLUE_IDS, MAPS
from ludoteca.games.tobago.rules.island import CELLS, chart_of
from ludoteca.games.tobago.rules.state import NO_ROSE, State, Trail
from ludoteca.kit import TOP, Pile, Referee, only

PLAYS = tuple(tuple(f"clue {clue} {colour}" for colour in MAPS) for clue in CLUE_IDS)


def clue_actions(state: State, seat: int, sites: dict[int, int]) -> list[str]:
    """Return the seat's legal clue actions. `sites` has the sites of each map that may be used."""
    if not state.roses_left(seat):
        return []
    keeps, maps = chart_of(state.island).keeps, sites.items()
    return [
        PLAYS[card][trail]
        for card in sorted(state.hands[seat].cards)
        for trail, mask in maps
        if 0 != mask & keeps[card] != mask
    ]


def open_maps(state: State, referee: Referee) -> None:
    """Lay the opening clues from the deck, and deal the hands."""
    seats = range(len(state.hands))
    for trail, rose in enumerate([NO_ROSE] * len(MAPS) if state.opens_all else seats):
        _add_clue(state, rose, state.deck.take(TOP, referee), trail, referee)
    for seat in seats:
        _refill_hand(state, seat, referee)


def play_clue(state: State, seat: int, card: int, trail: int, referee: Referee) -> None:
    """Play a clue from a seat's hand onto a treasure map, and refill the hand."""
    state.hands[seat].play(card, referee)
    _add_clue(state, seat, card, trail, referee)
    _refill_hand(state, seat, referee)


def remove_site(state: State, trail: int, cell: int, referee: Referee) -> None:
    """Rule out one hex as the site of a map's treasure."""
    old = state.trails[trail]
    state.trails[trail] = Trail(old.clues, old.roses, (*old.removed, cell))
    referee.tell("remove", seat=state.mover, map=MAPS[trail], cell=CELLS[cell])
    _tell_if_located(state, trail, referee)


def exchange_hand(state: State, referee: Referee) -> None:
    """Discard the mover's clues, and draw a new hand."""
    hand = state.hands[state.mover]
    referee.tell("exchange", seat=state.mover, count=len(hand))
    for card in sorted(hand.cards):
        hand.play(card, referee)
        state.discards += (card,)
    _refill_hand(state, state.mover, referee)


def _add_clue(state: State, rose: int, card: int, trail: int, referee: Referee) -> None:
    """Add a clue to a map, marked with the rose of a seat or NO_ROSE, and log the sites left."""
    old = state.trails[trail]
    state.trails[trail] = Trail((*old.clues, card), (*old.roses, rose), old.removed)
    count = state.trails[trail].sites(chart_of(state.island)).bit_count()
    if rose == NO_ROSE:
        referee.tell("opening", clue=CLUE_IDS[card], map=MAPS[trail], count=count)
    else:
        referee.tell("clue", seat=rose, clue=CLUE_IDS[card], map=MAPS[trail], count=count)
    _tell_if_located(state, trail, referee)


def _tell_if_located(state: State, trail: int, referee: Referee) -> None:
    """Log where a map's treasure is, if only one site is left."""
    sites = state.trails[trail].sites(chart_of(state.island))
    if sites.bit_count() == 1:
        referee.tell("located", map=MAPS[trail], cell=CELLS[sites.bit_length() - 1])


def _refill_hand(state: State, seat: int, referee: Referee) -> None:
    hand = state.hands[seat]
    while len(hand) < state.hand_size and (state.deck or state.discards):
        if not state.deck:
            state.deck, state.discards = Pile.shuffled(state.discards, referee), ()
            referee.tell("reshuffle")
        state.deck.deal(hand, only(seat), referee)
