"""What is touched to make each action."""

from collections.abc import Iterator

from ludoteca.games.robin_of_locksley.rules.components import LOST_IN_A_SALE
from ludoteca.games.robin_of_locksley.rules.view import View
from ludoteca.games.robin_of_locksley.table.board import jump_path, next_tile_node
from ludoteca.scene.model import Choice
from ludoteca.scene.renderer import RenderContext

Context = RenderContext[View]


def choices(context: Context, seat: int) -> Iterator[Choice]:
    player = context.view.players[seat]
    for action in context.actions:
        (verb, _, target), label = action.partition(" "), context.label(action)
        if verb == "jump" and player.robin:
            path = jump_path(player.robin, target)
            yield Choice(action, label, (f"cell {target}",), path=path, piece=f"robin {seat}")
        elif verb in ("corner", "fill"):
            yield Choice(action, label, (f"cell {target}",))
        elif verb == "sell":
            gold = player.loot[target] - LOST_IN_A_SALE
            yield Choice(action, label, (f"loot {seat} {target}",), tag=f"+{gold}")
        elif verb != "end":
            for node in (f"task {seat} {player.bard}", next_tile_node(context.view, seat)):
                yield Choice(action, label, (node,))
