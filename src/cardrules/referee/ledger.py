"""What is known of every card of the pack, while a record is replayed."""

from collections.abc import Iterable, Sequence

from cardrules.contracts.record import MissingDetail
from cardrules.core.cards import Card
from cardrules.notation.partial_cards import PartialCard, StandIn, cast_stand_ins
from cardrules.referee.stops import Origin
from cardrules.referee.worlds import TracedCard, Worlds


class Ledger:
    """Holds one card or stand-in for each card of the pack, and what each could really be."""

    def __init__(self, cast: Sequence[Card], pack: tuple[Card, ...]) -> None:
        self._pack, self._cast = pack, list(cast)
        self._worlds = Worlds([PartialCard.of(card) for card in cast], pack)
        #: Where each stand-in would best be written.
        self.origins: dict[Card, Origin] = {}

    def could_be(self, card: Card, wanted: PartialCard) -> bool:
        """Tell whether ``card`` is what is wanted, or could turn out so."""
        known = PartialCard.of(card)
        if wanted.covers(known) or not known.covers(wanted):
            return wanted.covers(known)
        return card in self._cast and self._worlds.could_be(self._traced(card), wanted)

    def learn(self, card: Card, wanted: PartialCard) -> Card:
        """Return the card that takes the place of one that has turned out to be what is wanted."""
        if wanted.covers(PartialCard.of(card)):
            return card
        self._worlds.learn(self._traced(card), wanted)
        return self._exchange(card, self._playing(wanted))

    def settle(self, detail: MissingDetail) -> Card | None:
        """Supply a detail from the rest of the pack, with the card that should play from now on.

        That is the same card if its face already gives the only answer, and ``None`` if the
        detail is still missing.
        """
        card, rule = detail.card, detail.rule
        if card not in self._cast:
            return None
        faces = [it for it in dict.fromkeys(self._pack) if self.could_be(card, PartialCard.of(it))]
        if (known := _shared_by(faces)) != PartialCard.of(card):
            return self.learn(card, known)
        if rule is None or len(set(map(rule, faces))) > 1:
            return None
        fits = rule(card) == rule(faces[0])
        return card if fits else self._exchange(card, StandIn(faces[0], known))

    def fitting(self, cards: Iterable[Card], wanted: PartialCard) -> list[Card]:
        """Return those of ``cards`` that could be the one wanted, the best known first."""
        answers: dict[object, bool] = {}

        def fits(card: Card) -> bool:
            if not isinstance(card, StandIn):
                return wanted.covers(card)
            # Cards of one mixing, of which the same is known, have the same answer.
            likeness = card.known, id(self._traced(card).sources)
            if likeness not in answers:
                answers[likeness] = self.could_be(card, wanted)
            return answers[likeness]

        return sorted(filter(fits, cards), key=lambda card: -PartialCard.of(card).detail)

    def take(self, fitting: Sequence[Card], wanted: PartialCard) -> list[Card]:
        """Return what takes the place of each of these, once the first is the one wanted.

        If it may as well have been another, nobody knows from now on which of them is which.
        """
        if not self._loses_nothing(fitting, wanted):
            known, traced_cards = _shared_by(fitting), list[TracedCard]()
            places = list(enumerate(self._cast))
            for card in fitting:
                place = next(it for it in places if it[1] is card)
                places.remove(place)
                traced_cards.append(self._worlds.present[place[0]])
            self._worlds.mix(traced_cards, known)
            fitting = [self._exchange(card, self._playing(known)) for card in fitting]
        return [self.learn(fitting[0], wanted), *fitting[1:]]

    def _loses_nothing(self, fitting: Sequence[Card], wanted: PartialCard) -> bool:
        """Tell whether taking the first leaves behind all that taking another would have."""
        kinds = [PartialCard.of(card) for card in fitting]
        if kinds[0].card and (kinds[0] == wanted or len(set(kinds)) == 1):
            return True
        are_alike = len(set(kinds)) == 1 or all(kind.covers(wanted) for kind in kinds)
        return are_alike and len({id(self._traced(card).sources) for card in fitting}) == 1

    def faces(self) -> dict[Card, Card]:
        """Give each stand-in a real card, so that together they make up the pack."""
        if not any(isinstance(card, StandIn) for card in self._cast):
            return {}
        recast = cast_stand_ins(self._worlds.one_world(), self._pack)
        return {
            card: Card(new.rank, new.suit) for card, new in zip(self._cast, recast, strict=True)
        }

    def _traced(self, card: Card) -> TracedCard:
        return self._worlds.present[self._cast.index(card)]

    def _playing(self, known: PartialCard) -> Card:
        return known.card or StandIn(next(filter(known.covers, self._pack)), known)

    def _exchange(self, card: Card, new: Card) -> Card:
        self._cast[self._cast.index(card)] = new
        if origin := self.origins.get(card):
            self.origins[new] = origin
        return new


def _shared_by(cards: Iterable[Card]) -> PartialCard:
    shared = set.intersection(*(PartialCard.of(card).widenings() for card in cards))
    return max(shared, key=lambda partial: partial.detail)
