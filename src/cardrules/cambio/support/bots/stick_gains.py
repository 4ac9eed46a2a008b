"""What a stick or a gift is worth to the strong bot, in points."""

from cardrules import cambio
from cardrules.cambio.legality import may_stick_card_of
from cardrules.cambio.support.bots.odds import GAIN_OF_WINNING
from cardrules.cambio.support.bots.rivals import TableEstimates
from cardrules.core.cards import Card
from cardrules.core.places import Place

#: To be rid of a card, beyond its points, unless those are below 0.
GAIN_OF_ONE_CARD_FEWER = 1.5
#: The chance of winning a race against a rival who knows a matching card too.
CHANCE_OF_BEING_FIRST = 0.5


def is_a_guess(table: TableEstimates, action: cambio.Action) -> bool:
    """Tell whether an action is a stick of a card that is not known to match."""
    return isinstance(action, cambio.Stick) and table.rank(action.place) is not action.on


def stick_gain(table: TableEstimates, place: Place) -> float:
    """Estimate a stick that is right, with the gift and the owner's penalty that follow it."""
    rules, owner = table.view.rules, place.seat
    stuck = {owner: -_burden(table, place)}
    if owner == table.seat:
        return _gain_of(table, stuck, emptied=owner if len(table.own_places) == 1 else None)
    stuck[owner] += rules.owner_penalty * (table.unseen.even.mean + GAIN_OF_ONE_CARD_FEWER)
    is_emptied = len(table.rows[owner]) == 1 and not rules.owner_penalty
    kept = _gain_of(table, stuck, emptied=owner if is_emptied else None)
    if rules.giving is cambio.Giving.NONE or not table.own_places:
        return kept
    gift = max(gift_gain(table, given, owner) for given in table.own_places)
    given = _gain_of(table, stuck) + gift
    return given if rules.giving is cambio.Giving.REQUIRED else max(kept, given)


def gift_gain(table: TableEstimates, place: Place, to: int) -> float:
    """Estimate the gift of one of its cards to a rival."""
    moved = {table.seat: -_burden(table, place), to: _burden(table, place)}
    return _gain_of(table, moved, emptied=table.seat if len(table.own_places) == 1 else None)


def best_stick(table: TableEstimates, matches: list[Place]) -> Place | None:
    """Return which of the places that match its own discard it would stick first, if any."""
    gains = _gainful_sticks(table, matches)
    return max(gains, key=gains.__getitem__, default=None)


def race_gain(table: TableEstimates, discard: Card, matches: list[Place]) -> float:
    """Estimate the race on its own discard, given the places that it knows to match."""
    rule = table.view.rules.sticks
    if not matches or rule is cambio.Sticks.NONE:
        return 0
    gains = _gainful_sticks(table, matches).values()
    won = max(gains, default=0) if rule is cambio.Sticks.FIRST else sum(gains)
    holders = [it.seat for it in matches if it.seat != table.seat and table.is_kept(it)]
    if not holders:
        return won
    burden = max(0, table.points[discard] + GAIN_OF_ONE_CARD_FEWER)
    lost = burden * max(table.point_weights[seat] for seat in holders)
    if rule is cambio.Sticks.ALL or not won:
        return won - lost
    return CHANCE_OF_BEING_FIRST * won - (1 - CHANCE_OF_BEING_FIRST) * lost


def _gainful_sticks(table: TableEstimates, matches: list[Place]) -> dict[Place, float]:
    rules = table.view.rules
    if rules.sticks is cambio.Sticks.NONE or not rules.stick_own_discard:
        return {}
    return {
        place: gain
        for place in matches
        if may_stick_card_of(table.view, table.seat, place.seat)
        and (gain := stick_gain(table, place)) > 0
    }


def _burden(table: TableEstimates, place: Place) -> float:
    points = table.likely_points(place)
    return points + GAIN_OF_ONE_CARD_FEWER if points >= 0 else points


def _gain_of(table: TableEstimates, changes: dict[int, float], emptied: int | None = None) -> float:
    """Estimate some changes of the seats' totals, which may end the game by emptying a row."""
    moved = sum(table.point_weights[seat] * change for seat, change in changes.items())
    if emptied is None or table.view.rules.empty_hand is not cambio.EmptyHand.ENDS_GAME:
        return moved
    totals = [total + changes.get(seat, 0) for seat, total in enumerate(table.totals)]
    totals[emptied] = 0
    return moved + (GAIN_OF_WINNING if totals[table.seat] == min(totals) else -GAIN_OF_WINNING)
