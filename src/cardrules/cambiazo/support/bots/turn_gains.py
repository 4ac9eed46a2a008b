"""What each move of a seat's own turn gains, in turns saved.

A draw gains nothing, and nor does discarding the least useful card.
"""

from random import Random

from cardrules import cambiazo
from cardrules.cambiazo.groups import QUINTET
from cardrules.cambiazo.support.bots import reasons
from cardrules.cambiazo.support.bots.estimates import HORIZON, GroupPlan
from cardrules.cambiazo.support.bots.reasons import Rating
from cardrules.cambiazo.support.bots.shared import JOKERS_KEPT, RANDOM_DISCARD_SHARE, KnownCards
from cardrules.contracts.bots import offered
from cardrules.core.cards import Rank
from cardrules.core.messages import Wording

#: The turns that a whole group is worth.
GROUP = HORIZON
#: Declaring a group now and not next turn, which keeps a card too. A wrong one loses as much.
DECLARATION = 1.5
#: Laying a card of the group, which a later turn would have had to do.
LAY = 1.0
#: Seeing a card of the row.
LOOK = 0.5
#: The same, while the rank to collect rests on one card.
LOOK_BEFORE_CHOOSING = 1.2
#: The most for bringing a poor card out of the row, where it can be discarded.
CLEARING = 0.4
#: Enough to order two moves that are otherwise as good.
SLIGHT = 0.01


def rate_turn(view: cambiazo.View, rank: Rank | None = None) -> list[Rating]:
    """Rate the draw and the take, or else all that may follow them, for collecting one rank."""
    cards = KnownCards(view)
    if view.phase is cambiazo.Phase.DRAW:
        return _rate_openings(cards)
    turn = _Turn(cards, GroupPlan(cards, rank))
    looks = [turn.rate_look(look) for look in offered(view, cambiazo.Look)]
    exchanges = [turn.rate_exchange(exchange) for exchange in offered(view, cambiazo.Exchange)]
    if view.rules.look_and_exchange:
        looks, exchanges = _followed_by(looks, exchanges), _followed_by(exchanges, looks)
    declarations = [turn.rate_declaration(it) for it in offered(view, cambiazo.Declare)]
    if declarations and cards.is_a_group:
        others = (*looks, *exchanges, *turn.rate_discards(wastes_a_move=False))
        return [*declarations, *((it, min(0, gain), reasons.IS_A_GROUP) for it, gain, _ in others)]
    wastes_a_move = any(gain > 0 for _, gain, _ in (*looks, *exchanges))
    return [*turn.rate_discards(wastes_a_move=wastes_a_move), *looks, *exchanges, *declarations]


def allow_for_other_ranks(view: cambiazo.View, ratings: list[Rating]) -> list[Rating]:
    """Charge a move that suits another rank only for how much less that rank promises.

    The best move stays the best, so a bot has no need of this.
    """
    cards = KnownCards(view)
    if view.phase is cambiazo.Phase.DRAW or cards.is_a_group:
        return ratings
    plan, ceiling = GroupPlan(cards), max(gain for _, gain, _ in ratings) - SLIGHT
    for rank, count in cards.held.items():
        if count and rank is not plan.rank and rank is not Rank.JOKER:
            price = GROUP * plan.shortfall(rank)
            both = zip(ratings, rate_turn(view, rank), strict=True)
            ratings = [_better_of(rating, other, price, ceiling) for rating, other in both]
    return ratings


def _better_of(rating: Rating, other: Rating, price: float, ceiling: float) -> Rating:
    (action, gain, why), (_, other_gain, other_why) = rating, other
    raised = min(other_gain - price, ceiling)
    if raised <= gain or not isinstance(action, cambiazo.Exchange | cambiazo.Discard):
        return rating
    if other_why is reasons.ENDS_TURN_EARLY:
        why = other_why
    elif other_gain >= 0:
        why = reasons.SUITS_POORER_RANK if price else reasons.SUITS_EQUAL_RANK
    return action, raised, why


def _followed_by(firsts: list[Rating], seconds: list[Rating]) -> list[Rating]:
    """Add what the turn's other move will gain. The one that gains more still comes first."""
    later = (1 - SLIGHT) * max([0, *(gain for _, gain, _ in seconds)])
    return [(action, gain + later, why) for action, gain, why in firsts]


def _rate_openings(cards: KnownCards) -> list[Rating]:
    (draw,), takes = offered(cards.view, cambiazo.Draw), offered(cards.view, cambiazo.Take)
    if not takes:
        return [(draw, 0, reasons.NOTHING_TO_TAKE)]
    rank = cards.view.discards[-1].rank
    gain = GROUP * GroupPlan(cards).take_value(rank)
    if rank is Rank.JOKER:
        why = reasons.TAKES_JOKER if gain > 0 else reasons.HAS_JOKERS_ENOUGH
    elif cards.held[rank]:
        why = reasons.TAKES_MATCH if gain > 0 else reasons.ADDS_TOO_LITTLE
    else:
        why = reasons.TAKES_PROMISING_CARD if gain > 0 else reasons.MATCHES_NOTHING
    why_draw = reasons.PASSES_UP if gain > 0 else reasons.DRAW_IS_BETTER
    return [(draw, 0, why_draw), (takes[0], gain, why)]


class _Turn:
    """A turn that has had its card, and the plan that its moves are held to."""

    def __init__(self, cards: KnownCards, plan: GroupPlan) -> None:
        self._cards, self._plan = cards, plan
        self._row = [getattr(card, "rank", None) for card in cards.row]
        self._wanted, self._staying = cards.wanted_and_staying(plan.rank, joker=plan.lays_joker)
        self._gaps = sum(rank not in self._staying for rank in self._row)
        held = filter(cards.held.get, cards.held)
        self._keep = {rank: GROUP * plan.keep_value(rank) for rank in held}
        self._chance_of_group = plan.odds.of_a_group(cards)
        self._look = LOOK_BEFORE_CHOOSING if plan.is_a_guess else LOOK

    def rate_declaration(self, declare: cambiazo.Declare) -> Rating:
        chance = self._chance_of_group
        if self._cards.is_a_group:
            why = reasons.DECLARES_QUINTET if len(self._row) == QUINTET else reasons.DECLARES_GROUP
        elif chance:
            why = reasons.LIKELY_A_GROUP if chance > 1 / 2 else reasons.UNLIKELY_A_GROUP
        else:
            why = reasons.NO_GROUP
        return declare, DECLARATION * (2 * chance - 1), why

    def rate_look(self, look: cambiazo.Look) -> Rating:
        if self._row[look.place.slot]:
            return look, -SLIGHT, reasons.KNOWN_ALREADY
        if self._chance_of_group and self._row.count(None) == 1:
            gain = self._look + DECLARATION * self._chance_of_group
            return look, gain, reasons.LOOKS_AT_LAST_CARD
        why = reasons.LOOKS_BEFORE_CHOOSING if self._plan.is_a_guess else reasons.LOOKS
        return look, self._look, why

    def rate_exchange(self, exchange: cambiazo.Exchange) -> Rating:
        laid, fetched = exchange.card.rank, self._row[exchange.place.slot]
        if laid is fetched or (fetched in self._staying and laid in self._wanted):
            return exchange, -SLIGHT, reasons.NO_NEARER
        if fetched in self._staying:
            return exchange, -LAY, reasons.UNDOES_GROUP
        if laid in self._wanted:
            return self._rate_laying(exchange)
        if laid is Rank.JOKER:
            return self._rate_early_joker(exchange)
        if fetched is None:
            return exchange, LOOK - SLIGHT, reasons.ONLY_A_LOOK
        better_by = self._keep[laid] - self._keep[fetched]
        if better_by > 0:
            return exchange, CLEARING * better_by / (1 + better_by), reasons.CLEARS_POOR_CARD
        return exchange, -SLIGHT, reasons.NO_NEARER

    def _rate_laying(self, exchange: cambiazo.Exchange) -> Rating:
        """Lay a joker last, and not in the last slot, where it would end as the top discard."""
        is_natural, slot = exchange.card.rank is not Rank.JOKER, exchange.place.slot
        suits_slot = (slot == len(self._row) - 1) == is_natural
        gain = LAY + SLIGHT * (4 * is_natural + 2 * suits_slot + (self._row[slot] is None))
        if self._gaps == 1:
            return exchange, gain + DECLARATION, reasons.COMPLETES_GROUP
        return exchange, gain, reasons.LAYS if is_natural else reasons.LAYS_JOKER

    def _rate_early_joker(self, exchange: cambiazo.Exchange) -> Rating:
        if Rank.JOKER in self._row:
            return exchange, -LAY, reasons.SECOND_JOKER
        if self._plan.is_scarce:
            return exchange, -LAY, reasons.JOKER_FOR_QUINTET
        return exchange, -SLIGHT, reasons.JOKER_FOR_LAST_GAP

    def rate_discards(self, *, wastes_a_move: bool) -> list[Rating]:
        keep = {card.rank: self._keep[card.rank] for card in self._cards.hand}
        has_spare_joker = self._cards.held[Rank.JOKER] > JOKERS_KEPT and Rank.JOKER in keep
        released = Rank.JOKER if has_spare_joker else self._released_in_stalemate()
        if released:
            keep[released] = min(keep.values()) - SLIGHT
        least = min(keep.values())
        ratings: list[Rating] = []
        for discard in offered(self._cards.view, cambiazo.Discard):
            rank = discard.card.rank
            if keep[rank] > least:
                why = self._why_keep(rank)
            elif wastes_a_move:
                why = reasons.ENDS_TURN_EARLY
            elif released:
                why = reasons.HAS_JOKERS_ENOUGH if has_spare_joker else reasons.BREAKS_STALEMATE
            else:
                why = reasons.LEAST_USEFUL
            ratings.append((discard, least - keep[rank], why))
        return ratings

    def _released_in_stalemate(self) -> Rank | None:
        """Now and then choose a rank by lot, which falls the same way for the whole turn."""
        if not self._cards.is_stalemate:
            return None
        lot = Random(self._cards.view.turns_played)
        ranks = [card.rank for card in self._cards.hand if card.rank is not Rank.JOKER]
        return lot.choice(ranks) if lot.random() < RANDOM_DISCARD_SHARE and ranks else None

    def _why_keep(self, rank: Rank) -> Wording:
        if rank is Rank.JOKER:
            return reasons.KEEP_JOKER
        if self._plan.needs(rank):
            return reasons.KEEP_FOR_GROUP
        if GROUP * self._plan.blocking_value(rank) > self._keep[rank] / 2:
            return reasons.KEEP_FROM_RIVAL
        return reasons.KEEP_MATCH if self._cards.held[rank] > 1 else reasons.KEEP_OVER_ANOTHER
