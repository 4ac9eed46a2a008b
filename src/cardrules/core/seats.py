"""Seats, their letters and their names."""

import re
from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import Final

from cardrules.core.arguments import as_int, as_tuple
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.text import MAX_TEXT, printable, quoted

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
MAX_SEATS = len(LETTERS)


class Anyone(Enum):
    """The type of :data:`ANYONE`."""

    ANYONE = "anyone"

    def __repr__(self) -> str:
        return self.name


#: The host itself, which may act and ask for every seat. ``None`` is a spectator, who may not.
ANYONE: Final = Anyone.ANYONE


def letter(seat: int) -> str:
    """Write a seat as its letter."""
    return LETTERS[seat] if 0 <= seat < MAX_SEATS else f"#{seat}"


def read_seat(word: str) -> int:
    """Read a seat's letter."""
    if not re.fullmatch("[A-Za-z]", word):
        raise ParseError(f"{quoted(word)} is not a seat: seats are the letters A, B, C...")
    return LETTERS.index(word.upper())


def as_seat(value: object, players: int, what: str) -> int:
    """Return ``value`` if it is a seat at a table of this size."""
    if type(value) is int and 0 <= value < players:
        return value
    return as_int(value, f"{what} (a seat)", 0, players - 1)


@cache
def every_seat(players: int) -> frozenset[int]:
    """Return the seats of a table."""
    return frozenset(range(players))


@cache
def seats_after(seat: int, players: int) -> tuple[int, ...]:
    """Return the other seats, in play order from the one after ``seat``."""
    return tuple((seat + offset) % players for offset in range(1, players))


def safe_names(names: Iterable[object] | None) -> tuple[str, ...]:
    """Return the names, if any, as they are shown and written: with control characters spelt out.

    One that grows too long by it is cut, so that it can be read again.
    """
    return () if names is None else tuple(printable(name)[:MAX_TEXT] for name in _as_names(names))


def _as_names(names: Iterable[object]) -> tuple[str, ...]:
    """Return ``names`` if each is text of a sane length."""
    found = []
    for name in as_tuple(names, "names", MAX_SEATS):
        if not isinstance(name, str) or len(name) > MAX_TEXT:
            raise InvalidSetup(
                f"a name must be text of at most {MAX_TEXT:,} characters, not {quoted(name)}"
            )
        found.append(name)
    return tuple(found)


def one_name_each(names: Iterable[object], players: int) -> tuple[str, ...]:
    """Return ``names`` if there is one for each seat."""
    found = _as_names(names)
    if len(found) != players:
        raise InvalidSetup(f"{players} players need as many names, not {len(found)}")
    return found
