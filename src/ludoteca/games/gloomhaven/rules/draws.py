"""Drawing modifier cards, with advantage, disadvantage and rolling cards."""

from collections.abc import Callable, Sequence

from ludoteca.games.gloomhaven.rules.components import modifier
from ludoteca.games.gloomhaven.rules.effects import ALL
from ludoteca.games.gloomhaven.rules.state import Deck, State
from ludoteca.kit import Chance

ADVANTAGE, DISADVANTAGE = 1, -1
Cards = tuple[str, ...]


def shuffled(deck: Deck) -> Deck:
    """Return the deck with its drawn cards back in the pile."""
    return Deck(tuple(sorted(deck.pile + deck.drawn)))


def needs_shuffle(deck: Deck) -> bool:
    """Return whether the ×2 or the null card has been drawn from a modifier deck."""
    return "x2" in deck.drawn or "null" in deck.drawn


def draw_modifier(state: State, number: int, chance: Chance) -> str:
    """Draw a card at random from the modifier deck with this number, and return it."""
    deck = state.decks[number] if state.decks[number].pile else shuffled(state.decks[number])
    pile, drawn = deck.pile, deck.drawn
    at = chance.below(len(pile))
    card = pile[at]
    # A bless or a curse goes back to the supply.
    kept = drawn if card in ("bless", "curse") else (*drawn, card)
    state.decks[number] = Deck(pile[:at] + pile[at + 1 :], kept)
    return card


def modified_value(
    value: int, cards: Sequence[str], *, gentle: bool = False, helmet: bool = False
) -> int:
    """Return an attack's value after these cards. `gentle` makes doubles +2 and nulls -2."""
    for card in map(modifier, cards):
        if "double" in card.tags:
            value += 0 if helmet else 2 if gentle else value
        elif "null" in card.tags:
            value -= 2 if gentle else value
        else:
            value += card.value
    return max(0, value)


def advantage_rank(value: int, cards: Sequence[str], *, gentle: bool = False) -> int:
    """Return a card's rank under advantage. A miss is worse even than a card that deals 0."""
    (card,) = map(modifier, cards)
    if "null" in card.tags:
        return -2 if gentle else -ALL
    return (2 if gentle else value) if "double" in card.tags else card.value


def _added_effect(card: str) -> str:
    """Return the part of a modifier card's name that follows its number, such as "stun"."""
    return card.partition(" ")[2]


def draw_for_attack(
    take: Callable[[], str], edge: int, worth: Callable[[Cards], int]
) -> tuple[Cards, Cards]:
    """Draw with `take`, and return the cards drawn and those that count. `edge` is advantage."""
    drawn = [take(), take()] if edge else [take()]
    if not edge and "rolling" not in drawn[0]:
        return (drawn[0],), (drawn[0],)
    while all("rolling" in card for card in drawn):
        drawn.append(take())
    rolling = tuple(card for card in drawn if "rolling" in card)
    final = tuple(card for card in drawn if "rolling" not in card)
    if len(final) == 1:
        return tuple(drawn), final if edge == DISADVANTAGE else rolling + final
    first, second = final
    better, worse = (second, first) if edge == ADVANTAGE else (first, second)
    # An added effect is worth something, but nobody can say how much, so in doubt the first stands.
    gain = worth((better,)) - worth((worse,))
    is_clear = gain >= 0 and _added_effect(worse) in ("", _added_effect(better))
    differs = gain > 0 or _added_effect(better) != _added_effect(worse)
    return final, (second if is_clear and differs else first,)
