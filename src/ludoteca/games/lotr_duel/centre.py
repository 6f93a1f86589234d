"""What both sides draft from: the chapter's cards, the landmarks, the stacks and the tray."""

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, keyed, outline
from ludoteca.drawing.shapes import (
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
from ludoteca.games.lotr_duel.components import LAST_CHAPTER, LAYOUTS, Slot
from ludoteca.games.lotr_duel.faces import (
    CARD_HEIGHT,
    CARD_WIDTH,
    TILE_HEIGHT,
    TILE_WIDTH,
    price_tag,
)
from ludoteca.games.lotr_duel.narration import card_name
from ludoteca.games.lotr_duel.tray import draw_tray
from ludoteca.games.lotr_duel.view import Laid, View
from ludoteca.memo import memo
from ludoteca.words import Say

WIDTH = 600
_LAYOUT_HEIGHT = 564


def buyer(glance: Glance[View]) -> int:
    """Whose prices the table shows: the reader's, or for a spectator the mover's."""
    return glance.view.mover if glance.seat is None else glance.seat


def _tag(glance: Glance[View], prices: tuple[int, ...], x: float, y: float) -> str:
    seat = buyer(glance)
    return price_tag(prices[seat], x, y, affordable=prices[seat] <= glance.view.players[seat].coins)


def _corner(chapter: int, slot: Slot | Laid) -> tuple[float, float]:
    top, step = (3, 72) if chapter == LAST_CHAPTER else (14, 102)
    return 4.5 + slot.x * 49.5, top + slot.row * step


def draw_layout(glance: Glance[View], order: int) -> Part:
    view, say = glance.view, glance.say
    # The corners that the layout leaves free: low in chapter 2, high in the others.
    title_y = 384 if view.chapter == 2 else 36
    body = keyed("deck", text(say("chapter"), 62, title_y - 16, 19, MUTED, serif=True))
    body += text("I" * view.chapter, 62, title_y + 20, 42, GOLD, serif=True)
    if view.last_slot is not None:
        x, y = _corner(view.chapter, LAYOUTS[view.chapter][view.last_slot])
        ghost = faded(use(f"card-{view.last.split()[1]}", x, y, CARD_WIDTH, CARD_HEIGHT), 0.13)
        edge = stroke("#ffffff66") + ' stroke-dasharray="5 6"'
        body += ghost + rect(x, y, CARD_WIDTH, CARD_HEIGHT, "none", 7, edge)
    body += "".join(_laid_card(glance, laid) for laid in view.layout)
    tray, tray_height = draw_tray(glance)
    if tray:
        # The cards cannot be taken meanwhile, so the tray lies over them and nothing else moves.
        body += tray
    rows = [_corner(view.chapter, laid)[1] + CARD_HEIGHT for laid in view.layout]
    if view.last_slot is not None:
        rows.append(y + CARD_HEIGHT)
    used = max([title_y + 50, tray_height, *rows]) + 8
    return Part(
        "layout",
        WIDTH,
        max(_LAYOUT_HEIGHT, tray_height),
        body,
        order,
        None if tray else (WIDTH - 44, title_y),
        used,
    )


def _laid_card(glance: Glance[View], laid: Laid) -> str:
    view, card, seat = glance.view, laid.card, buyer(glance)
    can_pay = bool(card) and laid.prices[seat] <= view.players[seat].coins
    price = laid.prices[seat] if card else 0
    face = _laid_face(
        view.chapter, laid.slot, card, laid.uncovered, price, can_pay, glance.say.common
    )
    return glance.piece(*face, ask=(f"play {card}", f"discard {card}") if card else ())


@memo(2048)
def _laid_face(
    chapter: int, slot: int, card: str | None, is_free: bool, price: int, can_pay: bool, say: Say
) -> tuple[str, str, str, str]:
    """Its piece's name, label, body and shape."""
    x, y = _corner(chapter, LAYOUTS[chapter][slot])
    shape = outline(x, y, CARD_WIDTH, CARD_HEIGHT, 7)
    shadow = rect(x - 1, y - 3, CARD_WIDTH + 2, CARD_HEIGHT + 5, "#00000059", 9)
    if card is None:
        back = shadow + use(f"back-{chapter}", x, y, CARD_WIDTH, CARD_HEIGHT)
        back = keyed(f"back-{chapter}-{slot}", back, origin="deck")
        return f"hidden {slot}", say("face-down"), back, shape
    face = shadow + use(f"card-{card}", x, y, CARD_WIDTH, CARD_HEIGHT)
    if not is_free:
        face += rect(x, y, CARD_WIDTH, CARD_HEIGHT, "#14101c38", 7)
    face += price_tag(price, x + 3, y + (52 if chapter == LAST_CHAPTER else 57), affordable=can_pay)
    return f"card {card}", card_name(card, say), keyed(f"card-{card}", face), shape


@recalled
def draw_landmarks(glance: Glance[View], order: int) -> Part:
    body = ""
    for place in range(3):
        body += rect(
            3 + place * 200, 3, TILE_WIDTH, TILE_HEIGHT, "#00000030", 9, stroke("#ffffff14")
        )
    for place, (landmark, prices) in enumerate(glance.view.landmarks.items()):
        x, name = 3 + place * 200, glance.say(f"landmark-{landmark}")
        tile = use(f"landmark-{landmark}", x, 3, TILE_WIDTH, TILE_HEIGHT)
        tile += rect(x + 2, 5, TILE_WIDTH - 4, 27, "#4a3f33", 6)
        tile += text(name, x + TILE_WIDTH / 2, 18, 19, CHALK, serif=True, bold=True)
        tile = keyed(
            f"landmark-{landmark}",
            tile + _tag(glance, prices, x + 147, 98.5),
            origin="landmark-stack",
        )
        shape = outline(x, 3, TILE_WIDTH, TILE_HEIGHT, 9)
        body += glance.piece(
            f"landmark {landmark}", name, tile, shape, ask=[f"landmark {landmark}"]
        )
    return Part("landmarks", WIDTH, TILE_HEIGHT + 6, body, order)


@recalled
def draw_supply(glance: Glance[View], order: int) -> Part:
    view, say = glance.view, glance.say
    piles = [
        *(
            (
                f"stack {race}",
                f"race-{race}",
                say(f"race-{race}"),
                len(stack),
            )
            for race, stack in view.token_stacks.items()
        ),
        ("landmark-stack", "fortress", say("piece-landmark-stack"), view.landmark_stack),
        ("discards", "salvage", say("piece-discards"), len(view.discards)),
        ("reserve", "coin", say("piece-reserve"), view.reserve),
    ]
    body = mat(WIDTH, 80)
    for n, (piece, symbol, label, count) in enumerate(piles):
        x = 36 + n * 66
        pile = keyed(piece.replace(" ", "-"), icon(symbol, x, 31, 46))
        pile = (pile if count else faded(pile)) + badge(count, x + 18, 45, 13)
        pile += text(label, x, 68, 12, MUTED, fine=True)
        body += glance.piece(piece, f"{label}: {count}", pile, outline(x - 32, 4, 65, 72))
    return Part("supply", WIDTH, 80, body, order)
