"""The state of a game. Parties, rolls and steps never change, so clones share them."""

from dataclasses import dataclass

from ludoteca.games.here_to_slay.rules.components import CARDS, NONE, NUMBER, outcome_of
from ludoteca.kit import AutoClone, Frozen, Pile, SeatStep


def _role_of(hero: int, item: int) -> str:
    """Return a hero's class, or its mask's. `item` is NONE if it wears nothing."""
    return (item != NONE and CARDS[item].role) or CARDS[hero].role


class Party(Frozen):
    leader: int = NONE
    heroes: tuple[int, ...] = ()
    # What each hero wears, or NONE.
    items: tuple[int, ...] = ()
    slain: tuple[int, ...] = ()
    # Cards whose effect lasts: to the end of this turn, or until the owner's next one.
    lasting: tuple[int, ...] = ()

    def has(self, name: str) -> bool:
        """Return whether the party has this leader, slain monster or lasting effect."""
        card = NUMBER[name]
        return card == self.leader or card in self.slain or card in self.lasting

    def item_on(self, hero: int) -> int:
        """Return the item that a hero wears, or NONE."""
        return self.items[self.heroes.index(hero)]

    def with_item(self, hero: int, item: int) -> "Party":
        """Return the party with this item, or NONE, on one of its heroes."""
        at = self.heroes.index(hero)
        return self._replace(items=(*self.items[:at], item, *self.items[at + 1 :]))

    def with_hero(self, hero: int, item: int = NONE) -> "Party":
        return self._replace(heroes=(*self.heroes, hero), items=(*self.items, item))

    def without(self, hero: int) -> "Party":
        """Return the party without a hero and its item."""
        at, heroes, items = self.heroes.index(hero), self.heroes, self.items
        return self._replace(
            heroes=heroes[:at] + heroes[at + 1 :], items=items[:at] + items[at + 1 :]
        )

    def roles(self) -> list[str]:
        """Return each hero's class, or its mask's if it wears one."""
        return list(map(_role_of, self.heroes, self.items))

    def classes(self) -> set[str]:
        """Return the classes of the leader and the heroes."""
        return set() if self.leader == NONE else {CARDS[self.leader].role, *self.roles()}

    def can_attack(self, monster: int) -> bool:
        """Return whether the party meets the monster's requirement. The leader can fill a class."""
        card, heroes = CARDS[monster], len(self.heroes)
        if not card.role or card.role == CARDS[self.leader].role:
            return heroes >= card.heroes
        return heroes > card.heroes and card.role in self.roles()


class Played(Frozen):
    """A card on its way from a hand, which a challenge may yet stop."""

    seat: int
    card: int
    wearer: int = NONE


class Change(Frozen):
    """A bonus or modifier on one side of a roll, with the seat and card that added it."""

    side: int
    value: int
    seat: int
    source: int


class Roll(Frozen):
    number: int
    # "hero", "attack" or "challenge"; the card is the hero, the monster or the card challenged.
    kind: str
    card: int
    # One side, or the challenger's and then the defender's.
    seats: tuple[int, ...]
    dice: tuple[tuple[int, int], ...]
    changes: tuple[Change, ...] = ()
    # The hero's effects that have been given a target.
    aims: tuple[SeatStep, ...] = ()
    open: bool = True

    def totals(self) -> list[int]:
        """Return each side's dice plus its bonuses and modifiers."""
        totals = [first + second for first, second in self.dice]
        for change in self.changes:
            totals[change.side] += change.value
        return totals

    def outcome(self) -> str:
        """Return the outcome that the roll has if nobody modifies it further."""
        totals = self.totals()
        if self.kind == "challenge":
            return "stopped" if totals[0] >= totals[1] else "stands"
        return outcome_of(CARDS[self.card], totals[0])


@dataclass(slots=True)
class State(AutoClone):
    parties: list[Party]
    hands: list[Pile]
    deck: Pile
    monster_deck: Pile
    # The cards that Bullseye is looking at.
    scouted: Pile
    steps: list[SeatStep]
    timer_ms: int
    discards: tuple[int, ...] = ()
    monsters: tuple[int, ...] = ()
    active: int = 0
    turn: int = 0
    points: int = 0
    # Heroes rolled for this turn, and the Thief leader once it has pulled.
    used: tuple[int, ...] = ()
    played: Played | None = None
    # The roll in progress, or else the last one.
    roll: Roll | None = None
    # The seats yet to answer the open reaction window, and the time that they have.
    waiting: tuple[int, ...] = ()
    left_ms: int = 0
    # How many windows have opened, and how many modifiers and challenges have been played.
    windows: int = 0
    reactions: int = 0
    # "monsters" or "classes" once the active seat has won, or "cap".
    ending: str = ""

    def rivals(self, seat: int) -> list[int]:
        """Return the other seats, clockwise from `seat`."""
        return [*range(seat + 1, len(self.parties)), *range(seat)]

    def owner(self, hero: int) -> int:
        """Return the seat whose party has the hero."""
        return next(seat for seat, party in enumerate(self.parties) if hero in party.heroes)

    def open_roll(self) -> Roll | None:
        """Return the roll that can still be modified, or None."""
        return self.roll if self.roll and self.roll.open else None
