"""Abilities that a player aims at figures, and the elements and items that go with them."""

from collections.abc import Collection

from ludoteca.games.gloomhaven.rules import additions, areas, bonuses
from ludoteca.games.gloomhaven.rules.additions import BITS, PAID, PAID_ELEMENTS
from ludoteca.games.gloomhaven.rules.bonuses import ActiveBonus
from ludoteca.games.gloomhaven.rules.cards import CARDS
from ludoteca.games.gloomhaven.rules.dungeon import (
    board_of,
    figure_at,
    hexes_of,
    is_inside_obstacle,
    requirements_met,
    sides_of,
    targets_for,
)
from ludoteca.games.gloomhaven.rules.effects import (
    ALL,
    CURSE,
    DISARM,
    ELEMENTS,
    LASTING,
    REQUIREMENTS,
    STUN,
    Ability,
    element_bit,
    names_in,
    waivable_effects,
)
from ludoteca.games.gloomhaven.rules.items import ITEM_NUMBERS, ITEMS
from ludoteca.games.gloomhaven.rules.map import CELLS, NAMES
from ludoteca.games.gloomhaven.rules.monsters import BOSS, ELITE, NORMAL
from ludoteca.games.gloomhaven.rules.script import (
    SCRIPT,
    abilities_after,
    ability_at,
    ability_of,
    action_at,
    card_of,
    ref_of,
)
from ludoteca.games.gloomhaven.rules.state import Bonus, Figure, State, Step
from ludoteca.kit import Referee, push
from ludoteca.kit.bitboards import cells_of, mask_of

TARGETS = {cell: f"target {name}" for cell, name in NAMES.items()}
# The kinds of ability that ask more of a target than being in range and in sight.
_CHOOSY = frozenset({"recover", "refresh", "kill", "sway", "command", "afflict"})


def action_boosts(state: State, step: Step, ability: Ability) -> list[ActiveBonus]:
    """Return the lasting bonuses that spend one charge on a whole ranged attack or heal."""
    on = {"attack": "volley" if ability.is_ranged else "", "heal": "heal"}.get(ability.kind)
    if not on or step.ref % 10 or step.who >= len(state.heroes):
        return []
    return [
        held
        for held in bonuses.affecting(state, state.figures[step.who], "boost")
        if held[2].on == on
        and (not held[2].element or element_bit(held[2].element) & (state.strong | state.waning))
    ]


def aimed_ability(state: State, step: Step) -> Ability:
    """Return the step's ability with the range that bonuses add, which `extra` holds once begun."""
    ability = ability_of(state, step)
    if step.kind == "aim" and ability.range:
        more = sum(does.more_range for _, _, does in action_boosts(state, step, ability))
    else:
        more = step.extra if ability.kind == "attack" else 0
    return ability._replace(range=ability.range + more) if more else ability


def borrowable_cards(state: State, figure: Figure) -> list[int]:
    """Return the lost cards of the characters beside this one, unless it has another's already."""
    hero, around = state.heroes[figure.id], board_of(state).around(figure.at)
    held = (
        hero.hand + hero.cards + hero.discard + hero.lost + tuple(card for card, _ in hero.active)
    )
    if any(CARDS[card].role != hero.sheet.role for card in held):
        return []
    others = zip(state.heroes, state.figures, strict=False)
    return [
        card for other, at in others if at.at >= 0 and around >> at.at & 1 for card in other.lost
    ]


def can_kill(state: State, actor: Figure, ability: Ability, figure: Figure) -> bool:
    """Return whether a kill's limit of health or of rank, and its requirements, allow a target."""
    if ability.value:
        return figure.health <= ability.value
    needs = ability.tags.intersection(REQUIREMENTS)
    highest = ELITE if "elites" in ability.tags else NORMAL
    return figure.rank <= highest and needs <= requirements_met(state, actor, figure)


def _is_valid_target(state: State, actor: Figure, ability: Ability, figure: Figure) -> bool:
    """Return whether a figure meets this kind of ability's own conditions for a target."""
    hero = state.heroes[figure.id] if figure.id < len(state.heroes) else None
    match ability.kind:
        case "recover" if "borrows" in ability.tags:
            return bool(hero and borrowable_cards(state, figure))
        case "recover":
            pile = "lost" if "from-lost" in ability.tags else "discard"
            return bool(hero and (getattr(hero, pile) or bonuses.in_play(hero, pile)))
        case "refresh":
            return bool(hero and bonuses.refreshable_items(hero, ability))
        case "command":
            return "summons" not in ability.tags or figure.card > 0
        case "sway":
            return figure.rank != BOSS and not figure.acted
        case "afflict" if "slays" not in ability.tags:
            return True
    return can_kill(state, actor, ability, figure)


def valid_targets(state: State, step: Step, ability: Ability, zone: int = 0) -> list[Figure]:
    """Return the figures in sight, and in range or in `zone`, that meet the ability's demands."""
    actor = state.figures[step.who]
    found = targets_for(state, actor, ability, zone)
    if ability.kind in _CHOOSY:
        return [figure for figure in found if _is_valid_target(state, actor, ability, figure)]
    return found


def is_group(ability: Ability) -> bool:
    """Return whether the ability's targets are chosen together, and not one after another."""
    unaimed = ability.kind in LASTING and "chosen" not in ability.tags
    return bool(ability.area) or ability.targets == ALL or ability.who == "self" or unaimed


def target_groups(state: State, step: Step, ability: Ability) -> dict[int, int]:
    """Map each set of figures that the ability can affect at once to the hexes that it covers."""
    actor = state.figures[step.who]
    if ability.kind in LASTING:
        return {1 << actor.at: 0}
    if not ability.area:
        found = hexes_of(valid_targets(state, step, ability))
        return {found: found} if found else {}
    board = board_of(state)
    far = board.within(actor.at, ability.range + 4)
    targets = hexes_of(valid_targets(state, step, ability, far))
    # Allies count too, if the next ability falls on all who are in the area.
    later = abilities_after(step.ref)
    hits_allies = "spills" in ability.tags or (later and later[0].origin == "in")
    allies = hexes_of(sides_of(state, actor)[1]) if hits_allies else 0
    matter = targets | board.seeing(actor.at, allies & far)
    laid = areas.placements(board, actor.at, ability.area, ability.range, targets)
    return {mask & matter: mask for mask in laid}


def proposed_group(state: State, step: Step, ability: Ability, found: Collection[int]) -> int:
    """Return the group that `apply` would affect. A path is a shortest one if possible."""
    chosen = mask_of(step.trail)
    if ability.area == "path" and chosen:
        targets, start = areas.union_and_intersection(found, 0)[0], state.figures[step.who].at
        ways = areas.direct_paths(board_of(state), start, ability.range, targets)
        if direct := areas.implied_group([way & targets for way in ways], chosen):
            return direct
    return areas.implied_group(found, chosen)


def _augment_elements(state: State, step: Step) -> list[tuple[str, int]]:
    """Return the element of each augment that may add to this attack, with the bit that it buys."""
    ability = ability_at(step.ref, step.boosts)
    if ability.kind != "attack":
        return []
    return [
        (does.element, BITS["slays" if effect == "kill" else effect])
        for _, _, does in bonuses.attack_boosts(state, state.figures[step.who], ability)
        if does.element and "augment" in does.tags
        for effect in waivable_effects(does)
        if effect not in step.waived
    ]


def usable_elements(state: State, step: Step) -> list[tuple[str, int]]:
    """Return each element that the ability could consume, with the bit of `boosts` that it buys."""
    if not (live := state.strong | state.waning):
        return []
    ability = ability_at(step.ref)
    wanted = [(when, 1 << n) for n, (when, _) in enumerate(ability.clauses)]
    wanted += [(ability.element, PAID)] if ability.element and not ability.on else []
    return [
        (element, bit)
        for when, bit in wanted + _augment_elements(state, step)
        for element in names_in(live, ELEMENTS)
        if when in (element, "any") and not step.boosts & bit
    ]


def consume_actions(state: State, step: Step) -> list[str]:
    """Return a `consume` action for each element that the step's ability could use."""
    return [f"consume {element}" for element in dict(usable_elements(state, step))]


def pay_element(state: State, step: Step, element: str, referee: Referee) -> Step:
    """Consume an element for the step's ability, and return the step with what that buys."""
    bit = dict(usable_elements(state, step))[element]
    consume_element(state, state.figures[step.who], element, referee)
    return step._replace(boosts=step.boosts | bit)


def consume_element(state: State, figure: Figure, element: str, referee: Referee) -> None:
    """Make an element inert, and log that a figure consumed it."""
    state.strong &= ~element_bit(element)
    state.waning &= ~element_bit(element)
    referee.tell("consumes", figure=figure.name, element=element)
    if figure.id < len(state.heroes):
        state.heroes[figure.id].add_to_tally("elements")


def _target_actions(state: State, step: Step) -> list[str]:
    """Return the actions that name a target or confirm a group of targets."""
    ability = aimed_ability(state, step)
    if not is_group(ability):
        return [TARGETS[figure.at] for figure in valid_targets(state, step, ability)]
    found, chosen = target_groups(state, step, ability), mask_of(step.trail)
    if not found:
        return []
    some, every = areas.union_and_intersection(found, chosen)
    # Naming a target also puts it earlier, which matters only among several attacks or pushes.
    is_ordered = (ability.kind == "attack" or ability.push or ability.pull) and some & (some - 1)
    open_ = some & ~(chosen if is_ordered else every)
    group = proposed_group(state, step, ability, found)
    offers = ["apply"] * bool(group) + [TARGETS[at] for at in cells_of(open_)]
    # A path can go round those who were not named.
    return offers + ["done"] * (chosen in found and chosen != group)


def _waiver_suffix(step: Step) -> str:
    """Return the hex last named in an area, which a waiver applies to, or "" if it is for all."""
    return f" {NAMES[step.trail[-1]]}" if step.kind == "aim" and step.trail else ""


def _waive_actions(state: State, step: Step, ability: Ability) -> list[str]:
    """Return a `waive` action for each effect that the next attack has or may gain."""
    if ability.kind != "attack":
        return []
    payable = sum({bit for _, bit in usable_elements(state, step)})
    sources = [ability]
    for n, (when, more) in enumerate(ability.clauses):
        if when == "flanked" or payable >> n & 1:
            sources.append(more)
    sources += [
        does for _, _, does in bonuses.attack_boosts(state, state.figures[step.who], ability)
    ]
    return [
        f"waive {name}"
        for name in dict.fromkeys(name for source in sources for name in waivable_effects(source))
        if name not in step.waived and name + _waiver_suffix(step) not in step.waived
    ]


def reshaped_by_item(step: Step, does: Ability) -> Step:
    """Return the step with the area or the range that an item gives its attack."""
    if not does.area:
        return step._replace(boosts=additions.add(step.boosts, "range", does.more_range))
    boosts = step.boosts & ~BITS["reach"] | BITS[does.area] | BITS["spills"] * bool(does.then)
    return step._replace(boosts=boosts)


def _can_use_on_attack(state: State, step: Step, ability: Ability, does: Ability) -> bool:
    """Return whether an item with the ability `does` can be used on the pending attack."""
    if does.on not in ("attack", "ranged" if ability.is_ranged else "melee"):
        return False
    if does.kind != "reshape":
        return does.kind == "boost" and bool(not does.element or state.strong | state.waning)
    if does.area and (ability.targets > 1 or ability.area):
        return False
    is_aimed = step.kind == "aim" and not ability.origin
    return is_aimed and bool(_target_actions(state, reshaped_by_item(step, does)))


def _item_actions(state: State, step: Step, ability: Ability, kind: str = "") -> list[str]:
    """Return a `use` action for each item, or each of one `kind`, that could help this attack."""
    if ability.kind != "attack" or step.who >= len(state.heroes):
        return []
    return [
        f"use {ITEMS[n].name}"
        for n, does in bonuses.usable_items(state.heroes[step.who])
        if kind in ("", does.kind) and _can_use_on_attack(state, step, ability, does)
    ]


def _is_mandatory(state: State, step: Step, ability: Ability) -> bool:
    """Return whether the ability cannot be skipped, as when it harms an ally or is paid for."""
    if step.boosts & PAID_ELEMENTS or step.target >= 0:
        return True
    is_harm = ability.kind == "damage" or (
        ability.kind == "afflict" and ability.conditions & (STUN | CURSE)
    )
    if card_of(step.ref) in ITEMS or (ability.who == "self" and is_harm):
        return True
    if ability.kind in ("damage", "afflict") and ability.who in ("ally", "both"):
        return any(figure.owner >= 0 for figure in valid_targets(state, step, ability))
    # Nobody plays a half for one untargeted ability and then declines it.
    alone = len(action_at(step.ref).abilities) == 1
    needless = ability.kind in LASTING or (alone and not step.ref % 10 and ability.who == "self")
    return needless and is_group(ability) and (bool(ability.on) or not ability.element)


def _has_several_attacks(state: State, step: Step) -> bool:
    """Return whether the proposed area covers more than one monster."""
    ability = aimed_ability(state, step)
    if ability.kind != "attack":
        return False
    group = proposed_group(state, step, ability, target_groups(state, step, ability))
    return sum(figure_at(state, at).owner < 0 for at in cells_of(group)) > 1


def _aim_actions(state: State, step: Step) -> list[str]:
    """Return every choice while an ability is aimed: targets, elements, items and skipping."""
    actor, ability = state.figures[step.who], ability_of(state, step)
    if actor.at < 0 or actor.conditions & (STUN | DISARM if ability.kind == "attack" else STUN):
        return []
    if actor.phases and ability.kind == "attack" and is_inside_obstacle(state, actor):
        return []
    is_unpaid = ability.element and not ability.on and not step.boosts & PAID
    found = [] if is_unpaid else _target_actions(state, step)
    extras = [
        f"consume {element}"
        for element, bit in dict(usable_elements(state, step)).items()
        if (found and ability.kind == "attack")
        or _target_actions(state, step._replace(boosts=step.boosts | bit))
    ]
    if not found:
        extras += _item_actions(state, step, ability, "reshape")
        return [*extras, "skip"] if extras else []
    skip = [] if _is_mandatory(state, step, ability) else ["skip"]
    extras += _item_actions(state, step, ability)
    if extras and "apply" in found and _has_several_attacks(state, step):
        extras.append("singly")
    found += extras + skip
    # A waiver never makes a question of what would go by itself. It was on offer before that.
    return found + _waive_actions(state, step, ability) if len(found) > 1 else found


def _use_attack_item(state: State, step: Step, name: str, referee: Referee) -> None:
    """Use an item on the pending attack, and ask the attack's question again."""
    hero, item = state.heroes[step.who], ITEM_NUMBERS[name]
    does = ITEMS[item].action.abilities[0]
    bonuses.use_item(hero, item, referee)
    if does.kind == "reshape":
        push(state, reshaped_by_item(step, does))
    else:
        hero.bonuses += (Bonus(ref_of(item)),)
        payment = [Step("consume-any", step.who, step.hero, ref_of(item))] * bool(does.element)
        push(state, *payment, step)


def _spill_on_allies(state: State, step: Step, allies: list[Figure]) -> None:
    """Queue what the item that gave an attack its area does to the allies in that area."""
    for item in state.heroes[step.who].used:
        if (does := ITEMS[item].action.abilities[0]).kind == "reshape" and does.then:
            affect(state, Step("", step.who, step.hero, ref_of(item) + 1), allies)


@SCRIPT.decision("aim", _aim_actions)
def _answer_aim(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Apply one aiming choice. `trail` holds the hexes named, and `target` marks a price paid."""
    actor, ability = state.figures[step.who], aimed_ability(state, step)
    if words[0] == "consume":
        push(state, pay_element(state, step, words[1], referee)._replace(target=0))
    elif words[0] == "use":
        _use_attack_item(state, step._replace(target=0), words[1], referee)
    elif words[0] == "waive":
        push(state, step._replace(waived=(*step.waived, words[1] + _waiver_suffix(step))))
    elif words[0] in ("apply", "done", "singly"):
        found, named = target_groups(state, step, ability), mask_of(step.trail)
        group = named if words[0] == "done" else proposed_group(state, step, ability, found)
        area = board_of(state).seeing(actor.at, found[group]) if ability.area else 0
        hit = [figure_at(state, at) for at in areas.ordered_cells(group, step.trail)]
        if ability.area:
            if step.boosts & BITS["spills"]:
                _spill_on_allies(state, step, [figure for figure in hit if figure.owner >= 0])
            hit = [figure for figure in hit if figure.owner < 0]
            # An item's area changes only who is attacked, so what follows goes by the targets.
            state.mark = area if ability_at(step.ref).area else hexes_of(hit)
        if words[0] == "singly":
            # What was declined for the whole area is now declined for each of its figures.
            waived = [w if " " in w else f"{w} {NAMES[f.at]}" for w in step.waived for f in hit]
            pending = tuple(figure.id for figure in hit)
            step, hit = step._replace(waived=tuple(dict.fromkeys(waived)), pending=pending), []
        _perform_ability(state, step, hit, 0, referee)
    elif words[0] == "target" and is_group(ability):
        push(state, step._replace(trail=(*step.trail, CELLS[words[1]])))
    elif words[0] == "target":
        state.mark = 1 << CELLS[words[1]]
        target = figure_at(state, CELLS[words[1]])
        _perform_ability(state, step, [target], ability.targets - 1, referee)


def _perform_ability(
    state: State, step: Step, hit: list[Figure], left: int, referee: Referee
) -> None:
    """Give the ability's experience, spend its bonuses' charges, and apply it to `hit`."""
    ability, extra = ability_of(state, step), 0
    # A command counts only if what it grants is then performed.
    state.performed |= card_of(step.ref) not in ITEMS and ability.kind != "command"
    bonuses.earn_xp(state, step.who, ability.xp, referee)
    for held in action_boosts(state, step, ability):
        if held[2].element:
            consume_element(state, state.figures[step.who], held[2].element, referee)
        left, extra = left + held[2].more_targets, extra + held[2].more_range + held[2].value
        bonuses.spend_charge(state, held, referee)
    affect(state, step._replace(extra=extra), hit, left)


def affect(state: State, step: Step, hit: list[Figure], left: int = 0) -> None:
    """Apply the ability to the figures in `hit` in turn, and then ask for `left` more targets."""
    kind = "strike" if ability_at(step.ref).kind == "attack" else "affect"
    who, hero, ref, boosts = step.who, step.hero, step.ref, step.boosts
    trail, extra, waived, pending = step.trail, step.extra, step.waived, step.pending
    if left or (kind == "strike" and state.figures[who].owner >= 0):
        done = (trail if step.kind == "more" else ()) + tuple(figure.id for figure in hit)
        pending = pending and tuple(n for n in pending if n not in done)
        kept = tuple(each for each in waived if " " in each) if pending else ()
        more = Step("more", who, hero, ref, boosts, left, -1, done, extra, kept, pending)
        state.steps.append(more)
    for figure in reversed(hit):
        own = waived and tuple(each.removesuffix(f" {NAMES[figure.at]}") for each in waived)
        state.steps.append(Step(kind, who, hero, ref, boosts, 0, figure.id, (), extra, own))


def still_to_attack(state: State, step: Step) -> list[Figure]:
    """Return the figures of an area that are being attacked one at a time, and are left."""
    return [figure for n in step.pending if (figure := state.figures[n]).at >= 0]


def _further_target_actions(state: State, step: Step) -> list[str]:
    """Return the choices after an ability's first target, while it may have more."""
    if not (step.amount or step.pending) or state.figures[step.who].at < 0:
        return []
    ability, owed = aimed_ability(state, step), still_to_attack(state, step)
    # An added target must fit the card too, and one with an origin has attacked all who do.
    if not owed and (ability.origin or not step.amount):
        return []
    targets = owed or [f for f in valid_targets(state, step, ability) if f.id not in step.trail]
    if not targets:
        return []
    found = [TARGETS[figure.at] for figure in targets]
    found += consume_actions(state, step)
    # Nobody in an area can be spared.
    found += _item_actions(state, step, ability) + ["done"] * (not owed)
    return found + _waive_actions(state, step, ability)


@SCRIPT.decision("more", _further_target_actions)
def _answer_further_target(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Apply a choice of a further target. `amount` counts those left; `trail` holds those done."""
    if words[0] == "use":
        _use_attack_item(state, step, words[1], referee)
    elif words[0] == "waive":
        push(state, step._replace(waived=(*step.waived, words[1])))
    elif words[0] == "consume":
        paid = pay_element(state, step, words[1], referee)
        xp = ability_of(state, paid).xp - ability_of(state, step).xp
        bonuses.earn_xp(state, step.who, xp, referee)
        more = ability_of(state, paid).targets - ability_of(state, step).targets
        push(state, paid._replace(amount=step.amount + more))
    elif words[0] == "target" and still_to_attack(state, step):
        affect(state, step, [figure_at(state, CELLS[words[1]])], step.amount)
    elif words[0] == "target":
        state.mark |= 0 if ability_at(step.ref).area else 1 << CELLS[words[1]]
        affect(state, step, [figure_at(state, CELLS[words[1]])], step.amount - 1)
