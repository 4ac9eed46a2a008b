"""From a file's bytes to the numbered lines of a record."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cardrules.core.errors import CardRulesError, ParseError
from cardrules.core.text import UNSEEN, quoted, visible

MAX_BYTES = 10_000_000

# Only once it has tried ASCII does the library settle on clean UTF-8 without weighing the rest.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_NOT_TEXT = "this is a damaged or binary file, not text in UTF-8, UTF-16 or Windows-1252"
_REMEDY = "save the record as plain text"
_DOCUMENTS = {
    b"PK\x03\x04": "a word processor's document or a zip file",
    b"\xd0\xcf\x11\xe0": "a Word document",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF file",
}
_BLANK = rf"[\s{UNSEEN}]*"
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
        raise error if error.line else ParseError(error.message, number) from None
    except CardRulesError as error:
        raise ParseError(str(error), number) from None


def decode(data: object) -> str:
    """Return a record's text, given as text or as a file's bytes, with Unix line ends."""
    if not isinstance(data, str | bytes | bytearray):
        raise ParseError(f"a record must be text or bytes, not {quoted(data)}")
    if len(data) > MAX_BYTES or (
        isinstance(data, str) and len(data.encode(errors="replace")) > MAX_BYTES
    ):
        raise ParseError(f"the record is larger than the limit of {MAX_BYTES // 10**6} MB")
    text = data if isinstance(data, str) else _text_in(bytes(data))
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if "\n" not in text.strip():
        # Some apps end every line with Unicode's own separator, which elsewhere is only a space.
        text = text.replace("\u2028", "\n").replace("\u2029", "\n")
    if "\0" in text:
        raise ParseError(f"{_NOT_TEXT}: {_REMEDY}", text.count("\n", 0, text.index("\0")) + 1)
    return text


def lines_of(data: object) -> Iterator[Line]:
    """Give the lines that say something, numbered as an editor numbers them."""
    text = decode(data)
    number, counted_to = 1, 0
    for found in _NEXT_LINE.finditer(text):
        if said := found[1]:
            start = found.start(1)
            number, counted_to = number + text.count("\n", counted_to, start), start
            yield Line(number, said.rstrip())


def uncommented(text: str) -> str:
    """Return what a line says before its comment."""
    return visible(text.partition("#")[0]).strip()


def _text_in(data: bytes) -> str:
    # A program that reads no files never pays for this import.
    from charset_normalizer import from_bytes

    for signature, kind in _DOCUMENTS.items():
        if data.startswith(signature):
            raise ParseError(f"this is {kind}: {_REMEDY}", 1)
    # A record declares no encoding, so a note such as "coding: cp1252" must not sway the choice.
    match = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if match is None:
        raise ParseError(f"{_NOT_TEXT}: {_REMEDY}", 1)
    return str(match)
