"""Positions on one island that is known by heart."""

import ludoteca
from ludoteca.engine.log import only
from ludoteca.engine.match import Match, moment_of
from ludoteca.engine.piles import Pile
from ludoteca.games.tobago.rules.components import AMULETS, CARD_OF, MAPS
from ludoteca.games.tobago.rules.island import CELL_OF, CELLS, Island, chart_of
from ludoteca.games.tobago.rules.state import Trail
from ludoteca.kit.bitboards import cells_of
from tests.support import rearranged

A, B, C = range(3)

# Sides A, B and C of the printed board. The objects are our choice.
ISLAND = Island(
    rows=(
        ".......R......",
        "...BBS.RB.BM..",
        "JJRSSSSRBBBM..",
        "JJRRSLSSRLMMMJ",
        "BSJLLLSJLLMJJ.",
        "BSSSLLJJJJJBB.",
        "BBSMMMMMJMB...",
        "..MSSRLLMSM...",
        "....RJLLJBS...",
        "...MJJLJJB....",
        "....MMJJJ.....",
        "....MMMM......",
        "......M.......",
    ),
    huts=("b5", "h3", "l5", "f11"),
    palms=("e3", "j7", "d8"),
    statues=("g9", "c5", "k4"),
)
CHART = chart_of(ISLAND)
LAKE = "in-largest-lake by-mountain"


def names(mask):
    return {CELLS[cell] for cell in cells_of(mask)}


def kept(clue):
    return names(CHART.keeps[CARD_OF[clue]])


def sites(match, colour="grey"):
    return set(match.view()["maps"][MAPS.index(colour)]["sites"])


def trail(clues, roses=None, removed=""):
    cards = tuple(CARD_OF[clue] for clue in clues.split())
    return Trail(cards, roses or (A,) * len(cards), tuple(CELL_OF[c] for c in removed.split()))


# Clues by A, B and A, which leave only f6.
FOUND = trail("by-mountain in-lake in-largest-lake", (A, B, A), removed="e6")


def position(*maps, hand="in-beach", at="a3 a3 a3", amulets=(0, 0, 0), lying="", **fields):
    """Three players, with A to move. Every player holds `hand`."""

    def arrange(state):
        state.island, state.phase, state.facings = ISLAND, "turn", (4, 1, 0)
        state.trails = [*maps, *[Trail()] * (4 - len(maps))]
        cards = tuple(CARD_OF[clue] for clue in hand.split())
        state.hands = [Pile(cards, (only(seat),) * len(cards)) for seat in range(3)]
        state.hand_size = len(cards)
        state.vehicles = [CELL_OF[cell] for cell in at.split()]
        state.amulets, state.washed_up = list(amulets), tuple(CELL_OF[c] for c in lying.split())
        state.supply = AMULETS - sum(amulets) - len(state.washed_up)
        for name, value in fields.items():
            setattr(state, name, value)

    return rearranged(ludoteca.start("tobago", 3, 1), arrange)


def raised(cards, turning=(), rest=(3,) * 9, **fields):
    """C has raised FOUND and turned up the first card. The cards will come up as in `turning`."""
    before = moment_of(position(FOUND, at="a3 a3 f6", mover=C, treasure=cards + rest, **fields))
    for draws in range(2000):
        match = Match(before.changed(draws=draws))
        match.play(C, "raise grey")
        match.play(C, "reveal")
        ahead = match.clone()
        while ahead.view()["phase"] == "offer":
            ahead.play(ahead.to_move[0], "take")
        if tuple(ahead.view()["sharing"]["turned"][: len(turning)]) == turning:
            return match
    raise AssertionError("no luck turns the cards up in that order")
