"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.games.ascension_pirates.rules.view import View
from ludoteca.games.ascension_pirates.table import art, board, hand, players, sheets
from ludoteca.games.ascension_pirates.table.icons import SEAT_COLOURS
from ludoteca.memo import memo
from ludoteca.scene.parts import RenderContext, Renderer, Scene, Standings, Stat
from ludoteca.text import Say

# The page leaves about this much between two parts.
_GAP = 8


@memo(512)
def _seat_stats(score: int, crew: int, treasures: int, say: Say) -> tuple[Stat, ...]:
    return (
        Stat("honor", score, say("stat-score")),
        Stat("crew", crew, say("gauge-crew")),
        Stat("chest", treasures, say("stat-treasures")),
    )


class PiratesRenderer(Renderer[View]):
    cloth = "#0d2433"
    seat_colours = SEAT_COLOURS
    aspect = 1.46
    draw_art = staticmethod(art.draw_art)
    sheet = staticmethod(sheets.open_piece)  # type: ignore[assignment]

    def parts(self, context: RenderContext[View]) -> Scene:
        say, chart = context.say.common, board.draw_chart(context)
        harbour = board.draw_harbour(context)
        fleets = players.draw_fleets(context)
        room = chart.height - harbour.height - fleets.height - hand.HAND_HEIGHT - 3 * _GAP
        stats = [_seat_stats(p.score, p.crew, len(p.treasures), say) for p in context.view.players]
        captains = [fleets, harbour, players.draw_play(context, room), hand.draw_hand(context)]
        return Scene([[chart], captains], stats, ("gain runes", "gain power", "skip"))

    def standings(self, view: View, say: Say) -> Standings:
        scores = [player.score for player in view.players]
        is_tied = view.ending == "pool" and scores.count(max(scores)) > 1
        return Standings(
            say("ending-tie" if is_tied else f"ending-{view.ending}") if view.ending else "",
            [
                (say("stat-tokens"), [player.tokens for player in view.players]),
                (say("stat-cards"), [player.card_honor for player in view.players]),
                (say("stat-treasures"), [player.treasure_honor for player in view.players]),
                (say("stat-score"), scores),
            ],
        )
