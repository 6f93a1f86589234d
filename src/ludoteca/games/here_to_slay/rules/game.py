"""The rules of Here to Slay, behind the engine's interface."""

from collections import Counter
from collections.abc import Hashable

from ludoteca.games.here_to_slay.rules import components as c
from ludoteca.games.here_to_slay.rules import parties, reactions, refusals  # noqa: F401 (adds its steps)
from ludoteca.games.here_to_slay.rules.script import SCRIPT, actions_for
from ludoteca.games.here_to_slay.rules.state import Party, State
from ludoteca.games.here_to_slay.rules.view import View, view_of
from ludoteca.kit import (
    Chance,
    Option,
    PassOption,
    Pile,
    Referee,
    Result,
    Rules,
    SeatStep,
    Setup,
    includes,
    only,
    push,
    redeal,
)


class HereToSlay(Rules[State, View]):
    id = "here-to-slay"
    version = 2
    players = range(2, 7)
    state_type = State
    # Seconds to answer a reaction window; 0 is no limit.
    options = (Option("timer", (0, 5, 10, 20), 0),)
    vocabulary = (
        *("draw", "redraw", "end", "pass", "skip", "challenge", "destroy", "steal"),
        *("horn +1", "horn -1"),
        *(f"leader {role}" for role in c.CLASSES),
        *(f"{verb} {seat}" for verb in ("pull", "choose") for seat in range(6)),
        *actions_for("play", c.cards_of_type("hero", "magic")),
        *(f"equip {c.IDS[item]} {c.IDS[hero]}" for item in c.ITEMS for hero in c.HEROES),
        *(
            action
            for verb in ("roll", "target", "sacrifice")
            for action in actions_for(verb, c.HEROES)
        ),
        *actions_for("attack", c.MONSTERS),
        *(a for m in c.MODIFIERS for a in reactions.modifier_actions(m, in_challenge=False)),
        *(a for m in c.MODIFIERS for a in reactions.modifier_actions(m, in_challenge=True)),
        *actions_for("show", (*c.MODIFIERS, c.CHALLENGE)),
        *(a for verb in ("discard", "give", "take", "top") for a in actions_for(verb, c.IN_DECK)),
    )
    refuse = staticmethod(refusals.refuse)
    view = staticmethod(view_of)

    def set_up(self, setup: Setup, referee: Referee) -> State:
        seats = range(setup.players)
        state = State(
            parties=[Party() for _ in seats],
            hands=[Pile() for _ in seats],
            deck=Pile.shuffled(c.DECK, referee),
            monster_deck=Pile.shuffled(c.MONSTERS, referee),
            scouted=Pile(),
            steps=[],
            timer_ms=1000 * int(setup.options["timer"]),
        )
        # The last to choose a leader takes the first turn.
        push(state, *(SeatStep("leader", seat) for seat in seats), SeatStep("deal", seats[-1]))
        return state

    def to_move(self, state: State) -> tuple[int, ...]:
        return state.waiting or (state.steps[-1].seat,)

    def actions(self, state: State, seat: int) -> list[str]:
        return reactions.actions(state, seat) if state.waiting else SCRIPT.actions(state)

    def play(self, state: State, seat: int, action: str, referee: Referee) -> None:
        if state.waiting:
            reactions.play_reaction(state, seat, action, referee)
        else:
            SCRIPT.answer(state, action, referee)

    def question(self, state: State, seat: int) -> Hashable | None:
        return state.windows if state.waiting else None

    def pass_option(self, state: State, seat: int) -> PassOption | None:
        if not state.waiting:
            return None
        change = f"{state.turn}.{state.reactions}.{state.roll.number if state.roll else 0}"
        return PassOption("pass", {"change": change, "turn": f"{state.turn}"})

    def deadline(self, state: State) -> int | None:
        return state.left_ms or None

    def advance(self, state: State, ms: int, referee: Referee) -> None:
        state.left_ms -= ms
        if not state.left_ms:
            referee.tell("time-up")
            reactions.close_window(state, referee)

    def conceal(self, state: State, seat: int) -> None:
        for hand in state.hands:
            hand.sort_for(seat)

    def redeal(self, state: State, seat: int, chance: Chance) -> None:
        redeal([state.deck, state.scouted, *state.hands], seat, chance)
        redeal([state.monster_deck], seat, chance)
        # Who else knows a card that this seat has not seen is itself a secret.
        for holder, hand in enumerate(state.hands):
            hand.seen = tuple(seen if includes(seen, seat) else only(holder) for seen in hand.seen)
        # A step remembers cards just obtained; in a sample those are the hand's newest.
        for at, step in enumerate(state.steps):
            if step.among and step.seat != seat:
                cards = (c.NONE,) * len(step.among) + state.hands[step.seat].cards
                state.steps[at] = step._replace(among=cards[-len(step.among) :])

    def result(self, state: State) -> Result | None:
        if not state.ending:
            return None
        if state.ending == "cap":
            return Result("truncated", (), self.scores(state))
        return Result("won", (state.active,), self.scores(state))

    def scores(self, state: State) -> tuple[int, ...]:
        """Return each seat's progress to its nearer win, of 6: 1 a class or 2 a monster."""
        return tuple(max(len(party.classes()), 2 * len(party.slain)) for party in state.parties)

    def count_components(self, state: State) -> Counter[str]:
        cards = [*state.discards, *state.monsters]
        for pile in (state.deck, state.monster_deck, state.scouted, *state.hands):
            cards += pile.cards
        for party in state.parties:
            cards += party.heroes + party.items + party.slain
        cards += [step.source for step in state.steps if step.kind == "spend"]
        cards += [state.played.card] if state.played else []
        return Counter(c.IDS[card] for card in cards if card != c.NONE)
