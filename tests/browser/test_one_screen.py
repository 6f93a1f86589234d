"""Every table fits one screen, and can be played there by touch."""

import pytest

from tests.browser.pages import position_for_screen, run_script, screen_faults
from tests.kit.outside import EXAMPLES
from tests.support import GAMES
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
    assert run_script(page, "tap-to-the-end.js", 12) == []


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
