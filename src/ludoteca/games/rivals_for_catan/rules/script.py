"""The game's script of steps, and small functions that several rules modules share."""

from collections.abc import Iterable

from ludoteca.games.rivals_for_catan.rules import components as c
from ludoteca.games.rivals_for_catan.rules.cards import IDS
from ludoteca.games.rivals_for_catan.rules.principality import Realm
from ludoteca.games.rivals_for_catan.rules.state import State
from ludoteca.kit import Referee, SeatScript

SCRIPT = SeatScript[State]()


def card_actions(verb: str, cards: Iterable[int]) -> list[str]:
    """Return an action for each different card, sorted so that the order reveals nothing."""
    return [f"{verb} {IDS[card]}" for card in sorted(set(cards))]


def site_actions(verb: str, sites: Iterable[int]) -> list[str]:
    """Return a `verb site` action for each site."""
    return [f"{verb} {c.SITES[site]}" for site in sites]


def rebuild(state: State, seat: int, realm: Realm, referee: Referee, place: str = "") -> None:
    """Change a principality, and announce any advantage that changes hands."""
    before = state.leaders()
    state.realms[seat] = realm
    if place:
        state.built = (state.built[0], place) if seat else (place, state.built[1])
    after = state.leaders()
    for token, was, now in zip(("strength", "trade"), before, after, strict=True):
        if now != was:
            event, holder = ("token-lost", was) if now == c.NONE else ("token", now)
            referee.tell(event, seat=holder, token=token)


def end_game(state: State, ending: str, referee: Referee) -> None:
    state.ending = ending
    state.steps.clear()
    referee.tell(f"end-{ending}", seat=state.active, count=state.points(state.active))


def has_won(state: State, referee: Referee) -> bool:
    """End the game if the active seat has reached the goal, and return whether it has."""
    seat = state.active
    # The advantages are worth two at most, so most turns need not work them out.
    if state.land(seat).points + 2 < state.goal or state.points(seat) < state.goal:
        return False
    end_game(state, "points", referee)
    return True
