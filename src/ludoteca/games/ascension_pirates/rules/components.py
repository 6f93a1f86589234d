"""The cards and the sea, as data. The centre deck, the treasures and the chart are our design."""

from ludoteca.kit import Frozen

NONE = -1
HAND, HONOR_EACH, MOST_CREW, BOARDING_CREW, PILE, MOST_ROUNDS = 5, 30, 10, 2, 20, 100

# By seat. With our cards, the printed crew more than makes up for moving later.
STARTING_CREW = {"printed": (0, 1, 2, 3), "even": (0, 1, 1, 2)}
# Spaces 0 to 5 are a ring, each beside the row's slot of its number. The Abyss joins them all.
SLOTS = range(6)
ABYSS = 6
SPACES = (*(str(slot + 1) for slot in SLOTS), "abyss")
ROUTES = (*((*sorted(((n - 1) % 6, (n + 1) % 6)), ABYSS) for n in SLOTS), tuple(SLOTS))

# Each faction's bonus is earned once its condition holds, however late in the turn.
CONDITIONS = {"stars": "sailed", "tide": "united", "brass": "rigged", "drowned": "hunted"}
# Effects that ask their player something.
DECISIONS = frozenset({"banish", "scuttle", "slay", "recruit", "discard", "either"})

Effects = tuple[tuple[str, int], ...]


class Card(Frozen):
    id: str
    # "hero", "artifact", "monster" or "treasure".
    type: str
    faction: str
    cost: int
    # Counted at the end, except a monster's, which is paid from the pool.
    honor: int
    copies: int
    # A hero's when played, a monster's reward, or what anything else does once a turn.
    effects: Effects
    bonus: Effects
    anchor: Effects
    fate: Effects
    # The runes that each use of an artifact costs.
    price: int


def _parse(words: str) -> Effects:
    """Parse effects written like "draw 1, move 1" into (kind, amount) pairs."""
    return tuple((kind, int(n)) for kind, n in (each.split() for each in words.split(",") if each))


def _card(
    name: str,
    cost: int,
    honor: int,
    copies: int,
    effects: str = "",
    *,
    bonus: str = "",
    anchor: str = "",
    fate: str = "",
    price: int = 0,
) -> Card:
    """Make a card from its numbers and its effects in text, with no type or faction yet."""
    parts = _parse(effects), _parse(bonus), _parse(anchor), _parse(fate)
    return Card(name, "", "", cost, honor, copies, *parts, price)


def _with_type(kind: str, faction: str, *cards: Card) -> list[Card]:
    """Return the cards with their type and faction filled in."""
    return [card._replace(type=kind, faction=faction) for card in cards]


_STARTERS = _with_type(
    "hero",
    "",
    _card("apprentice", 0, 0, 7, "runes 1"),
    _card("militia", 0, 0, 2, "power 1"),
    _card("buccaneer", 0, 0, 1, "crew 1"),
)
_FIXED = [
    _card("mystic", 3, 1, PILE, "runes 2")._replace(type="hero"),
    _card("infantry", 2, 1, PILE, "power 2")._replace(type="hero"),
    _card("cultist", 2, 1, 1)._replace(type="monster"),
    _card("thukal", 10, 6, 1, "crew 1, power 1")._replace(type="monster"),
]
_CENTRE = [
    *_with_type(
        "hero",
        "stars",
        _card("lookout", 1, 1, 3, "draw 1, move 1"),
        _card("parrot", 2, 1, 3, "draw 1, scuttle 1", anchor="crew 1"),
        _card("pilot", 2, 1, 3, "crew 1, move 1", bonus="runes 1"),
        _card("harpooner", 4, 2, 2, "slay 4", bonus="crew 1", anchor="honor 1"),
        _card("mapmaker", 4, 2, 1, "draw 2, discard 1", bonus="crew 1"),
        _card("navigator", 5, 2, 2, "crew 1, draw 1", bonus="draw 1"),
        _card("stormcaller", 6, 3, 1, "slay 6, move 1"),
        _card("admiral", 7, 3, 1, "draw 3"),
    ),
    *_with_type(
        "artifact",
        "stars",
        _card("compass", 5, 3, 1, "crew 1, move 1", anchor="move 1"),
        _card("spyglass", 6, 2, 1, "draw 1"),
    ),
    *_with_type(
        "hero",
        "tide",
        _card("diver", 1, 1, 3, "runes 1", bonus="honor 2", anchor="crew 1"),
        _card("dolphin", 3, 1, 3, "runes 1, draw 1"),
        _card("singer", 3, 2, 2, "runes 2", bonus="runes 2"),
        _card("smuggler", 4, 3, 2, "recruit 4", bonus="honor 1", anchor="draw 1"),
        _card("elder", 5, 2, 2, "honor 2, draw 1", bonus="runes 1"),
        _card("whale", 6, 3, 1, "runes 4", bonus="honor 2"),
        _card("queen", 7, 4, 1, "recruit 6", bonus="draw 1"),
    ),
    *_with_type(
        "artifact",
        "tide",
        _card("shrine", 4, 3, 2, "honor 3", price=3, anchor="honor 1"),
        _card("conch", 5, 3, 2, "runes 1", bonus="honor 1"),
    ),
    *_with_type(
        "hero",
        "brass",
        _card("deckhand", 1, 1, 3, "crew 1", bonus="crew 1", anchor="crew 1"),
        _card("bosun", 3, 1, 2, "crew 2, move 1"),
        _card("recruiter", 4, 2, 2, "crew 2, runes 1"),
        _card("tinker", 4, 2, 2, "either 2, crew 1", bonus="draw 1"),
    ),
    *_with_type(
        "artifact",
        "brass",
        _card("bell", 3, 3, 1, "move 1", bonus="crew 1"),
        _card("grapnel", 4, 4, 2, "raid 1"),
        _card("capstan", 5, 5, 2, "crew 1"),
        _card("foundry", 6, 6, 2, "runes 1", bonus="crew 1"),
        _card("bombard", 7, 7, 1, "power 1", bonus="power 1"),
        _card("ironclad", 8, 8, 1, "crew 1", bonus="crew 1"),
    ),
    *_with_type(
        "hero",
        "drowned",
        _card("rat", 1, 1, 3, "runes 1, banish 1"),
        _card("wisp", 2, 1, 2, "power 1, draw 1"),
        _card("corsair", 3, 2, 3, "power 2, banish 1"),
        _card("ferryman", 4, 2, 2, "crew 2, banish 1", anchor="banish 1"),
        _card("reaver", 4, 2, 2, "power 3", bonus="crew 1"),
        _card("captain", 6, 3, 1, "power 4", bonus="raid 1"),
    ),
    *_with_type(
        "artifact",
        "drowned",
        _card("cutlass", 3, 2, 2, "power 1"),
        _card("lantern", 5, 2, 2, "power 1", bonus="honor 1"),
        _card("flag", 7, 4, 1, "power 2", bonus="honor 1"),
    ),
    *_with_type(
        "monster",
        "",
        _card("crab", 3, 1, 3, "runes 2", anchor="honor 1"),
        _card("puffer", 3, 1, 3, "draw 1, crew 1"),
        _card("jelly", 3, 2, 2, "scuttle 1"),
        _card("monkey", 3, 2, 2, "move 1", fate="plunder 1"),
        _card("shark", 4, 3, 3, anchor="crew 2"),
        _card("siren", 4, 3, 2, "banish 1", fate="lure 1"),
        _card("shipworm", 4, 3, 3, "sink 1"),
        _card("crocodile", 5, 3, 3, "crew 2, runes 1"),
        _card("squid", 5, 4, 3, anchor="honor 2", fate="plunder 1"),
        _card("wreck", 6, 4, 1, "mutiny 2, raid 1", fate="castaways 1"),
        _card("serpent", 6, 4, 2, "draw 2"),
        _card("leviathan", 7, 5, 1, "recruit 5"),
    ),
    *_with_type(
        "treasure",
        "",
        _card("doubloon", 0, 1, 8),
        _card("ruby", 0, 2, 6),
        _card("crown", 0, 3, 2),
        _card("rum", 0, 1, 2, "crew 1"),
        _card("chart", 0, 1, 1, "move 1"),
        _card("idol", 0, 1, 3, "runes 1"),
        _card("keg", 0, 1, 3, "power 1"),
    ),
]

CARDS = (*_STARTERS, *_FIXED, *_CENTRE)
IDS = tuple(card.id for card in CARDS)
NUMBER = {name: n for n, name in enumerate(IDS)}
BY_ID = dict(zip(IDS, CARDS, strict=True))
MYSTIC, INFANTRY, CULTIST, THUKAL = (NUMBER[card.id] for card in _FIXED)
PILES = (MYSTIC, INFANTRY)

STARTING_DECK = tuple(NUMBER[card.id] for card in _STARTERS for _ in range(card.copies))
CENTRE_DECK = tuple(NUMBER[card.id] for card in _CENTRE for _ in range(card.copies))


def of_type(*kinds: str) -> tuple[int, ...]:
    """Return the numbers of the cards of these types."""
    return tuple(n for n, card in enumerate(CARDS) if card.type in kinds)


PLAYABLE = of_type("hero", "artifact")
LASTING = (*(n for n in of_type("artifact", "treasure") if CARDS[n].effects), THUKAL)
# What "play all" resolves: whatever costs nothing and asks nothing.
PLAIN = frozenset(
    n
    for n, card in enumerate(CARDS)
    if not card.price and DECISIONS.isdisjoint(kind for kind, _ in card.effects)
)
# Putting an artifact into play asks nothing, whatever using it does.
PLAIN_IN_HAND = PLAIN | frozenset(of_type("artifact"))
