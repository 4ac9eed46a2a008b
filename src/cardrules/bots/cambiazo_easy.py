"""A beginner at Cambiazo: collect the rank that you have most of, and use a joker at once."""

from random import Random

import cardrules as cr
from cardrules import cambiazo
from cardrules.bots.cambiazo_holding import JOKER, RANKS, Holding
from cardrules.bots.choosing import best, offered


def choose(view: cambiazo.View, rng: Random) -> cambiazo.Action:
    """Return the next step towards a group."""
    if skips := offered(view, cambiazo.Skip):
        return skips[0]
    holding = Holding(view)
    rank = best(RANKS, lambda rank: _liking(holding, rank), rng)
    if draws := offered(view, cambiazo.Draw):
        takes = offered(view, cambiazo.Take)
        return takes[0] if takes and view.discards[-1].rank in (rank, JOKER) else draws[0]
    if declaration := holding.declaration():
        return declaration
    if layings := holding.layings(rank, joker=True):
        return best(layings, lambda exchange: holding.is_unseen(exchange.place), rng)
    discards = offered(view, cambiazo.Discard)
    return holding.look(rng) or best(discards, lambda it: -_liking(holding, it.card.rank), rng)


def _liking(holding: Holding, rank: cr.Rank) -> float:
    if rank is JOKER:
        return 10
    return holding.ranks[rank] + sum(card.rank is rank for card in holding.laid) / 10
