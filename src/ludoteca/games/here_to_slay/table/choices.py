"""The actions that touching each piece stands for."""

from ludoteca.games.here_to_slay.rules.components import BY_ID, NUMBER
from ludoteca.games.here_to_slay.rules.reactions import modifier_actions
from ludoteca.games.here_to_slay.rules.view import View
from ludoteca.scene.parts import RenderContext


def task_kind(view: View) -> str:
    return view.task.kind if view.task else ""


def hand_actions(context: RenderContext[View], card: str) -> list[str]:
    """Return the actions that touching a card in hand stands for now, legal or not."""
    view, face, kind = context.view, BY_ID[card], task_kind(context.view)
    if kind in ("discard", "give"):
        return [f"{kind} {card}"]
    if face.type in ("modifier", "challenge") and kind in ("drawn", "may-show"):
        return [f"show {card}"]
    if face.type == "modifier":
        return modifier_actions(NUMBER[card], bool(view.roll and view.roll.kind == "challenge"))
    if face.type == "challenge":
        return ["challenge"]
    if face.type == "item":
        legal = [action for action in context.actions if action.startswith(f"equip {card} ")]
        # Any hero will do to learn why it cannot be played.
        heroes = (hero.id for player in view.players for hero in player.heroes)
        return legal or [f"equip {card} {next(heroes, 'peanut')}"]
    return [f"play {card}"]


def hero_actions(view: View, hero: str) -> list[str]:
    kind = task_kind(view)
    verb = {"sacrifice": "sacrifice", "give-hero": "give"}.get(kind, "roll")
    return [f"{'target' if kind.startswith('aim-') else verb} {hero}"]


def offer_actions(view: View, card: str) -> list[str]:
    if BY_ID[card].type == "leader":
        return [f"leader {BY_ID[card].role}"]
    return {"look": [], "stack": [f"top {card}"]}.get(task_kind(view), [f"take {card}"])


def pull_actions(context: RenderContext[View]) -> list[str]:
    players = context.view.players
    if context.seat is None or players[context.seat].leader != "shadow-claw":
        return []
    return [f"pull {rival}" for rival in range(len(players)) if rival != context.seat]
