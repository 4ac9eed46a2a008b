"""Cards that people remember only in part, and the stand-ins that play for them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from cardrules.core.card_lists import overdrawn
from cardrules.core.cards import EVERY_CARD, Card, Colour, Rank, Suit
from cardrules.core.errors import InvalidSetup


@dataclass(frozen=True)
class PartialCard:
    """As much of a card as is remembered: ``??``, ``K``, ``red K`` or ``KH``.

    Each of those four narrows the one before, so two partial cards either share no card or one
    covers the other. Whether a pack can hold a set of them is therefore a matter of counting.
    """

    rank: Rank | None = None
    colour: Colour | None = None
    suit: Suit | None = None
    #: Whether it is an ace written as ``a``, which before another card may be no card at all.
    may_be_article: bool = field(default=False, compare=False, repr=False)

    @staticmethod
    def of(card: Card) -> "PartialCard":
        """Return what is known of a card, which for a real one is everything."""
        if isinstance(card, StandIn):
            return card.known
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

    def covers(self, other: "PartialCard | Card") -> bool:
        """Tell whether everything that fits ``other`` fits this too."""
        return (
            self.rank in (None, other.rank)
            and self.colour in (None, other.colour)
            and self.suit in (None, other.suit)
        )

    def agrees_with(self, other: "PartialCard") -> bool:
        """Tell whether some card fits both."""
        return self.covers(other) or other.covers(self)

    def widenings(self) -> "set[PartialCard]":
        """Return this one and every one that covers it."""
        return {self, PartialCard(self.rank, self.colour), PartialCard(self.rank), FORGOTTEN}

    def __str__(self) -> str:
        if self.card or not self.rank:
            return str(self.card or "??")
        return f"{self.colour} {self.rank}" if self.colour else str(self.rank)


FORGOTTEN = PartialCard()
_WHOLE = {card: PartialCard(card.rank, card.colour, card.suit) for card in EVERY_CARD}


class StandIn(Card):
    """Plays for a card that is not fully remembered.

    It wears a face that fits, but equals no other card and prints only what is remembered.
    """

    known: PartialCard

    def __new__(cls, face: Card, known: PartialCard) -> "StandIn":
        stand_in = object.__new__(cls)
        vars(stand_in).update(rank=face.rank, suit=face.suit, known=known)
        return stand_in

    def __str__(self) -> str:
        return str(self.known)

    def __reduce__(self) -> tuple[object, ...]:
        return StandIn, (Card(self.rank, self.suit), self.known)


def cast_stand_ins(partial_cards: Sequence[PartialCard], pack: tuple[Card, ...]) -> list[Card]:
    """Give each partial card a card of its own from ``pack``: the real one, or a stand-in."""
    rest = list(pack)
    cast: dict[int, Card] = {}
    for index, wanted in sorted(enumerate(partial_cards), key=lambda pair: -pair[1].detail):
        face = next(filter(wanted.covers, rest), None)
        if face is None:
            name = "a card" if wanted == FORGOTTEN else str(wanted)
            raise InvalidSetup(overdrawn(name, sum(map(wanted.covers, pack))))
        rest.remove(face)
        cast[index] = wanted.card or StandIn(face, wanted)
    return [cast[index] for index in range(len(partial_cards))]


def possible_faces(card: Card, in_play: Iterable[Card], pack: tuple[Card, ...]) -> list[Card]:
    """Return each real card that ``card`` could be, given the others that are in play."""
    if not isinstance(card, StandIn):
        return [card]
    others = [PartialCard.of(other) for other in in_play if other is not card]
    room = spare_room(others, pack)
    return [
        face
        for face in dict.fromkeys(pack)
        if card.known.covers(face)
        and all(room[wider] > 0 for wider in PartialCard.of(face).widenings())
    ]


def spare_room(taken: Iterable[PartialCard], pack: tuple[Card, ...]) -> Counter[PartialCard]:
    """Count, for each partial card, how many more cards that fit it the pack could supply."""
    room = _room_in(pack).copy()
    room.subtract(wider for known in taken for wider in known.widenings())
    return room


@lru_cache(maxsize=32)
def _room_in(pack: tuple[Card, ...]) -> Counter[PartialCard]:
    return Counter(wider for card in pack for wider in PartialCard.of(card).widenings())
