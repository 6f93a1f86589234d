"""Why a move is good, and the kinds of decision that a first game explains."""

from collections.abc import Iterator

from ludoteca.engine.tutor import Case, Reason, Tutor, because
from ludoteca.games.dune_house_secrets.library import story_of
from ludoteca.games.dune_house_secrets.state import State
from ludoteca.words import Topic

TOPICS = {
    "characters": Topic("characters", "take begin"),
    "together": Topic("together", "agree dispute"),
    "encounters": Topic("encounters", "open"),
    "flips": Topic("flips", "@flip"),
    "caution": Topic("consequences", "@caution"),
    "questions": Topic("report", "@questions"),
    "proposals": Topic("report", "@proposals"),
    "skills": Topic("skills", "@debrief"),
    "time": Topic("time", "report @leads"),
    "exchanges": Topic("exchanges", "exchange barter"),
    "reset": Topic("reset", "reset"),
}


class StoryTutor(Tutor[State]):
    """Advises only from what a lead shows before it is opened."""

    judges_progress = True

    def is_idle(self, state: State, action: str) -> bool:
        return action.startswith(("wait", "dispute", "reset"))

    def is_blind(self, state: State, action: str) -> bool:
        return state.phase in ("questions", "proposals")

    def regret(self, played: str, better: str, gap: float) -> float:
        """A story has paths, not mistakes."""
        return 0.0

    def reasons(self, case: Case[State]) -> Iterator[Reason]:
        state, (verb, _, what) = case.before, case.action.partition(" ")
        if case.action == state.vote.proposal:
            yield because("agree")
        elif verb == "open":
            is_free = not story_of(state.story).encounters[int(what)].cost
            yield because("free-lead" if is_free else "fresh-lead")
            yield because("time", count=state.time)
        else:
            yield because("exchange" if verb == "barter" else verb)
