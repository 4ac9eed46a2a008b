"""The draw pile, and the state of a game that draws from one and reshuffles it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cardrules.core.bases import State
from cardrules.core.card_lists import as_cards, face_of, without
from cardrules.core.cards import Card
from cardrules.core.chance import Chance, Seed
from cardrules.core.drafts import Draft
from cardrules.core.errors import InvalidSetup, bad_argument, blame_argument
from cardrules.core.events import Reshuffled
from cardrules.core.reuse import new_tuple
from cardrules.core.rows import Tables


class DrawPile(NamedTuple):
    """The cards that can be drawn.

    The pile is never put in order: each card is chosen as it is drawn, by the script while that
    lasts and then by chance.
    """

    cards: tuple[Card, ...]
    chance: Chance
    script: tuple[Card, ...] = ()
    script_used: int = 0
    #: Draws in the pile's place after the deal, so that a replay can supply and note each card.
    draw_hook: "Callable[[DrawPile], tuple[Card, DrawPile]] | None" = None

    def draw(self) -> "tuple[Card, DrawPile]":
        """Return the next card, and the pile without it."""
        cards, chance, script, used, draw_hook = self
        if used < len(script):
            return self._draw_scripted()
        rest = [*cards]
        index, chance = chance.below(len(rest))
        return rest.pop(index), new_tuple(DrawPile, (tuple(rest), chance, script, used, draw_hook))

    def _draw_scripted(self) -> "tuple[Card, DrawPile]":
        card, number = self.script[self.script_used], self.script_used + 1
        if face_of(card) not in self.cards:
            # The card goes unnamed: a player may read this error, and it is not theirs to see.
            fault = f"card {number} of deck is not in the draw pile when it is due"
            raise bad_argument("deck", fault)
        return card, self._replace(cards=without(self.cards, [card]), script_used=number)

    def deal(self, count: int) -> "tuple[tuple[Card, ...], DrawPile]":
        """Return the next ``count`` cards, and the pile without them."""
        pile, dealt = self, []
        for _ in range(count):
            card, pile = pile.draw()
            dealt.append(card)
        return tuple(dealt), pile

    def __repr__(self) -> str:
        return f"<DrawPile of {len(self.cards)}>"


def new_pile(
    pack: tuple[Card, ...], seed: object, deck: object, in_play: Iterable[Card] = ()
) -> DrawPile:
    """Make a game's first draw pile, of every card in ``pack`` that is not ``in_play``."""
    named = tuple(in_play)
    cards = without(pack, named)
    if deck is None:
        return DrawPile(cards, Chance.seeded("deal", seed))
    with blame_argument("deck"):
        script = as_cards(deck, "deck")
    before_any_reshuffle = script[: len(cards)]
    try:
        without(pack, named + before_any_reshuffle)
    except InvalidSetup as error:
        raise bad_argument("deck", f"deck: {error}") from None
    return DrawPile(cards, Chance.seeded("deal", seed), script)


@dataclass(frozen=True, kw_only=True, init=False, eq=False, repr=False, slots=True)
class TableState(State):
    """A game of face-down rows around a draw pile and a discard pile."""

    tables: Tables
    draw_pile: DrawPile
    discards: tuple[Card, ...] = ()
    turns_played: int = 0


class TableDraft(Draft, TableState):
    """A :class:`TableState` that can be changed, while a step is being played."""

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
    game.emit(Reshuffled, size=len(under), clause=f"{game.game}.reshuffle")
