"""What a seat may see: all but closed rooms, and others' battle goals and sealed cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter

from msgspec import Struct

from ludoteca.games.gloomhaven.rules import aiming, attacks, movement, odds
from ludoteca.games.gloomhaven.rules.camp import camp_question
from ludoteca.games.gloomhaven.rules.campaign import goal_tally
from ludoteca.games.gloomhaven.rules.components import GOLD_PER_COIN
from ludoteca.games.gloomhaven.rules.dungeon import (
    figure_at,
    is_inside_obstacle,
    layout_of,
    scenario_of,
)
from ludoteca.games.gloomhaven.rules.effects import ELEMENTS, INVISIBLE, names_in
from ludoteca.games.gloomhaven.rules.events import GOALS
from ludoteca.games.gloomhaven.rules.items import ITEMS
from ludoteca.games.gloomhaven.rules.map import NAMES, hex_names, parse_hexes
from ludoteca.games.gloomhaven.rules.monsters import RANKS
from ludoteca.games.gloomhaven.rules.paths import reachable
from ludoteca.games.gloomhaven.rules.script import (
    PLAIN_CARD,
    SCRIPT,
    TOGETHER,
    VOTES,
    ability_at,
    ability_of,
    card_of,
    half_of,
)
from ludoteca.games.gloomhaven.rules.special_rules import goal_progress
from ludoteca.games.gloomhaven.rules.state import (
    Blow,
    DungeonRoom,
    Figure,
    Hero,
    Party,
    Sheet,
    State,
    Step,
    Trap,
)
from ludoteca.games.gloomhaven.rules.town import town_question
from ludoteca.games.gloomhaven.rules.turn import PLAYS
from ludoteca.kit import SilentReferee
from ludoteca.kit.bitboards import cells_of, mask_of

Hexes = tuple[str, ...]
Names = tuple[str, ...]
# A trap's hex, damage and conditions.
TrapView = tuple[str, int, Names]


class Character(Struct, frozen=True):
    seat: int
    sheet: Sheet
    # What it is being asked while everyone chooses at once, or "" if it is done.
    asked: str
    hand: tuple[int, ...]
    discard: tuple[int, ...]
    lost: tuple[int, ...]
    # Each card in play, the half used, and the charges that have gone.
    active: list[tuple[int, int, int]]
    # This round's two cards, until they are used. Others see them once they are revealed.
    cards: tuple[int, ...]
    halves: int
    resting: bool
    items: Names
    used_items: Names
    # For each item that has charges, those that are left.
    charges: dict[str, int]
    offer: tuple[str, ...]
    goal: str
    meets_goal: bool
    omens: tuple[str, ...]
    exhausted: bool
    tally: dict[str, int]
    modifiers: tuple[str, ...]
    # The card that it is about to enhance, or 0.
    enhancing: int

    @property
    def piles(self) -> dict[str, Sequence[int]]:
        """The character's hand, discarded, lost and active cards, by the pile's name."""
        active = [card for card, _, _ in self.active]
        return {"hand": self.hand, "discard": self.discard, "lost": self.lost, "active": active}


class Piece(Struct, frozen=True):
    id: int
    name: str
    kind: str
    rank: str
    number: int
    at: str
    health: int
    most: int
    # The character that it is or belongs to, or -1 for a monster.
    owner: int
    conditions: Names
    shield: int
    retaliate: int
    acted: bool
    swayed: bool
    # Its group in the order of turns, and its place within that.
    group: str
    place: int
    # The bits of a summon's enhancements.
    boosts: int


class Slot(Struct, frozen=True):
    """A character or a kind of monster in the order of turns."""

    group: str
    initiative: int
    tiebreak: int
    card: int


class Shot(Struct, frozen=True):
    """An attack that could be made: its value, the shield in its way, and the chance of a kill."""

    at: str
    value: int
    shield: int
    edge: int
    kill: int


class Hit(Struct, frozen=True):
    attacker: str
    target: str
    start: str
    at: str
    value: int
    drawn: tuple[str, ...]
    used: tuple[str, ...]
    shield: int
    damage: int


class _TaskAids:
    """What only the table needs. Bots are seeded from a view's fields, so these are not fields."""

    # The half that is being carried out, as the action that played it.
    playing: str = ""
    # In a move: whether it is a jump, and the hexes that mean a trap, a hazard or a door.
    jumps: bool = False
    risky: Hexes = ()


@dataclass
class Task(_TaskAids):
    kind: str
    hero: int
    figure: str = ""
    target: str = ""
    # The ability in hand, as `script.ref_of` numbers it, and what elements have added.
    ref: int = 0
    boosts: int = 0
    # Movement points, targets or hexes left, damage due, or the card that a rest would lose.
    amount: int = 0
    area: Hexes = ()
    chosen: Hexes = ()
    shots: tuple[Shot, ...] = ()
    # The effects declined so far, and in an area the hex last named, which the next one is for.
    waived: Names = ()
    named: str = ""


class Opening(Struct, frozen=True):
    """The first question that a half would ask if it were played now, and the answers to it."""

    play: str
    task: Task
    actions: list[str]


class Dungeon(Struct, frozen=True):
    floor: Hexes
    open_doors: Hexes
    closed_doors: Hexes
    locked_doors: Hexes
    obstacles: tuple[Hexes, ...]
    traps: tuple[TrapView, ...]
    hazards: Hexes
    difficult: Hexes
    exits: Hexes
    altars: Hexes
    coins: Hexes
    chests: Hexes
    figures: list[Piece]
    order: list[Slot]
    strong: Names
    waning: Names
    infused: Names
    modifiers: tuple[str, ...]
    # The figure whose turn it is or has just been, and what it has done.
    turn: str
    trail: Hexes
    focus: str
    hits: tuple[Hit, ...]
    # The count towards a goal that has one, and a random dungeon's cards.
    progress: int
    rooms: tuple[DungeonRoom, ...]

    def strength_of(self, element: str) -> str:
        """Return whether an element is `strong`, `waning` or `inert`."""
        return (
            "strong" if element in self.strong else "waning" if element in self.waning else "inert"
        )


class _ViewAids:
    # Only for the seat that is asked to play a half. Like a task's aids, it is not a field.
    openings: Sequence[Opening] = ()


@dataclass
class View(_ViewAids):
    phase: str
    players: int
    party: Party
    characters: list[Character]
    event: str
    answer: str
    scenario: str
    level: int
    monster_level: int
    round: int
    outcome: str
    task: Task | None
    dungeon: Dungeon | None
    # The votes cast so far, each after its seat, and the characters who sit out, with theirs.
    votes: tuple[tuple[int, str], ...]
    absent: tuple[tuple[int, Sheet], ...]


@lru_cache(1024)
def _hex_names(mask: int) -> Hexes:
    """Return the names of the hexes in a bit mask."""
    return tuple(hex_names(mask))


@lru_cache(512)
def _item_names(items: tuple[int, ...]) -> Names:
    return tuple([ITEMS[item].name for item in items])


def _trap_views(traps: tuple[Trap, ...]) -> tuple[TrapView, ...]:
    """Return each trap's hex, damage and conditions."""
    return tuple([(NAMES[t.at], t.damage, tuple(names_in(t.conditions))) for t in traps])


@lru_cache(1024)
def _cell_names(cells: tuple[int, ...]) -> Hexes:
    return tuple(map(NAMES.__getitem__, cells))


def _active_cards(hero: Hero) -> list[tuple[int, int, int]]:
    """List a hero's active cards, each with its half and the charges used."""
    used = {card_of(bonus.ref): bonus.used for bonus in hero.bonuses}
    return [(card, half, used.get(card, 0)) for card, half in hero.active]


def _item_charges_left(hero: Hero) -> dict[str, int]:
    """Return the charges left on each of a hero's items that has charges, by name."""
    return {
        ITEMS[card_of(bonus.ref)].name: len(charges) - bonus.used
        for bonus in hero.bonuses
        if card_of(bonus.ref) in ITEMS and (charges := ability_at(bonus.ref).charges)
    }


def _pending_question(state: State, hero: Hero) -> str:
    """Return what the character is being asked while all choose at once, or ""."""
    kind = state.steps[-1].kind if state.steps else ""
    if kind not in TOGETHER or hero.ready:
        return ""
    return (
        kind if kind == "choose" else town_question(hero) if kind == "town" else camp_question(hero)
    )


def _character_view(state: State, n: int, seat: int | None) -> Character:
    """Return what a seat sees of a character. Others' goals and picked cards may be hidden."""
    hero = state.heroes[n]
    is_open = hero.seat == seat or state.phase == "over"
    goal = hero.goal * is_open
    return Character(
        seat=hero.seat,
        sheet=hero.sheet,
        asked=_pending_question(state, hero),
        hand=hero.hand,
        discard=hero.discard,
        lost=hero.lost + hero.gone,
        active=_active_cards(hero) if hero.active else [],
        cards=hero.cards or hero.picks * (is_open or state.settings.open_hands),
        halves=hero.halves,
        resting=hero.resting,
        items=_item_names(hero.items),
        used_items=_item_names(hero.used),
        charges=_item_charges_left(hero) if hero.bonuses else {},
        offer=hero.offer if state.phase == "town" or (is_open and not hero.goal) else (),
        goal=goal,
        meets_goal=bool(goal) and GOALS[goal].is_met(goal_tally(state, n)),
        omens=hero.omens,
        exhausted=hero.exhausted,
        tally=hero.tally,
        modifiers=state.decks[n].pile if state.decks else (),
        enhancing=hero.enhancing,
    )


def _figure_view(state: State, f: Figure) -> Piece:
    """Return a figure as a view shows it, with its current shield, retaliate and conditions."""
    shield, retaliate = attacks.shield_and_retaliate(state, f)
    conditions = f.conditions | INVISIBLE if is_inside_obstacle(state, f) else f.conditions
    return Piece(
        f.id, f.name, f.kind, RANKS[f.rank], f.number, NAMES[f.at], f.health, f.most, f.owner,
        tuple(names_in(conditions)), shield, retaliate, f.acted, f.swayed, f.group, f.place,
        f.boosts,
    )  # fmt: skip


def _attack_view(figures: list[Figure], blow: Blow) -> Hit:
    """Return an attack as a view shows it, with names for its figures and hexes."""
    attacker, target = figures[blow.attacker].name, figures[blow.target].name
    result = blow.value, blow.drawn, blow.used, blow.shield, blow.damage
    return Hit(attacker, target, NAMES[blow.start], NAMES[blow.at], *result)


def _dungeon_view(state: State) -> Dungeon:
    """Return what everyone sees of the scenario: the map, figures, initiative and elements."""
    layout, figures = layout_of(state), state.figures
    order = sorted(state.initiatives.items(), key=itemgetter(1))
    return Dungeon(
        floor=_hex_names(layout.board.floor),
        open_doors=_hex_names(state.opened),
        closed_doors=_hex_names(layout.closed),
        locked_doors=_hex_names(layout.locked),
        obstacles=tuple(map(_hex_names, state.obstacles)),
        traps=_trap_views(state.traps),
        hazards=_hex_names(layout.hazards),
        difficult=_hex_names(layout.difficult),
        exits=_hex_names(layout.exits),
        altars=_hex_names(parse_hexes(scenario_of(state).altars) & layout.board.floor),
        coins=_cell_names(state.coins),
        chests=_cell_names(state.chests),
        figures=[_figure_view(state, figure) for figure in figures if figure.at >= 0],
        order=[Slot(g, key // 1000, key % 1000, state.played.get(g, (0,))[-1]) for g, key in order],
        strong=tuple(names_in(state.strong, ELEMENTS)),
        waning=tuple(names_in(state.waning, ELEMENTS)),
        infused=tuple(names_in(state.infused, ELEMENTS)),
        modifiers=state.decks[-1].pile if state.decks else (),
        turn=figures[state.turn].name if state.turn >= 0 else "",
        trail=_cell_names(state.trail),
        focus=NAMES.get(state.focus, ""),
        hits=tuple([_attack_view(figures, blow) for blow in state.blows]),
        progress=goal_progress(state),
        rooms=state.dungeon_rooms,
    )


def _attack_previews(state: State, step: Step, targets: int) -> tuple[Shot, ...]:
    """Return the value and odds of the pending attack against each monster in `targets`."""
    attacker, ability, found = state.figures[step.who], ability_of(state, step), []
    deck = state.decks[attacker.owner]
    for target in (figure_at(state, at) for at in cells_of(targets)):
        if target.owner < 0:
            attack = attacks.prepare_attack(state, attacker, target, ability)
            waives_pierce = {"pierce", f"pierce {NAMES[target.at]}"} & {*step.waived}
            shield = max(0, attack.shield - (0 if waives_pierce else attack.ability.pierce))
            gentle = state.settings.low_variance
            damages = odds.damage_chances(
                deck, attack.value, attack.bare, shield, attack.edge, gentle
            )
            kill = round(100 * odds.chance_to_kill(damages, target.health))
            found.append(Shot(NAMES[target.at], attack.value, shield, attack.edge, kill))
    return tuple(found)


def _risky_hexes(state: State, step: Step) -> int:
    """Return the hexes that the pending move reaches only by a trap, a hazard or a door."""
    ground, start = movement.ground_for_step(state, step), state.figures[step.who].at
    if not ground.negative:
        # A flier minds no trap, but still opens a door.
        return layout_of(state).closed & ground.passable
    safe = reachable(ground, start, step.amount, safely=True)
    return reachable(ground, start, step.amount) & ~safe | ground.negative


def _task_view(state: State) -> Task | None:
    """Return the pending decision as a view shows it, or None in a pause or if all choose."""
    step = state.steps[-1] if state.steps else Step("pause")
    if step.kind == "pause" or step.kind in TOGETHER:
        return None
    task = Task(step.kind, step.hero, ref=step.ref, boosts=step.boosts, amount=step.amount)
    task.waived = step.waived
    if step.who >= 0:
        task.figure = state.figures[step.who].name
    for each in state.steps:
        if each.kind == "end-action":
            task.playing = PLAYS[each.target][half_of(each.ref)][card_of(each.ref) == PLAIN_CARD]
    if step.kind == "move":
        task.jumps, task.risky = bool(step.extra), _hex_names(_risky_hexes(state, step))
    elif step.kind in ("push", "pull", "dodge", "extras"):
        task.target = state.figures[step.target].name
    elif step.kind == "short-rest":
        task.amount = step.target
    elif step.kind == "spot":
        task.chosen = _cell_names((step.target,) if step.target >= 0 else step.trail)
    elif step.kind in ("aim", "more"):
        ability, offered = aiming.aimed_ability(state, step), SCRIPT.actions(state)
        targets = mask_of(f.at for f in state.figures if aiming.TARGETS.get(f.at) in offered)
        if step.kind == "aim" and aiming.is_group(ability):
            groups = aiming.target_groups(state, step, ability)
            task.named = NAMES[step.trail[-1]] if step.trail else ""
            if group := aiming.proposed_group(state, step, ability, groups):
                task.area, task.chosen = _hex_names(groups[group]), _hex_names(group)
                targets |= group
            else:
                named = mask_of(step.trail)
                task.chosen, targets = _hex_names(named), targets | named
        elif step.pending:
            task.chosen = tuple(NAMES[f.at] for f in aiming.still_to_attack(state, step))
        if ability.kind == "attack":
            task.shots = _attack_previews(state, step, targets)
    return task


def _first_questions_of_halves(state: State) -> list[Opening]:
    """Return the first question that each playable half would ask, found by trying it."""
    found = []
    for play in SCRIPT.actions(state):
        if play.startswith(("top", "bottom")):
            trial, referee = state.clone(), SilentReferee(bytes(16))
            SCRIPT.answer(trial, play, referee)
            task = None if referee.draws or referee.revealed else _task_view(trial)
            if task and task.playing and task.hero == state.steps[-1].hero:
                found.append(Opening(play, task, SCRIPT.actions(trial)))
    return found


def view_of(state: State, seat: int | None) -> View:
    task = _task_view(state)
    view = View(
        phase=state.phase,
        players=state.settings.players,
        party=state.party,
        characters=[_character_view(state, n, seat) for n in range(len(state.heroes))],
        event=state.event,
        answer=state.answer,
        scenario=state.scenario,
        level=state.level,
        monster_level=state.monster_level,
        round=state.round,
        outcome=state.outcome,
        task=task,
        dungeon=_dungeon_view(state) if state.figures else None,
        votes=state.votes,
        absent=state.absent,
    )
    if task and task.kind == "turn" and state.heroes[task.hero].seat == seat:
        view.openings = _first_questions_of_halves(state)
    return view


def xp_and_gold(view: View, each: Character) -> tuple[int, int]:
    """Return a character's experience and gold, with what it has earned in this scenario."""
    earned = each.tally if view.phase == "dungeon" else {}
    gold = each.sheet.gold + earned.get("coins", 0) * GOLD_PER_COIN[view.level]
    return each.sheet.xp + earned.get("xp", 0), gold


def hero_in_charge(view: View, seat: int | None) -> int | None:
    """Return the character that a seat is deciding for, or else the one that it would watch."""
    own = [n for n, each in enumerate(view.characters) if each.seat == seat]
    if view.task and view.task.hero in own and view.task.kind not in VOTES:
        return view.task.hero
    if len(own) == 1:
        return own[0]
    turn = view.dungeon.turn if view.dungeon else ""

    def interest(n: int) -> tuple[bool, ...]:
        each = view.characters[n]
        return not each.asked, each.sheet.role != turn, not each.cards, each.exhausted

    return min(own or range(len(view.characters)), key=interest, default=None)
