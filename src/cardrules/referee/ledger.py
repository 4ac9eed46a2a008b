"""What is known of every card of the pack, while a record is replayed."""

from collections.abc import Collection, Iterable, Sequence

from cardrules.contracts.record import MissingDetail
from cardrules.core.cards import Card, Rank
from cardrules.core.reuse import cached
from cardrules.notation.partial_cards import PartialCard, StandIn
from cardrules.referee.stops import Origin
from cardrules.referee.tracing import Kind, TracedCard, Tracer


@cached
def _kind(card: PartialCard) -> Kind:
    return (card.rank, card.colour, card.suit)[: card.detail if card.suit or not card.card else 1]


class Ledger:
    """Holds what each stand-in could really be.

    :param suited: the ranks of which the record ever gives a colour or a suit.
    """

    def __init__(
        self, cast: Sequence[Card], pack: tuple[Card, ...], suited: Collection[Rank | None]
    ) -> None:
        self._faces = {_kind(PartialCard.of(card)): card for card in pack}
        self._suited, self._tracer = suited, Tracer()
        dealt = self._tracer.mix(_kinds(pack), (), _kinds(cast))
        self._traced = _stand_ins(cast, dealt)
        #: Where each stand-in would best be written.
        self.origins: dict[Card, Origin] = {}

    def could_hold(self, cards: Iterable[Card], wanted: PartialCard) -> bool:
        """Tell whether one of these cards is what is wanted, or could turn out so."""
        found = fitting(cards, wanted)
        if any(wanted.covers(PartialCard.of(card)) for card in found):
            return True
        traced = [self._traced[card] for card in found if card in self._traced]
        return bool(traced) and self._tracer.could_be(traced, _kind(wanted))

    def deduced(self, detail: MissingDetail) -> Card | None:
        """Return a card that is all that the rest of the pack leaves for one with a missing detail.

        That is the same card if its face already gives the only answer, and ``None`` if the
        detail is still missing.
        """
        card, rule, faces = detail.card, detail.rule, list[Card]()
        for face in self._faces.values() if card in self._traced else ():
            if self.could_hold([card], PartialCard.of(face)):
                faces.append(face)
                is_open = rule is None or len(set(map(rule, faces))) > 1
                if is_open and _shared_by(faces) == PartialCard.of(card):
                    return None
        if not faces:
            return None
        if (known := _shared_by(faces)) != PartialCard.of(card):
            return known.card or StandIn(faces[0], known)
        return card if rule and rule(card) == rule(faces[0]) else StandIn(faces[0], known)

    def replace(self, card: Card, new: Card) -> None:
        """Take note that a card has turned out to be another, which it could be."""
        self._tracer.learn(traced := self._traced.pop(card), _kind(PartialCard.of(new)))
        self._traced |= _stand_ins([new], [traced])
        if origin := self.origins.get(card):
            self.origins[new] = origin

    def take(self, cards: Sequence[Card], wanted: PartialCard) -> list[Card]:
        """Return what takes the place of each of these, once the first is the one wanted.

        If it may as well have been another, nobody knows from now on which of them is which.
        """
        first, *rest = cards if self._loses_nothing(cards, wanted) else self._mixed(cards)
        if not wanted.covers(PartialCard.of(first)):
            self.replace(first, first := self._playing(wanted))
        return [first, *rest]

    def _loses_nothing(self, cards: Sequence[Card], wanted: PartialCard) -> bool:
        """Tell whether taking the first leaves behind all that taking another would have."""
        first, *_ = kinds = [PartialCard.of(card) for card in cards]
        are_alike = len(set(kinds)) == 1
        is_all_there_is = first.card or (first.rank and first.rank not in self._suited)
        if is_all_there_is and (are_alike or first == wanted):
            return True
        if not all(isinstance(card, StandIn) for card in cards):
            return False
        are_siblings = len({self._traced[card].source for card in cards}) == 1
        return are_siblings and (are_alike or all(kind.covers(wanted) for kind in kinds))

    def _mixed(self, cards: Sequence[Card]) -> list[Card]:
        known = _shared_by(cards)
        whole = _kinds(card for card in cards if not isinstance(card, StandIn))
        traced = [self._traced.pop(card) for card in cards if isinstance(card, StandIn)]
        mixed = [self._playing(known) for _ in cards]
        self._traced |= _stand_ins(mixed, self._tracer.mix(whole, traced, _kinds(mixed)))
        for old, new in zip(cards, mixed, strict=True):
            if origin := self.origins.get(old):
                self.origins[new] = origin
        return mixed

    def _playing(self, known: PartialCard) -> Card:
        return known.card or StandIn(next(filter(known.covers, self._faces.values())), known)

    def faces(self) -> dict[Card, Card]:
        """Give each stand-in a real card, so that together they make up the pack."""
        if not self._traced:
            return {}
        whole: dict[TracedCard, Kind] = {}
        for mixing in self._tracer.mixings:
            left = [*mixing.whole, *(whole[card] for card in mixing.ins)]
            for card in sorted(mixing.outs, key=lambda card: -len(card.kind)):
                kind = card.kind
                whole[card] = next(it for it in left if it[: len(kind)] == kind)
                left.remove(whole[card])
        return {card: self._faces[whole[traced]] for card, traced in self._traced.items()}


def fitting(cards: Iterable[Card], wanted: PartialCard) -> list[Card]:
    """Return the cards of which nothing that is known is against ``wanted``, best known first."""
    agreeing = (card for card in cards if wanted.agrees_with(PartialCard.of(card)))
    return sorted(agreeing, key=lambda card: -PartialCard.of(card).detail)


def replaced(cards: Iterable[Card], old: Sequence[Card], new: Sequence[Card]) -> tuple[Card, ...]:
    """Return some cards with each of ``old`` changed for the one beside it in ``new``."""
    waiting: dict[Card, list[Card]] = {}
    for before, after in zip(old, new, strict=True):
        waiting.setdefault(before, []).append(after)
    return tuple(waiting[card].pop(0) if waiting.get(card) else card for card in cards)


def _stand_ins(cards: Iterable[Card], traced: Iterable[TracedCard]) -> dict[Card, TracedCard]:
    return {card: it for card, it in zip(cards, traced, strict=True) if isinstance(card, StandIn)}


def _kinds(cards: Iterable[Card]) -> list[Kind]:
    return [_kind(PartialCard.of(card)) for card in cards]


def _shared_by(cards: Iterable[Card]) -> PartialCard:
    shared = set.intersection(*(known.widenings() for known in set(map(PartialCard.of, cards))))
    return max(shared, key=lambda partial: partial.detail)
