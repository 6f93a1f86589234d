"""Playing a hero, item or magic card, for a point or through an effect."""

from collections.abc import Iterable

from ludoteca.games.here_to_slay.rules.components import CARDS, IDS, NONE, NUMBER
from ludoteca.games.here_to_slay.rules.script import ON_DRAWING, SCRIPT, actions_for, without_last
from ludoteca.games.here_to_slay.rules.state import Played, State
from ludoteca.games.here_to_slay.rules.targets import effect_steps
from ludoteca.kit import EVERYONE, Referee, SeatStep, push

# How many other cards it takes to play a magic card.
PRICES = {n: price for n, card in enumerate(CARDS) for kind, price in card.effects if kind == "pay"}


def ways_to_play(state: State, seat: int, cards: Iterable[int]) -> list[str]:
    """List the `play` and `equip` actions that these cards allow the seat."""
    actions, others = [], len(state.hands[seat].cards) - 1
    for card in sorted(set(cards)):
        kind = CARDS[card].type
        if kind == "item":
            actions += [
                f"equip {IDS[card]} {IDS[hero]}"
                for party in state.parties
                for n, hero in enumerate(party.heroes)
                if party.items[n] == NONE
            ]
        elif kind == "hero" or (kind == "magic" and PRICES.get(card, 0) <= others):
            actions.append(f"play {IDS[card]}")
    return actions


def play_card(state: State, seat: int, words: list[str], referee: Referee) -> None:
    """Play or equip a card from the hand. It takes effect after any chance to challenge it."""
    card, party = NUMBER[words[1]], state.parties[seat]
    state.hands[seat].play(card, referee)
    if words[0] == "equip":
        state.played = Played(seat, card, NUMBER[words[2]])
        referee.tell("equip", seat=seat, card=words[1], card_on=words[2])
    else:
        state.played = Played(seat, card)
        referee.tell("play", seat=seat, card=words[1])
    push(state, SeatStep("arrive", seat))
    if not party.has("iron-resolve") and not (words[0] == "equip" and party.has("warworn-owlbear")):
        push(state, SeatStep("ask-challenges", seat, source=card))


@SCRIPT.effect("arrive")
def _resolve_played_card(state: State, step: SeatStep, referee: Referee) -> None:
    """Give effect to the hero, item or magic card just played, unless a challenge stopped it."""
    if not state.played:
        return
    seat, card, wearer = state.played.seat, state.played.card, state.played.wearer
    state.played = None
    if CARDS[card].type == "hero":
        state.parties[seat] = state.parties[seat].with_hero(card)
        # Every play brings a free roll, even of a hero who was rolled for earlier in the turn.
        state.used = tuple(used for used in state.used if used != card)
        push(state, SeatStep("free-roll", seat, source=card))
    elif CARDS[card].type == "item":
        owner = state.owner(wearer)
        state.parties[owner] = state.parties[owner].with_item(wearer, card)
    else:
        if state.parties[seat].has("cloaked-sage"):
            push(state, SeatStep("draw", seat))
        effects = effect_steps(state, seat, card, CARDS[card].effects)
        push(state, *effects, SeatStep("spend", seat, source=card))


@SCRIPT.effect("spend")
def _discard_spent_magic(state: State, step: SeatStep, referee: Referee) -> None:
    state.discards += (step.source,)


def _new_cards(state: State, step: SeatStep, *types: str) -> list[int]:
    """Return the cards just drawn or pulled that are of these types and still in hand."""
    hand = state.hands[step.seat].cards
    return [card for card in step.among if card in hand and CARDS[card].type in types]


def _show_card(state: State, seat: int, card: int, referee: Referee) -> None:
    """Show everyone a card that stays in the seat's hand."""
    hand = state.hands[seat]
    copies = [place for place, held in enumerate(hand.cards) if held == card]
    # A copy that has not been shown before, if there is one: it was just drawn.
    hand.show(
        max(copies, key=lambda place: (hand.seen[place] != EVERYONE, place)), EVERYONE, referee
    )
    referee.tell("show", seat=seat, card=IDS[card])


# Each of these decisions is asked whatever the cards are, since not asking would show them.


def _must_play_actions(state: State, step: SeatStep) -> list[str]:
    """Offer each way to play a held card of the type that the effect wants, or else to skip."""
    wanted = CARDS[step.source].wants
    cards = (card for card in state.hands[step.seat].cards if CARDS[card].type == wanted)
    return ways_to_play(state, step.seat, cards) or ["skip"]


def _may_play_actions(state: State, step: SeatStep) -> list[str]:
    """Offer to play a newly gained card of the type that the effect wants, or to skip."""
    cards = _new_cards(state, step, CARDS[step.source].wants)
    return [*ways_to_play(state, step.seat, cards), "skip"]


@SCRIPT.decision(
    "must-play", _must_play_actions, always_ask=lambda s, step: bool(s.hands[step.seat])
)
@SCRIPT.decision("may-play", _may_play_actions, always_ask=True)
def _play_for_free(state: State, step: SeatStep, words: list[str], referee: Referee) -> None:
    """Play the chosen card without spending an action point, unless the seat skips."""
    if words[0] == "skip":
        return
    below = state.steps[-1]
    if step.among and below.kind == "drawn" and below.among == step.among:
        # The same card cannot also be played through a monster's skill.
        state.steps[-1] = below._replace(among=without_last(below.among, NUMBER[words[1]]))
    if IDS[step.source] == "snowball":
        push(state, SeatStep("draw", step.seat))
    play_card(state, step.seat, words, referee)


def _may_show_actions(state: State, step: SeatStep) -> list[str]:
    """Offer to show a newly drawn card of the type that the effect wants, or to skip."""
    return [*actions_for("show", _new_cards(state, step, CARDS[step.source].wants)), "skip"]


@SCRIPT.decision("may-show", _may_show_actions, always_ask=True)
def _show_and_destroy(state: State, step: SeatStep, words: list[str], referee: Referee) -> None:
    """Show the chosen card and then choose a hero to destroy, unless the seat skips."""
    if words[0] == "show":
        _show_card(state, step.seat, NUMBER[words[1]], referee)
        push(state, SeatStep("aim-destroy", step.seat, source=step.source))


def _drawn_card_actions(state: State, step: SeatStep) -> list[str]:
    """Offer to play or show a card just drawn, as the party's slain monsters allow, or to skip."""
    party = state.parties[step.seat]
    cards = _new_cards(state, step, *(kind for kind, name in ON_DRAWING.items() if party.has(name)))
    shown = actions_for("show", (card for card in cards if CARDS[card].type == "modifier"))
    return [*ways_to_play(state, step.seat, cards), *shown, "skip"]


@SCRIPT.decision("drawn", _drawn_card_actions, always_ask=lambda state, step: bool(step.among))
def _use_drawn_card(state: State, step: SeatStep, words: list[str], referee: Referee) -> None:
    """Play the drawn card, or show it to draw another, and ask again, unless the seat skips."""
    if words[0] == "skip":
        return
    push(state, step._replace(among=without_last(step.among, NUMBER[words[1]])))
    if words[0] == "show":
        _show_card(state, step.seat, NUMBER[words[1]], referee)
        push(state, SeatStep("draw", step.seat))
    else:
        play_card(state, step.seat, words, referee)
