"""Runs a server for a benchmark."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def serving(folder: str | Path, *flags: str) -> Iterator[tuple[str, int]]:
    """Serve a data folder on loopback during the block. Yield the address and the process id."""
    line = [sys.executable, "-m", "ludoteca", "serve", "--port", "0", "--data", str(folder), *flags]
    with subprocess.Popen([*line, "--log-level", "warning"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            yield re.findall(r"http://[\d.:]+", server.stdout.readline().decode())[0], server.pid
        finally:
            server.terminate()
