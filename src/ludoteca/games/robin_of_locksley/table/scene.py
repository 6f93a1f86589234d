"""The layout of the table, the players' panels and the end screen."""

from ludoteca.games.robin_of_locksley.rules.view import View
from ludoteca.games.robin_of_locksley.table import art, board, choices, effects, players, sheets
from ludoteca.games.robin_of_locksley.text.narrator import race_length
from ludoteca.kit.table import Renderer, Scene, Standings, Stat
from ludoteca.kit.text import Say


class RobinRenderer(Renderer[View]):
    cloth = "#16261b"
    seat_colours = art.SEAT_COLOURS
    draw_art = staticmethod(art.draw_art)
    choices = staticmethod(choices.choices)
    effects = staticmethod(effects.effects)
    sheet = staticmethod(sheets.sheet)

    def scene(self, view: View, say: Say) -> Scene:
        zones, stats = [board.board_zone(view, say)], []
        for seat, player in enumerate(view.players):
            zones += players.player_zones(view, seat, say.common)
            stats.append(
                (
                    Stat(f"bard-{seat}", f"{player.bard}/{race_length(view)}", say("stat-steps")),
                    Stat("coin", player.gold, say("stat-gold")),
                    Stat("loot-any", sum(player.loot.values()), say("stat-loot")),
                )
            )
        return Scene(zones, stats)

    def standings(self, view: View, say: Say) -> Standings:
        seats = view.players
        return Standings(
            say(f"ending-{view.ending}", seat=say.name(view.mover)) if view.ending else "",
            [
                (say("stat-steps"), [f"{player.bard}/{race_length(view)}" for player in seats]),
                (say("stat-laps"), [player.bard // len(view.track) for player in seats]),
                (say("stat-gold"), [player.gold for player in seats]),
                (say("stat-loot"), [sum(player.loot.values()) for player in seats]),
            ],
        )
