"""Checks on the type and value of what a caller passes in."""

import operator
from collections.abc import Iterable, Mapping, Set
from enum import Enum
from itertools import islice
from typing import SupportsIndex, TypeVar

from cardrules.core.errors import InvalidSetup
from cardrules.core.text import listed, quoted

#: The largest whole number that JavaScript holds exactly.
LARGEST = 2**53 - 1

_E = TypeVar("_E", bound=Enum)


def int_or_none(value: object) -> int | None:
    """Return the ``int`` for any kind of integer, NumPy's too, and ``None`` for the rest."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or _is_numpy_bool(value) or not isinstance(value, SupportsIndex):
        return None
    try:
        return int(operator.index(value))
    except TypeError:
        return None


def _is_numpy_bool(value: object) -> bool:
    return type(value).__module__ == "numpy" and type(value).__name__ in ("bool", "bool_")


def as_int(value: object, what: str, low: int = -LARGEST, high: int = LARGEST) -> int:
    """Return ``value`` as an ``int`` from ``low`` to ``high``."""
    number = int_or_none(value)
    if number is None:
        raise InvalidSetup(f"{what} must be a whole number, not {quoted(value)}")
    if not low <= number <= high:
        span = f"at least {low:,}" if number < low else f"at most {high:,}"
        if low > -LARGEST and high < LARGEST:
            span = f"{low:,}" if low == high else f"from {low:,} to {high:,}"
        raise InvalidSetup(f"{what} must be {span}, not {quoted(number)}")
    return number


def as_bool(value: object, what: str) -> bool:
    """Return ``value`` if it is true or false, and no mere likeness of either."""
    if type(value) is bool:
        return value
    if not _is_numpy_bool(value):
        raise InvalidSetup(f"{what} must be True or False, not {quoted(value)}")
    return bool(value)


def as_member(kind: type[_E], value: object, what: str) -> _E:
    """Return the member of an enum that ``value`` is, or whose text it is."""
    if isinstance(value, kind):
        return value
    if isinstance(value, str) and not isinstance(value, Enum):
        for candidate in kind:
            if value.lower().replace("-", "_") == candidate.value.lower():
                return candidate
    choices = listed((candidate.value for candidate in kind), "or")
    raise InvalidSetup(f"{what} must be {choices}, not {quoted(value)}")


def as_tuple(value: object, what: str, most: int) -> tuple[object, ...]:
    """Return the items of an ordered collection that is not text."""
    if not isinstance(value, Iterable) or isinstance(value, str | bytes | Set | Mapping):
        raise InvalidSetup(f"{what} must be a list or a tuple, not {quoted(value)}")
    try:
        found = tuple(islice(value, most + 1))
    except TypeError:
        raise InvalidSetup(f"{what} must be a list or a tuple, not {quoted(value)}") from None
    if len(found) > most:
        raise InvalidSetup(f"{what} may hold at most {most:,} items")
    return found
