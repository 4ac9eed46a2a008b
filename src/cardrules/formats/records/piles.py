"""Draw piles that report each card as it leaves."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from cardrules.core.bases import State
from cardrules.core.cards import Card
from cardrules.core.copying import replace
from cardrules.core.drawing import TableState
from cardrules.core.pile import DrawPile

_Draw: TypeAlias = Callable[[DrawPile], tuple[Card, DrawPile]]
_S = TypeVar("_S", bound=State)


@dataclass(frozen=True, repr=False)
class _Attended(DrawPile):
    attendant: _Draw = DrawPile.draw

    def draw(self) -> tuple[Card, DrawPile]:
        return self.attendant(self)


def attended(state: _S, attendant: _Draw) -> _S:
    """Return a state whose every draw is made by ``attendant``."""
    if not isinstance(state, TableState):
        return state
    return replace(state, draw_pile=_Attended(**vars(state.draw_pile), attendant=attendant))


def unattended(state: _S) -> _S:
    """Return the state with an ordinary draw pile again."""
    if not isinstance(state, TableState):
        return state
    pile = state.draw_pile
    return replace(
        state, draw_pile=DrawPile(pile.cards, pile.chance, pile.script, pile.script_used)
    )
