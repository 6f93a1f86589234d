"""Names, prompts, action labels and the text board."""

from collections.abc import Sequence
from functools import lru_cache

from ludoteca.games.lotr_duel.rules import components as c
from ludoteca.games.lotr_duel.rules.cards import CARD_NUMBERS, CARDS, Card
from ludoteca.games.lotr_duel.rules.view import Laid, Region, View
from ludoteca.games.lotr_duel.text.topics import TOPICS
from ludoteca.kit import Step
from ludoteca.kit.text import Argument, Narrator, Say


def card_of(card_id: str) -> Card:
    """Return the card with this id."""
    return CARDS[CARD_NUMBERS[card_id]]


def skill_names(counts: Sequence[int], say: Say) -> list[str]:
    """Return the name of each skill in these counts, with its number if over one."""
    names = (say(f"skill-{skill}") for skill in c.SKILLS)
    return [f"{name} ×{n}" if n > 1 else name for name, n in zip(names, counts, strict=True) if n]


def describe_effects(effects: Sequence[Step], say: Say) -> list[str]:
    """Return a phrase for each effect."""
    words = []
    for step in effects:
        kind, amount, among = step.kind, step.amount, step.among
        if kind == "race":
            words.append(say(f"race-{c.RACES[among[0]]}"))
        elif kind == "units":
            regions = say.one_of(say(f"region-{c.REGIONS[region]}") for region in among)
            words.append(say("effect-units", count=amount, regions=regions))
        elif kind == "manoeuvre":
            icons = (("kill", among[0]), ("move", amount))
            words += [say(f"effect-{icon}", count=count) for icon, count in icons if count]
        else:
            words.append(say(f"effect-{kind}", count=amount))
    return words


def describe_card(card: Card, say: Say) -> str:
    """Say what a card gives: its skills or its effects."""
    face = card.face
    if face.gives:
        return (say.one_of if face.one_of else say.all_of)(skill_names(face.gives, say))
    return say.all_of(describe_effects(face.effects, say))


@lru_cache(512)
def card_name(card_id: str, say: Say) -> str:
    """Name a card by its colour and what it gives."""
    card = card_of(card_id)
    return say(
        "card-name", colour=say(f"colour-{card.face.colour}"), effect=describe_card(card, say)
    )


def describe_cost(card: Card, say: Say) -> str:
    """Word a card's printed cost in coins and skills."""
    coins = [say("effect-coins", count=card.coins)] if card.coins else []
    return say.all_of(coins + skill_names(card.skills, say))


def describe_landmark(landmark: str, say: Say) -> str:
    """Say where a landmark puts a fortress, and what else it does."""
    number = c.LANDMARK_NUMBERS[landmark]
    fortress = say("effect-fortress", region=say(f"region-{c.REGIONS[number]}"))
    return "; ".join([fortress, *describe_effects(c.LANDMARKS[number].effects, say)])


def coins_for(view: View, seat: int, action: str) -> int:
    """Return the coins that playing a card costs, or that discarding it brings."""
    verb, card = action.split()
    if verb == "discard":
        return min(view.players[seat].discard_value, view.reserve)
    return next(laid.prices[seat] for laid in view.layout if laid.card == card)


class DuelNarrator(Narrator[View]):
    decisions = TOPICS

    def task_name(self, view: View, seat: int) -> str:
        """Return the kind of the pending step, or "" if there is none."""
        return view.pending.kind if view.pending else ""

    def term(self, kind: str, value: int | str, say: Say) -> Argument:
        return card_name(str(value), say) if kind == "card" else super().term(kind, value, say)

    def task(self, view: View, seat: int, say: Say) -> str:
        pending = view.pending
        assert pending
        if pending.kind != "manoeuvre":
            return say(f"do-{pending.kind}", count=pending.amount)
        owed = (("kill", pending.kills), ("move", pending.amount))
        return say.all_of(say(f"do-{icon}", count=count) for icon, count in owed if count)

    def label(self, view: View, seat: int, action: str, say: Say) -> str:
        verb, *words = action.split()
        key = f"action-{verb}"
        if verb in ("play", "discard"):
            return say(key, card=card_name(words[0], say), count=coins_for(view, seat, action))
        if verb == "landmark":
            return say(key, count=view.landmarks[words[0]][seat], name=say(f"landmark-{words[0]}"))
        if verb in ("salvage", "destroy"):
            return say(key, card=card_name(words[0], say))
        if verb == "keep":
            return say(key, name=say(f"token-{words[0]}"), effect=say(f"power-{words[0]}"))
        if verb == "summon":
            return say(key, race=say(f"race-{words[0]}"))
        regions = [say(f"region-{region}") for region in words]
        return say(key, **dict(zip(("region", "region_to"), regions, strict=False)))

    def board(self, view: View, say: Say) -> list[str]:
        lines = [
            say(
                "board-chapter",
                number=view.chapter,
                reserve=view.reserve,
                discards=len(view.discards),
            )
        ]
        lines += [
            f"  {_describe_laid_card(laid, view.mover, say)}" for laid in reversed(view.layout)
        ]
        lines.append(say("board-landmarks", count=view.landmark_stack))
        for landmark, prices in view.landmarks.items():
            cost = say.all_of(skill_names(c.LANDMARKS[c.LANDMARK_NUMBERS[landmark]].skills, say))
            price = say("board-price", cost=cost, count=prices[view.mover])
            lines.append(
                f"  {say(f'landmark-{landmark}')}: {describe_landmark(landmark, say)}. {price}"
            )
        lines.append(say("board-map"))
        lines += [f"  {describe_region(region, view.regions[region], say)}" for region in c.REGIONS]
        lines += [_describe_player(view, seat, say) for seat in range(len(view.players))]
        return lines + _describe_choices(view, say)


def describe_region(name: str, region: Region, say: Say) -> str:
    """Say whose units and fortress are in a region, and what it borders."""
    held = [say("board-units", seat=say.name(s), count=n) for s, n in enumerate(region.units) if n]
    if region.fortress is not None:
        held.append(say("board-fortress", seat=say.name(region.fortress)))
    links = say.all_of(say(f"region-{c.REGIONS[n]}") for n in c.NEIGHBOURS[c.REGIONS.index(name)])
    return say("board-region", region=say(f"region-{name}"), held=say.all_of(held), links=links)


def _describe_laid_card(laid: Laid, mover: int, say: Say) -> str:
    """Return the text board's line for a card in the layout: place, effect, price and chains."""
    place = say("board-free" if laid.uncovered else "board-covered", row=laid.row + 1, x=laid.x)
    if laid.card is None:
        return f"{place} {say('face-down')}"
    card = card_of(laid.card)
    price = say("board-price", cost=describe_cost(card, say), count=laid.prices[mover])
    return " ".join(
        [place, f"{card.id}, {card_name(card.id, say)}.", price, *describe_chains(card, say)]
    )


def describe_chains(card: Card, say: Say) -> list[str]:
    """Say which chain symbol makes a card free, and which it gives, if any."""
    links = (("in", card.chain_in), ("out", card.chain_out))
    return [say(f"about-chain-{end}", chain=say(f"chain-{chain}")) for end, chain in links if chain]


def _describe_player(view: View, seat: int, say: Say) -> str:
    """Return the text board's line for a seat's coins, quest, units, skills and alliances."""
    player = view.players[seat]
    choices = [say.one_of(say(f"skill-{skill}") for skill in c) for c in player.skill_choices]
    return say(
        "board-player",
        seat=say.name(seat),
        coins=player.coins,
        quest=player.quest,
        regions=player.regions,
        supply=player.supply,
        skills=say.all_of(skill_names(list(player.skills.values()), say) + choices),
        races=say.all_of(f"{say(f'race-{race}')} ×{n}" for race, n in player.races.items() if n),
        chains=say.all_of(say(f"chain-{chain}") for chain in player.chains),
        tokens=say.all_of(say(f"token-{token}") for token in player.tokens),
    )


def _describe_choices(view: View, say: Say) -> list[str]:
    """Return a line for each discard or token that the current decision chooses among."""
    if view.pending and view.pending.kind == "salvage-pick":
        return [f"  {card}, {card_name(card, say)}" for card in view.discards if card]
    tokens = view.pending.tokens if view.pending else []
    return [f"  {say(f'token-{token}')}: {say(f'power-{token}')}" for token in tokens]
