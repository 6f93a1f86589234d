"""How many touches the table needs for the moves of games between bots."""

import argparse
import statistics
from collections.abc import Callable, Iterator, Sequence

import ludoteca
from ludoteca.engine.match import moment_of
from ludoteca.engine.moment import Moment
from ludoteca.kit.definition import definition_of
from ludoteca.scene.compose import all_choices
from ludoteca.scene.model import Choice

# What is counted, if not a seat's unbroken run of moves: its name, and whether a move ends one.
UNITS: dict[str, tuple[str, Callable[[Moment], bool]]] = {
    "brass-birmingham": ("action", lambda move: not move.view(None).drafting),
}


def touches_of(choice: Choice) -> int:
    """Count the touches of a choice, without dragging, which can save one or two."""
    if choice.is_forced:
        return 0
    return len(choice.touches) + (not choice.touches or not choice.is_instant)


def fewest_touches(moves: Sequence[Moment]) -> int:
    """Return the fewest touches that make these moves, all of one seat."""
    fewest = [0] * (len(moves) + 1)
    for start, move in reversed(list(enumerate(moves))):
        assert move.previous
        definition, costs = definition_of(move), []
        say = definition.narrator.translations.say("en")
        context = definition.render_context(move.previous, move.seat, say)
        for choice in all_choices(definition.renderer, context):
            if choice.action == move.action and (end := _end_of(choice, moves, start)):
                costs.append(touches_of(choice) + fewest[end])
        # A bot may take a step that no person would, which costs a touch to undo.
        fewest[start] = min(costs, default=3 + fewest[start + 1])
    return fewest[0]


def _end_of(choice: Choice, moves: Sequence[Moment], start: int) -> int:
    """Return the index of the move after those that a choice makes, or 0 if it makes others."""
    end = start + 1
    for action in choice.then:
        if end < len(moves) and moves[end].action == action:
            end += 1
        elif action in moves[end - 1].actions(moves[start].seat):
            return 0
    return end


def units_of(game: str, history: Sequence[Moment]) -> Iterator[list[Moment]]:
    """Group a game's moves into turns, or into the unit that `UNITS` gives it."""
    open_units: dict[int, list[Moment]] = {}
    moves = [move for move in history if move.seat is not None]
    for move, following in zip(moves, [*moves[1:], None], strict=True):
        assert move.seat is not None
        open_units.setdefault(move.seat, []).append(move)
        is_last = not following or following.seat != move.seat
        if UNITS[game][1](move) if game in UNITS else is_last:
            yield open_units.pop(move.seat)


def bots_game(game: str, seed: int) -> list[Moment]:
    match, bot = ludoteca.start(game, seed=seed), ludoteca.bot("normal", seed, effort=0.02)
    while match.to_move:
        match.play(match.to_move[0], bot.choose(match, match.to_move[0]))
    return moment_of(match).history()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[entry.id for entry in ludoteca.catalogue()])
    parser.add_argument("--seeds", type=int, default=3)
    asked = parser.parse_args()
    print("| Game | Counted over | Number | Median touches | 90th percentile | Median moves |")
    for game in asked.games:
        units = [u for seed in range(asked.seeds) for u in units_of(game, bots_game(game, seed))]
        touches = sorted(map(fewest_touches, units))
        name = UNITS[game][0] if game in UNITS else "turn"
        figures = len(units), statistics.median(touches), touches[9 * len(touches) // 10]
        row = game, name, *figures, statistics.median(map(len, units))
        print("|", " | ".join(map(str, row)), "|")


if __name__ == "__main__":
    main()
