"""Helpers that the tests share."""

import asyncio
import os
import queue
import random
import re
import ssl
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile

import httpx
import pytest
import yaml

import ludoteca
from ludoteca.engine.match import Match, moment_of
from tests.processes import start

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "tests" / "samples"
GAMES = [entry.id for entry in ludoteca.catalogue()]
LANGUAGES = ("en", "es")
NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def outside_data(pattern):
    """Return the matching files of the data sets that are not in the repository, or skip."""
    found = sorted((ROOT.parent / "shared" / "games").glob(pattern))
    if not found:
        pytest.skip(f"needs the outside data set ../shared/games/{pattern}")
    return found


@cache
def printed_figures(game):
    file = ROOT / "tests" / "games" / game.replace("-", "_") / "printed.yaml"
    return yaml.safe_load(file.read_text(encoding="utf-8"))


def random_game(match, seed):
    """Play at random to the end, yielding before each decision and once more after the last."""
    rng = random.Random(seed)
    while match.result is None:
        yield match
        seat = rng.choice(match.to_move)
        match.play(seat, rng.choice(match.actions(seat)))
    yield match


def finished(game, seed, **options):
    *_, match = random_game(ludoteca.start(game, seed=seed, **options), seed)
    return match


def state_of(match):
    return moment_of(match).state


def rearranged(match, arrange):
    """A match like this one, after `arrange` has changed a copy of its state."""
    moment = moment_of(match)
    state = moment.state.clone()
    arrange(state)
    due = moment.config.game.rules.to_move(state)
    return Match(moment.changed(kept=state, to_move=due, _offered=None))


def play(match, *actions):
    for action in actions:
        match.play(match.to_move[0], action)
    return match


def refusal_of(match, action, seat=None):
    with pytest.raises(ludoteca.IllegalAction) as caught:
        match.play(match.to_move[0] if seat is None else seat, action)
    return caught.value


def run_async(coroutine):
    """Run it on a thread of its own, since Playwright may have left a loop running on this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def wait_for(condition, seconds=60):
    """Returns what the condition gave."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def command(*arguments, typed="", cwd=".", env=os.environ):
    with ExitStack() as stack:
        stdin, *heard = (
            stack.enter_context(TemporaryFile("w+", encoding="utf-8")) for _ in range(3)
        )
        stdin.write(typed)
        stdin.seek(0)
        process = start(arguments, Path(cwd).absolute(), env, stdin, *heard)
        try:
            code = process.wait(240)
        finally:
            process.kill()
        for stream in heard:
            stream.seek(0)
        return subprocess.CompletedProcess(arguments, code, *(stream.read() for stream in heard))


class Server:
    """`ludoteca serve` in a process of its own, on loopback."""

    def __init__(self, data, *flags, pace=0, speed=1, env=None):
        self._line = ["serve", "--data", data, *flags]
        self._env = (
            os.environ
            | {
                "LUDOTECA_BOT_PACE": str(pace),
                "LUDOTECA_CLOCK_SPEED": str(speed),
            }
            | (env or {})
        )
        self.data = data
        self.port = 0
        self.output = []
        self.start()

    def start(self):
        """After a stop, starts again on the same port."""
        reading, writing = os.pipe()
        with Path(os.devnull).open() as nothing, os.fdopen(writing, "w") as out:
            line = [*self._line, "--port", self.port]
            self.process = start(line, self.data, self._env, nothing, out, out)
        addresses = queue.SimpleQueue()
        threading.Thread(target=self._read, args=(reading, addresses), daemon=True).start()
        address = addresses.get(timeout=90)
        assert address, "".join(self.output)
        self.url, self.port = address[0], int(address[1])
        # It speaks no TLS, and loading the certificates would take longer than its start.
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False, verify=NO_TLS)

    def _read(self, pipe, addresses):
        with os.fdopen(pipe, encoding="utf-8") as stream:
            for line in stream:
                self.output.append(line)
                if address := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                    addresses.put(address)
        addresses.put(None)

    def logged_errors(self):
        return [line for line in self.output if re.search('Traceback|"level": "error"', line)]

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.http.close()
        self.process.terminate()
        self.process.wait(30)

    def table(self, game="robin-of-locksley", seats=("human", "human"), **fields):
        response = self.http.post("/api/tables", json={"game": game, "seats": seats, **fields})
        assert response.status_code == 200, response.text
        return Table(self, response.json())


class Table:
    """A table through the HTTP API."""

    def __init__(self, server, opened):
        self.server = server
        self.opened = opened
        self.id = opened["id"]
        self.tokens = [seat and seat["token"] for seat in opened["seats"]]

    def through(self, server):
        return Table(server, self.opened)

    def link(self, seat):
        return self.opened["seats"][seat]["url"]

    def headers(self, seat):
        return {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}

    def read(self, seat=None):
        return self.server.http.get(f"/api/tables/{self.id}", headers=self.headers(seat)).json()

    def post(self, route, seat, key=None, /, **body):
        address = f"/api/tables/{self.id}/{route}"
        headers = self.headers(seat) | ({"Idempotency-Key": key} if key else {})
        return self.server.http.post(address, json=body, headers=headers)

    @property
    def invite(self):
        return self.opened["invite"].partition("#invite=")[2]

    def rematch(self, seat):
        """The next table, with its tokens listed as they are at this one."""
        return Table(self.server, self.opened | self.post("rematch", seat).json())

    def move(self, seat, action):
        return self.post("moves", seat, decision=self.read(seat)["decision"], action=action)

    def play_until(self, wanted, choose=None):
        """Play the human seats until the seat that is due sees what is wanted, or the end."""
        choose = choose or random.Random(0).choice
        while not (public := self.read())["result"]:
            if not any(self.tokens[seat] for seat in public["to_move"]):
                # Asking without a pause would take the processor from the bots.
                time.sleep(0.01)
            for seat in public["to_move"]:
                if self.tokens[seat] and (state := self.read(seat))["actions"]:
                    if wanted(state):
                        return state
                    self.post(
                        "moves", seat, decision=state["decision"], action=choose(state["actions"])
                    )
        return None


SECTIONS = (
    "",
    "/learn",
    "/first-game",
    "/components",
    "/rules",
    "/faq",
    "/strategy",
    "/player-aid",
)
