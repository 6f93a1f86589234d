"""The actions that each piece stands for now, whether or not they are allowed."""

from ludoteca.games.ascension_pirates.rules.components import BY_ID
from ludoteca.games.ascension_pirates.rules.view import View
from ludoteca.games.ascension_pirates.text.narrator import card_at
from ludoteca.scene.parts import RenderContext


def question(context: RenderContext[View]) -> str:
    """Return the kind of decision that the viewer must make for an effect, or ""."""
    return context.view.task.kind if context.view.task and context.actions else ""


def for_target(context: RenderContext[View], target: str) -> list[str]:
    """Return the actions for a slot of the row or a card outside it: every way to pay."""
    if question(context) == "scuttle" and target.isdigit():
        return [f"scuttle {target}"]
    verb = "defeat" if BY_ID[card_at(context.view, target)].type == "monster" else "buy"
    plain = f"{verb} {target}"
    return [action for action in context.actions if action.startswith(plain)] or [plain]


def for_hand(context: RenderContext[View], card: str) -> str:
    """Return the action for a card in hand: to play, discard or banish it."""
    verb = {"discard": "discard", "banish": "banish hand"}.get(question(context), "play")
    return f"{verb} {card}"


def for_space(context: RenderContext[View], space: str) -> list[str]:
    """Return the action to sail to a space or, if the viewer is there, those to board rivals."""
    players, seat = context.view.players, context.seat
    if seat is None or players[seat].space != space:
        return [f"sail {space}"]
    return [f"board {n}" for n, other in enumerate(players) if other.space == space and n != seat]


def card_answers(context: RenderContext[View]) -> dict[str, str]:
    """Return the action for each card that a question offers outside the hand and the row."""
    verbs = ("banish discards", "destroy", "surrender")
    return {action.split()[-1]: action for action in context.actions if action.startswith(verbs)}


def left_undone(context: RenderContext[View]) -> list[str]:
    """Return the reasons to confirm before ending the turn. Crew counts only in the last round."""
    view, is_last = context.view, not context.view.pool
    is_useful = {
        "play": True,
        "use": True,
        "board": view.raids or is_last,
        "sail": any(BY_ID[card].faction == "stars" for card in view.waiting),
    }
    found = [
        verb
        for verb, *rest in map(str.split, context.actions)
        if (len(rest) == 1 or is_last if verb in ("buy", "defeat") else is_useful.get(verb))
    ]
    if view.owes_toll:
        found.append("toll")
    return list(dict.fromkeys(found))
