"""Draws the choice outside the dungeon: a class, quest, goal, perk, item or event."""

from ludoteca.games.gloomhaven.rules.cards import cards_of
from ludoteca.games.gloomhaven.rules.components import DONATION, ITEMS, ROLES
from ludoteca.games.gloomhaven.rules.events import EVENTS, GOALS
from ludoteca.games.gloomhaven.rules.state import Sheet
from ludoteca.games.gloomhaven.rules.town import price_of
from ludoteca.games.gloomhaven.rules.view import Character
from ludoteca.games.gloomhaven.table.art import ROLE_COLOURS
from ludoteca.games.gloomhaven.table.faces import WIDTH, Context, fit_text, typeset
from ludoteca.games.gloomhaven.table.hand import draw_card_grid
from ludoteca.games.gloomhaven.text.effect_text import (
    Phrase,
    action_lines,
    describe_outcome,
    describe_perk,
)
from ludoteca.memo import memo
from ludoteca.scene.layout import grid_position
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Layers, Part, backdrop, outline, split_layers
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    PAPER,
    faded,
    icon,
    paragraph,
    rect,
    stroke,
    text,
)
from ludoteca.text import Say

Drawn = tuple[Layers, int]
_EDGE = stroke("#5c4726", 3)


@cached_part
def _draw_classes(context: Context) -> Drawn:
    say, cards = context.say, []
    taken = [each.sheet.role for each in context.view.characters]
    for n, (role, facts) in enumerate(ROLES.items()):
        x, y = grid_position(n, 2, (304, 232))
        card = rect(x + 1, y + 1, 294, 222, ROLE_COLOURS[role], 12, stroke("#0e0c09", 2))
        card += rect(x + 7, y + 132, 282, 85, PAPER, 8) + icon(f"token-{role}", x + 68, y + 68, 116)
        card += fit_text(say(f"kind-{role}"), x + 210, y + 40, 27, 156, CHALK)
        for m, (sign, value) in enumerate((("health", facts.health[0]), ("cards", facts.hand))):
            card += icon(sign, x + 156 + 74 * m, y + 90, 30)
            card += text(value, x + 175 + 74 * m, y + 90, 23, CHALK, anchor="start", bold=True)
        card += paragraph(say(f"about-{role}"), x + 148, y + 174, 19, 270)
        card = faded(card) if role in taken else card
        name, shape = f"class {role}", outline(x + 1, y + 1, 294, 222, 12)
        cards.append(context.piece(name, say(f"kind-{role}"), card, shape, do=name))
    return tuple(cards), 690


def _draw_goal_or_quest_offer(context: Context, each: Character) -> Drawn:
    say, kind, body = context.say, each.asked, ""
    for n, name in enumerate(each.offer):
        x, title = 304 * n, say(f"{kind}-{name}")
        prize = say("goal-help", count=GOALS[name].checks) if kind == "goal" else say("quest-help")
        card = rect(x + 2, 2, 292, 326, PAPER, 12, _EDGE) + icon(f"seal-{kind}", x + 148, 52, 80)
        card += fit_text(title, x + 148, 114, 27, 270, INK)
        card += paragraph(say(f"{kind}-{name}-test"), x + 148, 182, 20, 266)
        card += paragraph(prize, x + 148, 280, 18, 270, "#6b5434")
        shape = outline(x + 2, 2, 292, 326, 12)
        body += context.piece(f"{kind} {name}", title, card, shape, do=f"{kind} {name}")
    return body, 330


def _draw_cards_to_learn(context: Context, each: Character) -> Drawn:
    cards = cards_of(each.sheet.role, *range(2, len(each.sheet.learned) + 3))
    return draw_card_grid(context, [card for card in cards if card not in each.sheet.learned])


def _draw_perks(context: Context, each: Character) -> Drawn:
    perks, body = ROLES[each.sheet.role].perks, ""
    for n, perk in enumerate(perks):
        y, words = 66 * n, describe_perk(perk, context.say)
        row = rect(2, y + 2, 596, 61, PAPER, 10)
        row += paragraph(words, 104, y + 33, 18, 485, INK, "start")
        for box in range(perk.boxes):
            row += rect(12 + 28 * box, y + 21, 23, 23, "#fff", 4, stroke(INK, 2))
            if box < each.sheet.perks.count(n):
                row += icon("tick", 24 + 28 * box, y + 32, 24)
        name, shape = f"perk {each.sheet.role} {n + 1}", outline(2, y + 2, 596, 61, 10)
        body += context.piece(name, words, row, shape, do=f"perk {n + 1}")
    return body, 66 * len(perks)


def _draw_shop_tile(
    n: int, picture: str, title: str, price: int | None, gist: list[list[Phrase]]
) -> tuple[str, str]:
    x, y = grid_position(n, 3, (202, 140), (0, 44))
    body = rect(x + 1, y + 1, 194, 132, PAPER, 10, _EDGE) + icon(picture, x + 52, y + 37, 64)
    if price is None:
        body += icon("tick", x + 140, y + 36, 40)
    else:
        body += icon("coin", x + 118, y + 36, 30)
        body += text(price, x + 137, y + 36, 25, INK, anchor="start", bold=True)
    body += fit_text(title, x + 98, y + 79, 19, 182, INK)
    body += typeset(gist, (x + 5, y + 91, 186, 40), 19)
    return body, outline(x + 1, y + 1, 194, 132, 10)


@memo(512)
def _draw_shop_item(n: int, price: int | None, say: Say) -> tuple[str, str]:
    item = list(ITEMS.values())[n]
    key = f"item-{item.name}"
    return _draw_shop_tile(n, key, say(key), price, action_lines(item.action, say))


def _draw_temple(gift: int | None, say: Say) -> tuple[str, str]:
    blessings = [[Phrase("bless", "×2", "")]]
    return _draw_shop_tile(len(ITEMS), "place-temple", say("the-temple"), gift, blessings)


def _draw_shop(context: Context, each: Character) -> Drawn:
    gift = None if each.tally else DONATION
    return _draw_shop_tiles(context, context.seat, sheet=each.sheet, gift=gift), 744


@cached_part
def _draw_shop_tiles(
    context: Context, seat: int | None, *, sheet: Sheet, gift: int | None
) -> Layers:
    say = context.say.common
    sign = text(say("the-shop"), 4, 20, 27, GOLD, anchor="start", serif=True, bold=True)
    sign += icon(f"token-{sheet.role}", 470, 20, 40) + icon("coin", 516, 20, 32)
    body: list[Layers] = [sign, text(sheet.gold, 538, 20, 26, CHALK, anchor="start", bold=True)]
    for n, item in enumerate(ITEMS.values()):
        name, title = item.name, say(f"item-{item.name}")
        price = None if name in sheet.items else price_of(name, context.view.party.reputation)
        ware, shape = _draw_shop_item(n, price, say)
        actions = [f"buy {name}", f"sell {name}"]
        piece = context.piece(f"ware {name}", title, ware, shape, ask=actions)
        body.append(split_layers(piece, ware))
    temple = context.piece("temple", say("the-temple"), *_draw_temple(gift, say), ask=["donate"])
    return *body, temple


@cached_part
def _draw_event(context: Context) -> Drawn:
    say, event = context.say, context.view.event
    deck = event.partition("-")[0]
    body = rect(2, 2, 596, 396, PAPER, 12, _EDGE) + icon(f"seal-{deck}", 56, 54, 80)
    body += text(say(f"{deck}-event"), 110, 54, 30, INK, anchor="start", serif=True, bold=True)
    body = backdrop(body + paragraph(say(event), 26, 186, 23, 548, INK, "start"))
    for n, option in enumerate("ab"):
        x, words = 18 + 288 * n, say(f"{event}-{option}")
        choice = rect(x, 286, 276, 94, "#5c4726", 10)
        choice += paragraph(words, x + 138, 333, 22, 256, CHALK)
        action = f"option {option}"
        body += context.piece(action, words, choice, outline(x, 286, 276, 94, 10), do=action)
    return body, 400


@cached_part
def draw_event_outcome(context: Context, order: int) -> Part:
    view, say = context.view, context.say
    outcome = describe_outcome(EVENTS[view.event]["ab".index(view.answer)], say)
    body = rect(2, 2, 596, 132, "#00000044", 12, stroke("#ffffff22"))
    body += icon(f"seal-{view.event.partition('-')[0]}", 48, 68, 72)
    body += paragraph(say(f"{view.event}-{view.answer}-end"), 96, 44, 19, 490, CHALK, "start")
    body += paragraph(outcome, 96, 104, 18, 490, GOLD, "start")
    return Part("stage", WIDTH, 136, body, order)


_DRAW_BY_QUESTION = {
    "quest": _draw_goal_or_quest_offer,
    "goal": _draw_goal_or_quest_offer,
    "learn": _draw_cards_to_learn,
    "perk": _draw_perks,
    "shop": _draw_shop,
}


def draw_choice(context: Context, each: Character | None, order: int) -> Part:
    kind = context.view.task.kind if context.view.task else ""
    if kind == "recruit":
        body, height = _draw_classes(context)
    elif kind == "event":
        body, height = _draw_event(context)
    elif each and each.asked in _DRAW_BY_QUESTION and (each.offer or each.asked != "goal"):
        body, height = _DRAW_BY_QUESTION[each.asked](context, each)
    else:
        words = context.say(f"{kind}-help" if kind in ("stroll", "travel") else "waiting-help")
        body, height = rect(2, 2, 596, 136, PAPER, 12, _EDGE), 140
        body += icon("seal-road" if kind == "travel" else "seal-city", 72, 70, 104)
        body += paragraph(words, 144, 70, 22, 440, INK, "start")
    return Part("counter", WIDTH, height, body, order)
