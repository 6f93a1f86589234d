"""The one language in which cards, items, modifiers and monsters say what they do.

An action is abilities parted by `;`. An ability is its kind, then a value, `field=value` pairs,
conditions and tags in any order. `[when: more]` adds to it if an element is consumed or something
is true of the target, and `> ability` is what it makes happen later or has another figure do:

    attack 3 area=line [air: 1 pierce=1]; xp 1
    command who=ally range=3 > move 4
"""

import re
from collections.abc import Collection
from typing import Any

from ludoteca.games.gloomhaven.rules.geometry import Shape
from ludoteca.kit import Frozen

CONDITIONS = (
    *("poison", "wound", "immobilize", "disarm", "stun", "muddle"),
    *("strengthen", "invisible", "curse", "bless"),
)
POISON, WOUND, IMMOBILIZE, DISARM, STUN, MUDDLE, STRENGTHEN, INVISIBLE, CURSE, BLESS = (
    1 << n for n in range(len(CONDITIONS))
)
NEGATIVE = POISON | WOUND | IMMOBILIZE | DISARM | STUN | MUDDLE
HINDERING = IMMOBILIZE | DISARM | STUN
TIMED = IMMOBILIZE | DISARM | STUN | MUDDLE | STRENGTHEN | INVISIBLE
ELEMENTS = ("fire", "ice", "air", "earth", "light", "dark")
ALL = 99
_AMOUNTS = ("push", "pull", "pierce", "heal", "shield")
WAIVABLE = (*CONDITIONS, *_AMOUNTS, *ELEMENTS, "kill")

AREAS: dict[str, Shape] = {
    "pair": ((1, 0), (1, -1)),
    "arc": ((1, -1), (1, 0), (0, 1)),
    "line": ((1, 0), (2, 0)),
    "opposite": ((1, 0), (-1, 0)),
    "cone": ((1, 0), (1, -1), (2, -1)),
    "triangle": ((0, 0), (1, 0), (1, -1)),
    "disc": ((0, 0), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)),
    "beam": ((1, 0), (2, 0), (3, 0)),
    "wedge": ((1, 0), (2, 0), (1, -1), (2, -1), (2, -2)),
    "bowtie": ((1, 0), (1, -1), (-1, 0), (-1, 1)),
    "fan": ((1, -1), (1, 0), (0, 1), (2, -1), (2, 0), (1, 1)),
    "row": ((0, 0), (1, 0), (2, 0), (3, 0), (4, 0)),
    "rhomb": ((0, 0), (1, 0), (0, 1), (1, 1)),
}
PRINTED_AREAS = tuple(AREAS)
# An area with its first or second enhancement slot filled has that number after its name.
AREAS |= {
    f"{name}{suffix}": AREAS[name] + added
    for name, slots in {
        "triangle": ((2, -1),),
        "beam": ((4, 0),),
        "wedge": ((3, -1), (3, -2)),
        "bowtie": ((2, -1), (-2, 1)),
    }.items()
    for suffix, added in (("-1", slots[:1]), ("-2", slots[1:]), ("-1-2", slots))
    if len(slots) > 1 or suffix == "-1"
}

# These stay in play, and are looked up when something that they change happens.
LASTING = frozenset(
    {"shield", "retaliate", "boost", "cancel", "taunt", "blur", "blunt", "trigger"}
    | {"move-as-attack", "two-augments", "ranged-augments"}
)
# Tags that limit a bonus or a kill to some targets, or to some moments.
REQUIREMENTS = ("stunned", "poisoned", "hindered", "flanked", "alone", "unseen", "by-obstacle")
_TAGS = {
    *REQUIREMENTS,
    # Moves: traced hex by hex, what the route then does, and where it may go.
    *("jump", "trace", "loots", "clears", "loop", "beside", "straight", "to-obstacle"),
    # Attacks: how far they reach, and what their pushes do.
    *("relative", "own-range", "ranged", "melee", "single", "smash", "slam"),
    # Attacks: their value and side effects.
    *("advantage", "double", "half-health", "fiery", "slays", "echo", "spills", "augmented"),
    # Kills, loots, recoveries and commands.
    *("elites", "petrifies", "pilfers", "from-lost", "swaps", "borrows", "summons", "steered"),
    # Lasting abilities: when they apply, and for how long.
    *("augment", "once", "token", "chosen", "swarm"),
    # Modifier cards, and monsters.
    *("rolling", "null", "shuffle", "boss", "splits", "blurred"),
}


class Ability(Frozen):
    kind: str
    value: int = 0
    # A range makes it ranged. Otherwise it goes as far as `reach`, and ALL is anywhere.
    range: int = 0
    reach: int = 1
    targets: int = 1
    conditions: int = 0
    tags: frozenset[str] = frozenset()
    # "enemy", "ally", "self", "friend" (self or ally) or "both" (allies and enemies).
    who: str = "enemy"
    area: str = ""
    # Instead of a range: "in", "beside" or "near" (within `reach` of) the hexes that the ability
    # before it marked, or anywhere in the figure's "room".
    origin: str = ""
    push: int = 0
    pull: int = 0
    pierce: int = 0
    more_range: int = 0
    more_targets: int = 0
    # What enhancements add to a summon.
    more_health: int = 0
    more_move: int = 0
    more_attack: int = 0
    # A value that is counted: hexes "moved", damage "dealt", a straight "line" just moved, what
    # the step before "counted", or the "half" or the "whole" of the target's full health.
    tally: str = ""
    per_ally: int = 0
    per_condition: int = 0
    per_shield: int = 0
    # What is added against a flanked target, and the damage to those beside the target.
    flank: int = 0
    splash: int = 0
    xp: int = 0
    xp_flank: int = 0
    xp_each: int = 0
    xp_condition: int = 0
    # What a lasting ability applies to, and the experience for each of its charges.
    on: str = ""
    charges: tuple[int, ...] = ()
    # The element that it must consume, or on a modifier card infuses; the figure that it summons.
    element: str = ""
    name: str = ""
    heal: int = 0
    shield: int = 0
    clauses: tuple[tuple[str, "Ability"], ...] = ()
    then: "Ability | None" = None

    @property
    def is_ranged(self) -> bool:
        return bool(self.range) or "ranged" in self.tags


class Action(Frozen):
    """Half of a card, an item's effect or a monster's card."""

    abilities: tuple[Ability, ...]
    xp: int = 0
    infuses: int = 0
    # The pile that the card goes to, and whether it first stays for the "round" or is "persistent".
    fate: str = "discard"
    stay: str = ""


_PLAIN = Ability("")


def names_in(mask: int, among: tuple[str, ...] = CONDITIONS) -> list[str]:
    """List the names whose bits are set in a mask: conditions, unless `among` gives others."""
    return [name for n, name in enumerate(among) if mask >> n & 1] if mask else []


def element_bit(element: str) -> int:
    """Return an element's bit in a mask of elements."""
    return 1 << ELEMENTS.index(element)


def _parse_field(name: str, text: str) -> Any:
    """Convert text to the type of the ability's named field."""
    default = getattr(_PLAIN, name)
    if isinstance(default, tuple):
        return tuple(map(int, text.split(",")))
    if isinstance(default, str):
        return text
    return ALL if text == "all" else int(text)


def parse_ability(text: str) -> Ability:
    """Parse one ability from the cards' notation: its kind, then values, conditions and tags."""
    text, _, then = text.partition(">")
    bracketed = re.findall(r"\[(\w+):(.*?)\]", text)
    clauses = tuple((when, parse_ability(f"more {more}")) for when, more in bracketed)
    kind, *words = re.sub(r"\[.*?\]", "", text).split()
    fields: dict[str, Any] = {"clauses": clauses, "then": parse_ability(then) if then else None}
    tags, conditions = set(), 0
    for word in words:
        name, equals, value = word.partition("=")
        if equals:
            fields[name] = _parse_field(name, value)
        elif word in CONDITIONS:
            conditions |= 1 << CONDITIONS.index(word)
        elif word in _TAGS:
            tags.add(word)
        else:
            fields["value"] = _parse_field("value", word)
            # A signed value adjusts the figure's own.
            if word[0] in "+-" and kind in ("move", "attack"):
                tags.add("relative")
    return Ability(kind, conditions=conditions, tags=frozenset(tags), **fields)


def parse_action(text: str) -> Action:
    """Parse a card's half: abilities and its experience, elements and fate, parted by `;`."""
    abilities, fields = [], dict[str, Any]()
    for part in text.split(";"):
        match part.split():
            case ["xp", amount]:
                fields["xp"] = int(amount)
            case ["infuse", *elements]:
                fields["infuses"] = sum(map(element_bit, elements))
            case ["lost" | "gone" as fate]:
                fields["fate"] = fate
            case ["round" | "persistent" as stay]:
                fields["stay"] = stay
            case _:
                abilities.append(parse_ability(part))
    return Action(tuple(abilities), **fields)


def waivable_effects(ability: Ability) -> list[str]:
    """Return the names of the ability's effects that an attacker may decline."""
    amounts = [name for name in _AMOUNTS if getattr(ability, name)]
    return (
        names_in(ability.conditions) + amounts + ["kill"] * ({"slays", "augment"} <= ability.tags)
    )


def without_effects(ability: Ability, waived: Collection[str]) -> Ability:
    """Return the ability without the conditions and amounts that are named in `waived`."""
    conditions = sum(1 << n for n, name in enumerate(CONDITIONS) if name in waived)
    changes: dict[str, Any] = {name: 0 for name in _AMOUNTS if name in waived}
    return ability._replace(conditions=ability.conditions & ~conditions, **changes)


def combined(ability: Ability, more: Ability) -> Ability:
    """Return the ability with all that a clause, a bonus or a modifier adds to it."""
    changes: dict[str, Any] = {}
    for name in Ability.__struct_fields__[1:]:
        extra, plain = getattr(more, name), getattr(_PLAIN, name)
        if extra == plain:
            continue
        if name in ("conditions", "tags"):
            changes[name] = getattr(ability, name) | extra
        else:
            changes[name] = getattr(ability, name) + extra if plain == 0 else extra
    return ability._replace(**changes)
