"""Refusals and errors."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Violation:
    """Why an action is refused."""

    #: The id of the clause that forbids it. Ids are stable.
    clause: str
    #: A sentence for the player. Its wording may change.
    message: str


class CardRulesError(ValueError):
    """The base of every error that this library raises for bad input."""


class IllegalAction(CardRulesError):
    """An action or intervention that the rules forbid."""

    #: The clause that was broken, and a sentence for the player.
    violation: Violation

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation)
        self.violation = violation

    def __str__(self) -> str:
        return f"{self.violation.message} ({self.violation.clause})"


class ParseError(CardRulesError):
    """Text or JSON that cannot be read."""

    #: The cause, without its place.
    message: str
    #: The line at fault, counted from 1, if the text has lines.
    line: int | None
    #: The JSON path at fault, such as ``$.tables[0][2]``, if the input is JSON.
    path: str | None

    def __init__(self, message: str, line: int | None = None, path: str | None = None) -> None:
        super().__init__(message, line, path)
        self.message = message
        self.line = line
        self.path = path

    def __str__(self) -> str:
        where = self.path if self.line is None else f"line {self.line}"
        return f"{where}: {self.message}" if where else self.message


class InvalidSetup(CardRulesError):
    """Players, rules, cards or seats that cannot be, or an argument of the wrong type."""
