"""Each level against the one below it, and whether `normal` bots finish their games.

python benchmarks/strength.py ID [--games 200] [--hard-games 60]
"""

import argparse
import os

import ludoteca
from ludoteca.bots.arena import Contest, play_all, summarise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--hard-games", type=int, default=60)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    entry = next(entry for entry in ludoteca.catalogue() if entry.id == args.game)
    fewest, most = entry.players[0], entry.players[-1]
    if entry.cooperative:
        tables = [(level,) * max(2, fewest) for level in ("random", "easy", "normal", "hard")]
    else:
        pairs = [
            ("normal", "random", fewest),
            ("normal", "random", most),
            ("normal", "easy", fewest),
        ]
        pairs += [("normal", "normal", fewest), ("hard", "normal", fewest)]
        tables = [(first, *[rest] * (count - 1)) for first, rest, count in dict.fromkeys(pairs)]
    for bots in tables:
        contest = Contest(args.game, bots, {}, effort=1.0, seed=1)
        games = args.hard_games if "hard" in bots else args.games
        summary = summarise(contest, list(play_all(contest, games, args.jobs)))
        rates = (
            f"{row['win_rate']:.0%} ({row['interval'][0]:.0%} to {row['interval'][1]:.0%})"
            for row in (summary["bots"][0], summary["seats"][0])
        )
        line = "{}: {} games; the first bot wins {}; seat 0 wins {}; {}"
        print(line.format(",".join(bots), games, *rates, summary["outcomes"]), flush=True)


if __name__ == "__main__":
    main()
