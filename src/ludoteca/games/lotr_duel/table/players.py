"""A side's play area: its skills, races, cards, tokens and chain symbols."""

from ludoteca.games.lotr_duel.rules.cards import CARDS, CHAIN_CHAPTER
from ludoteca.games.lotr_duel.rules.components import EAGLE, RACES, SKILLS, TOKENS
from ludoteca.games.lotr_duel.rules.view import Names, View
from ludoteca.games.lotr_duel.table.icons import CARD_COLOURS, SEAT_COLOURS
from ludoteca.memo import memo
from ludoteca.scene.layout import fan_step
from ludoteca.scene.parts import Layers, Part, RenderContext, keyed, outline, static_piece
from ludoteca.scene.shapes import (
    CHALK,
    GOLD,
    badge,
    faded,
    icon,
    mat,
    rect,
    shortened,
    stroke,
    text,
    use,
)
from ludoteca.text import Say

WIDTH, HEIGHT = 600, 180
_OF_COLOUR = {
    colour: {card.id for card in CARDS if card.face.colour == colour} for colour in CARD_COLOURS
}


def draw_area(context: RenderContext[View], seat: int, order: int) -> Part:
    say, player = context.say.common, context.view.players[seat]
    drain = "drain" if seat != context.seat else ""
    body = (
        _draw_mat(seat, context.say.name(seat)),
        _draw_supply(seat, player.supply, say),
        context.piece(f"coins {seat}", *_coins_face(player.coins, say), do=drain),
        _draw_skills(seat, tuple(player.skills.values()), player.skill_choices, say),
        _draw_races(seat, (*player.races.values(), int(TOKENS[EAGLE] in player.tokens)), say),
        _draw_card_piles(seat, player.cards, say),
        _draw_tokens_and_chains(seat, player.tokens, player.chains, context.view.chapter, say),
    )
    return Part(f"area-{seat}", WIDTH, HEIGHT, body, order)


@memo(512)
def _draw_mat(seat: int, name: str) -> str:
    body = mat(WIDTH, HEIGHT, SEAT_COLOURS[seat]) + icon(f"seat-{seat}", 26, 24, 32)
    return body + text(shortened(name, 20, 385), 50, 23, 20, CHALK, anchor="start", bold=True)


@memo(128)
def _draw_supply(seat: int, count: int, say: Say) -> str:
    body = keyed(f"supply-{seat}", icon(f"unit-{seat}", 462, 24, 30))
    body += text(count, 480, 24, 21, CHALK, anchor="start")
    return static_piece(
        f"supply {seat}", f"{say('stat-supply')}: {count}", body, outline(430, 0, 84, 46)
    )


@memo(128)
def _coins_face(coins: int, say: Say) -> tuple[str, str, str]:
    """Return the label, markup and outline of a side's coins."""
    body = icon("coin", 540, 24, 32) + text(coins, 560, 24, 25, GOLD, anchor="start", bold=True)
    return f"{say('stat-coins')}: {coins}", body, outline(516, 0, 84, 46)


def _draw_counter(symbol: str, count: int, x: float, size: float) -> str:
    if not count:
        return faded(icon(symbol, x, 69, size), 0.2)
    return icon(symbol, x, 69, size) + (badge(count, x + 12, 83, 12) if count > 1 else "")


@memo(256)
def _draw_skills(seat: int, counts: tuple[int, ...], choices: tuple[Names, ...], say: Say) -> str:
    body = "".join(
        _draw_counter(f"skill-{s}", counts[i], 28 + i * 41, 36) for i, s in enumerate(SKILLS)
    )
    x = 216
    for choice in choices:
        if len(choice) == len(SKILLS):
            body += icon("skill-wild", x + 16, 69, 32)
        else:
            top = 69 - (len(choice) - 1) * 7
            body += rect(x + 2, 46, 28, 46, "#ffffff22", 14)
            body += "".join(
                icon(f"skill-{s}", x + 16, top + i * 14, 19) for i, s in enumerate(choice)
            )
        x += 34
    return static_piece(f"skills {seat}", say("piece-skills"), body, outline(4, 46, 316, 50))


@memo(256)
def _draw_races(seat: int, counts: tuple[int, ...], say: Say) -> str:
    races = enumerate((*RACES, "eagle"))
    body = "".join(_draw_counter(f"race-{race}", counts[i], 346 + i * 38, 35) for i, race in races)
    return static_piece(f"races {seat}", say("stat-races"), body, outline(324, 46, 272, 50))


@memo(256)
def _draw_card_piles(seat: int, held: Names, say: Say) -> Layers:
    piles = [
        _draw_pile(seat, column, colour, tuple(filter(cards.__contains__, held)), say)
        for column, (colour, cards) in enumerate(_OF_COLOUR.items())
    ]
    return tuple(piles)


@memo(512)
def _draw_pile(seat: int, column: int, colour: str, cards: Names, say: Say) -> str:
    x, fill = 10 + column * 51, CARD_COLOURS[colour]
    pile = rect(x, 106, 46, 62, f"{fill}22", 4, stroke(f"{fill}88", 1.5))
    pile += "".join(
        keyed(f"card-{card}", use(f"card-{card}", x, 106, 46, 62)) for card in cards[-2:]
    )
    if len(cards) > 1:
        pile += badge(len(cards), x + 35, 161, 12)
    label = say("piece-cards", colour=say(f"colours-{colour}"), count=len(cards))
    return static_piece(f"cards {seat} {colour}", label, pile, outline(x - 2, 100, 50, 76))


@memo(256)
def _draw_tokens_and_chains(seat: int, kept: Names, gained: Names, chapter: int, say: Say) -> str:
    step = fan_step(len(kept), 220, 46)
    tokens = "".join(
        keyed(f"token-{token}", use(f"token-{token}", 328 + n * step, 98, 44))
        for n, token in enumerate(kept)
    )
    # A symbol whose card has gone by is of no more use.
    chains = [chain for chain in gained if CHAIN_CHAPTER[chain] >= chapter]
    step = fan_step(len(chains), 236, 31)
    links = "".join(
        use(f"chain-{chain}", 330 + n * step, 145, 28) for n, chain in enumerate(chains)
    )
    return static_piece(
        f"holdings {seat}", say("piece-holdings"), tokens + links, outline(324, 98, 272, 78)
    )
