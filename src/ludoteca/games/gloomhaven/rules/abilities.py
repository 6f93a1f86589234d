"""Starting an ability, and what those that are neither moves nor attacks do to their targets."""

from ludoteca.games.gloomhaven.rules import attacks, bonuses, damage
from ludoteca.games.gloomhaven.rules.additions import BITS
from ludoteca.games.gloomhaven.rules.cards import AUGMENTS, IDS
from ludoteca.games.gloomhaven.rules.dungeon import board_of, targets_for, would_split_map
from ludoteca.games.gloomhaven.rules.effects import ALL, LASTING, STUN, Ability
from ludoteca.games.gloomhaven.rules.items import ITEMS
from ludoteca.games.gloomhaven.rules.map import NAMES
from ludoteca.games.gloomhaven.rules.placing import ON_HEXES
from ludoteca.games.gloomhaven.rules.script import SCRIPT, ability_of, card_of
from ludoteca.games.gloomhaven.rules.state import NOBODY, Bonus, Figure, State, Step
from ludoteca.kit import Referee, push


@SCRIPT.effect("ability")
def _start_ability(state: State, step: Step, referee: Referee) -> None:
    """Queue the step that carries out an ability, unless its figure is gone or stunned."""
    figure = state.figures[step.who]
    if figure.at < 0 or figure.conditions & STUN:
        return
    ability = ability_of(state, step)
    kind = ability.kind
    if kind == "move":
        points, jumps = attacks.ability_value(state, ability), int("jump" in ability.tags)
        state.mark = state.line = 0
        push(state, step._replace(kind="move", amount=points, trail=(figure.at,), extra=jumps))
    elif kind == "attack":
        if ability.tally not in ("line", "counted") or attacks.ability_value(state, ability):
            is_single_melee = ability.targets == 1 and not (ability.is_ranged or ability.area)
            has_reach = is_single_melee and bonuses.own_lasting(state, figure, "long-reach")
            push(
                state,
                step._replace(kind="aim", boosts=step.boosts | BITS["reach"] * bool(has_reach)),
            )
    elif kind in ON_HEXES:
        push(state, step._replace(kind="spot"))
    elif kind in ("loot", "demolish"):
        push(
            state,
            step._replace(kind="gather" if ability.clauses else "loot", amount=ability.targets),
        )
    elif kind == "infuse-any":
        if state.performed or card_of(step.ref) in ITEMS:
            push(state, step._replace(kind="infuse", amount=ability.value))
    elif kind == "convert":
        push(state, step._replace(kind="deed"))
    elif kind != "spring" or state.defused:
        push(state, step._replace(kind="aim"))


def _heal_target(state: State, step: Step, ability: Ability, referee: Referee) -> None:
    """Heal the step's target, and give it the ability's conditions."""
    target = state.figures[step.target]
    amount = {"half": target.most // 2, "whole": target.most}.get(ability.tally, ability.value)
    damage.heal(state, target, amount + step.extra, step.who, referee)
    damage.add_conditions(state, target, ability.conditions, referee)


def _kill_target(state: State, step: Step, ability: Ability, referee: Referee) -> None:
    """Kill the target outright, and leave an obstacle in its place if the ability petrifies."""
    actor, target = state.figures[step.who], state.figures[step.target]
    bonuses.earn_xp(state, step.who, ability.xp_each, referee)
    damage.slay(state, target, actor.owner)
    place, obstacles = 1 << target.at, sum(state.obstacles)
    if "petrifies" in ability.tags and not (
        place & obstacles or would_split_map(state, place, obstacles)
    ):
        state.obstacles += (place,)
        referee.tell("obstacle", figure=actor.name, hex=NAMES[target.at])


def _hurt_target(state: State, step: Step, ability: Ability, referee: Referee) -> None:
    """Deal direct damage, or a removed trap's damage and conditions, to the target."""
    actor, target = state.figures[step.who], state.figures[step.target]
    if ability.kind == "spring" and state.defused:
        damage.add_conditions(state, target, state.defused.conditions, referee)
        push(state, damage.damage_step(target, state.defused.damage, actor.owner))
        return
    # Each target of the attack before it hurts its own neighbours.
    marks = board_of(state).around(target.at) & state.mark
    times = marks.bit_count() if ability.origin == "beside" and "once" not in ability.tags else 1
    push(state, *[damage.damage_step(target, ability.value, actor.owner)] * times)


@SCRIPT.effect("affect")
def _affect_target(state: State, step: Step, referee: Referee) -> None:
    """Apply an ability that is not an attack to one of its targets."""
    actor, target = state.figures[step.who], state.figures[step.target]
    ability = ability_of(state, step)
    if target.at < 0 or actor.at < 0:
        return
    match "kill" if ability.kind == "afflict" and "slays" in ability.tags else ability.kind:
        case "heal":
            _heal_target(state, step, ability, referee)
        case "afflict":
            forced = ability.push, ability.pull
            effects = step._replace(amount=ability.conditions, trail=forced)
            attacks.apply_effects(state, effects, referee)
        case "damage" | "spring":
            _hurt_target(state, step, ability, referee)
        case "kill":
            _kill_target(state, step, ability, referee)
        case "command":
            # An ally's own player decides what is granted to it, unless the card steers it.
            is_steered = target.owner < 0 or "summons" in ability.tags
            referee.tell("commands", figure=actor.name, figure_to=target.name)
            decider = step.hero if is_steered else target.owner
            push(state, Step("ability", target.id, decider, step.ref + 1))
        case "sway":
            target.swayed = True
            state.heroes[step.who].bonuses += (Bonus(step.ref, target=target.id),)
            referee.tell("swayed", figure=target.name)
        case "doom":
            target.doom = step.ref + 1
        case "refresh" if ability.value == ALL:
            bonuses.refresh_spent_items(state.heroes[target.id])
        case "recover" | "refresh" as kind:
            question = "recover" if kind == "recover" else "refresh-item"
            push(state, Step(question, target.id, target.id, step.ref, amount=ability.value))
        case kind if kind in LASTING:
            _put_bonus_in_play(state, step, ability, referee)


def _give_round_token(state: State, figure: Figure, step: Step, referee: Referee) -> None:
    """Give a figure the step's shield or retaliate until the end of the round."""
    ability = ability_of(state, step)
    if figure.id < len(state.heroes):
        # The token lies on the card, and leaves play with it.
        state.heroes[figure.id].bonuses += (Bonus(step.ref),)
    else:
        setattr(figure, ability.kind, getattr(figure, ability.kind) + ability.value)
    referee.tell(f"gains-{ability.kind}", figure=figure.name, count=ability.value)


def _put_bonus_in_play(state: State, step: Step, ability: Ability, referee: Referee) -> None:
    """Put a lasting ability in play, or give a figure its shield or retaliate for the round."""
    figure = state.figures[step.who]
    if "token" in ability.tags:
        _give_round_token(state, figure, step, referee)
        return
    if "augment" in ability.tags:
        push(state, Step("replace-augment", step.who, step.hero))
    if ability.conditions and ability.kind != "boost":
        for each in targets_for(state, figure, ability):
            damage.add_conditions(state, each, ability.conditions, referee)
    is_for_one = "chosen" in ability.tags and ability.targets != ALL
    bonus = Bonus(step.ref, step.boosts, 0, step.target if is_for_one else NOBODY)
    state.heroes[step.who].bonuses += (bonus,)


def _surplus_augment_actions(state: State, step: Step) -> list[str]:
    """Return a `dismiss` action for each older augment, if a new one leaves no room for all."""
    older = [card for card, half in state.heroes[step.who].active if card in AUGMENTS and not half]
    room = len(bonuses.own_lasting(state, state.figures[step.who], "two-augments"))
    return [f"dismiss {IDS[card]}" for card in older] if len(older) > room else []


@SCRIPT.decision("replace-augment", _surplus_augment_actions)
def _discard_older_augment(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Dismiss the chosen augment, and ask again in case there are still too many."""
    bonuses.dismiss(state, step.who, int(words[1]), referee)
    push(state, step)
