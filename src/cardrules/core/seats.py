"""Seats, their letters and their names."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum
from functools import cache
from typing import Final

from cardrules.core.arguments import items, whole
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.text import MAX_TEXT, listed, shown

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
        raise ParseError(f"{shown(word)} is not a seat: seats are the letters A, B, C...")
    return LETTERS.index(word.upper())


def as_seat(value: object, players: int, what: str) -> int:
    """Return ``value`` if it is a seat at a table of this size."""
    if type(value) is int and 0 <= value < players:
        return value
    return whole(value, f"{what} (a seat)", 0, players - 1)


@cache
def every_seat(players: int) -> frozenset[int]:
    """Return the seats of a table."""
    return frozenset(range(players))


@cache
def seats_after(seat: int, players: int) -> tuple[int, ...]:
    """Return the other seats, in play order from the one after ``seat``."""
    return tuple((seat + offset) % players for offset in range(1, players))


def who(*seats: int) -> str:
    """Mention seats in a sentence, in the one form that :func:`with_names` replaces."""
    return listed(f"seat {letter(seat)}" for seat in seats)


def sentence(text: str) -> str:
    """Begin a sentence with a capital, before any name is put into it."""
    return text[:1].upper() + text[1:]


def with_names(text: str, names: Sequence[str] | None) -> str:
    """Put players' names into a message or an explanation of this library's.

    >>> with_names("Seat B ties with seat A.", ["Ana", "Ben"])
    'Ben ties with Ana.'
    """
    if not isinstance(text, str):
        raise InvalidSetup(f"text must be text, not {shown(text)}")
    known = {} if names is None else dict(zip(LETTERS, as_names(names), strict=False))
    return re.sub(r"\b[Ss]eat ([A-Z])\b", lambda seat: known.get(seat[1], seat[0]), text)


def as_names(names: Iterable[object]) -> tuple[str, ...]:
    """Return ``names`` if each is text of a sane length."""
    found = []
    for name in items(names, "names", MAX_SEATS):
        if not isinstance(name, str) or len(name) > MAX_TEXT:
            raise InvalidSetup(
                f"a name must be text of at most {MAX_TEXT:,} characters, not {shown(name)}"
            )
        found.append(name)
    return tuple(found)


def one_name_each(names: Iterable[object], players: int) -> tuple[str, ...]:
    """Return ``names`` if there is one for each seat."""
    found = as_names(names)
    if len(found) != players:
        raise InvalidSetup(f"{players} players need as many names, not {len(found)}")
    return found
