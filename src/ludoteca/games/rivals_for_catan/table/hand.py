"""The viewer's hand, and the drawing of cards as rows or tiles."""

from collections.abc import Sequence
from math import ceil

from ludoteca.games.rivals_for_catan.rules import components as c
from ludoteca.games.rivals_for_catan.rules.cards import BY_ID
from ludoteca.games.rivals_for_catan.table import centre, choices
from ludoteca.games.rivals_for_catan.table.centre import WIDTH
from ludoteca.games.rivals_for_catan.table.choices import Context
from ludoteca.games.rivals_for_catan.table.faces import Face
from ludoteca.games.rivals_for_catan.text.narrator import card_name
from ludoteca.memo import memo
from ludoteca.scene.layout import fan_step, grid_position
from ludoteca.scene.parts import Layers, Part, keyed, outline
from ludoteca.scene.shapes import INK, LIT, MUTED, PAPER, icon, mat, paragraph, rect, text, use
from ludoteca.text import Say

TOP, _ROW, _TILE = 34, 104, 128
_MOST_ROWS = 5
_IDLE = "#b9b39f"


@memo(512)
def _row_face(key: str, card_id: str, n: int, paper: str, paid: c.Goods, say: Say) -> Face:
    """Return the face of a card drawn as a row, with its text beside its picture."""
    card, y = BY_ID[card_id], TOP + n * _ROW
    words, body = say(f"does-{card.name}"), rect(6, y, 428, 98, paper, 9)
    body += use(f"card-{card_id}", 8, y + 2, 94)
    name, units = card_name(card_id, say), sum(card.cost)
    step = 23 if units < 5 else 16
    left = 428 - 23 - step * (units - 1)
    size = min(20, round((left - 108) / (0.58 * len(name))))
    body += text(name, 110, y + 17, size, INK, anchor="start", bold=True, serif=True)
    body += centre.draw_price(card.cost, paid, left, y + 17, 23, step)
    if card.needs:
        words += " " + say("hand-needs", needs=say(f"needs-{card.needs}"))
    body += paragraph(words, 110, y + 63, 15 if len(words) < 100 else 13.5, 322, INK, "start")
    if card.deck:
        body += icon(f"back-{c.DECKS[card.deck]}", 19, y + 13, 22)
    return name, keyed(key, body, kind=card_id), outline(6, y, 428, 98, 9)


def _tile_face(key: str, card_id: str, n: int, across: int, paper: str, say: Say) -> Face:
    pitch = (WIDTH - 8) // across
    (x, y), width = grid_position(n, across, (pitch, _TILE), (6, TOP)), pitch - 4
    card, middle = BY_ID[card_id], x + width / 2
    body = rect(x, y, width, _TILE - 5, paper, 8) + use(f"card-{card_id}", middle - 35, y + 2, 70)
    units, name = sum(card.cost), card_name(card_id, say)
    body += paragraph(name, middle, y + 86, 12.5 if width > 90 else 11, width - 8)
    step = fan_step(units, width - 25, 19)
    body += centre.draw_price(
        card.cost, card.cost, middle - (19 + step * (units - 1)) / 2, y + 111, 19, step
    )
    return name, keyed(key, body, kind=card_id), outline(x, y, width, _TILE - 5)


def draw_cards(
    context: Context, where: str, cards: Sequence[str], *, as_rows: bool
) -> tuple[Layers, int]:
    """Return the cards as pieces named after `where`, and the height that they reach."""
    kind, have, say = (
        choices.viewer_task(context),
        centre.viewer_resources(context),
        context.say.common,
    )
    body, across, is_read_only = [], 4 if len(cards) <= 16 else 5, context.is_read_only
    is_burying = kind in choices.BURYING and (kind == "purge") == (where == "offer")
    for n, card in enumerate(cards):
        copy = cards[:n].count(card)
        name, key = f"{where} {card} {copy}", f"{where}-{card}-{copy}"
        if is_read_only:
            ask = []
        elif where == "hand":
            ask = choices.card_actions(context, card)
        else:
            ask = [choices.keep_action(context, card, copy)]
        paper = LIT if name == context.picked else PAPER
        if as_rows:
            if paper == PAPER and kind == "act" and context.legal.isdisjoint(ask):
                paper = _IDLE
            face = _row_face(key, card, n, paper, centre.payable(BY_ID[card].cost, have), say)
        else:
            face = _tile_face(key, card, n, across, paper, say)
        pick = choices.bury_actions(context, card) if is_burying else ()
        body.append(context.piece(name, *face, ask=ask, pick=pick))
    height = len(cards) * _ROW if as_rows else ceil(len(cards) / across) * _TILE
    return tuple(body), TOP + height


def draw_hand(context: Context, order: int, *, is_crowded: bool) -> Part:
    assert context.seat is not None
    hand, limit = context.view.hand, context.view.players[context.seat].hand_limit
    cards, height = draw_cards(
        context, "hand", hand, as_rows=len(hand) <= _MOST_ROWS and not is_crowded
    )
    heading = text(context.say("hand-heading", count=limit), 14, 18, 16, MUTED, anchor="start")
    return Part("hand", WIDTH, height + 2, (mat(WIDTH, height + 2), heading, cards), order)
