"""What is known of every card of the pack, while a record without a seed is replayed."""

from collections.abc import Sequence

from cardrules.core.cards import Card
from cardrules.kit.partial_cards import (
    PartialCard,
    StandIn,
    cast_stand_ins,
    possible_faces,
    spare_room,
)
from cardrules.kit.recording import MissingDetail


class Ledger:
    """Holds one card or stand-in for each card of the pack, and never more of a kind than exist."""

    def __init__(self, cast: Sequence[Card], pack: tuple[Card, ...]) -> None:
        self._pack, self._cast = pack, list(cast)
        self._room = spare_room(map(PartialCard.of, cast), pack)
        #: Where each stand-in would be written: "on line 4, as card 2 of table A".
        self.origins: dict[Card, str] = {}

    def could_be(self, card: Card, wanted: PartialCard) -> bool:
        """Tell whether ``card`` is what is wanted, or could turn out so."""
        known = PartialCard.of(card)
        if wanted.covers(known):
            return True
        newly_filled = wanted.widenings() - known.widenings()
        return known.covers(wanted) and all(self._room[kind] > 0 for kind in newly_filled)

    def restate(self, card: Card, known: PartialCard) -> Card:
        """Return the card that takes the place of ``card``, now that this is known of it."""
        if known == PartialCard.of(card):
            return card
        face = next(filter(known.covers, self._pack))
        return self._exchange(card, known.card or StandIn(face, known))

    def _exchange(self, card: Card, restated: Card) -> Card:
        self._room.update(PartialCard.of(card).widenings())
        self._room.subtract(PartialCard.of(restated).widenings())
        self._cast[self._cast.index(card)] = restated
        if origin := self.origins.get(card):
            self.origins[restated] = origin
        return restated

    def learn(self, card: Card, wanted: PartialCard) -> Card:
        """Return ``card`` once it has turned out to be what is wanted."""
        return card if wanted.covers(PartialCard.of(card)) else self.restate(card, wanted)

    def settle(self, detail: MissingDetail) -> Card | None:
        """Supply a detail from the rest of the pack, with the card that should play from now on.

        That is the same card if its face already gives the only answer, and ``None`` if the
        detail is still missing.
        """
        card, rule = detail.card, detail.rule
        if card not in self._cast:
            return None
        faces = possible_faces(card, self._cast, self._pack)
        shared = set.intersection(*(PartialCard.of(face).widenings() for face in faces))
        known = max(shared, key=lambda partial: partial.detail)
        if known != PartialCard.of(card):
            return self.restate(card, known)
        if rule is None or len(set(map(rule, faces))) > 1:
            return None
        fits = rule(card) == rule(faces[0])
        return card if fits else self._exchange(card, StandIn(faces[0], known))

    def choose(self, cards: Sequence[Card], wanted: PartialCard) -> tuple[Card | None, list[Card]]:
        """Find which of ``cards`` is the one wanted. Also list those that it is in doubt between.

        Where one card is as well known as the description and the rest are known less, taking it
        loses nothing: the rest still cover whatever the truth would have left behind.
        """
        fitting = [card for card in cards if self.could_be(card, wanted)]
        best = max(fitting, key=lambda card: PartialCard.of(card).detail, default=None)
        kinds = {PartialCard.of(card) for card in fitting}
        if len(kinds) <= 1 or all(kind.covers(wanted) for kind in kinds):
            return best, []
        return best, [card for card in fitting if wanted.covers(PartialCard.of(card))]

    def faces(self) -> dict[Card, Card]:
        """Give each stand-in a real card, so that together they make up the pack."""
        if not any(isinstance(card, StandIn) for card in self._cast):
            return {}
        recast = cast_stand_ins([PartialCard.of(card) for card in self._cast], self._pack)
        return {
            card: Card(new.rank, new.suit) for card, new in zip(self._cast, recast, strict=True)
        }
