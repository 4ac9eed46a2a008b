"""What a live table answers to an action."""

from dataclasses import dataclass, field
from typing import Literal

from cardrules.core.errors import Params, Violation
from cardrules.core.hooks import HasJson
from cardrules.core.messages import Message, Wording

PLAYED = Wording("core/played", "The move is made.")
DECISION_OVER = Wording(
    "core/decision-over", "Too late: that decision is over. It cost you nothing."
)
CARD_MOVED = Wording(
    "core/card-moved", "Too late: the card at {place} has changed. It cost you nothing."
)
NO_SUCH_STEP = Wording("core/no-such-step", "The game has had no such step: it is at step {step}.")


@dataclass(frozen=True, kw_only=True)
class Reply(HasJson):
    """What became of an action at a :class:`Table`. It is safe to send to whoever sent that."""

    #: ``"played"``; ``"late"``, at no cost; ``"held"``, to be played as soon as it may be; or
    #: ``"refused"``.
    status: Literal["played", "late", "held", "refused"]
    #: Why it was refused, if it was.
    violation: Violation | None
    #: A sentence for the player, in English. Its wording may change.
    message: str
    #: Which sentence it is, such as ``cambio/race-over``. Codes are stable.
    code: str = field(compare=False, repr=False)
    #: The seats, places and cards in the sentence, each paired with its name.
    params: Params = field(compare=False, repr=False)


def reply(status: Literal["played", "late", "held"], said: Message) -> Reply:
    """Answer an action that broke no rule."""
    return Reply(
        status=status, violation=None, message=said.text(), code=said.code, params=said.params
    )


def refusal(violation: Violation) -> Reply:
    """Answer an action that broke one."""
    message, code, params = violation.message, violation.code, violation.params
    return Reply(status="refused", violation=violation, message=message, code=code, params=params)
