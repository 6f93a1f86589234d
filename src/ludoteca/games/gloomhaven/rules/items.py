"""The shop's seventy items, and what a character can carry."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ludoteca.games.gloomhaven.rules.cards import DEFAULT_VALUE
from ludoteca.games.gloomhaven.rules.effects import Action, parse_action
from ludoteca.kit import Frozen


class Item(Frozen):
    name: str
    price: int
    slot: str
    # "spent" until a long rest, "consumed" for the scenario, or "always".
    use: str
    # The -1 cards that it adds to its wearer's deck.
    penalty: int
    # The level of prosperity that brings it to the shop.
    prosperity: int
    stock: int
    action: Action

    @property
    def is_passive(self) -> bool:
        """Whether the item works by itself, always or by charges, without being chosen."""
        return self.use == "always" or bool(self.action.abilities[0].charges)


# In the printed order, a paragraph for each level of prosperity: name, price, slot, use, penalty
# and effect. An ability is for the wearer unless it says otherwise.
_ITEMS = """
    boots             20 legs  spent    0 boost 2 on=move
    shoes             20 legs  spent    0 boost jump on=move
    hide              10 body  spent    2 shield 1 charges=0,0
    leather           20 body  spent    0 blur
    cloak             20 body  consumed 0 afflict invisible
    goggles           30 head  spent    0 boost advantage on=attack
    helmet            10 head  always   0 blunt
    shield            20 hand  spent    0 shield 1 once
    bow               30 hands consumed 0 boost pierce=all on=ranged
    hammer            30 hands consumed 0 boost stun on=melee
    dagger            20 hand  spent    0 boost poison once on=melee
    healing           10 small consumed 0 heal 3
    stamina           10 small consumed 0 recover 2
    power             10 small consumed 0 boost 1 on=attack

    speed-boots       30 legs  spent    0 hasten 10
    pockets           20 body  always   0 pockets 2
    talisman          45 head  consumed 0 refresh 1
    axe               20 hand  consumed 0 reshape area=pair on=melee
    net               20 hands spent    0 boost immobilize once on=ranged
    mana              10 small consumed 0 infuse-any 1
    stun-powder       20 small consumed 0 boost stun once on=attack

    greaves           20 legs  always   1 anchor
    chainmail         20 body  spent    3 shield 1 charges=0,0,0
    amulet            20 head  spent    0 heal 1
    sword             30 hand  spent    0 boost wound once on=melee
    spear             30 hands spent    0 reshape area=line on=melee
    major-healing     30 small consumed 0 heal 5
    moon-earring      20 small consumed 0 refresh all

    soft-shoes        30 legs  always   0 default 1 on=move
    studded           30 body  spent    0 blur shield=1
    hawk-helm         20 head  spent    0 reshape more_range=1 on=ranged
    tower-shield      40 hand  spent    0 shield 2 once
    bomb              30 hand  consumed 0 reshape area=triangle on=ranged
    major-stamina     30 small consumed 0 recover 3
    falcon            50 small consumed 0 summon name=jade-falcon

    dashing-boots     40 legs  spent    0 boost 3 on=move
    robes             40 body  spent    0 boost 1 on=attack element=any
    basinet           30 head  always   2 immune stun muddle
    chain             40 hands spent    0 boost pull=2 on=ranged
    versatile-dagger  25 hand  always   0 default 1 on=attack
    major-power       40 small consumed 0 boost 2 on=attack
    haste-ring        30 small consumed 0 encore on=bottom

    quick-boots       75 legs  spent    0 hasten 20
    splintmail        35 body  spent    4 shield 1 charges=0,0,0,0
    pendant           75 head  consumed 0 refresh 2; afflict curse
    spiked-shield     40 hand  spent    0 shield 1 once > retaliate 2 who=self
    scythe            40 hands consumed 0 reshape area=arc on=melee
    major-mana        30 small consumed 0 infuse-any 2
    sun-earring       40 small consumed 0 refresh all; heal 3

    sabatons          60 legs  always   2 brace 1
    shadow-armor      30 body  consumed 0 cancel on=attack
    charm             60 head  always   0 immune poison wound
    knife             25 hand  spent    0 boost curse once on=melee
    staff             60 hands spent    0 boost 1 on=ranged element=any
    super-healing     50 small consumed 0 heal 7
    brutality-ring    40 small consumed 0 encore on=top

    sandals           75 legs  always   0 default 2 on=move
    phasing-cloak     75 body  always   0 phase
    lens              50 head  spent    0 reshape more_range=2 on=ranged
    explosives        45 hand  consumed 0 reshape area=rhomb on=ranged > damage 3 who=ally \
                                          origin=in targets=all
    wall-shield       60 hands spent    0 shield 4 once
    doom-powder       40 small consumed 0 boost stun poison curse once on=attack
    lucky-eye         60 small consumed 0 afflict strengthen who=friend targets=all

    sprinting-boots   75 legs  spent    0 boost 4 on=move
    platemail         50 body  spent    5 shield 1 charges=0,0,0,0,0
    mask              50 head  always   0 boost push=1 on=melee
    blade             60 hand  always   0 default 2 on=attack
    halberd           75 hands always   0 long-reach
    star-earring      70 small consumed 0 refresh all; heal 3; recover 2
    second-ring       75 small consumed 0 encore on=turn
"""


def _parse_item(line: str, prosperity: int) -> Item:
    """Parse a row of the item table: name, price, slot, use, penalty and effect."""
    name, price, slot, use, penalty, effect = line.split(maxsplit=5)
    action = parse_action(effect)
    own = (a._replace(who="self") if a.who == "enemy" else a for a in action.abilities)
    stock = 4 if name.endswith(("healing", "stamina", "power", "mana")) else 2
    return Item(name, int(price), slot, use, int(penalty), prosperity, stock, Action(tuple(own)))


# Items are numbered from here, so that one number can name a card or an item.
FIRST_ITEM = 201
ITEMS = dict(
    enumerate(
        (
            _parse_item(line, prosperity)
            for prosperity, paragraph in enumerate(_ITEMS.strip().split("\n\n"), 1)
            for line in paragraph.splitlines()
        ),
        FIRST_ITEM,
    )
)
ITEM_NUMBERS = {item.name: number for number, item in ITEMS.items()}


def item_named(name: str) -> Item:
    return ITEMS[ITEM_NUMBERS[name]]


def surplus_items(names: Sequence[str], level: int) -> list[str]:
    """Return those of the items whose slot is too full for a character of this level."""
    items = [item_named(name) for name in names]
    slots, effects = [item.slot for item in items], [item.action.abilities[0] for item in items]
    counts = Counter(slots)
    counts["hand"] = counts["hands"] = slots.count("hand") + 2 * slots.count("hands")
    pockets = sum(does.value for does in effects if does.kind == "pockets")
    room = {"hand": 2, "hands": 2, "small": (level + 1) // 2 + pockets}
    return [item.name for item in items if counts[item.slot] > room.get(item.slot, 1)]


def fits_slots(items: tuple[int, ...], level: int) -> bool:
    """Return whether a character of this level can carry all these items at once."""
    return not surplus_items([ITEMS[number].name for number in items], level)


def default_values(names: Iterable[str]) -> tuple[int, int]:
    """Return the values of the default attack and move for a character who wears these items."""
    more = {"attack": 0, "move": 0}
    for does in (item_named(name).action.abilities[0] for name in names):
        if does.kind == "default":
            more[does.on] = max(more[does.on], does.value)
    return DEFAULT_VALUE + more["attack"], DEFAULT_VALUE + more["move"]


def price_change(reputation: int) -> int:
    """Return what is added to each price: -1 at reputation 3 and each 4 more, or +1 if negative."""
    shift = (abs(reputation) + 1) // 4
    return shift if reputation < 0 else -shift


def price_of(name: str, reputation: int) -> int:
    """Return an item's price in the shop, adjusted for the party's reputation."""
    return item_named(name).price + price_change(reputation)
