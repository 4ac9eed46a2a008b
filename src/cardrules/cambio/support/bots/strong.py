"""The strong bot, which weighs each move in points, and calls when that is likely to win."""

from random import Random

from cardrules import cambio
from cardrules.cambio.powers import POWER_USES, may_peek_at, may_trade
from cardrules.cambio.support.bots.rivals import NORMAL, TableEstimates
from cardrules.cambio.support.bots.shared import (
    LAST_ROUND,
    SHARE_IN_A_SET,
    finish_set,
    play_for_kamikaze,
    with_picks,
)
from cardrules.contracts.bots import best, offered
from cardrules.core.cards import Card
from cardrules.core.places import Place

# What things are worth, in points.
#: To know one more card of your own.
GAIN_OF_KNOWING_OWN_CARD = 6.0
#: To know one more card of a rival's.
GAIN_OF_KNOWING_RIVAL_CARD = 1.0
#: To leave an only rival with a card that they may not know, which puts off their call.
GAIN_OF_CONFUSING_RIVAL = 4.0
#: To be rid of a card, whatever it counts.
GAIN_OF_ONE_CARD_FEWER = 0.5
#: To draw a card, beyond its use in a swap: it may bring a power or a stick.
GAIN_OF_DRAWING = 1.5
#: The same under ``swap_sets``, where a known discard is of more use.
GAIN_OF_DRAWING_WITH_SETS = 0.5
#: What a rival gains of each point by which a discard that they may take is below average.
COST_OF_LOW_DISCARD = 0.5
#: To end the game while ahead.
GAIN_OF_WINNING = 20.0
#: To break up a rival's kamikaze. It outweighs the points of any switch.
GAIN_OF_BREAKING_KAMIKAZE = 10_000
#: To have one card fewer to lower, because it leaves with a set now or later.
GAIN_OF_CARD_IN_A_SET = 2.0

# When to call.
#: The chance of winning that it wants at first.
CALL_CHANCE = 0.97
#: The turns of its rivals for which it holds out for that.
TURNS_BEFORE_RELAXING = 9
#: What it takes off for each turn after those. Sticking empties rows, and empty rows tie.
RELAXING_PER_TURN = 0.06
#: The least that it settles for, as a share of an even chance.
LOWEST_CALL_CHANCE = 0.5
#: With so low a total it settles for that at once, since only its rivals can still gain much.
LOW_TOTAL = 3


def strong(view: cambio.View, rng: Random) -> cambio.Action:
    """Return the move with the greatest estimated gain.

    It sticks first, since a race does not wait, and peeks before a switch, since that is free.
    """
    table = TableEstimates(view)
    if action := finish_set(table, rng) or play_for_kamikaze(table, rng):
        return action
    for verb in (cambio.Stick, cambio.Peek):
        gains = {it: _gain(table, it) for it in view.legal_actions if isinstance(it, verb)}
        if gainful := [action for action, gain in gains.items() if gain > 0]:
            return best(gainful, gains.__getitem__, rng)
    declined = cambio.Stick | cambio.Peek | cambio.Call | cambio.Pick
    moves = [action for action in view.legal_actions if not isinstance(action, declined)]
    if (calls := offered(view, cambio.Call)) and (not moves or _should_call(table)):
        return calls[0]
    if len(moves) == 1:
        return moves[0]
    passive = cambio.Play | cambio.Skip
    move = best(moves, lambda move: (_gain(table, move), isinstance(move, passive)), rng)
    return with_picks(table, move)


def _should_call(table: TableEstimates) -> bool:
    # Nothing can be done to an empty row, so two of them stay level however long the game lasts.
    is_deadlocked = sum(not any(row) for row in table.view.tables) > 1
    return (
        is_deadlocked
        or table.rounds >= LAST_ROUND
        or table.chance_of_call() >= _chance_needed_to_call(table)
    )


def _chance_needed_to_call(table: TableEstimates) -> float:
    overdue = max(0, table.rounds * len(table.rival_totals) - TURNS_BEFORE_RELAXING)
    least = max(LOWEST_CALL_CHANCE / table.view.players, _break_even_chance(table))
    if overdue and table.total <= LOW_TOTAL:
        return least
    return max(least, CALL_CHANCE - RELAXING_PER_TURN * overdue)


def _break_even_chance(table: TableEstimates) -> float:
    """Return the chance below which a call loses points under ``winner_scores_zero``.

    A win is then worth as much without the call, so there is no reason to pay for a long shot.
    """
    rules = table.view.rules
    if not rules.winner_scores_zero:
        return 0
    lost = max(0, table.total + rules.failed_call_penalty)
    won = max(1, *table.rival_totals.values())
    # If every seat held out for more than an even chance, none would call.
    return min(lost / (lost + won), 1 / table.view.players)


def _gain(table: TableEstimates, action: cambio.Action) -> float:
    """Estimate by how many points an action puts this seat further ahead."""
    match action:
        case cambio.Draw():
            return _draw_gain(table)
        case cambio.Take():
            return _best_gain(table.after(action), cambio.Swap)
        case cambio.Swap(place=place) if isinstance(card := table.view.drawn, Card):
            follow_up = _follow_up_gain(table, action) if _may_have_follow_up(table, place) else 0
            lowered = _replacement_gain(table, place) - _cost_of_keeping(table, card, place)
            return lowered + follow_up - _discard_cost(table, table.expected_points(place))
        case cambio.Play() if isinstance(card := table.view.drawn, Card):
            return _follow_up_gain(table, action) - _discard_cost(table, table.points[card])
        case cambio.Peek(place=place):
            return _peek_gain(table, place) + _switch_after_peek_gain(table, place)
        case cambio.Switch(own=one, other=other):
            return _switch_gain(table, one, other) + _kamikaze_switch_gain(table, action)
        case cambio.Stick(place=place, on=rank) if table.rank(place) is rank:
            return _stick_or_gift_gain(table, action)
        case cambio.Give() | cambio.Skip() if table.view.gift:
            return _stick_or_gift_gain(table, action)
        case _:
            return 0


def _best_gain(table: TableEstimates, verb: type[cambio.Action]) -> float:
    return max([0, *(_gain(table, action) for action in offered(table.view, verb))])


def _follow_up_gain(table: TableEstimates, discard: cambio.Swap | cambio.Play) -> float:
    """Estimate the stick and the power that a known discard leads to, as the engine offers them."""
    after = table.after(discard)
    # A peek's gain already counts the switch that may follow it.
    power = max(_best_gain(after, cambio.Peek), _best_gain(after, cambio.Switch))
    return _best_gain(after, cambio.Stick) + power


def _may_have_follow_up(table: TableEstimates, place: Place) -> bool:
    """Tell whether swapping this card out could lead to a stick or a power.

    Asking the engine is slow, and most swaps lead to nothing.
    """
    ranks = [card.rank for row in table.view.tables for card in row if isinstance(card, Card)]
    rank, drawn = table.rank(place), table.view.drawn
    ranks += [drawn.rank] if isinstance(drawn, Card) else []
    return rank is not None and (table.view.rules.swap_power or ranks.count(rank) > 1)


def _draw_gain(table: TableEstimates) -> float:
    out = {place: _replacement_gain(table, place) for place in table.own_places}
    worst = max([0, *out.values()])
    if table.has_sets and out:
        place = max(out, key=out.__getitem__)
        costs = [_cost_of_keeping(table, card, place) for card in table.unseen_cards]
    else:
        costs = [*table.unseen_points]
    gains = [max(0, worst - cost) for cost in costs]
    drawing = GAIN_OF_DRAWING_WITH_SETS if table.has_sets else GAIN_OF_DRAWING
    return drawing + sum(gains) / max(1, len(gains))


def _cost_of_keeping(table: TableEstimates, card: Card, place: Place) -> float:
    points = table.points[card]
    return (
        SHARE_IN_A_SET * points - GAIN_OF_CARD_IN_A_SET if table.makes_set(card, place) else points
    )


def _replacement_gain(table: TableEstimates, place: Place) -> float:
    """Estimate a swap of this card, and of its twins, for one that counts nothing."""
    if not table.known(place):
        return table.average + _own_knowledge_gain(table)
    fewer = len(table.twins(place)) if table.view.caller is None else 0
    return table.set_points(place) + GAIN_OF_CARD_IN_A_SET * fewer


def _discard_cost(table: TableEstimates, points: float) -> float:
    """Estimate what the next seat gains if it may take a discard."""
    following = (table.seat + 1) % table.view.players
    if not table.view.rules.draw_from_discard or following == table.view.caller:
        return 0
    return COST_OF_LOW_DISCARD * table.point_weights[following] * max(0, table.average - points)


def _own_knowledge_gain(table: TableEstimates) -> float:
    """Return the gain of knowing one more of its cards.

    After a call there is no turn left in which to use what is learnt.
    """
    return GAIN_OF_KNOWING_OWN_CARD if table.view.caller is None else 0


def _peek_gain(table: TableEstimates, place: Place) -> float:
    if table.known(place):
        return 0
    if place.seat == table.seat:
        return max(GAIN_OF_KNOWING_RIVAL_CARD, _own_knowledge_gain(table))
    return GAIN_OF_KNOWING_RIVAL_CARD * table.point_weights[place.seat]


def _switch_after_peek_gain(table: TableEstimates, place: Place) -> float:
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
        _peek_gain(table, other)
        + _optional_switch_gain(table, place, other, table.spread(place, other))
        for other in view.peeked or partners
        if may_peek_at(table.sampled_state, other.seat)
    )
    return max([0, *gains])


def _switch_partners(table: TableEstimates, place: Place) -> list[Place]:
    """List the cards to switch with. Pairs of rivals' cards are many, and not worth a plan."""
    seats = range(table.view.players) if place.seat == table.seat else [table.seat]
    owners = [seat for seat in seats if may_trade(table.sampled_state, place.seat, seat)]
    return [other for seat in owners for other in table.places(seat) if other != place]


def _optional_switch_gain(
    table: TableEstimates, one: Place, other: Place, uncertainty: float
) -> float:
    """Estimate a switch that is made only if it still looks good once the cards are seen."""
    mean = _switch_points(table, one, other)
    spread = uncertainty * abs(table.point_weights[one.seat] - table.point_weights[other.seat])
    if not spread:
        return max(0, mean)
    return mean * NORMAL.cdf(mean / spread) + spread * NORMAL.pdf(mean / spread)


def _switch_points(table: TableEstimates, one: Place, other: Place) -> float:
    moved = table.likely_points(other) - table.likely_points(one)
    return moved * (table.point_weights[one.seat] - table.point_weights[other.seat])


def _switch_gain(table: TableEstimates, one: Place, other: Place) -> float:
    if one.seat == other.seat:
        return 0
    if one.seat != table.seat:
        return _switch_points(table, one, other)
    learnt = bool(table.known(other)) - bool(table.known(one))
    return (
        _switch_points(table, one, other)
        + learnt * _own_knowledge_gain(table)
        + (0 if table.is_face_up(one) else _confusion_gain(table, other.seat))
    )


def _kamikaze_switch_gain(table: TableEstimates, switch: cambio.Switch) -> float:
    """Estimate a switch that breaks up a rival's kamikaze, or that would complete one."""
    changes = table.switched(switch)
    rivals = {place.seat for place in changes} - {table.seat}
    broken = sum(table.has_kamikaze(it) - table.has_kamikaze(it, changes) for it in rivals)
    return broken * GAIN_OF_BREAKING_KAMIKAZE


def _confusion_gain(table: TableEstimates, seat: int) -> float:
    """Estimate the gain of leaving a rival with a card that they may not know.

    It gains far less among several rivals, since another of them may call as soon.
    """
    if table.view.caller is not None:
        return 0
    return GAIN_OF_CONFUSING_RIVAL * table.point_weights[seat] / len(table.rival_totals) ** 2


def _stick_or_gift_gain(
    table: TableEstimates, action: cambio.Stick | cambio.Give | cambio.Skip
) -> float:
    """Estimate a stick or a gift by the rows that the engine leaves, penalties and all."""
    after = table.after(action)
    gain = sum(
        weight * (_row_cost(after, seat) - _row_cost(table, seat))
        for seat, weight in table.point_weights.items()
    )
    if after.view.gift:
        return gain + max(_gain(after, choice) for choice in after.view.legal_actions)
    if after.sampled_state.ending is cambio.Ending.EMPTY_HAND:
        return gain + (
            GAIN_OF_WINNING if after.total <= min(after.rival_totals.values()) else -GAIN_OF_WINNING
        )
    return gain


def _row_cost(table: TableEstimates, seat: int) -> float:
    return sum(table.likely_points(place) + GAIN_OF_ONE_CARD_FEWER for place in table.places(seat))
