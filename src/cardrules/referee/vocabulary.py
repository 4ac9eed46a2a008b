"""One game's words, by which a header, a move and a title are told apart so that none is lost."""

import re
from collections.abc import Sequence
from dataclasses import fields
from difflib import get_close_matches
from typing import NamedTuple

from cardrules.contracts.record_headers import FINAL
from cardrules.core.errors import ParseError
from cardrules.core.text import (
    MAX_TEXT,
    is_slip,
    plain_dashes,
    printable,
    quoted,
    unknown_setting,
    visible,
)
from cardrules.notation.cards import card_at
from cardrules.notation.names import REFEREE, Roster
from cardrules.notation.tokens import Token, tokenize
from cardrules.referee.decoding import Line, uncommented
from cardrules.registry import GamePackage

SHARED = ("version", "game", "players", "first", "rules", "seed", "deck")
FREE_TEXT = ("title", "date", "note")

_HEADER = re.compile(r"([^:\uff1a#]*+)[:\uff1a](.*)")
_SETTING = re.compile(r"\w ?= ?[-+\w]")
_SYNONYMS = {
    **dict.fromkeys(["names", "seats"], "players"),
    **dict.fromkeys(["starts", "started", "starter", "lead", "leader", "dealer"], "first"),
    **dict.fromkeys(["house rules", "options", "variant"], "rules"),
    **dict.fromkeys(["comment"], "note"),
    **dict.fromkeys(["draw pile", "stock", "pack"], "deck"),
}
_ANSWERS = ("open", "closed", "yes", "no", "true", "false")
#: These leave a player next to a verb or a header's name, as in "Called by: Ana".
_BETWEEN = (":", "-", "'s", "by", "is", "was", "has", "had", "went", "goes", "then", "the", "just")


class Header(NamedTuple):
    """A header as it was written. ``owner`` is what follows its first word."""

    key: str
    owner: str
    value: str
    line: int

    @property
    def is_free_text(self) -> bool:
        """Whether it holds people's own text, which is kept and never read."""
        return self.key in FREE_TEXT or self.key.startswith("x-")


def header_like(line: Line) -> Header | None:
    """Part a line at its colon, as a header of any game would be."""
    found = _HEADER.fullmatch(line.text)
    if not found or len(found[1]) > 2 * MAX_TEXT:
        return None
    name = " ".join(visible(found[1]).split())
    note = Header(printable(plain_dashes(name).lower()), "", "", line.number)
    if note.is_free_text:
        return note._replace(value="\t".join(map(printable, found[2].strip().split("\t"))))
    key, _, owner = name.partition(" ")
    return Header(key.lower(), owner, uncommented(found[2]), line.number)


def no_game(lines: Sequence[Line], headers: Sequence[Header]) -> ParseError:
    """Say that the game header is missing, or is mistyped."""
    for header in headers:
        if not header.owner and is_slip(header.key, "game"):
            return ParseError(unknown_setting("header", header.key, ["game"]), header.line)
    for line in lines:
        if re.fullmatch(r"game\s+\w+", _said(line)):
            return ParseError("the header game needs a colon before its value", line.number)
    message = "the game header is missing: begin with a line such as game: cambio"
    return ParseError(message, next((it.line for it in headers if it.key in SHARED), 1))


class Vocabulary:
    """The words of one game and its players. ``others`` are names that only final hands give."""

    def __init__(self, package: GamePackage, roster: Roster, others: Sequence[str]) -> None:
        self._game, self._is_named = package.engine.game, bool(roster.players)
        self._roster = Roster([*dict.fromkeys(others)]) if others else roster
        self._verbs = package.record.grammar(package.engine).verbs.every
        self._formats = {header.key: header for header in package.record.headers}
        self._keys = [*SHARED, *self._formats, *FREE_TEXT]
        own = {word: it.key for it in package.record.headers for word in it.synonyms}
        self._synonyms = _SYNONYMS | own

    def header_on(self, line: Line) -> Header | None:
        """Return a line's header, unless it is a move by a player with a name such as Deck."""
        header = header_like(line)
        if header is None or not (header.is_free_text or self._is_key(header.key, header.owner)):
            return None
        is_named_so = self._is_player(f"{header.key} {header.owner}")
        return None if is_named_so and tokenize(header.value[:99])[0].key in self._verbs else header

    def _is_key(self, key: str, owner: str) -> bool:
        return key in self._keys and self._is_by_seat(key) == bool(owner)

    def _is_by_seat(self, key: str) -> bool:
        return key in self._formats and self._formats[key].by_seat

    def _is_player(self, text: str) -> bool:
        seat = self._roster.find(text)
        return seat is not None and seat < (self._roster.players or self._game.max_players)

    def ends_title(self, line: Line) -> bool:
        """Tell whether a line is a header. ``Final round: Ana v Ben`` is none, among those two."""
        header = self.header_on(line)
        if header and header.owner and self._is_named and not self._is_player(header.owner):
            return _has_a_card(tokenize(header.value[:MAX_TEXT]))
        return header is not None

    def check_title(self, line: Line, *, is_one_too_many: bool) -> None:
        """Refuse, as a title, a line that could change the verdict."""
        text = _said(line)
        if is_one_too_many or self._is_meant_as_header(text):
            raise self._broken_header(line)
        if self._is_about_a_player(tokenize(text)):
            fault = "this may be part of the game: write a move after the headers, and a header"
            message = f"{fault} as in first: A. If it is a title, put title: before it"
            raise ParseError(message, line.number)

    def check_first_move(self, line: Line) -> None:
        """Refuse a line that ends the headers, though it is no move."""
        tokens = tokenize(text := _said(line))
        starts = (0, 1, 2) if tokens[0].key.isdigit() else (0,)
        if any(
            self._players_at(tokens, at) or tokens[at].key == REFEREE
            for at in starts[: len(tokens)]
        ):
            return
        if self._is_meant_as_header(text) or not any(it.key in self._verbs for it in tokens):
            raise self._broken_header(line)

    def _players_at(self, tokens: Sequence[Token], at: int) -> list[int]:
        most = self._roster.players or self._game.max_players
        return [end for seat, end in self._roster.seats_at(tokens, at) if seat < most]

    def _is_about_a_player(self, tokens: Sequence[Token]) -> bool:
        """Tell whether a player stands next to a verb of the game, or to a header's name."""
        telling = {*self._verbs, *SHARED[2:], *self._formats, *self._synonyms}
        for at in range(len(tokens)):
            for end in self._players_at(tokens, at):
                before = next((it.key for it in tokens[:at][::-1] if it.key not in _BETWEEN), "")
                after = next(it.key for it in tokens[end:] if it.key not in _BETWEEN)
                is_mistyped = len(after) > 3 and any(is_slip(after, it) for it in self._verbs)
                if (
                    before in telling
                    or after in telling
                    or (is_mistyped and end > at + (len(tokens[at].key) == 1))
                ):
                    return True
        return False

    def _is_meant_as_header(self, text: str) -> bool:
        """Tell ``plyers: 3`` or ``first B`` from a title such as ``Game 3: Ana v Ben``."""
        name, colon, value = (part.strip() for part in text.partition(":"))
        if _SETTING.search(text) or self._house_rule(name):
            return True
        if not colon:
            return self._lacks_its_colon(*text.partition(" ")[::2])
        near = get_close_matches(self._key_in(name), [*self._keys, *self._synonyms], 1, 0.75)
        meant = self._synonyms.get(near[0], near[0]) if near else None
        if meant == FINAL.key and " " in name:
            return _has_a_card(tokenize(value))
        if near and near[0] in self._synonyms and (meant == "deck" or meant in self._formats):
            return _has_a_card(tokenize(value))
        is_misspelt = bool(near) and not any(word.isdigit() for word in name.split())
        return (
            is_misspelt
            or name.rpartition(" ")[2] in (*SHARED[2:], *self._formats)
            or self._is_a_value(value)
        )

    def _lacks_its_colon(self, key: str, value: str) -> bool:
        value = value.partition(" ")[2] if self._is_by_seat(key) else value
        if key not in (*SHARED[2:], "version", *self._formats) or not value:
            return False
        mark = self._formats[key].value_mark if key in self._formats else None
        is_of_its_form = {"players": "," in value, "seed": " " not in value}.get(key)
        is_simple = value.isdigit() or self._is_player(value) or self._is_a_value(value)
        return bool(is_of_its_form or is_simple or (mark and mark in value))

    def _is_a_value(self, text: str) -> bool:
        """Tell whether text is what a header would hold. A title too may end in a year."""
        if text in _ANSWERS or text in self._game.presets or re.fullmatch("[a-z]", text):
            return True
        tokens = tokenize(text)
        others = [it for at, it in enumerate(tokens[:-1]) if not card_at(tokens, at)]
        is_a_number = len(tokens) == 2 and (text.isdigit() or len(text) > 3)
        return _has_a_card(tokens) and all(it.key in ",-" for it in others) and not is_a_number

    def _house_rule(self, name: str) -> str | None:
        rule = re.sub("[- ]", "_", name)
        return rule if rule in (it.name for it in fields(self._game.rules)) else None

    def _key_in(self, name: str) -> str:
        """Leave out the seat that follows a misspelt header that goes by seat."""
        first, *seat = name.split() or [""]
        by_seat = [
            it
            for it in (*self._keys, *self._synonyms)
            if self._is_by_seat(self._synonyms.get(it, it))
        ]
        return first if len(seat) == 1 and get_close_matches(first, by_seat, 1, 0.7) else name

    def _broken_header(self, line: Line) -> ParseError:
        text = _said(line)
        name, colon, _ = (part.strip() for part in text.partition(":"))
        if not colon and (first := re.split("[ =]", name)[0]) in self._keys:
            fault = f"the header {first} needs a colon before its value"
        elif rule := self._house_rule(name.partition("=")[0].strip()):
            fault = (
                f"{rule} is a house rule: write it in the rules header, as in rules: {rule}=VALUE"
            )
        elif self._is_by_seat(name):
            fault = f"{name} needs its seat, as in {name} A:"
        elif colon:
            key = self._key_in(name)
            meant = [self._synonyms[key]] if key in self._synonyms else []
            fault = (
                f"unknown header {quoted(key)}: did you mean {meant[0]}?"
                if meant
                else unknown_setting("header", key, self._keys)
            )
        else:
            fault = f"{quoted(text)} is neither a header nor a move: put # before a comment"
        return ParseError(fault, line.number)


def _said(line: Line) -> str:
    return " ".join(plain_dashes(uncommented(line.text[:MAX_TEXT])).lower().split())


def _has_a_card(tokens: Sequence[Token]) -> bool:
    return any(card_at(tokens, at) for at in range(len(tokens) - 1))
