"""Finding a record's game and players, and telling its title, headers and moves apart."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from cardrules.contracts.record_headers import FINAL
from cardrules.core.arguments import as_int
from cardrules.core.errors import ParseError
from cardrules.core.seats import MAX_SEATS
from cardrules.core.text import MAX_TEXT, plain_dashes, quoted, short_text
from cardrules.notation.names import Roster, read_names
from cardrules.referee.decoding import Line, on_line, uncommented
from cardrules.referee.vocabulary import Header, Vocabulary, header_like, no_game
from cardrules.registry import GameName, resolve_game

VERSION = 1
MAX_ACTIONS = 200_000
MAX_HEADERS = 10_000
_MOST_TITLE_LINES = 20
_MOST_LINES = MAX_ACTIONS + MAX_HEADERS + _MOST_TITLE_LINES + MAX_SEATS + 2


class Outline(NamedTuple):
    """A record's lines, sorted but not yet read."""

    game: GameName
    #: The players' names, and their number, as far as the ``players`` header gives them.
    roster: Roster
    #: Whether it has a ``version`` header, as those that programs write do.
    is_versioned: bool
    headers: list[Header]
    moves: list[Line]
    #: Whether it ends in ``...``, which says that the game went on.
    open_ended: bool


def outline(text: Iterable[Line]) -> Outline:
    """Sort the lines. Nothing costly is done before the limits are known to hold."""
    lines = [*islice(text, _MOST_LINES)]
    like = [*filter(None, map(header_like, lines[: MAX_HEADERS + _MOST_TITLE_LINES + 1]))]
    first = {header.key: header for header in reversed(like) if not header.owner}
    is_versioned = "version" in first and first["version"].value.isdigit()
    if is_versioned:
        # A later version may have any line, so its number is the first thing to refuse.
        with on_line(first["version"].line):
            check_version(first["version"].value)
    if "game" not in first:
        raise no_game(lines[:_MOST_TITLE_LINES], like)
    with on_line(first["game"].line):
        game = resolve_game(re.sub(r"\s+", "-", plain_dashes(first["game"].value.lower())))
    roster = _roster(first.get("players"), is_versioned)
    with_finals = [it.owner for it in like if it.key == FINAL.key and it.owner][:MAX_SEATS]
    words = Vocabulary(game.package, roster, () if roster.players else with_finals)

    start = next(at for at, line in enumerate(lines) if words.ends_title(line))
    for number, line in enumerate(lines[:start]):
        words.check_title(line, is_one_too_many=number == _MOST_TITLE_LINES)
    headers = [*map(words.header_on, lines[start:]), None]
    end = headers.index(None)
    if end > MAX_HEADERS:
        raise _past_limit(MAX_HEADERS, "headers", lines[start + MAX_HEADERS])
    moves, later = lines[start + end :], headers[end:-1]
    finals = list[Header]()
    while later and (last := later[-1]) and last.key == FINAL.key:
        finals.insert(0, last)
        del later[-1], moves[-1]
    open_ended = bool(moves) and _goes_on(moves[-1])
    moves = moves[: len(moves) - open_ended]
    _check_moves(moves, later, words)
    return Outline(
        game, roster, is_versioned, [*filter(None, headers[:end]), *finals], moves, open_ended
    )


def check_version(text: str) -> None:
    """Refuse a version that this release cannot read."""
    if not re.fullmatch("0*[1-9][0-9]{0,8}", text):
        raise ParseError(f"version must be a whole number from 1, not {quoted(text)}")
    if int(text) > VERSION:
        raise ParseError(f"version {int(text)} needs a later cardrules: this one reads {VERSION}")


def _roster(players: Header | None, is_versioned: bool) -> Roster:
    if players is None:
        return Roster()
    with on_line(players.line):
        if re.fullmatch("[-+]?[0-9]{1,9}", text := players.value):
            return Roster((), as_int(int(text), "players", 2, MAX_SEATS))
        if len(names := read_names(text, commas_only=is_versioned)) < 2:
            raise ParseError(
                f"players must be a number, or names with commas between: {quoted(text)}"
            )
        return Roster(names)


def _goes_on(line: Line) -> bool:
    return uncommented(line.text) in ("...", "\u2026")


def _check_moves(
    moves: Sequence[Line], headers: Sequence[Header | None], words: Vocabulary
) -> None:
    """Refuse a broken or misplaced header, which is the cause of whatever then seems missing."""
    if len(moves) > MAX_ACTIONS:
        raise _past_limit(MAX_ACTIONS, "actions", moves[MAX_ACTIONS])
    for line, header in zip(moves, headers, strict=False):
        if len(line.text) > MAX_TEXT and not header:
            with on_line(line.number):
                short_text(uncommented(line.text), "an action")
        if line is moves[0] and not _goes_on(line):
            words.check_first_move(line)
        if _goes_on(line):
            raise ParseError("... says that the game went on, so it must come last", line.number)
        if header:
            message = (
                f"a header must come before the first move, which is on line {moves[0].number}"
            )
            raise ParseError(message, line.number)


def _past_limit(limit: int, what: str, line: Line) -> ParseError:
    return ParseError(f"the record has more than the limit of {limit:,} {what}", line.number)
