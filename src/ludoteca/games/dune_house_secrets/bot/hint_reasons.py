"""The reasons that a hint gives for a move."""

from collections.abc import Iterator

from ludoteca.games.dune_house_secrets.rules.library import story_of
from ludoteca.games.dune_house_secrets.rules.state import State
from ludoteca.kit.bots import Explainer, HintCase, Reason, make_reason


class StoryExplainer(Explainer[State]):
    """Advises only from what a lead shows before it is opened."""

    measures_progress = True

    def is_stalling(self, state: State, action: str) -> bool:
        return action.startswith(("wait", "dispute", "reset"))

    def depends_on_secret(self, state: State, action: str) -> bool:
        return state.phase in ("questions", "proposals")

    def regret(self, played: str, better: str, gap: float) -> float:
        """Return 0, since no choice in a story is a mistake."""
        return 0.0

    def reasons(self, case: HintCase[State]) -> Iterator[Reason]:
        state, (verb, _, what) = case.before, case.action.partition(" ")
        if case.action == state.vote.proposal:
            yield make_reason("agree")
        elif verb == "open":
            is_free = not story_of(state.story).encounters[int(what)].cost
            yield make_reason("free-lead" if is_free else "fresh-lead")
            yield make_reason("time", count=state.time)
        else:
            yield make_reason("exchange" if verb == "barter" else verb)
