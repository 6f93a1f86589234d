"""Action cards, and what stands in the way of building or playing any card."""

from operator import sub

from ludoteca.games.rivals_for_catan.rules import components as c
from ludoteca.games.rivals_for_catan.rules import stores
from ludoteca.games.rivals_for_catan.rules.building import has_discount, sites_for
from ludoteca.games.rivals_for_catan.rules.cards import ACTIONS, CARD, CARDS, IDS
from ludoteca.games.rivals_for_catan.rules.hands import recoverable, show_cards
from ludoteca.games.rivals_for_catan.rules.losses import flammable_sites, strong_unit_sites
from ludoteca.games.rivals_for_catan.rules.principality import Survey
from ludoteca.games.rivals_for_catan.rules.script import SCRIPT, site_actions
from ludoteca.games.rivals_for_catan.rules.state import State
from ludoteca.kit import Referee, SeatStep, push

# Each of these has a moment of its own, and no place among the turn's actions.
TIMED = ("brigitta", "reiner", "scout", "sebastian")
_YIELDS = {"three-field-system": (c.GRAIN,), "mineral-mining": (c.ORE,)}
_THEFTS = ("merchant", "trade-master", "gudrun", "brigands", "voyage-of-plunder")
_DEFENDERS = {"lookout-tower": (1, 2), "heinrich": (3, 4, 5)}
_GOLDSMITH = c.goods_of(c.GOLD, 3)


def meets_requirement(state: State, seat: int, needs: str, land: Survey) -> bool:
    """Return whether a seat has the building, strength lead or lower score that a card needs."""
    if not needs or needs in land.has:
        return True
    if needs == "strength":
        return state.strength_leader() == seat
    building, behind, _ = needs.partition("-or-behind")
    return bool(behind) and (building in land.has or state.points(seat) < state.points(1 - seat))


def obstacle(state: State, seat: int, number: int, land: Survey, have: list[int]) -> str:
    """Return the id of the reason why this card cannot be built or played now, or ""."""
    card = CARDS[number]
    if card.needs and not meets_requirement(state, seat, card.needs, land):
        return "needs"
    if card.kind in ACTIONS:
        return _action_card_obstacle(state, seat, card.name, have)
    if card.kind == "cache":
        return ""
    has = land.has
    if card.unique and (card.name in has or (card.name == "parish-hall" and "town-hall" in has)):
        return "unique"
    if not sites_for(state.realms[seat], land, card):
        return "no-city-site" if card.kind == "red" else "no-site"
    short = 0
    for lacking in map(sub, card.cost, have):
        if lacking > 0:
            short += lacking
    return "cost" if short and short > has_discount(land.has, card) else ""


def _action_card_obstacle(state: State, seat: int, name: str, have: list[int]) -> str:
    """Name what stops a seat from playing an action card, or return "" if nothing does."""
    if name in TIMED:
        return "timing"
    if name == "goldsmith":
        return "" if have[c.GOLD] >= 3 else "gold"
    if name == "merchant-caravan":
        return "" if sum(have) >= 2 else "two-resources"
    return "" if _would_have_effect(state, seat, name) else "no-effect"


def _would_have_effect(state: State, seat: int, name: str) -> bool:
    """Return whether playing the named action card now would change anything."""
    theirs = state.realms[1 - seat]
    if name in _THEFTS:
        return bool(stores.loot(state, _theft_step(state, seat, name)))
    if name in _YIELDS:
        return bool(stores.with_room(state, seat, _YIELDS[name]))
    match name:
        case "archer":
            return bool(strong_unit_sites(theirs))
        case "arsonist":
            return bool(flammable_sites(theirs))
        case "traitor":
            return bool(state.hands[1 - seat].cards)
        case "doctor":
            return bool(_doctor_actions(state, SeatStep(name, seat)))
        case "benjamin":
            regions = state.land(seat).numbered[state.number]
            return any(stores.can_produce(state, seat, region) for region in regions)
        case "guido" | "gustav":
            return bool(recoverable(state, CARD[name]))
    return name == "relocation"


def _theft_step(state: State, seat: int, name: str) -> SeatStep:
    """Return the step in which the action card `name` takes resources from the rival."""
    match name:
        case "merchant":
            return stores.take_step(seat, 2, "haggle")
        case "gudrun":
            return stores.take_step(seat, 2 * state.land(seat).has["pirate-ship"], "haggle", c.GOLD)
        case "brigands":
            return stores.take_step(seat, c.FULL, "raid")
        case "voyage-of-plunder":
            return stores.take_step(seat, 1 + (state.points(1 - seat) > state.points(seat)))
    return stores.take_step(seat, 2)


def discard(state: State, seat: int, card: int, referee: Referee) -> None:
    """Move an action card that is being played from the hand to the discards."""
    state.writable_hand(seat).play(card, referee)
    state.discards += (card,)
    referee.tell("play", seat=seat, card=IDS[card])


def defences(land: Survey) -> list[int]:
    """Return the rolls that stop an Archer, an Arsonist or a Traitor."""
    return [roll for name, rolls in _DEFENDERS.items() if name in land.has for roll in rolls]


def _is_repelled(state: State, defender: int, referee: Referee) -> bool:
    """Roll for the defender's defences, if it has any, and return whether they held."""
    if not (saves := defences(state.land(defender))):
        return False
    roll = referee.below(6) + 1
    referee.tell("repelled" if roll in saves else "breached", seat=defender, number=roll)
    return roll in saves


def play_action(state: State, seat: int, card: int, referee: Referee) -> None:
    """Discard an action card and start its effect, unless it is an attack that is repelled."""
    discard(state, seat, card, referee)
    name, rival = CARDS[card].name, 1 - seat
    if name in ("archer", "arsonist", "traitor") and _is_repelled(state, rival, referee):
        return
    if name == "merchant":
        push(state, SeatStep("give", seat))
    if name in _THEFTS:
        push(state, _theft_step(state, seat, name))
    elif name in _YIELDS:
        push(state, stores.gain_up_to_step(seat, 2, _YIELDS[name]))
    match name:
        case "goldsmith":
            push(state, stores.pay_step(seat, _GOLDSMITH), stores.gain_step(seat, 2))
        case "merchant-caravan":
            push(state, stores.pay_any_step(seat, 2), stores.gain_step(seat, 2))
        case "relocation":
            push(state, SeatStep("relocate", seat))
        case "archer":
            push(state, SeatStep("lose", rival, among=strong_unit_sites(state.realms[rival])))
        case "arsonist":
            push(state, SeatStep("burn", seat, among=flammable_sites(state.realms[rival])))
        case "traitor":
            show_cards(state.writable_hand(rival), seat, referee)
            push(state, SeatStep("betray", seat))
        case "doctor":
            push(state, SeatStep("doctor", seat))
        case "benjamin":
            for region in state.land(seat).numbered[state.number]:
                stores.produce(state, seat, region, 1, referee)
        case "guido" | "gustav":
            push(state, SeatStep("recover", seat, source=card))


def _doctor_actions(state: State, step: SeatStep) -> list[str]:
    """Offer each Bath House that is beside a region with room for a resource."""
    realm = state.realms[step.seat]
    useful = (
        site
        for site in realm.sites_of("bath-house")
        if any(stores.can_produce(state, step.seat, r) for r in realm.regions_beside(site))
    )
    return site_actions("at", useful)


@SCRIPT.decision("doctor", _doctor_actions)
def _apply_doctor(state: State, step: SeatStep, words: list[str], referee: Referee) -> None:
    """Produce one resource in each region beside the chosen Bath House."""
    for region in state.realms[step.seat].regions_beside(c.SITE[words[1]]):
        stores.produce(state, step.seat, region, 1, referee)
