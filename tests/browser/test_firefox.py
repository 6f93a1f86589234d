"""The table in Firefox, with touches that go through the browser's own input handling."""

from pathlib import Path

import pytest

import ludoteca
from ludoteca.engine.match import moment_of
from tests.browser.firefox import running_firefox
from tests.browser.pages import position_for_screen
from tests.sizes import every_game_long_except
from tests.support import wait_for
from tests.tables.stored_tables import table_on


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with running_firefox(tmp_path_factory.mktemp("firefox")) as running:
        yield running


@pytest.fixture
def firefox(browser):
    yield browser
    assert browser.errors == []


def test_touching_dragging_and_pinching(server, firefox):
    table = table_on(server, moment_of(ludoteca.start("robin-of-locksley", seed=0)))
    firefox.open(table.link(0), 390, 844)
    for _ in range(2):
        assert table.read()["moves"] == 0
        firefox.touch([firefox.middle('[data-action="corner a1"]')])
    target = firefox.middle('[data-action="jump b3"]')
    firefox.touch([firefox.middle('[data-node="robin 0"]'), target])
    wait_for(lambda: table.read()["moves"] == 2, 20)

    cell = '[data-node="cell d4"]'
    before, (x, y) = firefox.box(cell)["width"], firefox.middle(cell)
    firefox.touch([(x - 30, y), (x - 90, y)], [(x + 30, y), (x + 90, y)])
    assert firefox.box(cell)["width"] > 1.8 * before


@every_game_long_except("brass-birmingham")
def test_a_table_fits_a_phone(server, firefox, game):
    moment = position_for_screen(game, "390x844", 0.4)
    firefox.open(table_on(server, moment).link(moment.to_move[0]), 390, 844)
    firefox.box("[data-action]")
    check = Path(__file__).with_name("one-screen.js").read_text(encoding="utf-8")
    assert firefox.evaluate(f"({check.rstrip().removesuffix(';')})()") == []
