"""What is still certain of a stack once the rival has taken an unseen card from within it.

No card's place is known any more, but those that remain have kept their order.
"""

from ludoteca.games.rivals_for_catan.state import Memory, State


def recall(state: State, seat: int | None, stack: int) -> Memory:
    kept = (memory for memory in state.memories if (memory.seat, memory.stack) == (seat, stack))
    return next(kept, Memory(seat or 0, stack))


def _store(state: State, memory: Memory) -> None:
    others = [m for m in state.memories if (m.seat, m.stack) != (memory.seat, memory.stack)]
    says_something = len(memory.cards) > memory.gone and state.stacks[memory.stack].cards
    state.memories = tuple(sorted([*others, memory] if says_something else others))


def before_keeping(state: State, searcher: int, stack: int) -> None:
    rival = 1 - searcher
    old, known = recall(state, rival, stack), state.stacks[stack].known_to(rival)
    # Whatever the rival has learned since the last search went in underneath.
    cards = old.cards + tuple([card for card in reversed(known) if card is not None])
    # A last card is no secret to one who knew it.
    _store(state, old._replace(cards=cards if len(known) > 1 else (), gone=old.gone + 1))


def after_looking(state: State, searcher: int, stack: int) -> None:
    _store(state, Memory(searcher, stack))


def after_drawing(state: State, drawer: int, stack: int, card: int) -> None:
    for memory in state.memories:
        if memory.stack != stack:
            continue
        cards, gone = list(memory.cards), memory.gone
        if memory.seat != drawer:
            gone += 1
        elif card in cards:
            cards.remove(card)
        _store(state, memory._replace(cards=tuple(cards), gone=gone))
