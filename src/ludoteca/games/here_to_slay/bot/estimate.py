"""A first estimate of each seat's party, hand and tempo, valued in action points.

A play in progress counts as if everyone passed from here on. Without that, a search that stops
inside a reaction window would see the cost of a card and none of its gain.
"""

from functools import lru_cache

from ludoteca.games.here_to_slay.rules.components import (
    ATTACK_COST,
    CARDS,
    IDS,
    NONE,
    POINTS,
    outcome_of,
)
from ludoteca.games.here_to_slay.rules.hands import cards_on_offer
from ludoteca.games.here_to_slay.rules.odds import percent_chance
from ludoteca.games.here_to_slay.rules.rolls import BOOSTS, steps_after_roll
from ludoteca.games.here_to_slay.rules.state import Party, State
from ludoteca.games.here_to_slay.rules.targets import AIMED, AT_HEROES, DESTROYS, STEALS
from ludoteca.kit import SeatStep

POINT = 0.5
# Values by count. Six classes or three monsters win the game.
FOR_CLASSES = (0, 0, 0.51, 1.17, 2.12, 3.51, 25)
FOR_HEROES = (0, 1.73, 3.34, 4.49, 5.42, 6.11)
FOR_MONSTERS = (0, 3.39, 7.7, 25)
_IN_HAND = {"hero": 0.98, "item": 0.65, "magic": 0.79, "modifier": 1.76, "challenge": 1.07}
CARD = 1.08
# The share of a roll for its effect that a hero in a party is worth. A helpful item doubles it.
EFFECTS = 0.46

# For each unit of a pending step: its seat's gain and the targeted rivals' loss. Steps that take a
# hero are valued exactly once they are pending.
WORTH: dict[str, tuple[float, float]] = {
    **dict.fromkeys(("draw", "may-draw", "draw-play", "recover", "salvage", "keep"), (CARD, 0)),
    **dict.fromkeys(("pull", "pull-play", "pull-again", "rob", "seize"), (CARD, CARD)),
    **dict.fromkeys(("all-give", "class-pull", "all-discard", "swap-hands"), (CARD, CARD)),
    **dict.fromkeys(("discard", "pay", "give"), (-0.7, 0)),
    **dict.fromkeys(("sacrifice", "give-hero"), (-1.8, 0)),
    **dict.fromkeys(("steal", "steal-pull", "steal-roll"), (2.2, 2.2)),
    **dict.fromkeys(("trade-places", "exchange"), (0.5, 0.5)),
    **dict.fromkeys(("force-sacrifice", "all-sacrifice"), (0, 1.8)),
    **dict.fromkeys(("force-discard", "class-discard"), (0, 0.7)),
    **dict.fromkeys(("plunder", "pull-discard"), (0.6, 0.6)),
    **dict.fromkeys(("must-play", "lift-curse", "scout"), (0.35, 0)),
    "destroy": (0, 2.2),
    "rampage": (-0.3, 1.0),
    "draw-show": (CARD, 0.2),
    "draw-up": (CARD, 0),
    "ward": (0.2, 0),
}
# Typical numbers of cards for the effects whose amount depends on the hands.
_USUAL_AMOUNTS = {"draw-up": 3.0, "swap-hands": 0.6}


def _hero_roll_value(hero: int) -> float:
    """Return the worth of a hero's effects, times the chance that its roll succeeds."""
    effects = CARDS[hero].effects
    worth = sum(_USUAL_AMOUNTS.get(kind, n) * sum(WORTH.get(kind, (0, 0))) for kind, n in effects)
    return worth * percent_chance(IDS[hero], 0, "success") / 100


_ROLL_VALUES = {n: _hero_roll_value(n) for n, card in enumerate(CARDS) if card.type == "hero"}


def hero_count_value(count: int) -> float:
    """Return what having this many heroes is worth."""
    return FOR_HEROES[min(count, 5)] + 0.4 * max(0, count - 5)


@lru_cache(maxsize=16384)
def party_value(party: Party) -> float:
    """Return what a party is worth for its classes, monsters, heroes and items."""
    worth = FOR_CLASSES[len(party.classes())] + FOR_MONSTERS[len(party.slain)]
    worth += hero_count_value(len(party.heroes))
    for hero, item in zip(party.heroes, party.items, strict=True):
        share = EFFECTS
        if item != NONE and not CARDS[item].role:
            share = 0 if CARDS[item].cursed else 2 * EFFECTS
            worth += -0.6 if CARDS[item].cursed else 0.9
        worth += share * _ROLL_VALUES[hero]
    return worth + 0.2 * sum(card not in BOOSTS for card in party.lasting)


@lru_cache(maxsize=16384)
def hand_value(cards: tuple[int, ...], party: Party) -> float:
    """Return what a hand is worth, with extra for classes that the party lacks."""
    missing = {CARDS[card].role for card in cards} - {"", *party.classes()}
    # Three points a turn cannot play a big hand, so each further card adds less.
    values = sorted((_IN_HAND[CARDS[card].type] for card in cards), reverse=True)
    return sum(value * 0.95**n for n, value in enumerate(values)) + 0.25 * len(missing)


def pending_steps(state: State, parties: list[Party]) -> list[SeatStep]:
    """Return the steps to come if nobody reacts, and add any card being played to `parties`."""
    steps, roll, played = state.steps[:], state.open_roll(), state.played
    outcome = roll.outcome() if roll else ""
    if roll and roll.kind != "challenge":
        if outcome == "failure":
            steps = [step for step in steps if not step.kind.startswith("aim-")]
        steps += steps_after_roll(state, roll, outcome)
    if played and outcome != "stopped":
        seat, card, wearer = played.seat, played.card, played.wearer
        if wearer != NONE:
            owner = state.owner(wearer)
            parties[owner] = parties[owner].with_item(wearer, card)
        elif CARDS[card].type == "hero":
            parties[seat] = parties[seat].with_hero(card)
            steps.append(SeatStep("free-roll", seat, source=card))
        else:
            steps += [SeatStep(kind, seat, n, card) for kind, n in CARDS[card].effects]
    return steps


def predict_step(state: State, step: SeatStep, parties: list[Party], worth: list[float]) -> None:
    """Update `parties` and each seat's `worth` with the expected result of a pending step."""
    kind, seat = step.kind.removeprefix("aim-"), step.seat
    if kind == "slay":
        parties[seat] = parties[seat]._replace(slain=(*parties[seat].slain, step.source))
    elif kind == "free-roll":
        worth[seat] += 0.8 * _ROLL_VALUES[step.source]
    elif kind in STEALS or kind in DESTROYS:
        _take_heroes(state, step._replace(kind=kind), parties, worth)
    elif kind == "recover" and not cards_on_offer(state, step):
        return
    elif kind in WORTH:
        gain, harm = WORTH[kind]
        if not harm:
            worth[seat] += gain * _possible_amount(state, step._replace(kind=kind))
            return
        harms = _expected_losses(state, step._replace(kind=kind), parties)
        taken = sum(harms.values())
        worth[seat] += gain * (min(1, taken) if kind == "all-discard" else taken)
        for rival, amount in harms.items():
            worth[rival] -= harm * amount


def _possible_amount(state: State, step: SeatStep) -> int:
    """Return how much of an effect on the seat's own cards can actually be carried out."""
    kind, held = step.kind, len(state.hands[step.seat])
    if kind == "discard":
        return min(step.amount, held)
    if kind == "draw-up":
        return max(0, step.amount - held)
    if kind == "sacrifice":
        return min(step.amount, len(state.parties[step.seat].heroes))
    if kind in AIMED and step.target == NONE and not AIMED[kind](state, step.seat):
        return 0
    return 1 if kind in ("keep", "salvage") else step.amount


def _expected_losses(state: State, step: SeatStep, parties: list[Party]) -> dict[int, float]:
    """Return how many cards or heroes each rival is expected to lose to the step."""
    kind, rivals = step.kind, state.rivals(step.seat)
    if step.target != NONE:
        rivals = [step.target]
    elif kind.startswith("class-"):
        rivals = [n for n in rivals if CARDS[step.source].wants in parties[n].classes()]
    held = {n: len(parties[n].heroes if "sacrifice" in kind else state.hands[n]) for n in rivals}
    if kind == "draw-show":
        return dict.fromkeys(rivals, step.amount / len(rivals))
    if kind == "swap-hands":
        richest = max(rivals, key=held.__getitem__)
        return {richest: held[richest] - len(state.hands[step.seat])}
    losses = {n: min(step.amount, count) for n, count in held.items() if count}
    shared_by = 1 if kind.startswith(("all-", "class-")) else len(losses)
    return {n: loss / shared_by for n, loss in losses.items()}


@lru_cache(maxsize=16384)
def _hero_gain_and_loss(taker: Party | None, owner: Party, hero: int) -> tuple[float, float]:
    """Return the value that `taker` (if any) gains with the hero, and that `owner` loses."""
    loss = party_value(owner) - party_value(owner.without(hero))
    if taker is None:
        return 0, loss
    return party_value(taker.with_hero(hero, owner.item_on(hero))) - party_value(taker), loss


def _take_heroes(state: State, step: SeatStep, parties: list[Party], worth: list[float]) -> None:
    """Steal or destroy, in `parties`, the targeted hero or else the best possible targets."""
    kind, seat, rivals = step.kind, step.seat, state.rivals(step.seat)
    heroes = AT_HEROES[kind](state, seat) if step.target == NONE else [step.target]
    count = min(step.amount, len(state.hands[seat])) if kind == "rampage" else step.amount
    for _ in range(count if step.target == NONE else 1):
        taker, choices = parties[seat] if kind in STEALS else None, []
        for owner in rivals:
            for hero in parties[owner].heroes:
                if hero in heroes:
                    gain, loss = _hero_gain_and_loss(taker, parties[owner], hero)
                    choices.append((gain + loss / len(rivals), owner, hero))
        if not choices:
            return
        _, owner, hero = max(choices)
        item, parties[owner] = parties[owner].item_on(hero), parties[owner].without(hero)
        if taker:
            parties[seat] = taker.with_hero(hero, item)
        if kind in ("trade-places", "exchange"):
            worth[seat] -= 1.8
            worth[owner] += 1.8
        worth[seat] -= 0.7 * (kind == "rampage")


def attack_potential(state: State, steps: list[SeatStep]) -> float:
    """Return the value of the attack that the active seat can still make or rescue this turn."""
    party, roll = state.parties[state.active], state.open_roll()
    if roll and roll.kind == "attack" and roll.outcome() != "slain":
        total, hand = roll.totals()[0], state.hands[state.active].cards
        values = (v for card in hand if CARDS[card].type == "modifier" for v in CARDS[card].values)
        saved = any(outcome_of(CARDS[roll.card], total + value) == "slain" for value in values)
        return 3.0 * (saved and state.active in state.waiting)
    if state.points < ATTACK_COST or not any(map(party.can_attack, state.monsters)):
        return 0
    boosts = [BOOSTS.get(card, 0) for card in party.lasting]
    return 0.3 + 0.4 * sum(boosts + [step.amount for step in steps if step.kind == "boost"])


def predict(state: State) -> tuple[list[Party], list[float]]:
    """Return the parties once the play in progress is over, and each seat's whole worth then."""
    parties, players, active = state.parties[:], len(state.parties), state.active
    # A turn that is nearer counts for more, so passing the turn on moves every seat alike.
    worth = [
        hand_value(hand.cards, parties[seat])
        + POINT * POINTS * ((active - seat) % players) / players
        for seat, hand in enumerate(state.hands)
    ]
    steps = pending_steps(state, parties)
    worth[active] += POINT * state.points + attack_potential(state, steps)
    for step in steps:
        if step.kind != "turn":
            predict_step(state, step, parties, worth)
    return parties, [each + party_value(p) for each, p in zip(worth, parties, strict=True)]
