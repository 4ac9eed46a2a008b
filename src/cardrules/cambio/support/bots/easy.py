"""The easy bot, which learns its cards, lowers them, and calls as soon as they are low."""

from collections.abc import Callable
from random import Random

from cardrules import cambio
from cardrules.cambio.support.bots.estimates import CardEstimates
from cardrules.cambio.support.bots.shared import (
    LAST_ROUND,
    SHARE_IN_A_SET,
    peek_at_unseen,
    play_for_kamikaze,
)
from cardrules.contracts.bots import best, offered
from cardrules.core.cards import HIDDEN, Card
from cardrules.core.places import Place, place_at

#: It calls with this total for each card that was dealt to it, once it knows all of its cards.
LOW_TOTAL_PER_CARD = 2.5
#: The rounds for which it holds out for that. A small draw pile may have no low card left in it.
EASY_ROUNDS_BEFORE_RELAXING = 7
#: What it adds for each card in each round after those, when it no longer needs to know them all.
EASY_RELAXING_PER_ROUND = 0.5
#: A card of at most these points is worth taking from the discards.
LOW_CARD = 3
#: A card of at least these points is worth switching for one that nobody has shown.
HIGH_CARD = 9

# Under swap_sets:
#: The total for each card dealt that it calls with, in a hurry since a rival's set may go at once.
LOW_TOTAL_PER_CARD_WITH_SETS = 3.5
#: The points that a higher discard must save to be taken for a set, or a switch to be given up.
LARGE_SAVING = 5

# A call comes last, for a seat that may do nothing else.
_PASSIVE: tuple[type[cambio.Action], ...]
_PASSIVE = (cambio.Draw, cambio.Play, cambio.Skip, cambio.Pass, cambio.Call)


def easy(view: cambio.View, rng: Random) -> cambio.Action:
    """Return the first thing worth doing, or else the most passive."""
    table = CardEstimates(view)
    if urgent := _finish_set(table, rng) or play_for_kamikaze(table, rng):
        return urgent
    by_verb = {type(action): action for action in view.legal_actions}
    for verb, rule in _RULES:
        if verb in by_verb and (action := rule(table, rng)):
            return action
    return next(filter(None, map(by_verb.get, _PASSIVE)))


def _stick(table: CardEstimates, rng: Random) -> cambio.Stick | None:
    view = table.view
    rank = view.discards[-1].rank
    for slot, card in enumerate(view.tables[table.seat]):
        if card and card is not HIDDEN and card.rank is rank and table.points[card] > 0:
            sticks, place = offered(view, cambio.Stick), place_at(table.seat, slot)
            return next((stick for stick in sticks if stick.place == place), None)
    return None


def _give(table: CardEstimates, rng: Random) -> cambio.Give | None:
    gives = offered(table.view, cambio.Give)
    give = best(gives, lambda give: table.expected_points(give.place), rng)
    return (
        give
        if table.expected_points(give.place) > 0 or not offered(table.view, cambio.Skip)
        else None
    )


def _call(table: CardEstimates, rng: Random) -> cambio.Call | None:
    is_due = _is_low(table) or table.rounds >= LAST_ROUND
    return offered(table.view, cambio.Call)[0] if is_due else None


def _is_low(table: CardEstimates) -> bool:
    rules, overdue = table.view.rules, max(0, table.rounds - EASY_ROUNDS_BEFORE_RELAXING)
    if not overdue and HIDDEN in table.view.tables[table.seat]:
        return False
    may_win = rules.call_at_most is None or table.total <= rules.call_at_most
    low = LOW_TOTAL_PER_CARD_WITH_SETS if table.has_sets else LOW_TOTAL_PER_CARD
    return may_win and table.total <= (low + EASY_RELAXING_PER_ROUND * overdue) * rules.hand_size


def _take(table: CardEstimates, rng: Random) -> cambio.Take | None:
    card = table.view.discards[-1]
    saved = max(_points_saved(table, card, place) for place in table.own_places)
    is_low = table.points[card] <= LOW_CARD and saved > 0
    is_for_a_set = table.places_like(card, table.seat) and saved > LARGE_SAVING
    return offered(table.view, cambio.Take)[0] if is_low or is_for_a_set else None


def _swap(table: CardEstimates, rng: Random) -> cambio.Action | None:
    swaps, drawn = offered(table.view, cambio.Swap), table.view.drawn
    if not isinstance(drawn, Card):
        return None
    swap = best(swaps, lambda swap: _points_saved(table, drawn, swap.place), rng)
    may_switch = table.has_sets and table.view.rules.power(drawn) is cambio.Power.BLIND_SWITCH
    is_lower = _points_saved(table, drawn, swap.place) > (LARGE_SAVING if may_switch else 0)
    return _with_picks(table, swap) if is_lower or not offered(table.view, cambio.Play) else None


def _points_saved(table: CardEstimates, card: Card, place: Place) -> float:
    """Estimate the points saved by swapping a card in, for the one at a place and its twins."""
    if not table.has_sets:
        return table.expected_points(place) - table.points[card]
    share = SHARE_IN_A_SET if table.makes_set(card, place) else 1
    return table.set_points(place) - share * table.points[card]


def _with_picks(table: CardEstimates, action: cambio.Action) -> cambio.Action:
    """Return an action, or the first pick if it swaps out a card of a set."""
    twins = table.twins(action.place) if isinstance(action, cambio.Swap) else []
    return cambio.Pick(table.seat, twins[0]) if twins else action


def _finish_set(table: CardEstimates, rng: Random) -> cambio.Action | None:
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


def _peek_to_switch(table: CardEstimates, rng: Random) -> cambio.Peek | None:
    """Pick its highest card and then a rival's lowest, known or not: only those may be switched."""
    if table.view.power is not cambio.Power.SEEN_SWITCH:
        return None
    peeks = offered(table.view, cambio.Peek)
    if table.view.peeked:
        theirs = [peek for peek in peeks if peek.place.seat != table.seat]
        return (
            best(theirs, lambda peek: -table.expected_points(peek.place), rng) if theirs else None
        )
    own = [peek for peek in peeks if peek.place.seat == table.seat]
    return best(own, lambda peek: table.expected_points(peek.place), rng) if own else None


def _switch(table: CardEstimates, rng: Random) -> cambio.Switch | None:
    switches = [it for it in offered(table.view, cambio.Switch) if _lowers_its_total(table, it)]
    if not switches:
        return None
    return best(
        switches, lambda it: table.expected_points(it.own) - table.expected_points(it.other), rng
    )


def _lowers_its_total(table: CardEstimates, switch: cambio.Switch) -> bool:
    own, other = switch.own, switch.other
    if own.seat != table.seat or other.seat == table.seat:
        return False
    if table.known(own) and table.known(other):
        return table.expected_points(own) > table.expected_points(other)
    return table.expected_points(own) >= HIGH_CARD > table.expected_points(other)


_Rule = Callable[[CardEstimates, Random], cambio.Action | None]
#: In the order in which they are tried, each with the verb that must be legal for it.
_RULES: tuple[tuple[type[cambio.Action], _Rule], ...] = (
    (cambio.Stick, _stick),
    (cambio.Give, _give),
    (cambio.Call, _call),
    (cambio.Take, _take),
    (cambio.Swap, _swap),
    (cambio.Peek, _peek_to_switch),
    (cambio.Peek, peek_at_unseen),
    (cambio.Switch, _switch),
)
