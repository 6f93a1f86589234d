import gc
import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock
from hypothesis import settings

from tests.guides.sample import write_guide
from tests.support import Server, command

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")
# As the command does: games make many objects and few cycles.
gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Its clocks run fast, so that a game against the clock is soon over."""
    running = Server(tmp_path_factory.mktemp("data"), speed=20)
    yield running
    running.stop()
    assert running.logged_errors() == []


@pytest.fixture
def serve(tmp_path):
    """Starts servers of the test's own, which it may kill."""
    started = []

    def start(*flags, **settings):
        started.append(Server(tmp_path, *flags, **settings))
        return started[-1]

    yield start
    for running in started:
        running.http.close()
        running.kill()


@pytest.fixture(scope="session")
def exported(tmp_path_factory, worker_id):
    """Export the static site, with a host's guide, to `club/games` of a web root, once a run."""
    folder = tmp_path_factory.getbasetemp()
    folder = (folder if worker_id == "master" else folder.parent) / "export"
    site = folder / "root" / "club" / "games"
    with FileLock(folder.with_suffix(".lock")):
        if not site.exists():
            write_guide(folder / "own")
            flags = ("--guides", folder / "own", "--url", "https://example.org/club/games/")
            done = command("guides", "export", site, *flags)
            assert done.returncode == 0, done.stderr
    return site


@pytest.fixture(scope="session")
def push_service():
    """A stand-in for a push service. The path's first part is the status that it answers."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            self.send_response(int(self.path.split("/")[1]))
            self.send_header("location", "/201/redirected")
            self.send_header("retry-after", "0")
            self.send_header("content-length", "0")
            self.end_headers()
            running.heard.put((self.path, self.headers, body))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.heard, running.origin = (
            queue.SimpleQueue(),
            f"http://127.0.0.1:{running.server_port}",
        )
        threading.Thread(target=running.serve_forever, args=(0.02,), daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture(scope="session")
def push_server(push_service, tmp_path_factory):
    folder = tmp_path_factory.mktemp("push")
    # The contact is only named in a signed claim. One with a path is the hardest to get signed.
    flags = ("--push-service", push_service.origin, "--contact", "https://example.org/club/")
    running = Server(folder, *flags, env={"no_proxy": "*"})
    yield running
    running.stop()


@pytest.fixture
def service(push_service):
    """With nothing heard yet."""
    push_service.heard = queue.SimpleQueue()
    return push_service


@pytest.fixture
def own_games(monkeypatch):
    """Forgets afterwards the games that the test adds."""
    monkeypatch.setenv("LUDOTECA_GAMES", "")
