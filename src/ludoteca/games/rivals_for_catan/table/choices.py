"""Which actions belong to which piece. The scene and the sheets agree by asking here."""

from ludoteca.games.rivals_for_catan.rules import components as c
from ludoteca.games.rivals_for_catan.rules.cards import ACTIONS, BY_ID
from ludoteca.games.rivals_for_catan.rules.view import View
from ludoteca.games.rivals_for_catan.text.narrator import resource_of
from ludoteca.scene.parts import RenderContext

Context = RenderContext[View]

BURYING = ("shed", "exchange", "purge")
_STORE_VERBS = {
    **dict.fromkeys(("gain", "stash", "take", "haggle", "raid"), "gain"),
    **dict.fromkeys(("pay", "give"), "pay"),
    **dict.fromkeys(("arrange", "relocate", "swap-region"), "move"),
}
_SITE_VERBS = {
    **dict.fromkeys(("site", "doctor"), "at"),
    **dict.fromkeys(("relocate", "swap-site"), "move"),
    **dict.fromkeys(("lose", "sink", "riot"), "lose"),
}


def viewer_task(context: Context) -> str:
    """Return the kind of decision that the viewer must make, or ""."""
    task = context.view.task
    return task.kind if task and task.seat == context.seat else ""


def store_action(context: Context, store: str) -> str:
    """Return the action made by touching the viewer's own region or Gold Cache, or ""."""
    task, kind = context.view.task, viewer_task(context)
    verb = "at" if task and task.card == "gold-cache" else _STORE_VERBS.get(kind)
    return f"{verb} {store}" if verb and (store != "cache" or verb in ("gain", "pay")) else ""


def trades_of(context: Context, resource: str) -> list[str]:
    if context.seat is None:
        return []
    player = context.view.players[context.seat]
    ships = [f"ship {dock}" for dock in player.docks if resource_of(dock) == resource]
    mints = ["mint"] * (resource == "gold" and "mint" in player.sites.values())
    offers = [*mints, *ships, f"trade {resource}"]
    offers += [f"trade {resource} 3"] * (f"trade {resource} 3" in context.legal)
    return [offer for offer in offers if offer in context.legal] or offers


def site_action(context: Context, seat: int, site: str) -> str:
    kind = viewer_task(context)
    if seat != context.seat:
        return f"target {site}" if kind in ("burn", "name") else ""
    return f"{_SITE_VERBS[kind]} {site}" if kind in _SITE_VERBS else ""


def settle_actions(context: Context, side: str) -> list[str]:
    return [f"settlement {side}"] + [f"scout {side}"] * ("scout" in context.view.hand)


def centre_actions(context: Context, what: str) -> list[str]:
    """Return the legal ways to build `what`, or else one action whose refusal says why not."""
    if context.seat is None:
        return []
    player = context.view.players[context.seat]
    if what == "city":
        towns = [town for town, size in player.towns.items() if size != "city"]
        offers = [f"city {town}" for town in towns or player.towns]
    else:
        sides = [side for side in c.SIDES if (side in player.open_roads) == (what != "road")]
        offers = [
            offer
            for side in sides or c.SIDES
            for offer in ([f"road {side}"] if what == "road" else settle_actions(context, side))
        ]
    return [offer for offer in offers if offer in context.legal] or offers[:1]


def bury_actions(context: Context, card: str) -> list[str]:
    stacks = enumerate(c.MODES[context.view.mode].stacks, 1)
    return [f"bury {card} {n}" for n, deck in stacks if deck == BY_ID[card].deck]


def keep_action(context: Context, card: str, copy: int) -> str:
    """Return the action that keeps this copy of a card on offer, counting from 0 at the top."""
    numbered = f"keep {card} {copy + 1}"
    return numbered if numbered in context.actions else f"keep {card}"


def card_actions(context: Context, card: str) -> list[str]:
    """Return the actions that build or play a card that is held or face up."""
    name = BY_ID[card].name
    if name == "brigitta":
        return [f"{card} {number}" for number in range(1, 7)]
    if name == "scout" and (scouts := [a for a in context.actions if a.startswith("scout")]):
        return scouts
    return [f"{'play' if BY_ID[card].kind in ACTIONS else 'build'} {card}"]


def stack_actions(context: Context, number: int) -> list[str]:
    kind = viewer_task(context)
    if kind in BURYING and " " in context.picked:
        return [f"bury {context.picked.split()[1]} {number}"]
    if kind == "first-hand" and context.view.mode != "intro":
        kind = "library"
    verbs = {"fetch": ("draw", "search"), "library": ("search",), "under": ("under",)}
    return [f"{verb} {number}" for verb in verbs.get(kind, ("draw",))]
