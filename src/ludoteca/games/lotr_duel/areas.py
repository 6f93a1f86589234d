"""A side's play area: its skills, races, cards, tokens and chain symbols."""

from ludoteca.drawing.recall import recalled
from ludoteca.drawing.scene import Glance, Part, keyed, outline
from ludoteca.drawing.shapes import CHALK, GOLD, badge, faded, icon, mat, rect, stroke, text, use
from ludoteca.games.lotr_duel.cards import CARDS
from ludoteca.games.lotr_duel.components import EAGLE, SKILLS, TOKENS
from ludoteca.games.lotr_duel.icons import CARD_COLOURS, SEAT_COLOURS
from ludoteca.games.lotr_duel.narration import card_of
from ludoteca.games.lotr_duel.view import Player, View
from ludoteca.memo import memo

WIDTH, HEIGHT = 600, 180
_CHAIN_CHAPTER = {card.chain_in: card.chapter for card in CARDS}


def draw_area(glance: Glance[View], seat: int, order: int) -> Part:
    say, player = glance.say, glance.view.players[seat]
    body = mat(WIDTH, HEIGHT, SEAT_COLOURS[seat]) + icon(f"seat-{seat}", 26, 24, 32)
    body += text(say.name(seat), 50, 23, 20, CHALK, anchor="start", bold=True)
    supply = keyed(f"supply-{seat}", icon(f"unit-{seat}", 462, 24, 30)) + text(
        player.supply, 480, 24, 21, CHALK, anchor="start"
    )
    body += glance.piece(
        f"supply {seat}", f"{say('stat-supply')}: {player.supply}", supply, outline(430, 0, 84, 46)
    )
    purse = icon("coin", 540, 24, 32) + text(
        player.coins, 560, 24, 25, GOLD, anchor="start", bold=True
    )
    drain = "drain" if seat != glance.seat else ""
    body += glance.piece(
        f"coins {seat}",
        f"{say('stat-coins')}: {player.coins}",
        purse,
        outline(516, 0, 84, 46),
        do=drain,
    )
    body += glance.piece(
        f"skills {seat}", say("piece-skills"), _skills(player), outline(4, 46, 316, 50)
    )
    body += glance.piece(
        f"races {seat}", say("stat-races"), _races(player), outline(324, 46, 272, 50)
    )
    body += _cards(glance, seat, held=player.cards)
    body += _holdings(glance, seat, kept=player.tokens, chains=player.chains)
    return Part(f"area-{seat}", WIDTH, HEIGHT, body, order)


@memo(512)
def _counted(symbol: str, count: int, x: float, size: float) -> str:
    if not count:
        return faded(icon(symbol, x, 69, size), 0.2)
    return icon(symbol, x, 69, size) + (badge(count, x + 12, 83, 12) if count > 1 else "")


def _skills(player: Player) -> str:
    body = "".join(
        _counted(f"skill-{s}", n, 28 + i * 41, 36) for i, (s, n) in enumerate(player.skills.items())
    )
    x = 216
    for choice in player.skill_choices:
        if len(choice) == len(SKILLS):
            body += icon("skill-wild", x + 16, 69, 32)
        else:
            top = 69 - (len(choice) - 1) * 7
            body += rect(x + 2, 46, 28, 46, "#ffffff22", 14)
            body += "".join(
                icon(f"skill-{s}", x + 16, top + i * 14, 19) for i, s in enumerate(choice)
            )
        x += 34
    return body


def _races(player: Player) -> str:
    counts = {**player.races, "eagle": int(TOKENS[EAGLE] in player.tokens)}
    return "".join(
        _counted(f"race-{r}", n, 346 + i * 38, 35) for i, (r, n) in enumerate(counts.items())
    )


@recalled
def _cards(glance: Glance[View], seat: int, *, held: list[str]) -> str:
    body = ""
    for column, (colour, fill) in enumerate(CARD_COLOURS.items()):
        cards = [c for c in held if card_of(c).face.colour == colour]
        x = 10 + column * 51
        pile = rect(x, 106, 46, 62, f"{fill}22", 4, stroke(f"{fill}88", 1.5))
        pile += "".join(
            keyed(f"card-{card}", use(f"card-{card}", x, 106, 46, 62)) for card in cards[-2:]
        )
        if len(cards) > 1:
            pile += badge(len(cards), x + 35, 161, 12)
        label = glance.say("piece-cards", colour=glance.say(f"colours-{colour}"), count=len(cards))
        body += glance.piece(f"cards {seat} {colour}", label, pile, outline(x - 2, 100, 50, 76))
    return body


@recalled
def _holdings(glance: Glance[View], seat: int, *, kept: list[str], chains: list[str]) -> str:
    say = glance.say
    step = min(46, 220 / max(1, len(kept) - 1))
    tokens = "".join(
        keyed(f"token-{token}", use(f"token-{token}", 328 + n * step, 98, 44))
        for n, token in enumerate(kept)
    )
    # A symbol whose card has gone by is of no more use.
    chains = [chain for chain in chains if _CHAIN_CHAPTER[chain] >= glance.view.chapter]
    step = min(31, 236 / max(1, len(chains) - 1))
    links = "".join(
        use(f"chain-{chain}", 330 + n * step, 145, 28) for n, chain in enumerate(chains)
    )
    return glance.piece(
        f"holdings {seat}", say("piece-holdings"), tokens + links, outline(324, 98, 272, 78)
    )
