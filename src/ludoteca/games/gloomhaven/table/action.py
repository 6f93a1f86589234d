"""The panel that shows the ability in use, a monster's card or forecast, and the last attack."""

from ludoteca.games.gloomhaven.rules.effects import Action, without_effects
from ludoteca.games.gloomhaven.rules.map import NAMES
from ludoteca.games.gloomhaven.rules.monster_plans import Forecast, coming_card
from ludoteca.games.gloomhaven.rules.monsters import RANKS, SUMMON_CARD, stats_of
from ludoteca.games.gloomhaven.rules.script import ACTIONS, ability_at, ability_with_stats, ref_of
from ludoteca.games.gloomhaven.rules.view import Hit, Piece, View
from ludoteca.games.gloomhaven.table import faces
from ludoteca.games.gloomhaven.table.art import token_symbol
from ludoteca.games.gloomhaven.table.faces import WIDTH, Context, fit_text
from ludoteca.games.gloomhaven.text.effect_text import figure_name, stat_phrases
from ludoteca.games.gloomhaven.text.narrator import explain_forecast, figure_on_hex
from ludoteca.memo import memo
from ludoteca.scene.part_cache import cached_part
from ludoteca.scene.parts import Part, keyed
from ludoteca.scene.shapes import CHALK, GOLD, MUTED, faded, icon, mat, paragraph, text
from ludoteca.text import Say

HEIGHT = 164
_ABILITY_BOX = (96, 36, 496, 62)


def _action_with_stats(card: int, kind: str, rank: str, level: int) -> Action:
    """Return a monster's card with the monster's own statistics counted in."""
    action = ACTIONS[card, 0]
    refs = (ref_of(card, 0, n) for n in range(len(action.abilities)))
    whole = (ability_with_stats(ref, 0, kind, RANKS.index(rank), level) for ref in refs)
    abilities = (a._replace(tags=a.tags - {"relative"}, more_range=0) for a in whole if a.targets)
    return action._replace(abilities=tuple(abilities))


def _draw_figure_heading(piece: Piece, say: Say) -> str:
    name, kind, rank = piece.name, piece.kind, piece.rank
    title = figure_name(name, say) + (f" · {say(f'rank-{rank}')}" if rank != "normal" else "")
    return icon(token_symbol(kind, rank), 52, 54, 84) + fit_text(title, 344, 22, 23, 470, GOLD)


@memo(128)
def _draw_attack_result(hit: Hit, n: int, say: Say) -> str:
    y, x = HEIGHT - 32, 122
    body = icon("attack", 30, y, 30) + text(hit.value, 62, y, 26, CHALK, bold=True)
    spent = list(hit.used)
    for card in hit.drawn[-4:]:
        drawn = faces.draw_modifier_card(card, x, y)
        body += drawn if card in spent else faded(drawn)
        if card in spent:
            spent.remove(card)
        x += 60
    if hit.shield:
        body += icon("shield", x - 8, y, 28)
        body += text(f"−{hit.shield}", x + 28, y, 23, CHALK, bold=True)
        x += 80
    body += text(f"= {hit.damage}", x - 20, y, 28, "#ff9d8a", bold=True, anchor="start")
    body += fit_text(figure_name(hit.target, say), WIDTH - 56, y, 19, WIDTH - x - 112, CHALK, "end")
    body += icon(token_symbol(hit.target.partition(" ")[0]), WIDTH - 30, y, 44)
    return keyed(f"blow-{hit.attacker}-{n}", body)


def forecast_lines(view: View, piece: Piece, forecast: Forecast | None, say: Say) -> list[str]:
    if not forecast:
        return [say("why-idle")]

    def enemy(cell: int) -> str:
        found = figure_on_hex(view, NAMES[cell])
        return figure_name(found.name, say) if found else NAMES[cell]

    return explain_forecast(forecast, enemy, NAMES.__getitem__, say)


def draw_forecast_panel(
    context: Context, piece: Piece, forecast: Forecast | None, order: int
) -> Part:
    view, say = context.view, context.say.common
    card = coming_card(view, piece)
    stats = stats_of(piece.kind, RANKS.index(piece.rank), view.monster_level)
    words = forecast_lines(view, piece, forecast, say)
    if card == SUMMON_CARD:
        line = stat_phrases(stats._replace(health=piece.most), say)
        shown = faces.typeset([line], _ABILITY_BOX, 22, CHALK, in_full=True)
        words = [say("why-guess")] * (piece.owner < 0) + words
    else:
        action = _action_with_stats(card, piece.kind, piece.rank, view.monster_level)
        shown = faces.draw_action_text(action, _ABILITY_BOX, CHALK, say)
    story = " ".join(words)
    height = 112 + 23 * (len(story) // 48 + 1)
    body = mat(WIDTH, height, GOLD) + _draw_figure_heading(piece, say) + shown
    body += paragraph(story, 14, (height + 100) / 2, 19, 575, CHALK, "start")
    return Part("stage", WIDTH, height, body, order)


@cached_part
def draw_action_panel(context: Context, order: int, *, resting: list[bool]) -> Part:
    """Draw the ability in use and the last attack. `resting` has a flag for each character."""
    view, say = context.view, context.say.common
    task, dungeon = view.task, view.dungeon
    assert dungeon
    name = task.figure if task and task.ref else dungeon.turn
    piece, body = next((p for p in dungeon.figures if p.name == name), None), [mat(WIDTH, HEIGHT)]
    card = next((slot.card for slot in dungeon.order if piece and slot.group == piece.kind), 0)
    action = None
    if piece and piece.id >= len(resting) and name == dungeon.turn:
        action = _action_with_stats(card or SUMMON_CARD, piece.kind, piece.rank, view.monster_level)
    elif task and task.ref:
        ability = without_effects(ability_at(task.ref, task.boosts), task.waived)
        unpaid = tuple(c for n, c in enumerate(ability.clauses) if not task.boosts >> n & 1)
        action = Action((ability._replace(clauses=unpaid),))
    if piece:
        body.append(_draw_figure_heading(piece, say))
    if action:
        body.append(faces.draw_action_text(action, _ABILITY_BOX, CHALK, say))
    else:
        is_resting = piece and piece.id < len(resting) and resting[piece.id]
        is_playing = task and task.kind == "turn"
        hint = say("resting" if is_resting else "plain-help" if is_playing else "study-help")
        body.append(paragraph(hint, 344 if piece else 300, 68, 18, 480, MUTED))
    if dungeon.hits:
        body.append(_draw_attack_result(dungeon.hits[-1], len(dungeon.hits), say))
    elif task and task.shots:
        body.append(paragraph(say("shots-help"), WIDTH / 2, HEIGHT - 30, 18, 570, MUTED))
    return Part("stage", WIDTH, HEIGHT, tuple(body), order)
