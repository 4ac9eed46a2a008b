"""Which group to make in Cambiazo, from the chance of completing each and the next."""

from collections import Counter
from functools import lru_cache
from math import comb
from random import Random

from cardrules.cambiazo.groups import PAIR, QUINTET
from cardrules.cambiazo.support.bots.holding import RANKS, Holding
from cardrules.contracts.bots import best, unseen
from cardrules.core.cards import Rank

#: How many rounds ahead it looks.
HORIZON = 7
#: The chance of getting a card that a rival draws or holds, by way of the discards.
PASSED_ON = 0.3
#: The chance of getting a discard back, when the reshuffle is beyond the horizon.
FAR_OFF = 0.02


class Odds:
    """Where the missing cards are, and how likely each is to come within the horizon."""

    def __init__(self, holding: Holding) -> None:
        view = holding.view
        cards = unseen(view, view.discards, holding.hand, *view.tables)
        self._unseen = Counter(card.rank for card in cards)
        self._discarded = Counter(card.rank for card in view.discards)
        #: How many cards of each rank the game has.
        self.copies = sum(
            count[RANKS[0]] for count in (self._unseen, self._discarded, holding.held)
        )
        pile, hidden = view.draw_pile_size, max(1, self._unseen.total())
        draws = HORIZON * view.players
        mine_if_drawn = (1 + PASSED_ON) / view.players
        in_own_row = len(holding.row) - len(holding.known)
        with_rivals = hidden - pile - in_own_row
        to_come = min(pile, draws) * mine_if_drawn + in_own_row + with_rivals * PASSED_ON / 2
        redrawn = min(1, max(0, draws - pile) / max(1, len(view.discards)))
        # Whole percentages are close enough, and let the sums be reused.
        self._unseen_comes = round(to_come / hidden, 2)
        self._discard_comes = round(max(FAR_OFF, redrawn * mine_if_drawn), 2)
        self._is_with_rivals = round(with_rivals / hidden, 2)

    def of_drawing(self, rank: Rank) -> float:
        """Return the chance that the next card drawn has this rank."""
        return self._unseen[rank] / max(1, self._unseen.total())

    def of_getting(self, rank: Rank, missing: int) -> float:
        """Estimate the chance that at least this many more cards of a rank come."""
        unseen, discarded = self._unseen[rank], self._discarded[rank]
        return _at_least(missing, (unseen, self._unseen_comes), (discarded, self._discard_comes))

    def of_rivals_holding(self, rank: Rank, copies: int) -> float:
        """Estimate the chance that the rivals hold at least this many cards of a rank."""
        return _at_least(copies, (self._unseen[rank], self._is_with_rivals))


@lru_cache(maxsize=2**14)
def _at_least(wanted: int, *lots: tuple[int, float]) -> float:
    """Return the chance of so many successes, from lots of tries with one chance for each lot."""
    if wanted <= 0 or not lots:
        return wanted <= 0
    (tries, each), *rest = lots
    return sum(
        comb(tries, won) * each**won * (1 - each) ** (tries - won) * _at_least(wanted - won, *rest)
        for won in range(tries + 1)
    )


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
        self._has_joker = may_spend and self._held[Rank.JOKER] > 0
        #: The rank of the group to make now.
        self.rank = best(RANKS, self._promise, rng)
        self._doubt = 1 - self._chance_now(self.rank, self._held[self.rank])

    @property
    def lays_joker(self) -> bool:
        """Whether a joker belongs in the row: in any quintet, and else only to fill a last gap."""
        is_due = self._size in (QUINTET, self._held[self.rank] + 1)
        return self._has_joker and (is_due or self._holding.laid[Rank.JOKER] > 0)

    @property
    def is_a_guess(self) -> bool:
        """Whether it rests on one card, so that the row's unseen cards may well show a better."""
        return self._size > PAIR and self._held[self.rank] < PAIR

    def liking(self, rank: Rank) -> float:
        """Estimate what would be lost with one of the cards held of this rank."""
        held = self._held[rank]
        if rank is Rank.JOKER or (rank is self.rank and held <= self._size):
            return NEEDED
        blocks = self._is_scarce and held == 1
        blocking = self._odds.of_rivals_holding(rank, self._odds.copies - 1) if blocks else 0
        return self._worth(rank, held) + BLOCKING * blocking

    def wants(self, rank: Rank) -> bool:
        """Tell whether a card of this rank is better than a draw."""
        if rank is Rank.JOKER:
            has_use = self._is_scarce or self._held[Rank.JOKER] <= QUINTET - self._size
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
        with_joker = size == QUINTET if self._is_scarce else self._held[Rank.JOKER] > 1
        return self._odds.of_getting(rank, size - held - with_joker)
