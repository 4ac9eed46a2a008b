"""What the bots of Cambio estimate from one seat's view."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, cast

from cardrules import cambio
from cardrules.cambio.scoring import is_kamikaze
from cardrules.cambio.sets import MOST_PICKS, likeness
from cardrules.contracts.bots import seat_of, unseen
from cardrules.core.cards import HIDDEN, Card, Rank
from cardrules.core.places import Place, place_at
from cardrules.core.reuse import keeps_last, lazy

_KAMIKAZE_RANKS = (Rank.QUEEN, Rank.KING)


class CardEstimates:
    """The cards of one view, and the points that each is likely to count."""

    def __init__(self, view: cambio.View) -> None:
        self.view = view
        self.seat = seat_of(view)
        self._pack = _pack_of(view.rules, view.players)
        self.points = self._pack.points
        self.rounds = view.turns_played // view.players
        self.has_sets = view.rules.swap_sets is not cambio.SwapSets.NONE

    @lazy
    def own_places(self) -> list[Place]:
        """The places where this seat has a card."""
        return self.places(self.seat)

    def places(self, seat: int) -> list[Place]:
        """Return the places where a seat has a card."""
        return [place_at(seat, slot) for slot, card in enumerate(self.view.tables[seat]) if card]

    def known(self, place: Place) -> Card | None:
        """Return the card at a place, if this seat knows it."""
        card = self.view.tables[place.seat][place.slot]
        return card if isinstance(card, Card) else None

    def rank(self, place: Place) -> Rank | None:
        """Return the rank at a place, if this seat knows it."""
        card = self.known(place)
        return card.rank if card else None

    def expected_points(self, place: Place) -> float:
        """Return the points at a place, or those of an average card if it is not known."""
        card = self.view.tables[place.seat][place.slot]
        return self.points[card] if card and card is not HIDDEN else self.average

    def places_like(self, card: Card | None, seat: int) -> list[Place]:
        """Return the places of a seat that are known to make a set with a card."""
        if card is None or not self.has_sets:
            return []
        rules = self.view.rules
        return [
            place_at(seat, slot)
            for slot, it in enumerate(self.view.tables[seat])
            # The rank alone rules out most cards, and is much quicker.
            if isinstance(it, Card)
            and it.rank is card.rank
            and likeness(rules, it) == likeness(rules, card)
        ]

    def twins(self, place: Place) -> list[Place]:
        """Return the places to pick before a swap at this one. Cards that cost nothing stay."""
        if not self.has_sets:
            return []
        alike = self.places_like(self.known(place), place.seat)
        return [it for it in alike if it != place and self.expected_points(it) > 0][:MOST_PICKS]

    def set_points(self, place: Place) -> float:
        """Return the points that a swap at a place takes out: its own, and those of its twins."""
        return self.expected_points(place) * (1 + len(self.twins(place)))

    def makes_set(self, card: Card, place: Place) -> bool:
        """Tell whether a card swapped in here makes a set that is worth a later turn."""
        alike = self.places_like(card, self.seat)
        is_of_use = self.points[card] > 0 and self.view.caller is None
        return bool(alike) and place not in alike and is_of_use

    def switched(self, switch: cambio.Switch) -> dict[Place, Card | None]:
        """Return what this seat would know of two places after a switch."""
        return {switch.own: self.known(switch.other), switch.other: self.known(switch.own)}

    def has_kamikaze(self, seat: int, changes: Mapping[Place, Card | None] = {}) -> bool:
        """Tell whether a seat is known to hold a kamikaze, once some cards are changed."""
        if not self.view.rules.kamikaze:
            return False
        hand = [changes.get(place, self.known(place)) for place in self.places(seat)]
        return all(hand) and is_kamikaze(cast("list[Card]", hand), self.view.rules)

    def kamikaze_gaps(self, *cards: Card) -> list[Place]:
        """Return its places where one of these cards would make a kamikaze."""
        if sum(self.rank(place) not in _KAMIKAZE_RANKS for place in self.own_places) > 1:
            return []
        return [
            place
            for place in self.own_places
            if any(self.has_kamikaze(self.seat, {place: card}) for card in cards)
        ]

    @property
    def total(self) -> float:
        """The likely points of this seat."""
        return sum(map(self.expected_points, self.own_places))

    @lazy
    def unseen_cards(self) -> list[Card]:
        """The cards that this seat cannot place."""
        return unseen(self.view, self.view.discards, [self.view.drawn], *self.view.tables)

    @lazy
    def unseen_points(self) -> list[int]:
        """The points of each of those."""
        return [self.points[card] for card in self.unseen_cards]

    @lazy
    def average(self) -> float:
        """The mean of those points."""
        view, points = self.view, self.points
        # Taking what is in sight from the whole pack is much quicker than listing the rest.
        in_sight = chain(view.discards, [view.drawn], *view.tables)
        placed = [points[card] for card in in_sight if card and card is not HIDDEN]
        return (self._pack.total - sum(placed)) / max(1, self._pack.size - len(placed))


class _Pack(NamedTuple):
    points: dict[Card, int]
    total: int
    size: int


@keeps_last
@lru_cache(maxsize=16)
def _pack_of(rules: cambio.Rules, players: int) -> _Pack:
    cards = rules.cards(players)
    points = {card: rules.points(card) for card in cards}
    return _Pack(points, sum(map(points.__getitem__, cards)), len(cards))
