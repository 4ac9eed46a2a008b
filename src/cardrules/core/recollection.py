"""Cards that people remember only in part, and the stand-ins that play for them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cardrules.core.arguments import items
from cardrules.core.card_lists import MAX_CARDS, as_card, overdrawn
from cardrules.core.cards import EVERY_CARD, Card, Colour, Rank, Suit, find_card, find_rank
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.text import shown, words


@dataclass(frozen=True)
class Recollection:
    """As much of a card as is remembered: ``??``, ``K``, ``red K`` or ``KH``.

    Each of those four narrows the one before, so two recollections either share no card or one
    covers the other. Whether a pack can hold a set of them is therefore a matter of counting.
    """

    rank: Rank | None = None
    colour: Colour | None = None
    suit: Suit | None = None

    @staticmethod
    def of(card: Card) -> "Recollection":
        """Return what is known of a card, which for a real one is everything."""
        if isinstance(card, StandIn):
            return card.recollection
        return _WHOLE[card]

    @property
    def card(self) -> Card | None:
        """The card, if all of it is remembered."""
        if self.rank is Rank.JOKER or (self.rank and self.suit):
            return Card(self.rank, self.suit)
        return None

    @property
    def detail(self) -> int:
        """How much is remembered, from 0 for nothing to 3 for the whole card."""
        return 3 if self.card else bool(self.rank) + bool(self.colour)

    def covers(self, other: "Recollection | Card") -> bool:
        """Tell whether everything that fits ``other`` fits this too."""
        return (
            self.rank in (None, other.rank)
            and self.colour in (None, other.colour)
            and self.suit in (None, other.suit)
        )

    def widenings(self) -> "set[Recollection]":
        """Return this recollection and every one that covers it."""
        return {self, Recollection(self.rank, self.colour), Recollection(self.rank), FORGOTTEN}

    def __str__(self) -> str:
        if self.card or not self.rank:
            return str(self.card or "??")
        return f"{self.colour} {self.rank}" if self.colour else str(self.rank)


FORGOTTEN = Recollection()
_WHOLE = {card: Recollection(card.rank, card.colour, card.suit) for card in EVERY_CARD}


class StandIn(Card):
    """Plays for a card that is not fully remembered.

    It wears a face that fits, but equals no other card and prints only what is remembered.
    """

    recollection: Recollection

    def __new__(cls, face: Card, recollection: Recollection) -> "StandIn":
        stand_in = object.__new__(cls)
        vars(stand_in).update(rank=face.rank, suit=face.suit, recollection=recollection)
        return stand_in

    def __str__(self) -> str:
        return str(self.recollection)

    def __reduce__(self) -> tuple[object, ...]:
        return StandIn, (Card(self.rank, self.suit), self.recollection)


def read_recollections(typed: Iterable[str]) -> list[Recollection]:
    """Read cards from words, where ``red K`` takes two of them."""
    remaining = iter(typed)
    return [read_recollection(word, remaining) for word in remaining]


def read_recollection(word: str, following: Iterable[str]) -> Recollection:
    """Read the card that begins with ``word``, taking the next word if this is a colour."""
    if word in ("?", "??"):
        return FORGOTTEN
    if card := find_card(word):
        return Recollection.of(card)
    if rank := find_rank(word):
        return Recollection(rank)
    if word.lower() not in tuple(Colour):
        raise ParseError(f"{shown(word)} is not a card: write KH, or red K, K or ?? if unsure")
    rank = find_rank(next(iter(following), ""))
    if rank is None:
        raise ParseError(f"{shown(word)} needs a rank after it, as in red K")
    return Recollection(rank, None if rank is Rank.JOKER else Colour(word.lower()))


def as_recollections(value: object, what: str) -> list[Recollection]:
    """Return what a caller remembers of some cards, leaving out empty slots."""
    found = []
    for item in items([value] if isinstance(value, str) else value, what, MAX_CARDS):
        if isinstance(item, str):
            try:
                found += read_recollections(word for word in words(item) if word != "-")
            except ParseError as error:
                raise InvalidSetup(f"{what}: {error}") from None
        elif item is not None:
            found.append(Recollection.of(as_card(item, f"each card of {what}")))
    return found


def cast_stand_ins(recollections: Sequence[Recollection], pack: tuple[Card, ...]) -> list[Card]:
    """Give each recollection a card of its own from ``pack``: the real one, or a stand-in."""
    rest = list(pack)
    cast: dict[int, Card] = {}
    for index, wanted in sorted(enumerate(recollections), key=lambda pair: -pair[1].detail):
        face = next(filter(wanted.covers, rest), None)
        if face is None:
            name = "a card" if wanted == FORGOTTEN else str(wanted)
            raise InvalidSetup(overdrawn(name, sum(map(wanted.covers, pack))))
        rest.remove(face)
        cast[index] = wanted.card or StandIn(face, wanted)
    return [cast[index] for index in range(len(recollections))]


def possible_faces(card: Card, in_play: Iterable[Card], pack: tuple[Card, ...]) -> list[Card]:
    """Return each real card that ``card`` could be, given the others that are in play."""
    if not isinstance(card, StandIn):
        return [card]
    others = [Recollection.of(other) for other in in_play if other is not card]
    room = spare_room(others, pack)
    return [
        face
        for face in dict.fromkeys(pack)
        if card.recollection.covers(face)
        and all(room[wider] > 0 for wider in Recollection.of(face).widenings())
    ]


def spare_room(taken: Iterable[Recollection], pack: tuple[Card, ...]) -> Counter[Recollection]:
    """Count, for each recollection, how many more cards that fit it the pack could supply."""
    room = _room_in(pack).copy()
    room.subtract(wider for recollection in taken for wider in recollection.widenings())
    return room


@lru_cache(maxsize=32)
def _room_in(pack: tuple[Card, ...]) -> Counter[Recollection]:
    return Counter(wider for card in pack for wider in Recollection.of(card).widenings())
