"""Rows of face-down cards, and who knows each of them."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import compress
from typing import Any, NamedTuple, TypeAlias, TypeVar

from cardrules.core.cards import Card
from cardrules.core.places import Place
from cardrules.core.seats import MAX_SEATS

#: Seats, with ``None`` for the spectators.
Witnesses: TypeAlias = frozenset[int | None]

NOBODY: Witnesses = frozenset()
EVERYONE: Witnesses = frozenset([None, *range(MAX_SEATS)])


class FaceDown(NamedTuple):
    """A card on the table. What is known of it moves with it, not with its slot."""

    card: Card
    known_to: Witnesses = NOBODY

    def shown_to(self, witnesses: Iterable[int | None]) -> "FaceDown":
        """Return this card once ``witnesses`` have seen it too."""
        return FaceDown(self.card, self.known_to.union(witnesses))


Row: TypeAlias = tuple[FaceDown | None, ...]
Tables: TypeAlias = tuple[Row, ...]

_T = TypeVar("_T")


def unseen_row(cards: Iterable[Card | None]) -> Row:
    """Lay out cards that nobody has seen."""
    return tuple(None if card is None else FaceDown(card) for card in cards)


def cards_in(row: Row) -> tuple[Card, ...]:
    """Return a row's cards in slot order."""
    return tuple(slot.card for slot in row if slot)


def is_occupied(tables: Tables, place: Place) -> bool:
    """Tell whether ``place`` exists and holds a card."""
    return (
        0 <= place.seat < len(tables)
        and 0 <= place.slot < len(tables[place.seat])
        and tables[place.seat][place.slot] is not None
    )


def at(tables: Tables, place: Place) -> FaceDown:
    """Return what lies at an occupied place."""
    slot = tables[place.seat][place.slot]
    assert slot is not None
    return slot


def put(tables: Tables, place: Place, slot: FaceDown | None) -> Tables:
    """Fill or empty a place. The slot just past the end of a row makes the row longer."""
    return with_item(tables, place.seat, with_item(tables[place.seat], place.slot, slot))


def with_item(values: tuple[_T, ...], index: int, value: _T) -> tuple[_T, ...]:
    """Return ``values`` with one of them changed."""
    return (*values[:index], value, *values[index + 1 :])


def occupied_places(tables: Tables, owner: int) -> Iterator[Place]:
    """Give the places of ``owner`` that hold a card."""
    return at_each_card(tables, owner, _the_place, owner)


def _the_place(_: int, place: Place) -> Place:
    return place


def at_each_card(
    tables: Tables, owner: int, verb: Callable[..., _T], player: int, *rest: Hashable
) -> Iterator[_T]:
    """Give ``verb(player, place, *rest)`` for each card of ``owner``, reusing those made before."""
    row = tables[owner]
    return compress(_at_each_slot(owner, len(row), verb, player, *rest), row)


@lru_cache(maxsize=8192)
def _at_each_slot(
    owner: int, width: int, verb: Callable[..., Any], player: int, *rest: Hashable
) -> tuple[Any, ...]:
    return tuple(verb(player, Place(owner, slot), *rest) for slot in range(width))
