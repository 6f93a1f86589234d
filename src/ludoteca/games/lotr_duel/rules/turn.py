"""Taking a card or a landmark, and the passing of turns and chapters."""

from ludoteca.games.lotr_duel.rules import components as c
from ludoteca.games.lotr_duel.rules import prices
from ludoteca.games.lotr_duel.rules.cards import CARD_NUMBERS, CARDS, GREY_CARDS
from ludoteca.games.lotr_duel.rules.script import SCRIPT, add_bonus, collect, pay, win
from ludoteca.games.lotr_duel.rules.state import State
from ludoteca.kit import EVERYONE, TOP, Pile, Referee, Step, only, push

PLAY = [f"play {card.id}" for card in CARDS]
DISCARD = [f"discard {card.id}" for card in CARDS]
SALVAGE = [f"salvage {card.id}" for card in CARDS]
DESTROY = {number: f"destroy {CARDS[number].id}" for number in GREY_CARDS}
LANDMARK = [f"landmark {landmark.id}" for landmark in c.LANDMARKS]
VOCABULARY = (*PLAY, *DISCARD, *LANDMARK, *SALVAGE, *DESTROY.values(), "again", "decline")

_TURN, _END_TURN = Step("turn"), Step("end-turn")
# What lasting tokens add when their owner plays a card of a colour.
_TRIGGERS = {
    "yellow": ((c.YELLOW_QUEST, Step("quest")), (c.YELLOW_AGAIN, Step("again"))),
    "green": ((c.GREEN_MOVES, c.manoeuvres(2)),),
    "blue": ((c.BLUE_UNIT, Step("units", 1, c.ANYWHERE)),),
}


def _turn_actions(state: State, step: Step) -> list[str]:
    """Offer to discard each uncovered card, and each card or landmark that the mover can afford."""
    side = state.sides[state.mover]
    means, coins = prices.means_of(side), side.coins
    actions = []
    for slot in state.uncovered:
        card = state.layout.cards[slot]
        if prices.card_price(means, card) <= coins:
            actions.append(PLAY[card])
        actions.append(DISCARD[card])
    extra = prices.surcharge(state, state.mover)
    for number in state.on_offer:
        if prices.landmark_price(means, number, extra) <= coins:
            actions.append(LANDMARK[number])
    return actions


@SCRIPT.decision("turn", _turn_actions, always_ask=True)
def _take_card_or_landmark(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Play or discard the chosen card, or take the chosen landmark, and queue the turn's end."""
    push(state, _END_TURN)
    state.last, state.last_slot, state.last_regions = " ".join(words), -1, ()
    if words[0] == "landmark":
        _take_landmark(state, c.LANDMARK_NUMBERS[words[1]], referee)
        return
    state.last_slot = state.layout.cards.index(CARD_NUMBERS[words[1]])
    number = state.layout.take_leaving_gap(state.last_slot, referee)
    state.uncover(c.LAYOUTS[state.chapter][state.last_slot].covers)
    me = state.mover
    if words[0] == "discard":
        state.discards.add(number)
        referee.tell(
            "discard", seat=me, card=words[1], count=collect(state, prices.discard_value(state, me))
        )
        return
    means = prices.means_of(state.sides[me])
    price, chained = prices.card_price(means, number), CARDS[number].chain_in in means.chains
    pay(state, me, price)
    referee.tell("chain" if chained else "play", seat=me, card=words[1], count=price)
    if chained and c.CHAIN_COINS in state.sides[me].tokens:
        push(state, Step("coins", 3))
    _put_into_play(state, number)


def _put_into_play(state: State, number: int) -> None:
    """Give the mover a card, and queue its effects and those of tokens that they already hold."""
    side, face = state.sides[state.mover], CARDS[number].face
    side.cards += (number,)
    effects, tokens = face.effects, side.tokens
    if face.colour == "red":
        regions = c.ANYWHERE if c.RED_ANYWHERE in tokens else effects[0].among
        effects = (Step("units", effects[0].amount + (c.RED_EXTRA in tokens), regions),)
    triggered = [step for token, step in _TRIGGERS.get(face.colour, ()) if token in tokens]
    push(state, *effects, *triggered)


def _take_landmark(state: State, number: int, referee: Referee) -> None:
    """Pay for a landmark, and queue its fortress and its effects."""
    me, landmark = state.mover, c.LANDMARKS[number]
    side = state.sides[me]
    price = prices.landmark_price(prices.means_of(side), number, prices.surcharge(state, me))
    pay(state, me, price)
    state.on_offer = tuple(other for other in state.on_offer if other != number)
    side.landmarks += (number,)
    referee.tell("landmark", seat=me, landmark=landmark.id, count=price)
    if c.LANDMARK_AGAIN in side.tokens:
        push(state, Step("again"))
    push(state, Step("fortress", among=(number,)), *landmark.effects)


@SCRIPT.effect("coins")
def _gain_coins(state: State, step: Step, referee: Referee) -> None:
    referee.tell("coins", seat=state.mover, count=collect(state, step.amount))


@SCRIPT.effect("quest")
def _advance_quest(state: State, step: Step, referee: Referee) -> None:
    """Move the mover along the quest track, then win at its end or queue the bonuses passed."""
    side = state.sides[state.mover]
    before, side.quest = side.quest, min(side.quest + step.amount, c.QUEST_LENGTH)
    referee.tell("quest", seat=state.mover, count=side.quest - before, total=side.quest)
    if side.quest == c.QUEST_LENGTH:
        win(state, "quest", referee)
    else:
        push(state, *(bonus for at, bonus in c.QUEST_BONUSES.items() if before < at <= side.quest))


@SCRIPT.effect("again")
def _grant_extra_turn(state: State, step: Step, referee: Referee) -> None:
    if not state.again:
        state.again = True
        referee.tell("again", seat=state.mover)


def _again_actions(state: State, step: Step) -> list[str]:
    """Offer `again`, unless another turn is due anyway or the game is about to end."""
    is_due = state.again or Step("again") in state.steps
    is_over = state.chapter == c.LAST_CHAPTER and not state.uncovered
    return [] if is_due or is_over else ["again"]


add_bonus(
    "again", _again_actions, lambda state, step, _, referee: _grant_extra_turn(state, step, referee)
)


@SCRIPT.effect("salvage")
def _look_through_discards(state: State, step: Step, referee: Referee) -> None:
    """Show the mover the discarded cards, and ask which to play."""
    for index in range(len(state.discards)):
        state.discards.show(index, only(state.mover), referee)
    push(state, Step("salvage-pick"))


@SCRIPT.decision(
    "salvage-pick", lambda state, _: [SALVAGE[n] for n in sorted(state.discards.cards)]
)
def _play_from_discards(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Play the chosen discarded card for free."""
    number = state.discards.take(state.discards.cards.index(CARD_NUMBERS[words[1]]), referee)
    referee.tell("salvage", seat=state.mover, card=words[1])
    _put_into_play(state, number)


def _destroy_actions(state: State, step: Step) -> list[str]:
    """Offer each of the enemy's grey cards to destroy."""
    return [DESTROY[card] for card in state.sides[1 - state.mover].cards if card in DESTROY]


@SCRIPT.decision("destroy", _destroy_actions)
def _destroy_grey_card(state: State, step: Step, words: list[str], referee: Referee) -> None:
    """Move the chosen grey card from the enemy's play area to the discards."""
    enemy, number = state.sides[1 - state.mover], CARD_NUMBERS[words[1]]
    enemy.cards = tuple(card for card in enemy.cards if card != number)
    state.discards.add(number)
    referee.tell("destroy", seat=1 - state.mover, card=words[1])


@SCRIPT.effect("end-turn")
def _end_turn(state: State, step: Step, referee: Referee) -> None:
    """Turn up uncovered cards, or end the chapter or the game, and start the next turn."""
    if state.uncovered:
        for slot in state.uncovered:
            state.layout.show(slot, EVERYONE, referee)
    elif state.chapter < c.LAST_CHAPTER:
        begin_chapter(state, referee)
    else:
        state.ending = "count"
        referee.tell("count", first=state.presence(0), second=state.presence(1))
        return
    if not state.again:
        state.mover = 1 - state.mover
    state.again = False
    push(state, _TURN)


def begin_chapter(state: State, referee: Referee) -> None:
    """Deal the next chapter's cards into the layout, and refill the landmarks on offer."""
    state.chapter += 1
    state.last_slot = -1
    referee.tell("chapter", number=state.chapter)
    deck = [number for number, card in enumerate(CARDS) if card.chapter == state.chapter]
    state.layout, slots = Pile.shuffled(deck, referee), c.LAYOUTS[state.chapter]
    while len(state.layout) > len(slots):
        state.layout.pass_to(state.discards)
    state.uncover(range(len(slots)))
    for number, slot in enumerate(slots):
        if slot.face_up:
            state.layout.show(number, EVERYONE, referee)
    while len(state.on_offer) < c.LANDMARKS_ON_OFFER and state.landmark_stack:
        state.on_offer += (state.landmark_stack.take(TOP, referee),)
