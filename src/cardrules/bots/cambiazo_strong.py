"""A strong player of Cambiazo: count the discards, and chase the rank that will come soonest."""

from collections import Counter
from random import Random

import cardrules as cr
from cardrules import cambiazo
from cardrules.bots.cambiazo_holding import JOKER, RANKS, Holding
from cardrules.bots.choosing import best, offered, unseen

#: What a copy that may yet be drawn is worth, beside one that is held.
LIVE = 0.3
#: What a card gains by lying in the row already.
LAID = 0.1


def choose(view: cambiazo.View, rng: Random) -> cambiazo.Action:
    """Return the next step towards a group."""
    if skips := offered(view, cambiazo.Skip):
        return skips[0]
    holding = Holding(view)
    live = Counter(card.rank for card in unseen(view, holding.hand).elements())

    def liking(rank: cr.Rank) -> float:
        laid = sum(card.rank is rank for card in holding.laid)
        return 10 if rank is JOKER else holding.ranks[rank] + LAID * laid + LIVE * live[rank]

    rank = best(RANKS, liking, rng)
    if draws := offered(view, cambiazo.Draw):
        takes = offered(view, cambiazo.Take)
        return takes[0] if takes and view.discards[-1].rank in (rank, JOKER) else draws[0]
    if declaration := holding.declaration():
        return declaration
    if layings := holding.layings(rank, joker=view.players > 2 or len(holding.row) == 5):
        return best(layings, lambda exchange: holding.is_unseen(exchange.place), rng)
    discards = offered(view, cambiazo.Discard)
    return holding.look(rng) or best(discards, lambda it: -liking(it.card.rank), rng)
