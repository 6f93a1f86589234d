"""The table: how its parts are laid out, the players' panels and the end screen."""

from operator import attrgetter

from ludoteca.games.rivals_for_catan.rules.view import Player, View
from ludoteca.games.rivals_for_catan.table import art, centre, hand, sheets
from ludoteca.games.rivals_for_catan.table.board import draw_principality
from ludoteca.games.rivals_for_catan.table.choices import Context
from ludoteca.games.rivals_for_catan.table.icons import SEAT_COLOURS
from ludoteca.games.rivals_for_catan.table.tray import draw_tray
from ludoteca.games.rivals_for_catan.text.narrator import MARKS
from ludoteca.memo import memo
from ludoteca.scene.parts import Part, Renderer, Scene, Standings, Stat
from ludoteca.text import Say

_BUTTONS = ("roll", "pay", "buy", "bribe", "play sebastian", "done", "end")
_marks_of = attrgetter(*MARKS)


@memo(512)
def _player_stats(marks: tuple[int, ...], goal: int, say: Say) -> tuple[Stat, ...]:
    figures: tuple[int | str, ...] = (f"{marks[0]}/{goal}", *marks[1:])
    pairs = zip(MARKS, figures, strict=True)
    return tuple(Stat(mark, figure, say(f"stat-{mark}")) for mark, figure in pairs)


def _points_by_source(player: Player) -> dict[str, int]:
    towns = list(player.towns.values())
    score = {
        "settlements": towns.count("settlement"),
        "cities": 2 * towns.count("city"),
        "cards": 0,
    }
    score |= {token: int(token in player.advantages) for token in ("strength", "trade")}
    return score | {"cards": player.points - sum(score.values())}


def _draw_side_column(context: Context) -> list[Part]:
    """Draw the parts beside the principalities. A large tray displaces some of them."""
    view, tray = context.view, draw_tray(context, 2)
    is_large = bool(tray and tray.height > 400)
    parts = [] if is_large else [centre.draw_dice(context, 0)]
    parts.append(tray or centre.draw_supply(context, 6))
    if not is_large or (view.task and view.task.kind == "purge"):
        parts.append(centre.draw_stacks(context, 5))
    if context.seat is not None:
        is_crowded = bool(tray and tray.height > 150)
        bank = centre.draw_bank(context, view.players[context.seat], 3)
        parts += [bank, hand.draw_hand(context, 4, is_crowded=is_crowded)]
    return parts


class RivalsRenderer(Renderer[View]):
    cloth = "#1b2a22"
    seat_colours = SEAT_COLOURS
    aspect = 1.44
    draw_art = staticmethod(art.draw_art)
    sheet = staticmethod(sheets.open_piece)  # type: ignore[assignment]

    def parts(self, context: Context) -> Scene:
        view, own = context.view, context.seat or 0
        realms = [draw_principality(context, 1 - own, 7), draw_principality(context, own, 1)]
        stats = [
            _player_stats(_marks_of(player), view.goal, context.say.common)
            for player in view.players
        ]
        return Scene([realms, _draw_side_column(context)], stats, _BUTTONS)

    def standings(self, view: View, say: Say) -> Standings:
        scores = [_points_by_source(player) for player in view.players]
        rows = [(say(f"score-{way}"), [score[way] for score in scores]) for way in scores[0]]
        rows.append((say("stat-points"), [player.points for player in view.players]))
        if view.ending == "points":
            return Standings(
                say("ending-points", seat=say.name(view.active), count=view.goal), rows
            )
        return Standings(say("log-end-cap") if view.ending else "", rows)
