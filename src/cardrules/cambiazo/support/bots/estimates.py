"""What the strong bot of Cambiazo estimates: the odds of each rank, and the worth of a card."""

from collections import Counter
from functools import lru_cache
from math import comb

from cardrules.cambiazo.groups import PAIR, QUINTET
from cardrules.cambiazo.support.bots.shared import JOKERS_KEPT, RANKS, KnownCards
from cardrules.contracts.bots import unseen
from cardrules.core.cards import Rank

#: How many rounds ahead it looks.
HORIZON = 7
#: The chance of getting a card that a rival draws or holds, by way of the discards.
CHANCE_FROM_RIVAL = 0.3
#: The chance of getting a discard back, when the reshuffle is beyond the horizon.
CHANCE_FROM_DISCARDS = 0.02


class CardOdds:
    """Where the missing cards are, and how likely each is to come within the horizon."""

    def __init__(self, known_cards: KnownCards) -> None:
        view = known_cards.view
        cards = unseen(view, view.discards, known_cards.hand, *view.tables)
        self._unseen = Counter([card.rank for card in cards])
        discarded = Counter([card.rank for card in view.discards])
        #: How many cards of each rank the game has.
        self.copies = sum(count[RANKS[0]] for count in (self._unseen, discarded, known_cards.held))
        pile, hidden = view.draw_pile_size, max(1, len(cards))
        draws = HORIZON * view.players
        mine_if_drawn = (1 + CHANCE_FROM_RIVAL) / view.players
        in_own_row = len(known_cards.row) - len(known_cards.known)
        with_rivals = hidden - pile - in_own_row
        to_come = (
            min(pile, draws) * mine_if_drawn + in_own_row + with_rivals * CHANCE_FROM_RIVAL / 2
        )
        redrawn = min(1, max(0, draws - pile) / max(1, len(view.discards)))
        # Whole percentages are close enough, and let the sums be reused.
        unseen_comes = round(to_come / hidden, 2)
        discard_comes = round(max(CHANCE_FROM_DISCARDS, redrawn * mine_if_drawn), 2)
        self._is_with_rivals = round(with_rivals / hidden, 2)
        self._hidden = hidden
        #: For each rank, the chance that at least 0, 1, 2 and so on more of its cards come.
        self.of_getting = {
            rank: _chances_of_getting(
                self._unseen.get(rank, 0), unseen_comes, discarded.get(rank, 0), discard_comes
            )
            for rank in RANKS
        }

    def of_drawing(self, rank: Rank) -> float:
        """Return the chance that the next card drawn has this rank."""
        return self._unseen[rank] / self._hidden

    def of_rivals_holding(self, rank: Rank, copies: int) -> float:
        """Estimate the chance that the rivals hold at least this many cards of a rank."""
        return _chance_of_at_least(copies, (self._unseen[rank], self._is_with_rivals))

    def of_a_group(self, known_cards: KnownCards) -> float:
        """Return the chance that the row is a group as it lies."""
        in_row, unknown = known_cards.in_row, len(known_cards.row) - len(known_cards.known)
        ranks = [rank for rank in RANKS if in_row[rank]]
        if not unknown or len(ranks) > 1 or in_row[Rank.JOKER] > 1:
            return known_cards.is_a_group
        jokers = 0 if in_row[Rank.JOKER] else self._unseen[Rank.JOKER]
        ways = sum(
            comb(self._unseen[rank], unknown) + jokers * comb(self._unseen[rank], unknown - 1)
            for rank in ranks or RANKS
        )
        return ways / comb(self._hidden, unknown)


@lru_cache(maxsize=2**14)
def _chances_of_getting(
    unseen: int, unseen_comes: float, discarded: int, discard_comes: float
) -> tuple[float, ...]:
    trials = (unseen, unseen_comes), (discarded, discard_comes)
    return tuple(_chance_of_at_least(wanted, *trials) for wanted in range(QUINTET + 1))


@lru_cache(maxsize=2**14)
def _chance_of_at_least(wanted: int, *trials: tuple[int, float]) -> float:
    """Return the chance of so many successes, from lots of tries with one chance for each lot."""
    if wanted <= 0 or not trials:
        return wanted <= 0
    (tries, each), *rest = trials
    return sum(
        comb(tries, won)
        * each**won
        * (1 - each) ** (tries - won)
        * _chance_of_at_least(wanted - won, *rest)
        for won in range(tries + 1)
    )


# Worth is counted in chances: 1 is the difference between no group and a certain one.
#: The next group.
VALUE_OF_NEXT_GROUP = 0.7
#: A card that keeps a rival from having all four of its rank.
VALUE_OF_BLOCKING = 2.0
#: A card of the group in the making, beyond what it adds to the odds within the horizon.
VALUE_OF_NEEDED_CARD = 0.4
#: A joker that is not spare.
VALUE_OF_JOKER = 1.5

#: Each card in the row saves an exchange, which makes its rank this many times as promising.
IN_ROW_FACTOR = 1.2
#: It takes a discard that adds this many times as much as the average draw.
TAKE_THRESHOLD = 1.5


class GroupPlan:
    """The rank that one seat should collect, and what each card is worth to it."""

    def __init__(self, known_cards: KnownCards, rank: Rank | None = None) -> None:
        self._known_cards, self._held = known_cards, known_cards.held
        self.odds = CardOdds(known_cards)
        self._size = len(known_cards.row)
        #: Whether the quintet needs a joker. One that is spent sooner may then win for a rival.
        self.is_scarce = self.odds.copies < QUINTET
        may_spend = self._size == QUINTET or not self.is_scarce
        self._has_joker = may_spend and self._held[Rank.JOKER] > 0
        joker_now = self._has_joker or (self.is_scarce and self._size == QUINTET)
        joker_next = self._size + 1 == QUINTET if self.is_scarce else self._held[Rank.JOKER] > 1
        #: How many cards of its rank this group needs, and the next.
        self._needed_now, self._needed_next = self._size - joker_now, self._size + 1 - joker_next
        #: The rank of the group to make now: the most promising, unless one is given.
        self.rank = rank or max(RANKS, key=self._rate_rank)
        self._chance_of_failing = 1 - self._chance_now(self.rank, self._held[self.rank])

    @property
    def lays_joker(self) -> bool:
        """Whether a joker belongs in the row: in any quintet, and else only to fill a last gap."""
        is_due = self._size in (QUINTET, self._held[self.rank] + 1)
        return self._has_joker and (is_due or self._known_cards.in_row[Rank.JOKER] > 0)

    @property
    def is_a_guess(self) -> bool:
        """Whether it rests on one card, so that the row's unseen cards may well show a better."""
        return self._size > PAIR and self._held[self.rank] < PAIR

    def shortfall(self, rank: Rank) -> float:
        """Return the share of this plan's promise that collecting another rank would give up."""
        promise = self._rate_rank(self.rank)
        return 1 - self._rate_rank(rank) / promise if promise else 0

    def needs(self, rank: Rank) -> bool:
        """Tell whether every card held of this rank belongs in the group to make now."""
        return rank is self.rank and self._held[rank] <= self._size

    def keep_value(self, rank: Rank) -> float:
        """Estimate what would be lost with one of the cards held of this rank."""
        held = self._held[rank]
        if rank is Rank.JOKER:
            return VALUE_OF_JOKER if held <= JOKERS_KEPT else 0
        beyond = VALUE_OF_NEEDED_CARD if self.needs(rank) else 0
        return self._card_value(rank, held) + self.blocking_value(rank) + beyond

    def blocking_value(self, rank: Rank) -> float:
        """Estimate what it is worth to keep the one card held of this rank from the rivals."""
        if not self.is_scarce or self._held[rank] != 1:
            return 0
        return VALUE_OF_BLOCKING * self.odds.of_rivals_holding(rank, self.odds.copies - 1)

    def take_value(self, rank: Rank) -> float:
        """Estimate how much better than a draw it is to take a card of this rank."""
        has_use = self.is_scarce or self._held[Rank.JOKER] <= QUINTET - self._size
        if rank is Rank.JOKER and has_use and self._known_cards.wants_joker:
            return VALUE_OF_JOKER
        dropped = min(self.keep_value(card.rank) for card in self._known_cards.hand)
        gains = {it: max(0, self._card_value(it, self._held[it] + 1) - dropped) for it in RANKS}
        drawing = sum(self.odds.of_drawing(it) * gain for it, gain in gains.items())
        return gains.get(rank, 0) - TAKE_THRESHOLD * drawing

    def _rate_rank(self, rank: Rank) -> float:
        """Rate a rank for this group. Cards that it has to spare are better kept for the next."""
        held = self._held.get(rank, 0)
        if not held:
            return self._chance_now(rank, 0)
        spare = max(0, held - self._size)
        return self._chance_now(rank, held) * IN_ROW_FACTOR ** (
            self._known_cards.in_row[rank] - spare
        )

    def _card_value(self, rank: Rank, held: int) -> float:
        """Estimate what the last of this many cards adds. The chosen rank is spent by then."""
        now = self._chance_now(rank, held) - self._chance_now(rank, held - 1)
        if rank is self.rank or self._size == QUINTET:
            return now
        later = self._chance_next(rank, held) - self._chance_next(rank, held - 1)
        return self._chance_of_failing * now + VALUE_OF_NEXT_GROUP * later

    def _chance_now(self, rank: Rank, held: int) -> float:
        missing = self._needed_now - held
        return self.odds.of_getting[rank][missing] if missing > 0 else 1

    def _chance_next(self, rank: Rank, held: int) -> float:
        missing = self._needed_next - held
        return self.odds.of_getting[rank][missing] if missing > 0 else 1
