"""Who is connected to a room, and so whether its table runs or is paused."""

from collections import Counter
from time import monotonic

import cardrules as cr
from room import Options, Room

#: A paused table is always told that it is this time, at which these clocks have nothing due. So
#: it can hear who comes and goes, and take a first move, without playing anything of its own.
PAUSED_AT, PAUSED_CLOCKS = 0, cr.Clocks(turn=None, sabotage=None, absent=None)


class Attendance:
    """Tracks who is connected, and runs the table only while someone is and nobody is expected."""

    def __init__(self, room: Room, options: Options) -> None:
        self._room, self._options = room, options
        self._connections: Counter[int | None] = Counter()
        self.is_running = False
        self.sync_presence()

    def sync_presence(self) -> None:
        """Tell a table that is new to this server who is here."""
        room, seats = self._room, range(self._room.table.state.players)
        self._pause()
        for seat in seats:
            set_presence = room.table.back if self._connections[seat] else room.table.away
            room.table = set_presence(seat, now=PAUSED_AT)
        people = set(seats) - set(self._options.bot_seats)
        #: The people whom the game waits for before it starts.
        self.expected = {seat for seat in people if not self._connections[seat]}
        self._pause_or_resume()

    @property
    def present(self) -> set[int]:
        """The seats to which somebody is connected."""
        return {seat for seat, count in self._connections.items() if count and seat is not None}

    def now(self) -> float:
        """Return the time to tell the table."""
        return monotonic() if self.is_running else PAUSED_AT

    def seconds_until_due(self) -> float | None:
        """Return how long it is until a tick has work, or ``None`` if only a person brings any."""
        deadline = self._room.table.next_deadline
        return deadline - self.now() if self.is_running and deadline is not None else None

    def arrive(self, seat: int | None) -> None:
        """Note a new connection."""
        self._connections[seat] += 1
        if seat is not None:
            self._room.table = self._room.table.back(seat, now=self.now())
            self.expected.discard(seat)
            if self._room.table.state.step:  # After a restart, some may be gone for good.
                self.expected.clear()
        self._pause_or_resume()

    def leave(self, seat: int | None) -> None:
        """Note the end of a connection."""
        self._connections[seat] -= 1
        if seat is not None and not self._connections[seat]:
            self._room.table = self._room.table.away(seat, now=self.now())
        self._pause_or_resume()

    def start(self) -> None:
        """Wait for nobody else."""
        self.expected.clear()
        self._pause_or_resume()

    def _pause_or_resume(self) -> None:
        if self.expected or not self._connections.total():
            self._pause()
        elif not self.is_running:
            self.is_running = True
            self._room.table = self._room.table.resume(now=self.now(), clocks=self._options.clocks)

    def _pause(self) -> None:
        self.is_running = False
        self._room.table = self._room.table.resume(now=PAUSED_AT, clocks=PAUSED_CLOCKS)
