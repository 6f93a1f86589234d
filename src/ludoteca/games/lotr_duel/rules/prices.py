"""What a card or a landmark costs a player, in coins."""

from functools import lru_cache
from operator import add

from ludoteca.games.lotr_duel.rules import components as c
from ludoteca.games.lotr_duel.rules.cards import CARDS
from ludoteca.games.lotr_duel.rules.state import Side, State
from ludoteca.kit import Frozen

# Skills are compared as bits: a byte for each skill, with a low bit set for each symbol.
_BYTE = 8


def _bits_of(counts: tuple[int, ...]) -> int:
    """Return these numbers of each skill as bits."""
    bits = 0
    for skill, count in enumerate(counts):
        bits |= (1 << min(count, _BYTE)) - 1 << _BYTE * skill
    return bits


_CARD_COSTS = [_bits_of(card.skills) for card in CARDS]
_LANDMARK_COSTS = [_bits_of(landmark.skills) for landmark in c.LANDMARKS]


class Means(Frozen):
    """What a player's cards and tokens can pay with."""

    skills: tuple[int, ...]
    # For each symbol that can stand for one of several skills, those skills.
    choices: tuple[tuple[int, ...], ...]
    chains: frozenset[str]
    # The same skills and choices, as bits.
    skill_bits: int = 0
    choice_bits: tuple[int, ...] = ()

    def with_choice(self, skills: tuple[int, ...]) -> "Means":
        """Return these means with one more symbol, which can stand for any of the skills."""
        bits = sum(0xFF << _BYTE * skill for skill in skills)
        return self._replace(choices=(*self.choices, skills), choice_bits=(*self.choice_bits, bits))


def means_of(side: Side) -> Means:
    """Return the skills and chain symbols that a side can pay with."""
    return _means_of_cards(side.cards, c.WILD_SKILL in side.tokens)


@lru_cache(maxsize=4096)
def _means_of_cards(cards: tuple[int, ...], wild: bool) -> Means:
    """Return the skills, skill choices and chain symbols that cards give. `wild` adds any skill."""
    if wild:
        return _means_of_cards(cards, False).with_choice(tuple(range(len(c.SKILLS))))
    if not cards:
        return Means((0,) * len(c.SKILLS), (), frozenset())
    # A play adds one card, so the rest is nearly always in the cache.
    means, card = _means_of_cards(cards[:-1], False), CARDS[cards[-1]]
    if card.face.one_of:
        means = means.with_choice(tuple(n for n, count in enumerate(card.face.gives) if count))
    elif card.face.gives:
        skills = tuple(map(add, means.skills, card.face.gives))
        means = means._replace(skills=skills, skill_bits=_bits_of(skills))
    return means._replace(chains=means.chains | {card.chain_out}) if card.chain_out else means


def _count_missing_skills(cost: int, means: Means) -> int:
    """Return how many skills of a cost are lacking, after using each choice of skill once."""
    missing = cost & ~means.skill_bits
    # The two choice cards share no skill and the wild symbol comes last, so first fit is best.
    for choice in means.choice_bits:
        fitting = missing & choice
        missing ^= fitting & -fitting
    return missing.bit_count()


def card_price(means: Means, number: int) -> int:
    """Return the coins that a card costs: its own and one a missing skill, or none if chained."""
    card = CARDS[number]
    if card.chain_in in means.chains:
        return 0
    return card.coins + _count_missing_skills(_CARD_COSTS[number], means)


def surcharge(state: State, seat: int) -> int:
    """Return a seat's extra cost for a landmark: a coin per fortress, unless a token waives it."""
    return 0 if c.NO_SURCHARGE in state.sides[seat].tokens else state.fortresses.count(seat)


def landmark_price(means: Means, number: int, surcharge: int) -> int:
    """Return the coins that a landmark costs: one for each missing skill, plus the surcharge."""
    return _count_missing_skills(_LANDMARK_COSTS[number], means) + surcharge


def discard_value(state: State, seat: int) -> int:
    """Return the coins that a seat gets for discarding a card."""
    return state.chapter * (2 if c.DOUBLE_DISCARD in state.sides[seat].tokens else 1)
