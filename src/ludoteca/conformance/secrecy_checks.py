"""Checks that a seat learns no secret from its view, its actions, its log or its samples.

Each compares two games that the seat should not be able to tell apart.
"""

from collections.abc import Callable, Iterable
from copy import deepcopy
from random import Random
from typing import Any, NamedTuple, TypeVar

from msgspec import field

from ludoteca.conformance.failures import Move, Problem, difference
from ludoteca.engine.chance import KEY_BYTES, Chance
from ludoteca.engine.game import Rules
from ludoteca.engine.log import includes
from ludoteca.engine.moment import Moment
from ludoteca.engine.piles import piles_in
from ludoteca.engine.referee import Referee

T = TypeVar("T")


class _WatchingReferee(Referee):
    """Lists the cards that piles show, so that `revealed` is set only by the rules themselves."""

    swaps: Random | None = None
    shown: list[tuple[int, int]] = field(default_factory=list)

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """Shuffle, and with `swaps` often exchange two things, for a deal that hardly differs."""
        order = super().shuffled(things)
        if (rng := self.swaps) and order and rng.random() < 0.7:
            # Cards are mostly dealt from the top, which is the end.
            a, b = -1 - int(len(order) * rng.random() ** 2), rng.randrange(len(order))
            order[a], order[b] = order[b], order[a]
        return order

    def reveal(self, card: int, audience: int) -> None:
        self.shown.append((card, audience))


class _Outcome(NamedTuple):
    state: Any
    referee: _WatchingReferee


def check_views(moment: Moment, rng: Random) -> None:
    """Check that dealing again what a seat has not seen changes nothing that it is given."""
    rules = moment.config.game.rules
    for seat in range(moment.config.setup.players):
        sample = moment.sample(seat, rng.randbytes(KEY_BYTES))
        if not rules.is_possible(moment.state, seat):
            raise Problem("A wrong clue", f"`is_possible` refuses the true deal for seat {seat}.")
        if not rules.is_possible(sample.state, seat):
            cause = f"No deal that was tried fits the clues of seat {seat}. Write a `redeal`."
            raise Problem("Too few deals fit", cause)
        redealt = f"When only the cards that seat {seat} has not seen are dealt again,"
        for viewer, whose in ((seat, "its view"), (None, "a spectator's view")):
            if (ours := moment.view(viewer)) != (theirs := sample.view(viewer)):
                raise Problem(
                    "A leak through the view",
                    f"{redealt} {whose} changes: {difference(ours, theirs, 'view')}. Build the view"
                    " from `Cards.of` or `known_to`. If the seat may know it, `show` the card.",
                )
        if (offered := moment.actions(seat)) != (other := sample.actions(seat)):
            cause = f"{redealt} its actions change: {difference(offered, other, 'actions')}."
            raise Problem("A leak through the actions", cause)
        if not rules.has_hidden_info and sample.state != moment.state:
            raise Problem(
                "A wrong declaration", "`has_hidden_info` is False, but cards are hidden."
            )


def check_set_up_secrets(moment: Moment, rng: Random) -> None:
    """Compare the set-up with those of other seeds, and with two of its cards exchanged."""
    rules, setup = moment.config.game.rules, moment.config.setup

    def set_up(key: bytes, swaps: Random | None = None) -> _Outcome:
        referee = _WatchingReferee(key, swaps=swaps)
        return _Outcome(rules.set_up(setup, referee), referee)

    ours = set_up(moment.config.key)
    for _ in range(4):
        for theirs in (set_up(rng.randbytes(KEY_BYTES)), set_up(moment.config.key, rng)):
            for seat in (*range(setup.players), None):
                _compare(rules, ours, theirs, seat, "another deal")


def check_move_secrets(moment: Moment, rng: Random) -> None:
    """Compare a move with the same in another deal, with other luck, and with another move."""
    if not moment.to_move:
        return
    rules, mover = moment.config.game.rules, rng.choice(moment.to_move)
    action, other = rng.choice(moment.actions(mover)), rng.choice(moment.actions(mover))

    def play(start: Moment, action: str, key: bytes = moment.config.key) -> _Outcome:
        state, referee = start.state.clone(), _WatchingReferee(key, moment.draws)
        rules.play(state, mover, action, referee)
        return _Outcome(state, referee)

    ours, instead, move = play(moment, action), play(moment, other), (mover, action)
    luck = play(moment, action, rng.randbytes(KEY_BYTES))
    for seat in range(moment.config.setup.players):
        sample = moment.sample(seat, rng.randbytes(KEY_BYTES))
        if action in sample.actions(mover):
            _compare(rules, ours, play(sample, action), seat, "other hidden cards", move)
        _compare(rules, ours, luck, seat, "other luck in the last move", move)
        if seat != mover:
            _compare(rules, ours, instead, seat, f"{other!r} in place of {action!r}", move)


def _compare(
    rules: Rules[Any, Any], one: _Outcome, other: _Outcome, seat: int | None, how: str, *moves: Move
) -> None:
    """Raise if two outcomes look the same to a seat, and only one of its log and sample differs."""

    def both(read: Callable[[_Outcome], object]) -> tuple[object, object]:
        return read(one), read(other)

    def sight(outcome: _Outcome) -> object:
        state, referee = outcome
        cards = [card for card, audience in referee.shown if includes(audience, seat)]
        due = () if (result := rules.result(state)) else rules.to_move(state)
        actions = rules.actions(state, seat) if seat is not None and seat in due else []
        return rules.view(state, seat), cards, result, due, actions

    def sample(outcome: _Outcome) -> object:
        if seat is None:
            return None
        rules.redeal(state := deepcopy(outcome.state), seat, Chance(bytes(KEY_BYTES)))
        # The order of the cards that the seat knows, and who else knows them, are no secrets.
        for pile in {id(pile): pile for pile in piles_in(state)}.values():
            pairs = zip(pile.cards, pile.known_to(seat), strict=True)
            unseen = [card for card, known in pairs if known is None]
            pile.cards, pile.seen = (*sorted(pile.seen_by(seat)), *unseen), (len(unseen),)
        return state

    if one.state == other.state or sight(one) != sight(other):
        return
    logs = both(
        lambda each: [
            (e.event, e.details) for e in each.referee.entries if includes(e.audience, seat)
        ]
    )
    samples, who = both(sample), "a spectator" if seat is None else f"seat {seat}"
    if logs[0] != logs[1] and samples[0] == samples[1] and not one.referee.revealed:
        raise Problem(
            "A leak through the log",
            f"With {how}, {who} sees the same table, but its log has {logs[1]} and not {logs[0]}."
            " Tell a secret only to those who know it: `referee.tell(EVENT, only(seat), ...)`."
            " If it is meant to be known, put it in the view, or `show` the card.",
            *moves,
        )
    if logs[0] == logs[1] and samples[0] != samples[1] and rules.has_hidden_info:
        raise Problem(
            "A secret that bots can see",
            f"With {how}, {who} has the same view and log, but its samples differ:"
            f" {difference(*samples, 'state')}. Keep a secret in a `Pile`, or deal it again in"
            " `redeal`. If it is no secret, put it in the view.",
            *moves,
        )


def check_undo(moment: Moment, rng: Random) -> None:
    """Check that a move which can be taken back shows its seat nothing that was hidden."""
    for seat in moment.to_move[:1]:
        action = rng.choice(moment.actions(seat))
        after, sample = moment.play(seat, action), moment.sample(seat, rng.randbytes(KEY_BYTES))
        if after.undoable and not after.result and action in sample.actions(seat):
            ours, theirs = after.view(seat), sample.play(seat, action).view(seat)
            if ours != theirs and moment.view(seat) == sample.view(seat):
                raise Problem(
                    "A leak through undo",
                    f"The last move can be taken back, but what it shows seat {seat} depends on"
                    f" hidden cards: {difference(ours, theirs, 'view')}. Set"
                    " `referee.revealed = True` in a move that tells something about them.",
                    (seat, action),
                )
