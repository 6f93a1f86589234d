"""A match's history: a chain of moments that never change once made.

Playing clones the state and adds a moment. Clones, undo, review and records all share the chain,
and a rule that throws leaves it unchanged. A moment that was not given its state recomputes it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from ludoteca.engine.carry import BadCarry
from ludoteca.engine.chance import Chance, derive_key
from ludoteca.engine.game import Game, Json, PassOption, Result, Setup
from ludoteca.engine.log import Entry, includes
from ludoteca.engine.options import resolve_options
from ludoteca.engine.referee import Referee
from ludoteca.engine.refusals import IllegalAction, Refusal, refusal

RESIGN = "resign"


@dataclass(frozen=True, slots=True)
class MatchConfig:
    """What stays fixed through a match."""

    game: Game
    setup: Setup
    key: bytes


class Moment(msgspec.Struct, eq=False):
    """The match just after a move, a stretch of time (no seat) or the set-up (no previous)."""

    config: MatchConfig
    previous: "Moment | None"
    number: int
    moves: int
    seat: int | None
    action: str
    # The state, or None until it is first asked for.
    kept: Any
    draws: int
    entries: Sequence[Entry]
    undoable: bool
    result: Result | None
    to_move: tuple[int, ...]
    _offered: dict[int, list[str]] | None = None

    def __repr__(self) -> str:
        return f"<Moment {self.number} of {self.config.game.id}>"

    @property
    def state(self) -> Any:
        """Return the state, which callers must not change."""
        if self.kept is None:
            self._replay()
        return self.kept

    def changed(self, **fields: Any) -> "Moment":
        """Return a copy with these fields changed. It has this state, unless `kept` is one."""
        return msgspec.structs.replace(self, **{"kept": self.state, **fields})

    def actions(self, seat: int | None) -> list[str]:
        """List the seat's legal actions. Callers must not change the list."""
        if seat not in self.to_move:
            return []
        if self._offered is None:
            self._offered = {}
        offered = self._offered.get(seat)
        if offered is None:
            offered = self._offered[seat] = self.config.game.rules.actions(self.state, seat)
        return offered

    def refusal(self, seat: int | None, action: object) -> Refusal | None:
        """Return why the seat may not take this action, or None if it may."""
        if action in self.actions(seat):
            return None
        rules = self.config.game.rules
        if self.result:
            return refusal("game-over", "game-over")
        if seat is None:
            return refusal("your-turn", "watching")
        if seat not in range(self.config.setup.players):
            return refusal("your-turn", "no-such-seat", text=f"{seat!r:.20}")
        if seat not in self.to_move:
            return refusal("your-turn", "not-your-turn")
        if not isinstance(action, str) or action not in rules.vocabulary:
            return refusal("notation", "unknown-action", text=f"{action!r:.60}")
        return rules.refuse(self.state, seat, action)

    def refuse(self, seat: int, action: str) -> None:
        """Raise IllegalAction if the seat may not take this action."""
        self._raise_if_refused(self.refusal(seat, action))

    def keep(self, state: Any, offered: dict[int, list[str]]) -> None:
        """Store the state that `follow` made, and the legal actions already found for it."""
        self.kept, self._offered = state, offered

    def play(self, seat: int, action: str) -> "Moment":
        """Return the moment after this action, or raise IllegalAction."""
        if action not in self.actions(seat):
            self.refuse(seat, action)
        # NumPy's numbers and strings are accepted, but a record holds plain ones.
        seat, action = int(seat), str(action)
        state = self.state.clone()
        after = self.follow(seat, action, state)
        after.keep(state, {})
        return after

    def undo_refusal(self, seat: int) -> Refusal | None:
        """Return why the seat may not undo the last move, or None if it may."""
        if self.result:
            return refusal("game-over", "game-over")
        if self.previous is None:
            return refusal("undo", "undo-nothing")
        if self.seat != seat:
            return refusal("undo", "undo-not-yours")
        return None if self.undoable else refusal("undo", "undo-revealed")

    def undo(self, seat: int) -> "Moment":
        """Return the moment before the seat's last move, or raise IllegalAction."""
        self._raise_if_refused(self.undo_refusal(seat))
        assert self.previous
        return self.previous

    def resign(self, seat: int) -> "Moment":
        """End the match in favour of the other seats, or as a loss for a team.

        A campaign is handed on as it stood before this match.
        """
        if self.result:
            self._raise_if_refused(refusal("game-over", "game-over"))
        others = tuple(other for other in range(self.config.setup.players) if other != seat)
        rules = self.config.game.rules
        lost, scores = rules.cooperative or not others, self.scores
        result = Result("lost", (), scores) if lost else Result("won", others, scores)
        return self.changed(
            previous=self,
            number=self.number + 1,
            seat=seat,
            action=RESIGN,
            entries=[Entry("resigned", {"seat": seat})],
            undoable=False,
            result=replace(result, carry=self.config.setup.carry),
            to_move=(),
        )

    @property
    def scores(self) -> tuple[int, ...]:
        """Return each seat's score now, which is 0 in a game that keeps none."""
        return self.config.game.rules.scores(self.state) or (0,) * self.config.setup.players

    @property
    def deadline(self) -> int | None:
        """Return the milliseconds to the next timed event, or None if there is none."""
        return None if self.result else self.config.game.rules.deadline(self.state)

    def advance(self, ms: int) -> "Moment":
        """Return the moment `ms` milliseconds later, after each timed event on the way."""
        moment = self
        while ms > 0 and (deadline := moment.deadline) is not None:
            stretch = min(ms, deadline)
            state = moment.state.clone()
            moment = moment.follow(None, f"{stretch} ms", state)
            moment.keep(state, {})
            ms -= stretch
        return moment

    def until_due(self) -> "Moment":
        """Let time pass until a seat can act, and return that moment."""
        moment = self
        while not moment.to_move and (deadline := moment.deadline):
            moment = moment.advance(deadline)
        return moment

    def pass_option(self, seat: int | None) -> PassOption | None:
        """Return how the seat can decline a reaction, or None if it is asked for none."""
        is_due = seat is not None and seat in self.to_move
        return self.config.game.rules.pass_option(self.state, seat or 0) if is_due else None

    @property
    def is_real_time(self) -> bool:
        """Whether the match is in a phase where the clock runs."""
        return not self.result and self.config.game.rules.is_real_time(self.state)

    @property
    def is_pausing(self) -> bool:
        """Return whether the deadline is only a pause for people to follow."""
        return not self.result and self.config.game.rules.is_pausing(self.state)

    def view(self, seat: int | None) -> Any:
        """Return what a seat may see, or a spectator for None."""
        return self.config.game.rules.view(self.state, seat)

    def holds_secrets(self, seat: int) -> bool:
        """Tell whether the seat sees anything that a spectator does not."""
        return bool(self.view(seat) != self.view(None))

    def newest_first(self) -> Iterator["Moment"]:
        """Yield this moment and each one before it, back to the set-up."""
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.previous

    def history(self) -> list["Moment"]:
        """List every moment from the set-up to this one."""
        return list(self.newest_first())[::-1]

    def entries_for(self, seat: int | None) -> list[Entry]:
        """List the log entries of this moment alone that the seat may see."""
        return [entry for entry in self.entries if includes(entry.audience, seat)]

    def log(self, seat: int | None) -> list[Entry]:
        """List the log entries of the whole match that the seat may see."""
        return [entry for moment in self.history() for entry in moment.entries_for(seat)]

    def sample(self, seat: int, key: bytes, log: Sequence[Entry] = ()) -> "Moment":
        """Return a moment with no history, with all that the seat has not seen dealt anew."""
        state = self.state.clone()
        self.config.game.rules.redeal(state, seat, Chance(derive_key(key, b"redeal")))
        config = replace(self.config, key=derive_key(key, b"sample"))
        return Moment(config, None, 0, 0, None, "", state, 0, log, False, self.result, self.to_move)

    def follow(self, seat: int | None, action: str, state: Any) -> "Moment":
        """Apply a legal move, or with no seat a time such as "500 ms", and return the next moment.

        `state` is a copy of this moment's state, and is changed. The next moment stores it only if
        `keep` is then called.
        """
        config, draws, moves = self.config, self.draws, self.moves
        rules, referee = config.game.rules, Referee(config.key, draws)
        if seat is None:
            rules.advance(state, int(action.removesuffix(" ms")), referee)
        else:
            rules.play(state, seat, action, referee)
            moves += 1
        result = rules.result(state)
        return Moment(
            config,
            self,
            self.number + 1,
            moves,
            seat,
            action,
            None,
            referee.draws,
            referee.entries or (),
            seat is not None and not referee.revealed and referee.draws == draws,
            result,
            () if result else rules.to_move(state),
        )

    def _raise_if_refused(self, cause: Refusal | None) -> None:
        if cause:
            raise IllegalAction(cause, self.config.game.narrator.explain)

    def _replay(self) -> None:
        """Work out this moment's state by playing the moves since the last one that has one."""
        moment, missing = self, []
        while moment.kept is None:
            missing.append(moment)
            assert moment.previous
            moment = moment.previous
        for after in reversed(missing):
            state = moment.kept.clone()
            moment.follow(after.seat, after.action, state)
            after.kept, moment = state, after


def begin(
    game: Game,
    players: int | None,
    key: bytes,
    options: Mapping[str, object],
    carry: Json | None = None,
) -> Moment:
    """Set up a match. Raises ValueError for a player count or an option that the game lacks."""
    rules = game.rules
    if players is None:
        players = rules.players[0]
    if isinstance(players, bool | float) or players not in rules.players:
        low, high = rules.players[0], rules.players[-1]
        counts = str(low) if low == high else f"{low} to {high}"
        raise ValueError(f"{game.id} is for {counts} players, not {players!r}.")
    if carry is not None and not rules.campaign:
        raise BadCarry(f"{game.id} has no campaign")
    setup = Setup(int(players), resolve_options(rules.options, options), carry)
    referee = Referee(key)
    state = rules.set_up(setup, referee)
    config, due = MatchConfig(game, setup, key), rules.to_move(state)
    return Moment(
        config, None, 0, 0, None, "", state, referee.draws, referee.entries, False, None, due
    )
