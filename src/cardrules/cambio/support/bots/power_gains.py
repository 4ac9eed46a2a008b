"""What a peek or a switch is worth to the strong bot, in points."""

from statistics import NormalDist

from cardrules import cambio
from cardrules.cambio.powers import POWER_USES, may_peek_at, may_trade
from cardrules.cambio.support.bots.rivals import TableEstimates
from cardrules.core.places import Place

#: To know one more card of your own.
GAIN_OF_KNOWING_OWN_CARD = 7.0
#: To know one more card of a rival's.
GAIN_OF_KNOWING_RIVAL_CARD = 1.0
#: To leave an only rival with a card that they may not know, which puts off their call.
GAIN_OF_CONFUSING_RIVAL = 4.0
#: To have a kamikaze, or to break up a rival's.
GAIN_OF_KAMIKAZE = 50.0

_NORMAL = NormalDist()


def own_knowledge_gain(table: TableEstimates) -> float:
    """Return the gain of knowing one more of its cards.

    After a call there is no turn left in which to use what is learnt.
    """
    return GAIN_OF_KNOWING_OWN_CARD if table.view.caller is None else 0


def peek_gain(table: TableEstimates, place: Place) -> float:
    if table.known(place):
        return 0
    if place.seat == table.seat:
        return max(GAIN_OF_KNOWING_RIVAL_CARD, own_knowledge_gain(table))
    return GAIN_OF_KNOWING_RIVAL_CARD * table.point_weights[place.seat]


def switch_after_peek_gain(table: TableEstimates, place: Place) -> float:
    """Estimate the best switch of a card that is peeked at, with any peek that it still needs."""
    view = table.view
    if not POWER_USES[view.phase].switch:
        return 0
    is_seen = view.power is cambio.Power.SEEN_SWITCH
    if not is_seen and table.known(place):
        return 0
    partners = _switch_partners(table, place)
    if not is_seen:
        uncertainty = table.spread(place)
        return max(
            [0, *(_optional_switch_gain(table, place, other, uncertainty) for other in partners)]
        )
    gains = (
        peek_gain(table, other)
        + _optional_switch_gain(table, place, other, table.spread(place, other))
        for other in view.peeked or partners
        if may_peek_at(table.sampled_state, other.seat)
    )
    return max([0, *gains])


def _switch_partners(table: TableEstimates, place: Place) -> list[Place]:
    """List the cards to switch with. Pairs of rivals' cards are many, and not worth a plan."""
    seats = range(table.view.players) if place.seat == table.seat else [table.seat]
    owners = [seat for seat in seats if may_trade(table.sampled_state, place.seat, seat)]
    return [other for seat in owners for other in table.rows[seat] if other != place]


def _optional_switch_gain(
    table: TableEstimates, one: Place, other: Place, uncertainty: float
) -> float:
    """Estimate a switch that is made only if it still looks good once the cards are seen."""
    mean = _switch_points(table, one, other)
    spread = uncertainty * abs(table.point_weights[one.seat] - table.point_weights[other.seat])
    if not spread:
        return max(0, mean)
    return mean * _NORMAL.cdf(mean / spread) + spread * _NORMAL.pdf(mean / spread)


def _switch_points(table: TableEstimates, one: Place, other: Place) -> float:
    moved = table.likely_points(other) - table.likely_points(one)
    return moved * (table.point_weights[one.seat] - table.point_weights[other.seat])


def switch_gain(table: TableEstimates, one: Place, other: Place) -> float:
    if one.seat == other.seat:
        return 0
    if one.seat != table.seat:
        return _switch_points(table, one, other)
    learnt = bool(table.known(other)) - bool(table.known(one))
    return (
        _switch_points(table, one, other)
        + learnt * own_knowledge_gain(table)
        + (0 if table.is_face_up(one) else _confusion_gain(table, other.seat))
    )


def kamikaze_switch_gain(table: TableEstimates, switch: cambio.Switch) -> float:
    """Estimate a switch that breaks up a rival's kamikaze, or that would complete one."""
    changes = table.switched(switch)
    rivals = {place.seat for place in changes} - {table.seat}
    broken = sum(table.has_kamikaze(it) - table.has_kamikaze(it, changes) for it in rivals)
    return broken * GAIN_OF_KAMIKAZE


def _confusion_gain(table: TableEstimates, seat: int) -> float:
    """Estimate the gain of leaving a rival with a card that they may not know.

    It gains far less among several rivals, since another of them may call as soon.
    """
    if table.view.caller is not None:
        return 0
    return GAIN_OF_CONFUSING_RIVAL * table.point_weights[seat] / len(table.rivals) ** 2
