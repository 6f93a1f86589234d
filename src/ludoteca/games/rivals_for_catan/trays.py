"""Cards to choose among: the viewer's hand, and whatever a decision lays out."""

from collections.abc import Mapping, Sequence

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Part, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    INK,
    LIT,
    MUTED,
    PAPER,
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
from ludoteca.games.rivals_for_catan.cards import BY_ID
from ludoteca.games.rivals_for_catan.middle import WIDTH, means, price
from ludoteca.games.rivals_for_catan.narration import card_name, store_name
from ludoteca.games.rivals_for_catan.pieces import Look

_TOP, _ROW, _TILE = 34, 104, 128
_MOST_ROWS = 5
_IDLE = "#b9b39f"


def _row(
    glance: Look, card_id: str, y: int, is_picked: bool, kind: str, have: Mapping[str, int] | None
) -> tuple[str, str]:
    """A card with its words beside its picture."""
    card, say = BY_ID[card_id], glance.say
    words = say(f"does-{card.name}")
    is_idle = kind == "act" and not any(
        action in glance.actions for action in pieces.uses(glance, card_id)
    )
    body = rect(6, y, 428, 98, LIT if is_picked else _IDLE if is_idle else PAPER, 9)
    body += use(f"card-{card_id}", 8, y + 2, 94)
    name, units = card_name(card_id, say), sum(card.cost)
    step = 23 if units < 5 else 16
    left = 428 - 23 - step * (units - 1)
    size = min(20, round((left - 108) / (0.58 * len(name))))
    body += text(name, 110, y + 17, size, INK, anchor="start", bold=True, serif=True)
    body += price(card.cost, left, y + 17, 23, step, have)
    if card.needs:
        words += " " + say("hand-needs", needs=say(f"needs-{card.needs}"))
    body += paragraph(words, 110, y + 63, 15 if len(words) < 100 else 13.5, 322, INK, "start")
    if card.deck:
        body += icon(f"back-{c.DECKS[card.deck]}", 19, y + 13, 22)
    return body, outline(6, y, 428, 98, 9)


def _tile(
    glance: Look, card_id: str, x: int, y: int, width: int, is_picked: bool
) -> tuple[str, str]:
    card, middle = BY_ID[card_id], x + width / 2
    body = rect(x, y, width, _TILE - 5, LIT if is_picked else PAPER, 8)
    body += use(f"card-{card_id}", middle - 35, y + 2, 70)
    units, name = sum(card.cost), card_name(card_id, glance.say)
    body += paragraph(name, middle, y + 86, 12.5 if width > 90 else 11, width - 8)
    step = min(19, (width - 25) / max(1, units - 1))
    body += price(card.cost, middle - (19 + step * (units - 1)) / 2, y + 111, 19, step, None)
    return body, outline(x, y, width, _TILE - 5)


def _lay(glance: Look, where: str, cards: Sequence[str], *, as_rows: bool) -> tuple[str, int]:
    """The cards as pieces named for where they are, and the height that they reach."""
    kind, have = pieces.due(glance), means(glance) if as_rows else None
    return _laid(glance, where, glance.seat, cards=cards, as_rows=as_rows, kind=kind, have=have)


@recalled
def _laid(
    glance: Look,
    where: str,
    seat: int | None,
    *,
    cards: Sequence[str],
    as_rows: bool,
    kind: str,
    have: Mapping[str, int] | None,
) -> tuple[str, int]:
    body, across = "", 4 if len(cards) <= 16 else 5
    is_burying = kind in pieces.BURYING and (kind == "purge") == (where == "offer")
    pitch = (WIDTH - 8) // across
    for n, card in enumerate(cards):
        copy = cards[:n].count(card)
        name = f"{where} {card} {copy}"
        if as_rows:
            face, shape = _row(glance, card, _TOP + n * _ROW, name == glance.picked, kind, have)
        else:
            x, y = 6 + n % across * pitch, _TOP + n // across * _TILE
            face, shape = _tile(glance, card, x, y, pitch - 4, name == glance.picked)
        body += glance.piece(
            name,
            card_name(card, glance.say),
            keyed(f"{where}-{card}-{copy}", face, kind=card),
            shape,
            ask=pieces.uses(glance, card)
            if where == "hand"
            else [pieces.keeping(glance, card, copy)],
            pick=pieces.burials(glance, card) if is_burying else (),
        )
    return body, _TOP + (len(cards) * _ROW if as_rows else -(-len(cards) // across) * _TILE)


def draw_hand(glance: Look, order: int, *, is_crowded: bool) -> Part:
    assert glance.seat is not None
    hand, limit = glance.view.hand, glance.view.players[glance.seat].hand_limit
    cards, height = _lay(glance, "hand", hand, as_rows=len(hand) <= _MOST_ROWS and not is_crowded)
    heading = text(glance.say("hand-heading", count=limit), 14, 18, 16, MUTED, anchor="start")
    return Part("hand", WIDTH, height + 2, mat(WIDTH, height + 2) + heading + cards, order)


def _regions(glance: Look, regions: Sequence[str], verb: str) -> tuple[str, int]:
    body = ""
    for n, region in enumerate(regions):
        x, y = 8 + n % 4 * 107 + 107 * (len(regions) == 2), _TOP + n // 4 * 107
        card = keyed(region, use(region, x, y, 102), origin="regions")
        name, shape = store_name(region, glance.say), outline(x, y, 102, 102)
        body += glance.piece(f"new {region} {verb}", name, card, shape, do=f"{verb} {region}")
    return body, _TOP + -(-len(regions) // 4) * 107


def draw_tray(glance: Look, order: int) -> Part | None:
    task = glance.view.task
    if task and task.regions:
        cards, height = _regions(glance, task.regions, "lower" if task.marked else "upper")
    elif task and task.cards:
        cards, height = _lay(glance, "offer", task.cards, as_rows=len(task.cards) <= 3)
    elif task and task.kind in ("site", "under"):
        cards, height = _lay(glance, "shown", [task.card], as_rows=True)
    else:
        return None
    body = rect(1, 1, WIDTH - 2, height, "#101a14", 12, stroke(LIT))
    body += text(glance.say(f"tray-{task.kind}"), 14, 18, 18, CHALK, anchor="start", serif=True)
    return Part("tray", WIDTH, height + 2, body + cards, order)
