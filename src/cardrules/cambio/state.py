"""A game of Cambio at one moment."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Self

from cardrules.cambio.actions import Action
from cardrules.cambio.rules import Rules
from cardrules.cambio.view import Ending, Gift, Phase, View
from cardrules.core.cards import Card
from cardrules.core.drawing import TableState


class LastDiscard(NamedTuple):
    """How the latest race began and whether it is won, which settles most arguments."""

    player: int
    swapped: bool
    stuck_by: int | None = None


@dataclass(frozen=True, kw_only=True, repr=False)
class State(TableState):
    """A game of Cambio at one moment. See :class:`cardrules.State`."""

    game = "cambio"

    rules: Rules
    ending: Ending | None = None

    phase: Phase = Phase.DRAW
    drawn: Card | None = None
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
