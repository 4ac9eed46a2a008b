"""What both bots do alike: play for a kamikaze, and call in the end."""

from random import Random

from cardrules import cambio
from cardrules.cambio.support.bots.estimates import CardEstimates
from cardrules.contracts.bots import best, offered
from cardrules.core.cards import Card

#: After this many rounds each bot calls whatever it holds, so that every game ends.
LAST_ROUND = 25
#: For this many rounds each bot keeps three cards of a kamikaze, while the fourth may still come.
KAMIKAZE_ROUNDS = 4
#: The share of its points that a card still costs if it makes a set, and can leave with its twin.
SHARE_IN_A_SET = 0.25


def play_for_kamikaze(table: CardEstimates, rng: Random) -> cambio.Action | None:
    """Call with a kamikaze, complete one, or wait a while for its last card."""
    view, seat = table.view, table.seat
    if not view.rules.kamikaze:
        return None
    wanted: list[cambio.Action]
    waiting: list[cambio.Action]
    waiting = [cambio.Draw(seat), cambio.Play(seat), cambio.Skip(seat), cambio.Pass(seat)]
    gaps = table.kamikaze_gaps(view.drawn) if isinstance(view.drawn, Card) else []
    swaps = [cambio.Swap(seat, gap) for gap in gaps]
    if table.has_kamikaze(seat):
        wanted = [cambio.Call(seat), *waiting, *swaps]
    else:
        wanted = [*swaps]
        wanted += [cambio.Take(seat)] if table.kamikaze_gaps(*view.discards[-1:]) else []
        switches = offered(view, cambio.Switch)
        wanted += [it for it in switches if table.has_kamikaze(seat, table.switched(it))]
        may_wait = view.caller is None and table.rounds < KAMIKAZE_ROUNDS
        if may_wait and table.kamikaze_gaps(*table.unseen_cards):
            wanted += [*filter(None, [peek_at_unseen(table, rng)]), *waiting]
    return next((action for action in wanted if action in view.legal_actions), None)


def peek_at_unseen(table: CardEstimates, rng: Random) -> cambio.Peek | None:
    peeks = [peek for peek in offered(table.view, cambio.Peek) if not table.known(peek.place)]
    return best(peeks, lambda peek: peek.place.seat == table.seat, rng) if peeks else None
