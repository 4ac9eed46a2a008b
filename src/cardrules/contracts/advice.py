"""What a game says of each move that a seat could make."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cardrules.core.actions import Action
from cardrules.core.errors import Params
from cardrules.core.messages import Message

_A_co = TypeVar("_A_co", bound=Action, covariant=True)
_A = TypeVar("_A", bound=Action)


@dataclass(frozen=True, kw_only=True)
class Advice(Generic[_A_co]):
    """One legal action, what it is likely to gain, and why."""

    #: The action.
    action: _A_co
    #: An estimate, of which more is better. What a move costs is the best gain of its view less
    #: its own. It is in points in Cambio, and in turns saved in Cambiazo.
    gain: float
    #: For a call, the chance that it wins, from 0 to 1. ``None`` for any other action.
    chance: float | None
    #: The reason, as one sentence in English. :func:`cardrules.render.message` gives it in each
    #: language, with the players' names.
    message: str = field(compare=False)
    #: Which reason it is. Unlike the codes of refusals, these may change in any release.
    code: str
    #: The seats, cards and numbers in it, each paired with its name.
    params: Params


def advice(action: _A, gain: float, reason: Message, chance: float | None = None) -> Advice[_A]:
    """Make the advice on one action."""
    code, params = reason
    text = reason.text()
    return Advice(
        action=action, gain=float(gain), chance=chance, message=text, code=code, params=params
    )
