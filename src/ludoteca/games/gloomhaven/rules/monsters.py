"""The monsters' statistics and ability decks, and the characters' summons."""

from typing import NamedTuple

from ludoteca.games.gloomhaven.rules.effects import (
    CURSE,
    DISARM,
    IMMOBILIZE,
    POISON,
    STUN,
    WOUND,
    Action,
    parse_ability,
    parse_action,
)
from ludoteca.kit import Frozen

RANKS = ("normal", "elite", "boss")
NORMAL, ELITE, BOSS = range(3)


class Stats(Frozen):
    health: int
    move: int
    attack: int
    range: int = 0
    targets: int = 1
    shield: int = 0
    retaliate: int = 0
    # On every attack.
    conditions: int = 0
    retaliate_range: int = 1
    # Tags of the effect language: "blurred" is about attacks on it, and the rest about its own.
    traits: frozenset[str] = frozenset()


class Monster(Frozen):
    deck: str
    figures: int
    family: str
    # By level, then by rank.
    stats: tuple[tuple[Stats, ...], ...]
    flying: bool = False
    immune: int = 0

    @property
    def is_boss(self) -> bool:
        return self.figures == 1


class MonsterCard(NamedTuple):
    initiative: int
    shuffles: bool
    action: Action


def _parse_stats(text: str) -> Stats:
    """Parse health/move/attack/range, then t, s, r and d: targets, shield, retaliate, its range."""
    figures, *traits = text.split()
    numbers = {trait[0]: int(trait[1]) for trait in traits if trait[1].isdigit()}
    words = parse_ability(" ".join(["more", *(t for t in traits if not t[1].isdigit())]))
    health, move, attack, *reach = map(int, figures.split("/"))
    return Stats(
        health,
        move,
        attack,
        range=sum(reach),
        targets=numbers.get("t", 1),
        shield=numbers.get("s", 0),
        retaliate=numbers.get("r", 0),
        conditions=words.conditions,
        retaliate_range=numbers.get("d", 1),
        traits=words.tags,
    )


def _parse_monster(
    deck: str,
    figures: int,
    family: str,
    normal: str,
    elite: str,
    *,
    traits: str = "",
    flying: bool = False,
) -> Monster:
    """Return a monster from its statistics at each level. It has `traits` at all of them."""
    levels = zip(normal.split(","), elite.split(","), strict=True)
    stats = tuple(tuple(_parse_stats(f"{each} {traits}") for each in (n, e, e)) for n, e in levels)
    return Monster(deck, figures, family, stats, flying)


def _parse_boss(deck: str, family: str, stats: str, immune: int) -> Monster:
    """Return a boss, whose health is multiplied by the number of characters."""
    return _parse_monster(deck, 1, family, stats, stats)._replace(immune=immune)


MONSTERS = {
    "bandit-guard": _parse_monster(
        "guard", 6, "bandits",
        "5/2/2, 6/3/2, 6/3/3, 9/3/3, 10/4/3, 11/4/4, 14/4/4, 16/5/4",
        """9/2/3, 9/2/3 s1, 10/2/4 s1, 10/3/4 s2, 11/3/4 muddle s2, 12/3/5 muddle s2,
        14/3/5 muddle s2, 14/3/5 muddle s3""",
    ),
    "bandit-archer": _parse_monster(
        "archer", 6, "bandits",
        "4/2/2/3, 5/2/2/4, 6/3/2/4, 6/3/3/4, 8/3/3/4, 10/3/3/5, 10/3/4/5, 13/3/4/5",
        """6/2/3/3, 7/2/3/5, 9/3/3/5, 10/3/4/5, 10/3/4/6 poison, 12/4/4/6 poison,
        13/4/5/6 poison, 17/4/5/6 poison""",
    ),
    "living-bones": _parse_monster(
        "bones", 10, "undead",
        """5/2/1 t2, 5/3/1 t2 s1, 5/3/2 t2 s1, 7/3/2 t2 s1, 7/3/3 t2 s1, 9/3/3 t2 s1,
        10/4/3 t2 s1, 13/4/3 t2 s1""",
        """6/4/2 t2, 6/4/2 t3 s1, 7/4/3 t3 s1, 10/4/3 t3 s1, 11/4/4 t3 s1, 11/4/4 t3 s2,
        11/6/4 t3 s2, 14/6/4 t3 s2""",
    ),
    "living-corpse": _parse_monster(
        "corpse", 6, "undead",
        "5/1/3, 7/1/3, 9/1/3, 10/1/4, 11/2/4, 13/2/4, 14/2/4 poison, 15/2/5 poison",
        """10/1/3, 10/1/4, 13/1/4, 13/2/5, 15/2/5 poison, 17/2/6 poison, 21/2/6 poison,
        25/2/6 poison""",
    ),
    "living-spirit": _parse_monster(
        "spirit", 6, "undead",
        """2/2/2/2 s1, 2/2/2/2 s2, 2/3/2/3 s2, 3/3/3/3 s2, 3/3/3/3 s3, 4/3/3/4 s3, 4/3/4/4 s3,
        6/3/4/4 s3""",
        """3/3/3/3 s2, 3/3/3/3 s3, 3/4/3/4 s3, 4/4/4/4 s3, 4/4/4/4 s4, 6/4/4/4 s4, 7/4/5/5 s4,
        9/4/5/5 s4""",
        flying=True,
    ),
    "cultist": _parse_monster(
        "cultist", 6, "cultists",
        "4/2/1, 5/2/1, 7/2/1, 9/3/1, 10/3/2, 11/3/2 curse, 14/3/2 curse, 15/3/3 curse",
        """7/2/2, 9/2/2, 12/2/2, 13/3/2 curse, 15/3/3 curse, 18/3/3 curse, 22/3/3 curse,
        25/3/4 curse""",
    ),
    "inox-guard": _parse_monster(
        "guard", 6, "inox",
        "5/2/2, 8/2/2, 9/2/3, 11/3/3, 12/3/3 r1, 13/3/4 r1, 16/3/4 r1, 19/3/4 r2",
        "9/1/3 r1, 10/2/3 r2, 12/2/4 r2, 15/2/4 r3, 17/2/5 r3, 19/2/5 r4, 21/3/5 r4, 23/3/6 r4",
    ),
    "inox-archer": _parse_monster(
        "archer", 6, "inox",
        "5/2/2/2, 6/2/2/3, 8/2/2/3, 9/2/3/3, 10/3/3/3, 12/3/3/4, 12/3/4/4 wound, 15/3/4/4 wound",
        """7/2/3/3, 8/2/3/4, 11/2/3/4, 13/2/4/4, 14/3/4/4 wound, 17/3/4/5 wound, 19/3/5/5 wound,
        23/3/5/5 wound""",
    ),
    "inox-shaman": _parse_monster(
        "shaman", 4, "inox",
        "4/1/2/3, 6/1/2/3, 7/2/2/3, 9/2/2/4, 10/2/3/4, 13/2/3/4, 15/3/3/4, 16/3/4/4",
        "6/2/3/3, 9/2/3/3, 11/3/3/3, 14/3/3/4, 16/3/4/4, 20/3/4/4, 24/4/4/4, 27/4/5/4",
    ),
    "hound": _parse_monster(
        "hound", 6, "beasts",
        "4/3/2, 4/4/2 r1, 6/4/2 r1, 8/4/2 r1, 8/4/3 r1, 9/4/3 r2, 11/5/3 r2, 15/5/3 r2",
        "6/5/2, 6/5/2 r2, 7/5/3 r2, 8/5/4 r2, 11/5/4 r2, 12/5/4 r3, 15/6/4 r3, 15/6/5 r4",
    ),
    "vermling-scout": _parse_monster(
        "scout", 10, "beasts",
        "2/3/1, 3/3/1, 3/3/2, 5/3/2, 6/3/3, 8/3/3, 9/4/3, 11/4/3",
        "4/3/2, 5/3/2, 5/4/3, 7/4/3, 8/4/4, 11/4/4, 12/5/4, 15/5/4",
    ),
    "bandit-commander": _parse_boss(
        "boss", "bandits", "8/3/3, 10/3/3, 12/4/3, 13/4/4, 15/4/4, 16/5/5, 19/5/5, 23/5/5",
        STUN | IMMOBILIZE | CURSE,
    ),
    "ooze": _parse_monster(
        "ooze", 10, "oozes",
        """4/1/2/2, 5/1/2/2 s1, 7/1/2/3 s1, 8/1/3/3 s1, 9/2/3/3 s1, 10/2/3/3 poison s1,
        12/2/4/3 poison s1, 14/2/4/3 poison s1""",
        """8/1/2/3, 9/1/2/3 s1, 11/1/3/3 s1, 11/2/3/4 poison s1, 13/2/4/4 poison s1,
        15/3/4/4 poison s1, 16/3/4/4 poison s2, 18/3/5/4 poison s2""",
    ),
    "savvas-lavaflow": _parse_monster(
        "lavaflow", 4, "savvas",
        """8/3/2, 9/3/2 poison, 11/3/3 poison, 14/3/3 poison, 16/3/4 poison,
        18/3/4 poison wound, 20/4/4 poison wound, 24/4/4 poison wound""",
        """13/3/3, 15/3/3 wound, 18/3/3 poison wound, 21/3/4 poison wound, 24/4/4 poison wound,
        27/4/5 poison wound, 30/4/6 poison wound, 35/4/6 poison wound""",
    ),
    "flame-demon": _parse_monster(
        "flame", 6, "demons",
        """2/3/2/3 s2, 2/3/2/3 s3, 3/3/3/3 s3, 3/3/3/4 s3 r2 d2, 3/4/3/4 s3 r3 d2,
        4/4/3/4 s4 r3 d2, 4/4/4/4 s4 r4 d2, 5/4/4/5 s4 r4 d3""",
        """3/3/2/3 s3, 3/3/2/4 s4 r2 d2, 4/3/3/4 s4 r3 d2, 5/3/3/5 s4 r3 d3, 5/4/4/5 s4 r4 d3,
        6/4/4/5 s5 r4 d3, 7/4/5/5 s5 r5 d3, 8/4/5/6 s5 r5 d4""",
        flying=True,
    ),
    "earth-demon": _parse_monster(
        "earth", 6, "demons",
        """7/1/3, 9/1/3, 12/1/3, 13/2/3, 15/2/4, 17/2/4 immobilize, 20/2/4 immobilize,
        22/3/4 immobilize""",
        """10/2/4, 13/2/4, 18/2/4, 20/2/4 immobilize, 21/3/5 immobilize, 25/3/5 immobilize,
        27/3/6 immobilize, 32/3/6 immobilize""",
    ),
    "night-demon": _parse_monster(
        "night", 6, "demons",
        "3/3/3, 5/3/3, 6/3/4, 7/4/4, 8/4/5, 11/4/5, 14/4/5, 15/4/6",
        "5/4/4, 8/4/4, 11/4/4, 13/4/5, 15/5/5, 17/5/6, 21/5/6, 21/5/8",
        traits="blurred",
    ),
    "sun-demon": _parse_monster(
        "sun", 6, "demons",
        "5/2/2 s1, 7/2/2 s1, 9/2/2 s1, 10/2/3 s1, 11/3/3 s1, 11/3/3 s2, 12/3/4 s2, 15/3/4 s2",
        "9/2/3 s1, 12/2/3 s1, 13/2/4 s1, 15/3/4 s1, 16/3/5 s1, 16/3/5 s2, 18/4/5 s2, 22/4/5 s2",
        traits="advantage", flying=True,
    ),
    "forest-imp": _parse_monster(
        "imp", 10, "imps",
        """1/3/1/3 s1, 2/3/1/3 s1, 2/3/2/3 s1, 3/4/2/4 s1, 3/4/2/4 s2, 4/4/2/4 curse s2,
        4/4/3/4 curse s2, 6/4/3/4 curse s2""",
        """4/3/1/3 s1, 5/3/2/3 s1, 6/3/2/3 curse s1, 7/4/2/4 curse s1, 7/4/2/4 curse s2,
        8/4/3/4 curse s2, 9/4/4/4 curse s2, 11/4/4/4 curse s2""",
        flying=True,
    ),
    "ancient-artillery": _parse_monster(
        "artillery", 6, "machines",
        "4/0/2/4, 6/0/2/4, 7/0/2/5, 8/0/3/5, 9/0/4/5, 11/0/4/6, 14/0/4/6, 16/0/4/7",
        """7/0/3/5, 9/0/3/5, 11/0/3/6, 13/0/4/6, 13/0/4/6 t2, 15/0/4/7 t2, 16/0/5/7 t2,
        20/0/5/7 t2""",
    ),
    # These three bosses are our own.
    "mire-mother": _parse_boss(
        "mother", "oozes",
        "12/1/2/3, 14/1/3/3, 18/1/3/3, 22/2/4/3, 25/2/4/4, 29/2/5/4, 33/2/5/4, 37/2/6/4",
        STUN | POISON | DISARM,
    ),
    "copper-colossus": _parse_boss(
        "colossus", "machines",
        "12/2/3, 15/2/4, 18/2/4, 22/2/5, 26/3/5, 30/3/6, 33/3/6, 37/3/7",
        STUN | POISON | WOUND | DISARM,
    ),
    "sun-eater": _parse_boss(
        "eater", "demons",
        "10/3/3, 12/3/3, 14/3/4, 17/3/4, 20/4/5, 23/4/5, 27/4/6, 31/4/7",
        STUN | IMMOBILIZE | CURSE | DISARM,
    )._replace(flying=True),
}  # fmt: skip

SUMMONS = {
    "decoy": Stats(6, 2, 0, targets=0),
    "mystic-ally": _parse_stats("2/2/3/2"),
    "rat-swarm": _parse_stats("6/1/2 poison"),
    "monstrous-rat": _parse_stats("4/3/3"),
    "battle-bot": _parse_stats("6/2/2"),
    "kill-bot": _parse_stats("6/3/3"),
    "burning-avatar": _parse_stats("2/3/2/3 fiery"),
    "rat-king": _parse_stats("9/2/0 half-health"),
    "jade-falcon": _parse_stats("2/3/2"),
    # The people whom scenarios ask the party to protect. Their health grows with the level.
    "glassblower": Stats(8, 0, 0, targets=0),
    "hermit": Stats(8, 0, 0, targets=0),
}
FLIERS = frozenset({"jade-falcon", *(kind for kind, each in MONSTERS.items() if each.flying)})

# Every boss has these cards, with its own two specials.
_BOSS_DECK = """
    11 {second}
    14 {second}
    17* {second}
    36 move +0; attack +0
    52 move -1; attack -1 range=3 targets=2
    73 {first}
    79 {first}
    85* {first}"""

# A star reshuffles the deck at the end of the round.
_DECKS = {
    "guard": """
        15* shield 1 who=self token; retaliate 2 who=self token
        15* shield 1 who=self token; attack +0 poison
        30 move +1; attack -1
        35 move -1; attack +0 range=2
        50 move +0; attack +0
        50 move +0; attack +0
        55 move -1; attack +0; afflict strengthen who=self
        70 move -1; attack +1""",
    "archer": """
        14 move -1; attack -1; trap 3
        16 move +1; attack -1
        29* move +0; attack -1 more_range=1 immobilize
        31 move +0; attack +0
        32 move +0; attack +1 more_range=-1
        44 move -1; attack +1
        56 attack -1 targets=2
        68* attack +1 more_range=1""",
    "bones": """
        12* shield 1 who=self token; heal 2 who=self
        20* move -2; attack +0; heal 2 who=self
        25 move +1; attack -1
        45 move +0; attack +0
        45 move +0; attack +0
        64 move -1; attack +1
        74 move +0; attack +0 single
        81 attack +2""",
    "corpse": """
        21 move +1; afflict muddle immobilize
        32 attack +2 push=1; damage 1 who=self
        47 move +1; attack -1
        66* move +0; attack +0
        66* move +0; attack +0
        71 move +0; attack +1; afflict poison targets=all
        82 move -1; attack +1
        91 move +1; damage 1 who=self""",
    "spirit": """
        22* move -1; attack -1 muddle
        33* move +0; attack -1 targets=all
        48 move +0; attack +0
        48 move +0; attack +0
        55 move +0; afflict curse own-range targets=all; infuse ice
        61 attack +0 more_range=-1 targets=2
        67 move -1; attack +1 [ice: stun]
        75 move -1; attack +1 more_range=-1; heal 1 who=self""",
    "cultist": """
        10 move -1; attack -1; doom who=self > attack +2 targets=all
        10 move -1; attack -1; doom who=self > attack +2 targets=all
        27 move +0; attack +0
        27 move +0; attack +0
        31 move -1; heal 3 who=friend range=3
        39 move -1; attack +0; heal 1 who=self
        63* summon name=living-bones; damage 2 who=self
        63* summon name=living-bones; damage 2 who=self""",
    "shaman": """
        08 move +0; attack -1 disarm
        08 move -1; attack +0 immobilize
        09 move +1; attack -1 targets=2 curse
        23* move +0; heal 3 who=friend range=3
        23* move +0; heal 3 who=friend range=3
        62 move +0; attack +0
        74 move -1; attack +1
        89 move -1; heal 1 who=ally targets=all; afflict bless who=self""",
    "hound": """
        06 move -1; attack +0 immobilize
        07 move +0; afflict muddle targets=all
        19* move +0; attack +0 [flanked: 2]
        19* move +0; attack +0 [flanked: 2]
        26 move +0; attack +0
        26 move +0; attack +0
        72 attack -1 pierce=2; move -2; attack -1 pierce=2
        83 move -2; attack +1""",
    "scout": """
        29 move -1; attack -1 range=3
        35* move +1 jump; loot 1
        40 move +1; attack -1
        53 move +0; attack +0
        54 move -2; attack +0 range=3 poison
        69 move -1; attack +1
        79 attack -1 range=4 targets=2
        92* attack +2 poison""",
    "boss": _BOSS_DECK.format(first="breach", second="summon boss name=living-bones"),
    "ooze": """
        36 move +1; attack -1
        57 move +0; attack +0
        59 attack +0 targets=2 poison
        66 move -1; attack +1 more_range=1
        66 move -1; loot 1; heal 2 who=self
        85 afflict push=1 poison targets=all; attack +1 more_range=-1
        94* damage 2 who=self; summon splits name=ooze
        94* damage 2 who=self; summon splits name=ooze""",
    "lavaflow": """
        22 move +1; attack -1 melee targets=all; retaliate 3 who=self token element=fire
        31 heal 4 who=friend range=3 [earth: targets=3]
        41 move +0; attack -1 area=beam [earth: 2 immobilize]
        51 damage 2 reach=all targets=all; afflict wound reach=all targets=all element=fire; \
           afflict disarm reach=all targets=all element=earth
        68* move -1; attack +1 range=3 splash=2 spills; infuse earth
        68* move -1; attack -1 range=3 targets=2; infuse fire
        97 summon name=flame-demon; infuse fire
        97 summon name=earth-demon; infuse earth""",
    "flame": """
        03 move +1; attack -1; infuse fire
        08 move -1; trap 4; convert name=fire
        24 move +0; attack +0; infuse fire
        30* damage 2 targets=all element=fire; move +0; attack -2 targets=2 wound
        46* attack +0 [fire: area=disc]
        49 attack +0 melee area=line [fire: 1 wound]
        67 move -1; attack +1 more_range=-1; infuse fire
        77 attack +0 melee targets=all; damage 1 who=self element=ice""",
    "earth": """
        40* heal 3 who=self; afflict immobilize range=3 targets=all element=earth
        42* move +1; attack -1
        62 move +0; attack +0; infuse earth
        71 attack +0 range=4 [earth: targets=2]
        79 move +1; attack +0 [air: -2]
        83 move -1; attack +1; infuse earth
        87 move +0; attack -1 area=cone; convert name=earth
        93 move -1; attack -1 melee targets=all [earth: push=1]""",
    "night": """
        04 move +1; attack -1; infuse dark
        07 move +1; attack -1; afflict invisible who=self element=dark
        15 move +0; attack -1; damage 1 who=both targets=all; convert name=dark
        22 move +0; attack +0; infuse dark
        26 attack -2 range=3 targets=3 [dark: muddle]
        35 attack -1; attack -1 pierce=2; afflict curse who=self element=light
        41* move -1; attack +1; infuse dark
        46* move -1; attack +1 [dark: 2]""",
    "sun": """
        17* heal 3 who=friend range=3 [light: who=ally targets=all]
        36 move +0; attack +0 melee targets=all; infuse light
        36 move +0; attack +0 melee targets=all; infuse light
        50 move +0; attack +0 range=3; convert name=light
        68 move +0; attack +1; infuse light
        73* move +0; attack +1; heal 3 who=self element=light
        88 move -1; attack -1 melee targets=all; afflict muddle who=self element=dark
        95 move -1; attack +0 range=4 [light: targets=all]""",
    "imp": """
        05 shield 5 who=self token; heal 1 who=self
        24 afflict strengthen who=ally range=2 targets=all; afflict muddle range=2 targets=all
        37 move +0; attack +0
        37 move +0; attack +0
        42 move +1; heal 2 who=friend range=3
        43* move +0; attack -1 targets=2 poison
        43* move +0; attack -1 targets=2 curse
        76 move -1; attack +1""",
    "artillery": """
        17 afflict push=2 targets=all; shield 2 who=self token; attack -2
        37 afflict push=1 targets=all; attack -1 more_range=-1 area=triangle
        37 afflict push=1 targets=all; attack -1 more_range=-1 area=disc
        46 attack -1 more_range=2
        46 attack -1 area=triangle immobilize
        71* attack +0; damage 2 targets=all
        71* attack +0; damage 2 targets=all
        95 attack +1""",
    "mother": _BOSS_DECK.format(
        first="summon boss name=ooze",
        second="afflict pull=2 range=5 targets=all; attack +0 melee targets=all poison",
    ),
    "colossus": _BOSS_DECK.format(
        first="move +0; attack +1 area=beam push=2",
        second="retaliate 2 who=self token; move +1; attack -1 melee targets=all",
    ),
    "eater": _BOSS_DECK.format(
        first="summon boss name=night-demon; infuse dark",
        second="move +0; attack -2 range=4 targets=all [dark: curse] [light: 1]",
    ),
}


def _parse_card(line: str) -> MonsterCard:
    """Parse a monster's ability card: its initiative, a `*` if it reshuffles, and its action."""
    head, text = line.split(maxsplit=1)
    return MonsterCard(int(head[:2]), head.endswith("*"), parse_action(text))


# Monsters' cards are numbered ten to a deck, after the characters' cards and the items.
SUMMON_CARD = 299
DECKS = {deck: range(300 + 10 * n, 308 + 10 * n) for n, deck in enumerate(_DECKS)}
MONSTER_CARDS = {SUMMON_CARD: _parse_card("00 move +0; attack +0")} | {
    number: _parse_card(line)
    for deck, text in _DECKS.items()
    for number, line in zip(DECKS[deck], text.strip().splitlines(), strict=True)
}


def stats_of(kind: str, rank: int, level: int) -> Stats:
    """Return a monster's statistics at a rank and level, or a summon's."""
    return SUMMONS.get(kind) or MONSTERS[kind].stats[level][rank]
