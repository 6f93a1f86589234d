"""Acting on a page in the browser, and checking it."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe


def touch(page, action):
    """Touch whatever leads to an action, until the page has sent it."""
    is_selecting = True
    while is_selecting:
        page.locator(f'[data-action="{action}"]').first.click()
        is_selecting = page.locator("#bar.selecting").count()


def node(page, name):
    return page.locator(f'[data-node="{name}"]')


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
