"""Selecting, dragging, the camera and slow networks, with real touches."""

import pytest
from playwright.sync_api import expect

import ludoteca
from ludoteca.engine.match import moment_of
from tests.browser.pages import Fingers, add_latency, middle, moves_sent, node, touch
from tests.games.bot_games import bot_game
from tests.support import play, wait_for
from tests.tables.stored_tables import table_on

ROBIN = "robin-of-locksley"


@pytest.fixture
def jumping(server):
    """Amber's Robin is on a1, and can jump to b3 or c2."""
    return table_on(server, moment_of(play(ludoteca.start(ROBIN, seed=0), "corner a1")))


def open_phone(device, table, seat=0, **settings):
    page = device(table.link(seat), phone=True, **settings)
    page.wait_for_selector("[data-action]")
    return page


def test_the_first_touch_selects_a_slip_is_mended_and_the_second_commits(device, jumping):
    page = open_phone(device, jumping)
    node(page, "cell c2").tap()
    expect(page.locator("#buttons")).to_contain_text("Jump to c2")
    node(page, "cell b3").tap()
    expect(page.locator("#buttons")).to_contain_text("Jump to b3")
    assert not moves_sent(page)
    node(page, "cell b3").tap()
    expect(page.locator("#latest")).to_contain_text("jumps to b3")
    assert moves_sent(page) == ["jump b3"]


def test_a_piece_is_dragged_to_its_place_and_one_dropped_elsewhere_stays(device, jumping):
    page = open_phone(device, jumping)
    fingers, robin = Fingers(page), middle(node(page, "robin 0"))
    fingers.drag([robin], [middle(node(page, "cell c3"))])
    expect(node(page, "robin 0")).to_contain_class("selected")
    assert jumping.read()["moves"] == 1
    fingers.drag([robin], [middle(node(page, "cell b3"))])
    expect(page.locator("#latest")).to_contain_text("jumps to b3")


def test_a_long_press_opens_the_sheet_and_selects_nothing(device, jumping):
    page = open_phone(device, jumping)
    fingers = Fingers(page)
    fingers.send("touchStart", [middle(node(page, "cell b3"))])
    expect(page.locator("#sheet")).to_contain_text("More in the rules")
    fingers.send("touchEnd", [])
    expect(page.locator("#sheet")).to_be_visible()
    expect(page.locator("#bar.selecting")).to_have_count(0)


def test_the_stage_is_pinched_and_panned_and_stays_put_while_another_moves(device, jumping):
    page = device(jumping.link(1), phone=True, reduced_motion="no-preference")
    cell = node(page, "cell e5")
    before, (x, y) = cell.bounding_box(), middle(node(page, "cell d4"))
    fingers = Fingers(page)
    fingers.drag([(x - 30, y), (x + 30, y)], [(x - 90, y), (x + 90, y)])
    pinched = cell.bounding_box()
    assert pinched["width"] > 2 * before["width"]
    fingers.drag([(x, y)], [(x - 60, y + 40)])
    panned = cell.bounding_box()
    assert panned["x"] == pytest.approx(pinched["x"] - 60, abs=2)
    jumping.move(0, "jump b3")
    expect(page.locator("#latest")).to_contain_text("jumps to b3")
    assert cell.bounding_box() == panned
    page.tap("#overview")
    wait_for(lambda: cell.bounding_box()["width"] == pytest.approx(before["width"], abs=1), 9)


def test_the_camera_comes_close_enough_and_an_arrow_leads_to_the_rest(server, device):
    table = table_on(server, bot_game(ROBIN)[0])
    page = open_phone(device, table, viewport={"width": 320, "height": 480})
    in_sight = page.locator("#world [data-action]")
    first = {each.get_attribute("data-node") for each in in_sight.all()}
    assert 0 < len(first) < 4
    assert in_sight.first.bounding_box()["width"] >= 40
    page.locator("#arrows button:visible").first.tap()
    assert {each.get_attribute("data-node") for each in in_sight.all()} - first


def test_a_touch_on_a_seat_opens_its_things(device, jumping):
    page = open_phone(device, jumping)
    expect(node(page, "gold 1")).to_have_count(0)
    node(page, "seat 1").tap()
    expect(node(page, "gold 1")).to_be_in_viewport()
    page.tap("#close-panel")
    expect(node(page, "gold 1")).to_have_count(0)


def test_on_a_slow_network_touches_answer_at_once_and_none_is_dropped(server, device):
    match = play(ludoteca.start(ROBIN, seed=0, track="short"), "corner a5")
    table = table_on(server, moment_of(match))
    page = device("about:blank", phone=True)
    add_latency(page, 600)
    page.goto(table.link(0))
    page.wait_for_selector("[data-action]")
    # In one go, so that no reply can come between them.
    answers = page.evaluate("""() => ["cell b3", "cell b3", "task 0 0", "task 0 0"].map((id) => {
      const node = document.querySelector(`[data-node="${id}"]`);
      node.click();
      return node.matches(".selected");
    })""")
    assert answers == [True, False, True, False]
    expect(page.locator("#log li.act")).to_have_count(3)
    assert "Ana jumps to b3" in page.locator("#log").text_content()


def test_another_players_move_wipes_no_line_name_or_selection(server, device):
    table = server.table("tobago", ["human", "human", "open", "open"])
    guest, host = device(table.opened["invite"]), device(table.link(1))
    guest.fill("#join-form [name=name]", "Bea")
    host.fill("#chat-form input", "half a li")
    table.post("join", None, invite=table.invite, seat=2, name="Cira")
    table.play_until(lambda state: state["moves"] >= 1)
    for page in (guest, host):
        expect(page.locator("#position")).to_have_text("1 / 1")
        expect(page.locator("#seats")).to_contain_text("Cira")
    expect(guest.locator("#join-form [name=name]")).to_have_value("Bea")
    expect(host.locator("#chat-form input")).to_have_value("half a li")


def test_a_turn_is_shown_step_by_step_a_touch_skips_and_a_replay_shows_it_again(device, jumping):
    page = device(jumping.link(1), phone=True, reduced_motion="no-preference")
    page.wait_for_selector(".zone")
    page.evaluate("""() => {
      window.captions = [];
      const prompt = document.querySelector("#prompt");
      const note = () => captions.push(prompt.textContent);
      new MutationObserver(note).observe(prompt, { childList: true });
    }""")
    for action in ("jump b3", "end"):
        jumping.move(0, action)
    page.wait_for_selector("[data-action]")
    seen = [caption.split()[:3] for caption in dict.fromkeys(page.evaluate("captions"))]
    assert seen == [["Ana", "jumps", "to"], ["a1", "is", "refilled"], ["Your", "turn:", "jump"]]
    page.tap("#replay")
    expect(page.locator("#bar.watching")).to_be_visible()
    expect(page.locator("[data-action]")).to_have_count(0)
    page.locator("#bar").dispatch_event("click")
    assert page.locator("#bar.watching").count() == 0
    assert middle(node(page, "robin 0")) == pytest.approx(middle(node(page, "cell b3")), abs=1)


def running_patchway(serve, device):
    table = serve(speed=0.05).table("patchway", ["human"])
    page = open_phone(device, table)
    touch(page, "ready")
    page.wait_for_selector('[data-node="car green"][data-action]')
    return table, page


def test_touching_a_worker_and_then_a_car_picks_the_car_up(serve, device):
    table, page = running_patchway(serve, device)
    node(page, "staff police-1").tap()
    node(page, "car green").tap()
    expect(page.locator(".node.selected")).to_have_attribute("data-node", "car green")
    assert table.read()["moves"] == 1
    node(page, "station a").tap()
    expect(page.locator("#latest")).to_contain_text("drives the green car to Abbey")
    expect(node(page, "car green")).to_contain_class("selected")
