"""The end of an era. Play waits after its links and its tiles, until everyone has looked."""

from collections.abc import Sequence
from functools import lru_cache

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.map import (
    LOCATION_OF,
    LOCATIONS,
    MERCHANT_LINK_POINTS,
    MERCHANTS,
    ROUTES,
)
from ludoteca.games.brass_birmingham.rules.network import remove_links
from ludoteca.games.brass_birmingham.rules.script import SCRIPT
from ludoteca.games.brass_birmingham.rules.state import NOBODY, Slots, State
from ludoteca.kit import Referee, Step, push

_POUNDS_A_POINT, _MOST_FOR_MONEY = 4, 15
BARE_LINK_POINTS = tuple(MERCHANT_LINK_POINTS * (name in MERCHANTS) for name in LOCATIONS)

SCRIPT.window("links-scored")
SCRIPT.window("tiles-scored")


# Every seat's view asks for these, and most moves leave the answers alone.
@lru_cache(512)
def route_points(slots: Slots) -> tuple[int, ...]:
    """Return what a link would score on each route."""
    points = list(BARE_LINK_POINTS)
    for slot, built in enumerate(slots):
        if built and built.flipped:
            points[LOCATION_OF[slot]] += c.TILES[built.tile].link
    return tuple([sum([points[end] for end in route.ends]) for route in ROUTES])


def link_scores(state: State) -> tuple[int, ...]:
    """Return what each seat's links would score now."""
    return _link_scores(len(state.players), state.links, route_points(tuple(state.slots)))


@lru_cache(512)
def _link_scores(players: int, links: tuple[int, ...], worth: tuple[int, ...]) -> tuple[int, ...]:
    """Add up each seat's links, given every route's owner and worth."""
    scores = [0] * players
    for owner, points in zip(links, worth, strict=True):
        if owner != NOBODY:
            scores[owner] += points
    return tuple(scores)


def tile_scores(state: State, lowest_level: int = 1) -> tuple[int, ...]:
    """Return each seat's points for its flipped tiles of `lowest_level` or higher."""
    scores = [0] * len(state.players)
    for built in filter(None, state.slots):
        if built.flipped and c.TILES[built.tile].level >= lowest_level:
            scores[built.owner] += c.TILES[built.tile].vp
    return tuple(scores)


def _award_points(state: State, source: str, scores: Sequence[int], referee: Referee) -> None:
    """Give each seat its score from one source, in turn order, and log it."""
    for seat in state.order:
        points = state.players[seat].score(source, scores[seat])
        referee.tell("score", seat=seat, source=source, amount=points)


def _pause_for_all_seats(state: State, kind: str, then: str) -> None:
    """Wait at a step of this `kind` until every seat has looked, then run the step `then`."""
    state.looking = tuple(range(len(state.players)))
    push(state, Step(kind), Step(then))


def finish_looking(state: State, seat: int, referee: Referee) -> None:
    """Record that a seat has seen the scoring, and resume play once all have."""
    state.looking = tuple(other for other in state.looking if other != seat)
    if not state.looking:
        state.steps.pop()
        SCRIPT.run(state, referee)


@SCRIPT.effect("score-links")
def _score_links(state: State, step: Step, referee: Referee) -> None:
    """Award the points for links at the end of an era, and pause before tiles are scored."""
    state.ledger = ()
    referee.tell("scoring", era=c.ERAS[state.era])
    _award_points(state, f"{c.ERAS[state.era]}-links", link_scores(state), referee)
    _pause_for_all_seats(state, "links-scored", "score-tiles")


@SCRIPT.effect("score-tiles")
def _score_tiles(state: State, step: Step, referee: Referee) -> None:
    """Award the points for tiles, then prepare the Rail Era or add a short game's bonuses."""
    _award_points(state, f"{c.ERAS[state.era]}-tiles", tile_scores(state), referee)
    # After the last era the links stay, so that the finished map can be admired.
    if state.era != state.last_era:
        remove_links(state)
        _pause_for_all_seats(state, "tiles-scored", "rail-era")
    elif state.era == c.CANAL:
        money = [min(p.money // _POUNDS_A_POINT, _MOST_FOR_MONEY) for p in state.players]
        _award_points(state, "money", money, referee)
        _award_points(state, "income", [c.LEVELS[p.space] for p in state.players], referee)
        _award_points(state, "high-tiles", tile_scores(state, 2), referee)
