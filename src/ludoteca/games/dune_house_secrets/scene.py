"""The reading room: how its parts are laid out, the players' panels and the end screen."""

from ludoteca.drawing.art import Art
from ludoteca.drawing.scene import Glance, Painter, Part, Scene, Sheet, Standings, Stat
from ludoteca.games.dune_house_secrets import (
    art,
    case_board,
    paths,
    reading,
    sheets,
    telling,
    town,
    tracks,
)
from ludoteca.games.dune_house_secrets.components import EXPOSED
from ludoteca.games.dune_house_secrets.view import View
from ludoteca.memo import memo
from ludoteca.words import Say


@memo(512)
def _stats(
    story: str, cast: tuple[tuple[str, int | None], ...], players: int, say: Say
) -> tuple[tuple[Stat, ...], ...]:
    def stat(name: str) -> Stat:
        return Stat(name, telling.character_of(story, name).name, say(f"resource-{name}"))

    return tuple(
        tuple(stat(name) for name, holder in cast if holder == seat) for seat in range(players)
    )


class ReadingRoom(Painter[View]):
    cloth = "#2a1c17"
    seat_colours = art.SEAT_COLOURS
    aspect = 1.5
    has_paths = True

    def draw_art(self, canvas: Art) -> None:
        art.draw_art(canvas)

    def scene(self, glance: Glance[View]) -> Scene:
        view = glance.view
        desk = [reading.draw_reading(glance, 1)]
        wall = [
            tracks.draw_tracks(glance, 2),
            town.draw_town(glance, 3),
            tracks.draw_crew(glance, 5),
        ]
        if view.phase not in ("cast", "reset"):
            desk = [reading.draw_recap(glance, 0), *desk, reading.draw_file(glance, 6)]
            wall.append(case_board.draw_case_board(glance, 4))
        stats = _stats(view.story, tuple(view.cast.items()), view.players, glance.say.common)
        return Scene([desk, wall], stats, ["agree", "dispute", "wait", "begin", "close"])

    def paths(self, glance: Glance[View]) -> Part | None:
        return paths.draw_paths(glance)

    def sheet(self, glance: Glance[View], piece: str) -> Sheet:
        return sheets.open_piece(glance, piece)

    def standings(self, view: View, say: Say) -> Standings:
        opened = sum(card.isdigit() for card in telling.this_chapter(view))
        rows: list[tuple[str, int | str]] = [(say("row-encounters"), opened)]
        if telling.is_marked(view):
            marks = [right for right, _, _ in telling.verdicts(view, view.chapter, say)]
            rows.append((say("row-answers"), f"{sum(marks)}/{len(marks)}"))
            rows.append((say("row-experience"), EXPOSED - view.consequences))
        reason = telling.chapter_name(view.story, view.chapter, say)
        return Standings(reason, [(label, [value] * view.players) for label, value in rows])
