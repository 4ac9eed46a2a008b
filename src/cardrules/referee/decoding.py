"""From a file's bytes to the numbered lines of a record."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cardrules.core.errors import CardRulesError, ParseError
from cardrules.core.text import quoted

MAX_BYTES = 10_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_DOCUMENTS = {
    b"PK\x03\x04": "a word processor's document or a zip file",
    b"\xd0\xcf\x11\xe0": "a Word document",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF file",
}
_UNSEEN = "\ufeff\u200b\u200e\u200f\u2060"
_BLANK = rf"[\s{_UNSEEN}]*"
# Skips blanks and comments in bulk, but not so many at once that the search needs much memory.
_NEXT_LINE = re.compile(rf"{_BLANK}(?:#.*{_BLANK}){{0,1000}}([^\n#].*)?")


class Line(NamedTuple):
    """A line that is neither blank nor a comment."""

    number: int
    text: str


@contextmanager
def on_line(number: int | None) -> Iterator[None]:
    """Give its line to any error that has none."""
    try:
        yield
    except ParseError as error:
        raise ParseError(error.message, error.line or number) from None
    except CardRulesError as error:
        raise ParseError(str(error), number) from None


def lines_of(data: object) -> Iterator[Line]:
    """Give the lines that say something, numbered as an editor numbers them."""
    text = _decoded(data).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if "\n" not in text.strip():
        # Some apps end every line with Unicode's own separator, which elsewhere is only a space.
        text = text.replace("\u2028", "\n").replace("\u2029", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise ParseError("this is a binary file, not text: save the record as plain text", line)
    number, counted_to = 1, 0
    for found in _NEXT_LINE.finditer(text):
        if said := found[1]:
            start = found.start(1)
            number, counted_to = number + text.count("\n", counted_to, start), start
            yield Line(number, said.rstrip())


def visible(text: str) -> str:
    """Return text without the unseen marks that copying and pasting leave in it."""
    if not text.isascii():
        for mark in _UNSEEN:
            text = text.replace(mark, "")
    return text


def uncommented(text: str) -> str:
    """Return what a line says before its comment."""
    return visible(text.partition("#")[0]).strip()


def _decoded(data: object) -> str:
    if not isinstance(data, str | bytes | bytearray):
        raise ParseError(f"a record must be text or bytes, not {quoted(data)}")
    if len(data) > MAX_BYTES or (
        isinstance(data, str) and len(data.encode(errors="replace")) > MAX_BYTES
    ):
        raise ParseError(f"the record is larger than the limit of {MAX_BYTES // 10**6} MB")
    if isinstance(data, str):
        return data
    for signature, kind in _DOCUMENTS.items():
        if data.startswith(signature):
            raise ParseError(f"this is {kind}: save the record as plain text", 1)
    declared = _declared_encoding(data)
    try:
        return data.decode(declared or "utf-8")
    except UnicodeDecodeError as error:
        if declared:
            line = data[: error.start].decode(declared, "replace").count("\n") + 1
            raise ParseError(f"the file is damaged: it is not valid {declared}", line) from None
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ParseError("this is not text in UTF-8, UTF-16 or Windows-1252", line) from None


def _declared_encoding(data: bytes | bytearray) -> str | None:
    """Go by the byte-order mark, or by the zero that UTF-16 puts beside each Latin letter."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[0:2048:2], data[1:2048:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 and 0 not in low:
            return encoding
    return None
