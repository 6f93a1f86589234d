"""Which lessons a step of a guide leads to."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from ludoteca.files.source import read_source
from ludoteca.games import find_game
from ludoteca.guides.lessons.format import LessonPlan
from ludoteca.guides.lessons.script import lessons_of


def _step_titles(game_id: str, lang: str) -> list[str]:
    """List the titles of the quick start's steps that can have lessons."""
    steps = read_source(find_game(game_id).guides / f"guide.{lang}.md").fields["quickStart"]
    return [step["title"] for step in (*steps["turn"], *steps["mistakes"])]


@cache
def lessons_by_step(game_id: str, lang: str) -> Mapping[str, tuple[LessonPlan, ...]]:
    """Return the lessons that teach each step of the built-in guide, by the step's title."""
    plans = [lesson.plan for lesson in lessons_of(game_id).values()]
    if not plans:
        return MappingProxyType({})
    # Both languages have the same steps.
    titles = zip(_step_titles(game_id, "en"), _step_titles(game_id, lang), strict=True)
    by_title = {
        title: tuple(plan for plan in plans if english in plan.teaches) for english, title in titles
    }
    return MappingProxyType(by_title)
