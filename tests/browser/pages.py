"""Acting on a page in the browser, and checking it."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

import ludoteca
from tests.games.bot_games import bot_game


def touch(page, action):
    """Touch whatever leads to an action, until the page has sent it."""
    is_selecting = True
    while is_selecting:
        page.locator(f'[data-action="{action}"]').first.click()
        is_selecting = page.locator("#bar.selecting").count()


def node(page, name):
    return page.locator(f'[data-node="{name}"]')


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def moves_sent(page):
    """Return the actions that the page has sent since it was opened."""
    return page.evaluate("sentActions")


class Fingers:
    """Real touches, as Chromium gets them from a screen."""

    def __init__(self, page):
        self._screen = page.context.new_cdp_session(page)

    def send(self, kind, points, **more):
        touches = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(points)]
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches} | more)

    def drag(self, starts, ends, steps=5):
        self.send("touchStart", starts)
        for share in (step / steps for step in range(1, steps + 1)):
            ways = zip(starts, ends, strict=True)
            points = [(x + (x1 - x) * share, y + (y1 - y) * share) for (x, y), (x1, y1) in ways]
            self.send("touchMove", points)
        self.send("touchEnd", [])


def add_latency(page, ms):
    """Delay every request of the pages that are opened from now on, and every socket message."""
    page.add_init_script(f"""
      const wait = () => new Promise((resume) => setTimeout(resume, {ms} / 2));
      const [fetchNow, sendNow] = [fetch, WebSocket.prototype.send];
      window.fetch = (...all) =>
        wait().then(() => fetchNow(...all)).then((reply) => wait().then(() => reply));
      WebSocket.prototype.send = function (data) {{
        wait().then(() => sendNow.call(this, data));
      }};
      Object.defineProperty(WebSocket.prototype, "onmessage", {{
        set(handle) {{ this.addEventListener("message", (e) => wait().then(() => handle?.(e))); }},
      }});
    """)


def position_for_screen(game, screen, share):
    """Return a decision from a bots' game: on the small phone with the most players."""
    counts = next(entry.players for entry in ludoteca.catalogue() if entry.id == game)
    history = bot_game(game, 1, counts[-1] if screen == "360x640" else None)
    later = [each for each in history[int(share * len(history)) :] if each.to_move]
    # While they are due too, Dune's bots can dispute their way to the end before a page opens.
    return next(each for each in later if game != "dune-house-secrets" or len(each.to_move) == 1)


def run_script(page, name, argument=None):
    return page.evaluate(Path(__file__).with_name(name).read_text(encoding="utf-8"), argument)


def screen_faults(page):
    """Return what is wrong with the table's layout, and give the page `screenFaults()`."""
    return run_script(page, "one-screen.js")


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def serious_faults(page, within="html"):
    # The sprite is thousands of hidden elements, which would take seconds.
    context = {"include": [within], "exclude": [".sprite"]}
    violations = Axe().run(page, context).response["violations"]
    return [
        (v["id"], v["nodes"][0]["html"][:200])
        for v in violations
        if v["impact"] in ("serious", "critical")
    ]
