"""Reading actions from text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

from cardrules.core.actions import AIM, PLACES, Action, Move, Part, parts_of, write_action
from cardrules.core.cards import Card, Rank, find_card, find_rank
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.places import Place
from cardrules.core.seats import read_seat
from cardrules.core.text import quoted, short_text, unknown_name, words
from cardrules.notation.partial_cards import PartialCard, read_partial_card

_A_co = TypeVar("_A_co", bound=Action, covariant=True)
_A = TypeVar("_A", bound=Action)
_M = TypeVar("_M", bound=Move)

_NOUNS: dict[object, str] = {Card: "card", Place: "place", int: "number"}
_EXAMPLES: dict[object, str] = {Card: "KH", PLACES: "B2 B1", AIM: "5", int: "1"}


@dataclass(frozen=True)
class Phrase(Generic[_A_co]):
    """An action as it was written, which may leave out a rank or give a card only in part."""

    kind: type[_A_co]
    player: int
    parts: tuple[tuple[str, object], ...] = ()

    @property
    def card(self) -> PartialCard | None:
        """What it says of the card that it names, if it names one."""
        return next((part for _, part in self.parts if isinstance(part, PartialCard)), None)

    def action(self, **settled: object) -> _A_co:
        """Make the action, with ``settled`` in place of those parts of the text."""
        if self.card and not self.card.card:
            raise ParseError(f"'{self.card}' is not a whole card: give its rank and suit, as in KH")
        return self.action_with(self.card.card if self.card else None, **settled)

    def action_with(self, card: Card | None, **settled: object) -> _A_co:
        """Make the action, with this card for the one that the text names."""
        parts = {name: card if isinstance(part, PartialCard) else part for name, part in self.parts}
        return self.kind(self.player, **parts | settled)

    def __str__(self) -> str:
        return write_action(self.kind, self.player, dict(self.parts))


def split_action(text: object, kinds: Sequence[type[Action]]) -> tuple[int, list[str]]:
    """Read an action's seat, and give its verb and the words after it."""
    typed = words(short_text(text, "an action").replace(":", " ", 1))
    if len(typed) < 2:
        raise ParseError(
            f"{quoted(text)} is not an action: write a seat and a verb, as in A {kinds[0].verb}"
        )
    return read_seat(typed[0]), typed[1:]


def read_phrase(
    player: int, typed: Sequence[str], kinds: Sequence[type[_A]], advice: Mapping[str, str]
) -> Phrase[_A]:
    """Read a verb and the parts that it takes, with no word to spare."""
    kind, remaining = read_verb(typed[0], kinds, advice), iter(typed[1:])
    parts = tuple((part.name, _read_part(part, remaining, kind)) for part in parts_of(kind)[1:])
    if (extra := next(remaining, None)) is not None:
        raise ParseError(f"{quoted(extra)} is one word too many: {_usage(kind)}")
    return Phrase(kind, player, parts)


def read_verb(word: str, kinds: Sequence[type[_M]], advice: Mapping[str, str]) -> type[_M]:
    """Find the move that ``word`` names, in the plain form or the third person."""
    spelt = word.lower().replace("_", "-")
    for kind in kinds:
        if spelt in spellings(kind):
            return kind
    raise ParseError(unknown_name("verb", word, (kind.verb for kind in kinds), advice))


def spellings(kind: type[Move]) -> tuple[str, str]:
    """Return a move's verb, and its third person."""
    return kind.verb, kind.verb + ("es" if kind.verb.endswith(("s", "ch")) else "s")


def _read_part(part: Part, remaining: Iterator[str], kind: type[Action]) -> object:
    if part.type == PLACES:
        return tuple(map(Place.parse, remaining))
    word = next(remaining, None)
    if part.type == AIM:
        return None if word is None else _read_aim(part, word, next(remaining, ""), kind)
    if word is None:
        raise ParseError(f"{kind.verb} lacks a {_NOUNS.get(part.type, part.name)}: {_usage(kind)}")
    if part.type is Card:
        return read_partial_card(word, remaining)
    if part.type is Place:
        return Place.parse(word)
    is_number = part.type is int and re.fullmatch("-?[0-9]+", word)
    try:
        return part.checked(int(word) if is_number else word)
    except InvalidSetup as error:
        raise ParseError(str(error)) from None


def _read_aim(part: Part, name: str, word: str, kind: type[Action]) -> Rank:
    card = find_card(word)
    rank = card.rank if card else find_rank(word)
    if name.lower() != part.name or rank is None:
        aim = quoted(f"{name} {word}".strip())
        raise ParseError(f"{aim} names no rank to aim at: {_usage(kind)}")
    return rank


def _usage(kind: type[Action]) -> str:
    places = (Place(number, number) for number in range(len(parts_of(kind))))
    examples = {
        part.name: next(places) if part.type is Place else _example(part)
        for part in parts_of(kind)[1:]
    }
    return f"write it like {write_action(kind, 0, examples)}"


def _example(part: Part) -> str | StrEnum:
    return _EXAMPLES.get(part.type) or next(iter(part.type))
