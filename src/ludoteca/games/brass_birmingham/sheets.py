"""Each piece opened large."""

from ludoteca.drawing.scene import Sheet
from ludoteca.games.brass_birmingham import components as c
from ludoteca.games.brass_birmingham import narration
from ludoteca.games.brass_birmingham.cards import CARDS, deck_for
from ludoteca.games.brass_birmingham.choices import Look, viewer
from ludoteca.games.brass_birmingham.faces import TILE_OF, slot_symbol
from ludoteca.games.brass_birmingham.midlands import (
    LOCATIONS,
    MERCHANTS,
    ROUTE_IDS,
    ROUTES,
    SLOT_IDS,
    SLOTS,
    SLOTS_IN,
)
from ludoteca.games.brass_birmingham.narration import location_name, place_name, tile_in_full
from ludoteca.games.brass_birmingham.overlays import connected_to

_RULES = {"link": "links", "pass": "turn"}


def open_piece(glance: Look, piece: str) -> Sheet:
    kind, *which = piece.split()
    return _OPENERS[kind](glance, which)


def _slot_actions(glance: Look, slot: str) -> list[str]:
    """What touching this slot could mean now."""
    view, takes = glance.view, SLOTS[SLOT_IDS.index(slot)].takes
    built = view.slots.get(slot)
    industry = TILE_OF[built.tile].industry if built else -1
    if view.task == "shortfall":
        return [f"remove {slot}"]
    if view.task in ("coal", "iron", "beer", "rail-beer"):
        resource = view.task.removeprefix("rail-")
        return [f"{resource} {slot}"] * any(c.RESOURCES.get(n) == resource for n in takes)
    if not built:
        return [f"build {c.INDUSTRIES[n]} {slot}" for n in takes]
    overbuild = f"build {c.INDUSTRIES[industry]} {slot}"
    if industry in c.GOODS and built.owner == glance.seat and not built.flipped:
        return [f"sell {slot}", *[overbuild] * (overbuild in glance.actions)]
    return [overbuild]


def _slot(glance: Look, which: list[str]) -> Sheet:
    view, say, slot = glance.view, glance.say, SLOTS[SLOT_IDS.index(which[0])]
    actions, title = _slot_actions(glance, slot.id), place_name(slot.id, say)
    if built := view.slots.get(slot.id):
        lines = [narration.slot_in_words(view, slot, say), tile_in_full(TILE_OF[built.tile], say)]
        art = f"{'flipped' if built.flipped else 'tile'}-{built.tile}"
        return Sheet(title, art, lines, "flipping", actions)
    used = view.players[viewer(glance)].used
    tops = (c.STACKS[industry][used[c.INDUSTRIES[industry]]] for industry in slot.takes)
    tiles = [tile_in_full(c.TILES[top], say) for top in tops if top != c.NO_TILE]
    lines = [narration.slot_in_words(view, slot, say), *tiles]
    return Sheet(title, slot_symbol(slot.takes), lines, "build", actions)


def _route(glance: Look, which: list[str]) -> Sheet:
    view, say, route = glance.view, glance.say, ROUTES[ROUTE_IDS.index(which[0])]
    lines = [
        narration.route_in_words(view, route.id, say),
        say("about-route-eras-" + "-".join(c.ERAS[era] for era in route.eras)),
        *[say("about-three-ends")] * (len(route.ends) > 2),
    ]
    title = narration.route_name(route.id, say)
    return Sheet(title, f"era-{view.era}", lines, "links", [f"link {route.id}"])


def _bonus(glance: Look, location: str) -> list[str]:
    merchant = MERCHANTS[location]
    bonus = glance.say(f"about-bonus-{merchant.bonus}", amount=merchant.amount)
    return [bonus, glance.say("about-merchant")]


def _space(glance: Look, which: list[str]) -> Sheet:
    view, say, (space,) = glance.view, glance.say, which
    merchant, location = view.merchants.get(space), space.partition("-")[0]
    lines = [narration.space_in_words(view, space, say), *_bonus(glance, location)]
    verb = {"merchant": "to", "beer": "beer", "rail-beer": "beer"}.get(view.task)
    art = f"merchant-{merchant.buys if merchant else 'closed'}"
    return Sheet(place_name(space, say), art, lines, "merchants", [f"{verb} {space}"] * bool(verb))


def _town(glance: Look, which: list[str]) -> Sheet:
    view, say, (location,) = glance.view, glance.say, which
    others = [location_name(n, say) for n in connected_to(view, location) if n != location]
    owners = [say.name(seat) for seat, p in enumerate(view.players) if location in p.network]
    lines = [
        say("about-connected", names=say.all_of(others), count=len(others)),
        say("about-in-network", names=say.all_of(owners), count=len(owners)),
        *(_bonus(glance, location) if location in MERCHANTS else []),
    ]
    art = "link-point" if location in MERCHANTS else "brewery" if "farm" in location else ""
    return Sheet(location_name(location, say), art or f"card-{location}", lines, "connected")


def _card(glance: Look, which: list[str]) -> Sheet:
    say, name = glance.say, which[0]
    kind = "town" if name in LOCATIONS else name if name.startswith("wild") else "industry"
    builds = [action for action, offer in glance.view.offers.items() if name in offer.cards]
    is_paying = glance.view.task in ("card", "set-aside")
    lines = [say(f"about-card-{kind}"), say("about-any-card")]
    actions = [f"card {name}"] if is_paying else builds[:8]
    return Sheet(narration.card_name(name, say), f"card-{name}", lines, "cards", actions)


def _candidates(glance: Look, verb: str) -> list[str]:
    """For an action that is not on offer: the tries whose refusals best say why."""
    view, seat = glance.view, viewer(glance)
    network = {LOCATIONS.index(name) for name in view.players[seat].network}
    if verb == "build":
        towns = [LOCATIONS.index(card) for card in view.hand if card in LOCATIONS] or [*network, 0]
        slots = [SLOTS[slot] for town in towns for slot in SLOTS_IN[town]]
        free = [slot for slot in slots if slot.id not in view.slots] or slots
        return [f"build {c.INDUSTRIES[slot.takes[0]]} {slot.id}" for slot in free[:3]]
    if verb == "link":
        era = c.ERAS.index(view.era)
        free_routes = [r for r in ROUTES if era in r.eras and r.id not in view.links] or ROUTES
        near = [route for route in free_routes if network & set(route.ends)] or free_routes
        return [f"link {route.id}" for route in near[:3]]
    if verb == "sell":
        own = [(slot, built) for slot, built in view.slots.items() if built.owner == seat]
        return [f"sell {slot}" for slot, built in own if not built.flipped and not built.cubes]
    return [f"develop {name}" for name in c.INDUSTRIES] if verb == "develop" else [verb]


def _action(glance: Look, which: list[str]) -> Sheet:
    say, (verb,) = glance.say, which
    actions = [a for a in glance.actions if a.startswith(verb)] or _candidates(glance, verb)
    lines = [say(f"about-{verb}"), *[say("about-nothing-to-sell")] * (not actions)]
    name = say(f"action-{verb}")
    return Sheet(name, f"action-{verb}", lines, _RULES.get(verb, verb), actions)


def _lens(glance: Look, which: list[str]) -> Sheet:
    say, (lens,) = glance.say, which
    rule, art = ("scoring", "vp") if lens == "score" else (lens, "action-link")
    return Sheet(say(f"lens-{lens}"), art, [say(f"caption-{lens}")], rule)


def _stack(glance: Look, which: list[str]) -> Sheet:
    say, seat, name = glance.say, int(which[0]), which[1]
    industry, used = c.INDUSTRIES.index(name), glance.view.players[seat].used[name]
    left = c.STACKS[industry][used:-1]
    lines = [f"{left.count(n)} × {tile_in_full(c.TILES[n], say)}" for n in dict.fromkeys(left)]
    art = f"tile-{c.TILE_IDS[left[0]]}" if left else name
    title = say(f"industry-{name}")
    return Sheet(title, art, lines or [say("stack-empty")], "develop", [f"develop {name}"])


def _player(glance: Look, which: list[str]) -> Sheet:
    say, seat = glance.say, int(which[0])
    player = glance.view.players[seat]
    spaces = c.TOP_SPACE_OF[player.income] + 1 - player.space
    cards = [narration.card_name(card, say) for card in player.discards]
    lines = [
        say("about-score", count=player.vp, links=player.links_now, tiles=player.tiles_now),
        say("about-income", amount=player.income, number=player.space),
        *[say("about-next-level", count=spaces)] * (player.income < c.LEVELS[-1]),
        say("about-holdings", count=player.cards, links=player.link_tiles),
        *(say("about-wild", card=narration.card_name(wild, say)) for wild in player.wilds),
        say("about-discards", names=say.all_of(cards)),
    ]
    stacks = (c.STACKS[n][player.used[name] :] for n, name in enumerate(c.INDUSTRIES))
    tops = [
        (f"tile-{c.TILE_IDS[top]}", say("tiles-left", count=len(rest)))
        for top, *rest in stacks
        if top != c.NO_TILE
    ]
    return Sheet(say.name(seat), f"seat-{seat}", lines, "round", contents=tops)


def _market(glance: Look, which: list[str]) -> Sheet:
    view, say, (name,) = glance.view, glance.say, which
    industry, cubes = c.INDUSTRIES.index(name), {"coal": view.coal, "iron": view.iron}[name]
    lines = [narration.market_in_words(industry, cubes, say), say(f"about-market-{name}")]
    return Sheet(say(f"market-{name}"), f"cube-{name}", lines, "markets")


def _era(glance: Look, which: list[str]) -> Sheet:
    view, say = glance.view, glance.say
    lines = [say("round", number=view.round, count=view.rounds), say(f"about-era-{view.era}")]
    return Sheet(say(f"era-{view.era}"), f"era-{view.era}", lines, "eras")


def _deck(glance: Look, which: list[str]) -> Sheet:
    view, say = glance.view, glance.say
    unseen = [CARDS[card] for card in deck_for(len(view.players))]
    for card in (*view.hand, *view.set_aside, *(n for p in view.players for n in p.discards)):
        if card in unseen:
            unseen.remove(card)
    contents = [
        (f"card-{card}", f"{unseen.count(card)} × {narration.card_name(card, say)}")
        for card in dict.fromkeys(unseen)
    ]
    return Sheet(
        say("deck", count=view.deck), "card-back", [say("about-deck")], "cards", (), contents
    )


_OPENERS = {
    "slot": _slot,
    "route": _route,
    "space": _space,
    "town": _town,
    "card": _card,
    "action": _action,
    "lens": _lens,
    "stack": _stack,
    "player": _player,
    "market": _market,
    "price": _market,
    "era": _era,
    "deck": _deck,
}
