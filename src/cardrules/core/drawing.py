"""Drawing and reshuffling, for the games that have a draw pile."""

from dataclasses import dataclass
from typing import TypeVar

from cardrules.core.bases import State, tell
from cardrules.core.cards import Card
from cardrules.core.copying import replace
from cardrules.core.events import Reshuffled
from cardrules.core.pile import DrawPile
from cardrules.core.rows import Tables


@dataclass(frozen=True, kw_only=True, repr=False)
class TableState(State):
    """A game of face-down rows around a draw pile and a discard pile."""

    tables: Tables
    draw_pile: DrawPile
    discards: tuple[Card, ...] = ()
    turns_played: int = 0


_S = TypeVar("_S", bound=TableState)


def can_draw(state: TableState) -> bool:
    """Tell whether there is a card to draw, after a reshuffle if need be."""
    return bool(state.draw_pile.cards) or len(state.discards) > 1


def draw_card(state: _S) -> tuple[Card, _S]:
    """Take the next card from the draw pile, reshuffling first if it is empty."""
    if not state.draw_pile.cards:
        state = _reshuffle(state)
    card, pile = state.draw_pile.draw()
    return card, replace(state, draw_pile=pile)


def _reshuffle(state: _S) -> _S:
    under, top = state.discards[:-1], state.discards[-1:]
    state = replace(state, draw_pile=replace(state.draw_pile, cards=under), discards=top)
    return tell(state, Reshuffled(size=len(under), clause=f"{state.game}.reshuffle"))
