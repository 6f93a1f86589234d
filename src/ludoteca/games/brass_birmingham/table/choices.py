"""What is touched to make each action, starting from the action's button or from a card."""

from collections.abc import Iterator

from msgspec.structs import replace

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.map import SPACE_IDS
from ludoteca.games.brass_birmingham.rules.view import View
from ludoteca.games.brass_birmingham.table.hand import SOURCE_TASKS, card_nodes
from ludoteca.games.brass_birmingham.table.sources import sources_for
from ludoteca.games.brass_birmingham.text.narrator import card_name, place_name
from ludoteca.scene.model import Choice
from ludoteca.scene.renderer import RenderContext

Context = RenderContext[View]


def choices(context: Context, seat: int) -> Iterator[Choice]:
    view, say, cards = context.view, context.say, card_nodes(context.view)
    if view.task == "action":
        yield from _first_steps(context, seat)
        return
    for action in context.actions:
        verb, _, target = action.partition(" ")
        if verb == "card":
            label, is_final = context.label(action), view.task == "card"
            for node in (node for node, card in cards.items() if card == target):
                yield Choice(action, label, (node,), is_instant=not is_final)
            if is_final and len(context.actions) == 1:
                yield Choice(action, label)
        elif verb == "done":
            label = context.label(action)
            yield Choice(action, label)
            for node, card in cards.items():
                both = say("do-done-with", done=label, card=card_name(card, say))
                yield Choice(action, both, (node,), then=(f"card {card}",))
        elif target:
            step = _step(context, seat, action)
            yield step
            if view.task in SOURCE_TASKS:
                yield replace(step, touches=(f"source {target}",))


def _step(context: Context, seat: int, action: str) -> Choice:
    """Return the choice that makes one step of an action by a touch on its place, if it has one."""
    view, say, (verb, *words) = context.view, context.say, action.split()
    if not words:
        return Choice(action, context.label(action), is_instant=True)
    kind = "space" if words[-1] in SPACE_IDS else "slot"
    node = f"{({'link': 'route', 'develop': f'stack {seat}'}).get(verb, kind)} {words[-1]}"
    offer, sources = view.offers.get(action), sources_for(view, action)
    notes = []
    for resource, nodes in sources.items():
        names = (
            say("the-market") if each.startswith("market") else place_name(each.split()[1], say)
            for each in nodes
        )
        notes.append(say(f"note-{resource}", names=" / ".join(dict.fromkeys(names))))
    return Choice(
        action,
        context.label(action),
        (node,),
        " ".join(notes),
        f"£{offer.price}" if offer and verb != "develop" else "",
        marks=tuple(each for nodes in sources.values() for each in nodes),
        is_instant=verb != "remove",
    )


def _first_steps(context: Context, seat: int) -> Iterator[Choice]:
    view, say = context.view, context.say
    steps = [_step(context, seat, action) for action in context.actions]
    for step in steps:
        verb = step.action.partition(" ")[0]
        prompt = say(f"next-{verb}") if step.touches else ""
        yield replace(step, touches=(f"action {verb}", *step.touches), prompt=prompt)
    prompt, cards = say("next-card"), card_nodes(view)
    notes = {card: say("note-card", card=card_name(card, say)) for card in view.hand}
    for step in steps:
        action, verb = step.action, step.action.partition(" ")[0]
        is_on_map = verb in ("build", "link", "sell")
        rest = step.touches if is_on_map else (f"action {verb}", *step.touches)
        go_on = say(f"do-more-{verb}") if _may_go_on(context, action) else ""
        done = ("done",) if verb in ("link", "develop", "sell") else ()
        for node, card in cards.items():
            if verb == "build" and card not in view.offers[action].cards:
                continue
            touches, note = (node, *rest), f"{notes[card]} {step.note}".strip()
            then = (*done, f"card {card}")
            yield Choice(action, step.label, touches, note, step.tag, prompt, step.marks, then=then)
            if go_on:
                yield Choice(action, go_on, touches, tag=step.tag, prompt=prompt)


def _may_go_on(context: Context, action: str) -> bool:
    """Return whether a second rail, tile or sale might follow this step in the same action."""
    view, verb = context.view, action.partition(" ")[0]
    if verb == "link" and view.era == "rail":
        spare = view.players[view.mover].money - view.offers[action].price
        return spare >= c.SECOND_RAIL_COST
    if verb == "sell":
        return sum(each.startswith("sell") for each in context.actions) > 1
    return verb == "develop"
