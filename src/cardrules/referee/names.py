"""Players' names in a record."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from cardrules.core.errors import ParseError
from cardrules.core.seats import LETTERS, MAX_SEATS, letter, read_seat
from cardrules.core.text import MAX_TEXT, listed, quoted, short_text, shortened
from cardrules.referee.decoding import visible

REFEREE = "referee"
#: It parts two names, or else is part of one.
AND = re.compile(r",?\s(?:and|&)\s", re.IGNORECASE)


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().replace("\u2019", "'")


def read_names(text: str) -> tuple[str, ...]:
    """Read names with commas between them."""
    parts = re.split("[,;]", text.rstrip(",;"), maxsplit=MAX_SEATS)
    if len(parts) > MAX_SEATS:
        raise ParseError(f"a table has at most {MAX_SEATS} players")
    return checked_names(parts)


def checked_names(given: Sequence[str]) -> tuple[str, ...]:
    """Return names, with their spaces tidied, if each can stand for its seat and no other."""
    names = tuple(" ".join(visible(short_text(name.strip(), "a name")).split()) for name in given)
    keys = [_key(name) for name in names]
    for seat, (name, key) in enumerate(zip(names, keys, strict=True)):
        if not name:
            raise ParseError(f"seat {letter(seat)} has no name")
        if key == REFEREE:
            raise ParseError(f"a player cannot be named {quoted(name)}: that word begins a ruling")
        if key.upper() in set(LETTERS[: len(names)]) - {letter(seat)}:
            raise ParseError(f"{quoted(name)} cannot name seat {letter(seat)}: it is another seat")
        if key in keys[:seat]:
            raise ParseError(f"two players are named {quoted(name)}")
    return names


class Roster:
    """Finds the seat that a name or a letter stands for."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        self._names = names
        self._seats = {_key(name): seat for seat, name in enumerate(names)}
        self._lengths = sorted({len(name.split()) for name in names} | {1}, reverse=True)

    def find(self, word: str) -> int | None:
        """Return the seat that is meant, if any is."""
        seat = self._seats.get(_key(" ".join(word[: 2 * MAX_TEXT].split())))
        return read_seat(word) if seat is None and re.fullmatch("[A-Za-z]", word) else seat

    def seat(self, word: str) -> int:
        """Return the seat that is meant."""
        seat = self.find(word)
        if seat is not None:
            return seat
        if self._names:
            players = shortened(listed(self._names))
            raise ParseError(f"{quoted(word)} is not a player: they are {players}")
        raise ParseError(f"{quoted(word)} is not a seat's letter, and no players header names it")

    def splits(self, text: str) -> Iterator[tuple[int, str]]:
        """Give each way to part a seat from the rest of a line, the longest name first."""
        typed = text.split()
        for length in self._lengths:
            start = " ".join(typed[:length])
            name, _, glued = start.rpartition(":")
            for who, first_word in ((start, ""), (name, glued)):
                if who and (seat := self.find(who)) is not None:
                    yield seat, " ".join([first_word, *typed[length:]]).strip(" :")
