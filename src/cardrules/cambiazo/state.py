"""A game of Cambiazo at one moment."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from cardrules.cambiazo.actions import Action
from cardrules.cambiazo.rules import Rules
from cardrules.cambiazo.view import Ending, Phase, Sabotage, View
from cardrules.core.cards import Card
from cardrules.core.drafts import drafter
from cardrules.core.draw_pile import TableDraft, TableState


@dataclass(frozen=True, kw_only=True, repr=False, slots=True)
class State(TableState):
    """A game of Cambiazo at one moment. See :class:`cardrules.State`."""

    game = "cambiazo"

    rules: Rules
    ending: Ending | None = None

    hands: tuple[tuple[Card, ...], ...]
    first: int
    phase: Phase = Phase.DRAW
    looked: bool = False
    exchanged: bool = False
    sabotage: Sabotage | None = None
    lost_turns: frozenset[int] = frozenset()
    finishers: tuple[int, ...] = ()

    # These three decide nothing but the clause that a refusal cites.
    last_discarder: int | None = None
    passed_over: frozenset[int] = frozenset()
    lapsed_saboteurs: frozenset[int] = frozenset()

    if TYPE_CHECKING:

        def _after(self, action: Action) -> Self: ...  # type: ignore[override]
        def _action(self) -> Action: ...
        def _view(self) -> View: ...


class Draft(TableDraft, State):
    """A state of Cambiazo while a step is being played."""

    __slots__ = ()

    ending: Ending | None
    hands: tuple[tuple[Card, ...], ...]
    phase: Phase
    looked: bool
    exchanged: bool
    sabotage: Sabotage | None
    lost_turns: frozenset[int]
    finishers: tuple[int, ...]
    last_discarder: int | None
    passed_over: frozenset[int]
    lapsed_saboteurs: frozenset[int]


next_step = drafter(Draft)
