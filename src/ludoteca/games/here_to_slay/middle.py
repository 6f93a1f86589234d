"""The middle of the table, and the viewer's hand."""

from collections import Counter

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, keyed, outline
from ludoteca.drawing.shapes import (
    CHALK,
    GOLD,
    INK,
    MUTED,
    badge,
    circle,
    faded,
    icon,
    mat,
    paragraph,
    rect,
    stroke,
    text,
    use,
)
from ludoteca.games.here_to_slay.art import HEIGHT, WIDTH
from ludoteca.games.here_to_slay.components import (
    BY_ID,
    CARDS,
    IDS,
    LEADERS,
    MONSTERS_FACE_UP,
    POINTS,
)
from ludoteca.games.here_to_slay.faces import PART, TALL, Spot, face, spread, tray
from ludoteca.games.here_to_slay.narration import does, name_of
from ludoteca.games.here_to_slay.odds import chance
from ludoteca.games.here_to_slay.sheets import hand_actions
from ludoteca.games.here_to_slay.view import View
from ludoteca.words import Say

MONSTERS_HEIGHT, HAND_HEIGHT = 236, 376
_EMPTY = rect(1, 1, WIDTH - 2, HEIGHT - 2, "#00000030", 10, stroke("#ffffff40", 3))
_BACK = use("back", 0, 0, WIDTH, HEIGHT)


def _monster(glance: Glance[View], name: str, spot: Spot) -> str:
    view, say = glance.view, glance.say
    bonus = view.players[view.active if glance.seat is None else glance.seat].attack_bonus
    body = keyed(name, spot.place(face(name, spot.width, say)), origin="monster-deck")
    for outcome, sign, x, ink in (
        ("penalty", "skull", 13, "#ffb3a8"),
        ("slain", "trophy", 82, "#b6f0c0"),
    ):
        body += icon(sign, spot.x + x, 217, 22)
        words = f"{chance(name, bonus, outcome)}%"
        body += text(words, spot.x + x + 11, 217, 18, ink, anchor="start")
    label = name_of(name, say)
    return glance.piece(f"monster {name}", label, body, spot.shape(), ask=[f"attack {name}"])


def _pile(glance: Glance[View], name: str, top: str, count: int, spot: Spot, do: str = "") -> str:
    body = keyed(name, spot.place(top if count else _EMPTY))
    x, y = spot.x + spot.width / 2, round(spot.y + spot.width * TALL - 15)
    body += rect(x - 23, y - 12, 46, 24, INK, 12) + text(count, x, y, 18, CHALK, bold=True)
    return glance.piece(name, f"{glance.say(name)}: {count}", body, spot.shape(), do=do)


@recalled
def draw_monsters(glance: Glance[View], order: int) -> Part:
    view, say = glance.view, glance.say
    body, monster_back = mat(PART, MONSTERS_HEIGHT), use("monster-back", 0, 0, WIDTH, HEIGHT)
    for n in range(MONSTERS_FACE_UP):
        spot = Spot(8 + 144 * n, 8, 138)
        if n < len(view.monsters):
            body += _monster(glance, view.monsters[n], spot)
        else:
            body += spot.place(_EMPTY if view.turn else faded(monster_back))
    top = face(view.deck_top[0], 72, say) + icon("eye", 60, 84, 70) if view.deck_top else _BACK
    body += _pile(glance, "deck", top, view.deck, Spot(444, 8, 72), "draw")
    top = face(view.discards[-1], 72, say) if view.discards else ""
    body += _pile(glance, "discards", top, len(view.discards), Spot(522, 8, 72))
    body += text(say("deck"), 478, 122, 17, MUTED) + text(
        say("discards-short"), 556, 122, 17, MUTED
    )
    body += _pile(glance, "monster-deck", monster_back, view.monster_deck, Spot(448, 139, 64))
    return Part("monsters", PART, MONSTERS_HEIGHT, body, order)


def _points(glance: Glance[View]) -> str:
    view, say = glance.view, glance.say
    body = icon(f"seat-{view.active}", 28, 33, 34)
    body += text(say("points-short"), 52, 33, 20, CHALK, anchor="start")
    for n in range(max(view.points, POINTS + ("mega-slime" in view.players[view.active].slain))):
        x = 178 + 48 * n
        body += circle(x, 33, 20, "#00000040", stroke("#ffffff40"))
        if n < view.points:
            body += keyed(
                f"point-{n}",
                circle(x, 33, 20, "#5b35b0", stroke(GOLD, 3)) + icon("point", x, 33, 36),
            )
    return glance.piece("points", f"{say('points')}: {view.points}", body, outline(4, 2, 350, 62))


def _redraw(glance: Glance[View]) -> str:
    words = glance.say("redraw")
    body = rect(412, 7, 180, 52, "#ffffff14", 10) + text(words, 422, 33, 20, CHALK, anchor="start")
    body += "".join(icon("point", 536 + 18 * n, 33, 30) for n in range(POINTS))
    return glance.piece("redraw", words, body, outline(412, 4, 180, 58, 10), ask=["redraw"])


def _skills(say: Say) -> str:
    """What each leader does, where the hand will be once they are chosen."""
    return "".join(
        icon(f"class-{CARDS[leader].role}", 36, 38 + 60 * n, 46)
        + paragraph(does(IDS[leader], say), 72, 38 + 60 * n, 19, 515, CHALK, "start")
        for n, leader in enumerate(LEADERS)
    )


@recalled
def draw_hand(glance: Glance[View], order: int) -> Part:
    if not glance.view.turn:
        return Part("hand", PART, HAND_HEIGHT, mat(PART, HAND_HEIGHT) + _skills(glance.say), order)
    say, held = glance.say, Counter(glance.view.hand)
    spots, used = spread(len(held), 68, HAND_HEIGHT, 141)
    height = max(HAND_HEIGHT, used)
    body = tray(height) + _points(glance) + ("" if glance.seat is None else _redraw(glance))
    if not held:
        body += text(
            say("hand-hidden" if glance.seat is None else "hand-empty"), 300, 110, 20, MUTED
        )
    for (card, copies), home in zip(held.items(), spots, strict=False):
        name = f"hand {card}"
        spot = home._replace(y=home.y - 8) if glance.picked == name else home
        drawn = face(card, spot.width, say)
        if copies > 1:
            drawn += badge(f"×{copies}", 96, 104, 19)
        key = card if BY_ID[card].type == "hero" else f"held-{card}"
        actions = hand_actions(glance, card)
        wearers = [action for action in actions if action.startswith("equip")]
        body += glance.piece(
            name,
            name_of(card, say),
            keyed(key, spot.place(drawn), kind=card, origin="deck"),
            spot.shape(),
            ask=() if wearers else actions,
            pick=wearers,
        )
    return Part("hand", PART, height, body, order, used=used if held else 150)
