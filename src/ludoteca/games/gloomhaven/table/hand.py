"""A character's cards: those that the decision is about are in sight, and the rest are aside."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import ceil

from msgspec.structs import replace

from ludoteca.games.gloomhaven.rules.campaign import card_pool
from ludoteca.games.gloomhaven.rules.cards import CARDS, IDS
from ludoteca.games.gloomhaven.rules.script import ability_at
from ludoteca.games.gloomhaven.rules.turn import PLAYS
from ludoteca.games.gloomhaven.rules.view import Character, View
from ludoteca.games.gloomhaven.table import faces
from ludoteca.games.gloomhaven.table.faces import (
    HALF_HEIGHT,
    HALF_WIDTH,
    HEAD,
    PLAIN_WIDTH,
    WIDTH,
    Context,
)
from ludoteca.games.gloomhaven.table.players import character_node, kit_nodes, tile
from ludoteca.games.gloomhaven.text.narrator import card_name
from ludoteca.scene.face import Drawing, boxed, face
from ludoteca.scene.model import Node, Zone
from ludoteca.scene.shapes import CHALK, paragraph, rect, text_width
from ludoteca.text import Say

# Ways to do an action differently, which have no piece of their own.
VARIANTS = ("waive ", "singly", "attack ", "stay")
_NARROW, _WIDE, _HEIGHT, _GAP = 85, 114, 78, 4
_CHOOSES_FROM_PILES = ("discard", "recover", "suffer", "lose-another", "long-rest", "short-rest")


def sort_by_initiative(cards: Iterable[int]) -> list[int]:
    return sorted(cards, key=lambda card: CARDS[card].initiative)


def _card_nodes(cards: Collection[int], say: Say) -> list[Node]:
    """Return cards in order of initiative, as wide as they can be without taking another line."""
    width = _WIDE if ceil(len(cards) / 3) == ceil(len(cards) / 4) else _NARROW
    return [
        Node(f"card {IDS[card]}", faces.card(card, width, _HEIGHT, say))
        for card in sort_by_initiative(cards)
    ]


def played_zone(each: Character, playing: str, say: Say) -> Zone:
    """Return this round's cards, with each half and its default action as nodes."""
    nodes = []
    for card in each.cards:
        halves = []
        for half, plays in enumerate(PLAYS[card]):
            y = HEAD + 1 + HALF_HEIGHT * (half + 0.5)
            is_spent = bool(each.halves >> half & 1) or IDS[card] in playing
            for play, x in zip(
                plays, (PLAIN_WIDTH + 4 + HALF_WIDTH / 2, 2 + PLAIN_WIDTH / 2), strict=True
            ):
                drawn = faces.card_half(card, half, play != plays[0], play == playing, say)
                halves.append(
                    Node(f"half {play}", drawn, x, y, is_dim=is_spent and play != playing)
                )
        nodes.append(
            Node(f"card {IDS[card]}", faces.played_card(card, say), children=tuple(halves))
        )
    return Zone("cards", say("part-cards"), "hand", nodes)


def character_zone(view: View, n: int, say: Say, shown: Collection[str] = ()) -> Zone:
    """Return what a touch on the character's seat opens, without the nodes in `shown`."""
    each, dungeon = view.characters[n], view.dungeon
    assert dungeon
    nodes = [character_node(view, n, say), *kit_nodes(each, n, say)]
    if dungeon.turn != each.sheet.role:
        nodes += _card_nodes(each.cards, say)
    nodes = [node for node in nodes if node.id not in shown]
    return Zone(f"character-{n}", say(f"kind-{each.sheet.role}"), "aside", nodes, seat=each.seat)


def _on_stage(name: str, title: str, nodes: Sequence[Node]) -> Zone:
    """Return cards in a zone that is as wide as a phone, however wide the board beside it is."""
    step = nodes[0].face.drawing.width + _GAP if nodes else WIDTH
    columns, pitch = int((WIDTH + _GAP) // step), _HEIGHT + _GAP
    placed = [
        replace(node, x=step * (n % columns + 0.5) - _GAP / 2, y=pitch * (n // columns + 0.5))
        for n, node in enumerate(nodes)
    ]
    size = WIDTH, pitch * ceil(len(nodes) / columns)
    return Zone(name, title, "stage", placed, "free", size, has_heading=True)


def _card_zones(view: View, n: int, say: Say) -> Iterator[Zone]:
    """Yield the zones of the cards that the character is choosing among, or is about to play."""
    each, task, dungeon = view.characters[n], view.task, view.dungeon
    assert dungeon
    kind = task.kind if task and task.hero == n else each.asked
    if kind in ("pack", "leave"):
        reserve = [card for card in card_pool(each.sheet) if card not in each.hand]
        yield Zone("stage", say("part-stage"), "supply", ())
        yield _on_stage("cards", say("pile-hand"), _card_nodes(each.hand, say))
        yield _on_stage("piles", say("pile-reserve"), _card_nodes(reserve, say))
    elif kind == "choose":
        yield Zone("cards", say("pile-hand"), "hand", _card_nodes(each.hand, say))
    elif task and kind in _CHOOSES_FROM_PILES:
        cards = each.hand * (kind in ("discard", "suffer")) + each.discard * (kind != "discard")
        if kind == "recover" and "from-lost" in ability_at(task.ref).tags:
            cards = each.lost
        nodes = _card_nodes((task.amount,) if kind == "short-rest" else cards, say)
        # Damage is mostly just taken, so the cards that could stop it leave the board in sight.
        if kind == "suffer" and len(cards) > 4:
            nodes = [
                Node(f"card {IDS[card]}", tile(f"card-{IDS[card]}", "", card_name(card, say)))
                for card in cards
            ]
        yield Zone("piles", say("part-piles"), "hand", nodes)
        yield from (Zone(name, say(f"part-{name}"), "hand", ()) for name in ("cards", "stage"))
    elif each.cards and not dungeon.turn:
        yield played_zone(each, "", say)


@face
def _variant(words: str) -> Drawing:
    width = min(150, max(52, text_width(words, 12) + 10))
    body = rect(0, 0, width, 40, "#ffffff1c", 9) + paragraph(words, width / 2, 20, 12, width, CHALK)
    return boxed(width, 40, body, label=words)


def own_zones(context: Context, n: int) -> list[Zone]:
    """Return the zones of the character that the seat is deciding for, or else watching."""
    view, say = context.view, context.say.common
    each, zones = view.characters[n], [*_card_zones(view, n, say)]
    if each.asked not in ("choose", "goal") and view.phase != "over":
        kit = kit_nodes(each, n, say)
        if view.dungeon and view.dungeon.modifiers:
            horde = tile("deck-horde", len(view.dungeon.modifiers), say("pile-horde"))
            kit.append(Node("deck -1", horde))
        variants = [action for action in context.actions if action.startswith(VARIANTS)]
        kit += [Node(f"variant {action}", _variant(context.label(action))) for action in variants]
        zones.append(Zone("kit", say("part-kit"), "hand", kit))
    shown = {node.id for zone in zones for node in zone.nodes}
    zones.append(character_zone(view, n, say, shown))
    shown.update(f"card {IDS[card]}" for card in each.cards)
    for pile in ("hand", "discard", "lost") if view.round else ("hand",):
        if cards := [card for card in getattr(each, pile) if f"card {IDS[card]}" not in shown]:
            zones.append(
                Zone(pile, say(f"pile-{pile}"), "aside", _card_nodes(cards, say), seat=each.seat)
            )
    return zones
