"""Players' names, and the seats that they stand for."""

import re
from collections.abc import Iterator, Sequence

from cardrules.core.errors import ParseError
from cardrules.core.seats import LETTERS, MAX_SEATS, letter
from cardrules.core.text import MAX_TEXT, listed, quoted, short_text, shortened, visible
from cardrules.notation.tokens import Token, keys, tokenize

REFEREE = "referee"
_COMMA = re.compile("[,;]")
_COMMA_OR_AND = re.compile(r"[,;]?\s(?:and|&)\s|[,;]", re.IGNORECASE)
_SEAT_LETTERS = {name.lower(): seat for seat, name in enumerate(LETTERS)}


def _key(name: str) -> tuple[str, ...]:
    return tuple(token.key for token in tokenize(name[: 2 * MAX_TEXT])[:-1])


def read_names(text: str, *, commas_only: bool = False) -> tuple[str, ...]:
    """Read a list of names, such as ``Ana, Ben and Cy``."""
    parts = (_COMMA if commas_only else _COMMA_OR_AND).split(text.rstrip(",;"), MAX_SEATS)
    if len(parts) > MAX_SEATS:
        raise ParseError(f"a table has at most {MAX_SEATS} players")
    return checked_names(parts)


def checked_names(given: Sequence[str]) -> tuple[str, ...]:
    """Return names, with their spaces tidied, if each can stand for its seat and no other."""
    names = tuple(" ".join(visible(short_text(name.strip(), "a name")).split()) for name in given)
    folded = [name.casefold() for name in names]
    for seat, (name, key) in enumerate(zip(names, folded, strict=True)):
        if not name:
            raise ParseError(f"seat {letter(seat)} has no name")
        if key == REFEREE:
            raise ParseError(f"a player cannot be named {quoted(name)}: that word begins a ruling")
        if seat != _SEAT_LETTERS.get(key, seat) < len(names):
            raise ParseError(f"{quoted(name)} cannot name seat {letter(seat)}: it is another seat")
        if key in folded[:seat]:
            raise ParseError(f"two players are named {quoted(name)}")
    return names


class Roster:
    """Finds the seat that a name or a letter stands for. A seat's letter always means that seat."""

    def __init__(self, names: Sequence[str] = (), players: int = 0) -> None:
        self.names, self.players = names, players or len(names)
        self._seats: dict[tuple[str, ...], list[int]] = {}
        for seat, name in enumerate(names):
            self._seats.setdefault(_key(name), []).append(seat)
        self._seats.pop((), None)
        for key, seat in _SEAT_LETTERS.items():
            if seat < self.players or (key,) not in self._seats:
                self._seats[key,] = [seat]
        self._lengths = sorted(set(map(len, self._seats)))

    def find(self, text: str) -> int | None:
        """Return the seat that the whole of some text names, if it names one."""
        exact = (seat for seat, name in enumerate(self.names) if name == text)
        return next(exact, self._seat(_key(text), text))

    def seat(self, text: str) -> int:
        """Return the seat that the whole of some text names."""
        if (seat := self.find(text)) is None:
            raise ParseError(self.unknown(text))
        return seat

    def seats_at(self, tokens: Sequence[Token], at: int) -> Iterator[tuple[int, int]]:
        """Give each seat whose name begins at a token, with where the name ends."""
        for length in self._lengths:
            if (seat := self._seat(keys(tokens, at, length), tokens[at].text)) is not None:
                yield seat, at + length

    def name_of(self, seat: int) -> str:
        """Return what to call a seat in a line that will be read again."""
        is_plain = seat < len(self.names) and self._seats.get(_key(self.names[seat])) == [seat]
        return self.names[seat] if is_plain else letter(seat)

    def unknown(self, word: str) -> str:
        """Say that a word names nobody."""
        if self.names:
            return f"{quoted(word)} is not a player: they are {shortened(listed(self.names))}"
        return f"{quoted(word)} is not a seat's letter, and the players have no names"

    def _seat(self, key: tuple[str, ...], text: str) -> int | None:
        seats = self._seats.get(key, [])
        if len(seats) > 1:
            letters = listed(map(letter, seats), "or")
            message = f"{quoted(text)} is more than one player: write the seat's letter, {letters}"
            raise ParseError(message)
        return seats[0] if seats else None
