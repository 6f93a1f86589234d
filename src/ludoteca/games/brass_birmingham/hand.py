"""The player's cards, and the actions and overlays to choose from."""

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Part, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    GOLD,
    INK,
    LIT,
    MUTED,
    faded,
    icon,
    mat,
    paragraph,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.games.brass_birmingham import narration
from ludoteca.games.brass_birmingham.choices import Look, card_in_hand, viewer
from ludoteca.games.brass_birmingham.faces import CARD
from ludoteca.games.brass_birmingham.midlands import LOCATIONS
from ludoteca.games.brass_birmingham.overlays import connected_to

WIDTH = 456
ACTIONS_HEIGHT = 176
VERBS = ("build", "link", "develop", "sell", "loan", "scout", "pass")
_SPOTS = [(4 + (CARD[0] + 8) * (n % 4), 4 + (CARD[1] + 8) * (n // 4)) for n in range(8)]
LENSES = ("network", "connected", "score")


def _card(glance: Look, task: str, name: str, copy: int, x: float, y: float) -> str:
    view, say, piece = glance.view, glance.say, f"card {name} {copy}"
    body = use(f"card-{name}", x, y, *CARD)
    if name not in LOCATIONS:
        body += paragraph(say(f"face-{name}"), x + CARD[0] / 2, y + 23, 14, 108, CHALK)
    is_paying = task in ("card", "set-aside")
    if (is_paying and f"card {name}" not in glance.actions) or (
        card_in_hand(glance) and view.task == "action" and glance.picked != piece
    ):
        body = faded(body, 0.45)
    elif glance.picked == piece:
        body += rect(x, y, *CARD, "none", 9, stroke("#fff", 5))
    return glance.piece(
        piece,
        narration.card_name(name, say),
        keyed(f"hand-{name}-{copy}", body, origin="deck"),
        outline(x, y, *CARD, 9),
        do=f"card {name}",
        pick=["pass"],
    )


@recalled
def _cards(glance: Look, seat: int, *, task: str) -> str:
    """`task` is the decision in hand, if it is this seat's."""
    hand = glance.view.hand
    return "".join(
        _card(glance, task, name, hand[:n].count(name), *_SPOTS[n]) for n, name in enumerate(hand)
    )


def draw_hand(glance: Look, order: int) -> Part:
    hand, height, seat = glance.view.hand, CARD[1], glance.seat
    if seat is None:
        held = glance.view.players[viewer(glance)].cards
        body = "".join(faded(use("card-back", x, y, *CARD), 0.6) for x, y in _SPOTS[:held])
    else:
        held = len(hand)
        body = _cards(glance, seat, task=glance.view.task if seat == glance.view.mover else "")
    empty = "".join(rect(x, y, *CARD, "#00000030", 9) for x, y in _SPOTS[held:])
    rows = 1 + (held > 4)
    return Part("hand", WIDTH, 2 * height + 16, empty + body, order, used=rows * (height + 8))


def _action(glance: Look, verb: str, x: float, y: float) -> str:
    piece, name = f"action {verb}", glance.say(f"action-{verb}")
    mine = [a for a in glance.actions if a.startswith(verb)] if glance.view.task == "action" else []
    is_picked = glance.picked == piece
    body = (
        rect(x, y, 106, 80, LIT if is_picked else "#3d352c", 10)
        + icon(f"action-{verb}", x + 53, y + 29, 44)
        + text(name, x + 53, y + 65, 15, INK if is_picked else CHALK, bold=True)
    )
    shape = outline(x, y, 106, 80, 10)
    body, quiet = body if mine else faded(body, 0.45), glance.picked.startswith("action")
    return glance.piece(piece, name, body, shape, do=verb, pick=mine, quiet=quiet)


@recalled
def draw_actions(glance: Look, order: int) -> Part:
    spots = [(4 + 114 * (n % 4), 4 + 88 * (n // 4)) for n in range(8)]
    body = "".join(_action(glance, verb, *spot) for verb, spot in zip(VERBS, spots, strict=False))
    view, (x, y) = glance.view, spots[-1]
    if view.task == "action":
        body += text(f"£{view.players[view.mover].money}", x + 53, y + 20, 28, GOLD, bold=True)
        words = glance.say("actions-left", count=view.actions_left)
        body += paragraph(words, x + 53, y + 58, 15, 104, CHALK)
    return Part("actions", WIDTH, ACTIONS_HEIGHT, body, order)


def _caption(glance: Look) -> str:
    view, say, (kind, _, which) = glance.view, glance.say, glance.picked.partition(" ")
    if kind == "town" and which in LOCATIONS:
        count, name = len(connected_to(view, which)) - 1, narration.location_name(which, say)
        return say("caption-town", location=name, count=count)
    if glance.picked == "lens network" and not view.players[viewer(glance)].network:
        return say("caption-no-network")
    return say(f"caption-{which}" if kind == "lens" and which in LENSES else "caption-lenses")


@recalled
def draw_lenses(glance: Look, order: int) -> Part:
    body = mat(WIDTH, 104)
    for n, lens in enumerate(LENSES):
        x, piece = 6 + 150 * n, f"lens {lens}"
        is_on = glance.picked == piece or (lens == "connected" and glance.picked[:4] == "town")
        name = glance.say(f"lens-{lens}")
        if lens == "network" and glance.seat is None:
            name = glance.say("lens-their-network")
        button = rect(x, 6, 144, 50, CHALK if is_on else "#ffffff10", 25, stroke("#ffffff55", 1.5))
        button += text(name, x + 72, 31, 16, INK if is_on else CHALK)
        body += glance.piece(piece, name, button, outline(x, 6, 144, 50, 25), study=True)
    body += paragraph(_caption(glance), WIDTH / 2, 80, 15, WIDTH - 10, MUTED)
    return Part("lenses", WIDTH, 104, body, order)
