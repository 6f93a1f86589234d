"""Players and clubs, on phones."""

import json
import re

from playwright.sync_api import expect

from tests.browser.pages import moves_sent, overflows, serious_faults, touch
from tests.players.browsers import ROBIN, Club


def sit(device, link):
    page = device(link, phone=True)
    page.wait_for_selector("#seats .mine")
    page.wait_for_function("() => localStorage.getItem('ludoteca:synced')")
    page.on("dialog", lambda dialog: dialog.accept())
    return page


def my_tables(page):
    return {each["id"] for each in page.evaluate("fetch('/api/me').then(r => r.json())")["tables"]}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def is_sound(page):
    return (serious_faults(page), overflows(page)) == ([], False)


def test_a_seat_and_its_invitation_outlive_the_browsers_storage(server, device):
    table = server.table(seats=["human", "open"], names=["Ana"])
    page = sit(device, table.link(0))
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    page.goto(f"{server.url}/en/tables")
    page.click("#tables li h3 a")
    page.tap("#waiting [data-share]")
    guest = device(page.input_value("#link"), phone=True)
    guest.fill("#join-form [name=name]", "Beto")
    guest.tap("#join-form button")
    page.keyboard.press("Escape")
    expect(page.locator("#seats")).to_contain_text("Beto")
    touch(page, "corner a1")
    expect(guest.locator("#log")).to_contain_text("a1")
    assert moves_sent(page) == ["corner a1"]
    assert my_tables(guest) == {table.id}


def test_what_the_first_release_stored_is_adopted_on_any_page(server, device):
    tables = [server.table(names=["Ana"]) for _ in range(45)]
    page = device(f"{server.url}/en/about")
    stored = {
        "tables": [{"id": table.id, "tokens": table.tokens[:1]} for table in tables],
        f"lessons:{ROBIN}": ["jump"],
    }
    for key, value in stored.items():
        page.evaluate(
            "([k, v]) => localStorage.setItem(`ludoteca:${k}`, v)", [key, json.dumps(value)]
        )
    page.goto(f"{server.url}/en/tables")
    expect(page.locator("#tables li")).to_have_count(len(tables))
    expect(page).to_have_title(re.compile(r"^\(45\)"))
    page.evaluate("localStorage.clear()")
    page.goto(f"{server.url}/en/about")
    page.wait_for_function(
        f"() => localStorage.getItem('ludoteca:lessons:{ROBIN}')?.includes('jump')"
    )


def test_a_link_that_the_first_release_made_to_move_seats_still_does(server, device):
    tables = server.table(), server.table("lotr-duel")
    seats = "~".join(f"{table.id}.{table.tokens[0]}" for table in tables)
    page = device(f"{server.url}/en/tables#seats={seats}", phone=True)
    expect(page.locator("#tables li")).to_have_count(2)
    assert "#" not in page.url


def test_a_second_device_joins_by_the_code_and_can_be_signed_out(server, device):
    table = server.table(names=["Ana"])
    old = sit(device, table.link(0))
    old.goto(f"{server.url}/en/me")
    assert is_sound(old)
    press(old, "Add another device")
    expect(old.locator("#qr svg")).to_be_visible()
    new = device(old.input_value("#link"), phone=True)
    expect(new.locator("#sign-in-question")).to_contain_text("Ana")
    assert ("#" in new.url, my_tables(new)) == (False, set())
    press(new, "Yes, that is me")
    new.click("#tables li h3 a")
    expect(new.locator("#prompt")).to_contain_text("Your turn")
    old.reload()
    old.locator("li", has_text="Last used").get_by_role("button").tap()
    expect(old.get_by_role("button", name="Sign out")).to_have_count(1)
    expect(new.locator("#seats .mine")).to_have_count(0)
    old.goto(f"{server.url}/en/tables/{table.id}")
    expect(old.locator("#prompt")).to_contain_text("Your turn")


def test_a_friends_link_in_another_tab_plays_their_seat_and_keeps_nothing(server, device):
    hers, his = server.table(names=["Ana"]), server.table(names=["Beto"])
    ana, beto = sit(device, hers.link(0)), sit(device, his.link(0))
    tab = beto.context.new_page()
    tab.goto(hers.link(0))
    expect(tab.locator("#not-mine")).to_be_visible()
    expect(tab.locator("#seats .mine")).to_contain_text("Ana")
    tab.goto(f"{server.url}/en/tables")
    expect(tab.locator("#tables li")).to_have_count(1)
    assert (my_tables(ana), my_tables(beto)) == ({hers.id}, {his.id})


def test_a_seat_taken_under_another_name_is_not_the_players_own(server, device):
    page = sit(device, server.table(names=["Ana"]).link(0))
    page.goto(server.table(seats=("human", "open")).opened["invite"])
    page.fill("#join-form [name=name]", "Beto")
    expect(page.locator("#for-other input")).to_be_checked()
    page.tap("#join-form button")
    expect(page.locator("#seats .mine")).to_contain_text("Beto")
    page.goto(f"{server.url}/en/tables")
    expect(page.locator("main")).to_contain_text("These are the tables of Ana.")


def test_a_club_from_its_founding_to_its_first_results(server, device):
    ana = device(f"{server.url}/en/clubs", phone=True)
    ana.fill("[name=title]", "Meeples")
    ana.fill("[name=name]", "Ana")
    press(ana, "Create the club")
    expect(ana.locator("#qr svg")).to_be_visible()
    beto = device(ana.input_value("#link"), phone=True, locale="es")
    expect(beto.locator("#join-club h2")).to_have_text("Meeples")
    beto.fill("[name=name]", "Beto")
    beto.tap("#join-club button")
    beto.wait_for_selector("#club")
    home = beto.url.replace("/es/", "/en/")
    ana.goto(home)
    ana.select_option("#start select", ROBIN)
    press(ana, "Open a table")
    ana.click("#setup button.primary")
    ana.wait_for_selector("#seats .mine")
    beto.reload()
    assert is_sound(beto)
    beto.tap(".tables button")
    expect(beto.locator("#seats .mine")).to_contain_text("Beto")
    expect(ana.locator("#seats")).to_contain_text("Beto")
    ana.goto(f"{home}/results/new")
    ana.select_option("[name=game]", "tobago")
    press(ana, "Beto")
    press(ana, "Save")
    expect(ana.locator("#result .problem")).to_contain_text("Tick who won")
    assert is_sound(ana)
    for score, box in zip(("12", "30"), ana.locator("[name=score]:enabled").all(), strict=True):
        box.fill(score)
    press(ana, "Save")
    expect(ana.locator(".results .won")).to_contain_text("Beto")
    expect(ana.locator(".figures tbody tr")).to_have_count(2)
    assert is_sound(ana)


def test_the_score_pad_adds_up_survives_a_reload_and_sends_its_result_to_a_club(server, device):
    club = Club(server, "Ana", "Béto")
    page = device(f"{server.url}/en/about", phone=True)
    cookies = club.people[0].http.cookies.items()
    page.context.add_cookies([{"name": k, "value": v, "url": server.url} for k, v in cookies])
    page.goto(f"{server.url}/en/games/brass-birmingham/score-pad")
    press(page, "3")
    typed = {"name-1": "beto", "name-2": "Luis", "1-1": "4+3 + 7", "4-1": "20", "6-1": "2"}
    for name, value in (typed | {"2-2": "1,5"}).items():
        page.fill(f'[name="{name}"]', value)
    expect(page.locator("output:visible")).to_have_text(["32", "?", "–"])
    page.fill('[name="2-2"]', "40-1")
    page.reload()
    expect(page.locator(".highest")).to_have_text("39")
    assert is_sound(page)
    page.get_by_role("link", name="Send to Meeples").tap()
    press(page, "Save")
    expect(page.locator(".results ol li")).to_have_text(["Luis ★ 39", "Béto 32"])
    assert b"Ana" not in club.csv()
