"""The map, the quest, the races, the landmarks and the layouts."""

from ludoteca.kit import Frozen, Step

SAURON, FELLOWSHIP = 0, 1
COINS = 30
UNITS = 15

SKILLS = ("ruse", "strength", "courage", "knowledge", "leadership")
SKILL_LETTERS = "RSCKL"

REGIONS = ("lindon", "arnor", "rhovanion", "enedwaith", "rohan", "gondor", "mordor")
LINDON, ARNOR, RHOVANION, ENEDWAITH, ROHAN, GONDOR, MORDOR = ANYWHERE = tuple(range(len(REGIONS)))
NEIGHBOURS = (
    (ARNOR,),
    (LINDON, RHOVANION, ENEDWAITH),
    (ARNOR, ENEDWAITH, ROHAN),
    (ARNOR, RHOVANION, ROHAN, GONDOR),
    (RHOVANION, ENEDWAITH, GONDOR, MORDOR),
    (ENEDWAITH, ROHAN, MORDOR),
    (ROHAN, GONDOR),
)

QUEST_LENGTH = 14
# A "bonus-" step may be declined.
QUEST_BONUSES = {
    3: Step("coins"),
    6: Step("bonus-units", 1, ANYWHERE),
    9: Step("bonus-again"),
    12: Step("bonus-raze"),
}

RACES = ("elves", "dwarves", "hobbits", "humans", "ents", "wizards")
RACES_TO_WIN = 6

# Three to a race, in the order of RACES.
TOKENS = tuple(f"{race}-{number}" for race in RACES for number in (1, 2, 3))
YELLOW_AGAIN, RED_ANYWHERE, WILD_SKILL = 0, 1, 2
NO_SURCHARGE, LANDMARK_AGAIN, GREEN_MOVES = 3, 4, 5
EAGLE, BLUE_UNIT, CHAIN_COINS = 6, 7, 8
YELLOW_QUEST, RED_EXTRA, DOUBLE_DISCARD = 9, 10, 11


def race_of(token: int) -> int:
    """Return the race that an alliance token belongs to."""
    return token // 3


def manoeuvres(moves: int, kills: int = 0) -> Step:
    """Return the step in which the mover makes these moves and kills, in any order."""
    return Step("manoeuvre", moves, (kills,))


# Ents and Wizards act once, when kept.
ONE_OFF_TOKENS = {
    12: (Step("again"),),
    13: (Step("raze"),),
    14: (Step("ents", 3),),
    15: (Step("quest", 2),),
    16: (Step("units", 1, ANYWHERE), Step("units", 1, ANYWHERE)),
    17: (Step("salvage"),),
}


def skill_counts(letters: str) -> tuple[int, ...]:
    """Count each skill's letter in a string, in the order of the skills."""
    return tuple(letters.count(letter) for letter in SKILL_LETTERS)


class Landmark(Frozen):
    id: str
    skills: tuple[int, ...]
    effects: tuple[Step, ...]


# In the order of REGIONS: each puts a fortress in the region of its own number.
LANDMARKS = (
    Landmark("grey-havens", skill_counts("SSSKLL"), (Step("summon"),)),
    Landmark("bree", skill_counts("SSSCCL"), (Step("units", 2, (ARNOR,)), manoeuvres(2))),
    Landmark("erebor", skill_counts("RSSCKL"), (Step("coins", 5), manoeuvres(1))),
    Landmark("isengard", skill_counts("RRCCCK"), (Step("destroy"), Step("quest"))),
    Landmark("helms-deep", skill_counts("RRRKLL"), (Step("units", 3, (ROHAN,)),)),
    Landmark(
        "minas-tirith", skill_counts("RRRSKK"), (Step("units", 1, (GONDOR,)), Step("quest", 2))
    ),
    Landmark("barad-dur", skill_counts("CCCKLL"), (Step("salvage"),)),
)
LANDMARK_NUMBERS = {landmark.id: number for number, landmark in enumerate(LANDMARKS)}
LANDMARKS_ON_OFFER = 3


class Slot(Frozen):
    row: int
    # In half card widths.
    x: int
    covered_by: tuple[int, ...]
    covers: tuple[int, ...]

    @property
    def face_up(self) -> bool:
        """Whether a card is dealt face up here, as it is in every other row."""
        return self.row % 2 == 0


def _build_layout(*rows: tuple[int, ...]) -> tuple[Slot, ...]:
    """Return a chapter's slots, given the x positions of the cards in each row."""
    spots = [(row, x) for row, xs in enumerate(rows) for x in xs]

    def beside(row: int, x: int) -> tuple[int, ...]:
        return tuple(spots.index(spot) for spot in ((row, x - 1), (row, x + 1)) if spot in spots)

    return tuple(Slot(row, x, beside(row + 1, x), beside(row - 1, x)) for row, x in spots)


_PYRAMID = ((4, 6), (3, 5, 7), (2, 4, 6, 8), (1, 3, 5, 7, 9), (0, 2, 4, 6, 8, 10))
# By chapter, from the most buried row to the free one.
LAYOUTS = {
    1: _build_layout(*_PYRAMID),
    2: _build_layout(*reversed(_PYRAMID)),
    3: _build_layout(*_PYRAMID[:3], (3, 7), *reversed(_PYRAMID[:3])),
}
LAST_CHAPTER = 3
