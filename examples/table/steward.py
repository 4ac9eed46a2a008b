"""Keeps a table moving: clocks, timeouts and bots. It is told the time, so tests need not wait."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from random import Random

import cardrules as cr
from cardrules import bots, cambio
from staleness import decision, ends_race
from table import Table, saboteur

#: Defaults alone never end a game, so a bot takes the seat after this many timeouts in a row.
TIMEOUTS_ALLOWED = 3


@dataclass(frozen=True)
class Clocks:
    """How long things take, in seconds."""

    turn: float = 60
    stick: float = 4
    sabotage: float = 20
    absent: float = 45
    pace: float = 1


class Steward:
    """Knows who is at the table, and moves for those who are not."""

    def __init__(self, table: Table, clocks: Clocks, bot: bots.Bot, bot_seats: range) -> None:
        self.table, self.clocks, self.bot, self.bot_seats = table, clocks, bot, bot_seats
        self._rng = Random()
        self._connections: Counter[int | None] = Counter()
        self._timeouts: Counter[int] = Counter()
        self._restart_clocks(0)

    def arrive(self, seat: int | None, now: float) -> None:
        """Note a new connection. The first one wakes the table."""
        if not self._connections.total():
            self._restart_clocks(now)
        self._connections[seat] += 1
        self.heard_from(seat)

    def leave(self, seat: int | None, now: float) -> None:
        """Note the end of a connection."""
        self._connections[seat] -= 1
        if seat is not None:
            self._left_at[seat] = now

    def heard_from(self, seat: int | None) -> None:
        """Give a seat back to its person."""
        if seat is not None:
            self._timeouts[seat] = 0

    def holder(self, seat: int, now: float) -> str:
        """Say who plays a seat: its person is ``here``, or is ``away``, or a ``bot`` has it."""
        if self._connections[seat]:
            return "here" if self._timeouts[seat] < TIMEOUTS_ALLOWED else "bot"
        grace = 0 if seat in self.bot_seats else self.clocks.absent
        return "away" if now < self._left_at[seat] + grace else "bot"

    def deadlines(self, now: float) -> dict[int, float]:
        """Return when each running clock runs out."""
        self._follow(now)
        return {seat: deadline for (seat, _), deadline in self._deadlines.items()}

    def tick(self, now: float) -> bool:
        """Make one move that is due, if any is. Nothing moves while nobody is connected."""
        if not self._connections.total():
            return False
        self._follow(now)
        action = (
            None if self._is_moment_to_stick(now) else self._bot_move(now) or self._timeout(now)
        )
        if action:
            self.table.play(action, by=action.player)
        return action is not None

    def _restart_clocks(self, now: float) -> None:
        self._view = cr.observe(self.table.state, None)
        self._left_at = [now] * self._view.players
        self._stepped_at = self._race_opened_at = now
        self._content: set[int] = set()
        self._deadlines: dict[tuple[int, Hashable], float] = {}
        self._wind_clocks(now)

    def _follow(self, now: float) -> None:
        """Catch up with the table's steps."""
        for state in self.table.states[self._view.step + 1 :]:
            self._view, self._stepped_at, self._content = cr.observe(state, None), now, set()
            if any(map(ends_race, self._view.events)):
                self._race_opened_at = now
            self._wind_clocks(now)

    def _wind_clocks(self, now: float) -> None:
        """Give each decision one clock, which the moves of other seats do not wind back."""
        view, seat = self._view, saboteur(self._view)
        seats, seconds = view.waiting_for, self.clocks.turn
        if seat is not None and seat not in seats:
            seats, seconds = (seat,), self.clocks.sabotage
        choices = [(seat, decision(view, seat)) for seat in seats]
        self._deadlines = {key: self._deadlines.get(key, now + seconds) for key in choices}

    def _is_moment_to_stick(self, now: float) -> bool:
        view = self._view
        if not isinstance(view, cambio.View) or now >= self._race_opened_at + self.clocks.stick:
            return False
        racers = view.race.seats if view.race else ()
        seats = (seat for seat in view.to_act if seat in racers or seat == view.late_caller)
        return any(self.holder(seat, now) == "here" for seat in seats)

    def _bot_move(self, now: float) -> cr.Action | None:
        """Ask every bot that may act. Sticks go first, and chance settles a race between bots."""
        if now < self._stepped_at + self.clocks.pace:
            return None
        awaited = self.deadlines(now)
        seats = self._view.to_act if saboteur(self._view) is None else awaited
        actions = []
        for seat in seats:
            if self.holder(seat, now) == "bot" and seat not in self._content:
                action = self.bot(cr.observe(self.table.state, seat, recall=True), self._rng)
                if isinstance(action, cambio.Pass) and seat not in awaited:
                    self._content.add(seat)  # Nobody waits for this pass, so it need not be a step.
                else:
                    actions.append(action)
        self._rng.shuffle(actions)
        actions.sort(key=lambda one: (not isinstance(one, cambio.Stick), one.player in awaited))
        return actions[0] if actions else None

    def _timeout(self, now: float) -> cr.Action | None:
        for seat, deadline in self.deadlines(now).items():
            if now >= deadline and self.holder(seat, now) != "bot":
                self._timeouts[seat] += seat in self._view.waiting_for
                return cr.default_action(self.table.state, seat)
        return None
