import re

from playwright.sync_api import expect

from tests.browser.pages import overflows, serious_faults
from tests.support import SAMPLES
from tests.tables.test_people import KEYS, round_to

# Counts the notes played, and makes the page think that nobody is looking at it.
LISTEN = """() => {
  window.notes = 0;
  OscillatorNode.prototype.start = () => window.notes++;
  OscillatorNode.prototype.stop = () => {};
  Object.defineProperty(document, "hidden", { get: () => true });
}"""


def test_chat_stays_text_and_shows_over_the_table_on_a_phone(server, device):
    table = server.table(names=["Ana", "Beto"])
    ana, beto = device(table.link(0)), device(table.link(1), phone=True)
    beto.wait_for_selector("#seats .mine")
    ana.fill("#chat-form input", "<img src=x> good luck")
    ana.keyboard.press("Enter")
    expect(beto.locator("#chat-preview")).to_have_text("Ana <img src=x> good luck")
    expect(ana.locator("#chat li")).to_have_count(1)
    expect(ana.locator("#chat-preview")).to_be_hidden()
    beto.tap("#chat-preview")
    expect(beto.locator("#chat-form input")).to_be_focused()
    assert (serious_faults(beto), overflows(beto)) == ([], False)


def test_a_turn_is_told_by_the_title_and_a_chime_that_can_be_muted(server, device):
    table = server.table()
    page = device(table.link(1))
    page.click("#prompt")
    page.wait_for_timeout(200)
    page.evaluate(LISTEN)
    table.play_until(lambda state: state["seat"] == 1)
    expect(page).to_have_title(re.compile("^Your turn"))
    assert page.evaluate("notes") == 2
    page.click(".menu summary")
    page.uncheck("#sound")
    table.play_until(lambda state: state["seat"] == 0)
    expect(page).to_have_title(re.compile("^Robin"))
    table.play_until(lambda state: state["seat"] == 1)
    expect(page).to_have_title(re.compile("^Your turn"))
    assert page.evaluate("notes") == 2


def test_a_clock_runs_out_a_bot_stands_in_and_the_owner_comes_back(server, device):
    table = server.table("lotr-duel", names=["Ana", "Beto"], turn_seconds=2)
    beto = device(table.link(1), phone=True)
    beto.get_by_role("button", name="Let a bot stand in").click()
    expect(beto.locator("#seats")).to_contain_text("bot standing in")
    expect(beto.locator("#prompt")).to_contain_text("Your turn")
    ana = device(table.link(0))
    expect(ana.locator("[data-clock='1']")).to_contain_text("0:0")
    ana.get_by_role("button", name="Take the seat back").click()
    expect(beto.locator("#seats")).not_to_contain_text("bot standing in")


def test_a_sleeping_phone_catches_up_and_is_told_what_it_missed(server, device):
    table = server.table("lotr-duel")
    table.play_until(lambda state: state["seat"] == 1)
    page = device(table.link(0), phone=True)
    expect(page.locator("#log li").first).to_be_attached()
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_be_visible()
    table.play_until(lambda state: state["seat"] == 0)
    page.context.set_offline(False)
    expect(page.locator("#prompt")).to_contain_text("Your turn")
    expect(page.locator("#coach")).to_contain_text("Since your last move")


def test_a_downloaded_game_opens_again_once_the_password_is_given(serve, device):
    page = device(f"{serve('--password', 'añil').url}/en/tables")
    page.set_input_files("#record", SAMPLES / "tobago.rules-1.json")
    for password in ("indigo", "añil"):
        page.locator("#password input:visible").fill(password)
        page.keyboard.press("Enter")
        if password == "indigo":
            expect(page.locator("#password .problem")).to_contain_text("not the host’s password")
            assert serious_faults(page) == []
    expect(page.locator("[data-result]")).to_be_visible()


def test_a_spectators_page_grows_with_a_television(server, device):
    table = server.table("here-to-slay", ["human"] * 4)
    widths = []
    for width, height in ((1440, 900), (3840, 2160)):
        page = device(f"{table.opened['url']}#watch", viewport={"width": width, "height": height})
        page.wait_for_selector(".seat")
        widths.append(page.locator("#seats").bounding_box()["width"])
        assert not overflows(page)
    assert widths[1] > 2 * widths[0]


def test_ticking_the_box_subscribes_this_device_to_its_turns(push_server, service, device):
    """The browser's own push service is out of reach, so the stand-in takes its place."""
    table, subscription = (
        push_server.table(),
        {"endpoint": f"{service.origin}/201/tab", "keys": KEYS},
    )
    page = device(table.link(1), permissions=["notifications"], service_workers="allow")
    page.evaluate(
        "(given) => { PushManager.prototype.subscribe = async () => ({ toJSON: () => given }); }",
        subscription,
    )
    page.click(".menu summary")
    with page.expect_response(lambda answer: answer.request.post_data_json == subscription):
        page.check("#notify")

    # It lasts through a new link, and needs the page only to be out of sight.
    page.click("[data-share=seat]")
    with (
        page.expect_response("**/token") as replaced,
        page.expect_response(lambda answer: answer.request.post_data_json == subscription),
    ):
        page.click("#replace")
    table.tokens[1] = replaced.value.json()["token"]
    page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    while service.heard.empty() and not table.read()["result"]:
        round_to(table, 1)
    assert service.heard.get(timeout=30)[0] == "/201/tab"


def test_a_push_is_shown_as_a_notification_that_names_its_table(server, device):
    """A browser with no network cannot subscribe, so the push is handed to its worker."""
    page = device(server.url + "/en/about", permissions=["notifications"], service_workers="allow")
    tools, registrations = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda e: registrations.extend(e["registrations"]),
    )
    tools.send("ServiceWorker.enable")
    page.evaluate("""async () => {
      window.worker = await navigator.serviceWorker.register("/static/js/push-worker.js");
      while (worker.active?.state !== "activated") await new Promise((go) => setTimeout(go, 20));
    }""")
    [*_, ours] = (each for each in registrations if each["scopeURL"].endswith("/static/js/"))
    # Headless Chromium has nowhere to show one.
    [worker] = page.context.service_workers
    worker.evaluate("""() => {
      self.shown = new Promise((go) => { registration.showNotification = (...all) => go(all); });
    }""")
    message = '{"title": "Tobago", "body": "Te toca.", "url": "/es/tables/1"}'
    tools.send(
        "ServiceWorker.deliverPushMessage",
        {"origin": server.url, "registrationId": ours["registrationId"], "data": message},
    )
    title, shown = worker.evaluate(
        "Promise.race([shown, new Promise((go) => setTimeout(go, 2e4))])"
    )
    assert (title, shown["body"], shown["data"]) == ("Tobago", "Te toca.", "/es/tables/1")


def test_a_spectator_on_a_players_device_is_still_one_at_the_rematch(server, device):
    table = server.table("lotr-duel")
    table.post("resign", 0)
    player = device(table.link(0))
    window = player.context.new_page()
    window.goto(f"{table.opened['url']}#watch")
    player.click("#rematch")
    player.wait_for_selector("#seats .mine")
    window.get_by_role("link", name="Watch the rematch").click()
    expect(window.locator("#prompt")).to_contain_text("must")
    assert window.locator("#seats .mine").count() == 0


def test_a_rematch_opens_from_the_list_of_someone_who_had_left(server, device):
    table = server.table()
    page = device(table.link(1), phone=True)
    page.wait_for_selector("#seats .mine")
    table.post("resign", 0)
    again = table.rematch(0)
    page.goto(f"{server.url}/en/tables")
    page.click(f'a[href$="{again.id}"]')
    expect(page.locator("#prompt")).to_contain_text("Your turn")


def test_a_moved_seat_keeps_its_invitation(server, device):
    table = server.table(seats=["human", "open"], names=["W" * 24])
    old = device(f"{table.link(0)}&invite={table.invite}", phone=True)
    old.tap("#open-drawer")
    old.tap(".menu summary")
    old.tap("[data-share=seat]")
    expect(device(old.input_value("#link")).locator("#waiting")).to_be_visible()


def test_the_latest_line_tells_what_no_seat_did(server, device):
    table = server.table("gloomhaven", ["human"])
    page = device(table.link(0), phone=True)
    page.wait_for_selector("#seats .mine")
    page.evaluate("""() => {
      window.told = [];
      new MutationObserver(() => {
        const last = document.querySelector("#log li:last-child");
        const isTold = document.querySelector("#latest").textContent.endsWith(last.textContent);
        if (!last.matches(".act")) told.push(isTold);
      }).observe(document.querySelector("#log"), { childList: true });
    }""")
    for moves in range(10, 60):
        table.play_until(lambda state, moves=moves: state["moves"] >= moves)
    assert set(page.evaluate("told")) == {True}
