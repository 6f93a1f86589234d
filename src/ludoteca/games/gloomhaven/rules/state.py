"""The state of one match. Clones share its tuples and dicts, so never change those in place."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ludoteca.games.gloomhaven.rules.scenarios import FIRST
from ludoteca.kit import AutoClone, Frozen, Shared

NOWHERE = NOBODY = -1
# In place of a card's number, for the figure that a scenario asks the party to protect.
WARD = -2


@dataclass(frozen=True, slots=True)
class Sheet:
    """What a character keeps from one scenario to the next."""

    role: str
    level: int = 1
    xp: int = 0
    gold: int = 30
    items: tuple[str, ...] = ()
    learned: tuple[int, ...] = ()
    perks: tuple[int, ...] = ()
    checks: int = 0
    # The short quest that a founder of the party starts with, and the count towards it.
    quest: str = ""
    progress: int = 0
    # The cards last taken into a scenario.
    hand: tuple[int, ...] = ()
    # The quest that ends in retirement, and the counts of all that such quests test.
    personal_quest: str = ""
    deeds: tuple[tuple[str, int], ...] = ()
    # How many characters retired before this one in its line.
    predecessors: int = 0


class Enhancement(NamedTuple):
    card: int
    # The slot's place among the card's, and what is in it, such as "plus" or "poison".
    slot: int
    sticker: str


class Retiree(NamedTuple):
    role: str
    level: int
    quest: str


@dataclass(frozen=True, slots=True)
class Party:
    open: tuple[str, ...] = (FIRST,)
    won: tuple[str, ...] = ()
    sittings: int = 0
    reputation: int = 0
    # Chests emptied, as "scenario hex", and events that have been drawn.
    looted: tuple[str, ...] = ()
    events: tuple[str, ...] = ()
    # Points of prosperity, and the gold given to the sanctuary.
    prosperity: int = 0
    donated: int = 0
    enhancements: tuple[Enhancement, ...] = ()
    retired: tuple[Retiree, ...] = ()
    # The scenario played last, and whether the one played last, or now, is casual.
    location: str = ""
    is_casual: bool = False


class Step(Frozen):
    kind: str
    # The figure that acts, and the character whose player decides.
    who: int = NOBODY
    hero: int = 0
    # An ability, and the bits of `additions.py` for what has been added to it.
    ref: int = 0
    boosts: int = 0
    amount: int = 0
    target: int = NOBODY
    # Hexes of a path, or figures chosen so far.
    trail: tuple[int, ...] = ()
    extra: int = 0
    # Effects that the player has declined, such as "stun", or "stun h9" for one figure of an area.
    waived: tuple[str, ...] = ()
    # The figures of an area that are still to be attacked one at a time.
    pending: tuple[int, ...] = ()


class Bonus(Frozen):
    """A lasting ability in play."""

    ref: int
    boosts: int = 0
    used: int = 0
    target: int = NOBODY


class Trap(Frozen):
    at: int
    damage: int
    conditions: int = 0
    # Who earns experience when an enemy springs it.
    hero: int = NOBODY
    xp: int = 0


class Blow(Frozen):
    """An attack that has been drawn for, kept to be shown."""

    attacker: int
    target: int
    start: int
    at: int
    value: int
    drawn: tuple[str, ...]
    used: tuple[str, ...]
    shield: int
    damage: int


class Plan(Frozen):
    """One way that a monster's turn may go: its hex, the hexes it attacks, and its focus's."""

    to: int
    attacks: tuple[int, ...]
    focus: int


class DungeonRoom(NamedTuple):
    """A room of a random dungeon: its two cards, and the door that it was entered by."""

    room: int
    monsters: int
    door: str = ""


class Deck(Frozen):
    """Modifier cards. The pile is kept sorted and drawn from at random, so it holds no secret."""

    pile: tuple[str, ...] = ()
    drawn: tuple[str, ...] = ()


@dataclass(slots=True)
class Figure(AutoClone):
    id: int
    kind: str
    # Whose initiative it acts on, and how early among those who share it.
    group: str
    place: int
    at: int
    health: int
    most: int
    # The character that it is or was summoned by; NOBODY for a monster.
    owner: int = NOBODY
    rank: int = 0
    number: int = 0
    conditions: int = 0
    # Conditions gained in its own turn, which outlast that turn.
    fresh: int = 0
    acted: bool = False
    # The card that summoned it; a monster that was not placed with its room has -1.
    card: int = 0
    # These four last for the round. `doom` is what it does as it dies.
    shield: int = 0
    retaliate: int = 0
    doom: int = 0
    swayed: bool = False
    # A summon's enhancements, and whether a character wears the Cloak of Phasing.
    boosts: int = 0
    phases: bool = False

    @property
    def name(self) -> str:
        """The figure's kind, followed by its number if it has one."""
        return f"{self.kind} {self.number}" if self.number else self.kind


@dataclass(slots=True)
class Hero(AutoClone):
    """A character. Its figure has the same number."""

    seat: int
    sheet: Sheet
    hand: tuple[int, ...] = ()
    discard: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()
    gone: tuple[int, ...] = ()
    # Each card in play, with the half that was used.
    active: tuple[tuple[int, int], ...] = ()
    # The sealed choice: two cards that are still in the hand, the leading one first.
    picks: tuple[int, ...] = ()
    # The cards revealed and not yet used, and a bit for each half that has been.
    cards: tuple[int, ...] = ()
    halves: int = 0
    resting: bool = False
    # Done with what everyone is choosing at once.
    ready: bool = False
    bonuses: tuple[Bonus, ...] = ()
    items: tuple[int, ...] = ()
    used: tuple[int, ...] = ()
    # Two quests or battle goals to keep one of.
    offer: tuple[str, ...] = ()
    goal: str = ""
    # From events and the sanctuary, for the start of the scenario.
    omens: tuple[str, ...] = ()
    exhausted: bool = False
    tally: Shared[dict[str, int]] = field(default_factory=dict)
    # The card that it is about to enhance.
    enhancing: int = 0

    def add_to_tally(self, what: str, count: int = 1) -> None:
        """Add `count` to one of the character's tallies for this scenario."""
        self.tally = {**self.tally, what: self.tally.get(what, 0) + count}


class Settings(Frozen):
    players: int
    characters: int
    starting_level: int
    difficulty: int
    # A level chosen outright, or -1.
    fixed_level: int
    asks_ties: bool
    pause_ms: int
    low_variance: bool
    open_hands: bool


@dataclass(slots=True)
class State:
    settings: Settings
    party: Party
    heroes: list[Hero]
    steps: list[Step]
    # Every figure that has been on the map. Those that have left it are NOWHERE.
    figures: list[Figure]
    # The characters' modifiers, then the monsters'.
    decks: list[Deck]
    # "town", "road", "camp", "dungeon" or "over".
    phase: str = "town"
    event: str = ""
    answer: str = ""
    scenario: str = ""
    # The scenario's level, and the monsters' and traps', which is higher in solo play.
    level: int = 0
    monster_level: int = 0
    round: int = 0
    opened: int = 0
    obstacles: tuple[int, ...] = ()
    traps: tuple[Trap, ...] = ()
    coins: tuple[int, ...] = ()
    chests: tuple[int, ...] = ()
    breaches: int = 0
    strong: int = 0
    waning: int = 0
    infused: int = 0
    # By group, 1000 times its initiative plus what breaks ties.
    initiatives: dict[str, int] = field(default_factory=dict)
    # By kind of monster, the cards drawn since its last shuffle.
    played: dict[str, tuple[int, ...]] = field(default_factory=dict)
    # By kind of monster and index of ability, the `boosts` that elements paid for this round.
    fuelled: dict[str, int] = field(default_factory=dict)
    # The figure whose turn it is or last was, and what it has done.
    turn: int = NOBODY
    performed: bool = False
    mark: int = 0
    moved: int = 0
    line: int = 0
    dealt: int = 0
    plans: tuple[Plan, ...] = ()
    focus: int = NOWHERE
    trail: tuple[int, ...] = ()
    blows: tuple[Blow, ...] = ()
    wait_ms: int = 0
    # "won" or "lost", from the moment that it is decided.
    outcome: str = ""
    # Each seat that has voted, with its action, and each character left in town, with its seat.
    votes: tuple[tuple[int, str], ...] = ()
    absent: tuple[tuple[int, Sheet], ...] = ()
    dungeon_rooms: tuple[DungeonRoom, ...] = ()
    # The rounds for which the altar has been held.
    held: int = 0
    # What one step leaves for the next: a number, and a trap that it removed.
    counted: int = 0
    defused: Trap | None = None

    def clone(self) -> "State":
        """Unlike `AutoClone`, share the figures that have left the board, which never change."""
        return State(
            self.settings, self.party, [hero.clone() for hero in self.heroes], self.steps[:],
            [f.clone() if f.at >= 0 or not self.round else f for f in self.figures],
            self.decks[:], self.phase, self.event, self.answer, self.scenario, self.level,
            self.monster_level, self.round, self.opened, self.obstacles, self.traps, self.coins,
            self.chests, self.breaches, self.strong, self.waning, self.infused, self.initiatives,
            self.played, self.fuelled, self.turn, self.performed, self.mark, self.moved,
            self.line, self.dealt, self.plans, self.focus, self.trail, self.blows, self.wait_ms,
            self.outcome, self.votes, self.absent, self.dungeon_rooms, self.held, self.counted,
            self.defused,
        )  # fmt: skip
