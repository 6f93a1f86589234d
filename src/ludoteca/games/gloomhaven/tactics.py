"""What a character's abilities are worth from each hex, in points of damage, for the bots."""

from functools import cached_property

from ludoteca.games.gloomhaven import dungeon
from ludoteca.games.gloomhaven.attacks import retaliations, shield_of
from ludoteca.games.gloomhaven.bonuses import covering
from ludoteca.games.gloomhaven.effects import (
    ALL,
    DISARM,
    ELEMENTS,
    IMMOBILIZE,
    INVISIBLE,
    MUDDLE,
    NEGATIVE,
    POISON,
    STUN,
    WOUND,
    Ability,
    Action,
    element_bit,
)
from ludoteca.games.gloomhaven.geometry import cells, mask_of
from ludoteca.games.gloomhaven.judgement import objectives, stamina, steps_to, work_left
from ludoteca.games.gloomhaven.paths import Ground, reach
from ludoteca.games.gloomhaven.scenarios import SCENARIOS
from ludoteca.games.gloomhaven.script import ability_at
from ludoteca.games.gloomhaven.state import Figure, State

# By hex; what is missing is worth nothing.
Worth = dict[int, float]

_DRAWS = ((-2, 0.05), (-1, 0.25), (0, 0.3), (1, 0.25), (2, 0.05))
_KEEPS_BACK = {"spellweaver": 3, "tinkerer": 3, "cragheart": 2}
_LONGEST_MOVE = 6
# Tuned on Black Barrow, by the win rate of two bots.
WEIGHTS = {
    "fear": 1.05,
    "health": 0.4,
    "low-health": 2.2,
    "chase": 0.7,
    "card": 2.0,
    "stamina": 0.7,
    "urgency": 1.6,
    "kill": 1.6,
    "focus": 0.25,
    "stun": 1.25,
    "cure": 2.1,
    "shared": 0.47,
    "keep": 0.07,
    "haste": 0.02,
    "lasting": 0.55,
}


class Tactics:
    """One character's outlook on one position."""

    def __init__(self, state: State, n: int) -> None:
        self.state, self.hero, self.me = state, state.heroes[n], state.figures[n]
        self.layout = dungeon.layout_of(state)
        self.board = self.layout.board
        self.foes, self.friends = dungeon.sides(state, self.me)
        self._reaches: dict[tuple[int, bool], list[int]] = {}
        self._worths: dict[Ability, Worth] = {}
        self._tolls: dict[tuple[int, bool], Worth] = {}

    def threat(self, foe: Figure) -> float:
        return 0.0 if foe.conditions & (STUN | DISARM) else dungeon.printed(self.state, foe).attack

    @cached_property
    def card_price(self) -> float:
        """What losing a card costs: little while there is stamina to spare."""
        hero = self.hero
        after, needed = stamina(hero, 1), work_left(self.state)
        if needed < 2:
            return 0.5
        spare = after - WEIGHTS["urgency"] * needed - 2
        each = WEIGHTS["stamina"] * (1 if spare > 0 else min(4, 2 - spare / 3))
        return WEIGHTS["card"] + (stamina(hero) - after) * each

    def frailty(self, figure: Figure) -> float:
        """What a point of its health is worth."""
        if figure.id >= len(self.state.heroes):
            return 0.3
        return WEIGHTS["health"] + WEIGHTS["low-health"] / (figure.health + 1)

    @cached_property
    def danger(self) -> Worth:
        found: Worth = {}
        board, area = self.board, mask_of(self.reach(_LONGEST_MOVE, jump=True))
        for foe in self.foes:
            stats, threat = dungeon.printed(self.state, foe), self.threat(foe)
            move = 0 if foe.conditions & IMMOBILIZE else stats.move
            distances = board.distances(foe.at)
            rival = min((distances.get(friend.at, 99) for friend in self.friends), default=99)
            for at in cells(area & board.within(foe.at, move + (stats.range or 1))):
                steps = distances[at]
                share = 1 if steps < rival else WEIGHTS["shared"] if steps == rival else 0.15
                share *= (
                    0.7 if steps == 1 and stats.range else 1 if steps == 1 or stats.range else 0.8
                )
                found[at] = found.get(at, 0) + threat * share * (0.6 if foe.acted else 1)
        return found

    @cached_property
    def place(self) -> Worth:
        """What ending the turn on each hex is worth."""
        state, me, layout = self.state, self.me, self.layout
        goals, is_fight = objectives(state), bool(self.foes)
        is_chase = is_fight and bool(goals & dungeon.places(self.foes))
        ways = steps_to(layout.ways, sum(state.obstacles), goals)
        back = _KEEPS_BACK.get(me.kind, 1) if is_chase else 0
        pull = 0.1 if SCENARIOS[state.scenario].rounds else WEIGHTS["chase"] if is_chase else 1.0
        fear = 0.0 if me.conditions & INVISIBLE else WEIGHTS["fear"] * self.frailty(me)
        harmful, danger = dungeon.trapped(state) | layout.hazards, self.danger
        safe = reach(self._grounds[0], me.at, _LONGEST_MOVE + 2, safely=True)
        toll = (2 + state.monster_level) * self.frailty(me)
        found = {}
        for at in self.reach(_LONGEST_MOVE + 2, jump=True):
            worth = -pull * max(0, ways.get(at, 20) - back) - fear * danger.get(at, 0)
            worth += 0.3 * (at in state.coins) + 1.5 * (at in state.chests)
            found[at] = worth - (0.5 * toll if harmful >> at & 1 and at != me.at else 0)
            if not safe >> at & 1 and not layout.closed >> at & 1:
                found[at] -= 0.2
        for door in cells(layout.closed):
            if door in found:
                found[door] += 0.5 if goals >> door & 1 and self._is_ready(ways) else -4
        return found

    def _is_ready(self, ways: dict[int, int]) -> bool:
        """Whether the party is near enough, and has the cards, to face a new room."""
        state = self.state
        for hero, figure in zip(state.heroes, state.figures, strict=False):
            held = len(hero.hand) - 2 * (not state.initiatives)
            must_rest = held < 2 and len(hero.hand + hero.discard + hero.cards) > 4
            is_weak = figure.conditions & WOUND or 2 * figure.health < figure.most
            if hero.exhausted or stamina(hero) < 4:
                continue
            if (must_rest and is_weak) or (figure is not self.me and ways.get(figure.at, 0) > 4):
                return False
        return True

    @cached_property
    def _grounds(self) -> tuple[Ground, Ground]:
        return dungeon.ground_of(self.state, self.me), dungeon.ground_of(
            self.state, self.me, jumping=True
        )

    def reach(self, points: int, *, jump: bool) -> list[int]:
        if (points, jump) not in self._reaches:
            steps = 0 if self.me.conditions & IMMOBILIZE else points
            self._reaches[points, jump] = cells(reach(self._grounds[jump], self.me.at, steps))
        return self._reaches[points, jump]

    def toll(self, points: int, *, jump: bool) -> Worth:
        """What the traps on the way cost, for the hexes that cannot be reached without one."""
        if (points, jump) not in self._tolls:
            self._tolls[points, jump] = self._toll(points, jump)
        return self._tolls[points, jump]

    def _toll(self, points: int, jump: bool) -> Worth:
        ground = self._grounds[jump]
        ground = ground._replace(negative=ground.negative & ~self.layout.closed)
        if not ground.negative & self.layout.ways.within(self.me.at, points):
            return {}
        safe = reach(ground, self.me.at, points, safely=True)
        cost = (2 + self.state.monster_level) * self.frailty(self.me) * (0.9 if self.foes else 0.45)
        return {at: cost for at in self.reach(points, jump=jump) if not safe >> at & 1}

    def hit(self, foe: Figure, value: int, pierce: int, conditions: int) -> float:
        """An attack of this value, before its card is drawn."""
        shield, health = max(0, shield_of(self.state, foe) - pierce), foe.health
        dealt, kills = 0.0, 0.0
        for change, chance in (*_DRAWS, (value, 0.05)):
            damage = max(0, value + change - shield)
            dealt += chance * min(damage, health)
            kills += chance * (damage >= health)
        threat = dungeon.printed(self.state, foe).attack
        focus = 1 + WEIGHTS["focus"] * (1 - health / foe.most) + 0.06 * threat
        return (
            dealt * focus
            + kills * (WEIGHTS["kill"] + threat)
            + (1 - kills) * self.ailment(foe, conditions)
        )

    def ailment(self, foe: Figure, conditions: int) -> float:
        if not (new := conditions & ~foe.conditions):
            return 0.0
        threat, lasting = self.threat(foe), min(1.0, foe.health / 6)
        worth = WEIGHTS["stun"] * threat * (1 if new & STUN else 0.85 if new & DISARM else 0)
        worth += 1.6 * lasting * bool(new & WOUND) + 1.2 * lasting * bool(new & POISON)
        return worth + 0.2 * threat * (bool(new & MUDDLE) + bool(new & IMMOBILIZE))

    def mend(self, figure: Figure, amount: int) -> float:
        gained = 0 if figure.conditions & POISON else min(amount, figure.most - figure.health)
        cures = (figure.conditions & (POISON | WOUND)).bit_count()
        return (gained + WEIGHTS["cure"] * cures) * self.frailty(figure)

    def _on_foes(self, ability: Ability) -> Worth:
        state, board, found = self.state, self.board, dict[int, list[float]]()
        kinds = ("attack", "ranged" if ability.range else "melee")
        boost = sum(h[2].value for h in covering(state, self.me, "boost") if h[2].on in kinds)
        area, allies = (
            mask_of(self.reach(_LONGEST_MOVE + 2, jump=True)),
            dungeon.places(self.friends),
        )
        worths = {}
        for foe in self.foes:
            around = board.around(foe.at)
            flankers, value = (around & allies).bit_count(), ability.value + boost
            holds = {"flanked": flankers, "alone": not around & dungeon.places(self.foes)}
            value += sum(more.value for when, more in ability.clauses if holds.get(when))
            value += (
                ability.per_ally * flankers
                + bool(foe.conditions & POISON)
                + 3 * bool(ability.tally)
            )
            value += ability.per_condition * (foe.conditions & NEGATIVE).bit_count()
            if ability.kind == "attack":
                worths[foe.at] = self.hit(foe, value, ability.pierce, ability.conditions)
            elif ability.kind == "kill":
                worths[foe.at] = (foe.health + 4.0) * (not foe.rank)
            else:
                worths[foe.at] = self.ailment(foe, ability.conditions) + ability.value
        for foe in self.foes:
            worth, around = worths[foe.at], board.around(foe.at)
            if ability.area and ability.area != "opposite":
                beside = sorted(other for at, other in worths.items() if around >> at & 1)
                worth += (0.9 if ability.range else 0.6) * sum(
                    beside[-2 if ability.range else -1 :]
                )
            sting = retaliations(state, foe)[0] * self.frailty(self.me) * 0.7
            close = (0.7 * worth if ability.range and ability.kind == "attack" else worth) - sting
            zone = board.within(foe.at, ability.range or ability.reach) & area
            for at in cells(board.seeing(foe.at, zone)):
                found.setdefault(at, []).append(close if around >> at & 1 else worth)
        count = ability.targets
        return {at: max(w) if count == 1 else sum(sorted(w)[-count:]) for at, w in found.items()}

    def _on_friends(self, ability: Ability) -> Worth:
        area = self.reach(_LONGEST_MOVE + 2, jump=True)
        own = 0.0 if ability.who == "ally" else self.mend(self.me, ability.value)
        found = dict.fromkeys(area, own) if own else {}
        for friend in self.friends if ability.who != "self" else ():
            if worth := self.mend(friend, ability.value):
                for at in cells(self.board.within(friend.at, ability.range or 1)):
                    found[at] = max(found.get(at, 0), worth)
        return found

    def _steady(self, ability: Ability) -> float:
        """For abilities that are worth much the same anywhere."""
        kind, hero, ahead = ability.kind, self.hero, min(1.0, work_left(self.state) / 8)
        ahead *= WEIGHTS["lasting"]
        if kind == "recover" and ability.who == "self":
            return (
                40.0
                if len(hero.hand + hero.discard + hero.cards) < 4
                else 3.0 * len(hero.lost) - 14
            )
        if kind == "summon":
            return (
                {"decoy": 3.5, "mystic-ally": 7.0}.get(ability.name, 5.0) * ahead * bool(self.foes)
            )
        if "augment" in ability.tags:
            held = [ability_at(b.ref) for b in hero.bonuses if "augment" in ability_at(b.ref).tags]
            return 3.0 * (ability.value - sum(each.value for each in held)) + 0.5 * (not held)
        if kind in ("cancel", "shield", "boost") and len(ability.charges) > 1:
            each = {"cancel": 2.5, "shield": 0.8}.get(
                kind, ability.value * 0.7 + 1.8 * ability.more_targets
            )
            return each * len(ability.charges) * ahead
        return 0.6 * ability.value * bool(self.foes) if kind == "boost" else 0.0

    def _of(self, ability: Ability) -> Worth:
        state, kind, live = self.state, ability.kind, self.state.strong | self.state.waning
        if ability.element and not ability.on and not live & element_bit(ability.element):
            return {}
        if kind == "heal":
            return self._on_friends(ability)
        if kind in ("attack", "afflict", "kill", "damage") and ability.who in ("enemy", "both"):
            if ability.origin or (kind == "attack" and self.me.conditions & DISARM):
                return {}
            for when, more in ability.clauses:
                if live and (when == "any" or (when in ELEMENTS and live & element_bit(when))):
                    both = ability.conditions | more.conditions
                    ability = ability._replace(value=ability.value + more.value, conditions=both)
            found = self._on_foes(ability)
            for friend in self.friends if ability.who == "both" else ():
                for at in cells(self.board.around(friend.at)):
                    found[at] = found.get(at, 0) - 1.5 * ability.value * self.frailty(friend)
            return found
        if kind == "loot":
            found = {}
            is_goal = SCENARIOS[state.scenario].goal == "loot"
            for thing in state.coins + state.chests:
                for at in cells(self.board.within(thing, ability.value)):
                    found[at] = found.get(at, 0) + (8 if is_goal and thing in state.chests else 0.3)
            return found
        fear = self.frailty(self.me)
        if ability.conditions & INVISIBLE or (kind == "cancel" and len(ability.charges) == 1):
            return {at: 0.4 * fear * danger for at, danger in self.danger.items()}
        if kind in ("shield", "retaliate") and not ability.charges and ability.who != "ally":
            return {at: 0.22 * ability.value * fear * danger for at, danger in self.danger.items()}
        steady = (
            -3.0
            if kind == "damage" and self.friends and ability.reach == ALL
            else self._steady(ability)
        )
        return dict.fromkeys(self.reach(_LONGEST_MOVE + 2, jump=True), steady) if steady else {}

    def worth(self, abilities: tuple[Ability, ...]) -> Worth:
        """Of all but the moves among these."""
        found: Worth = {}
        for ability in abilities:
            if ability.kind == "move":
                continue
            if ability not in self._worths:
                self._worths[ability] = self._of(ability)
            more = self._worths[ability]
            found = found | {at: found.get(at, 0) + w for at, w in more.items()} if found else more
        return found

    def price(self, action: Action) -> float:
        """What it costs or brings to play a half at all."""
        fate = self.card_price if action.fate == "lost" else 1.0 * (action.fate == "gone")
        return fate - 0.1 * action.xp - 0.25 * bool(action.infuses)

    def turn(self, first: Action, second: Action | None) -> float:
        """The best that one half and then the other can do."""
        start, place = self.me.at, self.place
        ahead, (points, jump) = self.worth(first.abilities), stride(first)
        after, (more, leap) = (
            (self.worth(second.abilities), stride(second)) if second else ({}, (0, False))
        )
        fixed = -self.price(first) - (self.price(second) if second else 0)
        if not points:
            fixed, ahead = fixed + ahead.get(start, 0), {}
        points, jump = (
            min(_LONGEST_MOVE + 2, points + more),
            (jump or not points) and (leap or not more),
        )
        toll = self.toll(points, jump=jump)
        return fixed + max(
            place[at] + ahead.get(at, 0) + after.get(at, 0) - toll.get(at, 0)
            for at in self.reach(points, jump=jump)
        )


def stride(action: Action) -> tuple[int, bool]:
    for ability in action.abilities:
        if ability.kind == "move":
            return ability.value, "jump" in ability.tags
    return 0, False
