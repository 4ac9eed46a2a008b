"""Every step of a table's game."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal, NamedTuple, TypeAlias

from cardrules.core.actions import Action, Intervention
from cardrules.core.bases import State
from cardrules.core.hooks import HasJson, Seal, Secrets

Source: TypeAlias = Literal["person", "bot", "timeout", "referee"]

_PAGE = 128


@dataclass(frozen=True)
class TableMove(HasJson):
    """One step at a :class:`Table`. It may name a secret, so it is for the host alone."""

    #: The action or intervention.
    move: Action | Intervention
    #: Who made it: ``"person"``, ``"bot"``, ``"timeout"`` or ``"referee"``.
    source: Source

    _secrets = Secrets("a move that may name a hidden card", send="table.views(seat, after=step)")
    _seal: Seal = field(default=Seal(), init=False, compare=False, repr=False)


class Entry(NamedTuple):
    """A move, and the state after it."""

    move: TableMove
    state: State


class History(NamedTuple):
    """A game's first state and every step since.

    The steps lie in pages, so that adding one copies only the last page.
    """

    first: State
    full_pages: tuple[tuple[Entry, ...], ...] = ()
    last_page: tuple[Entry, ...] = ()

    @property
    def state(self) -> State:
        """The present state."""
        return self.last_page[-1].state if self.last_page else self.first

    def at(self, step: int) -> State:
        """Return the state at a step that there has been."""
        return self.entry(step).state if step else self.first

    def entry(self, step: int) -> Entry:
        """Return a step after the deal."""
        page, line = divmod(step - 1, _PAGE)
        return (self.full_pages[page] if page < len(self.full_pages) else self.last_page)[line]

    def since(self, step: int) -> Iterator[State]:
        """Give the state at each step after this one."""
        return map(self.at, range(step + 1, self.state.step + 1))

    def moves(self) -> tuple[TableMove, ...]:
        """Return every move."""
        return tuple(entry.move for entry in chain(*self.full_pages, self.last_page))

    def with_step(self, move: TableMove, state: State) -> "History":
        """Return this history with one more step."""
        if len(self.last_page) < _PAGE:
            return History(self.first, self.full_pages, (*self.last_page, Entry(move, state)))
        return History(self.first, (*self.full_pages, self.last_page), (Entry(move, state),))
