"""The draw pile."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardrules.core.card_lists import as_cards, face_of, without
from cardrules.core.cards import Card
from cardrules.core.chance import Chance
from cardrules.core.copying import replace
from cardrules.core.errors import InvalidSetup


@dataclass(frozen=True, repr=False)
class DrawPile:
    """The cards that can be drawn.

    The pile is never put in order: each card is chosen as it is drawn, by the script while that
    lasts and then by chance. Every card leaves through :meth:`draw`, which a record's replay
    overrides to supply and note them.
    """

    cards: tuple[Card, ...]
    chance: Chance
    script: tuple[Card, ...] = ()
    script_used: int = 0

    def draw(self) -> "tuple[Card, DrawPile]":
        """Return the next card, and the pile without it."""
        if self.script_used < len(self.script):
            return self._draw_scripted()
        index, chance = self.chance.below(len(self.cards))
        return self.cards[index], replace(self, cards=self._lacking(index), chance=chance)

    def _draw_scripted(self) -> "tuple[Card, DrawPile]":
        card, number = self.script[self.script_used], self.script_used + 1
        if face_of(card) not in self.cards:
            # The card goes unnamed: a player may read this error, and it is not theirs to see.
            raise InvalidSetup(f"card {number} of deck is not in the draw pile when it is due")
        rest = self._lacking(self.cards.index(face_of(card)))
        return card, replace(self, cards=rest, script_used=number)

    def _lacking(self, index: int) -> tuple[Card, ...]:
        return self.cards[:index] + self.cards[index + 1 :]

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
    script = () if deck is None else as_cards(deck, "deck")
    before_any_reshuffle = script[: len(cards)]
    try:
        without(pack, named + before_any_reshuffle)
    except InvalidSetup as error:
        raise InvalidSetup(f"deck: {error}") from None
    return DrawPile(cards, Chance.seeded("deal", seed), script)
