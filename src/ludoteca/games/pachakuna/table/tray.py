"""Beside the board: the parts of the turn, or the six ways to put a tile back."""

from collections.abc import Sequence

from ludoteca.games.pachakuna.rules.components import COLOURS, HERD, LLAMA_PRICE, TURN_PRICE
from ludoteca.games.pachakuna.rules.view import Animal, View
from ludoteca.games.pachakuna.table.board import draw_llama
from ludoteca.games.pachakuna.table.choices import Selection
from ludoteca.games.pachakuna.text.narrator import describe_facing
from ludoteca.games.pachakuna.text.queries import (
    facing_shown,
    herd_walks,
    herds_of,
    reach_summary,
    tiles_of,
    village_on,
)
from ludoteca.memo import memo
from ludoteca.scene.layout import fan_step
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Layers, Part, RenderContext, outline
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    PAPER,
    faded,
    icon,
    mat,
    paragraph,
    rect,
    text,
)

WIDTH, HEIGHT = 420, 156
_BUYS = [f"buy {colour}" for colour in COLOURS]


def draw_tray(context: RenderContext[View], choices: Selection) -> Part:
    lifted = context.view.lifted
    body = _facing_pieces(context, lifted) if lifted else _step_buttons(context, choices)
    return Part("tray", WIDTH, HEIGHT, (mat(WIDTH, HEIGHT), *body), order=2)


def _facing_pieces(context: RenderContext[View], cell: str) -> Sequence[Layers]:
    return [
        context.piece(f"face {facing}", *column, pick=[f"face {facing}"])
        for facing, column in enumerate(_draw_facings(context, cell=cell))
    ]


@cached_part
def _draw_facings(context: RenderContext[View], *, cell: str) -> Sequence[tuple[str, str, str]]:
    """Draw the lifted tile each way round, above the tiles and villages each side could reach."""
    view, columns = context.view, []
    shown, herds = facing_shown(view, context.picked), herds_of(view)
    for facing in range(6):
        x, tiles = 5 + facing * 68.5, tiles_of(view, facing)
        column = rect(x, 5, 67, HEIGHT - 10, "#ffe27a38" if facing == shown else "#ffffff0c", 9)
        column += icon(f"tile-{view.tiles[cell][0]}{facing}", x + 33.5, 40, 62)
        for seat in range(2):
            column += _draw_reach(x, seat, *reach_summary(herds, tiles, seat))
        label = describe_facing(view, facing, context.say)
        shape = outline(x + 1, 6, 65, HEIGHT - 12, 9).replace("/>", ' stroke-width="1.5"/>')
        columns.append((label, column, shape))
    return tuple(columns)


@memo(1024)
def _draw_reach(x: float, seat: int, count: int, villages: tuple[str, ...]) -> str:
    y, pitch = 85 + 38 * seat, fan_step(len(villages), 46, 16)
    body = icon(f"seat-{seat}", x + 19, y, 23) + text(count, x + 46, y, 17, CHALK, bold=True)
    for n, colour in enumerate(villages):
        body += icon(f"dye-{colour}", x + 33.5 + pitch * (n - (len(villages) - 1) / 2), y + 19, 16)
    return body


def _step_buttons(context: RenderContext[View], choices: Selection) -> Sequence[Layers]:
    view, say = context.view, context.say
    me = view.mover
    player, is_turning = view.players[me], bool(choices.lifts) and not choices.llama
    price = say("step-price", price=TURN_PRICE) if player.rocks else say("step-free")
    picture = icon("turn", 45, 48, 50)
    face = _draw_button(0, say("step-rotate"), price, picture, is_turning, bool(choices.lifts))
    skip, lifts = (["end"], []) if is_turning else ([], choices.lifts)
    body = [
        context.piece("rotate", say("step-rotate"), face, _button_shape(0), ask=skip, pick=lifts)
    ]
    ways = herd_walks(herds_of(view), tiles_of(view), me)
    for number, llama in enumerate(player.llamas, 1):
        moves, trade = choices.moves.get(number, ()), f"trade {number}"
        note = _llama_status(view, llama, bool(ways[number - 1]))
        picture = draw_llama(me, llama.cargo, 45 + 82.5 * number, 48, 64)
        is_active, title = number == choices.llama, say("step-llama", llama=number)
        is_open = bool(moves) or trade in context.legal
        face = _draw_button(number, title, say(f"step-{note}"), picture, is_active, is_open)
        name, picks = f"llama {me} {number}", () if is_active else moves
        body.append(context.piece(name, title, face, _button_shape(number), do=trade, pick=picks))
    if len(player.llamas) < HERD:
        picture = icon(f"llama-{me}", 372, 50, 54) + text("+", 398, 24, 26, "#58c06a", bold=True)
        price, is_open = say("step-price", price=LLAMA_PRICE), not context.legal.isdisjoint(_BUYS)
        face = _draw_button(4, say("step-buy"), price, picture, False, is_open)
        body.append(context.piece("buy", say("step-buy"), face, _button_shape(4), ask=_BUYS))
    return body


def _llama_status(view: View, llama: Animal, has_way: bool) -> str:
    if llama.moved or view.phase == "trade":
        return "trade" if llama.must_trade else "moved"
    if not has_way:
        return "stuck"
    return "may" if village_on(view, llama.cell) else "must"


def _button_shape(place: int) -> str:
    return outline(6 + 82.5 * place, 7, 78, HEIGHT - 14, 9)


@memo(1024)
def _draw_button(
    place: int, title: str, note: str, picture: str, is_active: bool, is_open: bool
) -> str:
    x = 6 + 82.5 * place
    fill = GOLD if is_active else PAPER if is_open else "#ffffff10"
    ink = INK if is_open else MUTED
    body = rect(x, 7, 78, HEIGHT - 14, fill, 9) + (picture if is_open else faded(picture, 0.6))
    body += text(title, x + 39, 98, 14, ink, bold=True)
    return body + paragraph(note, x + 39, 125, 13, 76, ink)
