"""Rows of face-down cards, and who knows each of them."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import compress
from typing import NamedTuple, TypeAlias, TypeVar

from cardrules.core.cards import Card
from cardrules.core.places import Place, place_at
from cardrules.core.reuse import cached, new_tuple
from cardrules.core.seats import MAX_SEATS

#: Seats, with ``None`` for the spectators.
Witnesses: TypeAlias = frozenset[int | None]

NOBODY: Witnesses = frozenset()
EVERYONE: Witnesses = frozenset([None, *range(MAX_SEATS)])


@cached
def only(seat: int | None) -> Witnesses:
    """Return one seat, or the spectators, as the only witness."""
    return frozenset({seat})


#: For each slot of each row, the witnesses of its card, in order.
SeenBy: TypeAlias = tuple[tuple[tuple[int | None, ...], ...], ...]
#: For each of those witnesses, how many turns had been played when it last saw the card.
SeenAt: TypeAlias = tuple[tuple[tuple[int, ...], ...], ...]


@cached
def in_seat_order(witnesses: Witnesses, players: int) -> tuple[int | None, ...]:
    """List the witnesses at a table of this size, with the spectators first."""
    return tuple(viewer for viewer in (None, *range(players)) if viewer in witnesses)


class FaceDown(NamedTuple):
    """A card on the table. What is known of it moves with it, not with its slot."""

    card: Card
    known_to: Witnesses = NOBODY
    #: When each witness at the table last saw it, in the order of :func:`in_seat_order`.
    seen_at: tuple[int, ...] = ()

    def shown_to(self, seat: int, now: int) -> "FaceDown":
        """Return this card once ``seat`` has seen it too, or again."""
        card, known_to, seen_at = self
        known_to, entry = _joined(known_to, seat)
        turns = [*seen_at]
        turns[entry] = (now,)
        return new_tuple(FaceDown, (card, known_to, tuple(turns)))

    def known_only_to(self, kept: Witnesses) -> "FaceDown":
        """Return this card once all but these witnesses have lost track of it."""
        card, known_to, seen_at = self
        if known_to <= kept:
            return self
        are_kept = (viewer in kept for viewer in in_seat_order(known_to, MAX_SEATS))
        return FaceDown(card, known_to & kept, tuple(compress(seen_at, are_kept)))


@cached
def _joined(witnesses: Witnesses, seat: int) -> tuple[Witnesses, slice]:
    """Return the witnesses with one more, and the part of their ``seen_at`` that is that seat's."""
    joined = witnesses | only(seat)
    index = in_seat_order(joined, MAX_SEATS).index(seat)
    return joined, slice(index, index + (seat in witnesses))


face_down = cached(FaceDown)


def seen_by_one(card: Card, seat: int, now: int) -> FaceDown:
    """Lay down a card that only ``seat`` has seen."""
    return new_tuple(FaceDown, (card, only(seat), (now,)))


def seen_by_all(card: Card, players: int, now: int) -> FaceDown:
    """Lay down a card that every seat and the spectators have seen."""
    return new_tuple(FaceDown, (card, EVERYONE, (now,) * (players + 1)))


Row: TypeAlias = tuple[FaceDown | None, ...]
Tables: TypeAlias = tuple[Row, ...]

_T = TypeVar("_T")


def unseen_row(cards: Iterable[Card | None]) -> Row:
    """Lay out cards that nobody has seen."""
    return tuple([face_down(card) if card else None for card in cards])


def cards_in(row: Row) -> tuple[Card, ...]:
    """Return a row's cards in slot order."""
    return tuple([slot.card for slot in row if slot])


def is_occupied(tables: Tables, place: Place) -> bool:
    """Tell whether ``place`` exists and holds a card."""
    seat, slot = place.seat, place.slot
    row = tables[seat] if 0 <= seat < len(tables) else ()
    return 0 <= slot < len(row) and row[slot] is not None


def at(tables: Tables, place: Place) -> FaceDown:
    """Return what lies at an occupied place."""
    slot = tables[place.seat][place.slot]
    assert slot is not None
    return slot


def put(tables: Tables, place: Place, slot: FaceDown | None) -> Tables:
    """Fill or empty a place. The slot just past the end of a row makes the row longer."""
    rows, row = [*tables], [*tables[place.seat]]
    if place.slot < len(row):
        row[place.slot] = slot
    else:
        row.append(slot)
    rows[place.seat] = tuple(row)
    return tuple(rows)


def with_item(values: tuple[_T, ...], index: int, value: _T) -> tuple[_T, ...]:
    """Return ``values`` with one of them changed."""
    changed = [*values]
    changed[index] = value
    return tuple(changed)


def occupied_places(tables: Tables, owner: int) -> Iterator[Place]:
    """Give the places of ``owner`` that hold a card."""
    return (place_at(owner, slot) for slot, lying in enumerate(tables[owner]) if lying)


def at_each_card(
    tables: Tables, owner: int, verb: Callable[..., _T], player: int, part: Hashable = None
) -> Iterable[_T]:
    """Give ``verb(player, place)`` for each card of ``owner``, and ``part`` too if there is one."""
    row = tables[owner]
    actions = at_each_slot(owner, len(row), verb, player, part)
    return actions if all(row) else compress(actions, row)


@cached
def at_each_slot(
    owner: int, width: int, verb: Callable[..., _T], player: int, part: Hashable = None
) -> tuple[_T, ...]:
    """Return the actions of :func:`at_each_card` for a full row of this width."""
    rest = () if part is None else (part,)
    return tuple(_action(verb, player, place_at(owner, slot), *rest) for slot in range(width))


@cached
def _action(verb: Callable[..., _T], *parts: Hashable) -> _T:
    return verb(*parts)
