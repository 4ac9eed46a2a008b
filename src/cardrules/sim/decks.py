"""Deals packed for the kernel, as two numbers each.

A deck is the leader's hand on top of the other, and its top card is the highest digit. ``places``
has a bit for each card, which is set if the card attacks. ``strengths`` has an octal digit for each
attack card: its strength plus 3, so that the digit's first bit is always set::

    deal         0 3 0/0 1 2
    places     0b0 1 0 0 1 1
    strengths  0o  6     4 5
"""

from typing import NamedTuple, TypeAlias

from cardrules.camicia import Deal
from cardrules.core.errors import needs_extra
from cardrules.sim.compiling import compiled, count_bits, inlined

with needs_extra("sim"):
    import numpy as np
    from numpy.typing import NDArray

Words: TypeAlias = NDArray[np.int64]
Rows: TypeAlias = NDArray[np.uint8]

#: The most cards, and the most attack cards, that the kernel's floats hold.
MAX_CARDS, MAX_ATTACKS = 52, 17

_DIGIT_BITS, _DIGIT_OF_PLAIN = 3, 3
_SUITS = 4
_GAMMA, _FIRST_MIXER, _SECOND_MIXER = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_LOW_HALF = 2**32 - 1


class Decks(NamedTuple):
    """Many deals of one size."""

    places: Words
    strengths: Words
    size: int

    def deal(self, index: int) -> Deal:
        """Unpack one of them."""
        digits = iter(f"{self.strengths[index]:o}")
        bits = f"{self.places[index]:0{self.size}b}"
        return deal_of([int(next(digits)) - _DIGIT_OF_PLAIN if bit == "1" else 0 for bit in bits])


def deal_of(row: list[int]) -> Deal:
    """Cut a row of strengths into two hands."""
    half = len(row) // 2
    return Deal((tuple(row[:half]), tuple(row[half:])))


def pack_rows(rows: Rows) -> tuple[Decks, Words]:
    """Pack the rows that the kernel can hold, and say which they are."""
    count, size = rows.shape
    decks = _blank(count if size <= MAX_CARDS else 0, size)
    fits = np.zeros(len(decks.places), np.bool_)
    # Numba compiles anew for each kind of array, so it is shown just one kind.
    rows = np.ascontiguousarray(rows).view()
    rows.flags.writeable = False
    _pack(rows, decks, fits)
    return Decks(decks.places[fits], decks.strengths[fits], size), np.flatnonzero(fits)


def shuffled_decks(count: int, size: int, max_strength: int, state: int) -> Decks:
    """Deal from a pack that has four cards of each strength, by SplitMix64 from ``state``."""
    decks = _blank(count, size)
    _shuffle(decks, max_strength, np.uint64(state))
    return decks


def _blank(count: int, size: int) -> Decks:
    return Decks(np.zeros(count, np.int64), np.zeros(count, np.int64), size)


@compiled
def _pack(rows: Rows, decks: Decks, fits: NDArray[np.bool_]) -> None:
    for deal in range(len(fits)):
        places = strengths = 0
        for card in range(decks.size):
            strength = rows[deal, card]
            attacks = int(strength > 0)
            places = places << 1 | attacks
            strengths = strengths << attacks * _DIGIT_BITS | attacks * (strength + _DIGIT_OF_PLAIN)
        decks.places[deal], decks.strengths[deal] = places, strengths
        fits[deal] = count_bits(places) <= MAX_ATTACKS


@compiled
def _shuffle(decks: Decks, max_strength: int, state: np.uint64) -> None:
    """Shuffle each deck, by slipping each attack card into the plain ones at a random depth.

    A stored seed stands for just these deals, so nothing here may change what it does.
    """
    for deal in range(len(decks.places)):
        places, strengths, cards = 0, 0, decks.size - _SUITS * max_strength
        for strength in range(1, max_strength + 1):
            ways = (cards + 1) * (cards + 2) * (cards + 3) * (cards + 4)
            fraction, state = _fair_fraction(ways, state)
            for _ in range(_SUITS):
                cards += 1
                below, fraction = fraction * cards >> 32, fraction * cards & _LOW_HALF
                digits_below = _DIGIT_BITS * count_bits(places & (1 << below) - 1)
                places = _inserted(places, below, 1, 1)
                digit = strength + _DIGIT_OF_PLAIN
                strengths = _inserted(strengths, digits_below, _DIGIT_BITS, digit)
        decks.places[deal], decks.strengths[deal] = places, strengths


@inlined
def _inserted(word: int, bits_below: int, width: int, digit: int) -> int:
    return (word >> bits_below << width | digit) << bits_below | word & (1 << bits_below) - 1


@inlined
def _fair_fraction(ways: int, state: np.uint64) -> tuple[int, np.uint64]:
    """Draw 32 bits that favour none of ``ways`` equal parts of their range (Lemire's method)."""
    while True:
        state += np.uint64(_GAMMA)
        fraction = _splitmix64(state)
        rest = fraction * ways & _LOW_HALF
        # The first test nearly always spares the division.
        if rest >= ways or rest >= 2**32 % ways:
            return fraction, state


@inlined
def _splitmix64(state: np.uint64) -> int:
    """Return the high half of SplitMix64's output."""
    word = (state ^ state >> np.uint64(30)) * np.uint64(_FIRST_MIXER)
    word = (word ^ word >> np.uint64(27)) * np.uint64(_SECOND_MIXER)
    return np.int64((word ^ word >> np.uint64(31)) >> np.uint64(32))  # type: ignore[return-value]
