"""One intention is one move: double taps with real touches, and replies that never arrive."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import moves_sent, touch
from tests.support import wait_for

DOUBLE_TAP_MS = 200


def double_tap(page, selector, between=lambda finger: None):
    """The second touch is stamped 200 ms after the first, however busy the machine is."""
    target = page.locator(selector).first
    target.scroll_into_view_if_needed()
    target.tap(trial=True)
    box, screen = target.bounding_box(), page.context.new_cdp_session(page)
    finger = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}]
    began = page.evaluate("Date.now()")
    for at in (began, began + DOUBLE_TAP_MS):
        for kind, points in (("touchStart", finger), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at / 1000}
            screen.send("Input.dispatchTouchEvent", touch)
        if at == began:
            between(finger[0])
    page.wait_for_timeout(2 * DOUBLE_TAP_MS)


@pytest.mark.parametrize(
    ("game", "players", "action"),
    [("gloomhaven", 1, "end"), ("rivals-for-catan", 2, "roll")],
)
def test_a_double_tap_makes_one_move(server, device, game, players, action):
    is_lit = """({x, y}) => !!document.elementFromPoint(x, y)
      .closest("[data-play], .lit")"""
    page, found = device("about:blank", phone=True), []

    def look_under(finger):
        expect(page.locator("#position")).not_to_have_text(before)
        found.append(page.evaluate(is_lit, finger))

    # Until the dice have put another move under the finger, which is the case that matters.
    while not any(found):
        assert len(found) < 30
        table = server.table(game, ["human"] * players)
        state = table.play_until(lambda state: action in state["actions"])
        page.goto(table.link(state["seat"]))
        page.wait_for_selector("[data-action]")
        before = page.text_content("#position")
        if not page.locator(f'button[data-action="{action}"]').count():
            page.locator(f'[data-action="{action}"]').first.dispatch_event("click")
        double_tap(page, f'button[data-action="{action}"]', look_under)
        assert len(moves_sent(page)) == 1


def test_a_double_tap_on_a_piece_makes_one_move(server, device):
    table = server.table()
    page = device(table.link(0), phone=True)
    page.wait_for_selector("[data-action]")
    double_tap(page, '[data-node="cell a1"]')
    expect(page.locator("#position")).to_have_text("1 / 1")
    assert table.read()["moves"] == 1


def test_a_key_that_is_held_down_makes_one_move(server, device):
    table = server.table()
    page = device(table.link(0))
    page.locator('[data-action="corner a1"]').focus()
    page.keyboard.press("Enter")
    page.keyboard.down("Enter")
    page.locator('[data-action="jump b3"]').focus()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.wait_for_timeout(DOUBLE_TAP_MS)
    assert table.read()["moves"] == 1


def test_a_tap_does_not_answer_a_question_that_has_only_just_appeared(server, device):
    table = server.table()
    page = device(table.link(1), phone=True)
    page.tap("#ping")
    page.tap("#ping")
    page.evaluate("""() => new MutationObserver(() => {
      const lit = document.querySelector("#world [data-action]");
      if (!window.shown && document.body.matches(".my-turn")) window.shown = { lit: !!lit };
    }).observe(document.body, { attributes: true })""")
    table.play_until(lambda state: state["seat"] == 1)
    page.wait_for_selector("#world [data-action]")
    assert page.evaluate("shown") == {"lit": False}


def test_a_double_tap_sends_one_line_fills_one_seat_and_takes_one_seat(server, device):
    table = server.table("tobago", ["human", "open", "open", "open"])
    host = device(f"{table.link(0)}&invite={table.invite}", phone=True)
    host.tap("#open-drawer")
    host.fill("#chat-form input", "hello")
    double_tap(host, "#chat-form button")
    expect(host.locator("#chat li")).to_have_count(1)
    host.tap("#drawer [data-drawer]")
    double_tap(host, "#fill", lambda _: host.wait_for_selector("#filled"))
    assert [seat["bot"] for seat in table.read()["seats"]] == [None, None, None, "normal"]
    host.tap("#filled button")
    wait_for(lambda: not table.read()["seats"][3]["bot"])
    guest = device(table.opened["invite"], phone=True)
    guest.fill("#join-form [name=name]", "Bea")
    double_tap(guest, "#join button")
    expect(guest.locator("#seats .mine")).to_contain_text("Bea")
    assert table.read()["names"] == ["", "Bea", "", ""]


def test_a_double_tap_does_not_lift_the_next_players_curtain(server, device):
    table = server.table("here-to-slay")
    state = table.play_until(lambda state: "end" in state["actions"])
    page = device(f"{table.link(0)}&seat={table.tokens[1]}", phone=True)
    page.tap("#lift")
    # Wherever the curtain's button is on this screen, it now comes up under the finger.
    page.evaluate("""() => document.styleSheets[0].insertRule(
      "#lift, #buttons > button:last-of-type { position: fixed; z-index: 9; inset: 45% 20% }")""")
    double_tap(page, 'button[data-action="end"]', lambda _: page.wait_for_selector("#lift"))
    assert table.read()["to_move"] == [1 - state["seat"]]
    expect(page.locator(".curtain")).to_be_visible()


def lose_replies(page, route, times):
    """The server gets each request and carries it out, but the page hears nothing."""

    def lose(request):
        request.fetch()
        request.abort()

    page.route(f"**/{route}", lose, times=times)


@pytest.mark.parametrize("lost", ["in", "out"])
def test_a_lost_message_loses_no_move_and_doubles_no_move_or_line(server, device, lost):
    table = server.table()
    page = device(table.link(0))
    page.wait_for_selector("[data-action]")
    page.evaluate("(way) => { window.dropsMessages = way; }", lost)
    touch(page, "corner a1")
    wait_for(lambda: table.read()["moves"] == (lost == "in"))
    page.evaluate("window.dropsMessages = ''; socket.close()")
    page.wait_for_selector('[data-action="jump b3"]')
    assert (moves_sent(page), table.read()["moves"]) == (["corner a1"] * 2, 1)
    lose_replies(page, "chat", 1)
    page.fill("#chat-form input", "hello")
    page.keyboard.press("Enter")
    expect(page.locator("#chat-form input")).to_have_value("")
    expect(page.locator("#chat li")).to_have_count(1)
    expect(page.locator("#problem")).to_be_hidden()


def test_a_seat_outlasts_a_lost_reply_to_joining_or_to_a_new_link_and_a_reload(server, device):
    table = server.table(seats=["human", "open"])
    page = device(table.opened["invite"])

    def lose_and_reload(route, button):
        lose_replies(page, route, 9)
        with page.expect_event("requestfailed"):
            page.click(button)
        page.goto("about:blank")
        page.unroute(f"**/{route}")
        page.goto(table.opened["url"])
        expect(page.locator("#seats .mine")).to_be_visible()

    lose_and_reload("join", "#join button")
    page.click(".menu summary")
    page.click("[data-share=seat]")
    old = page.input_value("#link")
    lose_and_reload("token", "#replace")
    expect(device(old).locator("#seat-lost")).to_be_visible()
