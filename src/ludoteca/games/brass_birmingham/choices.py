"""What is lit on the table, given the decision in hand and what the player has picked up."""

from ludoteca.drawing.scene import Glance
from ludoteca.games.brass_birmingham.view import View

Look = Glance[View]
Lit = dict[str, list[str]]


def card_in_hand(glance: Look) -> str:
    """A piece for a card is `card NAME COPY`."""
    kind, *which = glance.picked.split() or [""]
    return which[0] if kind == "card" and which and which[0] in glance.view.hand else ""


def lit_actions(glance: Look) -> Lit:
    """The actions to light, by their last word: the slot, route, space or industry to touch."""
    if glance.view.task == "action" and not glance.picked:
        return {}
    view, card, lit = glance.view, card_in_hand(glance), Lit()
    for action in glance.actions:
        verb, target = action.partition(" ")[0], action.rpartition(" ")[2]
        if view.task == "action":
            fits = card and (verb != "build" or card in view.offers[action].cards)
            if not fits and glance.picked != f"action {verb}":
                continue
        if verb != "card":
            lit.setdefault(target, []).append(action)
    return lit


def viewer(glance: Look) -> int:
    return glance.view.mover if glance.seat is None else glance.seat
