"""A strong player of Cambio: weigh each move in points, and call only when well ahead."""

from random import Random
from typing import cast

from cardrules import cambio
from cardrules.cambio.definition import ENGINE
from cardrules.cambio.support.bots.reckoning import Reckoning
from cardrules.core.actions import Action
from cardrules.core.cards import Card
from cardrules.core.places import Place
from cardrules.core.viewer import Viewer
from cardrules.kit.choosing import best, offered

# What things are worth, in points.
#: To know one more card of your own.
KNOWING = 4.5
#: To know one more card of a rival's.
SPYING = 1.0
#: To be rid of a card, whatever it counts.
ONE_CARD_FEWER = 0.5
#: To begin a turn with a card from the draw pile.
DRAWING = 5.0

# What a rival's unseen card is likely to count, as a share of an average card.
#: The share that is left after each round of the rival's swaps.
IMPROVING = 0.92
#: The share below which it does not fall. A caller's cards are taken to be this low.
IMPROVED = 0.35

# When to call.
#: The lead, in points, that it wants over the best rival.
LEAD = 12.0
#: What it adds to that for each card of its own that it does not know.
DOUBT = 3.0
#: What it takes off for each round that has been played.
IMPATIENCE = 0.4
#: After this many turns it calls whatever it holds, so that every game ends.
LAST_TURN = 300


def choose(view: cambio.View, rng: Random) -> cambio.Action:
    """Stick first, since a race does not wait, and peek before a switch, since that is free."""
    table = Reckoning(view)
    for verb in (cambio.Stick, cambio.Peek):
        actions = [action for action in view.legal_actions if isinstance(action, verb)]
        if gainful := [action for action in actions if _gain(table, action) > 0]:
            return best(gainful, lambda action: _gain(table, action), rng)
    if (calls := offered(view, cambio.Call)) and _should_call(table):
        return calls[0]
    declined = cambio.Stick | cambio.Peek | cambio.Call
    moves = [action for action in view.legal_actions if not isinstance(action, declined)]
    return best(moves, lambda action: _gain(table, action), rng)


def _should_call(table: Reckoning) -> bool:
    rivals = [seat for seat in range(table.view.players) if seat != table.seat]
    lowest = min(sum(_likely(table, place) for place in table.places(seat)) for seat in rivals)
    unknown = sum(not table.known(place) for place in table.mine)
    wanted = LEAD + DOUBT * unknown - IMPATIENCE * table.rounds
    return lowest - table.total >= wanted or table.view.turns_played >= LAST_TURN


def _gain(table: Reckoning, action: Action) -> float:
    """Estimate by how many points an action puts this seat further ahead."""
    view = table.view
    match action:
        case cambio.Draw():
            return DRAWING
        case cambio.Take():
            return max(_replacing(table, place, view.discards[-1]) for place in table.mine)
        case cambio.Swap(place=place) if isinstance(view.drawn, Card):
            sequel = _sequel(table, action) if _has_known_twin(table, place) else 0
            return _replacing(table, place, view.drawn) + sequel
        case cambio.Play():
            return _sequel(table, action)
        case cambio.Peek(place=place) if not table.known(place):
            return _peeking(table, place)
        case cambio.Switch(own=own, other=other):
            return _switching(table, own, other)
        case cambio.Stick(place=place, on=rank) if table.rank(place) is rank:
            return _sticking(table, place)
        case cambio.Give(place=place):
            return table.worth(place) + ONE_CARD_FEWER
        case _:
            return 0


def _sequel(table: Reckoning, discard: cambio.Swap | cambio.Play) -> float:
    """Estimate the stick and the power that a known discard leads to, as the engine offers them."""
    state = ENGINE.apply(table.imagined, discard)
    viewer = Viewer(table.seat, recall=True, face_up=state.ending is not None)
    after = Reckoning(cast("cambio.View", ENGINE.view_for(state, viewer)))
    return sum(
        max([0, *(_gain(after, action) for action in offered(after.view, verb))])
        for verb in (cambio.Stick, cambio.Peek, cambio.Switch)
    )


def _has_known_twin(table: Reckoning, place: Place) -> bool:
    ranks = [card.rank for row in table.view.tables for card in row if isinstance(card, Card)]
    rank = table.rank(place)
    return rank is not None and ranks.count(rank) > 1


def _replacing(table: Reckoning, place: Place, card: Card) -> float:
    learnt = 0 if table.known(place) else _knowing(table)
    return table.worth(place) - table.points[card] + learnt


def _peeking(table: Reckoning, place: Place) -> float:
    if place.seat == table.seat:
        return max(SPYING, _knowing(table))
    return SPYING * _rivalry(table, place.seat)


def _switching(table: Reckoning, own: Place, other: Place) -> float:
    lowered = table.worth(own) - _likely(table, other)
    learnt = bool(table.known(other)) - bool(table.known(own))
    return lowered * (1 + _rivalry(table, other.seat)) + learnt * _knowing(table)


def _sticking(table: Reckoning, place: Place) -> float:
    if place.seat == table.seat:
        return table.worth(place) + ONE_CARD_FEWER
    gift = max([0, *map(table.worth, table.mine)])
    return gift + (gift - table.worth(place)) * _rivalry(table, place.seat)


def _knowing(table: Reckoning) -> float:
    """After a call there is no turn left in which to use what is learnt."""
    return KNOWING if table.view.caller is None else 0


def _rivalry(table: Reckoning, seat: int) -> float:
    """Estimate the chance that this is the seat to beat."""
    return 1 if seat == table.view.caller else 1 / (table.view.players - 1)


def _likely(table: Reckoning, place: Place) -> float:
    """Estimate the points of a rival's card."""
    if table.known(place):
        return table.worth(place)
    has_called = place.seat == table.view.caller
    return table.average * (IMPROVED if has_called else max(IMPROVED, IMPROVING**table.rounds))
