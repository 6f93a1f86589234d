"""Between the principalities: the dice, the supply, the draw stacks and the bank."""

from collections.abc import Mapping

from ludoteca.drawing.dice import die
from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Part, keyed, outline
from ludoteca.drawing.shapes import (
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
from ludoteca.games.rivals_for_catan import components as c
from ludoteca.games.rivals_for_catan import pieces
from ludoteca.games.rivals_for_catan.art import WARNING
from ludoteca.games.rivals_for_catan.cards import BY_ID
from ludoteca.games.rivals_for_catan.narration import card_name, happening, units_of
from ludoteca.games.rivals_for_catan.pieces import Look
from ludoteca.games.rivals_for_catan.view import Player
from ludoteca.memo import memo

WIDTH = 440


def price(
    cost: c.Goods, x: float, y: float, size: float, step: float, have: Mapping[str, int] | None
) -> str:
    """A chip for each resource from x on. Those that the viewer lacks are underlined."""
    paid = cost if have is None else tuple(map(min, cost, have.values()))
    return _chips(cost, paid, x, y, size, step)


@memo(4096)
def _chips(cost: c.Goods, paid: c.Goods, x: float, y: float, size: float, step: float) -> str:
    body, units = "", units_of(cost)
    for n, resource in enumerate(units):
        body += icon(f"chip-{resource}", x + size / 2 + n * step, y, size)
        if units[: n + 1].count(resource) > paid[c.RESOURCES.index(resource)]:
            body += rect(x + n * step + 3, y + size / 2 + 1, min(size, step) - 4, 3.5, "#e0402f", 2)
    return body


def means(glance: Look) -> Mapping[str, int] | None:
    return None if glance.seat is None else glance.view.players[glance.seat].resources


@recalled
def draw_dice(glance: Look, order: int) -> Part:
    view, say = glance.view, glance.say
    if view.number:
        dice = die(f"die-{view.rolled}", view.number, 41, 54, 62)
        face = icon(f"face-{view.face}", 107, 54, 62)
        dice += group(face, f'data-key="face-{view.rolled}" data-tumbles=""')
        title, meaning = say(happening(view)), say(f"does-{happening(view)}")
    else:
        dice = keyed("dice", icon("die-6", 41, 54, 62) + icon("face-event", 107, 54, 62))
        title, meaning = say(f"mode-{view.mode}"), say("dice-waiting")
    body = mat(WIDTH, 108) + glance.piece(
        "dice", say("piece-dice"), dice, outline(6, 14, 136, 80), do="roll"
    )
    body += text(title, 150, 20, 19, GOLD, anchor="start", bold=True, serif=True)
    body += paragraph(meaning, 150, 68, 14.5, 222, CHALK, "start")
    deck = keyed("events", use("back-events", 374, 40, 58))
    if view.event:
        deck += keyed(f"omen-{view.rolled}", use(f"omen-{view.event}", 374, 40, 58), origin="dice")
    deck += badge(view.events_before_yule, 424, 42, 12)
    body += glance.piece("events", say("piece-events"), deck, outline(372, 30, 64, 72))
    return Part("dice", WIDTH, 108, body, order)


@recalled
def draw_supply(glance: Look, order: int, *, have: Mapping[str, int] | None) -> Part:
    view, say = glance.view, glance.say
    face_up, body = c.MODES[view.mode].face_up, mat(WIDTH, 112)
    pitch = 94 if face_up else 116
    for n, what in enumerate(c.CENTRE):
        x, left = 6 + n * pitch + (pitch - 90) // 2, view.supply[what]
        card = use(what if what == "road" else f"{what}-{glance.seat or 0}", x + 2, 9, 86, 69)
        card = keyed(f"supply-{what}", card if left else faded(card)) + badge(left, x + 78, 68, 12)
        cost = c.CENTRE_COSTS[n]
        card += price(cost, x + 2, 91, 23, min(23, 63 / (sum(cost) - 1)), have)
        ask = [] if glance.is_idle else pieces.centre_actions(glance, what)
        body += glance.piece(
            f"supply {what}", say(f"centre-{what}"), card, outline(x, 5, 90, 103), ask=ask
        )
    if face_up:
        card = use(f"card-{face_up}", 299, 9, 69)
        card = (card if view.face_up else faded(card)) + badge(view.face_up, 368, 68, 12)
        cost = BY_ID[face_up].cost
        card += price(cost, 292, 91, 23, 63 / (sum(cost) - 1), have)
        name, ask = card_name(face_up, say), [f"build {face_up}"]
        body += glance.piece(f"face-up {face_up}", name, card, outline(290, 5, 90, 103), ask=ask)
    stack = keyed("regions", use("back-regions", 384, 26, 50)) + badge(
        len(view.regions_left), 422, 78, 12
    )
    body += glance.piece("regions", say("piece-regions"), stack, outline(382, 5, 56, 103))
    return Part("supply", WIDTH, 112, body, order)


@recalled
def draw_stacks(glance: Look, seat: int | None, order: int) -> Part:
    """As this seat knows them."""
    view, say, body = glance.view, glance.say, mat(WIDTH, 98)
    pitch = (WIDTH - 8) // (len(view.stacks) + 1)
    side = min(62, pitch - 6)
    for number, stack in enumerate(view.stacks, 1):
        x = 4 + (number - 1) * pitch + (pitch - side) // 2
        back = use(f"back-{stack.deck}", x, 9, side)
        pile = keyed(f"stack-{number}", back if stack.cards else faded(back, 0.25))
        if stack.cards and stack.cards[0]:
            pile += use(f"card-{stack.cards[0]}", x + side * 0.2, 9 + side * 0.2, side * 0.6)
        if any(stack.cards) or stack.recalled:
            # An eye, for a stack of which the viewer knows something.
            pile += rect(x - 2, 7, 24, 15, CHALK, 9, stroke(INK, 1.5)) + circle(
                x + 10, 14.5, 4.5, INK
            )
        pile += badge(len(stack.cards), x + side - 9, side + 2, 12)
        pile += text(number, x + side / 2 - 4, 85, 17, CHALK, bold=True, serif=True)
        offers = [] if glance.is_idle else pieces.stack_actions(glance, number)
        body += glance.piece(
            f"stack {number}",
            say("piece-stack", stack=number, deck=say(f"deck-{stack.deck}")),
            pile,
            outline(x - 2, 5, side + 4, 90),
            do=offers[0] if len(offers) == 1 else "",
            ask=offers,
        )
    x = 4 + len(view.stacks) * pitch + (pitch - side) // 2
    pile = rect(x + 2, 11, side - 4, side - 4, "#ffffff10", 6, stroke("#ffffff40"))
    if view.discards:
        top, count = view.discards[-1], len(view.discards)
        pile += keyed(f"discard-{count}", use(f"card-{top}", x, 9, side), kind=top)
        pile += badge(count, x + side - 9, side + 2, 12)
    pile += text(say("piece-discards"), x + side / 2, 86, 12, MUTED)
    body += glance.piece("discards", say("piece-discards"), pile, outline(x - 2, 5, side + 4, 90))
    return Part("stacks", WIDTH, 98, body, order)


@recalled
def draw_bank(glance: Look, seat: int, order: int, *, player: Player) -> Part:
    say, body = glance.say, mat(WIDTH, 92)
    for n, (resource, held) in enumerate(player.resources.items()):
        x, rate = 5 + 72 * n, player.rates[resource]
        chip = icon(f"chip-{resource}", x + 23, 35, 40)
        chip += text(held, x + 56, 26, 25, CHALK if held else MUTED, bold=True)
        chip += text(f"{rate}:1", x + 55, 51, 14, GOLD if rate == 2 else MUTED, bold=rate == 2)
        body += glance.piece(
            f"bank {resource}",
            say("amount", count=held, resource=say(f"resource-{resource}")),
            chip,
            outline(x, 6, 70, 58),
            do=f"choose {resource}",
            ask=() if glance.is_idle else pieces.trades(glance, resource),
        )
    is_exposed = player.exposed >= c.BRIGANDS_COME_AT
    words = say("bank-exposed" if is_exposed else "bank-safe", count=player.exposed)
    body += icon("warning" if is_exposed else "face-brigands", 21, 77, 21)
    body += text(words, 38, 77, 14.5, WARNING if is_exposed else MUTED, anchor="start")
    return Part("bank", WIDTH, 92, body, order)
