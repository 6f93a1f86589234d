"""What both sides draft from: the chapter's cards, the landmarks, the stacks and the tray."""

from itertools import repeat
from operator import attrgetter

from ludoteca.games.lotr_duel.rules.components import LAST_CHAPTER, LAYOUTS, RACES, Slot
from ludoteca.games.lotr_duel.rules.view import Laid, View
from ludoteca.games.lotr_duel.table.faces import (
    CARD_HEIGHT,
    CARD_WIDTH,
    TILE_HEIGHT,
    TILE_WIDTH,
    draw_price,
)
from ludoteca.games.lotr_duel.table.tray import draw_tray
from ludoteca.games.lotr_duel.text.narrator import card_name
from ludoteca.memo import memo
from ludoteca.scene.parts import Part, RenderContext, keyed, outline, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    MUTED,
    badge,
    faded,
    icon,
    mat,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.text import Say

WIDTH = 600
_LAYOUT_HEIGHT = 564
# For each pile of the supply: its piece name, its icon and its message id.
_PILES = (
    *((f"stack {race}", f"race-{race}", f"race-{race}") for race in RACES),
    ("landmark-stack", "fortress", "piece-landmark-stack"),
    ("discards", "salvage", "piece-discards"),
    ("reserve", "coin", "piece-reserve"),
)
_PLACES = "".join(
    rect(3 + place * 200, 3, TILE_WIDTH, TILE_HEIGHT, "#00000030", 9, stroke("#ffffff14"))
    for place in range(3)
)


def buyer(context: RenderContext[View]) -> int:
    """Return the seat whose prices are shown: the reader's, or for a spectator the mover's."""
    return context.view.mover if context.seat is None else context.seat


def _card_position(chapter: int, slot: Slot | Laid) -> tuple[float, float]:
    top, step = (3, 72) if chapter == LAST_CHAPTER else (14, 102)
    return 4.5 + slot.x * 49.5, top + slot.row * step


def draw_layout(context: RenderContext[View], order: int) -> Part:
    view, say, chapter = context.view, context.say.common, context.view.chapter
    # The corners that the layout leaves free: low in chapter 2, high in the others.
    title_y = 384 if chapter == 2 else 36
    body = [_draw_chapter_title(chapter, title_y, say)]
    tops = (
        [_card_position(chapter, max(view.layout, key=attrgetter("row")))[1]] if view.layout else []
    )
    if view.last_slot is not None:
        x, y = _card_position(chapter, LAYOUTS[chapter][view.last_slot])
        body.append(_draw_last_taken(view.last.split()[1], x, y))
        tops.append(y)
    # The cards cannot be taken meanwhile, so the tray lies over them and nothing else moves.
    tray, tray_height = draw_tray(context)
    used = max([title_y + 50, tray_height, *[top + CARD_HEIGHT for top in tops]]) + 8
    return Part(
        "layout",
        WIDTH,
        max(_LAYOUT_HEIGHT, tray_height),
        (*body, *_draw_cards(context), tray),
        order,
        None if tray else (WIDTH - 44, title_y),
        used,
    )


@memo(16)
def _draw_chapter_title(chapter: int, y: float, say: Say) -> str:
    title = keyed("deck", text(say("chapter"), 62, y - 16, 19, MUTED, serif=True))
    return title + text("I" * chapter, 62, y + 20, 42, GOLD, serif=True)


def _draw_last_taken(card: str, x: float, y: float) -> str:
    """Draw a faint copy of the card that was last taken, where it lay."""
    ghost = faded(use(f"card-{card}", x, y, CARD_WIDTH, CARD_HEIGHT), 0.13)
    edge = stroke("#ffffff66") + ' stroke-dasharray="5 6"'
    return ghost + rect(x, y, CARD_WIDTH, CARD_HEIGHT, "none", 7, edge)


def _draw_cards(context: RenderContext[View]) -> list[str]:
    view, say, seat, pieces = context.view, context.say.common, buyer(context), []
    chapter, coins, can_take = view.chapter, view.players[seat].coins, not context.is_read_only
    for laid in view.layout:
        card = laid.card
        price = laid.prices[seat] if card else 0
        face = _card_face(chapter, laid.slot, card, laid.uncovered, price, price <= coins, say)
        if can_take and laid.uncovered and card:
            pieces.append(context.piece(*face, ask=(f"play {card}", f"discard {card}")))
        else:
            pieces.append(static_piece(*face))
    return pieces


@memo(1024)
def _card_face(
    chapter: int, slot: int, card: str | None, is_free: bool, price: int, can_pay: bool, say: Say
) -> tuple[str, str, str, str]:
    """Return the piece name, label, markup and outline of a card in the layout."""
    x, y = _card_position(chapter, LAYOUTS[chapter][slot])
    shape = outline(x, y, CARD_WIDTH, CARD_HEIGHT, 7)
    shadow = rect(x - 1, y - 3, CARD_WIDTH + 2, CARD_HEIGHT + 5, "#00000059", 9)
    if card is None:
        back = shadow + use(f"back-{chapter}", x, y, CARD_WIDTH, CARD_HEIGHT)
        back = keyed(f"back-{chapter}-{slot}", back, origin="deck")
        return f"hidden {slot}", say("face-down"), back, shape
    face = shadow + use(f"card-{card}", x, y, CARD_WIDTH, CARD_HEIGHT)
    if not is_free:
        face += rect(x, y, CARD_WIDTH, CARD_HEIGHT, "#14101c38", 7)
    face += draw_price(
        price, x + 3, y + (52 if chapter == LAST_CHAPTER else 57), affordable=can_pay
    )
    return f"card {card}", card_name(card, say), keyed(f"card-{card}", face), shape


def draw_landmarks(context: RenderContext[View], order: int) -> Part:
    seat, body = buyer(context), [_PLACES]
    coins, say = context.view.players[seat].coins, context.say.common
    for place, (landmark, prices) in enumerate(context.view.landmarks.items()):
        face = _landmark_face(landmark, place, prices[seat], prices[seat] <= coins, say)
        body.append(context.piece(*face, ask=face[:1]))
    return Part("landmarks", WIDTH, TILE_HEIGHT + 6, tuple(body), order)


@memo(512)
def _landmark_face(
    landmark: str, place: int, price: int, can_pay: bool, say: Say
) -> tuple[str, str, str, str]:
    """Return a landmark's piece name, which is also its action, label, markup and outline."""
    x, name = 3 + place * 200, say(f"landmark-{landmark}")
    tile = use(f"landmark-{landmark}", x, 3, TILE_WIDTH, TILE_HEIGHT)
    tile += rect(x + 2, 5, TILE_WIDTH - 4, 27, "#4a3f33", 6)
    tile += text(name, x + TILE_WIDTH / 2, 18, 19, CHALK, serif=True, bold=True)
    tile += draw_price(price, x + 147, 98.5, affordable=can_pay)
    tile = keyed(f"landmark-{landmark}", tile, origin="landmark-stack")
    return f"landmark {landmark}", name, tile, outline(x, 3, TILE_WIDTH, TILE_HEIGHT, 9)


def draw_supply(context: RenderContext[View], order: int) -> Part:
    view, say = context.view, context.say.common
    stacks = map(len, view.token_stacks.values())
    counts = (*stacks, view.landmark_stack, len(view.discards), view.reserve)
    piles = map(_draw_pile, range(len(counts)), counts, repeat(say))
    return Part("supply", WIDTH, 80, (mat(WIDTH, 80), *piles), order)


@memo(512)
def _draw_pile(n: int, count: int, say: Say) -> str:
    (piece, symbol, words), x = _PILES[n], 36 + n * 66
    pile, label = keyed(piece.replace(" ", "-"), icon(symbol, x, 31, 46)), say(words)
    pile = (pile if count else faded(pile)) + badge(count, x + 18, 45, 13)
    pile += text(label, x, 68, 12, MUTED, fine=True)
    return static_piece(piece, f"{label}: {count}", pile, outline(x - 32, 4, 65, 72))
