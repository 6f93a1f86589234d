"""The game in words."""

from ludoteca.games.robin_of_locksley.rules.components import (
    CELLS,
    GOAL,
    LAPS,
    LOST_IN_A_SALE,
    RANSOM,
    SIDE,
    SMALLEST_SALE,
    tile_ahead,
)
from ludoteca.games.robin_of_locksley.rules.view import View
from ludoteca.games.robin_of_locksley.text.topics import TOPICS
from ludoteca.kit.text import Narrator, Say


def race_length(view: View) -> int:
    """Return the steps needed to win: both laps and the goal."""
    return LAPS * len(view.track) + 1


class RobinNarrator(Narrator[View]):
    decisions = TOPICS

    def board(self, view: View, say: Say) -> list[str]:
        robins = {player.robin: f"[{say.role(seat)}]" for seat, player in enumerate(view.players)}
        cells = [
            robins.get(cell) or (say(f"colour-{tile}") if tile else "·")
            for cell, tile in view.grid.items()
        ]
        width = max(map(len, cells)) + 1
        lines = ["   " + "".join(cell[0].ljust(width) for cell in CELLS[:SIDE])]
        for row in reversed(range(SIDE)):
            tiles = cells[row * SIDE : (row + 1) * SIDE]
            lines.append(f"{row + 1}  " + "".join(tile.ljust(width) for tile in tiles))
        lines = [line.rstrip() for line in lines]
        lines.append(say("board-piles", pile=view.pile, discards=view.discards))
        lines.append(say("board-track", tiles="; ".join(say(f"fame-{t}") for t in view.track)))
        for seat, player in enumerate(view.players):
            loot = (f"{say(f'colour-{colour}')} {n}" for colour, n in player.loot.items() if n)
            lines.append(
                say(
                    "board-player",
                    seat=say.name(seat),
                    cell=player.robin or "–",
                    gold=player.gold,
                    loot=say.all_of(loot),
                    step=player.bard,
                    steps=race_length(view),
                    task=say(f"task-{tile_ahead(view.track, player.bard)}"),
                )
            )
        return lines

    def task(self, view: View, seat: int, say: Say) -> str:
        if view.phase != "after-jump":
            return say(f"do-{view.phase}")
        player = view.players[seat]
        tile = tile_ahead(view.track, player.bard)
        can = {
            "sell": max(player.loot.values()) >= SMALLEST_SALE,
            "advance": tile in player.meets or player.gold >= (RANSOM if tile == GOAL else 1),
            "end": True,
        }
        return say.one_of(say(f"do-{choice}") for choice, is_open in can.items() if is_open)

    def label(self, view: View, seat: int, action: str, say: Say) -> str:
        verb, _, target = action.partition(" ")
        player = view.players[seat]
        if verb == "jump":
            return say("action-jump", cell=target, loot=say(f"loot-{view.grid[target] or 'none'}"))
        if verb == "sell":
            gold = player.loot[target] - LOST_IN_A_SALE
            return say("action-sell", colour=say(f"colour-{target}"), gold=gold)
        fame = say(f"fame-{tile_ahead(view.track, player.bard)}")
        return say(f"action-{verb}", cell=target, fame=fame)
