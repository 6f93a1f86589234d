"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.games.patchway.rules.view import View
from ludoteca.games.patchway.table import art, board, sheets, tray
from ludoteca.memo import memo
from ludoteca.scene.parts import Clock, RenderContext, Renderer, Scene, Standings, Stat
from ludoteca.text import Say


@memo(512)
def _player_stats(cleared: int, spills: int, say: Say) -> tuple[Stat, ...]:
    return Stat("wrench", cleared, say("stat-cleared")), Stat("wild", spills, say("stat-spills"))


class PatchwayRenderer(Renderer[View]):
    cloth = "#16222f"
    seat_colours = art.SEAT_COLOURS
    aspect = 1.45
    draw_art = staticmethod(art.draw_art)
    sheet = staticmethod(sheets.open_piece)  # type: ignore[assignment]

    def parts(self, context: RenderContext[View]) -> Scene:
        view, say, held = context.view, context.say.common, board.held_piece(context)
        beside = [
            tray.draw_round(context, 3),
            tray.draw_staff(context, held, 1),
            tray.draw_car_controls(context, held, 2),
            tray.draw_legend(say, 4),
        ]
        stats = [_player_stats(player.cleared, player.spills, say) for player in view.players]
        has_clock = view.timed and view.phase in ("ready", "running")
        clock = Clock(view.left, view.full_round) if has_clock else None
        buttons = ["ready"] if view.timed else ["ready", "wait"]
        return Scene([[board.draw_map(context, held)], beside], stats, buttons, clock)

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
