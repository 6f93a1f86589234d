"""Drives an ordinary Firefox over WebDriver BiDi, since Playwright needs a build of its own."""

import json
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import count

import pytest
from websockets.sync.client import connect

from tests.support import wait_for

# Keep it from calling home, and let it take touches without a touch screen.
_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "dom.w3c_touch_events.enabled": 1,
}


class Firefox:
    """One tab. `errors` collects its scripts' errors."""

    def __init__(self, socket):
        self._socket, self._numbers, self.errors = socket, count(), []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(120))).get("id") != number:
            if message["params"]["type"] == "javascript":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, address, width, height):
        viewport = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._tab, viewport=viewport)
        self._send("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def evaluate(self, expression):
        answer = self._send(
            "script.evaluate",
            expression=f"Promise.resolve({expression}).then(JSON.stringify)",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"].get("value", "null"))

    def box(self, selector):
        """Wait for an element, and return its box."""
        found = f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect()"
        return wait_for(lambda: self.evaluate(found), 20)

    def middle(self, selector):
        box = self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, *ways):
        """Put a finger on the first point of each way, move it through the rest, and lift it."""
        fingers = []
        for number, way in enumerate(ways):
            first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in way)
            moves = [move | {"duration": 100} for move in rest]
            down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
            finger = {"type": "pointer", "id": str(number), "parameters": {"pointerType": "touch"}}
            fingers.append(finger | {"actions": [first, down, *moves, up]})
        self._send("input.performActions", context=self._tab, actions=fingers)


@contextmanager
def running_firefox(profile):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("Firefox is not installed")
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    line = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    log = profile / "output.txt"
    with ExitStack() as stack:
        output = stack.enter_context(log.open("w"))
        process = stack.enter_context(subprocess.Popen(line, stdout=output, stderr=output))
        stack.callback(process.terminate)
        address = wait_for(lambda: re.search(r"ws://\S+", log.read_text()))[0]
        yield Firefox(stack.enter_context(connect(f"{address}/session", proxy=None, max_size=None)))
