"""The draw pile."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardrules.core.card_lists import as_cards, face_of, without
from cardrules.core.cards import Card
from cardrules.core.chance import Chance
from cardrules.core.errors import InvalidSetup, bad_argument, concerning
from cardrules.core.reuse import new_tuple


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
    with concerning("deck"):
        script = as_cards(deck, "deck")
    before_any_reshuffle = script[: len(cards)]
    try:
        without(pack, named + before_any_reshuffle)
    except InvalidSetup as error:
        raise bad_argument("deck", f"deck: {error}") from None
    return DrawPile(cards, Chance.seeded("deal", seed), script)
