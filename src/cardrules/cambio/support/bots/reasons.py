"""Why a move of Cambio is good or bad: the one fact about it that matters most."""

from cardrules import cambio
from cardrules.cambio.support.bots import words
from cardrules.cambio.support.bots.gains import (
    gain,
    matches_after,
    places_swapped,
    power_gain,
)
from cardrules.cambio.support.bots.odds import CallOdds
from cardrules.cambio.support.bots.power_gains import kamikaze_switch_gain, switch_after_peek_gain
from cardrules.cambio.support.bots.rivals import TableEstimates
from cardrules.cambio.support.bots.stick_gains import best_stick, gift_gain, is_a_guess
from cardrules.contracts.bots import offered
from cardrules.core.cards import Card
from cardrules.core.messages import Message
from cardrules.core.places import Place

#: A call with less than this share of an even chance needs no mention beside a draw.
LONG_SHOT = 0.5


def reason(table: TableEstimates, odds: CallOdds, action: cambio.Action) -> Message:
    """Give the reason for or against an action."""
    if table.kamikaze_play and not is_a_guess(table, action):
        return words.FOR_KAMIKAZE() if action == table.kamikaze_play else words.NOT_FOR_KAMIKAZE()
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
        case cambio.Give() if gift := table.view.gift:
            return _give(table, action, gift.to.seat)
        case _:
            return _doing_nothing(table, odds, action)


def _opening(table: TableEstimates, odds: CallOdds, action: cambio.Draw | cambio.Take) -> Message:
    view = table.view
    if takes := offered(view, cambio.Take):
        taking, card = gain(table, takes[0]), view.discards[-1]
        if not (draws := offered(view, cambio.Draw)):
            return (words.TAKES_INSTEAD if taking > 0 else words.NOT_WORTH_TAKING)(card=card)
        if taking > gain(table, draws[0]):
            return words.TAKE_IS_BETTER(card=card)
        if isinstance(action, cambio.Take):
            return words.DRAW_IS_BETTER(card=card)
    if offered(view, cambio.Call) and (
        odds.advantage > 0 or odds.chance > LONG_SHOT / view.players
    ):
        return _not_calling(table, odds)
    return words.DRAWS() if _may_be_lowered(table) else words.DRAWS_FREELY()


def _may_be_lowered(table: TableEstimates) -> bool:
    # A reshuffle may bring a discard back.
    cards = [*table.unseen_cards, *table.view.discards]
    lowest = min(table.points[card] for card in cards)
    return any(table.set_points(place) > lowest for place in table.own_places)


def _not_calling(table: TableEstimates, odds: CallOdds) -> Message:
    percent = _percent(odds.chance)
    if odds.advantage > 0:
        return words.PASSES_UP_CALL(percent=percent)
    return (words.BEGINS_SHOWDOWN if _is_pile_spent(table) else words.PLAYS_ON)(percent=percent)


def _is_pile_spent(table: TableEstimates) -> bool:
    """Tell, of a seat that may call, whether it has no card to draw."""
    return bool(offered(table.view, cambio.Skip))


def _call(table: TableEstimates, odds: CallOdds) -> Message:
    percent, penalty = _percent(odds.chance), table.view.rules.failed_call_penalty
    if odds.advantage > 0:
        return (words.CALLS_TO_END if odds.must_end else words.CALLS)(percent=percent)
    if penalty > 0:
        return words.TOO_DEAR(percent=percent, count=penalty)
    return (words.NO_NEED_TO_CALL if _is_pile_spent(table) else words.TOO_SOON)(percent=percent)


def _percent(chance: float) -> int:
    """Round a chance, but never to a certainty."""
    return min(99, max(1, round(100 * chance)))


def _swap(table: TableEstimates, card: Card, action: cambio.Swap | cambio.Pick) -> Message:
    places, place, seat = places_swapped(table, action), action.place, table.seat
    if not places:
        alike = set(table.places_like(table.known(place), seat))
        is_last = isinstance(action, cambio.Pick) and alike <= {*table.view.picked, place}
        return words.PICKS_TOO_MANY() if is_last else words.WRONG_SET()
    if table.has_kamikaze(seat) and (places[1:] or not table.has_kamikaze(seat, {place: card})):
        return words.BREAKS_KAMIKAZE()
    old, gained = table.known(place), gain(table, action)
    saved = sum(map(table.likely_points, places)) - table.points[card]
    if places[1:]:
        wording = words.SET_COUNTS_LESS if saved < 0 and gained <= 0 else words.SWAPS_SET
        return wording(places=tuple(sorted(places)), card=card)
    if old and gained > 0 and (stuck := best_stick(table, matches_after(table, card, places))):
        return words.STICK_FOLLOWS(card=old, place=stuck)
    if saved > 0:
        if not old:
            return words.LIKELY_SAVES(place=place, card=card)
        if gained < 0:
            return words.DISCARD_HELPS_RIVAL(card=old)
        return words.SAVES(card=card, old_card=old, count=round(saved))
    if gained > 0 and table.makes_set(card, place):
        return words.MAKES_SET(card=card)
    if not old:
        return (words.LEARNS_PLACE if gained > 0 else words.LIKELY_COSTS)(card=card, place=place)
    if gained > 0 and table.view.rules.swap_power and power_gain(table, old, action) > 0:
        return _power(table, old, action)
    return words.SAVES_NOTHING(card=card, old_card=old)


def _play(table: TableEstimates, card: Card, action: cambio.Play) -> Message:
    if stuck := best_stick(table, table.places_of(card.rank)):
        return words.STICK_FOLLOWS(card=card, place=stuck)
    if power_gain(table, card, action) > 0:
        return _power(table, card, action)
    swaps = (it for it in table.view.legal_actions if isinstance(it, cambio.Swap | cambio.Pick))
    playing = gain(table, action)
    if all(gain(table, swap) <= playing for swap in swaps):
        return words.OF_NO_USE(card=card)
    could_save = any(table.likely_points(place) > table.points[card] for place in table.own_places)
    return (words.THROWS_AWAY if could_save else words.SWAP_IS_BETTER)(card=card)


def _power(table: TableEstimates, card: Card, action: cambio.Action) -> Message:
    # An empty row or a locked caller can leave a king with only its peek.
    after = table.after(action)
    may_switch = offered(after.view, cambio.Switch) or any(
        switch_after_peek_gain(after, peek.place) > 0 for peek in offered(after.view, cambio.Peek)
    )
    return (words.SWITCH_FOLLOWS if may_switch else words.PEEK_FOLLOWS)(card=card)


def _peek(table: TableEstimates, place: Place) -> Message:
    is_for_switch = switch_after_peek_gain(table, place) > 0
    if card := table.known(place):
        if is_for_switch:
            return words.MUST_PEEK_FIRST(place=place)
        return words.KNOWN_ALREADY(place=place, card=card)
    if is_for_switch:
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
        if given and not is_gainful:
            return words.GIVES_KNOWN_CARD(place=own)
        has_had_a_turn = table.view.turns_played >= (own.seat - other.seat) % table.view.players
        if not taken and table.is_kept(other) and has_had_a_turn:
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
        if _ends_behind(table, stick):
            return words.ENDS_BEHIND()
        return (words.STICKS_OWN if is_gainful else words.BETTER_KEPT)(place=place, card=card)
    if not is_gainful:
        return words.HELPS_RIVAL(place=place, seat=place.seat)
    may_give = table.view.rules.giving is not cambio.Giving.NONE and any(
        gift_gain(table, own, place.seat) > 0 for own in table.own_places
    )
    return (words.STICKS_TO_GIVE if may_give else words.STICKS_RIVALS)(place=place, seat=place.seat)


def _give(table: TableEstimates, give: cambio.Give, to: int) -> Message:
    if _ends_behind(table, give):
        return words.ENDS_BEHIND()
    if (points := round(table.likely_points(give.place))) > 0:
        return words.GIVES(count=points, seat=to)
    if gain(table, give) > 0:
        return words.ONE_CARD_FEWER()
    return words.GIVES_NOTHING(place=give.place, seat=to)


def _ends_behind(table: TableEstimates, action: cambio.Stick | cambio.Give) -> bool:
    # To be rid of a card that counts 0 or more is a loss only if it ends the game.
    return table.likely_points(action.place) >= 0 > gain(table, action)


def _doing_nothing(table: TableEstimates, odds: CallOdds, action: cambio.Action) -> Message:
    view = table.view
    best = max(view.legal_actions, key=lambda it: gain(table, it))
    match best if gain(table, best) > 0 else None:
        case cambio.Take():
            return words.GIVES_UP_TAKE(card=view.discards[-1])
        case cambio.Peek(place=place):
            return words.GIVES_UP_PEEK(place=place)
        case cambio.Switch(own=own, other=other):
            return words.GIVES_UP_SWITCH(places=(own, other))
        case cambio.Stick(place=place):
            # A skip leaves the try open.
            is_pass = isinstance(action, cambio.Pass)
            return (words.GIVES_UP_STICK if is_pass else words.STICK_COMES_FIRST)(place=place)
        case cambio.Give(place=place):
            return words.GIVES_UP_GIFT(place=place)
    if offered(view, cambio.Call):
        return _not_calling(table, odds)
    if isinstance(action, cambio.Pass) and not table.places_of(view.discards[-1].rank):
        return words.NONE_MATCHES()
    return words.NOTHING_TO_GAIN()
