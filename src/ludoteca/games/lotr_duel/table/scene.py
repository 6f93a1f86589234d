"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.games.lotr_duel.rules.components import QUEST_LENGTH, RACES_TO_WIN, REGIONS
from ludoteca.games.lotr_duel.rules.view import View
from ludoteca.games.lotr_duel.table import art, board, centre, players, sheets
from ludoteca.games.lotr_duel.table.icons import SEAT_COLOURS
from ludoteca.memo import memo
from ludoteca.scene.parts import RenderContext, Renderer, Scene, Standings, Stat
from ludoteca.text import Say

_BUTTONS = ("drain", "done", "again", "decline")


@memo(256)
def _side_stats(coins: int, quest: int, races: int, regions: int, say: Say) -> tuple[Stat, ...]:
    return (
        Stat("coin", coins, say("stat-coins")),
        Stat("ring", f"{quest}/{QUEST_LENGTH}", say("stat-quest")),
        Stat("race-elves", f"{races}/{RACES_TO_WIN}", say("stat-races")),
        Stat("fortress", f"{regions}/{len(REGIONS)}", say("stat-regions")),
    )


def _all_stats(view: View, say: Say) -> list[tuple[Stat, ...]]:
    """Return each side's coins and its progress in the three ways to win."""
    return [
        _side_stats(p.coins, p.quest, p.race_symbols, p.regions, say.common) for p in view.players
    ]


class DuelRenderer(Renderer[View]):
    cloth = "#1d1926"
    seat_colours = SEAT_COLOURS
    aspect = 1.35
    draw_art = staticmethod(art.draw_art)
    sheet = staticmethod(sheets.open_piece)  # type: ignore[assignment]

    def parts(self, context: RenderContext[View]) -> Scene:
        own = context.seat or 0
        area = [players.draw_area(context, seat, 4 if seat == own else 5) for seat in (0, 1)]
        left = [centre.draw_layout(context, 0), centre.draw_landmarks(context, 1), area[0]]
        right = [
            board.draw_map(context, 2),
            board.draw_quest(context, 3),
            centre.draw_supply(context, 6),
            area[1],
        ]
        return Scene([left, right], _all_stats(context.view, context.say), buttons=_BUTTONS)

    def standings(self, view: View, say: Say) -> Standings:
        way = f"quest-{view.mover}" if view.ending == "quest" else view.ending
        both = zip(*(stats[1:] for stats in _all_stats(view, say)), strict=True)
        return Standings(
            say(f"ending-{way}", seat=say.name(view.mover)) if way else "",
            [(stats[0].label, [stat.value for stat in stats]) for stats in both],
        )
