"""A player's party: a header line, then the leader, slain monsters and heroes."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from ludoteca.games.here_to_slay.rules.components import BY_ID, CLASSES
from ludoteca.games.here_to_slay.rules.odds import percent_chance
from ludoteca.games.here_to_slay.rules.view import Hero, Player, View
from ludoteca.games.here_to_slay.table.art import colours_of
from ludoteca.games.here_to_slay.table.choices import hero_actions, pull_actions
from ludoteca.games.here_to_slay.table.faces import (
    PART,
    Appearance,
    Spot,
    card_face,
    desktop_mat,
    fit_cards,
)
from ludoteca.games.here_to_slay.table.icons import SEAT_COLOURS
from ludoteca.games.here_to_slay.text.narrator import name_of
from ludoteca.memo import memo
from ludoteca.scene.parts import (
    Layers,
    Part,
    RenderContext,
    backdrop_layers,
    keyed,
    outline,
    static_piece,
)
from ludoteca.scene.shapes import CHALK, INK, circle, faded, icon, rect, shortened, stroke, text
from ludoteca.text import Say

_TOP = 37
# The seats and the heroes that an effect is aimed at.
Aimed = tuple[int | str, ...]


class _PartyDrawing(NamedTuple):
    height: float
    used: float
    # The body for when nothing can be touched; the other fields are for when something can.
    static_body: Layers
    whole: Appearance
    trophies: Mapping[str, Appearance]
    heroes: Mapping[str, Appearance]


def _draw_header(seat: int, name: str, player: Player, is_aimed_at: bool) -> str:
    body = icon(f"seat-{seat}", 22, 19, 28)
    name = shortened(name, 19, 145)
    body += text(name, 42, 19, 19, SEAT_COLOURS[seat], anchor="start", bold=True)
    for n, role in enumerate(CLASSES):
        sign = icon(f"class-{role}", 218 + 31 * n, 19, 29)
        body += sign if role in player.classes else faded(sign, 0.16)
    signs = [f"picture-{card}" for card in player.lasting][-3:]
    if is_aimed_at:
        signs = [*signs[-2:], "aim"]
    for n, sign in enumerate(signs):
        body += circle(408 + 28 * n, 19, 13, CHALK) + icon(sign, 408 + 28 * n, 19, 24)
    if player.known:
        body += circle(494, 19, 13, CHALK) + icon("eye", 494, 19, 26)
        body += text(len(player.known), 510, 19, 18, CHALK, anchor="start")
    body += icon("cards", 550, 19, 28)
    return body + text(player.cards, 566, 19, 19, CHALK, anchor="start")


@memo(512)
def _draw_hero(
    hero: Hero, spot: Spot, is_used: bool, can_roll: bool, is_aimed_at: bool, say: Say
) -> Appearance:
    drawn = card_face(hero.id, spot.width, say)
    if is_used:
        drawn += rect(1, 1, 118, 166, "#00000066", 10) + icon("die-6", 60, 62, 40)
    elif can_roll:
        odds = f"{percent_chance(hero.id, hero.bonus, 'success')}%"
        drawn += rect(68, 36, 48, 21, "#fffaf0", 6, stroke(INK)) + text(odds, 92, 47, 16, bold=True)
    if hero.item:
        frame, tint = colours_of(BY_ID[hero.item])
        drawn += rect(0, 66, 38, 40, tint, 8, stroke(frame, 4))
        drawn += icon(f"picture-{hero.item}", 19, 86, 36) + icon(f"class-{hero.role}", 23, 23, 40)
    if is_aimed_at:
        drawn += icon("aim", 60, 76, 84)
    return name_of(hero.id, say), keyed(hero.id, spot.place(drawn)), spot.shape()


def _draw_card(card: str, spot: Spot, say: Say) -> Appearance:
    drawn = spot.place(card_face(card, spot.width, say))
    return name_of(card, say), keyed(card, drawn), spot.shape()


@memo(512)
def _lay_out_party(
    seat: int,
    name: str,
    room: float,
    player: Player,
    is_active: bool,
    rolled: tuple[str, ...],
    rollable: tuple[str, ...],
    aimed: Aimed,
    say: Say,
) -> _PartyDrawing:
    count = 1 + len(player.slain) + len(player.heroes)
    spots, used = fit_cards(count, _TOP, room, 141 if room > 400 else 112)
    height, colour, free = max(room, used), SEAT_COLOURS[seat], iter(spots)
    cloth = desktop_mat(height, colour if is_active else f"{colour}40")
    cloth += rect(3, 3, PART - 6, 32, colour + ("40" if is_active else "18"), 10)
    shape = outline(2, 2, PART - 4, used - 3, 12)
    whole = name, cloth + _draw_header(seat, name, player, seat in aimed), shape
    trophies = {c: _draw_card(c, next(free), say) for c in (player.leader, *player.slain) if c}
    heroes = {
        h.id: _draw_hero(h, next(free), h.id in rolled, h.id in rollable, h.id in aimed, say)
        for h in player.heroes
    }
    body = (
        static_piece(f"party {seat}", *whole),
        *[static_piece(f"card {card}", *look) for card, look in trophies.items()],
        *[static_piece(f"hero {hero}", *look) for hero, look in heroes.items()],
    )
    used = used if player.leader else _TOP + 4
    return _PartyDrawing(
        height, used, body, whole, MappingProxyType(trophies), MappingProxyType(heroes)
    )


def _interactive_pieces(context: RenderContext[View], seat: int, party: _PartyDrawing) -> Layers:
    choice = f"choose {seat}"
    pieces = [context.piece(f"party {seat}", *party.whole, do=choice)]
    if choice in context.legal:
        # While a rival is being chosen, the whole party is one thing to touch.
        looks = (*party.trophies.values(), *party.heroes.values())
        return *pieces, backdrop_layers(*[body for _, body, _ in looks])
    for card, look in party.trophies.items():
        ask = pull_actions(context) if card == "shadow-claw" else ()
        pieces.append(context.piece(f"card {card}", *look, ask=ask))
    item = context.picked.removeprefix("hand ")
    for hero, look in party.heroes.items():
        do = f"equip {item} {hero}" if item else f"target {hero}"
        ask = () if item else hero_actions(context.view, hero)
        pieces.append(context.piece(f"hero {hero}", *look, do=do, ask=ask))
    return tuple(pieces)


def _targets_in_party(view: View, seat: int) -> Aimed:
    roll, aimed = view.roll, list[int | str]()
    if roll and roll.open:
        aimed += [*roll.rivals, *roll.heroes]
    if view.played and view.played.wearer:
        aimed.append(view.played.wearer)
    if not aimed:
        return ()
    own = {seat, *[hero.id for hero in view.players[seat].heroes]}
    return tuple(filter(own.__contains__, aimed))


def draw_party(context: RenderContext[View], seat: int, room: float, order: int) -> Part:
    view, say, legal = context.view, context.say, context.legal
    player, is_active = view.players[seat], seat == view.active and view.turn > 0
    rolled = view.used if is_active else ()
    rollable = tuple([h.id for h in player.heroes if f"roll {h.id}" in legal]) if legal else ()
    name, aimed = say.name(seat), _targets_in_party(view, seat)
    party = _lay_out_party(seat, name, room, player, is_active, rolled, rollable, aimed, say.common)
    body = party.static_body if context.is_read_only else _interactive_pieces(context, seat, party)
    return Part(f"party-{seat}", PART, party.height, body, order, used=party.used)
