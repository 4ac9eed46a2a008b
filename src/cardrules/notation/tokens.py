"""Typed text as words and marks, and the refusal of text that cannot be read."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cardrules.core.errors import ParseError
from cardrules.core.reuse import cached
from cardrules.core.text import listed, printable, words
from cardrules.notation.numbers import Number, Numbers

_DASH = "[-\u2010-\u2014\u2212]"
# The last two are what Word makes of a typed arrow, in its symbol font.
_ARROW = rf"(?<!{_DASH}){_DASH}++>|=>|[\u2192\u21d2\u2794\u279c\u27a1\u27f6\uf0e0\uf0e8]"
_MARKS = r".,;:!?&+()\[\]\uff08\uff09\uff1a\u2026"
_QUOTES = "\"'\u201c\u201d\u2018\u2019"
_PICTURE = "[\U0001f0a1-\U0001f0df]"
_TOKEN = re.compile(
    rf"(?P<arrow>{_ARROW})|(?P<whose>(?<=\S)['\u2019][sS]\b|(?<=[sS])['\u2019](?= \w))"
    rf"|(?P<question>(?<=\w)\?+)|\?\??|[{_MARKS}]|{_PICTURE}(?![^\W\d])"
    rf"|(?:(?!{_ARROW})[^\s{_MARKS}{_QUOTES}])+"
)
_KEYS = {"arrow": "->", "whose": "'s", "question": "?!"}
_SAME_MARKS = str.maketrans("[]\uff08\uff09\uff1a\u2026_", "()():.-")
_LONGEST_ADVICE = 240


class Token(NamedTuple):
    """A word or a mark, and where it stands in its text."""

    text: str
    #: What it is looked up by: in lower case, and with one spelling of each mark.
    key: str
    start: int
    end: int
    #: What it stands for as a card, if it is a number such as ``12``, or its plural.
    number: Number | None = None


def tokenize(text: str, numbers: Numbers = ()) -> list[Token]:
    """Split text, leaving out its quotation marks. The list ends in a token with an empty key."""
    tokens = (
        Token(it[0], _KEYS[it.lastgroup] if it.lastgroup else _key(it[0]), *it.span())
        for it in _TOKEN.finditer(text)
    )
    if by_key := {f"{it.points}{ending}": it for it in numbers for ending in ("", "s")}:
        tokens = (it._replace(number=by_key[it.key]) if it.key in by_key else it for it in tokens)
    return [*(token for token in tokens if token.key), Token("", "", len(text), len(text))]


@cached
def _key(word: str) -> str:
    plain = word if word in ",;" else "".join(words(word))
    return unicodedata.normalize("NFC", plain).casefold().translate(_SAME_MARKS)


def keys(tokens: Sequence[Token], at: int, count: int) -> tuple[str, ...]:
    """Return the keys of the next few tokens."""
    return tuple(token.key for token in tokens[at : at + count])


class Misread(ParseError):
    """Text that cannot be read, with any whole texts that were read in its place."""

    cause: str
    advice: tuple[str, ...]


def misread(cause: str, advice: Sequence[str] = (), line: int | None = None) -> Misread:
    """Make the refusal. Its message leaves out advice that is too long to repeat."""
    shown = [f'"{printable(it)}"' for it in advice]
    is_shown = shown and max(map(len, shown)) <= _LONGEST_ADVICE
    error = Misread(f"{cause}: write {listed(shown, 'or')}" if is_shown else cause, line)
    error.cause, error.advice = cause, tuple(advice)
    return error
