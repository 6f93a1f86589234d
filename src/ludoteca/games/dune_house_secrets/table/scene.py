"""The layout of the table, the players' panels and the end screen."""

from collections.abc import Iterator

from ludoteca.games.dune_house_secrets.rules.components import EXPOSED
from ludoteca.games.dune_house_secrets.rules.view import View
from ludoteca.games.dune_house_secrets.table import (
    art,
    board,
    case_board,
    choices,
    effects,
    options,
    paths,
    players,
    reading,
    sheets,
)
from ludoteca.games.dune_house_secrets.table.choices import Context
from ludoteca.games.dune_house_secrets.text import story_text
from ludoteca.kit.table import Renderer, Scene, Standings, Stat, Zone
from ludoteca.kit.text import Say


class StoryRenderer(Renderer[View]):
    cloth = "#2a1c17"
    seat_colours = art.SEAT_COLOURS
    has_paths = True
    draw_art = staticmethod(art.draw_art)
    choices = staticmethod(choices.choices)
    effects = staticmethod(effects.effects)
    paths = staticmethod(paths.paths)
    sheet = staticmethod(sheets.sheet)

    def scene(self, view: View, say: Say) -> Scene:
        common, has_begun = say.common, view.phase not in ("cast", "reset")
        zones = [players.pool_zone(view, common)]
        zones += [reading.recap_zone(view, common)] if has_begun else []
        zones += reading.reading_zone(view, common), options.options_zone(view, say)
        zones += players.tracks_zone(view, common), board.town_zone(view, common)
        if has_begun:
            zones += case_board.case_zone(view, common), reading.file_zone(view, common)
        zones.append(players.crew_zone(view, 0, say))
        stats: list[list[Stat]] = [[] for _ in range(view.players)]
        for name, seat in view.cast.items():
            if seat is not None:
                who = story_text.character_of(view.story, name).name
                stats[seat].append(Stat(name, who, say(f"resource-{name}")))
        return Scene(zones, stats)

    def private_zones(self, context: Context, seat: int) -> Iterator[Zone]:
        yield players.crew_zone(context.view, seat, context.say)

    def standings(self, view: View, say: Say) -> Standings:
        opened = sum(card.isdigit() for card in story_text.read_in_chapter(view))
        rows: list[tuple[str, int | str]] = [(say("row-encounters"), opened)]
        if story_text.is_report_marked(view):
            marks = [right for right, _, _ in story_text.verdicts(view, view.chapter, say)]
            rows.append((say("row-answers"), f"{sum(marks)}/{len(marks)}"))
            rows.append((say("row-experience"), EXPOSED - view.consequences))
        reason = story_text.chapter_name(view.story, view.chapter, say)
        return Standings(reason, [(label, [value] * view.players) for label, value in rows])
