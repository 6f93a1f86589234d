"""What a seat may see: all but closed rooms, and others' battle goals and sealed cards."""

from dataclasses import dataclass
from functools import lru_cache

from ludoteca.games.gloomhaven import aiming, areas, attacks, draws, odds
from ludoteca.games.gloomhaven.camp import chore_of
from ludoteca.games.gloomhaven.campaign import standing_tally
from ludoteca.games.gloomhaven.components import ITEMS
from ludoteca.games.gloomhaven.dungeon import figure_at, layout_of
from ludoteca.games.gloomhaven.effects import ELEMENTS, names
from ludoteca.games.gloomhaven.geometry import cells, mask_of
from ludoteca.games.gloomhaven.maps import NAMES, named
from ludoteca.games.gloomhaven.monsters import RANKS
from ludoteca.games.gloomhaven.script import SCRIPT, TOGETHER, ability_of, card_of
from ludoteca.games.gloomhaven.state import Figure, Hero, Party, Sheet, State, Step
from ludoteca.games.gloomhaven.stories import GOALS
from ludoteca.games.gloomhaven.town import errand_of

Hexes = tuple[str, ...]


@dataclass(slots=True)
class Character:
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
    items: list[str]
    used_items: list[str]
    offer: tuple[str, ...]
    goal: str
    meets_goal: bool
    omens: tuple[str, ...]
    exhausted: bool
    tally: dict[str, int]
    modifiers: tuple[str, ...]


@dataclass(slots=True)
class Piece:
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
    conditions: list[str]
    shield: int
    retaliate: int
    acted: bool
    swayed: bool
    # Its group in the order of turns, and its place within that.
    group: str
    place: int


@dataclass(slots=True)
class Slot:
    """A character or a kind of monster in the order of turns."""

    group: str
    initiative: int
    tiebreak: int
    card: int


@dataclass(slots=True)
class Shot:
    """An attack that could be made: its value, the shield in its way, and the chance of a kill."""

    at: str
    value: int
    shield: int
    edge: int
    kill: int


@dataclass(slots=True)
class Hit:
    attacker: str
    target: str
    start: str
    at: str
    value: int
    drawn: tuple[str, ...]
    used: tuple[str, ...]
    shield: int
    damage: int


@dataclass(slots=True)
class Task:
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


@dataclass(slots=True)
class Dungeon:
    floor: Hexes
    open_doors: Hexes
    closed_doors: Hexes
    locked_doors: Hexes
    obstacles: list[Hexes]
    traps: list[tuple[str, int, list[str]]]
    hazards: Hexes
    difficult: Hexes
    exits: Hexes
    coins: list[str]
    chests: list[str]
    figures: list[Piece]
    order: list[Slot]
    strong: list[str]
    waning: list[str]
    infused: list[str]
    modifiers: tuple[str, ...]
    # The figure whose turn it is or has just been, and what it has done.
    turn: str
    trail: list[str]
    focus: str
    hits: list[Hit]

    def strength_of(self, element: str) -> str:
        return (
            "strong" if element in self.strong else "waning" if element in self.waning else "inert"
        )


@dataclass(slots=True)
class View:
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


@lru_cache(maxsize=1024)
def _hexes(mask: int) -> Hexes:
    return tuple(named(mask))


def _asked(state: State, hero: Hero) -> str:
    kind = state.steps[-1].kind if state.steps else ""
    if kind not in TOGETHER or hero.ready:
        return ""
    return kind if kind == "choose" else errand_of(hero) if kind == "town" else chore_of(hero)


def _character(state: State, n: int, seat: int | None) -> Character:
    hero = state.heroes[n]
    is_open = hero.seat == seat or state.phase == "over"
    goal, used = hero.goal * is_open, {card_of(bonus.ref): bonus.used for bonus in hero.bonuses}
    return Character(
        seat=hero.seat,
        sheet=hero.sheet,
        asked=_asked(state, hero),
        hand=hero.hand,
        discard=hero.discard,
        lost=hero.lost + hero.gone,
        active=[(card, half, used.get(card, 0)) for card, half in hero.active],
        cards=hero.cards or hero.picks * (is_open or state.settings.open_hands),
        halves=hero.halves,
        resting=hero.resting,
        items=[ITEMS[item].name for item in hero.items],
        used_items=[ITEMS[item].name for item in hero.used],
        offer=hero.offer if state.phase == "town" or (is_open and not hero.goal) else (),
        goal=goal,
        meets_goal=bool(goal) and GOALS[goal].is_met(standing_tally(state, n)),
        omens=hero.omens,
        exhausted=hero.exhausted,
        tally=hero.tally,
        modifiers=state.decks[n].pile if state.decks else (),
    )


def _piece(state: State, f: Figure) -> Piece:
    return Piece(
        f.id, f.name, f.kind, RANKS[f.rank], f.number, NAMES[f.at], f.health, f.most, f.owner,
        names(f.conditions), attacks.shield_of(state, f), attacks.retaliations(state, f)[0],
        f.acted, f.swayed, f.group, f.place,
    )  # fmt: skip


def _dungeon(state: State) -> Dungeon:
    layout, figures = layout_of(state), state.figures
    order = sorted(state.initiatives.items(), key=lambda slot: slot[1])
    return Dungeon(
        floor=_hexes(layout.board.floor),
        open_doors=_hexes(state.opened),
        closed_doors=_hexes(layout.closed),
        locked_doors=_hexes(layout.locked),
        obstacles=list(map(_hexes, state.obstacles)),
        traps=[(NAMES[trap.at], trap.damage, names(trap.conditions)) for trap in state.traps],
        hazards=_hexes(layout.hazards),
        difficult=_hexes(layout.difficult),
        exits=_hexes(layout.exits),
        coins=[NAMES[at] for at in state.coins],
        chests=[NAMES[at] for at in state.chests],
        figures=[_piece(state, figure) for figure in figures if figure.at >= 0],
        order=[Slot(g, key // 1000, key % 1000, state.played.get(g, (0,))[-1]) for g, key in order],
        strong=names(state.strong, ELEMENTS),
        waning=names(state.waning, ELEMENTS),
        infused=names(state.infused, ELEMENTS),
        modifiers=state.decks[-1].pile if state.decks else (),
        turn=figures[state.turn].name if state.turn >= 0 else "",
        trail=[NAMES[at] for at in state.trail],
        focus=NAMES.get(state.focus, ""),
        hits=[
            Hit(figures[a].name, figures[b].name, NAMES[start], NAMES[at], *blow[4:])
            for blow in state.blows
            for a, b, start, at in [blow[:4]]
        ],
    )


def _shots(state: State, step: Step, targets: int) -> tuple[Shot, ...]:
    attacker, ability, found = state.figures[step.who], ability_of(state, step), []
    deck = state.decks[attacker.owner]
    for target in (figure_at(state, at) for at in cells(targets)):
        if target.owner < 0:
            swing = attacks.weigh(state, attacker, target, ability)
            shield = max(0, swing.shield - swing.ability.pierce)
            pile, gentle = deck.pile or draws.shuffled(deck).pile, state.settings.low_variance
            damages = odds.spread(pile, swing.value, shield, swing.edge, gentle)
            kill = round(100 * odds.chance_to_kill(damages, target.health))
            found.append(Shot(NAMES[target.at], swing.value, shield, swing.edge, kill))
    return tuple(found)


def _task(state: State) -> Task | None:
    step = state.steps[-1] if state.steps else Step("pause")
    if step.kind == "pause" or step.kind in TOGETHER:
        return None
    task = Task(step.kind, step.hero, ref=step.ref, boosts=step.boosts, amount=step.amount)
    if step.who >= 0:
        task.figure = state.figures[step.who].name
    if step.kind in ("push", "pull", "dodge", "extras"):
        task.target = state.figures[step.target].name
    elif step.kind == "short-rest":
        task.amount = step.target
    elif step.kind == "spot" and step.target >= 0:
        task.chosen = (NAMES[step.target],)
    elif step.kind in ("aim", "more"):
        ability, offered = aiming.aimed(state, step), SCRIPT.actions(state)
        targets = mask_of(f.at for f in state.figures if aiming.TARGETS.get(f.at) in offered)
        if step.kind == "aim" and aiming.is_group(ability):
            groups = aiming.groups(state, step, ability)
            if group := areas.proposed(groups, mask_of(step.trail)):
                task.area, task.chosen, targets = (
                    _hexes(groups[group]),
                    _hexes(group),
                    targets | group,
                )
            else:
                task.chosen, targets = _hexes(mask_of(step.trail)), targets | mask_of(step.trail)
        if ability.kind == "attack":
            task.shots = _shots(state, step, targets)
    return task


def view_of(state: State, seat: int | None) -> View:
    return View(
        phase=state.phase,
        players=state.settings.players,
        party=state.party,
        characters=[_character(state, n, seat) for n in range(len(state.heroes))],
        event=state.event,
        answer=state.answer,
        scenario=state.scenario,
        level=state.level,
        monster_level=state.monster_level,
        round=state.round,
        outcome=state.outcome,
        task=_task(state),
        dungeon=_dungeon(state) if state.figures else None,
    )


def in_charge(view: View, seat: int | None) -> int | None:
    """The character that a seat is deciding for, or else the one that it would want to see."""
    own = [n for n, each in enumerate(view.characters) if each.seat == seat]
    if view.task and view.task.hero in own:
        return view.task.hero
    turn = view.dungeon.turn if view.dungeon else ""

    def interest(n: int) -> tuple[bool, ...]:
        each = view.characters[n]
        return not each.asked, each.sheet.role != turn, not each.cards, each.exhausted

    return min(own or range(len(view.characters)), key=interest, default=None)
