"""Which pieces are lit, given the current decision and what the player has picked up."""

from ludoteca.games.brass_birmingham.rules.view import View
from ludoteca.scene.parts import RenderContext

Context = RenderContext[View]
Lit = dict[str, list[str]]


def picked_card(context: Context) -> str:
    """Return the name of the picked-up card, whose piece is `card NAME COPY`, or ""."""
    kind, *which = context.picked.split() or [""]
    return which[0] if kind == "card" and which and which[0] in context.view.hand else ""


def lit_actions(context: Context) -> Lit:
    """Return the actions to light, by the slot, route, space or industry to touch."""
    if context.view.task == "action" and not context.picked:
        return {}
    view, card, lit = context.view, picked_card(context), Lit()
    for action in context.actions:
        verb, target = action.partition(" ")[0], action.rpartition(" ")[2]
        if view.task == "action":
            fits = card and (verb != "build" or card in view.offers[action].cards)
            if not fits and context.picked != f"action {verb}":
                continue
        if verb != "card":
            lit.setdefault(target, []).append(action)
    return lit


def viewer(context: Context) -> int:
    """Return the seat whose things are shown: the reader's, or for a spectator the mover's."""
    return context.view.mover if context.seat is None else context.seat
