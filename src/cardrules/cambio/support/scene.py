"""What there is to show of a Cambio table."""

from collections.abc import Iterator

from cardrules.cambio import Missed, Peeked, Phase, View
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
    Phase.SHOWDOWN: Wording("cambio/showdown", "Showdown: the game ends when no try is left."),
}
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

_FEW_SEATS, _COLUMNS = 3, 5


def _piles(view: View) -> tuple[Pile, ...]:
    drawn = () if view.drawn is None else (view.drawn,)
    in_hand = Pile("drawn", _DRAWN(), PileKind.SINGLE, len(drawn), drawn)
    return draw_pile(view.draw_pile_size), discard_pile(view.discards), in_hand


def _status(view: View) -> Iterator[Message]:
    if view.gift:
        yield _MAY_GIVE(seat=view.gift.player, place=view.gift.to)
    else:
        yield _PHASES[view.phase](seat=view.turn)
    if view.race and (seats := view.race.seats):
        some = _MAY_STICK if len(seats) <= _FEW_SEATS else _MANY_MAY_STICK
        yield (_ALL_MAY_STICK if len(seats) == view.players else some)(
            seats=seats, count=len(seats)
        )


def _notes(view: View, seat: int) -> Iterator[Message]:
    if seat == view.caller:
        yield _CALLED()
    if view.score:
        yield _POINTS(count=view.score.points[seat])


def _cell(slot: int) -> tuple[int, int]:
    """Slots 1 and 2 are the far row, 3 and 4 the near one. Later ones go beside, then below."""
    if slot < 4:
        return slot % 2, slot // 2
    band, within = divmod(slot, 2 * _COLUMNS)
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
)
