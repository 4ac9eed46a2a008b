"""The headers of a record, and the set-up that they describe."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from cardrules.api import engine_named
from cardrules.core.arguments import whole
from cardrules.core.card_lists import MAX_CARDS
from cardrules.core.chance import read_seed
from cardrules.core.errors import ParseError
from cardrules.core.game import Engine
from cardrules.core.recollection import Recollection, read_recollection
from cardrules.core.recording import Setup
from cardrules.core.seats import MAX_SEATS, letter
from cardrules.core.text import MAX_TEXT, plain_dashes, short_text, shown, words
from cardrules.formats.records.decoding import Line, on_line, uncommented, visible
from cardrules.formats.records.games import RECORDINGS
from cardrules.formats.records.names import Roster, read_names

VERSION = 1
SHARED = ("version", "game", "players", "first", "rules", "seed", "deck")
OF_A_GAME = tuple(dict.fromkeys(key for game in RECORDINGS.values() for key in game.headers))
BY_SEAT = ("table", "hand")
FREE_TEXT = ("title", "date", "note")
KEYS = (*SHARED, *OF_A_GAME, *FREE_TEXT)

_HEADER = re.compile(r"([^:\uff1a#]*+)[:\uff1a](.*)")
_RACE = {"open": True, "yes": True, "true": True, "closed": False, "no": False, "false": False}
_T = TypeVar("_T")


class Header(NamedTuple):
    """A header as it was written. ``owner`` is the seat of a table or a hand."""

    key: str
    owner: str
    value: str
    line: int


def is_free_text(key: str) -> bool:
    """Tell whether a header holds people's own text, which is kept and never read."""
    return key in FREE_TEXT or key.startswith("x-")


def header_on(line: Line) -> Header | None:
    """Return the header that a line holds, if it holds one."""
    found = _HEADER.fullmatch(line.text)
    if not found or len(found[1]) > 2 * MAX_TEXT:
        return None
    name = " ".join(visible(found[1]).split())
    key = name.lower() if name.isascii() else plain_dashes(name).lower()
    if is_free_text(key):
        return Header(key, "", found[2].strip(), line.number)
    first, _, owner = name.partition(" ")
    if first.lower() in BY_SEAT and owner:
        return Header(first.lower(), owner, uncommented(found[2]), line.number)
    is_plain_header = key in KEYS and key not in BY_SEAT
    return Header(key, "", uncommented(found[2]), line.number) if is_plain_header else None


class Headers:
    """Reads a record's headers, in whatever order they stand."""

    def __init__(self, headers: Iterable[Header]) -> None:
        given = list(headers)
        self.notes = tuple((each.key, each.value) for each in given if is_free_text(each.key))
        self._by_name: dict[str, Header] = {}
        for header in given:
            if not is_free_text(header.key) and header.key not in BY_SEAT:
                self._add(header.key, header)
        self.engine = self._engine(given)
        self.names, self._stated_players = self._read("players", _read_players, None) or ((), None)
        self.roster = Roster(self.names)
        for header in given:
            self._check_belongs(header)
            if header.key in BY_SEAT:
                with on_line(header.line):
                    self._add(f"{header.key} {letter(self.roster.seat(header.owner))}", header)

    @property
    def lines(self) -> dict[str, int]:
        """The line of each header, by a name such as ``deck`` or ``table A``."""
        return {name: header.line for name, header in self._by_name.items()}

    def setup(self) -> Setup[Recollection]:
        """Return what the headers say of the start."""
        game, players = self.engine.game, self._players()
        rules = self._read("rules", game.parse_rules, game.rules())
        with on_line(self.lines.get("rules") or self._players_line()):
            rules.cards(players)
        read_deal = RECORDINGS[game.name].read_deal

        def seat(text: str) -> int:
            if (found := self.roster.seat(text)) >= players:
                raise ParseError(f"there is no seat {letter(found)} at a table of {players}")
            return found

        def caller(text: str) -> int | None:
            is_nobody = (
                text.lower() in ("", "-", "none", "nobody") and self.roster.find(text) is None
            )
            return None if is_nobody else seat(text)

        return Setup(
            players=players,
            rules=rules,
            first=self._read("first", seat, 0),
            seed=self._read("seed", _read_seed, None),
            deck=self._read("deck", _read_pile, ()),
            tables=self._rows("table", players),
            hands=self._rows("hand", players),
            discards=self._read("discards", _read_pile, ()),
            turn=self._read("turn", seat, None),
            caller=self._read("caller", caller, None),
            race=self._read("race", _read_race, None),
            deal=self._read("deal", lambda text: read_deal(text, rules), None),
        )

    def _add(self, name: str, header: Header) -> None:
        if earlier := self._by_name.get(name):
            raise ParseError(f"{name} is given twice, here and on line {earlier.line}", header.line)
        self._by_name[name] = header

    def _read(self, name: str, read: Callable[[str], _T], default: _T) -> _T:
        if name not in self._by_name:
            return default
        with on_line(self._by_name[name].line):
            return read(self._by_name[name].value)

    def _engine(self, given: list[Header]) -> Engine[Any, Any]:
        engine = self._read("game", lambda name: engine_named(name.lower()), None)
        if engine is None:
            message = "the game header is missing: begin with a line such as game: cambio"
            raise ParseError(message, given[0].line if given else 1)
        return engine

    def _check_belongs(self, header: Header) -> None:
        game = self.engine.game.name
        if header.key in OF_A_GAME and header.key not in RECORDINGS[game].headers:
            raise ParseError(f"{game} has no header {header.key}", header.line)

    def _seats_with(self, key: str) -> list[int]:
        return [seat for seat in range(MAX_SEATS) if f"{key} {letter(seat)}" in self._by_name]

    def _players(self) -> int:
        tables = self._seats_with("table")
        for name, header in self._by_name.items():
            if not tables and header.key in OF_A_GAME and header.key != "deal":
                message = f"{name} is part of a position, which needs a table for each seat"
                raise ParseError(message, header.line)
        game = self.engine.game
        players = self._stated_players or max([game.min_players, *(seat + 1 for seat in tables)])
        if players > game.max_players:
            message = f"{game.name} is for at most {game.max_players} players, not {players}"
            raise ParseError(message, self._players_line())
        return players

    def _players_line(self) -> int:
        """Find the header that settles the number of players."""
        tables = [f"table {letter(seat)}" for seat in self._seats_with("table")]
        return next(filter(None, map(self.lines.get, ["players", *reversed(tables), "game"])))

    def _rows(self, key: str, players: int) -> tuple[tuple[Recollection | None, ...], ...]:
        tables = self._seats_with("table")
        if not tables or key not in RECORDINGS[self.engine.game.name].headers:
            return ()
        names = [f"{key} {letter(seat)}" for seat in range(MAX_SEATS)]
        for seat, name in enumerate(names):
            if seat < players and name not in self._by_name:
                line = self.lines[f"table {letter(tables[-1])}"]
                raise ParseError(f"{name} is missing: each of {players} players needs one", line)
            if seat >= players and name in self._by_name:
                raise ParseError(f"{name} is one too many for {players} players", self.lines[name])
        return tuple(self._read(name, _read_row, ()) for name in names[:players])


def check_version(text: str) -> None:
    """Refuse a version that this release cannot read."""
    if not re.fullmatch("0*[1-9][0-9]{0,8}", text):
        raise ParseError(f"version must be a whole number from 1, not {shown(text)}")
    if int(text) > VERSION:
        raise ParseError(f"version {int(text)} needs a later cardrules: this one reads {VERSION}")


def _read_players(text: str) -> tuple[tuple[str, ...], int | None]:
    if re.fullmatch("[-+]?[0-9]{1,9}", text):
        return (), whole(int(text), "players", 2, MAX_SEATS)
    names = read_names(text)
    if len(names) < 2:
        raise ParseError(f"players must be a number, or names with commas between: {shown(text)}")
    return names, len(names)


def _read_seed(text: str) -> str:
    if not text:
        raise ParseError("seed is empty: give a number or text, or leave the header out")
    return read_seed(short_text(text, "a seed"))


def _read_race(text: str) -> bool:
    if text.lower() not in _RACE:
        raise ParseError(f"race must be open or closed, not {shown(text)}")
    return _RACE[text.lower()]


def _read_row(text: str, most: int = MAX_TEXT) -> tuple[Recollection | None, ...]:
    too_many = ParseError(f"this header lists more than the limit of {most:,} cards")
    if len(text) > 10 * most:
        raise too_many
    typed = iter(words(text))
    row = tuple(None if word == "-" else read_recollection(word, typed) for word in typed)
    if len(row) > most:
        raise too_many
    return row


def _read_pile(text: str) -> tuple[Recollection, ...]:
    row = _read_row(text, MAX_CARDS)
    if len(row) > 1 and None in row:
        raise ParseError("a pile has no empty slots: write ?? for a card that nobody remembers")
    return tuple(card for card in row if card)
