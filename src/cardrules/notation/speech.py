"""Moves as people say them: in the past tense, with small words, or in another table's verbs."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from cardrules.core.actions import Action, parts_of
from cardrules.core.cards import joined_names
from cardrules.core.errors import ParseError

_T = TypeVar("_T")

_PAST = {
    **{"drew": "draw", "took": "take", "gave": "give", "stuck": "stick"},
    **{"threw": "throw", "saw": "see", "paid": "pay", "spied": "spy", "spies": "spy"},
}
_SMALL_WORDS = (
    *("an", "the", "it", "his", "her", "their", "my", "own"),
    *("at", "in", "into", "to", "for", "with", "and"),
)
_PUNCTUATION = ".!\"'\u201c\u201d\u2018\u2019\u2026"
#: For the games with a draw pile and a discard pile. Neither verb may name the other's pile.
DRAW_FILLERS = ("card", "from", "top", "draw", "pile", "deck", "stock")
TAKE_FILLERS = ("from", "top", "discard", "discards", "pile")


@dataclass(frozen=True, kw_only=True)
class Speech:
    """The words that the players of one game use beside its own."""

    #: The verbs that another may stand for. What follows it must suit just one of them.
    verbs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    #: What to offer for a verb that could mean more than one move.
    advice: Mapping[str, str] = field(default_factory=dict)
    #: Words that add nothing after a verb, such as ``from`` and ``deck`` after ``draw``.
    filler_words: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def understood(
        self, typed: Sequence[str], kinds: Sequence[type[Action]], read: Callable[[list[str]], _T]
    ) -> _T:
        """Read a verb and what follows it, as they stand if that is possible, and else freely."""
        errors = []
        for reading in ([*typed], *self._readings(typed, kinds)):
            try:
                return read(reading)
            except ParseError as error:
                errors.append(error)
        raise errors[min(1, len(errors) - 1)]

    def _readings(self, typed: Sequence[str], kinds: Sequence[type[Action]]) -> Iterator[list[str]]:
        verb, *rest = [word.strip(_PUNCTUATION) for word in joined_names(typed)] or [""]
        by_verb = {kind.verb: kind for kind in kinds}
        stem = next((it for it in _stems(verb.lower()) if it in by_verb or it in self.verbs), None)
        for meant in self.verbs.get(stem, [stem]) if stem else ():
            idle = {"", *_SMALL_WORDS, *self.filler_words.get(meant, ())}
            idle |= {"card", "cards"} if parts_of(by_verb[meant])[1:] else set()
            said = [word.lower() for word in rest]
            # Before another word, "a" is an article unless the move then lacks its ace.
            for articles in (set(said), {"card"}):
                yield [
                    meant,
                    *(
                        word
                        for word, lower, after in zip(rest, said, [*said[1:], None], strict=False)
                        if lower not in idle and not (lower == "a" and after in articles)
                    ),
                ]


def _stems(verb: str) -> list[str]:
    endings = (r"s$", r"es$", r"d$", r"ed$", r"(?<=(.))\1ed$")
    return [_PAST.get(verb, verb), *(re.sub(ending, "", verb) for ending in endings)]
