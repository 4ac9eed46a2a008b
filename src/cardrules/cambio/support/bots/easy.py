"""A beginner at Cambio: learn your cards, lower them, and call as soon as they are low."""

from random import Random

from cardrules import cambio
from cardrules.cambio.support.bots.reckoning import Reckoning
from cardrules.core.cards import Card
from cardrules.kit.choosing import best, offered

#: It calls with this total, once it knows all of its cards.
LOW_TOTAL = 10
#: A card of at most these points is worth taking from the discards.
LOW_CARD = 3
#: A card of at least these points is worth switching for one that nobody has shown.
HIGH_CARD = 9
#: After this many rounds it calls whatever it holds, so that every game ends.
LAST_ROUND = 25


def choose(view: cambio.View, rng: Random) -> cambio.Action:
    """Return the first thing worth doing, or else the most passive."""
    table = Reckoning(view)
    for idea in (_stick, _call, _take, _swap, _peek, _switch):
        if action := idea(table, rng):
            return action
    passive = cambio.Draw | cambio.Play | cambio.Skip | cambio.Pass
    return next(action for action in view.legal_actions if isinstance(action, passive))


def _stick(table: Reckoning, rng: Random) -> cambio.Stick | None:
    for stick in offered(table.view, cambio.Stick):
        place = stick.place
        if place.seat == table.seat and table.rank(place) is stick.on and table.worth(place) > 0:
            return stick
    return None


def _call(table: Reckoning, rng: Random) -> cambio.Call | None:
    calls = offered(table.view, cambio.Call)
    is_low = all(map(table.known, table.mine)) and table.total <= LOW_TOTAL
    return calls[0] if calls and (is_low or table.rounds >= LAST_ROUND) else None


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


def _peek(table: Reckoning, rng: Random) -> cambio.Peek | None:
    peeks = [peek for peek in offered(table.view, cambio.Peek) if not table.known(peek.place)]
    return best(peeks, lambda peek: peek.place in table.mine, rng) if peeks else None


def _switch(table: Reckoning, rng: Random) -> cambio.Switch | None:
    switches = [
        switch
        for switch in offered(table.view, cambio.Switch)
        if table.worth(switch.own) >= HIGH_CARD > table.worth(switch.other)
    ]
    return rng.choice(switches) if switches else None
