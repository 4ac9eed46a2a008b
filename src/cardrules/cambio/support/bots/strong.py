"""A strong player of Cambio: weigh each move in points, and call when that is likely to win."""

from random import Random

from cardrules import cambio
from cardrules.cambio.powers import USES, may_trade
from cardrules.cambio.support.bots.outlook import NORMAL, Outlook
from cardrules.contracts.bots import best, offered
from cardrules.core.cards import Card
from cardrules.core.places import Place

# What things are worth, in points.
#: To know one more card of your own.
KNOWING = 6.0
#: To know one more card of a rival's.
SPYING = 1.0
#: To leave an only rival with a card that they may not know, which puts off their call.
CONFUSING = 4.0
#: To be rid of a card, whatever it counts.
ONE_CARD_FEWER = 0.5
#: To draw a card, beyond its use in a swap: it may bring a power or a stick.
DRAWING = 1.5
#: What a rival gains of each point by which a discard that they may take is below average.
FEEDING = 0.5
#: To end the game while ahead.
WINNING = 20.0

# When to call.
#: The chance of winning that it wants at first.
CONFIDENCE = 0.97
#: The turns of its rivals for which it holds out for that.
PATIENCE = 9
#: What it takes off for each turn after those. Sticking empties rows, and empty rows tie.
IMPATIENCE = 0.06
#: The least that it settles for, as a share of an even chance.
LONG_SHOT = 0.5
#: With so low a total it settles for that at once, since only its rivals can still gain much.
LOW_TOTAL = 3
#: After this many rounds it calls whatever it holds, so that every game ends.
LAST_ROUND = 25


def choose(view: cambio.View, rng: Random) -> cambio.Action:
    """Stick first, since a race does not wait, and peek before a switch, since that is free."""
    table = Outlook(view)
    for verb in (cambio.Stick, cambio.Peek):
        gains = {it: _gain(table, it) for it in view.legal_actions if isinstance(it, verb)}
        if gainful := [action for action, gain in gains.items() if gain > 0]:
            return best(gainful, gains.__getitem__, rng)
    declined = cambio.Stick | cambio.Peek | cambio.Call
    moves = [action for action in view.legal_actions if not isinstance(action, declined)]
    if (calls := offered(view, cambio.Call)) and (not moves or _should_call(table)):
        return calls[0]
    if len(moves) == 1:
        return moves[0]
    passive = cambio.Play | cambio.Skip
    return best(moves, lambda move: (_gain(table, move), isinstance(move, passive)), rng)


def _should_call(table: Outlook) -> bool:
    # Nothing can be done to an empty row, so two of them stay level however long the game lasts.
    is_deadlocked = sum(not any(row) for row in table.view.tables) > 1
    return is_deadlocked or table.rounds >= LAST_ROUND or table.chance_of_call() >= _wanted(table)


def _wanted(table: Outlook) -> float:
    overdue = max(0, table.rounds * len(table.rivals) - PATIENCE)
    least = LONG_SHOT / table.view.players
    if overdue and table.total <= LOW_TOTAL:
        return least
    return max(least, CONFIDENCE - IMPATIENCE * overdue)


def _gain(table: Outlook, action: cambio.Action) -> float:
    """Estimate by how many points an action puts this seat further ahead."""
    match action:
        case cambio.Draw():
            return _drawing(table)
        case cambio.Take():
            return _best_gain(table.after(action), cambio.Swap)
        case cambio.Swap(place=place) if isinstance(card := table.view.drawn, Card):
            sequel = _sequel(table, action) if _may_have_sequel(table, place) else 0
            lowered = _replacing(table, place) - table.points[card]
            return lowered + sequel - _feeding(table, table.worth(place))
        case cambio.Play() if isinstance(card := table.view.drawn, Card):
            return _sequel(table, action) - _feeding(table, table.points[card])
        case cambio.Peek(place=place):
            return _learning(table, place) + _opening_a_switch(table, place)
        case cambio.Switch(own=one, other=other):
            return _switching(table, one, other)
        case cambio.Stick(place=place, on=rank) if table.rank(place) is rank:
            return _shedding(table, action)
        case cambio.Give() | cambio.Skip() if table.view.gift:
            return _shedding(table, action)
        case _:
            return 0


def _best_gain(table: Outlook, verb: type[cambio.Action]) -> float:
    return max([0, *(_gain(table, action) for action in offered(table.view, verb))])


def _sequel(table: Outlook, discard: cambio.Swap | cambio.Play) -> float:
    """Estimate the stick and the power that a known discard leads to, as the engine offers them."""
    after = table.after(discard)
    # A peek's gain already counts the switch that may follow it.
    power = max(_best_gain(after, cambio.Peek), _best_gain(after, cambio.Switch))
    return _best_gain(after, cambio.Stick) + power


def _may_have_sequel(table: Outlook, place: Place) -> bool:
    """Asking the engine is slow, and most swaps lead to nothing."""
    ranks = [card.rank for row in table.view.tables for card in row if isinstance(card, Card)]
    rank, drawn = table.rank(place), table.view.drawn
    ranks += [drawn.rank] if isinstance(drawn, Card) else []
    return rank is not None and (table.view.rules.swap_power or ranks.count(rank) > 1)


def _drawing(table: Outlook) -> float:
    worst = max([0, *(_replacing(table, place) for place in table.mine)])
    gains = [max(0, worst - points) for points in table.unplaced]
    return DRAWING + sum(gains) / max(1, len(gains))


def _replacing(table: Outlook, place: Place) -> float:
    """Estimate a swap of this card for one that counts nothing."""
    return table.worth(place) + (0 if table.known(place) else _knowing(table))


def _feeding(table: Outlook, points: float) -> float:
    """Estimate what the next seat gains if it may take a discard."""
    following = (table.seat + 1) % table.view.players
    if not table.view.rules.draw_from_discard or following == table.view.caller:
        return 0
    return FEEDING * table.stakes[following] * max(0, table.average - points)


def _knowing(table: Outlook) -> float:
    """After a call there is no turn left in which to use what is learnt."""
    return KNOWING if table.view.caller is None else 0


def _learning(table: Outlook, place: Place) -> float:
    if table.known(place):
        return 0
    if place.seat == table.seat:
        return max(SPYING, _knowing(table))
    return SPYING * table.stakes[place.seat]


def _opening_a_switch(table: Outlook, place: Place) -> float:
    """Estimate the best switch of a card that is peeked at, with any peek that it still needs."""
    view = table.view
    if not USES[view.phase].switch:
        return 0
    is_seen = view.power is cambio.Power.SEEN_SWITCH
    if not is_seen and table.known(place):
        return 0
    partners = _partners(table, place)
    if not is_seen:
        doubt = table.spread(place)
        return max([0, *(_option(table, place, other, doubt) for other in partners)])
    gains = (
        _learning(table, other) + _option(table, place, other, table.spread(place, other))
        for other in view.peeked or partners
    )
    return max([0, *gains])


def _partners(table: Outlook, place: Place) -> list[Place]:
    """List the cards to switch with. Pairs of rivals' cards are many, and not worth a plan."""
    seats = range(table.view.players) if place.seat == table.seat else [table.seat]
    owners = [seat for seat in seats if may_trade(table.imagined, place.seat, seat)]
    return [other for seat in owners for other in table.places(seat) if other != place]


def _option(table: Outlook, one: Place, other: Place, doubt: float) -> float:
    """Estimate a switch that is made only if it looks good once ``doubt`` is cleared up."""
    mean = _trading(table, one, other)
    spread = doubt * abs(table.stakes[one.seat] - table.stakes[other.seat])
    if not spread:
        return max(0, mean)
    return mean * NORMAL.cdf(mean / spread) + spread * NORMAL.pdf(mean / spread)


def _trading(table: Outlook, one: Place, other: Place) -> float:
    moved = table.likely(other) - table.likely(one)
    return moved * (table.stakes[one.seat] - table.stakes[other.seat])


def _switching(table: Outlook, one: Place, other: Place) -> float:
    if one.seat == other.seat:
        return 0
    if one.seat != table.seat:
        return _trading(table, one, other)
    learnt = bool(table.known(other)) - bool(table.known(one))
    return _trading(table, one, other) + learnt * _knowing(table) + _confusing(table, other.seat)


def _confusing(table: Outlook, seat: int) -> float:
    """It gains far less among several rivals, since another of them may call as soon."""
    if table.view.caller is not None:
        return 0
    return CONFUSING * table.stakes[seat] / len(table.rivals) ** 2


def _shedding(table: Outlook, action: cambio.Stick | cambio.Give | cambio.Skip) -> float:
    """Estimate a stick or a gift by the rows that the engine leaves, penalties and all."""
    after = table.after(action)
    gain = sum(
        stake * (_burden(after, seat) - _burden(table, seat))
        for seat, stake in table.stakes.items()
    )
    if after.view.gift:
        return gain + max(_gain(after, choice) for choice in after.view.legal_actions)
    if after.imagined.ending is cambio.Ending.EMPTY_HAND:
        return gain + (WINNING if after.total <= min(after.rivals.values()) else -WINNING)
    return gain


def _burden(table: Outlook, seat: int) -> float:
    return sum(table.likely(place) + ONE_CARD_FEWER for place in table.places(seat))
