"""What is touched to make each action."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from ludoteca.games.gloomhaven.rules.cards import CARDS, HALVES, IDS
from ludoteca.games.gloomhaven.rules.items import surplus_items
from ludoteca.games.gloomhaven.rules.map import NAMES
from ludoteca.games.gloomhaven.rules.monster_plans import routes_to
from ludoteca.games.gloomhaven.rules.pairs import pair_action
from ludoteca.games.gloomhaven.rules.script import abilities_after, ability_at
from ludoteca.games.gloomhaven.rules.view import (
    Character,
    Opening,
    Shot,
    Task,
    View,
    hero_in_charge,
)
from ludoteca.games.gloomhaven.table.board import grid_of
from ludoteca.games.gloomhaven.table.faces import Context
from ludoteca.games.gloomhaven.table.hand import VARIANTS
from ludoteca.games.gloomhaven.table.shop import TOWN_TILES
from ludoteca.games.gloomhaven.table.terrain import centres_of
from ludoteca.games.gloomhaven.text.narrator import describe_odds
from ludoteca.kit.shapes import Point
from ludoteca.kit.table import Choice

_ON_HEXES = ("move ", "place ", "target ")
# By verb, the id of the node that is touched.
_NODES = {
    **dict.fromkeys(
        ("learn", "leave", "lose", "take", "dismiss", "charge", "bring", "enhance"), "card {noun}"
    ),
    **dict.fromkeys(("class", "quest", "goal", "option", "sticker"), "{verb} {noun}"),
    **dict.fromkeys(("buy", "sell"), "ware {noun}"),
    **dict.fromkeys(("use", "stow", "refresh"), "item {noun} {hero}"),
    **dict.fromkeys(("consume", "infuse"), "element {noun}"),
    "donate": "temple",
    "first": "group {noun}",
    "perk": "perk {role} {noun}",
    **dict.fromkeys(("travel", "casual"), "place {noun}"),
}


def _odds_tag(shot: Shot) -> str:
    """Return the short tag on a target: the damage, any advantage, and the chance to kill."""
    edge = "▲" if shot.edge > 0 else "▼" if shot.edge else ""
    damage = f"−{shot.value - shot.shield}" if shot.value > shot.shield else "0"
    return damage + edge + (f" · {shot.kill}%" if shot.kill else "")


def _can_undo_move(context: Context, each: Character) -> bool:
    """Return whether the player is sure to be asked something more after the move in hand."""
    task, dungeon = context.view.task, context.view.dungeon
    assert task
    assert dungeon
    return (
        task.kind == "move"
        and task.figure == dungeon.turn == each.sheet.role
        and len(each.cards) > 1
        and not ability_at(task.ref).tags & {"loots", "clears"}
        and all(ability.kind == "attack" for ability in abilities_after(task.ref))
    )


def _paths(view: View, task: Task, ends: Sequence[str]) -> dict[str, tuple[Point, ...]]:
    """Map the ends of a move to the ways there, leaving out those of a single step."""
    if task.kind != "move" or not ends or not view.dungeon:
        return {}
    grid, routes = grid_of(view.dungeon)[0], routes_to(view, task, ends).items()
    return {
        at: tuple(centres_of(grid, map(NAMES.__getitem__, way))) for at, way in routes if way[2:]
    }


def _board_choices(context: Context, each: Character, actions: Sequence[str]) -> Iterator[Choice]:
    """Yield a choice for each action that is made on a hex, or on the figure that stands there."""
    task, dungeon, say = context.view.task, context.view.dungeon, context.say
    if not task or not dungeon:
        return
    figures = {piece.at: f"figure {piece.name}" for piece in dungeon.figures}
    shots, is_undoable = {shot.at: shot for shot in task.shots}, _can_undo_move(context, each)
    mover = f"figure {task.target or task.figure}"
    # In an area, touching a figure only names it, and nothing is drawn until the area is confirmed.
    is_naming = task.kind == "aim" and "skip" in actions and bool(ability_at(task.ref).area)
    ends = [action.removeprefix("move ") for action in actions if action.startswith("move ")]
    paths = _paths(context.view, task, [at for at in ends if at in task.risky or not is_undoable])
    for action in actions:
        if not action.startswith(_ON_HEXES):
            continue
        verb, at = action.split()
        touches = (figures.get(at) or f"hex {at}",)
        if verb == "move":
            note, tag = (say("risky-way"), "!") if at in task.risky else ("", "")
            label, path, is_instant = (
                say("do-move", hex=at),
                paths.get(at, ()),
                is_undoable and not tag,
            )
            yield Choice(
                action, label, touches, note, tag, path=path, piece=mover, is_instant=is_instant
            )
        else:
            odds, tag = (
                "".join(describe_odds(task, at, say)),
                _odds_tag(shots[at]) if at in shots else "",
            )
            note = odds[:1].upper() + odds[1:]
            yield Choice(action, context.label(action), touches, note, tag, is_instant=is_naming)


def _area_choices(context: Context) -> list[Choice]:
    """Return a button that confirms the chosen figures, and then the same on each of them."""
    task, dungeon = context.view.task, context.view.dungeon
    assert task
    assert dungeon
    chosen = {p.at: f"figure {p.name}" for p in dungeon.figures if p.at in task.chosen}
    tags = {shot.at: _odds_tag(shot) for shot in task.shots if shot.at in chosen}
    label, odds, marks = context.label("apply"), ", ".join(tags.values()), tuple(chosen.values())
    ways = [((), ""), *(((node,), tags.get(at, "")) for at, node in chosen.items())]
    return [Choice("apply", label, touches, odds, tag, marks=marks) for touches, tag in ways]


def _opening_choices(context: Context, n: int, opening: Opening) -> Iterator[Choice]:
    """Yield the ways to play a half and to answer its first question in one go."""
    each, play, task = context.view.characters[n], opening.play, opening.task
    ahead, half = replace(context, view=replace(context.view, task=task)), f"half {play}"
    name, prompt = context.label(play), context.narrator.task(ahead.view, each.seat, context.say)
    prompt = f"{prompt[0].upper()}{prompt[1:]}."
    answers = [*_board_choices(ahead, each, opening.actions)]
    if "apply" in opening.actions and task.chosen:
        button, *on_figures = _area_choices(ahead)
        answers = [answer for answer in answers if answer.touches[0] not in button.marks]
        answers += on_figures
    # An element or an item can be touched next, as it could once the half was played.
    answers += [
        _piece_choice(ahead, n, action)
        for action in opening.actions
        if action.startswith(("consume ", "use "))
    ]
    for answer in answers:
        then, (node,) = (answer.action,), answer.touches
        yield structs.replace(
            answer, action=play, touches=(half, node), then=then, prompt=prompt, piece=""
        )
        prompt = ""
        # A figure can be touched first, and so can a hex once only one card is left.
        if node.startswith("figure") or (node.startswith("hex") and len(each.cards) == 1):
            note, marks = answer.note or answer.label, (half, *answer.marks)
            yield Choice(
                play,
                name,
                (node,),
                note,
                marks=marks,
                path=answer.path,
                piece=answer.piece,
                then=then,
            )


def _piece_choice(context: Context, n: int, action: str) -> Choice:
    """Return the choice that touches the action's card, item or other piece, or else a button."""
    view, task = context.view, context.view.task
    (verb, _, noun), label = action.partition(" "), context.label(action)
    if action.startswith(VARIANTS + TOWN_TILES):
        return Choice(
            action, label, (f"variant {action}",), is_quiet=verb in ("sit-out", "recruit")
        )
    if verb in HALVES:
        return Choice(action, label, (f"half {action}",))
    if verb not in _NODES:
        return Choice(action, label)
    role = view.characters[n].sheet.role if verb == "perk" else ""
    node = _NODES[verb].format(verb=verb, noun=noun, hero=n, role=role)
    is_parry = task and task.kind == "suffer" and verb == "lose"
    if is_parry and int(noun) in view.characters[n].discard:
        return Choice(action, label, (node,), context.say("lose-two"), "½")
    if verb == "travel" and task and task.kind == "stroll":
        return Choice(action, label, (node,), context.say("scenario-press-on"))
    if verb == "stow":
        each = view.characters[n]
        return Choice(
            action, label, (node,), is_quiet=noun not in surplus_items(each.items, each.sheet.level)
        )
    if verb == "casual":
        return Choice(action, label, (node,), context.say("scenario-is-casual"), is_quiet=True)
    return Choice(action, label, (node,))


def _pair_choices(context: Context, each: Character) -> Iterator[Choice]:
    """Yield a choice for each legal pair of cards, touched with the leading card first."""
    legal = set(context.actions)
    for lead in each.hand:
        first, name, count = IDS[lead], context.say(f"card-{IDS[lead]}"), CARDS[lead].initiative
        label, prompt = (
            context.say("do-lead", count=count),
            context.say("lead-chosen", name=name, count=count),
        )
        for other in (card for card in each.hand if card != lead):
            action = pair_action(each.sheet.role, lead, other)
            if action not in legal:
                continue
            yield Choice(action, label, (f"card {first}", f"card {IDS[other]}"), prompt=prompt)
            # One prompt serves all the choices that begin with the same touch.
            prompt = ""


def _swap_choices(context: Context, each: Character, action: str) -> Iterator[Choice]:
    """Yield the ways to bring a card from the reserve in place of one from the hand."""
    say, new = context.say, action.removeprefix("bring ")
    for old in map(IDS.__getitem__, each.hand):
        touches, note = (f"card {new}", f"card {old}"), say("swap-for", name=say(f"card-{old}"))
        yield Choice(
            action,
            context.label(action),
            touches,
            note,
            prompt=say("swap-prompt"),
            then=(f"leave {old}",),
        )


def choices(context: Context, seat: int) -> Iterator[Choice]:
    """Yield the legal actions with the pieces that are touched to make them."""
    view = context.view
    n = hero_in_charge(view, seat) or 0
    for action in context.actions:
        if action.startswith("bring ") and not view.task:
            yield from _swap_choices(context, view.characters[n], action)
        elif action == "apply" and view.task and view.task.shots:
            # A figure that can still be named keeps its touch for that.
            naming = {
                c.touches for c in _board_choices(context, view.characters[n], context.actions)
            }
            yield from (each for each in _area_choices(context) if each.touches not in naming)
        elif not action.startswith(("cards ", *_ON_HEXES)):
            yield _piece_choice(context, n, action)
    if view.dungeon:
        each = view.characters[n]
        yield from _board_choices(context, each, context.actions)
        if each.asked == "choose" or (view.task and view.task.kind == "encore"):
            yield from _pair_choices(context, each)
    # The card that chance has picked needs no choosing.
    if view.task and view.task.kind == "short-rest":
        yield from (Choice(a, context.label(a)) for a in context.actions if a.startswith("lose "))
    for opening in view.openings:
        yield from _opening_choices(context, n, opening)
