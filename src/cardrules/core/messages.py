"""What a player reads, as a code and its parameters, and the catalogue that puts it into words.

A module declares its part of the catalogue with :class:`Wording` and :class:`Plural`, whose
arguments are in the order of gettext's ``pgettext`` and ``npgettext``.

The last word of a parameter's name says what it holds: ``seat``, ``place``, ``card``, one of those
in the plural, or ``count``, the number that picks a plural's form. Any other holds numbers or text.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from cardrules.core.errors import InvalidSetup, Params
from cardrules.core.languages import ENGLISH, LANGUAGES, as_language, translations
from cardrules.core.reuse import cached
from cardrules.core.seats import letter

#: Every wording that has been loaded, by its code. A game's codes begin with its name: ``cambio/``.
CATALOGUE: dict[str, "Wording"] = {}


class Message(NamedTuple):
    """Something to say, not yet in words."""

    code: str
    params: Params = ()

    def text(
        self, names: Sequence[str] = (), lang: str = ENGLISH, *, begins_sentence: bool = True
    ) -> str:
        """Put it into words. A seat that has no name goes by its letter."""
        return _written(self, _Reader(names, as_language(lang)), begins_sentence=begins_sentence)


class Wording:
    """One entry of the catalogue. Calling it with its parameters gives a :class:`Message`.

    ``pieces`` makes, of the parameters, any part of the text that needs a wording of its own.
    """

    def __init__(
        self, code: str, english: str, *, pieces: Callable[..., Mapping[str, object]] | None = None
    ) -> None:
        if CATALOGUE.setdefault(code, self) is not self:
            raise RuntimeError(f"the message code {code} is declared twice")
        self.code, self.english, self.pieces = code, english, pieces

    def __call__(self, **params: object) -> Message:
        return Message(self.code, tuple(params.items()))

    def template(self, params: Mapping[str, Any], language: str) -> str:
        """Return the text, with a ``{name}`` for each parameter."""
        if language == ENGLISH:
            return self.english
        return translations(language).pgettext(self.code, self.english)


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

    def template(self, params: Mapping[str, Any], language: str) -> str:
        count = abs(params["count"])
        if language == ENGLISH:
            return self.english if count == 1 else self.many
        return translations(language).npgettext(self.code, self.english, self.many, count)


class Joined(NamedTuple):
    """Items with only a mark between them. A plain tuple is written as ``a, b and c``."""

    items: Sequence[object]
    mark: str = ", "


_SEAT = Wording("core/seat", "seat {letter}")
_AND = Wording("core/and", "{others} and {last}")
# For a language whose "and" changes before a like sound: Ana e Inés, Ugo ed Elena.
_OTHER_AND = Wording("core/other-and", "{others} and {last}")


def kind_of(parameter: str) -> str:
    """Return the word in a parameter's name that says what it holds."""
    return parameter.rpartition("_")[2]


def invalid_setup(message: Message) -> InvalidSetup:
    """Make the error that says a message, which ``render.message`` can say again with names."""
    error = InvalidSetup(message.text(begins_sentence=False))
    error.code, error.params = message
    return error


class _Seat(NamedTuple):
    number: int


class _Reader(NamedTuple):
    names: Sequence[str]
    language: str


def _list_of(items: Sequence[object], reader: _Reader) -> object:
    if len(items) < 2:
        return Joined(items)
    last = _written(items[-1], reader, begins_sentence=False)
    sound = LANGUAGES[reader.language].changes_and
    wording = _OTHER_AND if sound and re.match(sound, last, re.IGNORECASE) else _AND
    return wording(others=Joined(items[:-1]), last=last)


def _written(value: object, reader: _Reader, *, begins_sentence: bool) -> str:
    match value:
        case Message(code, params):
            return _filled(CATALOGUE[code], dict(params), reader, begins_sentence)
        case _Seat(seat) if 0 <= seat < len(reader.names):
            return reader.names[seat]
        case _Seat(seat):
            text = _written(_SEAT(letter=letter(seat)), reader, begins_sentence=False)
        case Joined(items, mark):
            return mark.join(
                _written(item, reader, begins_sentence=begins_sentence and not at)
                for at, item in enumerate(items)
            )
        case tuple():
            return _written(_list_of(value, reader), reader, begins_sentence=begins_sentence)
        case str():
            return str(value)
        case _:
            text = str(value)
    return text[:1].upper() + text[1:] if begins_sentence else text


def _filled(
    wording: Wording, params: dict[str, Any], reader: _Reader, begins_sentence: bool
) -> str:
    if wording.pieces:
        params |= wording.pieces(**params)
    text = ""
    for literal, name in _split(wording.template(params, reader.language)):
        text += literal
        if name:
            begins = text.endswith(". ") if text else begins_sentence
            text += _written(
                _by_kind(name, params[name], reader.language), reader, begins_sentence=begins
            )
    return text


@cached
def _split(template: str) -> list[tuple[str, str | None]]:
    from string import Formatter

    return [(literal, name) for literal, name, _, _ in Formatter().parse(template)]


def _by_kind(name: str, value: Any, language: str) -> object:
    match kind_of(name):
        case "seat":
            return _Seat(value)
        case "seats":
            return tuple(map(_Seat, value))
        case "count":
            return LANGUAGES[language].thousands.join(f"{value:,}".split(","))
    return value
