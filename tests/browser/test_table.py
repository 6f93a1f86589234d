import random
import re

import pytest
from playwright.sync_api import expect

import ludoteca
from ludoteca.engine.match import moment_of
from tests.browser.pages import (
    Fingers,
    middle,
    moves_sent,
    node,
    overflows,
    run_script,
    screen_faults,
    touch,
)
from tests.sizes import every_game_long_except, long_except
from tests.support import GAMES
from tests.tables.stored_tables import table_on
from tests.web.sockets import salvaging

ROBIN = "robin-of-locksley"


def click_until_a_move_is_made(page):
    """Click lit pieces at random until the page sends a move, which the server must accept."""
    rng, lit = random.Random(1), page.locator("[data-action]")
    for _ in range(20):
        page.wait_for_selector("[data-action]")
        assert screen_faults(page) == []
        if moves_sent(page):
            break
        lit.nth(rng.randrange(lit.count())).click()
        page.wait_for_timeout(100)
    assert moves_sent(page)
    expect(page.locator("#position")).not_to_have_text("0 / 0")
    expect(page.locator("#problem")).to_be_hidden()


# Amber's and Teal's turns alternate, on the short track with seed 0.
SCRIPTED_TURNS = (
    "corner a5, jump b3, step, end",
    "jump c2, end",
    "jump d2, step, step, end",
    "jump a1, end",
    "bribe, step, jump b3, step, step",
    "jump c2, end",
    "jump c1",
    "jump a1, end",
    "jump d3",
    "jump c2, end",
    "jump c1",
    "jump a1, end",
    "jump b3",
    "jump c2, end",
    "jump c5, end",
    "jump a1, end",
    "jump a4, sell red, bribe, step, bribe, step, step, step",
)


def make(page, action):
    """Make one of Robin's moves. A step and a bribe are two buttons for the same tile."""
    if action in ("step", "bribe"):
        page.locator('#dock [data-node^="task"][data-action]').click()
        page.click(f'#buttons [data-action="{action}"]')
    else:
        touch(page, action)


def test_a_short_game_is_won_by_real_clicks(server, device):
    """Amber plays in English on a desktop, and reads the result in Spanish on a phone."""
    table = table_on(server, moment_of(ludoteca.start(ROBIN, seed=0, track="short")))
    page, moves = device(table.link(0)), 0
    for number, turn in enumerate(SCRIPTED_TURNS):
        for action in turn.split(", "):
            if number % 2:
                assert table.move(1, action).status_code == 200
            else:
                make(page, action)
            moves += 1
            expect(page.locator("#position")).to_have_text(f"{moves} / {moves}")
    expect(page.locator("[data-result]")).to_contain_text("Ana wins")
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(page.url.replace("/en/", "/es/"))
    expect(page.locator("[data-result]")).to_contain_text(re.compile("Gana Ana|Ana gana"))
    assert table.read()["result"]["winners"] == [0]
    assert not overflows(page)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_by_clicks(server, device, game):
    """It begins in English on a desktop, and ends in Spanish on a phone."""
    page = device(server.url, locale="en")
    page.click(f'a[href="/en/games/{game}"]')
    for seat in range(1, next(e for e in ludoteca.catalogue() if e.id == game).players[0]):
        page.locator("[name=seat]").nth(seat).select_option("bot:easy")
    page.click("#setup button")
    click_until_a_move_is_made(page)
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(page.url.replace("/en/", "/es/"))
    page.wait_for_selector(".zone")
    assert screen_faults(page) == []
    assert run_script(page, "tap-to-the-end.js", 100_000) == []
    assert page.locator("[data-result] tbody tr").count() >= 1
    assert not overflows(page)


def test_the_first_move_is_three_clicks_from_a_games_page(server, device):
    page = device(f"{server.url}/en/games/lotr-duel")
    page.get_by_role("button", name="Play now").click()
    page.locator("[data-action]").first.click()
    page.click("#buttons [data-action^=discard]")
    expect(page.locator("#log")).to_contain_text("Sauron discards")
    assert "#" not in page.url


def test_a_friend_joins_by_the_invitation_and_a_spectator_follows(server, device):
    host = device(f"{server.url}/en/games/{ROBIN}")
    host.locator("[name=name]").first.fill("Ana")
    host.locator("[name=seat]").nth(1).select_option("open")
    host.click("#setup button")
    expect(host.locator("#qr svg")).to_be_visible()
    friend = device(host.input_value("#link"), phone=True, locale="es")
    friend.fill("#join-form [name=name]", "<b>Bea</b>")
    friend.get_by_role("button", name="Sentarse: Turquesa").click()
    expect(host.locator("#seats")).to_contain_text("<b>Bea</b>")
    spectator = device(host.url)
    for action in ("corner a1", "jump b3", "end"):
        touch(host, action)
    expect(friend.locator("#prompt")).to_contain_text("Te toca")
    expect(friend.locator("#log")).to_contain_text("Ana salta a b3")
    expect(spectator.locator("#prompt")).to_contain_text("<b>Bea</b> must jump")
    assert spectator.locator("[data-action]").count() == 0
    friend.goto(f"{server.url}/es/tables")
    expect(friend.locator(".tables li")).to_contain_text("Te toca")


def test_an_unlit_piece_says_why_and_links_to_its_rule(server, device):
    table = server.table()
    table.move(0, "corner a1")
    page = device(table.link(0))
    node(page, "cell c3").click()
    expect(page.locator(".refusal")).to_contain_text("c3 is not a knight’s move from a1")
    page.goto(server.url + page.get_attribute(".refusal a", "href"))
    expect(page.locator(":target")).to_contain_text("The jump")


def test_undo_review_resign_and_rematch(server, device):
    table = server.table(seats=["human", "bot:easy"])
    page = device(table.link(0))
    touch(page, "corner a1")
    touch(page, "jump b3")
    expect(page.locator("#log li")).to_have_count(3)
    page.click("#undo")
    expect(page.locator("#log li")).to_have_count(2)
    page.click(".history [data-step=back]")
    expect(node(page, "robin 0")).to_have_count(0)
    page.click("#resume")
    expect(page.locator('[data-action="jump b3"]')).to_be_visible()
    page.click(".menu summary")
    page.click("#resign")
    page.click("#confirm-resign .primary")
    expect(page.locator("[data-result]")).to_contain_text("Teal wins")
    page.click("#rematch")
    expect(page.locator(".seat").nth(1)).to_contain_text("you")
    assert table.id not in page.url


def test_two_people_share_a_device_and_secrets_wait_behind_a_curtain(server, device):
    table, _ = salvaging(server)
    page = device(f"{table.link(0)}&seat={table.tokens[1]}")
    expect(page.locator(".curtain")).to_contain_text("Pass the device")
    assert page.locator(".lit, .node[data-action]").count() == 0
    page.click("#lift")
    expect(page.locator("[data-action^=salvage]").first).to_be_visible()


def test_a_lost_connection_shows_and_mends_itself(serve, device):
    server = serve()
    table = server.table()
    page = device(table.link(0))
    touch(page, "corner a1")
    page.wait_for_selector('[data-action="jump b3"]')
    server.kill()
    expect(page.locator("#offline")).to_be_visible()
    assert page.locator("[data-action]").count() == 0
    server.start()
    touch(page, "jump b3")
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator("#log li")).to_have_count(3)


def test_the_keyboard_and_the_text_board_can_play(server, device):
    page = device(server.table().link(0))
    page.locator('[data-action="corner a1"]').focus()
    for key in ["ArrowUp"] * 4 + ["Enter"] * 2:
        page.keyboard.press(key)
    expect(page.locator("#log")).to_contain_text("Amber starts on a5")
    expect(page.locator(":focus")).to_have_attribute("data-node", "cell a5")
    page.keyboard.press("i")
    expect(page.locator("#sheet")).to_contain_text("More in the rules")
    for key in ["Tab"] * 5 + ["Shift+Tab"] * 5:
        page.keyboard.press(key)
        assert page.locator("#sheet :focus").count() == 1
    page.keyboard.press("Escape")
    expect(page.locator(":focus")).to_have_attribute("data-node", "cell a5")
    page.click("#text-board summary")
    expect(page.locator("#text")).to_contain_text("Robin on a5")
    page.fill("#typed input", "jump a4")
    page.keyboard.press("Enter")
    expect(page.locator("#problem")).to_contain_text("not a knight’s move")
    page.fill("#typed input", " Jump  B3")
    page.keyboard.press("Enter")
    expect(page.locator("#log")).to_contain_text("Amber jumps to b3")


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_pieces_glide_unless_motion_is_reduced(server, device, motion, glides):
    table = server.table()
    table.move(0, "corner a1")
    page = device(table.link(0), reduced_motion=motion)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.moved = [];
        Element.prototype.animate = function (...rest) {
            moved.push(this.dataset.node);
            return animate.apply(this, rest);
        };
    }""")
    touch(page, "jump b3")
    expect(page.locator("#log")).to_contain_text("jumps")
    assert ("robin 0" in page.evaluate("moved")) == glides


def drag(page, piece, target):
    page.mouse.move(*middle(node(page, piece)))
    page.mouse.down()
    page.mouse.move(*middle(node(page, target)), steps=4)
    page.mouse.up()


def test_against_the_clock_cars_are_dragged_and_refusals_cover_nothing(serve, device):
    table = serve().table("patchway", ["human"] * 2)
    first, second = (device(table.link(seat)) for seat in (0, 1))
    expect(first.locator("#clock")).to_have_text("2:00")
    for page in (first, second):
        touch(page, "ready")
    expect(first.locator("#clock")).to_contain_text("1:5")
    drag(first, "car green", "station a")
    expect(second.locator("#log")).to_contain_text("Player 1 drives the green car to Abbey")
    first.wait_for_selector('[data-node="car pink"][data-action]')
    node(first, "station h").click()
    expect(first.locator("#problem")).to_contain_text("someone else must move it")
    expect(first.locator("#sheet")).to_be_hidden()
    second.click("#ping")
    node(second, "station h").click()
    expect(first.locator(".ring")).to_be_attached()


def test_two_fingers_on_one_screen_move_two_cars_at_once(serve, device):
    page = device(f"{serve().url}/en/games/patchway", has_touch=True)
    page.select_option("[name=players]", "2")
    page.locator("[name=seat]").nth(1).select_option("here")
    page.click("#setup button")
    for _ in range(2):
        touch(page, "ready")
        page.wait_for_selector("[data-action]")
    page.wait_for_selector('[data-node="car pink"][data-action]')

    starts = [middle(node(page, name)) for name in ("car green", "car pink")]
    Fingers(page).drag(starts, [middle(node(page, name)) for name in ("station a", "station b")])
    for move in ("green car to Abbey", "pink car to Bay"):
        expect(page.locator("#log")).to_contain_text(move)
    assert {line[:8] for line in page.locator("#log .act").all_inner_texts()} == {
        "Player 1",
        "Player 2",
    }


def test_a_touch_outside_a_sheet_closes_it_and_makes_no_move(server, device):
    table = server.table()
    page = device(table.link(0), phone=True)
    corner = page.locator('[data-action="corner a5"]').bounding_box()
    node(page, "cell c3").tap()
    page.tap("#preview h2")
    expect(page.locator("#sheet h2")).to_be_visible()
    page.touchscreen.tap(corner["x"] + 10, corner["y"] + 10)
    expect(page.locator("#sheet")).to_be_hidden()
    expect(page.locator("#bar.selecting")).to_have_count(0)
    assert table.read()["moves"] == 0


@long_except("game", ["pachakuna", "rivals-for-catan"], "pachakuna")
def test_an_updated_board_is_what_a_new_page_shows_and_keeps_most_of_its_artwork(
    server, device, game
):
    table = server.table(game)
    table.play_until(lambda state: state["moves"] >= 20)
    page = device(table.opened["url"])
    page.wait_for_selector("#world use")
    page.evaluate("window.first = [...document.querySelectorAll('#world use')]")
    for moves in range(21, 27):
        table.play_until(lambda state, moves=moves: state["moves"] >= moves)
        expect(page.locator("#position")).to_have_text(f"{moves} / {moves}")
    assert page.evaluate("first.filter((use) => use.isConnected).length / first.length") > 0.6
    new = device(table.opened["url"])
    new.wait_for_selector("#world use")
    drawn = """() => [...document.querySelectorAll(".node")].map((node) =>
        [node.dataset.node, node.ariaLabel, node.style.cssText, node.firstChild.innerHTML])"""
    assert page.evaluate(drawn) == new.evaluate(drawn)


@every_game_long_except("tobago")
def test_the_longest_name_fits_the_board_and_the_standings(server, device, game):
    players = max(2, next(e for e in ludoteca.catalogue() if e.id == game).players[0])
    table = server.table(game, ["human"] * players, names=["W" * 24] * players)
    table.play_until(lambda state: state["moves"] > 12)
    page = device(table.link(0), phone=True)
    page.wait_for_selector("#seats .mine")
    spilt = """() => [...document.querySelectorAll(".zone text")].filter((text) => {
      const [own, part] = [text, text.closest(".zone")].map((each) => each.getBoundingClientRect());
      return text.textContent.includes("WW") && (own.left < part.left || own.right > part.right);
    }).length"""
    assert page.evaluate(spilt) == 0
    assert screen_faults(page) == []
    for seat in range(players):
        table.post("resign", seat)
    page.wait_for_selector("[data-result]")
    assert not overflows(page)
