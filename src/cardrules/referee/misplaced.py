"""Lines that are not what their place in a record makes them, so that none is dropped."""

import re
from difflib import get_close_matches

from cardrules.contracts.record_headers import FINAL
from cardrules.core.cards import RANK_NAMES
from cardrules.core.errors import ParseError
from cardrules.core.text import MAX_TEXT, plain_dashes, quoted, unknown_name, words
from cardrules.notation.partial_cards import read_partial_cards
from cardrules.referee.decoding import Line, uncommented
from cardrules.referee.entries import begins_with_mover, read_entry
from cardrules.referee.headers import Headers
from cardrules.referee.names import Roster
from cardrules.referee.outline import Outline, goes_on, header_unless_move
from cardrules.referee.vocabulary import (
    FREE_TEXT,
    begins_with_verb,
    every_header_format,
    every_key,
    header_format,
    is_by_seat,
    is_house_rule,
    is_preset,
)
from cardrules.registry import game_names

_SYNONYMS = {
    **dict.fromkeys(["names", "seats"], "players"),
    **dict.fromkeys(["starts", "lead", "leader", "dealer"], "first"),
    **dict.fromkeys(["house rules", "options", "variant"], "rules"),
    **dict.fromkeys(["comment"], "note"),
    **dict.fromkeys(["draw pile", "stock", "pack"], "deck"),
}
_ANSWERS = ("open", "closed", "yes", "no", "true", "false")
_SETTING = re.compile(r"\w ?= ?[-+\w]")


def refuse_misplaced_lines(sorted_lines: Outline) -> None:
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
            read_entry(
                Line(line.number, _said(line)), headers.package, headers.roster, freely=False
            )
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
    if _SETTING.search(text) or is_house_rule(_as_rule(name)):
        return True
    if not colon:
        return _lacks_its_colon(text, roster)
    has_a_number = any(word.isdigit() for word in name.split())
    is_misspelt = get_close_matches(_key_in(name), [*_telling_keys(), *_synonyms()], cutoff=0.75)
    return bool(is_misspelt and not has_a_number) or _is_a_value(value, roster, in_a_title=True)


def _lacks_its_colon(text: str, roster: Roster) -> bool:
    key, _, value = text.partition(" ")
    if key == "game":
        return value in game_names()
    if is_by_seat(key):
        value = value.partition(" ")[2]
    if key not in _telling_keys() or key in FREE_TEXT or not value:
        return False
    if (own := header_format(key)) and own.value_mark and own.value_mark in value:
        return True
    is_of_its_form = {"players": "," in value, "seed": " " not in value}
    return is_of_its_form.get(key, False) or _is_a_value(value, roster, in_a_title=False)


def _telling_keys() -> list[str]:
    """Leave out ``final``, with which many a title begins."""
    return [key for key in every_key() if key != FINAL.key]


def _is_a_value(text: str, roster: Roster, *, in_a_title: bool) -> bool:
    """Tell whether text is what a header would hold. A title too may end in a year or a name."""
    if text in _ANSWERS or is_preset(text) or re.fullmatch("[a-z]", text):
        return True
    if text.isdigit() or text.upper() in RANK_NAMES or roster.find(text) is not None:
        return not in_a_title
    try:
        return bool(read_partial_cards(word for word in words(text) if word != "-"))
    except ParseError:
        return False


def _as_rule(name: str) -> str:
    return re.sub("[- ]", "_", name)


def _key_in(name: str) -> str:
    """Leave out the seat that follows a misspelt header that goes by seat."""
    first, *seat = name.split() or [""]
    by_seat = [*filter(is_by_seat, _telling_keys()), "row"]
    return first if len(seat) == 1 and get_close_matches(first, by_seat, 1, 0.7) else name


def _synonyms() -> dict[str, str]:
    return _SYNONYMS | {word: it.key for it in every_header_format() for word in it.synonyms}


def _broken_header(line: Line) -> ParseError:
    return ParseError(_fault_in_header(_said(line)), line.number)


def _fault_in_header(text: str) -> str:
    name, colon, _ = (part.strip() for part in text.partition(":"))
    first = re.split("[ =]", name)[0]
    if not colon and first in every_key():
        return f"the header {first} needs a colon before its value"
    if is_house_rule(rule := _as_rule(name.partition("=")[0].strip())):
        return f"{rule} is a house rule: write it in the rules header, as in rules: {rule}=VALUE"
    if is_by_seat(name):
        return f"{name} needs its seat, as in {name} A:"
    if colon:
        return unknown_name("header", _key_in(name), every_key(), _synonyms())
    return f"{quoted(text)} is neither a header nor a move: put # before a comment"
