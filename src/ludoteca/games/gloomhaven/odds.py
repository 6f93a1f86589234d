"""What an attack is likely to do, given the modifier cards that are left."""

from collections import Counter
from functools import lru_cache

from ludoteca.games.gloomhaven.draws import outcome


@lru_cache(maxsize=8192)
def spread(
    pile: tuple[str, ...], value: int, shield: int, edge: int, gentle: bool
) -> tuple[tuple[int, float], ...]:
    """Each damage with its chance. Rolling cards are left out, so with perks it is a guide."""
    cards = [card for card in pile if "rolling" not in card] or ["+0"]
    damages = sorted(max(0, outcome(value, [card], gentle=gentle) - shield) for card in cards)
    # Of all pairs, the nth lowest card is the better in n and the worse in the rest.
    last = len(damages) - 1
    weights = Counter[int]()
    for n, damage in enumerate(damages):
        weights[damage] += 1 if not edge or not last else n if edge > 0 else last - n
    return tuple((damage, weight / weights.total()) for damage, weight in weights.items())


def chance_to_kill(damages: tuple[tuple[int, float], ...], health: int) -> float:
    return sum(chance for damage, chance in damages if damage >= health)
