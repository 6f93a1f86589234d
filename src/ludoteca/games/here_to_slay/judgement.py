"""Who is ahead: each seat's party, hand and tempo, in units of about one action point.

Whatever is half done counts as if everyone passed from here on. Without that, a search that stops
inside a reaction window would see the cost of a card and none of its gain.
"""

from functools import lru_cache
from math import exp

from ludoteca.engine.steps import SeatStep
from ludoteca.games.here_to_slay.components import ATTACK_COST, CARDS, IDS, NONE, POINTS, outcome_of
from ludoteca.games.here_to_slay.hands import on_offer
from ludoteca.games.here_to_slay.odds import chance
from ludoteca.games.here_to_slay.rolls import BOOSTS, consequences
from ludoteca.games.here_to_slay.state import Party, State
from ludoteca.games.here_to_slay.targets import AIMED, AT_HEROES, DESTROYS, STEALS

_SHARPNESS = 0.24
POINT = 0.75
FOR_CLASSES = (0, 0, 0.7, 1.6, 2.9, 4.8, 10)
FOR_HEROES = (0, 1.5, 2.9, 3.9, 4.7, 5.3)
FOR_MONSTERS = (0, 5.5, 12.5, 30)
_IN_HAND = {"hero": 1.0, "item": 0.5, "magic": 0.8, "modifier": 0.95, "challenge": 0.85}
CARD = 0.85

# What a step yet to happen brings its seat, and costs the rivals that it hits, for each of its
# amount. One that takes a hero is worked out exactly once it has its target.
WORTH: dict[str, tuple[float, float]] = {
    **dict.fromkeys(("draw", "may-draw", "draw-play", "recover", "salvage", "keep"), (CARD, 0)),
    **dict.fromkeys(("pull", "pull-play", "pull-again", "rob", "seize"), (CARD, CARD)),
    **dict.fromkeys(("all-give", "class-pull", "all-discard"), (CARD, CARD)),
    **dict.fromkeys(("discard", "pay", "give"), (-0.7, 0)),
    **dict.fromkeys(("sacrifice", "give-hero"), (-1.8, 0)),
    **dict.fromkeys(("steal", "steal-pull", "steal-roll"), (2.2, 2.2)),
    **dict.fromkeys(("trade-places", "exchange", "swap-hands"), (0.5, 0.5)),
    **dict.fromkeys(("force-sacrifice", "all-sacrifice"), (0, 1.8)),
    **dict.fromkeys(("force-discard", "class-discard"), (0, 0.7)),
    **dict.fromkeys(("plunder", "pull-discard"), (0.6, 0.6)),
    **dict.fromkeys(("must-play", "lift-curse", "scout"), (0.35, 0)),
    "destroy": (0, 2.2),
    "rampage": (-0.3, 1.0),
    "draw-show": (CARD, 0.2),
    "draw-up": (0.35, 0),
    "ward": (0.2, 0),
}


def _power(hero: int) -> float:
    """What one roll for a hero is worth."""
    worth = sum(n * sum(WORTH.get(kind, (0, 0))) for kind, n in CARDS[hero].effects)
    return worth * chance(IDS[hero], 0, "success") / 100


_POWER = {n: _power(n) for n, card in enumerate(CARDS) if card.type == "hero"}


@lru_cache(maxsize=16384)
def party_worth(party: Party) -> float:
    heroes = len(party.heroes)
    worth = FOR_CLASSES[len(party.classes())] + FOR_MONSTERS[len(party.slain)]
    worth += FOR_HEROES[min(heroes, 5)] + 0.4 * max(0, heroes - 5)
    for hero, item in zip(party.heroes, party.items, strict=True):
        share = 0.35
        if item != NONE and not CARDS[item].role:
            share = 0 if CARDS[item].cursed else 0.7
            worth += -0.6 if CARDS[item].cursed else 0.9
        worth += share * _POWER[hero]
    return worth + 0.2 * sum(card not in BOOSTS for card in party.lasting)


@lru_cache(maxsize=16384)
def hand_worth(cards: tuple[int, ...], party: Party) -> float:
    missing = {CARDS[card].role for card in cards} - {"", *party.classes()}
    # Three points a turn cannot play a big hand, so each further card adds less.
    values = sorted((_IN_HAND[CARDS[card].type] for card in cards), reverse=True)
    return sum(value * 0.95**n for n, value in enumerate(values)) + 0.25 * len(missing)


def pending(state: State, parties: list[Party]) -> list[SeatStep]:
    """The steps to come if nobody reacts. A card on its way is put in its party."""
    steps, roll, played = state.steps[:], state.open_roll(), state.played
    outcome = roll.outcome() if roll else ""
    if roll and roll.kind != "challenge":
        if outcome == "failure":
            steps = [step for step in steps if not step.kind.startswith("aim-")]
        steps += consequences(state, roll, outcome)
    if played and outcome != "stopped":
        seat, card, wearer = played
        if wearer != NONE:
            owner = state.owner(wearer)
            parties[owner] = parties[owner].wearing(wearer, card)
        elif CARDS[card].type == "hero":
            parties[seat] = parties[seat].joined_by(card)
            steps.append(SeatStep("free-roll", seat, source=card))
        else:
            steps += [SeatStep(kind, seat, n, card) for kind, n in CARDS[card].effects]
    return steps


def foresee(state: State, step: SeatStep, parties: list[Party], worth: list[float]) -> None:
    kind, seat, target = step.kind.removeprefix("aim-"), step.seat, step.target
    if kind == "slay":
        parties[seat] = parties[seat]._replace(slain=(*parties[seat].slain, step.source))
    elif kind == "free-roll":
        worth[seat] += 0.8 * _POWER[step.source]
    elif kind == "recover" and not on_offer(state, step):
        return
    elif target != NONE and (kind in STEALS or kind in DESTROYS):
        owner = next((n for n, party in enumerate(parties) if target in party.heroes), None)
        if owner is None:
            return
        item, parties[owner] = parties[owner].item_on(target), parties[owner].without(target)
        if kind in STEALS:
            parties[seat] = parties[seat].joined_by(target, item)
        if kind in ("trade-places", "exchange"):
            worth[seat] -= 1.8
            worth[owner] += 1.8
        worth[seat] -= 0.7 * (kind == "rampage")
    elif kind in WORTH and (target != NONE or kind not in AIMED or AIMED[kind](state, seat)):
        gain, harm = WORTH[kind]
        amount = 1 if kind in ("keep", "salvage") else step.amount
        if kind == "discard":
            amount = min(amount, len(state.hands[seat]))
        worth[seat] += gain * amount
        if harm:
            hit = state.rivals(seat) if target == NONE or kind in AT_HEROES else [target]
            for rival in hit:
                worth[rival] -= harm * amount / (1 if kind.startswith("all-") else len(hit))


def prospects(state: State, steps: list[SeatStep]) -> float:
    """What the active seat can still make of an attack this turn."""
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


def judge(state: State) -> list[float]:
    parties, players, active = state.parties[:], len(state.parties), state.active
    # A turn that is nearer counts for more, so passing the turn on moves every seat alike.
    worth = [
        hand_worth(hand.cards, parties[seat])
        + POINT * POINTS * ((active - seat) % players) / players
        for seat, hand in enumerate(state.hands)
    ]
    steps = pending(state, parties)
    worth[active] += POINT * state.points + prospects(state, steps)
    for step in steps:
        if step.kind != "turn":
            foresee(state, step, parties, worth)
    odds = [exp(_SHARPNESS * (w + party_worth(p))) for w, p in zip(worth, parties, strict=True)]
    total = sum(odds)
    # Short of certainty, so that a win in hand is always better.
    return [0.005 + 0.975 * each / total for each in odds]
