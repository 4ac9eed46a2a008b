"""A beginner at Cambiazo: collect the rank that you have most of, and use a joker at once."""

from random import Random

from cardrules import cambiazo
from cardrules.cambiazo.support.bots.holding import RANKS, Holding
from cardrules.cambiazo.support.bots.sabotage import shuffle_leader
from cardrules.contracts.bots import best, offered
from cardrules.core.cards import Card, Rank

#: What a card counts for beyond one in the hand, if it is in the row already.
LAID = 0.1


def choose(view: cambiazo.View, rng: Random) -> cambiazo.Action:
    """Return the next step towards a group."""
    holding = Holding(view)
    if urgent := shuffle_leader(view, rng) or holding.declaration():
        return urgent
    rank = best(RANKS, lambda rank: _liking(holding, rank), rng)
    if draws := offered(view, cambiazo.Draw):
        takes = offered(view, cambiazo.Take)
        return takes[0] if takes and _wants(holding, view.discards[-1], rank) else draws[0]
    if layings := holding.layings(rank, joker=True):
        return best(layings, lambda exchange: _merit(holding, exchange), rng)
    return holding.look(rng) or holding.discard(lambda rank: _liking(holding, rank), rng)


def _merit(holding: Holding, laying: cambiazo.Exchange) -> tuple[bool, ...]:
    """Lay a joker last, and prefer a place whose card comes as news."""
    return laying.card.rank is not Rank.JOKER, holding.rank(laying.place) is None


def _liking(holding: Holding, rank: Rank) -> float:
    return holding.held[rank] + LAID * holding.laid[rank]


def _wants(holding: Holding, card: Card, rank: Rank) -> bool:
    return holding.wants_joker if card.rank is Rank.JOKER else card.rank is rank
