"""Reading actions from text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Generic, TypeVar

from cardrules.core.actions import Action, Move, write_action
from cardrules.core.cards import Rank, find_card, find_rank
from cardrules.core.errors import ParseError
from cardrules.core.places import Place
from cardrules.core.recollection import Recollection, read_recollection
from cardrules.core.seats import read_seat
from cardrules.core.text import short_text, shown, unknown, words

_A_co = TypeVar("_A_co", bound=Action, covariant=True)
_A = TypeVar("_A", bound=Action)
_M = TypeVar("_M", bound=Move)

_EXAMPLES = {
    "place": "A1",
    "own": "A1",
    "other": "B2",
    "places": "B2 B1",
    "card": "KH",
    "on": "5",
}


@dataclass(frozen=True)
class Phrase(Generic[_A_co]):
    """An action as it was written, which may leave out a rank or give a card only in part."""

    kind: type[_A_co]
    player: int
    parts: tuple[tuple[str, object], ...] = ()

    def action(self, **settled: object) -> _A_co:
        """Make the action, with ``settled`` in place of those parts of the text."""
        parts = dict(self.parts) | settled
        if isinstance(card := parts.get("card"), Recollection):
            if card.card is None:
                raise ParseError(f"'{card}' is not a whole card: give its rank and suit, as in KH")
            parts["card"] = card.card
        return self.kind(self.player, **parts)

    def __str__(self) -> str:
        return write_action(self.player, self.kind.verb, list(self.parts))


def read_phrase(text: object, kinds: Sequence[type[_A]], meanings: Mapping[str, str]) -> Phrase[_A]:
    """Read a seat, a verb and the parts that the verb takes."""
    typed = words(short_text(text, "an action").replace(":", " ", 1))
    if len(typed) < 2:
        raise ParseError(
            f"{shown(text)} is not an action: write a seat and a verb, as in A {kinds[0].verb}"
        )
    player, kind = read_seat(typed[0]), read_verb(typed[1], kinds, meanings)
    remaining = iter(typed[2:])
    parts = tuple((part.name, _read_part(part.name, remaining, kind)) for part in fields(kind)[1:])
    if (extra := next(remaining, None)) is not None:
        raise ParseError(f"{shown(extra)} is one word too many: {_usage(kind)}")
    return Phrase(kind, player, parts)


def read_verb(word: str, kinds: Sequence[type[_M]], meanings: Mapping[str, str]) -> type[_M]:
    """Find the move that ``word`` names, in the plain form or the third person."""
    spelt = word.lower().replace("_", "-")
    for kind in kinds:
        ending = "es" if kind.verb.endswith(("s", "ch")) else "s"
        if spelt in (kind.verb, kind.verb + ending):
            return kind
    raise ParseError(unknown("verb", word, (kind.verb for kind in kinds), meanings))


def _read_part(name: str, remaining: Iterator[str], kind: type[Action]) -> object:
    if name == "places":
        return tuple(map(Place.parse, remaining))
    word = next(remaining, None)
    if name == "on":
        return None if word is None else _read_aim(word, next(remaining, ""), kind)
    if word is None:
        raise ParseError(
            f"{kind.verb} lacks a {'card' if name == 'card' else 'place'}: {_usage(kind)}"
        )
    return read_recollection(word, remaining) if name == "card" else Place.parse(word)


def _read_aim(on: str, word: str, kind: type[Action]) -> Rank:
    card = find_card(word)
    rank = card.rank if card else find_rank(word)
    if on.lower() != "on" or rank is None:
        raise ParseError(f"{shown(f'{on} {word}'.strip())} names no rank to aim at: {_usage(kind)}")
    return rank


def _usage(kind: type[Action]) -> str:
    parts: list[tuple[str, object]] = [(p.name, _EXAMPLES[p.name]) for p in fields(kind)[1:]]
    return f"write it like {write_action(0, kind.verb, parts)}"
