"""Telling a record's title, headers and moves apart."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from cardrules.api import ENGINES
from cardrules.core.errors import CardRulesError, ParseError
from cardrules.core.notation import read_verb
from cardrules.core.text import MAX_TEXT, plain_dashes, unknown, words
from cardrules.formats.records.decoding import Line, lines_of
from cardrules.formats.records.entries import uncommented
from cardrules.formats.records.headers import (
    BY_SEAT,
    FREE_TEXT,
    OF_A_GAME,
    SHARED,
    Header,
    is_free_text,
)

MAX_ACTIONS = 200_000

_KEYS = (*SHARED, *OF_A_GAME, *FREE_TEXT)
_MEANINGS = {
    **dict.fromkeys(["names", "seats"], "players"),
    **dict.fromkeys(["row", "cards"], "table"),
    **dict.fromkeys(["pile", "discard pile"], "discards"),
    **dict.fromkeys(["starts", "lead", "leader", "dealer"], "first"),
    **dict.fromkeys(["house rules", "options", "variant"], "rules"),
    **dict.fromkeys(["comment"], "note"),
    **dict.fromkeys(["draw pile", "stock", "pack"], "deck"),
}
_VERBS = [kind for engine in ENGINES for kind in (*engine.actions, *engine.interventions)]
_HEADER = re.compile(r"([^:\uff1a#]*)[:\uff1a](.*)")


class Outline(NamedTuple):
    """A record's lines, sorted but not yet read."""

    headers: list[Header]
    moves: list[Line]
    #: Whether it ends in ``...``, which says that the game went on.
    open_ended: bool


def outline(data: object) -> Outline:
    """Sort the lines. Nothing costly is done before the limits are known to hold."""
    headers, moves = list[Header](), list[Line]()
    for line in _below_the_title(lines_of(data)):
        if not moves and (header := header_on(line)):
            headers.append(header)
        else:
            moves.append(line)
        if len(moves) > MAX_ACTIONS + _goes_on(line):
            message = f"the record has more than the limit of {MAX_ACTIONS:,} actions"
            raise ParseError(message, line.number)
    open_ended = bool(moves) and _goes_on(moves[-1])
    return Outline(headers, moves[:-1] if open_ended else moves, open_ended)


def _goes_on(line: Line) -> bool:
    return uncommented(line.text) in ("...", "\u2026")


def header_on(line: Line) -> Header | None:
    """Return the header that a line holds, if it holds one."""
    found = _HEADER.fullmatch(line.text)
    if not found or len(found[1]) > 2 * MAX_TEXT:
        return None
    name, value = " ".join(found[1].split()), found[2].strip()
    key, (first, _, owner) = plain_dashes(name).lower(), name.partition(" ")
    if is_free_text(key):
        return Header(key, "", value, line.number)
    if first.lower() in BY_SEAT and owner:
        return Header(first.lower(), owner, uncommented(value), line.number)
    is_plain_header = key in _KEYS and key not in BY_SEAT
    return Header(key, "", uncommented(value), line.number) if is_plain_header else None


def _below_the_title(lines: Iterator[Line]) -> Iterator[Line]:
    """Pass over one line above the headers, unless it was plainly meant to say more."""
    first = next(lines, None)
    if first and (header_on(first) or _is_meant_as_header(first) or _is_meant_as_move(first)):
        yield first
    yield from lines


def _is_meant_as_header(line: Line) -> bool:
    name, colon, _ = line.text[:MAX_TEXT].lower().partition(":")
    first, _, rest = name.partition(" ")
    if not colon:
        return "=" in name or (first in _KEYS and bool(re.fullmatch(r"\S+|.*[,?].*|. .*", rest)))
    key = first if len(rest.split()) == 1 and get_close_matches(first, BY_SEAT) else name
    return bool(get_close_matches(key.strip(), [*_KEYS, *_MEANINGS], cutoff=0.75))


def _is_meant_as_move(line: Line) -> bool:
    typed = words(re.sub(r"^[0-9]+[.)]", "", line.text[:MAX_TEXT]).replace(":", " "))
    return len(typed) > 1 and len(typed[0]) == 1 and _is_verb(typed[1])


def _is_verb(word: str) -> bool:
    try:
        read_verb(word, _VERBS, {})
    except CardRulesError:
        return False
    return True


def misplaced(line: Line, *, is_first: bool) -> ParseError | None:
    """Explain a line that does not begin with a player, if it was meant as something else."""
    name, colon, value = line.text[:MAX_TEXT].partition(":")
    first = name.split()[0].lower() if name.split() else ""
    if _goes_on(line):
        return ParseError(
            "... says that the game went on, so it must be the last line", line.number
        )
    if header_on(line):
        return ParseError("a header must come before the first move", line.number)
    if colon and name.strip().lower() in BY_SEAT:
        return ParseError(f"{first} needs its seat, as in {first} A:", line.number)
    if is_first and not colon and first in _KEYS:
        return ParseError(f"the header {first} needs a colon before its value", line.number)
    if is_first and colon and not _is_verb(next(iter(words(value)), "")):
        key = first if get_close_matches(first, (*BY_SEAT, "row")) else name.strip()
        return ParseError(unknown("header", key, _KEYS, _MEANINGS), line.number)
    return None
