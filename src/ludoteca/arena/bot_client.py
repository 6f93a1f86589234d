"""The arena's side of a custom bot, which runs in a process that can be timed and killed."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
from queue import Empty, SimpleQueue

from ludoteca.arena.contest import Cause, Contest

# Importing a large library or loading weights takes longer than a move.
_SECONDS_TO_START = 120.0
_COMMAND = "from ludoteca.arena.bot_process import main; main()"


class BotError(Exception):
    """A custom bot crashed, timed out or answered with something that is not an action."""

    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(cause, detail)
        self.cause: Cause = cause
        self.detail = detail


class BotProcess:
    """One custom bot's process. It is never forked, so no match is in its memory."""

    def __init__(self, contest: Contest, entrant: int) -> None:
        name, self._timeout = contest.bots[entrant], contest.timeout
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _COMMAND],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # The order of a set must not differ from one process to the next.
            env=os.environ | {"PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        self._requests, self._answers = SimpleQueue[bytes](), SimpleQueue[bytes]()
        self.is_closed = False
        threading.Thread(target=self._relay, daemon=True).start()
        try:
            path = [contest.folder, *sys.path]
            self._request(max(self._timeout, _SECONDS_TO_START), "load", name, path, contest.game)
        except BotError as error:
            self.close()
            raise ValueError(f"The bot {name!r} cannot be loaded. {error.detail}") from None

    def new_game(self, seed: int) -> None:
        """Make a new instance of the bot, for a new game."""
        self._request(max(self._timeout, _SECONDS_TO_START), "new_game", seed)

    def digest(self) -> str:
        """Return a hash of the bot's code."""
        return self._request(_SECONDS_TO_START, "digest")

    def choose(self, sample: str, seat: int, seconds: float | None) -> tuple[str, float]:
        """Return the bot's action in a sample and the CPU time that it took. Raises BotError."""
        action, used = json.loads(self._request(self._timeout, "choose", sample, seat, seconds))
        return action, used

    def close(self) -> None:
        """Kill the process and any that it started."""
        if self.is_closed:
            return
        self.is_closed = True
        if sys.platform == "win32":
            import psutil

            # It has no process groups to kill.
            with contextlib.suppress(psutil.Error):
                for child in psutil.Process(self._process.pid).children(recursive=True):
                    with contextlib.suppress(psutil.Error):
                        child.kill()
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self._requests.put(b"")

    def _relay(self) -> None:
        """Pass requests and answers through the pipes, in a thread since either can block."""
        stdin_pipe, stdout_pipe = self._process.stdin, self._process.stdout
        assert stdin_pipe
        assert stdout_pipe
        with contextlib.suppress(OSError), stdin_pipe, stdout_pipe:
            while request := self._requests.get():
                stdin_pipe.write(request)
                stdin_pipe.flush()
                self._answers.put(stdout_pipe.readline())
        self._answers.put(b"")

    def _request(self, seconds: float, *request: object) -> str:
        """Send a request and return the answer, or raise BotError."""
        self._requests.put(json.dumps(request).encode() + b"\n")
        try:
            kind, text = json.loads(self._answers.get(timeout=seconds))
        except BaseException as error:
            self.close()
            if isinstance(error, Empty):
                raise BotError("timeout", f"No answer in {seconds:g} s.") from None
            if isinstance(error, ValueError | TypeError):
                status = self._process.returncode
                raise BotError("crash", f"Its process ended with status {status}.") from None
            raise
        if kind == "illegal":
            raise BotError("illegal", f"It returned {text}, and an action is a string.")
        if kind != "done":
            raise BotError("crash", str(text).encode(errors="replace").decode())
        return str(text)


class IdleProcesses:
    """Keeps bots' processes between games, so that each bot is imported only once."""

    def __init__(self) -> None:
        self._idle: list[tuple[str, int, BotProcess]] = []
        self._lock = threading.Lock()

    def acquire(self, run: str, contest: Contest, entrant: int) -> BotProcess:
        """Return an idle process for this entrant, or start one."""
        # A worker of a cluster outlives a run, and the bot's code may have changed since.
        self.close_all(but=run)
        with self._lock:
            for n, idle in enumerate(self._idle):
                if idle[:2] == (run, entrant):
                    return self._idle.pop(n)[2]
        return BotProcess(contest, entrant)

    def release(self, run: str, entrant: int, process: BotProcess) -> None:
        """Keep a process for a later game, unless it has ended."""
        if not process.is_closed:
            with self._lock:
                self._idle.append((run, entrant, process))

    def close_all(self, but: str | None = None) -> None:
        """Kill every idle process, except those of the run `but`."""
        with self._lock:
            stale = [process for run, _, process in self._idle if run != but]
            self._idle = [each for each in self._idle if each[0] == but]
        for process in stale:
            process.close()


IDLE_PROCESSES = IdleProcesses()
