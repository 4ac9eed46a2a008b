"""The patterns in which forms of words are written, and the search for all that a text fits.

| Written | Fits |
| --- | --- |
| ``word``, ``'('`` | that word or mark |
| ``stick*`` | a verb in any tense |
| ``(a | b)``, ``[a | b]``, ``{a | b}`` | one of them; one or none; any number |
| ``<role:reader>`` | whatever that reader takes, which is then the value of the role |
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from cardrules.core.errors import ParseError
from cardrules.notation.tokens import Token

_IRREGULAR = (
    "draw drew drawn, take took taken, give gave given, stick stuck, throw threw thrown, "
    "see saw seen, pay paid, lay laid, say said, spy spied, try tried, put put, get got, "
    "keep kept, leave left, quit quit, think thought, choose chose, go went, make made, "
    "know knew, forget forgot, catch caught, tell told, feel felt, swear swore, "
    "lead led, win won, sneak snuck sneaked"
)
_PAST = {verb: past for verb, *past in map(str.split, _IRREGULAR.split(","))}
_PIECE = re.compile(r"'\S'|<[^>]+>|[][(){}|]|[^][(){}|\s]+")
_CLOSING = {"(": ")", "[": "]", "{": "}"}
#: A text may fit in so many ways that trying them all would never end.
_MOST_STEPS = 20_000

#: Each role that has been filled so far, with its value.
Roles: TypeAlias = tuple[tuple[str, Any], ...]
#: Given a reader's name and a token's number, it gives each value there, with where that ends.
Read: TypeAlias = Callable[[str, int], Iterable[tuple[object, int]]]


def third_person(verb: str) -> str:
    """Make ``sticks`` of ``stick``."""
    return re.sub("(?<=[^aeiou])y$", "ie", re.sub("(s|ch|sh|o)$", r"\1e", verb)) + "s"


def tenses(verb: str) -> list[str]:
    """List the forms of a verb."""
    is_short = re.fullmatch("[^aeiou]+[aeiou][^aeiouwxy]", verb)
    stem = verb + verb[-1] if is_short else re.sub("(?<!e)e$", "", verb)
    return [verb, third_person(verb), *_PAST.get(verb, [f"{stem}ed"]), f"{stem}ing"]


def verbs_in(pattern: str) -> list[str]:
    """List the verbs of a pattern."""
    return re.findall(r"(\w+)\*", pattern)


@dataclass(eq=False)
class Point:
    """A point in a pattern: something to take there, and the points that may follow."""

    #: What the whole pattern stands for.
    meaning: Any = None
    follow: list["Point"] = field(default_factory=list)
    words: Sequence[str] = ()
    role: str = ""
    reader: str = ""
    is_end: bool = False

    @cached_property
    def next(self) -> "_Next":
        """All that may come after this point."""
        found, seen, waiting = _Next(defaultdict(list), [], []), set(), [*self.follow]
        while waiting:
            if (point := waiting.pop(0)) in seen:
                continue
            seen.add(point)
            for word in point.words:
                found.words[word].append(point)
            if point.reader or point.is_end:
                (found.readers if point.reader else found.ends).append(point)
            elif not point.words:
                waiting += point.follow
        return found


class _Next(NamedTuple):
    words: dict[str, list[Point]]
    readers: list[Point]
    ends: list[Point]


def compiled(pattern: str, meaning: object, then: Sequence[Point] = ()) -> Point:
    """Return the point before a pattern. It leads on to ``then``, or else to its own end."""
    pieces, start = iter(_PIECE.findall(pattern)), Point(meaning)

    def group(before: Point, closing: str) -> Point:
        after, last = Point(meaning), before
        while (piece := next(pieces, "")) != closing:
            if piece == "|":
                last.follow.append(after)
                last = before
                continue
            last.follow.append(first := _point(piece, meaning))
            last = group(first, _CLOSING[piece]) if piece in _CLOSING else first
            if piece in ("[", "{"):
                first.follow.append(last)
            if piece == "{":
                last.follow.append(first)
        last.follow.append(after)
        return after

    group(start, "").follow += then or [Point(meaning, is_end=True)]
    return start


def _point(piece: str, meaning: object) -> Point:
    if piece in _CLOSING:
        return Point(meaning)
    if piece.startswith("<"):
        role, _, reader = piece[1:-1].partition(":")
        return Point(meaning, role=role, reader=reader or role)
    word = piece[1] if re.fullmatch("'.'", piece) else piece
    return Point(meaning, words=tenses(word[:-1]) if word[1:].endswith("*") else [word])


class Fit(NamedTuple):
    """One way in which a pattern fits the text, as far as a token."""

    point: Point
    end: int
    roles: Roles


class Search(NamedTuple):
    """How a text fits some patterns."""

    whole: list[Fit]
    #: Every way that was tried, whole or not.
    tried: set[Fit]
    #: Why a reader refused, by the number of its token.
    refusals: dict[int, str]


def search(start: Point, tokens: Sequence[Token], at: int, read: Read) -> Search:
    """Find every way in which the text from a token on fits."""
    found, waiting = Search([], set(), {}), [Fit(start, at, ())]
    while waiting:
        if (fit := waiting.pop()) in found.tried:
            continue
        found.tried.add(fit)
        if len(found.tried) > _MOST_STEPS:
            raise ParseError("this can be read in too many ways: use the seats' letters")
        point, at, roles = fit
        words, readers, ends = point.next
        found.whole.extend(Fit(end, at, roles) for end in ends)
        waiting += [Fit(then, at + 1, roles) for then in words.get(tokens[at].key, ())]
        for then in readers:
            try:
                waiting += _taken(then, read(then.reader, at), roles)
            except ParseError as error:
                found.refusals[at] = error.message
    return found


def _taken(point: Point, values: Iterable[tuple[object, int]], roles: Roles) -> Iterator[Fit]:
    return (Fit(point, end, (*roles, (point.role, value))) for value, end in values)
