"""The short ways to type an action: without your own seat, and with players' names."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Generic, TypeVar

from cardrules.core.actions import AIM, PLACES, Action, parts_of
from cardrules.core.cards import Card, find_rank
from cardrules.core.errors import ParseError
from cardrules.core.places import Place
from cardrules.core.seats import LETTERS, letter
from cardrules.core.text import listed, quoted, short_text, words
from cardrules.notation.moves import Phrase, read_phrase, spellings, split_action
from cardrules.notation.speech import Speech

_A = TypeVar("_A", bound=Action)

_SLOT = re.compile("[1-9][0-9]*[.!]?")


def in_short(action: Action) -> str:
    """Write an action as its player would type it.

    >>> import cardrules as cr
    >>> in_short(cr.cambio.Stick(0, cr.Place(0, 2), cr.Rank.FIVE))
    'stick 3'
    """
    parts = (part for part in parts_of(type(action))[1:] if part.type != AIM)
    values = [value for part in parts for value in part.words(getattr(action, part.name))]
    own: dict[object, int] = {
        it: it.slot + 1 for it in values if isinstance(it, Place) and it.seat == action.player
    }
    return " ".join([action.verb, *(str(own.get(value, value)) for value in values)])


@dataclass(frozen=True)
class ShortForms(Generic[_A]):
    """Reads what is typed at one moment of a game."""

    speech: Speech
    #: Makes an action of its text, with whatever goes without saying now.
    complete: Callable[[Phrase[_A]], _A]
    #: The typist's hand.
    hand: Sequence[Card]
    kinds: Sequence[type[_A]]
    #: The seat that is typing, if that is known.
    by: int | None
    names: Sequence[str]

    def read(self, text: object) -> _A:
        """Read an action, legal or not. A name that is also a word of it gives way to the word."""
        line = short_text(text, "an action")
        typed, names, errors = _words(line) or [line], _Names(self.names), []
        for reading in (names.with_player, names.with_places, list[str]):
            try:
                return self._action(reading(typed))
            except ParseError as error:
                errors.append(error)
        raise errors[0]

    def _action(self, typed: list[str]) -> _A:
        names_a_seat = len(typed) > 1 and re.fullmatch("[A-Za-z]", typed[0])
        if self.by is None or names_a_seat:
            player, typed = split_action(" ".join(typed), self.kinds)
        else:
            player = self.by
        speech = self.speech

        def read(said: list[str]) -> _A:
            phrase = read_phrase(player, self._in_full(*said), self.kinds, speech.advice)
            return self.complete(phrase)

        return speech.understood(typed, self.kinds, read)

    def _in_full(self, verb: str, *parts: str) -> list[str]:
        meant = (kind for kind in self.kinds if verb.lower() in spellings(kind))
        types = [part.type for kind in meant for part in parts_of(kind)[1:]]
        # The last part may take several words.
        each_type = chain(types, repeat(types[-1] if types else None))
        return [verb, *map(self._part_in_full, parts, each_type)]

    def _part_in_full(self, word: str, kind: object) -> str:
        if self.by is None:
            return word
        if kind in (Place, PLACES) and _SLOT.fullmatch(word):
            return letter(self.by) + word
        if kind is not Card:
            return word
        # The hand is always the typist's, or an action in another's name would tell of theirs.
        rank = find_rank(word)
        held = list(dict.fromkeys(card for card in self.hand if card.rank is rank))
        if len(held) > 1:
            raise ParseError(f"you hold {listed(held)}: say which")
        return str(held[0]) if held else word


def _words(text: str) -> list[str]:
    return words(text.replace(":", " "))


def _key(typed: Sequence[str]) -> str:
    return unicodedata.normalize("NFC", " ".join(typed)).casefold().replace("\u2019", "'")


class _Names:
    """Puts seats' letters in the place of names. A seat's letter always means that seat."""

    def __init__(self, names: Sequence[str]) -> None:
        self._seats: dict[str, list[str]] = {}
        for seat, name in zip(LETTERS, names, strict=False):
            self._seats.setdefault(_key(_words(name)), []).append(seat)
        for key in ("", *LETTERS[: len(names)].lower()):
            self._seats.pop(key, None)
        self._lengths = sorted({len(key.split()) for key in self._seats}, reverse=True)

    def with_player(self, typed: list[str]) -> list[str]:
        """Make ``A peek B2`` of ``Ana peek Ben 2``."""
        for length in self._lengths:
            if typed[length:] and (seat := self._letter(typed[:length])):
                return [seat, *self.with_places(typed[length:])]
        return self.with_places(typed)

    def with_places(self, typed: list[str]) -> list[str]:
        """Make ``peek B2`` of ``peek Ben 2`` and of ``peek Ben's 2``."""
        read, rest = typed[:1], typed[1:]
        while rest:
            word, length = self._place_at(rest) or (rest[0], 1)
            read, rest = [*read, word], rest[length:]
        return read

    def _place_at(self, typed: list[str]) -> tuple[str, int] | None:
        for length in self._lengths:
            if typed[length:] and _SLOT.fullmatch(slot := typed[length]):
                *first, last = typed[:length]
                owner = [*first, re.sub("['\u2019][sS]$", "", last)]
                if seat := self._letter(typed[:length]) or self._letter(owner):
                    return seat + slot, length + 1
        return None

    def _letter(self, name: list[str]) -> str | None:
        seats = self._seats.get(_key(name), [])
        if len(seats) > 1:
            raise ParseError(
                f"{quoted(' '.join(name))} is more than one player: "
                f"write the seat's letter, {listed(seats, 'or')}"
            )
        return seats[0] if seats else None
