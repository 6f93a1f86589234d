"""The map, tiles and cards against their printed figures."""

from msgspec.structs import astuple

from ludoteca.games.brass_birmingham.rules import components as c
from ludoteca.games.brass_birmingham.rules.cards import CARDS, deck_for
from ludoteca.games.brass_birmingham.rules.map import LOCATIONS, ROUTES, SLOTS
from tests.support import printed_figures

PRINTED = printed_figures("brass-birmingham")
INDUSTRIES = ("cotton", "goods", "pottery", "coal", "iron", "brewery")


def copies(card):
    return [
        deck_for(players).count(CARDS.index(card)) if card in CARDS else 0 for players in (2, 3, 4)
    ]


def test_towns_have_their_slots_and_cards():
    assert len(PRINTED["towns"]) == 22
    for name, town in PRINTED["towns"].items():
        slots = [slot for slot in SLOTS if slot.location == LOCATIONS.index(name)]
        assert ["/".join(INDUSTRIES[n] for n in slot.takes) for slot in slots] == town["slots"]
        assert copies(name) == town["cards"]


def test_industry_cards():
    names = ("iron", "coal", "pottery", "brewery", "mill")
    assert {name: copies(name) for name in names} == PRINTED["industry_cards"]


def test_routes():
    eras = {"both": (0, 1), "rail": (1,), "canal": (0,)}
    printed = {
        ("-".join(sorted([start, end])), eras[era])
        for start, by_era in PRINTED["routes"].items()
        for era, ends in by_era.items()
        for end in ends
    }
    assert {(route.id, route.eras) for route in ROUTES} == printed


def test_tiles():
    eras = {"both": c.EITHER, "rail": c.RAIL, "canal": c.CANAL}
    for tile, printed in zip(c.TILES, PRINTED["tiles"], strict=True):
        assert astuple(tile)[:11] == (INDUSTRIES.index(printed["industry"]), *printed["figures"])
        assert (tile.era, tile.developable) == (eras[printed["era"]], printed["developable"])


def test_the_income_track():
    levels = {0: -10, 10: 0, 11: 1, 30: 10, 31: 11, 60: 20, 61: 21, 96: 29, 97: 30, 99: 30}
    assert {space: c.LEVELS[space] for space in levels} == levels
    assert len(c.LEVELS) == 100
