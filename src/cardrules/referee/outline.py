"""Telling a record's title, headers and moves apart."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from cardrules.contracts.record_headers import FINAL, read_row
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.text import MAX_TEXT, short_text
from cardrules.referee.decoding import Line, lines_of, on_line, uncommented, visible
from cardrules.referee.headers import HEADER, Header, check_version, header_on
from cardrules.referee.names import AND, Roster, read_names
from cardrules.referee.vocabulary import begins_with_verb
from cardrules.registry import resolve_game

MAX_ACTIONS = 200_000
MAX_HEADERS = 10_000
_MOST_TITLE_LINES = 20


class Outline(NamedTuple):
    """A record's lines, sorted but not yet read."""

    title: list[Line]
    headers: list[Header]
    moves: list[Line]
    #: Whether it ends in ``...``, which says that the game went on.
    open_ended: bool
    #: The players, as far as the headers can be read.
    roster: Roster


def outline(data: object, *, parts_names_at_and: bool = False) -> Outline:
    """Sort the lines. Nothing costly is done before the limits are known to hold."""
    title, lines = _title(lines_of(data))
    headers, roster, lines = _headers(lines, parts_names_at_and)
    moves, finals = _moves(lines), list[Header]()
    while moves and (last := header_unless_move(moves[-1], roster)) and last.key == FINAL.key:
        finals.append(last)
        moves.pop()
    headers += reversed(finals)
    open_ended = bool(moves) and goes_on(moves[-1])
    return Outline(title, headers, moves[:-1] if open_ended else moves, open_ended, roster)


def goes_on(line: Line) -> bool:
    """Tell whether a line says that the game went on."""
    return uncommented(line.text) in ("...", "\u2026")


def header_unless_move(line: Line, roster: Roster) -> Header | None:
    """Return a line's header, unless it is a move by a player with a name such as Deck."""
    found = HEADER.fullmatch(line.text)
    if (
        found
        and roster.find(visible(found[1]).strip()) is not None
        and begins_with_verb(uncommented(found[2]))
    ):
        return None
    return header_on(line)


def _title(lines: Iterator[Line]) -> tuple[list[Line], Iterator[Line]]:
    title: list[Line] = []
    for line in lines:
        if _ends_the_title(line) or len(title) == _MOST_TITLE_LINES:
            return title, chain([line], lines)
        title.append(line)
    return title, lines


def _ends_the_title(line: Line) -> bool:
    """``Final round: Ana v Ben`` is a title, though it looks like a final hand."""
    header = header_on(line)
    if not header or header.key != FINAL.key:
        return header is not None
    with suppress(ParseError):
        return bool(read_row(header.value))
    return False


def _headers(
    lines: Iterator[Line], parts_names_at_and: bool
) -> tuple[list[Header], Roster, Iterator[Line]]:
    headers, roster, is_named = list[Header](), Roster(), False
    for line in lines:
        header = header_unless_move(line, roster)
        if header is None:
            return headers, roster, chain([line], lines)
        if len(headers) == MAX_HEADERS:
            raise _past_limit(MAX_HEADERS, "headers", line)
        if header.key == "players" and parts_names_at_and:
            header = header._replace(value=AND.sub(", ", header.value))
        headers.append(header)
        if header.key == "version":
            # A later version may have any line, so its number is the first thing to refuse.
            with on_line(line.number):
                check_version(header.value)
        if header.key == "game":
            with suppress(InvalidSetup):
                _ = resolve_game(
                    header.value.lower()
                ).game  # Now in use, it is the first to be searched.
        if header.key == "players" and not is_named:
            roster, is_named = _roster(header), True
    return headers, roster, lines


def _roster(players: Header) -> Roster:
    """Make what can be made of the players header, whose faults are told when it is read."""
    with suppress(ParseError):
        return Roster(read_names(players.value))
    return Roster()


def _moves(lines: Iterator[Line]) -> list[Line]:
    moves: list[Line] = []
    for line in lines:
        if len(moves) >= MAX_ACTIONS and len(moves) >= MAX_ACTIONS + goes_on(line):
            raise _past_limit(MAX_ACTIONS, "actions", line)
        if len(line.text) > MAX_TEXT and not header_on(line):
            with on_line(line.number):
                short_text(uncommented(line.text), "an action")
        moves.append(line)
    return moves


def _past_limit(limit: int, what: str, line: Line) -> ParseError:
    return ParseError(f"the record has more than the limit of {limit:,} {what}", line.number)
