"""Refusals and errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from cardrules.core.hooks import HasJson

#: A message's parameters, each with its name.
Params: TypeAlias = tuple[tuple[str, Any], ...]


@dataclass(frozen=True)
class Violation(HasJson):
    """Why an action is refused."""

    #: The id of the clause that forbids it. Ids are stable.
    clause: str
    #: A sentence for the player, in English. Its wording may change.
    message: str
    #: Which refusal it is, such as ``cambio/race-won``. Codes are stable.
    code: str = field(default="", kw_only=True, compare=False, repr=False)
    #: The seats, places and cards in the sentence, each paired with its name.
    params: Params = field(default=(), kw_only=True, compare=False, repr=False)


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

    #: Which error it is, if it names a seat, and otherwise empty. Codes are stable.
    code: str = ""
    #: The seats and cards in such an error, each paired with its name.
    params: Params = ()
    # The library's own frontends read this, so that none has to search the error's text.
    _argument: str | None = None


@contextmanager
def blame_argument(argument: str) -> Iterator[None]:
    """Note which argument is at fault, such as ``deck`` or ``table A``, if the block is refused."""
    try:
        yield
    except InvalidSetup as error:
        error._argument = argument
        raise


def bad_argument(argument: str, message: str) -> InvalidSetup:
    """Make an error that notes which argument is at fault."""
    error = InvalidSetup(message)
    error._argument = argument
    return error


class MissingExtra(ModuleNotFoundError):
    """A feature needs an extra that is not installed."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into one line that names the extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"{error.name} is missing: install cardrules with its [{extra}] extra", name=error.name
        ) from None
