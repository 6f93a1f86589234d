"""Dune: House Secrets, as the engine sees it."""

from collections import Counter
from collections.abc import Hashable

from ludoteca.games.dune_house_secrets.rules import campaign, chapter, council, refusals
from ludoteca.games.dune_house_secrets.rules.campaign import set_up
from ludoteca.games.dune_house_secrets.rules.library import BUILT_IN
from ludoteca.games.dune_house_secrets.rules.state import State
from ludoteca.games.dune_house_secrets.rules.view import View, view_of
from ludoteca.kit import Chance, Option, Referee, Result, Rules, redeal


class HouseSecrets(Rules[State, View]):
    id = campaign.GAME
    vocabulary = (*campaign.VOCABULARY, *council.VOCABULARY, *chapter.VOCABULARY)
    players = range(1, 5)
    state_type = State
    cooperative = True
    campaign = True
    options = (Option("story", (BUILT_IN.name,), BUILT_IN.name),)
    set_up = staticmethod(set_up)
    refuse = staticmethod(refusals.refuse)

    def to_move(self, state: State) -> tuple[int, ...]:
        return (campaign.seat_choosing(state),) if state.phase == "cast" else council.to_move(state)

    def actions(self, state: State, seat: int) -> list[str]:
        if state.phase == "cast":
            return campaign.character_actions(state)
        return council.actions(state, seat)

    def play(self, state: State, seat: int, action: str, referee: Referee) -> None:
        play = campaign.choose_character if state.phase == "cast" else council.play
        play(state, seat, action, referee)

    def question(self, state: State, seat: int) -> Hashable | None:
        vote = state.vote
        asked = state.decisions, vote.proposers, vote.arbiter, len(vote.waiting) == state.players
        return None if state.phase == "cast" else asked

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state)

    def redeal(self, state: State, seat: int, chance: Chance) -> None:
        redeal([state.bag], seat, chance)

    def conceal(self, state: State, seat: int) -> None:
        """Drop the instructions that wait behind a decision, but for a back that is paid for."""
        later = (each for each in state.pending[1:] if each.verb == "back")
        state.pending = (*state.pending[:1], *later)

    def result(self, state: State) -> Result | None:
        if state.phase not in ("closed", "reset"):
            return None
        scores, carry = self.scores(state), campaign.carry_of(state)
        return Result("completed" if state.phase == "closed" else "truncated", (), scores, carry)

    def scores(self, state: State) -> tuple[int, ...]:
        """Return the number of right answers in this chapter's report, or 0 until it is marked."""
        if state.phase not in ("proposals", "debrief", "closed"):
            return (0,) * state.players
        right = chapter.right_answers(chapter.chapter_of(state), state.answers[-1])
        return (right,) * state.players

    def count_components(self, state: State) -> Counter[str]:
        return Counter(f"token {token}" for token in state.bag.cards)
