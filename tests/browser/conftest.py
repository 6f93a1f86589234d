import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}

# Saving every guide that a test opens would only slow the suite.
_STILL = {"reduced_motion": "reduce", "service_workers": "block"}

# While `dropsMessages` is "in" or "out", the socket loses what goes that way.
_NOTE_MOVES = """{
  window.sentActions = [];
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    const { type, action } = JSON.parse(data);
    window.socket = this;
    if (type === "move") sentActions.push(action);
    if (window.dropsMessages === "in") this.onmessage = null;
    if (window.dropsMessages !== "out") send.call(this, data);
  };
}"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def chromium():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=found, args=quiet)


@pytest.fixture
def device(chromium):
    """Opens a page on a new device. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def new(address, phone=False, **settings):
        settings = (PHONE if phone else DESKTOP) | _STILL | settings
        contexts.append(chromium.new_context(**settings))
        contexts[-1].add_init_script(_NOTE_MOVES)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on(
            "console", lambda said: "Content Security" in said.text and errors.append(said.text)
        )
        page.goto(address)
        return page

    yield new
    for context in contexts:
        context.close()
    assert errors == []
