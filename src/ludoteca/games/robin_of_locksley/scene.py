"""The table: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.drawing.art import Art
from ludoteca.drawing.scene import Glance, Painter, Scene, Sheet, Standings, Stat
from ludoteca.games.robin_of_locksley import art, board, mats, sheets
from ludoteca.games.robin_of_locksley.narration import race_length
from ludoteca.games.robin_of_locksley.view import View
from ludoteca.memo import memo
from ludoteca.words import Say


@memo(2048)
def _stats(seat: int, bard: int, steps: int, gold: int, loot: int, say: Say) -> tuple[Stat, ...]:
    return (
        Stat(f"bard-{seat}", f"{bard}/{steps}", say("stat-steps")),
        Stat("coin", gold, say("stat-gold")),
        Stat("loot-any", loot, say("stat-loot")),
    )


class RobinPainter(Painter[View]):
    cloth = "#16261b"
    seat_colours = art.SEAT_COLOURS
    aspect = 1.36

    def draw_art(self, canvas: Art) -> None:
        art.draw_art(canvas)

    def scene(self, glance: Glance[View]) -> Scene:
        view, say = glance.view, glance.say.common
        own, steps = glance.seat or 0, race_length(view)
        beside = [
            mats.draw_stash(glance, own, 1),
            mats.draw_next(glance, own, 2, own=True),
            mats.draw_later(glance, own, 3),
            mats.draw_stash(glance, 1 - own, 4),
            mats.draw_next(glance, 1 - own, 5, own=False),
        ]
        stats = [
            _stats(seat, player.bard, steps, player.gold, sum(player.loot.values()), say)
            for seat, player in enumerate(view.players)
        ]
        return Scene([[board.draw_board(glance)], beside], stats, buttons=["end"])

    def sheet(self, glance: Glance[View], piece: str) -> Sheet:
        return sheets.open_piece(glance, piece)

    def standings(self, view: View, say: Say) -> Standings:
        players = view.players
        return Standings(
            say(f"ending-{view.ending}", seat=say.name(view.mover)) if view.ending else "",
            [
                (say("stat-steps"), [f"{player.bard}/{race_length(view)}" for player in players]),
                (say("stat-laps"), [player.bard // len(view.track) for player in players]),
                (say("stat-gold"), [player.gold for player in players]),
                (say("stat-loot"), [sum(player.loot.values()) for player in players]),
            ],
        )
