"""How the easy bot of Cambiazo chooses a move."""

from functools import partial
from random import Random

from cardrules import cambiazo
from cardrules.cambiazo.support.bots.shared import (
    JOKERS_KEPT,
    RANDOM_DISCARD_SHARE,
    RANKS,
    KnownCards,
)
from cardrules.contracts.bots import best, offered
from cardrules.core.cards import Card, Rank

#: What a card counts for beyond one in the hand, if it is in the row already.
IN_ROW_BONUS = 0.1


def easy(view: cambiazo.View, rng: Random) -> cambiazo.Action:
    """Return a beginner's move: collect the rank that it has most of, and use a joker at once."""
    if view.sabotage and (sabotage := _shuffle_leader(view, rng)):
        return sabotage
    cards, by_verb = KnownCards(view), {type(action): action for action in view.legal_actions}
    if cambiazo.Declare in by_verb and cards.is_a_group:
        return by_verb[cambiazo.Declare]
    held = [*filter(cards.held.get, RANKS)]
    rank = best(held or RANKS, partial(_keep_value, cards), rng)
    if cambiazo.Draw in by_verb:
        if cambiazo.Take in by_verb and _wants(cards, view.discards[-1], rank):
            return by_verb[cambiazo.Take]
        return by_verb[cambiazo.Draw]
    if cambiazo.Exchange in by_verb and (exchanges := _group_exchanges(cards, rank)):
        return best(exchanges, partial(_exchange_priority, cards), rng)
    if cambiazo.Look in by_verb and (look := _look(cards, rng)):
        return look
    return _discard(cards, rng)


def _shuffle_leader(view: cambiazo.View, rng: Random) -> cambiazo.Action | None:
    """Return a sabotage move, if it has one, that shuffles the row that is furthest on."""
    if picks := offered(view, cambiazo.Pick):
        return best(picks, lambda pick: view.groups[pick.place.seat], rng)
    if arranges := offered(view, cambiazo.Arrange):
        return rng.choice(arranges)
    return next(iter(offered(view, cambiazo.Skip)), None)


def _keep_value(cards: KnownCards, rank: Rank) -> float:
    return cards.held[rank] + IN_ROW_BONUS * cards.in_row[rank]


def _wants(cards: KnownCards, card: Card, rank: Rank) -> bool:
    return cards.wants_joker if card.rank is Rank.JOKER else card.rank is rank


def _group_exchanges(cards: KnownCards, rank: Rank) -> list[cambiazo.Exchange]:
    wanted, staying = cards.wanted_and_staying(rank, joker=True)
    return [
        exchange
        for exchange in offered(cards.view, cambiazo.Exchange)
        if exchange.card.rank in wanted and cards.rank(exchange.place) not in staying
    ]


def _exchange_priority(cards: KnownCards, exchange: cambiazo.Exchange) -> tuple[bool, ...]:
    """Rank an exchange: a joker comes last, and a place whose card is unknown first."""
    return exchange.card.rank is not Rank.JOKER, cards.rank(exchange.place) is None


def _look(cards: KnownCards, rng: Random) -> cambiazo.Look | None:
    looks = [look for look in offered(cards.view, cambiazo.Look) if not cards.rank(look.place)]
    return rng.choice(looks) if looks else None


def _discard(cards: KnownCards, rng: Random) -> cambiazo.Discard:
    """Return the discard of the least liked rank, which is a joker only if one is spare."""
    discards = offered(cards.view, cambiazo.Discard)
    jokers = [discard for discard in discards if discard.card.rank is Rank.JOKER]
    others = [discard for discard in discards if discard.card.rank is not Rank.JOKER]
    if jokers and (cards.held[Rank.JOKER] > JOKERS_KEPT or not others):
        return jokers[0]
    if cards.is_stalemate and rng.random() < RANDOM_DISCARD_SHARE:
        return rng.choice(others)
    return best(others, lambda discard: -_keep_value(cards, discard.card.rank), rng)
