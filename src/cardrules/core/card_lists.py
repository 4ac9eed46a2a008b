"""Lists of cards as callers give them, and their place in a pack."""

from collections.abc import Iterable
from typing import TypeAlias

from cardrules.core.arguments import as_tuple
from cardrules.core.cards import Card, joined_names
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.text import quoted, words

#: Cards, or their text: ``"AS 2D"`` or ``["AS", Card.parse("2D")]``.
Cards: TypeAlias = str | Iterable[Card | str]
#: Cards or their text, where ``-`` or ``None`` is an empty slot.
Slots: TypeAlias = str | Iterable[Card | str | None]

# Keeps the JSON of a scripted state within the size that can be loaded again.
MAX_CARDS = 100_000


def as_card(value: object, what: str) -> Card:
    """Return the card that ``value`` is, or whose text it is."""
    if isinstance(value, Card):
        return value
    if not isinstance(value, str):
        raise InvalidSetup(f"{what} must be a card or its text, not {quoted(value)}")
    try:
        return Card.parse(value)
    except ParseError as error:
        raise InvalidSetup(f"{what}: {error}") from None


def as_cards(value: object, what: str) -> tuple[Card, ...]:
    """Return the cards of a list or a text."""
    return tuple(as_card(item, where) for item, where in _entries(value, what))


def as_slots(value: object, what: str) -> tuple[Card | None, ...]:
    """Return the cards of a row that may have empty slots."""
    return tuple(
        None if _is_gap(item) else as_card(item, where) for item, where in _entries(value, what)
    )


def _is_gap(item: object) -> bool:
    return item is None or (isinstance(item, str) and item == "-")


def _entries(value: object, what: str) -> list[tuple[object, str]]:
    found = as_tuple(
        joined_names(words(value)) if isinstance(value, str) else value, what, MAX_CARDS
    )
    return [(item, f"card {number} of {what}") for number, item in enumerate(found, 1)]


def face_of(card: Card) -> Card:
    """Return the card itself or, for a stand-in, the real card whose face it wears."""
    return Card(card.rank, card.suit)


def without(pack: tuple[Card, ...], cards: Iterable[Card]) -> tuple[Card, ...]:
    """Return what is left of ``pack``, in its order, once ``cards`` are taken out."""
    rest = list(pack)
    for card in cards:
        face = face_of(card)
        if face not in rest:
            raise InvalidSetup(overdrawn(str(card), pack.count(face)))
        rest.remove(face)
    return tuple(rest)


def overdrawn(name: str, held: int) -> str:
    """Say that a card is named more often than the pack holds it."""
    if not held:
        return f"{name} is not in this game's pack"
    return f"{name} is named too often: this game's pack has only {held}"
