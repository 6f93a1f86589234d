"""The end of an era. Play waits after its links and its tiles, until everyone has looked."""

from ludoteca.engine.referee import Referee
from ludoteca.engine.steps import Step, push
from ludoteca.games.brass_birmingham import components as c
from ludoteca.games.brass_birmingham.midlands import (
    LOCATION_OF,
    LOCATIONS,
    MERCHANT_LINK_POINTS,
    MERCHANTS,
    ROUTES,
)
from ludoteca.games.brass_birmingham.network import survey
from ludoteca.games.brass_birmingham.script import SCRIPT
from ludoteca.games.brass_birmingham.state import NOBODY, State
from ludoteca.memo import memo

_POUNDS_A_POINT, _MOST_FOR_MONEY = 4, 15
BARE_LINK_POINTS = tuple(MERCHANT_LINK_POINTS * (name in MERCHANTS) for name in LOCATIONS)

SCRIPT.window("links-scored")
SCRIPT.window("tiles-scored")


def location_points(state: State) -> list[int]:
    """What each location gives to a link that touches it."""
    points = list(BARE_LINK_POINTS)
    for slot, built in enumerate(state.slots):
        if built and built.flipped:
            points[LOCATION_OF[slot]] += c.TILES[built.tile].link
    return points


def route_points(state: State) -> list[int]:
    return _route_points(tuple(location_points(state)))[:]


# Every seat's view asks, and the answer changes only when a tile flips.
@memo(1024)
def _route_points(points: tuple[int, ...]) -> list[int]:
    return [sum([points[end] for end in route.ends]) for route in ROUTES]


def link_scores(state: State) -> list[int]:
    scores = [0] * len(state.players)
    for owner, points in zip(state.links, route_points(state), strict=True):
        if owner != NOBODY:
            scores[owner] += points
    return scores


def tile_scores(state: State, lowest_level: int = 1) -> list[int]:
    scores = [0] * len(state.players)
    for built in state.slots:
        if built and built.flipped and c.TILES[built.tile].level >= lowest_level:
            scores[built.owner] += c.TILES[built.tile].vp
    return scores


def _award(state: State, source: str, scores: list[int], referee: Referee) -> None:
    for seat in state.order:
        points = state.players[seat].score(source, scores[seat])
        referee.tell("score", seat=seat, source=source, amount=points)


def _pause(state: State, kind: str, then: str) -> None:
    state.looking = tuple(range(len(state.players)))
    push(state, Step(kind), Step(then))


def finish_looking(state: State, seat: int, referee: Referee) -> None:
    state.looking = tuple(other for other in state.looking if other != seat)
    if not state.looking:
        state.steps.pop()
        SCRIPT.settle(state, referee)


@SCRIPT.effect("score-links")
def _score_links(state: State, step: Step, referee: Referee) -> None:
    state.ledger = ()
    referee.tell("scoring", era=c.ERAS[state.era])
    _award(state, f"{c.ERAS[state.era]}-links", link_scores(state), referee)
    _pause(state, "links-scored", "score-tiles")


@SCRIPT.effect("score-tiles")
def _score_tiles(state: State, step: Step, referee: Referee) -> None:
    _award(state, f"{c.ERAS[state.era]}-tiles", tile_scores(state), referee)
    # After the last era the links stay, so that the finished map can be admired.
    if state.era != state.last_era:
        state.links = (NOBODY,) * len(ROUTES)
        survey(state)
        _pause(state, "tiles-scored", "rail-era")
    elif state.era == c.CANAL:
        money = [min(p.money // _POUNDS_A_POINT, _MOST_FOR_MONEY) for p in state.players]
        _award(state, "money", money, referee)
        _award(state, "income", [c.LEVELS[player.space] for player in state.players], referee)
        _award(state, "high-tiles", tile_scores(state, 2), referee)
