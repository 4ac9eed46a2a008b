"""Small tools for reading people's text and for writing sentences."""

import reprlib
import unicodedata
from collections.abc import Iterable, Mapping

from cardrules.core.errors import ParseError

MAX_TEXT = 1_000
_FEW_CHOICES = 24

# Commas and semicolons part words; joiners, byte-order marks and emoji selectors are unseen.
_PLAIN = str.maketrans(",;", "  ", "\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff")
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))


def short_text(value: object, what: str) -> str:
    """Return ``value`` if it is text of a sane length."""
    if not isinstance(value, str):
        raise ParseError(f"{what} must be text, not {shown(value)}")
    if len(value) > MAX_TEXT:
        raise ParseError(f"{what} is longer than the limit of {MAX_TEXT:,} characters")
    return value


def plain_dashes(text: str) -> str:
    """Undo what a word processor does to a hyphen or a minus sign."""
    return text.translate(_DASHES)


def words(text: str) -> list[str]:
    """Split typed text at spaces, commas and semicolons."""
    return plain_dashes(text).translate(_PLAIN).split()


def shown(value: object) -> str:
    """Quote any value for an error message: briefly, and with no control character."""
    brief = reprlib.Repr()
    brief.maxstring = brief.maxother = 60
    try:
        return printable(brief.repr(value))
    except ValueError:
        return "a number too long to print"


def printable(text: str) -> str:
    """Spell out each character that a terminal would obey rather than show."""
    return "".join(ascii(char)[1:-1] if _is_control(char) else char for char in text)


def _is_control(char: str) -> bool:
    reorders_text = "\u202a" <= char <= "\u202e" or "\u2066" <= char <= "\u2069"
    unassigned_for_good = char in "\ufffe\uffff"
    is_code = unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
    return is_code or reorders_text or unassigned_for_good


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join items as a sentence does: ``a, b and c``."""
    *head, tail = [str(item) for item in items] or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def counted(number: int, noun: str) -> str:
    """Write ``1 card`` or ``2 cards``."""
    return f"{number:,} {noun}" if abs(number) == 1 else f"{number:,} {noun}s"


def unknown(
    what: str, word: str, known: Iterable[str], meanings: Mapping[str, str] | None = None
) -> str:
    """Say that ``word`` is not a known ``what``, and offer the nearest in meaning or spelling."""
    from difflib import get_close_matches

    names = list(known)
    offers = {**(meanings or {}), **{name: name for name in names}}
    nearest = get_close_matches(word[:MAX_TEXT].lower(), offers, n=1)
    refusal = f"unknown {what} {shown(word)}"
    if nearest:
        return f"{refusal}: did you mean {offers[nearest[0]]}?"
    return f"{refusal}: use {listed(names, 'or')}" if len(names) <= _FEW_CHOICES else refusal
