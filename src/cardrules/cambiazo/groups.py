"""What makes a group."""

from collections.abc import Sequence

from cardrules.core.card_lists import Cards, as_cards, overdrawn
from cardrules.core.cards import ITALIAN_PACK, Card, Rank
from cardrules.core.errors import InvalidSetup

PAIR, QUINTET = 2, 5


def is_group(cards: Cards) -> bool:
    """Tell whether two or more cards are of one rank, for which one joker may stand in.

    >>> is_group("7H 7S JK"), is_group("7H JK JK")
    (True, False)
    """
    row = as_cards(cards, "cards")
    for card in row:
        if card in ITALIAN_PACK:
            raise InvalidSetup(overdrawn(str(card), 0))
    return len(row) >= PAIR and of_one_rank(row)


def of_one_rank(row: Sequence[Card]) -> bool:
    """Tell whether a row has one rank, and at most one joker beside it."""
    ranks = [card.rank for card in row if card.rank is not Rank.JOKER]
    return len(set(ranks)) == 1 and len(row) - len(ranks) <= 1


def of_one_colour(group: Sequence[Card]) -> bool:
    """Tell whether a group is all red or all black. A joker takes the colour of the rest."""
    return len({card.colour for card in group if card.rank is not Rank.JOKER}) == 1
