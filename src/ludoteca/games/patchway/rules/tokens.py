"""Floods, wilds and thieves: what they block, and how they are cleared."""

from collections.abc import Sequence

from ludoteca.games.patchway.rules import components as c
from ludoteca.games.patchway.rules.state import NOBODY, NOWHERE, Car, State, Worker, tally
from ludoteca.kit import Referee

# The trades that can clear each kind.
CLEARED_BY = {c.FLOOD: c.MAINTENANCE, c.WILD: c.MAINTENANCE | c.POLICE, c.THIEF: c.POLICE}


def crew(staff: Sequence[Worker], line: int) -> int:
    """Return the bitmask of the trades aboard a line's car."""
    trades = 0
    for number, worker in enumerate(staff):
        if worker.car == line:
            trades |= c.TRADES[number]
    return trades


def load(car: Car, trades: int) -> int:
    """Return how many people are aboard a car whose crew has these trades."""
    return car.citizens + car.thief + trades.bit_count()


def blocker(state: State, station: int, trades: int) -> int | None:
    """Return the kind of token, if any, that keeps a car with this crew out of a station."""
    for kind, at in state.tokens:
        if at == station and kind != c.THIEF and not trades & CLEARED_BY[kind]:
            return kind
    return None


def tokens_left(state: State, kind: int) -> int:
    """Return how many tokens of a kind are still in the box."""
    riding = sum(car.thief for car in state.cars) if kind == c.THIEF else 0
    return c.TOKENS_IN_THE_BOX[kind] - riding - sum(placed == kind for placed, _ in state.tokens)


def all_clear(state: State) -> bool:
    """Return whether no token is on the map and no thief is in a car."""
    return not state.tokens and not any(car.thief for car in state.cars)


def resolve_station(state: State, station: int, seat: int, referee: Referee) -> None:
    """Let the staff at a station clear what they can, and a remaining thief board its car."""
    line = None
    for number, car in enumerate(state.cars):
        if car.at == station and car.heading == NOWHERE:
            line = number
            break
    here = [kind for kind, at in state.tokens if at == station]
    if not here and (line is None or not state.cars[line].thief):
        return
    walking = {job.worker for job in state.jobs if job.verb == "walk"}
    # On a platform, staff can arrest but cannot repair.
    trades = 0 if line is None else crew(state.staff, line)
    guarded = trades & c.POLICE or any(
        worker.at == station and c.TRADES[n] == c.POLICE and n not in walking
        for n, worker in enumerate(state.staff)
    )
    cleared = [kind for kind in here if (guarded if kind == c.THIEF else trades & CLEARED_BY[kind])]
    stays = [kind for kind in here if kind not in cleared]
    if line is not None:
        car = state.cars[line]
        if car.thief and guarded:
            cleared.append(c.THIEF)
            state.cars[line] = car._replace(thief=False)
        elif c.THIEF in stays and not car.thief:
            stays.remove(c.THIEF)
            state.cars[line] = car._replace(thief=True)
            referee.tell("stowaway", line=c.LINES[line], station=c.STATIONS[station])
    elsewhere = (token for token in state.tokens if token[1] != station)
    state.tokens = (*elsewhere, *((kind, station) for kind in stays))
    for kind in cleared:
        referee.tell(f"cleared-{c.TOKENS[kind]}", station=c.STATIONS[station])
    if seat != NOBODY:
        state.cleared = tally(state.cleared, seat, len(cleared))
