"""Camicia's one action as a button."""

from cardrules import camicia
from cardrules.core.messages import Message, Wording

_FLIP = Wording("camicia/menu-flip", "Flip a card")


def buttons(action: camicia.Action, view: camicia.View) -> list[Message]:
    """Lead to the flip."""
    return [_FLIP()]
