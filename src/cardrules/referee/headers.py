"""The headers of a record, and the set-up that they describe."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from cardrules.contracts.record_headers import FINAL, TABLE, Context, HeaderFormat, Setup, read_pile
from cardrules.core.arguments import as_int
from cardrules.core.chance import read_seed
from cardrules.core.errors import ParseError
from cardrules.core.seats import LETTERS, MAX_SEATS, letter, safe_names
from cardrules.core.text import MAX_TEXT, plain_dashes, printable, quoted, short_text
from cardrules.notation.partial_cards import PartialCard
from cardrules.referee.decoding import Line, on_line, uncommented, visible
from cardrules.referee.names import Roster, read_names
from cardrules.referee.vocabulary import FREE_TEXT, SHARED, header_format
from cardrules.registry import GameName, resolve_game

VERSION = 1

HEADER = re.compile(r"([^:\uff1a#]*+)[:\uff1a](.*)")
_T = TypeVar("_T")


class Header(NamedTuple):
    """A header as it was written. ``owner`` is its seat, if it has one."""

    key: str
    owner: str
    value: str
    line: int


def is_free_text(key: str) -> bool:
    """Tell whether a header holds people's own text, which is kept and never read."""
    return key in FREE_TEXT or key.startswith("x-")


def header_on(line: Line) -> Header | None:
    """Return the header that a line holds, if it holds one."""
    found = HEADER.fullmatch(line.text)
    if not found or len(found[1]) > 2 * MAX_TEXT:
        return None
    name = " ".join(visible(found[1]).split())
    key = name.lower() if name.isascii() else plain_dashes(name).lower()
    if is_free_text(key):
        return Header(printable(key), "", _safe_note(found[2].strip()), line.number)
    if key in SHARED:
        return Header(key, "", uncommented(found[2]), line.number)
    first, _, owner = name.partition(" ")
    own = header_format(first.lower())
    is_header = own is not None and own.by_seat == bool(owner)
    return Header(first.lower(), owner, uncommented(found[2]), line.number) if is_header else None


def _safe_note(text: str) -> str:
    return "\t".join(map(printable, text.split("\t")))


class Headers:
    """Reads a record's headers, in whatever order they stand."""

    def __init__(self, headers: Iterable[Header], *, has_moves: bool) -> None:
        given, self._has_moves = list(headers), has_moves
        self.notes = tuple((each.key, each.value) for each in given if is_free_text(each.key))
        self._by_name: dict[str, Header] = {}
        for header in given:
            if not is_free_text(header.key) and not header.owner:
                self._add(header.key, header)
        self._named = self._game(given)
        self.package = self._named.package
        self._formats = {header.key: header for header in self.package.record.headers}
        self.names, self._stated_players = self._read("players", _read_players, None) or ((), None)
        if "players" not in self._by_name and not has_moves:
            self.names = _named_by_finals(given)
        self.roster = Roster(self.names)
        for header in given:
            self._check_belongs(header)
            if header.owner:
                with on_line(header.line):
                    self._add(f"{header.key} {letter(self.roster.seat(header.owner))}", header)

    @property
    def lines(self) -> dict[str, int]:
        """The line of each header, by a name such as ``deck`` or ``table A``."""
        return {name: header.line for name, header in self._by_name.items()}

    def setup(self) -> Setup[PartialCard]:
        """Return what the headers say of the start."""
        game, players = self._named, self._players()
        rules = self._read("rules", game.parse_rules, None) or game.parse_rules("")
        with on_line(self.lines.get("rules") or self._players_line()):
            rules.cards(players)

        def seat(text: str) -> int:
            if (found := self.roster.seat(text)) >= players:
                raise ParseError(f"there is no seat {letter(found)} at a table of {players}")
            return found

        context = Context(rules, seat, lambda text: self.roster.find(text) is not None)
        shared = Setup[PartialCard](
            players=players,
            rules=rules,
            first=self._read("first", seat, 0),
            seed=self._read("seed", _read_seed, None),
            deck=self._read("deck", read_pile, ()),
        )
        return shared.giving(
            *((it, self._own(it, context, players)) for it in self._formats.values())
        )

    def _add(self, name: str, header: Header) -> None:
        if earlier := self._by_name.get(name):
            raise ParseError(
                f"{self._in_words(name)} is given twice, here and on line {earlier.line}",
                header.line,
            )
        self._by_name[name] = header

    def _in_words(self, name: str) -> str:
        key, _, seat = name.partition(" ")
        names = dict(zip(LETTERS, safe_names(self.names), strict=False)) if seat else {}
        return f"{key} {names[seat]}" if seat in names else name

    def _read(self, name: str, read: Callable[[str], _T], default: _T) -> _T:
        if name not in self._by_name:
            return default
        with on_line(self._by_name[name].line):
            return read(self._by_name[name].value)

    def _own(self, header: HeaderFormat, context: Context, players: int) -> object:
        def read(name: str) -> object:
            return self._read(name, lambda text: header.read(text, context), None)

        return (
            [*map(read, self._each_seats(header, players))] if header.by_seat else read(header.key)
        )

    def _game(self, given: list[Header]) -> GameName:
        game = self._read(
            "game", lambda name: resolve_game(re.sub(r"\s+", "-", plain_dashes(name.lower()))), None
        )
        if game is None:
            message = "the game header is missing: begin with a line such as game: cambio"
            raise ParseError(message, given[0].line if given else 1)
        return game

    def _check_belongs(self, header: Header) -> None:
        if not (header.key in SHARED or is_free_text(header.key) or header.key in self._formats):
            game = self.package.engine.game.name
            raise ParseError(f"{game} has no header {header.key}", header.line)

    def _position(self) -> dict[int, str]:
        """Name, by seat, the headers that stand in the place of a deal."""
        return self._by_seat(TABLE.key) or ({} if self._has_moves else self._by_seat(FINAL.key))

    def _by_seat(self, key: str) -> dict[int, str]:
        names = {seat: f"{key} {letter(seat)}" for seat in range(MAX_SEATS)}
        return {seat: name for seat, name in names.items() if name in self._by_name}

    def _players(self) -> int:
        position = self._position()
        for name, header in self._by_name.items():
            own = self._formats.get(header.key)
            if not position and own and own.in_position:
                message = f"{name} is part of a position, which needs a table for each seat"
                raise ParseError(message, header.line)
        game = self.package.engine.game
        players = self._stated_players or max([game.min_players, *(seat + 1 for seat in position)])
        if players > game.max_players:
            message = f"{game.name} is for at most {game.max_players} players, not {players}"
            raise ParseError(message, self._players_line())
        return players

    def _players_line(self) -> int:
        """Find the header that settles the number of players."""
        names = ["players", *reversed(self._position().values()), "game"]
        return next(filter(None, map(self.lines.get, names)))

    def _each_seats(self, header: HeaderFormat, players: int) -> list[str]:
        """Name a header for each seat, which must all be there or none."""
        if not (position := self._by_seat(TABLE.key if header.holds_cards else header.key)):
            return []
        names = [f"{header.key} {letter(seat)}" for seat in range(MAX_SEATS)]
        for seat, name in enumerate(names):
            if seat < players and name not in self._by_name:
                line = self.lines[position[max(position)]]
                message = f"{self._in_words(name)} is missing: each of {players} players needs one"
                raise ParseError(message, line)
            if seat >= players and name in self._by_name:
                raise ParseError(f"{name} is one too many for {players} players", self.lines[name])
        return names[:players]


def check_version(text: str) -> None:
    """Refuse a version that this release cannot read."""
    if not re.fullmatch("0*[1-9][0-9]{0,8}", text):
        raise ParseError(f"version must be a whole number from 1, not {quoted(text)}")
    if int(text) > VERSION:
        raise ParseError(f"version {int(text)} needs a later cardrules: this one reads {VERSION}")


def _read_players(text: str) -> tuple[tuple[str, ...], int | None]:
    if re.fullmatch("[-+]?[0-9]{1,9}", text):
        return (), as_int(int(text), "players", 2, MAX_SEATS)
    names = read_names(text)
    if len(names) < 2:
        raise ParseError(f"players must be a number, or names with commas between: {quoted(text)}")
    return names, len(names)


def _named_by_finals(given: list[Header]) -> tuple[str, ...]:
    finals = [header for header in given if header.key == FINAL.key]
    if all(Roster().find(header.owner) is not None for header in finals):
        return ()
    with on_line(finals[0].line):
        return read_names(",".join(header.owner for header in finals))


def _read_seed(text: str) -> str:
    if not text:
        raise ParseError("seed is empty: give a number or text, or leave the header out")
    return read_seed(short_text(text, "a seed"))
