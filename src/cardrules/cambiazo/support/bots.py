"""How the easy and the strong bot of Cambiazo choose a move."""

from random import Random

from cardrules import cambiazo
from cardrules.cambiazo.support.bot_estimates import RANKS, GroupPlan, KnownCards
from cardrules.cambiazo.support.sampling import sample
from cardrules.contracts.bots import Bots, best, offered
from cardrules.core.cards import Card, Rank

#: What a card counts for beyond one in the hand, if it is in the row already.
IN_ROW_BONUS = 0.1


def easy(view: cambiazo.View, rng: Random) -> cambiazo.Action:
    """Return a beginner's move: collect the rank that it has most of, and use a joker at once."""
    cards = KnownCards(view)
    if urgent := _shuffle_leader(view, rng) or cards.declaration():
        return urgent
    rank = best(RANKS, lambda rank: _easy_keep_value(cards, rank), rng)
    if draws := offered(view, cambiazo.Draw):
        takes = offered(view, cambiazo.Take)
        return takes[0] if takes and _easy_wants(cards, view.discards[-1], rank) else draws[0]
    if exchanges := cards.group_exchanges(rank, joker=True):
        return best(exchanges, lambda exchange: _easy_exchange_priority(cards, exchange), rng)
    return cards.look(rng) or cards.discard(lambda rank: _easy_keep_value(cards, rank), rng)


def _easy_exchange_priority(cards: KnownCards, exchange: cambiazo.Exchange) -> tuple[bool, ...]:
    """Rank an exchange: a joker comes last, and a place whose card is unknown first."""
    return exchange.card.rank is not Rank.JOKER, cards.rank(exchange.place) is None


def _easy_keep_value(cards: KnownCards, rank: Rank) -> float:
    return cards.held[rank] + IN_ROW_BONUS * cards.in_row[rank]


def _easy_wants(cards: KnownCards, card: Card, rank: Rank) -> bool:
    return cards.wants_joker if card.rank is Rank.JOKER else card.rank is rank


def strong(view: cambiazo.View, rng: Random) -> cambiazo.Action:
    """Return the move that follows a plan, and makes use of every turn's exchange."""
    cards = KnownCards(view)
    if urgent := _mix_rivals(view, rng) or cards.declaration():
        return urgent
    plan = GroupPlan(cards, rng)
    if draws := offered(view, cambiazo.Draw):
        takes = offered(view, cambiazo.Take)
        return takes[0] if takes and plan.wants(view.discards[-1].rank) else draws[0]
    look = cards.look(rng)
    if look and plan.is_a_guess:
        return look
    if exchanges := cards.group_exchanges(plan.rank, joker=plan.lays_joker):
        return best(exchanges, lambda exchange: _strong_exchange_priority(cards, exchange), rng)
    return look or _exchange_for_worst_card(cards, plan, rng) or cards.discard(plan.keep_value, rng)


def _strong_exchange_priority(cards: KnownCards, exchange: cambiazo.Exchange) -> tuple[bool, ...]:
    """Rank an exchange: a joker comes last, and not into the last slot.

    There it would end as the top discard.
    """
    is_natural = exchange.card.rank is not Rank.JOKER
    is_last_slot = exchange.place.slot == len(cards.row) - 1
    return is_natural, is_last_slot == is_natural, cards.rank(exchange.place) is None


def _exchange_for_worst_card(
    cards: KnownCards, plan: GroupPlan, rng: Random
) -> cambiazo.Exchange | None:
    """Return the exchange of the hand's best card for the row's worst, to be discarded."""
    keep_value = {rank: plan.keep_value(rank) for rank in cards.held}
    gains = {
        exchange: keep_value[exchange.card.rank] - keep_value[fetched]
        for exchange in offered(cards.view, cambiazo.Exchange)
        if (fetched := cards.rank(exchange.place)) and exchange.card.rank is not Rank.JOKER
    }
    gainful = [exchange for exchange, gain in gains.items() if gain > 0]
    return best(gainful, lambda exchange: gains[exchange], rng) if gainful else None


def _shuffle_leader(view: cambiazo.View, rng: Random) -> cambiazo.Action | None:
    """Return a sabotage move, if it has one, that shuffles the row that is furthest on."""
    if picks := offered(view, cambiazo.Pick):
        return best(picks, lambda pick: view.groups[pick.place.seat], rng)
    if arranges := offered(view, cambiazo.Arrange):
        return rng.choice(arranges)
    return next(iter(offered(view, cambiazo.Skip)), None)


def _mix_rivals(view: cambiazo.View, rng: Random) -> cambiazo.Action | None:
    """Return a sabotage move, if it has one, that makes the most cards change owner."""
    owners = [place.seat for place in view.sabotage.picked] if view.sabotage else []

    def pick_priority(pick: cambiazo.Pick) -> tuple[int, int]:
        return -owners.count(pick.place.seat), view.groups[pick.place.seat]

    def changes_of_owner(arrange: cambiazo.Arrange) -> int:
        return sum(place.seat != to for place, to in zip(arrange.places, owners, strict=True))

    if picks := offered(view, cambiazo.Pick):
        return best(picks, pick_priority, rng)
    if arranges := offered(view, cambiazo.Arrange):
        return best(arranges, changes_of_owner, rng)
    return _shuffle_leader(view, rng)


BOTS = Bots(easy=easy, strong=strong, sample=sample)
