"""The player's cards."""

from functools import cache

from ludoteca.games.brass_birmingham.rules.map import LOCATIONS
from ludoteca.games.brass_birmingham.table.choices import Context, picked_card, viewer
from ludoteca.games.brass_birmingham.table.faces import CARD
from ludoteca.games.brass_birmingham.text import narrator
from ludoteca.memo import memo
from ludoteca.scene.layout import grid_position
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Layers, Part, keyed, outline
from ludoteca.scene.shapes import CHALK, faded, paragraph, rect, stroke, use
from ludoteca.text import Say

WIDTH = 456
_SPOTS = [grid_position(n, 4, (CARD[0] + 8, CARD[1] + 8), (4, 4)) for n in range(8)]


@memo(2048)
def _card_face(name: str, copy: int, n: int, light: str, say: Say) -> tuple[str, str, str]:
    """Return the label, markup and outline of the card at place `n` in the hand."""
    x, y = _SPOTS[n]
    body = use(f"card-{name}", x, y, *CARD)
    if name not in LOCATIONS:
        body += paragraph(say(f"face-{name}"), x + CARD[0] / 2, y + 23, 14, 108, CHALK)
    if light == "dim":
        body = faded(body, 0.45)
    elif light:
        body += rect(x, y, *CARD, "none", 9, stroke("#fff", 5))
    body = keyed(f"hand-{name}-{copy}", body, origin="deck")
    return narrator.card_name(name, say), body, outline(x, y, *CARD, 9)


@cached_part
def _draw_cards(context: Context, seat: int, *, task: str) -> Layers:
    """Draw the seat's cards. `task` is the current decision if it is this seat's, or ""."""
    hand, say, cards = context.view.hand, context.say.common, []
    is_paying = task in ("card", "set-aside")
    is_holding = picked_card(context) and context.view.task == "action"
    for n, name in enumerate(hand):
        copy, action = hand[:n].count(name), f"card {name}"
        piece = f"{action} {copy}"
        light = "picked" if context.picked == piece else "dim" if is_holding else ""
        if is_paying and action not in context.legal:
            light = "dim"
        face = _card_face(name, copy, n, light, say)
        cards.append(context.piece(piece, *face, do=action, pick=("pass",)))
    return tuple(cards)


def _draw_card_backs(held: int) -> str:
    return "".join(faded(use("card-back", x, y, *CARD), 0.6) for x, y in _SPOTS[:held])


@cache
def _draw_empty_places(held: int) -> str:
    return "".join(rect(x, y, *CARD, "#00000030", 9) for x, y in _SPOTS[held:])


def draw_hand(context: Context, order: int) -> Part:
    view, height, seat = context.view, CARD[1], context.seat
    held = view.players[viewer(context)].cards
    task = view.task if seat == view.mover else ""
    body = (
        _draw_empty_places(held),
        _draw_card_backs(held) if seat is None else _draw_cards(context, seat, task=task),
    )
    rows = 1 + (held > 4)
    return Part("hand", WIDTH, 2 * height + 16, body, order, used=rows * (height + 8))
