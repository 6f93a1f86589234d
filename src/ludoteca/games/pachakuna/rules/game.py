"""The rules of P'achakuna, behind the engine's interface."""

from collections import Counter

from ludoteca.games.pachakuna.rules import refusals, turn
from ludoteca.games.pachakuna.rules.components import COLOURS, TILES, VILLAGE_AT, VILLAGES
from ludoteca.games.pachakuna.rules.layouts import FIXED, random_layout
from ludoteca.games.pachakuna.rules.market import opening_demands
from ludoteca.games.pachakuna.rules.state import Llama, State
from ludoteca.games.pachakuna.rules.view import View, view_of
from ludoteca.kit import Chance, Json, Option, Outcome, Referee, Refusal, Result, Rules, Setup


class Pachakuna(Rules[State, View]):
    id = "pachakuna"
    players = range(2, 3)
    state_type = State
    version = 2
    has_hidden_info = False
    vocabulary = turn.VOCABULARY
    options = (Option("layout", ("fixed", "random"), "fixed"),)

    def set_up(self, setup: Setup, referee: Referee) -> State:
        white, no_dye = COLOURS.index("white"), (0,) * len(COLOURS)
        return State(
            tiles=FIXED if setup.options["layout"] == "fixed" else random_layout(referee),
            demands=opening_demands(referee),
            herds=[(Llama(VILLAGES[white], white),)] * 2,
            supplies=[(*no_dye, 0), (*no_dye, 1)],
            tracks=[(), ()],
            rocks=[(), ()],
            visits=[0, 0],
        )

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.mover,)

    def actions(self, state: State, seat: int) -> list[str]:
        return turn.legal_actions(state)

    def play(self, state: State, seat: int, action: str, referee: Referee) -> None:
        turn.play(state, action, referee)

    def refuse(self, state: State, seat: int, action: str) -> Refusal:
        return refusals.refuse(state, action)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state)

    def redeal(self, state: State, seat: int, chance: Chance) -> None:
        """Do nothing, since a demand is drawn from the bag only when it is needed."""

    def result(self, state: State) -> Result | None:
        if not state.ending:
            return None
        white, black = ((len(state.tracks[n]), sum(state.supplies[n])) for n in range(2))
        winners = () if white == black else (int(black > white),)
        outcome: Outcome = "won" if state.ending == "colours" else "truncated"
        return Result(outcome, winners, self.scores(state))

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(len, state.tracks))

    def count_components(self, state: State) -> Counter[str]:
        """Count the tiles by kind, and the demands shown. Dyes and rocks are unlimited."""
        counts = Counter(TILES[tile][0] for tile in state.tiles)
        counts["demands shown"] = len(set(state.demands))
        return counts

    def upgrade(self, version: int, snapshot: Json) -> Json:
        """Upgrade from version 1, where a llama traded even in its cargo's own village."""
        snapshot["herds"] = [
            [
                [cell, cargo, walk, moved, must_trade and VILLAGE_AT[cell] != cargo]
                for cell, cargo, walk, moved, must_trade in herd
            ]
            for herd in snapshot["herds"]
        ]
        return snapshot
