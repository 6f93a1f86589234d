"""What a player may do, and what each action does."""

from ludoteca.games.robin_of_locksley.rules.components import (
    CELLS,
    COLOURS,
    CORNERS,
    GOAL,
    JUMPS,
    LOST_IN_A_SALE,
    RANSOM,
    SMALLEST_SALE,
    TURN_LIMIT,
    tile_ahead,
)
from ludoteca.games.robin_of_locksley.rules.state import EMPTY, State
from ludoteca.games.robin_of_locksley.rules.tasks import TASKS
from ludoteca.kit import TOP, Pile, Referee

CORNER_PICKS = [f"corner {CELLS[cell]}" for cell in CORNERS]
JUMP_TO = [f"jump {cell}" for cell in CELLS]
FILL = [f"fill {cell}" for cell in CELLS]
SELL = [f"sell {colour}" for colour in COLOURS]
VOCABULARY = (*CORNER_PICKS, *JUMP_TO, *SELL, "step", "bribe", "ransom", "end", *FILL)


def legal_actions(state: State, seat: int) -> list[str]:
    """List what the mover may do in the current phase of its turn."""
    phase = state.phase
    if phase == "after-jump":
        return [*_free_actions(state), "end"]
    if phase == "before-jump":
        rival = state.robins[1 - seat]
        jumps = [JUMP_TO[cell] for cell in JUMPS[state.robins[seat]] if cell != rival]
        return jumps + _free_actions(state)
    return CORNER_PICKS[:] if phase == "corner" else [FILL[cell] for cell in _empty_cells(state)]


def _free_actions(state: State) -> list[str]:
    """Return the sales and Bard steps, which may come before or after the jump."""
    me = state.mover
    loot, actions = state.loot[me], []
    if max(loot) >= SMALLEST_SALE:
        actions = [SELL[colour] for colour, n in enumerate(loot) if n >= SMALLEST_SALE]
    tile, gold = tile_ahead(state.track, state.bards[me]), len(state.gold[me].cards)
    if tile == GOAL:
        return [*actions, "ransom"] if gold >= RANSOM else actions
    if TASKS[tile](state, me):
        actions.append("step")
    if gold:
        actions.append("bribe")
    return actions


def _empty_cells(state: State) -> list[int]:
    """List the cells that have neither a tile nor a Robin."""
    cells, cell = [], -1
    for _ in range(state.grid.count(EMPTY)):
        if (cell := state.grid.index(EMPTY, cell + 1)) not in state.robins:
            cells.append(cell)
    return cells


def play(state: State, action: str, referee: Referee) -> None:
    """Carry out one of the mover's legal actions, and end the turn if nothing is left to do."""
    verb, _, target = action.partition(" ")
    if verb == "jump":
        _jump(state, CELLS.index(target), referee)
    elif verb == "sell":
        _sell(state, COLOURS.index(target), referee)
    elif verb == "corner":
        _take_corners(state, CELLS.index(target), referee)
    elif verb == "fill":
        _fill_cell(state, CELLS.index(target), referee)
        _end_turn(state, referee)
    elif verb == "end":
        _end_turn(state, referee)
    else:
        _move_bard(state, verb, referee)
    if state.phase == "after-jump" and not state.ending and not _free_actions(state):
        _end_turn(state, referee)


def _take_corners(state: State, corner: int, referee: Referee) -> None:
    """Put the Robins on this corner and the opposite one, whose tiles become their first gold."""
    for seat, cell in enumerate((corner, len(CELLS) - 1 - corner)):
        state.gold[seat].add(state.grid[cell])
        state.grid[cell] = EMPTY
        state.robins[seat] = cell
        referee.tell("corner", seat=seat, cell=CELLS[cell])
    state.phase = "before-jump"


def _jump(state: State, cell: int, referee: Referee) -> None:
    """Move the mover's Robin to a cell, and take any loot there."""
    me, colour = state.mover, state.grid[cell]
    state.came_from[me] = state.robins[me]
    state.robins[me] = cell
    state.phase = "after-jump"
    if colour == EMPTY:
        referee.tell("jump-empty", seat=me, cell=CELLS[cell])
        return
    state.grid[cell] = EMPTY
    state.loot[me][colour] += 1
    referee.tell("jump", seat=me, cell=CELLS[cell], loot=COLOURS[colour])


def _sell(state: State, colour: int, referee: Referee) -> None:
    """Sell the mover's whole collection of a colour: two tiles are discarded, the rest are gold."""
    me = state.mover
    count, state.loot[me][colour] = state.loot[me][colour], 0
    state.discards.add(colour, LOST_IN_A_SALE)
    state.gold[me].add(colour, count - LOST_IN_A_SALE)
    state.sold = True
    referee.tell("sell", seat=me, count=count, colour=COLOURS[colour], gold=count - LOST_IN_A_SALE)


def _move_bard(state: State, way: str, referee: Referee) -> None:
    """Move the mover's bard one tile, paying for a bribe or the ransom, and check for a win."""
    me = state.mover
    referee.tell(way, seat=me, fame=tile_ahead(state.track, state.bards[me]))
    for _ in range({"step": 0, "bribe": 1, "ransom": RANSOM}[way]):
        state.gold[me].pass_to(state.discards)
    state.bards[me] += 1
    if way == "ransom":
        state.ending = "ransom"
    elif state.bards[me] - state.bards[1 - me] > len(state.track):
        state.ending = "lapped"
        referee.tell("lapped", seat=me)


def _end_turn(state: State, referee: Referee) -> None:
    """Refill the grid and pass the turn, or first ask which gaps to fill if tiles are short."""
    gaps, tiles = _empty_cells(state), len(state.pile.cards) + len(state.discards.cards)
    if 0 < tiles < len(gaps):
        state.phase = "refill"
        return
    for cell in gaps[:tiles]:
        _fill_cell(state, cell, referee)
    state.mover = 1 - state.mover
    state.phase = "before-jump"
    state.sold = False
    state.turns += 1
    if state.turns >= TURN_LIMIT:
        state.ending = "limit"


def _fill_cell(state: State, cell: int, referee: Referee) -> None:
    """Put the pile's top tile in a cell, first reshuffling the discards if the pile is empty."""
    if not state.pile.cards:
        state.pile, state.discards = Pile.shuffled(state.discards.cards, referee), Pile()
        referee.tell("reshuffle")
    state.grid[cell] = colour = state.pile.take(TOP, referee)
    referee.tell("fill", cell=CELLS[cell], loot=COLOURS[colour])
