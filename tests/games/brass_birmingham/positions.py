"""Positions laid out by hand. Seat 0 is to move, with two actions."""

import ludoteca
from ludoteca.engine.log import only
from ludoteca.engine.piles import Pile
from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import CARDS
from ludoteca.games.brass_birmingham.rules.map import ROUTE_IDS, SLOT_IDS, SPACE_IDS
from ludoteca.games.brass_birmingham.rules.network import place_link, recompute_networks
from ludoteca.games.brass_birmingham.rules.state import Built
from tests.support import play, rearranged

FLIPPED = "flipped"
WILDS = "wild-location wild-industry"


def mine(tile, cubes=0):
    return _built(0, tile, cubes)


def theirs(tile, cubes=0):
    return _built(1, tile, cubes)


def _built(owner, tile, cubes):
    flipped = cubes == FLIPPED
    return Built(c.TILE_IDS.index(tile), owner, 0 if flipped else cubes, flipped)


def position(
    tiles=None,
    *,
    links="",
    their_links="",
    hand=WILDS,
    next_up="",
    merchants=None,
    era="canal",
    players=2,
    eras="both",
    me=None,
    rival=None,
    **fields,
):
    """`next_up` names tiles to have on top of seat 0's stacks. Other merchants are blank."""

    def arrange(state):
        state.order, state.mover = tuple(range(players)), 0
        state.era, state.round, state.actions_left = c.ERAS.index(era), 2, 2
        for slot, built in (tiles or {}).items():
            state.slots[SLOT_IDS.index(slot)] = built
        owners = dict.fromkeys(links.split(), 0) | dict.fromkeys(their_links.split(), 1)
        assert set(owners) <= set(ROUTE_IDS)
        for route, owner in owners.items():
            place_link(state, ROUTE_IDS.index(route), owner)
        spaces = zip(SPACE_IDS, state.merchants, strict=True)
        state.merchants = tuple(kind and (merchants or {}).get(n, "blank") for n, kind in spaces)
        state.barrels = tuple(kind not in ("", "blank") for kind in state.merchants)
        player, cards = state.players[0], tuple(map(CARDS.index, hand.split()))
        player.hand, player.money = Pile(cards, (only(0),) * len(cards)), 50
        for tile in map(c.TILE_IDS.index, next_up.split()):
            while player.top_tile(c.TILES[tile].industry) != tile:
                player.take_top(c.TILES[tile].industry)
        for target, changes in ((player, me), (state.players[1], rival), (state, fields)):
            for name, value in (changes or {}).items():
                setattr(target, name, value)
        recompute_networks(state)

    return rearranged(ludoteca.start("brass-birmingham", players, 1, eras=eras), arrange)


def act(match, *steps):
    """Take these steps, and pay with the first card that fits."""
    play(match, *steps)
    if "done" in match.actions(match.to_move[0]):
        play(match, "done")
    card = match.actions(match.to_move[0])[0]
    assert card.startswith("card")
    return play(match, card)


def last_action(tiles=None, *, final=False, **settings):
    """Seat 0 passes as the last action of a round, or with `final`, of the era."""
    players = settings.get("players", 2)
    order = (*range(1, players), 0)
    round_ = c.ROUNDS[players] if final else 2
    match = position(tiles, order=order, actions_left=1, round=round_, **settings)
    if final:

        def use_up_the_cards(state):
            state.deck = Pile()
            for player in state.players[1:]:
                player.hand = Pile()
            hand = state.players[0].hand
            hand.cards, hand.seen = hand.cards[:1], hand.seen[:1]

        match = rearranged(match, use_up_the_cards)
    return act(match, "pass")


def look_on(match):
    """Everyone goes on from a scoring."""
    while match.to_move and match.actions(match.to_move[0]) == ["next"]:
        play(match, "next")
    return match


def me(match, seat=0):
    return match.view(seat)["players"][seat]


def tile(match, slot):
    return match.view(0)["slots"].get(slot)


def offered(match, verb):
    actions = match.actions(match.to_move[0])
    return [action.partition(" ")[2] for action in actions if action.split()[0] == verb]
