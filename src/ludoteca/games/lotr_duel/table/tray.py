"""Tokens, stacks or cards laid out for the current decision."""

from math import ceil

from ludoteca.games.lotr_duel.rules.view import Names, View
from ludoteca.games.lotr_duel.text.narrator import card_name, card_of
from ludoteca.scene.layout import grid_position
from ludoteca.scene.parts import RenderContext, keyed, outline
from ludoteca.scene.shapes import CHALK, LIT, PAPER, icon, paragraph, rect, stroke, text, use

_WIDTH, _TOP, _FOLDED_AT = 600, 48, 516


def draw_tray(context: RenderContext[View]) -> tuple[str, float]:
    """Return the tray's markup and height, or ("", 0) if this decision needs none."""
    view = context.view
    kind = view.pending.kind if view.pending else ""
    if view.pending and kind == "keep":
        body, height = _draw_token_choices(context, view.pending.tokens)
    elif kind == "summon":
        body, height = _draw_stack_choices(context)
    elif kind == "destroy":
        greys = [c for c in view.players[1 - view.mover].cards if card_of(c).face.colour == "grey"]
        body, height = _draw_card_choices(context, "destroy", greys)
    elif kind == "salvage-pick" and context.seat == view.mover:
        body, height = _draw_card_choices(
            context, "salvage", sorted(card for card in view.discards if card)
        )
    else:
        return "", 0
    # What lies beneath may bear on the choice, so the heading folds the tray away and back.
    folded, say = context.picked == "tray", context.say
    top, height = (_FOLDED_AT, _TOP) if folded else (0, height + _TOP + 4)
    switch = say("tray-show" if folded else "tray-hide")
    heading = text(say(f"tray-{kind}"), 16, top + 24, 21, CHALK, anchor="start", serif=True)
    heading += text(switch, 584, top + 24, 18, LIT, anchor="end")
    handle = context.piece("tray", switch, heading, outline(4, top + 2, 592, 44), drops={})
    tray = rect(1, top + 1, _WIDTH - 2, height - 2, "#15111d", 12, stroke(LIT))
    return tray + handle + ("" if folded else body), top + height


def _draw_token_choices(context: RenderContext[View], tokens: Names) -> tuple[str, float]:
    say, body = context.say, ""
    for n, token in enumerate(tokens):
        y, name = _TOP + n * 102, say(f"token-{token}")
        figure, stack = use(f"token-{token}", 16, y + 5, 84), f"stack-{token.partition('-')[0]}"
        row = rect(10, y, 580, 94, PAPER, 10) + keyed(f"token-{token}", figure, origin=stack)
        row += text(name, 112, y + 21, 22, anchor="start", bold=True, serif=True)
        row += paragraph(say(f"power-{token}"), 112, y + 61, 18, 474, anchor="start")
        shape = outline(10, y, 580, 94, 10)
        body += context.piece(f"token {token}", name, row, shape, do=f"keep {token}")
    return body, len(tokens) * 102


def _draw_stack_choices(context: RenderContext[View]) -> tuple[str, float]:
    body = ""
    for n, race in enumerate(context.view.token_stacks):
        x, y, name = 10 + n % 3 * 196, _TOP + n // 3 * 84, context.say(f"race-{race}")
        tile = rect(x, y, 188, 76, PAPER, 10) + icon(f"race-{race}", x + 36, y + 38, 58)
        tile += text(name, x + 72, y + 38, 22, anchor="start", bold=True, serif=True)
        shape = outline(x, y, 188, 76, 10)
        body += context.piece(f"stack {race}", name, tile, shape, ask=[f"summon {race}"])
    return body, 168


def _draw_card_choices(
    context: RenderContext[View], verb: str, cards: list[str]
) -> tuple[str, float]:
    body = ""
    for n, card in enumerate(cards):
        x, y = grid_position(n, 6, (98, 128), (10, _TOP))
        face, shape = use(f"card-{card}", x, y, 90, 120), outline(x, y, 90, 120, 7)
        label = card_name(card, context.say)
        body += context.piece(f"card {card}", label, face, shape, ask=[f"{verb} {card}"])
    return body, ceil(len(cards) / 6) * 128
