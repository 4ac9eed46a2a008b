"""The headers of a record, and the set-up that they describe."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from cardrules.contracts.record_headers import (
    FINAL,
    TABLE,
    Context,
    HeaderFormat,
    Setup,
    read_pile,
    write_row,
)
from cardrules.core.chance import read_seed
from cardrules.core.errors import ParseError
from cardrules.core.seats import LETTERS, MAX_SEATS, letter, safe_names
from cardrules.core.text import short_text
from cardrules.notation.names import Roster, checked_names
from cardrules.notation.partial_cards import PartialCard
from cardrules.notation.tokens import Misread, misread
from cardrules.referee.decoding import on_line
from cardrules.referee.outline import VERSION, Outline, check_version
from cardrules.referee.vocabulary import Header
from cardrules.registry import package_of

_T = TypeVar("_T")


class Headers:
    """Reads a record's headers, in whatever order they stand."""

    def __init__(self, outline: Outline) -> None:
        self._outline, given = outline, outline.headers
        self.notes = tuple((each.key, each.value) for each in given if each.is_free_text)
        self._formats = {header.key: header for header in outline.game.package.record.headers}
        is_named = outline.roster.players or outline.moves
        self.roster = outline.roster if is_named else Roster(_named_by_finals(given))
        self._by_name: dict[str, Header] = {}
        for header in (it for it in given if not it.is_free_text):
            with on_line(header.line):
                seat = f" {letter(self.roster.seat(header.owner))}" if header.owner else ""
            self._add(header.key + seat, header)
        self._read("version", check_version, None)

    @property
    def lines(self) -> dict[str, int]:
        """The line of each header, by a name such as ``deck`` or ``table A``."""
        return {name: header.line for name, header in self._by_name.items()}

    def setup(self) -> Setup[PartialCard]:
        """Return what the headers say of the start."""
        game, players = self._outline.game, self._players()
        rules = self._read("rules", game.parse_rules, None) or game.parse_rules("")
        with on_line(self.lines.get("rules") or self._players_line()):
            rules.cards(players)

        def seat(text: str) -> int:
            if (found := self.roster.seat(text)) >= players:
                raise ParseError(f"there is no seat {letter(found)} at a table of {players}")
            return found

        context = Context(
            rules,
            seat,
            lambda text: self.roster.find(text) is not None,
            self._outline.is_versioned,
            game.package.record.numbers(rules),
        )
        shared = Setup[PartialCard](
            players=players,
            rules=rules,
            first=self._read("first", seat, 0),
            seed=self._read("seed", _read_seed, None),
            deck=self._read("deck", lambda text: read_pile(text, context), ()),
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
        names = dict(zip(LETTERS, safe_names(self.roster.names), strict=False)) if seat else {}
        return f"{key} {names[seat]}" if seat in names else name

    def _read(self, name: str, read: Callable[[str], _T], default: _T) -> _T:
        if name not in self._by_name:
            return default
        key, owner, value, line = self._by_name[name]
        with on_line(line):
            try:
                return read(value)
            except Misread as error:
                lines = [f"{key} {owner}".strip() + f": {it}" for it in error.advice]
                raise misread(error.cause, lines, line) from None

    def _own(self, header: HeaderFormat, context: Context, players: int) -> object:
        def read(name: str) -> object:
            return self._read(name, lambda text: header.read(text, context), None)

        return (
            [*map(read, self._each_seats(header, players))] if header.by_seat else read(header.key)
        )

    def _position(self) -> dict[int, str]:
        """Name, by seat, the headers that stand in the place of a deal."""
        return self._by_seat(TABLE.key) or ({} if self._outline.moves else self._by_seat(FINAL.key))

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
        game = self._outline.game.game
        players = self._outline.roster.players or max(
            [game.min_players, *(seat + 1 for seat in position)]
        )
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


def _named_by_finals(given: list[Header]) -> tuple[str, ...]:
    finals = [header for header in given if header.key == FINAL.key]
    if all(Roster().find(header.owner) is not None for header in finals):
        return ()
    with on_line(finals[0].line):
        return checked_names([header.owner for header in finals][:MAX_SEATS])


def _read_seed(text: str) -> str:
    if not text:
        raise ParseError("seed is empty: give a number or text, or leave the header out")
    return read_seed(short_text(text, "a seed"))


def header_lines(
    setup: Setup[PartialCard], names: Sequence[str], notes: Sequence[tuple[str, str]]
) -> Iterator[str]:
    """Give a line for each header that says something."""
    formats = {header.key: header for header in package_of(setup.rules.game).record.headers}
    own = (*setup.cards, *setup.facts)
    values = {
        "version": str(VERSION),
        "game": setup.rules.game,
        "players": ", ".join(names) or str(setup.players),
        "first": letter(setup.first) if setup.first else None,
        "rules": str(setup.rules) or None,
        "seed": setup.seed,
        **{name: formats[name.partition(" ")[0]].write(value) for name, value in own},
        "deck": write_row(setup.deck) or None,
    }
    for key, value in (*notes, *values.items()):
        if value is not None:
            yield f"{key}: {value}".rstrip()
