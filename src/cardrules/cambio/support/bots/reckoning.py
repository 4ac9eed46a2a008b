"""A Cambio table as one seat reckons it."""

from functools import cached_property, lru_cache

from cardrules import cambio
from cardrules.contracts.bots import seat_of, unseen
from cardrules.core.cards import Card, Rank
from cardrules.core.places import Place


class Reckoning:
    """The cards of one view, and what each is likely to count."""

    def __init__(self, view: cambio.View) -> None:
        self.view = view
        self.seat = seat_of(view)
        self.points = _points(view.rules, view.players)
        self.rounds = view.turns_played // view.players
        self.mine = self.places(self.seat)

    def places(self, seat: int) -> list[Place]:
        """Return the places where a seat has a card."""
        return [Place(seat, slot) for slot, card in enumerate(self.view.tables[seat]) if card]

    def known(self, place: Place) -> Card | None:
        """Return the card at a place, if this seat knows it."""
        card = self.view.tables[place.seat][place.slot]
        return card if isinstance(card, Card) else None

    def rank(self, place: Place) -> Rank | None:
        """Return the rank at a place, if this seat knows it."""
        card = self.known(place)
        return card.rank if card else None

    def worth(self, place: Place) -> float:
        """Return the points at a place, or those of an average card if it is not known."""
        card = self.known(place)
        return self.points[card] if card else self.average

    @property
    def total(self) -> float:
        """The likely points of this seat."""
        return sum(map(self.worth, self.mine))

    @cached_property
    def unplaced(self) -> list[int]:
        """The points of each card that this seat cannot place."""
        cards = unseen(self.view, self.view.discards, [self.view.drawn], *self.view.tables)
        return [self.points[card] for card in cards]

    @cached_property
    def average(self) -> float:
        """The mean of those points."""
        return sum(self.unplaced) / max(1, len(self.unplaced))


@lru_cache(maxsize=16)
def _points(rules: cambio.Rules, players: int) -> dict[Card, int]:
    return {card: rules.points(card) for card in rules.cards(players)}
