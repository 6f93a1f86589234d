import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import overflows, serious_faults
from tests.sizes import every_game_long_except, short_and_full
from tests.support import GAMES, SECTIONS

LEARN = "/en/games/robin-of-locksley/learn"


def test_filters_stay_in_the_address_and_survive_a_switch_of_language(server, device):
    page = device(server.url, locale="en-GB")
    page.select_option("[name=category]", "racing")
    page.fill("[name=q]", "robin")
    expect(page.locator(".game")).to_have_count(1)
    page.get_by_role("link", name="Español").click()
    expect(page).to_have_url(f"{server.url}/es/?q=robin&category=racing")
    expect(page.locator(".game h2")).to_have_text("Robin de Locksley")
    page.goto(server.url)
    expect(page).to_have_url(f"{server.url}/es/")


def test_the_quick_start_explains_answers_and_remembers_progress(server, device):
    page = device(server.url + LEARN)
    page.click("#next")
    step = page.locator("[data-step]:visible")
    expect(step.locator("h2")).to_have_text("Take your pawns")
    step.get_by_role("button", name="The Robin").click()
    expect(step.locator(".verdict")).to_contain_text("Not quite. The Robin only gathers loot.")
    step.get_by_role("button", name="The Bard").click()
    page.goto(f"{server.url}{LEARN}#done")
    expect(page.locator("#score")).to_have_text(re.compile(r"^0 / \d+"))
    page.click("#again")
    expect(step.locator(".verdict")).to_be_hidden()
    step.get_by_role("button", name="The Bard").click()
    page.get_by_role("link", name="Español").click()
    page.wait_for_url("**/es/**")
    expect(step.locator(".verdict")).to_contain_text("Correcto.")
    page.goto(server.url + LEARN)
    expect(step.locator("h2")).to_have_text("Take your pawns")
    page.goto(f"{server.url}{LEARN}#done")
    expect(page.locator("#score")).to_have_text(re.compile(r"^1 / \d+"))


def test_the_right_answer_is_not_always_first(server, device):
    page = device(server.url + LEARN)
    assert (
        0 < page.locator("[data-right]:not(:first-child)").count() <= page.locator(".quiz").count()
    )


def test_the_faq_narrows_by_category_and_by_tag(server, device):
    page = device(f"{server.url}/en/games/robin-of-locksley/faq")
    page.get_by_role("button", name="The end").click()
    expect(page.locator("details:visible")).to_have_count(2)
    page.get_by_role("button", name="#variants").click()
    page.reload()
    expect(page.locator("details:visible")).to_contain_text("let the child start")


def test_the_api_page_draws_itself(server, device):
    page = device(f"{server.url}/docs")
    expect(page.locator("#api")).to_contain_text("/moves")
    assert serious_faults(page) == []


@pytest.mark.parametrize(("theme", "phone"), [("light", False), ("dark", True)])
@short_and_full("stride", 9, 1)
def test_reading_pages_are_accessible_and_fit(server, device, theme, phone, stride):
    page = device(server.url, phone, color_scheme=theme)
    guides = [f"games/{GAMES[0]}{section}" for section in SECTIONS] + [
        f"games/{game}" for game in GAMES[1 + phone :: 2]
    ]
    for address in ("", "tables", "about", *guides)[4 * phone % stride :: stride]:
        page.goto(f"{server.url}/es/{address}")
        assert (address, overflows(page), serious_faults(page)) == (address, False, [])


@every_game_long_except("here-to-slay")
def test_a_table_is_accessible(server, device, game):
    page = device(f"{server.url}/en/games/{game}")
    page.click("#setup button")
    page.wait_for_selector("[data-action]")
    assert serious_faults(page) == []
    # Patchway begins with nothing lit but a button.
    pieces = ".node.touchable" if game == "patchway" else ".node[data-action]"
    page.locator(pieces).first.click(button="right", force=True)
    page.wait_for_selector("#sheet h2")
    assert serious_faults(page, "#sheet") == []
