"""The table: how its parts are laid out, the players' panels and the end screen."""

from operator import attrgetter

from ludoteca.drawing.art import Art
from ludoteca.drawing.scene import Glance, Painter, Part, Scene, Sheet, Standings, Stat
from ludoteca.games.rivals_for_catan import art, middle, sheets, trays
from ludoteca.games.rivals_for_catan.figures import SEAT_COLOURS
from ludoteca.games.rivals_for_catan.narration import MARKS
from ludoteca.games.rivals_for_catan.principality import draw_principality
from ludoteca.games.rivals_for_catan.view import Player, View
from ludoteca.memo import memo
from ludoteca.words import Say

_BUTTONS = ("roll", "pay", "buy", "bribe", "play sebastian", "done", "end")
_marks_of = attrgetter(*MARKS)


@memo(512)
def _stats(marks: tuple[int, ...], goal: int, say: Say) -> tuple[Stat, ...]:
    figures: tuple[int | str, ...] = (f"{marks[0]}/{goal}", *marks[1:])
    pairs = zip(MARKS, figures, strict=True)
    return tuple(Stat(mark, figure, say(f"stat-{mark}")) for mark, figure in pairs)


def _score(player: Player) -> dict[str, int]:
    towns = list(player.towns.values())
    score = {
        "settlements": towns.count("settlement"),
        "cities": 2 * towns.count("city"),
        "cards": 0,
    }
    score |= {token: int(token in player.advantages) for token in ("strength", "trade")}
    return score | {"cards": player.points - sum(score.values())}


def _side(glance: Glance[View]) -> list[Part]:
    """The column beside the principalities. A tray takes the room of what its choice can spare."""
    view, tray = glance.view, trays.draw_tray(glance, 2)
    is_large = bool(tray and tray.height > 400)
    parts = [] if is_large else [middle.draw_dice(glance, 0)]
    parts.append(tray or middle.draw_supply(glance, 6))
    if not is_large or (view.task and view.task.kind == "purge"):
        parts.append(middle.draw_stacks(glance, 5))
    if glance.seat is not None:
        is_crowded = bool(tray and tray.height > 150)
        bank = middle.draw_bank(glance, view.players[glance.seat], 3)
        parts += [bank, trays.draw_hand(glance, 4, is_crowded=is_crowded)]
    return parts


class RivalsPainter(Painter[View]):
    cloth = "#1b2a22"
    seat_colours = SEAT_COLOURS
    aspect = 1.44

    def draw_art(self, canvas: Art) -> None:
        art.draw_art(canvas)

    def scene(self, glance: Glance[View]) -> Scene:
        view, own = glance.view, glance.seat or 0
        realms = [draw_principality(glance, 1 - own, 7), draw_principality(glance, own, 1)]
        stats = [_stats(_marks_of(player), view.goal, glance.say.common) for player in view.players]
        return Scene([realms, _side(glance)], stats, _BUTTONS)

    def sheet(self, glance: Glance[View], piece: str) -> Sheet:
        return sheets.open_piece(glance, piece)

    def standings(self, view: View, say: Say) -> Standings:
        scores = [_score(player) for player in view.players]
        rows = [(say(f"score-{way}"), [score[way] for score in scores]) for way in scores[0]]
        rows.append((say("stat-points"), [player.points for player in view.players]))
        if view.ending == "points":
            return Standings(
                say("ending-points", seat=say.name(view.active), count=view.goal), rows
            )
        return Standings(say("log-end-cap") if view.ending else "", rows)
