"""Between the principalities: the dice, the supply, the draw stacks and the bank."""

from ludoteca.games.rivals_for_catan.rules import components as c
from ludoteca.games.rivals_for_catan.rules.cards import BY_ID
from ludoteca.games.rivals_for_catan.rules.view import Player, Stack
from ludoteca.games.rivals_for_catan.table import choices
from ludoteca.games.rivals_for_catan.table.art import WARNING
from ludoteca.games.rivals_for_catan.table.choices import Context
from ludoteca.games.rivals_for_catan.table.faces import Face
from ludoteca.games.rivals_for_catan.text.narrator import card_name, last_event_id
from ludoteca.memo import memo
from ludoteca.scene.dice import die
from ludoteca.scene.parts import Part, keyed, outline, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    badge,
    circle,
    faded,
    group,
    icon,
    mat,
    paragraph,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.text import Say

WIDTH = 440


def payable(cost: c.Goods, have: c.Goods | None) -> c.Goods:
    """Return the part of `cost` that `have` covers, or all of it for a spectator."""
    return cost if have is None else tuple(map(min, cost, have))


@memo(2048)
def draw_price(cost: c.Goods, paid: c.Goods, x: float, y: float, size: float, step: float) -> str:
    """Draw a chip for each resource of `cost`, underlining those beyond `paid`."""
    body, units = "", c.units_of(cost)
    for n, resource in enumerate(units):
        body += icon(f"chip-{resource}", x + size / 2 + n * step, y, size)
        if units[: n + 1].count(resource) > paid[c.RESOURCES.index(resource)]:
            body += rect(x + n * step + 3, y + size / 2 + 1, min(size, step) - 4, 3.5, "#e0402f", 2)
    return body


def viewer_resources(context: Context) -> c.Goods | None:
    seat = context.seat
    return None if seat is None else tuple(context.view.players[seat].resources.values())


@memo(512)
def _dice_face(rolled: int, number: int, face: str, say: Say) -> Face:
    if number:
        dice, event = die(f"die-{rolled}", number, 41, 54, 62), icon(f"face-{face}", 107, 54, 62)
        dice += group(event, f'data-key="face-{rolled}" data-tumbles=""')
    else:
        dice = keyed("dice", icon("die-6", 41, 54, 62) + icon("face-event", 107, 54, 62))
    return say("piece-dice"), dice, outline(6, 14, 136, 80)


@memo(128)
def _draw_caption(title: str, meaning: str, say: Say) -> str:
    heading = text(say(title), 150, 20, 19, GOLD, anchor="start", bold=True, serif=True)
    return heading + paragraph(say(meaning), 150, 68, 14.5, 222, CHALK, "start")


@memo(256)
def _draw_events(rolled: int, event: str, before_yule: int, say: Say) -> str:
    deck = keyed("events", use("back-events", 374, 40, 58))
    if event:
        deck += keyed(f"omen-{rolled}", use(f"omen-{event}", 374, 40, 58), origin="dice")
    deck += badge(before_yule, 424, 42, 12)
    return static_piece("events", say("piece-events"), deck, outline(372, 30, 64, 72))


def draw_dice(context: Context, order: int) -> Part:
    view, say = context.view, context.say.common
    title = last_event_id(view) if view.number else f"mode-{view.mode}"
    body = (
        mat(WIDTH, 108),
        context.piece("dice", *_dice_face(view.rolled, view.number, view.face, say), do="roll"),
        _draw_caption(title, f"does-{title}" if view.number else "dice-waiting", say),
        _draw_events(view.rolled if view.event else 0, view.event, view.events_before_yule, say),
    )
    return Part("dice", WIDTH, 108, body, order)


@memo(512)
def _supply_face(n: int, pitch: int, seat: int, left: int, paid: c.Goods, say: Say) -> Face:
    x, what, cost = 6 + n * pitch + (pitch - 90) // 2, c.CENTRE[n], c.CENTRE_COSTS[n]
    card = use(what if what == "road" else f"{what}-{seat}", x + 2, 9, 86, 69)
    card = keyed(f"supply-{what}", card if left else faded(card)) + badge(left, x + 78, 68, 12)
    card += draw_price(cost, paid, x + 2, 91, 23, min(23, 63 / (sum(cost) - 1)))
    return say(f"centre-{what}"), card, outline(x, 5, 90, 103)


@memo(128)
def _face_up_card_face(name: str, left: int, paid: c.Goods, say: Say) -> Face:
    card, cost = use(f"card-{name}", 299, 9, 69), BY_ID[name].cost
    card = (card if left else faded(card)) + badge(left, 368, 68, 12)
    card += draw_price(cost, paid, 292, 91, 23, 63 / (sum(cost) - 1))
    return card_name(name, say), card, outline(290, 5, 90, 103)


@memo(64)
def _draw_region_stack(left: int, say: Say) -> str:
    stack = keyed("regions", use("back-regions", 384, 26, 50)) + badge(left, 422, 78, 12)
    return static_piece("regions", say("piece-regions"), stack, outline(382, 5, 56, 103))


def draw_supply(context: Context, order: int) -> Part:
    view, say, have = context.view, context.say.common, viewer_resources(context)
    face_up, body = c.MODES[view.mode].face_up, [mat(WIDTH, 112)]
    pitch, is_read_only = 94 if face_up else 116, context.is_read_only
    for n, (what, left) in enumerate(view.supply.items()):
        face = _supply_face(
            n, pitch, context.seat or 0, left, payable(c.CENTRE_COSTS[n], have), say
        )
        ask = () if is_read_only else choices.centre_actions(context, what)
        body.append(context.piece(f"supply {what}", *face, ask=ask))
    if face_up:
        face = _face_up_card_face(face_up, view.face_up, payable(BY_ID[face_up].cost, have), say)
        body.append(context.piece(f"face-up {face_up}", *face, ask=[f"build {face_up}"]))
    body.append(_draw_region_stack(len(view.regions_left), say))
    return Part("supply", WIDTH, 112, tuple(body), order)


def _stack_position(number: int, stacks: int) -> tuple[int, int]:
    """Return the left edge and the size of a stack. The discards follow the last."""
    pitch = (WIDTH - 8) // (stacks + 1)
    side = min(62, pitch - 6)
    return 4 + (number - 1) * pitch + (pitch - side) // 2, side


@memo(512)
def _stack_face(number: int, stacks: int, stack: Stack, say: Say) -> Face:
    x, side = _stack_position(number, stacks)
    back = use(f"back-{stack.deck}", x, 9, side)
    pile = keyed(f"stack-{number}", back if stack.cards else faded(back, 0.25))
    if stack.cards and stack.cards[0]:
        pile += use(f"card-{stack.cards[0]}", x + side * 0.2, 9 + side * 0.2, side * 0.6)
    if any(stack.cards) or stack.recalled:
        # An eye, for a stack of which the viewer knows something.
        pile += rect(x - 2, 7, 24, 15, CHALK, 9, stroke(INK, 1.5)) + circle(x + 10, 14.5, 4.5, INK)
    pile += badge(len(stack.cards), x + side - 9, side + 2, 12)
    pile += text(number, x + side / 2 - 4, 85, 17, CHALK, bold=True, serif=True)
    label = say("piece-stack", stack=number, deck=say(f"deck-{stack.deck}"))
    return label, pile, outline(x - 2, 5, side + 4, 90)


@memo(512)
def _draw_discards(stacks: int, top: str, count: int, say: Say) -> str:
    x, side = _stack_position(stacks + 1, stacks)
    pile = rect(x + 2, 11, side - 4, side - 4, "#ffffff10", 6, stroke("#ffffff40"))
    if top:
        pile += keyed(f"discard-{count}", use(f"card-{top}", x, 9, side), kind=top)
        pile += badge(count, x + side - 9, side + 2, 12)
    pile += text(say("piece-discards"), x + side / 2, 86, 12, MUTED)
    return static_piece("discards", say("piece-discards"), pile, outline(x - 2, 5, side + 4, 90))


def draw_stacks(context: Context, order: int) -> Part:
    view, say, body = context.view, context.say.common, [mat(WIDTH, 98)]
    count, is_read_only = len(view.stacks), context.is_read_only
    for number, stack in enumerate(view.stacks, 1):
        name, face = f"stack {number}", _stack_face(number, count, stack, say)
        if is_read_only:
            body.append(static_piece(name, *face))
        else:
            offers = choices.stack_actions(context, number)
            do = offers[0] if len(offers) == 1 else ""
            body.append(context.piece(name, *face, do=do, ask=offers))
    top = view.discards[-1] if view.discards else ""
    body.append(_draw_discards(count, top, len(view.discards), say))
    return Part("stacks", WIDTH, 98, tuple(body), order)


@memo(512)
def _resource_face(resource: str, held: int, rate: int, say: Say) -> Face:
    x = 5 + 72 * c.RESOURCES.index(resource)
    chip = icon(f"chip-{resource}", x + 23, 35, 40)
    chip += text(held, x + 56, 26, 25, CHALK if held else MUTED, bold=True)
    chip += text(f"{rate}:1", x + 55, 51, 14, GOLD if rate == 2 else MUTED, bold=rate == 2)
    label = say("amount", count=held, resource=say(f"resource-{resource}"))
    return label, chip, outline(x, 6, 70, 58)


@memo(128)
def _draw_brigand_risk(exposed: int, say: Say) -> str:
    is_exposed = exposed >= c.BRIGANDS_COME_AT
    words = say("bank-exposed" if is_exposed else "bank-safe", count=exposed)
    sign = icon("warning" if is_exposed else "face-brigands", 21, 77, 21)
    return sign + text(words, 38, 77, 14.5, WARNING if is_exposed else MUTED, anchor="start")


def draw_bank(context: Context, player: Player, order: int) -> Part:
    say, body, is_read_only = context.say.common, [mat(WIDTH, 92)], context.is_read_only
    for resource, held in player.resources.items():
        name, face = f"bank {resource}", _resource_face(resource, held, player.rates[resource], say)
        if is_read_only:
            body.append(static_piece(name, *face))
        else:
            ask = choices.trades_of(context, resource)
            body.append(context.piece(name, *face, do=f"choose {resource}", ask=ask))
    return Part("bank", WIDTH, 92, (*body, _draw_brigand_risk(player.exposed, say)), order)
