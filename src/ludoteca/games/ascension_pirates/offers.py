"""The actions that each piece stands for now, whether or not they are allowed."""

from ludoteca.drawing.scene import Glance
from ludoteca.games.ascension_pirates.components import BY_ID
from ludoteca.games.ascension_pirates.narration import card_at
from ludoteca.games.ascension_pirates.view import View


def asked(glance: Glance[View]) -> str:
    """The question that the viewer must answer, if any."""
    return glance.view.task.kind if glance.view.task and glance.actions else ""


def for_target(glance: Glance[View], target: str) -> list[str]:
    """For a slot of the row or a card outside it: every way to pay."""
    if asked(glance) == "scuttle" and target.isdigit():
        return [f"scuttle {target}"]
    verb = "defeat" if BY_ID[card_at(glance.view, target)].type == "monster" else "buy"
    plain = f"{verb} {target}"
    return [action for action in glance.actions if action.startswith(plain)] or [plain]


def for_hand(glance: Glance[View], card: str) -> str:
    verb = {"discard": "discard", "banish": "banish hand"}.get(asked(glance), "play")
    return f"{verb} {card}"


def for_space(glance: Glance[View], space: str) -> list[str]:
    """Sailing there or, for the space where the viewer lies, boarding the other ships."""
    players, seat = glance.view.players, glance.seat
    if seat is None or players[seat].space != space:
        return [f"sail {space}"]
    return [f"board {n}" for n, other in enumerate(players) if other.space == space and n != seat]


def choices(glance: Glance[View]) -> dict[str, str]:
    """The action for each card that a question offers from outside the hand and the row."""
    verbs = ("banish discards", "destroy", "surrender")
    return {action.split()[-1]: action for action in glance.actions if action.startswith(verbs)}


def left_undone(glance: Glance[View]) -> list[str]:
    """The reasons to think twice before ending the turn. Crew keeps until the last round."""
    view, is_last = glance.view, not glance.view.pool
    is_useful = {
        "play": True,
        "use": True,
        "board": view.raids or is_last,
        "sail": any(BY_ID[card].faction == "stars" for card in view.waiting),
    }
    found = [
        verb
        for verb, *rest in map(str.split, glance.actions)
        if (len(rest) == 1 or is_last if verb in ("buy", "defeat") else is_useful.get(verb))
    ]
    if view.owes_toll:
        found.append("toll")
    return list(dict.fromkeys(found))
