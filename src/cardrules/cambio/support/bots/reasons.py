"""Why a move of Cambio is good or bad: the one fact about it that matters most."""

from cardrules import cambio
from cardrules.cambio.powers import FIRST_PHASES, POWER_USES
from cardrules.cambio.support.bots import words
from cardrules.cambio.support.bots.gains import (
    gain,
    matches_after,
    places_swapped,
    power_gain,
)
from cardrules.cambio.support.bots.odds import CallOdds
from cardrules.cambio.support.bots.power_gains import kamikaze_switch_gain
from cardrules.cambio.support.bots.rivals import TableEstimates
from cardrules.cambio.support.bots.stick_gains import best_stick, is_a_guess
from cardrules.contracts.bots import offered
from cardrules.core.cards import Card
from cardrules.core.messages import Message
from cardrules.core.places import Place

#: A call with less than this share of an even chance needs no mention beside a draw.
LONG_SHOT = 0.5


def reason(table: TableEstimates, odds: CallOdds, action: cambio.Action) -> Message:
    """Give the reason for or against an action."""
    match action:
        case cambio.Draw() | cambio.Take():
            return _opening(table, odds, action)
        case cambio.Call():
            return _call(table, odds)
        case cambio.Swap() | cambio.Pick() if isinstance(card := table.view.drawn, Card):
            return _swap(table, card, action)
        case cambio.Play() if isinstance(card := table.view.drawn, Card):
            return _play(table, card, action)
        case cambio.Peek(place=place):
            return _peek(table, place)
        case cambio.Switch():
            return _switch(table, action)
        case cambio.Stick():
            return _stick(table, action)
        case cambio.Give(place=place) if gift := table.view.gift:
            points, to = round(table.likely_points(place)), gift.to.seat
            return (
                words.GIVES(count=points, seat=to)
                if points > 0
                else words.GIVES_NOTHING(place=place, seat=to)
            )
        case _:
            return _doing_nothing(table, odds)


def _opening(table: TableEstimates, odds: CallOdds, action: cambio.Draw | cambio.Take) -> Message:
    view = table.view
    if takes := offered(view, cambio.Take):
        drawing = max((gain(table, draw) for draw in offered(view, cambio.Draw)), default=0)
        wording = words.TAKE_IS_BETTER if gain(table, takes[0]) > drawing else words.DRAW_IS_BETTER
        if isinstance(action, cambio.Take) or wording is words.TAKE_IS_BETTER:
            return wording(card=view.discards[-1])
    is_call_in_question = offered(view, cambio.Call) and (
        odds.advantage > 0 or odds.chance > LONG_SHOT / view.players
    )
    return _not_calling(odds) if is_call_in_question else words.DRAWS()


def _not_calling(odds: CallOdds) -> Message:
    return (words.PASSES_UP_CALL if odds.advantage > 0 else words.PLAYS_ON)(
        percent=_percent(odds.chance)
    )


def _call(table: TableEstimates, odds: CallOdds) -> Message:
    percent, penalty = _percent(odds.chance), table.view.rules.failed_call_penalty
    if odds.advantage > 0:
        return (words.CALLS_TO_END if odds.must_end else words.CALLS)(percent=percent)
    if penalty > 0:
        return words.TOO_DEAR(percent=percent, count=penalty)
    return words.TOO_SOON(percent=percent)


def _percent(chance: float) -> int:
    """Round a chance, but never to a certainty."""
    return min(99, max(1, round(100 * chance)))


def _swap(table: TableEstimates, card: Card, action: cambio.Swap | cambio.Pick) -> Message:
    places, place = places_swapped(table, action), action.place
    if not places:
        return words.WRONG_SET()
    if places[1:]:
        return words.SWAPS_SET(places=tuple(sorted(places)), card=card)
    old, saved = table.known(place), table.likely_points(place) - table.points[card]
    if old and (stuck := best_stick(table, matches_after(table, card, places))):
        return words.STICK_FOLLOWS(card=old, place=stuck)
    if saved > 0:
        return (
            words.SAVES(card=card, old_card=old, count=round(saved))
            if old
            else words.LIKELY_SAVES(place=place, card=card)
        )
    if table.makes_set(card, place):
        return words.MAKES_SET(card=card)
    if old:
        is_for_power = table.view.rules.swap_power and power_gain(table, old, action) > 0
        return _power(table, old) if is_for_power else words.SAVES_NOTHING(card=card, old_card=old)
    return (words.LEARNS_PLACE if gain(table, action) > 0 else words.LIKELY_COSTS)(
        card=card, place=place
    )


def _play(table: TableEstimates, card: Card, action: cambio.Play) -> Message:
    if stuck := best_stick(table, table.places_of(card.rank)):
        return words.STICK_FOLLOWS(card=card, place=stuck)
    if power_gain(table, card, action) > 0:
        return _power(table, card)
    could_save = any(table.likely_points(place) > table.points[card] for place in table.own_places)
    return (words.THROWS_AWAY if could_save else words.OF_NO_USE)(card=card)


def _power(table: TableEstimates, card: Card) -> Message:
    use = POWER_USES[FIRST_PHASES[table.view.rules.power(card)]]
    return (words.SWITCH_FOLLOWS if use.switch else words.PEEK_FOLLOWS)(card=card)


def _peek(table: TableEstimates, place: Place) -> Message:
    if card := table.known(place):
        if table.view.power is cambio.Power.SEEN_SWITCH:
            return words.MUST_PEEK_FIRST(place=place)
        return words.KNOWN_ALREADY(place=place, card=card)
    if POWER_USES[table.view.phase].switch:
        return words.PEEKS_TO_SWITCH(place=place)
    if place.seat == table.seat:
        return words.PEEKS_AT_OWN(place=place)
    return words.PEEKS_AT_RIVAL(place=place, seat=place.seat)


def _switch(table: TableEstimates, switch: cambio.Switch) -> Message:
    own, other, is_gainful = switch.own, switch.other, gain(table, switch) > 0
    if broken := kamikaze_switch_gain(table, switch):
        return words.BREAKS_KAMIKAZE() if broken > 0 else words.GIVES_KAMIKAZE()
    if own.seat != table.seat or other.seat == table.seat:
        ahead, behind = sorted((own.seat, other.seat), key=table.totals.__getitem__)
        return (
            words.HOLDS_BACK(seat=ahead, other_seat=behind)
            if is_gainful
            else words.HOLDS_NOBODY_BACK()
        )
    given, taken = table.known(own), table.known(other)
    if table.likely_points(other) < table.likely_points(own):
        if given and taken:
            return words.TAKES_LOWER_CARD(seat=other.seat, old_card=given, card=taken)
        if not taken and table.is_kept(other):
            return words.TAKES_KEPT_CARD(seat=other.seat, place=own, other_place=other)
        return words.LIKELY_LOWER(place=own, other_place=other)
    if not is_gainful:
        return words.NO_LOWER(place=own, other_place=other)
    return (
        words.TAKES_KNOWN_CARD(place=own)
        if taken and not given
        else words.CONFUSES(seat=other.seat)
    )


def _stick(table: TableEstimates, stick: cambio.Stick) -> Message:
    place, is_gainful = stick.place, gain(table, stick) > 0
    if not (card := table.known(place)):
        return words.A_GUESS(place=place)
    if is_a_guess(table, stick):
        return words.NO_MATCH(place=place, card=card)
    if place.seat == table.seat:
        return (words.STICKS_OWN if is_gainful else words.BETTER_KEPT)(place=place, card=card)
    if not is_gainful:
        return words.HELPS_RIVAL(place=place, seat=place.seat)
    may_give = table.view.rules.giving is not cambio.Giving.NONE and table.own_places
    return (words.STICKS_TO_GIVE if may_give else words.STICKS_RIVALS)(place=place, seat=place.seat)


def _doing_nothing(table: TableEstimates, odds: CallOdds) -> Message:
    view = table.view
    best = max(view.legal_actions, key=lambda action: gain(table, action))
    match best if gain(table, best) > 0 else None:
        case cambio.Peek(place=place):
            return words.GIVES_UP_PEEK(place=place)
        case cambio.Switch(own=own, other=other):
            return words.GIVES_UP_SWITCH(places=(own, other))
        case cambio.Stick(place=place):
            return words.GIVES_UP_STICK(place=place)
        case cambio.Give(place=place):
            return words.GIVES_UP_GIFT(place=place)
    if offered(view, cambio.Call):
        return _not_calling(odds)
    is_a_race = all(
        isinstance(it, cambio.Pass) or is_a_guess(table, it) for it in view.legal_actions
    )
    return words.NONE_MATCHES() if is_a_race else words.NOTHING_TO_GAIN()
