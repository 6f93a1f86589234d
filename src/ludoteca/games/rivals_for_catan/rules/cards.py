"""Every card of the draw stacks and the face-up stacks."""

from ludoteca.games.rivals_for_catan.rules import components as c
from ludoteca.kit import Frozen


class Card(Frozen):
    # A card printed again in a later set has that set's back, and its name in the id.
    id: str
    name: str
    deck: int
    copies: int
    in_duel: int
    # "building" (green), "red", "ship", "hero", "unit", "cache", "action" or "attack".
    kind: str
    cost: c.Goods
    points: int
    strength: int
    commerce: int
    skill: int
    progress: int
    needs: str
    unique: bool


BUILDINGS = ("building", "red")
UNITS = ("ship", "hero", "unit")
ACTIONS = ("action", "attack")

# Name, copies, copies in the Duel, kind, cost, marks and requirement. The marks are Victory,
# Strength, Commerce, sKill and Progress points, and ! for one to a principality.
_BASIC = """
    brick-factory       1 1 building BO
    iron-foundry        1 1 building BO
    grain-mill          1 1 building LG
    lumber-camp         1 1 building LO
    weavers-shop        1 1 building LW
    storehouse          2 2 building LW
    toll-bridge         1 1 building LB       C
    abbey               2 2 building BGO      P!
    marketplace         2 2 building GW       C!
    parish-hall         2 2 building BG       !
    lumber-ship         1 1 ship     LW       C
    brick-ship          1 1 ship     LW       C
    wool-ship           1 1 ship     LW       C
    grain-ship          1 1 ship     LW       C
    ore-ship            1 1 ship     LW       C
    gold-ship           1 1 ship     LW       C
    large-trade-ship    1 1 ship     LW       C
    austin              1 1 hero     GO       SKK
    harald              1 1 hero     GO       SSK
    inga                1 1 hero     GWO      SKKK
    osmund              1 1 hero     GWO      SSKK
    candamir            1 1 hero     GWWO     SSSSK
    siglind             1 1 hero     GWWO     SSKKK
    brigitta            2 2 action
    scout               2 2 action
    merchant-caravan    2 2 action
    goldsmith           2 2 action
    relocation          1 1 action
"""
_GOLD = """
    merchant-guild      2 1 red      BBWWG    VCC!
    harbor              1 0 red      BWO      C
    trading-base        1 0 red      GGWWB    VC
    salt-silo           1 1 red      WWAAB    V
    mint                2 1 red      LLOOB    V
    moneylender         1 1 red      LLOOB    V!
    staple-house        2 1 red      BBOOW    V     merchant-guild
    storehouse          1 0 building LW
    toll-bridge         1 0 building LB       C
    large-trade-ship    1 0 ship     LW       C
    pirate-ship         2 2 unit     LW
    gold-cache          1 1 cache    -        -     strong-hero
    merchant            2 2 attack   -        -     commerce-or-city
    trade-master        2 1 attack   -        -     merchant-guild
    gudrun              1 1 attack   -        -     pirate-ship
    brigands            1 0 attack   -        -     strength
    reiner              1 0 action
    goldsmith           1 0 action
"""
_TURMOIL = """
    hedge-tavern        2 1 red      AAGW     V!
    low-chapel          1 1 red      OOBG     V
    high-chapel         1 1 red      OOBG     V
    fire-brigade        2 1 red      WWBO     V
    fairgrounds         1 0 red      LLGW     V
    tithe-barn          1 0 red      LLBO     V
    large-festival-hall 1 1 red      GGGOOOBB VV
    drill-ground        1 0 building BO       S!
    lookout-tower       1 1 building LG       S
    heinrich            1 1 hero     GWO      SS
    carl-forkbeard      1 0 hero     WWGO     SSSSS
    irmgard             1 0 hero     GA       KK
    archer              2 1 attack   -        -     hedge-tavern
    arsonist            2 1 attack   -        -     hedge-tavern
    traitor             2 1 attack   -        -     hedge-tavern
    voyage-of-plunder   2 1 attack   -        -     strength
    brigands            1 1 attack   -        -     strength
    sebastian           1 0 action
"""
_PROGRESS = """
    university          2 1 red      LLGGB    VP!   abbey-or-library
    library             2 1 red      LLBO     V
    bath-house          3 2 red      BBWO     V
    pharmacy            2 1 red      WWBA     V
    town-hall           2 1 red      WWOOB    V     parish-hall-in-city
    building-crane      1 1 red      L        -     university
    parliament          1 0 red      LLLBBWW  VV    two-progress
    chief-cannoneer     2 1 unit     LO       SSSS  university
    three-field-system  2 1 action   -        -     university
    mineral-mining      2 1 action   -        -     university
    doctor              2 1 action   -        -     bath-house
    benjamin            1 1 action
    guido               1 1 attack   -        -     town-hall-or-behind
    gustav              1 1 action   -        -     library-or-behind
    brigitta            1 0 action
    relocation          1 0 action
"""


def _parse_card_tables() -> tuple[Card, ...]:
    """Build every card from the four decks' text tables."""
    cards: dict[str, Card] = {}
    for deck, table in enumerate((_BASIC, _GOLD, _TURMOIL, _PROGRESS)):
        for row in table.strip().splitlines():
            name, copies, in_duel, kind, cost, marks, needs = [*row.split(), "", "", ""][:7]
            card_id = f"{name}-{c.DECKS[deck]}" if name in cards else name
            victory, strength, commerce, skill, progress = map(marks.count, "VSCKP")
            cards[card_id] = Card(
                *(card_id, name, deck, int(copies), int(in_duel), kind, c.goods(cost)),
                *(victory, strength, commerce, skill, progress, needs, "!" in marks),
            )
    return tuple(cards.values())


CARDS = _parse_card_tables()
IDS = tuple(card.id for card in CARDS)
CARD = {card_id: number for number, card_id in enumerate(IDS)}
BY_ID = dict(zip(IDS, CARDS, strict=True))

# The resource that each of these doubles, or trades at 2 for 1.
BOOSTS = {
    "lumber-camp": c.LUMBER,
    "brick-factory": c.BRICK,
    "weavers-shop": c.WOOL,
    "grain-mill": c.GRAIN,
    "iron-foundry": c.ORE,
}
CARRIES = {f"{name}-ship": resource for resource, name in enumerate(c.RESOURCES)}


def deck_cards(mode: str, deck: int) -> list[int]:
    """Return the cards of one deck that are shuffled into draw stacks."""
    return [
        number
        for number, card in enumerate(CARDS)
        if card.deck == deck and card.id != c.MODES[mode].face_up
        for _ in range(card.in_duel if mode == "duel" else card.copies)
    ]
