"""A game with its clocks, its bots and its answers to late actions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypeVar, cast

from cardrules import api
from cardrules.api import _Shows
from cardrules.bots.levels import LEVELS
from cardrules.core.actions import Action, Intervention, Move
from cardrules.core.arguments import as_bool, as_int, int_or_none
from cardrules.core.bases import State, View
from cardrules.core.chance import Chance, Seed
from cardrules.core.errors import InvalidSetup
from cardrules.core.hooks import GenericHasJson, Secrets
from cardrules.core.refusals import refuse
from cardrules.core.reuse import replace
from cardrules.core.seats import as_seat
from cardrules.core.text import known_name, quoted
from cardrules.formats.json.kinds import LAYOUTS, Layout
from cardrules.hosting import storage
from cardrules.hosting.history import History, TableMove
from cardrules.hosting.steward import Steward
from cardrules.kit.clocks import Clocks, as_clocks, as_seconds
from cardrules.kit.replies import NO_SUCH_STEP, PLAYED, Reply, refusal, reply

if TYPE_CHECKING:
    import typing_extensions

    from cardrules.formats.records.record import Record

    # The default lets a bare ``Table`` mean any game's. Python itself has defaults from 3.13.
    _S_co = typing_extensions.TypeVar("_S_co", covariant=True, default=State)
else:
    _S_co = TypeVar("_S_co", covariant=True)

_V = TypeVar("_V", bound=View)
_PLAYED = reply("played", PLAYED())


@dataclass(frozen=True, init=False, repr=False)
class Table(GenericHasJson, Generic[_S_co]):
    """All that a host must get right, apart from sockets, storage and sign-in. It never changes.

    It has no clock of its own: ``now`` is a number of seconds that the host passes in, and one that
    runs backwards counts as the latest. It holds every secret, so send players only its views and
    replies.

    :param state: a state at step 0.
    :param bots: for each seat that a bot plays, ``"uniform"``, ``"easy"`` or ``"strong"``.
    :param stand_in: the bot that takes the seat of a person who is away or silent.
    :param clocks: how long things take; ``None`` for the defaults.
    :param seed: settles the bots' choices. Leave it out in real play.

    >>> import cardrules as cr
    >>> table = cr.Table(cr.new_game("cambio", seed=7), now=0, bots={1: "easy"})
    >>> table, reply = table.submit(0, cr.cambio.Call(0), seen=0, now=5)
    >>> reply.status, table.next_deadline
    ('played', 6.0)
    """

    _steward: Steward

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
        steward = Steward(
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
        vars(self).update(_steward=steward)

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
        steward = self._ticked(now)
        answer = _objection(steward, seat, action, step)
        if answer is None:
            present = steward.state
            steward.let_bots_answer_before(action)
            answer = None if steward.state is present else _objection(steward, seat, action, step)
        if answer and answer.status != "held":
            return self._with(steward), answer
        if not steward.bots[action.player]:
            steward.come_back(action.player)
        if answer:
            steward.hold(action, step)
        else:
            steward.play(action, "person")
        return self._with(steward), answer or _PLAYED

    def tick(self, now: float) -> Self:
        """Play all that is due, each at the time that it fell due.

        So one late tick gives the same table as many prompt ones. It stops after 10,000 steps, with
        :attr:`next_deadline` still due.
        """
        steward = replace(self._steward)
        steward.tick(as_seconds(now, "now"))
        return self._with(steward)

    @property
    def next_deadline(self) -> float | None:
        """When a tick next has work, or ``None`` if only a person can bring any."""
        due = self._steward.next_work()
        return due[0] if due else None

    @property
    def deadlines(self) -> dict[int, float]:
        """When each running clock runs out, by seat. A bot moves without regard to its own."""
        return self._steward.deadlines()

    def view(self: Table[_Shows[_V]], seat: int | None, *, recall: bool = False) -> _V:
        """Return the present without its events, so that a reload repeats no peek."""
        return cast("_V", replace(api.observe(self._steward.state, seat, recall=recall), events=()))

    def views(
        self: Table[_Shows[_V]], seat: int | None, *, after: int, recall: bool = False
    ) -> tuple[_V, ...]:
        """Return a view, with its events, for each step after that one. -1 includes the deal."""
        seat, recall = None if seat is None else self._seat(seat), as_bool(recall, "recall")
        states = self._steward.history.since(as_int(after, "after", -1))
        return cast("tuple[_V, ...]", tuple(api.observe(it, seat, recall=recall) for it in states))

    def held(self, seat: int) -> Action | None:
        """Return the action of this seat's that waits to be played, if one does."""
        seat = self._seat(seat)
        return next((action for action, _ in self._steward.held if action.player == seat), None)

    def away(self, seat: int, *, now: float) -> Self:
        """Tick to ``now``, and note that a seat's person has gone."""
        seat, steward = self._seat(seat), self._ticked(now)
        steward.leave(seat)
        return self._with(steward)

    def back(self, seat: int, *, now: float) -> Self:
        """Tick to ``now``, and give a seat to its person. A bot's seat is theirs until they go."""
        seat, steward = self._seat(seat), self._ticked(now)
        steward.come_back(seat)
        return self._with(steward)

    def holder(self, seat: int) -> Literal["here", "away", "bot"]:
        """Say who plays a seat: its person is ``"here"`` or ``"away"``, or a ``"bot"`` has it."""
        return self._steward.holder(self._seat(seat))

    @property
    def bots(self) -> dict[int, str]:
        """The level of each bot that has a seat of its own, by seat."""
        return {seat: level for seat, level in enumerate(self._steward.bots) if level}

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
        steward = replace(self._steward)
        if clocks is not None:
            steward.clocks = as_clocks(clocks)
        if bots is not None:
            steward.seat_bots(_levels(bots, steward.state.players))
        if stand_in is not None:
            steward.stand_in = known_name("bot", stand_in, LEVELS)
        steward.restart_clocks(as_seconds(now, "now"))
        return self._with(steward)

    def intervene(self, intervention: Intervention, *, now: float) -> Self:
        """Tick to ``now``, and let the referee step in.

        :raises IllegalAction: if the referee may not do so then.
        """
        if not isinstance(intervention, Move):
            raise InvalidSetup(f"intervention must be an intervention, not {quoted(intervention)}")
        steward = self._ticked(now)
        steward.step_to(
            api.intervene(steward.state, intervention), TableMove(intervention, "referee")
        )
        return self._with(steward)

    @property
    def state(self) -> _S_co:
        """The present state, for the host alone."""
        return cast("_S_co", self._steward.state)

    @property
    def moves(self) -> tuple[TableMove, ...]:
        """The move of each step, for the host alone."""
        return self._steward.history.moves()

    def move(self, step: int) -> TableMove:
        """Return the move that led to a step, from 1. It costs the same in a game of any length."""
        history = self._steward.history
        return history.entry(as_int(step, "step", 1, history.state.step)).move

    def record(self, names: Sequence[str] | None = None) -> Record:
        """Write down the game so far. The record names every card that has been dealt."""
        from cardrules.formats.records.record import Record

        return Record.of(self._steward.history.first, [it.move for it in self.moves], names=names)

    if TYPE_CHECKING:

        @classmethod
        def _of_any_game(cls) -> Table[State]: ...

    def __repr__(self) -> str:
        state = self._steward.state
        return f"<Table of {state.game}: {state.players} players, step {state.step}>"

    def _seat(self, seat: object) -> int:
        return as_seat(seat, self._steward.state.players, "seat")

    def _ticked(self, now: object) -> Steward:
        """What follows happens at ``now``, even if the tick stopped short of it."""
        steward, seconds = replace(self._steward), as_seconds(now, "now")
        steward.tick(seconds)
        steward.now = max(steward.now, seconds)
        return steward

    @classmethod
    def _with(cls, steward: Steward) -> Self:
        table = object.__new__(cls)
        vars(table).update(_steward=steward)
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


def _objection(steward: Steward, seat: int | None, action: Action, seen: int) -> Reply | None:
    """Say why an action is not played now. One in another's name learns nothing but that."""
    state = steward.state
    violation = api.check(state, action, by=seat)
    if action.player == seat and type(action) in api.engine_of(state)[0].actions:
        if not 0 <= seen <= state.step:
            return refusal(refuse("core.out-of-turn", NO_SUCH_STEP, step=state.step))
        if change := steward.lateness(action, seen):
            return reply("late", change)
        if cause := steward.timing.must_wait(state, action):
            return reply("held", cause)
    return refusal(violation) if violation else None


def _write(table: Table[Any]) -> str:
    return storage.write(table._steward)


LAYOUTS[Table] = Layout(_write, lambda node: Table._with(storage.read(node)), storage.MAX_BYTES)
