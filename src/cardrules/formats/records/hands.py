"""Which card of a hand a line plays, when the hand or the line is remembered only in part."""

from typing import NamedTuple

from cardrules.core.cards import Card
from cardrules.core.messages import Wording
from cardrules.core.rows import with_item
from cardrules.formats.records.ledger import Ledger
from cardrules.formats.records.stops import Undetermined
from cardrules.kit.partial_cards import PartialCard, StandIn

_WHICH_CARD = Wording("records/which-card", "which card leaves the hand")


class _UncertainPlay(NamedTuple):
    """A line that played an unknown card, which may have been one of these known ones."""

    line: int
    played: PartialCard
    rivals: tuple[PartialCard, ...]

    def allows(self, wanted: PartialCard) -> bool:
        return any(rival.covers(wanted) or wanted.covers(rival) for rival in self.rivals)


class Hands:
    """Finds the card that a line names, and keeps the ledger true as it is played."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._uncertain: dict[Card, _UncertainPlay] = {}

    def find(self, hand: tuple[Card, ...], wanted: PartialCard) -> Card | None:
        """Return a card of ``hand`` that is what is wanted, or could be."""
        return self._ledger.choose(hand, wanted)[0]

    def identify(
        self, hand: tuple[Card, ...], wanted: PartialCard, line: int
    ) -> tuple[tuple[Card, ...], Card]:
        """Return a hand as it is known once a line plays from it, and the card that is played."""
        likeliest_first = sorted(hand, key=lambda card: not self._may_become(card, wanted))
        card, rivals = self._ledger.choose(likeliest_first, wanted)
        assert card
        if rivals:
            hand, card = self._play_unknown(hand, rivals, wanted, line)
        if not self._may_become(card, wanted):
            raise _which_card(*self._uncertain[card][:2])
        played = self._ledger.learn(card, wanted)
        self._uncertain.pop(card, None)
        if isinstance(played, StandIn) and PartialCard.of(played) == wanted:
            self._ledger.origins[played] = _in_place_of(line, wanted)
        return _with(hand, card, played), played

    def _may_become(self, card: Card, wanted: PartialCard) -> bool:
        return card not in self._uncertain or self._uncertain[card].allows(wanted)

    def _play_unknown(
        self, hand: tuple[Card, ...], rivals: list[Card], wanted: PartialCard, line: int
    ) -> tuple[tuple[Card, ...], Card]:
        """Play the unknown card. Its rivals may have left instead, so no more is known of them."""
        unknown = next((card for card in rivals if PartialCard.of(card) == wanted), None)
        if unknown is None:
            raise _which_card(line, wanted)
        known = [card for card in rivals if PartialCard.of(card) != wanted]
        play = _UncertainPlay(line, wanted, tuple(map(PartialCard.of, known)))
        for card in known:
            vaguer = self._ledger.restate(card, wanted)
            hand, self._uncertain[vaguer] = _with(hand, card, vaguer), play
            self._ledger.origins[vaguer] = _in_place_of(line, wanted)
        return hand, unknown


def _with(hand: tuple[Card, ...], old: Card, new: Card) -> tuple[Card, ...]:
    return with_item(hand, hand.index(old), new)


def _in_place_of(line: int, played: PartialCard) -> str:
    return f"on line {line}, in place of {played}"


def _which_card(line: int, played: PartialCard) -> Undetermined:
    return Undetermined(_WHICH_CARD(), _in_place_of(line, played))
