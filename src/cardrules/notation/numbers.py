"""The numbers that are no rank, by which a boxed game names its cards: 0, 1, 11, 12 and 13."""

from typing import NamedTuple, Protocol, TypeAlias

from cardrules.core.cards import Card
from cardrules.core.reuse import cached
from cardrules.core.text import listed
from cardrules.notation.partial_cards import PartialCard

_NO_RANKS = (0, 1, 11, 12, 13)


class Number(NamedTuple):
    """One such number, and each kind of card that counts that much."""

    points: int
    kinds: tuple[PartialCard, ...]

    @property
    def card(self) -> PartialCard | None:
        """The kind of card that it names, if there is just one."""
        return self.kinds[0] if len(self.kinds) == 1 else None

    @property
    def fault(self) -> str:
        """Why it names none."""
        if not self.kinds:
            return f"no card counts {self.points} under these rules"
        return f"{self.points} may be {listed(self.kinds, 'or')} under these rules"


Numbers: TypeAlias = tuple[Number, ...]


class _Counting(Protocol):
    def cards(self) -> tuple[Card, ...]: ...
    def points(self, card: Card) -> int: ...


@cached
def numbers_of(rules: _Counting) -> Numbers:
    """Return what each number stands for. A kind has a colour only if its points depend on that."""
    points, kinds = {it: rules.points(it) for it in rules.cards()}, dict[PartialCard, int]()
    for card in points:
        by_colour = len({points[it] for it in points if it.rank is card.rank}) > 1
        kinds[PartialCard(card.rank, card.colour if by_colour else None)] = points[card]
    return tuple(Number(n, tuple(it for it in kinds if kinds[it] == n)) for n in _NO_RANKS)
