"""What one seat holds in Cambiazo, and the moves that turn it into a group."""

from collections import Counter
from collections.abc import Callable
from random import Random

from cardrules import cambiazo
from cardrules.contracts.bots import best, offered, seat_of
from cardrules.core.cards import Card, Rank
from cardrules.core.places import Place

#: The ranks that a group can have.
RANKS = tuple(dict.fromkeys(card.rank for card in cambiazo.Rules().cards() if card.suit))
#: More jokers than this only clog a hand.
JOKERS_KEPT = 2
#: After this many rounds a bot suspects that a rival is sitting on the cards that it waits for.
RESTLESS_ROUND = 60
#: From then on, this share of its discards is left to chance.
RESTLESSNESS = 0.1


class Holding:
    """A seat's hand, and as much of its row as it knows."""

    def __init__(self, view: cambiazo.View) -> None:
        self.view = view
        seat = seat_of(view)
        self.row = view.tables[seat]
        self.hand = [card for card in view.hands[seat] if isinstance(card, Card)]
        self.known = [card for card in self.row if isinstance(card, Card)]
        #: How many of each rank are known to be in the row.
        self.laid = Counter(card.rank for card in self.known)
        #: The same, with those of the hand.
        self.held = Counter(card.rank for card in self.hand + self.known)

    @property
    def wants_joker(self) -> bool:
        """Whether one more joker would be kept."""
        return self.held[Rank.JOKER] < JOKERS_KEPT

    def rank(self, place: Place) -> Rank | None:
        """Return the rank at a place of the row, if it is known."""
        card = self.row[place.slot]
        return card.rank if isinstance(card, Card) else None

    def declaration(self) -> cambiazo.Declare | None:
        """Return the declaration, if it is legal and the row is known to be a group."""
        declares = offered(self.view, cambiazo.Declare)
        is_sure = declares and len(self.known) == len(self.row) and cambiazo.is_group(self.known)
        return declares[0] if is_sure else None

    def layings(self, rank: Rank, *, joker: bool) -> list[cambiazo.Exchange]:
        """Return the exchanges that add to a group of this rank, which may have a joker or not."""
        wanted = (rank, Rank.JOKER) if joker and not self.laid[Rank.JOKER] else (rank,)
        staying = (rank, Rank.JOKER) if joker and self.laid[Rank.JOKER] == 1 else (rank,)
        return [
            exchange
            for exchange in offered(self.view, cambiazo.Exchange)
            if exchange.card.rank in wanted and self.rank(exchange.place) not in staying
        ]

    def look(self, rng: Random) -> cambiazo.Look | None:
        """Return a look at a card that is not known, if there is one to be had."""
        looks = [look for look in offered(self.view, cambiazo.Look) if not self.rank(look.place)]
        return rng.choice(looks) if looks else None

    def discard(self, liking: Callable[[Rank], float], rng: Random) -> cambiazo.Discard:
        """Return the discard of the least liked rank, which is a joker only if one is spare."""
        discards = offered(self.view, cambiazo.Discard)
        jokers = [discard for discard in discards if discard.card.rank is Rank.JOKER]
        others = [discard for discard in discards if discard.card.rank is not Rank.JOKER]
        if jokers and (self.held[Rank.JOKER] > JOKERS_KEPT or not others):
            return jokers[0]
        is_stale = self.view.turns_played >= RESTLESS_ROUND * self.view.players
        if is_stale and rng.random() < RESTLESSNESS:
            return rng.choice(others)
        return best(others, lambda discard: -liking(discard.card.rank), rng)
