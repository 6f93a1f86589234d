"""The buttons for the seven actions and for the map's overlays."""

from functools import cache

from ludoteca.games.brass_birmingham.rules.map import LOCATIONS
from ludoteca.games.brass_birmingham.table.choices import Context, viewer
from ludoteca.games.brass_birmingham.table.hand import WIDTH
from ludoteca.games.brass_birmingham.table.overlays import connected_to
from ludoteca.games.brass_birmingham.text import narrator
from ludoteca.memo import memo
from ludoteca.scene.layout import grid_position
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Layers, Part, outline
from ludoteca.scene.shapes import (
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
)
from ludoteca.text import Say

ACTIONS_HEIGHT = 176
VERBS = ("build", "link", "develop", "sell", "loan", "scout", "pass")
LENSES = ("network", "connected", "score")
_TILES = [grid_position(n, 4, (114, 88), (4, 4)) for n in range(8)]


@cache
def _action_button_face(
    verb: str, is_picked: bool, is_open: bool, say: Say
) -> tuple[str, str, str]:
    """Return the label, markup and outline of an action's button."""
    (x, y), name = _TILES[VERBS.index(verb)], say(f"action-{verb}")
    body = (
        rect(x, y, 106, 80, LIT if is_picked else "#3d352c", 10)
        + icon(f"action-{verb}", x + 53, y + 29, 44)
        + text(name, x + 53, y + 65, 15, INK if is_picked else CHALK, bold=True)
    )
    return name, body if is_open else faded(body, 0.45), outline(x, y, 106, 80, 10)


@cached_part
def _draw_action_buttons(context: Context, is_choosing: bool) -> Layers:
    by_verb: dict[str, list[str]] = {verb: [] for verb in VERBS}
    for action in context.actions if is_choosing else ():
        by_verb[action.partition(" ")[0]].append(action)
    say, quiet, tiles = context.say.common, context.picked.startswith("action"), []
    for verb, mine in by_verb.items():
        piece = f"action {verb}"
        face = _action_button_face(verb, context.picked == piece, bool(mine), say)
        tiles.append(context.piece(piece, *face, do=verb, pick=mine, quiet=quiet))
    return tuple(tiles)


@memo(512)
def _draw_money_and_actions_left(money: int, actions_left: int, say: Say) -> str:
    (x, y), words = _TILES[-1], say("actions-left", count=actions_left)
    purse = text(f"£{money}", x + 53, y + 20, 28, GOLD, bold=True)
    return purse + paragraph(words, x + 53, y + 58, 15, 104, CHALK)


def draw_actions(context: Context, order: int) -> Part:
    view, is_open, means = context.view, context.view.task == "action", ""
    if is_open:
        means = _draw_money_and_actions_left(
            view.players[view.mover].money, view.actions_left, context.say.common
        )
    body = _draw_action_buttons(context, is_open and bool(context.actions)), means
    return Part("actions", WIDTH, ACTIONS_HEIGHT, body, order)


def _lens_caption(context: Context) -> str:
    view, say, (kind, _, which) = context.view, context.say, context.picked.partition(" ")
    if kind == "town" and which in LOCATIONS:
        count, name = len(connected_to(view, which)) - 1, narrator.location_name(which, say)
        return say("caption-town", location=name, count=count)
    if context.picked == "lens network" and not view.players[viewer(context)].network:
        return say("caption-no-network")
    return say(f"caption-{which}" if kind == "lens" and which in LENSES else "caption-lenses")


@cached_part
def draw_lenses(context: Context, order: int) -> Part:
    """Draw the buttons that switch the map's overlays on and off."""
    body = [mat(WIDTH, 104)]
    for n, lens in enumerate(LENSES):
        x, piece = 6 + 150 * n, f"lens {lens}"
        is_on = context.picked == piece or (lens == "connected" and context.picked[:4] == "town")
        name = context.say(f"lens-{lens}")
        if lens == "network" and context.seat is None:
            name = context.say("lens-their-network")
        button = rect(x, 6, 144, 50, CHALK if is_on else "#ffffff10", 25, stroke("#ffffff55", 1.5))
        button += text(name, x + 72, 31, 16, INK if is_on else CHALK)
        body.append(
            context.piece(piece, name, button, outline(x, 6, 144, 50, 25), inspectable=True)
        )
    caption = paragraph(_lens_caption(context), WIDTH / 2, 80, 15, WIDTH - 10, MUTED)
    return Part("lenses", WIDTH, 104, (*body, caption), order)
