"""A beginner at Cambio: learn your cards, lower them, and call as soon as they are low."""

from random import Random

from cardrules import cambio
from cardrules.cambio.support.bots.reckoning import Reckoning
from cardrules.contracts.bots import best, offered
from cardrules.core.cards import Card

#: It calls with this total for each card that was dealt to it, once it knows all of its cards.
LOW_TOTAL_PER_CARD = 2.5
#: The rounds for which it holds out for that. A small draw pile may have no low card left in it.
PATIENCE = 7
#: What it adds for each card in each round after those, when it no longer needs to know them all.
IMPATIENCE = 0.5
#: A card of at most these points is worth taking from the discards.
LOW_CARD = 3
#: A card of at least these points is worth switching for one that nobody has shown.
HIGH_CARD = 9
#: After this many rounds it calls whatever it holds, so that every game ends.
LAST_ROUND = 25

# A call comes last, for a seat that may do nothing else.
_PASSIVE: tuple[type[cambio.Action], ...]
_PASSIVE = (cambio.Draw, cambio.Play, cambio.Skip, cambio.Pass, cambio.Call)


def choose(view: cambio.View, rng: Random) -> cambio.Action:
    """Return the first thing worth doing, or else the most passive."""
    table = Reckoning(view)
    for idea in (_stick, _give, _call, _take, _swap, _peek_to_switch, _peek, _switch):
        if action := idea(table, rng):
            return action
    return next(action for verb in _PASSIVE for action in offered(view, verb))


def _stick(table: Reckoning, rng: Random) -> cambio.Stick | None:
    for stick in offered(table.view, cambio.Stick):
        place = stick.place
        if place.seat == table.seat and table.rank(place) is stick.on and table.worth(place) > 0:
            return stick
    return None


def _give(table: Reckoning, rng: Random) -> cambio.Give | None:
    gives = offered(table.view, cambio.Give)
    if not gives:
        return None
    give = best(gives, lambda give: table.worth(give.place), rng)
    return give if table.worth(give.place) > 0 or not offered(table.view, cambio.Skip) else None


def _call(table: Reckoning, rng: Random) -> cambio.Call | None:
    calls = offered(table.view, cambio.Call)
    return calls[0] if calls and (_is_low(table) or table.rounds >= LAST_ROUND) else None


def _is_low(table: Reckoning) -> bool:
    rules, overdue = table.view.rules, max(0, table.rounds - PATIENCE)
    if not overdue and not all(map(table.known, table.mine)):
        return False
    may_win = rules.call_at_most is None or table.total <= rules.call_at_most
    return may_win and table.total <= (LOW_TOTAL_PER_CARD + IMPATIENCE * overdue) * rules.hand_size


def _take(table: Reckoning, rng: Random) -> cambio.Take | None:
    takes = offered(table.view, cambio.Take)
    if not takes:
        return None
    points = table.points[table.view.discards[-1]]
    return takes[0] if points <= LOW_CARD and points < max(map(table.worth, table.mine)) else None


def _swap(table: Reckoning, rng: Random) -> cambio.Swap | None:
    swaps, drawn = offered(table.view, cambio.Swap), table.view.drawn
    if not swaps or not isinstance(drawn, Card):
        return None
    swap = best(swaps, lambda swap: table.worth(swap.place), rng)
    is_lower = table.points[drawn] < table.worth(swap.place)
    return swap if is_lower or not offered(table.view, cambio.Play) else None


def _peek_to_switch(table: Reckoning, rng: Random) -> cambio.Peek | None:
    """Pick its highest card and then a rival's lowest, known or not: only those may be switched."""
    if table.view.power is not cambio.Power.SEEN_SWITCH:
        return None
    peeks = offered(table.view, cambio.Peek)
    if table.view.peeked:
        theirs = [peek for peek in peeks if peek.place.seat != table.seat]
        return best(theirs, lambda peek: -table.worth(peek.place), rng) if theirs else None
    own = [peek for peek in peeks if peek.place.seat == table.seat]
    return best(own, lambda peek: table.worth(peek.place), rng) if own else None


def _peek(table: Reckoning, rng: Random) -> cambio.Peek | None:
    peeks = [peek for peek in offered(table.view, cambio.Peek) if not table.known(peek.place)]
    return best(peeks, lambda peek: peek.place in table.mine, rng) if peeks else None


def _switch(table: Reckoning, rng: Random) -> cambio.Switch | None:
    switches = [it for it in offered(table.view, cambio.Switch) if _lowers_its_total(table, it)]
    if not switches:
        return None
    return best(switches, lambda it: table.worth(it.own) - table.worth(it.other), rng)


def _lowers_its_total(table: Reckoning, switch: cambio.Switch) -> bool:
    own, other = switch.own, switch.other
    if own.seat != table.seat or other.seat == table.seat:
        return False
    if table.known(own) and table.known(other):
        return table.worth(own) > table.worth(other)
    return table.worth(own) >= HIGH_CARD > table.worth(other)
