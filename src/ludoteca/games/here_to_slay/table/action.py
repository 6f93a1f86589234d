"""The stage: the card being played, the roll, or cards laid out to choose from."""

from collections.abc import Sequence

from ludoteca.games.here_to_slay.rules.components import BY_ID, CLASSES, IDS, LEADERS
from ludoteca.games.here_to_slay.rules.odds import percent_chance
from ludoteca.games.here_to_slay.rules.view import Added, RollView, Throw, View
from ludoteca.games.here_to_slay.table.choices import offer_actions
from ludoteca.games.here_to_slay.table.faces import PART, Appearance, Spot, card_face, fit_cards
from ludoteca.games.here_to_slay.table.icons import SEAT_COLOURS
from ludoteca.games.here_to_slay.text.narrator import (
    effect_text,
    find_hero,
    name_of,
    outcome_text,
    roll_lines,
    stakes_text,
    with_sign,
)
from ludoteca.memo import memo
from ludoteca.scene.dice import die
from ludoteca.scene.layout import fan_step
from ludoteca.scene.parts import Layers, Part, RenderContext, keyed, outline, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    circle,
    faded,
    icon,
    mat,
    paragraph,
    rect,
    shortened,
    stroke,
    text,
)
from ludoteca.text import Say

STAGE_HEIGHT = 218
_CARD, _LEFT = Spot(10, 18, 130), 152
_LAID_OUT = ("recover", "salvage", "look", "seize", "keep", "stack")
_INKS = {"success": "#9be8ac", "slain": "#9be8ac", "stands": "#9be8ac", "miss": CHALK}


def _draw_note(words: str, y: float, size: float, fill: str, x: float = _LEFT) -> str:
    return text(words, x, y, size, fill, anchor="start", bold=True)


@memo(512)
def _draw_stage_card(card: str, key: str, say: Say) -> Appearance:
    body = keyed(key, _CARD.place(card_face(card, _CARD.width, say)), kind=card)
    return name_of(card, say), body, _CARD.shape()


@memo(256)
def _draw_explanation(card: str, seat: int, note: str, say: Say) -> str:
    return (
        icon(f"seat-{seat}", _LEFT + 15, 36, 32)
        + text(name_of(card, say), _LEFT + 38, 36, 24, CHALK, anchor="start", serif=True)
        + paragraph(effect_text(card, say), _LEFT, 108, 20, 425, CHALK, "start")
        + _draw_note(note, 186, 19, GOLD)
    )


def _explain_card(
    context: RenderContext[View], card: str, seat: int, note: str, key: str, do: str = ""
) -> Layers:
    """Draw a card with its name, its effect and a note beside it."""
    say = context.say.common
    piece = context.piece(f"card {card}", *_draw_stage_card(card, key, say), do=do)
    return piece, _draw_explanation(card, seat, note, say)


def _draw_roll_bonus(added: Added, key: str, x: float, y: float) -> str:
    """Draw a change to a roll, with the player's shield (a modifier) or the card's picture."""
    by_hand = BY_ID[added.source].type == "modifier"
    body = rect(x, y - 15, 58, 30, "#fffaf0", 8, stroke(SEAT_COLOURS[added.seat], 3))
    body += icon(f"seat-{added.seat}" if by_hand else f"picture-{added.source}", x + 14, y, 24)
    return keyed(key, body + text(with_sign(added.value), x + 41, y, 18, INK, bold=True))


def _draw_dice_row(throw: Throw, key: str, y: float) -> str:
    body = icon(f"seat-{throw.seat}", _LEFT + 15, y, 32)
    body += "".join(die(f"{key}-{n}", v, 214 + 54 * n, y, 50) for n, v in enumerate(throw.dice))
    count = len(throw.changes)
    columns = count if count <= 3 else max(3, (count + 1) // 2)
    for n, added in enumerate(throw.changes):
        row = 0 if count <= 3 else 32 * (n // columns) - 16
        x = 302 + n % columns * fan_step(columns, 166, 63)
        body += _draw_roll_bonus(added, f"{key}-added-{n}", round(x), y + row)
    total = circle(562, y, 29, INK, stroke(SEAT_COLOURS[throw.seat], 3))
    total += text(str(throw.total).replace("-", "−"), 562, y, 30, CHALK, bold=True)
    return body + keyed(f"{key}-total-{count}", total)


@memo(128)
def _draw_roll(roll: RollView, say: Say) -> Layers:
    card, name = BY_ID[roll.card], name_of(roll.card, say)
    if roll.kind == "challenge":
        title, rows = say("stage-tie"), (72, 140)
        body = ""
    else:
        title, rows = (f"{name} · {card.need}+" if roll.kind == "hero" else name), (74, 0)
        meaning = effect_text(roll.card, say) if roll.kind == "hero" else stakes_text(card, say)
        body = paragraph(meaning, _LEFT, 143, 18, 430, MUTED, "start")
    body += text(title, _LEFT, 22, 22, CHALK, anchor="start", serif=True)
    for side, throw in enumerate(roll.throws):
        body += _draw_dice_row(throw, f"roll-{roll.number}-{side}", rows[side])
    body += _draw_note(outcome_text(roll, say), 195, 21, _INKS.get(roll.outcome, "#ffb3a8"))
    label = " ".join(roll_lines(roll, say))
    shape = outline(146, 4, 450, STAGE_HEIGHT - 8)
    rolled = _draw_stage_card(roll.card, f"rolled-{roll.card}", say.common)
    return static_piece(f"card {roll.card}", *rolled), static_piece("roll", label, body, shape)


def _draw_offer(
    context: RenderContext[View], title: str, cards: Sequence[str]
) -> tuple[Layers, float]:
    spots, used = fit_cards(len(cards), 40, STAGE_HEIGHT, 120)
    body = [_draw_note(title, 21, 19, GOLD, 12)]
    taken = [player.leader for player in context.view.players]
    for n, (card, spot) in enumerate(zip(cards, spots, strict=True)):
        drawn = keyed(f"offer-{card}-{n}", spot.place(card_face(card, spot.width, context.say)))
        look = name_of(card, context.say), faded(drawn) if card in taken else drawn, spot.shape()
        actions = offer_actions(context.view, card)
        body.append(context.piece(f"offer {card} {n}", *look, ask=actions))
    return tuple(body), used


def _draw_goal_reminder(say: Say) -> str:
    signs = "".join(icon(f"class-{role}", 150 + 60 * n, 62, 50) for n, role in enumerate(CLASSES))
    return signs + paragraph(say("stage-idle"), 300, 146, 22, 520, CHALK)


def _draw_current_play(context: RenderContext[View]) -> Layers:
    view, say = context.view, context.say
    task, roll, played = view.task, view.roll, view.played
    if roll and roll.open:
        return _draw_roll(roll, say)
    if played:
        wearer = played.wearer and say("aimed-at", names=name_of(played.wearer, say))
        key = played.card if BY_ID[played.card].type == "hero" else "played"
        return _explain_card(context, played.card, played.seat, wearer or say("stage-played"), key)
    picked = context.picked.removeprefix("hand ")
    if task and picked in view.hand:
        return _explain_card(context, picked, task.seat, say("stage-pick"), "picked")
    if task and task.kind == "free-roll":
        hero = task.source
        odds = percent_chance(hero, find_hero(view, hero)[1].bonus, "success")
        note = say("hero-odds", need=BY_ID[hero].need, chance=odds)
        return _explain_card(context, hero, task.seat, note, "source", f"roll {hero}")
    last_rolled = roll.card if roll and roll.kind != "challenge" else ""
    if task and task.source and task.source != last_rolled:
        return _explain_card(context, task.source, task.seat, "", "source")
    return _draw_roll(roll, say) if roll else _draw_goal_reminder(say.common)


def draw_stage(context: RenderContext[View]) -> Part:
    task, say, used = context.view.task, context.say, 0.0
    if task and task.kind == "leader":
        body, used = _draw_offer(context, say("stage-leaders"), [IDS[card] for card in LEADERS])
    elif task and task.kind in _LAID_OUT and task.cards:
        title = say("on-offer") if task.rival is None else shortened(say.name(task.rival), 19, 300)
        body, used = _draw_offer(context, f"{name_of(task.source, say)} · {title}", task.cards)
    else:
        body = _draw_current_play(context)
    height = max(STAGE_HEIGHT, used)
    edge = GOLD if context.view.waiting else "#ffffff22"
    return Part("stage", PART, height, (mat(PART, height, edge), body), order=1)
