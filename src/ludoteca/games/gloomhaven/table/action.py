"""What the figure whose turn it is plays: a character's cards, or a monster's card and attack."""

from ludoteca.games.gloomhaven.rules.effects import Action
from ludoteca.games.gloomhaven.rules.monsters import RANKS, SUMMON_CARD
from ludoteca.games.gloomhaven.rules.script import ACTIONS, ability_at, ability_with_stats, ref_of
from ludoteca.games.gloomhaven.rules.view import Hit, Piece, View
from ludoteca.games.gloomhaven.table import faces
from ludoteca.games.gloomhaven.table.art import token_symbol
from ludoteca.games.gloomhaven.table.faces import LARGE_HEIGHT, WIDTH
from ludoteca.games.gloomhaven.table.hand import played_zone
from ludoteca.games.gloomhaven.text.effect_text import action_lines, figure_name
from ludoteca.scene.face import Drawing, boxed, face
from ludoteca.scene.model import Node, Zone
from ludoteca.scene.shapes import CHALK, GOLD, icon, mat, moved, paragraph, text
from ludoteca.text import Say

_SUM_HEIGHT = 40


def _action_with_stats(card: int, piece: Piece, level: int) -> Action:
    """Return a monster's card with the monster's own statistics counted in."""
    action, rank = ACTIONS[card, 0], RANKS.index(piece.rank)
    refs = (ref_of(card, 0, n) for n in range(len(action.abilities)))
    whole = (ability_with_stats(ref, 0, piece.kind, rank, level) for ref in refs)
    abilities = (a._replace(tags=a.tags - {"relative"}, more_range=0) for a in whole if a.targets)
    return action._replace(abilities=tuple(abilities))


@face
def _panel(name: str, rank: str, action: Action | None, words: str, say: Say) -> Drawing:
    heading = figure_name(name, say) + (f" · {say(f'rank-{rank}')}" if rank != "normal" else "")
    body = mat(WIDTH, LARGE_HEIGHT) + icon(token_symbol(name.partition(" ")[0], rank), 40, 48, 68)
    body += faces.title(heading, 82, 18, 17, 262, GOLD) + paragraph(
        words, 82, 62, 13, 262, CHALK, "start"
    )
    if action:
        body += faces.typeset(action_lines(action, say), (80, 30, 266, 66), 16, CHALK)
    return boxed(WIDTH, LARGE_HEIGHT, body)


@face
def _attack_sum(hit: Hit) -> Drawing:
    cards, y = faces.modifiers(hit.drawn[-3:], hit.used).drawing, _SUM_HEIGHT / 2
    body = icon("attack", 20, y, 24) + text(hit.value, 46, y, 20, CHALK, bold=True)
    body += moved(cards.markup, 64 + cards.width * 0.35, y, 0.7)
    x = 70 + cards.width * 0.7
    if hit.shield:
        body += icon("shield", x + 12, y, 22) + text(
            f"−{hit.shield}", x + 37, y, 18, CHALK, bold=True
        )
        x += 56
    body += text(f"= {hit.damage}", x, y, 22, "#ff9d8a", bold=True, anchor="start")
    body += icon(token_symbol(hit.target.partition(" ")[0]), x + 76, y, 34)
    return boxed(x + 96, _SUM_HEIGHT, body)


def last_attack_zone(view: View, role: str, say: Say) -> list[Zone]:
    """Return only the attack's sum, for its target, whose cards need the rest of the dock."""
    assert view.dungeon
    hits = [hit for hit in view.dungeon.hits[-1:] if hit.target == role]
    nodes = [Node("sum", _attack_sum(hit), motion="flip") for hit in hits]
    return [Zone("stage", say("part-stage"), "hand", nodes)] if nodes else []


def action_zones(view: View, say: Say) -> list[Zone]:
    dungeon, task = view.dungeon, view.task
    assert dungeon
    piece = next((piece for piece in dungeon.figures if piece.name == dungeon.turn), None)
    if not piece or view.phase == "over":
        return []
    action, words = None, ""
    if piece.id >= len(view.characters):
        card = next((slot.card for slot in dungeon.order if slot.group == piece.kind), 0)
        action = _action_with_stats(card or SUMMON_CARD, piece, view.monster_level)
    elif (each := view.characters[piece.id]).cards:
        return [played_zone(each, task.playing if task else "", say)]
    elif task and task.ref:
        action = Action((ability_at(task.ref, task.boosts),))
    else:
        words = say("resting" if each.resting else "both-played")
    sums = tuple(
        Node("sum", _attack_sum(hit), WIDTH / 2, LARGE_HEIGHT - 24, motion="flip")
        for hit in dungeon.hits[-1:]
        if hit.attacker == piece.name
    )
    panel = Node("acting", _panel(piece.name, piece.rank, action, words, say), children=sums)
    return [Zone("stage", say("part-stage"), "hand", [panel])]
