"""How many touches the table needs for the moves of games between bots."""

import argparse
import statistics
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

import ludoteca
from ludoteca.engine.match import moment_of
from ludoteca.engine.moment import Moment
from ludoteca.games.gloomhaven.rules.view import hero_in_charge
from ludoteca.kit.definition import definition_of
from ludoteca.scene.compose import all_choices
from ludoteca.scene.model import Choice

Moves = list[Moment]


def turns(moves: Moves) -> Iterator[Moves]:
    """Group moves into each seat's unbroken runs."""
    return (list(run) for _, run in groupby(moves, lambda move: move.seat))


def brass_actions(moves: Moves) -> Iterator[Moves]:
    action = []
    for move in moves:
        action.append(move)
        if not move.view(None).drafting:
            yield action
            action = []


def character_rounds(moves: Moves, *, with_other_turns: bool = False) -> Iterator[Moves]:
    """Group a Gloomhaven character's rest, cards and turn. Others' turns ask of damage or ties."""
    rounds: dict[tuple[int, int], Moves] = {}
    for move in moves:
        assert move.previous
        view = move.previous.view(move.seat)
        if view.round:
            n = hero_in_charge(view, move.seat) or 0
            if with_other_turns or view.dungeon.turn in ("", view.characters[n].sheet.role):
                rounds.setdefault((view.round, n), []).append(move)
    return iter(rounds.values())


# What is counted, if not turns: by its name, what groups a game's moves into it.
UNITS: dict[str, dict[str, Callable[[Moves], Iterator[Moves]]]] = {
    "brass-birmingham": {"action": brass_actions},
    "dune-house-secrets": {"decision": lambda moves: ([move] for move in moves)},
    "patchway": {"decision": lambda moves: ([move] for move in moves)},
    "gloomhaven": {
        "character's round": character_rounds,
        "the same, with answers in others' turns": partial(character_rounds, with_other_turns=True),
    },
}


def touches_of(choice: Choice) -> int:
    """Count the touches of a choice, without dragging, which can save one or two."""
    if choice.is_forced:
        return 0
    nodes = len(choice.touches) + bool(choice.first_of)
    return nodes + (not nodes or not choice.is_instant)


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


def bots_game(game: str, seed: int, players: int | None = None) -> list[Moment]:
    match = ludoteca.start(game, players, seed=seed)
    bot = ludoteca.bot("normal", seed, effort=0.02)
    while match.to_move:
        match.play(match.to_move[0], bot.choose(match, match.to_move[0]))
    return moment_of(match).history()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[entry.id for entry in ludoteca.catalogue()])
    parser.add_argument("--seeds", type=int, default=10)
    asked = parser.parse_args()
    print("| Game | Counted over | Number | Median touches | 90th percentile | Median moves |")
    for game in asked.games:
        histories = (bots_game(game, seed) for seed in range(asked.seeds))
        games = [[move for move in each if move.seat is not None] for each in histories]
        for name, group in UNITS.get(game, {"turn": turns}).items():
            units = [unit for moves in games for unit in group(moves)]
            touches = sorted(map(fewest_touches, units))
            figures = len(units), statistics.median(touches), touches[9 * len(touches) // 10]
            row = game, name, *figures, statistics.median(map(len, units))
            print("|", " | ".join(map(str, row)), "|")


if __name__ == "__main__":
    main()
