"""Cards of the French and Italian packs, and the ways to write them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Final

from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.hooks import HasJson
from cardrules.core.reuse import cached
from cardrules.core.text import quoted, short_text, words

_ENGLISH_RANKS = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
_ITALIAN_RANKS = "ASSO DUE TRE QUATTRO CINQUE SEI SETTE FANTE CAVALLO RE"
#: The text of each rank, by its names in capitals.
RANK_NAMES = {
    **dict(zip(_ENGLISH_RANKS.split(), ["A", *map(str, range(2, 11)), *"JQK"], strict=True)),
    **dict(zip(_ITALIAN_RANKS.split(), "A234567FCR", strict=True)),
}
#: The words that stand between a rank and a suit in a card's name.
NAME_LINKS = ("of", "di", "de")
# These are ranks only before a suit. Alone, "as" is the ace of spades and Otto may be a player,
# and the suit tells whether a fante or a re is of the French pack.
_RANKS_BEFORE_A_SUIT = {
    "A": "AS",
    "2": "DOS",
    "3": "TRES",
    "4": "CUATRO",
    "5": "CINCO",
    "6": "SEIS",
    "7": "SIETE",
    "8": "OTTO OCHO",
    "9": "NOVE NUEVE",
    "10": "DIECI DIEZ",
    "J": "FANTE JOTA",
    "Q": "DONNA REINA",
    "K": "RE REY",
    "F": "SOTA",
    "C": "CABALLO",
    "R": "REY",
}
# Each suit goes with its own link, because "di spade" is swords and "of spade" is not.
_SUIT_NAMES = {
    "S": "OF SPADES, OF SPADE, DI PICCHE, DE PICAS",
    "H": "OF HEARTS, OF HEART, DI CUORI, DE CORAZONES",
    "D": "OF DIAMONDS, OF DIAMOND, DI QUADRI, DE DIAMANTES",
    "C": "OF CLUBS, OF CLUB, DI FIORI, DE TREBOLES",
    "De": "OF COINS, OF COIN, DI DENARI, DE OROS",
    "Co": "OF CUPS, OF CUP, DI COPPE, DE COPAS",
    "Sp": "OF SWORDS, OF SWORD, DI SPADE, DE ESPADAS",
    "Ba": "OF BATONS, OF BATON, DI BASTONI, DE BASTOS",
}
# Unicode has sixteen places for each suit, with a knight among them that our packs lack.
_PICTURES = {
    chr(0x1F0A0 + 16 * row + column): f"{rank}{suit}"
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJ-QK", 1)
    if rank != "-"
} | dict.fromkeys("\U0001f0bf\U0001f0cf\U0001f0df", "JK")


def joined_names(typed: Iterable[str]) -> list[str]:
    """Make one word of each name of three, and a word of each picture that touches another."""
    joined: list[str] = []
    for word in typed:
        if len(joined) > 1 and joined[-1].lower() in NAME_LINKS:
            joined[-2:] = [" ".join([*joined[-2:], word])]
        else:
            joined += word if re.fullmatch("[\U0001f0a1-\U0001f0df]+", word) else [word]
    return joined


class Rank(StrEnum):
    """A card's rank. Its value is its text."""

    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    JOKER = "JK"
    FANTE = "F"
    CAVALLO = "C"
    RE = "R"


class Suit(StrEnum):
    """A card's suit. Its value is its text."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"
    COINS = "De"
    CUPS = "Co"
    SWORDS = "Sp"
    BATONS = "Ba"


class Colour(StrEnum):
    """The colour of a French suit."""

    RED = "red"
    BLACK = "black"


class Hidden(Enum):
    """The type of :data:`HIDDEN`."""

    HIDDEN = "??"

    # As a card's is: an enum's own is several times slower, and views are full of this.
    __hash__ = object.__hash__

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return self.name


#: What a view holds in place of anything that its viewer may not see.
HIDDEN: Final = Hidden.HIDDEN

_COLOURS: dict[Suit | None, Colour] = {
    Suit.SPADES: Colour.BLACK,
    Suit.HEARTS: Colour.RED,
    Suit.DIAMONDS: Colour.RED,
    Suit.CLUBS: Colour.BLACK,
}


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Card(HasJson):
    """A playing card.

    There is one object for each face, so equal cards of two packs cannot be told apart.

    >>> Card.parse("10H") == Card(Rank.TEN, Suit.HEARTS)
    True
    """

    #: Its rank.
    rank: Rank
    #: Its suit; ``None`` for a joker.
    suit: Suit | None

    def __new__(cls, rank: Rank | str, suit: Suit | str | None = None) -> "Card":
        try:
            return _FACES[rank, suit]
        except (KeyError, TypeError):
            raise InvalidSetup(f"no card has rank {quoted(rank)} and suit {quoted(suit)}") from None

    @staticmethod
    def parse(text: str) -> "Card":
        """Read ``AS``, ``10H``, ``JK``, ``3Co``, ``th``, ``K♥``, ``joker`` or ``7 of hearts``.

        A name may be in English, Italian or Spanish: ``re di cuori``, ``as de oros``.
        """
        card = find_card("".join(words(short_text(text, "a card"))))
        if card is None:
            raise ParseError(f"{quoted(text)} is not a card: write one as AS, 10H, JK or 3Co")
        return card

    @property
    def colour(self) -> Colour | None:
        """Red or black; ``None`` for a joker or an Italian card."""
        return _COLOURS.get(self.suit)

    def __str__(self) -> str:
        return f"{self.rank}{self.suit or ''}"

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self.rank, self.suit)


def _new_card(rank: Rank, suit: Suit | None) -> Card:
    card = object.__new__(Card)
    vars(card).update(rank=rank, suit=suit)
    return card


def _suited(ranks: str, suits: str) -> tuple[Card, ...]:
    return tuple(
        _new_card(Rank(rank), Suit(suit)) for suit in suits.split() for rank in ranks.split()
    )


# A seed's meaning depends on the order of these packs, so it never changes.
FRENCH_PACK = _suited("A 2 3 4 5 6 7 8 9 10 J Q K", "S H D C")
ITALIAN_PACK = _suited("A 2 3 4 5 6 7 F C R", "De Co Sp Ba")
JOKER = _new_card(Rank.JOKER, None)
EVERY_CARD = (*FRENCH_PACK, JOKER, *ITALIAN_PACK)

_FACES: dict[tuple[str, str | None], Card] = {(card.rank, card.suit): card for card in EVERY_CARD}
_SUIT_SYMBOLS = str.maketrans("♠♤♥♡❤♦♢♣♧", "SSHHHDDCC")
_RANK_SPELLINGS = {
    "T": Rank.TEN,
    "🃏": Rank.JOKER,
    "JOKER": Rank.JOKER,
    **{rank.value: rank for rank in Rank},
    **{name: Rank(text) for name, text in RANK_NAMES.items()},
}
_CARD_SPELLINGS = {
    f"{spelling}{card.suit or ''}".upper(): card
    for card in EVERY_CARD
    for spelling, rank in _RANK_SPELLINGS.items()
    if rank is card.rank and (len(spelling) <= 2 or card is JOKER)
}


@cached
def _card_names() -> dict[str, Card]:
    """Return each card by its names, in capitals and without spaces or accents."""
    ranks: list[tuple[str, str]] = [*_RANK_SPELLINGS.items()]
    ranks += [(name, rank) for rank, it in _RANKS_BEFORE_A_SUIT.items() for name in it.split()]
    return dict.fromkeys(("JOLLY", "COMODIN"), JOKER) | {
        name + ending: _FACES[rank, suit]
        for suit, endings in _SUIT_NAMES.items()
        for ending in endings.replace(" ", "").split(",")
        for name, rank in ranks
        if (rank, suit) in _FACES
    }


def find_card(word: str) -> Card | None:
    """Return the card that a word or a name of three words stands for, if there is one.

    A word that touches its own picture, as in ``Joker🃏``, is that one card.
    """
    word = word.replace(" ", "")
    if word[:1] in _PICTURES:
        picture, word = word[0], word[1:]
    elif word[-1:] in _PICTURES:
        picture, word = word[-1], word[:-1]
    else:
        return _written_card(word)
    card = _CARD_SPELLINGS[_PICTURES[picture]]
    is_its_name = _written_card(word) is card or find_rank(word) is card.rank
    # A second picture is a second card.
    return card if not word or (is_its_name and word not in _PICTURES) else None


def _written_card(word: str) -> Card | None:
    spelt = word.upper().translate(_SUIT_SYMBOLS)
    unaccented = re.sub("[\u0300\u0301]", "", unicodedata.normalize("NFD", spelt))
    return _CARD_SPELLINGS.get(spelt) or _card_names().get(unaccented)


def find_rank(word: str) -> Rank | None:
    """Return the rank that one word names, if it names one."""
    return _RANK_SPELLINGS.get(word.upper())


@cached
def french_packs(packs: int, jokers: int) -> tuple[Card, ...]:
    """Return whole French packs, each followed by its jokers."""
    return (FRENCH_PACK + (JOKER,) * jokers) * packs
