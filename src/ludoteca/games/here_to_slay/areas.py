"""A player's party: leader, slain monsters and heroes, under a line of classes and cards."""

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, backdrop, keyed, outline
from ludoteca.drawing.shapes import CHALK, INK, circle, faded, icon, rect, stroke, text
from ludoteca.games.here_to_slay.art import colours_of
from ludoteca.games.here_to_slay.components import BY_ID, CLASSES
from ludoteca.games.here_to_slay.faces import PART, Spot, clipped, face, spread, tray
from ludoteca.games.here_to_slay.figures import SEAT_COLOURS
from ludoteca.games.here_to_slay.narration import name_of
from ludoteca.games.here_to_slay.odds import chance
from ludoteca.games.here_to_slay.sheets import hero_actions, pull_actions
from ludoteca.games.here_to_slay.view import Hero, Player, View

_TOP = 37
# The seats and the heroes that an effect is aimed at.
Aimed = list[int | str]


def _header(glance: Glance[View], seat: int, player: Player, aimed: Aimed) -> str:
    body = icon(f"seat-{seat}", 22, 19, 28)
    name = clipped(glance.say.name(seat), 12)
    body += text(name, 42, 19, 19, SEAT_COLOURS[seat], anchor="start", bold=True)
    for n, role in enumerate(CLASSES):
        sign = icon(f"class-{role}", 218 + 31 * n, 19, 29)
        body += sign if role in player.classes else faded(sign, 0.16)
    signs = [f"picture-{card}" for card in player.lasting][-3:]
    if seat in aimed:
        signs = [*signs[-2:], "aim"]
    for n, sign in enumerate(signs):
        body += circle(408 + 28 * n, 19, 13, CHALK) + icon(sign, 408 + 28 * n, 19, 24)
    if player.known:
        body += circle(494, 19, 13, CHALK) + icon("eye", 494, 19, 26)
        body += text(len(player.known), 510, 19, 18, CHALK, anchor="start")
    return (
        body + icon("cards", 550, 19, 28) + text(player.cards, 566, 19, 19, CHALK, anchor="start")
    )


def _hero(glance: Glance[View], seat: int, hero: Hero, spot: Spot, aimed: Aimed) -> str:
    view = glance.view
    drawn = face(hero.id, spot.width, glance.say)
    if seat == view.active and hero.id in view.used:
        drawn += rect(1, 1, 118, 166, "#00000066", 10) + icon("die-6", 60, 62, 40)
    elif f"roll {hero.id}" in glance.actions:
        odds = f"{chance(hero.id, hero.bonus, 'success')}%"
        drawn += rect(68, 36, 48, 21, "#fffaf0", 6, stroke(INK)) + text(odds, 92, 47, 16, bold=True)
    if hero.item:
        frame, tint = colours_of(BY_ID[hero.item])
        drawn += rect(0, 66, 38, 40, tint, 8, stroke(frame, 4))
        drawn += icon(f"picture-{hero.item}", 19, 86, 36) + icon(f"class-{hero.role}", 23, 23, 40)
    if hero.id in aimed:
        drawn += icon("aim", 60, 76, 84)
    return keyed(hero.id, spot.place(drawn))


def _cards(
    glance: Glance[View], seat: int, player: Player, spots: list[Spot], aimed: Aimed, inert: bool
) -> str:
    say, body = glance.say, ""
    for card in filter(None, (player.leader, *player.slain)):
        spot = spots.pop(0)
        drawn = keyed(card, spot.place(face(card, spot.width, say)))
        ask = pull_actions(glance) if card == "shadow-claw" else ()
        label = name_of(card, say)
        body += (
            drawn if inert else glance.piece(f"card {card}", label, drawn, spot.shape(), ask=ask)
        )
    item = glance.picked.removeprefix("hand ")
    for hero, spot in zip(player.heroes, spots, strict=False):
        drawn = _hero(glance, seat, hero, spot, aimed)
        if not inert:
            drawn = glance.piece(
                f"hero {hero.id}",
                name_of(hero.id, say),
                drawn,
                spot.shape(),
                do=f"equip {item} {hero.id}" if item else f"target {hero.id}",
                ask=() if item else hero_actions(glance.view, hero.id),
            )
        body += drawn
    return body


def draw_party(glance: Glance[View], seat: int, room: float, order: int) -> Part:
    view, player = glance.view, glance.view.players[seat]
    roll, aimed = view.roll, list[int | str]()
    if roll and roll.open:
        aimed += [*roll.rivals, *roll.heroes]
    if view.played:
        aimed.append(view.played.wearer)
    own = {seat, *[hero.id for hero in player.heroes]} if aimed else ()
    party = _party(glance, seat, room, player=player, aimed=[aim for aim in aimed if aim in own])
    return party._replace(order=order)


@recalled
def _party(glance: Glance[View], seat: int, room: float, *, player: Player, aimed: Aimed) -> Part:
    view = glance.view
    spots, used = spread(
        1 + len(player.slain) + len(player.heroes), _TOP, room, 141 if room > 400 else 112
    )
    height = max(room, used)
    colour, is_active = SEAT_COLOURS[seat], seat == view.active and view.turn
    edge = colour if is_active else f"{colour}40"
    band = rect(3, 3, PART - 6, 32, colour + ("40" if is_active else "18"), 10)
    # While a rival is being chosen, the whole party is one thing to touch.
    choice = f"choose {seat}"
    inert = choice in glance.actions
    cards = _cards(glance, seat, player, list(spots), aimed, inert)
    whole = glance.piece(
        f"party {seat}",
        glance.say.name(seat),
        tray(height, edge) + band + _header(glance, seat, player, aimed),
        outline(2, 2, PART - 4, used - 3, 12),
        do=choice,
    )
    body = whole + (backdrop(cards) if inert else cards)
    return Part(f"party-{seat}", PART, height, body, used=used if player.leader else _TOP + 4)
