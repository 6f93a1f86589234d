"""Real time, as a store of game milliseconds that have passed but are not yet in the match."""

from time import monotonic


class Clock:
    """Kept in memory only, which is why a game's time stands still over a restart."""

    def __init__(self, speed: float) -> None:
        self.speed = speed
        self._stored = 0.0
        self._since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def unspent(self) -> int:
        running = 0 if self._since is None else monotonic() - self._since
        return int(self._stored + 1000 * self.speed * running)

    def run(self, running: bool) -> bool:
        """Start or stop; returns whether that is a change."""
        if running == self.is_running:
            return False
        self._stored, self._since = self.unspent, monotonic() if running else None
        return True

    def spend(self, ms: int) -> None:
        self._stored -= ms

    def seconds_until(self, ms: int) -> float:
        return max(0, ms - self.unspent) / 1000 / self.speed
