from playwright.sync_api import expect

from tests.browser.pages import touch

STORY = "dune-house-secrets"


def test_a_group_agrees_shares_notes_searches_and_gets_a_recap(server, device):
    table = server.table(STORY)
    for seat, action in enumerate(["take water", "take spice"]):
        table.move(seat, action)
    first, second = device(table.link(0)), device(table.link(1), phone=True)
    touch(first, "open 1")
    expect(second.locator("#prompt")).to_contain_text("proposes “Ask Dova")
    assert "two husbands" not in second.content()
    touch(second, "agree")
    expect(second.locator("[data-page]")).to_be_in_viewport()

    first.click("#notebook summary")
    first.fill("#note-form input", "<b>The saint?</b>")
    first.keyboard.press("Enter")
    expect(second.locator("#notes")).to_contain_text("<b>The saint?</b>")
    assert "The saint?" not in device(table.opened["url"]).content()

    first.fill("[data-search]", "HUSBANDS wheel")
    expect(first.locator("[data-name=file] details:visible")).to_have_count(1)
    expect(first.locator("[data-name=file] details:visible p").first).to_be_visible()
    assert first.locator("[data-recap][open]").count() == 0
    expect(device(table.link(0)).locator("[data-recap][open]")).to_contain_text("Time left: 4")
