"""What a player reads, as a code and its parameters, and the catalogue that puts it into words.

A module declares its part of the catalogue with :class:`Wording` and :class:`Plural`, whose
arguments are in the order of gettext's ``pgettext`` and ``npgettext``.

The last word of a parameter's name says what it holds: ``seat``, ``place``, ``card``, one of those
in the plural, or ``count``, the number that picks a plural's form. Any other holds numbers or text.
"""

from collections.abc import Callable, Mapping, Sequence
from string import Formatter
from typing import Any, NamedTuple

from cardrules.core.errors import InvalidSetup, Params
from cardrules.core.reuse import reused
from cardrules.core.seats import letter

#: Every wording that has been loaded, by its code. A code begins with its folder: ``cambio/``.
CATALOGUE: dict[str, "Wording"] = {}


class Message(NamedTuple):
    """Something to say, not yet in words."""

    code: str
    params: Params = ()

    def text(self, names: Sequence[str] = (), *, begins_sentence: bool = True) -> str:
        """Put it into English. A seat that has no name goes by its letter."""
        return _written(self, names, begins_sentence=begins_sentence)


class Wording:
    """One entry of the catalogue. Calling it with its parameters gives a :class:`Message`.

    ``pieces`` makes, of the parameters, any part of the text that needs a wording of its own.
    """

    def __init__(
        self, code: str, english: str, *, pieces: Callable[..., Mapping[str, object]] | None = None
    ) -> None:
        CATALOGUE[code] = self
        self.code, self.english, self.pieces = code, english, pieces

    def __call__(self, **params: object) -> Message:
        return Message(self.code, tuple(params.items()))

    def template(self, params: Mapping[str, Any]) -> str:
        """Return the text, with a ``{name}`` for each parameter."""
        return self.english


class Plural(Wording):
    """A wording whose form depends on its ``count``."""

    def __init__(
        self,
        code: str,
        one: str,
        many: str,
        *,
        pieces: Callable[..., Mapping[str, object]] | None = None,
    ) -> None:
        super().__init__(code, one, pieces=pieces)
        self.many = many

    def template(self, params: Mapping[str, Any]) -> str:
        return self.english if abs(params["count"]) == 1 else self.many


class Joined(NamedTuple):
    """Items with only a mark between them. A plain tuple is written as ``a, b and c``."""

    items: Sequence[object]
    mark: str = ", "


_SEAT = Wording("core/seat", "seat {letter}")
_AND = Wording("core/and", "{others} and {last}")


def kind_of(parameter: str) -> str:
    """Return the word in a parameter's name that says what it holds."""
    return parameter.rpartition("_")[2]


def setup_error(message: Message) -> InvalidSetup:
    """Make an error that a frontend can tell again with the players' names."""
    error = InvalidSetup(message.text(begins_sentence=False))
    error._message = message
    return error


def with_players_named(error: InvalidSetup, names: Sequence[str]) -> InvalidSetup:
    """Return an error with these names for its seats, if it was made of a message."""
    message: Message | None = error._message
    return InvalidSetup(message.text(names, begins_sentence=False)) if message else error


class _Seat(NamedTuple):
    number: int


def _list_of(items: Sequence[object]) -> object:
    if len(items) < 2:
        return Joined(items)
    return _AND(others=Joined(items[:-1]), last=items[-1])


def _written(value: object, names: Sequence[str], *, begins_sentence: bool) -> str:
    match value:
        case Message(code, params):
            return _filled(CATALOGUE[code], dict(params), names, begins_sentence)
        case _Seat(seat) if 0 <= seat < len(names):
            return names[seat]
        case _Seat(seat):
            text = _written(_SEAT(letter=letter(seat)), names, begins_sentence=False)
        case Joined(items, mark):
            return mark.join(
                _written(item, names, begins_sentence=begins_sentence and not at)
                for at, item in enumerate(items)
            )
        case tuple():
            return _written(_list_of(value), names, begins_sentence=begins_sentence)
        case str():
            return str(value)
        case _:
            text = str(value)
    return text[:1].upper() + text[1:] if begins_sentence else text


def _filled(
    wording: Wording, params: dict[str, Any], names: Sequence[str], begins_sentence: bool
) -> str:
    if wording.pieces:
        params |= wording.pieces(**params)
    text = ""
    for literal, name in _split(wording.template(params)):
        text += literal
        if name:
            begins = text.endswith(". ") if text else begins_sentence
            text += _written(_by_kind(name, params[name]), names, begins_sentence=begins)
    return text


@reused
def _split(template: str) -> list[tuple[str, str | None]]:
    return [(literal, name) for literal, name, _, _ in Formatter().parse(template)]


def _by_kind(name: str, value: Any) -> object:
    match kind_of(name):
        case "seat":
            return _Seat(value)
        case "seats":
            return tuple(map(_Seat, value))
        case "count":
            return f"{value:,}"
    return value
