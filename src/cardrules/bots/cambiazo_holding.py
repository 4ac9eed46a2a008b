"""What one seat holds in Cambiazo, and the moves that turn it into a group."""

from collections import Counter
from random import Random

import cardrules as cr
from cardrules import cambiazo
from cardrules.bots.choosing import offered, seat_of

JOKER = cr.Rank.JOKER
#: The ranks that a group can have.
RANKS = tuple(dict.fromkeys(card.rank for card in cambiazo.Rules().cards() if card.suit))


class Holding:
    """A seat's hand, and as much of its row as it knows."""

    def __init__(self, view: cambiazo.View) -> None:
        self.view = view
        self.seat = seat_of(view)
        self.row = view.tables[self.seat]
        self.hand = [card for card in view.hands[self.seat] if isinstance(card, cr.Card)]
        self.laid = [card for card in self.row if isinstance(card, cr.Card)]
        self.ranks = Counter(card.rank for card in self.hand + self.laid)

    def declaration(self) -> cambiazo.Declare | None:
        """Return the declaration, if the row is known to be a group."""
        declares = offered(self.view, cambiazo.Declare)
        is_sure = declares and len(self.laid) == len(self.row) and cambiazo.is_group(self.laid)
        return declares[0] if is_sure else None

    def is_unseen(self, place: cr.Place) -> bool:
        """Tell whether a card of the row is not known."""
        return self.row[place.slot] is cr.HIDDEN

    def fits(self, place: cr.Place, rank: cr.Rank) -> bool:
        """Tell whether a card of the row is known to belong in a group of this rank."""
        card = self.row[place.slot]
        if not isinstance(card, cr.Card):
            return False
        return card.rank is rank or (card.rank is JOKER and self.row.index(card) == place.slot)

    def layings(self, rank: cr.Rank, *, joker: bool) -> list[cambiazo.Exchange]:
        """Return the exchanges that add to a group of this rank: with a joker, if allowed."""
        wanted = {rank}
        if joker and all(card.rank is not JOKER for card in self.laid):
            wanted.add(JOKER)
        return [
            exchange
            for exchange in offered(self.view, cambiazo.Exchange)
            if exchange.card.rank in wanted and not self.fits(exchange.place, rank)
        ]

    def look(self, rng: Random) -> cambiazo.Look | None:
        """Return a look at a card that is not known, if there is one to be had."""
        looks = [look for look in offered(self.view, cambiazo.Look) if self.is_unseen(look.place)]
        return rng.choice(looks) if looks else None
