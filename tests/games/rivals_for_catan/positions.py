"""Positions set up in a player's words. Red (seat 0) is on turn."""

import ludoteca
from ludoteca.engine.match import Match, moment_of
from ludoteca.engine.piles import Pile
from ludoteca.engine.referee import Referee
from ludoteca.engine.steps import SeatStep
from ludoteca.games.rivals_for_catan.rules import components as c
from ludoteca.games.rivals_for_catan.rules.cards import CARD, IDS
from ludoteca.games.rivals_for_catan.rules.script import SCRIPT
from tests.support import rearranged, state_of


def side(stock="", built="", hand="", cities="", more="", cache=""):
    """`stock` is "forest-2=3 ...", `built` is "f1=abbey ...", and `more` adds a settlement for each
    pair of regions."""
    return {name: value.split() for name, value in locals().items()}


def _lay_out(state, seat, wanted):
    realm = state.realms[seat]
    more = [c.STORE[name] for name in wanted["more"]]
    for upper, lower in zip(more[::2], more[1::2], strict=True):
        realm = realm.with_settlement(1, upper, lower)
        state.writable_regions().play(upper, Referee(b""))
        state.writable_regions().play(lower, Referee(b""))
    for town in wanted["cities"]:
        realm = realm.with_city(c.TOWNS.index(town))
    for site, card in (pair.split("=") for pair in wanted["built"]):
        realm = realm.with_card(c.SITE[site], CARD[card])
    for region in wanted["cache"]:
        realm = realm._replace(cache=c.STORE[region])
    for store, count in (pair.split("=") for pair in wanted["stock"]):
        state.stock[c.STORE[store]] = int(count)
    hand = tuple(CARD[card] for card in wanted["hand"])
    state.realms[seat], state.hands[seat] = realm, Pile(hand, (1 << seat,) * len(hand))


def position(red=None, blue=None, mode="duel", rolled=True, **fields):
    """Every region is empty unless told otherwise. With `rolled`, Red's actions have begun."""

    def arrange(state):
        state.stock = [0] * len(c.STORES)
        for seat, wanted in enumerate((red, blue)):
            _lay_out(state, seat, wanted or side())
        state.active, state.turn, state.number, state.face = 0, 1, 1, "trade"
        state.steps = [SeatStep("turn", 1), SeatStep("replenish", 0)]
        state.steps += (
            [SeatStep("act", 0)] if rolled else [SeatStep("check", 0), SeatStep("roll", 0)]
        )
        for name, value in fields.items():
            setattr(state, name, value)

    return rearranged(ludoteca.start("rivals-for-catan", seed=1, mode=mode), arrange)


class Loaded(Referee, kw_only=True):
    """Its first roll of both dice is fixed."""

    fixed: list

    def below(self, bound):
        return self.fixed.pop() if self.fixed else super().below(bound)


def roll(number, face, red=None, blue=None, **fields):
    """The match just after Red's roll. `face` may be an event card."""
    if face in c.EVENTS:
        fields["events"], face = (face, "yule", "feud", "feud", "feud"), "event"
    match = position(red, blue, rolled=False, **fields)
    dice = Loaded(bytes(16), fixed=[6 * (number - 1) + c.FACES.index(face)])
    return rearranged(match, lambda state: SCRIPT.answer(state, "roll", dice))


def with_luck(match, draws):
    """The same position, with other dice to come."""
    moment = moment_of(rearranged(match, lambda state: None))
    moment.draws = draws
    return Match(moment)


def seen(match, seat=0):
    return match.view(seat)["players"][seat]


def stock(match, seat=0):
    return {store: count for store, count in seen(match, seat)["stock"].items() if count}


def total(match, seat=0):
    return sum(stock(match, seat).values())


def hand(match, seat=0):
    return match.view(seat)["hand"]


def asked(match):
    step = state_of(match).steps[-1]
    return step.kind, step.seat


def offers(match, verb=""):
    return {action for action in match.actions(match.to_move[0]) if action.startswith(verb)}


def stack(match, number):
    """The true order, from the top."""
    return [IDS[card] for card in reversed(state_of(match).stacks[number - 1].cards)]


def first_choices(match):
    """Answer with the first action on offer until Red's actions go on."""
    while match.to_move and asked(match)[0] != "act":
        match.play(match.to_move[0], match.actions(match.to_move[0])[0])
    return match


FULL = "forest-2=3 hills-3=3 pasture-4=3 fields-6=3 mountains-5=3 goldfield-1=3"
