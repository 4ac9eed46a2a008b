"""Cards as people read them: by name, and within a sentence."""

from typing import TypeVar

from cardrules.core.cards import JOKER, Card, Colour, Hidden, Rank, Suit
from cardrules.core.messages import Message, Wording
from cardrules.notation.partial_cards import PartialCard, StandIn

_R = TypeVar("_R", Message, str)

_SYMBOLS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}
_SUITS = {
    Suit.SPADES: Wording("cards/spades", "spades"),
    Suit.HEARTS: Wording("cards/hearts", "hearts"),
    Suit.DIAMONDS: Wording("cards/diamonds", "diamonds"),
    Suit.CLUBS: Wording("cards/clubs", "clubs"),
    Suit.COINS: Wording("cards/denari", "denari"),
    Suit.CUPS: Wording("cards/coppe", "coppe"),
    Suit.SWORDS: Wording("cards/spade", "spade"),
    Suit.BATONS: Wording("cards/bastoni", "bastoni"),
}
_FRENCH_RANKS = {
    Rank.ACE: Wording("cards/ace", "ace"),
    Rank.TWO: Wording("cards/two", "two"),
    Rank.THREE: Wording("cards/three", "three"),
    Rank.FOUR: Wording("cards/four", "four"),
    Rank.FIVE: Wording("cards/five", "five"),
    Rank.SIX: Wording("cards/six", "six"),
    Rank.SEVEN: Wording("cards/seven", "seven"),
    Rank.EIGHT: Wording("cards/eight", "eight"),
    Rank.NINE: Wording("cards/nine", "nine"),
    Rank.TEN: Wording("cards/ten", "ten"),
    Rank.JACK: Wording("cards/jack", "jack"),
    Rank.QUEEN: Wording("cards/queen", "queen"),
    Rank.KING: Wording("cards/king", "king"),
    Rank.JOKER: Wording("cards/joker", "joker"),
}
_ITALIAN_RANKS = {
    Rank.ACE: Wording("cards/asso", "asso"),
    Rank.TWO: Wording("cards/due", "due"),
    Rank.THREE: Wording("cards/tre", "tre"),
    Rank.FOUR: Wording("cards/quattro", "quattro"),
    Rank.FIVE: Wording("cards/cinque", "cinque"),
    Rank.SIX: Wording("cards/sei", "sei"),
    Rank.SEVEN: Wording("cards/sette", "sette"),
    Rank.FANTE: Wording("cards/fante", "fante"),
    Rank.CAVALLO: Wording("cards/cavallo", "cavallo"),
    Rank.RE: Wording("cards/re", "re"),
}
_FRENCH_CARD = Wording("cards/french-card", "{rank} of {suit}")
_ITALIAN_CARD = Wording("cards/italian-card", "{rank} di {suit}")
# The article depends on the rank: l'asso, la sota.
_THE_CARD = Wording("cards/the-card", "the {name}")
_ARTICLES = {
    Rank.ACE: Wording("cards/the-asso", "the {name}"),
    Rank.FANTE: Wording("cards/the-fante", "the {name}"),
}
_A_JOKER = Wording("cards/a-joker", "a joker")
_COLOURS = {
    Colour.RED: Wording("cards/red-card", "red {rank}"),
    Colour.BLACK: Wording("cards/black-card", "black {rank}"),
}
UNKNOWN_CARD = Wording("cards/unknown-card", "a card")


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
