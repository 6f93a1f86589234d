"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.drawing.art import Art
from ludoteca.drawing.scene import Glance, Painter, Scene, Sheet, Standings, Stat
from ludoteca.games.lotr_duel import areas, art, board, centre, sheets
from ludoteca.games.lotr_duel.components import QUEST_LENGTH, RACES_TO_WIN, REGIONS
from ludoteca.games.lotr_duel.icons import SEAT_COLOURS
from ludoteca.games.lotr_duel.view import Player, View
from ludoteca.words import Say


def _races_to_victory(player: Player, say: Say) -> list[Stat]:
    return [
        Stat("ring", f"{player.quest}/{QUEST_LENGTH}", say("stat-quest")),
        Stat("race-elves", f"{player.race_symbols}/{RACES_TO_WIN}", say("stat-races")),
        Stat("fortress", f"{player.regions}/{len(REGIONS)}", say("stat-regions")),
    ]


class DuelPainter(Painter[View]):
    cloth = "#1d1926"
    seat_colours = SEAT_COLOURS
    aspect = 1.35

    def draw_art(self, canvas: Art) -> None:
        art.draw_art(canvas)

    def scene(self, glance: Glance[View]) -> Scene:
        say, own = glance.say, glance.seat or 0
        area = [areas.draw_area(glance, seat, 4 if seat == own else 5) for seat in (0, 1)]
        left = [centre.draw_layout(glance, 0), centre.draw_landmarks(glance, 1), area[0]]
        right = [
            board.draw_map(glance, 2),
            board.draw_quest(glance, 3),
            centre.draw_supply(glance, 6),
            area[1],
        ]
        stats = [
            [Stat("coin", player.coins, say("stat-coins")), *_races_to_victory(player, say)]
            for player in glance.view.players
        ]
        return Scene([left, right], stats, buttons=["drain", "done"])

    def sheet(self, glance: Glance[View], piece: str) -> Sheet:
        return sheets.open_piece(glance, piece)

    def standings(self, view: View, say: Say) -> Standings:
        way = f"quest-{view.mover}" if view.ending == "quest" else view.ending
        both = zip(*(_races_to_victory(player, say) for player in view.players), strict=True)
        return Standings(
            say(f"ending-{way}", seat=say.name(view.mover)) if way else "",
            [(stats[0].label, [stat.value for stat in stats]) for stats in both],
        )
