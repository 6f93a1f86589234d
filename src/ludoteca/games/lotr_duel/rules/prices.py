"""What a card or a landmark costs a player, in coins."""

from functools import lru_cache

from ludoteca.games.lotr_duel.rules import components as c
from ludoteca.games.lotr_duel.rules.cards import CARDS
from ludoteca.games.lotr_duel.rules.state import Side, State
from ludoteca.kit import Frozen


class Means(Frozen):
    """What a player's cards and tokens can pay with."""

    skills: tuple[int, ...]
    # For each symbol that can stand for one of several skills, those skills.
    choices: tuple[tuple[int, ...], ...]
    chains: frozenset[str]


def means_of(side: Side) -> Means:
    """Return the skills and chain symbols that a side can pay with."""
    return _means_of_cards(side.cards, c.WILD_SKILL in side.tokens)


@lru_cache(maxsize=4096)
def _means_of_cards(cards: tuple[int, ...], wild: bool) -> Means:
    """Return the skills, skill choices and chain symbols that cards give. `wild` adds any skill."""
    if wild:
        plain = _means_of_cards(cards, False)
        return plain._replace(choices=(*plain.choices, tuple(range(len(c.SKILLS)))))
    if not cards:
        return Means((0,) * len(c.SKILLS), (), frozenset())
    # A play adds one card, so the rest is nearly always in the cache.
    before = _means_of_cards(cards[:-1], False)
    skills, choices, chains = before.skills, before.choices, before.chains
    card = CARDS[cards[-1]]
    if card.face.one_of:
        choices += (tuple(skill for skill, count in enumerate(card.face.gives) if count),)
    elif card.face.gives:
        skills = tuple(map(sum, zip(skills, card.face.gives, strict=True)))
    return Means(skills, choices, chains | {card.chain_out} if card.chain_out else chains)


@lru_cache(maxsize=65_536)
def _count_missing_skills(
    cost: tuple[int, ...], skills: tuple[int, ...], choices: tuple[tuple[int, ...], ...]
) -> int:
    """Return how many skills of a cost are lacking, after using each choice of skill once."""
    short = [max(0, needed - owned) for needed, owned in zip(cost, skills, strict=True)]
    # The two choice cards share no skill and the wild symbol comes last, so first fit is best.
    for options in choices:
        for skill in options:
            if short[skill]:
                short[skill] -= 1
                break
    return sum(short)


def card_price(means: Means, number: int) -> int:
    """Return the coins that a card costs: its own and one a missing skill, or none if chained."""
    card = CARDS[number]
    if card.chain_in in means.chains:
        return 0
    return card.coins + _count_missing_skills(card.skills, means.skills, means.choices)


def surcharge(state: State, seat: int) -> int:
    """Return a seat's extra cost for a landmark: a coin per fortress, unless a token waives it."""
    return 0 if c.NO_SURCHARGE in state.sides[seat].tokens else state.fortresses.count(seat)


def landmark_price(means: Means, number: int, surcharge: int) -> int:
    """Return the coins that a landmark costs: one for each missing skill, plus the surcharge."""
    return (
        _count_missing_skills(c.LANDMARKS[number].skills, means.skills, means.choices) + surcharge
    )


def discard_value(state: State, seat: int) -> int:
    """Return the coins that a seat gets for discarding a card."""
    return state.chapter * (2 if c.DOUBLE_DISCARD in state.sides[seat].tokens else 1)
