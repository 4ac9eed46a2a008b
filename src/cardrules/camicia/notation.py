"""Reading Camicia deals in the notations in which they are published."""

from collections.abc import Iterable
from typing import TypeAlias

from cardrules.camicia.deal import Deal, check_strengths
from cardrules.camicia.rules import Rules

#: A :class:`Deal`, its text, or two hands of strengths.
DealLike: TypeAlias = Deal | str | Iterable[Iterable[int]]


def parse_deal(text: str, *, rules: Rules | None = Rules()) -> Deal:
    """Read a deal."""
    return Deal(tuple(tuple(map(int, hand)) for hand in text.split("/")))


def as_deal(deal: DealLike, rules: Rules) -> Deal:
    """Return the deal that ``deal`` is or describes, if these rules can play it."""
    if isinstance(deal, str):
        return parse_deal(deal, rules=rules)
    found = deal if isinstance(deal, Deal) else Deal(deal)  # type: ignore[arg-type]
    check_strengths(found, rules)
    return found
