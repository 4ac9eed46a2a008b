"""A part of a JSON document that knows its path, and so can say where a fault is."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from math import isfinite
from typing import TypeVar

from cardrules.core.arguments import LARGEST, as_int, int_or_none
from cardrules.core.cards import EVERY_CARD, Card
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.places import Place
from cardrules.core.text import counted, quoted, unknown_name, unknown_setting

PLACE = "[A-Z][1-9][0-9]{0,8}"
CARDS = {str(card): card for card in EVERY_CARD}

_T = TypeVar("_T")


@dataclass(frozen=True)
class BadValue:
    """What a parser leaves in place of a bad value, to be refused once its path is known."""

    message: str


class Node:
    """A value of a document. Each way of reading it raises ``ParseError`` if it does not fit."""

    __slots__ = ("_key", "_parent", "value")

    def __init__(self, value: object, parent: "Node | None" = None, key: str | int = "") -> None:
        self.value, self._parent, self._key = value, parent, key
        if type(value) is BadValue:
            raise self.refusal(value.message)

    @property
    def path(self) -> str:
        """Its path, such as ``$.rules.packs``. It is worked out only when a fault needs it."""
        return "$" if self._parent is None else path_to(self._parent.path, self._key)

    def refusal(self, message: str) -> ParseError:
        """Make the error for a fault at this path."""
        return ParseError(message, path=self.path)

    def mismatch(self, wanted: str) -> ParseError:
        """Make the error for a value that is not what belongs here."""
        return self.refusal(f"expected {wanted}, not {_described(self.value)}")

    def require(self, holds: object, message: str) -> None:
        """Refuse this value unless something holds of it."""
        if not holds:
            raise self.refusal(message)

    @contextmanager
    def errors_at_this_path(self) -> Iterator[None]:
        """Turn an ``InvalidSetup`` from the block into a ``ParseError`` at this path."""
        try:
            yield
        except InvalidSetup as error:
            raise self.refusal(str(error)) from None

    def __getitem__(self, key: str) -> "Node":
        if isinstance(self.value, dict) and key in self.value:
            return Node(self.value[key], self, key)
        if not isinstance(self.value, dict):
            raise self.mismatch("an object")
        raise Node(None, self, key).refusal("this key is missing")

    def __contains__(self, key: str) -> bool:
        return key in self._members()

    def with_defaults(self, defaults: Mapping[str, object]) -> "Node":
        """Return an object, at the same path, with these values for keys that it lacks."""
        return Node(dict(defaults) | self._members(), self._parent, self._key)

    def names(self) -> list[str]:
        """List an object's keys."""
        return [key for key in self._members() if isinstance(key, str)]

    def only(self, keys: Collection[str]) -> None:
        """Refuse an object with any key but these."""
        for key in self._members():
            if key not in keys:
                word = key if isinstance(key, str) else quoted(key)
                raise ParseError(unknown_setting("key", word, keys), path=path_to(self.path, key))

    def _members(self) -> dict[object, object]:
        if not isinstance(self.value, dict):
            raise self.mismatch("an object")
        return self.value

    def each(self, read: "Callable[[Node], _T]", count: int | None = None) -> tuple[_T, ...]:
        """Read every item of a list, which must have ``count`` of them if that is given."""
        if not isinstance(self.value, list | tuple):
            raise self.mismatch("a list")
        if count is not None and len(self.value) != count:
            raise self.refusal(
                f"expected {counted(count, 'item', 'items')}, not {len(self.value):,}"
            )
        return tuple([read(Node(item, self, at)) for at, item in enumerate(self.value)])

    def unless_null(self, read: "Callable[[Node], _T]") -> _T | None:
        """Read a value that may be ``null``."""
        return None if self.value is None else read(self)

    def integer(self, low: int = 0, high: int = LARGEST) -> int:
        """Read a whole number from ``low`` to ``high``."""
        number = self.value if type(self.value) is int else int_or_none(self.value)
        if number is None:
            raise self.mismatch("a whole number")
        if low <= number <= high:
            return number
        with self.errors_at_this_path():
            return as_int(number, "this number", low, high)

    def number(self) -> float:
        """Read a finite number, whole or not."""
        if type(self.value) is float and isfinite(self.value):
            return self.value
        if int_or_none(self.value) is None:
            raise self.mismatch("a finite number")
        return float(self.integer(-LARGEST))

    def boolean(self) -> bool:
        """Read ``true`` or ``false``."""
        if not isinstance(self.value, bool):
            raise self.mismatch("true or false")
        return self.value

    def text(self) -> str:
        """Read a string."""
        if not isinstance(self.value, str):
            raise self.mismatch("text")
        return self.value

    def matching(self, pattern: str, wanted: str) -> str:
        """Read a string of a given form."""
        if not (isinstance(self.value, str) and re.fullmatch(pattern, self.value)):
            raise self.mismatch(wanted)
        return self.value

    def choice(self, what: str, choices: Mapping[str, _T]) -> _T:
        """Read one of several words, and return what it stands for."""
        word = self.text()
        if word not in choices:
            raise self.refusal(unknown_name(what, word, choices))
        return choices[word]

    def card(self) -> Card:
        """Read a card's text."""
        if not (isinstance(self.value, str) and self.value in CARDS):
            raise self.mismatch('a card such as "10H"')
        return CARDS[self.value]

    def place(self) -> Place:
        """Read a place's text."""
        return Place.parse(self.matching(PLACE, 'a place such as "B3"'))


def path_to(path: str, key: object) -> str:
    """Return the path of an object's member."""
    is_name = isinstance(key, str) and re.fullmatch("[A-Za-z_][A-Za-z0-9_]{0,59}", key)
    return f"{path}.{key}" if is_name else f"{path}[{quoted(key)}]"


def _described(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, dict | list | tuple):
        return "an object" if isinstance(value, dict) else "a list"
    return quoted(value)
