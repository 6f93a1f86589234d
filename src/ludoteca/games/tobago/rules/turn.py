"""A turn: one action, with amulets and raising around it."""

from functools import lru_cache

from ludoteca.games.tobago.rules import clues, sharing
from ludoteca.games.tobago.rules.components import CARD_OF, LEGS, MAPS, MARKERS
from ludoteca.games.tobago.rules.island import CELL_OF, CELLS, Chart, chart_of
from ludoteca.games.tobago.rules.state import Power, State
from ludoteca.kit import Referee
from ludoteca.kit.bitboards import cells_of, pick

# For all players together, and many times what a real game takes.
TURN_LIMIT = 400

POWERS: dict[str, Power] = {"clue": "clue", "drive": "drive", "remove": "remove"}
_STARTS = tuple(f"start {cell}" for cell in CELLS)
_DRIVES = tuple(f"drive {cell}" for cell in CELLS)
_REMOVALS = tuple(tuple(f"remove {colour} {cell}" for cell in CELLS) for colour in MAPS)
VOCABULARY = (
    *_STARTS,
    *(play for plays in clues.PLAYS for play in plays),
    *_DRIVES,
    *(removal for removals in _REMOVALS for removal in removals),
    *(f"raise {colour}" for colour in MAPS),
    *(f"amulet {power}" for power in (*POWERS, "exchange")),
    *("exchange", "end", "reveal", "take", "pass", "lose amulet", "lose gold"),
)


def legal_actions(state: State) -> list[str]:
    """List what the due seat may do in the current phase."""
    chart = chart_of(state.island)
    if state.phase == "turn":
        return _turn_actions(state, chart)
    if state.phase == "start":
        return pick(_STARTS, chart.land)
    return sharing.legal_actions(state)


def _turn_actions(state: State, chart: Chart) -> list[str]:
    """List what the mover may do on its turn, or with the amulet power that it has paid for."""
    me, here = state.mover, state.vehicles[state.mover]
    if state.power == "drive":
        return _drive_actions(chart, here, LEGS)
    found, sites, marked = [], {}, []
    for n, trail in enumerate(state.trails):
        mask = trail.sites(chart)
        if mask == 1 << here:
            found.append(f"raise {MAPS[n]}")
        elif (count := mask.bit_count()) > 1:
            sites[n] = mask
            marked += [n] * (count <= MARKERS)
    if state.power == "clue":
        return clues.clue_actions(state, me, sites)
    if state.power == "remove":
        return [_REMOVALS[n][cell] for n in marked for cell in cells_of(sites[n])]
    plays = clues.clue_actions(state, me, sites) if state.amulets[me] or not state.acted else []
    if not state.acted:
        found += plays
        found += _drive_actions(chart, here, LEGS)
        for n in marked:
            if _is_stuck(chart, sites[n], state.left_out):
                found += [_REMOVALS[n][cell] for cell in cells_of(sites[n])]
        found.append("exchange")
    elif state.legs:
        found += _drive_actions(chart, here, state.legs)
    if state.amulets[me]:
        found += ["amulet clue"] * bool(plays) + ["amulet drive"]
        found += ["amulet remove"] * bool(marked) + ["amulet exchange"]
    return [*found, "end"]


_is_stuck = lru_cache(maxsize=1024)(Chart.is_stuck)


def _drive_actions(chart: Chart, start: int, legs: int) -> list[str]:
    """Offer to drive to each hex within so many legs."""
    return pick(_DRIVES, chart.reaches(start)[legs] ^ 1 << start)


def play(state: State, seat: int, action: str, referee: Referee) -> None:
    """Carry out a seat's legal action, and end the turn if nothing is left to do."""
    verb, *words = action.split()
    if verb == "start":
        _place_vehicle(state, CELL_OF[words[0]], referee)
        return
    if state.phase != "turn":
        sharing.play(state, seat, verb, words, referee)
    elif verb == "end":
        if not state.acted:
            referee.tell("stay", seat=seat)
        _next_turn(state, referee)
    elif verb == "raise":
        state.legs = 0
        sharing.raise_treasure(state, MAPS.index(words[0]), referee)
    elif verb == "amulet":
        _spend_amulet(state, words[0], referee)
    else:
        _play_action(state, verb, words, referee)
    if state.phase == "turn" and not state.ending and _can_only_end(state):
        _next_turn(state, referee)


def _place_vehicle(state: State, cell: int, referee: Referee) -> None:
    """Put the mover's vehicle on its starting hex. After the last seat's, open the maps."""
    state.vehicles[state.mover] = cell
    referee.tell("start", seat=state.mover, cell=CELLS[cell])
    state.mover = (state.mover + 1) % len(state.vehicles)
    if not state.mover:
        state.phase = "turn"
        clues.open_maps(state, referee)


def _spend_amulet(state: State, power: str, referee: Referee) -> None:
    """Pay an amulet for a power. An exchange happens at once, and the others wait for a choice."""
    state.amulets[state.mover] -= 1
    state.supply += 1
    state.legs, state.power = 0, POWERS.get(power)
    referee.tell("amulet", seat=state.mover, power=power)
    if power == "exchange":
        clues.exchange_hand(state, referee)


def _play_action(state: State, verb: str, words: list[str], referee: Referee) -> None:
    """Play the turn's action, or an extra one bought with an amulet."""
    is_extra, state.power = state.power is not None, None
    state.acted = state.acted or not is_extra
    if verb == "drive":
        _drive(state, CELL_OF[words[0]], is_extra, referee)
    elif verb == "clue":
        clues.play_clue(state, state.mover, CARD_OF[words[0]], MAPS.index(words[1]), referee)
    elif verb == "remove":
        clues.remove_site(state, MAPS.index(words[0]), CELL_OF[words[1]], referee)
    else:
        clues.exchange_hand(state, referee)


def _drive(state: State, cell: int, is_extra: bool, referee: Referee) -> None:
    """Drive to a hex. A normal drive picks up any amulet there, and only then keeps spare legs."""
    me, start = state.mover, state.vehicles[state.mover]
    reaches, used = chart_of(state.island).reaches(start), 1
    while not reaches[used] >> cell & 1:
        used += 1
    left, state.legs = (state.legs or LEGS) - used, 0
    state.came_from[me], state.vehicles[me] = start, cell
    referee.tell("drive", seat=me, cell=CELLS[cell], legs=used)
    # An amulet is the only reason to stop and then drive on.
    if not is_extra and _pick_up_amulet(state, referee):
        state.legs = left


def _pick_up_amulet(state: State, referee: Referee) -> bool:
    """Give the mover any amulet on its vehicle's hex, and return whether there was one."""
    here = state.vehicles[state.mover]
    if here not in state.washed_up:
        return False
    state.washed_up = tuple(cell for cell in state.washed_up if cell != here)
    state.amulets[state.mover] += 1
    referee.tell("pick-up", seat=state.mover, cell=CELLS[here])
    return True


def _can_only_end(state: State) -> bool:
    """Return whether ending the turn is all that is left, using no hidden information."""
    if not state.acted or state.legs or state.power or state.amulets[state.mover]:
        return False
    chart, here = chart_of(state.island), 1 << state.vehicles[state.mover]
    return here not in [trail.sites(chart) for trail in state.trails]


def _next_turn(state: State, referee: Referee) -> None:
    """Pass the turn to the next seat, which picks up any amulet under it, or end at the limit."""
    state.acted, state.legs = False, 0
    state.turns += 1
    if state.turns >= TURN_LIMIT:
        state.ending = "limit"
        return
    state.mover = (state.mover + 1) % len(state.vehicles)
    _pick_up_amulet(state, referee)
