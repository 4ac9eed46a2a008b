"""What the words of a written deal can stand for, whichever the pack."""

import re

from cardrules.camicia.rules import ATTACKS, Pack
from cardrules.core.cards import FRENCH_PACK, ITALIAN_PACK, JOKER, Card, Rank, find_card, find_rank

STRENGTHS = {"-": 0, "C": 0, "0": 0, "1": 1, "2": 2, "3": 3, "4": 4}
#: The strength of each way to write a card without its suit.
RANKS = {
    Pack.FRENCH: {"-": 0, "T": 0}
    | {card.rank.value: ATTACKS[Pack.FRENCH].get(card.rank, 0) for card in FRENCH_PACK},
    Pack.ITALIAN: {"1": 1}
    | {card.rank.value: ATTACKS[Pack.ITALIAN].get(card.rank, 0) for card in ITALIAN_PACK},
}


def is_strengths(word: str) -> bool:
    """Tell whether a word could be a run of strengths."""
    return set(word.upper()) <= STRENGTHS.keys()


def ranks_in(word: str) -> list[str]:
    """Split a run of cards without suits. A rank's name, such as ``king``, is one card."""
    rank = find_rank(word)
    return re.findall("10|.", word) if rank in (None, Rank.JOKER) else [str(rank)]


def suited_card(word: str) -> Card | None:
    """Return the card that a word names with its suit, last or first."""
    # Neither pack has a joker, so JK is a jack and a king.
    if card := find_card(word):
        return None if card is JOKER else card
    for suit, rank in ((word[:1], word[1:]), (word[:2], word[2:])):
        if (card := find_card(rank + suit)) and card.suit and card.rank is find_rank(rank):
            return card
    return None


def is_one_card(word: str) -> bool:
    """Tell whether a word in quotes is an item of a list of cards, and not a whole hand."""
    return word.upper() in RANKS[Pack.FRENCH] or suited_card(word) is not None
