"""Draws the order of turns, the party, and one character's items and active cards."""

from ludoteca.games.gloomhaven.rules.cards import CARDS, IDS
from ludoteca.games.gloomhaven.rules.view import Character
from ludoteca.games.gloomhaven.table.art import MONSTER_COLOUR, ROLE_COLOURS, SEAT_COLOURS
from ludoteca.games.gloomhaven.table.faces import WIDTH, Context, fit_text
from ludoteca.games.gloomhaven.text.effect_text import figure_name
from ludoteca.games.gloomhaven.text.narrator import card_name
from ludoteca.memo import memo
from ludoteca.scene.layout import grid_position
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Face, Part, keyed, outline, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    badge,
    faded,
    icon,
    mat,
    paragraph,
    rect,
    stroke,
    text,
)
from ludoteca.text import Say

ORDER_HEIGHT, PARTY_HEIGHT, _TILE, _NOTICE = 72, 68, 66, 84


@cached_part
def draw_initiative_order(context: Context) -> Part:
    view, say, dungeon = context.view, context.say.common, context.view.dungeon
    assert dungeon
    present = dict.fromkeys([piece.group for piece in dungeon.figures])
    known = {slot.group: f"{slot.initiative:02}" for slot in dungeon.order if slot.group in present}
    groups = [*known | present]
    waiting = {piece.group for piece in dungeon.figures if not piece.acted}
    now = next((piece.group for piece in dungeon.figures if piece.name == dungeon.turn), "")
    span = min(116, (WIDTH - 8) // max(1, len(groups)))
    body = [rect(0, 0, WIDTH, ORDER_HEIGHT, "#14120e", 12, stroke("#ffffff1c"))]
    for n, group in enumerate(groups):
        number = known.get(group, "?")
        face = _initiative_face(group, number, n, span, group == now, group in waiting, say)
        body.append(context.piece(*face, do=f"first {group}"))
    if not view.round and not groups:
        body.append(text(say("part-order"), WIDTH / 2, 36, 20, MUTED))
    return Part("order", WIDTH, ORDER_HEIGHT, tuple(body), 0, pinned=True)


@memo(512)
def _initiative_face(
    group: str, number: str, n: int, span: int, is_now: bool, waits: bool, say: Say
) -> Face:
    x, edge = 4 + n * span, stroke("#fff", 3) if is_now else ""
    tile = rect(x + 2, 6, span - 4, 60, ROLE_COLOURS.get(group, MONSTER_COLOUR), 10, edge)
    if span >= 110:
        tile += icon(f"token-{group}", x + 31, 36, 54)
        tile += text(number, x + span / 2 + 27, 36, 26, CHALK, bold=True)
    else:
        tile += icon(f"token-{group}", x + 28, 34, 50)
        tile += text(number, x + span - 6, 46, 25, CHALK, anchor="end", bold=True, outline=INK)
    tile = keyed(f"turn-{group}", tile if waits or is_now else faded(tile, 0.4))
    label = f"{number} {figure_name(group, say)}"
    return f"group {group}", label, tile, outline(x + 2, 6, span - 4, 60, 10)


def draw_notice(words: str) -> Part:
    body = mat(WIDTH, _NOTICE, GOLD) + paragraph(words, WIDTH / 2, _NOTICE / 2, 19, 570, CHALK)
    return Part("notice", WIDTH, _NOTICE, body, 0)


def draw_party(context: Context, shown: int | None, order: int) -> Part:
    party, say = context.view.characters, context.say.common
    is_asking, span = any(each.asked for each in party), WIDTH // len(party)
    chips = [
        _draw_character_summary(
            n,
            span,
            each.sheet.role,
            stroke(SEAT_COLOURS[each.seat], 3 if n == shown else 1),
            (len(each.hand), len(each.discard), len(each.lost)),
            "exhausted" if each.exhausted else "ready" if is_asking and not each.asked else "",
            say,
        )
        for n, each in enumerate(party)
    ]
    return Part("party", WIDTH, PARTY_HEIGHT, tuple(chips), order)


@memo(512)
def _draw_character_summary(
    n: int, span: int, role: str, edge: str, cards: tuple[int, ...], status: str, say: Say
) -> str:
    x = n * span
    chip = rect(x + 2, 2, span - 4, PARTY_HEIGHT - 4, "#00000055", 10, edge)
    chip += icon(f"token-{role}", x + 30, 34, 52)
    chip += fit_text(figure_name(role, say), x + 58, 19, 19, span - 64, CHALK, "start")
    for m, sign in enumerate(("cards", "round", "lost")[: (span - 56) // 46]):
        chip += icon(sign, x + 68 + 48 * m, 47, 20)
        chip += text(cards[m], x + 80 + 48 * m, 47, 18, CHALK, anchor="start")
    if status == "ready":
        chip += icon("tick", x + 14, 15, 24)
    chip = keyed(f"hero-{n}", faded(chip) if status == "exhausted" else chip)
    shape = outline(x + 2, 2, span - 4, PARTY_HEIGHT - 4, 10)
    return static_piece(f"hero {n}", figure_name(role, say), chip, shape)


def charges_left(card: int, half: int, used: int) -> int:
    return max(len(ability.charges) for ability in CARDS[card].halves[half].abilities) - used


def item_actions(each: Character, name: str) -> list[str]:
    return [f"stow {name}" if each.asked == "pack" else f"use {name}"]


def draw_equipment(context: Context, n: int, order: int) -> Part:
    """Draw a character's items, active cards and battle goal, and the modifier decks."""
    dungeon = context.view.dungeon
    monster_deck = len(dungeon.modifiers) if dungeon else None
    each = context.view.characters[n]
    return _draw_equipment_tiles(
        context, context.seat, order, n=n, each=each, monster_deck=monster_deck
    )


@cached_part
def _draw_equipment_tiles(
    context: Context,
    seat: int | None,
    order: int,
    *,
    n: int,
    each: Character,
    monster_deck: int | None,
) -> Part:
    say = context.say
    # Each tile's piece, label, picture, corner figure and actions.
    tiles: list[tuple[str, str, str, str, list[str]]] = []
    for name in each.items:
        left, actions = str(each.charges.get(name, "")), item_actions(each, name)
        tiles.append((f"item {name} {n}", say(f"item-{name}"), f"gear-{name}", left, actions))
    for card, half, used in each.active:
        left = str(charges_left(card, half, used) or "∞")
        name, actions = IDS[card], [f"dismiss {IDS[card]}", f"take {IDS[card]}"]
        tiles.append((f"card {name}", card_name(card, say), f"card-{name}", left, actions))
    if each.goal:
        title, tick = say(f"goal-{each.goal}"), "✓" * each.meets_goal
        tiles.append((f"goal {each.goal} {n}", title, "seal-goal", tick, []))
    if monster_deck is not None and each.modifiers:
        tiles.append((f"deck {n}", say("pile-modifiers"), "deck", str(len(each.modifiers)), []))
        tiles.append(("deck -1", say("pile-horde"), "deck-horde", str(monster_deck), []))
    height = _TILE * (1 + max(0, len(tiles) - 1) // 9) + 4
    body = [mat(WIDTH, height)]
    for m, (piece, label, picture, corner, actions) in enumerate(tiles):
        tile, shape = _draw_equipment_tile(m, picture, corner, piece.split()[1] in each.used_items)
        body.append(context.piece(piece, label, tile, shape, ask=actions))
    return Part("kit", WIDTH, height, tuple(body), order)


@memo(1024)
def _draw_equipment_tile(n: int, picture: str, corner: str, is_used: bool) -> tuple[str, str]:
    x, y = grid_position(n, 9, (_TILE, _TILE), (3, 2))
    tile = icon(picture, x + 33, y + 33, 56)
    tile = faded(tile, 0.3) if is_used else tile
    tile += badge(corner, x + 52, y + 51, 12, INK, GOLD) if corner else ""
    return tile, outline(x + 3, y + 3, 60, 60, 10)
