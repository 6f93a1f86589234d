"""Each piece opened large."""

from collections.abc import Callable, Iterable, Sequence

from ludoteca.drawing.scene import Sheet
from ludoteca.games.rivals_for_catan import components as c
from ludoteca.games.rivals_for_catan import pieces
from ludoteca.games.rivals_for_catan.cards import ACTIONS, BY_ID
from ludoteca.games.rivals_for_catan.narration import (
    card_in_words,
    card_name,
    goods_in_words,
    recollection,
    resource_of,
    store_name,
    units_of,
)
from ludoteca.games.rivals_for_catan.pieces import Look
from ludoteca.games.rivals_for_catan.principality import would_overflow
from ludoteca.words import Say


def open_piece(glance: Look, piece: str) -> Sheet:
    kind, *which = piece.split()
    return _OPENERS[kind](glance, *which)


def _card(glance: Look, card_id: str, actions: Sequence[str] = (), *more: str) -> Sheet:
    card, say = BY_ID[card_id], glance.say
    rule = "actions" if card.kind in ACTIONS else "sites"
    lines = [*card_in_words(card, say), *more]
    return Sheet(card_name(card_id, say), f"card-{card_id}", lines, rule, actions)


def _listed(cards: Iterable[str], say: Say) -> list[tuple[str, str]]:
    return [(f"card-{card}", card_name(card, say)) for card in cards]


def _in_hand(glance: Look, card: str, _: str) -> Sheet:
    is_burying = pieces.due(glance) in ("shed", "exchange")
    return _card(glance, card, (pieces.burials if is_burying else pieces.uses)(glance, card))


def _on_offer(glance: Look, card: str, copy: str) -> Sheet:
    is_burying = pieces.due(glance) == "purge"
    return _card(
        glance,
        card,
        pieces.burials(glance, card) if is_burying else [pieces.keeping(glance, card, int(copy))],
    )


def _face_up(glance: Look, card: str) -> Sheet:
    left = glance.say("about-face-up", count=glance.view.face_up)
    return _card(glance, card, pieces.uses(glance, card), left)


def _store(glance: Look, seat: str, store: str) -> Sheet:
    say, player, resource = glance.say, glance.view.players[int(seat)], resource_of(store)
    actions: list[str] = []
    if int(seat) == glance.seat:
        touch = pieces.store_touch(glance, store)
        actions = [touch] if touch else pieces.trades(glance, resource)
    if store == "cache":
        return _card(glance, "gold-cache", actions)
    details: dict[str, int | str] = {
        "count": player.stock[store],
        "yield": 1 + (store in player.doubled),
        "number": store[-1],
        "resource": say(f"resource-{resource}"),
    }
    lines = [say("about-region", **details)]
    lines += [say("about-overflow")] * would_overflow(player, store)
    lines += [say("about-sheltered")] * (store in player.sheltered)
    return Sheet(store_name(store, say), store, lines, "storage", actions)


def _new_region(glance: Look, region: str, verb: str) -> Sheet:
    lines = [glance.say(f"resource-{resource_of(region)}").capitalize()]
    return Sheet(store_name(region, glance.say), region, lines, "settlements", [f"{verb} {region}"])


def _site(glance: Look, seat: str, site: str) -> Sheet:
    view, say, is_own = glance.view, glance.say, int(seat) == glance.seat
    touch, card = (
        pieces.site_touch(glance, int(seat), site),
        view.players[int(seat)].sites.get(site),
    )
    actions = [touch] if touch else []
    if not card:
        return Sheet(say("piece-site", site=site), "country", [say("about-site")], "sites", actions)
    if is_own and pieces.due(glance) == "act":
        actions = ["mint"] * (card == "mint") + [f"demolish {site}"] * (view.mode != "intro")
    return _card(glance, card, actions)


def _centre(glance: Look, what: str, seat: int, actions: Sequence[str], more: str = "") -> Sheet:
    """`more` is the next thing to build there."""
    say, lines = glance.say, []
    for thing in filter(None, (what, more)):
        cost = goods_in_words(units_of(c.CENTRE_COSTS[c.CENTRE.index(thing)]), say)
        heading = f"{say(f'centre-{thing}')}: " * (thing == more)
        lines.append(heading + say(f"about-{thing}"))
        if thing == (more or what):
            lines += [
                say("about-cost", goods=cost),
                say("about-left", count=glance.view.supply[thing]),
            ]
    art, rule = (
        "road" if what == "road" else f"{what}-{seat}",
        "cities" if what == "city" else "settlements",
    )
    return Sheet(say(f"centre-{what}"), art, lines, rule, actions if seat == glance.seat else ())


def _town(glance: Look, seat: str, town: str) -> Sheet:
    if glance.view.players[int(seat)].towns[town] == "city":
        return _centre(glance, "city", int(seat), [])
    return _centre(glance, "settlement", int(seat), [f"city {town}"], "city")


def _road(glance: Look, seat: str, side: str) -> Sheet:
    if int(seat) == glance.seat and side in glance.view.players[int(seat)].open_roads:
        return _centre(glance, "settlement", int(seat), pieces.foundings(glance, side))
    return _centre(glance, "road", int(seat), [f"road {side}"] * (side in c.SIDES))


def _supply(glance: Look, what: str) -> Sheet:
    return _centre(glance, what, glance.seat or 0, pieces.centre_actions(glance, what))


def _stack(glance: Look, number: str) -> Sheet:
    say, stack = glance.say, glance.view.stacks[int(number) - 1]
    known = [
        (f"card-{card}", f"{n}. {card_name(card, say)}")
        for n, card in enumerate(stack.cards, 1)
        if card
    ]
    if pieces.due(glance) == "fetch":
        # The buttons must stay in sight, and only the top can be drawn.
        del known[3:]
    return Sheet(
        say("piece-stack", stack=number, deck=say(f"deck-{stack.deck}")),
        f"back-{stack.deck}",
        [say("about-stack", count=len(stack.cards)), *recollection(stack, say)],
        "exchange",
        pieces.stack_actions(glance, int(number)),
        known,
    )


def _discards(glance: Look) -> Sheet:
    say, cards = glance.say, _listed(reversed(glance.view.discards), glance.say)
    art = cards[0][0] if cards else "back-basic"
    return Sheet(say("piece-discards"), art, [say("about-discards")], "actions", (), cards)


def _explained(names: Iterable[str], say: Say) -> list[tuple[str, str]]:
    return [(name, f"{say(name)}: {say(f'does-{name}')}") for name in names]


def _dice(glance: Look) -> Sheet:
    say, faces = glance.say, (f"face-{face}" for face in dict.fromkeys(c.FACES))
    art, lines = f"die-{glance.view.number or 6}", [say("about-dice")]
    return Sheet(say("piece-dice"), art, lines, "event-die", ["roll"], _explained(faces, say))


def _events(glance: Look) -> Sheet:
    view, say = glance.view, glance.say
    drawn = _explained((f"omen-{event}" for event in reversed(view.events_drawn)), say)
    lines = [say("about-events", count=view.events_before_yule)]
    return Sheet(say("piece-events"), "back-events", lines, "events", (), drawn)


def _regions(glance: Look) -> Sheet:
    say = glance.say
    left = [(region, store_name(region, say)) for region in glance.view.regions_left]
    return Sheet(
        say("piece-regions"), "back-regions", [say("about-regions")], "settlements", (), left
    )


def _bank(glance: Look, resource: str) -> Sheet:
    say, player = glance.say, glance.view.players[glance.seat or 0]
    lines = [say("about-bank", count=player.resources[resource], rate=player.rates[resource])]
    is_choosing = pieces.due(glance) in ("save", "tithe")
    actions = [f"choose {resource}"] if is_choosing else pieces.trades(glance, resource)
    return Sheet(say(f"resource-{resource}"), f"chip-{resource}", lines, "trading", actions)


def _token(glance: Look, token: str) -> Sheet:
    say = glance.say
    return Sheet(
        say(f"token-{token}"), f"token-{token}", [say(f"about-token-{token}")], "advantages"
    )


def _hand_of(glance: Look, seat: str) -> Sheet:
    say, player = glance.say, glance.view.players[int(seat)]
    lines = [say("about-hand", count=len(player.backs), limit=player.hand_limit)]
    title = say("piece-hand", seat=say.name(int(seat)))
    return Sheet(title, f"seat-{seat}", lines, "hand", (), _listed(player.known, say))


_OPENERS: dict[str, Callable[..., Sheet]] = {
    "hand": _in_hand,
    "offer": _on_offer,
    "shown": lambda glance, card, _: _card(glance, card),
    "face-up": _face_up,
    "store": _store,
    "new": _new_region,
    "site": _site,
    "town": _town,
    "road": _road,
    "supply": _supply,
    "stack": _stack,
    "discards": _discards,
    "dice": _dice,
    "events": _events,
    "regions": _regions,
    "bank": _bank,
    "token": _token,
    "hand-of": _hand_of,
}
