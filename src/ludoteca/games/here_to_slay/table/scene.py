"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.games.here_to_slay.rules.components import CLASSES, MONSTERS_TO_WIN
from ludoteca.games.here_to_slay.rules.view import View
from ludoteca.games.here_to_slay.table import action, art, centre, hand, players, sheets
from ludoteca.games.here_to_slay.table.icons import SEAT_COLOURS
from ludoteca.memo import memo
from ludoteca.scene.parts import Clock, RenderContext, Renderer, Scene, Standings, Stat
from ludoteca.text import Say

# The page leaves about this much between two parts.
_GAP = 8
_HEIGHT = centre.MONSTERS_HEIGHT + action.STAGE_HEIGHT + hand.HAND_HEIGHT + 2 * _GAP
_BUTTONS = ("challenge", "horn +1", "horn -1", "destroy", "steal", "pass", "skip", "end")


@memo(128)
def _win_stats(slain: int, classes: int, say: Say) -> tuple[Stat, ...]:
    return (
        Stat("trophy", f"{slain}/{MONSTERS_TO_WIN}", say("stat-monsters")),
        Stat("classes", f"{classes}/{len(CLASSES)}", say("stat-classes")),
    )


def _button_actions(view: View) -> list[str]:
    task = view.task
    offers = {"free-roll": f"roll {task.source}", "may-draw": "draw"} if task else {}
    return [offers[task.kind], *_BUTTONS] if task and task.kind in offers else list(_BUTTONS)


class SlayRenderer(Renderer[View]):
    cloth = "#231a3a"
    seat_colours = SEAT_COLOURS
    aspect = 1.42
    draw_art = staticmethod(art.draw_art)
    sheet = staticmethod(sheets.open_piece)  # type: ignore[assignment]

    def parts(self, context: RenderContext[View]) -> Scene:
        view, seats, own = context.view, len(context.view.players), context.seat or 0
        left = [centre.draw_monsters(context), action.draw_stage(context), hand.draw_hand(context)]
        # Rivals in the order of play, then the viewer's own party, which is beside the hand.
        room = (_HEIGHT + _GAP) // seats - _GAP
        right = [
            players.draw_party(context, (own + n) % seats, room, 3 + n % seats)
            for n in range(1, seats + 1)
        ]
        return Scene(
            [left, right],
            [_win_stats(len(p.slain), len(p.classes), context.say.common) for p in view.players],
            _button_actions(view),
            Clock(view.left_ms, view.timer_ms) if view.left_ms else None,
        )

    def standings(self, view: View, say: Say) -> Standings:
        rows: dict[str, list[int | str]] = {
            "monsters": [f"{len(p.slain)}/{MONSTERS_TO_WIN}" for p in view.players],
            "classes": [f"{len(p.classes)}/{len(CLASSES)}" for p in view.players],
            "heroes": [len(p.heroes) for p in view.players],
            "cards": [p.cards for p in view.players],
        }
        reason = say(f"ending-{view.ending}", seat=say.name(view.active)) if view.ending else ""
        return Standings(reason, [(say(f"stat-{name}"), values) for name, values in rows.items()])
