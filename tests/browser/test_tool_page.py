"""A game's tool page, on a network that is slow to answer."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

ROOM = "/en/games/gloomhaven/room?monster=f4"


def query_of(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def hold_replies(page):
    """Return a list that collects the page's requests for a room, each waiting to be let go."""
    held = []
    page.route("**/room?*", lambda route: held.append(route))
    return held


def answer_all(page, held):
    while page.locator("#aid[aria-busy=true]").count():
        page.wait_for_timeout(300)
        while held:
            held.pop().continue_()


def test_taps_show_at_once_and_are_followed_in_order_however_late_the_replies(server, device):
    page = device(server.url + ROOM, phone=True)
    held = hold_replies(page)
    for spot in ("f7", "c2", "h5"):
        page.tap(f"[data-spot={spot}]")
    page.get_by_role("link", name="Trap").tap()
    page.tap("[data-spot=f6]")
    assert page.locator("#aid .waiting").count() == 5
    answer_all(page, held)
    assert (query_of(page)["character"], query_of(page)["traps"]) == ("f7.c2.h5", "f6")
    expect(page.locator("#aid .answer")).to_contain_text("Focus: character 3")
    assert page.locator("#aid .waiting").count() == 0


def test_going_back_drops_the_taps_that_wait_and_later_ones_follow_the_earlier_room(server, device):
    page = device(server.url + ROOM, phone=True)
    held = hold_replies(page)
    page.tap("[data-spot=f7]")
    answer_all(page, held)
    page.tap("[data-spot=c2]")
    page.tap("[data-spot=c3]")
    page.go_back()
    expect(page.locator("#aid .waiting")).to_have_count(0)
    page.tap("[data-spot=h5]")
    answer_all(page, held)
    assert query_of(page)["character"] == "f7.h5"
