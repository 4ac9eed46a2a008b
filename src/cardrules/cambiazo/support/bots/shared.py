"""What both of Cambiazo's bots know of their own cards."""

from cardrules import cambiazo
from cardrules.cambiazo.groups import of_one_rank
from cardrules.contracts.bots import seat_of
from cardrules.core.cards import HIDDEN, Card, Rank
from cardrules.core.places import Place

Ranks = tuple[Rank, ...]

#: The ranks that a group can have.
RANKS = tuple(dict.fromkeys(card.rank for card in cambiazo.Rules().cards() if card.suit))
#: More jokers than this only clog a hand.
JOKERS_KEPT = 2
#: After this many rounds a bot suspects that a rival is sitting on the cards that it waits for.
STALEMATE_ROUND = 60
#: From then on, this share of its discards is left to chance.
RANDOM_DISCARD_SHARE = 0.1
# A Counter is several times slower to make, and to ask for a rank that it lacks.
_NO_CARDS = dict.fromkeys((*RANKS, Rank.JOKER), 0)


class KnownCards:
    """A seat's hand, and as much of its row as it knows."""

    def __init__(self, view: cambiazo.View) -> None:
        self.view = view
        seat = seat_of(view)
        self.row = view.tables[seat]
        self.hand = [card for card in view.hands[seat] if card is not HIDDEN]
        self.known = [card for card in self.row if card is not HIDDEN]
        #: How many of each rank are known to be in the row.
        self.in_row = _NO_CARDS.copy()
        for card in self.known:
            self.in_row[card.rank] += 1
        #: The same, with those of the hand.
        self.held = self.in_row.copy()
        for card in self.hand:
            self.held[card.rank] += 1

    @property
    def wants_joker(self) -> bool:
        """Whether one more joker would be kept."""
        return self.held[Rank.JOKER] < JOKERS_KEPT

    def rank(self, place: Place) -> Rank | None:
        """Return the rank at a place of the row, if it is known."""
        card = self.row[place.slot]
        return card.rank if isinstance(card, Card) else None

    @property
    def is_a_group(self) -> bool:
        """Whether the row is known to be a group."""
        return len(self.known) == len(self.row) and of_one_rank(self.known)

    @property
    def is_stalemate(self) -> bool:
        """Whether the game has gone on so long that some discards are left to chance."""
        return self.view.turns_played >= STALEMATE_ROUND * self.view.players

    def wanted_and_staying(self, rank: Rank, *, joker: bool) -> tuple[Ranks, Ranks]:
        """Return the ranks to lay and to leave in a row of this rank, with a joker or without."""
        wanted = (rank, Rank.JOKER) if joker and not self.in_row[Rank.JOKER] else (rank,)
        staying = (rank, Rank.JOKER) if joker and self.in_row[Rank.JOKER] == 1 else (rank,)
        return wanted, staying
