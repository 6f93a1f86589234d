"""Cards between hands and stacks: first hands, replenishing, exchanging and searching."""

from functools import cache

from ludoteca.games.rivals_for_catan.rules import components as c
from ludoteca.games.rivals_for_catan.rules import memory
from ludoteca.games.rivals_for_catan.rules.cards import CARD, CARDS, IDS
from ludoteca.games.rivals_for_catan.rules.script import SCRIPT, card_actions
from ludoteca.games.rivals_for_catan.rules.state import State
from ludoteca.games.rivals_for_catan.rules.stores import pay_any_step
from ludoteca.kit import Pile, Referee, SeatStep, only, push

BOTH = only(0) | only(1)
DRAW, SEARCH, UNDER = (
    tuple(f"{verb} {n}" for n in range(1, 7)) for verb in ("draw", "search", "under")
)


def home_stacks(mode: str, card: int) -> tuple[int, ...]:
    """Return the draw stacks that have this card's back."""
    return tuple(n for n, deck in enumerate(c.MODES[mode].stacks) if deck == CARDS[card].deck)


@cache
def bury_actions(mode: str, card: int) -> tuple[str, ...]:
    """Return the actions that put a card under each stack where it belongs."""
    return tuple(f"bury {IDS[card]} {n + 1}" for n in home_stacks(mode, card))


def bury_top_card(stack: Pile) -> None:
    """Move a stack's top card to its bottom."""
    stack.cards = stack.cards[-1:] + stack.cards[:-1]
    stack.seen = stack.seen[-1:] + stack.seen[:-1]


def show_cards(pile: Pile, seat: int, referee: Referee) -> None:
    """Let one seat see every card of a pile, and list them in its log."""
    mask = only(seat)
    seen = tuple([knowers | mask for knowers in pile.seen])
    referee.revealed |= seen != pile.seen
    pile.seen = seen
    referee.tell("saw", mask, cards=",".join([IDS[card] for card in reversed(pile.cards)]))


def _stack_actions(state: State, verbs: tuple[str, ...]) -> list[str]:
    """Return the action from `verbs`, which has one for each stack, for each stack with cards."""
    return [verbs[n] for n, stack in enumerate(state.stacks) if stack.cards]


def _draw_card(state: State, seat: int, stack: int, referee: Referee) -> None:
    """Move a stack's top card to a seat's hand."""
    card = state.writable_stack(stack).deal(state.writable_hand(seat), only(seat), referee)
    memory.record_draw(state, seat, stack, card)
    referee.tell("draw", seat=seat, stack=stack + 1)
    referee.tell("got", only(seat), card=IDS[card])


def _first_hand_actions(state: State, step: SeatStep) -> list[str]:
    """Return a draw or search action for each untouched basic stack."""
    decks, verbs = c.MODES[state.mode].stacks, DRAW if state.mode == "intro" else SEARCH
    sizes = [len(stack) for stack, deck in zip(state.stacks, decks, strict=True) if not deck]
    return [verbs[n] for n, size in enumerate(sizes) if size == max(sizes)]


@SCRIPT.decision("first-hand", _first_hand_actions)
def _take_first_hand(state: State, step: SeatStep, words: list[str], referee: Referee) -> None:
    """Draw the starting hand from the chosen stack, or start searching it for one."""
    stack = int(words[1]) - 1
    if words[0] == "search":
        push(state, SeatStep("look", step.seat, c.HAND, target=stack))
        return
    for _ in range(c.HAND):
        _draw_card(state, step.seat, stack, referee)


@SCRIPT.effect("look")
def _search_stack(state: State, step: SeatStep, referee: Referee) -> None:
    """Show the seat a whole stack, and ask which cards it keeps."""
    referee.tell("search", seat=step.seat, stack=step.target + 1, count=step.amount)
    show_cards(state.writable_stack(step.target), step.seat, referee)
    memory.forget_stack(state, step.seat, step.target)
    push(state, SeatStep("keep", step.seat, step.amount, target=step.target))


def _keep_actions(state: State, step: SeatStep) -> list[str]:
    """Return the `keep` actions: unnumbered for a card's lowest copy, numbered for the others."""
    cards = state.stacks[step.target].cards
    higher = [(card, n) for card in sorted(set(cards)) for n in range(1, cards.count(card))]
    return card_actions("keep", cards) + [f"keep {IDS[card]} {n}" for card, n in higher]


@SCRIPT.decision("keep", _keep_actions, always_ask=True)
def _keep_card(state: State, step: SeatStep, words: list[str], referee: Referee) -> None:
    """Move the chosen card from the searched stack to the hand, and ask again if more are due."""
    seat, stack = step.seat, state.writable_stack(step.target)
    memory.before_keeping(state, seat, step.target)
    copies = [at for at, card in enumerate(stack.cards) if card == CARD[words[1]]]
    if len(stack) > 1:
        stack.seen = (only(seat),) * len(stack)
    stack.pass_to(state.writable_hand(seat), copies[-int(words[2]) if words[2:] else 0])
    referee.tell("got", only(seat), card=words[1])
    if step.amount > 1:
        push(state, step._replace(amount=step.amount - 1))


@SCRIPT.effect("replenish")
def _replenish_hand(state: State, step: SeatStep, referee: Referee) -> None:
    """Ask the seat to discard or draw to its hand limit, and then offer an exchange."""
    held = len(state.hands[step.seat].cards)
    short = state.hand_limit(step.seat) - held
    if short < 0:
        push(state, SeatStep("shed", step.seat, -short), step)
    elif short and _stack_actions(state, DRAW):
        push(state, SeatStep("draw", step.seat, short), step)
    elif held:
        push(state, SeatStep("exchange", step.seat))


def _fetch_actions(state: State, step: SeatStep) -> list[str]:
    """Offer each stack to draw an exchanged card from, or to search if the seat can pay."""
    can_pay = sum(state.holdings(step.seat)) >= state.land(step.seat).search_price
    return _stack_actions(state, DRAW) + (_stack_actions(state, SEARCH) if can_pay else [])


@SCRIPT.decision("draw", lambda state, step: _stack_actions(state, DRAW))
@SCRIPT.decision("fetch", _fetch_actions, always_ask=True)
@SCRIPT.decision("library", lambda state, step: [*_stack_actions(state, SEARCH), "done"])
def _draw_or_search(state: State, step: SeatStep, words: list[str], referee: Referee) -> None:
    """Draw from the chosen stack, or pay any price and search it, unless the seat is done."""
    seat = step.seat
    if words[0] == "draw":
        _draw_card(state, seat, int(words[1]) - 1, referee)
    elif words[0] == "search":
        price = state.land(seat).search_price if step.kind == "fetch" else 0
        push(state, pay_any_step(seat, price), SeatStep("look", seat, target=int(words[1]) - 1))


def _hand_owner(step: SeatStep) -> int:
    """Return the seat from whose hand this step buries a card."""
    return 1 - step.seat if step.kind == "purge" else step.seat


def _bury_choices(state: State, step: SeatStep) -> list[str]:
    """Offer each card of the hand with each stack it may go under, or to skip an exchange."""
    offers = ["done"] if step.kind == "exchange" else []
    for card in sorted(set(state.hands[_hand_owner(step)].cards)):
        offers += bury_actions(state.mode, card)
    return offers


@SCRIPT.decision("shed", _bury_choices, always_ask=True)
@SCRIPT.decision("exchange", _bury_choices, always_ask=True)
@SCRIPT.decision("purge", _bury_choices, always_ask=True)
def _bury_card(state: State, step: SeatStep, words: list[str], referee: Referee) -> None:
    """Put the chosen card from a hand under the chosen stack, unless the seat is done."""
    if words[0] == "done":
        return
    hand, stack = state.writable_hand(_hand_owner(step)), state.writable_stack(int(words[2]) - 1)
    audience = BOTH if step.kind == "purge" else only(step.seat)
    # Everyone sees its back, so what is known of the cards with other backs still holds.
    alike, deck = Pile(), CARDS[CARD[words[1]]].deck
    for at in reversed(range(len(hand))):
        if CARDS[hand.cards[at]].deck == deck:
            hand.pass_to(alike, at)
    alike.pass_secretly(CARD[words[1]], stack, audience, referee)
    hand.cards, hand.seen = hand.cards + alike.cards[::-1], hand.seen + alike.seen[::-1]
    bury_top_card(stack)
    referee.tell("purge" if step.kind == "purge" else "bury", seat=step.seat, stack=int(words[2]))
    referee.tell("buried", audience, card=words[1])
    if step.kind == "exchange":
        push(state, SeatStep("fetch", step.seat))
    elif step.kind == "purge" and step.amount > 1 and hand.cards:
        push(state, step._replace(amount=step.amount - 1))


def _traitor_actions(state: State, step: SeatStep) -> list[str]:
    """Offer each card in the rival's hand to take with the Traitor, or none."""
    return [*card_actions("keep", state.hands[1 - step.seat].cards), "done"]


@SCRIPT.decision("betray", _traitor_actions, always_ask=True)
def _steal_card(state: State, step: SeatStep, words: list[str], referee: Referee) -> None:
    """Take the chosen card from the rival's hand, unless the seat declines."""
    if words[0] == "keep":
        state.writable_hand(1 - step.seat).pass_secretly(
            CARD[words[1]], state.writable_hand(step.seat), BOTH, referee
        )
        referee.tell("steal", seat=step.seat)
        referee.tell("stolen", BOTH, card=words[1])


def recoverable(state: State, played: int) -> list[int]:
    """Return the discards that the card just `played` may take back."""
    return [n for n in state.discards if n != played and f"fetched-{IDS[n]}" not in state.used]


@SCRIPT.decision(
    "recover", lambda state, step: card_actions("keep", recoverable(state, step.source))
)
def _take_from_discards(state: State, step: SeatStep, words: list[str], referee: Referee) -> None:
    """Move the chosen card from the discard pile to the seat's hand."""
    at = state.discards.index(CARD[words[1]])
    state.writable_hand(step.seat).add(state.discards[at])
    state.discards = state.discards[:at] + state.discards[at + 1 :]
    # These two are fetched once a turn each, or they could fetch each other for ever.
    state.used += (f"fetched-{words[1]}",) * (words[1] in ("guido", "gustav"))
    referee.tell("recover", seat=step.seat, card=words[1])
