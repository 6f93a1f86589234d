"""Customs, a game of cards and bluffing. It has the default table and the default bots."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

from ludoteca import kit
from ludoteca.kit.table import DefaultRenderer

GOODS = ("fish", "cheese", "honey", "gem")
WORTH = (1, 2, 3, 5)
DECK = [0] * 12 + [1] * 10 + [2] * 7 + [3] * 5
HAND_SIZE = 3
ROUNDS = 5


@dataclass
class State(kit.AutoClone):
    deck: kit.Pile
    hands: list[kit.Pile]
    # The card at the border, and those that have crossed it.
    crate: kit.Pile
    shipped: kit.Pile
    coins: list[int]
    fine: int
    # What the trader says is in the crate, while the next player decides.
    declared: int | None = None
    turn: int = 0

    @property
    def trader(self) -> int:
        return self.turn % len(self.hands)

    @property
    def officer(self) -> int:
        return (self.turn + 1) % len(self.hands)


@dataclass
class Player:
    coins: int
    hand: kit.Cards


@dataclass
class View:
    round: str
    fine: int
    trader: kit.Seat
    declared: str | None
    crate: kit.Cards
    deck: kit.Stack
    shipped: kit.Stack
    players: list[Player]
    phase: str


class Customs(kit.Rules[State, View]):
    id = "customs"
    players = range(2, 5)
    options = (kit.Option("fine", (1, 2, 3, 5), default=3),)
    vocabulary = ("trust", "inspect", *(f"ship {a} {b}" for a in GOODS for b in GOODS))

    def set_up(self, setup: kit.Setup, referee: kit.Referee) -> State:
        deck, hands = kit.Pile.shuffled(DECK, referee), [kit.Pile() for _ in range(setup.players)]
        for seat, hand in enumerate(hands):
            for _ in range(HAND_SIZE):
                deck.deal(hand, kit.only(seat), referee)
        fine = int(setup.options["fine"])
        return State(deck, hands, kit.Pile(), kit.Pile(), [5] * setup.players, fine)

    def to_move(self, state: State) -> tuple[int, ...]:
        return (state.trader if state.declared is None else state.officer,)

    def actions(self, state: State, seat: int) -> list[str]:
        if state.declared is not None:
            return ["trust", "inspect"]
        held = sorted(set(state.hands[seat].cards))
        return [f"ship {GOODS[card]} {claim}" for card in held for claim in GOODS]

    def play(self, state: State, seat: int, action: str, referee: kit.Referee) -> None:
        if state.declared is None:
            _, card, claim = action.split()
            state.hands[seat].pass_secretly(GOODS.index(card), state.crate, kit.only(seat), referee)
            state.declared = GOODS.index(claim)
            referee.tell("declare", seat=seat, goods=claim)
            return
        trader, worth = state.trader, WORTH[state.declared]
        if action == "trust":
            state.coins[trader] += worth
            referee.tell("trust", seat=seat, seat_trader=trader, coins=worth)
        elif (found := state.crate.show(kit.TOP, kit.EVERYONE, referee)) == state.declared:
            state.coins[trader] += worth + state.fine
            state.coins[seat] -= state.fine
            referee.tell("honest", seat=seat, seat_trader=trader, goods=GOODS[found], coins=worth)
        else:
            state.coins[trader] -= state.fine
            state.coins[seat] += state.fine
            referee.tell("caught", seat=seat, seat_trader=trader, goods=GOODS[found])
        state.crate.pass_to(state.shipped)
        state.deck.deal(state.hands[trader], kit.only(trader), referee)
        state.declared, state.turn = None, state.turn + 1

    def view(self, state: State, seat: int | None) -> View:
        hands = [kit.Cards.of(hand, seat, GOODS) for hand in state.hands]
        return View(
            round=f"{min(ROUNDS, state.turn // len(hands) + 1)}/{ROUNDS}",
            fine=state.fine,
            trader=state.trader,
            declared=None if state.declared is None else GOODS[state.declared],
            crate=kit.Cards.of(state.crate, seat, GOODS),
            deck=kit.Stack.of(state.deck, seat, GOODS),
            shipped=kit.Stack.of(state.shipped, seat, GOODS),
            players=[Player(*each) for each in zip(state.coins, hands, strict=True)],
            phase="ship" if state.declared is None else "check",
        )

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(state.coins)

    def result(self, state: State) -> kit.Result | None:
        if state.turn < ROUNDS * len(state.hands):
            return None
        return kit.best_rank_wins(state.coins, self.scores(state))

    def count_components(self, state: State) -> Counter[str]:
        piles = (state.deck, state.crate, state.shipped, *state.hands)
        return Counter(GOODS[card] for pile in piles for card in pile.cards)


class Table(DefaultRenderer[View]):
    pictures: ClassVar = {"cheese": "🧀", "honey": "🍯", "gem": "💎"}
    # A trader may declare anything, so the second word never comes from the hand.
    touches: ClassVar = {"ship": "hand list"}


RULES = Customs()
DEFINITION = kit.GameDefinition(rules=RULES, renderer=Table(RULES))
