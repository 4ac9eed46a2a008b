"""The chances of completing a Cambiazo group of each rank, from a count of the cards."""

from collections import Counter
from functools import lru_cache
from math import comb

from cardrules.cambiazo.support.bots.holding import RANKS, Holding
from cardrules.core.cards import Rank
from cardrules.kit.choosing import unseen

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
