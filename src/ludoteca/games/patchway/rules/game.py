"""The implementation of the engine's `Rules` for Patchway."""

from collections import Counter
from collections.abc import Hashable

from ludoteca.games.patchway.rules import components as c
from ludoteca.games.patchway.rules import moves, refusals, rounds
from ludoteca.games.patchway.rules.state import NOWHERE, State, Worker
from ludoteca.games.patchway.rules.tokens import tokens_left
from ludoteca.games.patchway.rules.view import View, free_seats, view_of
from ludoteca.kit import Chance, Option, Pile, Referee, Result, Rules, Setup, redeal


class Patchway(Rules[State, View]):
    id = "patchway"
    players = range(1, 8)
    cooperative = True
    state_type = State
    version = 2
    vocabulary = moves.VOCABULARY
    options = (
        Option("difficulty", tuple(c.TIMED_TICKS), "normal"),
        Option("timed", (True, False), True),
        Option("shared_screen", (False, True), False),
    )
    view = staticmethod(view_of)
    actions = staticmethod(moves.legal_actions)
    play = staticmethod(moves.play)
    refuse = staticmethod(refusals.refuse)
    advance = staticmethod(moves.pass_time)

    def set_up(self, setup: Setup, referee: Referee) -> State:
        players, timed = setup.players, bool(setup.options["timed"])
        difficulty = str(setup.options["difficulty"])
        state = State(
            timed=timed,
            takes_turns_with_cars=players > 1 and not setup.options["shared_screen"],
            tick=c.ROUND_MS // c.TIMED_TICKS[difficulty][players - 1] if timed else 1,
            full_round=c.ROUND_MS if timed else c.UNTIMED_TICKS[difficulty],
            pile=Pile(),
            fronts=tuple(Pile.shuffled(c.FRONTS, referee) for _ in c.LINES),
            cars=[],
            staff=[Worker(c.CENTRAL)] * len(c.STAFF),
            tokens=(),
            jobs=(),
            ready=(False,) * players,
            in_hand=("",) * players,
            cleared=(0,) * players,
            rushes=(0,) * players,
            spills=(0,) * players,
        )
        rounds.prepare_round(state, referee)
        return state

    def to_move(self, state: State) -> tuple[int, ...]:
        if state.phase == "ready":
            return tuple([seat for seat, ready in enumerate(state.ready) if not ready])
        if not state.timed:
            return (state.turn,)
        return free_seats(state)

    def question(self, state: State, seat: int) -> Hashable:
        return state.round, state.phase

    def is_real_time(self, state: State) -> bool:
        return state.timed and state.phase == "running"

    def deadline(self, state: State) -> int | None:
        if not self.is_real_time(state):
            return None
        soonest = 0
        for job in state.jobs:
            if job.done_at > soonest:
                soonest = job.done_at
        return state.left - soonest

    def redeal(self, state: State, seat: int, chance: Chance) -> None:
        state.unshare_piles()
        for pile in (state.pile, *state.fronts):
            redeal([pile], seat, chance)

    def result(self, state: State) -> Result | None:
        if state.phase == "won":
            return Result("won", tuple(range(len(state.ready))), self.scores(state))
        return Result("lost", (), self.scores(state)) if state.phase == "lost" else None

    def scores(self, state: State) -> tuple[int, ...]:
        return (state.round - (state.phase != "won"),) * len(state.ready)

    def count_components(self, state: State) -> Counter[str]:
        """Count the components. Drawn cards are not kept, so the round gives their number."""
        drawn = state.round * (state.round + 1) // 2
        unopened = len(c.FRONTS) * (len(c.LINES) - len(state.cars))
        held = [station for car in state.cars for station in (car.at, car.heading)]
        stations = [station for station in held if station != NOWHERE]
        return Counter(
            {
                "card": len(state.pile) + drawn + unopened,
                "front": sum(map(len, state.fronts)) + drawn,
                "staff": sum((w.at == NOWHERE) != (w.car == NOWHERE) for w in state.staff),
                "token too many": sum(max(0, -tokens_left(state, k)) for k in range(len(c.TOKENS))),
                "car too many": len(stations) - len(set(stations)),
            }
        )
