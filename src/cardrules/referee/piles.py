"""Draw piles that report each card as it leaves."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from cardrules.core.bases import State
from cardrules.core.cards import Card
from cardrules.core.draw_pile import DrawPile, TableState
from cardrules.core.reuse import replace

_Draw: TypeAlias = Callable[[DrawPile], tuple[Card, DrawPile]]
_S = TypeVar("_S", bound=State)


def with_draw_hook(state: _S, draw_hook: _Draw | None) -> _S:
    """Return a state whose every draw is made by ``draw_hook``, or if none by the pile."""
    if not isinstance(state, TableState):
        return state
    return replace(state, draw_pile=state.draw_pile._replace(draw_hook=draw_hook))


def draws_of(state: _S, step: Callable[[_S], object]) -> int:
    """Count the cards that a step would take from the draw pile."""
    piles = []

    def count(pile: DrawPile) -> tuple[Card, DrawPile]:
        piles.append(pile)
        return draw_any(pile)

    step(with_draw_hook(state, count))
    return len(piles)


def draw_any(pile: DrawPile) -> tuple[Card, DrawPile]:
    """Draw a card whose face does not matter."""
    return pile.cards[0], pile._replace(cards=pile.cards[1:])
