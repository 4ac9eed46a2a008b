"""Which group to make in Cambiazo, and what each card adds to its chances and the next one's."""

from random import Random

from cardrules.cambiazo.groups import PAIR, QUINTET
from cardrules.cambiazo.support.bots.holding import JOKER, RANKS, Holding
from cardrules.cambiazo.support.bots.odds import Odds
from cardrules.core.cards import Rank
from cardrules.kit.choosing import best

# Worth is counted in chances: 1 is the difference between no group and a certain one.
#: The next group.
NEXT_GROUP = 0.7
#: A card that keeps a rival from having all four of its rank.
BLOCKING = 2.0
#: A card that is not to be parted with.
NEEDED = 10.0

#: Each card in the row saves an exchange, which makes its rank this many times as promising.
LAID = 1.2
#: It takes a discard that adds this many times as much as the average draw.
CHOOSINESS = 1.5


class Plan:
    """One seat's aim in one view."""

    def __init__(self, holding: Holding, rng: Random) -> None:
        self._holding, self._held, self._odds = holding, holding.held, Odds(holding)
        self._size = len(holding.row)
        #: Whether the quintet needs a joker. One that is spent sooner may then win for a rival.
        self._is_scarce = self._odds.copies < QUINTET
        may_spend = self._size == QUINTET or not self._is_scarce
        self._has_joker = may_spend and self._held[JOKER] > 0
        #: The rank of the group to make now.
        self.rank = best(RANKS, self._promise, rng)
        self._doubt = 1 - self._chance_now(self.rank, self._held[self.rank])

    @property
    def lays_joker(self) -> bool:
        """Whether a joker belongs in the row: in any quintet, and else only to fill a last gap."""
        is_due = self._size in (QUINTET, self._held[self.rank] + 1)
        return self._has_joker and (is_due or self._holding.laid[JOKER] > 0)

    @property
    def is_a_guess(self) -> bool:
        """Whether it rests on one card, so that the row's unseen cards may well show a better."""
        return self._size > PAIR and self._held[self.rank] < PAIR

    def liking(self, rank: Rank) -> float:
        """Estimate what would be lost with one of the cards held of this rank."""
        held = self._held[rank]
        if rank is JOKER or (rank is self.rank and held <= self._size):
            return NEEDED
        blocks = self._is_scarce and held == 1
        blocking = self._odds.of_rivals_holding(rank, self._odds.copies - 1) if blocks else 0
        return self._worth(rank, held) + BLOCKING * blocking

    def wants(self, rank: Rank) -> bool:
        """Tell whether a card of this rank is better than a draw."""
        if rank is JOKER:
            has_use = self._is_scarce or self._held[JOKER] <= QUINTET - self._size
            return has_use and self._holding.wants_joker
        dropped = min(self.liking(card.rank) for card in self._holding.hand)
        gains = {it: max(0, self._worth(it, self._held[it] + 1) - dropped) for it in RANKS}
        drawing = sum(self._odds.of_drawing(it) * gain for it, gain in gains.items())
        return gains[rank] > CHOOSINESS * drawing

    def _promise(self, rank: Rank) -> float:
        """Rate a rank for this group. Cards that it has to spare are better kept for the next."""
        held = self._held[rank]
        spare = max(0, held - self._size)
        return self._chance_now(rank, held) * LAID ** (self._holding.laid[rank] - spare)

    def _worth(self, rank: Rank, held: int) -> float:
        """Estimate what the last of this many cards adds. The chosen rank is spent by then."""
        now = self._chance_now(rank, held) - self._chance_now(rank, held - 1)
        if rank is self.rank or self._size == QUINTET:
            return now
        later = self._chance_next(rank, held) - self._chance_next(rank, held - 1)
        return self._doubt * now + NEXT_GROUP * later

    def _chance_now(self, rank: Rank, held: int) -> float:
        needs_joker = self._is_scarce and self._size == QUINTET
        return self._odds.of_getting(rank, self._size - held - (self._has_joker or needs_joker))

    def _chance_next(self, rank: Rank, held: int) -> float:
        size = self._size + 1
        with_joker = size == QUINTET if self._is_scarce else self._held[JOKER] > 1
        return self._odds.of_getting(rank, size - held - with_joker)
