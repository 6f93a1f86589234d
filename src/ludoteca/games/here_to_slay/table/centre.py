"""The middle of the table: the monsters, the deck and the discards."""

from ludoteca.games.here_to_slay.rules.components import MONSTERS_FACE_UP
from ludoteca.games.here_to_slay.rules.odds import percent_chance
from ludoteca.games.here_to_slay.rules.view import View
from ludoteca.games.here_to_slay.table.art import HEIGHT, WIDTH
from ludoteca.games.here_to_slay.table.faces import ASPECT, PART, Appearance, Spot, card_face
from ludoteca.games.here_to_slay.text.narrator import name_of
from ludoteca.memo import memo
from ludoteca.scene.parts import Part, RenderContext, keyed, static_piece
from ludoteca.scene.shapes import CHALK, INK, MUTED, faded, icon, mat, rect, stroke, text, use
from ludoteca.text import Say

MONSTERS_HEIGHT = 236
_EMPTY = rect(1, 1, WIDTH - 2, HEIGHT - 2, "#00000030", 10, stroke("#ffffff40", 3))
_BACK = use("back", 0, 0, WIDTH, HEIGHT)
_MONSTER_BACK = use("monster-back", 0, 0, WIDTH, HEIGHT)
_MONSTERS = [Spot(8 + 144 * n, 8, 138) for n in range(MONSTERS_FACE_UP)]


@memo(512)
def _draw_monster(name: str, spot: Spot, bonus: int, say: Say) -> Appearance:
    body = keyed(name, spot.place(card_face(name, spot.width, say)), origin="monster-deck")
    odds = ("penalty", "skull", 13, "#ffb3a8"), ("slain", "trophy", 82, "#b6f0c0")
    for outcome, sign, x, ink in odds:
        body += icon(sign, spot.x + x, 217, 22)
        words = f"{percent_chance(name, bonus, outcome)}%"
        body += text(words, spot.x + x + 11, 217, 18, ink, anchor="start")
    return name_of(name, say), body, spot.shape()


def _draw_pile(name: str, top: str, count: int, spot: Spot, say: Say) -> Appearance:
    body = keyed(name, spot.place(top if count else _EMPTY))
    x, y = spot.x + spot.width / 2, round(spot.y + spot.width * ASPECT - 15)
    body += rect(x - 23, y - 12, 46, 24, INK, 12) + text(count, x, y, 18, CHALK, bold=True)
    return f"{say(name)}: {count}", body, spot.shape()


@memo(256)
def _draw_deck(known: tuple[str, ...], count: int, say: Say) -> Appearance:
    top = card_face(known[0], 72, say) + icon("eye", 60, 84, 70) if known else _BACK
    return _draw_pile("deck", top, count, Spot(444, 8, 72), say)


@memo(256)
def _draw_discards(last: tuple[str, ...], count: int, say: Say) -> str:
    top = card_face(last[0], 72, say) if last else ""
    return static_piece("discards", *_draw_pile("discards", top, count, Spot(522, 8, 72), say))


@memo(64)
def _draw_captions_and_monster_deck(count: int, say: Say) -> str:
    pile = _draw_pile("monster-deck", _MONSTER_BACK, count, Spot(448, 139, 64), say)
    return (
        text(say("deck"), 478, 122, 17, MUTED)
        + text(say("discards-short"), 556, 122, 17, MUTED)
        + static_piece("monster-deck", *pile)
    )


def draw_monsters(context: RenderContext[View]) -> Part:
    view, say = context.view, context.say.common
    bonus = view.players[view.active if context.seat is None else context.seat].attack_bonus
    monsters = [
        context.piece(
            f"monster {name}", *_draw_monster(name, spot, bonus, say), ask=[f"attack {name}"]
        )
        for name, spot in zip(view.monsters, _MONSTERS, strict=False)
    ]
    for spot in _MONSTERS[len(monsters) :]:
        monsters.append(spot.place(_EMPTY if view.turn else faded(_MONSTER_BACK)))
    body = (
        mat(PART, MONSTERS_HEIGHT),
        *monsters,
        context.piece("deck", *_draw_deck(view.deck_top[:1], view.deck, say), do="draw"),
        _draw_discards(view.discards[-1:], len(view.discards), say),
        _draw_captions_and_monster_deck(view.monster_deck, say),
    )
    return Part("monsters", PART, MONSTERS_HEIGHT, body, order=0)
