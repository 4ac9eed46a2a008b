"""What each move of Cambio but the call is worth to the strong bot, in points."""

from cardrules import cambio
from cardrules.cambio.sets import MOST_PICKS, PENALISED_FROM
from cardrules.cambio.support.bots.power_gains import (
    GAIN_OF_KAMIKAZE,
    kamikaze_switch_gain,
    own_knowledge_gain,
    peek_gain,
    switch_after_peek_gain,
    switch_gain,
)
from cardrules.cambio.support.bots.rivals import TableEstimates
from cardrules.cambio.support.bots.shared import SHARE_IN_A_SET
from cardrules.cambio.support.bots.stick_gains import gift_gain, is_a_guess, race_gain, stick_gain
from cardrules.core.cards import Card
from cardrules.core.places import Place

# What things are worth, in points.
#: To draw a card, beyond its use in a swap: it may bring a power or a stick.
GAIN_OF_DRAWING = 1.5
#: The same under ``swap_sets``, where a known discard is of more use.
GAIN_OF_DRAWING_WITH_SETS = 0.5
#: What a rival gains of each point by which a discard that they may take is below average.
COST_OF_LOW_DISCARD = 0.5
#: To have one card fewer to lower, because it leaves with a set now or later.
GAIN_OF_CARD_IN_A_SET = 2.0
#: To show everyone a card, in a set that is wrong.
COST_OF_SHOWING_A_CARD = 1.0
#: To be left with one more card by such a set, beyond its points.
COST_OF_ONE_CARD_MORE = 4.0


def gain(table: TableEstimates, action: cambio.Action) -> float:
    """Estimate by how many points a move, and what it leads to, puts this seat further ahead."""
    match action:
        case cambio.Stick() if is_a_guess(table, action):
            return -_cost_of_a_penalty(table)
        case cambio.Stick(place=place):
            return stick_gain(table, place)
        case cambio.Draw():
            return _draw_gain(table)
        case cambio.Take():
            sets = ([place, *table.twins(place)] for place in table.own_places)
            return max(_swap_gain(table, table.view.discards[-1], places) for places in sets)
        case cambio.Swap() | cambio.Pick() if isinstance(card := table.view.drawn, Card):
            if places := places_swapped(table, action):
                return _swap_gain(table, card, places)
            return _wrong_set_gain(table, card, action)
        case cambio.Play() if isinstance(card := table.view.drawn, Card):
            return _discard_gain(table, card, table.places_of(card.rank)) + power_gain(
                table, card, action
            )
        case cambio.Peek(place=place):
            return peek_gain(table, place) + switch_after_peek_gain(table, place)
        case cambio.Switch(own=one, other=other):
            return switch_gain(table, one, other) + kamikaze_switch_gain(table, action)
        case cambio.Give(place=place) if gift := table.view.gift:
            return gift_gain(table, place, gift.to.seat)
        case _:
            return 0


def places_swapped(table: TableEstimates, action: cambio.Swap | cambio.Pick) -> list[Place]:
    """List the places that a swap empties, or a pick and its known twins. None, for a wrong set."""
    places = [*table.view.picked, action.place]
    alike = table.places_like(table.known(action.place), table.seat)
    if isinstance(action, cambio.Pick):
        twins = [place for place in alike if place not in places]
        places = [*places, *twins][: MOST_PICKS + 1] if twins else []
    return places if len(places) == 1 or set(places) <= set(alike) else []


def _swap_gain(table: TableEstimates, card: Card, places: list[Place]) -> float:
    view, seat, last = table.view, table.seat, places[-1]
    lowered = _replacement_gain(table, places) - _cost_of_keeping(table, card, places)
    lowered -= GAIN_OF_KAMIKAZE * table.has_kamikaze(seat)
    if not (discard := table.known(last)):
        return lowered - _discard_cost(table, table.likely_points(last))
    lowered += _discard_gain(table, discard, matches_after(table, card, places))
    if not view.rules.swap_power:
        return lowered
    moves: list[cambio.Action] = [] if view.drawn else [cambio.Take(seat)]
    moves += [cambio.Pick(seat, place) for place in places[:-1] if place not in view.picked]
    return lowered + power_gain(table, discard, *moves, cambio.Swap(seat, last))


def matches_after(table: TableEstimates, card: Card, places: list[Place]) -> list[Place]:
    """List the places that are known to match the discard, once a card is swapped in for these."""
    rank = table.rank(places[-1])
    others = [place for place in table.places_of(rank) if place not in places] if rank else []
    return [*others, places[-1]] if card.rank is rank else others


def _wrong_set_gain(table: TableEstimates, card: Card, action: cambio.Swap | cambio.Pick) -> float:
    named = len(table.view.picked) + (2 if isinstance(action, cambio.Pick) else 1)
    # A card that it does not know may match, and is learnt if it does not.
    shown = COST_OF_SHOWING_A_CARD * (named if table.known(action.place) else named - 0.5)
    if table.view.rules.swap_sets is cambio.SwapSets.DISCARD:
        return _discard_gain(table, card, table.places_of(card.rank)) - shown
    penalty = _cost_of_a_penalty(table) if named >= PENALISED_FROM else 0
    return -max(0, table.points[card]) - COST_OF_ONE_CARD_MORE - penalty - shown


def _cost_of_a_penalty(table: TableEstimates) -> float:
    each = max(0, table.unseen.even.mean + own_knowledge_gain(table))
    return table.view.rules.penalty_cards * each


def _discard_gain(table: TableEstimates, discard: Card, matches: list[Place]) -> float:
    """Estimate what comes of a known discard: the race on it, and the next seat's taking it."""
    return race_gain(table, discard, matches) - _discard_cost(table, table.points[discard])


def power_gain(table: TableEstimates, discard: Card, *moves: cambio.Action) -> float:
    """Estimate the best use of the power that some moves lead to, as the engine offers it."""
    if table.view.rules.power(discard) is cambio.Power.NONE:
        return 0
    after = table.after(*moves)
    uses = (it for it in after.view.legal_actions if isinstance(it, cambio.Peek | cambio.Switch))
    return max([0, *(gain(after, use) for use in uses)])


def _draw_gain(table: TableEstimates) -> float:
    sets = [[place, *table.twins(place)] for place in table.own_places]
    worst = max(sets, key=lambda places: _replacement_gain(table, places), default=[])
    most = _replacement_gain(table, worst) if worst else 0
    if not table.has_sets:
        return GAIN_OF_DRAWING + table.unseen.saving(most)
    gains = [max(0, most - _cost_of_keeping(table, card, worst)) for card in table.unseen_cards]
    return GAIN_OF_DRAWING_WITH_SETS + sum(gains) / max(1, len(gains))


def _cost_of_keeping(table: TableEstimates, card: Card, places: list[Place]) -> float:
    points = table.points[card]
    makes_set = places and table.makes_set(card, places[-1])
    return SHARE_IN_A_SET * points - GAIN_OF_CARD_IN_A_SET if makes_set else points


def _replacement_gain(table: TableEstimates, places: list[Place]) -> float:
    """Estimate a swap of these cards for one that counts nothing."""
    if not table.known(places[0]):
        return table.likely_points(places[0]) + own_knowledge_gain(table)
    points = sum(map(table.likely_points, places))
    fewer = len(places) - 1 if points > 0 and table.view.caller is None else 0
    return points + GAIN_OF_CARD_IN_A_SET * fewer


def _discard_cost(table: TableEstimates, points: float) -> float:
    """Estimate what the next seat gains if it may take a discard."""
    following = (table.seat + 1) % table.view.players
    if not table.view.rules.draw_from_discard or following == table.view.caller:
        return 0
    below_average = max(0, table.unseen.even.mean - points)
    return COST_OF_LOW_DISCARD * table.point_weights[following] * below_average
