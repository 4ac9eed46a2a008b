"""What both bots do alike: swap sets, play for a kamikaze, and call in the end."""

from random import Random

from cardrules import cambio
from cardrules.cambio.support.bots.estimates import CardEstimates
from cardrules.contracts.bots import best, offered
from cardrules.core.cards import Card
from cardrules.core.places import Place

#: After this many rounds each bot calls whatever it holds, so that every game ends.
LAST_ROUND = 25
#: For this many rounds each bot keeps three cards of a kamikaze, while the fourth may still come.
KAMIKAZE_ROUNDS = 4
#: The share of its points that a card still costs if it makes a set, and can leave with its twin.
SHARE_IN_A_SET = 0.25


def points_saved(table: CardEstimates, card: Card, place: Place) -> float:
    """Estimate the points saved by swapping a card in, for the one at a place and its twins."""
    if not table.has_sets:
        return table.expected_points(place) - table.points[card]
    share = SHARE_IN_A_SET if table.makes_set(card, place) else 1
    return table.set_points(place) - share * table.points[card]


def with_picks(table: CardEstimates, action: cambio.Action) -> cambio.Action:
    """Return an action, or the first pick if it swaps out a card of a set."""
    twins = table.twins(action.place) if isinstance(action, cambio.Swap) else []
    return cambio.Pick(table.seat, twins[0]) if twins else action


def finish_set(table: CardEstimates, rng: Random) -> cambio.Action | None:
    """Go on with a set, whoever began it. One that is in doubt gets no more picks."""
    view = table.view
    if not view.picked:
        return None
    swaps = offered(view, cambio.Swap)
    known = [card for card in map(table.known, view.picked) if card]
    fitting = [
        swap
        for swap in swaps
        if known and all(swap.place in table.places_like(card, table.seat) for card in known)
    ]
    if table.has_kamikaze(table.seat) and view.rules.swap_sets is cambio.SwapSets.DISCARD:
        # A wrong set leaves the row as it is.
        return next(swap for swap in swaps if swap not in fitting)
    if not fitting:
        # A card that it does not know may match, and is learnt if it does not.
        return best(swaps, lambda it: (not table.known(it.place), table.set_points(it.place)), rng)
    pick = cambio.Pick(table.seat, fitting[0].place)
    is_sure = len(known) == len(view.picked) and table.points[known[0]] > 0
    return pick if is_sure and len(fitting) > 1 and pick in view.legal_actions else fitting[0]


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
