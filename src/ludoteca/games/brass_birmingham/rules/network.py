"""Players' networks, and which locations are connected to each other."""

from collections.abc import Iterator

from ludoteca.games.brass_birmingham.rules.map import LOCATION_OF, LOCATIONS, ROUTES
from ludoteca.games.brass_birmingham.rules.state import NOBODY, State

UNLINKED = tuple(1 << location for location in range(len(LOCATIONS)))


def connected_by(state: State, route: int) -> int:
    """Return the bitmask of the locations that a link on this route would be connected to."""
    ends, connected = ROUTES[route].ends, state.connected
    return connected[ends[0]] | connected[ends[1]] | connected[ends[-1]]


def place_link(state: State, route: int, seat: int) -> None:
    """Put a seat's link on a route, and update what is connected and the seat's network."""
    joined = connected_by(state, route)
    state.links = (*state.links[:route], seat, *state.links[route + 1 :])
    state.connected = tuple([joined if bits & joined else bits for bits in state.connected])
    state.players[seat].network |= ROUTES[route].bits


def recompute_networks(state: State) -> None:
    """Recompute each player's network, as is needed after a tile leaves the map."""
    for player in state.players:
        player.network = 0
    for slot, built in enumerate(state.slots):
        if built:
            state.players[built.owner].network |= 1 << LOCATION_OF[slot]
    for route, owner in enumerate(state.links):
        if owner != NOBODY:
            state.players[owner].network |= ROUTES[route].bits


def remove_links(state: State) -> None:
    """Take every link off the map."""
    state.links, state.connected = (NOBODY,) * len(ROUTES), UNLINKED
    recompute_networks(state)


def locations_by_distance(state: State, start: int) -> Iterator[int]:
    """Yield bitmasks of the locations 0, 1, 2… links away from those in `start`."""
    ring = seen = start
    while ring:
        yield ring
        beyond = 0
        for route, owner in zip(ROUTES, state.links, strict=True):
            if owner != NOBODY and route.bits & ring:
                beyond |= route.bits
        ring = beyond & ~seen
        seen |= ring
