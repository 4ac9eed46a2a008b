"""Lines that are not what their place in a record makes them, so that none is dropped."""

import re
from dataclasses import fields
from difflib import get_close_matches

from cardrules.api import ENGINES
from cardrules.core.errors import ParseError
from cardrules.core.recollection import read_recollections
from cardrules.core.text import MAX_TEXT, plain_dashes, shown, unknown, words
from cardrules.formats.records.decoding import Line, uncommented
from cardrules.formats.records.entries import begins_with_mover, begins_with_verb, read_entry
from cardrules.formats.records.headers import BY_SEAT, FREE_TEXT, KEYS, Headers
from cardrules.formats.records.names import Roster
from cardrules.formats.records.outline import Outline, goes_on, header_unless_move

_MEANINGS = {
    **dict.fromkeys(["names", "seats"], "players"),
    **dict.fromkeys(["row", "cards"], "table"),
    **dict.fromkeys(["pile", "discard pile"], "discards"),
    **dict.fromkeys(["starts", "lead", "leader", "dealer"], "first"),
    **dict.fromkeys(["house rules", "options", "variant"], "rules"),
    **dict.fromkeys(["comment"], "note"),
    **dict.fromkeys(["draw pile", "stock", "pack"], "deck"),
}
_GAMES = {engine.game.name for engine in ENGINES}
_RULES = {rule.name for engine in ENGINES for rule in fields(engine.game.rules)}
_VALUES = {"open", "closed", "yes", "no", "true", "false"}.union(
    *(engine.game.presets for engine in ENGINES)
)
_SETTING = re.compile(r"\w ?= ?[-+\w]")


def refuse_strays(sorted_lines: Outline) -> None:
    """Refuse a broken or misplaced header, which is the cause of whatever then seems missing."""
    title, _, moves, _, roster = sorted_lines
    for line in title:
        if _is_meant_as_header(_said(line), roster):
            raise _broken_header(line)
    if not moves:
        return
    first = moves[0]
    is_move = _is_meant_as_move(_said(first), roster)
    if not is_move and (":" in _said(first) or _is_meant_as_header(_said(first), roster)):
        raise _broken_header(first)
    for line in moves:
        if goes_on(line):
            raise ParseError("... says that the game went on, so it must come last", line.number)
        if not header_unless_move(line, roster):
            continue
        if not is_move:
            raise _broken_header(first)
        message = f"a header must come before the first move, which is on line {first.number}"
        raise ParseError(message, line.number)


def refuse_moves_in_title(title: list[Line], headers: Headers) -> None:
    """Refuse a title that can be read as a move."""
    for line in title:
        try:
            read_entry(Line(line.number, _said(line)), headers.engine, headers.roster)
        except ParseError:
            continue
        message = "a move must come after the headers: if this is a title, put title: before it"
        raise ParseError(message, line.number)


def _said(line: Line) -> str:
    return " ".join(plain_dashes(uncommented(line.text[:MAX_TEXT])).lower().split())


def _is_meant_as_move(text: str, roster: Roster) -> bool:
    after_a_name = (text.partition(between)[2] for between in ": ")
    return begins_with_mover(text, roster) or any(map(begins_with_verb, after_a_name))


def _is_meant_as_header(text: str, roster: Roster) -> bool:
    """Tell ``plyers: 3`` or ``first B`` from a title such as ``Game 3: Ana v Ben``."""
    name, colon, value = (part.strip() for part in text.partition(":"))
    if _SETTING.search(text) or _as_rule(name) in _RULES:
        return True
    if not colon:
        return _lacks_its_colon(text, roster)
    has_a_number = any(word.isdigit() for word in name.split())
    is_misspelt = get_close_matches(_key_in(name), [*KEYS, *_MEANINGS], cutoff=0.75)
    return bool(is_misspelt and not has_a_number) or _is_a_value(value, roster, in_a_title=True)


def _lacks_its_colon(text: str, roster: Roster) -> bool:
    key, _, value = text.partition(" ")
    if key == "game":
        return value in _GAMES
    if key in BY_SEAT:
        value = value.partition(" ")[2]
    if key not in KEYS or key in FREE_TEXT or not value:
        return False
    is_of_its_form = {"players": "," in value, "seed": " " not in value, "deal": "/" in value}
    return is_of_its_form.get(key, False) or _is_a_value(value, roster, in_a_title=False)


def _is_a_value(text: str, roster: Roster, *, in_a_title: bool) -> bool:
    """Tell whether text is what a header would hold. A title too may end in a year or a name."""
    if text in _VALUES or re.fullmatch("[a-z]", text):
        return True
    if text.isdigit() or roster.find(text) is not None:
        return not in_a_title
    try:
        return bool(read_recollections(word for word in words(text) if word != "-"))
    except ParseError:
        return False


def _as_rule(name: str) -> str:
    return re.sub("[- ]", "_", name)


def _key_in(name: str) -> str:
    """Leave out the seat that follows a misspelt ``table`` or ``hand``."""
    first, *seat = name.split() or [""]
    return first if len(seat) == 1 and get_close_matches(first, (*BY_SEAT, "row"), 1, 0.7) else name


def _broken_header(line: Line) -> ParseError:
    return ParseError(_fault_in_header(_said(line)), line.number)


def _fault_in_header(text: str) -> str:
    name, colon, _ = (part.strip() for part in text.partition(":"))
    first = re.split("[ =]", name)[0]
    if not colon and first in KEYS:
        return f"the header {first} needs a colon before its value"
    if (rule := _as_rule(name.partition("=")[0].strip())) in _RULES:
        return f"{rule} is a house rule: write it in the rules header, as in rules: {rule}=VALUE"
    if name in BY_SEAT:
        return f"{name} needs its seat, as in {name} A:"
    if colon:
        return unknown("header", _key_in(name), KEYS, _MEANINGS)
    return f"{shown(text)} is neither a header nor a move: put # before a comment"
