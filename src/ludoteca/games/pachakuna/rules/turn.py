"""A turn: rotate, move, trade, buy."""

from ludoteca.games.pachakuna.rules import market
from ludoteca.games.pachakuna.rules.components import (
    CELL_OF,
    CELLS,
    COLOURS,
    HERD,
    LLAMA_PRICE,
    RESOURCES,
    TERRAIN,
    TURN_PRICE,
    VILLAGE_AT,
    with_facing,
)
from ludoteca.games.pachakuna.rules.paths import can_walk, walks
from ludoteca.games.pachakuna.rules.state import NOWHERE, Llama, State
from ludoteca.kit import Referee

# For both players together.
TURN_LIMIT = 400

LIFTS = tuple(f"lift {cell}" for cell in CELLS)
_TERRAIN_LIFTS = {cell: LIFTS[cell] for cell in TERRAIN}
FACES = tuple(f"face {facing}" for facing in range(6))
_MOVES = tuple(tuple(f"move {n + 1} {cell}" for cell in CELLS) for n in range(HERD))
VOCABULARY = (
    *LIFTS,
    *FACES,
    *(move for moves in _MOVES for move in moves),
    *(f"trade {n + 1}" for n in range(HERD)),
    *(f"{verb} {colour}" for verb in ("score", "buy") for colour in COLOURS),
    *(f"pay {resource}" for resource in RESOURCES),
    "end",
)


def legal_actions(state: State) -> list[str]:
    """List what the mover may do at this point of its turn."""
    me = state.mover
    supply, herd = state.supplies[me], state.herds[me]
    if state.lifted != NOWHERE:
        return list(FACES)
    if state.owed:
        return [f"pay {name}" for name, held in zip(RESOURCES, supply, strict=True) if held]
    found, occupied, wealth = [], state.occupied(), sum(supply)
    if wealth:
        track = state.tracks[me]
        found = [f"score {name}" for n, name in enumerate(COLOURS) if supply[n] and n not in track]
    if state.phase == "rotate" and (not state.rocks[me] or wealth >= TURN_PRICE):
        lifts = _TERRAIN_LIFTS.copy()
        for fixed in (*occupied, *state.rocks[0], *state.rocks[1]):
            lifts.pop(fixed, None)
        found += lifts.values()
    must_move = False
    for number, llama in enumerate(herd if state.phase != "trade" else ()):
        if not llama.moved and (reach := walks(state.tiles, me, llama.cell, occupied)):
            found += map(_MOVES[number].__getitem__, reach)
            must_move = must_move or llama.cell not in VILLAGE_AT
    if must_move:
        return found
    if trades := [f"trade {n + 1}" for n, llama in enumerate(herd) if llama.must_trade]:
        return found + trades
    if wealth >= LLAMA_PRICE and len(herd) < HERD:
        villages = {VILLAGE_AT[llama.cell] for llama in herd if llama.cell in VILLAGE_AT}
        found += [f"buy {COLOURS[village]}" for village in sorted(villages)]
    return [*found, "end"]


def play(state: State, action: str, referee: Referee) -> None:
    """Carry out one of the mover's legal actions, and any forced steps that follow."""
    verb, _, target = action.partition(" ")
    if verb == "lift":
        state.lifted = CELL_OF[target]
    elif verb == "face":
        put_back_tile(state, int(target), referee)
    elif verb == "move":
        _move_llama(state, int(target[0]) - 1, CELL_OF[target[2:]], referee)
    elif verb == "trade":
        market.trade(state, int(target) - 1, referee)
    elif verb == "score":
        market.score_colour(state, COLOURS.index(target), referee)
    elif verb == "buy":
        market.buy_llama(state, COLOURS.index(target), referee)
    elif verb == "pay":
        market.pay_one(state, RESOURCES.index(target), referee)
    else:
        _next_turn(state, referee)
    if state.phase != "rotate" and not state.ending:
        _play_forced_steps(state, referee)


def put_back_tile(state: State, facing: int, referee: Referee) -> None:
    """Put the lifted tile back with a facing and a rock, charging for all but the turn's first."""
    me, cell, tiles = state.mover, state.lifted, state.tiles
    tile, is_paid = with_facing(tiles[cell], facing), bool(state.rocks[me])
    state.tiles, state.lifted = (*tiles[:cell], tile, *tiles[cell + 1 :]), NOWHERE
    state.rocks[me] += (cell,)
    referee.tell("keep" if tile == tiles[cell] else "rotate", seat=me, cell=CELLS[cell])
    if is_paid:
        market.charge(state, TURN_PRICE, referee)


def _move_llama(state: State, number: int, cell: int, referee: Referee) -> None:
    """Walk one of the mover's llamas to a cell, noting its path and whether it must trade."""
    me, llama = state.mover, state.herds[state.mover][number]
    before, walk = walks(state.tiles, me, llama.cell, state.occupied(), cell), [cell]
    while walk[-1] != llama.cell:
        walk.append(before[walk[-1]])
    must_trade = cell in VILLAGE_AT and VILLAGE_AT[cell] != llama.cargo
    state.set_llama(number, Llama(cell, llama.cargo, tuple(walk[::-1]), True, must_trade))
    state.phase = "move"
    if cell in VILLAGE_AT:
        referee.tell("arrive", seat=me, llama=number + 1, village=COLOURS[VILLAGE_AT[cell]])
    else:
        referee.tell("move", seat=me, llama=number + 1, cell=CELLS[cell])


def _play_forced_steps(state: State, referee: Referee) -> None:
    """Make a trade that has no alternative, or end a turn in which nothing else can be done."""
    me, must_trade = state.mover, False
    for llama in state.herds[me]:
        must_trade |= llama.must_trade
        may_walk = state.phase == "move" and not llama.moved
        if may_walk and can_walk(state.tiles, me, llama.cell, state.occupied()):
            return
    # With nothing to trade and nothing to spend, there is no need to list the actions.
    choices = legal_actions(state) if must_trade or any(state.supplies[me]) else ["end"]
    if choices == ["end"]:
        _next_turn(state, referee)
        return
    binding = [choice for choice in choices if not choice.startswith("score")]
    if len(binding) == 1 and binding[0].startswith("trade"):
        play(state, binding[0], referee)


def _next_turn(state: State, referee: Referee) -> None:
    """Pass the turn, remove the next seat's rocks, and end the game at the turn limit."""
    me = state.mover
    if not any(llama.moved for llama in state.herds[me]):
        referee.tell("rest", seat=me)
    state.herds[me] = tuple(
        [Llama(each.cell, each.cargo, each.walk if each.moved else ()) for each in state.herds[me]]
    )
    state.mover, state.phase = 1 - me, "rotate"
    state.rocks[1 - me] = ()
    state.turns += 1
    if state.turns >= TURN_LIMIT:
        state.ending = "limit"
