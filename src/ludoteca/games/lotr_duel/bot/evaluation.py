"""Who is ahead: a logistic model over what each side holds.

Each feature has a weight for the start of the game and one for its end, blended by the cards
taken so far. `benchmarks/fit_evaluation.py` fits them to the results of bots' games.
"""

import json
from functools import lru_cache
from operator import mul
from pathlib import Path

from ludoteca.games.lotr_duel.rules import components as c
from ludoteca.games.lotr_duel.rules.cards import CHAIN_CHAPTER
from ludoteca.games.lotr_duel.rules.prices import landmark_price, means_of, surcharge
from ludoteca.games.lotr_duel.rules.state import State
from ludoteca.kit import GAP
from ludoteca.kit.bots import logistic

_LASTING = c.TOKENS[: min(c.ONE_OFF_TOKENS)]
FEATURES = (
    *("skills", "kinds of skill", "chains", "green cards", "races", "races squared", "five races"),
    *("two races", *_LASTING),
    *("coins", "coins up to 5", "quest", "quest squared", "quest near the end"),
    *("regions", "six regions", "units", "fortresses", "landmarks in reach", "to move"),
)
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: dict[str, list[float]] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
_EARLY, _LATE = ([WEIGHTS[name][end] for name in FEATURES] for end in (0, 1))

_CARDS_IN_A_GAME = 60


def progress(state: State) -> float:
    """Return the share of the game's cards that have been taken, from 0 to 1."""
    taken = len(state.layout) * (state.chapter - 1) + state.layout.cards.count(GAP)
    return taken / _CARDS_IN_A_GAME


def side_features(state: State, seat: int) -> list[float]:
    side = state.sides[seat]
    means, races = means_of(side), side.race_symbols
    coins, quest, regions = side.coins, side.quest, state.presence(seat)
    extra = surcharge(state, seat)
    return [
        sum(means.skills) + len(means.choices),
        len(c.SKILLS) - means.skills.count(0),
        _count_usable_chains(means.chains, state.chapter),
        sum(side.races),
        races,
        races * races / 6,
        races == 5,
        races == 2,
        *_token_flags(side.tokens),
        coins / 3,
        min(coins, 5) / 3,
        quest / 2,
        quest * quest / 20,
        max(0, quest - 10),
        regions,
        regions == 6,
        sum(side.units) / 2,
        state.fortresses.count(seat),
        len([1 for n in state.on_offer if landmark_price(means, n, extra) <= coins]) ** 0.5,
        state.mover == seat,
    ]


@lru_cache(maxsize=4096)
def _count_usable_chains(chains: frozenset[str], chapter: int) -> int:
    return sum(CHAIN_CHAPTER[chain] > chapter for chain in chains)


@lru_cache(maxsize=1024)
def _token_flags(tokens: tuple[int, ...]) -> tuple[bool, ...]:
    return tuple(token in tokens for token in range(len(_LASTING)))


def features(state: State) -> list[float]:
    """Return seat 0's features minus seat 1's, in the order of FEATURES."""
    return [a - b for a, b in zip(side_features(state, 0), side_features(state, 1), strict=True)]


def evaluate(state: State) -> tuple[float, float]:
    lead, late = features(state), progress(state)
    odds = (1 - late) * sum(map(mul, lead, _EARLY)) + late * sum(map(mul, lead, _LATE))
    # Short of certainty, so that a win in hand is always better.
    chance = 0.02 + 0.96 * logistic(odds)
    return chance, 1 - chance
