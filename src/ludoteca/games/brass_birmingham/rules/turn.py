"""Choosing an action, and the card that pays for it.

The card comes last. Until then nothing has been shown, so every step can be taken back.
"""

from ludoteca.games.brass_birmingham.rules import building, developing, linking, selling
from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import ANY_CARD, CARDS, WILDS
from ludoteca.games.brass_birmingham.rules.ledger import details_of
from ludoteca.games.brass_birmingham.rules.map import ROUTE_IDS, SLOT_IDS
from ludoteca.games.brass_birmingham.rules.script import SCRIPT
from ludoteca.games.brass_birmingham.rules.state import Player, State
from ludoteca.kit import Referee, Step, only, push

CARD_ACTIONS = tuple(f"card {name}" for name in CARDS)
VOCABULARY = ("loan", "scout", "pass", "done", *CARD_ACTIONS)


def can_borrow(player: Player) -> bool:
    """Return whether a loan would leave the player's income at or above the lowest level."""
    return c.LEVELS[player.space] - c.LOAN_LEVELS >= c.LOWEST_LEVEL


def can_scout(player: Player) -> bool:
    """Return whether the player has enough cards to scout, and no wild card."""
    return len(player.hand.cards) >= c.SCOUT_CARDS and max(player.hand.cards) not in WILDS


def _turn_actions(state: State, step: Step) -> list[str]:
    """Offer every build, link, develop and sale, a loan and scouting if allowed, and a pass."""
    player = state.players[state.mover]
    return [
        *[building.ACTIONS[industry, slot] for industry, slot, _ in building.builds(state)],
        *[linking.ACTIONS[route] for route, _ in linking.links(state)],
        *developing.affordable_develops(state),
        *selling.sell_actions(state),
        *["loan"] * can_borrow(player),
        *["scout"] * can_scout(player),
        "pass",
    ]


@SCRIPT.decision("action", _turn_actions, always_ask=True)
def _begin_action(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Start the action that the mover chose, and queue its remaining steps."""
    verb, state.ledger = words[0], ()
    if verb == "build":
        building.build(state, c.INDUSTRIES.index(words[1]), SLOT_IDS.index(words[2]))
    elif verb == "link":
        linking.link(state, ROUTE_IDS.index(words[1]))
    elif verb == "develop":
        developing.develop(state, words[1])
    elif verb == "sell":
        selling.sell(state, SLOT_IDS.index(words[1]))
    elif verb == "loan":
        player = state.players[state.mover]
        level = c.LEVELS[player.space] - c.LOAN_LEVELS
        player.money, player.space = player.money + c.LOAN, c.TOP_SPACE_OF[level]
        state.note("loan", amount=level)
        push(state, Step("card", ANY_CARD))
    else:
        state.note(verb)
        more = [Step("set-aside", ANY_CARD)] * (c.SCOUT_CARDS - 1 if verb == "scout" else 0)
        push(state, *more, Step("card", ANY_CARD))


def _playable_card_actions(state: State, step: Step) -> list[str]:
    """Offer each card in the mover's hand that fits the action."""
    held, fitting = sorted(set(state.players[state.mover].hand.cards)), step.amount
    return [CARD_ACTIONS[card] for card in held if fitting >> card & 1]


@SCRIPT.decision("set-aside", _playable_card_actions, always_ask=True)
def _set_aside_for_scout(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Set the chosen card aside as one of the extra cards that scouting costs."""
    hand = state.players[state.mover].hand
    hand.pass_to(state.set_aside, hand.cards.index(CARDS.index(words[1])))


@SCRIPT.decision("card", _playable_card_actions, always_ask=True)
def _play_card(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Finish the action: discard its cards, log its ledger, and refill the hand after a turn."""
    seat, card = state.mover, CARDS.index(words[1])
    player, scouting = state.players[seat], state.set_aside.cards
    for line in state.ledger:
        referee.tell(line.event, **details_of(line))
    player.hand.play(card, referee)
    for other in scouting:
        state.set_aside.play(other, referee)
    for played in (*scouting, card):
        referee.tell("card", card=CARDS[played])
        if played not in WILDS:
            player.discards += (played,)
    for wild in WILDS if scouting else ():
        player.hand.add(wild)
    state.actions_left -= 1
    if state.actions_left:
        push(state, Step("action"))
        return
    while len(player.hand.cards) < c.HAND and state.deck.cards:
        state.deck.deal(player.hand, only(seat), referee)
    push(state, Step("next-turn"))
