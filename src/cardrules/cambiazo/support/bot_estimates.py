"""What the bots of Cambiazo estimate from one seat's view."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from math import comb
from random import Random

from cardrules import cambiazo
from cardrules.cambiazo.groups import PAIR, QUINTET
from cardrules.contracts.bots import best, offered, seat_of, unseen
from cardrules.core.cards import Card, Rank
from cardrules.core.places import Place

#: The ranks that a group can have.
RANKS = tuple(dict.fromkeys(card.rank for card in cambiazo.Rules().cards() if card.suit))
#: More jokers than this only clog a hand.
JOKERS_KEPT = 2
#: After this many rounds a bot suspects that a rival is sitting on the cards that it waits for.
STALEMATE_ROUND = 60
#: From then on, this share of its discards is left to chance.
RANDOM_DISCARD_SHARE = 0.1


class KnownCards:
    """A seat's hand, and as much of its row as it knows."""

    def __init__(self, view: cambiazo.View) -> None:
        self.view = view
        seat = seat_of(view)
        self.row = view.tables[seat]
        self.hand = [card for card in view.hands[seat] if isinstance(card, Card)]
        self.known = [card for card in self.row if isinstance(card, Card)]
        #: How many of each rank are known to be in the row.
        self.in_row = Counter(card.rank for card in self.known)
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

    def group_exchanges(self, rank: Rank, *, joker: bool) -> list[cambiazo.Exchange]:
        """Return the exchanges that add to a group of this rank, which may have a joker or not."""
        wanted = (rank, Rank.JOKER) if joker and not self.in_row[Rank.JOKER] else (rank,)
        staying = (rank, Rank.JOKER) if joker and self.in_row[Rank.JOKER] == 1 else (rank,)
        return [
            exchange
            for exchange in offered(self.view, cambiazo.Exchange)
            if exchange.card.rank in wanted and self.rank(exchange.place) not in staying
        ]

    def look(self, rng: Random) -> cambiazo.Look | None:
        """Return a look at a card that is not known, if there is one to be had."""
        looks = [look for look in offered(self.view, cambiazo.Look) if not self.rank(look.place)]
        return rng.choice(looks) if looks else None

    def discard(self, keep_value: Callable[[Rank], float], rng: Random) -> cambiazo.Discard:
        """Return the discard of the least liked rank, which is a joker only if one is spare."""
        discards = offered(self.view, cambiazo.Discard)
        jokers = [discard for discard in discards if discard.card.rank is Rank.JOKER]
        others = [discard for discard in discards if discard.card.rank is not Rank.JOKER]
        if jokers and (self.held[Rank.JOKER] > JOKERS_KEPT or not others):
            return jokers[0]
        is_stalemate = self.view.turns_played >= STALEMATE_ROUND * self.view.players
        if is_stalemate and rng.random() < RANDOM_DISCARD_SHARE:
            return rng.choice(others)
        return best(others, lambda discard: -keep_value(discard.card.rank), rng)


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
        self._unseen = Counter(card.rank for card in cards)
        self._discarded = Counter(card.rank for card in view.discards)
        #: How many cards of each rank the game has.
        self.copies = sum(
            count[RANKS[0]] for count in (self._unseen, self._discarded, known_cards.held)
        )
        pile, hidden = view.draw_pile_size, max(1, self._unseen.total())
        draws = HORIZON * view.players
        mine_if_drawn = (1 + CHANCE_FROM_RIVAL) / view.players
        in_own_row = len(known_cards.row) - len(known_cards.known)
        with_rivals = hidden - pile - in_own_row
        to_come = (
            min(pile, draws) * mine_if_drawn + in_own_row + with_rivals * CHANCE_FROM_RIVAL / 2
        )
        redrawn = min(1, max(0, draws - pile) / max(1, len(view.discards)))
        # Whole percentages are close enough, and let the sums be reused.
        self._unseen_comes = round(to_come / hidden, 2)
        self._discard_comes = round(max(CHANCE_FROM_DISCARDS, redrawn * mine_if_drawn), 2)
        self._is_with_rivals = round(with_rivals / hidden, 2)

    def of_drawing(self, rank: Rank) -> float:
        """Return the chance that the next card drawn has this rank."""
        return self._unseen[rank] / max(1, self._unseen.total())

    def of_getting(self, rank: Rank, missing: int) -> float:
        """Estimate the chance that at least this many more cards of a rank come."""
        unseen, discarded = self._unseen[rank], self._discarded[rank]
        return _chance_of_at_least(
            missing, (unseen, self._unseen_comes), (discarded, self._discard_comes)
        )

    def of_rivals_holding(self, rank: Rank, copies: int) -> float:
        """Estimate the chance that the rivals hold at least this many cards of a rank."""
        return _chance_of_at_least(copies, (self._unseen[rank], self._is_with_rivals))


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
#: A card that is not to be parted with.
VALUE_OF_NEEDED_CARD = 10.0

#: Each card in the row saves an exchange, which makes its rank this many times as promising.
IN_ROW_FACTOR = 1.2
#: It takes a discard that adds this many times as much as the average draw.
TAKE_THRESHOLD = 1.5


class GroupPlan:
    """The rank that one seat should collect, and what each card is worth to it."""

    def __init__(self, known_cards: KnownCards, rng: Random) -> None:
        self._known_cards, self._held, self._odds = (
            known_cards,
            known_cards.held,
            CardOdds(known_cards),
        )
        self._size = len(known_cards.row)
        #: Whether the quintet needs a joker. One that is spent sooner may then win for a rival.
        self._is_scarce = self._odds.copies < QUINTET
        may_spend = self._size == QUINTET or not self._is_scarce
        self._has_joker = may_spend and self._held[Rank.JOKER] > 0
        #: The rank of the group to make now.
        self.rank = best(RANKS, self._rate_rank, rng)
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

    def keep_value(self, rank: Rank) -> float:
        """Estimate what would be lost with one of the cards held of this rank."""
        held = self._held[rank]
        if rank is Rank.JOKER or (rank is self.rank and held <= self._size):
            return VALUE_OF_NEEDED_CARD
        blocks = self._is_scarce and held == 1
        blocking = self._odds.of_rivals_holding(rank, self._odds.copies - 1) if blocks else 0
        return self._card_value(rank, held) + VALUE_OF_BLOCKING * blocking

    def wants(self, rank: Rank) -> bool:
        """Tell whether a card of this rank is better than a draw."""
        if rank is Rank.JOKER:
            has_use = self._is_scarce or self._held[Rank.JOKER] <= QUINTET - self._size
            return has_use and self._known_cards.wants_joker
        dropped = min(self.keep_value(card.rank) for card in self._known_cards.hand)
        gains = {it: max(0, self._card_value(it, self._held[it] + 1) - dropped) for it in RANKS}
        drawing = sum(self._odds.of_drawing(it) * gain for it, gain in gains.items())
        return gains[rank] > TAKE_THRESHOLD * drawing

    def _rate_rank(self, rank: Rank) -> float:
        """Rate a rank for this group. Cards that it has to spare are better kept for the next."""
        held = self._held[rank]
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
        needs_joker = self._is_scarce and self._size == QUINTET
        return self._odds.of_getting(rank, self._size - held - (self._has_joker or needs_joker))

    def _chance_next(self, rank: Rank, held: int) -> float:
        size = self._size + 1
        with_joker = size == QUINTET if self._is_scarce else self._held[Rank.JOKER] > 1
        return self._odds.of_getting(rank, size - held - with_joker)
