"""What a game tells ``render.menu``: the buttons that lead to each action."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from cardrules.core.messages import Message, Wording
from cardrules.core.places import Place

#: Given a legal action and its view, its verb and then what is left to choose, in order. No two
#: actions of a player have the same buttons, and none has only the first few of another's.
Buttons: TypeAlias = Callable[[Any, Any], Sequence[Message | Place]]

DRAW = Wording("kit/menu-draw", "Draw from the pile")
TAKE = Wording("kit/menu-take", "Take the discard")
