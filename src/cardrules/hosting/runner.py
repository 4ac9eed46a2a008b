"""What keeps a table moving: presence, clocks and bots.

A table copies its runner for each call. The copy is changed in plain statements, as a draft is,
and never again once the new table holds it.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import inf
from random import Random
from typing import Any, Literal

from cardrules import api
from cardrules.bots.levels import LEVELS
from cardrules.contracts.timing import DECISION_OVER, Clocks, Timing
from cardrules.core.actions import Action
from cardrules.core.bases import State
from cardrules.core.messages import Message
from cardrules.core.rows import with_item
from cardrules.hosting.history import History, Source, TableMove
from cardrules.registry import GAMES

MOST_STEPS_IN_A_TICK = 10_000
#: Defaults alone never end a game, so a bot takes the seat after this many timeouts in a row.
TIMEOUTS_ALLOWED = 3


@dataclass(unsafe_hash=True, repr=False)
class TableRunner:
    """All that a table knows. The tuples that are not of actions have an item for each seat."""

    history: History
    clocks: Clocks
    #: The level of each seat that is a bot's own.
    bots: tuple[str | None, ...]
    stand_in: str
    key: bytes
    #: The time up to which all that was due has been played.
    now: float
    stepped_at: float
    race_started_at: float
    deciding_since: tuple[float, ...]
    away_since: tuple[float | None, ...]
    timeouts: tuple[int, ...]
    #: The bots that have let this step go by. Nobody waits for their pass, so it is no step.
    passed_bots: frozenset[int] = frozenset()
    #: The actions that wait, each with the step that its sender had seen.
    held: tuple[tuple[Action, int], ...] = ()

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def timing(self) -> Timing[Any]:
        return GAMES[self.history.first.game].timing

    # Presence

    def holder(self, seat: int) -> Literal["here", "away", "bot"]:
        """Say who plays a seat."""
        if self.timeouts[seat] >= TIMEOUTS_ALLOWED:
            return "bot"
        if self.away_since[seat] is None:
            return "here"
        return "bot" if self.bots[seat] or self._takeover_time(seat) <= self.now else "away"

    def _takeover_time(self, seat: int) -> float:
        return _deadline(self.away_since[seat], self.clocks.absent)

    def leave(self, seat: int) -> None:
        """Note that a seat's person has gone, unless that is known already."""
        if self.away_since[seat] is None:
            self.away_since = with_item(self.away_since, seat, self.now)

    def come_back(self, seat: int) -> None:
        """Give a seat to its person, with a fresh clock if a bot had it."""
        if self.holder(seat) == "bot":
            self.deciding_since = with_item(self.deciding_since, seat, self.now)
        self.away_since = with_item(self.away_since, seat, None)
        self.timeouts = with_item(self.timeouts, seat, 0)

    def seat_bots(self, levels: tuple[str | None, ...]) -> None:
        """Replace the bots. A new one takes its seat at once, and so does a person from a bot."""
        before, self.bots, self.passed_bots = self.bots, levels, frozenset()
        for seat, level in enumerate(levels):
            if level and not before[seat]:
                self.leave(seat)
            elif before[seat] and not level:
                self.come_back(seat)

    # Clocks

    def restart_clocks(self, now: float) -> None:
        """Start every clock afresh."""
        self.now = self.stepped_at = self.race_started_at = now
        self.deciding_since = (now,) * self.state.players
        self.away_since = tuple(None if since is None else now for since in self.away_since)

    def _awaited(self, state: State) -> tuple[int, ...]:
        grace_seat = self.timing.grace_seat(state)
        return api.waiting_for(state) if grace_seat is None else (grace_seat,)

    def deadlines(self) -> dict[int, float]:
        """Return when each running clock runs out."""
        state, clocks = self.state, self.clocks
        needed = api.waiting_for(state)
        limits = {
            it: clocks.turn if it in needed else clocks.sabotage for it in self._awaited(state)
        }
        since = self.deciding_since
        return {seat: since[seat] + limit for seat, limit in limits.items() if limit is not None}

    def _end_of_race_window(self) -> float:
        """Return when people's time to race ends. It lasts only while one who is here may race."""
        if any(self.holder(seat) == "here" for seat in self.timing.racers(self.state)):
            return _deadline(self.race_started_at, self.clocks.stick)
        return -inf

    # What falls due

    def next_work(self) -> tuple[float, Callable[[], object]] | None:
        """Return what is done next, and when. Of two that are due at once, the first listed."""
        time, work = min(self._scheduled_work(), key=lambda item: item[0], default=(inf, _no_op))
        return None if time == inf else (max(time, self.now), work)

    def _scheduled_work(self) -> Iterator[tuple[float, Callable[[], object]]]:
        if self.state.ending:
            return
        holders = [self.holder(seat) for seat in range(self.state.players)]
        yield from (
            (self._takeover_time(at), _no_op) for at, it in enumerate(holders) if it == "away"
        )
        quiet_until = max(self._end_of_race_window(), self.now)
        if "bot" in holders and self._bots_to_ask():
            yield max(self.stepped_at + self.clocks.pace, quiet_until), self._ask_bots
        # A moment without limit holds up the bots, but stops nobody's clock.
        not_before = self.now if quiet_until == inf else quiet_until
        for seat, deadline in self.deadlines().items():
            if holders[seat] != "bot":
                yield max(deadline, not_before), partial(self._time_out, seat)

    def tick(self, now: float) -> None:
        """Play all that is due, each at the time that it fell due."""
        now, last_step = max(now, self.now), self.state.step + MOST_STEPS_IN_A_TICK
        while (due := self.next_work()) and due[0] <= now:
            if self.state.step >= last_step:
                return
            self.now, work = due
            work()
        self.now = now

    def _time_out(self, seat: int) -> None:
        step = self.state.step
        action = api.default_action(self.state, seat)
        assert action
        self.let_bots_answer_before(action)
        if self.state.step == step:
            if seat in api.waiting_for(self.state):
                self.timeouts = with_item(self.timeouts, seat, self.timeouts[seat] + 1)
            self.play(action, "timeout")

    # Bots

    def _bots_to_ask(self, but: int | None = None) -> list[int]:
        state = self.state
        free = {*self._awaited(state), *self.timing.racers(state)} - self.passed_bots - {but}
        return [seat for seat in api.to_act(state) if seat in free and self.holder(seat) == "bot"]

    def _ask_bots(self, but: int | None = None) -> None:
        """Ask every bot that may act, and play one answer."""
        state, timing = self.state, self.timing
        answers = [self._bot_move(seat) for seat in self._bots_to_ask(but)]
        awaited = (action for action in answers if action.player in self._awaited(state))
        if action := timing.first_mover(answers, self._rng("race")) or next(awaited, None):
            self.play(action, "bot")
        else:
            self.passed_bots |= {action.player for action in answers}

    def _bot_move(self, seat: int) -> Action:
        bot = LEVELS[self.bots[seat] or self.stand_in]
        return bot(api.observe(self.state, seat, recall=True), self._rng(seat))

    def _rng(self, purpose: object) -> Random:
        return Random(f"{self.key.hex()}/{self.state.step}/{purpose}")

    def let_bots_answer_before(self, action: Action) -> None:
        """Let the bots race before a move of the turn that would shut them out.

        This is needed only where they wait for people without limit.
        """
        is_of_the_turn = action.player == self.state.turn and not self.timing.is_racing(action)
        if self.clocks.stick is None and is_of_the_turn:
            while self._bots_to_ask(but=action.player):
                self._ask_bots(but=action.player)

    # Steps

    def lateness(self, action: Action, seen: int) -> Message | None:
        """Say what has changed under an action since the step that its sender saw."""
        now, timing, seat = self.state, self.timing, action.player
        if seen == now.step:
            return None
        is_same_decision = timing.decision(self.history.at(seen), seat) == timing.decision(
            now, seat
        )
        if not (is_same_decision or timing.is_racing(action)):
            return DECISION_OVER()
        events = (event for state in self.history.since(seen) for event in state.events)
        return next(filter(None, (timing.why_late(event, action, now) for event in events)), None)

    def hold(self, action: Action, seen: int) -> None:
        """Keep an action for later, in the place of any other of its seat's."""
        others = (held for held in self.held if held[0].player != action.player)
        self.held = (*others, (action, seen))

    def play(self, action: Action, source: Source) -> None:
        """Apply a legal action."""
        self.step_to(api.apply(self.state, action), TableMove(action, source))

    def step_to(self, after: State, move: TableMove) -> None:
        """Note a step, wind the clocks that it starts, and play what was held for it."""
        before, timing = self.state, self.timing
        self.history, self.stepped_at = self.history.with_step(move, after), self.now
        self.passed_bots = frozenset()
        if timing.restarts_race_window(before, after):
            self.race_started_at = self.now
        for seat in self._awaited(after):
            is_same_decision = timing.decision(before, seat) == timing.decision(after, seat)
            if not (is_same_decision and seat in self._awaited(before)):
                self.deciding_since = with_item(self.deciding_since, seat, self.now)
        while released := [it for it in self.held if not timing.why_held(self.state, it[0])]:
            self.held = tuple(held for held in self.held if held != released[0])
            action, seen = released[0]
            if not (self.lateness(action, seen) or api.check(self.state, action)):
                self.play(action, "person")


def _deadline(start: float | None, seconds: float | None) -> float:
    return inf if start is None or seconds is None else start + seconds


def _no_op() -> None:
    """Do nothing: a bot takes a seat by the mere passing of time."""
