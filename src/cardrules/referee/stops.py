"""The sentences of a record, and what stops a replay at one."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardrules.core.errors import Violation
from cardrules.core.messages import Message
from cardrules.notation.phrases import Phrase
from cardrules.referee.decoding import Line


@dataclass(frozen=True, eq=False)
class Entry:
    """One sentence of a record. It has no phrase if it tells no move."""

    line: Line
    text: str
    phrase: Phrase | None
    #: Whether it has its line to itself.
    is_alone: bool


class Origin(NamedTuple):
    """Where a record could say more."""

    line: int | None
    #: Such as "Write that card on line 4, as card 2 of discards."
    request: str
    #: The sentence of that line, if it tells a move.
    entry: Entry | None = None
    asks_for: Literal["card", "cards", "slot"] = "card"


class Illegal(Exception):
    """A move breaks a clause."""

    def __init__(self, violation: Violation) -> None:
        self.violation = violation


class Undetermined(Exception):
    """A move, or the score, needs more than the record gives."""

    def __init__(self, needed: Message, origin: Origin) -> None:
        self.needed, self.origin = needed, origin
