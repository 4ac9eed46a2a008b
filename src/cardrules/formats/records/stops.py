"""What stops a replay short of a result."""

from cardrules.core.errors import Violation
from cardrules.core.messages import Message


class Illegal(Exception):
    """A line breaks a clause."""

    def __init__(self, violation: Violation) -> None:
        self.violation = violation


class Undetermined(Exception):
    """A line, or the score, needs more of a card than the record gives."""

    def __init__(self, needed: Message, where: str) -> None:
        self.needed, self.where = needed, where
