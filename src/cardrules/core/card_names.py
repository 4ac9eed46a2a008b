"""The longer names of cards, such as ``7 of hearts`` and ``asso di denari``, and their pictures."""

import re
from collections.abc import Iterable

_ENGLISH_RANKS = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
_ITALIAN_RANKS = "ASSO DUE TRE QUATTRO CINQUE SEI SETTE FANTE CAVALLO RE"
#: The text of each rank, by its names in capitals.
RANK_NAMES = {
    **dict(zip(_ENGLISH_RANKS.split(), ["A", *map(str, range(2, 11)), *"JQK"], strict=True)),
    **dict(zip(_ITALIAN_RANKS.split(), "A234567FCR", strict=True)),
}
_SUITS = {
    **{"OFSPADE": "S", "OFHEART": "H", "OFDIAMOND": "D", "OFCLUB": "C"},
    **{"OFCOIN": "DE", "OFCUP": "CO", "OFSWORD": "SP", "OFBATON": "BA"},
    **{"DIDENARI": "DE", "DICOPPE": "CO", "DISPADE": "SP", "DIBASTONI": "BA"},
}
# Unicode has sixteen places for each suit, with a knight among them that our packs lack.
_PICTURES = {
    chr(0x1F0A0 + 16 * row + column): f"{rank}{suit}"
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJ-QK", 1)
    if rank != "-"
} | dict.fromkeys("\U0001f0bf\U0001f0cf\U0001f0df", "JK")


def short_name(name: str) -> str:
    """Return ``7H`` for ``7 OF HEARTS``, with or without its spaces, or for that card's picture."""
    name = name.replace(" ", "")
    for ending, suit in _SUITS.items():
        rank, found, plural = name.rpartition(ending)
        if found and plural in ("", "S"):
            return RANK_NAMES.get(rank, rank) + suit if rank else name
    return _PICTURES.get(name, name)


def joined_names(typed: Iterable[str]) -> list[str]:
    """Make one word of each name of three, and a word of each picture that touches another."""
    joined: list[str] = []
    for word in typed:
        if len(joined) > 1 and joined[-1].lower() in ("of", "di"):
            joined[-2:] = [" ".join([*joined[-2:], word])]
        else:
            joined += word if re.fullmatch("[\U0001f0a1-\U0001f0df]+", word) else [word]
    return joined
