"""What there is to show of a Camicia table."""

from cardrules.camicia import View
from cardrules.core.messages import Message, Plural, Wording
from cardrules.kit.scene import CARDS, Pile, PileKind, Scenery

_TO_FLIP = Wording("camicia/to-flip", "{seat} is to flip.")
_OWES = Plural("camicia/owes", "{seat} owes {count} card.", "{seat} owes {count} cards.")
_PILE = Wording("camicia/pile", "pile")
_SHOWING = 7


def _piles(view: View) -> list[Pile]:
    return [Pile("pile", _PILE(), PileKind.FANNED, len(view.pile), view.pile[-_SHOWING:])]


def _status(view: View) -> list[Message]:
    return [_OWES(seat=view.turn, count=view.owed) if view.owed else _TO_FLIP(seat=view.turn)]


SCENERY = Scenery[View](
    piles=_piles,
    status=_status,
    notes=lambda view, seat: [CARDS(count=len(view.hands[seat]))],
    hand=lambda view, seat: view.hands[seat],
    hands_are_stacks=True,
)
