"""A strong player of Cambio: weigh each move in points, and call only when well ahead."""

from random import Random

import cardrules as cr
from cardrules import cambio
from cardrules.bots.cambio_table import Table
from cardrules.bots.choosing import best, offered

#: What it is worth, in points, to know one more card of your own.
KNOWING = 2.5
#: What it is worth to be rid of a card, beside its points: the rest are then easier to lower.
ONE_CARD_FEWER = 1.0
#: What it is worth to play a card for its power.
POWER = 1.0
#: What a turn that begins with a draw is likely to gain.
DRAWING = 3.0
#: The share of an average card's points that a rival's unseen card keeps from round to round.
IMPROVING = 0.9
#: The share below which a rival's unseen cards are not expected to fall.
IMPROVED = 0.35
#: The lead that it wants before calling.
LEAD = 6.0
#: What it adds to that lead for each card of its own that it does not know.
DOUBT = 3.0
#: How much less of a lead it wants with each round.
IMPATIENCE = 0.2
#: After this many rounds it calls whatever it holds, so that every game ends.
LAST_ROUND = 60


def choose(view: cambio.View, rng: Random) -> cambio.Action:
    """Stick if that gains, since a race does not wait; then call if ahead; else gain the most."""
    table = Table(view)
    sticks = [stick for stick in offered(view, cambio.Stick) if _stick(table, stick.place) > 0]
    if sticks:
        return best(sticks, lambda stick: _stick(table, stick.place), rng)
    calls = offered(view, cambio.Call)
    if calls and _should_call(table):
        return calls[0]
    moves = [act for act in view.legal_actions if not isinstance(act, cambio.Stick | cambio.Call)]
    return best(moves, lambda action: _gain(table, action), rng)


def _stick(table: Table, place: cr.Place) -> float:
    card = table.known(place)
    return _sticking(table, place) if card and card.rank is table.view.discards[-1].rank else 0


def _should_call(table: Table) -> bool:
    rivals = [seat for seat in range(table.view.players) if seat != table.seat]
    lowest = min(sum(_likely(table, place) for place in table.places(seat)) for seat in rivals)
    doubt = DOUBT * sum(not table.known(place) for place in table.mine)
    wanted = LEAD + doubt - IMPATIENCE * table.rounds
    return lowest - table.total >= wanted or table.rounds >= LAST_ROUND


def _likely(table: Table, place: cr.Place) -> float:
    if place.seat == table.seat or table.known(place):
        return table.worth(place)
    return table.average * max(IMPROVED, IMPROVING**table.rounds)


def _gain(table: Table, action: cambio.Action) -> float:
    drawn = table.view.drawn
    match action:
        case cambio.Draw():
            return DRAWING
        case cambio.Take():
            return max(_swapping(table, table.view.discards[-1], place) for place in table.mine)
        case cambio.Swap(place=place) if isinstance(drawn, cr.Card):
            return _swapping(table, drawn, place)
        case cambio.Play() if isinstance(drawn, cr.Card):
            return _follow_up(table, drawn.rank) + POWER * (table.points[drawn] >= 7)
        case cambio.Peek(place=place):
            return -1 if table.known(place) else 100 + (place.seat == table.seat)
        case cambio.Switch(own=own, other=other):
            return table.worth(own) - _likely(table, other)
        case cambio.Give(place=place):
            return table.worth(place) + 0.5
        case _:
            return 0


def _swapping(table: Table, card: cr.Card, place: cr.Place) -> float:
    old = table.known(place)
    extra = _follow_up(table, old.rank, place) if old else KNOWING
    return table.worth(place) - table.points[card] + extra


def _follow_up(table: Table, rank: cr.Rank, gone: cr.Place | None = None) -> float:
    if not table.view.rules.stick_own_discard:
        return 0
    owners = range(table.view.players) if table.view.rules.stick_others else [table.seat]
    gains = [
        _sticking(table, place)
        for owner in owners
        for place in table.places(owner)
        if place != gone and (card := table.known(place)) and card.rank is rank
    ]
    return max([0, *gains])


def _sticking(table: Table, place: cr.Place) -> float:
    if place.seat == table.seat:
        return table.worth(place) + ONE_CARD_FEWER * (table.worth(place) > 0)
    gift = max([0, *map(table.worth, table.mine)])
    return gift + (gift - table.worth(place)) / (table.view.players - 1)
