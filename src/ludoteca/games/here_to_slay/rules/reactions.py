"""Reaction windows: every seat that could hold an answer is asked at once."""

from collections.abc import Iterable

from ludoteca.games.here_to_slay.rules.components import (
    CARDS,
    CHALLENGE,
    IDS,
    MODIFIER_OF,
    MODIFIERS,
    NUMBER,
    SIDES,
)
from ludoteca.games.here_to_slay.rules.script import SCRIPT, discard_from_hand, without_last
from ludoteca.games.here_to_slay.rules.state import Change, State
from ludoteca.kit import Referee, SeatStep, push


def modifier_actions(card: int, in_challenge: bool) -> list[str]:
    """List the ways to play a modifier card: each value, on either side of a challenge."""
    sides = [f" {side}" for side in SIDES] if in_challenge else [""]
    return [f"modify {value:+}{side}" for value in CARDS[card].values for side in sides]


_ACTIONS = [{card: modifier_actions(card, both) for card in MODIFIERS} for both in (False, True)]

SCRIPT.window("challenges")
SCRIPT.window("modifiers")


def _open_window(state: State, window: SeatStep, seats: Iterable[int]) -> None:
    """Start a timed chance to react for those of the seats that hold any card."""
    # Everyone can see that a hand is empty, so leaving it out gives nothing away.
    state.waiting = tuple([seat for seat in seats if state.hands[seat].cards])
    if state.waiting:
        state.windows += 1
        state.left_ms = state.timer_ms
        push(state, window)


@SCRIPT.effect("ask-challenges")
def _ask_challenges(state: State, step: SeatStep, referee: Referee) -> None:
    """Give the rivals a chance to challenge the card just played."""
    rivals = sorted(state.rivals(step.seat))
    _open_window(state, SeatStep("challenges", step.seat, 1, step.source), rivals)


@SCRIPT.effect("ask-modifiers")
def _ask_modifiers(state: State, step: SeatStep, referee: Referee) -> None:
    """Give every seat a chance to modify the roll."""
    _open_window(state, SeatStep("modifiers", step.seat, 1, step.source), range(len(state.hands)))


def actions(state: State, seat: int) -> list[str]:
    """List a seat's reactions: to pass, or to play a challenge or a modifier that it holds."""
    hand = state.hands[seat].cards
    if state.steps[-1].kind == "challenges":
        return ["pass", "challenge"] if CHALLENGE in hand else ["pass"]
    assert state.roll
    found = ["pass"]
    for card, ways in _ACTIONS[state.roll.kind == "challenge"].items():
        if card in hand:
            found += ways
    return found


def play_reaction(state: State, seat: int, action: str, referee: Referee) -> None:
    """Carry out a pass, a challenge or a modifier. The last pass ends the chance to react."""
    if action == "pass":
        state.waiting = without_last(state.waiting, seat)
        if not state.waiting:
            close_window(state, referee)
        return
    window = state.steps.pop()
    state.waiting, state.left_ms = (), 0
    state.reactions += 1
    if action == "challenge":
        _play_challenge(state, seat, window.seat, referee)
    else:
        push(state, SeatStep("ask-modifiers", window.seat, 1, window.source))
        _play_modifier(state, seat, action.split(), referee)
    SCRIPT.run(state, referee)


def close_window(state: State, referee: Referee) -> None:
    """End the chance to react, and run the steps that were waiting for it."""
    state.steps.pop()
    state.waiting, state.left_ms = (), 0
    SCRIPT.run(state, referee)


def _play_challenge(state: State, seat: int, defender: int, referee: Referee) -> None:
    """Discard the seat's challenge card, and queue the roll against the defender."""
    assert state.played
    discard_from_hand(state, seat, CHALLENGE, referee)
    referee.tell("challenge", seat=seat, card=IDS[state.played.card])
    push(state, SeatStep("duel", seat, target=defender))
    if state.parties[defender].has("bloodwing"):
        push(state, SeatStep("discard", seat, source=NUMBER["bloodwing"]))


def _add_to_roll(state: State, change: Change, referee: Referee) -> None:
    """Add a bonus or a penalty to the open roll, and log the new total."""
    assert state.roll
    state.roll = roll = state.roll._replace(changes=(*state.roll.changes, change))
    referee.tell(
        "modify" if change.source in MODIFIERS else "adjust",
        seat=change.seat,
        card=IDS[change.source],
        value=f"{change.value:+}",
        seat_of=roll.seats[change.side],
        total=roll.totals()[change.side],
    )


def _play_modifier(state: State, seat: int, words: list[str], referee: Referee) -> None:
    """Discard a modifier to change the open roll, and trigger the cards that react to it."""
    assert state.roll
    value, side = int(words[1]), SIDES.index(words[2]) if words[2:] else 0
    discard_from_hand(state, seat, MODIFIER_OF[value], referee)
    _add_to_roll(state, Change(side, value, seat, MODIFIER_OF[value]), referee)
    roller = state.roll.seats[side]
    if roller != seat and state.parties[roller].has("abyss-queen"):
        _add_to_roll(state, Change(side, 1, roller, NUMBER["abyss-queen"]), referee)
    for other, party in enumerate(state.parties):
        if party.has("crowned-serpent"):
            push(state, SeatStep("may-draw", other, source=NUMBER["crowned-serpent"]))
    if state.parties[seat].has("protecting-horn"):
        push(state, SeatStep("horn", seat, source=NUMBER["protecting-horn"], target=side))


@SCRIPT.decision("horn", lambda state, step: ["horn +1", "horn -1"])
def _use_protecting_horn(state: State, step: SeatStep, words: list[str], referee: Referee) -> None:
    """Add the chosen +1 or -1 to the roll that the seat has just modified."""
    _add_to_roll(state, Change(step.target, int(words[1]), step.seat, step.source), referee)
