"""A game with its clocks, its bots and its answers to late actions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypeVar, cast

from cardrules import api
from cardrules.api import _Shows
from cardrules.bots.levels import LEVELS
from cardrules.contracts.timing import (
    NO_SUCH_STEP,
    PLAYED,
    Clocks,
    Reply,
    as_clocks,
    as_seconds,
    refusal,
    reply,
)
from cardrules.core.actions import Action, Intervention, Move
from cardrules.core.arguments import as_bool, as_int, as_tuple, int_or_none
from cardrules.core.bases import State, View
from cardrules.core.chance import Chance, Seed
from cardrules.core.errors import InvalidSetup
from cardrules.core.hooks import GenericHasJson, Secrets
from cardrules.core.refusals import refuse
from cardrules.core.reuse import replace
from cardrules.core.seats import as_seat
from cardrules.core.text import known_name, quoted
from cardrules.hosting import storage
from cardrules.hosting.history import History, TableMove
from cardrules.hosting.runner import TableRunner
from cardrules.json.kinds import LAYOUTS, Layout

if TYPE_CHECKING:
    import typing_extensions

    from cardrules.referee.record import Record

    # The default lets a bare ``Table`` mean any game's. Python itself has defaults from 3.13.
    _S_co = typing_extensions.TypeVar("_S_co", covariant=True, default=State)
else:
    _S_co = TypeVar("_S_co", covariant=True)

_V = TypeVar("_V", bound=View)
_LONGEST_MOVE = 100
_PLAYED = reply("played", PLAYED())


@dataclass(frozen=True, init=False, repr=False)
class Table(GenericHasJson, Generic[_S_co]):
    """A live game, with its clocks, its bots and its answers to late actions. It never changes.

    It is all that a host must get right, apart from sockets, storage and sign-in.

    It has no clock of its own: ``now`` is a number of seconds that the host passes in, and one that
    runs backwards counts as the latest. It holds every secret, so send players only its views and
    replies.

    :param state: a state at step 0.
    :param bots: for each seat that a bot plays, ``"uniform"``, ``"casual"``, ``"easy"`` or
        ``"strong"``.
    :param stand_in: the bot that takes the seat of a person who is away or silent.
    :param clocks: how long things take; ``None`` for the defaults.
    :param seed: settles the bots' choices. Leave it out in real play.

    >>> import cardrules as cr
    >>> table = cr.Table(cr.new_game("cambio", seed=7), now=0, bots={1: "easy"})
    >>> table, reply = table.submit(0, cr.cambio.Call(0), seen=0, now=5)
    >>> reply.status, table.next_deadline
    ('played', 6.0)
    """

    _runner: TableRunner

    _secrets = Secrets("every hidden card and secret move", send="table.view(seat)")

    def __init__(
        self,
        state: _S_co,
        *,
        now: float,
        bots: Mapping[int, str] | None = None,
        stand_in: str = "easy",
        clocks: Clocks | None = None,
        seed: Seed = None,
    ) -> None:
        _, first = api.engine_of(state)
        if first.step:
            raise InvalidSetup(f"a table starts from step 0, and this state is at {first.step}")
        now, levels = as_seconds(now, "now"), _levels(bots, first.players)
        runner = TableRunner(
            history=History(first),
            clocks=as_clocks(clocks),
            bots=levels,
            stand_in=known_name("bot", stand_in, LEVELS),
            key=Chance.seeded("table", seed).key,
            now=now,
            stepped_at=now,
            race_started_at=now,
            deciding_since=(now,) * first.players,
            away_since=tuple(now if level else None for level in levels),
            timeouts=(0,) * first.players,
        )
        vars(self).update(_runner=runner)

    def submit(
        self, seat: int | None, action: Action, *, seen: int, now: float
    ) -> tuple[Self, Reply]:
        """Tick to ``now``, and answer an action that ``seat`` chose on seeing the step ``seen``.

        Only an action that is played or held changes the game, and either gives a seat back to its
        person. One that is sent twice is played once. ``None`` is a spectator, who is refused.
        """
        seat = None if seat is None else self._seat(seat)
        if not isinstance(action, Move):
            raise InvalidSetup(f"action must be an action, not {quoted(action)}")
        if (step := int_or_none(seen)) is None:
            raise InvalidSetup(f"seen must be a whole number, not {quoted(seen)}")
        runner = self._runner_at(now)
        answer = _reason_not_played(runner, seat, action, step)
        if answer is None:
            present = runner.state
            runner.let_bots_answer_before(action)
            answer = (
                None if runner.state is present else _reason_not_played(runner, seat, action, step)
            )
        if answer and answer.status != "held":
            return self._from_runner(runner), answer
        if not runner.bots[action.player]:
            runner.come_back(action.player)
        if answer:
            runner.hold(action, step)
        else:
            runner.play(action, "person")
        return self._from_runner(runner), answer or _PLAYED

    def submit_all(
        self, seat: int | None, actions: Sequence[Action], *, seen: int, now: float
    ) -> tuple[Self, Reply]:
        """Submit the actions that :func:`parse_move` gives, until one is not played.

        If any of them is late, none is played.
        """
        if not (actions := cast("Sequence[Action]", as_tuple(actions, "actions", _LONGEST_MOVE))):
            raise InvalidSetup("actions is empty: give at least one")
        for action in actions[1:]:
            # A stick may have moved a card that only a later action names.
            table, answer = self.submit(seat, action, seen=seen, now=now)
            if answer.status == "late":
                return table, answer
        table = self
        for action in actions:
            table, answer = table.submit(seat, action, seen=seen, now=now)
            if answer.status != "played":
                break
            seen = table._runner.state.step
        return table, answer

    def tick(self, now: float) -> Self:
        """Play all that is due, each at the time that it fell due.

        So one late tick gives the same table as many prompt ones. It stops after 10,000 steps, with
        :attr:`next_deadline` still due.
        """
        runner = replace(self._runner)
        runner.tick(as_seconds(now, "now"))
        return self._from_runner(runner)

    @property
    def next_deadline(self) -> float | None:
        """When a tick next has work, or ``None`` if only a person can bring any."""
        due = self._runner.next_work()
        return due[0] if due else None

    @property
    def deadlines(self) -> dict[int, float]:
        """When each running clock runs out, by seat. A bot moves without regard to its own."""
        return self._runner.deadlines()

    def view(self: Table[_Shows[_V]], seat: int | None, *, recall: bool = False) -> _V:
        """Return the present without its events, so that a reload repeats no peek."""
        return cast("_V", replace(api.observe(self._runner.state, seat, recall=recall), events=()))

    def views(
        self: Table[_Shows[_V]], seat: int | None, *, after: int, recall: bool = False
    ) -> tuple[_V, ...]:
        """Return a view, with its events, for each step after that one. -1 includes the deal."""
        seat, recall = None if seat is None else self._seat(seat), as_bool(recall, "recall")
        states = self._runner.history.since(as_int(after, "after", -1))
        return cast("tuple[_V, ...]", tuple(api.observe(it, seat, recall=recall) for it in states))

    def held(self, seat: int) -> Action | None:
        """Return the action of this seat's that waits to be played, if one does."""
        seat = self._seat(seat)
        return next((action for action, _ in self._runner.held if action.player == seat), None)

    def away(self, seat: int, *, now: float) -> Self:
        """Tick to ``now``, and note that a seat's person has gone."""
        seat, runner = self._seat(seat), self._runner_at(now)
        runner.leave(seat)
        return self._from_runner(runner)

    def back(self, seat: int, *, now: float) -> Self:
        """Tick to ``now``, and give a seat to its person. A bot's seat is theirs until they go."""
        seat, runner = self._seat(seat), self._runner_at(now)
        runner.come_back(seat)
        return self._from_runner(runner)

    def holder(self, seat: int) -> Literal["here", "away", "bot"]:
        """Say who plays a seat: its person is ``"here"`` or ``"away"``, or a ``"bot"`` has it."""
        return self._runner.holder(self._seat(seat))

    @property
    def bots(self) -> dict[int, str]:
        """The level of each bot that has a seat of its own, by seat."""
        return {seat: level for seat, level in enumerate(self._runner.bots) if level}

    def resume(
        self,
        *,
        now: float,
        clocks: Clocks | None = None,
        bots: Mapping[int, str] | None = None,
        stand_in: str | None = None,
    ) -> Self:
        """Start the clocks afresh at any ``now``. It plays nothing.

        Each of ``clocks``, ``bots`` and ``stand_in`` that is given replaces the table's. So
        ``bots={}`` gives every bot's seat to a person, who is taken to be here.
        """
        runner = replace(self._runner)
        if clocks is not None:
            runner.clocks = as_clocks(clocks)
        if bots is not None:
            runner.seat_bots(_levels(bots, runner.state.players))
        if stand_in is not None:
            runner.stand_in = known_name("bot", stand_in, LEVELS)
        runner.restart_clocks(as_seconds(now, "now"))
        return self._from_runner(runner)

    def intervene(self, intervention: Intervention, *, now: float) -> Self:
        """Tick to ``now``, and let the referee step in.

        :raises IllegalAction: if the referee may not do so then.
        """
        if not isinstance(intervention, Move):
            raise InvalidSetup(f"intervention must be an intervention, not {quoted(intervention)}")
        runner = self._runner_at(now)
        runner.step_to(
            api.intervene(runner.state, intervention), TableMove(intervention, "referee")
        )
        return self._from_runner(runner)

    @property
    def state(self) -> _S_co:
        """The present state, for the host alone."""
        return cast("_S_co", self._runner.state)

    @property
    def moves(self) -> tuple[TableMove, ...]:
        """The move of each step, for the host alone."""
        return self._runner.history.moves()

    def move(self, step: int) -> TableMove:
        """Return the move that led to a step, from 1. It costs the same in a game of any length."""
        history = self._runner.history
        return history.entry(as_int(step, "step", 1, history.state.step)).move

    def record(self, names: Sequence[str] | None = None) -> Record:
        """Write down the game so far. The record names every card that has been dealt."""
        from cardrules.referee.record import Record

        return Record.of(self._runner.history.first, [it.move for it in self.moves], names=names)

    if TYPE_CHECKING:

        @classmethod
        def _of_any_game(cls) -> Table[State]: ...

    def __repr__(self) -> str:
        state = self._runner.state
        return f"<Table of {state.game}: {state.players} players, step {state.step}>"

    def _seat(self, seat: object) -> int:
        return as_seat(seat, self._runner.state.players, "seat")

    def _runner_at(self, now: object) -> TableRunner:
        """Return a copy of the runner, ticked to ``now``.

        What follows happens at ``now``, even if the tick stopped short of it.
        """
        runner, seconds = replace(self._runner), as_seconds(now, "now")
        runner.tick(seconds)
        runner.now = max(runner.now, seconds)
        return runner

    @classmethod
    def _from_runner(cls, runner: TableRunner) -> Self:
        table = object.__new__(cls)
        vars(table).update(_runner=runner)
        return table


def _levels(bots: object, players: int) -> tuple[str | None, ...]:
    if bots is not None and not isinstance(bots, Mapping):
        raise InvalidSetup(
            f"bots must map seats to levels, as in {{1: 'easy'}}, not {quoted(bots)}"
        )
    levels = {
        as_seat(seat, players, "each key of bots"): known_name("bot", level, LEVELS)
        for seat, level in (bots or {}).items()
    }
    return tuple(map(levels.get, range(players)))


def _reason_not_played(
    runner: TableRunner, seat: int | None, action: Action, seen: int
) -> Reply | None:
    """Say why an action is not played now. One in another's name learns nothing but that."""
    state = runner.state
    violation = api.check(state, action, by=seat)
    if action.player == seat and type(action) in api.engine_of(state)[0].actions:
        if not 0 <= seen <= state.step:
            return refusal(refuse("core.out-of-turn", NO_SUCH_STEP, step=state.step))
        if change := runner.lateness(action, seen):
            return reply("late", change)
        if cause := runner.timing.why_held(state, action):
            return reply("held", cause)
    return refusal(violation) if violation else None


def _write(table: Table[Any]) -> str:
    return storage.write(table._runner)


LAYOUTS[Table] = Layout(
    _write, lambda node: Table._from_runner(storage.read(node)), storage.MAX_BYTES
)
