"""One attack on one target, from its bonuses to the retaliation."""

from functools import partial
from operator import attrgetter

from ludoteca.games.gloomhaven.rules import bonuses, draws
from ludoteca.games.gloomhaven.rules.additions import BITS
from ludoteca.games.gloomhaven.rules.bonuses import ActiveBonus, affecting
from ludoteca.games.gloomhaven.rules.components import modifier
from ludoteca.games.gloomhaven.rules.damage import (
    ATTACK,
    add_conditions,
    damage_step,
    heal,
    slay,
)
from ludoteca.games.gloomhaven.rules.dungeon import (
    board_of,
    hexes_of,
    live_monsters,
    printed_stats,
    requirements_met,
    scenario_of,
    sides_of,
    targets_for,
    visible,
)
from ludoteca.games.gloomhaven.rules.effects import (
    ALL,
    INVISIBLE,
    MUDDLE,
    NEGATIVE,
    POISON,
    REQUIREMENTS,
    STRENGTHEN,
    STUN,
    Ability,
    combined,
    element_bit,
    waivable_effects,
    without_effects,
)
from ludoteca.games.gloomhaven.rules.items import ITEM_NUMBERS, ITEMS, item_named
from ludoteca.games.gloomhaven.rules.monsters import BOSS, NORMAL
from ludoteca.games.gloomhaven.rules.script import SCRIPT, ability_at, ability_of, card_of
from ludoteca.games.gloomhaven.rules.state import Blow, Figure, State, Step
from ludoteca.kit import Frozen, Referee, push


class PreparedAttack(Frozen):
    """An attack with all its bonuses counted, before the modifier is drawn."""

    ability: Ability
    value: int
    advantage: bool
    disadvantage: bool
    shield: int
    xp: int
    # The lasting abilities that it uses.
    helped: list[ActiveBonus]
    # The value without poison or items, which is what advantage compares a double by.
    bare: int

    @property
    def edge(self) -> int:
        """1 for advantage, -1 for disadvantage, and 0 for neither or both."""
        return self.advantage - self.disadvantage


def ability_value(state: State, ability: Ability) -> int:
    """Return the ability's value, plus whatever it counts from the turn so far."""
    return ability.value + (getattr(state, ability.tally) if ability.tally else 0)


def _own_shield(state: State, figure: Figure) -> int:
    """Return the shield that a figure has from its statistics, this round and the scenario."""
    shield = printed_stats(state, figure).shield + figure.shield
    if figure.rank == BOSS and (kind := scenario_of(state).protectors):
        shield += sum(other.kind == kind for other in live_monsters(state))
    return shield


def shield_of(state: State, figure: Figure) -> int:
    """Return the figure's shield against every attack, leaving out shields with charges."""
    shields = affecting(state, figure, "shield")
    return _own_shield(state, figure) + sum(
        does.value for _, _, does in shields if not does.charges
    )


def retaliations(
    state: State, figure: Figure, *, ranged: bool = False, distance: int = 1
) -> tuple[int, list[ActiveBonus]]:
    """Return the damage that the figure deals to an attacker, and the bonuses that add to it."""
    held = [
        each
        for each in affecting(state, figure, "retaliate")
        if distance <= (each[2].range or 1) and not (ranged and each[2].on == "melee")
    ]
    stats = printed_stats(state, figure)
    own = stats.retaliate * (distance <= stats.retaliate_range) + figure.retaliate * (distance == 1)
    return own + sum(does.value for _, _, does in held), held


def shield_and_retaliate(state: State, figure: Figure) -> tuple[int, int]:
    """Return the shield and retaliate values that are shown on a figure."""
    if figure.owner >= 0 and any(map(attrgetter("bonuses"), state.heroes)):
        return shield_of(state, figure), retaliations(state, figure)[0]
    return _own_shield(state, figure), printed_stats(state, figure).retaliate + figure.retaliate


def _does_boost_apply(does: Ability, met: set[str]) -> bool:
    """Return whether a bonus helps an attack. An augment with an element helps through `boosts`."""
    is_optional = does.element and "augment" in does.tags
    return not is_optional and does.tags.intersection(REQUIREMENTS) <= met


def _allies_in_swarms(state: State, helped: list[ActiveBonus]) -> int:
    """Return what bonuses add that count the allies near the character who has them in play."""
    return sum(
        len(targets_for(state, state.figures[n], does._replace(kind="damage")))
        for n, _, does in helped
        if "swarm" in does.tags
    )


def prepare_attack(
    state: State, attacker: Figure, target: Figure, ability: Ability
) -> PreparedAttack:
    """Return an attack's value, advantage and effects against a target, before the draw."""
    around, shield = board_of(state).around(target.at), shield_of(state, target)
    helped = bonuses.attack_boosts(state, attacker, ability)
    value, xp = ability_value(state, ability), 0
    if "half-health" in ability.tags:
        value += (attacker.health + 1) // 2
    if ability.clauses or ability.per_ally or helped:
        met = requirements_met(state, attacker, target)
        helped = [held for held in helped if _does_boost_apply(held[2], met)]
        extras = [more for when, more in ability.clauses if when in met]
        xp = sum(more.xp for more in extras) + ability.xp_flank * ("flanked" in met)
        value += ability.flank * ("flanked" in met) + _allies_in_swarms(state, helped)
        if ability.per_ally:
            value += (
                ability.per_ally * (around & hexes_of(sides_of(state, attacker)[1])).bit_count()
            )
        for more in extras + [does for _, _, does in helped]:
            value += more.value
            if more.conditions or more.pierce or more.tags or more.push or more.pull:
                gained = Ability("", 0, conditions=more.conditions, tags=more.tags)
                ability = combined(
                    ability, gained._replace(pierce=more.pierce, push=more.push, pull=more.pull)
                )
    suffered = (target.conditions & NEGATIVE).bit_count()
    value += ability.per_condition * suffered + ability.per_shield * shield
    bare = value - sum(does.value for _, bonus, does in helped if card_of(bonus.ref) in ITEMS)
    value += bool(target.conditions & POISON)
    is_blurred = "blurred" in printed_stats(state, target).traits
    factor = 2 if "double" in ability.tags else 1
    return PreparedAttack(
        ability,
        factor * value,
        bool(attacker.conditions & STRENGTHEN) or "advantage" in ability.tags,
        bool(
            attacker.conditions & MUDDLE
            or is_blurred
            or (ability.is_ranged and around >> attacker.at & 1)
        ),
        shield,
        xp + ability.xp_each + ability.xp_condition * suffered,
        helped,
        factor * bare,
    )


def _kills_instead(state: State, step: Step, referee: Referee) -> bool:
    """Kill a normal monster in place of the attack, if an element paid for it. Return if it did."""
    target, ability = state.figures[step.target], ability_of(state, step)
    if "slays" not in ability.tags or target.rank != NORMAL:
        return False
    # An augment kills only one of the attack's targets.
    state.steps[:] = [each._replace(boosts=each.boosts & ~BITS["slays"]) for each in state.steps]
    bonuses.earn_xp(state, step.who, ability.xp_each, referee)
    slay(state, target, state.figures[step.who].owner)
    return True


@SCRIPT.effect("strike")
def _start_attack(state: State, step: Step, referee: Referee) -> None:
    """Begin one attack: redirect it if a card says so, and offer armor before the draw."""
    attacker, target = state.figures[step.who], state.figures[step.target]
    if attacker.at < 0 or target.at < 0 or target.health < 1:
        return
    if target.owner < 0 and step.boosts and _kills_instead(state, step, referee):
        return
    if target.owner >= 0:
        for n, _, _ in affecting(state, target, "taunt")[:1]:
            if not visible(state, [state.figures[n]]):
                continue
            referee.tell("taunted", figure=state.figures[n].name, figure_for=target.name)
            step = step._replace(target=n)
    if step.target < len(state.heroes) and _dodge_item_actions(state, step):
        push(state, step._replace(kind="dodge", hero=step.target))
    else:
        _resolve_attack(state, step, referee, None)


def _dodge_item_actions(state: State, step: Step) -> list[str]:
    """Offer each item with which the attacked hero can give the attack disadvantage."""
    hero = state.heroes[step.target]
    if not hero.items or state.figures[step.target].conditions & STUN:
        return []
    return [f"use {ITEMS[n].name}" for n, does in bonuses.usable_items(hero) if does.kind == "blur"]


@SCRIPT.decision("dodge", lambda state, step: [*_dodge_item_actions(state, step), "skip"])
def _answer_dodge(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Resolve an attack on a hero, who may first use an item that gives it disadvantage."""
    armor = None
    if words[0] == "use":
        bonuses.use_item(state.heroes[step.target], ITEM_NUMBERS[words[1]], referee)
        armor = item_named(words[1]).action.abilities[0]
    _resolve_attack(state, step, referee, armor)


def _splash_steps(
    state: State, attacker: Figure, target: Figure, does: Ability, damage: int
) -> list[Step]:
    """Return the steps that hurt the figures beside an attack's target."""
    amount = damage if "echo" in does.tags else does.splash
    if not amount:
        return []
    enemies, allies = sides_of(state, attacker)
    around, figures = board_of(state).around(target.at), enemies + allies * ("spills" in does.tags)
    return [damage_step(each, amount, attacker.owner) for each in figures if around >> each.at & 1]


def _resolve_attack(state: State, step: Step, referee: Referee, armor: Ability | None) -> None:
    """Draw an attack's modifiers, and queue all that follows. `armor` was used against it."""
    attacker, target = state.figures[step.who], state.figures[step.target]
    attack = prepare_attack(state, attacker, target, ability_of(state, step))
    does = without_effects(attack.ability, step.waived) if step.waived else attack.ability
    helmets, gentle = affecting(state, target, "blunt"), state.settings.low_variance
    drawn, used = draws.draw_for_attack(
        lambda: draws.draw_modifier(state, attacker.owner, referee),
        attack.advantage - (attack.disadvantage or bool(armor)),
        partial(draws.advantage_rank, attack.bare, gentle=gentle),
    )
    extras = [card for card in used if " " in card]
    pierce = min(ALL, does.pierce + sum(modifier(card).pierce for card in extras))
    value = draws.modified_value(attack.value, used, gentle=gentle, helmet=bool(helmets))
    charged = [held for held in affecting(state, target, "shield") if held[2].charges]
    shield, needed = attack.shield + (armor.shield if armor else 0), 0
    for _, _, more in charged:
        if value > max(0, shield - pierce):
            shield, needed = shield + more.value, needed + 1
    stopped = min(value, max(0, shield - pierce))
    damage = value - stopped
    where = step.who, target.id, attacker.at, target.at
    state.blows += (Blow(*where, attack.value, drawn, used, stopped, damage),)
    # What else changed the damage, so that the log's line adds up.
    changes = {"shield": stopped} if stopped else {}
    if (gentle or helmets) and value != draws.modified_value(attack.value, used):
        changes["total"] = value
    who = {"figure": attacker.name, "figure_hit": target.name}
    modifiers = ",".join(used)
    referee.tell("attacks", **who, value=attack.value, modifiers=modifiers, count=damage, **changes)
    bonuses.earn_xp(state, step.who, attack.xp, referee)
    for held in attack.helped:
        bonuses.spend_charge(state, held, referee)
    for n, helmet, _ in helmets if "double" in modifier(used[-1]).tags else ():
        bonuses.count_item_use(state.heroes[n], card_of(helmet.ref), referee)
    state.infused |= element_bit("fire") * ("fiery" in does.tags)
    hurt = damage_step(target, damage, attacker.owner, ATTACK + max(0, pierce - shield))
    if needed:
        hurt = hurt._replace(trail=tuple(bonus.ref for _, bonus, _ in charged))
        hurt = hurt if damage else hurt._replace(kind="guard", hero=target.id, amount=needed)
    steps = [hurt, *_splash_steps(state, attacker, target, does, damage)]
    land = Step("land", step.who, step.hero, step.ref, step.boosts, does.conditions, target.id)
    has_extras = any(map(_adds_effects, extras))
    if has_extras:
        steps.append(land._replace(kind="extras"))
    if has_extras or does.conditions or does.push or does.pull:
        steps.append(land._replace(trail=(does.push, does.pull)))
    steps.append(land._replace(kind="retaliate", extra=int(does.is_ranged)))
    steps += [
        Step("ability", step.who, step.hero, b.ref + 1) for _, b, a in attack.helped if a.then
    ]
    push(state, *steps)


def _adds_effects(card: str) -> bool:
    """Return whether a modifier card does more than change the damage."""
    does = modifier(card)
    return does._replace(value=0, pierce=0, tags=frozenset()) != Ability("modifier")


def _drawn_effects(state: State, step: Step) -> list[Ability]:
    """Return the modifiers just drawn, without the effects declined. A waiver removes one."""
    blow = next(blow for blow in reversed(state.blows) if blow.attacker == step.who)
    cards = [modifier(card)._replace(pierce=0) for card in blow.used]
    for name in step.waived:
        at = next(n for n, c in enumerate(cards) if name in (*waivable_effects(c), c.element))
        cards[at] = without_effects(cards[at], [name])._replace(element="")
    return cards


def _modifier_effect_actions(state: State, step: Step) -> list[str]:
    """Return the ways to accept or decline the effects that the drawn modifiers add."""
    cards = _drawn_effects(state, step)
    effects = [name for card in cards for name in (*waivable_effects(card), card.element) if name]
    is_several = len(effects) + any(card.more_targets for card in cards) > 1
    return ["apply", "skip", *(f"waive {name}" for name in dict.fromkeys(effects) if is_several)]


@SCRIPT.decision("extras", _modifier_effect_actions)
def _answer_modifier_effects(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Apply or decline the effects that the drawn modifier cards add."""
    attacker = state.figures[step.who]
    if words[0] == "waive":
        push(state, step._replace(waived=(*step.waived, words[1])))
    if words[0] != "apply" or attacker.at < 0:
        return
    land = state.steps.pop()
    for does in _drawn_effects(state, step):
        forced = land.trail[0] + does.push, land.trail[1] + does.pull
        land = land._replace(amount=land.amount | does.conditions & ~INVISIBLE, trail=forced)
        add_conditions(state, attacker, does.conditions & INVISIBLE, referee)
        attacker.shield += does.shield
        if does.heal:
            amount = does.heal + bonuses.heal_boost(state, attacker, referee)
            heal(state, attacker, amount, step.who, referee)
        if does.element:
            state.infused |= element_bit(does.element)
        for at in range(len(state.steps) - 1, -1, -1) if does.more_targets else ():
            if (more := state.steps[at]).kind == "more":
                state.steps[at] = more._replace(amount=more.amount + does.more_targets)
                referee.tell("adds-target", figure=attacker.name)
                break
    push(state, land)


@SCRIPT.effect("land")
def apply_effects(state: State, step: Step, referee: Referee) -> None:
    """Give the target the conditions in `amount`, and queue the push and pull in `trail`."""
    target = state.figures[step.target]
    if target.at < 0:
        return
    if step.amount:
        add_conditions(state, target, step.amount, referee)
    is_by_enemy = state.figures[step.who].owner < 0
    if not any(step.trail) or (is_by_enemy and bonuses.own_lasting(state, target, "anchor")):
        return
    if step.trail[0] and "slam" in ability_of(state, step).tags:
        state.counted = step.trail[0]
        push(state, step._replace(kind="slam"))
    for kind, hexes in zip(("pull", "push"), step.trail[::-1], strict=True):
        if hexes:
            push(state, step._replace(kind=kind, amount=hexes, trail=()))


@SCRIPT.effect("retaliate")
def _retaliate(state: State, step: Step, referee: Referee) -> None:
    """Deal an attacker the damage of its target's retaliation, if it is in range."""
    attacker, target = state.figures[step.who], state.figures[step.target]
    if attacker.at < 0 or target.at < 0 or attacker.health < 1:
        return
    distance = board_of(state).distance(target.at, attacker.at)
    amount, held = retaliations(state, target, ranged=bool(step.extra), distance=distance)
    # `trail` holds what a card or an item added against this one attack.
    amount += sum(
        each.value for each in map(ability_at, step.trail) if distance <= (each.range or 1)
    )
    if amount:
        referee.tell("retaliates", figure=target.name, count=amount)
        for each in held:
            bonuses.earn_xp(state, each[0], each[2].xp_each, referee)
            bonuses.spend_charge(state, each, referee)
        push(state, damage_step(attacker, amount, target.owner))
