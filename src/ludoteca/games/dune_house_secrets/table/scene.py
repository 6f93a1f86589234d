"""The layout of the table, the players' panels and the end screen."""

from ludoteca.games.dune_house_secrets.rules.components import EXPOSED
from ludoteca.games.dune_house_secrets.rules.view import View
from ludoteca.games.dune_house_secrets.table import (
    art,
    board,
    case_board,
    paths,
    players,
    reading,
    sheets,
)
from ludoteca.games.dune_house_secrets.text import story_text
from ludoteca.memo import memo
from ludoteca.scene.parts import RenderContext, Renderer, Scene, Standings, Stat
from ludoteca.text import Say


@memo(512)
def _seat_stats(
    story: str, cast: tuple[tuple[str, int | None], ...], seats: int, say: Say
) -> tuple[tuple[Stat, ...], ...]:
    def stat(name: str) -> Stat:
        return Stat(name, story_text.character_of(story, name).name, say(f"resource-{name}"))

    return tuple(
        tuple(stat(name) for name, holder in cast if holder == seat) for seat in range(seats)
    )


class StoryRenderer(Renderer[View]):
    cloth = "#2a1c17"
    seat_colours = art.SEAT_COLOURS
    aspect = 1.5
    has_paths = True
    draw_art = staticmethod(art.draw_art)
    paths = staticmethod(paths.draw_paths)  # type: ignore[assignment]
    sheet = staticmethod(sheets.open_piece)  # type: ignore[assignment]

    def parts(self, context: RenderContext[View]) -> Scene:
        view = context.view
        text_parts = [reading.draw_reading(context, 1)]
        pictures = [
            players.draw_tracks(context, 2),
            board.draw_town(context, 3),
            players.draw_characters(context, 5),
        ]
        if view.phase not in ("cast", "reset"):
            text_parts.insert(0, reading.draw_recap(context, 0))
            text_parts.append(reading.draw_cards_read(context, 6))
            pictures.append(case_board.draw_case_board(context, 4))
        stats = _seat_stats(view.story, tuple(view.cast.items()), view.players, context.say.common)
        return Scene([text_parts, pictures], stats, ["agree", "dispute", "wait", "begin", "close"])

    def standings(self, view: View, say: Say) -> Standings:
        opened = sum(card.isdigit() for card in story_text.read_in_chapter(view))
        rows: list[tuple[str, int | str]] = [(say("row-encounters"), opened)]
        if story_text.is_report_marked(view):
            marks = [right for right, _, _ in story_text.verdicts(view, view.chapter, say)]
            rows.append((say("row-answers"), f"{sum(marks)}/{len(marks)}"))
            rows.append((say("row-experience"), EXPOSED - view.consequences))
        reason = story_text.chapter_name(view.story, view.chapter, say)
        return Standings(reason, [(label, [value] * view.players) for label, value in rows])
