"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.games.patchway.rules.view import View
from ludoteca.games.patchway.table import art, board, choices, effects, players, sheets
from ludoteca.kit.table import Clock, Renderer, Scene, Standings, Stat
from ludoteca.kit.text import Say


class PatchwayRenderer(Renderer[View]):
    cloth = "#16222f"
    seat_colours = art.SEAT_COLOURS
    former_parts = (("cab", "map"),)
    draw_art = staticmethod(art.draw_art)
    choices = staticmethod(choices.choices)
    effects = staticmethod(effects.effects)
    sheet = staticmethod(sheets.sheet)

    def scene(self, view: View, say: Say) -> Scene:
        say = say.common
        zones = [
            board.map_zone(view, say),
            players.staff_zone(view, say),
            players.round_zone(view, say),
            players.key_zone(say),
        ]
        stats = [
            (
                Stat("wrench", p.cleared, say("stat-cleared")),
                Stat("wild", p.spills, say("stat-spills")),
            )
            for p in view.players
        ]
        has_clock = view.timed and view.phase in ("ready", "running")
        return Scene(zones, stats, clock=Clock(view.left, view.full_round) if has_clock else None)

    def standings(self, view: View, say: Say) -> Standings:
        over = view.phase in ("won", "lost")
        return Standings(
            say(f"ending-{view.phase}", number=view.round, count=view.to_clear) if over else "",
            [
                (say("stat-rounds"), [view.round - (view.phase != "won")] * len(view.players)),
                (say("stat-cleared"), [player.cleared for player in view.players]),
                (say("stat-rushes"), [player.rushes for player in view.players]),
                (say("stat-spills"), [player.spills for player in view.players]),
            ],
        )
