import pytest
from hypothesis import settings

from tests.guides.sample import write_guide
from tests.support import Server, command

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Its clocks run fast, so that a game against the clock is soon over."""
    running = Server(tmp_path_factory.mktemp("data"), speed=20)
    yield running
    running.stop()
    assert running.complaints() == []


@pytest.fixture
def serve(tmp_path):
    """Starts servers of the test's own, which it may kill."""
    started = []

    def start(*flags, **settings):
        started.append(Server(tmp_path, *flags, **settings))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """The static site, with a host's guide, in the folder `club/games` of a web root."""
    guides, root = tmp_path_factory.mktemp("own"), tmp_path_factory.mktemp("root")
    write_guide(guides)
    site = root / "club" / "games"
    flags = ("--guides", guides, "--url", "https://example.org/club/games/")
    done = command("guides", "export", site, *flags)
    assert done.returncode == 0, done.stderr
    return site
