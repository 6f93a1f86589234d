"""Random play through the public API, beside catanatron's in the same run.

    python benchmarks/speed.py [ID ...] [--seconds 2]

Rounds of each game alternate with catanatron's, and the best round of each counts, so that a busy
moment on the machine favours neither.
"""

import argparse
import random
import statistics
from collections.abc import Callable
from functools import partial
from time import process_time
from timeit import repeat

from catanatron import Color, Game, RandomPlayer
from rich.console import Console
from rich.table import Table

import ludoteca
from ludoteca.box import box_of
from ludoteca.engine.match import moment_of

ROUNDS = 3


def catan(seed: int) -> int:
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    game.play()
    return len(game.state.actions)


def played(entry: ludoteca.CatalogueEntry, seed: int) -> ludoteca.Match:
    """With the most players. A step is one `play`; setting up is timed too."""
    match, choice = ludoteca.start(entry.id, entry.players[-1], seed), random.Random(seed).choice
    while due := match.to_move:
        match.play(due[0], choice(match.actions(due[0])))
    return match


def steps_of(entry: ludoteca.CatalogueEntry, seed: int) -> int:
    return moment_of(played(entry, seed)).moves


def rates(play: Callable[[int], int], seconds: float) -> tuple[float, float]:
    """Steps and games a second."""
    steps, games, began = 0, 0, process_time()
    while (spent := process_time() - began) < seconds:
        steps += play(games)
        games += 1
    return steps / spent, games / spent


def microseconds(call: Callable[[], object]) -> float:
    return min(repeat(call, number=1000, repeat=5, timer=process_time)) * 1000


def scene_times(entry: ludoteca.CatalogueEntry) -> list[float]:
    """Milliseconds to make the mover's view and draw it, at each decision of games not yet seen."""
    times = []
    for seed in range(6):
        for moment in moment_of(played(entry, seed)).history()[:-1][:400]:
            box, began = box_of(moment), process_time()
            seat = min(moment.to_move, default=None)
            box.painter.scene(box.glance(moment, seat, box.voice.lexicon.say("en")))
            # The first game only loads the words.
            times += [(process_time() - began) * 1000] * bool(seed)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--seconds", type=float, default=2)
    args = parser.parse_args()
    entries = [entry for entry in ludoteca.catalogue() if entry.id in (args.games or [entry.id])]
    players: dict[str, Callable[[int], int]] = {e.id: partial(steps_of, e) for e in entries}
    players["catanatron"] = catan
    rounds = [
        {name: rates(play, args.seconds) for name, play in players.items()} for _ in range(ROUNDS)
    ]
    best = {name: max(each[name] for each in rounds) for name in players}

    halfway = Game([RandomPlayer(colour) for colour in Color], seed=1)
    for _ in range(400):
        halfway.play_tick()
    extras = {"catanatron": [f"{microseconds(halfway.copy):.1f}"]}
    for entry in entries:
        match, times = played(entry, 1), scene_times(entry)
        clones = microseconds(match.clone), microseconds(moment_of(match).state.clone)
        scenes = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        extras[entry.id] = [f"{figure:.1f}" for figure in (*clones, *scenes)]

    table = Table("", "Steps/s", "Ratio", "Games/s", "Clone µs", "State µs", "Scene ms", "p95")
    for name, (steps, games) in best.items():
        ratio = f"{steps / best['catanatron'][0]:.1f}"
        table.add_row(name, f"{steps:,.0f}", ratio, f"{games:,.0f}", *extras[name])
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
