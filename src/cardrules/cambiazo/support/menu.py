"""Cambiazo's actions as buttons."""

from cardrules import cambiazo
from cardrules.core.actions import places_in
from cardrules.core.messages import Joined, Message, Wording
from cardrules.core.places import Place
from cardrules.kit.card_words import on_its_own
from cardrules.kit.menu import DRAW, TAKE

_VERBS: dict[type, Wording] = {
    cambiazo.Draw: DRAW,
    cambiazo.Take: TAKE,
    cambiazo.Look: Wording("cambiazo/menu-look", "Look"),
    cambiazo.Exchange: Wording("cambiazo/menu-exchange", "Exchange"),
    cambiazo.Discard: Wording("cambiazo/menu-discard", "Discard"),
    cambiazo.Pick: Wording("cambiazo/menu-pick", "Pick a card to sabotage"),
    cambiazo.Arrange: Wording("cambiazo/menu-arrange", "Rearrange the picked cards"),
    cambiazo.Skip: Wording("cambiazo/menu-skip", "Give up the sabotage"),
}
_DECLARE = {
    2: Wording("cambiazo/menu-declare-pair", "Declare a pair"),
    3: Wording("cambiazo/menu-declare-trio", "Declare a trio"),
    4: Wording("cambiazo/menu-declare-quartet", "Declare a quartet"),
    5: Wording("cambiazo/menu-declare-quintet", "Declare a quintet"),
}
_CARD = Wording("cambiazo/menu-card", "{name}")
_UNMOVED = Wording("cambiazo/menu-unmoved", "Leave them as they are")
_MOVES = Wording("cambiazo/menu-moves", "{moves}")
_ONE_MOVE = Wording("cambiazo/menu-one-move", "{place} to {other_place}")


def buttons(action: cambiazo.Action, view: cambiazo.View) -> list[Message | Place]:
    """Lead to one action."""
    if isinstance(action, cambiazo.Declare):
        return [_DECLARE[len(view.tables[action.player])]()]
    verb = _VERBS[type(action)]()
    match action:
        case cambiazo.Arrange():
            return [verb, _arrangement(action)]
        case cambiazo.Exchange() | cambiazo.Discard():
            return [verb, _CARD(name=on_its_own(action.card)), *places_in(action)]
    return [verb, *places_in(action)]


def _arrangement(action: cambiazo.Arrange) -> Message:
    pairs = sorted(zip(action.places, sorted(action.places), strict=True))
    moves = tuple(_ONE_MOVE(place=old, other_place=new) for old, new in pairs if old != new)
    return _MOVES(moves=Joined(moves)) if moves else _UNMOVED()
