"""The words of each hand in a deal's text."""

import re
from dataclasses import dataclass

from cardrules.camicia.halves import LONG_DASH, Half, halves
from cardrules.camicia.labels import check_labels, take_label
from cardrules.camicia.symbols import is_one_card
from cardrules.core.card_names import joined_names
from cardrules.core.errors import ParseError
from cardrules.core.text import quoted, words

_IN_QUOTES = re.compile(r'"[^"]+"')


@dataclass(frozen=True)
class WrittenHand:
    """One hand as it was typed, before its words have a meaning."""

    #: What a refusal calls it.
    name: str
    #: Its line, if the deal has several.
    line: int | None
    words: tuple[str, ...]
    #: Whether it is a quoted list, in which each word is one card.
    quoted: bool

    def refusal(self, cause: str) -> ParseError:
        """Return the error for a fault in this hand."""
        return ParseError(f"in {self.name}, {cause}", self.line)


def written_hands(text: str) -> tuple[WrittenHand, WrittenHand]:
    """Return the leader's hand and the other."""
    parts = halves(text)
    labels, texts = zip(*(take_label(" ".join(words(part))) for part, _ in parts), strict=True)
    if all(map(_IN_QUOTES.fullmatch, texts)) and not all(is_one_card(it[1:-1]) for it in texts):
        texts = tuple(it[1:-1].strip() for it in texts)
    first = _hand("the first hand", texts[0], parts[0])
    second = _hand("the second hand", texts[1], parts[1])
    check_labels(*labels)
    return first, second


def _hand(name: str, text: str, half: Half) -> WrittenHand:
    as_typed, line = half
    if text[:1] + text[-1:] in ("[]", "()"):
        text = text[1:-1]
    is_quoted = '"' in text
    typed = re.findall(r'"[^"]+"(?!\S)|\S+', text)
    cards = _items(typed) if is_quoted else tuple(joined_names(typed))
    hand = WrittenHand(name, line, cards, is_quoted)
    if not typed:
        raise ParseError(f"{name} is empty: each hand needs at least one card", line)
    for word in typed if is_quoted else ():
        if not _IN_QUOTES.fullmatch(word) or len(_items([word])) != 1:
            raise hand.refusal(f'{quoted(word)} is not one card in quotes, as in ["K", "10"]')
    if LONG_DASH.search(as_typed) and not _is_card_by_card(hand):
        raise hand.refusal("a long dash could stand for one plain card or several: type - for each")
    return hand


def _items(typed: list[str]) -> tuple[str, ...]:
    return tuple(word for item in typed for word in joined_names(item.strip('"').split()))


def _is_card_by_card(hand: WrittenHand) -> bool:
    """Tell whether the dashes stand apart, so that no word processor has run two together."""
    return len(hand.words) > 1 and all(len(word) == 1 or word == "10" for word in hand.words)
