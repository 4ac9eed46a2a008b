"""A game of Cambio at one moment."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Self

from cardrules.cambio.actions import Action
from cardrules.cambio.rules import Rules
from cardrules.cambio.view import Ending, Gift, Phase, View
from cardrules.core.cards import Card
from cardrules.core.drafts import drafter
from cardrules.core.draw_pile import TableDraft, TableState
from cardrules.core.places import Place


class LastDiscard(NamedTuple):
    """How the latest race began and who last stuck on it, which settles most arguments."""

    player: int
    swapped: bool
    stuck_by: int | None = None


@dataclass(frozen=True, kw_only=True, repr=False, slots=True)
class State(TableState):
    """A game of Cambio at one moment. See :class:`cardrules.State`."""

    game = "cambio"

    rules: Rules
    ending: Ending | None = None

    phase: Phase = Phase.DRAW
    drawn: Card | None = None
    peeked: tuple[Place, ...] = ()
    picked: tuple[Place, ...] = ()
    last_discard: LastDiscard | None = None
    tries: frozenset[int] = frozenset()
    gift: Gift | None = None
    caller: int | None = None
    late_caller: int | None = None
    showdown: Ending | None = None

    if TYPE_CHECKING:

        def _after(self, action: Action) -> Self: ...  # type: ignore[override]
        def _action(self) -> Action: ...
        def _view(self) -> View: ...


class Draft(TableDraft, State):
    """A state of Cambio while a step is being played."""

    __slots__ = ()

    ending: Ending | None
    phase: Phase
    drawn: Card | None
    peeked: tuple[Place, ...]
    picked: tuple[Place, ...]
    last_discard: LastDiscard | None
    tries: frozenset[int]
    gift: Gift | None
    caller: int | None
    late_caller: int | None
    showdown: Ending | None


next_step = drafter(Draft)
