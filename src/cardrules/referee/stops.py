"""What stops a replay short of a result."""

from typing import NamedTuple

from cardrules.core.errors import Violation
from cardrules.core.messages import Message


class Origin(NamedTuple):
    """Where a record could say more of a card."""

    line: int | None
    #: Such as "on line 4, as card 2 of discards".
    where: str


class Illegal(Exception):
    """A line breaks a clause."""

    def __init__(self, violation: Violation) -> None:
        self.violation = violation


class Undetermined(Exception):
    """A line, or the score, needs more of a card than the record gives.

    With no origin, it is the players' final hands that would give it.
    """

    def __init__(self, needed: Message, origin: Origin | None) -> None:
        self.needed, self.origin = needed, origin
