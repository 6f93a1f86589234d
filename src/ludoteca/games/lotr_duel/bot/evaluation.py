"""Each side's chance of winning, which a network has learned from what the two sides hold."""

from pathlib import Path

from ludoteca.games.lotr_duel.rules import components as c
from ludoteca.games.lotr_duel.rules.cards import CARDS, CHAIN_CHAPTER
from ludoteca.games.lotr_duel.rules.prices import (
    Means,
    card_price,
    landmark_price,
    means_of,
    surcharge,
)
from ludoteca.games.lotr_duel.rules.state import State
from ludoteca.kit import GAP
from ludoteca.kit.bots import FeatureSet, Inputs, LearnedEvaluation

_STAGES, _FEATURES = FeatureSet(), FeatureSet()
_flags, _amount = _FEATURES.flags, _FEATURES.amount
_CARDS_TAKEN = _STAGES.amount("cards taken", 19, 20, 39, 40, 52, 60)

_SKILLS = _amount("skills", 2, 4, 7, 12, term="skills")
_SKILL = [_amount(name, 1, 2, 3, term="skills") for name in c.SKILLS]
_CHAINS = _amount("chains still of use", 2, 6, term="chains")
_SYMBOLS = _amount("race symbols", 1, 2, 3, 4, 5, term="races")
_RACE = [_amount(name, 1, 2, term="races") for name in c.RACES]
_TOKENS = _flags("tokens", len(c.TOKENS), term="tokens")
_COINS = _amount("coins", 1, 2, 4, 7, 12, 20, term="coins")
_QUEST = _amount("quest", 2, 3, 5, 6, 8, 9, 10, 11, 12, 13, term="quest")
_REGIONS = _amount("regions", 2, 3, 4, 5, 6, term="regions")
_UNITS = _amount("units", 4, 8, 15, term="units")
_UNITS_IN = [_amount(f"units in {name}", 1, 3, term="units") for name in c.REGIONS]
_INVADED = _amount("rival units where it is absent", 1, 2, 4, 9, term="units")
_OPEN = _amount("empty regions beside a spare unit", 1, 3, term="units")
_FORTRESSES = _flags("fortresses", len(c.REGIONS), term="fortresses")
_IN_REACH = _flags("landmark in reach", len(c.LANDMARKS), term="landmarks")
_NEAREST = _amount("cheapest landmark", 2, 4, 8, term="landmarks")
_SHORT = _amount("coins short of a landmark", 1, 3, 6, term="landmarks")
# The cards and landmarks that a side can pay for, first if it is to move and then if it waits.
_OFFERS = ("grey", "yellow", "blue", "red", "purple", "green", "new race", "pair", "landmark")
_OFFER = [
    {name: _flags(f"{name} {when}") for name in _OFFERS} for when in ("to take", "to wait for")
]
_BEST_STEPS = [_amount(f"quest after a card {n}", 8, 11, 13, 14) for n in range(2)]
_TO_MOVE = _flags("to move, by the parity of the cards left", 2, term="to move")
_AGAIN = _flags("another turn", term="to move")
_KINDS = "turn again units manoeuvre ents keep summon salvage-pick destroy raze quest coins"
_PENDING = {kind: _flags(f"pending {kind}") for kind in _KINDS.split()}
_PENDING |= {f"bonus-{kind}": _PENDING[kind] for kind in ("again", "units", "raze")}
_NEIGHBOURS = [sum(1 << other for other in links) for links in c.NEIGHBOURS]


def _side_inputs(state: State, seat: int, left: int) -> list[int]:
    """Return the features of a side, with `left` cards still in the chapter's layout."""
    side, means = state.sides[seat], means_of(state.sides[seat])
    active = [
        _SKILLS[sum(means.skills) + len(means.choices)],
        _CHAINS[len([1 for chain in means.chains if CHAIN_CHAPTER[chain] >= state.chapter])],
        _SYMBOLS[side.race_symbols],
        _COINS[side.coins],
        _QUEST[side.quest],
        _UNITS[c.UNITS - side.supply],
        *[_SKILL[n][count] for n, count in enumerate(means.skills) if count],
        *[_RACE[n][count] for n, count in enumerate(side.races) if count],
        *[_TOKENS + token for token in side.tokens],
    ]
    _add_map(state, seat, active)
    _add_offers(state, seat, means, active)
    if state.mover == seat:
        active += (_TO_MOVE + left % 2, _AGAIN) if state.again else (_TO_MOVE + left % 2,)
        for step in state.steps:
            if step.kind in _PENDING:
                active += [_PENDING[step.kind]] * (step.amount or 1)
    return active


def _add_map(state: State, seat: int, active: list[int]) -> None:
    """Add the features of a side's units and fortresses."""
    theirs, owners = state.sides[1 - seat].units, state.fortresses
    regions = invaded = empty = near = 0
    for region, units in enumerate(state.sides[seat].units):
        is_fortified = owners[region] == seat
        if is_fortified:
            active.append(_FORTRESSES + region)
        if units:
            active.append(_UNITS_IN[region][units])
            if units + is_fortified > 1:
                near |= _NEIGHBOURS[region]
        if units or is_fortified:
            regions += 1
        elif theirs[region]:
            invaded += theirs[region]
        else:
            empty |= 1 << region
    active += (_REGIONS[regions], _INVADED[invaded], _OPEN[(near & empty).bit_count()])


def _add_offers(state: State, seat: int, means: Means, active: list[int]) -> None:
    """Add the features of the cards and landmarks that a side could pay for."""
    side, waits = state.sides[seat], state.mover != seat or state.steps[-1].kind != "turn"
    offers, steps = set(), 0
    for slot in state.uncovered:
        number = state.layout.cards[slot]
        if state.layout.seen[slot] and card_price(means, number) <= side.coins:
            name, effects = CARDS[number].face.colour, CARDS[number].face.effects
            if name == "green":
                name = ("new race", "pair", "green")[min(side.races[effects[0].among[0]], 2)]
            elif name == "blue":
                steps = max(steps, effects[0].amount)
            offers.add(name)
    if state.on_offer:
        extra = surcharge(state, seat)
        prices = [landmark_price(means, number, extra) for number in state.on_offer]
        active += (_NEAREST[min(prices)], _SHORT[max(0, min(prices) - side.coins)])
        for number, price in zip(state.on_offer, prices, strict=True):
            if price <= side.coins:
                active.append(_IN_REACH + number)
                offers.add("landmark")
    active += [_OFFER[waits][name] for name in offers]
    active.append(_BEST_STEPS[waits][side.quest + steps])


def _inputs(state: State) -> list[Inputs]:
    """Return the network's inputs for each seat."""
    cards = state.layout.cards
    taken = cards.count(GAP)
    stage, left = _CARDS_TAKEN[len(cards) * (state.chapter - 1) + taken], len(cards) - taken
    return [Inputs(_side_inputs(state, seat, left), stage) for seat in (0, 1)]


EVALUATION = LearnedEvaluation(
    file=Path(__file__).with_name("network.npz"),
    features=_FEATURES,
    stages=_STAGES,
    inputs=_inputs,
)
