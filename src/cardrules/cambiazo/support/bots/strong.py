"""A strong player of Cambiazo: follow a plan, and make use of every turn's exchange."""

from random import Random

from cardrules import cambiazo
from cardrules.cambiazo.support.bots.holding import Holding
from cardrules.cambiazo.support.bots.plan import Plan
from cardrules.cambiazo.support.bots.sabotage import mix_rivals
from cardrules.contracts.bots import best, offered
from cardrules.core.cards import Rank


def choose(view: cambiazo.View, rng: Random) -> cambiazo.Action:
    """Return the next step towards a group."""
    holding = Holding(view)
    if urgent := mix_rivals(view, rng) or holding.declaration():
        return urgent
    plan = Plan(holding, rng)
    if draws := offered(view, cambiazo.Draw):
        takes = offered(view, cambiazo.Take)
        return takes[0] if takes and plan.wants(view.discards[-1].rank) else draws[0]
    look = holding.look(rng)
    if look and plan.is_a_guess:
        return look
    if layings := holding.layings(plan.rank, joker=plan.lays_joker):
        return best(layings, lambda exchange: _merit(holding, exchange), rng)
    return look or _clear_out(holding, plan, rng) or holding.discard(plan.liking, rng)


def _merit(holding: Holding, laying: cambiazo.Exchange) -> tuple[bool, ...]:
    """Lay a joker last, and keep it from the last slot, where it would end as the top discard."""
    is_natural = laying.card.rank is not Rank.JOKER
    is_last_slot = laying.place.slot == len(holding.row) - 1
    return is_natural, is_last_slot == is_natural, holding.rank(laying.place) is None


def _clear_out(holding: Holding, plan: Plan, rng: Random) -> cambiazo.Exchange | None:
    """Store the hand's best card in the row, and fetch the row's worst, to be discarded."""
    liking = {rank: plan.liking(rank) for rank in holding.held}
    gains = {
        exchange: liking[exchange.card.rank] - liking[fetched]
        for exchange in offered(holding.view, cambiazo.Exchange)
        if (fetched := holding.rank(exchange.place)) and exchange.card.rank is not Rank.JOKER
    }
    gainful = [exchange for exchange, gain in gains.items() if gain > 0]
    return best(gainful, lambda exchange: gains[exchange], rng) if gainful else None
