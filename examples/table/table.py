"""One game and who may play in it, with no socket and no clock."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import cardrules as cr
from cardrules import cambiazo
from staleness import change_since

MAX_NAME = 40


class Reply(NamedTuple):
    """Why an action was not played: it is ``late``, ``held`` or an ``error``."""

    type: str
    message: str
    clause: str | None = None


@dataclass(repr=False)
class Table:
    """All that must outlive the server."""

    #: ``states[step]``. Any view can be made again from these, so no client needs a queue.
    states: list[cr.State]
    names: list[str]
    #: One for each seat, and a last one for spectators.
    tokens: list[str]
    #: The last step that each seat says it has seen.
    seen: list[int]
    actions: list[cr.Action] = field(default_factory=list)
    _held: cr.Action | None = None

    def __post_init__(self) -> None:
        if not all(name.strip() and len(name) <= MAX_NAME for name in self.names):
            raise cr.InvalidSetup(f"a name must have 1 to {MAX_NAME} characters")

    @classmethod
    def deal(cls, state: cr.State, names: Sequence[str]) -> "Table":
        """Seat people at a new game."""
        tokens = [secrets.token_urlsafe(16) for _ in range(state.players + 1)]
        return cls([state], list(names), tokens, seen=[-1] * state.players)

    @property
    def state(self) -> cr.State:
        return self.states[-1]

    def seat_of(self, token: str) -> int | None:
        """Return a token's seat or ``None`` for a spectator, or raise ``PermissionError``."""
        given = token.encode(errors="replace")
        matches = [secrets.compare_digest(given, known.encode()) for known in self.tokens]
        if not any(matches):
            raise PermissionError("unknown token")
        return None if matches[-1] else matches.index(True)

    def first_step_for(self, seat: int | None) -> int:
        """Return where a new connection starts: at the first step missed, else at the present."""
        return self.state.step if seat is None else min(self.seen[seat] + 1, self.state.step)

    def view(self, seat: int | None, step: int) -> cr.View:
        """Return a view to send. Once seen it loses its events, so a reload repeats no peek."""
        view = cr.observe(self.states[step], seat)
        return replace(view, events=()) if seat is not None and step <= self.seen[seat] else view

    def submit(self, seat: int | None, action: cr.Action, step: int) -> Reply | None:
        """Play an action that ``seat`` chose on seeing ``step``, or say why not."""
        violation = cr.check(self.state, action, by=seat)
        if action.player == seat:
            if change := change_since(self.states[step:], action):
                return Reply("late", f"Too late: {change}. It cost you nothing.")
            if self._must_wait(action):
                self._held = action
                return Reply("held", "Your turn will begin as soon as the sabotage is over.")
        if violation:
            return Reply("error", cr.with_names(violation.message, self.names), violation.clause)
        self.play(action, by=seat)
        return None

    def play(self, action: cr.Action, *, by: int | None) -> None:
        """Apply an action, and then any that was held back for it."""
        self.states.append(cr.apply(self.state, action, by=by))
        self.actions.append(action)
        if self._held and not self._must_wait(self._held):
            held, self._held = self._held, None
            if cr.check(self.state, held) is None:
                self.play(held, by=held.player)

    def _must_wait(self, action: cr.Action) -> bool:
        """Whether it would take away another player's chance to sabotage."""
        view = cr.observe(self.state, None)
        begins_turn = isinstance(action, cambiazo.Draw | cambiazo.Take)
        return (
            begins_turn and action.player == view.turn and saboteur(view) not in (None, view.turn)
        )


def saboteur(view: cr.View) -> int | None:
    """Return the seat that may sabotage now, if one may."""
    return view.sabotage.player if isinstance(view, cambiazo.View) and view.sabotage else None
