"""Every table fits one screen, and can be played there by touch."""

import pytest
from playwright.sync_api import expect

import ludoteca
from ludoteca.engine.match import moment_of
from ludoteca.games.ascension_pirates.rules.components import NUMBER
from tests.browser.pages import position_for_screen, run_script, screen_faults
from tests.kit.outside import EXAMPLES
from tests.support import GAMES, play, rearranged
from tests.tables.stored_tables import table_on

SCREENS = {"390x844": "en", "360x640": "es", "844x390": "es", "1440x900": "en"}


def open_table(server, device, moment, screen):
    """Open a position on one device, whose owner is due and plays against bots."""
    width, height = map(int, screen.split("x"))
    seat = moment.to_move[0]
    table = table_on(server, moment, bots=set(range(moment.config.setup.players)) - {seat})
    address = table.link(seat).replace("/en/", f"/{SCREENS[screen]}/")
    page = device(address, phone=width < 1000, viewport={"width": width, "height": height})
    page.wait_for_selector("[data-action]")
    return page


@pytest.mark.parametrize("game", GAMES)
def test_a_table_fits_the_smallest_phone(server, device, game):
    page = open_table(server, device, position_for_screen(game, "360x640", 0.4), "360x640")
    assert screen_faults(page) == []
    assert run_script(page, "tap-to-the-end.js", 5) == []


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("share", [0, 0.7])
def test_a_table_fits_every_screen_all_through_a_game(server, device, game, screen, share):
    page = open_table(server, device, position_for_screen(game, screen, share), screen)
    assert screen_faults(page) == []
    assert run_script(page, "tap-to-the-end.js", 80) == []


@pytest.mark.long
@pytest.mark.parametrize("game", ["customs", "lanterns"])
def test_the_default_table_is_played_to_the_end_by_touch(serve, device, game):
    table = serve("--games", EXAMPLES).table(game, ["human", "bot:random"])
    page = device(table.link(0), phone=True, viewport={"width": 360, "height": 640})
    page.wait_for_selector("[data-action]")
    assert screen_faults(page) == []
    assert run_script(page, "tap-to-the-end.js", 200) == []
    assert table.read()["result"]


def test_a_preview_leaves_a_long_list_of_buttons_uncovered(server, device):
    def beside_a_card_with_five_prices(state):
        captain = state.captains[state.active]
        captain.space, captain.crew, state.turn.runes = 3, 4, 4
        state.row = type(state.row)([NUMBER["smuggler"]] * 6)

    match = ludoteca.start("ascension-pirates", 4, seed=1)
    while "end" not in (actions := match.actions(match.to_move[0])):
        match.play(match.to_move[0], actions[0])
    moment = moment_of(rearranged(play(match, "all"), beside_a_card_with_five_prices))
    page = open_table(server, device, moment, "360x640")
    page.locator('[data-node="slot 4"]').dispatch_event("click")
    expect(page.locator("#buttons.many > button")).to_have_count(5)
    expect(page.locator("#preview")).to_be_visible()
    assert screen_faults(page) == []
