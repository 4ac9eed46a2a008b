"""Cards as people read them: by name, and within a sentence."""

from typing import TypeVar

from cardrules.core.cards import JOKER, Card, Colour, Hidden, Rank, Suit
from cardrules.core.messages import Message, Wording
from cardrules.notation.partial_cards import PartialCard, StandIn

_R = TypeVar("_R", Message, str)

_SYMBOLS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}
_SUITS = {
    Suit.SPADES: Wording("kit/spades", "spades"),
    Suit.HEARTS: Wording("kit/hearts", "hearts"),
    Suit.DIAMONDS: Wording("kit/diamonds", "diamonds"),
    Suit.CLUBS: Wording("kit/clubs", "clubs"),
    Suit.COINS: Wording("kit/denari", "denari"),
    Suit.CUPS: Wording("kit/coppe", "coppe"),
    Suit.SWORDS: Wording("kit/spade", "spade"),
    Suit.BATONS: Wording("kit/bastoni", "bastoni"),
}
_FRENCH_RANKS = {
    Rank.ACE: Wording("kit/ace", "ace"),
    Rank.TWO: Wording("kit/two", "two"),
    Rank.THREE: Wording("kit/three", "three"),
    Rank.FOUR: Wording("kit/four", "four"),
    Rank.FIVE: Wording("kit/five", "five"),
    Rank.SIX: Wording("kit/six", "six"),
    Rank.SEVEN: Wording("kit/seven", "seven"),
    Rank.EIGHT: Wording("kit/eight", "eight"),
    Rank.NINE: Wording("kit/nine", "nine"),
    Rank.TEN: Wording("kit/ten", "ten"),
    Rank.JACK: Wording("kit/jack", "jack"),
    Rank.QUEEN: Wording("kit/queen", "queen"),
    Rank.KING: Wording("kit/king", "king"),
    Rank.JOKER: Wording("kit/joker", "joker"),
}
_ITALIAN_RANKS = {
    Rank.ACE: Wording("kit/asso", "asso"),
    Rank.TWO: Wording("kit/due", "due"),
    Rank.THREE: Wording("kit/tre", "tre"),
    Rank.FOUR: Wording("kit/quattro", "quattro"),
    Rank.FIVE: Wording("kit/cinque", "cinque"),
    Rank.SIX: Wording("kit/sei", "sei"),
    Rank.SEVEN: Wording("kit/sette", "sette"),
    Rank.FANTE: Wording("kit/fante", "fante"),
    Rank.CAVALLO: Wording("kit/cavallo", "cavallo"),
    Rank.RE: Wording("kit/re", "re"),
}
_FRENCH_CARD = Wording("kit/french-card", "{rank} of {suit}")
_ITALIAN_CARD = Wording("kit/italian-card", "{rank} di {suit}")
# The article depends on the rank: l'asso, la sota.
_THE_CARD = Wording("kit/the-card", "the {name}")
_ARTICLES = {
    Rank.ACE: Wording("kit/the-asso", "the {name}"),
    Rank.FANTE: Wording("kit/the-fante", "the {name}"),
}
_A_JOKER = Wording("kit/a-joker", "a joker")
_COLOURS = {
    Colour.RED: Wording("kit/red-card", "red {rank}"),
    Colour.BLACK: Wording("kit/black-card", "black {rank}"),
}
UNKNOWN_CARD = Wording("kit/unknown-card", "a card")


def rank_name(card: Card) -> Message:
    """Name a card's rank, as its own pack does."""
    is_french = card.suit is None or card.suit in _SYMBOLS
    return (_FRENCH_RANKS if is_french else _ITALIAN_RANKS)[card.rank]()


def _with_colour(known: PartialCard, rank: _R) -> Message | _R:
    """Add a remembered colour to a rank. A stand-in's suit is made up, so it is never told."""
    return _COLOURS[known.colour](rank=rank) if known.colour else rank


def full_name(card: Card) -> Message:
    """Name a card in full: ``king of hearts``, ``cavallo di denari``."""
    if isinstance(card, StandIn):
        return _with_colour(card.known, rank_name(card)) if card.known.rank else UNKNOWN_CARD()
    if card.suit is None:
        return rank_name(card)
    wording = _FRENCH_CARD if card.suit in _SYMBOLS else _ITALIAN_CARD
    return wording(rank=rank_name(card), suit=_SUITS[card.suit]())


def card_label(card: Card | Hidden | PartialCard) -> Message | str:
    """Write a card for a list or a label: ``K♥``, ``joker``, ``cavallo di denari``."""
    known = PartialCard.of(card) if isinstance(card, Card) else card
    if not isinstance(known, PartialCard) or known.rank is None:
        return str(known)
    if known.card is None:
        return _with_colour(known, str(known.rank))
    return (
        f"{known.rank}{_SYMBOLS[known.suit]}" if known.suit in _SYMBOLS else full_name(known.card)
    )


def card_in_sentence(card: Card) -> Message | str:
    """Write a card for a sentence: ``K♥``, ``a joker``, ``the cavallo di denari``."""
    if card is JOKER:
        return _A_JOKER()
    if card.suit in _SYMBOLS or isinstance(card, StandIn):
        return card_label(card)
    return _ARTICLES.get(card.rank, _THE_CARD)(name=full_name(card))
