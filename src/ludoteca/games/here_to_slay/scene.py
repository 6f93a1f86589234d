"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.drawing.art import Art
from ludoteca.drawing.scene import Clock, Glance, Painter, Scene, Sheet, Standings, Stat
from ludoteca.games.here_to_slay import areas, art, middle, sheets, stage
from ludoteca.games.here_to_slay.components import CLASSES, MONSTERS_TO_WIN
from ludoteca.games.here_to_slay.figures import SEAT_COLOURS
from ludoteca.games.here_to_slay.view import Player, View
from ludoteca.memo import memo
from ludoteca.words import Say

# The page leaves about this much between two parts.
_GAP = 8
_HEIGHT = middle.MONSTERS_HEIGHT + stage.STAGE_HEIGHT + middle.HAND_HEIGHT + 2 * _GAP
_BUTTONS = ("challenge", "horn +1", "horn -1", "destroy", "steal", "pass", "skip", "end")


@memo(128)
def _races(slain: int, classes: int, say: Say) -> tuple[Stat, ...]:
    return (
        Stat("trophy", f"{slain}/{MONSTERS_TO_WIN}", say("stat-monsters")),
        Stat("classes", f"{classes}/{len(CLASSES)}", say("stat-classes")),
    )


def _stats(player: Player, say: Say) -> list[Stat]:
    return [
        *_races(len(player.slain), len(player.classes), say.common),
        Stat("class-any", len(player.heroes), say("stat-heroes")),
        Stat("cards", player.cards, say("stat-cards")),
    ]


def _buttons(view: View) -> list[str]:
    task = view.task
    offers = {"free-roll": f"roll {task.source}", "may-draw": "draw"} if task else {}
    return [offers[task.kind], *_BUTTONS] if task and task.kind in offers else list(_BUTTONS)


class SlayPainter(Painter[View]):
    cloth = "#231a3a"
    seat_colours = SEAT_COLOURS
    aspect = 1.42

    def draw_art(self, canvas: Art) -> None:
        art.draw_art(canvas)

    def scene(self, glance: Glance[View]) -> Scene:
        view, players, own = glance.view, len(glance.view.players), glance.seat or 0
        left = [
            middle.draw_monsters(glance, 0),
            stage.draw_stage(glance, 1),
            middle.draw_hand(glance, 2),
        ]
        # Rivals in the order of play, then the viewer's own party, which is beside the hand.
        room = (_HEIGHT + _GAP) // players - _GAP
        right = [
            areas.draw_party(glance, (own + n) % players, room, 3 + n % players)
            for n in range(1, players + 1)
        ]
        return Scene(
            [left, right],
            [_races(len(p.slain), len(p.classes), glance.say.common) for p in view.players],
            _buttons(view),
            Clock(view.left_ms, view.timer_ms) if view.left_ms else None,
        )

    def sheet(self, glance: Glance[View], piece: str) -> Sheet:
        return sheets.open_piece(glance, piece)

    def standings(self, view: View, say: Say) -> Standings:
        rows = zip(*(_stats(player, say) for player in view.players), strict=True)
        return Standings(
            say(f"ending-{view.ending}", seat=say.name(view.active)) if view.ending else "",
            [(stats[0].label, [stat.value for stat in stats]) for stats in rows],
        )
