"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.games.pachakuna.rules.components import COLOURS
from ludoteca.games.pachakuna.rules.view import View
from ludoteca.games.pachakuna.table import art, board, players, sheets, tray
from ludoteca.games.pachakuna.table.choices import selection_of
from ludoteca.games.pachakuna.text.queries import facing_shown
from ludoteca.memo import memo
from ludoteca.scene.parts import RenderContext, Renderer, Scene, Standings, Stat
from ludoteca.text import Say


@memo(512)
def _seat_stats(seat: int, scored: int, supply: int, llamas: int, say: Say) -> tuple[Stat, ...]:
    return (
        Stat("rainbow", f"{scored}/{len(COLOURS)}", say("stat-track")),
        Stat("dye-neutral", supply, say("stat-supply")),
        Stat(f"llama-{seat}", llamas, say("stat-llamas")),
    )


class PachakunaRenderer(Renderer[View]):
    cloth = "#1b1a2e"
    seat_colours = art.SEAT_COLOURS
    aspect = 1.62
    draw_art = staticmethod(art.draw_art)
    sheet = staticmethod(sheets.open_piece)  # type: ignore[assignment]

    def parts(self, context: RenderContext[View]) -> Scene:
        view, say, own = context.view, context.say.common, context.seat or 0
        choices = selection_of(context)
        beside = [
            tray.draw_tray(context, choices),
            players.draw_mat(context, own, 3),
            players.draw_demands(context),
            players.draw_mat(context, 1 - own, 5),
        ]
        stats = [
            _seat_stats(seat, len(p.track), sum(p.supply.values()), len(p.llamas), say)
            for seat, p in enumerate(view.players)
        ]
        # Skipping a whole turn is rare, so it is left to the sheet of the tray's first button.
        buttons = ["end"] if view.phase != "rotate" or view.players[view.mover].rocks else []
        if view.lifted:
            buttons = [f"face {facing_shown(view, context.picked)}"]
        return Scene([[board.draw_board(context, choices)], beside], stats, buttons)

    def standings(self, view: View, say: Say) -> Standings:
        traders = view.players
        missing = ([say(f"dye-{c}") for c in COLOURS if c not in each.track] for each in traders)
        return Standings(
            say(f"ending-{view.ending}", seat=say.name(view.mover)) if view.ending else "",
            [
                (say("stat-track"), [len(each.track) for each in traders]),
                (say("stat-missing"), [", ".join(colours) or "–" for colours in missing]),
                (say("stat-supply"), [sum(each.supply.values()) for each in traders]),
                (say("stat-llamas"), [len(each.llamas) for each in traders]),
                (say("stat-visits"), [each.visits for each in traders]),
            ],
        )
