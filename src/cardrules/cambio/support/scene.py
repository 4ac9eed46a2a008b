"""What there is to show of a Cambio table."""

from collections.abc import Iterator

from cardrules.cambio import Giving, Missed, Peeked, Phase, View
from cardrules.cambio.turns import must_call
from cardrules.core.messages import Message, Plural, Wording
from cardrules.core.places import Place
from cardrules.kit.scene import TO_BEGIN, Face, Pile, PileKind, Scenery, discard_pile, draw_pile

_PHASES = {
    Phase.DRAW: TO_BEGIN,
    Phase.DRAWN: Wording("cambio/to-swap-or-play", "{seat} is to swap or play the drawn card."),
    Phase.TAKEN: Wording("cambio/to-swap", "{seat} is to swap in the card taken."),
    Phase.PEEK_OWN: Wording("cambio/may-peek-own", "{seat} may peek at one of their own cards."),
    Phase.PEEK_OTHER: Wording("cambio/may-peek-other", "{seat} may peek at another player's card."),
    Phase.BLIND_SWITCH: Wording("cambio/may-switch-unseen", "{seat} may switch two cards unseen."),
    Phase.BLACK_KING: Wording(
        "cambio/may-peek-and-switch", "{seat} may peek at any card, and then switch."
    ),
    Phase.KING_SWITCH: Wording("cambio/may-switch", "{seat} may switch two cards."),
    Phase.PEEK_ANY: Wording("cambio/may-peek-any", "{seat} may peek at any card."),
    Phase.PEEK_TWO_AND_SWITCH: Wording(
        "cambio/may-peek-two", "{seat} may peek at two cards, and then switch."
    ),
    Phase.SEEN_SWITCH: Wording(
        "cambio/may-peek-at-a-pair", "{seat} may peek at two cards, and switch those."
    ),
    Phase.SHOWDOWN: Wording("cambio/showdown", "Showdown: the game ends when no try is left."),
}
_MAY_PEEK_AGAIN = Wording(
    "cambio/may-peek-again", "{seat} may peek at one more card, and then switch."
)
_MAY_SWITCH_SEEN = Wording("cambio/may-switch-seen", "{seat} may switch {places}.")
_CANNOT_SWITCH_SEEN = Wording(
    "cambio/cannot-switch-seen", "{seat} cannot go on with the power while {place} is empty."
)
_TO_CALL = Wording("cambio/to-call", "{seat} has no cards, and is to call.")
_TO_GIVE = Wording("cambio/to-give", "{seat} is to give a card into {place}.")
_MAY_GIVE = Wording("cambio/may-give", "{seat} may give a card into {place}.")
_ALL_MAY_STICK = Wording("cambio/all-may-stick", "Everyone may stick on the discard.")
_MAY_STICK = Plural(
    "cambio/may-stick", "{seats} may stick on the discard.", "{seats} may stick on the discard."
)
_MANY_MAY_STICK = Plural(
    "cambio/many-may-stick",
    "{count} player may stick on the discard.",
    "{count} players may stick on the discard.",
)
_CALLED = Wording("cambio/called", "called")
_POINTS = Plural("cambio/points", "{count} point", "{count} points")
_DRAWN = Wording("cambio/drawn", "drawn")

_OF_TWO_PEEKS = (Phase.PEEK_TWO_AND_SWITCH, Phase.SEEN_SWITCH)
_FEW_SEATS, _COLUMNS = 3, 5


def _piles(view: View) -> tuple[Pile, ...]:
    drawn = () if view.drawn is None else (view.drawn,)
    in_hand = Pile("drawn", _DRAWN(), PileKind.SINGLE, len(drawn), drawn)
    return draw_pile(view.draw_pile_size), discard_pile(view.discards), in_hand


def _what_is_due(view: View) -> Message:
    seat, rules = view.turn, view.rules
    if view.gift:
        give = _TO_GIVE if rules.giving is Giving.REQUIRED else _MAY_GIVE
        return give(seat=view.gift.player, place=view.gift.to)
    if view.phase is Phase.DRAW and must_call(view):
        return _TO_CALL(seat=seat)
    if view.phase not in _OF_TWO_PEEKS or not view.peeked:
        return _PHASES[view.phase](seat=seat)
    is_tied_to_peeks = view.phase is Phase.SEEN_SWITCH
    emptied = [place for place in view.peeked if view.tables[place.seat][place.slot] is None]
    if is_tied_to_peeks and emptied:
        return _CANNOT_SWITCH_SEEN(seat=seat, place=emptied[0])
    if len(view.peeked) == 1:
        return _MAY_PEEK_AGAIN(seat=seat)
    switch = _MAY_SWITCH_SEEN if is_tied_to_peeks else _PHASES[Phase.KING_SWITCH]
    return switch(seat=seat, places=view.peeked)


def _status(view: View) -> Iterator[Message]:
    yield _what_is_due(view)
    if view.race and not view.gift and (seats := view.race.seats):
        some = _MAY_STICK if len(seats) <= _FEW_SEATS else _MANY_MAY_STICK
        yield (_ALL_MAY_STICK if len(seats) == view.players else some)(
            seats=seats, count=len(seats)
        )


def _notes(view: View, seat: int) -> Iterator[Message]:
    if seat == view.caller:
        yield _CALLED()
    if view.score:
        yield _POINTS(count=view.score.points[seat])


def _cell(view: View, slot: int) -> tuple[int, int]:
    """The dealt slots lie in a far row and a near one. Later ones go beside, and then below."""
    dealt = view.rules.hand_size
    far = dealt // 2
    if slot < dealt:
        return (slot, 0) if slot < far else (slot - far, 1)
    band, within = divmod(slot + dealt % 2, 2 * _COLUMNS)
    return within // 2, 2 * band + within % 2


def _glimpsed(view: View) -> Iterator[tuple[Place, Face]]:
    return (
        (event.place, event.card) for event in view.events if isinstance(event, Peeked | Missed)
    )


SCENERY = Scenery[View](
    piles=_piles,
    status=_status,
    notes=_notes,
    row=lambda view, seat: view.tables[seat],
    cell=_cell,
    glimpsed=_glimpsed,
    marked=lambda view: view.peeked if view.phase in _OF_TWO_PEEKS else (),
)
