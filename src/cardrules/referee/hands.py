"""Which card of a hand a line plays, when the hand or the line is remembered only in part."""

from typing import NamedTuple

from cardrules.core.cards import Card
from cardrules.core.messages import Wording
from cardrules.notation.partial_cards import PartialCard
from cardrules.referee.ledger import Ledger
from cardrules.referee.stops import Origin, Undetermined

_WHICH_CARD = Wording("records/which-card", "which card leaves the hand")


class _UncertainPlay(NamedTuple):
    """A line that played an unknown card, which may have been one of these known ones."""

    line: int
    played: PartialCard
    rivals: tuple[PartialCard, ...]

    def allows(self, wanted: PartialCard) -> bool:
        return any(map(wanted.agrees_with, self.rivals))


class Hands:
    """Finds the card that a line names, and keeps the ledger true as it is played."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._uncertain: dict[Card, _UncertainPlay] = {}

    def find(self, hand: tuple[Card, ...], wanted: PartialCard) -> Card | None:
        """Return a card of ``hand`` that is what is wanted, or could be."""
        return next(iter(self._ledger.fitting(hand, wanted)), None)

    def identify(
        self, hand: tuple[Card, ...], wanted: PartialCard, line: int
    ) -> tuple[tuple[Card, ...], Card]:
        """Return a hand as it is known once a line plays from it, and the card that is played."""
        fitting = self._ledger.fitting(hand, wanted)
        kinds = [PartialCard.of(card) for card in fitting]
        rivals = tuple(it for it in kinds if len(set(kinds)) > 1 and not it.covers(wanted))
        if rivals and wanted not in kinds:
            raise _which_card(line, wanted)
        if not any(self._may_become(card, wanted) for card in fitting):
            raise _which_card(*self._uncertain[fitting[0]][:2])
        fitting.sort(key=lambda card: not self._may_become(card, wanted))
        taken = self._ledger.take(fitting, wanted)
        for card in taken[1 : 1 + len(rivals)]:
            self._uncertain[card] = _UncertainPlay(line, wanted, rivals)
        self._uncertain.pop(taken[0], None)
        return replaced(hand, fitting, taken), taken[0]

    def _may_become(self, card: Card, wanted: PartialCard) -> bool:
        return card not in self._uncertain or self._uncertain[card].allows(wanted)


def replaced(cards: tuple[Card, ...], old: list[Card], new: list[Card]) -> tuple[Card, ...]:
    """Return some cards with each of ``old`` changed for its sibling in ``new``."""
    waiting = list(zip(old, new, strict=True))

    def sibling(card: Card) -> Card:
        pair = next((pair for pair in waiting if pair[0] is card), None)
        if pair:
            waiting.remove(pair)
        return pair[1] if pair else card

    return tuple(map(sibling, cards))


def _which_card(line: int, played: PartialCard) -> Undetermined:
    return Undetermined(_WHICH_CARD(), Origin(line, f"on line {line}, in place of {played}"))
