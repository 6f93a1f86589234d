"""The balance of Ascension: Pirates of the Abyss, by seat, by strategy and by card.

    python benchmarks/balance_pirates.py [--games 1000] [--seed 1]

Every seat follows the policy of `normal` bots, with less noise. A player with a strategy values
one resource at 1.5 times the usual rate, and the other two at 0.8.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from ludoteca.arena import wilson
from ludoteca.engine.game import Setup
from ludoteca.engine.referee import SilentReferee
from ludoteca.games.ascension_pirates.bot.estimate import EVEN, Weights
from ludoteca.games.ascension_pirates.bot.policy import advise
from ludoteca.games.ascension_pirates.rules import components as c
from ludoteca.games.ascension_pirates.rules.game import AscensionPirates
from ludoteca.games.ascension_pirates.rules.state import State

RULES = AscensionPirates()
# The noise added to the policy's scores, in honor.
NOISE = 0.2
# A card counts for its owner only if it came this early, or winning would explain owning it.
EARLY_ROUNDS = 8
STRATEGIES = {
    name: Weights(*(rate * (1.5 if kind == name else 0.8) for kind, rate in EVEN._asdict().items()))
    for name in Weights._fields
}


class Played(NamedTuple):
    winner: int
    end: State
    early: list[set[int]]


def play(weights: Sequence[Weights], rng: Random, crew: str = "printed") -> Played:
    referee = SilentReferee(rng.randbytes(16))
    state, early = RULES.set_up(Setup(len(weights), {"crew": crew}), referee), list[set[int]]()
    while not (result := RULES.result(state)):
        (seat,) = RULES.to_move(state)
        actions = RULES.actions(state, seat)
        scores = [s + rng.gauss(0, NOISE) for s in advise(state, seat, actions, weights[seat])]
        RULES.play(state, seat, actions[scores.index(max(scores))], referee)
        if not early and state.round > EARLY_ROUNDS:
            early = [{*each.deck_cards(), *each.artifacts} for each in state.captains]
    return Played(result.winners[0] if result.winners else c.NONE, state, early)


def rate(wins: int, games: int) -> str:
    low, high = wilson(wins, games)
    return f"{wins / games:.1%} ({low:.0%} to {high:.0%})"


def report_seats(players: int, games: int, rng: Random, crew: str = "printed") -> list[Played]:
    played = [play([EVEN] * players, rng, crew) for _ in range(games)]
    wins = Counter(game.winner for game in played)
    rates = ", ".join(rate(wins[n], games) for n in range(players))
    print(f"{players} players, {crew} crew, by seat: {rates}")
    rounds = mean(game.end.round for game in played)
    score = mean(score for game in played for score in RULES.scores(game.end))
    slain = mean(game.end.slayer != c.NONE for game in played)
    print(f"  {rounds:.1f} rounds, {score:.0f} honor each, Thukal falls in {slain:.0%}", flush=True)
    return played


def report_strategies(games: int, rng: Random) -> None:
    wins, made = Counter[str](), {name: Counter[str]() for name in STRATEGIES}
    for _ in range(games):
        names = rng.sample(list(STRATEGIES), len(STRATEGIES))
        game = play([STRATEGIES[name] for name in names], rng)
        for seat, (name, captain) in enumerate(zip(names, game.end.captains, strict=True)):
            wins[name] += seat == game.winner
            for card in captain.deck_cards() + captain.artifacts:
                made[name].update(dict(c.CARDS[card].effects))
    for name in STRATEGIES:
        deck = ", ".join(f"{made[name][kind] / games:.1f} {kind}" for kind in STRATEGIES)
        print(f"{name} wins {rate(wins[name], games)}; its last deck makes {deck}", flush=True)


def report_cards(duels: Sequence[Played]) -> None:
    owned, won = Counter[int](), Counter[int]()
    for game in duels:
        for seat, mine in enumerate(game.early):
            for card in mine - game.early[1 - seat]:
                owned[card] += 1
                won[card] += seat == game.winner
    print(f"Duels won by the only owner of a card after round {EARLY_ROUNDS}:")
    for card in sorted(owned, key=lambda card: -won[card] / owned[card]):
        if card not in c.STARTING_DECK:
            print(f"  {c.IDS[card]:12} {rate(won[card], owned[card])} of {owned[card]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="twice as many for two players")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = Random(args.seed)
    report_strategies(args.games, rng)
    report_cards(report_seats(2, 2 * args.games, rng))
    for players in (3, 4):
        report_seats(players, args.games, rng)
    for players in (3, 4):
        report_seats(players, args.games, rng, "even")


if __name__ == "__main__":
    main()
