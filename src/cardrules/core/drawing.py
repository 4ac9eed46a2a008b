"""Drawing and reshuffling, for the games that have a draw pile."""

from dataclasses import dataclass

from cardrules.core.bases import State
from cardrules.core.cards import Card
from cardrules.core.chance import Chance, Seed
from cardrules.core.drafts import Draft
from cardrules.core.events import Reshuffled
from cardrules.core.pile import DrawPile
from cardrules.core.rows import Tables


@dataclass(frozen=True, kw_only=True, init=False, eq=False, repr=False, slots=True)
class TableState(State):
    """A game of face-down rows around a draw pile and a discard pile."""

    tables: Tables
    draw_pile: DrawPile
    discards: tuple[Card, ...] = ()
    turns_played: int = 0


class TableDraft(Draft, TableState):
    """The same, while a step is being played."""

    __slots__ = ()

    tables: Tables
    draw_pile: DrawPile
    discards: tuple[Card, ...]
    turns_played: int


def is_dealt_from(state: TableState, seed: Seed) -> bool:
    """Tell whether a game draws on this seed's stream of chance."""
    return state.draw_pile.chance.key == Chance.seeded("deal", seed).key


def draw_card(game: TableDraft) -> Card:
    """Take the next card from the draw pile, reshuffling first if it is empty."""
    if not game.draw_pile.cards:
        _reshuffle(game)
    pile = game.draw_pile
    card, game.draw_pile = pile.draw_hook(pile) if pile.draw_hook else pile.draw()
    return card


def _reshuffle(game: TableDraft) -> None:
    under, game.discards = game.discards[:-1], game.discards[-1:]
    game.draw_pile = game.draw_pile._replace(cards=under)
    game.tell(Reshuffled, size=len(under), clause=f"{game.game}.reshuffle")
