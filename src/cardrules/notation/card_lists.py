"""Reading several cards, as a bare list or as people say them: ``a joker and the 7 of hearts``."""

import re
from collections.abc import Sequence

from cardrules.core.arguments import as_tuple
from cardrules.core.card_lists import MAX_CARDS, as_card
from cardrules.core.cards import joined_names
from cardrules.core.errors import ParseError
from cardrules.core.text import quoted, words
from cardrules.notation.partial_cards import PartialCard, read_partial_card, read_partial_cards

_BETWEEN_CARDS = re.compile(r"[,;&+]|\b(?:and|e)\b", re.IGNORECASE)
_Item = tuple[str, ...]


def read_slots(text: str) -> list[PartialCard | None]:
    """Read cards, where ``-`` is an empty slot. In a bare list ``a`` is an ace."""
    text = text.rstrip(".! ")
    try:
        listed = _read(words(text))
    except ParseError:
        return _read_sentence(text)
    if len(items := _items(text)) < 2:
        return listed
    led = _led_by_articles(items)
    if led == set(items) and any(map(_is_spelt_out, led)):
        return _without_articles(items, led)
    in_lower_case = [item for item in items if item in led and item[0] == "a"]
    if in_lower_case == items or any(map(_is_spelt_out, in_lower_case)):
        raise _ace_or_article(in_lower_case[0])
    return listed


def read_cards(text: str) -> tuple[PartialCard, ...]:
    """Read cards that have no gap between them."""
    slots = read_slots(text)
    if len(slots) > 1 and None in slots:
        raise ParseError("a pile has no empty slots: write ?? for a card that nobody remembers")
    return tuple(card for card in slots if card)


def as_many_as(count: int, cards: Sequence[PartialCard]) -> Sequence[PartialCard]:
    """Take ``a 5`` for one card where there is only one to name."""
    return cards[1:] if (count, len(cards)) == (1, 2) and cards[0].may_be_article else cards


def as_partial_cards(value: object, what: str) -> list[PartialCard]:
    """Return what a caller remembers of some cards, leaving out empty slots.

    :raises ParseError: if some text is no card.
    """
    found: list[PartialCard] = []
    for item in as_tuple([value] if isinstance(value, str) else value, what, MAX_CARDS):
        if isinstance(item, str):
            found += filter(None, read_slots(item))
        elif item is not None:
            found.append(PartialCard.of(as_card(item, f"each card of {what}")))
    return found


def _read(typed: Sequence[str]) -> list[PartialCard | None]:
    rest = iter(typed)
    return [None if word == "-" else read_partial_card(word, rest) for word in rest]


def _read_sentence(text: str) -> list[PartialCard | None]:
    if not (items := _items(text)):
        raise ParseError(f"{quoted(text)} names no card: write KH, or red K, K or ?? if unsure")
    led = _led_by_articles(items)
    capitals_tell = led != set(items) and not text.isupper()
    for item in items:
        if item in led and capitals_tell and item[0] == "A" and not _is_spelt_out(item):
            raise _ace_or_article(item)
        for at in range(len(item) - 1) if item not in led else ():
            if item[at].lower() == "a" and _is_spelt_out(item[at : at + 2]):
                raise _ace_or_article(item[at : at + 2])
    return _without_articles(items, led)


def _items(text: str) -> list[_Item]:
    """Give the words of each thing that is listed."""
    items = (joined_names(words(item)) for item in _BETWEEN_CARDS.split(text))
    kept = (tuple(word for word in item if word.lower() not in ("an", "the")) for item in items)
    return [item for item in kept if item]


def _led_by_articles(items: list[_Item]) -> set[_Item]:
    """Return the items such as ``a 5``, if that leaves one card in every item."""
    led = {item for item in items if item[0].lower() == "a" and _is_one_card(item[1:])}
    return led if led and all(map(_is_one_card, set(items) - led)) else set()


def _is_one_card(item: _Item) -> bool:
    try:
        return len(read_partial_cards(item)) == 1
    except ParseError:
        return item == ("-",)


def _is_spelt_out(item: _Item) -> bool:
    return any(sum(map(str.isalpha, word)) > 2 for word in item[1:])


def _without_articles(items: list[_Item], led: set[_Item]) -> list[PartialCard | None]:
    return _read([word for item in items for word in (item[1:] if item in led else item)])


def _ace_or_article(item: _Item) -> ParseError:
    card = " ".join(item[1:])
    return ParseError(
        f"{quoted(' '.join(item))} may be one card, or an ace as well: "
        f"write {quoted(card)}, or {quoted(f'ace, {card}')}"
    )
