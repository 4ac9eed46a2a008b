"""Small tools for reading people's text and for writing errors."""

import re
import reprlib
import unicodedata
from collections.abc import Collection, Iterable, Mapping

from cardrules.core.errors import InvalidSetup, ParseError

MAX_TEXT = 1_000
UNSEEN = "\ufeff\u200b\u200e\u200f\u2060"
# The most that an error repeats of a value, and of a path or of players' names.
_MAX_QUOTED, _MAX_SHOWN = 80, 200
_FEW_CHOICES = 24

# Commas and semicolons part words; joiners, byte-order marks and emoji selectors are unseen.
_PLAIN = str.maketrans(",;", "  ", "\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff")
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))


def short_text(value: object, what: str, most: int = MAX_TEXT) -> str:
    """Return ``value`` if it is text of a sane length."""
    if not isinstance(value, str):
        raise ParseError(f"{what} must be text, not {quoted(value)}")
    if len(value) > most:
        raise ParseError(f"{what} is longer than the limit of {most:,} characters")
    return value


def visible(text: str) -> str:
    """Return text without the unseen marks that copying and pasting leave in it."""
    return text if text.isascii() else re.sub(f"[{UNSEEN}]", "", text)


def plain_dashes(text: str) -> str:
    """Undo what a word processor does to a hyphen or a minus sign."""
    return text.translate(_DASHES)


def words(text: str) -> list[str]:
    """Split typed text at spaces, commas and semicolons."""
    return plain_dashes(text).translate(_PLAIN).split()


def quoted(value: object) -> str:
    """Quote any value for an error message: briefly, and with no control character."""
    brief = reprlib.Repr()
    brief.maxstring = brief.maxother = 60
    try:
        return shortened(brief.repr(value), _MAX_QUOTED)
    except ValueError:
        return "a number too long to print"


def shortened(text: str, most: int = _MAX_SHOWN) -> str:
    """Fit text to an error message: with no control character, and its middle cut if it is long."""
    if len(text := printable(text[:most] + text[most:][-most:])) <= most:
        return text
    half = (most - len("...")) // 2
    return f"{text[:half]}...{text[-half:]}"


def printable(text: str) -> str:
    """Spell out each character that a terminal would obey rather than show."""
    if text.isprintable():
        return text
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


def counted(number: int, one: str, many: str) -> str:
    """Write ``1 card`` or ``2 cards`` in an error or a report. What players read is a message."""
    return f"{number:,} {one if abs(number) == 1 else many}"


def known_name(what: str, name: object, names: Collection[str]) -> str:
    """Return ``name`` if it is one of these."""
    if not isinstance(name, str):
        raise InvalidSetup(f"a {what} is named by text, not by {quoted(name)}")
    if name not in names:
        raise InvalidSetup(unknown_name(what, name, names))
    return name


def unknown_name(
    what: str, word: str, known: Iterable[str], meanings: Mapping[str, str] | None = None
) -> str:
    """Say that ``word`` is not a known ``what``, and offer the nearest in meaning or spelling."""
    from difflib import get_close_matches

    names = list(known)
    offers = {**(meanings or {}), **{name: name for name in names}}
    nearest = get_close_matches(word[:MAX_TEXT].lower(), offers, n=1)
    return _unknown(what, word, names, offers[nearest[0]] if nearest else None)


def unknown_setting(what: str, word: str, known: Iterable[str], advice: str = "") -> str:
    """Say that ``word`` is not known, and offer only a name that it is a slip for.

    A setting that is merely alike, as ``queen`` is to ``red_queen``, would change another thing.
    ``advice`` takes the place of a list that would be too long.
    """
    names = list(known)
    slips = (name for name in names if is_slip(word[:MAX_TEXT].lower(), name))
    return _unknown(what, word, names, next(slips, None), advice)


def is_slip(word: str, name: str) -> bool:
    """Tell whether a word is a name with its parts in another order, or one letter wrong."""
    if abs(len(word) - len(name)) > 3 or word[:1] not in name:
        return False
    written, meant = (re.split("[-_ ]", it) for it in (word, name))
    if sorted(written) == sorted(meant):
        return True
    word, name = "".join(written), "".join(meant)
    same_numbers = re.findall("[0-9]+", word) == re.findall("[0-9]+", name)
    return word[:1] == name[:1] and same_numbers and bool(_less_one(word) & _less_one(name))


def _less_one(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def _unknown(
    what: str, word: str, names: Collection[str], offer: str | None, advice: str = ""
) -> str:
    refusal = f"unknown {what} {quoted(word)}"
    if offer:
        return f"{refusal}: did you mean {offer}?"
    if len(names) <= _FEW_CHOICES:
        advice = f"use {listed(names, 'or')}"
    return f"{refusal}: {advice}" if advice else refusal
