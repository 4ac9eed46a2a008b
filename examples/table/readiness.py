"""Who is ready for the next game, and so when it begins."""

from collections.abc import Set
from time import monotonic


class Readiness:
    """The next game is due when all who are present are ready, or a while after the first was.

    No clock runs until somebody is ready, so a table that takes a break comes back to its result.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds, self._deadline = seconds, 0.0
        self.ready: frozenset[int] = frozenset()

    def add(self, seat: int) -> None:
        """Note that a seat is ready."""
        if not self.ready:
            self._deadline = monotonic() + self._seconds
        self.ready |= {seat}

    def discard(self, seat: int) -> None:
        """Note that a seat is not ready after all, or has gone."""
        self.ready -= {seat}

    def seconds_left(self) -> float | None:
        """Return how long the others still have, or ``None`` if nobody is ready."""
        return max(0, self._deadline - monotonic()) if self.ready else None

    def is_due(self, present: Set[int]) -> bool:
        """Tell whether the next game should begin now."""
        return bool(self.ready) and (present <= self.ready or self.seconds_left() == 0)
