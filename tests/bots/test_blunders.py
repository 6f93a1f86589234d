"""Positions in which `hard` was once seen to blunder."""

import pytest

import ludoteca
from tests.games.gloomhaven.positions import Room
from tests.games.here_to_slay import positions as slay
from tests.games.tobago import positions as tobago
from tests.support import play, state_of


def choices(match, effort=0.02):
    return {ludoteca.bot("hard", n, effort).choose(match, match.to_move[0]) for n in range(5)}


@pytest.mark.parametrize(
    ("hero", "hand", "rival"),
    [
        ("spooky", "", slay.seat(hand="peanut")),
        ("smooth-mimimeow", "", slay.seat("peanut", "bun-bun")),
        ("dodgy-dealer", "challenge " * 4, slay.seat(hand="peanut")),
        ("wily-red", "challenge " * 7, slay.seat()),
    ],
)
def test_here_to_slay_spends_no_modifier_on_an_effect_that_brings_nothing(hero, hand, rival):
    match = slay.position(slay.seat(hero, f"{hand} plus-4"), rival)
    match = slay.loaded(match, slay.c.CARDS[slay.c.NUMBER[hero]].need - 1)
    match.play(0, f"roll {hero}")
    assert choices(match) == {"pass"}


def test_here_to_slay_rolls_to_steal_the_sixth_class():
    ours = slay.seat("kit-napper peanut bad-axe quick-draw", "beary-wise", "protecting-horn")
    match = slay.position(
        ours, slay.seat("snowball bun-bun", slain="bloodwing terratuga"), points=1
    )
    assert choices(match, 0.1) == {"roll kit-napper"}


def test_tobago_takes_the_last_card_even_when_the_game_is_won():
    match = tobago.raised((2, 2, 2, 2, 6), turning=(2, 2, 2, 2), rest=(), gold=[(6,) * 5, (), ()])
    play(match, "take", "take", "take", "pass")
    assert choices(match) == {"take"}


@pytest.mark.parametrize(("health", "opens"), [(8, True), (3, False)])
def test_gloomhaven_leaves_the_door_to_the_healthy(health, opens):
    room = Room("scoundrel", at="h10", partner="g10", health=health).use("bottom 089")
    assert (choices(room.match) == {"move h8"}) == opens


def test_the_spellweaver_burns_fire_orbs_while_she_can_get_it_back():
    def plays_it(hand):
        room = Room("spellweaver", "h9", "j9", at="i12", hand=hand).do("cards 061 065")
        return choices(room.match, 0.0001) == {"top 061"}

    assert plays_it((61, 62, 63, 64, 65, 66, 67, 68))
    assert not plays_it((61, 62, 64, 65, 66, 67, 68))


def test_the_spellweaver_brings_her_mystic_ally():
    match = play(ludoteca.start("gloomhaven", 2, seed=1), "class spellweaver", "class brute")
    player = ludoteca.bot("hard", 1, 0.0001)
    while not state_of(match).round:
        play(match, player.choose(match, match.to_move[0]))
    assert 71 in state_of(match).heroes[0].hand
