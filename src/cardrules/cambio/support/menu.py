"""Cambio's actions as buttons."""

from cardrules import cambio
from cardrules.core.actions import places_in
from cardrules.core.messages import Message, Wording
from cardrules.core.places import Place
from cardrules.kit.menu import DRAW, TAKE

_VERBS: dict[type, Wording] = {
    cambio.Draw: DRAW,
    cambio.Take: TAKE,
    cambio.Call: Wording("cambio/menu-call", "Call"),
    cambio.Swap: Wording("cambio/menu-swap", "Swap the card in"),
    cambio.Play: Wording("cambio/menu-play", "Play the card"),
    cambio.Peek: Wording("cambio/menu-peek", "Peek"),
    cambio.Switch: Wording("cambio/menu-switch", "Switch two cards"),
    cambio.Stick: Wording("cambio/menu-stick", "Stick"),
    cambio.Give: Wording("cambio/menu-give", "Give a card"),
    cambio.Pass: Wording("cambio/menu-pass", "Pass"),
    cambio.Skip: Wording("cambio/menu-skip", "Skip"),
}


def buttons(action: cambio.Action, view: cambio.View) -> list[Message | Place]:
    """Lead to one action."""
    return [_VERBS[type(action)](), *places_in(action)]
