"""The turns of monsters and summons, which follow the rules and ask only about ties."""

from ludoteca.games.gloomhaven.rules import aiming, areas, movement, rooms, turn
from ludoteca.games.gloomhaven.rules.additions import PAID
from ludoteca.games.gloomhaven.rules.attacks import retaliations
from ludoteca.games.gloomhaven.rules.dungeon import (
    board_of,
    figure_at,
    first_standing,
    ground_of,
    hexes_of,
    layout_of,
    live_figures,
    nearest_hexes,
    scenario_of,
    sides_of,
    targets_for,
    visible,
)
from ludoteca.games.gloomhaven.rules.effects import (
    ALL,
    AREAS,
    DISARM,
    MUDDLE,
    STUN,
    Ability,
)
from ludoteca.games.gloomhaven.rules.focus import Intent, TurnSolver
from ludoteca.games.gloomhaven.rules.map import CELLS, NAMES
from ludoteca.games.gloomhaven.rules.monsters import SUMMON_CARD
from ludoteca.games.gloomhaven.rules.paths import Ground, route
from ludoteca.games.gloomhaven.rules.placing import ON_HEXES
from ludoteca.games.gloomhaven.rules.script import (
    ACTIONS,
    SCRIPT,
    ability_at,
    ability_of,
    card_of,
    index_of,
    ref_of,
)
from ludoteca.games.gloomhaven.rules.state import NOWHERE, Figure, Plan, State, Step
from ludoteca.kit import Referee, push, without
from ludoteca.kit.bitboards import cells_of, mask_of

_UNKNOWN_INITIATIVE = 99_999


def _ability_card_of(state: State, figure: Figure) -> int:
    """Return the card that a monster's kind drew this round, or the one that summons follow."""
    return SUMMON_CARD if figure.owner >= 0 else state.played[figure.kind][-1]


def focus_initiative(state: State, figure: Figure) -> int:
    """Return the figure's initiative as a focus, in which a summon comes just before its owner."""
    return 1000 * state.initiatives.get(figure.group, _UNKNOWN_INITIATIVE) + figure.place


def _fuel_key(figure: Figure, ref: int) -> str:
    """Return the key that records the elements a kind of monster consumed for an ability."""
    return f"{figure.kind} {index_of(ref)}"


def _with_elements(state: State, step: Step) -> Step:
    """Return the step with all that its monster's kind has consumed for it, or now could."""
    ability = ability_at(step.ref)
    if not (ability.clauses or ability.element):
        return step
    step = step._replace(boosts=state.fuelled.get(_fuel_key(state.figures[step.who], step.ref), 0))
    return step._replace(
        boosts=step.boosts | sum(bit for _, bit in aiming.usable_elements(state, step))
    )


def _consume_elements(state: State, step: Step, referee: Referee) -> Step:
    """Consume all that a monster's ability can, once for its kind, and return the boosted step."""
    figure, paid = state.figures[step.who], _with_elements(state, step)
    if paid.boosts:
        key = _fuel_key(figure, step.ref)
        for element, _ in aiming.usable_elements(
            state, step._replace(boosts=state.fuelled.get(key, 0))
        ):
            aiming.consume_element(state, figure, element, referee)
        state.fuelled = {**state.fuelled, key: paid.boosts}
    return paid


def _intent_of(state: State, step: Step) -> Intent:
    """Return what a monster's move and the attack after it, or a lone attack, allow it to do."""
    figure, first = state.figures[step.who], ability_of(state, _with_elements(state, step))
    abilities, index = ACTIONS[card_of(step.ref), 0].abilities, index_of(step.ref)
    attack: Ability | None = first if first.kind == "attack" else None
    if not attack and index + 1 < len(abilities) and abilities[index + 1].kind == "attack":
        attack = ability_of(state, _with_elements(state, Step("", step.who, 0, step.ref + 10)))
    moves = first.kind == "move" and not figure.conditions & movement.HELD
    intent = Intent(first.value if moves else 0, 0, 0)
    if attack and not figure.conditions & DISARM:
        targets = 1 if "single" in attack.tags else attack.targets
        area, is_muddled = AREAS.get(attack.area, ()), bool(figure.conditions & MUDDLE)
        intent = Intent(intent.move, attack.range, targets, area, is_muddled)
    return intent


def solver_for_step(state: State, step: Step) -> tuple[TurnSolver, Ground, Intent]:
    """Return the solver, ground and intent for a monster's move, or for an attack without one."""
    figure = state.figures[step.who]
    intent = _intent_of(state, step)
    ground = ground_of(state, figure, jumping="jump" in ability_at(step.ref).tags)
    seen = visible(state, sides_of(state, figure)[0])
    enemies = {enemy.at: focus_initiative(state, enemy) for enemy in seen}
    return TurnSolver(ground, figure.at, intent, enemies), ground, intent


def _steering_character(state: State, figure: Figure) -> int | None:
    """Return the character whose card lets its player take this monster's turn, or None."""
    for n, hero in enumerate(state.heroes):
        if any(b.target == figure.id and "steered" in ability_at(b.ref).tags for b in hero.bonuses):
            return n
    return None


@SCRIPT.effect("act")
def _begin_monster_turn(state: State, step: Step, referee: Referee) -> None:
    """Start a monster's or summon's turn, and queue its card's abilities unless it is stunned."""
    figure = state.figures[step.who]
    turn.clear_last_turn(state)
    card = _ability_card_of(state, figure)
    hero = figure.owner if figure.owner >= 0 else first_standing(state)
    action = ACTIONS[card, 0]
    if figure.conditions & STUN:
        referee.tell("stunned", figure=figure.name)
        turn.begin_turn(state, figure)
        return
    state.infused |= action.infuses
    refs = (ref_of(card, 0, n) for n in range(len(action.abilities)))
    driver = _steering_character(state, figure) if figure.swayed else None
    kind, hero = ("deed", hero) if driver is None else ("ability", driver)
    abilities = [Step(kind, step.who, hero, ref) for ref in refs]
    turn.begin_turn(state, figure, *abilities)


@SCRIPT.effect("deed")
def _perform_monster_ability(state: State, step: Step, referee: Referee) -> None:
    """Carry out one ability of the card of a monster or a summon."""
    figure = state.figures[step.who]
    if figure.at < 0 or figure.conditions & STUN:
        return
    ability = ability_of(state, step)
    if ability.kind == "move":
        _plan_turn(state, step, referee)
    elif ability.kind == "attack":
        if figure.conditions & DISARM or not ability.targets:
            return
        if state.plans and state.plans[0].to == figure.at:
            _queue_planned_attacks(state, step, referee)
        else:
            _plan_turn(state, step, referee)
    elif ability.kind == "breach":
        _open_next_boss_door(state, step, referee)
    elif ability.kind == "loot" or ability.kind in ON_HEXES:
        push(state, step._replace(kind="ability"))
    elif ability.kind == "convert":
        key = _fuel_key(figure, step.ref)
        if key not in state.fuelled and state.strong | state.waning:
            state.fuelled = {**state.fuelled, key: PAID}
            push(state, step._replace(kind="consume-any"))
    else:
        _affect_figures(state, _consume_elements(state, step, referee))


def _affect_figures(state: State, step: Step) -> None:
    """Apply a monster's heal, condition or damage, unless it needs an element that was missing."""
    ability = ability_of(state, step)
    if ability.element and not step.boosts & PAID:
        return
    if ability.targets == ALL or ability.who == "self":
        aiming.affect(state, step, targets_for(state, state.figures[step.who], ability))
    else:
        push(state, step._replace(kind="pick"))


def _plan_without_moving(state: State, step: Step) -> Plan | None:
    """Return the plan of a melee monster with one enemy beside it, or None if it needs a search."""
    figure = state.figures[step.who]
    around = board_of(state).around(figure.at)
    beside = [each for each in sides_of(state, figure)[0] if around >> each.at & 1]
    beside = beside and visible(state, beside)
    if len(beside) != 1 or state.focus not in (NOWHERE, at := beside[0].at):
        return None
    intent = _intent_of(state, step)
    is_single_melee = intent.targets == 1 and not (intent.range or intent.area)
    return Plan(figure.at, (at,), at) if is_single_melee else None


def _plan_turn(state: State, step: Step, referee: Referee) -> None:
    """Find the monster's best moves and attacks; follow the only one, or ask a player to choose."""
    if plan := _plan_without_moving(state, step):
        state.plans = (plan,)
        _follow_plan(state, step, referee)
        return
    solver, ground, _ = solver_for_step(state, step)
    plans = tuple(Plan(each.to, each.attacks, each.focus) for each in solver.outcomes(state.focus))
    if len(plans) > 1 and not state.settings.asks_ties:
        plans = (plans[referee.below(len(plans))],)
    state.plans = plans
    if len(plans) == 1:
        _follow_plan(state, step, referee, ground)
    elif plans:
        # The player of a character who is in the monster's sights settles it.
        owner = figure_at(state, plans[0].focus).owner
        push(state, step._replace(kind="tie", hero=owner if owner >= 0 else step.hero))
    elif index_of(step.ref) == 0:
        referee.tell("no-focus", figure=state.figures[step.who].name)


def _follow_plan(state: State, step: Step, referee: Referee, ground: Ground | None = None) -> None:
    """Make the move or the attacks of the one plan that is left for a monster."""
    figure, ability, plan = state.figures[step.who], ability_of(state, step), state.plans[0]
    state.focus = plan.focus
    if ability.kind == "attack":
        _queue_planned_attacks(state, step, referee)
    elif plan.to != figure.at:
        ground = ground or ground_of(state, figure, jumping="jump" in ability.tags)
        trail = route(ground, figure.at, plan.to, ability.value)
        state.trail = (figure.at, *trail)
        focus = figure_at(state, plan.focus).name
        referee.tell("advances", figure=figure.name, hex=NAMES[plan.to], figure_focus=focus)
        push(state, movement.walk_step(figure, trail, airborne=ground.airborne))


def _queue_planned_attacks(state: State, step: Step, referee: Referee) -> None:
    """Queue a monster's attacks on its planned targets, beginning with its focus."""
    figure, (plan, *_), state.plans = state.figures[step.who], state.plans, ()
    order = sorted(plan.attacks, key=plan.focus.__ne__)
    if not (hit := [other for at in order for other in state.figures if other.at == at]):
        return
    boosts = _consume_elements(state, step, referee).boosts
    ability = ability_of(state, step)
    hero = figure.owner if figure.owner >= 0 else hit[0].owner if hit[0].owner >= 0 else step.hero
    hit *= ability.targets if "single" in ability.tags else 1
    if len(hit) == 1:
        aiming.affect(state, Step("sequence", step.who, hero, step.ref, boosts), hit)
    else:
        trail = tuple(target.id for target in hit)
        push(state, Step("sequence", step.who, hero, step.ref, boosts, trail=trail))


def _next_targets(state: State, step: Step) -> list[str]:
    """Return whom the monster may attack next. Players choose only if a target retaliates."""
    left = [figure for n in dict.fromkeys(step.trail) if (figure := state.figures[n]).at >= 0]
    asks = len(left) > 1 and state.settings.asks_ties and state.figures[step.who].at >= 0
    if not (asks and any(retaliations(state, figure)[0] for figure in left)):
        del left[1:]
    return [aiming.TARGETS[figure.at] for figure in left]


@SCRIPT.decision("sequence", _next_targets)
def _attack_next(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Attack the chosen one of the remaining targets, and ask again about the rest."""
    target = figure_at(state, CELLS[words[1]])
    if others := without(step.trail, target.id):
        push(state, step._replace(trail=others))
    aiming.affect(state, step, [target])


def _tie_actions(state: State, step: Step) -> list[str]:
    """Return the choices among a monster's tied plans: first its hex, then its targets."""
    ends = sorted({plan.to for plan in state.plans})
    if len(ends) > 1:
        return [movement.MOVES[at] for at in ends]
    groups = [mask_of(plan.attacks) for plan in state.plans]
    some, every = areas.union_and_intersection(groups, 0)
    return [aiming.TARGETS[at] for at in cells_of(some & ~every)] + ["done"] * (every in groups)


@SCRIPT.decision("tie", _tie_actions)
def _settle_tie(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Keep only those of a monster's tied plans that fit the player's choice."""
    plans = state.plans
    if words[0] == "done":
        state.plans = (min(plans, key=lambda plan: len(plan.attacks)),)
        _follow_plan(state, step, referee)
        return
    at = CELLS[words[1]]
    state.plans = tuple(p for p in plans if (p.to == at if words[0] == "move" else at in p.attacks))
    push(state, step)


def _pick_actions(state: State, step: Step) -> list[str]:
    """Return the tied best targets: the most hurt for a heal, else the focus or the next best."""
    figure, ability = state.figures[step.who], ability_of(state, step)
    ranks = {
        other.at: (other.health - other.most, 0)
        if ability.kind == "heal"
        else (other.at != state.focus, focus_initiative(state, other))
        for other in targets_for(state, figure, ability)
        if other.id not in step.trail
    }
    best = [at for at, rank in ranks.items() if rank == min(ranks.values())]
    needs_healing = (ranks[at][0] or figure_at(state, at).conditions for at in best)
    is_idle = ability.kind == "heal" and not any(needs_healing)
    asks = state.settings.asks_ties and not is_idle
    return [aiming.TARGETS[at] for at in (best if asks else best[:1])]


@SCRIPT.decision("pick", _pick_actions)
def _affect_picked_target(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Apply an ability to the chosen target, and ask again if it has more targets."""
    target = figure_at(state, CELLS[words[1]])
    if len(step.trail) + 1 < ability_of(state, step).targets:
        push(state, step._replace(trail=(*step.trail, target.id)))
    aiming.affect(state, step, [target])


def _open_next_boss_door(state: State, step: Step, referee: Referee) -> None:
    """Send the boss to the next of its doors, however far away, and open it."""
    boss, doors = state.figures[step.who], scenario_of(state).locked.split()
    door = CELLS[doors[state.breaches % len(doors)]]
    state.breaches += 1
    if layout_of(state).locked >> door & 1:
        rooms.open_door(state, boss, door, referee)
    push(state, step._replace(kind="landing", target=door))


def _landing_actions(state: State, step: Step) -> list[str]:
    """Return the moves to the boss's door or, if that is taken, to the nearest unoccupied hexes."""
    board, others = board_of(state), [f for f in live_figures(state) if f.id != step.who]
    free = board.floor & ~hexes_of(others) & ~sum(state.obstacles)
    found = nearest_hexes(board, free, 1 << step.target)
    return [movement.MOVES[at] for at in cells_of(found)][: None if state.settings.asks_ties else 1]


@SCRIPT.decision("landing", _landing_actions)
def _land_boss(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Make a boss jump to the chosen hex."""
    boss, at = state.figures[step.who], CELLS[words[1]]
    if at != boss.at:
        state.trail = boss.at, at
        referee.tell("moves", figure=boss.name, hex=words[1])
        push(state, movement.walk_step(boss, (at,), airborne=True))
