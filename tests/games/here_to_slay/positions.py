"""Positions made to order. Seat 0 is to act, and cards go by their ids."""

from collections import Counter
from itertools import count

import ludoteca
from ludoteca.engine.chance import Chance
from ludoteca.engine.log import NOBODY, only
from ludoteca.engine.match import Match, moment_of
from ludoteca.engine.piles import Pile
from ludoteca.engine.steps import SeatStep
from ludoteca.games.here_to_slay.rules import components as c
from ludoteca.games.here_to_slay.rules.state import Party
from tests.support import play, rearranged, state_of

GAME = "here-to-slay"


def numbers(names):
    return tuple(c.NUMBER[name] for name in names.split())


def seat(heroes="", hand="", leader="", slain=""):
    """A hero with an item is written `peanut+decoy-doll`."""
    worn = [name.partition("+") for name in heroes.split()]
    return leader, worn, numbers(hand), numbers(slain)


def position(*seats, deck="", discards="", monsters="abyss-queen dracos orthus", points=3, timer=0):
    """`deck` lists the top cards. By default seats lead with a Thief, a Guardian and a Wizard."""
    seats = seats + (seat(),) * (2 - len(seats))
    leaders = ("shadow-claw", "protecting-horn", "cloaked-sage", "divine-arrow")

    def arrange(state):
        placed = Counter(numbers(f"{deck} {discards} {monsters}"))
        for n, (leader, worn, hand, slain) in enumerate(seats):
            heroes = tuple(c.NUMBER[hero] for hero, _, _ in worn)
            items = tuple(c.NUMBER.get(item, c.NONE) for _, _, item in worn)
            state.parties[n] = Party(c.NUMBER[leader or leaders[n]], heroes, items, slain)
            state.hands[n] = Pile(hand, (only(n),) * len(hand))
            placed.update(heroes + items + hand + slain)
        rest = (*(Counter(c.DECK) - placed).elements(), *numbers(deck)[::-1])
        state.deck = Pile(rest, (NOBODY,) * len(rest))
        rest = tuple(monster for monster in c.MONSTERS if monster not in placed)
        state.monster_deck = Pile(rest, (NOBODY,) * len(rest))
        state.monsters, state.discards = numbers(monsters), numbers(discards)
        state.steps, state.turn, state.points = [SeatStep("turn", 0)], 1, points

    return rearranged(ludoteca.start(GAME, len(seats), 1, timer=timer), arrange)


def loaded(match, *totals):
    """The same position, with these totals next on the dice."""
    moment = moment_of(match)
    for draws in count():
        chance = Chance(moment.config.key, draws)
        if all(sum(divmod(chance.below(36), 6)) + 2 == total for total in totals):
            return Match(moment.changed(draws=draws))
    raise AssertionError


def everyone_passes(match):
    while match.result is None and state_of(match).waiting:
        match.play(match.to_move[0], "pass")
    return match


def do(match, *actions):
    """Play for whoever is due, and let every reaction window go by."""
    for action in actions:
        match.play(match.to_move[0], action)
        everyone_passes(match)
    return match


def rolled(match, total, *actions):
    return do(loaded(match, total), *actions)


def hand(match, n=0):
    return " ".join(sorted(match.view(n)["hand"]))


def party(match, n=0):
    heroes = match.view()["players"][n]["heroes"]
    return " ".join("+".join(filter(None, (hero["id"], hero["item"]))) for hero in heroes)


def discards(match):
    return " ".join(match.view()["discards"])


def points(match):
    return match.view()["points"]


def totals(match):
    return [throw["total"] for throw in match.view()["roll"]["throws"]]


def known(match, viewer, holder):
    return " ".join(sorted(match.view(viewer)["players"][holder]["known"]))


def attacking(dice, own="plus-2-minus-2", rival="minus-4", timer=0):
    seats = seat("peanut hook", own), seat(hand="hopper"), seat(hand=rival)
    return play(loaded(position(*seats, timer=timer), dice), "attack abyss-queen")
